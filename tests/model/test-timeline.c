/* The picture, which is folded from events, against a search that logs none. */
#include "mz-algorithm.h"
#include "mz-test.h"
#include "mz-timeline.h"

static void assert_agree(const MzPicture *picture, const MzSearch *search) {
  const MzTally *tally = &picture->tally;
  g_assert_cmpint(tally->status, ==, search->status);
  g_assert_cmpuint(tally->counters.expanded, ==, search->counters.expanded);
  g_assert_cmpuint(tally->counters.generated, ==, search->counters.generated);
  g_assert_cmpuint(tally->counters.distinct, ==, search->counters.distinct);
  g_assert_cmpuint(tally->counters.peak_nodes, ==, search->counters.peak_nodes);
  g_assert_cmpuint(picture->iterations->len, ==, search->thresholds->len);
  if (search->thresholds->len > 0)
    g_assert_cmpint(mz_picture_get_iteration(picture)->threshold, ==,
                    g_array_index(search->thresholds, MzCost, search->thresholds->len - 1));
  if (search->status != MZ_STATUS_FOUND) {
    g_assert_null(picture->path);
    return;
  }
  g_autoptr(GArray) path = mz_search_read_path(search);
  g_assert_cmpint(tally->cost, ==, search->cost);
  g_assert_cmpmem(picture->path->data, picture->path->len * sizeof(MzState), path->data,
                  path->len * sizeof(MzState));
}

static void test_every_step(gconstpointer algorithm) {
  MzRandom random = {3};
  guint found = 0;
  for (int round = 0; round < 400; round++) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, 8);
    MzOptions options = mz_test_random_options(&random, algorithm);
    options.limit = round % 4 == 0 ? 5 : 1000;
    g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
    if (search == NULL)
      continue;
    g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_copy(search));
    for (guint64 step = 1; search->status == MZ_STATUS_RUNNING; step++) {
      mz_search_advance(search, 1, NULL);
      g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
      g_assert_cmpuint(mz_timeline_get_picture(timeline)->tally.step, ==, step);
      assert_agree(mz_timeline_get_picture(timeline), search);
    }
    found += search->status == MZ_STATUS_FOUND;
  }
  g_assert_cmpuint(found, >, 20);
}

/* Under threshold 2 only the start is expanded. Under 4, so are it and three cells round the wall.
 */
static void test_iteration_target(void) {
  g_auto(MzMaze) maze = mz_test_maze("S#G/...");
  const MzOptions options = mz_test_options("algorithm=ida");
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_test_search(&maze, &options, NULL));
  const MzPicture *picture = mz_timeline_get_picture(timeline);
  g_assert_true(
      mz_timeline_seek(timeline, (MzTarget){MZ_TARGET_ITERATION, 2, MZ_NO_STATE}, G_MAXINT64));
  g_assert_cmpuint(picture->tally.step, ==, 2);
  g_assert_true(
      mz_timeline_seek(timeline, (MzTarget){MZ_TARGET_ITERATION, 3, MZ_NO_STATE}, G_MAXINT64));
  g_assert_cmpint(picture->tally.status, ==, MZ_STATUS_FOUND);
  g_assert_cmpuint(picture->tally.counters.expanded, ==, 5);
}

static void test_late_slices_still_advance(void) {
  g_auto(MzMaze) maze = mz_test_maze("S....#G/.....#./.....#./.......");
  const MzOptions options = mz_test_options("algorithm=ida");
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_copy(search));
  guint slices = 1;
  while (!mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), 0))
    g_assert_cmpuint(++slices, <, 10000);
  g_assert_cmpuint(slices, >, 1);
  mz_search_advance(search, G_MAXUINT64, NULL);
  assert_agree(mz_timeline_get_picture(timeline), search);
}

/* Ways on both sides of each limit of the brief form, beside a wall. */
static void test_ways_come_back(void) {
  g_auto(MzMaze) maze = mz_test_maze("S..../.#.../....G");
  const MzOptions options = mz_test_options("algorithm=astar");
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  const MzSpace *space = search->problem.space;
  const MzCost most = space->unit << MZ_WAY_G_BITS;
  const MzCost costs[] = {0, 1, space->unit, most - space->unit, most, MZ_COST_INFINITE / 2};
  const guint32 serials[] = {0, 1, (1 << MZ_WAY_SERIAL_BITS) - 1, 1 << MZ_WAY_SERIAL_BITS};
  const MzState wall = 6;
  MzVisits visits;
  mz_visits_init(&visits, space, FALSE);
  for (MzState state = 0; state < space->state_count; state += state + 1 == wall ? 2 : 1) {
    for (guint32 parent = 0; parent <= space->state_count; parent++) {
      for (gsize i = 0; i < G_N_ELEMENTS(costs) * G_N_ELEMENTS(serials); i++) {
        const MzWay way = {costs[i / G_N_ELEMENTS(serials)],
                           parent < space->state_count ? parent : MZ_NO_STATE,
                           serials[i % G_N_ELEMENTS(serials)]};
        mz_visits_set_way(&visits, state, MZ_SIDE_FORWARD, way);
        const MzWay found = mz_visits_get_way(&visits, state, MZ_SIDE_FORWARD);
        g_assert_cmpmem(&found, sizeof found, &way, sizeof way);
      }
    }
  }
  g_assert_cmpuint(mz_visits_get_way(&visits, wall, MZ_SIDE_FORWARD).serial, ==, 0);
  g_assert_cmpuint(mz_visits_get_way(&visits, 0, MZ_SIDE_BACKWARD).serial, ==, 0);
  mz_visits_clear(&visits);
}

/* With no checkpoints and its deadline past, a seek that had to replay would not arrive. */
static void check_steps_back(MzTimeline *timeline, guint64 from, guint64 steps) {
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(from), G_MAXINT64));
  const guint64 first = mz_timeline_get_picture(timeline)->tally.step;
  for (guint64 step = first - 1; step >= first - steps; step--)
    g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), 0));
}

/* From the end, and then over a step that changes the period of every closed cell. */
static void test_steps_back_need_no_replay(void) {
  g_auto(MzMaze) maze = {mz_grid_new(520, 520, MZ_FLOOR), {0, 0}, {519, 519}};
  const MzOptions options = mz_test_options("algorithm=dijkstra");
  g_autoptr(MzTimeline) timeline =
      mz_timeline_new_with_budget(mz_test_search(&maze, &options, NULL), 0, 2 << 20);
  check_steps_back(timeline, MZ_LAST_STEP, 3000);
  check_steps_back(timeline, (1 << 18) + 100, 3000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    g_autofree char *name = g_strconcat("/timeline/every-step/", mz_algorithm_get(i)->id, NULL);
    g_test_add_data_func(name, mz_algorithm_get(i), test_every_step);
  }
  g_test_add_func("/timeline/iteration-target", test_iteration_target);
  g_test_add_func("/timeline/late-slices-still-advance", test_late_slices_still_advance);
  g_test_add_func("/timeline/ways-come-back", test_ways_come_back);
  g_test_add_func("/timeline/steps-back-need-no-replay", test_steps_back_need_no_replay);
  return g_test_run();
}
