/* The application: its windows, its command line and the actions that belong to no window. */
#pragma once

#include <adwaita.h>

#define MZ_TYPE_APPLICATION (mz_application_get_type())
G_DECLARE_FINAL_TYPE(MzApplication, mz_application, MZ, APPLICATION, AdwApplication)

MzApplication *mz_application_new(void);

/* In the window that has it already, or else in a new one. */
void mz_application_open_file(MzApplication *self, GFile *file);

/* Raises the window, other than `except`, that has this file open, and says if there is one. */
void mz_application_present_file_async(const char *path, GtkWindow *except,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer data);
gboolean mz_application_present_file_finish(GAsyncResult *result, GError **error);

/* After it has run: whether it ended only to start again in another language. */
gboolean mz_application_wants_restart(MzApplication *self);
