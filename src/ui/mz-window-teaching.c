/* Making exercises and their handouts. */
#include "mz-window-private.h"

#include "mz-disk.h"
#include "mz-exercise.h"
#include "mz-form.h"
#include "mz-handout.h"
#include "mz-prose.h"
#include "mz-widgets.h"
#include "mz-worked.h"

#include <glib/gi18n.h>

typedef struct {
  MzHandout handout;
  char *title;
  char *path;
} HandoutOrder;

static void handout_order_free(gpointer data) {
  HandoutOrder *order = data;
  mz_maze_clear(&order->handout.maze);
  g_free(order->title);
  g_free(order->path);
  g_free(order);
}

static gboolean write_handout(gpointer data, MzProgress *progress, GPtrArray *notes,
                              GError **error) {
  const HandoutOrder *order = data;
  g_autoptr(MzDiskWriter) writer = mz_disk_writer_new(order->path, error);
  g_autofree char *name = g_filename_display_basename(order->path);
  g_ptr_array_add(notes, g_strdup_printf(_("Exported to “%s”."), name));
  return writer != NULL &&
         mz_handout_write(&order->handout, (MzWriteFunc)mz_disk_writer_write, writer, progress,
                          error) &&
         mz_disk_writer_commit(writer, error);
}

static GtkBuilder *get_handout_form(MzWindow *self) {
  return mz_form_get(GTK_WINDOW(self), MZ_RESOURCE("mz-handout-form.ui"));
}

static const MzAlgorithm *get_algorithm(MzWindow *self) {
  return mz_run_get_options(mz_player_get_run(self->player))->algorithm;
}

static guint64 count_known_steps(MzWindow *self) {
  const MzOutline *outline = mz_run_get_outline(mz_player_get_run(self->player));
  return outline != NULL ? outline->steps : 0;
}

static void on_handout_file_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = mz_window_require_path(self, file);
  if (path == NULL)
    return;
  GtkBuilder *form = get_handout_form(self);
  const guint64 first = mz_form_read(form, "first");
  const guint64 last = mz_form_read(form, "last");
  GtkEntry *title = GTK_ENTRY(gtk_builder_get_object(form, "title"));
  HandoutOrder order = {.title = g_strdup(gtk_entry_get_text_length(title) > 0
                                              ? gtk_editable_get_text(GTK_EDITABLE(title))
                                              : gtk_entry_get_placeholder_text(title)),
                        .path = g_strdup(path)};
  order.handout = (MzHandout){.maze = mz_maze_copy(mz_document_get_maze(self->document)),
                              .options = *mz_run_get_options(mz_player_get_run(self->player)),
                              .title = order.title,
                              .blank = mz_form_read(form, "blank") != 0,
                              .paper = mz_form_read(form, "paper"),
                              .first_step = first > 1 ? first : 0,
                              .last_step = last < count_known_steps(self) ? last : MZ_LAST_STEP};
  mz_window_run(self, (MzTask){_("Exporting…"), write_handout, g_memdup2(&order, sizeof order),
                               handout_order_free});
}

static void on_handout_accepted(GtkWindow *window) {
  MzWindow *self = MZ_WINDOW(window);
  const gboolean blank = mz_form_read(get_handout_form(self), "blank") != 0;
  g_autofree char *ending = g_strconcat("-", get_algorithm(self)->id,
                                        blank ? _("-worksheet.pdf") : _("-solution.pdf"), NULL);
  mz_window_choose_output(self, _("Export a Handout"), ending, on_handout_file_chosen);
}

void mz_window_export_handout(MzWindow *self) {
  const double steps = (double)count_known_steps(self);
  GtkBuilder *form = get_handout_form(self);
  g_autofree char *name = mz_window_suggest_name(self, "");
  g_autoptr(GString) subject = g_string_new(NULL);
  mz_prose_add(subject, _("Algorithm: %s."), _(get_algorithm(self)->name));
  if (steps > MZ_WORKED_MOST_STEPS)
    mz_prose_add(subject, _("This run is too long for paper: choose up to %d steps."),
                 MZ_WORKED_MOST_STEPS);
  g_object_set(gtk_builder_get_object(form, "subject"), "label", subject->str, NULL);
  g_object_set(gtk_builder_get_object(form, "title"), "placeholder-text", name, NULL);
  mz_form_offer(form, "first", 1, steps);
  mz_form_offer(form, "last", steps, steps);
  mz_form_show(form, on_handout_accepted);
}

/* Shared by the job and its callback, which frees it. */
typedef struct {
  MzExercise exercise;
  MzMaze maze;
  MzWindow *window;
} ExerciseOrder;

static gboolean find_exercise(gpointer data, MzProgress *progress, GPtrArray *notes G_GNUC_UNUSED,
                              GError **error) {
  ExerciseOrder *order = data;
  return mz_exercise_find(&order->exercise, progress, &order->maze, error);
}

static void on_exercise_found(GObject *document, GAsyncResult *result, gpointer data) {
  g_autofree ExerciseOrder *order = data;
  if (!g_task_had_error(G_TASK(result)) && !order->window->closed) {
    g_autofree char *name = g_strdup_printf(_("Exercise %u"), (guint)order->exercise.seed);
    mz_document_begin(MZ_DOCUMENT(document), &order->maze, &order->exercise.options, name);
  }
  mz_maze_clear(&order->maze);
  mz_window_on_job_done(document, result, order->window);
}

static GtkBuilder *get_exercise_form(MzWindow *self) {
  return mz_form_get(GTK_WINDOW(self), MZ_RESOURCE("mz-exercise-form.ui"));
}

static void on_exercise_accepted(GtkWindow *window) {
  MzWindow *self = MZ_WINDOW(window);
  GtkBuilder *form = get_exercise_form(self);
  ExerciseOrder *order = g_new(ExerciseOrder, 1);
  *order = (ExerciseOrder){{.options = *mz_run_get_options(mz_player_get_run(self->player)),
                            .seed = mz_form_read(form, "seed"),
                            .steps = (int)mz_form_read(form, "steps"),
                            .iterations = (int)mz_form_read(form, "iterations"),
                            .no_ties = mz_form_read(form, "no_ties") != 0,
                            .parent_update = mz_form_read(form, "parent_update") != 0,
                            .greedy_misses = mz_form_read(form, "greedy_misses") != 0},
                           MZ_MAZE_INIT,
                           g_object_ref(self)};
  mz_document_run_async(self->document,
                        (MzTask){_("Looking for an exercise…"), find_exercise, order, NULL},
                        on_exercise_found, order);
}

static void show_exercise_form(MzWindow *self) {
  mz_form_show(get_exercise_form(self), on_exercise_accepted);
}

void mz_window_ask_exercise(MzWindow *self) {
  mz_window_protect_work(self, show_exercise_form);
}
