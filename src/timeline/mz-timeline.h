/* Drives a search and keeps the picture of any one of its steps, forwards or back. Events are
 * never all stored: it goes back through a journal, or replays from a checkpoint. The work
 * comes in slices, so that the caller's main loop never waits for long. */
#pragma once

#include "mz-picture.h"

typedef struct MzTimeline MzTimeline;

#define MZ_LAST_STEP G_MAXUINT64

/* Each names the first step at which something holds. */
typedef enum {
  MZ_TARGET_STEP,
  MZ_TARGET_ITERATION, /* iteration `number`, counted from 1, has begun */
  MZ_TARGET_EXPANSION, /* the state has been expanded `number` times */
  MZ_TARGET_REACHED,   /* the state has been opened, or reached by a depth-first search */
} MzTargetKind;

/* A target that the search never meets stands for its end. */
typedef struct {
  MzTargetKind kind;
  guint64 number;
  MzState state;
} MzTarget;

static inline MzTarget mz_target_step(guint64 step) {
  return (MzTarget){MZ_TARGET_STEP, step, MZ_NO_STATE};
}

/* Takes the search, which must be at step 0. NULL if memory runs out. */
MzTimeline *mz_timeline_new(MzSearch *search);
MzTimeline *mz_timeline_new_with_budget(MzSearch *search, gsize checkpoint_bytes,
                                        gsize journal_bytes);
void mz_timeline_free(MzTimeline *timeline);

/* Does ahead of time what would make one step slow. It is for the thread that made the timeline. */
void mz_timeline_warm_up(MzTimeline *timeline);

/* Takes checkpoints even where replaying would cost less, so that a short run fills its budget. */
void mz_timeline_make_eager(MzTimeline *timeline);

/* Good until the next seek. */
const MzPicture *mz_timeline_get_picture(const MzTimeline *timeline);

/* The events of the picture's step, up to MZ_EVENT_STEP_END. NULL at step 0, and can be on the way
 * to a target. */
const MzEvent *mz_timeline_get_events(const MzTimeline *timeline);

/* The time that the search itself took to reach the picture's step. */
double mz_timeline_get_seconds(const MzTimeline *timeline);

/* How much of a run is known. */
typedef struct {
  guint64 steps;
  gboolean is_whole;
  GArray *iterations; /* of MzIteration */
} MzOutline;

/* What the timeline has seen of the run, wherever it stands now. */
const MzOutline *mz_timeline_get_outline(const MzTimeline *timeline);

/* The bytes that its checkpoints hold. */
gsize mz_timeline_measure(const MzTimeline *timeline);

/* Moves towards the target until `deadline`, in g_get_monotonic_time(). TRUE on arriving, and also
 * if memory runs out. */
gboolean mz_timeline_seek(MzTimeline *timeline, MzTarget target, gint64 deadline);

/* Fails if memory ran out in the last seek. The timeline then has no picture to read. */
gboolean mz_timeline_check_memory(const MzTimeline *timeline, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzTimeline, mz_timeline_free)
