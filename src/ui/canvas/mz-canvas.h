/* The drawing area that shows a maze and a run, and takes the pointer's edits, zooms and pans. */
#pragma once

#include "mz-brush.h"
#include "mz-player.h"
#include "mz-viewport.h"

#include <gtk/gtk.h>

#define MZ_TYPE_CANVAS (mz_canvas_get_type())
G_DECLARE_FINAL_TYPE(MzCanvas, mz_canvas, MZ, CANVAS, GtkDrawingArea)

/* For the run at this place in the lineup, which it makes the active one on getting the focus. */
MzCanvas *mz_canvas_new(MzPlayer *player, guint index, MzViewport *viewport, MzBrush *brush);

/* The audit that it shows, or NULL. */
const MzAudit *mz_canvas_get_audit(MzCanvas *self);
