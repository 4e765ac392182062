/* What an export would give, found out without writing it. Both functions block, and may run on any
 * thread. */
#pragma once

#include "mz-export.h"

#include <gtk/gtk.h>

/* As mz_export_measure(), but in the words of the form. */
int mz_figure_preview_check(const MzExport *export, MzProgress *progress, GError **error);

/* The picture, or the last of the slides. NULL if it cannot be drawn as pixels, or is cancelled. */
GdkTexture *mz_figure_preview_draw(const MzExport *export, MzProgress *progress);
