/* check: mark written orders of expansions, one row for each answer. */
#include "mz-class.h"
#include "mz-disk.h"
#include "mz-error.h"
#include "mz-grader.h"
#include "mz-json-writer.h"
#include "mz-marks-csv.h"
#include "mz-memory.h"
#include "mz-prose.h"
#include "mz-request.h"
#include "mz-runner.h"

#include <glib/gi18n.h>

typedef struct {
  const char *name;
  const char *student; /* as in mz_marks_csv_append() */
  const MzMark *mark;
  const MzOptions *notation; /* that it was marked in, where that is to be said */
} Row;

typedef struct {
  MzGrading grading;
  const char *encoding;
  void (*print)(const Row *row);
  MzClassFolder *folder; /* these two are NULL where all have the same problem */
  MzClass *class;
  MzClassmates classmates;
  const MzMazeFile *file; /* the problem that `grader` marks */
  MzGrader *grader;
} Desk;

static void clear_desk(Desk *desk) {
  g_clear_pointer(&desk->grader, mz_grader_free);
  g_clear_pointer(&desk->class, mz_class_free);
  g_clear_pointer(&desk->folder, mz_class_folder_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, clear_desk)

static void put_options(MzJsonWriter *json, const MzOptions *options, guint bits) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    g_autofree char *value =
        bits & MZ_OPTION_BIT(option) ? mz_options_print(options, option) : NULL;
    if (value != NULL && mz_option_get_info(option)->is_number)
      mz_json_number(json, mz_option_get_id(option), g_ascii_strtod(value, NULL));
    else if (value != NULL)
      mz_json_string(json, mz_option_get_id(option), value);
  }
}

static void put_mixup(MzJsonWriter *json, const MzMixup *mixup) {
  if (!mz_mixup_is_known(mixup)) {
    mz_json_null(json, "looks_like");
    return;
  }
  mz_json_begin_object(json, "looks_like");
  put_options(json, &mixup->options, mixup->changed);
  if (mixup->is_squared)
    mz_json_string(json, "heuristic", "squared");
  if (mixup->is_path_only)
    mz_json_boolean(json, "path_only", TRUE);
  mz_json_end_object(json);
}

static void print_json(const Row *row) {
  const MzMark *mark = row->mark;
  MzJsonWriter json = {0};
  mz_json_begin_object(&json, NULL);
  mz_json_string(&json, "file", row->name);
  mz_json_boolean(&json, "correct", mark->grade == MZ_GRADE_RIGHT);
  if (mark->first_wrong > 0)
    mz_json_count(&json, "first_wrong", mark->first_wrong);
  else
    mz_json_null(&json, "first_wrong");
  mz_json_string(&json, "reason", mark->reason);
  mz_json_string(&json, "verdict", mz_grade_get_id(mark->grade));
  mz_json_count(&json, "steps", mark->steps);
  mz_json_count(&json, "right_steps", mark->right_steps);
  put_mixup(&json, &mark->looks_like);
  if (row->student != NULL && *row->student != '\0')
    mz_json_string(&json, "student", row->student);
  else if (row->student != NULL)
    mz_json_null(&json, "student");
  if (row->notation != NULL) {
    mz_json_string(&json, "notation",
                   mz_option_get_choice(MZ_OPTION_NOTATION, row->notation->notation).id);
    if (mz_options_apply(row->notation, MZ_OPTION_COUNT_FROM))
      mz_json_count(&json, "count_from", row->notation->count_from);
  }
  mz_json_end_object(&json);
}

static void print_csv(const Row *row) {
  g_autoptr(GString) csv = g_string_new(NULL);
  mz_marks_csv_append(csv, row->name, row->student, row->mark);
  g_print("%s", csv->str);
}

static void print_text(const Row *row) {
  const MzMark *mark = row->mark;
  g_autoptr(GString) reason = g_string_new(mark->reason);
  if (mark->grade == MZ_GRADE_WRONG && mark->right_steps < mark->steps)
    mz_prose_add(reason, _("Right steps: %u of %u."), mark->right_steps, mark->steps);
  if (mark->grade == MZ_GRADE_RIGHT && row->notation != NULL)
    g_print(_("%s: right. %s\n"), row->name, reason->str);
  else if (mark->grade == MZ_GRADE_RIGHT)
    g_print(_("%s: right\n"), row->name);
  else if (mark->grade == MZ_GRADE_WRONG)
    g_print(_("%s: wrong at step %u. %s\n"), row->name, mark->first_wrong, reason->str);
  else
    g_print(_("%s: not marked. %s\n"), row->name, reason->str);
}

/* `student` counts only in a class. */
static MzMark *mark_file(Desk *desk, const char *path, guint student, GError **error) {
  g_autoptr(GError) failure = NULL;
  g_autoptr(GBytes) bytes = g_str_equal(path, "-") ? mz_disk_read_stdin(NULL, &failure)
                                                   : mz_disk_read(path, NULL, &failure);
  g_autofree char *text = bytes != NULL ? mz_answer_decode(bytes, desk->encoding, &failure) : NULL;
  if (text != NULL) {
    MzMark *mark = mz_grader_mark(desk->grader, text, error);
    return mark != NULL && desk->class != NULL
               ? mz_class_review(&desk->classmates, student, text, mark)
               : mark;
  }
  /* Want of memory is no fault of the answer. */
  if (g_error_matches(failure, MZ_ERROR, MZ_ERROR_MEMORY)) {
    mz_memory_fail(error);
    return NULL;
  }
  g_autoptr(GString) reason = g_string_new(failure->message);
  if (g_error_matches(failure, MZ_ERROR, MZ_ERROR_UNCLEAR))
    mz_prose_add(reason, "%s",
                 _("Name its encoding with --answer-encoding, such as UTF-16, GB18030 or Big5."));
  return mz_mark_new_unread(reason->str);
}

