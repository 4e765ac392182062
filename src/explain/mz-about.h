/* The prose about each algorithm. Every string here is untranslated: pass it to _(). */
#pragma once

#include "mz-algorithm.h"

typedef struct {
  const char *topic;
  const char *own;
  const char *astar;
} MzContrast;

/* The lines of pseudocode, a bit for each, that belong to each thing that a step can do. */
typedef struct {
  guint start, expand, open, found, no_path;
  guint iteration, cut_off, skip, backtrack, bound;
} MzLines;

typedef struct {
  const MzAlgorithm *algorithm;
  const char *idea;
  const char *strengths;
  const char *weaknesses;
  const char *uses;
  const char *pseudocode;
  const MzLines *lines;
  const MzContrast *contrasts; /* a table against A*, ended by a NULL topic; or NULL */
} MzAbout;

const MzAbout *mz_about_get(const MzAlgorithm *algorithm);
