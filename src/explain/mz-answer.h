/* A student's written order of expansions: reading it as it was typed, and marking it. */
#pragma once

#include "mz-marker.h"

/* The MzPoints in the order written. Fails, naming the line, where they are not clear. */
GArray *mz_answer_parse(GBytes *bytes, GError **error);

typedef struct {
  guint first_wrong; /* from 1: the first wrong or missing step; 0 for a right answer */
  char *reason;
} MzMark;

/* The goal may be left off the end. The problem is as for mz_marker_new(). */
MzMark mz_answer_mark(const MzProblem *problem, const GArray *answer, gboolean strict);
