#include "mz-dialogs.h"

#include "mz-config.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-location.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

#define REPLY_KEY "mz-reply"
#define FILES_KEY "mz-files"
#define SIZE_KEY "mz-size"

enum {
  WARNING_HEIGHT = 80, /* by which a dialog of no fixed height may grow */
  FOLDER_LOAD_SECONDS = 10,
};

static void return_cancelled(GTask *task) {
  g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "%s", _("Cancelled."));
}

static gboolean return_reply(gpointer task) {
  const MzReply reply =
      GPOINTER_TO_INT(g_object_steal_data(g_task_get_source_object(task), REPLY_KEY));
  if (reply == MZ_REPLY_CANCEL)
    return_cancelled(task);
  else
    g_task_return_int(task, reply);
  return G_SOURCE_REMOVE;
}

/* The caller goes on once the dialog has gone, but before any further input. */
static gboolean on_close_request(GtkWindow *dialog, GTask *task) {
  g_signal_handlers_disconnect_by_data(dialog, task);
  g_signal_handlers_disconnect_by_data(g_task_get_cancellable(task), dialog);
  g_idle_add_full(G_PRIORITY_HIGH, return_reply, task, g_object_unref);
  return GDK_EVENT_PROPAGATE;
}

static void fit_parent(GtkWindow *dialog) {
  GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(dialog));
  GtkRequisition *wanted = g_object_get_data(G_OBJECT(dialog), SIZE_KEY);
  if (wanted == NULL) {
    wanted = g_new(GtkRequisition, 1);
    gtk_window_get_default_size(dialog, &wanted->width, &wanted->height);
    g_object_set_data_full(G_OBJECT(dialog), SIZE_KEY, wanted, g_free);
  }
  if (parent == NULL || gtk_widget_get_width(parent) == 0 || wanted->width <= 0)
    return;
  const int room = gtk_widget_get_height(parent);
  int height = wanted->height;
  if (height <= 0) {
    gtk_widget_measure(GTK_WIDGET(dialog), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    height += WARNING_HEIGHT;
  }
  gtk_window_set_default_size(dialog, MIN(wanted->width, gtk_widget_get_width(parent)),
                              height > room ? room : wanted->height);
}

void mz_dialog_present(GtkWindow *dialog) {
  if (!gtk_widget_get_visible(GTK_WIDGET(dialog)))
    fit_parent(dialog);
  gtk_window_present(dialog);
}

void mz_dialog_run_async(GtkWindow *dialog, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data) {
  g_signal_connect(dialog, "close-request", G_CALLBACK(on_close_request),
                   g_task_new(dialog, cancellable, callback, data));
  MZ_CONNECT(cancellable, "cancelled", gtk_window_close, dialog);
  mz_dialog_present(dialog);
}

void mz_dialog_accept(GtkWindow *dialog) {
  g_object_set_data(G_OBJECT(dialog), REPLY_KEY, GINT_TO_POINTER(MZ_REPLY_SUGGESTED));
  gtk_window_close(dialog);
}

MzReply mz_dialog_ask_finish(GAsyncResult *result, GError **error) {
  const gssize reply = g_task_propagate_int(G_TASK(result), error);
  return reply < 0 ? MZ_REPLY_CANCEL : (MzReply)reply;
}

gboolean mz_dialog_run_finish(GAsyncResult *result, GError **error) {
  return mz_dialog_ask_finish(result, error) != MZ_REPLY_CANCEL;
}

static const char *const reply_ids[] = {[MZ_REPLY_CANCEL] = "cancel",
                                        [MZ_REPLY_DESTRUCTIVE] = "destructive",
                                        [MZ_REPLY_SUGGESTED] = "suggested"};

static void on_response(AdwMessageDialog *dialog, const char *response) {
  /* The answer may destroy the parent, to which libadwaita 1.2 would keep a pointer. */
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  for (guint reply = 0; reply < G_N_ELEMENTS(reply_ids); reply++)
    if (g_str_equal(response, reply_ids[reply]))
      g_object_set_data(G_OBJECT(dialog), REPLY_KEY, GUINT_TO_POINTER(reply));
}

