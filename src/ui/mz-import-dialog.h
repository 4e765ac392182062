/* The import preview: a maze as it is read, beside the choices that settle how. */
#pragma once

#include "mz-import.h"

#include <adwaita.h>

#define MZ_TYPE_IMPORT_DIALOG (mz_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(MzImportDialog, mz_import_dialog, MZ, IMPORT_DIALOG, AdwWindow)

typedef void (*MzImported)(GtkWindow *parent, const MzImport *import, MzMazeFile *file);

void mz_import_dialog_show(GtkWindow *parent, const MzImport *import, MzImported imported);
