/* The usual ways to settle repeats and the goal test, named for what they do. */
#pragma once

#include "mz-options.h"

typedef struct {
  const char *name; /* both untranslated */
  const char *meaning;
  MzRepeats repeats;
  MzGoalTest goal_test;
} MzPreset;

enum {
  MZ_PRESET_COUNT = 4
};

extern const MzPreset mz_presets[MZ_PRESET_COUNT];

gboolean mz_preset_is_in_force(const MzPreset *preset, const MzOptions *options);

/* Whether the algorithm can go by it. */
gboolean mz_preset_suits(const MzPreset *preset, const MzOptions *options);

/* What is the algorithm's default anyway is left automatic. */
void mz_preset_apply(const MzPreset *preset, MzOptions *options);
