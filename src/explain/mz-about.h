/* The prose about each algorithm, which holds under any rules. Every string here is untranslated:
 * pass it to _(). */
#pragma once

#include "mz-algorithm.h"

/* The groups of a list of algorithms, in teaching order. */
typedef enum {
  MZ_FAMILY_BEST_FIRST,
  MZ_FAMILY_DEEPENING,
  MZ_FAMILY_UNINFORMED,
  MZ_FAMILY_VARIANTS,
  MZ_FAMILY_COUNT,
} MzFamily;

typedef struct {
  const char *topic;
  const char *own;
  const char *astar;
} MzContrast;

typedef struct {
  const MzAlgorithm *algorithm;
  MzFamily family;
  const char *summary; /* one line of under 50 characters */
  const char *idea;
  const char *strengths;
  const char *weaknesses;
  const char *uses;
  const MzContrast *contrasts; /* a table against A*, ended by a NULL topic; or NULL */
} MzAbout;

const MzAbout *mz_about_get(const MzAlgorithm *algorithm);
/* In teaching order, family by family. There are mz_algorithm_count() of them. */
const MzAbout *mz_about_get_nth(guint place);

/* Translated, unlike the rest. */
const char *mz_family_get_name(MzFamily family);
