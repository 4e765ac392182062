#include "mz-arithmetic.h"

#include <glib/gi18n.h>

gboolean mz_ranks_by_sum(const MzOptions *options) {
  return mz_options_apply(options, MZ_OPTION_HEURISTIC) &&
         !(options->algorithm->traits & MZ_TRAIT_IGNORES_G);
}

MzTies mz_find_ties(const MzOptions *options) {
  return mz_ranks_by_sum(options) ? options->ties : mz_ties_get_last(options->ties);
}

const char *mz_name_rank_for(const MzOptions *options) {
  if (options->algorithm->traits & MZ_TRAIT_BY_DEPTH)
    /* Translators: it takes the place of "f" in sentences, as in "depth = 3". */
    return _("depth");
  if (options->algorithm->traits & MZ_TRAIT_IGNORES_G)
    return "h";
  return mz_ranks_by_sum(options) ? "f" : "g";
}

char *mz_work_out(const MzProblem *problem, MzCost g, MzCost h) {
  const char *f = MZ_COST(problem, mz_problem_f(problem, g, h));
  if (!mz_ranks_by_sum(&problem->options))
    return g_strdup_printf("%s = %s", mz_name_rank(problem), f);
  if (problem->weight == MZ_WEIGHT_ONE)
    return g_strdup_printf("f = g + h = %s + %s = %s", MZ_COST(problem, g), MZ_COST(problem, h), f);
  const char *weight = MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2);
  return g_strdup_printf("f = g + %sh = %s + %s × %s = %s", weight, MZ_COST(problem, g), weight,
                         MZ_COST(problem, h), f);
}
