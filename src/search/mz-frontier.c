#include "mz-frontier.h"

static gsize measure_parents(const MzFrontier *frontier) {
  return frontier->parents != NULL ? frontier->nodes.length * sizeof(MzNodeId) : 0;
}

static void keep_parents(MzFrontier *frontier) {
  mz_memory_need(frontier->nodes.length * sizeof(MzNodeId));
  frontier->parents = g_new0(MzNodeId, frontier->nodes.length);
}

void mz_frontier_init(MzFrontier *frontier, const MzSearch *search, MzSide side) {
  frontier->side = side;
  mz_nodes_init(&frontier->nodes, search);
  if (search->problem.space->columns == 0)
    keep_parents(frontier);
}

void mz_frontier_clear(MzFrontier *frontier) {
  mz_nodes_clear(&frontier->nodes);
  mz_memory_free(frontier->open.items);
  g_free(frontier->parents);
}

void mz_frontier_unshare(MzFrontier *frontier) {
  mz_nodes_unshare(&frontier->nodes);
  MZ_STACK_UNSHARE(frontier->open);
  frontier->parents = g_memdup2(frontier->parents, measure_parents(frontier));
}

gsize mz_frontier_measure(const MzFrontier *frontier) {
  return mz_nodes_measure(&frontier->nodes) + MZ_STACK_BYTES(frontier->open) +
         measure_parents(frontier);
}

void mz_frontier_start(MzFrontier *frontier, MzSearch *search) {
  const MzSpace *space = search->problem.space;
  const gboolean is_forward = frontier->side == MZ_SIDE_FORWARD;
  mz_nodes_forget(&frontier->nodes);
  frontier->open.length = 0;
  frontier->serial = 0;
  for (gsize i = 0; i < (is_forward ? 1 : space->goal_count); i++)
    mz_frontier_offer(frontier, search,
                      (MzArrival){is_forward ? space->start : space->goals[i], MZ_NO_STATE, 0, 0},
                      NULL);
}

void mz_frontier_trace(const MzFrontier *frontier, const MzSpace *space, MzState state,
                       GArray *path) {
  for (; state != MZ_NO_STATE; state = mz_frontier_parent(frontier, space, state))
    mz_path_append(path, state);
}

void mz_frontier_log(const MzFrontier *frontier, const MzProblem *problem, MzEventKind kind,
                     MzState state, MzState parent, MzCost g, MzEventLog *log) {
  mz_event_log_add(log, (MzEvent){.kind = kind,
                                  .side = frontier->side,
                                  .replaced = state,
                                  .state = state,
                                  .parent = parent,
                                  .node = state,
                                  .parent_node = parent,
                                  .g = g,
                                  .h = mz_problem_estimate(problem, state, frontier->side),
                                  .old_g = mz_frontier_g(frontier, state)});
}

static MzFrontier *frontier_of(MzSearch *search) {
  return &((MzFrontierSearch *)search)->frontier;
}

void mz_frontier_search_create(MzSearch *search) {
  mz_frontier_init(frontier_of(search), search, MZ_SIDE_FORWARD);
}

void mz_frontier_search_create_with_parents(MzSearch *search) {
  mz_nodes_init(&frontier_of(search)->nodes, search);
  keep_parents(frontier_of(search));
}

void mz_frontier_search_start(MzSearch *search) {
  mz_frontier_start(frontier_of(search), search);
}

void mz_frontier_search_unshare(MzSearch *search) {
  mz_frontier_unshare(frontier_of(search));
}

gsize mz_frontier_search_measure(const MzSearch *search) {
  return mz_frontier_measure(&((const MzFrontierSearch *)search)->frontier);
}

void mz_frontier_search_destroy(MzSearch *search) {
  mz_frontier_clear(frontier_of(search));
}

void mz_frontier_search_read_path(const MzSearch *search, GArray *path) {
  mz_frontier_trace(&((const MzFrontierSearch *)search)->frontier, search->problem.space,
                    search->goal, path);
  mz_path_reverse(path);
}
