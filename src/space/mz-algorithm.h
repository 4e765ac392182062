/* What there is to know of each algorithm without running it. Menus, help and tests loop over the
 * registry. */
#pragma once

#include "mz-options.h"

/* What an algorithm keeps, and so what there is to show of it. */
typedef enum {
  MZ_TRAIT_OPEN_LIST = 1 << 0,  /* open and closed nodes */
  MZ_TRAIT_PATH = 1 << 1,       /* a current path that grows and backs up */
  MZ_TRAIT_THRESHOLDS = 1 << 2, /* passes, each with a threshold */
  MZ_TRAIT_TABLE = 1 << 3,      /* each state's best g, kept from pass to pass */
  MZ_TRAIT_STRIDES = 1 << 4,    /* thresholds that can overshoot, and a last pass that goes on */
  MZ_TRAIT_QUEUE = 1 << 5,      /* the open list is first in, first out */
  MZ_TRAIT_IGNORES_G = 1 << 6,  /* f is h alone */
  MZ_TRAIT_TWO_WAY = 1 << 7,    /* a second search from the goal */
  MZ_TRAIT_JUMPS = 1 << 8,      /* scans, with only jump points in the lists */
  MZ_TRAIT_ANY_ANGLE = 1 << 9,  /* a path of straight lines between its corners */
  MZ_TRAIT_STEERABLE = 1 << 10, /* its ties can be broken from outside, for marking */
  MZ_TRAIT_STACK = 1 << 11,     /* the open list is last in, first out */
  MZ_TRAIT_BY_DEPTH = 1 << 12,  /* its g counts moves; only the final cost adds up their costs */
} MzTraits;

/* The open list goes by age alone, and a way to a known state is never an improvement. */
#define MZ_TRAITS_BLIND (MZ_TRAIT_QUEUE | MZ_TRAIT_STACK)

struct MzAlgorithm {
  const char *id;
  const char *alias; /* another ID that is accepted; or NULL */
  const char *name;  /* untranslated */
  MzTraits traits;
  guint takes; /* the MZ_OPTION_BITs that apply to it, of those that not every algorithm has */
  guint kinds; /* the MZ_KIND_BITs that it runs on; 0 for all */
};

extern const MzAlgorithm mz_astar;
extern const MzAlgorithm mz_ida;
extern const MzAlgorithm mz_ida_table;
extern const MzAlgorithm mz_ida_doubling;
extern const MzAlgorithm mz_dijkstra;
extern const MzAlgorithm mz_bfs;
extern const MzAlgorithm mz_dfs;
extern const MzAlgorithm mz_greedy;
extern const MzAlgorithm mz_bi_astar;
extern const MzAlgorithm mz_jps;
extern const MzAlgorithm mz_fringe;
extern const MzAlgorithm mz_theta;
extern const MzAlgorithm mz_iddfs;
extern const MzAlgorithm mz_dfs_stack;

guint mz_algorithm_count(void);
const MzAlgorithm *mz_algorithm_get(guint index);
guint mz_algorithm_index(const MzAlgorithm *algorithm);

static inline gboolean mz_algorithm_has(const MzAlgorithm *algorithm, MzTraits all) {
  return (algorithm->traits & all) == all;
}