static MzGrader *make_grader(const MzMazeFile *file, MzGrading grading, GError **error) {
  if (!mz_marker_check_algorithm(file->options.algorithm, error))
    return NULL;
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  g_autoptr(MzSearch) search = mz_runner_prepare(world, &file->options, error);
  return search != NULL ? mz_grader_new(&search->problem, grading, error) : NULL;
}

static MzGrader *make_classmates_grader(gpointer data, guint student) {
  const Desk *desk = data;
  return make_grader(desk->folder->files->pdata[student], desk->grading, NULL);
}

static gboolean take_up(Desk *desk, const MzMazeFile *file, GError **error) {
  if (file == desk->file)
    return TRUE;
  g_clear_pointer(&desk->grader, mz_grader_free);
  desk->file = file;
  desk->grader = make_grader(file, desk->grading, error);
  return desk->grader != NULL;
}

static MzMark *mark_own_problem(Desk *desk, const char *path, const char **student,
                                GError **error) {
  g_autoptr(GError) doubt = NULL;
  guint index = 0;
  *student = "";
  if (!mz_class_match(desk->class, path, &index, &doubt))
    return mz_mark_new_unread(doubt->message);
  *student = desk->folder->names->pdata[index];
  if (take_up(desk, desk->folder->files->pdata[index], error))
    return mark_file(desk, path, index, error);
  g_prefix_error(error, _("The problem for “%s”: "), *student);
  return NULL;
}

static MzExit check_answer(Desk *desk, const char *path, GError **error) {
  static const MzExit statuses[] = {[MZ_GRADE_RIGHT] = MZ_EXIT_DONE,
                                    [MZ_GRADE_WRONG] = MZ_EXIT_WRONG,
                                    [MZ_GRADE_UNREAD] = MZ_EXIT_BAD_INPUT};
  const char *student = NULL;
  g_autoptr(MzMark) mark = desk->class != NULL ? mark_own_problem(desk, path, &student, error)
                                               : mark_file(desk, path, 0, error);
  if (mark == NULL)
    return MZ_EXIT_BAD_INPUT;
  g_autofree char *name = g_utf8_make_valid(path, -1);
  const gboolean tells_notation = mark->grade != MZ_GRADE_UNREAD && desk->grading.any_notation &&
                                  mz_options_apply(&desk->file->options, MZ_OPTION_NOTATION);
  desk->print(&(Row){name, student, mark, tells_notation ? &mark->notation : NULL});
  return statuses[mark->grade];
}

static MzExit check_answers(Desk *desk, char **paths, GError **error) {
  if (desk->print == print_csv) {
    g_autoptr(GString) heading = g_string_new(NULL);
    mz_marks_csv_begin(heading, desk->class != NULL);
    g_print("%s", heading->str);
  }
  MzExit status = MZ_EXIT_DONE;
  for (char **path = paths; *path != NULL && *error == NULL; path++) {
    const MzExit own = check_answer(desk, *path, error);
    status = MAX(status, own);
  }
  if (status == MZ_EXIT_BAD_INPUT && *error == NULL)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, _("Not every answer could be read."));
  return status;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_auto(GStrv) answers = NULL;
  g_autofree char *encoding = NULL;
  MzGrading grading = {0};
  gboolean json = FALSE;
  gboolean csv = FALSE;
  const GOptionEntry entries[] = {
      {"strict", 0, 0, G_OPTION_ARG_NONE, &grading.strict,
       _("Demand the tie rule and neighbour order in force"), NULL},
      {"any-notation", 0, 0, G_OPTION_ARG_NONE, &grading.any_notation,
       _("Mark each answer in the notation that it uses"), NULL},
      {"answer-encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
       _("The encoding of answers that are not UTF-8"), _("NAME")},
      {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, _("Print the rows as CSV"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_option_context_add_main_entries(call->context, entries, NULL);
  mz_call_add_json(call, &json);
  call->more_paths = &answers;
  if (!mz_request_parse(&request, call, error))
    return MZ_EXIT_BAD_INPUT;
  if (answers == NULL || (json && csv)) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        answers == NULL ? _("Name at least one answer file after the maze.")
                                        : _("Choose either --json or --csv."));
    return MZ_EXIT_BAD_INPUT;
  }
  g_auto(Desk) desk = {
      .grading = grading, .encoding = encoding, .print = json ? print_json : print_text};
  if (csv)
    desk.print = print_csv;
  if (mz_request_names_class(&request)) {
    desk.folder = mz_request_read_class(&request, error);
    if (desk.folder == NULL)
      return MZ_EXIT_BAD_INPUT;
    desk.class = mz_class_new(desk.folder->names);
    desk.classmates = (MzClassmates){desk.class, make_classmates_grader, &desk, 0};
    return check_answers(&desk, answers, error);
  }
  g_autoptr(MzMazeFile) file = mz_request_read(&request, error);
  if (file == NULL || !take_up(&desk, file, error))
    return MZ_EXIT_BAD_INPUT;
  for (guint i = 0; i < file->notes->len; i++)
    mz_print_message(g_ptr_array_index(file->notes, i));
  return check_answers(&desk, answers, error);
}

const MzCommand mz_command_check = {
    .id = "check",
    .usage = N_("FILE ANSWER…"),
    .summary = N_("Mark written orders of expansions"),
    .run = run,
};
