/* Marks a whole written answer, and spots the slips that spoil every step of it. */
#pragma once

#include "mz-answer.h"
#include "mz-marker.h"

typedef struct {
  gboolean correct;
  guint first_wrong; /* from 1: the first wrong or missing step; 0 if right or not marked */
  char *reason;      /* NULL if memory ran out */
} MzMark;

/* The goal may be left off the end. An answer that may have been misread is right or not marked,
 * but never wrong. The problem is as for mz_marker_new(). */
MzMark mz_answer_mark(const MzProblem *problem, const MzAnswer *answer, gboolean strict);
