/* The palette that the window uses now. */
#pragma once

#include "mz-palette.h"

#include <gtk/gtk.h>

const MzPalette *mz_theme_get_palette(void);

/* Redraws the widget whenever that changes. */
void mz_theme_watch(gpointer widget);
