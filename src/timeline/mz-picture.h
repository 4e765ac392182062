/* What there is to show of a search at one step: its events, folded together. The painter and
 * the explanations read this and never the search itself. */
#pragma once

#include "mz-algorithm.h"

enum {
  MZ_HEAT_LEVELS = 16,
  MZ_PAGE_CELLS = 256,
  MZ_PERIOD_BITS = 7,
  MZ_PERIODS = 1 << MZ_PERIOD_BITS,
};

/* How a cell is shown. A new iteration of IDA* sets every cell back to NONE. */
typedef enum {
  MZ_LOOK_NONE,
  MZ_LOOK_OPEN,
  MZ_LOOK_CUT_OFF,
  MZ_LOOK_SCANNED,
  MZ_LOOK_EXPLORED, /* plus one for each doubling of the cell's expansions in this iteration */

  /* A search from the goal adds one of these to whatever the search from the start shows. */
  MZ_LOOK_BACKWARD_OPEN = 32,
  MZ_LOOK_BACKWARD_CLOSED = 64,
  MZ_LOOK_COUNT = 96,
} MzLook;

typedef enum {
  MZ_SIDE_FORWARD,
  MZ_SIDE_BACKWARD,
} MzSide;

/* What is known of a cell. Its g, parent and repeats mean nothing while its look is NONE. */
typedef struct {
  MzCost g;
  guint64 expansions; /* over the whole run */
  guint64 repeats;    /* expansions in this iteration */
  MzCell parent;
  /* 0 until the cell is reached. While it is open, the number of its latest entry; once it is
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
  MzCell current; /* the cell that this step took, or MZ_NO_CELL */
  MzSide side;    /* and the side that took it */
  guint32 serial; /* entries made in the open list */
} MzTally;

typedef struct {
  MzCell *cells;
  gsize length;
  gsize capacity;
} MzCells;

/* Read-only outside this folder. */
typedef struct {
  MzProblem problem;
  MzTraits traits;
  MzTally tally;
  gsize page_count;   /* for one side */
  guint8 *looks;      /* an MzLook for each cell */
  guint8 *heats;      /* for IDA*, mz_heat_level() of each cell's expansions; else NULL */
  guint8 *periods;    /* the period of each cell's latest expansion, from 1; or 0 */
  MzVisit **pages;    /* MZ_PAGE_CELLS cells each, made when first touched; the two sides in turn */
  MzCells used_pages; /* the indexes of those that exist */
  MzCells expanded;   /* the current path of a depth-first search, else the closed list */
  GArray *iterations; /* of MzIteration */
  GArray *path;       /* of MzPoint once found, else NULL */
} MzPicture;

/* The picture of step 0, which the search must be at. Both are NULL if memory runs out. */
MzPicture *mz_picture_new(const MzSearch *search);
MzPicture *mz_picture_copy(const MzPicture *picture);
void mz_picture_free(MzPicture *picture);

/* The bytes that a copy would take. */
gsize mz_picture_measure(const MzPicture *picture);

/* All zeros for a cell that the search has not touched. */
const MzVisit *mz_picture_get_visit(const MzPicture *picture, MzCell cell, MzSide side);

/* Over the whole run and both sides. */
guint64 mz_picture_count_expansions(const MzPicture *picture, MzCell cell);
gboolean mz_picture_has_reached(const MzPicture *picture, MzCell cell);

/* A cell as one side of the search knows it. */
typedef struct {
  MzCell cell;
  MzCell parent;
  MzCost g;
  MzCost h;
  MzCost f;
} MzValues;

MzValues mz_picture_get_values(const MzPicture *picture, MzCell cell, MzSide side);

/* The side whose values a cell shows: the one that has got further with it. FALSE for none. */
gboolean mz_picture_find_side(const MzPicture *picture, MzCell cell, MzSide *side);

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
 * tells when a cell was expanded, and a painter need not read every visit. */
static inline guint mz_period_shift(guint64 steps) {
  return steps <= MZ_PERIODS ? 0 : 64 - __builtin_clzll(steps - 1) - MZ_PERIOD_BITS;
}

/* 0 for none, then 1 more for each doubling. */
static inline guint8 mz_heat_level(guint64 expansions) {
  return expansions == 0 ? 0 : 64 - __builtin_clzll(expansions);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzPicture, mz_picture_free)
