#include "mz-file-flow.h"

#include "mz-application.h"
#include "mz-clipboard.h"
#include "mz-dialogs.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-import-dialog.h"
#include "mz-mark-flow.h"
#include "mz-recent.h"
#include "mz-saving.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define PATHS_KEY "mz-paths"

struct _MzFileFlow {
  GObject parent_instance;
  MzCommands *commands;
  MzWorkspace *workspace;
  MzImport *import; /* what the maze was read from, while its reading can be corrected */
  GTask *opening;   /* held weakly: the last command to open a file, whose data is an MzImport */
};

G_DEFINE_FINAL_TYPE(MzFileFlow, mz_file_flow, G_TYPE_OBJECT)

static guint changed_signal;

static void mz_file_flow_finalize(GObject *object) {
  MzFileFlow *self = MZ_FILE_FLOW(object);
  g_clear_weak_pointer(&self->opening);
  g_clear_pointer(&self->import, mz_import_free);
  g_object_unref(self->workspace);
  g_object_unref(self->commands);
  G_OBJECT_CLASS(mz_file_flow_parent_class)->finalize(object);
}

static void mz_file_flow_class_init(MzFileFlowClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_file_flow_finalize;
  changed_signal = g_signal_new("changed", MZ_TYPE_FILE_FLOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void mz_file_flow_init(MzFileFlow *self G_GNUC_UNUSED) {
}

static void set_import(MzFileFlow *self, const MzImport *import) {
  g_clear_pointer(&self->import, mz_import_free);
  self->import = import != NULL ? mz_import_copy(import) : NULL;
  g_signal_emit(self, changed_signal, 0);
}

static void on_document_changed(MzFileFlow *self, MzChange change) {
  if (change == MZ_CHANGE_DOCUMENT)
    set_import(self, NULL);
}

MzFileFlow *mz_file_flow_new(MzCommands *commands, MzWorkspace *workspace) {
  MzFileFlow *self = g_object_new(MZ_TYPE_FILE_FLOW, NULL);
  self->commands = g_object_ref(commands);
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->document, "changed", on_document_changed, self);
  return self;
}

static GTask *take_over(MzFileFlow *self) {
  return mz_command_take_over(self->commands, self);
}

static MzDocument *get_document(GTask *command) {
  return mz_command_get_workspace(command)->document;
}

/* Reading. The data of these commands is the MzImport that is being read. */

static void set_source(GTask *command, MzImport *import) {
  MzFileFlow *self = g_task_get_source_object(command);
  g_task_set_task_data(command, import, (GDestroyNotify)mz_import_free);
  if (import->path != NULL)
    g_set_weak_pointer(&self->opening, command);
}

static const MzImport *get_source(GTask *command) {
  return g_task_get_task_data(command);
}

static void on_read(GObject *document, GAsyncResult *result, gpointer command);

static void on_previewed(GObject *dialog, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  const MzImport *import = mz_import_dialog_get_import(MZ_IMPORT_DIALOG(dialog));
  MzMazeFile *file = mz_import_dialog_finish(MZ_IMPORT_DIALOG(dialog), result, &error);
  if (mz_command_fails(command, &error))
    return;
  set_source(command, mz_import_copy(import));
  mz_document_adopt_async(get_document(command), file, import->path, on_read, command);
}

static void preview(GTask *command) {
  mz_import_dialog_run_async(mz_command_get_window(command), get_source(command),
                             g_task_get_cancellable(command), on_previewed, command);
}

static void on_map_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_autofree char *map = mz_dialog_choose_finish(result, &error);
  if (!mz_command_fails(command, &error))
    mz_document_load_scenario_async(get_document(command), get_source(command)->path, map, on_read,
                                    command);
}

/* Says whether the user has been asked for what the reader lacked. */
static gboolean ask_for_help(GTask *command, const GError *error) {
  if (g_cancellable_is_cancelled(g_task_get_cancellable(command)))
    return FALSE;
  if (g_error_matches(error, MZ_ERROR, MZ_ERROR_UNCLEAR) ||
      g_error_matches(error, MZ_ERROR, MZ_ERROR_NO_PART))
    preview(command);
  else if (g_error_matches(error, MZ_ERROR, MZ_ERROR_NO_MAP)) /* unseen from the sandbox */
    mz_dialog_choose_open_async(mz_command_get_window(command), error->message,
                                g_task_get_cancellable(command), on_map_chosen, command);
  else
    return FALSE;
  return TRUE;
}

static void on_read(GObject *document, GAsyncResult *result, gpointer command) {
  g_autoptr(MzFileFlow) self = g_object_ref(g_task_get_source_object(command));
  const MzImport *import = get_source(command);
  g_autoptr(GError) error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  if (ask_for_help(command, error))
    return;
  if (import->path != NULL && error == NULL)
    mz_recent_add(import->path);
  else if (import->path != NULL)
    mz_recent_review();
  if (mz_command_fails(command, &error))
    return;
  if (import->path == NULL || mz_document_has_reading(MZ_DOCUMENT(document)))
    set_import(self, import);
  mz_command_succeed(command, NULL);
  if (*notes != '\0')
    mz_commands_tell(self->commands, notes);
  if (*notes != '\0' && self->import != NULL)
    mz_commands_offer(self->commands, _("Correct…"), "win.correct-reading");
}

