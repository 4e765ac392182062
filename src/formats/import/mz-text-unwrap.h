/* Character mazes as spreadsheets and programs keep them: with a separator between every two cells,
 * or as a list of quoted rows or cells. */
#pragma once

#include "mz-lines.h"

/* Whether the rows of valid text are wrapped in one of those ways. */
gboolean mz_text_is_wrapped(GBytes *bytes);

/* The text with bare rows. Lines keep their numbers, unless one holds several rows. */
GBytes *mz_text_unwrap(GBytes *bytes);

/* Whether a line of source code is nothing but quoted walls and floor. */
gboolean mz_text_is_quoted_row(const MzLine *line);
