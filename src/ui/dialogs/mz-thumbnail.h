/* A small picture of a world and its searches. It shows their result unless it is playing. */
#pragma once

#include "mz-example.h"

#include <gtk/gtk.h>

#define MZ_TYPE_THUMBNAIL (mz_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(MzThumbnail, mz_thumbnail, MZ, THUMBNAIL, GtkDrawingArea)

MzThumbnail *mz_thumbnail_new(const MzWorld *world);
MzThumbnail *mz_thumbnail_new_for_example(const MzExample *example);

/* Plays the searches from their start, over and over. Only then does it use the frame clock. */
void mz_thumbnail_set_playing(MzThumbnail *self, gboolean playing);
