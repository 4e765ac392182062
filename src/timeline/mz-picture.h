/* What there is to show of a search at one step: its events, folded together. The painter and
 * the explanations read this and never the search itself. */
#pragma once

#include "mz-search.h"
#include "mz-state-set.h"
#include "mz-visits.h"

enum {
  MZ_HEAT_LEVELS = 16,
  MZ_PERIOD_BITS = 7,
  MZ_PERIODS = 1 << MZ_PERIOD_BITS,
};

/* How a state is shown. A new iteration of IDA* sets every state back to NONE. */
typedef enum {
  MZ_LOOK_NONE,
  MZ_LOOK_OPEN,
  MZ_LOOK_CUT_OFF,
  MZ_LOOK_SCANNED,
  MZ_LOOK_EXPLORED, /* plus one for each doubling of the state's expansions in this iteration */

  /* A search from the goal adds one of these to whatever the search from the start shows. */
  MZ_LOOK_BACKWARD_OPEN = 32,
  MZ_LOOK_BACKWARD_CLOSED = 64,
  MZ_LOOK_COUNT = 96,
} MzLook;

/* What is known of a state. Its g, parent and repeats mean nothing while its look is NONE. Of
 * several nodes for it, they are those of the last to be expanded, or of a cheaper one that was
 * opened since. */
typedef struct {
  MzCost g;
  guint64 expansions; /* over the whole run */
  guint64 repeats;    /* expansions in this iteration */
  guint32 parent;     /* an MzState */
  /* 0 until the state is reached. While it is open, the number of its latest entry; once it is
   * expanded, the last step that did so. */
  guint32 serial;
} MzVisit;

typedef struct {
  MzCost threshold;
  guint64 first_step;
} MzIteration;

typedef struct {
  guint64 step;
  MzCounters counters;
  MzCost cost;  /* once found */
  MzCost bound; /* the cost of the best path so far, for a search that goes on; else infinite */
  MzStatus status;
  gboolean is_full; /* as in MzSearch */
  MzState current;  /* the state that this step took, or MZ_NO_CELL */
  MzNodeId node;    /* its node */
  MzSide side;      /* and the side that took it */
  guint32 serial;   /* entries made in the open list */
} MzTally;

typedef struct {
  MzState state;
  MzCost g;
  MzNodeId parent;
  guint8 is_open;
  guint8 side;
  guint8 is_replaced; /* a later node is a cheaper way to its state */
} MzPictureNode;

/* Read-only outside this folder. */
typedef struct {
  MzProblem problem;
  MzTraits traits;
  MzTally tally;
  guint8 *looks;   /* an MzLook for each state */
  guint8 *heats;   /* for IDA*, mz_heat_level() of each state's expansions; else NULL */
  guint8 *periods; /* the period of each state's latest expansion, from 1; or 0 */
  MzVisits visits;
  MZ_STACK(MzNodeId) closed;     /* in the order of expansion, for a search with an open list */
  MZ_STACK(MzPictureNode) nodes; /* only where mz_problem_makes_nodes() */
  MZ_STACK(MzState) trail;       /* the current path of a depth-first search */
  MZ_STACK(MzCost) trail_costs;  /* the g of each of its nodes */
  GArray *iterations;            /* of MzIteration */
  GArray *path;                  /* of MzState once found, else NULL */

  /* The same two routes as sets, or NULL. A state that is twice on the trail leaves its set early.
   */
  guint64 *on_trail;
  GBytes *on_path;
} MzPicture;

/* The picture of step 0, which the search must be at. Both are NULL if memory runs out. */
MzPicture *mz_picture_new(const MzSearch *search);
MzPicture *mz_picture_copy(const MzPicture *picture);
void mz_picture_free(MzPicture *picture);

/* The bytes that a copy would take. */
gsize mz_picture_measure(const MzPicture *picture);

/* All zeros for a state that the search has not touched. */
MzVisit mz_picture_get_visit(const MzPicture *picture, MzState state, MzSide side);

/* NONE, like the visits, wherever the space has too many states for tables. */
static inline MzLook mz_picture_get_look(const MzPicture *picture, MzState state) {
  return picture->looks != NULL ? picture->looks[state] : MZ_LOOK_NONE;
}

/* Over the whole run and both sides. */
guint64 mz_picture_count_expansions(const MzPicture *picture, MzState state);
gboolean mz_picture_has_reached(const MzPicture *picture, MzState state);

/* A state as one side of the search knows it. */
typedef struct {
  MzState state;
  MzState parent;
  MzCost g;
  MzCost h;
  MzCost f;
  MzNodeId node; /* or MZ_NO_NODE, where a state may have several */
} MzValues;

MzValues mz_picture_get_values(const MzPicture *picture, MzState state, MzSide side);

/* A node by its number in the events: of a depth-first search, one on the current path. */
MzValues mz_picture_get_node(const MzPicture *picture, MzNodeId node, MzSide side);

/* Sets a path to the states from this one back to the root, or to the first `most` of them. */
void mz_picture_trace_back(const MzPicture *picture, MzValues from, MzSide side, guint most,
                           GArray *path);

/* The side whose values a state shows: the one that has got further with it. FALSE for none. */
gboolean mz_picture_find_side(const MzPicture *picture, MzState state, MzSide *side);

/* The iteration under way, or NULL. */
const MzIteration *mz_picture_get_iteration(const MzPicture *picture);

/* The `iterations` counter: 1 for a single-pass search that has begun. */
guint mz_picture_count_iterations(const MzPicture *picture);

/* The look as one side alone sees it, with no backward part. */
static inline MzLook mz_look_from(MzLook look, MzSide side) {
  if (side == MZ_SIDE_FORWARD)
    return look % MZ_LOOK_BACKWARD_OPEN;
  if (look >= MZ_LOOK_BACKWARD_CLOSED)
    return MZ_LOOK_EXPLORED;
  return look >= MZ_LOOK_BACKWARD_OPEN ? MZ_LOOK_OPEN : MZ_LOOK_NONE;
}

/* The steps so far fall into at most MZ_PERIODS periods, each as long as 2 to this power. So a byte
 * tells when a state was expanded, and a painter need not read every visit. */
static inline guint mz_period_shift(guint64 steps) {
  return steps <= MZ_PERIODS ? 0 : 64 - __builtin_clzll(steps - 1) - MZ_PERIOD_BITS;
}

/* 0 for none, then 1 more for each doubling. */
static inline guint8 mz_heat_level(guint64 expansions) {
  return expansions == 0 ? 0 : 64 - __builtin_clzll(expansions);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzPicture, mz_picture_free)
