#include "mz-marking.h"

#include "mz-class.h"
#include "mz-document.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-maze-file.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  SAMPLE_BYTES = 1 << 16,
  TELLING_STEPS = 3, /* so many possible ones are no accident */
};

static void assignment_clear(gpointer data) {
  g_free(((MzAssignment *)data)->student);
  mz_world_unref(((MzAssignment *)data)->world);
}

GArray *mz_assignments_new(void) {
  GArray *assignments = g_array_new(FALSE, FALSE, sizeof(MzAssignment));
  g_array_set_clear_func(assignments, assignment_clear);
  return assignments;
}

void mz_assignments_add(GArray *assignments, const char *student, const MzWorld *world,
                        const MzOptions *options) {
  g_array_append_vals(assignments,
                      &(MzAssignment){g_strdup(student), mz_world_ref(world), *options}, 1);
}

void mz_marked_free(MzMarked *marked) {
  g_clear_pointer(&marked->answer, mz_answer_unref);
  g_clear_pointer(&marked->mark, mz_mark_free);
  g_free(marked);
}

static MzGrader *make_grader(const MzAssignment *assignment, MzGrading grading,
                             MzProgress *progress, GError **error) {
  g_auto(MzProblem) problem = {0};
  return mz_marker_check_algorithm(assignment->options.algorithm, error) &&
                 mz_world_check_ends(assignment->world, error) &&
                 mz_world_prepare(assignment->world, &assignment->options, progress, error) &&
                 mz_problem_init(&problem, assignment->world, &assignment->options, NULL, error)
             ? mz_grader_new(&problem, grading, error)
             : NULL;
}

/* Marking */

typedef struct {
  GArray *assignments;
  GPtrArray *results;
  MzGrading grading;
  MzProgress progress;
  MzClassmates classmates; /* while a class is being marked */
} Pile;

static void pile_free(gpointer data) {
  Pile *pile = data;
  g_array_unref(pile->assignments);
  g_ptr_array_unref(pile->results);
  g_free(pile);
}

/* Where each student's upload has a folder of its own, it is the folder that has their name. */
static void find_student(const MzClass *class, MzMarked *marked) {
  g_autoptr(GError) error = NULL;
  g_autofree char *whole = g_strdelimit(g_strdup(marked->answer->name), G_DIR_SEPARATOR_S, ' ');
  if (!mz_class_match(class, whole, &marked->student, &error))
    marked->mark = mz_mark_new_unread(error->message);
}

static MzGrader *make_classmates_grader(gpointer data, guint student) {
  Pile *pile = data;
  return mz_progress_is_cancelled(&pile->progress)
             ? NULL
             : make_grader(&g_array_index(pile->assignments, MzAssignment, student), pile->grading,
                           &pile->progress, NULL);
}

static MzClass *find_students(const Pile *pile) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint i = 0; i < pile->assignments->len; i++)
    g_ptr_array_add(names, g_array_index(pile->assignments, MzAssignment, i).student);
  MzClass *class = mz_class_new(names);
  for (guint i = 0; i < pile->results->len && !mz_progress_is_cancelled(&pile->progress); i++)
    find_student(class, pile->results->pdata[i]);
  return class;
}

static MzMark *mark_answer(Pile *pile, MzGrader *grader, const MzMarked *marked) {
  const MzAnswer *answer = marked->answer;
  g_autoptr(GError) error = NULL;
  if (answer->text == NULL)
    return mz_mark_new_unread(answer->failure->message);
  MzMark *mark = mz_grader_mark(grader, answer->text, &error);
  if (mark == NULL)
    return mz_mark_new_unread(error->message);
  if (marked->student != MZ_NO_STUDENT)
    mark = mz_class_review(&pile->classmates, marked->student, answer->text, mark);
  if (answer->correction.text != NULL) {
    GString *reason = g_string_new(mark->reason);
    mz_prose_add(reason, "%s", _("The text was corrected by hand."));
    g_free(mark->reason);
    mark->reason = g_string_free(reason, FALSE);
  }
  return mark;
}

static void mark_assignment(Pile *pile, guint index) {
  const MzAssignment *assignment = &g_array_index(pile->assignments, MzAssignment, index);
  g_autoptr(MzGrader) grader = NULL;
  g_autoptr(GError) refusal = NULL;
  for (guint i = 0; i < pile->results->len && !mz_progress_is_cancelled(&pile->progress); i++) {
    MzMarked *marked = pile->results->pdata[i];
    if (assignment->student != NULL && marked->student != index)
      continue;
    if (grader == NULL && refusal == NULL)
      grader = make_grader(assignment, pile->grading, &pile->progress, &refusal);
    marked->mark =
        grader != NULL ? mark_answer(pile, grader, marked) : mz_mark_new_unread(refusal->message);
  }
}

static void on_cancelled(GCancellable *cancellable G_GNUC_UNUSED, gpointer progress) {
  mz_progress_cancel(progress);
}

static void mark_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable) {
  Pile *pile = data;
  const gulong handler =
      g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &pile->progress, NULL);
  g_autoptr(MzClass) class = g_array_index(pile->assignments, MzAssignment, 0).student != NULL
                                 ? find_students(pile)
                                 : NULL;
  pile->classmates = (MzClassmates){class, make_classmates_grader, pile, 0};
  for (guint i = 0; i < pile->assignments->len; i++)
    mark_assignment(pile, i);
  g_cancellable_disconnect(cancellable, handler);
  g_task_return_pointer(task, g_ptr_array_ref(pile->results), (GDestroyNotify)g_ptr_array_unref);
}

