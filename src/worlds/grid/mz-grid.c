#include "mz-grid.h"

#include "mz-error.h"
#include "mz-memory.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

gboolean mz_grid_check_size(gint64 width, gint64 height, GError **error) {
  if (width < 1 || height < 1) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("A maze must be at least one cell wide and one cell high."));
    return FALSE;
  }
  if (width > MZ_MAX_SIDE || height > MZ_MAX_SIDE) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("A maze of %s × %s is past the limit of %s cells a side."), MZ_COUNT(width),
                MZ_COUNT(height), MZ_COUNT(MZ_MAX_SIDE));
    return FALSE;
  }
  if (width * height > MZ_MAX_CELLS) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("A maze of %s × %s is past the limit of %s cells in all."), MZ_COUNT(width),
                MZ_COUNT(height), MZ_COUNT(MZ_MAX_CELLS));
    return FALSE;
  }
  return TRUE;
}

static MzGrid *wrap_cells(int width, int height, guint8 *cells) {
  MzGrid *grid = g_new0(MzGrid, 1);
  grid->width = width;
  grid->height = height;
  grid->cells = cells;
  g_atomic_ref_count_init(&grid->references);
  return grid;
}

MzGrid *mz_grid_new(int width, int height, guint8 fill) {
  g_assert(mz_grid_check_size(width, height, NULL));
  MzGrid *grid = wrap_cells(width, height, g_malloc_n(width, height));
  memset(grid->cells, fill, mz_grid_size(grid));
  return grid;
}

MzGrid *mz_grid_try_new(int width, int height, guint8 fill, GError **error) {
  g_auto(MzClaim) claim = {0};
  return mz_memory_claim(&claim, (gsize)width * height, error) ? mz_grid_new(width, height, fill)
                                                               : NULL;
}

MzGrid *mz_grid_ref(MzGrid *grid) {
  g_atomic_ref_count_inc(&grid->references);
  return grid;
}

void mz_grid_unref(MzGrid *grid) {
  if (g_atomic_ref_count_dec(&grid->references)) {
    g_free(grid->cells);
    g_free(grid);
  }
}

MzGrid *mz_grid_copy_resized(const MzGrid *grid, int width, int height) {
  MzGrid *copy = mz_grid_new(width, height, MZ_FLOOR);
  for (int y = 0; y < MIN(height, grid->height); y++) {
    const MzPoint row = {0, y};
    memcpy(copy->cells + mz_grid_cell(copy, row), grid->cells + mz_grid_cell(grid, row),
           MIN(width, grid->width));
  }
  /* The origin is at the bottom, which has moved. */
  const double drop = (height - grid->height) * grid->scale.metres;
  copy->scale = grid->scale;
  copy->scale.origin[0] += drop * sin(grid->scale.origin[2]);
  copy->scale.origin[1] -= drop * cos(grid->scale.origin[2]);
  return copy;
}

gsize mz_grid_measure_writing(MzGrid *grid) {
  return g_atomic_ref_count_compare(&grid->references, 1) ? 0 : mz_grid_size(grid);
}

void mz_grid_make_writable(MzGrid **grid) {
  MzGrid *shared = *grid;
  if (g_atomic_ref_count_compare(&shared->references, 1))
    return;
  *grid = wrap_cells(shared->width, shared->height, g_memdup2(shared->cells, mz_grid_size(shared)));
  (*grid)->scale = shared->scale;
  mz_grid_unref(shared);
}

gsize mz_grid_count(const MzGrid *grid, guint8 value) {
  const gsize size = mz_grid_size(grid);
  gsize count = 0;
  for (gsize i = 0; i < size; i++)
    count += grid->cells[i] == value;
  return count;
}

gboolean mz_grid_equal(const MzGrid *a, const MzGrid *b) {
  return a->width == b->width && a->height == b->height &&
         memcmp(a->cells, b->cells, mz_grid_size(a)) == 0;
}

const char *mz_point_write(char *buffer, MzPoint point) {
  g_snprintf(buffer, MZ_NUMBER_SIZE, "(%d, %d)", point.x, point.y);
  return buffer;
}
