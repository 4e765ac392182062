#include "mz-algorithm.h"

static const MzAlgorithm *const registry[] = {
    &mz_astar, &mz_ida,    &mz_ida_table, &mz_ida_doubling, &mz_dijkstra, &mz_bfs,
    &mz_dfs,   &mz_greedy, &mz_bi_astar,  &mz_jps,          &mz_fringe,   &mz_theta,
};

guint mz_algorithm_count(void) {
  return G_N_ELEMENTS(registry);
}

const MzAlgorithm *mz_algorithm_get(guint index) {
  g_assert(index < G_N_ELEMENTS(registry));
  return registry[index];
}

guint mz_algorithm_index(const MzAlgorithm *algorithm) {
  guint index = 0;
  while (mz_algorithm_get(index) != algorithm)
    index++;
  return index;
}
