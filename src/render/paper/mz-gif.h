/* Writes pictures of one size as an animated GIF that repeats. It keeps only the last picture, and
 * writes of each just the pixels that changed. */
#pragma once

#include "mz-output.h"

#include <cairo.h>

typedef struct MzGif MzGif;

/* Borrows the output, in which a file has been begun. */
MzGif *mz_gif_new(MzOutput *output, int width, int height, GError **error);
void mz_gif_free(MzGif *gif);

/* The picture is an RGB24 image, to be shown for so many hundredths of a second. */
gboolean mz_gif_add(MzGif *gif, cairo_surface_t *picture, int delay, GError **error);
gboolean mz_gif_finish(MzGif *gif, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzGif, mz_gif_free)
