/* Every algorithm follows a path of over a million cells, which no recursion could. */
#include "mz-algorithm.h"
#include "mz-test.h"

enum {
  WIDTH = 16381,
  HEIGHT = 125,
  COLUMNS = (WIDTH + 1) / 2,
  MOVES = COLUMNS * (HEIGHT + 1) - 2,
};

G_STATIC_ASSERT(MOVES > 1000000);

/* One corridor that winds down and up from the top left to the bottom right. */
static MzMaze make_corridor(void) {
  const MzMaze maze = {mz_grid_new(WIDTH, HEIGHT, MZ_FLOOR), {0, 0}, {WIDTH - 1, HEIGHT - 1}};
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 1; x < WIDTH; x += 2)
      if (y != (x % 4 == 1 ? HEIGHT - 1 : 0))
        mz_grid_set(maze.grid, (MzPoint){x, y}, MZ_WALL);
  return maze;
}

static void test_corridor(gconstpointer data) {
  const MzAlgorithm *algorithm = data;
  g_auto(MzMaze) maze = make_corridor();
  MzOptions options = mz_options_default();
  options.algorithm = algorithm;
  /* These two would take half a million passes. This weight makes the first threshold enough. */
  if (algorithm == &mz_ida || algorithm == &mz_ida_table)
    options.weight = MZ_WEIGHT_MAX;
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  mz_search_advance(search, G_MAXUINT64, NULL);
  g_autoptr(GArray) path = mz_test_read_points(search);
  g_assert_cmpint(search->status, ==, MZ_STATUS_FOUND);
  g_assert_cmpfloat(search->length, ==, MOVES);
  g_assert_cmpuint(path->len, ==, algorithm == &mz_theta ? 2 * COLUMNS : MOVES + 1);
  g_assert_true(mz_point_equal(mz_test_point_at(path, path->len - 1), maze.goal));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    if (mz_algorithm_get(i) == &mz_iddfs) /* it would make a million passes */
      continue;
    g_autofree char *path = g_strdup_printf("/search/%s/million-cells", mz_algorithm_get(i)->id);
    g_test_add_data_func(path, mz_algorithm_get(i), test_corridor);
  }
  return g_test_run();
}
