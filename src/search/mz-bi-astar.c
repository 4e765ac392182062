/* Bidirectional A*: one A* from each end, taking turns. Meeting is not enough to stop, since a
 * cheaper path may still be open. It stops when either side's lowest f is no less than the best
 * meeting: every other path passes through an open cell of that side, and so costs no less. */
#include "mz-frontier.h"

#include <glib/gi18n.h>

typedef enum {
  FORWARD,
  BACKWARD,
  SIDES,
} Side;

typedef struct {
  MzSearch search;
  MzFrontier sides[SIDES];
  MzCost best;
  MzCell meeting;
} BiAstar;

static void create(MzSearch *search) {
  BiAstar *self = (BiAstar *)search;
  for (Side side = 0; side < SIDES; side++)
    mz_nodes_init(&self->sides[side].nodes, search->problem.board->grid);
  self->sides[BACKWARD].side = MZ_EVENT_BACKWARD;
}

static void check_meeting(BiAstar *self, MzCell cell, MzEventLog *log) {
  if (!mz_nodes_knows(&self->sides[FORWARD].nodes, cell) ||
      !mz_nodes_knows(&self->sides[BACKWARD].nodes, cell))
    return;
  const MzCost cost =
      mz_frontier_g(&self->sides[FORWARD], cell) + mz_frontier_g(&self->sides[BACKWARD], cell);
  if (cost < self->best) {
    self->best = cost;
    self->meeting = cell;
    mz_event_log_add(log, MZ_EVENT_BOUND, cell, MZ_NO_CELL, cost, 0);
  }
}

static void start(MzSearch *search) {
  BiAstar *self = (BiAstar *)search;
  const MzProblem *problem = &search->problem;
  mz_frontier_start(&self->sides[FORWARD], search, problem->start, problem->goal);
  mz_frontier_start(&self->sides[BACKWARD], search, problem->goal, problem->start);
  self->best = MZ_COST_INFINITE;
  check_meeting(self, mz_grid_cell(problem->board->grid, problem->start), NULL);
}

static gboolean is_over(BiAstar *self) {
  for (Side side = 0; side < SIDES; side++) {
    const MzHeapEntry *next = mz_frontier_peek(&self->sides[side]);
    if (next == NULL || next->f >= self->best)
      return TRUE;
  }
  return FALSE;
}

static void visit_neighbours(BiAstar *self, Side side, MzCell cell, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  MzFrontier *frontier = &self->sides[side];
  const MzPoint point = mz_grid_point(problem->board->grid, cell);
  const MzCost g = mz_frontier_g(frontier, cell);
  for (guint left = mz_problem_list_moves(problem, cell); left != 0; left &= left - 1) {
    MzArrival way =
        mz_arrival_by_move(problem, cell, point, g, mz_problem_first_move(problem, left));
    if (side == BACKWARD) /* the real move goes the other way, and so enters this cell */
      way.g = g + mz_problem_move_cost(problem, way.arrival, cell);
    if (mz_frontier_offer(frontier, &self->search, way, log))
      check_meeting(self, way.cell, log);
  }
}

static void step(MzSearch *search, MzEventLog *log) {
  BiAstar *self = (BiAstar *)search;
  if (is_over(self)) {
    search->status = MZ_STATUS_NO_PATH;
    if (self->best != MZ_COST_INFINITE) {
      mz_event_log_add(log, MZ_EVENT_GOAL, self->meeting, MZ_NO_CELL, self->best, 0);
      mz_search_succeed(search, self->best);
    }
    return;
  }
  const Side side = search->counters.expanded % SIDES;
  MzFrontier *frontier = &self->sides[side];
  const MzNodes *other = &self->sides[!side].nodes;
  const MzCell cell = mz_frontier_take(frontier);
  const gboolean repeated = mz_nodes_knows(other, cell) && (other->words[cell] & MZ_NODE_CLOSED);
  if (!mz_search_count_expansion(search, !repeated))
    return;
  mz_frontier_log_taken(frontier, &search->problem, MZ_EVENT_EXPAND, cell, log);
  frontier->nodes.words[cell] |= MZ_NODE_CLOSED;
  visit_neighbours(self, side, cell, log);
}

static void own_memory(MzSearch *search) {
  for (Side side = 0; side < SIDES; side++)
    mz_frontier_unshare(&((BiAstar *)search)->sides[side]);
}

static gsize measure(const MzSearch *search) {
  const BiAstar *self = (const BiAstar *)search;
  return mz_frontier_measure(&self->sides[FORWARD]) + mz_frontier_measure(&self->sides[BACKWARD]);
}

static void destroy(MzSearch *search) {
  for (Side side = 0; side < SIDES; side++)
    mz_frontier_clear(&((BiAstar *)search)->sides[side]);
}

static void read_path(const MzSearch *search, GArray *path) {
  const BiAstar *self = (const BiAstar *)search;
  const MzBoard *board = search->problem.board;
  const MzFrontier *backward = &self->sides[BACKWARD];
  mz_frontier_trace(&self->sides[FORWARD], board, self->meeting, path);
  mz_path_reverse(path);
  mz_frontier_trace(backward, board, mz_frontier_parent(backward, board, self->meeting), path);
}

static const MzStepper stepper = {
    .size = sizeof(BiAstar),
    .create = create,
    .start = start,
    .step = step,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
};

const MzAlgorithm mz_bi_astar = {
    .id = "bi-astar",
    .name = N_("Bidirectional A*"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_TWO_WAY,
    .caveat = mz_problem_explain_overestimate,
    .stepper = &stepper,
};
