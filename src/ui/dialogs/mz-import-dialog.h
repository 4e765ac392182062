/* The import preview: a maze as it is read, beside the choices that settle how. */
#pragma once

#include "mz-import.h"

#include <adwaita.h>

/* Those that a user is offered, with UTF-8 first and NULL last. */
extern const char *const mz_encodings[];

#define MZ_TYPE_IMPORT_DIALOG (mz_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(MzImportDialog, mz_import_dialog, MZ, IMPORT_DIALOG, AdwWindow)

void mz_import_dialog_run_async(GtkWindow *parent, const MzImport *import,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data);

/* The file as it was read with the user's choices, which the second gives. */
MzMazeFile *mz_import_dialog_finish(MzImportDialog *self, GAsyncResult *result, GError **error);
const MzImport *mz_import_dialog_get_import(MzImportDialog *self);
