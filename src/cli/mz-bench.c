#include "mz-bench.h"

#include "mz-runner.h"
#include "mz-grid-world.h"

#include <glib/gi18n.h>
#include <unistd.h>

enum {
  STEPS_PER_SLICE = 1 << 18,
  PROGRESS_MICROSECONDS = G_USEC_PER_SEC / 10,
  MAX_WRONG_MESSAGES = 3,
};

typedef struct {
  MzBenchResult result;
  MzSearch *search;
  const MzScenario *scenario;
  guint total;
  gboolean watched;
  gint64 next_progress;
} Run;

static void show_progress(Run *run) {
  if (!run->watched || g_get_monotonic_time() < run->next_progress)
    return;
  g_printerr(MZ_ERASE_LINE);
  g_printerr(_("%s: query %s of %s, %s expansions"), run->result.algorithm->id,
             MZ_COUNT(run->result.queries + 1), MZ_COUNT(run->total),
             MZ_COUNT(run->result.expanded + run->search->counters.expanded));
  run->next_progress = g_get_monotonic_time() + PROGRESS_MICROSECONDS;
}

static void erase_progress(const Run *run) {
  if (run->watched)
    g_printerr(MZ_ERASE_LINE);
}

static void add_time_since(Run *run, gint64 began) {
  run->result.seconds += (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

/* Forgetting the last query is part of an algorithm's work, so the restart is timed too. */
static void search_query(Run *run, const MzQuery *query) {
  gint64 began = g_get_monotonic_time();
  const MzProblem *last = &run->search->problem;
  g_autoptr(MzWorld) world = mz_grid_world_new(
      &(MzMaze){mz_world_get_maze(last->space->world)->grid, query->start, query->goal});
  g_auto(MzProblem) problem = {0};
  mz_problem_init(&problem, world, &last->options, last->space,
                  NULL);                          /* it shares all that is large */
  mz_search_restart(run->search, &problem, NULL); /* only memory can fail */
  add_time_since(run, began);
  while (run->search->status == MZ_STATUS_RUNNING) {
    show_progress(run);
    began = g_get_monotonic_time();
    mz_search_advance(run->search, STEPS_PER_SLICE, NULL);
    add_time_since(run, began);
  }
}

static void report_wrong(const Run *run, const MzQuery *query) {
  const char *id = run->result.algorithm->id;
  g_autofree char *message =
      run->search->status == MZ_STATUS_FOUND
          ? g_strdup_printf(_("Line %d gives a length of %s, but %s found %s."), query->line,
                            MZ_DECIMAL(query->length, 8), id, MZ_DECIMAL(run->search->length, 8))
          : g_strdup_printf(_("Line %d gives a length of %s, but %s found no path."), query->line,
                            MZ_DECIMAL(query->length, 8), id);
  erase_progress(run);
  mz_print_message(message);
}

static void count_query(Run *run, const MzQuery *query) {
  MzBenchResult *result = &run->result;
  const MzSearch *search = run->search;
  const gboolean found = search->status == MZ_STATUS_FOUND;
  result->queries++;
  result->expanded += search->counters.expanded;
  if (found) {
    result->found_length += search->length;
    result->given_length += query->length;
  }
  if (search->status == MZ_STATUS_GAVE_UP) {
    result->gave_up++;
  } else if (result->caveat == NULL &&
             !(found && mz_scenario_length_matches(run->scenario, query, search->length))) {
    if (result->wrong++ < MAX_WRONG_MESSAGES)
      report_wrong(run, query);
  }
}

MzBenchResult mz_bench_run(MzSearch *search, const MzScenario *scenario, guint every) {
  Run run = {
      .result = {.algorithm = search->problem.options.algorithm,
                 .caveat = mz_problem_get_caveat(&search->problem)},
      .search = search,
      .scenario = scenario,
      .total = (scenario->queries->len - 1) / every + 1,
      .watched = isatty(STDERR_FILENO),
  };
  for (guint i = 0; i < run.total; i++) {
    const MzQuery *query = mz_scenario_get_query(scenario, i * every);
    search_query(&run, query);
    if (search->status == MZ_STATUS_NO_MEMORY)
      break;
    count_query(&run, query);
  }
  erase_progress(&run);
  return run.result;
}

void mz_bench_result_clear(gpointer result) {
  g_free(((MzBenchResult *)result)->caveat);
}
