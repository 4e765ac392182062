#include "mz-mark-flow.h"

#include "mz-clipboard.h"
#include "mz-correction-dialog.h"
#include "mz-dialogs.h"
#include "mz-error.h"
#include "mz-exports.h"
#include "mz-location.h"
#include "mz-saving.h"

#include <glib/gi18n.h>

/* What a command brings in. */
typedef struct {
  MzCommands *commands; /* which the command holds */
  GStrv paths;
  GBytes *bytes; /* if it was pasted, with the name that it is to have */
  char *name;
  GPtrArray *answers;
  gboolean is_class;
  MzClassFolder *class;
} Intake;

static void intake_free(gpointer data) {
  Intake *intake = data;
  g_strfreev(intake->paths);
  g_clear_pointer(&intake->bytes, g_bytes_unref);
  g_free(intake->name);
  g_ptr_array_unref(intake->answers);
  g_clear_pointer(&intake->class, mz_class_folder_free);
  g_free(intake);
}

/* Either of the last two may be NULL. */
static GTask *attach_intake(GTask *command, MzCommands *commands, const char *const *paths,
                            GBytes *bytes) {
  const Intake intake = {.commands = commands,
                         .paths = g_strdupv((char **)paths),
                         .bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL,
                         .answers =
                             g_ptr_array_new_with_free_func((GDestroyNotify)mz_answer_unref)};
  g_task_set_task_data(command, g_memdup2(&intake, sizeof intake), intake_free);
  return command;
}

static GTask *begin_intake(MzCommands *commands, const char *const *paths, GBytes *bytes) {
  return attach_intake(mz_command_take_over(commands, NULL), commands, paths, bytes);
}

static void run_job(GTask *command, MzTask task, GAsyncReadyCallback callback) {
  task.activity = _("Opening…");
  task.data = g_task_get_task_data(command);
  mz_document_run_async(mz_command_get_workspace(command)->document, task, callback, command);
}

/* Says whether the command goes on, which it does in Mark mode. */
static gboolean finish_job(GTask *command, GAsyncResult *result) {
  MzWorkspace *workspace = mz_command_get_workspace(command);
  GError *error = NULL;
  g_free(mz_document_finish_job(workspace->document, result, &error));
  if (mz_command_fails(command, &error))
    return FALSE;
  g_object_set(workspace, "mode", "mark", NULL);
  return TRUE;
}

/* A class */

static gboolean read_class(gpointer data, MzProgress *progress, GPtrArray *notes G_GNUC_UNUSED,
                           GError **error) {
  Intake *intake = data;
  intake->class = mz_class_folder_load(intake->paths[0], progress, error);
  return intake->class != NULL;
}

static void take_class(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (!mz_saving_finish(command, result))
    return;
  const Intake *intake = g_task_get_task_data(command);
  g_autofree char *name = g_filename_display_basename(intake->paths[0]);
  mz_markbook_open_class(mz_command_get_workspace(command)->markbook, intake->class, name);
  mz_command_succeed(command, NULL);
}

static void on_class_read(GObject *document G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (finish_job(command, result))
    mz_saving_protect(command, take_class);
}

static void open_class(GTask *command) {
  run_job(command, (MzTask){.work = read_class}, on_class_read);
}

static void show_problem(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (!mz_saving_finish(command, result))
    return;
  mz_markbook_show_problem(mz_command_get_workspace(command)->markbook);
  mz_command_succeed(command, NULL);
}

void mz_mark_flow_show_problem(MzCommands *commands) {
  mz_saving_protect(mz_command_take_over(commands, NULL), show_problem);
}

/* Answers */

static gboolean has_any_text(const GPtrArray *answers) {
  for (guint i = 0; i < answers->len; i++)
    if (((const MzAnswer *)answers->pdata[i])->bytes != NULL)
      return TRUE;
  return FALSE;
}

static gboolean read_answers(gpointer data, MzProgress *progress, GPtrArray *notes G_GNUC_UNUSED,
                             GError **error) {
  Intake *intake = data;
  if (intake->bytes != NULL) {
    g_ptr_array_add(intake->answers, mz_answer_new(intake->name, NULL, intake->bytes));
    return TRUE;
  }
  if (!mz_answers_read((const char *const *)intake->paths, intake->answers, progress, error))
    return FALSE;
  intake->is_class = !has_any_text(intake->answers) && intake->paths[1] == NULL &&
                     mz_class_folder_exists(intake->paths[0]);
  if (intake->answers->len > 0 || intake->is_class)
    return TRUE;
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, _("There is no answer in that folder."));
  return FALSE;
}

