#include "mz-timeline.h"

#include "mz-checkpoints.h"
#include "mz-fold.h"
#include "mz-journal.h"
#include "mz-memory.h"

#include <time.h>

enum {
  /* The search runs a batch of steps ahead of the picture. Timing whole batches keeps the clock,
   * and the folding, out of the search time. */
  MOST_BATCH_STEPS = 512,
  STEPS_A_GLANCE = 64, /* at the clock, since folding can take far longer than searching */
  JOURNAL_BUDGET = 8 << 20,
  STEP_BYTES = 512, /* about what the journal takes for one */
  SHORTEST_LEAP = 512,
  LONGEST_LEAP = 1 << 16,
  LONGEST_LEAPING_TRAIL = 1024,
  SMALL_SPACE = 1 << 20,
  SMALL_SPACE_BUDGET = 40 << 20,
  LARGE_SPACE_BUDGET = 224 << 20,
};

#define BATCH_SECONDS 0.0005

struct MzTimeline {
  MzMoment now; /* its search is ahead of its picture until every event is folded */
  MzCheckpoints checkpoints;
  MzOutline outline;
  MzJournal journal;
  guint64 kept_steps; /* how many a seek leaves in it */
  MzTracer *tracer;   /* while it reads the search, the timeline stands still */
  MzTraced traced;

  guint64 batch_steps; /* how many to ask for next */
  double step_seconds; /* the mean in the last batch */
  guint64 leap_steps;  /* how far the next leap may go */
  gboolean is_playing; /* the target is the end */
  gboolean is_spoilt;  /* memory ran out in the middle of a step */
};

static double read_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void set_moment(MzTimeline *timeline, MzMoment moment) {
  mz_moment_clear(&timeline->now);
  timeline->now = moment;
  timeline->batch_steps = 16;
  mz_journal_reset(&timeline->journal);
}

MzTimeline *mz_timeline_new_with_budget(MzSearch *search, gsize checkpoint_bytes,
                                        gsize journal_bytes) {
  MzTimeline *timeline = g_new0(MzTimeline, 1);
  mz_checkpoints_init(&timeline->checkpoints, checkpoint_bytes);
  timeline->outline.iterations = g_array_new(FALSE, FALSE, sizeof(MzIteration));
  mz_journal_init(&timeline->journal, journal_bytes);
  timeline->kept_steps = journal_bytes / STEP_BYTES;
  set_moment(timeline, (MzMoment){search, mz_picture_new(search), 0});
  if (timeline->now.picture == NULL)
    g_clear_pointer(&timeline, mz_timeline_free);
  return timeline;
}

MzTimeline *mz_timeline_new(MzSearch *search) {
  const gboolean is_small = search->problem.space->state_count <= SMALL_SPACE;
  return mz_timeline_new_with_budget(search, is_small ? SMALL_SPACE_BUDGET : LARGE_SPACE_BUDGET,
                                     JOURNAL_BUDGET);
}

/* One jump can scan a whole grid, and would then wait for every page of its looks. */
void mz_timeline_warm_up(MzTimeline *timeline) {
  const MzPicture *picture = timeline->now.picture;
  volatile guint8 *looks = picture->looks;
  for (gsize i = 0; (picture->traits & MZ_TRAIT_JUMPS) && i < picture->problem.space->state_count;
       i += MZ_PAGE_STATES)
    looks[i] = looks[i];
}

void mz_timeline_make_eager(MzTimeline *timeline) {
  timeline->checkpoints.eager = TRUE;
}

static void free_timeline(gpointer data) {
  MzTimeline *timeline = data;
  if (timeline->tracer != NULL)
    timeline->traced = mz_tracer_finish(timeline->tracer);
  g_clear_pointer(&timeline->traced.path, g_array_unref);
  g_clear_pointer(&timeline->traced.states, g_bytes_unref);
  mz_moment_clear(&timeline->now);
  mz_checkpoints_clear(&timeline->checkpoints);
  mz_journal_clear(&timeline->journal);
  g_array_unref(timeline->outline.iterations);
  g_free(timeline);
}

void mz_timeline_free(MzTimeline *timeline) {
  const gsize path_bytes =
      timeline->traced.path != NULL ? timeline->traced.path->len * sizeof(MzState) : 0;
  mz_memory_release(timeline, free_timeline,
                    mz_moment_measure(&timeline->now) + timeline->checkpoints.bytes + path_bytes);
}

const MzPicture *mz_timeline_get_picture(const MzTimeline *timeline) {
  return timeline->now.picture;
}

const MzEvent *mz_timeline_get_events(const MzTimeline *timeline) {
  return mz_journal_get_events(&timeline->journal);
}

double mz_timeline_get_seconds(const MzTimeline *timeline) {
  return timeline->now.seconds;
}

const MzOutline *mz_timeline_get_outline(const MzTimeline *timeline) {
  return &timeline->outline;
}

gsize mz_timeline_measure(const MzTimeline *timeline) {
  return timeline->checkpoints.bytes;
}

