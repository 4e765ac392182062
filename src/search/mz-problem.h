/* One question for a search: a board, two ends and the options, with the arithmetic of costs
 * and heuristics. Costs are integers, so that equal is equal on every machine. */
#pragma once

#include "mz-options.h"
#include "mz-text.h"

/* The dearest path on the largest grid costs under 2⁴⁹. */
typedef gint64 MzCost;

#define MZ_COST_INFINITE G_MAXINT64

typedef struct {
  MzBoard *board;
  MzPoint start;
  MzPoint goal;
  MzOptions options;

  /* Worked out from the above. */
  MzHeuristic heuristic;
  int weight; /* MZ_WEIGHT_ONE where the algorithm takes no weight */
  gboolean ignores_g;
  MzCost straight;
  MzCost diagonal;
  MzCost unit; /* what is shown as a cost of 1 */
  /* Turns a set of directions into a list of moves: a bit for each place in `order`. */
  guint8 in_order[1 << MZ_DIRECTIONS];
} MzProblem;

/* Borrows the board. */
MzProblem mz_problem_make(MzBoard *board, MzPoint start, MzPoint goal, const MzOptions *options);

/* The straight-line length across so many columns and rows, rounded down. */
MzCost mz_problem_euclidean(const MzProblem *problem, int across, int down);

/* Why f can overestimate the cost of the best path through a cell, or NULL if it cannot. */
char *mz_problem_explain_overestimate(const MzProblem *problem);

/* The heuristic's estimate of the cost between two cells. */
static inline MzCost mz_problem_estimate(const MzProblem *problem, MzPoint from, MzPoint to) {
  const int across = ABS(to.x - from.x);
  const int down = ABS(to.y - from.y);
  const MzCost shorter = MIN(across, down);
  const MzCost longer = MAX(across, down);
  switch (problem->heuristic) {
  case MZ_HEURISTIC_MANHATTAN:
    return problem->straight * (shorter + longer);
  case MZ_HEURISTIC_OCTILE:
    return problem->diagonal * shorter + problem->straight * (longer - shorter);
  case MZ_HEURISTIC_CHEBYSHEV:
    return problem->straight * longer;
  case MZ_HEURISTIC_EUCLIDEAN:
    return mz_problem_euclidean(problem, across, down);
  default:
    return 0;
  }
}

static inline MzCost mz_problem_h(const MzProblem *problem, MzPoint point) {
  return mz_problem_estimate(problem, point, problem->goal);
}

static inline MzCost mz_problem_f(const MzProblem *problem, MzCost g, MzCost h) {
  if (problem->ignores_g)
    return h;
  return g + (problem->weight == MZ_WEIGHT_ONE ? h : h * problem->weight / MZ_WEIGHT_ONE);
}

/* The legal moves from a cell, as a list. Walk it with `list &= list - 1`. */
static inline guint mz_problem_list_moves(const MzProblem *problem, MzCell cell) {
  return problem->in_order[problem->board->moves[cell]];
}

static inline MzDirection mz_problem_first_move(const MzProblem *problem, guint list) {
  return problem->options.order[__builtin_ctz(list)];
}

static inline MzCost mz_problem_move_length(const MzProblem *problem, MzDirection direction) {
  return mz_direction_is_diagonal(direction) ? problem->diagonal : problem->straight;
}

/* The cost of a move in this direction into this cell. */
static inline MzCost mz_problem_move_cost(const MzProblem *problem, MzDirection direction,
                                          MzCell entered) {
  return mz_problem_move_length(problem, direction) * problem->board->grid->cells[entered];
}

/* A cost as the number that people and scripts see. */
static inline double mz_problem_to_number(const MzProblem *problem, MzCost cost) {
  return (double)cost / (double)problem->unit;
}

/* A cost as text for people, which lasts until the end of the enclosing block. */
#define MZ_COST(problem, cost) MZ_DECIMAL(mz_problem_to_number(problem, cost), 3)
