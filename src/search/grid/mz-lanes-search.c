/* A* and Dijkstra on a grid: the same run as mz-best-first.c gives, several times as fast. */
#include "mz-frontier.h"
#include "mz-lanes.h"

enum {
  STEPS_AHEAD = 4
};

typedef struct {
  MzFrontierSearch base;
  gboolean has_terrain;
  /* What each move on plain floor takes off a word with no arrival, leaving its own direction
   * there. They are in neighbour order. */
  MzNode drops[MZ_DIRECTIONS];
  MzLanes lanes; /* in place of the frontier's heap */
} LanesSearch;

static gboolean suits(const MzProblem *problem) {
  MzLanes lanes;
  return problem->options.kind == MZ_KIND_GRID && mz_lanes_plan(&lanes, problem);
}

static void create(MzSearch *search) {
  LanesSearch *self = (LanesSearch *)search;
  const MzSpace *space = search->problem.space;
  mz_frontier_search_create(search);
  mz_lanes_plan(&self->lanes, &search->problem);
  self->has_terrain = mz_grid_space(space)->board->has_terrain;
  for (int place = 0; place < MZ_DIRECTIONS; place++) {
    const MzDirection direction = space->rules.order[place];
    self->drops[place] = mz_node_drop(space->lattice.lengths[direction]) - direction;
  }
}

static void start(MzSearch *search) {
  mz_frontier_search_start(search);
  mz_lanes_start(&((LanesSearch *)search)->lanes, mz_grid_space(search->problem.space));
}

/* These give the directions in which a move from a cell, whose word without its arrival is `here`,
 * would lower a neighbour's g. */

/* Testing all eight without a branch, legal or not, is quicker than guessing which to test. */
G_ALWAYS_INLINE static inline guint test_all_moves(const MzGridSpace *grid, const MzNode *words,
                                                   MzCell cell, MzNode here, gboolean has_terrain) {
  const MzNode drops[] = {mz_node_drop(grid->straight), mz_node_drop(grid->diagonal)};
  guint found = 0;
#pragma GCC unroll 8
  for (int direction = MZ_DIRECTIONS - 1; direction >= 0; direction--) {
    const MzPoint step = mz_point_moved((MzPoint){0, 0}, direction);
    const gssize row = cell + step.y * (gssize)grid->space.columns;
    const guint weight = has_terrain ? grid->space.lattice.weights[row + step.x] : MZ_FLOOR;
    found = 2 * found +
            ((words + row)[step.x] < here - weight * drops[mz_direction_is_diagonal(direction)]);
  }
  return found;
}

static guint test_legal_moves(const MzLattice *lattice, const MzNode *words, MzCell cell,
                              MzNode here) {
  guint found = 0;
  for (guint left = lattice->moves[cell]; left != 0; left &= left - 1) {
    const MzDirection direction = __builtin_ctz(left);
    const MzCell next = cell + lattice->offsets[direction];
    const MzCost cost = lattice->lengths[direction] * lattice->weights[next];
    found |= (words[next] < here - mz_node_drop(cost)) << direction;
  }
  return found;
}

/* The words have a margin at each end, but the weights have none. */
G_ALWAYS_INLINE static inline guint find_improvements(const MzGridSpace *grid, const MzNode *words,
                                                      MzCell cell, MzNode here,
                                                      gboolean has_terrain) {
  const MzSpace *space = &grid->space;
  if (has_terrain &&
      G_UNLIKELY(cell <= space->columns || cell + space->columns + 1 >= space->state_count))
    return test_legal_moves(&space->lattice, words, cell, here);
  return test_all_moves(grid, words, cell, here, has_terrain);
}

/* On a large grid the open cells outgrow the cache, but a sorted lane tells which are due soon. */
G_ALWAYS_INLINE static inline void prefetch_ahead(const MzLanes *lanes, const MzSpace *space,
                                                  const MzNode *words) {
  const MzLane *lane = &lanes->ring[lanes->present];
  if (lane->length < STEPS_AHEAD)
    return;
  const MzCell soon = (MzCell)lane->items[lane->length - STEPS_AHEAD];
  __builtin_prefetch(words + soon - space->columns);
  __builtin_prefetch(words + soon);
  __builtin_prefetch(words + soon + space->columns);
  __builtin_prefetch(space->lattice.moves + soon);
}

G_ALWAYS_INLINE static inline void take_step_on(LanesSearch *self, gboolean has_terrain,
                                                MzEventLog *log) {
  MzSearch *search = &self->base.search;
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
  const MzNode here = words[cell] - mz_node_arrival(words[cell]);
  if (!mz_frontier_search_expand(&self->base, cell, log))
    return;

  prefetch_ahead(&self->lanes, &grid->space, words);
  const guint legal = lattice->moves[cell];
  const guint better = find_improvements(grid, words, cell, here, has_terrain);
  const MzLaneEntry *steps = mz_lanes_get_steps(&self->lanes, mz_grid_space_point(grid, cell));
  search->counters.generated += lattice->counts[legal];
  for (guint left = lattice->in_order[better & legal]; left != 0; left &= left - 1) {
    const guint place = __builtin_ctz(left);
    const MzLaneEntry moved = entry + steps[place];
    const MzCell next = (MzCell)moved;
    const MzCost length = lattice->lengths[mz_space_first_move(&grid->space, left)];
    const MzCost toll = has_terrain ? length * (lattice->weights[next] - MZ_FLOOR) : 0;
    /* Its own expansion will read these, and they are seldom in the cache. */
    __builtin_prefetch(words + next + (gint32)steps[place]);
    __builtin_prefetch(lattice->moves + next);
    mz_frontier_write(frontier, search, next, cell, here - self->drops[place] - mz_node_drop(toll),
                      log);
    mz_lanes_push(&self->lanes, moved + mz_lanes_scale(&self->lanes, toll));
  }
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  LanesSearch *self = (LanesSearch *)search;
  if (self->has_terrain)
    take_step_on(self, TRUE, log);
  else
    take_step_on(self, FALSE, log);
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
