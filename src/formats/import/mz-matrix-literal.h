/* A matrix written as a list of lists, as in Python, JSON or C, however it is laid out in lines. */
#pragma once

#include "mz-matrix-row.h"
#include "mz-maze-file.h"

typedef struct {
  const char *text;   /* the outer bracket */
  const char *end;    /* after its partner, or the end of the text if it has none */
  int number;         /* of its first line */
  int bits;           /* the 0s and 1s in its first row */
  gboolean is_wide;   /* its first row has more entries than a point has */
  gboolean has_rival; /* another wide one is over half as long */
} MzLiteral;

/* Finds the longest in a text, but a list of points only where there is no other. */
gboolean mz_literal_find(MzLiteral *literal, const char *text, const char *end);

/* Appends an MzMatrixRow for each inner list. */
gboolean mz_literal_split(const MzLiteral *literal, GArray *rows, GError **error);

gboolean mz_literal_touches(const MzLiteral *literal, const MzLine *line);

/* Says what else the text holds. */
void mz_literal_note_rest(const MzLiteral *literal, GBytes *bytes, MzMazeFile *file);
