/* A*, Dijkstra and greedy: always expand the open cell with the lowest f. They differ only in
 * what f is, which mz_problem_f() knows. */
#include "mz-frontier.h"
#include "mz-lanes.h"

#include <glib/gi18n.h>

typedef struct {
  MzFrontierSearch base;
  MzLanes lanes; /* where it can, this stands in for the frontier's heap */

} BestFirst;

static void create(MzSearch *search) {
  BestFirst *self = (BestFirst *)search;
  mz_frontier_search_create(search);
  mz_lanes_init(&self->lanes, &search->problem);
}

static void start(MzSearch *search) {
  BestFirst *self = (BestFirst *)search;
  const MzPoint point = search->problem.start;
  mz_frontier_search_start(search);
  if (search->steerable) { /* only the heap can give up an entry out of turn */
    mz_lanes_clear(&self->lanes);
    self->lanes.count = 0;
  }
  mz_lanes_empty(&self->lanes);
  if (self->lanes.count > 0) {
    const MzHeapEntry root = mz_heap_pop(&self->base.frontier.open);
    mz_lane_push(&self->lanes.lanes[0],
                 (MzLaneEntry){root.f, root.cell, (gint16)point.x, (gint16)point.y});
  }
}

static void step_with_heap(BestFirst *self, MzEventLog *log) {
  MzFrontier *frontier = &self->base.frontier;
  const MzProblem *problem = &self->base.search.problem;
  const MzCell cell = mz_frontier_take(frontier);
  if (!mz_frontier_search_expand(&self->base, cell, log))
    return;
  const MzPoint point = mz_grid_point(problem->board->grid, cell);
  const MzCost g = mz_frontier_g(frontier, cell);
  for (guint left = mz_problem_list_moves(problem, cell); left != 0; left &= left - 1) {
    const MzDirection direction = mz_problem_first_move(problem, left);
    mz_frontier_offer(frontier, &self->base.search,
                      mz_arrival_by_move(problem, cell, point, g, direction), log);
  }
}

/* The directions in which a move would lower a neighbour's g, legal or not. Testing all eight
 * without a branch is quicker than guessing which to test. */
static inline guint find_improvements(const MzNodes *nodes, const MzProblem *problem, MzCell cell,
                                      MzCost g) {
  const MzNode straight = mz_nodes_offer(nodes, g + problem->straight);
  const MzNode diagonal = mz_nodes_offer(nodes, g + problem->diagonal);
  const MzNode *here = nodes->words + cell;
  const MzNode *above = here + problem->board->offsets[MZ_NORTH];
  const MzNode *below = here + problem->board->offsets[MZ_SOUTH];
  return (straight > above[0]) << MZ_NORTH | (straight > below[0]) << MZ_SOUTH |
         (straight > here[-1]) << MZ_WEST | (straight > here[1]) << MZ_EAST |
         (diagonal > above[-1]) << MZ_NORTH_WEST | (diagonal > above[1]) << MZ_NORTH_EAST |
         (diagonal > below[-1]) << MZ_SOUTH_WEST | (diagonal > below[1]) << MZ_SOUTH_EAST;
}

static inline void step_with_lanes(BestFirst *self, MzEventLog *log) {
  MzFrontier *frontier = &self->base.frontier;
  const MzProblem *problem = &self->base.search.problem;
  /* An improved cell's new entry has the lower f, so a stale entry finds its cell closed. */
  MzLaneEntry entry;
  do {
    if (!mz_lanes_pop(&self->lanes, &entry)) {
      self->base.search.status = MZ_STATUS_NO_PATH;
      return;
    }
  } while (frontier->nodes.words[entry.cell] & MZ_NODE_CLOSED);
  const MzCell cell = entry.cell;
  const MzCost g = mz_frontier_g(frontier, cell);
  if (!mz_frontier_search_expand(&self->base, cell, log))
    return;

  const MzPoint point = {entry.x, entry.y};
  const guint8 *lane_of = self->lanes.lane_of[mz_lanes_region(point, problem->goal)];
  const guint moves =
      find_improvements(&frontier->nodes, problem, cell, g) & problem->board->moves[cell];
  for (guint left = problem->in_order[moves]; left != 0; left &= left - 1) {
    const MzDirection direction = mz_problem_first_move(problem, left);
    const MzArrival way = {cell + problem->board->offsets[direction],
                           mz_point_moved(point, direction), cell, direction,
                           g + mz_problem_move_length(problem, direction)};
    MzLane *lane = &self->lanes.lanes[lane_of[direction]];
    mz_frontier_note(frontier, &self->base.search, way, log);
    mz_lane_push(lane, (MzLaneEntry){entry.f + lane->rise, way.cell, (gint16)way.point.x,
                                     (gint16)way.point.y});
  }
}

static void step(MzSearch *search, MzEventLog *log) {
  BestFirst *self = (BestFirst *)search;
  if (self->lanes.count > 0)
    step_with_lanes(self, log);
  else
    step_with_heap(self, log);
}

static void own_memory(MzSearch *search) {
  mz_frontier_search_unshare(search);
  mz_lanes_unshare(&((BestFirst *)search)->lanes);
}

static gsize measure(const MzSearch *search) {
  return mz_frontier_search_measure(search) + mz_lanes_measure(&((const BestFirst *)search)->lanes);
}

static void destroy(MzSearch *search) {
  mz_frontier_search_destroy(search);
  mz_lanes_clear(&((BestFirst *)search)->lanes);
}

static char *explain_greed(const MzProblem *problem G_GNUC_UNUSED) {
  return g_strdup(_("Greedy search ignores the cost so far, so the path may not be the cheapest."));
}

static const MzStepper stepper = {
    .size = sizeof(BestFirst),
    .create = create,
    .start = start,
    .step = step,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = mz_frontier_search_read_path,
    .list_choices = mz_frontier_search_list_choices,
    .steer = mz_frontier_search_steer,
};

const MzAlgorithm mz_astar = {
    .id = "astar",
    .name = N_("A*"),
    .traits = MZ_TRAIT_STEERABLE | MZ_TRAIT_OPEN_LIST,
    .caveat = mz_problem_explain_overestimate,
    .stepper = &stepper,
};

const MzAlgorithm mz_dijkstra = {
    .id = "dijkstra",
    .name = N_("Dijkstra"),
    .traits = MZ_TRAIT_STEERABLE | MZ_TRAIT_OPEN_LIST,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_HEURISTIC) | MZ_OPTION_BIT(MZ_OPTION_WEIGHT),
    .caveat = mz_problem_explain_overestimate,
    .stepper = &stepper,
};

const MzAlgorithm mz_greedy = {
    .id = "greedy",
    .name = N_("Greedy best-first"),
    .traits = MZ_TRAIT_STEERABLE | MZ_TRAIT_OPEN_LIST | MZ_TRAIT_IGNORES_G,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_WEIGHT),
    .caveat = explain_greed,
    .stepper = &stepper,
};
