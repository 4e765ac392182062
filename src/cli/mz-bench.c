#include "mz-bench.h"

#include "mz-runner.h"

#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

enum {
  PROGRESS_MICROSECONDS = G_USEC_PER_SEC / 10,
};

typedef struct {
  MzBenchResult *result;
  MzSearch *search;
  const MzQueries *queries;
  gboolean watched;
  gint64 next_progress;
} Run;

static gboolean show_progress(gpointer data, GError **error G_GNUC_UNUSED) {
  Run *run = data;
  if (!run->watched || g_get_monotonic_time() < run->next_progress)
    return TRUE;
  g_printerr(MZ_ERASE_LINE);
  g_printerr(_("%s: query %s of %s, %s expansions"), run->result->algorithm->id,
             MZ_COUNT(run->result->queries + 1), MZ_COUNT(run->queries->list->len),
             MZ_COUNT(run->result->expanded + run->search->counters.expanded));
  run->next_progress = g_get_monotonic_time() + PROGRESS_MICROSECONDS;
  return TRUE;
}

static void erase_progress(const Run *run) {
  if (run->watched)
    g_printerr(MZ_ERASE_LINE);
}

static char *describe_wrong(const Run *run, const MzBenchQuery *query) {
  const MzSearch *search = run->search;
  const MzProblem *problem = &search->problem;
  const char *id = run->result->algorithm->id;
  const gboolean found = search->status == MZ_STATUS_FOUND;
  if (query->line > 0 && found)
    return g_strdup_printf(_("Line %d gives a length of %s, but %s found %s."), query->line,
                           MZ_DECIMAL(query->length, 8), id, MZ_DECIMAL(search->length, 8));
  if (query->line > 0)
    return g_strdup_printf(_("Line %d gives a length of %s, but %s found no path."), query->line,
                           MZ_DECIMAL(query->length, 8), id);
  g_autofree char *goals = mz_problem_name_goals(problem);
  return g_strdup_printf(_("From %s to %s, Dijkstra gives a length of %s, but %s found %s."),
                         MZ_NAME(problem, query->start), goals,
                         isfinite(query->length) ? MZ_DECIMAL(query->length, 8) : "∞", id,
                         found ? MZ_DECIMAL(search->length, 8) : "∞");
}

static gboolean is_right(const Run *run, const MzBenchQuery *query) {
  const double length = run->search->status == MZ_STATUS_FOUND ? run->search->length : INFINITY;
  return query->source != NULL
             ? mz_scenario_length_matches(run->queries->scenario, query->source, length)
             : isnan(query->length) || length == query->length;
}

static void count_query(Run *run, const MzBenchQuery *query) {
  MzBenchResult *result = run->result;
  const MzSearch *search = run->search;
  result->queries++;
  result->expanded += search->counters.expanded;
  if (search->status == MZ_STATUS_FOUND && !isnan(query->length)) {
    result->found_length += search->length;
    result->given_length += query->length;
  }
  if (search->status == MZ_STATUS_GAVE_UP) {
    result->gave_up++;
  } else if (result->caveat == NULL && !is_right(run, query) &&
             result->wrong++ < MZ_MOST_QUERY_MESSAGES) {
    g_autofree char *message = describe_wrong(run, query);
    erase_progress(run);
    mz_print_message(message);
  }
}

gboolean mz_bench_run(MzSearch *search, const MzQueries *queries, MzBenchResult *result,
                      GError **error) {
  *result = (MzBenchResult){.algorithm = search->problem.options.algorithm,
                            .caveat = mz_problem_get_caveat(&search->problem)};
  Run run = {
      .result = result, .search = search, .queries = queries, .watched = isatty(STDERR_FILENO)};
  MzQueries watched = *queries;
  watched.watch = (MzWatch){show_progress, &run};
  for (guint i = 0; i < queries->list->len && mz_queries_run(&watched, mz_queries_get(queries, i),
                                                             search, &result->seconds, error);
       i++)
    count_query(&run, mz_queries_get(queries, i));
  erase_progress(&run);
  return result->queries == queries->list->len;
}

void mz_bench_result_clear(gpointer result) {
  g_free(((MzBenchResult *)result)->caveat);
}
