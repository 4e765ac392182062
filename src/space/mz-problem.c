#include "mz-problem.h"

#include "mz-prose.h"

#include <glib/gi18n.h>

enum {
  MOST_NAMED_GOALS = 8
};

gboolean mz_problem_init(MzProblem *problem, const MzWorld *world, const MzOptions *options,
                         const MzSpace *like, GError **error) {
  MzSpace *space = mz_space_new(world, options, like, error);
  *problem = (MzProblem){.space = space, .options = *options, .traits = options->algorithm->traits};
  if (space == NULL)
    return FALSE;
  problem->weight = space->rules.weight;
  problem->ties = space->rules.ties;
  problem->tests_early = space->rules.goal_test == MZ_GOAL_TEST_GENERATED;
  return TRUE;
}

MzProblem mz_problem_copy(const MzProblem *problem) {
  mz_space_ref(problem->space);
  if (problem->script != NULL)
    g_array_ref(problem->script);
  return *problem;
}

void mz_problem_clear(MzProblem *problem) {
  g_clear_pointer(&problem->space, mz_space_unref);
  g_clear_pointer(&problem->script, g_array_unref);
}

MzProblem mz_problem_with_script(const MzProblem *problem, GArray *script) {
  g_assert(problem->traits & MZ_TRAIT_STEERABLE);
  MzProblem scripted = *problem;
  scripted.options.limit = 0;
  scripted.script = script;
  return mz_problem_copy(&scripted);
}

/* For the algorithms that do not go by the cost of a whole path. */
static const char *find_blindness(const MzProblem *problem) {
  const MzTraits traits = problem->traits;
  if (traits & MZ_TRAIT_IGNORES_G)
    return _("Greedy search ignores the cost so far, so the path may not be the cheapest.");
  if (traits & MZ_TRAIT_ANY_ANGLE)
    return _("Theta* tries only some straight lines, so its path is usually cheaper than "
             "any along the grid, but may not be the cheapest at any angle.");
  if ((traits & MZ_TRAIT_STACK) || ((traits & MZ_TRAIT_PATH) && !(traits & MZ_TRAIT_THRESHOLDS)))
    return _(
        "Depth-first search stops at the first path that it meets, which may not be the cheapest.");
  if ((traits & MZ_TRAIT_QUEUE) && !problem->space->has_equal_costs)
    return _("Breadth-first search finds the fewest moves, but moves differ in cost here, "
             "so the path may not be the cheapest.");
  if ((traits & MZ_TRAIT_BY_DEPTH) && !problem->space->has_equal_costs)
    return _("Iterative deepening finds the fewest moves, but moves differ in cost here, "
             "so the path may not be the cheapest.");
  return NULL;
}

char *mz_problem_get_caveat(const MzProblem *problem) {
  const MzSpace *space = problem->space;
  const gboolean is_informed = space->rules.heuristic != MZ_HEURISTIC_ZERO;
  const char *blindness = find_blindness(problem);
  if (blindness != NULL || space->overestimate != NULL)
    return g_strdup(blindness != NULL ? blindness : space->overestimate);
  if (problem->weight != MZ_WEIGHT_ONE && is_informed)
    return g_strdup_printf(
        _("A weight of %s inflates the heuristic, so the path may not be the cheapest."),
        MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2));
  if (space->inconsistency != NULL && space->rules.repeats == MZ_REPEATS_SKIP)
    return g_strdup(space->inconsistency);
  if (problem->tests_early && (is_informed || !space->has_equal_costs))
    return g_strdup(
        _("The goal is tested as soon as it is generated, so the path may not be the cheapest."));
  return NULL;
}

char *mz_problem_name_goals(const MzProblem *problem) {
  GString *list = g_string_new(NULL);
  for (gsize i = 0; i < MIN(problem->space->goal_count, MOST_NAMED_GOALS + 1); i++)
    mz_prose_list(list, i < MOST_NAMED_GOALS ? MZ_NAME(problem, problem->space->goals[i]) : "…");
  return g_string_free(list, FALSE);
}
