#include "mz-preferences.h"

#include "mz-form.h"
#include "mz-settings.h"
#include "mz-widgets.h"

/* The key's choices as an array of strings, in the order of its row's items. */
static GVariant *get_choices(const char *key) {
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(mz_settings_get(), "settings-schema", &schema, NULL);
  g_autoptr(GSettingsSchemaKey) schema_key = g_settings_schema_get_key(schema, key);
  g_autoptr(GVariant) range = g_settings_schema_key_get_range(schema_key);
  GVariant *choices = NULL;
  g_variant_get(range, "(&sv)", NULL, &choices);
  return choices;
}

static gboolean choice_to_index(GValue *index, GVariant *choice, gpointer choices) {
  for (guint i = 0; i < g_variant_n_children(choices); i++) {
    g_autoptr(GVariant) candidate = g_variant_get_child_value(choices, i);
    if (g_variant_equal(candidate, choice))
      g_value_set_uint(index, i);
  }
  return TRUE;
}

static GVariant *index_to_choice(const GValue *index, const GVariantType *type G_GNUC_UNUSED,
                                 gpointer choices) {
  if (g_value_get_uint(index) >= g_variant_n_children(choices))
    return NULL;
  return g_variant_get_child_value(choices, g_value_get_uint(index));
}

static void bind_choice(GtkBuilder *builder, const char *key) {
  GObject *row = gtk_builder_get_object(builder, key);
  g_settings_bind_with_mapping(mz_settings_get(), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                               choice_to_index, index_to_choice, get_choices(key),
                               (GDestroyNotify)g_variant_unref);
}

static void bind_value(GtkBuilder *builder, const char *key, const char *property) {
  g_settings_bind(mz_settings_get(), key, gtk_builder_get_object(builder, key), property,
                  G_SETTINGS_BIND_DEFAULT);
}

void mz_preferences_show(GtkWindow *parent) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MZ_RESOURCE("mz-preferences.ui"));
  bind_choice(builder, "language");
  bind_choice(builder, "style");
  bind_choice(builder, "palette");
  bind_value(builder, "grid-lines", "active");
  bind_value(builder, "grid-width", "value");
  bind_value(builder, "grid-height", "value");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  mz_form_mark_numbers(GTK_WIDGET(window));
  gtk_window_set_transient_for(window, parent);
  mz_dialog_present(window);
}
