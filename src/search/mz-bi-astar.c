/* Bidirectional A*: one A* from each end, taking turns. Meeting is not enough to stop, since a
 * cheaper path may still be open. It stops when either side's lowest f is no less than the best
 * meeting: every other path passes through an open state of that side, and so costs no less. */
#include "mz-frontier.h"

enum {
  SIDES = 2
};

typedef struct {
  MzSearch search;
  MzFrontier sides[SIDES];
  MzCost best;
  MzState meeting;
} BiAstar;

static gboolean suits(const MzProblem *problem) {
  return (problem->traits & MZ_TRAIT_TWO_WAY) != 0;
}

static void create(MzSearch *search) {
  for (int side = 0; side < SIDES; side++)
    mz_frontier_init(&((BiAstar *)search)->sides[side], search, side);
}

static void log_meeting(const BiAstar *self, MzEventKind kind, MzEventLog *log) {
  mz_event_log_add(
      log, (MzEvent){.kind = kind,
                     .state = self->meeting,
                     .parent = MZ_NO_STATE,
                     .node = self->meeting,
                     .parent_node = MZ_NO_NODE,
                     .g = self->best,
                     .forward_g = mz_frontier_g(&self->sides[MZ_SIDE_FORWARD], self->meeting)});
}

static void check_meeting(BiAstar *self, MzState state, MzEventLog *log) {
  if (!mz_nodes_knows(&self->sides[MZ_SIDE_FORWARD].nodes, state) ||
      !mz_nodes_knows(&self->sides[MZ_SIDE_BACKWARD].nodes, state))
    return;
  const MzCost cost = mz_frontier_g(&self->sides[MZ_SIDE_FORWARD], state) +
                      mz_frontier_g(&self->sides[MZ_SIDE_BACKWARD], state);
  if (cost < self->best) {
    self->best = cost;
    self->meeting = state;
    log_meeting(self, MZ_EVENT_BOUND, log);
  }
}

static void start(MzSearch *search) {
  BiAstar *self = (BiAstar *)search;
  for (int side = 0; side < SIDES; side++)
    mz_frontier_start(&self->sides[side], search);
  self->best = MZ_COST_INFINITE;
  check_meeting(self, search->problem.space->start, NULL);
}

static gboolean is_over(BiAstar *self) {
  for (int side = 0; side < SIDES; side++) {
    const MzHeapEntry *next = mz_frontier_peek(&self->sides[side]);
    if (next == NULL || next->rank.key >= self->best)
      return TRUE;
  }
  return FALSE;
}

G_ALWAYS_INLINE static inline void visit_neighbours(BiAstar *self, MzSide side, MzState state,
                                                    MzEventLog *log) {
  MzFrontier *frontier = &self->sides[side];
  const MzCost g = mz_frontier_g(frontier, state);
  MzArcs arcs;
  const MzSpace *space = self->search.problem.space;
  for (guint left = mz_space_begin_moves(space, state, side, &arcs); left != 0;) {
    const MzMove move = mz_space_take_move(space, state, side, &arcs, &left);
    self->search.counters.generated++;
    if (mz_frontier_offer(frontier, &self->search, mz_arrival_by_move(state, g, move), log))
      check_meeting(self, move.to, log);
  }
}

static void succeed(BiAstar *self, MzEventLog *log) {
  const MzFrontier *backward = &self->sides[MZ_SIDE_BACKWARD];
  MzState goal = self->meeting;
  for (MzState next = goal; next != MZ_NO_STATE;
       next = mz_frontier_parent(backward, self->search.problem.space, goal))
    goal = next;
  log_meeting(self, MZ_EVENT_GOAL, log);
  mz_search_succeed(&self->search, goal, self->best);
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  BiAstar *self = (BiAstar *)search;
  if (is_over(self)) {
    search->status = MZ_STATUS_NO_PATH;
    if (self->best != MZ_COST_INFINITE)
      succeed(self, log);
    return;
  }
  const MzSide side = search->counters.expanded % SIDES;
  MzFrontier *frontier = &self->sides[side];
  const MzNodes *other = &self->sides[!side].nodes;
  const MzState state = mz_frontier_take(frontier);
  const gboolean repeated = mz_nodes_knows(other, state) && (other->words[state] & MZ_NODE_CLOSED);
  if (!mz_search_count_expansion(search, !repeated))
    return;
  mz_frontier_log_taken(frontier, &search->problem, MZ_EVENT_EXPAND, state, log);
  frontier->nodes.words[state] |= MZ_NODE_CLOSED;
  visit_neighbours(self, side, state, log);
}

MZ_DEFINE_STEPS(take_step)

static void own_memory(MzSearch *search) {
  for (int side = 0; side < SIDES; side++)
    mz_frontier_unshare(&((BiAstar *)search)->sides[side]);
}

static gsize measure(const MzSearch *search) {
  const BiAstar *self = (const BiAstar *)search;
  return mz_frontier_measure(&self->sides[MZ_SIDE_FORWARD]) +
         mz_frontier_measure(&self->sides[MZ_SIDE_BACKWARD]);
}

static void destroy(MzSearch *search) {
  for (int side = 0; side < SIDES; side++)
    mz_frontier_clear(&((BiAstar *)search)->sides[side]);
}

static void read_path(const MzSearch *search, GArray *path) {
  const BiAstar *self = (const BiAstar *)search;
  const MzSpace *space = search->problem.space;
  const MzFrontier *backward = &self->sides[MZ_SIDE_BACKWARD];
  mz_frontier_trace(&self->sides[MZ_SIDE_FORWARD], space, self->meeting, path);
  mz_path_reverse(path);
  mz_frontier_trace(backward, space, mz_frontier_parent(backward, space, self->meeting), path);
}

const MzStepper mz_bi_astar_stepper = {
    .size = sizeof(BiAstar),
    .suits = suits,
    .create = create,
    .start = start,
    .step = step,
    .run = run,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
};
