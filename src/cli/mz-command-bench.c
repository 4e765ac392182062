/* bench: run a Moving AI scenario and check its lengths. */
#include "mz-bench.h"
#include "mz-error.h"
#include "mz-files.h"
#include "mz-request.h"
#include "mz-runner.h"

#include <glib/gi18n.h>

/* Starts zeroed. */
typedef struct {
  MzRequest request; /* its path is the scenario's */
  char *map_path;
  char *algorithms_text;
  char *every_text;
  gboolean json;
  gboolean csv;

  GPtrArray *algorithms; /* empty unless some were named */
  guint every;
  MzScenario *scenario;
  MzMazeFile *map;
} Job;

static void job_clear(Job *job) {
  mz_request_clear(&job->request);
  g_free(job->map_path);
  g_free(job->algorithms_text);
  g_free(job->every_text);
  g_clear_pointer(&job->algorithms, g_ptr_array_unref);
  mz_scenario_free(job->scenario);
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
  mz_call_add_text(call, "algorithm", _("LIST"), _("The algorithms to compare, such as astar,jps"),
                   &job->algorithms_text);
  call->missing_file = _("Name a scenario file, or - for standard input.");
  if (!mz_request_parse_rules(&job->request, call, error))
    return FALSE;
  if (job->json && job->csv) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("Choose either --json or --csv."));
    return FALSE;
  }
  return parse_every(job, error) && parse_algorithms(job, error);
}

static gboolean read_map(Job *job, GError **error) {
  if (job->map_path == NULL)
    job->map_path = mz_scenario_find_map(job->scenario, job->request.path);
  if (job->map_path == NULL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO,
                _("The map “%s” is not beside the scenario. Say where it is with --map FILE."),
                mz_scenario_get_map_basename(job->scenario));
    return FALSE;
  }
  MzMazeFile *map = job->map = mz_files_read(job->map_path, error);
  if (map == NULL)
    return FALSE;
  if (!(map->given & MZ_OPTION_BIT(MZ_OPTION_MOVES)))
    map->options.diagonals = TRUE;
  if (!mz_request_override(&job->request, map, error))
    return FALSE;
  if (job->algorithms->len == 0)
    g_ptr_array_add(job->algorithms, (gpointer)map->options.algorithm);
  return mz_scenario_check_map(job->scenario, map->maze.grid, error);
}

static MzSearch *prepare(const Job *job, guint index, GError **error) {
  const MzQuery *first = mz_scenario_get_query(job->scenario, 0);
  MzOptions options = job->map->options;
  options.algorithm = job->algorithms->pdata[index];
  g_autoptr(MzWorld) world =
      mz_grid_world_new(&(MzMaze){job->map->maze.grid, first->start, first->goal});
  return mz_runner_prepare(world, &options, error);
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

static MzExit conclude(const MzOptions *options, const GArray *results) {
  guint64 wrong = 0;
  guint64 gave_up = 0;
  for (guint i = 0; i < results->len; i++) {
    wrong += g_array_index(results, MzBenchResult, i).wrong;
    gave_up += g_array_index(results, MzBenchResult, i).gave_up;
  }
  if (wrong == 0)
    return gave_up > 0 ? MZ_EXIT_GAVE_UP : MZ_EXIT_DONE;
  if (!options->diagonals || options->corners != MZ_CORNERS_NEVER ||
      options->costs != MZ_COSTS_EXACT)
    mz_print_message(_("Published lengths assume --moves 8 --corners never --costs exact, and this "
                       "run had other rules."));
  return MZ_EXIT_WRONG;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(Job) job = {0};
  if (!parse(&job, call, error))
    return MZ_EXIT_BAD_INPUT;
  job.scenario = mz_files_read_scenario(job.request.path, error);
  if (job.scenario == NULL || !read_map(&job, error) || !check_algorithms(&job, error))
    return MZ_EXIT_BAD_INPUT;

  g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(MzBenchResult));
  g_array_set_clear_func(results, mz_bench_result_clear);
  for (guint i = 0; i < job.algorithms->len; i++) {
    g_autoptr(MzSearch) search = prepare(&job, i, error);
    if (search == NULL)
      return MZ_EXIT_BAD_INPUT;
    mz_runner_warn(search->problem.space->world, &search->problem.options);
    const MzBenchResult result = mz_bench_run(search, job.scenario, job.every);
    g_array_append_vals(results, &result, 1);
    if (!mz_search_check_memory(search, error))
      return MZ_EXIT_BAD_INPUT;
  }
  if (job.json)
    mz_bench_print_json(results);
  else if (job.csv)
    mz_bench_print_csv(results);
  else
    mz_bench_print_table(results);
  return conclude(&job.map->options, results);
}

const MzCommand mz_command_bench = {
    .id = "bench",
    .usage = N_("SCENARIO"),
    .summary = N_("Run a Moving AI scenario and check its lengths"),
    .run = run,
};
