/* Base64 text to the bytes that were compressed into it. */
#pragma once

#include <glib.h>

/* `compression` is "", "zlib", "gzip" or "zstd". No more than `size` bytes are ever unpacked: data
 * that is longer, or damaged, leaves `bytes` with another length than that. */
gboolean mz_unpack(const char *text, const char *compression, gsize size, GByteArray *bytes,
                   GError **error);
