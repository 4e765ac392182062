/* However a timeline gets to a step, its state is that of a run that went straight there. */
#include "mz-fold.h"
#include "mz-test.h"
#include "mz-timeline.h"

enum {
  ROUNDS = 16,
  SEEKS = 120,
  MOST_STEPS = 12000,
  JOURNAL_BYTES = 512 << 10,
};

/* The straight run, made without a timeline: every event, and what each target comes to. */
typedef struct {
  MzSearch *first;
  MzSearch *last;
  MzEventLog log;
  GArray *starts; /* of gsize: where the events of each step begin, and then where they end */
  guint64 steps;
} Run;

static Run run_straight(MzSearch *search) {
  Run run = {search, mz_search_copy(search), {0}, g_array_new(FALSE, TRUE, sizeof(gsize)), 0};
  g_array_set_size(run.starts, 1);
  while (mz_search_advance(run.last, 1, &run.log) > 0)
    g_array_append_val(run.starts, run.log.length);
  run.steps = run.starts->len - 1;
  return run;
}

static void run_clear(Run *run) {
  mz_search_free(run->first);
  mz_search_free(run->last);
  mz_event_log_clear(&run->log);
  g_array_unref(run->starts);
}

static const MzEvent *events_of(const Run *run, guint64 step) {
  return run->log.items + g_array_index(run->starts, gsize, step - 1);
}

static gboolean counts_towards(const MzEvent *event, MzTarget target) {
  const MzEventKind kind = event->kind;
  if (target.kind == MZ_TARGET_STEP)
    return kind == MZ_EVENT_STEP_END;
  if (target.kind == MZ_TARGET_ITERATION)
    return kind == MZ_EVENT_ITERATION;
  const gboolean reaches = mz_event_opens(event) || kind == MZ_EVENT_CUT_OFF;
  return (kind == MZ_EVENT_EXPAND || (reaches && target.kind == MZ_TARGET_REACHED)) &&
         event->state == target.state;
}

static guint64 find_step(const Run *run, MzTarget target) {
  g_autoptr(MzPicture) roots = mz_picture_new(run->first);
  guint64 count = target.kind == MZ_TARGET_REACHED && mz_picture_has_reached(roots, target.state);
  guint64 step = 0;
  while (count < target.number && step < run->steps) {
    step++;
    for (const MzEvent *event = events_of(run, step); event < events_of(run, step + 1); event++)
      count += counts_towards(event, target);
  }
  return step;
}

static MzPicture *fold_straight(const Run *run, guint64 steps) {
  MzPicture *picture = mz_picture_new(run->first);
  for (guint64 step = 1; step <= steps; step++)
    mz_fold_step(picture, events_of(run, step), NULL);
  if (steps == run->steps)
    mz_fold_result(picture, run->last, &(MzTraced){0});
  return picture;
}

static void assert_same_bytes(const void *a, gsize a_bytes, const void *b, gsize b_bytes) {
  g_assert_cmpmem(a, a_bytes, b, b_bytes);
}

static void assert_same_array(GArray *a, GArray *b) {
  g_assert_cmpint(a == NULL, ==, b == NULL);
  if (a != NULL && b != NULL)
    assert_same_bytes(a->data, (gsize)a->len * g_array_get_element_size(a), b->data,
                      (gsize)b->len * g_array_get_element_size(b));
}

