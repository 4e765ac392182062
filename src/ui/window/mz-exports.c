#include "mz-exports.h"

#include "mz-disk.h"
#include "mz-form.h"
#include "mz-format.h"
#include "mz-memory.h"
#include "mz-trace.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct {
  MzExportFunc write;
  gpointer data;
  GDestroyNotify free;
  char *path;
} Export;

static void export_free(gpointer data) {
  Export *export = data;
  export->free(export->data);
  g_free(export->path);
  g_free(export);
}

void mz_export_prepare(GTask *command, MzExportFunc write, gpointer data, GDestroyNotify free) {
  g_task_set_task_data(command, g_memdup2(&(Export){write, data, free, NULL}, sizeof(Export)),
                       export_free);
}

static gboolean write_export(gpointer data, MzProgress *progress, GPtrArray *notes,
                             GError **error) {
  const Export *export = data;
  return export->write(export->data, export->path, progress, notes, error);
}

void mz_export_on_path_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result,
                              gpointer command) {
  Export *export = g_task_get_task_data(command);
  GError *error = NULL;
  export->path = mz_dialog_choose_finish(result, &error);
  if (!mz_command_fails(command, &error))
    mz_document_run_async(mz_command_get_workspace(command)->document,
                          (MzTask){_("Exporting…"), write_export, export, NULL},
                          mz_command_end_with_job, command);
}

char *mz_export_make_folder(const char *parent, const char *name) {
  g_autofree char *stem = g_build_filename(parent, name, NULL);
  char *folder = g_strdup(stem);
  for (int number = 2; g_file_test(folder, G_FILE_TEST_EXISTS); number++) {
    g_free(folder);
    folder = g_strdup_printf("%s-%d", stem, number);
  }
  g_mkdir(folder, 0777);
  return folder;
}

char *mz_export_describe(const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  return g_strdup_printf(_("Exported to “%s”."), name);
}

gboolean mz_export_write_bytes(gconstpointer bytes, const char *path,
                               MzProgress *progress G_GNUC_UNUSED, GPtrArray *notes,
                               GError **error) {
  g_ptr_array_add(notes, mz_export_describe(path));
  return mz_disk_write(path, (GBytes *)bytes, error);
}

void mz_export_contest(MzCommands *commands) {
  GTask *command = mz_command_take_over(commands, NULL);
  const MzContest *contest = mz_tryout_get_results(mz_command_get_workspace(command)->tryout);
  mz_export_prepare(command, mz_export_write_bytes, mz_contest_write_csv(contest),
                    (GDestroyNotify)g_bytes_unref);
  mz_command_choose_output(command, _("Export as CSV"), "-queries.csv", mz_export_on_path_chosen);
}

/* The world */

static gboolean write_maze(gconstpointer data, const char *path, MzProgress *progress,
                           GPtrArray *notes, GError **error) {
  const MzMazeFile *file = data;
  g_ptr_array_add(notes, g_strdup(mz_export_describe(path)));
  return mz_maze_file_save(file, file->format, path, notes, progress, error);
}

void mz_export_maze(MzCommands *commands, const char *extension) {
  g_autofree char *name = g_strconcat("maze.", extension, NULL);
  const MzFormat *format = mz_format_for_path(name, NULL);
  if (format == NULL)
    return;
  GTask *command = mz_command_take_over(commands, NULL);
  const MzWorld *world = mz_document_get_world(mz_command_get_workspace(command)->document);
  GError *error = NULL;
  format = mz_format_suit(format, mz_world_get_kind(world));
  mz_format_check_writing(format, mz_world_get_kind(world), &error);
  if (mz_command_fails(command, &error))
    return;
  MzMazeFile *file = mz_maze_file_new_for(world);
  file->format = format;
  file->options.diagonals = format->diagonals; /* only the world is asked for */
  mz_export_prepare(command, write_maze, file, (GDestroyNotify)mz_maze_file_free);
  mz_command_choose_output(command, _("Export"), format->extension, mz_export_on_path_chosen);
}

static void on_printed(GObject *document, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  if (mz_command_fails(command, &error))
    return;
  GBytes *text = mz_document_get_job_bytes(MZ_DOCUMENT(document), result);
  /* As bytes, which are not copied. */
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(
      (GdkContentProvider *[]){gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", text),
                               gdk_content_provider_new_for_bytes("text/plain", text)},
      2);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(mz_command_get_window(command))),
                            content);
  mz_command_succeed(command, *notes != '\0' ? notes : _("The text was copied."));
}

void mz_export_copy(MzCommands *commands) {
  GTask *command = mz_command_take_over(commands, NULL);
  mz_document_print_async(mz_command_get_workspace(command)->document, on_printed, command);
}

/* A trace */

typedef struct {
  MzWorld *world;
  MzOptions options;
  MzTraceFormat format;
  guint64 steps; /* of the whole run, or 0 if the window does not know */
  guint64 step;  /* the one on show */
  MzReplay replay;
} Trace;

