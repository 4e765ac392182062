/* Files that are neither text nor a picture. */
#pragma once

#include <glib.h>

/* Fails, naming the type, unless the bytes could be text in some encoding. `path` may be NULL. */
gboolean mz_binary_check_is_text(GBytes *bytes, const char *path, GError **error);
