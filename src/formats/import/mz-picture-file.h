/* The bytes of a PNG, BMP, GIF or JPEG file to pixels. GdkPixbuf decodes them, but it fills in what
 * is missing from a file that was cut short, so the file's outline is checked first. */
#pragma once

#include "mz-progress.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

gboolean mz_picture_file_recognise(GBytes *bytes);
gboolean mz_picture_file_is_animated(GBytes *bytes);

/* For recognised bytes. A picture past the limits is refused before it is decoded. */
GdkPixbuf *mz_picture_file_decode(GBytes *bytes, MzProgress *progress, GError **error);