enum {
  STEPS_BETWEEN_CHECKS = 1 << 16
};

static void trace_free(gpointer trace) {
  mz_world_unref(((Trace *)trace)->world);
  mz_replay_clear(&((Trace *)trace)->replay);
  g_free(trace);
}

/* Leaves 0 in `steps` for a run of many millions of steps, which would fill the disk. */
static gboolean count_steps(const MzSearch *search, guint64 *steps, MzProgress *progress,
                            GError **error) {
  g_autoptr(MzSearch) trial = mz_search_copy(search);
  if (trial == NULL)
    return mz_memory_fail(error);
  guint64 count = 0;
  while (trial->status == MZ_STATUS_RUNNING && count < MZ_OUTLINED_STEPS) {
    if (!mz_progress_report(progress, 0, 1, error))
      return FALSE;
    count += mz_search_advance(trial, STEPS_BETWEEN_CHECKS, NULL);
  }
  *steps = trial->status != MZ_STATUS_RUNNING ? count : 0;
  return mz_search_check_memory(trial, error);
}

static gboolean write_trace(gconstpointer data, const char *path, MzProgress *progress,
                            GPtrArray *notes, GError **error) {
  const Trace *trace = data;
  g_autoptr(MzSearch) search =
      mz_replay_begin(&trace->replay, trace->world, &trace->options, error);
  const gboolean has_end = mz_replay_get_end(&trace->replay) != MZ_LAST_STEP;
  guint64 steps = has_end ? mz_replay_get_end(&trace->replay) : trace->steps;
  if (search == NULL || (steps == 0 && !has_end && !count_steps(search, &steps, progress, error)))
    return FALSE;
  const gboolean is_cut_short = steps == 0 && !has_end;
  if (is_cut_short)
    steps = MAX(trace->step, 1);
  g_ptr_array_add(notes,
                  is_cut_short
                      ? g_strdup_printf(_("The run is very long, so the trace ends at step %s."),
                                        MZ_COUNT(steps))
                      : g_strdup(_("The trace was exported.")));
  g_autoptr(MzDiskWriter) writer = mz_disk_writer_new(path, error);
  return writer != NULL &&
         (is_cut_short || has_end ? mz_trace_write_until : mz_trace_write)(
             search, trace->format, steps, (MzWriteFunc)mz_disk_writer_write, writer, progress,
             error) &&
         mz_disk_writer_commit(writer, error);
}

static void export_trace(MzCommands *commands, MzTraceFormat format, const char *ending) {
  GTask *command = mz_command_take_over(commands, NULL);
  const MzWorkspace *workspace = mz_command_get_workspace(command);
  MzRun *run = mz_player_get_run(workspace->player);
  if (format == MZ_TRACE_TEXT && mz_replay_get_end(mz_run_get_replay(run)) != MZ_LAST_STEP) {
    mz_command_succeed(command, _("A trace as text gives the reason for each step, which an answer "
                                  "lacks. Export it as CSV instead."));
    return;
  }
  const MzOutline *outline = mz_run_get_outline(run);
  const Trace trace = {mz_document_dup_world(workspace->document),
                       *mz_run_get_options(run),
                       format,
                       outline != NULL && outline->is_whole ? outline->steps : 0,
                       mz_run_get_step(run),
                       mz_replay_copy(mz_run_get_replay(run))};
  mz_export_prepare(command, write_trace, g_memdup2(&trace, sizeof trace), trace_free);
  mz_command_choose_output(command, _("Export the Trace"), ending, mz_export_on_path_chosen);
}

