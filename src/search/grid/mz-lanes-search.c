/* A* and Dijkstra on a grid: the same run as mz-best-first.c gives, several times as fast. */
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
}

static void start(MzSearch *search) {
  LanesSearch *self = (LanesSearch *)search;
  mz_frontier_search_start(search);
  mz_lanes_empty(&self->lanes);
  mz_lanes_push(&self->lanes, mz_heap_pop(&self->base.frontier.open));
}

/* The directions in which a move would lower a neighbour's g, legal or not. Testing all eight
 * without a branch is quicker than guessing which to test. `weights` is NULL on plain floor. */
G_ALWAYS_INLINE static inline guint find_improvements(const MzGridSpace *grid, const MzNode *words,
                                                      const guint8 *weights, MzNode here) {
  const gssize columns = (gssize)grid->space.columns;
  const MzNode drops[] = {mz_node_drop(grid->straight), mz_node_drop(grid->diagonal)};
  guint found = 0;
#pragma GCC unroll 8
  for (int direction = MZ_DIRECTIONS - 1; direction >= 0; direction--) {
    const MzPoint step = mz_point_moved((MzPoint){0, 0}, direction);
    const MzNode drop = drops[mz_direction_is_diagonal(direction)] *
                        (weights != NULL ? (weights + step.y * columns)[step.x] : 1);
    found += found + ((words + step.y * columns)[step.x] < here - drop);
  }
  return found;
}

/* The same for legal moves alone, where a neighbour's weight may lie outside the grid. */
static guint find_improvements_at_edge(const MzGridSpace *grid, const MzNode *words, MzCell cell,
                                       MzNode here) {
  const MzLattice *lattice = &grid->space.lattice;
  guint found = 0;
  for (guint left = lattice->moves[cell]; left != 0; left &= left - 1) {
    const MzDirection direction = __builtin_ctz(left);
    const MzCell next = cell + lattice->offsets[direction];
    found |=
        (words[next] < here - mz_node_drop(lattice->lengths[direction] * lattice->weights[next]))
        << direction;
  }
  return found;
}

G_ALWAYS_INLINE static inline void take_step_on(MzSearch *search, gboolean has_terrain,
                                                MzEventLog *log) {
  LanesSearch *self = (LanesSearch *)search;
  MzFrontier *frontier = &self->base.frontier;
  const MzGridSpace *grid = mz_grid_space(search->problem.space);
  const MzLattice *lattice = &grid->space.lattice;
  const MzNode *words = frontier->nodes.words;
  MzLaneEntry entry;
  if (!mz_lanes_pop(&self->lanes, &frontier->nodes, &entry)) {
    search->status = MZ_STATUS_NO_PATH;
    return;
  }
  const MzCell cell = (MzCell)entry;
  const MzNode here = words[cell] & ~(MzNode)(MZ_DIRECTIONS - 1);
  if (!mz_frontier_search_expand(&self->base, cell, log))
    return;

  const guint legal = lattice->moves[cell];
  const gboolean is_at_edge =
      cell <= grid->space.columns || cell + grid->space.columns + 1 >= grid->space.state_count;
  const guint better = has_terrain && G_UNLIKELY(is_at_edge)
                           ? find_improvements_at_edge(grid, words, cell, here)
                           : find_improvements(grid, words + cell,
                                               has_terrain ? lattice->weights + cell : NULL, here);
  search->counters.generated += lattice->counts[legal];
  guint left = lattice->in_order[better & legal];
  const MzLaneMove *moves =
      self->lanes
          .moves[mz_lanes_region(mz_grid_space_point(grid, cell), grid->targets[MZ_SIDE_FORWARD])];
  for (; left != 0; left &= left - 1) {
    const MzLaneMove move = moves[(guint)__builtin_ctz(left)];
    const MzCell next = (MzCell)(entry + move.step);
    const MzCost toll = has_terrain ? lattice->lengths[mz_space_first_move(&grid->space, left)] *
                                          (lattice->weights[next] - MZ_FLOOR)
                                    : 0;
    mz_frontier_write(frontier, search, next, cell, here - move.drop - mz_node_drop(toll), log);
    mz_lanes_push(&self->lanes, entry + move.step + ((guint64)toll << self->lanes.f_shift));
  }
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  if (mz_grid_space(search->problem.space)->board->has_terrain)
    take_step_on(search, TRUE, log);
  else
    take_step_on(search, FALSE, log);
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
