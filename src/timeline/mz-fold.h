/* How events change a picture, and how a step is taken out of it again. A picture grows as it is
 * folded, so fold within an mz_memory_attempt(). */
#pragma once

#include "mz-picture.h"
#include "mz-tracer.h"

/* A state as it was before a step changed it. */
typedef struct {
  MzVisit visit;
  guint32 state;
  guint8 look;
  guint8 period;
  guint8 side;
  gboolean has_visit : 8; /* if not, only those two changed */
} MzStateChange;

/* Starts zeroed. A step that changes too many states to be worth keeping sets `overflowed`. */
typedef struct {
  MzStateChange *changes;
  gsize length;
  gsize capacity;
  gboolean overflowed;
} MzUndoLog;

/* Opens the states that a search has open at step 0. */
void mz_fold_roots(MzPicture *picture);

/* Folds in the events of one step, and returns the first event of the next. With an undo log, it
 * adds what mz_unfold_step() needs. */
const MzEvent *mz_fold_step(MzPicture *picture, const MzEvent *events, MzUndoLog *undo);

/* A step holds the cut-offs that lead up to it, so an iteration's last ones come with the first
 * step of the next. Given that step's events, this shows them ahead of time, and changes no
 * counter. */
void mz_fold_last_cut_offs(MzPicture *picture, const MzEvent *next, MzUndoLog *undo);

/* Catches up, without events, with a running search that mz_search_keeps_only_trail(). */
void mz_fold_leap(MzPicture *picture, const MzSearch *search);

/* Takes the result from a search that has ended at the picture's step. `traced` is
 * empty unless a tracer has read it. */
void mz_fold_result(MzPicture *picture, const MzSearch *search, const MzTraced *traced);

/* Takes out the last step, whose events are from `first` up to `end`, and whose changes are the
 * undo log's from `first_change` on. */
void mz_unfold_step(MzPicture *picture, const MzEvent *first, const MzEvent *end, MzUndoLog *undo,
                    gsize first_change, const MzTally *before);
