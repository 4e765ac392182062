/* The open and closed lists of a search that keeps one node for each state, and the parts of a step
 * that all such searches share. */
#pragma once

#include "mz-nodes.h"
#include "mz-stepper.h"

typedef struct {
  MzNodes nodes;
  MzHeap open;
  guint32 serial;    /* entries made */
  MzNodeId *parents; /* NULL where a parent is a neighbour on a lattice, as the arrival tells */
  MzSide side;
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

void mz_frontier_init(MzFrontier *frontier, const MzSearch *search, MzSide side);
void mz_frontier_clear(MzFrontier *frontier);
void mz_frontier_unshare(MzFrontier *frontier);
gsize mz_frontier_measure(const MzFrontier *frontier);

/* Empties both lists, then opens the start, or on the backward side every goal. */
void mz_frontier_start(MzFrontier *frontier, MzSearch *search);

/* Appends the MzStates from `state` back along the parents to the root. */
void mz_frontier_trace(const MzFrontier *frontier, const MzSpace *space, MzState state,
                       GArray *path);

static inline MzCost mz_frontier_g(const MzFrontier *frontier, MzState state) {
  return mz_node_g(frontier->nodes.words[state]);
}

static inline MzState mz_frontier_parent(const MzFrontier *frontier, const MzSpace *space,
                                         MzState state) {
  if (frontier->parents != NULL)
    return frontier->parents[state];
  const MzNode node = frontier->nodes.words[state];
  return mz_node_g(node) == 0 ? MZ_NO_STATE : state - space->lattice.offsets[mz_node_arrival(node)];
}

static inline gboolean mz_frontier_is_stale(const MzFrontier *frontier, const MzHeapEntry *entry) {
  return mz_frontier_g(frontier, mz_rank_get_node(&entry->rank)) != entry->g;
}

/* The entry that is next to be taken, or NULL. */
static inline const MzHeapEntry *mz_frontier_peek(MzFrontier *frontier) {
  for (MzHeap *open = &frontier->open; open->length > 0; mz_heap_pop(open))
    if (!mz_frontier_is_stale(frontier, open->items))
      return open->items;
  return NULL;
}

/* MZ_NO_STATE if nothing is open. */
static inline MzState mz_frontier_take(MzFrontier *frontier) {
  return mz_frontier_peek(frontier) != NULL ? mz_heap_pop(&frontier->open) : MZ_NO_STATE;
}

/* Whether the state is unknown, or open with a higher g than this. */
static inline gboolean mz_frontier_wants(const MzFrontier *frontier, MzState state, MzCost g) {
  return mz_nodes_offer(&frontier->nodes, g) > frontier->nodes.words[state];
}

/* A way to a state. */
typedef struct {
  MzState state;
  MzState parent;
  guint move; /* on a lattice */
  MzCost g;
} MzArrival;

static inline MzArrival mz_arrival_by_move(MzState from, MzCost g, MzMove move) {
  return (MzArrival){move.to, from, move.direction, g + move.cost};
}

/* Logs an event about a node, with its state's present g as the old one. */
void mz_frontier_log(const MzFrontier *frontier, const MzProblem *problem, MzEventKind kind,
                     MzState state, MzState parent, MzCost g, MzEventLog *log);

/* Gives a state a higher word than it has. */
static inline void mz_frontier_write(MzFrontier *frontier, MzSearch *search, MzState state,
                                     MzState parent, MzNode word, MzEventLog *log) {
  const gboolean known = mz_nodes_knows(&frontier->nodes, state);
  if (log != NULL)
    mz_frontier_log(frontier, &search->problem, known ? MZ_EVENT_IMPROVE : MZ_EVENT_OPEN, state,
                    parent, mz_node_g(word), log);
  frontier->nodes.words[state] = word;
  search->counters.peak_nodes += !known;
}

/* Records a way that the frontier wants, all but an entry in `parents` and a place in line. */
static inline void mz_frontier_note(MzFrontier *frontier, MzSearch *search, MzArrival way,
                                    MzEventLog *log) {
  mz_frontier_write(frontier, search, way.state, way.parent,
                    mz_nodes_offer(&frontier->nodes, way.g) | way.move, log);
}

/* Opens or updates the state if the way is wanted, and says whether it was. */
G_ALWAYS_INLINE static inline gboolean mz_frontier_offer(MzFrontier *frontier, MzSearch *search,
                                                         MzArrival way, MzEventLog *log) {
  if (!mz_frontier_wants(frontier, way.state, way.g))
    return FALSE;
  const MzProblem *problem = &search->problem;
  const MzCost h = mz_problem_estimate(problem, way.state, frontier->side);
  mz_frontier_note(frontier, search, way, log);
  if (frontier->parents != NULL)
    frontier->parents[way.state] = way.parent;
  mz_heap_push(&frontier->open, &(MzHeapEntry){mz_problem_rank(problem, way.state, way.state, way.g,
                                                               h, frontier->serial++),
                                               way.g});
  return TRUE;
}

static inline void mz_frontier_log_taken(const MzFrontier *frontier, const MzProblem *problem,
                                         MzEventKind kind, MzState state, MzEventLog *log) {
  if (log != NULL)
    mz_frontier_log(frontier, problem, kind, state,
                    mz_frontier_parent(frontier, problem->space, state),
                    mz_frontier_g(frontier, state), log);
}

/* Begins a step with the state that was taken, or MZ_NO_STATE. If the search goes on, it closes the
 * state and returns TRUE, and the caller visits and counts the neighbours. */
G_ALWAYS_INLINE static inline gboolean mz_frontier_search_expand(MzFrontierSearch *self,
                                                                 MzState state, MzEventLog *log) {
  MzSearch *search = &self->search;
  const MzProblem *problem = &search->problem;
  if (G_UNLIKELY(state == MZ_NO_STATE)) {
    search->status = MZ_STATUS_NO_PATH;
    return FALSE;
  }
  if (G_UNLIKELY(mz_space_is_goal(problem->space, state))) {
    mz_frontier_log_taken(&self->frontier, problem, MZ_EVENT_GOAL, state, log);
    mz_search_succeed(search, state, mz_frontier_g(&self->frontier, state));
    return FALSE;
  }
  if (!mz_search_count_expansion(search, TRUE))
    return FALSE;
  mz_frontier_log_taken(&self->frontier, problem, MZ_EVENT_EXPAND, state, log);
  self->frontier.nodes.words[state] |= MZ_NODE_CLOSED;
  return TRUE;
}
