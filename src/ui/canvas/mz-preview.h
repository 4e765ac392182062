/* A small picture of a world that is not the document, for a dialog. */
#pragma once

#include "mz-world.h"

#include <gtk/gtk.h>

#define MZ_TYPE_PREVIEW (mz_preview_get_type())
G_DECLARE_FINAL_TYPE(MzPreview, mz_preview, MZ, PREVIEW, GtkDrawingArea)

/* NULL for none. */
void mz_preview_show(MzPreview *self, const MzWorld *world);