static void add_reply(AdwMessageDialog *dialog, MzReply reply, const char *label,
                      AdwResponseAppearance appearance) {
  if (label == NULL)
    return;
  adw_message_dialog_add_response(dialog, reply_ids[reply], label);
  adw_message_dialog_set_response_appearance(dialog, reply_ids[reply], appearance);
}

void mz_dialog_ask_async(GtkWindow *parent, MzDecision decision, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data) {
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, decision.heading, decision.body));
  add_reply(dialog, MZ_REPLY_CANCEL, decision.cancel != NULL ? decision.cancel : _("_Cancel"),
            ADW_RESPONSE_DEFAULT);
  add_reply(dialog, MZ_REPLY_DESTRUCTIVE, decision.destructive, ADW_RESPONSE_DESTRUCTIVE);
  add_reply(dialog, MZ_REPLY_SUGGESTED, decision.suggested, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, reply_ids[MZ_REPLY_SUGGESTED]);
  adw_message_dialog_set_close_response(dialog, reply_ids[MZ_REPLY_CANCEL]);
  g_signal_connect(dialog, "response", G_CALLBACK(on_response), NULL);
  mz_dialog_run_async(GTK_WINDOW(dialog), cancellable, callback, data);
}

/* Choosing files. The task holds the chooser, as nothing else does, and its data is the extension
 * that a name should have, or NULL. */

char *mz_file_require_path(GFile *file, GError **error) {
  char *path = g_file_get_path(file);
  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO, _("“%s” is not in a local or mounted folder."), name);
  }
  return path;
}

GStrv mz_files_require_paths(GListModel *files, GError **error) {
  g_auto(GStrv) paths = g_new0(char *, g_list_model_get_n_items(files) + 1);
  for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);
    paths[i] = mz_file_require_path(file, error);
    if (paths[i] == NULL)
      return NULL;
  }
  return g_steal_pointer(&paths);
}

static gboolean has_extension(const char *path) {
  return g_regex_match_simple("[^/]\\.[A-Za-z][A-Za-z0-9]*$", path, G_REGEX_RAW, 0);
}

static void show_chooser(GTask *task);

static void start_beside(GtkFileChooser *chooser, const char *path) {
  if (path == NULL || mz_location_is_lent(path))
    return;
  g_autofree char *parent = g_path_get_dirname(path);
  g_autoptr(GFile) folder = g_file_new_for_path(parent);
  gtk_file_chooser_set_current_folder(chooser, folder, NULL);
}

/* The user has not agreed to replace the longer name's file, nor has the portal lent it. */
static void choose_again(GTask *task, const char *path) {
  GtkFileChooser *chooser = g_task_get_source_object(task);
  g_autofree char *name = g_filename_display_basename(path);
  start_beside(chooser, path);
  gtk_file_chooser_set_current_name(chooser, name);
  show_chooser(g_object_ref(task));
}

static void on_chooser_response(GTask *owned, int response) {
  g_autoptr(GTask) task = owned;
  GtkFileChooser *chooser = g_task_get_source_object(task);
  const char *extension = g_task_get_task_data(task);
  g_signal_handlers_disconnect_by_data(chooser, task);
  g_signal_handlers_disconnect_by_data(g_task_get_cancellable(task), task);
  g_autoptr(GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
  g_autoptr(GFile) file = files != NULL ? g_list_model_get_item(files, 0) : NULL;
  if (file == NULL) {
    /* GTK 4.22 raises a critical if a chooser is destroyed while it still loads a folder. */
    g_timeout_add_once(FOLDER_LOAD_SECONDS * 1000, g_object_unref, g_object_ref(chooser));
    return_cancelled(task);
    return;
  }
  GError *error = NULL;
  g_autofree char *chosen = mz_file_require_path(file, &error);
  if (chosen == NULL) {
    g_task_return_error(task, error);
    return;
  }
  g_object_set_data_full(G_OBJECT(task), FILES_KEY, g_steal_pointer(&files), g_object_unref);
  const gboolean is_whole = extension == NULL || has_extension(chosen);
  g_autofree char *path = g_strconcat(chosen, is_whole ? NULL : extension, NULL);
  if (!is_whole && (mz_location_is_lent(path) || g_file_test(path, G_FILE_TEST_EXISTS)))
    choose_again(task, path);
  else
    g_task_return_pointer(task, g_steal_pointer(&path), g_free);
}

static void on_chooser_cancelled(GTask *task) {
  gtk_native_dialog_hide(g_task_get_source_object(task));
  on_chooser_response(task, GTK_RESPONSE_CANCEL);
}

static void show_chooser(GTask *task) {
  GtkNativeDialog *chooser = g_task_get_source_object(task);
  g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_chooser_response), task);
  g_signal_connect_swapped(g_task_get_cancellable(task), "cancelled",
                           G_CALLBACK(on_chooser_cancelled), task);
  gtk_native_dialog_set_modal(chooser, TRUE);
  gtk_native_dialog_show(chooser);
}

