/* The table that makes an algorithm, and the registry of them. Menus, help and tests loop over
 * the registry, so a new algorithm is one file and one line in mz-algorithm.c. */
#pragma once

#include "mz-memory.h"
#include "mz-search.h"

#define MZ_OPTION_BIT(option) (1U << (option))

/* What an algorithm keeps, and so what there is to show of it. */
typedef enum {
  MZ_TRAIT_OPEN_LIST = 1 << 0,  /* open and closed cells */
  MZ_TRAIT_PATH = 1 << 1,       /* a current path that grows and backs up */
  MZ_TRAIT_THRESHOLDS = 1 << 2, /* passes, each with a threshold */
  MZ_TRAIT_TABLE = 1 << 3,      /* each cell's best g, kept from pass to pass */
  MZ_TRAIT_STRIDES = 1 << 4,    /* thresholds that can overshoot, and a last pass that goes on */
  MZ_TRAIT_QUEUE = 1 << 5,      /* the open list is first in, first out */
  MZ_TRAIT_IGNORES_G = 1 << 6,  /* f is h alone */
  MZ_TRAIT_TWO_WAY = 1 << 7,    /* a second search from the goal */
  MZ_TRAIT_JUMPS = 1 << 8,      /* scans, with only jump points in the lists */
  MZ_TRAIT_ANY_ANGLE = 1 << 9,  /* a path of straight lines between its corners */
  MZ_TRAIT_STEERABLE = 1 << 10, /* its ties can be broken from outside, for marking */
} MzTraits;

/* The working parts of an algorithm, which near relatives share. `create`, `start`, `step` and
 * `read_path` run in an mz_memory_attempt(), so `destroy`, and `start` after a step, must cope with
 * one that was cut short. */
typedef struct {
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

  /* Only for MZ_TRAIT_STEERABLE: see mz_search_list_choices() and mz_search_steer(). */
  void (*list_choices)(MzSearch *search, MzChoices *choices);
  void (*steer)(MzSearch *search, MzCell parent, MzCell cell);
} MzStepper;

struct MzAlgorithm {
  const char *id;
  const char *name; /* untranslated */
  MzTraits traits;
  guint ignores; /* the MZ_OPTION_BITs of options that do not apply */

  /* Why it cannot search this problem, or NULL. May itself be NULL. */
  const char *(*refuse)(const MzProblem *problem);
  /* Why the path may not be the cheapest, or NULL. */
  char *(*caveat)(const MzProblem *problem);
  const MzStepper *stepper;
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
  search->length = mz_problem_to_number(&search->problem, cost);
}

/* For `step`: begins an iteration. */
static inline void mz_search_begin_pass(MzSearch *search, MzCost threshold, MzCost lowest_cut,
                                        MzEventLog *log) {
  mz_array_append(search->thresholds, &threshold, sizeof threshold);
  mz_event_log_add(log, MZ_EVENT_ITERATION, MZ_NO_CELL, MZ_NO_CELL, threshold, lowest_cut);
}
