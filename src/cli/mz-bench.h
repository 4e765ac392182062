/* One algorithm's run over some queries, and the reports of such runs. */
#pragma once

#include "mz-queries.h"

enum {
  MZ_MOST_QUERY_MESSAGES = 3 /* about single queries, for one reason */
};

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

/* Restarts the search for each query. The first few wrong lengths are reported on standard error.
 * It fails only for want of memory, and the result is to be cleared even then. */
gboolean mz_bench_run(MzSearch *search, const MzQueries *queries, MzBenchResult *result,
                      GError **error);
void mz_bench_result_clear(gpointer result);

/* Each takes an array of MzBenchResult. */
void mz_bench_print_table(const GArray *results);
void mz_bench_print_csv(const GArray *results);
void mz_bench_print_json(const GArray *results);
