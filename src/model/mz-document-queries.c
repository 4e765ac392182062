#include "mz-document-queries.h"

#include "mz-document-graph.h"
#include "mz-document-maze.h"
#include "mz-document-private.h"

#include <glib/gi18n.h>

static gboolean place(gpointer query, MzWorld **world, MzProgress *progress G_GNUC_UNUSED,
                      GError **error) {
  g_autoptr(MzWorld) placed = mz_queries_place(&(MzQueries){.world = *world}, query, error);
  if (placed == NULL)
    return FALSE;
  if (!mz_world_equal(placed, *world)) {
    mz_world_unref(*world);
    *world = mz_world_ref(placed);
  }
  return TRUE;
}

void mz_document_pose(MzDocument *self, const MzBenchQuery *query) {
  const MzMaze *maze = mz_document_get_maze(self);
  if (maze != NULL) { /* whose history then keeps only the ends */
    mz_document_set_ends(self, mz_grid_point(maze->grid, query->start),
                         mz_grid_point(maze->grid, query->goal));
    return;
  }
  const MzGraph *graph = mz_document_get_graph(self);
  const MzRemake remake = {.activity = _("Changing the graph…"),
                           .is_quick = graph == NULL || graph->vertices->len <= MZ_SMALL_GRID,
                           .make = place,
                           .data = g_memdup2(query, sizeof *query),
                           .free = g_free};
  mz_document_remake_async(self, remake, mz_document_end_edit, NULL);
}
