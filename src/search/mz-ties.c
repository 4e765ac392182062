#include "mz-ties.h"

/* In a queue or a stack, only nodes that joined at the same step could have joined in another
 * order. */
static gboolean is_tied(const MzSearch *search, const MzHeap *open, MzEntryReader read, gsize index,
                        MzOpenNode *node) {
  MzOpenNode first;
  return open->items[index].rank.key == open->items[0].rank.key &&
         read(search, &open->items[index], node) &&
         (!(search->problem.traits & MZ_TRAITS_BLIND) ||
          (read(search, open->items, &first) && node->parent_node == first.parent_node));
}

void mz_ties_list(const MzSearch *search, MzHeap *open, MzEntryReader read, MzChoices *choices) {
  MzOpenNode node;
  while (open->length > 0 && !read(search, open->items, &node))
    mz_heap_pop(open);
  if (open->length == 0)
    return;
  const MzProblem *problem = &search->problem;
  const gboolean is_blind = (problem->traits & MZ_TRAITS_BLIND) != 0;
  choices->f =
      is_blind ? 0 : mz_problem_f(problem, open->items[0].g, mz_problem_h(problem, node.state));
  choices->parent = is_blind ? node.parent : MZ_NO_STATE;
  g_autoptr(GHashTable) listed = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (gsize i = 0; i < open->length; i++)
    if (is_tied(search, open, read, i, &node) &&
        (!mz_problem_makes_nodes(problem) ||
         g_hash_table_add(listed, g_memdup2(&node.state, sizeof node.state))))
      mz_path_append(choices->states, node.state);
}

/* Of several nodes for the state, it takes the one that the tie rule would. */
void mz_ties_break(const MzSearch *search, MzHeap *open, MzEntryReader read, MzState state) {
  gsize best = open->length;
  MzOpenNode node;
  for (gsize i = 0; i < open->length; i++)
    if (is_tied(search, open, read, i, &node) && node.state == state &&
        (best == open->length || mz_rank_precedes(&open->items[i].rank, &open->items[best].rank)))
      best = i;
  g_assert(best < open->length);
  mz_heap_promote(open, best);
}
