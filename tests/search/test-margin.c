/* A unit's radius, against brute force. */
#include "mz-margin.h"
#include "mz-test.h"

static MzGrid *scatter(MzRandom *random, int longest, guint rarity) {
  const int width = 1 + (int)mz_random_below(random, longest);
  MzGrid *grid = mz_grid_new(width, 1 + (int)mz_random_below(random, longest), MZ_FLOOR);
  for (MzCell cell = 0; cell < mz_grid_size(grid); cell++)
    if (mz_random_below(random, rarity) == 0)
      grid->cells[cell] = MZ_WALL;
  return grid;
}

static MzGrid *block_slowly(const MzGrid *grid, int tenths) {
  MzGrid *blocked = mz_grid_copy_resized(grid, grid->width, grid->height);
  for (MzCell wall = 0; wall < mz_grid_size(grid); wall++) {
    for (MzCell cell = 0; grid->cells[wall] == MZ_WALL && cell < mz_grid_size(grid); cell++) {
      const int across = mz_grid_point(grid, cell).x - mz_grid_point(grid, wall).x;
      const int down = mz_grid_point(grid, cell).y - mz_grid_point(grid, wall).y;
      if (100 * (across * across + down * down) <= tenths * tenths)
        blocked->cells[cell] = MZ_WALL;
    }
  }
  return blocked;
}

static void test_distances(void) {
  MzRandom random = {1};
  for (int tenths = 0; tenths < 600; tenths++) {
    g_autoptr(MzGrid) grid = scatter(&random, 40, 10 + tenths * tenths / 40);
    grid->scale.metres = 0.05;
    grid->cells[0] = 7;
    grid->cells[mz_random_below(&random, mz_grid_size(grid))] = MZ_WALL;
    g_autoptr(MzGrid) expected = block_slowly(grid, tenths);
    g_autoptr(MzGrid) cells = mz_margin_block(grid, (MzRadius){tenths / 10.0, FALSE}, NULL);
    g_autoptr(MzGrid) metres = mz_margin_block(grid, (MzRadius){tenths / 200.0, TRUE}, NULL);
    g_assert_true(mz_grid_equal(cells, expected));
    g_assert_true(mz_grid_equal(metres, expected));
  }
}

static MzSearch *solve(const MzMaze *maze, const MzOptions *options) {
  g_autoptr(MzWorld) world = mz_grid_world_new(maze);
  MzSearch *search = mz_search_new_in(world, options, NULL);
  if (search != NULL)
    mz_search_advance(search, 2000, NULL);
  return search;
}

/* Each runs as it would if the margin were wall. */
static void test_algorithms(void) {
  MzRandom random = {2};
  for (guint algorithm = 0; algorithm < mz_algorithm_count(); algorithm++) {
    for (int found = 0; found < 10;) {
      const int tenths = 10 + (int)mz_random_below(&random, 15);
      g_auto(MzMaze) maze = {scatter(&random, 14, 40), {0, 0}, {0, 0}};
      maze.goal = mz_grid_point(maze.grid, mz_random_below(&random, mz_grid_size(maze.grid)));
      g_auto(MzMaze) walled = {block_slowly(maze.grid, tenths), maze.start, maze.goal};
      MzOptions options = mz_test_random_options(&random, mz_algorithm_get(algorithm));
      g_autoptr(MzSearch) expected = solve(&walled, &options);
      options.radius.length = tenths / 10.0;
      g_autoptr(MzSearch) search = solve(&maze, &options);
      g_assert_true((search == NULL) == (expected == NULL));
      if (search == NULL)
        continue;
      g_assert_cmpint(search->status, ==, expected->status);
      g_assert_cmpint(search->cost, ==, expected->cost);
      g_assert_cmpuint(search->counters.expanded, ==, expected->counters.expanded);
      found += search->status == MZ_STATUS_FOUND && !mz_grid_equal(maze.grid, walled.grid);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/margin/distances", test_distances);
  g_test_add_func("/margin/algorithms", test_algorithms);
  return g_test_run();
}