/* Going forwards */

static void run_batch(MzTimeline *timeline, gboolean keep) {
  mz_checkpoints_offer(&timeline->checkpoints, &timeline->now);
  MzEventLog *log = mz_journal_begin_batch(&timeline->journal, keep);
  const double began = read_clock();
  const guint64 steps = mz_search_advance(timeline->now.search, timeline->batch_steps, log);
  const double seconds = read_clock() - began;
  if (!mz_search_check_memory(timeline->now.search, NULL))
    mz_memory_give_up();
  timeline->step_seconds = seconds / (double)steps;
  timeline->batch_steps =
      seconds < BATCH_SECONDS ? MIN(2 * steps, MOST_BATCH_STEPS) : steps / 2 + 1;
  const MzSearch *search = timeline->now.search;
  if (search->status == MZ_STATUS_FOUND && timeline->traced.path == NULL &&
      search->problem.space->state_count > MZ_LONG_ROUTE)
    timeline->tracer = mz_tracer_new(search);
}

/* FALSE if the path is still being read at the deadline. */
static gboolean await_tracer(MzTimeline *timeline, gint64 deadline) {
  if (timeline->tracer != NULL && mz_tracer_wait(timeline->tracer, deadline))
    timeline->traced = mz_tracer_finish(g_steal_pointer(&timeline->tracer));
  return timeline->tracer == NULL;
}

static void fold_step(MzTimeline *timeline, gboolean keep) {
  MzMoment *now = &timeline->now;
  mz_journal_fold(&timeline->journal, now, timeline->step_seconds, keep);
  if (now->search->status != MZ_STATUS_RUNNING && mz_journal_is_spent(&timeline->journal))
    mz_fold_result(now->picture, now->search, &timeline->traced);
}

static gboolean has_arrived(const MzPicture *picture, MzTarget target) {
  if (picture->tally.status != MZ_STATUS_RUNNING)
    return TRUE;
  switch (target.kind) {
  case MZ_TARGET_ITERATION:
    return picture->iterations->len >= target.number;
  case MZ_TARGET_EXPANSION:
    return mz_picture_count_expansions(picture, target.state) >= target.number;
  case MZ_TARGET_REACHED:
    return mz_picture_has_reached(picture, target.state);
  default:
    return picture->tally.step >= target.number;
  }
}

/* Keeping steps slows the folding, so it is done only where the picture may come to rest. A run to
 * the end can be paused anywhere, and so can one whose end is not known yet. */
static gboolean may_stop_soon(const MzTimeline *timeline, MzTarget target) {
  const guint64 stop = MIN(target.number, timeline->outline.steps);
  const guint64 step = timeline->now.picture->tally.step;
  return timeline->is_playing || target.kind != MZ_TARGET_STEP ||
         stop <= step + MOST_BATCH_STEPS + timeline->kept_steps;
}

/* Where the picture is only the current path, the search can go most of the way with no events. A
 * leap that would pass the target or the end is dropped, and the next is shorter. */
static void leap(MzTimeline *timeline, MzTarget target) {
  MzMoment *now = &timeline->now;
  const guint64 way =
      target.kind == MZ_TARGET_STEP ? target.number - now->picture->tally.step : G_MAXUINT64;
  const guint64 steps = MIN(timeline->leap_steps, way - MIN(way, timeline->kept_steps));
  if (!mz_search_keeps_only_trail(now->search) || steps < SHORTEST_LEAP ||
      now->picture->trail.length > LONGEST_LEAPING_TRAIL)
    return;
  MzSearch *ahead = mz_search_copy(now->search);
  const double began = read_clock();
  if (ahead == NULL || mz_search_advance(ahead, steps, NULL) < steps ||
      ahead->status != MZ_STATUS_RUNNING ||
      (target.kind == MZ_TARGET_ITERATION && ahead->thresholds->len >= target.number)) {
    g_clear_pointer(&ahead, mz_search_free);
    timeline->leap_steps /= 4;
    return;
  }
  now->seconds += read_clock() - began;
  mz_search_free(now->search);
  now->search = ahead;
  mz_journal_reset(&timeline->journal);
  mz_fold_leap(now->picture, ahead);
}

static gboolean go_forwards(MzTimeline *timeline, MzTarget target, gint64 deadline) {
  timeline->leap_steps = LONGEST_LEAP;
  gboolean keep = TRUE;
  for (guint folded = 0; !has_arrived(timeline->now.picture, target); folded++) {
    const gboolean is_spent = mz_journal_is_spent(&timeline->journal);
    if (folded > 0 && (is_spent || folded % STEPS_A_GLANCE == 0) &&
        g_get_monotonic_time() >= deadline)
      return FALSE;
    if (is_spent) {
      leap(timeline, target);
      keep = may_stop_soon(timeline, target);
      run_batch(timeline, keep);
      if (!await_tracer(timeline, deadline))
        return FALSE;
    }
    fold_step(timeline, keep);
  }
  return TRUE;
}