static void on_answers_read(GObject *document G_GNUC_UNUSED, GAsyncResult *result,
                            gpointer command) {
  const Intake *intake = g_task_get_task_data(command);
  if (!finish_job(command, result))
    return;
  if (intake->is_class) {
    open_class(command);
    return;
  }
  mz_markbook_add(mz_command_get_workspace(command)->markbook, intake->answers);
  mz_command_succeed(command, NULL);
}

static char *name_pasted_text(MzMarkbook *book) {
  const MzMarked *chosen = mz_markbook_get_chosen(book, NULL);
  const char *student = chosen != NULL ? mz_markbook_get_student(book, chosen) : NULL;
  guint number = 1;
  for (guint i = 0; i < mz_markbook_count(book); i++)
    number +=
        mz_markbook_get(book, i)->answer != NULL && mz_markbook_get(book, i)->answer->path == NULL;
  return student != NULL ? g_strdup(student) : g_strdup_printf(_("Pasted text %u"), number);
}

static void add_answers(GTask *command) {
  Intake *intake = g_task_get_task_data(command);
  if (intake->bytes != NULL)
    intake->name = name_pasted_text(mz_command_get_workspace(command)->markbook);
  run_job(command, (MzTask){.work = read_answers}, on_answers_read);
}

void mz_mark_flow_add(MzCommands *commands, const char *const *paths) {
  add_answers(begin_intake(commands, paths, NULL));
}

static void on_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  Intake *intake = g_task_get_task_data(command);
  GError *error = NULL;
  intake->paths = mz_dialog_choose_inputs_finish(result, &error);
  if (!mz_command_fails(command, &error))
    (intake->is_class ? open_class : add_answers)(command);
}

static void ask(GTask *command, const char *title, gboolean is_folder) {
  mz_dialog_choose_inputs_async(mz_command_get_window(command), title, is_folder,
                                g_task_get_cancellable(command), on_chosen, command);
}

void mz_mark_flow_ask_files(MzCommands *commands) {
  ask(begin_intake(commands, NULL, NULL), _("Add Answers"), FALSE);
}

void mz_mark_flow_ask_folder(MzCommands *commands) {
  ask(begin_intake(commands, NULL, NULL), _("Add a Folder of Answers"), TRUE);
}

void mz_mark_flow_ask_class(MzCommands *commands) {
  GTask *command = begin_intake(commands, NULL, NULL);
  ((Intake *)g_task_get_task_data(command))->is_class = TRUE;
  ask(command, _("Open the Folder of a Class’s Problems"), TRUE);
}

static void on_clipboard_read(GObject *clipboard G_GNUC_UNUSED, GAsyncResult *result,
                              gpointer command) {
  GError *error = NULL;
  ((Intake *)g_task_get_task_data(command))->bytes = mz_clipboard_read_finish(result, &error);
  if (!mz_command_fails(command, &error))
    add_answers(command);
}

void mz_mark_flow_paste(MzCommands *commands) {
  GTask *command = begin_intake(commands, NULL, NULL);
  mz_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(mz_command_get_window(command))),
                          g_task_get_cancellable(command), on_clipboard_read, command);
}

/* An answer that was taken for a problem */

static void on_offer_answered(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer step) {
  const Intake *intake = g_task_get_task_data(step);
  GError *error = NULL;
  /* The new command cancels this one. */
  if (mz_dialog_ask_finish(result, &error) == MZ_REPLY_SUGGESTED)
    add_answers(begin_intake(intake->commands, (const char *const *)intake->paths, intake->bytes));
  if (!mz_command_fails(step, &error))
    mz_command_succeed(step, NULL);
}

static char *word_offer(const MzWorkspace *workspace) {
  const char *class = mz_markbook_get_class_name(workspace->markbook);
  if (class != NULL)
    return g_strdup_printf(_("This looks like the steps of a search, not a problem. It can be "
                             "added to the answers of the class “%s”."),
                           class);
  g_autofree char *problem = mz_document_dup_name(workspace->document);
  return g_strdup_printf(
      _("This looks like the steps of a search, not a problem. It can be marked "
        "against “%s”. If it answers another problem, open that afterwards and the "
        "mark will follow."),
      problem);
}

