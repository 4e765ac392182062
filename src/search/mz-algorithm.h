/* The table that makes an algorithm, and the registry of them. Menus, help and tests loop over
 * the registry, so a new algorithm is one file and one line in mz-algorithm.c. */
#pragma once

#include "mz-search.h"

#define MZ_OPTION_BIT(option) (1U << (option))

/* What an algorithm keeps, and so what there is to show of it. */
typedef enum {
  MZ_TRAIT_OPEN_LIST = 1 << 0,  /* open and closed cells */
  MZ_TRAIT_PATH = 1 << 1,       /* a current path that grows and backs up */
  MZ_TRAIT_THRESHOLDS = 1 << 2, /* passes, each with a threshold */
} MzTraits;

struct MzAlgorithm {
  const char *id;
  const char *name; /* untranslated */
  MzTraits traits;
  guint ignores; /* the MZ_OPTION_BITs of options that do not apply */

  /* Why the path may not be the cheapest, or NULL. */
  char *(*caveat)(const MzProblem *problem);

  /* The state is a struct of this size that begins with an MzSearch. It starts zeroed. */
  gsize size;
  /* Allocates what the state keeps from one query to the next. May be NULL. */
  void (*create)(MzSearch *search);
  /* Puts the state at step 0. It is called after `create`, and again for each new query. */
  void (*start)(MzSearch *search);
  /* Takes one step. The log may be NULL. */
  void (*step)(MzSearch *search, MzEventLog *log);
  /* Turns a bytewise copy into one that owns its memory. */
  void (*unshare)(MzSearch *search);
  /* The bytes held beyond the struct. */
  gsize (*measure)(const MzSearch *search);
  void (*destroy)(MzSearch *search);
  /* Appends the MzPoints of the path that was found. */
  void (*read_path)(const MzSearch *search, GArray *path);
};

extern const MzAlgorithm mz_astar;
extern const MzAlgorithm mz_ida;

guint mz_algorithm_count(void);
const MzAlgorithm *mz_algorithm_get(guint index);
guint mz_algorithm_index(const MzAlgorithm *algorithm);

/* For `step`: counts an expansion, or gives up and returns FALSE if the limit forbids one. */
static inline gboolean mz_search_count_expansion(MzSearch *search, gboolean first_of_cell) {
  const guint64 limit = search->problem.options.limit;
  if (G_UNLIKELY(search->counters.expanded == limit) && limit > 0) {
    search->status = MZ_STATUS_GAVE_UP;
    return FALSE;
  }
  search->counters.expanded++;
  search->counters.distinct += first_of_cell != FALSE;
  return TRUE;
}

/* For `step`: notes how many nodes the algorithm holds now. */
static inline void mz_search_hold(MzSearch *search, guint64 nodes) {
  search->counters.peak_nodes = MAX(search->counters.peak_nodes, nodes);
}

/* For `step`: ends the search with a path of this cost. */
static inline void mz_search_succeed(MzSearch *search, MzCost cost) {
  search->status = MZ_STATUS_FOUND;
  search->cost = cost;
}
