/* The main window, which shows one document. */
#pragma once

#include "mz-file-flow.h"

#include <adwaita.h>

#define MZ_TYPE_WINDOW (mz_window_get_type())
G_DECLARE_FINAL_TYPE(MzWindow, mz_window, MZ, WINDOW, AdwApplicationWindow)

MzWindow *mz_window_new(GtkApplication *application);

MzFileFlow *mz_window_get_file_flow(MzWindow *self);

/* For a program that is about to end: stops taking input, cancels all but a save, and writes a
 * draft of unsaved work, or with `keep_open` of any. It succeeds if the work is safe. If the
 * program goes on after all, call mz_window_resume(). */
void mz_window_suspend_async(MzWindow *self, gboolean keep_open, GAsyncReadyCallback callback,
                             gpointer data);
gboolean mz_window_suspend_finish(MzWindow *self, GAsyncResult *result);
void mz_window_resume(MzWindow *self);
