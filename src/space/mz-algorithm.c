#include "mz-algorithm.h"

#include <glib/gi18n.h>

enum {
  HEURISTIC = MZ_OPTION_BIT(MZ_OPTION_HEURISTIC),
  INFORMED = HEURISTIC | MZ_OPTION_BIT(MZ_OPTION_WEIGHT),
  TIES = MZ_OPTION_BIT(MZ_OPTION_TIES),
  REPEATS = MZ_OPTION_BIT(MZ_OPTION_REPEATS),
  GOAL_TEST = MZ_OPTION_BIT(MZ_OPTION_GOAL_TEST),
  CHILDREN = MZ_OPTION_BIT(MZ_OPTION_CHILDREN),
};

const MzAlgorithm mz_astar = {
    .id = "astar",
    .name = N_("A*"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_STEERABLE,
    .takes = INFORMED | TIES | REPEATS | GOAL_TEST,
};

const MzAlgorithm mz_ida = {
    .id = "ida",
    .name = N_("IDA*"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS | MZ_TRAIT_STEERABLE,
    .takes = INFORMED | REPEATS | CHILDREN,
};

const MzAlgorithm mz_ida_table = {
    .id = "ida-table",
    .name = N_("IDA* with a table"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS | MZ_TRAIT_TABLE,
    .takes = INFORMED | CHILDREN,
};

const MzAlgorithm mz_ida_doubling = {
    .id = "ida-doubling",
    .name = N_("IDA* with doubling"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS | MZ_TRAIT_TABLE | MZ_TRAIT_STRIDES,
    .takes = INFORMED | CHILDREN,
};

const MzAlgorithm mz_dijkstra = {
    .id = "dijkstra",
    .alias = "ucs",
    .name = N_("Dijkstra"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_STEERABLE,
    .takes = TIES | REPEATS | GOAL_TEST,
};

const MzAlgorithm mz_bfs = {
    .id = "bfs",
    .name = N_("Breadth-first"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_QUEUE | MZ_TRAIT_STEERABLE,
    .takes = REPEATS | GOAL_TEST,
};

const MzAlgorithm mz_dfs = {
    .id = "dfs",
    .name = N_("Depth-first"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_STEERABLE,
    .takes = REPEATS,
};

const MzAlgorithm mz_greedy = {
    .id = "greedy",
    .name = N_("Greedy best-first"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_IGNORES_G | MZ_TRAIT_STEERABLE,
    .takes = HEURISTIC | TIES | REPEATS | GOAL_TEST,
};

const MzAlgorithm mz_bi_astar = {
    .id = "bi-astar",
    .name = N_("Bidirectional A*"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_TWO_WAY,
    .takes = INFORMED | TIES,
};

const MzAlgorithm mz_jps = {
    .id = "jps",
    .name = N_("Jump point search"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_JUMPS,
    .takes = INFORMED | TIES,
    .kinds = MZ_KIND_BIT(MZ_KIND_GRID),
};

const MzAlgorithm mz_fringe = {
    .id = "fringe",
    .name = N_("Fringe search"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_THRESHOLDS,
    .takes = INFORMED,
};

const MzAlgorithm mz_theta = {
    .id = "theta",
    .name = N_("Theta*"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_ANY_ANGLE,
    .takes = INFORMED | TIES,
    .kinds = MZ_KIND_BIT(MZ_KIND_GRID),
};

const MzAlgorithm mz_iddfs = {
    .id = "iddfs",
    .name = N_("Iterative deepening"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS | MZ_TRAIT_BY_DEPTH | MZ_TRAIT_STEERABLE,
    .takes = REPEATS,
};

const MzAlgorithm mz_dfs_stack = {
    .id = "dfs-stack",
    .name = N_("Depth-first with a stack"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_STACK | MZ_TRAIT_STEERABLE,
    .takes = REPEATS | GOAL_TEST,
};

static const MzAlgorithm *const registry[] = {
    &mz_astar,  &mz_ida,   &mz_ida_table, &mz_ida_doubling, &mz_dijkstra,
    &mz_bfs,    &mz_dfs,   &mz_greedy,    &mz_bi_astar,     &mz_jps,
    &mz_fringe, &mz_theta, &mz_iddfs,     &mz_dfs_stack,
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
