#include "mz-exercises.h"

#include "mz-class-folder.h"
#include "mz-class.h"
#include "mz-disk.h"
#include "mz-document-kind.h"
#include "mz-document-puzzle.h"
#include "mz-error.h"
#include "mz-exports.h"
#include "mz-form.h"
#include "mz-location.h"
#include "mz-prose.h"
#include "mz-saving.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define ROSTER_KEY "mz-roster" /* on the form: the path that was chosen, or NULL */

enum {
  TABLE_REOPENING = MZ_ESTIMATES_OVER + 1 /* the form's other choices are the MzEstimates */
};

/* All that the form asks for. */
typedef struct {
  MzExercise exercise;
  GStringChunk *texts;
  const char *roster;   /* NULL for one problem */
  const char *encoding; /* NULL for UTF-8 */
  MzHandout paper;
  char *summary; /* these two once the roster has been tried */
  gboolean is_unclear;
} Request;

static void request_free(gpointer data) {
  Request *request = data;
  g_string_chunk_free(request->texts);
  g_free(request->summary);
  g_free(request);
}

static GPtrArray *read_roster(const Request *request, GPtrArray *notes, MzProgress *progress,
                              GError **error) {
  g_autoptr(GBytes) bytes = mz_disk_read(request->roster, progress, error);
  return bytes != NULL ? mz_roster_decode(bytes, request->encoding, notes, error) : NULL;
}

/* The class */

/* The PDF awaits its commit. */
static MzDiskWriter *print_class(MzHandout paper, const GPtrArray *names, const GPtrArray *worlds,
                                 const char *folder, MzProgress *progress, GError **error) {
  g_autofree char *path =
      g_build_filename(folder, paper.blank ? _("worksheets.pdf") : _("solutions.pdf"), NULL);
  g_autofree MzHandout *handouts = g_new(MzHandout, names->len);
  for (guint i = 0; i < names->len; i++) {
    paper.student = names->pdata[i];
    paper.world = worlds->pdata[i];
    handouts[i] = paper;
  }
  g_autoptr(MzDiskWriter) writer = mz_disk_writer_new(path, error);
  const gboolean is_whole =
      writer != NULL &&
      mz_handout_write(handouts, names->len, (MzWriteFunc)mz_disk_writer_write, writer, progress,
                       error) &&
      mz_disk_writer_close(writer, error);
  return is_whole ? g_steal_pointer(&writer) : NULL;
}

/* Nothing takes its name until all is whole. */
static gboolean fill_folder(const Request *request, const GPtrArray *names, const char *folder,
                            GPtrArray *notes, MzProgress *progress, GError **error) {
  const MzMazeFile rules = {.options = request->exercise.options};
  mz_progress_begin_part(progress, 0, 15);
  g_autoptr(GPtrArray) worlds =
      mz_exercise_find_many(&request->exercise, mz_document_kind_get(rules.options.kind)->methods,
                            names->len, progress, error);
  if (worlds == NULL)
    return FALSE;
  MzHandout paper = request->paper;
  paper.options = rules.options;
  mz_progress_begin_part(progress, 15, 65);
  g_autoptr(MzDiskWriter) solutions = print_class(paper, names, worlds, folder, progress, error);
  if (solutions == NULL)
    return FALSE;
  paper.blank = TRUE;
  mz_progress_begin_part(progress, 65, 95);
  g_autoptr(MzDiskWriter) worksheets = print_class(paper, names, worlds, folder, progress, error);
  g_autoptr(MzClassFolder) problems = mz_class_folder_new_for(names, worlds, &rules);
  mz_progress_begin_part(progress, 95, 100);
  return worksheets != NULL && mz_class_folder_save(problems, folder, notes, progress, error) &&
         mz_disk_writer_commit(worksheets, error) && mz_disk_writer_commit(solutions, error);
}

