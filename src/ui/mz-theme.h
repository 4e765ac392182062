/* How the application looks now, by the user's preferences and the system's style. */
#pragma once

#include "mz-palette.h"

#include <gtk/gtk.h>

/* Makes libadwaita follow the "style" setting. */
void mz_theme_init(void);

const MzPalette *mz_theme_get_palette(void);
GdkRGBA mz_theme_get_role_colour(MzRole role);
gboolean mz_theme_has_grid_lines(void);

/* Redraws the widget whenever either of those changes. */
void mz_theme_watch(gpointer widget);
