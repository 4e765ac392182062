/* The working parts of an algorithm, which near relatives share. A search takes the first stepper
 * in mz-search.c that suits its problem, so a quick one for a common case can stand before a
 * general one. */
#pragma once

#include "mz-steering.h"

/* `create`, `start`, `step`, `run` and `read_path` run in an mz_memory_attempt(), so `destroy`, and
 * `start` after a step, must cope with one that was cut short. */
struct MzStepper {
  /* The state is a struct of this size that begins with an MzSearch. It starts zeroed. */
  gsize size;
  gboolean (*suits)(const MzProblem *problem);
  /* Why it cannot search a problem that it suits, or NULL. May itself be NULL. */
  const char *(*refuse)(const MzProblem *problem);
  /* Allocates what the state keeps from one query to the next. May be NULL. */
  void (*create)(MzSearch *search);
  /* Puts the state at step 0. It is called after `create`, and again for each new query. */
  void (*start)(MzSearch *search);
  /* Takes one step, and logs it. */
  void (*step)(MzSearch *search, MzEventLog *log);
  /* Takes up to so many steps of a running search with no log, and returns how many. */
  guint64 (*run)(MzSearch *search, guint64 budget);
  /* Turns a bytewise copy into one that owns its memory. */
  void (*unshare)(MzSearch *search);
  /* The bytes held beyond the struct. */
  gsize (*measure)(const MzSearch *search);
  void (*destroy)(MzSearch *search);
  /* Appends the MzStates of the path that was found. */
  void (*read_path)(const MzSearch *search, GArray *path);
  /* See mz_search_read_trail(). May be NULL. */
  gsize (*read_trail)(const MzSearch *search, MzState *states, MzCost *costs);

  /* NULL where it cannot be steered: see mz_search_visit() and mz_search_steer(). */
  void (*visit)(MzSearch *search, MzVisitor visitor, gpointer data);
  void (*steer)(MzSearch *search, const MzCandidate *chosen);
};

extern const MzStepper mz_best_first_stepper;
extern const MzStepper mz_bi_astar_stepper;
extern const MzStepper mz_bucket_stepper;
extern const MzStepper mz_depth_first_stepper;
extern const MzStepper mz_fringe_stepper;
extern const MzStepper mz_numbered_stepper;
extern const MzStepper mz_tree_search_stepper;
/* In grid/. */
extern const MzStepper mz_jps_stepper;
extern const MzStepper mz_lanes_stepper;
extern const MzStepper mz_theta_stepper;

/* Makes a stepper's `step` and `run` from one always-inline function that takes a log or NULL, so
 * that a search which nobody watches pays for neither events nor a call at each step. */
#define MZ_DEFINE_STEPS(take_step)                                                                 \
  static void step(MzSearch *search, MzEventLog *log) {                                            \
    take_step(search, log);                                                                        \
  }                                                                                                \
  static guint64 run(MzSearch *search, guint64 budget) {                                           \
    guint64 steps = 0;                                                                             \
    for (; steps < budget && search->status == MZ_STATUS_RUNNING; steps++)                         \
      take_step(search, NULL);                                                                     \
    return steps;                                                                                  \
  }

/* As mz_search_copy(), where the memory is already claimed. */
MzSearch *mz_search_duplicate(const MzSearch *search);

/* The rest is for the steps. */

/* Counts an expansion, or gives up and returns FALSE if the limit forbids one. */
static inline gboolean mz_search_count_expansion(MzSearch *search, gboolean first_of_state) {
  const guint64 limit = search->problem.options.limit;
  if (G_UNLIKELY(search->counters.expanded == limit) && limit > 0) {
    search->status = MZ_STATUS_GAVE_UP;
    return FALSE;
  }
  search->counters.expanded++;
  search->counters.distinct += first_of_state != FALSE;
  return TRUE;
}

/* For a search that can go round in circles: gives up and returns FALSE if it holds too many nodes,
 * or g is about to overflow. */
static inline gboolean mz_search_has_room(MzSearch *search, guint64 nodes, guint64 node_limit,
                                          MzCost g) {
  if (G_LIKELY(nodes < node_limit && g < MZ_COST_INFINITE / 2))
    return TRUE;
  search->status = MZ_STATUS_GAVE_UP;
  search->is_full = TRUE;
  return FALSE;
}

/* Notes how many nodes the algorithm holds now. */
static inline void mz_search_hold(MzSearch *search, guint64 nodes) {
  search->counters.peak_nodes = MAX(search->counters.peak_nodes, nodes);
}

/* Ends the search with a path to this goal. */
static inline void mz_search_succeed(MzSearch *search, MzState goal, MzCost cost) {
  search->status = MZ_STATUS_FOUND;
  search->goal = goal;
  search->cost = cost;
  search->length = mz_problem_to_number(&search->problem, cost);
}

static inline void mz_search_begin_pass(MzSearch *search, MzCost threshold, MzCost lowest_cut,
                                        MzEventLog *log) {
  mz_array_append(search->first_steps, &(guint64){search->counters.expanded + 1}, sizeof(guint64));
  mz_array_append(search->thresholds, &threshold, sizeof threshold);
  mz_event_log_add(
      log, (MzEvent){.kind = MZ_EVENT_ITERATION, .threshold = threshold, .lowest_cut = lowest_cut});
}
