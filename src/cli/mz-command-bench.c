/* bench: run a Moving AI scenario, a list of boards or random queries, and check their lengths. */
#include "mz-bench.h"
#include "mz-error.h"
#include "mz-files.h"
#include "mz-request.h"
#include "mz-runner.h"

#include <glib/gi18n.h>

/* Starts zeroed. */
typedef struct {
  MzRequest request; /* its path is the scenario's, or with --random the map's */
  char *map_path;
  char *algorithms_text;
  char *every_text;
  char *random_text;
  char *seed_text;
  char *to_text;
  gboolean json;
  gboolean csv;

  GPtrArray *algorithms; /* empty unless some were named */
  guint every;
  guint random; /* 0 for a scenario */
  guint64 seed;
  MzQueryFile file;
  MzMazeFile *map;
  MzQueries queries;
} Job;

static void job_clear(Job *job) {
  mz_request_clear(&job->request);
  g_free(job->map_path);
  g_free(job->algorithms_text);
  g_free(job->every_text);
  g_free(job->random_text);
  g_free(job->seed_text);
  g_free(job->to_text);
  mz_queries_clear(&job->queries);
  g_clear_pointer(&job->algorithms, g_ptr_array_unref);
  mz_scenario_free(job->file.scenario);
  g_clear_pointer(&job->file.boards, g_array_unref);
  mz_maze_file_free(job->map);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static gboolean parse_algorithms(Job *job, GError **error) {
  job->algorithms = g_ptr_array_new();
  if (job->algorithms_text == NULL)
    return TRUE;
  MzOptions options = mz_options_default();
  if (*job->algorithms_text == '\0') /* which would split into no words, and so no error */
    return mz_options_parse(&options, MZ_OPTION_ALGORITHM, "", error);
  g_auto(GStrv) ids = g_strsplit(job->algorithms_text, ",", -1);
  for (char **id = ids; *id != NULL; id++) {
    if (!mz_options_parse(&options, MZ_OPTION_ALGORITHM, g_strstrip(*id), error))
      return FALSE;
    g_ptr_array_add(job->algorithms, (gpointer)options.algorithm);
  }
  return TRUE;
}

static gboolean parse_every(Job *job, GError **error) {
  guint64 every = 1;
  if (job->every_text != NULL &&
      !g_ascii_string_to_unsigned(job->every_text, 10, 1, G_MAXUINT, &every, NULL)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--every takes a whole number from 1, not “%s”."), job->every_text);
    return FALSE;
  }
  job->every = (guint)every;
  return TRUE;
}

static gboolean parse_random(Job *job, GError **error) {
  guint64 count = 0;
  if (job->random_text != NULL &&
      !g_ascii_string_to_unsigned(job->random_text, 10, 1, MZ_MAX_QUERIES, &count, NULL)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("%s takes a whole number from 1 to %u, not “%s”."), "--random", MZ_MAX_QUERIES,
                job->random_text);
    return FALSE;
  }
  if (count > 0 && (job->map_path != NULL || job->every_text != NULL)) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--map and --every are for a scenario, and do not go with --random."));
    return FALSE;
  }
  job->random = (guint)count;
  job->seed = 1;
  return mz_parse_seed(job->seed_text, &job->seed, error);
}

static gboolean parse(Job *job, MzCall *call, GError **error) {
  const GOptionEntry entries[] = {
      {"map", 0, 0, G_OPTION_ARG_FILENAME, (gpointer)&job->map_path,
       _("The map, if it is not beside the scenario"), _("FILE")},
      {"csv", 0, 0, G_OPTION_ARG_NONE, &job->csv, _("Print CSV for spreadsheets"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_option_context_add_main_entries(call->context, entries, NULL);
  mz_call_add_json(call, &job->json);
  mz_call_add_text(call, "every", _("NUMBER"), _("Run one query in so many, from the first"),
                   &job->every_text);
  mz_call_add_text(call, "random", _("NUMBER"),
                   _("Run so many random queries on FILE, which is then a maze, graph or puzzle"),
                   &job->random_text);
  mz_call_add_text(call, "seed", _("NUMBER"), _("The same seed gives the same queries (default 1)"),
                   &job->seed_text);
  mz_call_add_text(call, "algorithm", _("LIST"), _("The algorithms to compare, such as astar,jps"),
                   &job->algorithms_text);
  mz_call_add_text(call, "to", _("NAME"),
                   _("The goal of a list of boards: a board, or blank-first"), &job->to_text);
  call->missing_file = _("Name a scenario file, or - for standard input.");
  if (!mz_request_parse_rules(&job->request, call, error))
    return FALSE;
  if (job->json && job->csv) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("Choose either --json or --csv."));
    return FALSE;
  }
  return parse_every(job, error) && parse_random(job, error) && parse_algorithms(job, error);
}

static gboolean apply_options(Job *job, GError **error) {
  if (!mz_request_override(&job->request, job->map, error))
    return FALSE;
  if (job->algorithms->len == 0)
    g_ptr_array_add(job->algorithms, (gpointer)job->map->options.algorithm);
  return TRUE;
}

static gboolean draw_queries(Job *job, GError **error) {
  job->map = mz_files_read(job->request.path, TRUE, error);
  if (job->map == NULL || !apply_options(job, error))
    return FALSE;
  for (guint i = 0; i < job->map->notes->len; i++)
    mz_print_message(job->map->notes->pdata[i]);
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(job->map);
  return mz_queries_draw(&job->queries, world, &job->map->options, job->random, job->seed, error);
}

static gboolean leave_out_blocked(Job *job, GError **error) {
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int));
  const guint total = job->queries.list->len;
  if (!mz_queries_drop_blocked(&job->queries, &job->map->options, lines, error))
    return FALSE;
  for (guint i = 0; i < MIN(lines->len, MZ_MOST_QUERY_MESSAGES); i++) {
    g_autofree char *message =
        g_strdup_printf(_("Line %d has an end too near a wall for the radius, and is left out."),
                        g_array_index(lines, int, i));
    mz_print_message(message);
  }
  if (lines->len > MZ_MOST_QUERY_MESSAGES) {
    g_autofree char *message = g_strdup_printf(_("In all, %s of the %s queries are left out."),
                                               MZ_COUNT(lines->len), MZ_COUNT(total));
    mz_print_message(message);
  }
  return TRUE;
}

