#include "mz-settings.h"

#include "mz-config.h"
#include "mz-locale.h"

enum {
  APPLY_MILLISECONDS = 500
};

/* The schema is looked for where it was installed, which need not be on GLib's search path. */
static GSettings *open_settings(void) {
  g_autofree char *folder = mz_locate_data(MZ_DATA_DIR "/glib-2.0/schemas", "data");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory(folder, system, FALSE, NULL);
  g_autoptr(GSettingsSchema) schema =
      own != NULL ? g_settings_schema_source_lookup(own, MZ_APP_ID, TRUE) : NULL;
  return schema != NULL ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(MZ_APP_ID);
}

GSettings *mz_settings_get(void) {
  static GSettings *settings;
  if (settings == NULL)
    settings = open_settings();
  return settings;
}

static void apply_soon(GSettings *settings) {
  if (g_settings_get_has_unapplied(settings))
    g_timeout_add_once(APPLY_MILLISECONDS, (GSourceOnceFunc)g_settings_apply, settings);
}

GSettings *mz_settings_get_remembered(void) {
  static GSettings *settings;
  if (settings == NULL) {
    settings = open_settings();
    g_settings_delay(settings);
    g_signal_connect(settings, "notify::has-unapplied", G_CALLBACK(apply_soon), NULL);
  }
  return settings;
}

void mz_settings_remember(const char *key, gpointer object, const char *property) {
  g_settings_bind(mz_settings_get_remembered(), key, object, property,
                  G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES |
                      G_SETTINGS_BIND_NO_SENSITIVITY);
}

void mz_settings_flush(void) {
  g_settings_apply(mz_settings_get_remembered());
  g_settings_sync();
}
