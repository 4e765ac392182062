#include "mz-binary.h"

#include "mz-error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

enum {
  HEAD_BYTES = 4096,
  FIRST_SPACE = '\t', /* the control characters below it are in no text */
};

static gboolean begins(const char *data, gsize size, const char *magic) {
  return size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

/* UTF-16 has a mark, or else a zero in every second byte of its ASCII. */
static gboolean is_binary(const char *data, gsize size) {
  if (begins(data, size, "\xff\xfe") || begins(data, size, "\xfe\xff"))
    return FALSE;
  gsize zeros[2] = {0};
  gsize controls = 0;
  for (gsize i = 0; i < size; i++) {
    zeros[i % 2] += data[i] == '\0';
    controls += (guchar)data[i] < FIRST_SPACE;
  }
  const gboolean is_wide = MAX(zeros[0], zeros[1]) > 4 * MIN(zeros[0], zeros[1]) + size / 16;
  return begins(data, size, "%PDF-") || (controls > 1 && !is_wide);
}

gboolean mz_binary_check_is_text(GBytes *bytes, const char *path, GError **error) {
  const char *data = g_bytes_get_data(bytes, NULL);
  const gsize size = MIN(g_bytes_get_size(bytes), HEAD_BYTES);
  if (begins(data, size, "\x93NUMPY")) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("This is a NumPy array (.npy), which cannot be read. Save it as text, "
                          "with numpy.savetxt()."));
    return FALSE;
  }
  if (!is_binary(data, size))
    return TRUE;
  /* A name tells a spreadsheet from other archives, but a name such as “a.txt” would mislead. */
  const gboolean is_archive =
      begins(data, size, "PK\3\4") || begins(data, size, "\xd0\xcf\x11\xe0");
  g_autofree char *type =
      g_content_type_guess(is_archive ? path : NULL, (const guchar *)data, size, NULL);
  g_autofree char *name = g_content_type_get_description(type);
  const char *format = _("This file is not text or a picture. Its type is “%s”.");
  if (strstr(type, "spreadsheet") != NULL || strstr(type, "excel") != NULL)
    format = _("This is a spreadsheet (%s), which cannot be read. Save it as CSV first.");
  else if (g_str_has_prefix(type, "image/") || g_str_equal(type, "application/pdf"))
    format = _("A picture of this type (%s) cannot be read. Save it as PNG first.");
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, format, name);
  return FALSE;
}
