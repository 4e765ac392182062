#include "mz-problem.h"

#include "mz-algorithm.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  MzCost straight;
  MzCost diagonal;
  MzCost unit;
} CostModel;

/* 665857 / 470832 is just above √2, by 2e-12, which keeps the Euclidean heuristic consistent. */
static const CostModel cost_models[] = {
    [MZ_COSTS_EXACT] = {470832, 665857, 470832},
    [MZ_COSTS_10_14] = {10, 14, 1},
    [MZ_COSTS_UNIFORM] = {1, 1, 1},
};

MzProblem mz_problem_make(MzBoard *board, MzPoint start, MzPoint goal, const MzOptions *options) {
  const CostModel *model = &cost_models[options->costs];
  MzProblem problem = {
      .board = board,
      .start = start,
      .goal = goal,
      .options = *options,
      .heuristic = mz_options_resolve_heuristic(options),
      .weight = mz_options_apply(options, MZ_OPTION_WEIGHT) ? options->weight : MZ_WEIGHT_ONE,
      .ignores_g = (options->algorithm->traits & MZ_TRAIT_IGNORES_G) != 0,
      .straight = model->straight,
      .diagonal = model->diagonal,
      .unit = model->unit,
  };
  for (guint directions = 0; directions < G_N_ELEMENTS(problem.in_order); directions++)
    for (int place = 0; place < MZ_DIRECTIONS; place++)
      problem.in_order[directions] |= (directions >> options->order[place] & 1) << place;
  return problem;
}

MzCost mz_problem_euclidean(const MzProblem *problem, int across, int down) {
  const guint64 cells_squared = (guint64)((gint64)across * across + (gint64)down * down);
  const guint64 straight = (guint64)problem->straight;
  /* Floating point gets within one of the root, and integers settle it. The squares can wrap
   * round 2⁶⁴, but the difference between them is small and so still exact. */
  const guint64 square = straight * straight * cells_squared;
  guint64 root = (guint64)((double)straight * sqrt((double)cells_squared)) + 1;
  while ((gint64)(root * root - square) > 0)
    root--;
  return (MzCost)root;
}

char *mz_problem_explain_overestimate(const MzProblem *problem) {
  const MzOptions *options = &problem->options;
  if (options->diagonals && problem->heuristic == MZ_HEURISTIC_MANHATTAN)
    return g_strdup(_("Manhattan distance overestimates when diagonal moves are allowed, so the "
                      "path may not be the cheapest."));
  if (options->diagonals && problem->heuristic == MZ_HEURISTIC_EUCLIDEAN &&
      options->costs != MZ_COSTS_EXACT)
    return g_strdup(_("Euclidean distance overestimates when a diagonal costs less than √2 "
                      "straight moves, so the path may not be the cheapest."));
  if (problem->weight != MZ_WEIGHT_ONE && problem->heuristic != MZ_HEURISTIC_ZERO)
    return g_strdup_printf(
        _("A weight of %s inflates the heuristic, so the path may not be the cheapest."),
        MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2));
  return NULL;
}