static void assert_same_picture(const MzPicture *a, const MzPicture *b) {
  const gsize cells = a->problem.space->state_count;
  g_assert_cmpuint(a->tally.step, ==, b->tally.step);
  const gsize unpadded = offsetof(MzTally, serial) + sizeof a->tally.serial;
  assert_same_bytes(&a->tally, unpadded, &b->tally, unpadded);
  assert_same_bytes(a->looks, cells, b->looks, cells);
  assert_same_bytes(a->periods, cells, b->periods, cells);
  assert_same_bytes(a->heats, a->heats != NULL ? cells : 0, b->heats, b->heats != NULL ? cells : 0);
  for (MzSide side = MZ_SIDE_FORWARD; side <= MZ_SIDE_BACKWARD; side++)
    for (MzState cell = 0; cell < cells; cell++)
      assert_same_bytes((MzVisit[]){mz_picture_get_visit(a, cell, side)}, sizeof(MzVisit),
                        (MzVisit[]){mz_picture_get_visit(b, cell, side)}, sizeof(MzVisit));
  assert_same_bytes(a->closed.items, a->closed.length * sizeof(MzNodeId), b->closed.items,
                    b->closed.length * sizeof(MzNodeId));
  assert_same_bytes(a->trail.items, a->trail.length * sizeof(MzState), b->trail.items,
                    b->trail.length * sizeof(MzState));
  assert_same_array(a->iterations, b->iterations);
  assert_same_array(a->path, b->path);
}

/* Field by field, since an event has padding. */
static void assert_same_events(const MzEvent *events, const Run *run, guint64 step) {
  if (step == 0) {
    g_assert_null(events);
    return;
  }
  g_assert_nonnull(events);
  for (const MzEvent *real = events_of(run, step); real < events_of(run, step + 1); real++) {
    const MzEvent *event = events++;
    g_assert_true(event->kind == real->kind && event->state == real->state &&
                  event->parent == real->parent);
    if (real->kind < MZ_EVENT_ITERATION)
      g_assert_true(event->node == real->node && event->g == real->g && event->h == real->h);
  }
}

static MzTarget choose_target(MzRandom *random, const Run *run, guint64 now) {
  static const guint distances[] = {1, 1, 8, 700, 3000};
  const guint64 distance =
      1 + mz_random_below(random, distances[mz_random_below(random, G_N_ELEMENTS(distances))]);
  /* Mostly a cell that the search touches. */
  const MzEvent *event = &run->log.items[mz_random_below(random, run->log.length)];
  const MzState cell = event->kind < MZ_EVENT_ITERATION
                           ? event->state
                           : mz_random_below(random, run->first->problem.space->state_count);
  switch (mz_random_below(random, 10)) {
  case 0:
    return (MzTarget){MZ_TARGET_ITERATION, mz_random_below(random, run->last->thresholds->len + 2),
                      MZ_NO_STATE};
  case 1:
    return (MzTarget){MZ_TARGET_EXPANSION, run->last->thresholds->len > 0 ? distance : 1, cell};
  case 2:
    return (MzTarget){MZ_TARGET_REACHED, 1, cell};
  case 3:
    return mz_target_step(mz_random_below(random, run->steps + 1));
  case 4:
    return mz_target_step(distance > 1 ? MZ_LAST_STEP : 0);
  case 5:
  case 6:
    return mz_target_step(now + distance);
  default:
    return mz_target_step(now - MIN(now, distance));
  }
}

/* Returns how many times the checkpoints were seen to shrink. */
static guint seek_at_random(MzRandom *random, const Run *run, MzTimeline *timeline, gsize budget) {
  guint thinnings = 0;
  for (int i = 0; i < SEEKS; i++) {
    const MzTarget target =
        choose_target(random, run, mz_timeline_get_picture(timeline)->tally.step);
    /* With the deadline past, each call is one slice. A third of seeks are soon replaced. */
    const gint64 deadline = mz_random_below(random, 3) == 0 ? G_MAXINT64 : 0;
    guint slices = mz_random_below(random, 3) == 0 ? 1 + mz_random_below(random, 4) : MOST_STEPS;
    const gboolean patient = slices == MOST_STEPS;
    gboolean arrived = FALSE;
    while (!arrived && slices-- > 0) {
      const gsize before = mz_timeline_measure(timeline);
      arrived = mz_timeline_seek(timeline, target, deadline);
      thinnings += mz_timeline_measure(timeline) < before;
      g_assert_cmpuint(mz_timeline_measure(timeline), <=, budget);
    }
    g_assert_true(arrived || !patient);
    const MzPicture *picture = mz_timeline_get_picture(timeline);
    const guint64 step = arrived ? find_step(run, target) : picture->tally.step;
    g_autoptr(MzPicture) expected = fold_straight(run, step);
    assert_same_picture(picture, expected);
    if (arrived || mz_timeline_get_events(timeline) != NULL)
      assert_same_events(mz_timeline_get_events(timeline), run, step);
  }
  return thinnings;
}

