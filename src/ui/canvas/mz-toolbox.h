/* The card beside the maze: what the brush paints, in which shape, and undo and redo. */
#pragma once

#include "mz-brush.h"

#include <gtk/gtk.h>

#define MZ_TYPE_TOOLBOX (mz_toolbox_get_type())
G_DECLARE_FINAL_TYPE(MzToolbox, mz_toolbox, MZ, TOOLBOX, GtkWidget)

/* It has no margins of its own. The window must have the actions "undo" and "redo". */
GtkWidget *mz_toolbox_new(MzBrush *brush);
