#include "mz-theme.h"

#include "mz-widgets.h"

const MzPalette *mz_theme_get_palette(void) {
  return mz_palette_get(adw_style_manager_get_dark(adw_style_manager_get_default()));
}

void mz_theme_watch(gpointer widget) {
  MZ_CONNECT(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, widget);
}
