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
} MzArcs;

typedef struct {
  MzState to;
  MzCost cost;
  MzDirection direction; /* on a lattice; else 0 */
} MzMove;

/* States in rows, with the same moves everywhere: the arcs as tables, which inner loops read
 * without a call. A move costs its length times the weight of the state that it enters, and never
 * 0. */
typedef struct {
  const guint8 *moves; /* for each state, a bit for each legal MzDirection */
  const guint8 *weights;
  int offsets[MZ_DIRECTIONS]; /* what a move adds to the state */
  MzCost lengths[MZ_DIRECTIONS];
  /* For a set of directions: its size, and it as a list, with a bit for each place in the order. */
  guint8 counts[1 << MZ_DIRECTIONS];
  guint8 in_order[1 << MZ_DIRECTIONS];
  guint8 turned[1 << MZ_DIRECTIONS]; /* a list with its bits in the opposite order */
  MzMove last_first[MZ_DIRECTIONS];  /* the offset and length for each bit of that */
} MzLattice;

enum {
  MZ_DEEPEST_DIVE = 200
};

/* A stretch of a pass of IDA* that tries neighbours in order, and bars only the move straight back.
 */
typedef struct {
  MzState path[MZ_DEEPEST_DIVE + 1]; /* its last node has just been expanded; zeros follow */
  guint length;
  guint longest;
  MzCost threshold; /* under MZ_DEEPEST_DIVE times the unit */
  MzCost lowest_cut;
  guint64 expanded;
  guint64 children; /* of all the nodes that it expanded, tried yet or not */
} MzDive;

/* The paragraphs of the rules that depend on the kind of problem. */
typedef enum {
  MZ_TOPIC_PLACES,
  MZ_TOPIC_MOVES,
  MZ_TOPIC_ORDER,
  MZ_TOPIC_HEURISTIC, /* never asked of a heuristic of ZERO */
} MzTopic;

/* Words that a space may have of its own, for sentences to use in place of long names. */
typedef enum {
  MZ_SAY_MOVE,      /* "6 down" */
  MZ_SAY_MAKE_MOVE, /* "Slide 6 down", which holds the former */
  MZ_SAY_STATES,    /* "5 boards" */
} MzSayingKind;

typedef struct {
  MzSayingKind kind;
  MzState from; /* of a move, as is the next */
  MzState to;
  guint64 count;
} MzSaying;

/* What names look like, so that they can be picked out of a student's text and given to
 * `read_name`. With neither a pattern nor numbers they are the user's own, and may be any text. */
typedef struct {
  const char *pattern; /* a regular expression, on ASCII, for a name that is written in one piece */
  guint numbers;       /* a name is so many whole numbers, which it reads with commas between */
  gboolean is_y_first; /* where those are two coordinates */
  guint columns;       /* where they are the tiles of a board, from 0 for the blank; else 0 */
} MzNameForm;

/* A move as a student names it: by a tile, a direction or both. */
typedef struct {
  int tile;              /* 0 if it is not said */
  MzDirection direction; /* the blank's; MZ_DIRECTIONS if it is not said */
} MzMoveName;

typedef struct {
  /* Frees what the space holds beyond its MzSpace. */
  void (*clear)(MzSpace *space);
  void (*list_arcs)(const MzSpace *space, MzState state, MzSide side, MzArcs *arcs);
  /* Only on a lattice that `has_canonical_paths`: the moves that go on after `arrival`
   * (MZ_DIRECTIONS at the start) in the one order that stands for all others, as two cursors. The
   * first's win ties.
   */
  void (*list_canonical_moves)(const MzSpace *space, MzState state, MzDirection arrival,
                               guint lists[2]);
  /* Makes up to `budget` more expansions, far faster than through the other methods. It stops
   * short before a goal or the end of the pass. Only where every move costs the unit; may be NULL.
   */
  void (*dive)(const MzSpace *space, MzDive *dive, guint64 budget);
  /* Its place in the order of names, in MZ_NAME_RANK_BITS. */
  guint64 (*rank_name)(const MzSpace *space, MzState state);
  /* Returns the buffer, of MZ_NAME_SIZE, or a text of the space's own. A name is the user's text.
   */
  const char *(*write_name)(const MzSpace *space, MzState state, char *buffer);
  /* Fails with a sentence: MZ_ERROR_REFUSED for a place that cannot be entered, else INVALID. */
  gboolean (*read_name)(const MzSpace *space, const char *text, MzState *state, GError **error);
  /* Only for boards. Where the move leads, or MZ_NO_STATE if it cannot be made. */
  MzState (*read_move)(const MzSpace *space, MzState from, MzMoveName move);
  /* Adds sentences, exact enough to repeat a run by hand. */
  void (*tell_rules)(const MzSpace *space, MzTopic topic, GString *prose);
  /* May be NULL. With it, steps and paths are told by their moves. Translated. */
  char *(*say)(const MzSpace *space, MzSaying saying);
} MzSpaceMethods;

/* The first member of each kind of space, which lives in a g_atomic_rc_box. */
struct MzSpace {
  const MzSpaceMethods *methods;
  /* The heuristic, towards the goals or back to the start. Each has a function of its own. */
  MzCost (*estimate)(const MzSpace *space, MzState state, MzSide side);
  MzWorld *world;
  MzOptions rules;   /* resolved; a heuristic that turns out to be 0 everywhere may become ZERO */
  gsize state_count; /* 0 where states are too many for tables, and are any 64 bits */
  guint64 most_reached; /* there: how many a search could reach */
  MzState start;
  const MzState *goals;
  gsize goal_count;
  const guint8 *goal_marks; /* for each state, unless there is just one goal */

