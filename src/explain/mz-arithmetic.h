/* The value that a search goes by, as it is written out. */
#pragma once

#include "mz-problem.h"

/* Whether the algorithm goes by a sum of g and h. */
gboolean mz_ranks_by_sum(const MzOptions *options);

/* The tie rule, less any part that goes by h where equal f leaves h nothing to decide. */
MzTies mz_find_ties(const MzOptions *options);

/* What the algorithm ranks nodes by: "f"; or "g", "h" or "depth" where that is all there is to f.
 */
const char *mz_name_rank_for(const MzOptions *options);

static inline const char *mz_name_rank(const MzProblem *problem) {
  return mz_name_rank_for(&problem->options);
}

/* h with its weight, if it has one: "2 × 7"; or "⌊1.5 × 7⌋" where f is kept to whole numbers. */
char *mz_weigh(const MzProblem *problem, const char *times, const char *h);

/* The rank, worked out: "f = g + h = 5 + 7 = 12", or just "g = 5". */
char *mz_work_out(const MzProblem *problem, MzCost g, MzCost h);
