/* All that decides a run: a space, the options, and any script of a student's choices. It is a
 * small value that owns references to its parts, so a copy is cheap. */
#pragma once

#include "mz-algorithm.h"
#include "mz-heap.h"
#include "mz-text.h"

/* What one step is to take. */
typedef struct {
  MzState state; /* MZ_NO_STATE leaves it to the search */
  guint twin;    /* which of several waiting nodes for the state, in the search's own order */
} MzPick;

typedef struct {
  MzSpace *space;
  MzOptions options; /* as they were given; space->rules has them resolved */
  GArray *script;    /* NULL, or an MzPick for each of the first steps; it never changes */

  /* Worked out from the above, and kept at hand for inner loops. */
  MzTraits traits;
  int weight;
  MzTies ties;
  gboolean tests_early; /* the goal test is `generated` */
} MzProblem;

/* As mz_space_new(). A failure leaves the problem without a space, and fit to clear. */
gboolean mz_problem_init(MzProblem *problem, const MzWorld *world, const MzOptions *options,
                         const MzSpace *like, GError **error);
MzProblem mz_problem_copy(const MzProblem *problem);
void mz_problem_clear(MzProblem *problem);

/* A copy, with no limit, whose search follows the script and then its own rules. A pick that cannot
 * be taken is left to the search. The algorithm must have MZ_TRAIT_STEERABLE. */
MzProblem mz_problem_with_script(const MzProblem *problem, GArray *script);

/* Why the path may not be the cheapest, or NULL when it is guaranteed to be. */
char *mz_problem_get_caveat(const MzProblem *problem);

/* The first few goals, as a list for a sentence. */
char *mz_problem_name_goals(const MzProblem *problem);

/* Whether a search with an open list makes a new node for each way to a state. Otherwise the state
 * itself is the node. */
static inline gboolean mz_problem_makes_nodes(const MzProblem *problem) {
  return (problem->traits & MZ_TRAIT_OPEN_LIST) &&
         (problem->space->rules.repeats != MZ_REPEATS_SKIP || problem->space->state_count == 0);
}

/* Whether it keeps no record of the states that it has been to, and so can take very long. */
static inline gboolean mz_problem_forgets(const MzProblem *problem) {
  return problem->space->rules.repeats >= MZ_REPEATS_PATH && !(problem->traits & MZ_TRAIT_TABLE);
}

/* Whether the counter `distinct` means anything. */
static inline gboolean mz_problem_counts_distinct(const MzProblem *problem) {
  return problem->space->state_count > 0 || !(problem->traits & MZ_TRAIT_PATH) ||
         !mz_problem_forgets(problem);
}

static inline MzCost mz_problem_estimate(const MzProblem *problem, MzState state, MzSide side) {
  return problem->space->estimate(problem->space, state, side);
}

static inline MzCost mz_problem_h(const MzProblem *problem, MzState state) {
  return mz_problem_estimate(problem, state, MZ_SIDE_FORWARD);
}

static inline MzCost mz_problem_f(const MzProblem *problem, MzCost g, MzCost h) {
  if (problem->traits & MZ_TRAIT_IGNORES_G)
    return h;
  if (problem->weight == MZ_WEIGHT_ONE)
    return g + h;
  /* In two parts, as the largest h times the largest weight would overflow. */
  return g + h / MZ_WEIGHT_ONE * problem->weight +
         h % MZ_WEIGHT_ONE * problem->weight / MZ_WEIGHT_ONE;
}

/* What a move of this cost adds to g. */
static inline MzCost mz_problem_count_move(const MzProblem *problem, MzCost cost) {
  return problem->traits & MZ_TRAIT_BY_DEPTH ? problem->space->unit : cost;
}

/* Whether generating this state ends the search: it goes to the front, and no neighbour follows. */
static inline gboolean mz_problem_stops_at(const MzProblem *problem, MzState state) {
  return G_UNLIKELY(problem->tests_early) && mz_space_is_goal(problem->space, state);
}

/* The place of a node in the open list: the one statement of that order. `serial` counts the
 * entries as they are made. */
G_ALWAYS_INLINE static inline MzRank mz_problem_rank(const MzProblem *problem, MzState state,
                                                     MzNodeId node, MzCost g, MzCost h,
                                                     guint32 serial) {
  const MzSpace *space = problem->space;
  const MzTies last = mz_ties_get_last(problem->ties);
  guint64 order = last == MZ_TIES_NEWEST ? G_MAXUINT32 - serial : serial;
  if (last == MZ_TIES_NAME)
    order = space->methods->rank_name(space, state);
  MzCost key = problem->traits & MZ_TRAITS_BLIND ? 0 : mz_problem_f(problem, g, h);
  if (mz_problem_stops_at(problem, state))
    key = -1;
  if (!mz_ties_go_by_h(problem->ties))
    return (MzRank){key, order, node};
  return (MzRank){key, (guint64)h << (MZ_NAME_RANK_BITS - 32) | order >> 32, order << 32 | node};
}

/* A cost as the number that people and scripts see. */
static inline double mz_problem_to_number(const MzProblem *problem, MzCost cost) {
  return (double)cost / (double)problem->space->unit;
}

/* A cost and a state as text for people, which lasts until the end of the enclosing block. */
#define MZ_COST(problem, cost) MZ_DECIMAL(mz_problem_to_number(problem, cost), 3)
#define MZ_NAME(problem, state)                                                                    \
  ((problem)->space->methods->write_name((problem)->space, state, (char[MZ_NAME_SIZE]){0}))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzProblem, mz_problem_clear)
