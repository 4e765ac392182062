#include "mz-format.h"

#include "mz-error.h"
#include "mz-graph-formats.h"
#include "mz-puzzle-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* In the order in which they are offered content. */
static const MzFormat *const formats[] = {
    &mz_format_maze,      &mz_format_movingai, &mz_format_tiled,   &mz_format_ros,
    &mz_format_rooms,     &mz_format_text,     &mz_format_thin,    &mz_format_csv,
    &mz_format_png,       &mz_format_pgm,      &mz_format_graphml, &mz_format_dot,
    &mz_format_adjacency, &mz_format_edges,    &mz_format_puzzle,
};

guint mz_format_count(void) {
  return G_N_ELEMENTS(formats);
}

const MzFormat *mz_format_get(guint index) {
  g_assert(index < mz_format_count());
  return formats[index];
}

/* For MZ_KIND_COUNT, those of every kind. */
static char *list_extensions(MzKind kind) {
  GString *known = g_string_new(NULL);
  for (guint i = 0; i < mz_format_count(); i++)
    if (formats[i]->write != NULL && strstr(known->str, formats[i]->extension) == NULL &&
        (kind == MZ_KIND_COUNT || mz_format_holds_kind(formats[i], kind)))
      g_string_append_printf(known, "%s%s", known->len > 0 ? ", " : "", formats[i]->extension);
  return g_string_free(known, FALSE);
}

const MzFormat *mz_format_for_path(const char *path, GError **error) {
  g_autofree char *lower = g_ascii_strdown(path, -1);
  for (guint i = 0; i < mz_format_count(); i++)
    if (formats[i]->write != NULL && g_str_has_suffix(lower, formats[i]->extension))
      return formats[i];
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *known = list_extensions(MZ_KIND_COUNT);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("The name “%s” does not say which format to write. End it with one of: %s."), name,
              known);
  return NULL;
}

const MzFormat *mz_format_suit(const MzFormat *format, MzKind kind) {
  for (guint i = 0; i < mz_format_count() && format->write != NULL; i++)
    if (formats[i]->write != NULL && mz_format_holds_kind(formats[i], kind) &&
        g_str_equal(formats[i]->extension, format->extension))
      return formats[i];
  return format;
}

gboolean mz_format_check_writing(const MzFormat *format, MzKind kind, GError **error) {
  format = mz_format_suit(format, kind);
  if (format->write != NULL && mz_format_holds_kind(format, kind))
    return TRUE;
  g_autofree char *known = list_extensions(kind);
  if (format->write == NULL)
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The format “%s” can only be read. Choose another name."), _(format->name));
  else
    g_set_error(
        error, MZ_ERROR, MZ_ERROR_INVALID,
        _("The format “%s” cannot hold this kind of problem. End the name with one of: %s."),
        _(format->name), known);
  return FALSE;
}

static const MzFormat *offer(GBytes *bytes, gboolean is_text, MzKind kind) {
  for (guint i = 0; i < mz_format_count(); i++)
    if (((formats[i]->takes & MZ_TAKES_ENCODING) != 0) == is_text &&
        mz_format_holds_kind(formats[i], kind) && formats[i]->recognise(bytes))
      return formats[i];
  return NULL;
}

const MzFormat *mz_format_for_binary(GBytes *bytes) {
  return offer(bytes, FALSE, MZ_KIND_GRID);
}

const MzFormat *mz_format_for_content(GBytes *bytes, MzKind kind) {
  const MzFormat *format = offer(bytes, TRUE, kind);
  return format != NULL ? format : &mz_format_text;
}
