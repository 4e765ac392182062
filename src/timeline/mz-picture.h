/* What there is to show of a search at one step: its events, folded together. The painter and
 * the explanations read this and never the search itself. */
#pragma once

#include "mz-algorithm.h"

enum {
  MZ_HEAT_LEVELS = 16,
  MZ_PAGE_CELLS = 256,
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

/* The look as one side alone sees it, with no backward part. */
static inline MzLook mz_look_from(MzLook look, MzSide side) {
  if (side == MZ_SIDE_FORWARD)
    return look % MZ_LOOK_BACKWARD_OPEN;
  if (look >= MZ_LOOK_BACKWARD_CLOSED)
    return MZ_LOOK_EXPLORED;
  return look >= MZ_LOOK_BACKWARD_OPEN ? MZ_LOOK_OPEN : MZ_LOOK_NONE;
}

/* What is known of a cell. Only `expansions` means anything while its look is NONE. */
typedef struct {
  MzCost g;
  guint64 expansions; /* over the whole run */
  guint64 repeats;    /* expansions in this iteration */
  MzCell parent;
  guint32 serial; /* counts entries into the open list */
} MzVisit;

typedef struct {
  MzCost threshold;
  guint64 first_step;
} MzIteration;

typedef struct {
  guint64 step;
  MzCounters counters;
  MzStatus status;
  MzCost cost;    /* once found */
  MzCost bound;   /* the cost of the best path so far, for a search that goes on; else infinite */
  MzCell current; /* the cell that this step took, or MZ_NO_CELL */
  guint32 serial;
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
  gsize page_count; /* for one side */
  MzTally tally;
  guint8 *looks;   /* an MzLook for each cell */
  MzVisit **pages; /* MZ_PAGE_CELLS cells each, made when first touched; then the backward side's */
  MzCells used_pages; /* the indexes of those that exist */
  MzCells expanded;   /* the current path of a depth-first search, else the closed list */
  GArray *iterations; /* of MzIteration */
  GArray *path;       /* of MzPoint once found, else NULL */
} MzPicture;

/* The search must be at step 0. */
MzPicture *mz_picture_new(const MzSearch *search);
void mz_picture_free(MzPicture *picture);

/* Folds in the events of one step, and returns the first event of the next. */
const MzEvent *mz_picture_fold_step(MzPicture *picture, const MzEvent *events);

/* Takes the result from a search that has ended at the picture's step. */
void mz_picture_conclude(MzPicture *picture, const MzSearch *search);

/* All zeros for a cell that the search has not touched. */
const MzVisit *mz_picture_get_visit(const MzPicture *picture, MzCell cell, MzSide side);

/* The iteration under way, or NULL. */
const MzIteration *mz_picture_get_iteration(const MzPicture *picture);

/* The `iterations` counter: 1 for a single-pass search that has begun. */
guint mz_picture_count_iterations(const MzPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzPicture, mz_picture_free)
