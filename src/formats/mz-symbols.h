/* Rows of one-byte symbols to rows of cells and back, for all the formats that are text. */
#pragma once

#include "mz-lines.h"
#include "mz-maze.h"
#include "mz-progress.h"

/* What each byte means. It is built from strings such as "#" for walls. */
typedef struct {
  guint8 cells[256]; /* MZ_NOT_A_CELL for a byte with no meaning */
} MzSymbols;

enum {
  MZ_NOT_A_CELL = 0xff
};

/* The symbols to write, indexed by a cell's value. */
#define MZ_CELL_SYMBOLS "#.23456789"

MzSymbols mz_symbols_new(const char *walls, const char *floors, gboolean terrain);

/* Fails, naming the first symbol of the line that has no meaning. */
gboolean mz_symbols_check(const MzSymbols *symbols, const MzLine *line, GError **error);

/* Fills row y from a line, which must be exactly as wide as the grid. */
gboolean mz_symbols_read_row(const MzSymbols *symbols, const MzLine *line, MzGrid *grid, int y,
                             GError **error);

/* Sets the error for a row of another width on a line, and returns FALSE. */
gboolean mz_symbols_fail_width(int number, int width, int expected, GError **error);
gboolean mz_symbols_fail_split(int number, GError **error);

/* For a text that is not plainly a grid, where to blame a row or a symbol would mislead. */
gboolean mz_symbols_fail_layout(GError **error);

/* Appends every row between `before` and `after`. */
gboolean mz_symbols_write(GString *text, const MzGrid *grid, const char *symbols,
                          const char *before, const char *after, MzProgress *progress,
                          GError **error);

/* Fails if an end lies outside the grid. It may be unset, or on a wall. */
gboolean mz_symbols_check_ends(const MzMaze *maze, GError **error);