/* Scattered walls between far ends, for runs that outlast the journal. */
static MzMaze make_long_maze(MzRandom *random, int side) {
  MzMaze maze = {mz_grid_new(side, side, MZ_FLOOR), {1, 1}, {side - 1, side - 1}};
  for (int y = 3; y < side; y++)
    for (int x = 3; x < side; x++)
      if (mz_random_below(random, 6) == 0)
        mz_grid_set(maze.grid, (MzPoint){x, y}, MZ_WALL);
  mz_grid_set(maze.grid, maze.goal, MZ_FLOOR);
  return maze;
}

static void test_random_seeks(gconstpointer algorithm) {
  MzRandom random = {5};
  guint thinnings = 0;
  for (int round = 0; round < ROUNDS; round++) {
    g_auto(MzMaze) maze =
        round % 2 == 0 ? make_long_maze(&random, 24 + 4 * round) : mz_test_random_maze(&random, 16);
    MzOptions options = round % 4 == 0 ? mz_test_options("heuristic=zero")
                                       : mz_test_random_options(&random, algorithm);
    options.algorithm = algorithm;
    options.limit = MOST_STEPS;
    MzSearch *search = mz_test_search(&maze, &options, NULL);
    if (search == NULL)
      continue;
    Run run = run_straight(search);
    g_autoptr(MzPicture) end = fold_straight(&run, run.steps);
    const gsize budget = 3 * (mz_search_measure(run.last) + mz_picture_measure(end));
    g_autoptr(MzTimeline) timeline =
        mz_timeline_new_with_budget(mz_search_copy(search), budget, JOURNAL_BYTES);
    mz_timeline_make_eager(timeline);
    thinnings += seek_at_random(&random, &run, timeline, budget);
    run_clear(&run);
  }
  g_assert_cmpuint(thinnings, >, 0);
}

/* Above a certain size the path is read on a thread, which a seek with no time does not wait for.
 */
static void test_long_path(gconstpointer options_text) {
  g_auto(MzMaze) maze = mz_maze_new_blank(400, 400);
  maze.start = (MzPoint){0, 0};
  maze.goal = (MzPoint){399, 2};
  const MzOptions options = mz_test_options(options_text);
  Run run = run_straight(mz_test_search(&maze, &options, NULL));
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_copy(run.first));
  const guint64 steps[] = {run.steps - 1, run.steps, run.steps - 1, 0, run.steps};
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    while (!mz_timeline_seek(timeline, mz_target_step(steps[i]), 0))
      g_assert_null(mz_timeline_get_picture(timeline)->path);
    g_autoptr(MzPicture) straight = fold_straight(&run, steps[i]);
    g_assert_cmpint(straight->path != NULL, ==, steps[i] == run.steps);
    g_assert_cmpuint(mz_timeline_get_picture(timeline)->tally.step, ==, steps[i]);
    assert_same_array(mz_timeline_get_picture(timeline)->path, straight->path);
  }
  run_clear(&run);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    g_autofree char *name = g_strconcat("/rewind/random-seeks/", mz_algorithm_get(i)->id, NULL);
    g_test_add_data_func(name, mz_algorithm_get(i), test_random_seeks);
  }
  g_test_add_data_func("/rewind/long-path/astar", "algorithm=astar", test_long_path);
  g_test_add_data_func("/rewind/long-path/jps", "algorithm=jps moves=8", test_long_path);
  return g_test_run();
}
