/* Drives a search and keeps the picture of one of its steps. The work comes in slices, so that
 * the caller's main loop never waits for long. */
#pragma once

#include "mz-picture.h"

typedef struct MzTimeline MzTimeline;

#define MZ_LAST_STEP G_MAXUINT64

typedef enum {
  MZ_TARGET_STEP,
  MZ_TARGET_ITERATION, /* the first step of an iteration, counted from 1 */
} MzTargetKind;

/* A target that the search never meets stands for its end. */
typedef struct {
  MzTargetKind kind;
  guint64 number;
} MzTarget;

/* Takes the search, which must be at step 0. */
MzTimeline *mz_timeline_new(MzSearch *search);
void mz_timeline_free(MzTimeline *timeline);

const MzPicture *mz_timeline_get_picture(const MzTimeline *timeline);

/* The time that the search itself took to reach the picture's step. */
double mz_timeline_get_seconds(const MzTimeline *timeline);

/* Moves towards the target until `deadline`, in g_get_monotonic_time(). TRUE on arriving. */
gboolean mz_timeline_seek(MzTimeline *timeline, MzTarget target, gint64 deadline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzTimeline, mz_timeline_free)
