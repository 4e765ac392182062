/* The parts of a mark that others read. It is apart so that they need none of the reader's types.
 */
#pragma once

#include "mz-options.h"

typedef enum {
  MZ_SPAN_STEP,
  MZ_SPAN_VALUE, /* or a threshold, or the cost */
  MZ_SPAN_PATH,
} MzSpanKind;

/* A part of an answer's text that was read, in bytes. */
typedef struct {
  guint start;
  guint end;
  MzSpanKind kind;
  guint step; /* that it belongs to, from 1; the path and its cost belong to the goal's */
  gboolean is_right;
} MzSpan;

/* The rules under which a wrong answer would be wholly right. All zero if none is known. */
typedef struct {
  MzOptions options;
  guint changed;         /* the MZ_OPTION_BITs in which those differ from the problem's */
  gboolean is_squared;   /* h is the square of the straight line */
  gboolean is_path_only; /* it is a path that the search could find, and not its expansions */
} MzMixup;

static inline gboolean mz_mixup_is_known(const MzMixup *mixup) {
  return mixup->changed != 0 || mixup->is_squared || mixup->is_path_only;
}
