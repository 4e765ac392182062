#include "mz-timeline.h"

#include <time.h>

/* The search runs a batch of steps ahead of the picture. Timing whole batches keeps the clock,
 * and the folding, out of the search time. */
enum {
  MAX_BATCH_STEPS = 2048
};
#define BATCH_SECONDS 0.0005

struct MzTimeline {
  MzSearch *search;
  MzPicture *picture;
  MzEventLog batch;
  gsize folded;        /* how many of the batch's events the picture holds */
  guint64 batch_steps; /* how many to ask for next */
  double step_seconds; /* the mean in this batch */
  double seconds;
};

static double read_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

MzTimeline *mz_timeline_new(MzSearch *search) {
  MzTimeline *timeline = g_new0(MzTimeline, 1);
  timeline->search = search;
  timeline->picture = mz_picture_new(search);
  timeline->batch_steps = 16;
  return timeline;
}

void mz_timeline_free(MzTimeline *timeline) {
  mz_search_free(timeline->search);
  mz_picture_free(timeline->picture);
  mz_event_log_clear(&timeline->batch);
  g_free(timeline);
}

const MzPicture *mz_timeline_get_picture(const MzTimeline *timeline) {
  return timeline->picture;
}

double mz_timeline_get_seconds(const MzTimeline *timeline) {
  return timeline->seconds;
}

static void run_batch(MzTimeline *timeline) {
  timeline->batch.length = 0;
  timeline->folded = 0;
  const double began = read_clock();
  const guint64 steps =
      mz_search_advance(timeline->search, timeline->batch_steps, &timeline->batch);
  const double seconds = read_clock() - began;
  timeline->step_seconds = seconds / (double)steps;
  timeline->batch_steps = seconds < BATCH_SECONDS ? MIN(2 * steps, MAX_BATCH_STEPS) : steps / 2 + 1;
}

static gboolean has_arrived(const MzPicture *picture, MzTarget target) {
  if (picture->tally.status != MZ_STATUS_RUNNING)
    return TRUE;
  if (target.kind == MZ_TARGET_ITERATION)
    return picture->iterations->len >= target.number;
  return picture->tally.step >= target.number;
}

static void fold_step(MzTimeline *timeline) {
  const MzEvent *events = timeline->batch.events;
  timeline->folded = mz_picture_fold_step(timeline->picture, events + timeline->folded) - events;
  timeline->seconds += timeline->step_seconds;
  if (timeline->folded == timeline->batch.length && timeline->search->status != MZ_STATUS_RUNNING)
    mz_picture_conclude(timeline->picture, timeline->search);
}

gboolean mz_timeline_seek(MzTimeline *timeline, MzTarget target, gint64 deadline) {
  gboolean worked = FALSE;
  while (!has_arrived(timeline->picture, target)) {
    if (timeline->folded == timeline->batch.length) {
      if (worked && g_get_monotonic_time() >= deadline)
        return FALSE;
      run_batch(timeline);
    }
    fold_step(timeline);
    worked = TRUE;
  }
  return TRUE;
}
