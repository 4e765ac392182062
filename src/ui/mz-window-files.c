/* New, Open, Save and Close, and the question that comes before any of them loses work. */
#include "mz-window-private.h"

#include "mz-dialogs.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-import-dialog.h"
#include "mz-recent.h"
#include "mz-settings.h"
#include "mz-size-dialog.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

static void go_on(MzWindow *self) {
  const MzWindowStep then = self->then;
  self->then = NULL;
  if (then != NULL)
    then(self);
}

static void on_answer(GtkWindow *window, MzAnswer answer) {
  MzWindow *self = MZ_WINDOW(window);
  if (answer == MZ_ANSWER_SAVE)
    mz_window_save(self);
  else if (answer == MZ_ANSWER_DISCARD)
    go_on(self);
  else
    self->then = NULL;
}

void mz_window_protect_work(MzWindow *self, MzWindowStep then) {
  if (self->then != NULL)
    return;
  self->then = then;
  if (mz_document_get_generation(self->document) != NULL)
    mz_document_cancel_job(self->document);
  if (mz_document_get_activity(self->document) != NULL)
    return; /* mz_window_on_job_done() comes back here */
  if (!mz_document_is_modified(self->document)) {
    go_on(self);
    return;
  }
  g_autofree char *name = mz_document_dup_name(self->document);
  mz_player_pause(self->player);
  mz_dialog_ask_to_save(GTK_WINDOW(self), name, on_answer);
}

static void on_overwrite_answer(GtkWindow *window, MzAnswer answer) {
  MzWindow *self = MZ_WINDOW(window);
  if (answer == MZ_ANSWER_SAVE)
    mz_window_save_as(self);
  else if (answer == MZ_ANSWER_DISCARD)
    mz_document_save_async(self->document, mz_document_get_path(self->document),
                           mz_window_on_job_done, g_object_ref(self));
  else
    self->then = NULL;
}

static void on_draft_kept(GObject *draft, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  g_autoptr(GError) error = NULL;
  const gboolean kept = mz_draft_keep_finish(MZ_DRAFT(draft), result, &error);
  if (!kept && !self->closed)
    mz_window_complain(self, error->message);
  void (*done)(GtkApplication *, gboolean) = self->suspended;
  self->suspended = NULL;
  done(GTK_APPLICATION(g_application_get_default()), kept);
}

static void keep_draft(MzWindow *self) {
  mz_draft_keep_async(self->draft, on_draft_kept, g_object_ref(self));
}

void mz_window_suspend(MzWindow *self, void (*done)(GtkApplication *application, gboolean safe)) {
  self->suspended = done;
  self->then = NULL;
  mz_player_pause(self->player);
  mz_document_settle(self->document);
  gtk_widget_set_sensitive(GTK_WIDGET(self), FALSE);
  if (mz_document_get_activity(self->document) == NULL)
    keep_draft(self); /* or else when the job ends */
}

void mz_window_resume(MzWindow *self) {
  gtk_widget_set_sensitive(GTK_WIDGET(self), TRUE);
}

static void report_job(MzWindow *self, const char *notes, const GError *error) {
  if (self->suspended != NULL)
    keep_draft(self);
  const gboolean cancelled = g_error_matches(error, MZ_ERROR, MZ_ERROR_CANCELLED);
  if (self->closed)
    return;
  if (error != NULL && g_error_matches(error, MZ_ERROR, MZ_ERROR_CHANGED)) {
    mz_dialog_ask_to_overwrite(GTK_WINDOW(self), error->message, on_overwrite_answer);
    return;
  }
  const MzWindowStep then = self->then;
  self->then = NULL;
  if (error != NULL && !cancelled)
    mz_window_complain(self, error->message);
  else if (notes != NULL && *notes != '\0')
    mz_window_tell(self, notes);
  else if (then != NULL)
    mz_window_protect_work(self, then);
  else if (self->toast != NULL && adw_toast_get_timeout(self->toast) == 0)
    adw_toast_dismiss(self->toast);
}

void mz_window_on_job_done(GObject *document, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  report_job(self, notes, error);
}

const char *mz_window_require_path(MzWindow *self, GFile *file) {
  if (file == NULL || self->closed)
    return NULL;
  const char *path = g_file_peek_path(file);
  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *message =
        g_strdup_printf(_("“%s” is not in a local or mounted folder."), name);
    mz_window_complain(self, message);
  }
  return path;
}

static void on_rebuilt(GObject *document, GAsyncResult *result, gpointer data) {
  MzWindow *self = data;
  if (!self->closed && mz_document_get_generation(MZ_DOCUMENT(document)) != NULL)
    mz_player_play(self->player);
  mz_window_on_job_done(document, result, self);
}

