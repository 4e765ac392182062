/* A* and Dijkstra on a plain grid: the same run as mz-best-first.c gives, several times as fast. */
#include "mz-frontier.h"
#include "mz-lanes.h"

typedef struct {
  MzFrontierSearch base;
  MzLanes lanes; /* in place of the frontier's heap */
} LanesSearch;

static gboolean suits(const MzProblem *problem) {
  MzLanes lanes;
  return problem->options.kind == MZ_KIND_GRID && mz_lanes_plan(&lanes, problem);
}

static void create(MzSearch *search) {
  LanesSearch *self = (LanesSearch *)search;
  mz_frontier_search_create(search);
  mz_lanes_plan(&self->lanes, &search->problem);
  mz_lanes_allocate(&self->lanes);
}

static void start(MzSearch *search) {
  LanesSearch *self = (LanesSearch *)search;
  const MzSpace *space = search->problem.space;
  const MzPoint point = mz_grid_space_point(mz_grid_space(space), space->start);
  mz_frontier_search_start(search);
  const MzCost f = self->base.frontier.open.items[0].rank.key;
  mz_lanes_empty(&self->lanes);
  mz_lane_push(&self->lanes.lanes[0], (MzLaneEntry){f, mz_heap_pop(&self->base.frontier.open),
                                                    (gint16)point.x, (gint16)point.y});
}

/* The directions in which a move would lower a neighbour's g, legal or not. Testing all eight
 * without a branch is quicker than guessing which to test. */
static inline guint find_improvements(const MzNodes *nodes, const MzGridSpace *grid, MzCell cell,
                                      MzCost g) {
  const MzNode straight = mz_nodes_offer(nodes, g + grid->straight);
  const MzNode diagonal = mz_nodes_offer(nodes, g + grid->diagonal);
  const MzNode *here = nodes->words + cell;
  const MzNode *above = here - grid->space.columns;
  const MzNode *below = here + grid->space.columns;
  return (straight > above[0]) << MZ_NORTH | (straight > below[0]) << MZ_SOUTH |
         (straight > here[-1]) << MZ_WEST | (straight > here[1]) << MZ_EAST |
         (diagonal > above[-1]) << MZ_NORTH_WEST | (diagonal > above[1]) << MZ_NORTH_EAST |
         (diagonal > below[-1]) << MZ_SOUTH_WEST | (diagonal > below[1]) << MZ_SOUTH_EAST;
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  LanesSearch *self = (LanesSearch *)search;
  MzFrontier *frontier = &self->base.frontier;
  const MzGridSpace *grid = mz_grid_space(search->problem.space);
  /* An improved cell's new entry has the lower f, so a stale entry finds its cell closed. */
  MzLaneEntry entry;
  do {
    if (!mz_lanes_pop(&self->lanes, &entry)) {
      search->status = MZ_STATUS_NO_PATH;
      return;
    }
  } while (frontier->nodes.words[entry.cell] & MZ_NODE_CLOSED);
  const MzCell cell = entry.cell;
  const MzCost g = mz_frontier_g(frontier, cell);
  if (!mz_frontier_search_expand(&self->base, cell, log))
    return;

  const MzPoint point = {entry.x, entry.y};
  const guint8 *lane_of =
      self->lanes.lane_of[mz_lanes_region(point, grid->targets[MZ_SIDE_FORWARD])];
  const guint legal = grid->board->moves[cell];
  search->counters.generated += grid->space.lattice.counts[legal];
  for (guint left =
           grid->space.lattice.in_order[find_improvements(&frontier->nodes, grid, cell, g) & legal];
       left != 0; left &= left - 1) {
    const MzDirection direction = mz_space_first_move(&grid->space, left);
    const MzCell next = cell + grid->space.lattice.offsets[direction];
    const MzPoint there = mz_point_moved(point, direction);
    MzLane *lane = &self->lanes.lanes[lane_of[direction]];
    mz_frontier_note(frontier, search,
                     (MzArrival){next, cell, direction, g + grid->space.lattice.lengths[direction]},
                     log);
    mz_lane_push(lane, (MzLaneEntry){entry.f + lane->rise, next, (gint16)there.x, (gint16)there.y});
  }
}

MZ_DEFINE_STEPS(take_step)

static void own_memory(MzSearch *search) {
  mz_frontier_search_unshare(search);
  mz_lanes_unshare(&((LanesSearch *)search)->lanes);
}

static gsize measure(const MzSearch *search) {
  return mz_frontier_search_measure(search) +
         mz_lanes_measure(&((const LanesSearch *)search)->lanes);
}

static void destroy(MzSearch *search) {
  mz_frontier_search_destroy(search);
  mz_lanes_clear(&((LanesSearch *)search)->lanes);
}

const MzStepper mz_lanes_stepper = {
    .size = sizeof(LanesSearch),
    .suits = suits,
    .create = create,
    .start = start,
    .step = step,
    .run = run,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = mz_frontier_search_read_path,
};
