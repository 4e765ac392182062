#include "mz-error.h"
#include "mz-generate.h"
#include "mz-test.h"

static MzMaze generate(MzRecipe recipe) {
  MzMaze maze = MZ_MAZE_INIT;
  g_assert_true(mz_generate(&recipe, NULL, &maze, NULL));
  return maze;
}

static gsize count_reachable(const MzMaze *maze) {
  g_autoptr(MzGrid) left = mz_grid_copy_resized(maze->grid, maze->grid->width, maze->grid->height);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  gsize count = 0;
  g_array_append_vals(queue, &maze->start, 1);
  for (guint i = 0; i < queue->len; i++) {
    const MzPoint at = g_array_index(queue, MzPoint, i);
    if (mz_grid_get(left, at) == MZ_WALL)
      continue;
    mz_grid_set(left, at, MZ_WALL);
    count++;
    const MzPoint around[] = {
        {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
    g_array_append_vals(queue, around, G_N_ELEMENTS(around));
  }
  return count;
}

static gboolean is_floor(const MzGrid *grid, int x, int y) {
  return mz_grid_get(grid, (MzPoint){x, y}) != MZ_WALL;
}

/* A connected graph with one edge fewer than it has nodes has no loop. */
static void assert_perfect(const MzMaze *maze) {
  const MzGrid *grid = maze->grid;
  gsize edges = 0;
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (is_floor(grid, x, y))
        edges += is_floor(grid, x + 1, y) + is_floor(grid, x, y + 1);
  g_assert_true(mz_maze_check_ends(maze, NULL));
  g_assert_cmpuint(count_reachable(maze), ==, mz_grid_count(grid, MZ_FLOOR));
  g_assert_cmpuint(edges + 1, ==, mz_grid_count(grid, MZ_FLOOR));
}

static void test_every_small_size(void) {
  for (int width = 1; width <= 24; width++) {
    for (int height = 1; height <= 24; height++) {
      g_auto(MzMaze) maze = generate(mz_recipe_default(width, height, 100U * width + height));
      g_assert_cmpint(maze.grid->width, ==, width);
      g_assert_cmpint(maze.grid->height, ==, height);
      assert_perfect(&maze);
      g_assert_cmpint(mz_point_equal(maze.start, maze.goal), ==, width * height == 1);
      if (width < 5 || height < 5)
        continue;
      /* Ends in these corners show that the frame is no more than one cell thick. */
      g_assert_true(mz_point_equal(maze.start, (MzPoint){1, 1}));
      g_assert_true(mz_point_equal(maze.goal, (MzPoint){width - 2, height - 2}));
      for (int i = 0; i < MAX(width, height); i++)
        g_assert_false(is_floor(maze.grid, i, 0) || is_floor(maze.grid, i, height - 1) ||
                       is_floor(maze.grid, 0, i) || is_floor(maze.grid, width - 1, i));
    }
  }
}

static void test_large(void) {
  g_auto(MzMaze) maze = generate(mz_recipe_default(700, 601, G_MAXUINT64));
  assert_perfect(&maze);
}

/* People share seeds, so this picture must never be updated to match the code. */
static void test_pinned_seed(void) {
  g_auto(MzMaze) expected = mz_test_maze("################\n"
                                         "#S....##...#.#.#\n"
                                         "#.#.####.#.#.#.#\n"
                                         "#.#.#....#...#.#\n"
                                         "#.#.#.########.#\n"
                                         "#.#...##.......#\n"
                                         "#.########.###.#\n"
                                         "#..........#..G#\n"
                                         "################\n");
  g_auto(MzMaze) maze = generate(mz_recipe_default(16, 9, 42));
  g_auto(MzMaze) other = generate(mz_recipe_default(16, 9, 43));
  g_assert_true(mz_maze_equal(&maze, &expected));
  g_assert_false(mz_maze_equal(&other, &expected));
}

static void test_stepping(void) {
  for (guint i = 0; i < mz_generator_count(); i++) {
    MzRecipe recipe = mz_recipe_default(30, 25, 7);
    recipe.generator = mz_generator_get(i);
    g_assert_true(mz_generator_find(mz_generator_get_id(recipe.generator), NULL) ==
                  recipe.generator);
    g_auto(MzMaze) straight = generate(recipe);
    g_autoptr(MzGeneration) generation = mz_generation_new(&recipe, NULL);
    for (gboolean more = TRUE; more;) {
      g_auto(MzMaze) before = mz_maze_copy(mz_generation_get_maze(generation));
      more = mz_generation_advance(generation, 1);
      g_assert_false(mz_maze_equal(&before, mz_generation_get_maze(generation)));
    }
    g_assert_true(mz_maze_equal(&straight, mz_generation_get_maze(generation)));
  }
}

static void test_progress_and_cancel(void) {
  const MzRecipe recipe = mz_recipe_default(30, 25, 1);
  MzProgress progress = {0};
  g_auto(MzMaze) maze = MZ_MAZE_INIT;
  g_assert_true(mz_generate(&recipe, &progress, &maze, NULL));
  g_assert_cmpfloat(mz_progress_get_fraction(&progress), ==, 1);

  g_autoptr(GError) error = NULL;
  mz_maze_clear(&maze);
  mz_progress_cancel(&progress);
  g_assert_false(mz_generate(&recipe, &progress, &maze, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_CANCELLED);
  g_assert_null(maze.grid);
}

static void test_past_the_limit(void) {
  const MzRecipe recipe = mz_recipe_default(MZ_MAX_SIDE + 1, 3, 1);
  g_autoptr(GError) error = NULL;
  g_assert_null(mz_generation_new(&recipe, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generate/every-small-size", test_every_small_size);
  g_test_add_func("/generate/large", test_large);
  g_test_add_func("/generate/pinned-seed", test_pinned_seed);
  g_test_add_func("/generate/stepping", test_stepping);
  g_test_add_func("/generate/progress-and-cancel", test_progress_and_cancel);
  g_test_add_func("/generate/past-the-limit", test_past_the_limit);
  return g_test_run();
}