void mz_window_rebuild(GtkWindow *window, MzRebuild kind, const MzRecipe *recipe) {
  MzWindow *self = MZ_WINDOW(window);
  if (kind == MZ_REBUILD_GENERATE || kind == MZ_REBUILD_WATCH)
    self->recipe = *recipe;
  mz_document_rebuild_async(self->document, kind, recipe, on_rebuilt, g_object_ref(self));
}

static void on_imported(GtkWindow *window, const MzImport *import, MzMazeFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  mz_document_adopt_async(self->document, file, import->path, mz_window_on_job_done,
                          g_object_ref(self));
  g_clear_pointer(&self->import, mz_import_free);
  self->import = mz_import_copy(import);
  if (import->path != NULL)
    mz_recent_add(import->path);
  mz_window_update_actions(self);
}

void mz_window_end_import(MzWindow *self, const MzImport *import, const char *notes,
                          const GError *error) {
  if (g_error_matches(error, MZ_ERROR, MZ_ERROR_UNCLEAR) && !self->closed) {
    mz_import_dialog_show(GTK_WINDOW(self), import, on_imported);
    error = NULL;
  } else if (error == NULL && (import->path == NULL || mz_document_has_reading(self->document))) {
    g_clear_pointer(&self->import, mz_import_free);
    self->import = mz_import_copy(import);
    mz_window_update_actions(self);
  }
  report_job(self, notes, error);
  if (notes != NULL && *notes != '\0' && self->import != NULL && self->toast != NULL)
    g_object_set(self->toast, "button-label", _("Correct…"), "action-name", "win.correct-reading",
                 NULL);
}

static void show_import(MzWindow *self) {
  if (self->import != NULL)
    mz_import_dialog_show(GTK_WINDOW(self), self->import, on_imported);
}

/* Reading a file again replaces the document. Pasting again is only another edit. */
void mz_window_correct_reading(MzWindow *self) {
  if (self->import->path != NULL)
    mz_window_protect_work(self, show_import);
  else
    show_import(self);
}

static void ask_new_size(MzWindow *self) {
  const MzRecipe size = mz_recipe_default(g_settings_get_int(mz_settings_get(), "grid-width"),
                                          g_settings_get_int(mz_settings_get(), "grid-height"), 0);
  mz_size_dialog_show(GTK_WINDOW(self), MZ_REBUILD_NEW, &size, mz_window_rebuild);
}

void mz_window_ask_new(MzWindow *self) {
  mz_window_protect_work(self, ask_new_size);
}

static void on_map_chosen(GtkWindow *window, GFile *map) {
  MzWindow *self = MZ_WINDOW(window);
  g_autoptr(GFile) scenario = g_steal_pointer(&self->file_in_line);
  const char *path = scenario != NULL ? mz_window_require_path(self, map) : NULL;
  if (path != NULL)
    mz_document_load_scenario_async(self->document, g_file_peek_path(scenario), path,
                                    mz_window_on_job_done, g_object_ref(self));
}

static void on_loaded(GObject *document, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  g_autoptr(GFile) file = g_steal_pointer(&self->file_to_open);
  g_autoptr(GError) error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  if (error != NULL && error->code == MZ_ERROR_NO_MAP && !self->closed && self->suspended == NULL &&
      self->then == NULL) {
    /* In the sandbox, choosing the scenario gave no sight of the files beside it. */
    g_set_object(&self->file_in_line, file);
    mz_dialog_choose_open(GTK_WINDOW(self), error->message, on_map_chosen);
    return;
  }
  if (file != NULL && error == NULL)
    mz_recent_add(g_file_peek_path(file));
  else if (file != NULL && !g_error_matches(error, MZ_ERROR, MZ_ERROR_CANCELLED))
    mz_recent_remove(g_file_peek_path(file));
  g_autoptr(MzImport) import = mz_import_new(file != NULL ? g_file_peek_path(file) : NULL, NULL);
  mz_window_end_import(self, import, notes, error);
}

/* Two windows on one file would each save over the other's work. */
static gboolean present_elsewhere(MzWindow *self, GFile *file) {
  return mz_window_present_file(gtk_window_get_application(GTK_WINDOW(self)), file, self);
}

static void on_open_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = mz_window_require_path(self, file);
  if (path == NULL || present_elsewhere(self, file))
    return;
  g_set_object(&self->file_to_open, file);
  mz_document_load_async(self->document, path, on_loaded, g_object_ref(self));
}

static void choose_file_to_open(MzWindow *self) {
  mz_dialog_choose_open(GTK_WINDOW(self), _("Open a Maze"), on_open_chosen);
}

void mz_window_ask_open(MzWindow *self) {
  mz_window_protect_work(self, choose_file_to_open);
}

static void open_waiting_file(MzWindow *self) {
  g_autoptr(GFile) file = g_steal_pointer(&self->file_in_line);
  on_open_chosen(GTK_WINDOW(self), file);
}