static gboolean read_scenario(Job *job, GError **error) {
  if (job->map_path == NULL)
    job->map_path = mz_scenario_find_map(job->file.scenario, job->request.path);
  if (job->map_path == NULL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO,
                _("The map “%s” is not beside the scenario. Say where it is with --map FILE."),
                mz_scenario_get_map_basename(job->file.scenario));
    return FALSE;
  }
  MzMazeFile *map = job->map = mz_files_read(job->map_path, TRUE, error);
  if (map == NULL)
    return FALSE;
  if (map->maze.grid == NULL) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED, _("A scenario’s map must be a maze."));
    return FALSE;
  }
  if (!(map->given & MZ_OPTION_BIT(MZ_OPTION_MOVES)))
    map->options.diagonals = TRUE;
  if (!apply_options(job, error) ||
      !mz_scenario_check_map(job->file.scenario, map->maze.grid, error))
    return FALSE;
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(map);
  mz_queries_take(&job->queries, world, job->file.scenario, job->every);
  return leave_out_blocked(job, error);
}

/* On large boards only IDA* can be counted on to finish. */
static gboolean take_boards(Job *job, GError **error) {
  const MzFrame frame = job->file.frame;
  MzState goal = mz_tiles_in_order(frame, FALSE);
  if (!mz_parse_board(frame, "to", job->to_text, &goal, error))
    return FALSE;
  g_autoptr(MzPuzzle) puzzle = mz_puzzle_new(frame, goal, goal);
  job->map = mz_maze_file_new_for(&puzzle->world);
  if (mz_frame_count(frame) > MZ_MOST_PLACES_SURVEYED)
    job->map->options.algorithm = &mz_ida;
  return apply_options(job, error) &&
         mz_queries_take_boards(&job->queries, puzzle, job->file.boards, job->every, error);
}

static gboolean find_queries(Job *job, GError **error) {
  if (job->random == 0 && !mz_files_read_queries(job->request.path, &job->file, error))
    return FALSE;
  if (job->file.boards != NULL ? job->map_path != NULL : job->to_text != NULL) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--to is only for a list of boards, and --map only for a scenario."));
    return FALSE;
  }
  if (job->random > 0)
    return draw_queries(job, error);
  return (job->file.boards != NULL ? take_boards : read_scenario)(job, error);
}

static MzSearch *prepare(const Job *job, guint index, GError **error) {
  MzOptions options = job->map->options;
  options.algorithm = job->algorithms->pdata[index];
  g_autoptr(MzWorld) world =
      mz_queries_place(&job->queries, mz_queries_get(&job->queries, 0), error);
  return world != NULL ? mz_runner_prepare(world, &options, error) : NULL;
}

/* A refusal should not come after an hour spent on the algorithms before it. */
static gboolean check_algorithms(const Job *job, GError **error) {
  for (guint i = 0; i < job->algorithms->len; i++) {
    g_autoptr(MzSearch) search = prepare(job, i, error);
    if (search == NULL)
      return FALSE;
  }
  return TRUE;
}

static MzExit conclude(const Job *job, const GArray *results) {
  const MzOptions *options = &job->map->options;
  guint64 wrong = 0;
  guint64 gave_up = 0;
  for (guint i = 0; i < results->len; i++) {
    wrong += g_array_index(results, MzBenchResult, i).wrong;
    gave_up += g_array_index(results, MzBenchResult, i).gave_up;
  }
  if (wrong == 0)
    return gave_up > 0 ? MZ_EXIT_GAVE_UP : MZ_EXIT_DONE;
  if (job->file.scenario != NULL &&
      (!options->diagonals || options->corners != MZ_CORNERS_NEVER ||
       options->costs != MZ_COSTS_EXACT || options->radius.length > 0))
    mz_print_message(_("Published lengths assume --moves 8 --corners never --costs exact, and this "
                       "run had other rules."));
  return MZ_EXIT_WRONG;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(Job) job = {0};
  if (!parse(&job, call, error))
    return MZ_EXIT_BAD_INPUT;
  if (!find_queries(&job, error) || !check_algorithms(&job, error))
    return MZ_EXIT_BAD_INPUT;

  g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(MzBenchResult));
  g_array_set_clear_func(results, mz_bench_result_clear);
  for (guint i = 0; i < job.algorithms->len; i++) {
    g_autoptr(MzSearch) search = prepare(&job, i, error);
    if (search == NULL)
      return MZ_EXIT_BAD_INPUT;
    mz_runner_warn(search->problem.space->world, &search->problem.options);
    g_array_set_size(results, i + 1);
    if (!mz_bench_run(search, &job.queries, &g_array_index(results, MzBenchResult, i), error))
      return MZ_EXIT_BAD_INPUT;
  }
  if (job.json)
    mz_bench_print_json(results);
  else if (job.csv)
    mz_bench_print_csv(results);
  else
    mz_bench_print_table(results);
  return conclude(&job, results);
}

const MzCommand mz_command_bench = {
    .id = "bench",
    .usage = N_("FILE"),
    .summary = N_("Run a scenario, a list of boards or random queries, and check the lengths"),
    .run = run,
};