static gboolean write_class(gconstpointer data, const char *parent, MzProgress *progress,
                            GPtrArray *notes, GError **error) {
  const Request *request = data;
  g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free); /* from the form */
  g_autoptr(GPtrArray) names = read_roster(request, known, progress, error);
  if (names == NULL)
    return FALSE;
  g_autofree char *wanted = mz_location_make_name(request->paper.title, "");
  g_autofree char *folder = mz_export_make_folder(parent, wanted);
  g_autofree char *name = g_filename_display_basename(folder);
  g_ptr_array_add(notes,
                  g_strdup_printf(_("The problems, worksheets and solutions are in “%s”."), name));
  if (fill_folder(request, names, folder, notes, progress, error))
    return TRUE;
  g_rmdir(folder);
  return FALSE;
}

/* The form */

static GtkBuilder *get_form(GTask *command) {
  return mz_form_get_with(mz_command_get_window(command), MZ_RESOURCE("mz-exercise-form.ui"),
                          MZ_RESOURCE("mz-paper-rows.ui"));
}

static void set_roster(GtkBuilder *form, const char *path) {
  g_autofree char *name = path != NULL ? g_filename_display_basename(path) : NULL;
  g_object_set_data_full(G_OBJECT(form), ROSTER_KEY, g_strdup(path), g_free);
  g_object_set(gtk_builder_get_object(form, "encoding"), "selected", 0, "visible", FALSE, NULL);
  g_object_set(gtk_builder_get_object(form, "accept"), "label",
               path != NULL ? _("_Export") : _("_Find"), NULL);
  mz_form_set_visible(form, "forget", path != NULL);
  mz_form_set_visible(form, "slot", path != NULL);
  if (name != NULL && strrchr(name, '.') > name)
    *strrchr(name, '.') = '\0';
  g_object_set(gtk_builder_get_object(form, "title"), "placeholder-text", name, NULL);
  mz_form_rehearse(form);
}

static void on_roster_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  g_autoptr(GtkBuilder) form = data;
  g_autofree char *path = mz_dialog_choose_finish(result, NULL);
  if (path != NULL)
    set_roster(form, path);
}

static void choose_roster(GTask *command) {
  GtkBuilder *form = get_form(command);
  mz_dialog_choose_any_async(GTK_WINDOW(gtk_builder_get_object(form, "window")),
                             _("Choose a Roster"), g_task_get_cancellable(command),
                             on_roster_chosen, g_object_ref(form));
}

static void forget_roster(GTask *command) {
  gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(get_form(command), "choose")));
  set_roster(get_form(command), NULL);
}

static const MzOptions *get_options(GTask *command) {
  return mz_run_get_options(mz_player_get_run(mz_command_get_workspace(command)->player));
}

static gboolean has_table(const MzOptions *options) {
  return mz_option_offers(MZ_OPTION_HEURISTIC, MZ_HEURISTIC_TABLE, options->kind);
}

static gpointer read_request(gpointer command) {
  GtkBuilder *form = get_form(command);
  const MzOptions *options = get_options(command);
  const gint64 table = has_table(options) ? mz_form_read(form, "table") : MZ_ESTIMATES_CONSISTENT;
  const char *roster = g_object_get_data(G_OBJECT(form), ROSTER_KEY);
  Request *request = g_new0(Request, 1);
  request->exercise =
      (MzExercise){.options = *options,
                   .estimates = table == TABLE_REOPENING ? MZ_ESTIMATES_INCONSISTENT : table,
                   .reopening_matters = table == TABLE_REOPENING,
                   .seed = mz_form_read(form, "seed"),
                   .steps = (int)mz_form_read(form, "steps"),
                   .iterations = (int)mz_form_read(form, "iterations"),
                   .no_ties = mz_form_read(form, "no_ties") != 0,
                   .parent_update = mz_form_read(form, "parent_update") != 0,
                   .greedy_misses = mz_form_read(form, "greedy_misses") != 0};
  const MzPuzzle *puzzle = mz_document_get_puzzle(mz_command_get_workspace(command)->document);
  if (puzzle != NULL) { /* a course keeps to one size and goal */
    request->exercise.width = puzzle->frame.width;
    request->exercise.height = puzzle->frame.height;
    request->exercise.goal = puzzle->goal;
  }
  request->texts = g_string_chunk_new(64);
  if (roster == NULL)
    return request;
  request->roster = g_string_chunk_insert(request->texts, roster);
  request->paper = mz_export_read_paper(form, request->texts);
  AdwComboRow *encodings = ADW_COMBO_ROW(gtk_builder_get_object(form, "encoding"));
  if (adw_combo_row_get_selected(encodings) > 0)
    request->encoding = g_string_chunk_insert(
        request->texts, gtk_string_object_get_string(adw_combo_row_get_selected_item(encodings)));
  return request;
}

