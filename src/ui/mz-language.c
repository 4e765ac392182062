#include "mz-language.h"

#include "mz-locale.h"
#include "mz-settings.h"
#include "mz-shapes.h"

#include <gtk/gtk.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

enum {
  TOOLTIP_CHARACTERS = 50
};

/* Reading a setting starts threads, and setenv() is unsafe from then on. So each variable is put
 * into the environment beforehand, in a buffer whose text can be changed without moving it. */
typedef struct {
  const char *name;
  char entry[256];
  char original[256];
} Variable;

static Variable gettext_language = {.name = "LANGUAGE"};
static Variable font_language = {.name = "FC_LANG"};
static char chosen[16];

static void set_variable(Variable *variable, const char *value) {
  g_snprintf(variable->entry, sizeof variable->entry, "%s=%s", variable->name, value);
}

static void reserve_variable(Variable *variable) {
  const char *value = g_getenv(variable->name);
  g_strlcpy(variable->original, value != NULL ? value : "", sizeof variable->original);
  set_variable(variable, variable->original);
  putenv(variable->entry);
}

void mz_language_init(void) {
  reserve_variable(&gettext_language);
  reserve_variable(&font_language);
  mz_locale_init();
  gtk_disable_setlocale();

  g_autofree char *language = g_settings_get_string(mz_settings_get(), "language");
  g_strlcpy(chosen, language, sizeof chosen);
  if (g_str_equal(language, "system"))
    return;
  set_variable(&gettext_language, language);
  set_variable(&font_language, g_strdelimit(language, "_", '-'));
  /* gettext ignores LANGUAGE under a C locale, but any real one will do. */
  const char *messages = setlocale(LC_MESSAGES, NULL);
  if ((g_str_equal(messages, "C") || g_str_has_prefix(messages, "C.")) &&
      setlocale(LC_MESSAGES, "en_US.UTF-8") == NULL)
    (void)setlocale(LC_MESSAGES, "C.UTF-8");
}

gboolean mz_language_has_changed(void) {
  g_autofree char *language = g_settings_get_string(mz_settings_get(), "language");
  return !g_str_equal(language, chosen);
}

static void widen(GtkLabel *label) {
  gtk_label_set_max_width_chars(label, TOOLTIP_CHARACTERS);
}

/* GTK 4.8 gives a tooltip the width of as many Latin letters as its text has characters, which is
 * half of what Chinese needs. Its label is private, and so is caught as it is realized. */
static gboolean widen_if_tooltip(GSignalInvocationHint *hint G_GNUC_UNUSED,
                                 guint count G_GNUC_UNUSED, const GValue *values,
                                 gpointer data G_GNUC_UNUSED) {
  GtkWidget *widget = g_value_get_object(values);
  if (GTK_IS_LABEL(widget) &&
      g_str_equal(gtk_widget_get_css_name(GTK_WIDGET(gtk_widget_get_native(widget))), "tooltip")) {
    widen(GTK_LABEL(widget));
    g_signal_connect(widget, "notify::max-width-chars", G_CALLBACK(widen), NULL);
  }
  return TRUE;
}

void mz_language_choose_fonts(void) {
  g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET)); /* which makes its signals */
  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, widen_if_tooltip, NULL,
                             NULL);
  const char *han = mz_shape_han_family();
  if (han == NULL)
    return;
  /* The user's own font still comes first. */
  g_autofree char *name = NULL;
  g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, NULL);
  PangoFontDescription *font = pango_font_description_from_string(name);
  const char *family = pango_font_description_get_family(font);
  g_autofree char *own = g_strdelimit(g_strdup(family != NULL ? family : "Sans"), "\"\\\n", ' ');
  pango_font_description_free(font);
  g_autofree char *css = g_strdup_printf("window, tooltip { font-family: \"%s\", \"%s\"; }"
                                         ".pseudocode { font-family: \"%s\"; }",
                                         own, han, han);
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  gtk_css_provider_load_from_data(provider, css, -1);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void mz_language_restart(const char *program) {
  set_variable(&gettext_language, gettext_language.original);
  set_variable(&font_language, font_language.original);
  execlp(program, program, NULL);
}
