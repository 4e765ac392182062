/* Breadth-first search: take cells first in, first out, and never look at costs. */
#include "mz-frontier.h"

#include <glib/gi18n.h>

/* The frontier's heap serves as the queue: with every f the same, the oldest entry goes first. */
static void start(MzSearch *search) {
  MzHeap *queue = &((MzFrontierSearch *)search)->frontier.open;
  mz_frontier_search_start(search);
  const MzCell root = mz_heap_pop(queue).cell;
  mz_heap_reset(queue, MZ_TIES_OLDEST);
  mz_heap_push(queue, root, 0, 0, 0);
}

static void step(MzSearch *search, MzEventLog *log) {
  MzFrontierSearch *self = (MzFrontierSearch *)search;
  MzFrontier *frontier = &self->frontier;
  const MzProblem *problem = &search->problem;
  const MzCell cell = mz_frontier_take(frontier);
  if (!mz_frontier_search_expand(self, cell, log))
    return;
  const MzPoint point = mz_grid_point(problem->board->grid, cell);
  for (guint left = mz_problem_list_moves(problem, cell); left != 0; left &= left - 1) {
    const MzArrival way = mz_arrival_by_move(problem, cell, point, mz_frontier_g(frontier, cell),
                                             mz_problem_first_move(problem, left));
    if (mz_nodes_knows(&frontier->nodes, way.cell))
      continue;
    mz_frontier_note(frontier, search, way, log);
    mz_heap_push(&frontier->open, way.cell, 0, way.g, 0);
  }
}

static char *explain_caveat(const MzProblem *problem) {
  if (!problem->board->has_mixed_costs &&
      (!problem->options.diagonals || problem->diagonal == problem->straight))
    return NULL;
  return g_strdup(_("Breadth-first search finds the fewest moves, but moves differ in cost here, "
                    "so the path may not be the cheapest."));
}

static const MzStepper stepper = {
    .size = sizeof(MzFrontierSearch),
    .create = mz_frontier_search_create,
    .start = start,
    .step = step,
    .unshare = mz_frontier_search_unshare,
    .measure = mz_frontier_search_measure,
    .destroy = mz_frontier_search_destroy,
    .read_path = mz_frontier_search_read_path,
    .list_choices = mz_frontier_search_list_choices,
    .steer = mz_frontier_search_steer,
};

const MzAlgorithm mz_bfs = {
    .id = "bfs",
    .name = N_("Breadth-first"),
    .traits = MZ_TRAIT_STEERABLE | MZ_TRAIT_OPEN_LIST | MZ_TRAIT_QUEUE,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_HEURISTIC) | MZ_OPTION_BIT(MZ_OPTION_WEIGHT) |
               MZ_OPTION_BIT(MZ_OPTION_TIES),
    .caveat = explain_caveat,
    .stepper = &stepper,
};
