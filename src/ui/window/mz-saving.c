#include "mz-saving.h"

#include "mz-dialogs.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-recent.h"

#include <glib/gi18n.h>

static MzDocument *get_document(GTask *step) {
  return mz_command_get_workspace(step)->document;
}

/* A step's notes say what the file could not hold, so the work is not safe yet. */
gboolean mz_saving_finish(GTask *command, GAsyncResult *result) {
  GError *error = NULL;
  g_autofree char *losses = g_task_propagate_pointer(G_TASK(result), &error);
  if (mz_command_fails(command, &error))
    return FALSE;
  if (losses == NULL || *losses == '\0')
    return TRUE;
  mz_command_succeed(command, losses);
  return FALSE;
}

static void on_saved(GObject *document, GAsyncResult *result, gpointer step) {
  const char *path = mz_document_get_path(MZ_DOCUMENT(document));
  if (!g_task_had_error(G_TASK(result)) && path != NULL)
    mz_recent_add(path);
  mz_command_end_with_job(document, result, step);
}

static void on_file_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer step) {
  GError *error = NULL;
  g_autofree char *path = mz_dialog_choose_finish(result, &error);
  if (!mz_command_fails(step, &error))
    mz_document_save_async(get_document(step), path, on_saved, step);
}

static void choose_file(GTask *step) {
  mz_command_choose_output(step, _("Save As"), mz_format_maze.extension, on_file_chosen);
}

static void on_way_out_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer step) {
  GError *error = NULL;
  const MzReply reply = mz_dialog_ask_finish(result, &error);
  if (mz_command_fails(step, &error))
    return;
  if (reply == MZ_REPLY_SUGGESTED)
    choose_file(step);
  else
    mz_document_save_async(get_document(step), mz_document_get_path(get_document(step)), on_saved,
                           step);
}

static void on_saved_in_place(GObject *document, GAsyncResult *result, gpointer step) {
  if (!g_task_had_error(G_TASK(result)) ||
      g_cancellable_is_cancelled(g_task_get_cancellable(step))) {
    on_saved(document, result, step);
    return;
  }
  g_autoptr(GError) error = NULL;
  g_free(mz_document_finish_job(MZ_DOCUMENT(document), result, &error));
  const gboolean changed = g_error_matches(error, MZ_ERROR, MZ_ERROR_CHANGED);
  if (!changed && !g_error_matches(error, MZ_ERROR, MZ_ERROR_IO)) {
    mz_command_fails(step, &error);
    return;
  }
  const MzDecision decision = {.heading = changed ? _("File Changed on Disk")
                                                  : _("Save It Somewhere Else?"),
                               .body = error->message,
                               .destructive = changed ? _("_Overwrite") : NULL,
                               .suggested = _("Save _As…")};
  mz_dialog_ask_async(mz_command_get_window(step), decision, g_task_get_cancellable(step),
                      on_way_out_chosen, step);
}

void mz_saving_save(GTask *command, gboolean elsewhere, GAsyncReadyCallback callback) {
  GTask *step = mz_command_new_step(command, callback);
  if (!elsewhere && mz_document_can_save_in_place(get_document(step)))
    mz_document_save_in_place_async(get_document(step), on_saved_in_place, step);
  else
    choose_file(step);
}

static void on_job_stopped(GObject *document, GAsyncResult *result, gpointer step);

/* The maze can be edited while it is being saved, so this looks again. */
static void on_work_saved(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer step) {
  if (mz_saving_finish(step, result))
    mz_document_stop_job_async(get_document(step), on_job_stopped, step);
}

static void on_replied(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer step) {
  GError *error = NULL;
  const MzReply reply = mz_dialog_ask_finish(result, &error);
  if (mz_command_fails(step, &error))
    return;
  if (reply == MZ_REPLY_SUGGESTED)
    mz_saving_save(step, FALSE, on_work_saved);
  else
    mz_command_succeed(step, NULL);
}

static void on_job_stopped(GObject *document, GAsyncResult *result G_GNUC_UNUSED, gpointer step) {
  GError *error = NULL;
  if (mz_command_fails(step, &error))
    return;
  if (!mz_document_is_modified(MZ_DOCUMENT(document))) {
    mz_command_succeed(step, NULL);
    return;
  }
  g_autofree char *name = mz_document_dup_name(MZ_DOCUMENT(document));
  g_autofree char *body =
      g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), name);
  const MzDecision decision = {.heading = _("Save Changes?"),
                               .body = body,
                               .destructive = _("_Discard"),
                               .suggested = _("_Save")};
  mz_player_pause(mz_command_get_workspace(step)->player);
  mz_dialog_ask_async(mz_command_get_window(step), decision, g_task_get_cancellable(step),
                      on_replied, step);
}

void mz_saving_protect(GTask *command, GAsyncReadyCallback callback) {
  mz_document_stop_job_async(get_document(command), on_job_stopped,
                             mz_command_new_step(command, callback));
}
