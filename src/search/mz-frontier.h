/* The open and closed lists of a best-first search, and the parts of a step that all such
 * searches share. */
#pragma once

#include "mz-algorithm.h"
#include "mz-heap.h"
#include "mz-nodes.h"

typedef struct {
  MzNodes nodes;
  MzHeap open;
  MzCell *parents;  /* NULL where a parent is always a neighbour, as the node's arrival tells */
  MzPoint target;   /* what h estimates the way to */
  MzEventKind side; /* MZ_EVENT_BACKWARD for a search from the goal, else 0 */
} MzFrontier;

/* An MzSearch with one frontier, and the functions that fill the table of any such algorithm. */
typedef struct {
  MzSearch search;
  MzFrontier frontier;
} MzFrontierSearch;

void mz_frontier_search_create(MzSearch *search);
void mz_frontier_search_create_with_parents(MzSearch *search);
void mz_frontier_search_start(MzSearch *search);
void mz_frontier_search_unshare(MzSearch *search);
gsize mz_frontier_search_measure(const MzSearch *search);
void mz_frontier_search_destroy(MzSearch *search);
void mz_frontier_search_read_path(const MzSearch *search, GArray *path);

void mz_frontier_search_list_choices(MzSearch *search, MzChoices *choices);
void mz_frontier_search_steer(MzSearch *search, MzCell parent, MzCell cell);

void mz_frontier_clear(MzFrontier *frontier);
void mz_frontier_unshare(MzFrontier *frontier);
gsize mz_frontier_measure(const MzFrontier *frontier);

/* Empties both lists, then opens the root. */
void mz_frontier_start(MzFrontier *frontier, MzSearch *search, MzPoint root, MzPoint target);

/* Appends the MzPoints from `cell` back along the parents to the root. */
void mz_frontier_trace(const MzFrontier *frontier, const MzBoard *board, MzCell cell, GArray *path);

static inline MzCost mz_frontier_g(const MzFrontier *frontier, MzCell cell) {
  return mz_node_g(frontier->nodes.words[cell]);
}

static inline MzCell mz_frontier_parent(const MzFrontier *frontier, const MzBoard *board,
                                        MzCell cell) {
  return frontier->parents != NULL ? frontier->parents[cell]
                                   : mz_nodes_parent(&frontier->nodes, board, cell);
}

/* The entry that is next to be taken, or NULL. */
static inline const MzHeapEntry *mz_frontier_peek(MzFrontier *frontier) {
  for (MzHeap *open = &frontier->open; open->length > 0; mz_heap_pop(open))
    if (mz_frontier_g(frontier, open->entries[0].cell) == open->entries[0].g)
      return &open->entries[0];
  return NULL;
}

/* MZ_NO_CELL if nothing is open. */
static inline MzCell mz_frontier_take(MzFrontier *frontier) {
  return mz_frontier_peek(frontier) != NULL ? mz_heap_pop(&frontier->open).cell : MZ_NO_CELL;
}

/* Whether the cell is unknown, or open with a higher g than this. */
static inline gboolean mz_frontier_wants(const MzFrontier *frontier, MzCell cell, MzCost g) {
  return mz_nodes_offer(&frontier->nodes, g) > frontier->nodes.words[cell];
}

/* A way to a cell. */
typedef struct {
  MzCell cell;
  MzPoint point;
  MzCell parent;
  MzDirection arrival;
  MzCost g;
} MzArrival;

static inline MzArrival mz_arrival_by_move(const MzProblem *problem, MzCell from, MzPoint point,
                                           MzCost g, MzDirection direction) {
  const MzCell cell = from + problem->board->offsets[direction];
  return (MzArrival){cell, mz_point_moved(point, direction), from, direction,
                     g + mz_problem_move_cost(problem, direction, cell)};
}

/* Records a way that the frontier wants. Putting the cell in line is left to the caller. */
static inline void mz_frontier_note(MzFrontier *frontier, MzSearch *search, MzArrival way,
                                    MzEventLog *log) {
  const gboolean known = mz_nodes_knows(&frontier->nodes, way.cell);
  if (log != NULL)
    mz_event_log_add(log, (known ? MZ_EVENT_IMPROVE : MZ_EVENT_OPEN) | frontier->side, way.cell,
                     way.parent, way.g,
                     known ? mz_frontier_g(frontier, way.cell)
                           : mz_problem_estimate(&search->problem, way.point, frontier->target));
  frontier->nodes.words[way.cell] = mz_nodes_offer(&frontier->nodes, way.g) | way.arrival;
  search->counters.peak_nodes += !known;
}

/* Opens or updates the cell if the way is wanted, and says whether it was. */
static inline gboolean mz_frontier_offer(MzFrontier *frontier, MzSearch *search, MzArrival way,
                                         MzEventLog *log) {
  if (!mz_frontier_wants(frontier, way.cell, way.g))
    return FALSE;
  const MzCost h = mz_problem_estimate(&search->problem, way.point, frontier->target);
  mz_frontier_note(frontier, search, way, log);
  if (frontier->parents != NULL)
    frontier->parents[way.cell] = way.parent;
  mz_heap_push(&frontier->open, way.cell, mz_problem_f(&search->problem, way.g, h), way.g, h);
  return TRUE;
}

static inline void mz_frontier_log_taken(const MzFrontier *frontier, const MzProblem *problem,
                                         MzEventKind kind, MzCell cell, MzEventLog *log) {
  if (log != NULL)
    mz_event_log_add(
        log, kind | frontier->side, cell, mz_frontier_parent(frontier, problem->board, cell),
        mz_frontier_g(frontier, cell),
        mz_problem_estimate(problem, mz_grid_point(problem->board->grid, cell), frontier->target));
}

/* Begins a step with the cell that was taken, or MZ_NO_CELL. If the search goes on, it closes the
 * cell and returns TRUE, and the caller visits the neighbours. */
static inline gboolean mz_frontier_search_expand(MzFrontierSearch *self, MzCell cell,
                                                 MzEventLog *log) {
  MzSearch *search = &self->search;
  const MzProblem *problem = &search->problem;
  if (G_UNLIKELY(cell == MZ_NO_CELL)) {
    search->status = MZ_STATUS_NO_PATH;
    return FALSE;
  }
  if (G_UNLIKELY(cell == mz_grid_cell(problem->board->grid, problem->goal))) {
    mz_frontier_log_taken(&self->frontier, problem, MZ_EVENT_GOAL, cell, log);
    mz_search_succeed(search, mz_frontier_g(&self->frontier, cell));
    return FALSE;
  }
  if (!mz_search_count_expansion(search, TRUE))
    return FALSE;
  mz_frontier_log_taken(&self->frontier, problem, MZ_EVENT_EXPAND, cell, log);
  self->frontier.nodes.words[cell] |= MZ_NODE_CLOSED;
  return TRUE;
}
