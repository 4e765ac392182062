/* The search tree of a run, under a line that says which it is. It follows the current node, pans
 * and zooms, and points at states through the viewport. While it is hidden it asks nothing of the
 * run. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_TREE_CANVAS (mz_tree_canvas_get_type())
G_DECLARE_FINAL_TYPE(MzTreeCanvas, mz_tree_canvas, MZ, TREE_CANVAS, GtkDrawingArea)

/* As mz_canvas_new(). */
MzTreeCanvas *mz_tree_canvas_new(MzWorkspace *workspace, guint index, GtkOverlay *overlay);

/* About the current node. A factor of 0 shows the whole tree, and keeps doing so as it grows. */
void mz_tree_canvas_zoom(MzTreeCanvas *self, double factor);
