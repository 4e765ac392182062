/* New, Open, Save and Close, and the question that comes before any of them loses work. */
#include "mz-window-private.h"

#include "mz-dialogs.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-size-dialog.h"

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

/* Runs `then` once no work would be lost by it, which may be never. */
static void protect_work(MzWindow *self, MzWindowStep then) {
  if (self->then != NULL)
    return;
  self->then = then;
  if (mz_document_get_activity(self->document) != NULL)
    return; /* on_job_done() comes back here */
  if (!mz_document_is_modified(self->document)) {
    go_on(self);
    return;
  }
  g_autofree char *name = mz_document_dup_name(self->document);
  mz_player_pause(self->player);
  mz_dialog_ask_to_save(GTK_WINDOW(self), name, on_answer);
}

static void on_job_done(GObject *document, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  const gboolean cancelled = g_error_matches(error, MZ_ERROR, MZ_ERROR_CANCELLED);
  const MzWindowStep then = self->then;
  self->then = NULL;
  if (self->closed)
    return;
  if (error != NULL && !cancelled)
    mz_window_complain(self, error->message);
  else if (notes != NULL && *notes != '\0')
    mz_window_complain(self, notes);
  else if (then != NULL)
    protect_work(self, then);
  else if (self->toast != NULL && adw_toast_get_timeout(self->toast) == 0)
    adw_toast_dismiss(self->toast);
}

/* The file's path, or NULL after a complaint. */
static const char *require_path(MzWindow *self, GFile *file) {
  const char *path = g_file_peek_path(file);
  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *message =
        g_strdup_printf(_("“%s” is not in a local or mounted folder."), name);
    mz_window_complain(self, message);
  }
  return path;
}

void mz_window_rebuild(GtkWindow *window, MzRebuild kind, const MzRecipe *recipe) {
  MzWindow *self = MZ_WINDOW(window);
  mz_document_rebuild_async(self->document, kind, recipe, on_job_done, g_object_ref(self));
  if (kind == MZ_REBUILD_GENERATE) {
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, recipe->seed);
    g_autofree char *message = g_strdup_printf(_("The seed of this maze is %s."), seed);
    mz_window_tell(self, message);
  }
}

static void ask_new_size(MzWindow *self) {
  mz_size_dialog_show(GTK_WINDOW(self), MZ_REBUILD_NEW, MZ_DEFAULT_WIDTH, MZ_DEFAULT_HEIGHT,
                      mz_window_rebuild);
}

void mz_window_ask_new(MzWindow *self) {
  protect_work(self, ask_new_size);
}

static void on_open_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = file != NULL && !self->closed ? require_path(self, file) : NULL;
  if (path != NULL)
    mz_document_load_async(self->document, path, on_job_done, g_object_ref(self));
}

static void choose_file_to_open(MzWindow *self) {
  mz_dialog_choose_open(GTK_WINDOW(self), on_open_chosen);
}

void mz_window_ask_open(MzWindow *self) {
  protect_work(self, choose_file_to_open);
}

static void open_waiting_file(MzWindow *self) {
  on_open_chosen(GTK_WINDOW(self), self->file_to_open);
}

void mz_window_open(MzWindow *self, GFile *file) {
  g_set_object(&self->file_to_open, file);
  protect_work(self, open_waiting_file);
}

static void on_save_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = file != NULL && !self->closed ? require_path(self, file) : NULL;
  if (path != NULL)
    mz_document_save_async(self->document, path, on_job_done, g_object_ref(self));
  else
    self->then = NULL;
}

void mz_window_save_as(MzWindow *self) {
  g_autofree char *stem = mz_document_dup_name(self->document);
  char *dot = strrchr(stem, '.');
  if (dot != NULL && dot != stem)
    *dot = '\0';
  g_autofree char *name = g_strconcat(stem, mz_format_maze.extension, NULL);
  mz_dialog_choose_save(GTK_WINDOW(self), name, mz_document_get_path(self->document),
                        on_save_chosen);
}

void mz_window_save(MzWindow *self) {
  if (mz_document_can_save_in_place(self->document))
    mz_document_save_async(self->document, mz_document_get_path(self->document), on_job_done,
                           g_object_ref(self));
  else
    mz_window_save_as(self);
}

static void close_now(MzWindow *self) {
  self->closed = TRUE;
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
  protect_work(self, close_now);
}
