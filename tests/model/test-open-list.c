/* The open list that is shown, against the order in which the search really takes cells. */
#include "mz-open-list.h"
#include "mz-test.h"
#include "mz-timeline.h"

static char *describe(const MzPicture *picture) {
  g_autoptr(MzOpenList) list = mz_open_list_new(picture, MZ_SIDE_FORWARD);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < mz_open_list_get_length(list); i++) {
    const MzValues entry = mz_open_list_get(list, i);
    const MzPoint point = mz_test_point(&picture->problem, entry.state);
    g_string_append_printf(text, "%s%d,%d=%s+%s", i > 0 ? " " : "", point.x, point.y,
                           MZ_COST(&picture->problem, entry.g),
                           MZ_COST(&picture->problem, entry.h));
  }
  return g_string_free(text, FALSE);
}

/* The run in docs/rules.md. Each list is after one more step, as cell=g+h. */
static void check_worked(const char *rules, const char *const *lists) {
  g_auto(MzMaze) maze = mz_test_maze("S..#./.#.../...#G");
  const MzOptions options = mz_test_options(rules);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_test_search(&maze, &options, NULL));
  for (guint64 step = 0; lists[step] != NULL; step++) {
    g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
    g_autofree char *list = describe(mz_timeline_get_picture(timeline));
    g_assert_cmpstr(list, ==, lists[step]);
  }
}

static void test_worked(void) {
  check_worked("ties=newest", (const char *const[]){"0,0=0+6", "1,0=1+5 0,1=1+5", "2,0=2+4 0,1=1+5",
                                                    "2,1=3+3 0,1=1+5", "3,1=4+2 2,2=4+2 0,1=1+5",
                                                    "4,1=5+1 2,2=4+2 0,1=1+5",
                                                    "4,2=6+0 2,2=4+2 0,1=1+5 4,0=6+2", NULL});
  check_worked("ties=oldest",
               (const char *const[]){"0,0=0+6", "0,1=1+5 1,0=1+5", "1,0=1+5 0,2=2+4",
                                     "0,2=2+4 2,0=2+4", "2,0=2+4 1,2=3+3", "1,2=3+3 2,1=3+3",
                                     "2,1=3+3 2,2=4+2", "2,2=4+2 3,1=4+2", "3,1=4+2", "4,1=5+1",
                                     "4,2=6+0 4,0=6+2", NULL});
}

/* The cells of one side's list. They are read from the end, which its lazy sort must allow. */
static GArray *read_list(const MzPicture *picture, MzSide side) {
  g_autoptr(MzOpenList) list = mz_open_list_new(picture, side);
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(MzState));
  for (guint i = mz_open_list_get_length(list); i-- > 0;) {
    const MzValues entry = mz_open_list_get(list, i);
    g_array_prepend_vals(cells, &entry.state, 1);
  }
  return cells;
}

/* The cell taken was the head of the list, and those not entered again keep their order. So by
 * induction the whole list is in the order of taking. */
static void check_step(const GArray *before, const MzPicture *after, guint32 serial) {
  const MzSide side = after->tally.side;
  g_assert_cmpuint(after->tally.current, ==, g_array_index(before, MzState, 0));
  g_autoptr(GArray) cells = read_list(after, side);
  guint place = 1;
  for (guint i = 0; i < cells->len && after->tally.status == MZ_STATUS_RUNNING; i++) {
    const MzState cell = g_array_index(cells, MzState, i);
    if (mz_picture_get_visit(after, cell, side).serial > serial)
      continue;
    while (place < before->len && g_array_index(before, MzState, place) != cell)
      place++;
    g_assert_cmpuint(place, <, before->len);
  }
}

static guint check_run(MzSearch *search) {
  g_autoptr(MzTimeline) timeline = mz_timeline_new(search);
  const MzPicture *picture = mz_timeline_get_picture(timeline);
  guint choices = 0;
  for (guint64 step = 1; picture->tally.status == MZ_STATUS_RUNNING; step++) {
    g_autoptr(GArray) forward = read_list(picture, MZ_SIDE_FORWARD);
    g_autoptr(GArray) backward = read_list(picture, MZ_SIDE_BACKWARD);
    const guint32 serial = picture->tally.serial;
    g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
    picture = mz_timeline_get_picture(timeline);
    /* A search from both ends finishes by a rule of its own, and takes no cell. */
    if (picture->tally.status != MZ_STATUS_RUNNING && (picture->traits & MZ_TRAIT_TWO_WAY))
      break;
    if (picture->tally.status == MZ_STATUS_NO_PATH)
      g_assert_cmpuint(forward->len, ==, 0);
    else
      check_step(picture->tally.side == MZ_SIDE_FORWARD ? forward : backward, picture, serial);
    choices += forward->len > 1;
  }
  return choices;
}

static void test_order_of_taking(gconstpointer algorithm) {
  MzRandom random = {7};
  for (MzTies ties = MZ_TIES_NEWEST; ties <= MZ_TIES_LOW_H_NAME; ties++) {
    guint choices = 0;
    for (int round = 0; round < 140; round++) {
      g_auto(MzMaze) maze = mz_test_random_maze(&random, 14);
      MzOptions options = mz_test_random_options(&random, algorithm);
      options.ties = ties;
      MzSearch *search = mz_test_search(&maze, &options, NULL);
      if (search != NULL)
        choices += check_run(search);
    }
    g_assert_cmpuint(choices, >, 50);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/open-list/worked", test_worked);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    const MzAlgorithm *algorithm = mz_algorithm_get(i);
    g_autofree char *name = g_strconcat("/open-list/order-of-taking/", algorithm->id, NULL);
    if (algorithm->traits & MZ_TRAIT_OPEN_LIST)
      g_test_add_data_func(name, algorithm, test_order_of_taking);
  }
  return g_test_run();
}