void mz_window_open(MzWindow *self, GFile *file) {
  if (present_elsewhere(self, file))
    return;
  g_set_object(&self->file_in_line, file);
  mz_window_protect_work(self, open_waiting_file);
}

static void open_waiting_example(MzWindow *self) {
  g_auto(MzMaze) maze = mz_example_make_maze(self->example);
  const MzOptions options = mz_example_get_options(self->example);
  g_object_set(mz_player_get_lineup(self->player), "comparing", FALSE, NULL);
  mz_document_begin(self->document, &maze, &options, _(self->example->title));
  gtk_label_set_text(self->hint, _(self->example->hint));
  self->hint_holds = TRUE;
  mz_widget_show_between_strokes(self->hint_bar, self->document, TRUE);
}

void mz_window_open_example(MzWindow *self, const char *id) {
  for (guint i = 0; i < mz_example_count(); i++) {
    if (g_str_equal(mz_example_get(i)->id, id)) {
      self->example = mz_example_get(i);
      mz_window_protect_work(self, open_waiting_example);
    }
  }
}

static void on_restored(GObject *document, GAsyncResult *result, gpointer data) {
  MzWindow *self = data;
  g_clear_object(&self->file_to_open);
  if (!self->closed && mz_document_is_modified(MZ_DOCUMENT(document)))
    mz_window_tell(self, _("Your unsaved changes were restored."));
  mz_window_on_job_done(document, result, self);
}

void mz_window_restore(MzWindow *self, const char *draft_id) {
  g_autofree char *original = mz_draft_find_original(draft_id);
  self->file_to_open = original != NULL ? g_file_new_for_path(original) : NULL;
  mz_draft_restore_async(self->draft, draft_id, on_restored, g_object_ref(self));
}

static gboolean shows(MzWindow *self, GFile *file) {
  const char *path = self->file_to_open != NULL ? g_file_peek_path(self->file_to_open)
                                                : mz_document_get_path(self->document);
  return path != NULL && g_strcmp0(path, g_file_peek_path(file)) == 0;
}

gboolean mz_window_present_file(GtkApplication *application, GFile *file, MzWindow *except) {
  for (const GList *link = gtk_application_get_windows(application); link != NULL;
       link = link->next) {
    if (link->data != except && shows(link->data, file)) {
      gtk_window_present(link->data);
      return TRUE;
    }
  }
  return FALSE;
}

static void on_saved(GObject *document, GAsyncResult *result, gpointer self) {
  const char *path = mz_document_get_path(MZ_DOCUMENT(document));
  if (!g_task_had_error(G_TASK(result)) && path != NULL)
    mz_recent_add(path);
  mz_window_on_job_done(document, result, self);
}

static void on_save_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = mz_window_require_path(self, file);
  if (path != NULL)
    mz_document_save_async(self->document, path, on_saved, g_object_ref(self));
  else
    self->then = NULL;
}

char *mz_window_suggest_name(MzWindow *self, const char *ending) {
  g_autofree char *stem = mz_document_dup_name(self->document);
  char *dot = strrchr(stem, '.');
  if (dot != NULL && dot != stem)
    *dot = '\0';
  return g_strdelimit(g_strconcat(stem, ending, NULL), "/", '-');
}

void mz_window_choose_output(MzWindow *self, const char *title, const char *ending,
                             MzFileChosen chosen) {
  g_autofree char *name = mz_window_suggest_name(self, ending);
  mz_dialog_choose_save(GTK_WINDOW(self), title, name, mz_document_get_path(self->document),
                        chosen);
}

void mz_window_run(MzWindow *self, MzTask task) {
  mz_document_run_async(self->document, task, mz_window_on_job_done, g_object_ref(self));
}

void mz_window_save_as(MzWindow *self) {
  mz_window_choose_output(self, _("Save As"), mz_format_maze.extension, on_save_chosen);
}

void mz_window_save(MzWindow *self) {
  if (mz_document_can_save_in_place(self->document))
    mz_document_save_in_place_async(self->document, on_saved, g_object_ref(self));
  else
    mz_window_save_as(self);
}

static void close_now(MzWindow *self) {
  self->closed = TRUE;
  mz_draft_discard(self->draft);
  mz_player_pause(self->player);
  gtk_window_destroy(GTK_WINDOW(self));
}

void mz_window_ask_close(MzWindow *self) {
  /* A save is left to end, but a maze that is still on its way is not waited for. */
  if (!mz_document_is_editable(self->document)) {
    mz_document_cancel_job(self->document);
    if (!mz_document_is_modified(self->document)) {
      close_now(self);
      return;
    }
  }
  mz_window_protect_work(self, close_now);
}

gboolean mz_window_has_unsaved_work(MzWindow *self) {
  return mz_document_is_modified(self->document);
}