void mz_export_trace(MzCommands *commands, const char *format) {
  static const struct {
    const char *id;
    const char *ending;
  } formats[] = {
      [MZ_TRACE_TEXT] = {"text", "-trace.txt"},
      [MZ_TRACE_CSV] = {"csv", "-trace.csv"},
      [MZ_TRACE_POSTHOC] = {"posthoc", ".trace.json"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_str_equal(formats[i].id, format))
      export_trace(commands, i, formats[i].ending);
}

/* A handout */

typedef struct {
  MzHandout handout;
  GStringChunk *texts;
} Handout;

static void handout_free(gpointer data) {
  Handout *handout = data;
  g_clear_pointer(&handout->handout.world, mz_world_unref);
  g_string_chunk_free(handout->texts);
  g_free(handout);
}

static gboolean write_handout(gconstpointer data, const char *path, MzProgress *progress,
                              GPtrArray *notes, GError **error) {
  const Handout *handout = data;
  g_autoptr(MzDiskWriter) writer = mz_disk_writer_new(path, error);
  g_ptr_array_add(notes, mz_export_describe(path));
  return writer != NULL &&
         mz_handout_write(&handout->handout, 1, (MzWriteFunc)mz_disk_writer_write, writer, progress,
                          error) &&
         mz_disk_writer_commit(writer, error);
}

static GtkBuilder *get_handout_form(GTask *command) {
  return mz_form_get_with(mz_command_get_window(command), MZ_RESOURCE("mz-handout-form.ui"),
                          MZ_RESOURCE("mz-paper-rows.ui"));
}

static MzRun *get_run(GTask *command) {
  return mz_player_get_run(mz_command_get_workspace(command)->player);
}

MzHandout mz_export_read_paper(GtkBuilder *form, GStringChunk *texts) {
  GtkEntry *entry = GTK_ENTRY(gtk_builder_get_object(form, "title"));
  const char *title = gtk_entry_get_text_length(entry) > 0
                          ? gtk_editable_get_text(GTK_EDITABLE(entry))
                          : gtk_entry_get_placeholder_text(entry);
  const char *question =
      gtk_editable_get_text(GTK_EDITABLE(gtk_builder_get_object(form, "question")));
  return (MzHandout){.title = g_string_chunk_insert(texts, title != NULL ? title : ""),
                     .question = g_string_chunk_insert(texts, question),
                     .language = mz_form_read(form, "language"),
                     .paper = mz_form_read(form, "paper"),
                     .last_step = MZ_LAST_STEP};
}

static gpointer read_handout(gpointer command) {
  GtkBuilder *form = get_handout_form(command);
  const guint64 first = mz_form_read(form, "first");
  const guint64 last = mz_form_read(form, "last");
  double known_steps = 0;
  gtk_spin_button_get_range(GTK_SPIN_BUTTON(gtk_builder_get_object(form, "last")), NULL,
                            &known_steps);
  Handout *export = g_new(Handout, 1);
  export->texts = g_string_chunk_new(64);
  MzHandout *handout = &export->handout;
  *handout = mz_export_read_paper(form, export->texts);
  handout->world = mz_document_dup_world(mz_command_get_workspace(command)->document);
  handout->options = *mz_run_get_options(get_run(command));
  handout->blank = mz_form_read(form, "blank") != 0;
  handout->first_step = first > 1 ? first : 0;
  handout->last_step = last < (guint64)known_steps ? last : MZ_LAST_STEP;
  return export;
}

/* A handout is refused before anything is written, so a try ends at its first bytes. */
static gboolean stop_writing(gpointer was_reached, const void *data G_GNUC_UNUSED,
                             gsize length G_GNUC_UNUSED, GError **error) {
  *(gboolean *)was_reached = TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Cancelled."));
  return FALSE;
}

static gboolean try_handout(gpointer data, MzProgress *progress, GError **error) {
  const Handout *export = data;
  gboolean was_reached = FALSE;
  mz_handout_write(&export->handout, 1, stop_writing, &was_reached, progress, error);
  if (was_reached)
    g_clear_error(error);
  return was_reached;
}

static void on_handout_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result,
                              gpointer command) {
  GError *error = NULL;
  g_signal_handlers_disconnect_by_data(mz_command_get_workspace(command)->lineup, command);
  mz_dialog_run_finish(result, &error);
  if (mz_command_fails(command, &error))
    return;
  Handout *export = read_handout(command);
  mz_export_prepare(command, write_handout, export, handout_free);
  g_autofree char *ending =
      g_strconcat("-", export->handout.options.algorithm->id,
                  export->handout.blank ? _("-worksheet.pdf") : _("-solution.pdf"), NULL);
  mz_command_choose_output(command, _("Export a Handout"), ending, mz_export_on_path_chosen);
}

static void offer_handout_steps(GTask *command) {
  const MzOutline *outline = mz_run_get_outline(get_run(command));
  mz_form_offer_steps(get_handout_form(command), outline != NULL ? outline->steps : 0);
  mz_form_set_visible(get_handout_form(command), "first_row", outline != NULL);
  mz_form_set_visible(get_handout_form(command), "last_row", outline != NULL);
}

void mz_export_handout(MzCommands *commands) {
  static const MzRehearsal rehearsal = {read_handout, try_handout, NULL, handout_free};
  GTask *command = mz_command_take_over(commands, NULL);
  GtkBuilder *form = get_handout_form(command);
  g_autofree char *name = mz_document_dup_stem(mz_command_get_workspace(command)->document);
  g_autofree char *subject = g_strdup_printf(
      _("Algorithm: %s."), _(mz_run_get_options(get_run(command))->algorithm->name));
  g_object_set(gtk_builder_get_object(form, "subject"), "label", subject, NULL);
  g_object_set(gtk_builder_get_object(form, "title"), "placeholder-text", name, NULL);
  mz_form_reset_steps(form);
  offer_handout_steps(command);
  MZ_CONNECT(mz_command_get_workspace(command)->lineup, "changed", offer_handout_steps, command);
  mz_form_run_async(form, &rehearsal, g_task_get_cancellable(command), on_handout_chosen, command);
}
