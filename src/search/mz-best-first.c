/* The loop of A*, Dijkstra, greedy, breadth-first and depth-first with a stack, where a closed
 * state is never entered again. They differ in the order of the open list, which mz_problem_rank()
 * knows, and in that the last two never improve a node. */
#include "mz-frontier.h"
#include "mz-ties.h"

static gboolean suits(const MzProblem *problem) {
  return (problem->traits & MZ_TRAIT_OPEN_LIST) != 0;
}

/* Stored arcs are far apart in memory, so those of the likely next node are sent for early. */
static inline void prefetch_arcs(const MzSpace *space, MzState state) {
  MzArcs arcs;
  mz_space_list_arcs(space, state, MZ_SIDE_FORWARD, &arcs);
  __builtin_prefetch(arcs.items);
  __builtin_prefetch(arcs.items + arcs.count / 2);
  __builtin_prefetch(arcs.items + arcs.count);
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  MzFrontierSearch *self = (MzFrontierSearch *)search;
  MzFrontier *frontier = &self->frontier;
  const MzProblem *problem = &search->problem;
  const MzState state = mz_frontier_take(frontier);
  if (!mz_frontier_search_expand(self, state, log))
    return;
  if (problem->space->columns == 0 && frontier->open.length > 0)
    prefetch_arcs(problem->space, mz_rank_get_node(&frontier->open.items[0].rank));
  const MzCost g = mz_frontier_g(frontier, state);
  const gboolean improves = !(problem->traits & MZ_TRAITS_BLIND);
  MzArcs arcs;
  for (guint left = mz_space_begin_moves(problem->space, state, MZ_SIDE_FORWARD, &arcs);
       left != 0;) {
    const MzMove move = mz_space_take_move(problem->space, state, MZ_SIDE_FORWARD, &arcs, &left);
    search->counters.generated++;
    if ((improves || !mz_nodes_knows(&frontier->nodes, move.to)) &&
        mz_frontier_offer(frontier, search, mz_arrival_by_move(state, g, move), log) &&
        mz_problem_stops_at(problem, move.to))
      break;
  }
}

MZ_DEFINE_STEPS(take_step)

static gboolean read_entry(const MzSearch *search, const MzHeapEntry *entry, MzOpenNode *node) {
  const MzFrontier *frontier = &((const MzFrontierSearch *)search)->frontier;
  node->state = mz_rank_get_node(&entry->rank);
  node->parent_node = node->parent =
      mz_frontier_parent(frontier, search->problem.space, node->state);
  return !mz_frontier_is_stale(frontier, entry);
}

static void visit(MzSearch *search, MzVisitor visitor, gpointer data) {
  mz_ties_visit(search, &((MzFrontierSearch *)search)->frontier.open, read_entry, visitor, data);
}

static void steer(MzSearch *search, const MzCandidate *chosen) {
  mz_heap_promote(&((MzFrontierSearch *)search)->frontier.open, chosen->place);
}

const MzStepper mz_best_first_stepper = {
    .size = sizeof(MzFrontierSearch),
    .suits = suits,
    .create = mz_frontier_search_create,
    .start = mz_frontier_search_start,
    .step = step,
    .run = run,
    .unshare = mz_frontier_search_unshare,
    .measure = mz_frontier_search_measure,
    .destroy = mz_frontier_search_destroy,
    .read_path = mz_frontier_search_read_path,
    .visit = visit,
    .steer = steer,
};
