/* A*: always expand the open cell with the lowest f. */
#include "mz-algorithm.h"
#include "mz-heap.h"
#include "mz-nodes.h"

#include <glib/gi18n.h>

typedef struct {
  MzSearch search;
  MzNodes nodes;
  MzHeap open;
} BestFirst;

static void create(MzSearch *search) {
  mz_nodes_init(&((BestFirst *)search)->nodes, search->problem.board->grid);
}

static void start(MzSearch *search) {
  BestFirst *self = (BestFirst *)search;
  const MzProblem *problem = &search->problem;
  const MzCell cell = mz_grid_cell(problem->board->grid, problem->start);
  const MzCost h = mz_problem_h(problem, problem->start);
  mz_nodes_forget(&self->nodes);
  self->nodes.words[cell] = mz_nodes_offer(&self->nodes, 0);
  mz_heap_reset(&self->open, problem->options.ties);
  mz_heap_push(&self->open, cell, mz_problem_f(problem, 0, h), 0, h);
  search->counters.peak_nodes = 1;
}

static MzCell take_next(BestFirst *self) {
  while (self->open.length > 0) {
    const MzHeapEntry entry = mz_heap_pop(&self->open);
    if (mz_node_g(self->nodes.words[entry.cell]) == entry.g)
      return entry.cell;
  }
  return MZ_NO_CELL;
}

static void visit_neighbours(BestFirst *self, MzCell cell, MzPoint point, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  const MzBoard *board = problem->board;
  const MzCost g = mz_node_g(self->nodes.words[cell]);
  for (int i = 0; i < MZ_DIRECTIONS; i++) {
    const MzDirection direction = problem->options.order[i];
    if (!(board->moves[cell] >> direction & 1))
      continue;
    const MzCell next = cell + board->offsets[direction];
    const MzCost next_g = g + mz_problem_move_cost(problem, direction, next);
    const MzNode offer = mz_nodes_offer(&self->nodes, next_g);
    if (offer <= self->nodes.words[next])
      continue;
    const gboolean known = mz_nodes_knows(&self->nodes, next);
    const MzCost h = mz_problem_h(problem, mz_point_moved(point, direction));
    self->nodes.words[next] = offer | direction;
    self->search.counters.peak_nodes += !known;
    mz_heap_push(&self->open, next, mz_problem_f(problem, next_g, h), next_g, h);
    mz_event_log_add(log, known ? MZ_EVENT_IMPROVE : MZ_EVENT_OPEN, next, cell, next_g, h);
  }
}

static void step(MzSearch *search, MzEventLog *log) {
  BestFirst *self = (BestFirst *)search;
  const MzProblem *problem = &search->problem;
  const MzCell cell = take_next(self);
  if (cell == MZ_NO_CELL) {
    search->status = MZ_STATUS_NO_PATH;
    return;
  }
  const MzPoint point = mz_grid_point(problem->board->grid, cell);
  const MzCell parent = mz_nodes_parent(&self->nodes, problem->board, cell);
  const MzCost g = mz_node_g(self->nodes.words[cell]);
  if (mz_point_equal(point, problem->goal)) {
    mz_event_log_add(log, MZ_EVENT_GOAL, cell, parent, g, 0);
    mz_search_succeed(search, g);
  } else if (mz_search_count_expansion(search, TRUE)) {
    mz_event_log_add(log, MZ_EVENT_EXPAND, cell, parent, g, mz_problem_h(problem, point));
    self->nodes.words[cell] |= MZ_NODE_CLOSED;
    visit_neighbours(self, cell, point, log);
  }
}

static void own_memory(MzSearch *search) {
  BestFirst *self = (BestFirst *)search;
  mz_nodes_unshare(&self->nodes);
  mz_heap_unshare(&self->open);
}

static gsize measure(const MzSearch *search) {
  const BestFirst *self = (const BestFirst *)search;
  return mz_nodes_measure(&self->nodes) + mz_heap_measure(&self->open);
}

static void destroy(MzSearch *search) {
  BestFirst *self = (BestFirst *)search;
  mz_nodes_clear(&self->nodes);
  mz_heap_clear(&self->open);
}

static void read_path(const MzSearch *search, GArray *path) {
  const MzProblem *problem = &search->problem;
  const MzGrid *grid = problem->board->grid;
  mz_nodes_trace(&((const BestFirst *)search)->nodes, problem->board,
                 mz_grid_cell(grid, problem->goal), mz_grid_cell(grid, problem->start), path);
  mz_path_reverse(path);
}

const MzAlgorithm mz_astar = {
    .id = "astar",
    .name = N_("A*"),
    .traits = MZ_TRAIT_OPEN_LIST,
    .caveat = mz_problem_explain_overestimate,
    .size = sizeof(BestFirst),
    .create = create,
    .start = start,
    .step = step,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
};
