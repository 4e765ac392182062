/* A small fill is a stroke, which remembers the cells that it changed. A large one is a job on a
 * copy of the grid: the old grid is then all that is remembered, and undo only swaps the two. */
#include "mz-document-private.h"
#include "mz-error.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

typedef struct {
  MzMaze maze;
  MzPoint point;
  guint8 value;
} Fill;

static void fill_free(gpointer data) {
  mz_maze_clear(&((Fill *)data)->maze);
  g_free(data);
}

static void paint_cell(MzPoint point, gpointer data) {
  Fill *fill = data;
  if (mz_maze_takes_paint(&fill->maze, point, fill->value))
    mz_grid_set(fill->maze.grid, point, fill->value);
}

static gboolean fill_copy(gpointer data, MzProgress *progress, GPtrArray *notes G_GNUC_UNUSED,
                          GError **error) {
  Fill *fill = data;
  g_autoptr(MzRegion) region =
      mz_region_find(fill->maze.grid, fill->point, G_MAXSIZE, progress, error);
  g_auto(MzClaim) claim = {0};
  if (region == NULL || !mz_memory_claim(&claim, mz_grid_size(fill->maze.grid), error))
    return FALSE;
  mz_grid_make_writable(&fill->maze.grid);
  mz_claim_clear(&claim);
  mz_region_visit(region, paint_cell, fill);
  return TRUE;
}

static void on_filled(GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  g_autoptr(GError) error = NULL;
  g_free(mz_document_finish_job(MZ_DOCUMENT(source), result, &error));
  if (!g_error_matches(error, MZ_ERROR, MZ_ERROR_CANCELLED))
    mz_document_report_failure(MZ_DOCUMENT(source), error);
}

void mz_document_fill(MzDocument *self, MzPoint point, guint8 value) {
  mz_document_settle(self);
  const MzMaze *maze = mz_document_get_maze(self);
  if (self->locked || !mz_maze_takes_paint(maze, point, value))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(MzRegion) region = mz_region_find(maze->grid, point, MZ_SMALL_GRID, NULL, &error);
  if (region == NULL && error == NULL) {
    Fill *fill = g_memdup2(&(Fill){mz_maze_copy(maze), point, value}, sizeof(Fill));
    const MzTask task = {
        .activity = _("Filling…"), .work = fill_copy, .data = fill, .free = fill_free};
    mz_document_replace_async(self, task, &fill->maze, on_filled, NULL);
  } else if (region != NULL && mz_history_fill(self->history, region, value, &error)) {
    mz_document_announce(self, MZ_CHANGE_MAZE);
  }
  mz_document_report_failure(self, error);
}