void mz_dialog_choose_open_async(GtkWindow *parent, const char *title, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GtkFileChooserNative) chooser = gtk_file_chooser_native_new(
      title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"), _("_Cancel"));
  g_autoptr(GtkFileFilter) mazes = gtk_file_filter_new();
  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
  gtk_file_filter_set_name(mazes, _("Mazes, graphs and puzzles"));
  for (guint i = 0; i < mz_format_count(); i++)
    if (mz_format_get(i)->extension != NULL)
      gtk_file_filter_add_suffix(mazes, mz_format_get(i)->extension + 1);
  static const char *const read_only[] = {"scen", "lay",  "json", "tsv", "bmp", "gif",
                                          "jpg",  "jpeg", "yml",  "tmj", "tsx", "tsj"};
  for (gsize i = 0; i < G_N_ELEMENTS(read_only); i++)
    gtk_file_filter_add_suffix(mazes, read_only[i]);
  gtk_file_filter_set_name(all, _("All files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), mazes);
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), all);
  show_chooser(g_task_new(chooser, cancellable, callback, data));
}

void mz_dialog_choose_any_async(GtkWindow *parent, const char *title, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GtkFileChooserNative) chooser = gtk_file_chooser_native_new(
      title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"), _("_Cancel"));
  show_chooser(g_task_new(chooser, cancellable, callback, data));
}

void mz_dialog_choose_save_async(GtkWindow *parent, const char *title, const char *name,
                                 const char *beside, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GtkFileChooserNative) chooser = gtk_file_chooser_native_new(
      title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"), _("_Cancel"));
  start_beside(GTK_FILE_CHOOSER(chooser), beside);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
  GTask *task = g_task_new(chooser, cancellable, callback, data);
  g_task_set_task_data(task, g_strdup(strrchr(name, '.')), g_free);
  show_chooser(task);
}

void mz_dialog_choose_folder_async(GtkWindow *parent, const char *title, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GtkFileChooserNative) chooser = gtk_file_chooser_native_new(
      title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Export"), _("_Cancel"));
  show_chooser(g_task_new(chooser, cancellable, callback, data));
}

char *mz_dialog_choose_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

void mz_dialog_choose_inputs_async(GtkWindow *parent, const char *title, gboolean is_folder,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer data) {
  g_autoptr(GtkFileChooserNative) chooser = gtk_file_chooser_native_new(
      title, parent,
      is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"),
      _("_Cancel"));
  gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), !is_folder);
  show_chooser(g_task_new(chooser, cancellable, callback, data));
}

GStrv mz_dialog_choose_inputs_finish(GAsyncResult *result, GError **error) {
  g_autofree char *first = mz_dialog_choose_finish(result, error);
  return first != NULL
             ? mz_files_require_paths(g_object_get_data(G_OBJECT(result), FILES_KEY), error)
             : NULL;
}

void mz_dialog_show_about(GtkWindow *parent) {
  adw_show_about_window(parent, "application-name", _("Mazelens"), "application-icon", MZ_APP_ID,
                        "version", MZ_VERSION, "developer-name", _("The Mazelens contributors"),
                        "comments",
                        _("Watch A*, IDA* and other searches solve mazes, graphs and puzzles."),
                        "license-type", GTK_LICENSE_MIT_X11, "translator-credits",
                        _("The Chinese translations are model-written."), NULL);
}
