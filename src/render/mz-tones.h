/* What picks the colour of each cell of a scene. A tone is the cell's look, heat or grade, or else
 * its place on the ramp from the first expansion to the last. */
#pragma once

#include "mz-scene.h"

enum {
  MZ_TONE_RAMP = MZ_LOOK_COUNT, /* the first of the ramp */
  MZ_RAMP_TONES = 48,
  MZ_TONE_COUNT = MZ_TONE_RAMP + MZ_RAMP_TONES,
};

/* Two bytes for each cell, and the tone for each pair. Both are NULL for a maze alone. */
typedef struct {
  const guint8 *states;
  const guint8 *pasts; /* 0 for a cell that was never expanded */
  guint8 of[MZ_LOOK_COUNT][MZ_PERIODS + 1];
} MzTones;

void mz_tones_init(MzTones *tones, const MzScene *scene);

static inline guint mz_tones_get(const MzTones *tones, MzCell cell) {
  return tones->states != NULL ? tones->of[tones->states[cell]][tones->pasts[cell]] : MZ_LOOK_NONE;
}

/* For a cell that holds `value`. */
MzColour mz_tone_find_fill(const MzScene *scene, guint tone, guint8 value);
