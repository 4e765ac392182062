#include "mz-arithmetic.h"

const char *mz_name_rank(const MzProblem *problem) {
  if ((problem->traits & MZ_TRAIT_IGNORES_G))
    return "h";
  return mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC) ? "f" : "g";
}

char *mz_work_out(const MzProblem *problem, MzCost g, MzCost h) {
  const char *rank = mz_name_rank(problem);
  const char *f = MZ_COST(problem, mz_problem_f(problem, g, h));
  if (!g_str_equal(rank, "f"))
    return g_strdup_printf("%s = %s", rank, f);
  if (problem->weight == MZ_WEIGHT_ONE)
    return g_strdup_printf("f = g + h = %s + %s = %s", MZ_COST(problem, g), MZ_COST(problem, h), f);
  const char *weight = MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2);
  return g_strdup_printf("f = g + %sh = %s + %s × %s = %s", weight, MZ_COST(problem, g), weight,
                         MZ_COST(problem, h), f);
}
