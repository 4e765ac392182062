/* Finds the rows of a number matrix among titles, headings, size lines and source code. What might
 * be a damaged row is an error, and is never passed over. */
#pragma once

#include "mz-matrix-row.h"
#include "mz-maze-file.h"

/* Whether the text is meant to be a matrix, and not a character maze with some numbers beside it.
 */
gboolean mz_matrix_recognise(GBytes *bytes);

/* One or more MzMatrixRow of the same length, which point into the bytes. Notes in `file` what was
 * left out. */
GArray *mz_matrix_find_rows(GBytes *bytes, MzMazeFile *file, GError **error);

/* Sets the error for an empty entry on a line, and returns FALSE. */
gboolean mz_matrix_fail_empty(int number, GError **error);