/* Where a script ends with an iteration, the student needs all its cut-offs for the next threshold.
 */
static void show_last_cut_offs(MzTimeline *timeline) {
  const MzPicture *picture = timeline->now.picture;
  const GArray *script = picture->problem.script;
  if (script == NULL || picture->tally.step != script->len || picture->iterations->len == 0 ||
      picture->tally.status != MZ_STATUS_RUNNING)
    return;
  mz_journal_fold_last_cut_offs(&timeline->journal, &timeline->now);
}

static void extend_outline(MzTimeline *timeline) {
  const MzPicture *picture = timeline->now.picture;
  MzOutline *outline = &timeline->outline;
  const guint known = outline->iterations->len;
  outline->steps = MAX(outline->steps, picture->tally.step);
  outline->is_whole |= picture->tally.status != MZ_STATUS_RUNNING;
  for (guint i = known; i < picture->iterations->len; i++)
    mz_array_append(outline->iterations, &g_array_index(picture->iterations, MzIteration, i),
                    sizeof(MzIteration));
}

/* Going back */

/* The last checkpoint short of the target, by enough to refill the kept steps; or NULL. */
static const MzMoment *find_checkpoint(const MzTimeline *timeline, MzTarget target) {
  const MzMoment *best = NULL;
  if (target.kind == MZ_TARGET_STEP)
    target.number -= MIN(target.number, timeline->kept_steps + 1);
  const MzMoment *moment = NULL;
  for (guint i = 0; (moment = mz_checkpoints_get(&timeline->checkpoints, i)) != NULL; i++)
    if (!has_arrived(moment->picture, target))
      best = moment;
  return best;
}

static void restart(MzTimeline *timeline) {
  MzSearch *search = g_steal_pointer(&timeline->now.search);
  set_moment(timeline, (MzMoment){search, NULL, 0});
  if (mz_search_restart(search, NULL, NULL))
    timeline->now.picture = mz_picture_new(search);
  if (timeline->now.picture == NULL)
    mz_memory_give_up();
}

/* Turns a target into a step where the outline tells which. */
static MzTarget resolve(const MzOutline *outline, MzTarget target) {
  if (target.kind == MZ_TARGET_ITERATION && target.number == 0)
    return mz_target_step(0);
  if (target.kind == MZ_TARGET_ITERATION && target.number <= outline->iterations->len)
    return mz_target_step(
        g_array_index(outline->iterations, MzIteration, target.number - 1).first_step);
  if (outline->is_whole && (target.kind == MZ_TARGET_ITERATION ||
                            (target.kind == MZ_TARGET_STEP && target.number > outline->steps)))
    return mz_target_step(outline->steps);
  return target;
}

static gboolean move(MzTimeline *timeline, MzTarget target, gint64 deadline) {
  if (!await_tracer(timeline, deadline))
    return FALSE;
  timeline->is_playing = target.number == MZ_LAST_STEP;
  target = resolve(&timeline->outline, target);
  const guint64 step = timeline->now.picture->tally.step;
  const gboolean is_behind = has_arrived(timeline->now.picture, target);
  const gboolean has_events = step == 0 || mz_timeline_get_events(timeline) != NULL;
  if (target.kind == MZ_TARGET_STEP && is_behind && has_events &&
      (target.number == step ||
       mz_journal_take_back(&timeline->journal, &timeline->now, target.number)))
    return TRUE;

  const MzMoment *checkpoint = find_checkpoint(timeline, target);
  MzMoment copy;
  if (checkpoint != NULL &&
      (is_behind || checkpoint->picture->tally.step > step + MOST_BATCH_STEPS) &&
      mz_moment_copy(checkpoint, &copy))
    set_moment(timeline, copy);
  else if (is_behind)
    restart(timeline);
  const gboolean arrived = go_forwards(timeline, target, deadline);
  extend_outline(timeline);
  return arrived;
}

typedef struct {
  MzTimeline *timeline;
  MzTarget target;
  gint64 deadline;
  gboolean arrived;
} Seek;

static void try_seek(gpointer data) {
  Seek *seek = data;
  if (seek->timeline->is_spoilt)
    restart(seek->timeline);
  seek->arrived = move(seek->timeline, seek->target, seek->deadline);
  show_last_cut_offs(seek->timeline);
}

gboolean mz_timeline_seek(MzTimeline *timeline, MzTarget target, gint64 deadline) {
  Seek seek = {timeline, target, deadline, TRUE};
  /* Checkpoints only save time, so the run gets a second chance with their memory. */
  do
    timeline->is_spoilt = !mz_memory_attempt(try_seek, &seek, NULL);
  while (timeline->is_spoilt && mz_checkpoints_give_up(&timeline->checkpoints));
  return seek.arrived;
}

gboolean mz_timeline_check_memory(const MzTimeline *timeline, GError **error) {
  return !timeline->is_spoilt || mz_memory_fail(error);
}
