/* One run's canvas, with a caption on the cell being pointed at. In a comparison it also has the
 * run's own options above and its counters below. */
#pragma once

#include "mz-canvas.h"

#define MZ_TYPE_PANE (mz_pane_get_type())
G_DECLARE_FINAL_TYPE(MzPane, mz_pane, MZ, PANE, GtkBox)

/* `index` is the place in the lineup. */
MzPane *mz_pane_new(MzPlayer *player, guint index, MzViewport *viewport, MzBrush *brush);

void mz_pane_focus(MzPane *self);
