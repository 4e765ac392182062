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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    g_autofree char *name = g_strconcat("/timeline/every-step/", mz_algorithm_get(i)->id, NULL);
    g_test_add_data_func(name, mz_algorithm_get(i), test_every_step);
  }
  g_test_add_func("/timeline/iteration-target", test_iteration_target);
  g_test_add_func("/timeline/late-slices-still-advance", test_late_slices_still_advance);
  return g_test_run();
}
