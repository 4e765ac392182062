/* One algorithm's run over a scenario, and the reports of such runs. */
#pragma once

#include "mz-algorithm.h"
#include "mz-scenario.h"
#include "mz-search.h"

typedef struct {
  const MzAlgorithm *algorithm;
  char *caveat; /* why it does not claim the shortest paths, or NULL */
  guint64 queries;
  guint64 wrong; /* 0 with a caveat */
  guint64 gave_up;
  guint64 expanded;
  double seconds;
  double found_length; /* both summed over the queries where a path was found */
  double given_length;
} MzBenchResult;

/* Runs every `every`th query from the first, restarting a search on a map that has passed
 * mz_scenario_check_map(). The first few wrong lengths are reported on standard error. It stops
 * early if the search runs out of memory. */
MzBenchResult mz_bench_run(MzSearch *search, const MzScenario *scenario, guint every);
void mz_bench_result_clear(gpointer result);

/* Each takes an array of MzBenchResult. */
void mz_bench_print_table(const GArray *results);
void mz_bench_print_csv(const GArray *results);
void mz_bench_print_json(const GArray *results);
