/* Dialogs as asynchronous calls. Cancelling one closes it, and a dialog that is closed without an
 * answer ends with G_IO_ERROR_CANCELLED. Newer GTK and libadwaita replace the stock dialogs, so
 * they are kept together here. */
#pragma once

#include <adwaita.h>

/* Shows a window at its default size, or at its parent's where that is smaller. */
void mz_dialog_present(GtkWindow *dialog);

/* Shows a window of the program's own, which is the source of the result, until it closes. */
void mz_dialog_run_async(GtkWindow *dialog, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data);

/* Closes such a window with an answer. */
void mz_dialog_accept(GtkWindow *dialog);
gboolean mz_dialog_run_finish(GAsyncResult *result, GError **error);

typedef enum {
  MZ_REPLY_CANCEL,
  MZ_REPLY_DESTRUCTIVE,
  MZ_REPLY_SUGGESTED,
} MzReply;

/* All translated. */
typedef struct {
  const char *heading;
  const char *body;
  const char *cancel;      /* NULL for Cancel */
  const char *destructive; /* NULL for no such button */
  const char *suggested;
} MzDecision;

void mz_dialog_ask_async(GtkWindow *parent, MzDecision decision, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);
MzReply mz_dialog_ask_finish(GAsyncResult *result, GError **error);

void mz_dialog_choose_open_async(GtkWindow *parent, const char *title, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);

/* The same for a file of any type. */
void mz_dialog_choose_any_async(GtkWindow *parent, const char *title, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);

/* Offers `name`, whose extension a chosen name gets if it has none. `beside` is the path of a file
 * in the folder to start in, or NULL. */
void mz_dialog_choose_save_async(GtkWindow *parent, const char *title, const char *name,
                                 const char *beside, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);

void mz_dialog_choose_folder_async(GtkWindow *parent, const char *title, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data);

/* The path that was chosen. */
char *mz_dialog_choose_finish(GAsyncResult *result, GError **error);

/* Any number of files of any kind, or one folder, to be read. */
void mz_dialog_choose_inputs_async(GtkWindow *parent, const char *title, gboolean is_folder,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer data);
GStrv mz_dialog_choose_inputs_finish(GAsyncResult *result, GError **error);

/* Fails, naming the file, if it has no path. */
char *mz_file_require_path(GFile *file, GError **error);
GStrv mz_files_require_paths(GListModel *files, GError **error);

void mz_dialog_show_about(GtkWindow *parent);
