/* The names of cells as people read and type them, under the options `notation` and `count-from`.
 */
#pragma once

#include "mz-grid.h"
#include "mz-space.h"

enum {
  MZ_MOST_LETTERS = 26
};

/* Fails with MZ_ERROR_REFUSED if the grid has more floor than there are letters for. */
gboolean mz_notation_check(const MzGrid *grid, const MzOptions *options, GError **error);

/* Each of these writes to a buffer of MZ_NUMBER_SIZE and returns it. A cell that has no letter,
 * such as a wall, is written as (x, y). */
const char *mz_notation_write(char *buffer, const MzGrid *grid, const MzOptions *options,
                              MzPoint point);
/* The labels of a ruler. */
const char *mz_notation_write_column(char *buffer, const MzOptions *options, int x);
const char *mz_notation_write_row(char *buffer, const MzGrid *grid, const MzOptions *options,
                                  int y);

/* Takes a name with or without its brackets, in either case. The point may lie outside the grid. */
gboolean mz_notation_read(const MzGrid *grid, const MzOptions *options, const char *text,
                          MzPoint *point);

/* The same for a cell that can be entered, and failing as `read_name` of a space does. */
gboolean mz_notation_look_up(const MzGrid *grid, const MzOptions *options, const char *text,
                             MzState *state, GError **error);

MzNameForm mz_notation_get_form(const MzOptions *options);

/* How cells are named, as a sentence. */
char *mz_notation_explain(const MzOptions *options);

#define MZ_CELL_NAME(grid, options, point)                                                         \
  mz_notation_write((char[MZ_NUMBER_SIZE]){0}, grid, options, point)