static void load(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (mz_saving_finish(command, result))
    mz_document_load_async(get_document(command), get_source(command)->path, on_read, command);
}

/* Two windows on one file would each save over the other's work. */
static gboolean is_open_elsewhere(GTask *command, GAsyncResult *result) {
  GError *error = NULL;
  const gboolean found = mz_application_present_file_finish(result, &error);
  if (mz_command_fails(command, &error))
    return TRUE;
  if (found)
    mz_command_succeed(command, NULL);
  return found;
}

/* Takes the paths, of which the first is the one to open. */
static void screen(GTask *command, GStrv paths, GAsyncReadyCallback callback) {
  const MzFileFlow *self = g_task_get_source_object(command);
  set_source(command, mz_import_new(paths[0], NULL));
  g_object_set_data_full(G_OBJECT(command), PATHS_KEY, paths, (GDestroyNotify)g_strfreev);
  mz_mark_flow_screen(self->commands, command, (const char *const *)paths, NULL, callback);
}

static void look_elsewhere(GTask *command, GAsyncResult *screening, GAsyncReadyCallback callback) {
  if (!mz_saving_finish(command, screening))
    return;
  char **paths = g_object_get_data(G_OBJECT(command), PATHS_KEY);
  mz_application_present_file_async(paths[0], mz_command_get_window(command),
                                    g_task_get_cancellable(command), callback, command);
  while (*++paths != NULL) {
    g_autoptr(GFile) other = g_file_new_for_path(*paths);
    mz_application_open_file(MZ_APPLICATION(g_application_get_default()), other);
  }
}

static void protect_then_load(GObject *application G_GNUC_UNUSED, GAsyncResult *result,
                              gpointer command) {
  if (!is_open_elsewhere(command, result))
    mz_saving_protect(command, load);
}

static void on_screened(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  look_elsewhere(command, result, protect_then_load);
}

/* NULL once the user has been told why not. */
static GStrv list_paths(MzFileFlow *self, const GSList *files) {
  g_autoptr(GListStore) store = g_list_store_new(G_TYPE_FILE);
  for (; files != NULL; files = files->next)
    g_list_store_append(store, files->data);
  g_autoptr(GError) error = NULL;
  GStrv paths = mz_files_require_paths(G_LIST_MODEL(store), &error);
  if (paths == NULL)
    mz_commands_complain(self->commands, error->message);
  return paths;
}

void mz_file_flow_open(MzFileFlow *self, GFile *file) {
  GStrv paths = list_paths(self, &(GSList){file, NULL});
  if (paths != NULL)
    screen(take_over(self), paths, on_screened);
}

void mz_file_flow_drop(MzFileFlow *self, const GSList *files) {
  g_auto(GStrv) paths = list_paths(self, files);
  if (paths == NULL)
    return;
  const gboolean is_problem =
      paths[1] == NULL && mz_format_for_path(paths[0], NULL) == &mz_format_maze;
  if (g_file_test(paths[0], G_FILE_TEST_IS_DIR) ||
      (mz_markbook_is_active(self->workspace->markbook) && !is_problem))
    mz_mark_flow_add(self->commands, (const char *const *)paths);
  else
    screen(take_over(self), g_steal_pointer(&paths), on_screened);
}

static void load_chosen(GObject *application G_GNUC_UNUSED, GAsyncResult *result,
                        gpointer command) {
  if (!is_open_elsewhere(command, result))
    mz_document_load_async(get_document(command), get_source(command)->path, on_read, command);
}

static void on_choice_screened(GObject *owner G_GNUC_UNUSED, GAsyncResult *result,
                               gpointer command) {
  look_elsewhere(command, result, load_chosen);
}

static void on_file_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_auto(GStrv) paths = mz_dialog_choose_inputs_finish(result, &error);
  if (!mz_command_fails(command, &error))
    screen(command, g_steal_pointer(&paths), on_choice_screened);
}

static void choose_file(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (mz_saving_finish(command, result))
    mz_dialog_choose_open_async(mz_command_get_window(command), _("Open a Problem"),
                                g_task_get_cancellable(command), on_file_chosen, command);
}

void mz_file_flow_ask_open(MzFileFlow *self) {
  mz_saving_protect(take_over(self), choose_file);
}

const char *mz_file_flow_get_path(MzFileFlow *self) {
  if (self->opening != NULL && !g_cancellable_is_cancelled(g_task_get_cancellable(self->opening)))
    return get_source(self->opening)->path;
  return mz_document_get_path(self->workspace->document);
}

static void paste(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (mz_saving_finish(command, result))
    mz_document_paste_async(get_document(command), get_source(command)->bytes, on_read, command);
}

