#include "mz-unpack.h"

#include "mz-error.h"
#include "mz-memory.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>
#include <zstd.h>

/* Returns how many bytes there are, or 0 if they are damaged or do not fit. */
static gsize inflate(GZlibCompressorFormat format, const guint8 *packed, gsize size,
                     GByteArray *bytes) {
  g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(format);
  gsize read = 0;
  gsize written = 0;
  return g_converter_convert(G_CONVERTER(inflater), packed, size, bytes->data, bytes->len,
                             G_CONVERTER_INPUT_AT_END, &read, &written,
                             NULL) == G_CONVERTER_FINISHED
             ? written
             : 0;
}

gboolean mz_unpack(const char *text, const char *compression, gsize size, GByteArray *bytes,
                   GError **error) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, strlen(text) + 2 * size, error))
    return FALSE;
  gsize length = 0;
  g_autofree guint8 *packed = g_base64_decode(text, &length);
  if (*compression == '\0')
    return length != size || mz_bytes_append(bytes, packed, length, error);
  g_byte_array_set_size(bytes, size);
  if (g_str_equal(compression, "zlib")) {
    length = inflate(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, packed, length, bytes);
  } else if (g_str_equal(compression, "gzip")) {
    length = inflate(G_ZLIB_COMPRESSOR_FORMAT_GZIP, packed, length, bytes);
  } else if (g_str_equal(compression, "zstd")) {
    length = ZSTD_decompress(bytes->data, size, packed, length);
  } else {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("A layer that is compressed with “%s” cannot be read. In Tiled, set the map’s "
                  "tile layer format to CSV."),
                compression);
    return FALSE;
  }
  if (length != size)
    g_byte_array_set_size(bytes, 0);
  return TRUE;
}
