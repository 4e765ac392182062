#include "mz-error.h"
#include "mz-generate.h"
#include "mz-test.h"

static MzMaze generate(MzRecipe recipe) {
  MzMaze maze = MZ_MAZE_INIT;
  g_assert_true(mz_generate(&recipe, NULL, &maze, NULL));
  return maze;
}

static MzRecipe recipe_of(const MzGenerator *generator, int width, int height, guint64 seed) {
  MzRecipe recipe = mz_recipe_default(width, height, seed);
  recipe.generator = generator;
  return recipe;
}

static gboolean is_perfect(const MzGenerator *generator) {
  return mz_generator_get_default_density(generator) < 0;
}

/* Floods from the start, and asserts that the goal is among the cells. */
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
  g_assert_cmpint(mz_grid_get(left, maze->goal), ==, MZ_WALL);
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

static void test_every_small_size(gconstpointer generator) {
  for (int width = 1; width <= 24; width++) {
    for (int height = 1; height <= 24; height++) {
      g_auto(MzMaze) maze = generate(recipe_of(generator, width, height, 100U * width + height));
      g_assert_cmpint(maze.grid->width, ==, width);
      g_assert_cmpint(maze.grid->height, ==, height);
      g_assert_true(mz_maze_check_ends(&maze, NULL));
      g_assert_cmpuint(count_reachable(&maze), >, 0);
      if (is_perfect(generator))
        assert_perfect(&maze);
      g_assert_cmpint(mz_point_equal(maze.start, maze.goal), ==, width * height == 1);
      if (width < 5 || height < 5 || !is_perfect(generator))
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

/* Large enough that some work takes several steps. */
static void test_large(gconstpointer generator) {
  g_auto(MzMaze) maze = generate(recipe_of(generator, 400, 301, G_MAXUINT64));
  g_assert_cmpuint(count_reachable(&maze), >, 1);
  if (is_perfect(generator))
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

/* These too must never be updated. */
static void test_pinned_hashes(void) {
  static const struct {
    const char *id;
    guint32 hash;
  } pins[] = {
      {"backtracker", 0xd6cbbf3d},   {"prim", 0x15601b8c},          {"kruskal", 0x164e23af},
      {"wilson", 0x2db03c61},        {"aldous-broder", 0x1f1a545b}, {"eller", 0x28516d89},
      {"hunt-and-kill", 0x654f8757}, {"sidewinder", 0xc2a73b78},    {"binary-tree", 0x9863bf1d},
      {"division", 0x855541ae},      {"obstacles", 0x2857c807},     {"caves", 0xba29dc54},
  };
  g_assert_cmpuint(G_N_ELEMENTS(pins), ==, mz_generator_count());
  for (gsize i = 0; i < G_N_ELEMENTS(pins); i++) {
    MzRecipe recipe = recipe_of(mz_generator_find(pins[i].id, NULL), 60, 41, 42);
    recipe.loops = 20;
    recipe.terrain = 7;
    g_auto(MzMaze) maze = generate(recipe);
    guint32 hash = mz_grid_cell(maze.grid, maze.start) + mz_grid_cell(maze.grid, maze.goal);
    for (gsize cell = 0; cell < mz_grid_size(maze.grid); cell++)
      hash = hash * 31 + maze.grid->cells[cell];
    g_assert_cmphex(hash, ==, pins[i].hash);
  }
}

static void test_stepping(gconstpointer generator) {
  MzRecipe recipe = recipe_of(generator, 30, 25, 7);
  recipe.loops = 50;
  recipe.terrain = 9;
  g_auto(MzMaze) straight = generate(recipe);
  g_autoptr(MzGeneration) generation = mz_generation_new(&recipe, NULL);
  guint steps = 0;
  guint unseen = 0;
  for (gboolean more = TRUE; more; steps++) {
    g_auto(MzMaze) before = mz_maze_copy(mz_generation_get_maze(generation));
    const MzPoint was = mz_generation_get_cursor(generation);
    more = mz_generation_advance(generation, 1);
    const MzPoint cursor = mz_generation_get_cursor(generation);
    g_assert_cmpint(mz_grid_contains(before.grid, cursor), ==, more);
    unseen +=
        mz_point_equal(was, cursor) && mz_maze_equal(&before, mz_generation_get_maze(generation));
  }
  g_assert_cmpuint(unseen, <, steps / 20);
  g_assert_true(mz_maze_equal(&straight, mz_generation_get_maze(generation)));
}

/* A grid of 3 × 3 rooms has 192 spanning trees. */
static void test_uniform(gconstpointer id) {
  enum {
    TREES = 192,
    EACH = 100
  };
  guint counts[1 << 12] = {0};
  for (int seed = 0; seed < TREES * EACH; seed++) {
    g_auto(MzMaze) maze = generate(recipe_of(mz_generator_find(id, NULL), 7, 7, seed));
    guint doors = 0;
    for (int i = 1; i < 25; i += 2)
      doors = doors * 2 + is_floor(maze.grid, 1 + i % 5, 1 + i / 5);
    counts[doors]++;
  }
  guint trees = 0;
  double chi_squared = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    const double excess = counts[i] > 0 ? (double)counts[i] - EACH : 0;
    trees += counts[i] > 0;
    chi_squared += excess * excess / EACH;
  }
  g_assert_cmpuint(trees, ==, TREES);
  g_assert_cmpfloat(chi_squared, <, 257); /* the 99.9th percentile for 191 degrees of freedom */
}

static void test_density(void) {
  for (int density = 0; density <= 100; density += 10) {
    MzRecipe recipe = recipe_of(mz_generator_find("caves", NULL), 50, 40, density);
    recipe.density = density;
    g_auto(MzMaze) caves = generate(recipe);
    g_assert_cmpuint(count_reachable(&caves), >, 1);
    recipe.generator = mz_generator_find("obstacles", NULL);
    g_auto(MzMaze) field = generate(recipe);
    g_assert_cmpuint(count_reachable(&field), >=, 50 + 40 - 1);
    /* A tunnel opens no more walls than the shortest way has cells. */
    g_assert_cmpint((int)mz_grid_count(field.grid, MZ_WALL), <=, (gint64)20 * density);
    g_assert_cmpint((int)mz_grid_count(field.grid, MZ_WALL), >=, 20 * density - (50 + 40 - 1));
  }
}

static double count_dead_ends(int loops) {
  MzRecipe recipe = recipe_of(mz_generator_find("prim", NULL), 200, 150, 1);
  recipe.loops = loops;
  g_auto(MzMaze) maze = generate(recipe);
  const MzGrid *grid = maze.grid;
  int count = 0;
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (is_floor(grid, x, y))
        count += is_floor(grid, x - 1, y) + is_floor(grid, x + 1, y) + is_floor(grid, x, y - 1) +
                     is_floor(grid, x, y + 1) ==
                 1;
  return count;
}

static void test_loops(void) {
  g_assert_cmpfloat_with_epsilon(count_dead_ends(40) / count_dead_ends(0), 0.6, 0.04);
  g_assert_cmpfloat(count_dead_ends(100), ==, 0);
}

static void test_terrain(void) {
  for (int highest = 2; highest <= MZ_MAX_TERRAIN; highest++) {
    MzRecipe recipe = mz_recipe_default(121, 121, highest);
    g_auto(MzMaze) plain = generate(recipe);
    recipe.terrain = highest;
    g_auto(MzMaze) maze = generate(recipe);
    for (int cost = MZ_FLOOR; cost <= MZ_MAX_TERRAIN; cost++)
      g_assert_cmpint(mz_grid_count(maze.grid, cost) > 0, ==, cost <= highest);
    const guint8 *cells = maze.grid->cells;
    for (MzCell cell = 1; cell < mz_grid_size(maze.grid); cell++) {
      g_assert_cmpint(cells[cell] == MZ_WALL, ==, plain.grid->cells[cell] == MZ_WALL);
      if (cells[cell] > MZ_FLOOR && cells[cell - 1] > MZ_FLOOR)
        g_assert_cmpint(ABS(cells[cell] - cells[cell - 1]), <=, 1);
    }
  }
}

static void add_for_each_generator(const char *name, GTestDataFunc test) {
  for (guint i = 0; i < mz_generator_count(); i++) {
    g_autofree char *path =
        g_strdup_printf("/generate/%s/%s", name, mz_generator_get_id(mz_generator_get(i)));
    g_test_add_data_func(path, mz_generator_get(i), test);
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
  add_for_each_generator("every-small-size", test_every_small_size);
  add_for_each_generator("large", test_large);
  g_test_add_func("/generate/pinned-seed", test_pinned_seed);
  add_for_each_generator("stepping", test_stepping);
  g_test_add_func("/generate/progress-and-cancel", test_progress_and_cancel);
  g_test_add_func("/generate/past-the-limit", test_past_the_limit);
  g_test_add_func("/generate/pinned-hashes", test_pinned_hashes);
  g_test_add_func("/generate/density", test_density);
  g_test_add_func("/generate/loops", test_loops);
  g_test_add_func("/generate/terrain", test_terrain);
  g_test_add_data_func("/generate/uniform/wilson", "wilson", test_uniform);
  g_test_add_data_func("/generate/uniform/aldous-broder", "aldous-broder", test_uniform);
  return g_test_run();
}
