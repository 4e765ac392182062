#include "mz-frontier.h"

static gsize measure_parents(const MzFrontier *frontier) {
  return frontier->parents != NULL ? frontier->nodes.length * sizeof(MzCell) : 0;
}

void mz_frontier_clear(MzFrontier *frontier) {
  mz_nodes_clear(&frontier->nodes);
  mz_heap_clear(&frontier->open);
  g_free(frontier->parents);
}

void mz_frontier_unshare(MzFrontier *frontier) {
  mz_nodes_unshare(&frontier->nodes);
  mz_heap_unshare(&frontier->open);
  frontier->parents = g_memdup2(frontier->parents, measure_parents(frontier));
}

gsize mz_frontier_measure(const MzFrontier *frontier) {
  return mz_nodes_measure(&frontier->nodes) + mz_heap_measure(&frontier->open) +
         measure_parents(frontier);
}

void mz_frontier_start(MzFrontier *frontier, MzSearch *search, MzPoint root, MzPoint target) {
  const MzCell cell = mz_grid_cell(search->problem.board->grid, root);
  frontier->target = target;
  mz_nodes_forget(&frontier->nodes);
  mz_heap_reset(&frontier->open, search->problem.options.ties);
  mz_frontier_offer(frontier, search, (MzArrival){cell, root, MZ_NO_CELL, 0, 0}, NULL);
}

void mz_frontier_trace(const MzFrontier *frontier, const MzBoard *board, MzCell cell,
                       GArray *path) {
  for (; cell != MZ_NO_CELL; cell = mz_frontier_parent(frontier, board, cell))
    mz_path_append(path, mz_grid_point(board->grid, cell));
}

static MzFrontier *frontier_of(MzSearch *search) {
  return &((MzFrontierSearch *)search)->frontier;
}

void mz_frontier_search_create(MzSearch *search) {
  mz_nodes_init(&frontier_of(search)->nodes, search->problem.board->grid);
}

void mz_frontier_search_create_with_parents(MzSearch *search) {
  mz_frontier_search_create(search);
  mz_memory_need(frontier_of(search)->nodes.length * sizeof(MzCell));
  frontier_of(search)->parents = g_new0(MzCell, frontier_of(search)->nodes.length);
}

void mz_frontier_search_start(MzSearch *search) {
  mz_frontier_start(frontier_of(search), search, search->problem.start, search->problem.goal);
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
  const MzBoard *board = search->problem.board;
  mz_frontier_trace(&((const MzFrontierSearch *)search)->frontier, board,
                    mz_grid_cell(board->grid, search->problem.goal), path);
  mz_path_reverse(path);
}

/* In a queue, only cells that joined at the same step could have joined in another order. */
void mz_frontier_search_list_choices(MzSearch *search, MzChoices *choices) {
  MzFrontier *frontier = frontier_of(search);
  const MzBoard *board = search->problem.board;
  const gboolean is_queue = (search->problem.options.algorithm->traits & MZ_TRAIT_QUEUE) != 0;
  const MzHeapEntry *first = mz_frontier_peek(frontier);
  if (first == NULL)
    return;
  choices->f = first->f;
  choices->parent = is_queue ? mz_frontier_parent(frontier, board, first->cell) : MZ_NO_CELL;
  for (const MzHeapEntry *entry = first; entry < first + frontier->open.length; entry++)
    if (entry->f == first->f && mz_frontier_g(frontier, entry->cell) == entry->g &&
        (!is_queue || mz_frontier_parent(frontier, board, entry->cell) == choices->parent))
      mz_array_append(choices->cells, &entry->cell, sizeof(MzCell));
}

void mz_frontier_search_steer(MzSearch *search, MzCell parent G_GNUC_UNUSED, MzCell cell) {
  MzFrontier *frontier = frontier_of(search);
  gsize index = 0;
  while (frontier->open.entries[index].cell != cell ||
         frontier->open.entries[index].g != mz_frontier_g(frontier, cell))
    index++;
  mz_heap_promote(&frontier->open, index);
}
