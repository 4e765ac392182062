/* A matrix written as a list of lists, as in Python, JSON or C, however it is laid out in lines. */
#pragma once

#include "mz-matrix-row.h"

typedef struct {
  const char *text; /* the outer bracket */
  const char *end;  /* after its partner, or the end of the text if it has none */
  int number;       /* of its first line */
  gboolean is_wide; /* its first row has more entries than a point has */
} MzLiteral;

/* Finds the longest in a text, but a list of points only where there is no other. */
gboolean mz_literal_find(MzLiteral *literal, const char *text, const char *end);

/* Appends an MzMatrixRow for each inner list. */
gboolean mz_literal_split(const MzLiteral *literal, GArray *rows, GError **error);
