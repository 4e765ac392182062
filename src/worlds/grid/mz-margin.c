/* A Euclidean distance transform, cut off at the radius, in whole numbers. Of the walls in a column
 * only the nearest above and the nearest below matter to a row, and each of those blocks one
 * stretch of it. */
#include "mz-margin.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* 0.15 m over 0.05 m is just under 3 in floating point. */
#define ROUNDING 1e-12

typedef struct {
  int width;
  int far;      /* a number of rows at which a wall blocks nothing */
  int *reaches; /* for each number of rows up to that: the columns that it blocks to either side,
                   counting its own */
  int *gaps;    /* for each column: the rows since its last wall, up to `far` */
} Sweep;

static void block_row(const Sweep *sweep, const guint8 *source, guint8 *row) {
  int left = 0;
  for (int x = 0; x < sweep->width; x++) {
    sweep->gaps[x] = source[x] == MZ_WALL ? 0 : MIN(sweep->gaps[x] + 1, sweep->far);
    left = MAX(left - 1, sweep->reaches[sweep->gaps[x]]);
    row[x] = left > 0 ? MZ_WALL : row[x];
  }
  left = 0;
  for (int x = sweep->width; x-- > 0;) {
    left = MAX(left - 1, sweep->reaches[sweep->gaps[x]]);
    row[x] = left > 0 ? MZ_WALL : row[x];
  }
}

static void block_all(const MzGrid *grid, gint64 square, MzGrid *blocked) {
  g_autofree int *reaches = g_new0(int, grid->height + 1);
  g_autofree int *gaps = g_new(int, grid->width);
  const Sweep sweep = {grid->width, grid->height, reaches, gaps};
  for (gint64 rows = 0; rows < sweep.far && rows * rows <= square; rows++)
    reaches[rows] = (int)sqrt((double)(square - rows * rows)) + 1;
  for (int pass = 0; pass < 2; pass++) {
    for (int x = 0; x < grid->width; x++)
      gaps[x] = sweep.far;
    for (int y = 0; y < grid->height; y++) {
      const MzCell first = mz_grid_cell(grid, (MzPoint){0, pass == 0 ? y : grid->height - 1 - y});
      block_row(&sweep, grid->cells + first, blocked->cells + first);
    }
  }
}

MzGrid *mz_margin_block(MzGrid *grid, MzRadius radius, GError **error) {
  if (radius.is_metres && grid->scale.metres <= 0) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        _("This maze has no scale, so the radius cannot be in metres. Give it in "
                          "cells."));
    return NULL;
  }
  const double cells =
      MIN(radius.length / (radius.is_metres ? grid->scale.metres : 1), 2.0 * MZ_MAX_SIDE);
  const gint64 square = (gint64)(cells * cells * (1 + ROUNDING));
  if (square == 0)
    return mz_grid_ref(grid);
  MzGrid *blocked = mz_grid_try_new(grid->width, grid->height, MZ_FLOOR, error);
  if (blocked == NULL)
    return NULL;
  memcpy(blocked->cells, grid->cells, mz_grid_size(grid));
  block_all(grid, square, blocked);
  return blocked;
}
