/* check: mark written orders of expansions, one row for each answer. */
#include "mz-answer-mark.h"
#include "mz-disk.h"
#include "mz-error.h"
#include "mz-json-writer.h"
#include "mz-memory.h"
#include "mz-request.h"
#include "mz-runner.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  const char *name;
  MzMark mark;
} Row;

static void print_json(const Row *row) {
  MzJsonWriter json = {0};
  mz_json_begin_object(&json, NULL);
  mz_json_string(&json, "file", row->name);
  mz_json_boolean(&json, "correct", row->mark.correct);
  if (row->mark.first_wrong > 0)
    mz_json_count(&json, "first_wrong", row->mark.first_wrong);
  else
    mz_json_null(&json, "first_wrong");
  mz_json_string(&json, "reason", row->mark.reason);
  mz_json_end_object(&json);
}

/* A spreadsheet would run a field that begins like a formula, so that gets an apostrophe first. */
static char *quote_field(const char *text) {
  GString *field = g_string_new(text);
  g_string_replace(field, "\"", "\"\"", 0);
  g_string_prepend(field, *text != '\0' && strchr("=+-@\t\r", *text) != NULL ? "\"'" : "\"");
  return g_string_free(g_string_append_c(field, '"'), FALSE);
}

static void print_csv(const Row *row) {
  g_autofree char *name = quote_field(row->name);
  g_autofree char *reason = quote_field(row->mark.reason);
  g_print("%s,%s,%s,%s\n", name, row->mark.correct ? "true" : "false",
          row->mark.first_wrong > 0 ? MZ_DECIMAL(row->mark.first_wrong, 0) : "", reason);
}

static void print_text(const Row *row) {
  if (row->mark.correct)
    g_print(_("%s: right\n"), row->name);
  else if (row->mark.first_wrong > 0)
    g_print(_("%s: wrong at step %u. %s\n"), row->name, row->mark.first_wrong, row->mark.reason);
  else
    g_print(_("%s: not marked. %s\n"), row->name, row->mark.reason);
}

/* Want of memory is no fault of the answer, so it gets no row, and sets `fatal`. */
static MzExit check_answer(const MzProblem *problem, const char *path, const char *encoding,
                           gboolean strict, void (*print)(const Row *row), GError **fatal) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes =
      g_str_equal(path, "-") ? mz_disk_read_stdin(NULL, &error) : mz_disk_read(path, NULL, &error);
  g_autoptr(MzAnswer) answer =
      bytes != NULL ? mz_answer_parse(bytes, encoding, problem, &error) : NULL;
  g_autofree char *name = g_utf8_make_valid(path, -1);
  const MzMark mark = answer != NULL ? mz_answer_mark(problem, answer, strict)
                                     : (MzMark){FALSE, 0, g_strdup(error->message)};
  if (mark.reason == NULL || g_error_matches(error, MZ_ERROR, MZ_ERROR_MEMORY))
    mz_memory_fail(fatal);
  else
    print(&(Row){name, mark});
  g_free(mark.reason);
  if (mark.correct)
    return MZ_EXIT_DONE;
  return mark.first_wrong > 0 ? MZ_EXIT_WRONG : MZ_EXIT_BAD_INPUT;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_auto(GStrv) answers = NULL;
  g_autofree char *encoding = NULL;
  gboolean strict = FALSE;
  gboolean json = FALSE;
  gboolean csv = FALSE;
  const GOptionEntry entries[] = {
      {"strict", 0, 0, G_OPTION_ARG_NONE, &strict,
       _("Demand the tie rule and neighbour order in force"), NULL},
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
  g_autoptr(MzMazeFile) file = mz_request_read(&request, error);
  if (file == NULL || !mz_marker_check_algorithm(file->options.algorithm, error))
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  g_autoptr(MzSearch) search = mz_runner_prepare(world, &file->options, error);
  if (search == NULL)
    return MZ_EXIT_BAD_INPUT;
  for (guint i = 0; i < file->notes->len; i++)
    mz_print_message(g_ptr_array_index(file->notes, i));

  void (*print)(const Row *row) = json ? print_json : print_text;
  if (csv)
    g_print("file,correct,first_wrong,reason\n");
  MzExit status = MZ_EXIT_DONE;
  for (char **path = answers; *path != NULL && *error == NULL; path++) {
    const MzExit own =
        check_answer(&search->problem, *path, encoding, strict, csv ? print_csv : print, error);
    status = MAX(status, own);
  }
  if (status == MZ_EXIT_BAD_INPUT && *error == NULL)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, _("Not every answer could be read."));
  return status;
}

const MzCommand mz_command_check = {
    .id = "check",
    .usage = N_("FILE ANSWER…"),
    .summary = N_("Mark written orders of expansions"),
    .run = run,
};