void mz_marking_run_async(const GArray *assignments, const GPtrArray *answers, MzGrading grading,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data) {
  Pile *pile = g_new(Pile, 1);
  *pile = (Pile){.assignments = mz_assignments_new(),
                 .results = g_ptr_array_new_with_free_func((GDestroyNotify)mz_marked_free),
                 .grading = grading};
  for (guint i = 0; i < assignments->len; i++) {
    const MzAssignment *each = &g_array_index(assignments, MzAssignment, i);
    mz_assignments_add(pile->assignments, each->student, each->world, &each->options);
  }
  for (guint i = 0; i < answers->len; i++) {
    const MzMarked marked = {mz_answer_ref(answers->pdata[i]), MZ_NO_STUDENT, NULL};
    g_ptr_array_add(pile->results, g_memdup2(&marked, sizeof marked));
  }
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, pile, pile_free);
  g_task_run_in_thread(task, mark_in_thread);
}

GPtrArray *mz_marking_run_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

/* Recognising */

typedef struct {
  char *path;
  GBytes *bytes;
  MzAssignment open; /* the problem that it would be an answer to */
} Suspect;

static void suspect_free(gpointer data) {
  Suspect *suspect = data;
  g_free(suspect->path);
  g_clear_pointer(&suspect->bytes, g_bytes_unref);
  assignment_clear(&suspect->open);
  g_free(suspect);
}

/* Its first lines; or NULL. What is read from a pipe could not be read again. */
static GBytes *take_sample(const Suspect *suspect) {
  g_autoptr(GBytes) bytes = suspect->bytes != NULL ? g_bytes_ref(suspect->bytes) : NULL;
  if (bytes == NULL && g_file_test(suspect->path, G_FILE_TEST_IS_REGULAR)) {
    g_autoptr(GFile) file = g_file_new_for_path(suspect->path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    if (stream != NULL)
      bytes = g_input_stream_read_bytes(G_INPUT_STREAM(stream), SAMPLE_BYTES, NULL, NULL);
  }
  if (bytes == NULL || g_bytes_get_size(bytes) < SAMPLE_BYTES)
    return g_steal_pointer(&bytes);
  const char *data = g_bytes_get_data(bytes, NULL);
  const char *end = g_strrstr_len(data, SAMPLE_BYTES, "\n");
  return end != NULL ? g_bytes_new_from_bytes(bytes, 0, end - data) : NULL;
}

/* NULL unless the problem is quick to prepare. */
static MzMark *try_marking(MzAssignment *open, const char *text) {
  if (!mz_marker_check_algorithm(open->options.algorithm, NULL))
    open->options.algorithm = &mz_astar;
  g_autoptr(MzGrader) grader =
      mz_world_measure(open->world, &open->options, NULL) <= MZ_SMALL_GRID
          ? make_grader(open, (MzGrading){.any_notation = TRUE}, NULL, NULL)
          : NULL;
  return grader != NULL ? mz_grader_mark(grader, text, NULL) : NULL;
}

static gboolean is_answer(Suspect *suspect) {
  g_autoptr(GBytes) sample = take_sample(suspect);
  g_autofree char *text = sample != NULL ? mz_answer_decode(sample, "ISO-8859-1", NULL) : NULL;
  if (text == NULL ||
      (suspect->path != NULL && mz_format_for_path(suspect->path, NULL) == &mz_format_maze))
    return FALSE;
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(sample, NULL, NULL);
  g_autoptr(MzWorld) world = file != NULL ? mz_maze_file_dup_world(file) : NULL;
  if (world != NULL && file->doubts == 0 && mz_world_check_ends(world, NULL))
    return FALSE;
  g_autoptr(MzMark) mark = try_marking(&suspect->open, text);
  if (mark != NULL && mark->script != NULL && mark->script->len >= TELLING_STEPS &&
      (file == NULL || 2 * mark->right_steps > mark->steps))
    return TRUE;
  /* These are answers, even if to another problem. */
  static const char *const runs[] = {
      "(?:[(（] ?\\d{1,4} ?[,，] ?\\d{1,4} ?[)）][^(（]{0,200}+){4}",       /* cells in brackets */
      "(?:\\b[0-9_]{3}/[0-9_]{3}/[0-9_]{3}\\b[^/]{0,200}?){3}",             /* boards */
      "(?:\\b([A-Z]) ?(?:,|，|->|→) ?(?=[A-Z]\\b)(?!.{0,80}\\b\\1\\b)){4}", /* different letters */
  };
  for (gsize i = 0; i < G_N_ELEMENTS(runs) && file == NULL; i++)
    if (g_regex_match_simple(runs[i], text, 0, 0))
      return TRUE;
  return FALSE;
}

static void recognise_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                                GCancellable *cancellable G_GNUC_UNUSED) {
  Suspect *suspect = data;
  g_task_return_boolean(task, is_answer(suspect));
}

void mz_marking_recognise_async(const char *path, GBytes *bytes, const MzWorld *world,
                                const MzOptions *options, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data) {
  const Suspect suspect = {g_strdup(path),
                           bytes != NULL ? g_bytes_ref(bytes) : NULL,
                           {NULL, mz_world_ref(world), *options}};
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, g_memdup2(&suspect, sizeof suspect), suspect_free);
  g_task_run_in_thread(task, recognise_in_thread);
}

gboolean mz_marking_recognise_finish(GAsyncResult *result) {
  return g_task_propagate_boolean(G_TASK(result), NULL);
}
