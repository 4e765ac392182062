/* Where an answer is given another encoding, or has its text corrected. */
#pragma once

#include "mz-answer.h"

#include <adwaita.h>

#define MZ_TYPE_CORRECTION_DIALOG (mz_correction_dialog_get_type())
G_DECLARE_FINAL_TYPE(MzCorrectionDialog, mz_correction_dialog, MZ, CORRECTION_DIALOG, AdwWindow)

/* The cursor begins on this line, counted from 1, unless it is 0. */
void mz_correction_dialog_run_async(GtkWindow *parent, const MzAnswer *answer, guint line,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data);
MzCorrection mz_correction_dialog_finish(MzCorrectionDialog *self, GAsyncResult *result,
                                         GError **error);
