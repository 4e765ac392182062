/* A world under its rules: all that a search, a sentence or a mark may know of it. A space never
 * changes, so any number of searches on any threads can share one. */
#pragma once

#include "mz-world.h"

/* Costs are integers, so that equal is equal on every machine. */
typedef gint64 MzCost;

#define MZ_COST_INFINITE G_MAXINT64
/* No estimate, and no path that repeats no state, may cost this much. */
#define MZ_COST_LIMIT ((MzCost)1 << 51)

enum {
  MZ_NAME_SIZE = 4 * 64 + 1, /* the bytes of the longest name */
  MZ_NAME_RANK_BITS = 45,
};

typedef enum {
  MZ_SIDE_FORWARD,
  MZ_SIDE_BACKWARD, /* from the goals, against the arcs */
} MzSide;

typedef struct {
  MzState to;
  MzCost cost;
} MzArc;

/* The arcs from one state, in neighbour order. No two lead to the same state, and none to itself.
 */
typedef struct {
  const MzArc *items; /* the space's own, or `room` */
  guint count;
  MzArc room[MZ_DIRECTIONS];
  guint8 moves[MZ_DIRECTIONS]; /* on a lattice: the index of each arc's offset */
} MzArcs;

/* The paragraphs of the rules that depend on the kind of problem. */
typedef enum {
  MZ_TOPIC_PLACES,
  MZ_TOPIC_MOVES,
  MZ_TOPIC_ORDER,
  MZ_TOPIC_HEURISTIC, /* never asked of a heuristic of ZERO */
} MzTopic;

typedef struct {
  /* Frees what the space holds beyond its MzSpace. */
  void (*clear)(MzSpace *space);
  void (*list_arcs)(const MzSpace *space, MzState state, MzSide side, MzArcs *arcs);
  /* Only where `has_canonical_paths`: the arcs that go on from `parent` (which may be MZ_NO_STATE)
   * in the one order of moves that stands for all others, and those that must win a tie first. */
  void (*list_canonical_arcs)(const MzSpace *space, MzState state, MzState parent, MzArcs *arcs);
  /* Its place in the order of names, in MZ_NAME_RANK_BITS. */
  guint64 (*rank_name)(const MzSpace *space, MzState state);
  /* Returns the buffer, of MZ_NAME_SIZE, or a text of the space's own. A name is the user's text.
   */
  const char *(*write_name)(const MzSpace *space, MzState state, char *buffer);
  /* Fails with a sentence: MZ_ERROR_REFUSED for a place that cannot be entered, else INVALID. */
  gboolean (*read_name)(const MzSpace *space, const char *text, MzState *state, GError **error);
  /* Adds sentences, exact enough to repeat a run by hand. */
  void (*tell_rules)(const MzSpace *space, MzTopic topic, GString *prose);
} MzSpaceMethods;

/* The first member of each kind of space, which lives in a g_atomic_rc_box. */
struct MzSpace {
  const MzSpaceMethods *methods;
  /* The heuristic, towards the goals or back to the start. Each has a function of its own. */
  MzCost (*estimate)(const MzSpace *space, MzState state, MzSide side);
  MzWorld *world;
  MzOptions rules; /* resolved; a heuristic that turns out to be 0 everywhere may become ZERO */
  gsize state_count;
  MzState start;
  const MzState *goals;
  gsize goal_count;
  const guint8 *goal_marks; /* for each state, unless there is just one goal */

  /* On a lattice a move adds one of these to the state, and always costs more than 0. Else NULL. */
  const int *offsets;
  gsize columns; /* of a lattice; else 0 */

  MzCost unit;       /* what is shown as a cost of 1 */
  MzCost least_cost; /* a typical small step, above 0 */
  gboolean has_equal_costs;
  gboolean has_whole_values; /* every cost and estimate is a multiple of the unit */
  gboolean has_canonical_paths;
  guint name_width; /* of the longest name, in the columns of a terminal */

  /* Owned sentences on what spoils the heuristic; each NULL if nothing does. One that overestimates
   * need not be called inconsistent too. */
  char *overestimate;
  char *inconsistency;
};

/* It may take time in proportion to the world: see mz_world_measure(). */
MzSpace *mz_space_new(const MzWorld *world, const MzOptions *options, const MzSpace *like,
                      GError **error);
MzSpace *mz_space_ref(const MzSpace *space);
void mz_space_unref(MzSpace *space);

/* The `estimate` of a heuristic of ZERO. */
MzCost mz_space_estimate_zero(const MzSpace *space, MzState state, MzSide side);

/* Infinite if no arc leads from one to the other. */
MzCost mz_space_find_cost(const MzSpace *space, MzState from, MzState to);

static inline void mz_space_list_arcs(const MzSpace *space, MzState state, MzSide side,
                                      MzArcs *arcs) {
  space->methods->list_arcs(space, state, side, arcs);
}

static inline gboolean mz_space_is_goal(const MzSpace *space, MzState state) {
  return G_UNLIKELY(space->goal_marks != NULL) ? space->goal_marks[state]
                                               : state == space->goals[0];
}

static inline gboolean mz_space_read_name(const MzSpace *space, const char *text, MzState *state,
                                          GError **error) {
  return space->methods->read_name(space, text, state, error);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzSpace, mz_space_unref)
