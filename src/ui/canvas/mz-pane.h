/* One run's canvas and search tree, with a caption on the cell being pointed at, and a title that
 * holds its algorithm and its rules. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_PANE (mz_pane_get_type())
G_DECLARE_FINAL_TYPE(MzPane, mz_pane, MZ, PANE, GtkBox)

/* What a pane has above its maze. */
typedef enum {
  MZ_TITLE_NONE,
  MZ_TITLE_CONTROLS,
  MZ_TITLE_NAME, /* for presenting */
} MzTitle;

/* `index` is the place in the lineup. */
MzPane *mz_pane_new(MzWorkspace *workspace, guint index);

void mz_pane_set_title(MzPane *self, MzTitle title);
void mz_pane_focus(MzPane *self);

/* As mz_tree_canvas_zoom(). */
void mz_pane_zoom_tree(MzPane *self, double factor);
