/* Asks for the size of a new, resized or generated maze, and for the seed of the last. */
#pragma once

#include "mz-document-jobs.h"

#include <adwaita.h>

#define MZ_TYPE_SIZE_DIALOG (mz_size_dialog_get_type())
G_DECLARE_FINAL_TYPE(MzSizeDialog, mz_size_dialog, MZ, SIZE_DIALOG, AdwWindow)

typedef void (*MzSizeChosen)(GtkWindow *parent, MzRebuild kind, const MzRecipe *recipe);

void mz_size_dialog_show(GtkWindow *parent, MzRebuild kind, int width, int height,
                         MzSizeChosen chosen);