static void on_clipboard_read(GObject *clipboard G_GNUC_UNUSED, GAsyncResult *result,
                              gpointer command) {
  GError *error = NULL;
  g_autoptr(GBytes) bytes = mz_clipboard_read_finish(result, &error);
  if (mz_command_fails(command, &error))
    return;
  set_source(command, mz_import_new(NULL, bytes));
  mz_mark_flow_screen(MZ_FILE_FLOW(g_task_get_source_object(command))->commands, command, NULL,
                      bytes, paste);
}

/* This is one more edit, which can be undone, so it needs no question. */
void mz_file_flow_paste(MzFileFlow *self) {
  GTask *command = take_over(self);
  mz_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(mz_command_get_window(command))),
                          g_task_get_cancellable(command), on_clipboard_read, command);
}

gboolean mz_file_flow_can_correct(MzFileFlow *self) {
  return self->import != NULL;
}

static void preview_again(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (mz_saving_finish(command, result))
    preview(command);
}

void mz_file_flow_correct_reading(MzFileFlow *self) {
  GTask *command = take_over(self);
  set_source(command, mz_import_copy(self->import));
  if (self->import->path != NULL)
    mz_saving_protect(command, preview_again);
  else
    preview(command);
}

static void open_example(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (!mz_saving_finish(command, result))
    return;
  mz_workspace_open_example(mz_command_get_workspace(command), g_task_get_task_data(command));
  mz_command_succeed(command, NULL);
}

void mz_file_flow_open_example(MzFileFlow *self, const char *id) {
  for (guint i = 0; i < mz_example_count(); i++) {
    if (g_str_equal(mz_example_get(i)->id, id)) {
      GTask *command = take_over(self);
      g_task_set_task_data(command, (gpointer)mz_example_get(i), NULL);
      mz_saving_protect(command, open_example);
    }
  }
}

/* Drafts */

static void on_restored(GObject *document, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  if (!mz_command_fails(command, &error))
    mz_command_succeed(command, mz_document_is_modified(MZ_DOCUMENT(document))
                                    ? _("Your unsaved changes were restored.")
                                    : notes);
}

static void restore(GTask *command, const char *id) {
  g_autofree char *draft_id = g_strdup(id); /* which may be the command's old data */
  g_autofree char *original = mz_draft_find_original(draft_id);
  set_source(command, mz_import_new(original, NULL));
  mz_draft_restore_async(mz_command_get_workspace(command)->draft, draft_id, on_restored, command);
}

static void on_offer_answered(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result,
                              gpointer command) {
  GError *error = NULL;
  const MzReply reply = mz_dialog_ask_finish(result, &error);
  if (mz_command_fails(command, &error))
    return;
  if (reply == MZ_REPLY_SUGGESTED) {
    restore(command, g_task_get_task_data(command));
    return;
  }
  mz_draft_remove(g_task_get_task_data(command));
  mz_command_succeed(command, NULL);
}

void mz_file_flow_restore(MzFileFlow *self, const char *draft_id) {
  GTask *command = take_over(self);
  if (!mz_draft_is_set_aside(draft_id)) {
    restore(command, draft_id);
    return;
  }
  g_autofree char *original = mz_draft_find_original(draft_id);
  g_autofree char *name =
      original != NULL ? g_filename_display_basename(original) : g_strdup(_("Untitled"));
  g_autofree char *body = g_strdup_printf(
      _("The last start did not get through restoring your unsaved changes to “%s”, so they were "
        "set aside. If the file is very large, close other programs before you try again."),
      name);
  const MzDecision decision = {_("Restore Unsaved Work?"), body, _("_Later"), _("_Discard"),
                               _("_Restore")};
  g_task_set_task_data(command, g_strdup(draft_id), g_free);
  mz_dialog_ask_async(mz_command_get_window(command), decision, g_task_get_cancellable(command),
                      on_offer_answered, command);
}

/* Saving and closing */

static void on_saved(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (mz_saving_finish(command, result))
    mz_command_succeed(command, NULL);
}

void mz_file_flow_save(MzFileFlow *self) {
  mz_saving_save(take_over(self), FALSE, on_saved);
}

void mz_file_flow_save_as(MzFileFlow *self) {
  mz_saving_save(take_over(self), TRUE, on_saved);
}

static void close_now(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (!mz_saving_finish(command, result))
    return;
  mz_draft_discard(mz_command_get_workspace(command)->draft);
  mz_player_pause(mz_command_get_workspace(command)->player);
  gtk_window_destroy(mz_command_get_window(command));
  mz_command_succeed(command, NULL);
}

static void protect_then_close(GObject *owner G_GNUC_UNUSED, GAsyncResult *result,
                               gpointer command) {
  if (mz_saving_finish(command, result))
    mz_saving_protect(command, close_now);
}

void mz_file_flow_close(MzFileFlow *self) {
  mz_mark_flow_protect(self->commands, take_over(self), protect_then_close);
}
