/* The worked examples and the table of counts in docs/rules.md. */
#include "mz-error.h"
#include "mz-test.h"

static const char example[] = "S..#./.#.../...#G";

static MzSearch *solve(const MzMaze *maze, const char *pairs) {
  const MzOptions options = mz_test_options(pairs);
  MzSearch *search = mz_test_search(maze, &options, NULL);
  mz_search_advance(search, G_MAXUINT64, NULL);
  g_assert_cmpint(search->status, ==, MZ_STATUS_FOUND);
  return search;
}

static void assert_order(const char *rows, const char *pairs, const char *expected, double cost) {
  g_auto(MzMaze) maze = mz_test_maze(rows);
  const MzOptions options = mz_test_options(pairs);
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  g_auto(MzEventLog) log = {0};
  g_autoptr(GString) order = g_string_new(NULL);
  mz_search_advance(search, G_MAXUINT64, &log);
  for (gsize i = 0; i < log.length; i++) {
    const MzPoint at = mz_grid_point(maze.grid, log.items[i].state);
    if (log.items[i].kind == MZ_EVENT_EXPAND)
      g_string_append_printf(order, "%s%d,%d", order->len > 0 ? " " : "", at.x, at.y);
  }
  g_assert_cmpint(search->status, ==, MZ_STATUS_FOUND);
  g_assert_cmpstr(order->str, ==, expected);
  g_assert_cmpfloat(mz_problem_to_number(&search->problem, search->cost), ==, cost);
}

static void test_orders(void) {
  assert_order(example, "ties=newest", "0,0 1,0 2,0 2,1 3,1 4,1", 6);
  assert_order(example, "ties=oldest", "0,0 0,1 1,0 0,2 2,0 1,2 2,1 2,2 3,1 4,1", 6);
  assert_order(example, "algorithm=ida", "0,0 0,1 0,2 1,2 2,2 1,0 2,0 2,1 2,2 3,1 4,1", 6);
  assert_order("S#G/...", "algorithm=ida", "0,0 0,0 0,1 1,1 2,1", 4);
  assert_order("S../..G", "moves=8 costs=10-14", "0,0 1,1", 24);
}

static void test_one_wall(gconstpointer data) {
  const int *row = data;
  static const char *const ties[] = {"ties=newest", "ties=oldest", "ties=low-h"};
  g_autofree char *name = g_strdup_printf("one-wall-%d.txt", row[0]);
  g_autofree char *rows = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "cli", "cases", name, NULL),
                                    &rows, NULL, NULL));
  g_auto(MzMaze) maze = mz_test_maze(rows);
  g_autoptr(MzSearch) ida = solve(&maze, "algorithm=ida");
  g_assert_cmpfloat(mz_problem_to_number(&ida->problem, ida->cost), ==, row[1]);
  g_assert_cmpuint(ida->thresholds->len, ==, row[2]);
  g_assert_cmpuint(ida->counters.expanded, ==, row[3]);
  for (gsize i = 0; i < G_N_ELEMENTS(ties); i++) {
    g_autoptr(MzSearch) astar = solve(&maze, ties[i]);
    g_assert_cmpint(astar->cost, ==, ida->cost);
    g_assert_cmpuint(astar->counters.expanded, ==, row[4 + i]);
  }
}

static gboolean has_caveat(const char *pairs) {
  g_auto(MzMaze) maze = mz_test_maze(example);
  g_autoptr(MzSearch) search = solve(&maze, pairs);
  g_autofree char *caveat = mz_problem_get_caveat(&search->problem);
  return caveat != NULL;
}

static void test_caveats(void) {
  g_assert_false(has_caveat("heuristic=manhattan"));
  g_assert_false(has_caveat("moves=8"));
  g_assert_false(has_caveat("moves=8 heuristic=euclidean"));
  g_assert_false(has_caveat("heuristic=euclidean costs=10-14"));
  g_assert_false(has_caveat("weight=5 heuristic=zero"));
  g_assert_true(has_caveat("moves=8 heuristic=manhattan"));
  g_assert_true(has_caveat("moves=8 heuristic=euclidean costs=10-14"));
  g_assert_true(has_caveat("algorithm=ida moves=8 heuristic=euclidean costs=uniform"));
  g_assert_true(has_caveat("weight=1.01"));
}

static void test_bad_ends(void) {
  const MzOptions options = mz_options_default();
  const MzPoint bad[] = {MZ_NO_POINT, {3, 0}, {5, 0}, {0, 3}};
  g_auto(MzMaze) maze = mz_test_maze(example);
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;
    maze.goal = bad[i];
    g_assert_null(mz_test_search(&maze, &options, &error));
    g_assert_error(error, MZ_ERROR, MZ_ERROR_REFUSED);
  }
}

int main(int argc, char **argv) {
  /* Wall, cost, IDA*'s iterations and expansions, then A*'s for newest, oldest and low-h. */
  static const int table[][7] = {
      {1, 21, 2, 31, 21, 59, 21},        {3, 23, 3, 484, 64, 100, 43},
      {5, 25, 4, 9306, 67, 143, 67},     {7, 27, 5, 112283, 118, 188, 93},
      {9, 29, 6, 996413, 121, 235, 121}, {13, 33, 8, 49607771, 182, 331, 182},
  };
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/search/orders", test_orders);
  g_test_add_func("/search/caveats", test_caveats);
  g_test_add_func("/search/bad-ends", test_bad_ends);
  for (gsize i = 0; i < G_N_ELEMENTS(table); i++) {
    g_autofree char *path = g_strdup_printf("/search/one-wall/%d", table[i][0]);
    g_test_add_data_func(path, table[i], test_one_wall);
  }
  return g_test_run();
}
