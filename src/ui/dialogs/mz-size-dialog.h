/* Asks for the size of a new or resized maze, or for the whole recipe of a generated one. */
#pragma once

#include "mz-document-maze.h"

#include <adwaita.h>

#define MZ_TYPE_SIZE_DIALOG (mz_size_dialog_get_type())
G_DECLARE_FINAL_TYPE(MzSizeDialog, mz_size_dialog, MZ, SIZE_DIALOG, AdwWindow)

/* It offers this recipe, with a fresh seed. */
void mz_size_dialog_run_async(GtkWindow *parent, MzRebuild kind, const MzRecipe *recipe,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);

/* GENERATE may come back as WATCH. */
MzRebuild mz_size_dialog_finish(MzSizeDialog *self, GAsyncResult *result, MzRecipe *recipe,
                                GError **error);