static void on_recognised(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer step) {
  GError *error = NULL;
  if (mz_command_fails(step, &error))
    return;
  if (!mz_marking_recognise_finish(result)) {
    mz_command_succeed(step, NULL);
    return;
  }
  g_autofree char *body = word_offer(mz_command_get_workspace(step));
  const MzDecision decision = {.heading = _("Mark It as an Answer?"),
                               .body = body,
                               .destructive = _("Read as a _Problem"),
                               .suggested = C_("button", "_Mark")};
  mz_dialog_ask_async(mz_command_get_window(step), decision, g_task_get_cancellable(step),
                      on_offer_answered, step);
}

void mz_mark_flow_screen(MzCommands *commands, GTask *command, const char *const *paths,
                         GBytes *bytes, GAsyncReadyCallback callback) {
  GTask *step = attach_intake(mz_command_new_step(command, callback), commands, paths, bytes);
  MzDocument *document = mz_command_get_workspace(step)->document;
  mz_marking_recognise_async(paths != NULL ? paths[0] : NULL, bytes,
                             mz_document_get_world(document), mz_document_get_options(document),
                             g_task_get_cancellable(step), on_recognised, step);
}

/* Correcting and exporting */

static void on_corrected(GObject *dialog, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_auto(MzCorrection) correction =
      mz_correction_dialog_finish(MZ_CORRECTION_DIALOG(dialog), result, &error);
  if (mz_command_fails(command, &error))
    return;
  mz_markbook_correct(mz_command_get_workspace(command)->markbook, g_task_get_task_data(command),
                      &correction);
  mz_command_succeed(command, NULL);
}

void mz_mark_flow_correct(MzCommands *commands) {
  GTask *command = mz_command_take_over(commands, NULL);
  const MzMarked *row = mz_markbook_get_chosen(mz_command_get_workspace(command)->markbook, NULL);
  g_task_set_task_data(command, mz_answer_ref(row->answer), (GDestroyNotify)mz_answer_unref);
  mz_correction_dialog_run_async(mz_command_get_window(command), row->answer,
                                 row->mark != NULL ? row->mark->line : 0,
                                 g_task_get_cancellable(command), on_corrected, command);
}

static void on_exported(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_autofree char *notes = g_task_propagate_pointer(G_TASK(result), &error);
  if (mz_command_fails(command, &error))
    return;
  mz_markbook_note_export(mz_command_get_workspace(command)->markbook);
  mz_command_succeed(command, notes);
}

void mz_mark_flow_export(MzCommands *commands) {
  GTask *command = mz_command_take_over(commands, NULL);
  const MzWorkspace *workspace = mz_command_get_workspace(command);
  const char *class = mz_markbook_get_class_name(workspace->markbook);
  g_autofree char *stem =
      class != NULL ? g_strdup(class) : mz_document_dup_stem(workspace->document);
  g_autofree char *name = mz_location_make_name(stem, "-marks.csv");
  GTask *step = mz_command_new_step(command, on_exported);
  mz_export_prepare(step, mz_export_write_bytes, mz_markbook_write_csv(workspace->markbook),
                    (GDestroyNotify)g_bytes_unref);
  mz_dialog_choose_save_async(mz_command_get_window(command), _("Export the Marks"), name,
                              mz_document_get_path(workspace->document),
                              g_task_get_cancellable(command), mz_export_on_path_chosen, step);
}

/* Closing */

static void on_loss_answered(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer step) {
  MzWorkspace *workspace = mz_command_get_workspace(step);
  GError *error = NULL;
  /* Either way of going on with the marks cancels this command. */
  if (mz_dialog_ask_finish(result, &error) == MZ_REPLY_SUGGESTED) {
    g_object_set(workspace, "mode", "mark", NULL);
    (mz_markbook_is_complete(workspace->markbook) ? mz_mark_flow_export : mz_commands_interrupt)(
        g_task_get_task_data(step));
  }
  if (!mz_command_fails(step, &error))
    mz_command_succeed(step, NULL);
}

void mz_mark_flow_protect(MzCommands *commands, GTask *command, GAsyncReadyCallback callback) {
  GTask *step = mz_command_new_step(command, callback);
  if (!mz_markbook_has_unexported_paste(mz_command_get_workspace(step)->markbook)) {
    mz_command_succeed(step, NULL);
    return;
  }
  const MzDecision decision = {.heading = _("Export the Marks First?"),
                               .body = _("Pasted answers are not kept when the window closes, and "
                                         "their marks have not been exported."),
                               .destructive = _("_Discard"),
                               .suggested = _("Export Marks…")};
  g_task_set_task_data(step, commands, NULL);
  mz_dialog_ask_async(mz_command_get_window(step), decision, g_task_get_cancellable(step),
                      on_loss_answered, step);
}
