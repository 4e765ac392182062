#include "mz-format.h"

#include "mz-error.h"

#include <glib/gi18n.h>

/* In the order in which they are offered content. */
static const MzFormat *const formats[] = {&mz_format_maze, &mz_format_movingai, &mz_format_text,
                                          &mz_format_thin, &mz_format_csv,      &mz_format_png};

guint mz_format_count(void) {
  return G_N_ELEMENTS(formats);
}

const MzFormat *mz_format_get(guint index) {
  g_assert(index < mz_format_count());
  return formats[index];
}

const MzFormat *mz_format_for_path(const char *path, GError **error) {
  g_autofree char *lower = g_ascii_strdown(path, -1);
  g_autoptr(GString) known = g_string_new(NULL);
  for (guint i = 0; i < mz_format_count(); i++) {
    if (formats[i]->write == NULL)
      continue;
    if (g_str_has_suffix(lower, formats[i]->extension))
      return formats[i];
    g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", formats[i]->extension);
  }
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("The name “%s” does not say which format to write. End it with one of: %s."), name,
              known->str);
  return NULL;
}

static const MzFormat *offer(GBytes *bytes, gboolean is_text) {
  for (guint i = 0; i < mz_format_count(); i++)
    if (((formats[i]->takes & MZ_TAKES_ENCODING) != 0) == is_text && formats[i]->recognise(bytes))
      return formats[i];
  return NULL;
}

const MzFormat *mz_format_for_binary(GBytes *bytes) {
  return offer(bytes, FALSE);
}

const MzFormat *mz_format_for_content(GBytes *bytes) {
  const MzFormat *format = offer(bytes, TRUE);
  return format != NULL ? format : &mz_format_text;
}
