/* The drawing area that shows a world and a run. It zooms and pans, and gives all other input to
 * the editor of the world's kind. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_CANVAS (mz_canvas_get_type())
G_DECLARE_FINAL_TYPE(MzCanvas, mz_canvas, MZ, CANVAS, GtkDrawingArea)

/* For the run at this place in the lineup, which it makes the active one on getting the focus. It
 * becomes the child of the overlay. */
MzCanvas *mz_canvas_new(MzWorkspace *workspace, guint index, GtkOverlay *overlay);

/* Use this in place of gtk_widget_queue_draw(), since the next frame may be painted already. */
void mz_canvas_redraw(MzCanvas *self);

/* Those that it shows, or NULL. */
const MzPicture *mz_canvas_get_picture(MzCanvas *self);
const MzAudit *mz_canvas_get_audit(MzCanvas *self);
