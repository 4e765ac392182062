/* The drawing area that shows a maze and a run, and takes the pointer's edits, zooms and pans. */
#pragma once

#include "mz-brush.h"
#include "mz-player.h"
#include "mz-viewport.h"

#include <gtk/gtk.h>

#define MZ_TYPE_CANVAS (mz_canvas_get_type())
G_DECLARE_FINAL_TYPE(MzCanvas, mz_canvas, MZ, CANVAS, GtkDrawingArea)

void mz_canvas_attach(MzCanvas *self, MzPlayer *player, MzViewport *viewport, MzBrush *brush);