  gsize columns;     /* of a lattice; else 0 */
  MzLattice lattice; /* only where it has columns */
  double metres;     /* between two columns or rows, on a map with a scale; else 0 */

  MzCost unit;       /* what is shown as a cost of 1 */
  MzCost least_cost; /* a typical small step, above 0 */
  gboolean has_equal_costs;
  gboolean has_whole_values; /* every cost and estimate is a multiple of the unit */
  gboolean has_canonical_paths;
  guint name_width; /* of the longest name, in the columns of a terminal */
  MzNameForm name_form;

  /* Owned sentences on what spoils the heuristic; each NULL if nothing does. One that overestimates
   * need not be called inconsistent too. */
  char *overestimate;
  char *inconsistency;
  char *impossibility; /* why no goal can be reached, where that is known without a search */
  char *blockage;      /* why the rules let no search begin or end where the world says */
};

/* It may take time in proportion to the world: see mz_world_measure(). */
MzSpace *mz_space_new(const MzWorld *world, const MzOptions *options, const MzSpace *like,
                      GError **error);
MzSpace *mz_space_ref(const MzSpace *space);
void mz_space_unref(MzSpace *space);

/* As mz_world_check_ends(), and under the rules. */
gboolean mz_space_check_ends(const MzSpace *space, GError **error);

/* The `estimate` of a heuristic of ZERO. */
MzCost mz_space_estimate_zero(const MzSpace *space, MzState state, MzSide side);

/* Infinite if no arc leads from one to the other. */
MzCost mz_space_find_cost(const MzSpace *space, MzState from, MzState to);

/* The length of a path of MzStates, whatever its terrain costs. Only where the space has `metres`.
 */
double mz_space_measure_metres(const MzSpace *space, const GArray *path);

static inline void mz_space_list_arcs(const MzSpace *space, MzState state, MzSide side,
                                      MzArcs *arcs) {
  space->methods->list_arcs(space, state, side, arcs);
}

/* Of a list from `in_order`. Walk it with `list &= list - 1`. */
static inline MzDirection mz_space_first_move(const MzSpace *space, guint list) {
  return space->rules.order[__builtin_ctz(list)];
}

/* The arcs one by one, for inner loops. The first gives a cursor, which is 0 when none is left:
 *
 *   for (guint left = mz_space_begin_moves(space, state, side, &arcs); left != 0;)
 *     visit(mz_space_take_move(space, state, side, &arcs, &left));
 */
G_ALWAYS_INLINE static inline guint mz_space_begin_moves(const MzSpace *space, MzState state,
                                                         MzSide side, MzArcs *arcs) {
  arcs->items = arcs->room;
  arcs->count = 0;
  if (space->columns > 0)
    return space->lattice.in_order[space->lattice.moves[state]];
  mz_space_list_arcs(space, state, side, arcs);
  return arcs->count;
}

G_ALWAYS_INLINE static inline MzMove mz_space_take_move(const MzSpace *space, MzState state,
                                                        MzSide side, const MzArcs *arcs,
                                                        guint *left) {
  if (space->columns == 0) {
    const MzArc *arc = &arcs->items[arcs->count - (*left)--];
    return (MzMove){arc->to, arc->cost, 0};
  }
  const MzLattice *lattice = &space->lattice;
  const MzDirection direction = mz_space_first_move(space, *left);
  const MzState to = state + lattice->offsets[direction];
  *left &= *left - 1;
  return (MzMove){
      to, lattice->lengths[direction] * lattice->weights[side == MZ_SIDE_FORWARD ? to : state],
      direction};
}

/* The same forwards from the last arc, for a cursor that was turned round before any was taken. */
G_ALWAYS_INLINE static inline MzMove mz_space_take_last_move(const MzSpace *space, MzState state,
                                                             const MzArcs *arcs, guint *left) {
  if (space->columns == 0) {
    const MzArc *arc = &arcs->items[--*left];
    return (MzMove){arc->to, arc->cost, 0};
  }
  const MzMove move = space->lattice.last_first[__builtin_ctz(*left)];
  *left &= *left - 1;
  return (MzMove){state + move.to, move.cost * space->lattice.weights[state + move.to],
                  move.direction};
}

static inline guint mz_space_turn_moves(const MzSpace *space, guint left) {
  return space->columns > 0 ? space->lattice.turned[left] : left;
}

/* How many arcs a cursor has left. */
static inline guint mz_space_count_moves(const MzSpace *space, guint left) {
  return space->columns > 0 ? space->lattice.counts[left] : left;
}

static inline gboolean mz_space_is_goal(const MzSpace *space, MzState state) {
  return G_UNLIKELY(space->goal_marks != NULL) ? space->goal_marks[state]
                                               : state == space->goals[0];
}

static inline gboolean mz_space_read_name(const MzSpace *space, const char *text, MzState *state,
                                          GError **error) {
  return space->methods->read_name(space, text, state, error);
}

static inline gboolean mz_space_tells_moves(const MzSpace *space) {
  return space->methods->say != NULL;
}

static inline char *mz_space_say(const MzSpace *space, MzSaying saying) {
  return space->methods->say(space, saying);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzSpace, mz_space_unref)
