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

char *mz_weigh(const MzProblem *problem, const char *times, const char *h) {
  if (problem->weight == MZ_WEIGHT_ONE)
    return g_strdup(h);
  const gboolean rounds = problem->space->unit == 1 && problem->weight % MZ_WEIGHT_ONE != 0;
  return g_strdup_printf(rounds ? "⌊%s%s%s⌋" : "%s%s%s",
                         MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2), times, h);
}

char *mz_work_out(const MzProblem *problem, MzCost g, MzCost h) {
  const char *f = MZ_COST(problem, mz_problem_f(problem, g, h));
  if (!mz_ranks_by_sum(&problem->options))
    return g_strdup_printf("%s = %s", mz_name_rank(problem), f);
  g_autofree char *term = mz_weigh(problem, "", "h");
  g_autofree char *value = mz_weigh(problem, " × ", MZ_COST(problem, h));
  return g_strdup_printf("f = g + %s = %s + %s = %s", term, MZ_COST(problem, g), value, f);
}
