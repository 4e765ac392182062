#include "mz-ties.h"

void mz_ties_visit(const MzSearch *search, MzHeap *open, MzEntryReader read, MzVisitor visitor,
                   gpointer data) {
  MzOpenNode first;
  while (open->length > 0 && !read(search, open->items, &first))
    mz_heap_pop(open);
  /* In a queue or a stack, only nodes that joined at the same step could have joined in another
   * order. */
  const gboolean is_blind = (search->problem.traits & MZ_TRAITS_BLIND) != 0;
  for (gsize i = 0; i < open->length; i++) {
    const MzHeapEntry *entry = &open->items[i];
    MzOpenNode node;
    if (!read(search, entry, &node))
      continue;
    const gboolean is_tied = entry->rank.key == open->items[0].rank.key &&
                             (!is_blind || node.parent_node == first.parent_node);
    const MzStanding standing = is_tied ? MZ_STANDING_TIED : MZ_STANDING_LATER;
    if (!visitor(&(MzCandidate){i == 0 ? MZ_STANDING_FIRST : standing, node.state, node.parent,
                                entry->g, 0, entry->rank, i},
                 data))
      return;
  }
}