/* The first and last names show at a glance whether the roster was read as it was meant. */
static char *sum_up(const GPtrArray *names, const GPtrArray *notes) {
  GString *summary = g_string_new(NULL);
  mz_prose_add(summary, _("Students: %s, from “%s” to “%s”."), MZ_COUNT(names->len),
               (const char *)names->pdata[0], (const char *)names->pdata[names->len - 1]);
  for (guint i = 0; i < notes->len; i++)
    mz_prose_add(summary, "%s", (const char *)notes->pdata[i]);
  return g_string_free(summary, FALSE);
}

static gboolean try_request(gpointer data, MzProgress *progress, GError **error) {
  Request *request = data;
  if (request->roster != NULL) {
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = read_roster(request, notes, progress, error);
    request->summary =
        names != NULL ? sum_up(names, notes) : g_filename_display_basename(request->roster);
    request->is_unclear = g_error_matches(*error, MZ_ERROR, MZ_ERROR_UNCLEAR);
    if (names == NULL)
      return FALSE;
  }
  return mz_exercise_check(&request->exercise, error);
}

static void show_roster(gpointer command, gconstpointer data) {
  const Request *request = data;
  GtkBuilder *form = get_form(command);
  g_autofree char *markup = g_markup_escape_text(
      request->summary != NULL ? request->summary
                               : _("From a roster: one student to a line, or a spreadsheet’s CSV"),
      -1);
  g_object_set(gtk_builder_get_object(form, "roster"), "subtitle", markup, NULL);
  mz_form_set_visible(form, "encoding", request->is_unclear || request->encoding != NULL);
}

static void find_one(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (!mz_saving_finish(command, result))
    return;
  const Request *request = g_task_get_task_data(command);
  mz_document_find_exercise_async(mz_command_get_workspace(command)->document, &request->exercise,
                                  mz_command_end_with_job, command);
}

static void on_chosen(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  mz_dialog_run_finish(result, &error);
  if (mz_command_fails(command, &error))
    return;
  Request *request = read_request(command);
  if (request->roster == NULL) {
    g_task_set_task_data(command, request, request_free);
    mz_saving_protect(command, find_one);
    return;
  }
  mz_export_prepare(command, write_class, request, request_free);
  mz_dialog_choose_folder_async(mz_command_get_window(command),
                                _("Choose Where to Put the Class’s Folder"),
                                g_task_get_cancellable(command), mz_export_on_path_chosen, command);
}

void mz_exercises_ask(MzCommands *commands) {
  static const MzRehearsal rehearsal = {read_request, try_request, show_roster, request_free};
  GTask *command = mz_command_take_over(commands, NULL);
  GtkBuilder *form = get_form(command);
  mz_form_set_visible(form, "table", has_table(get_options(command)));
  MZ_CONNECT(gtk_builder_get_object(form, "choose"), "clicked", choose_roster, command);
  MZ_CONNECT(gtk_builder_get_object(form, "forget"), "clicked", forget_roster, command);
  mz_form_run_async(form, &rehearsal, g_task_get_cancellable(command), on_chosen, command);
}
