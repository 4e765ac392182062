#include "mz-command.h"

#include <glib/gi18n.h>

static void add_entry(MzCall *call, GOptionEntry entry) {
  const GOptionEntry entries[] = {entry, G_OPTION_ENTRY_NULL};
  g_option_context_add_main_entries(call->context, entries, NULL);
}

void mz_call_add_text(MzCall *call, const char *id, const char *placeholder, const char *help,
                      char **value) {
  /* The context borrows its strings, and the help is often put together on the spot. */
  add_entry(call, (GOptionEntry){id, 0, 0, G_OPTION_ARG_STRING, (gpointer)value,
                                 g_intern_string(help), placeholder});
}

void mz_call_add_json(MzCall *call, gboolean *json) {
  add_entry(call, (GOptionEntry){"json", 0, 0, G_OPTION_ARG_NONE, json, _("Print JSON for scripts"),
                                 NULL});
}

void mz_call_add_output(MzCall *call, char **path) {
  add_entry(call,
            (GOptionEntry){"output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer)path,
                           _("The file to write; its extension chooses the format"), _("OUT")});
}

gboolean mz_call_parse(MzCall *call, char **path, GError **error) {
  g_auto(GStrv) names = NULL;
  add_entry(call, (GOptionEntry){G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                 (gpointer)&names, NULL, NULL});
  if (!g_option_context_parse_strv(call->context, &call->words, error))
    return FALSE;

  const guint wanted = path != NULL ? 1 : 0;
  if (names != NULL && g_strv_length(names) > wanted && call->more_paths != NULL) {
    *call->more_paths = g_strdupv(names + wanted);
  } else if (names != NULL && g_strv_length(names) > wanted) {
    g_autofree char *extra = g_filename_display_name(names[wanted]);
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("“%s” is one argument too many."),
                extra);
    return FALSE;
  }
  if (path == NULL)
    return TRUE;
  if (names == NULL) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        call->missing_file != NULL
                            ? call->missing_file
                            : _("Name a maze file, or - for standard input."));
    return FALSE;
  }
  *path = g_strdup(names[0]);
  return TRUE;
}

gboolean mz_parse_pair(const char *text, const char *separators, int *first, int *second) {
  g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
  guint64 values[2];
  if (g_strv_length(parts) != G_N_ELEMENTS(values))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
    if (!g_ascii_string_to_unsigned(g_strstrip(parts[i]), 10, 0, G_MAXINT, &values[i], NULL))
      return FALSE;
  *first = (int)values[0];
  *second = (int)values[1];
  return TRUE;
}

gboolean mz_parse_size(const char *text, int *width, int *height, GError **error) {
  if (text == NULL || mz_parse_pair(text, "xX", width, height))
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--size takes a width and a height such as 31x25, not “%s”."), text);
  return FALSE;
}

gboolean mz_parse_table(const char *text, MzEstimates *estimates, GError **error) {
  static const char *const ids[] = {[MZ_ESTIMATES_CONSISTENT] = "consistent",
                                    [MZ_ESTIMATES_INCONSISTENT] = "inconsistent",
                                    [MZ_ESTIMATES_OVER] = "overestimating"};
  for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
    if (text == NULL || g_ascii_strcasecmp(text, ids[i]) == 0) {
      *estimates = (MzEstimates)i;
      return TRUE;
    }
  }
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--table takes consistent, inconsistent or overestimating, not “%s”."), text);
  return FALSE;
}

gboolean mz_parse_seed(const char *text, guint64 *seed, GError **error) {
  if (text == NULL || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--seed takes a whole number from 0 to 18446744073709551615, not “%s”."), text);
  return FALSE;
}

gboolean mz_parse_number(const char *option, const char *text, int highest, int *number,
                         GError **error) {
  guint64 value = 0;
  if (text == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned(text, 10, 0, highest, &value, NULL)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("%s takes a whole number from 0 to %d, not “%s”."), option, highest, text);
    return FALSE;
  }
  *number = (int)value;
  return TRUE;
}

void mz_print_message(const char *message) {
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  g_printerr("mazelens-cli: %s\n", valid);
}
