#include "mz-theme.h"

#include "mz-settings.h"
#include "mz-widgets.h"

static gboolean setting_is(const char *key, const char *value) {
  g_autofree char *setting = g_settings_get_string(mz_settings_get(), key);
  return g_str_equal(setting, value);
}

static void apply_style(void) {
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
  if (setting_is("style", "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (setting_is("style", "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

void mz_theme_init(void) {
  g_signal_connect(mz_settings_get(), "changed::style", apply_style, NULL);
  apply_style();
}

const MzPalette *mz_theme_get_palette(void) {
  return mz_palette_get(adw_style_manager_get_dark(adw_style_manager_get_default()),
                        setting_is("palette", "colour-blind"));
}

GdkRGBA mz_theme_get_role_colour(MzRole role) {
  const MzColour colour = mz_palette_role(mz_theme_get_palette(), role);
  return (GdkRGBA){(float)(colour >> 16) / 255, (float)(colour >> 8 & 255) / 255,
                   (float)(colour & 255) / 255, 1};
}

gboolean mz_theme_has_grid_lines(void) {
  return g_settings_get_boolean(mz_settings_get(), "grid-lines");
}

void mz_theme_watch(gpointer widget) {
  MZ_CONNECT(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, widget);
  MZ_CONNECT(mz_settings_get(), "changed::palette", gtk_widget_queue_draw, widget);
  MZ_CONNECT(mz_settings_get(), "changed::grid-lines", gtk_widget_queue_draw, widget);
}
