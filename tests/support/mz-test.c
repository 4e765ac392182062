#include "mz-test.h"

#include <string.h>

MzMaze mz_test_maze(const char *rows) {
  g_autofree char *trimmed = g_strchomp(g_strdup(rows));
  g_auto(GStrv) lines = g_strsplit_set(trimmed, "/\n", -1);
  MzMaze maze = MZ_MAZE_INIT;
  maze.grid = mz_grid_new((int)strlen(lines[0]), (int)g_strv_length(lines), MZ_FLOOR);
  for (int y = 0; y < maze.grid->height; y++) {
    g_assert_cmpuint(strlen(lines[y]), ==, maze.grid->width);
    for (int x = 0; x < maze.grid->width; x++) {
      const MzPoint point = {x, y};
      const char symbol = lines[y][x];
      if (symbol == 'S')
        maze.start = point;
      else if (symbol == 'G')
        maze.goal = point;
      else if (symbol != '.')
        mz_grid_set(maze.grid, point, symbol == '#' ? MZ_WALL : symbol - '0');
    }
  }
  return maze;
}

static MzPoint random_floor(MzRandom *random, MzGrid *grid) {
  const MzCell cell = mz_random_below(random, mz_grid_size(grid));
  grid->cells[cell] = MAX(grid->cells[cell], MZ_FLOOR);
  return mz_grid_point(grid, cell);
}

MzMaze mz_test_random_maze(MzRandom *random, int side) {
  const int width = 1 + (int)mz_random_below(random, side);
  const int height = 1 + (int)mz_random_below(random, side);
  const guint wall_percent = mz_random_below(random, 45);
  const guint terrain_percent = mz_random_below(random, 3) == 0 ? 40 : 0;
  MzMaze maze = MZ_MAZE_INIT;
  maze.grid = mz_grid_new(width, height, MZ_FLOOR);
  for (gsize i = 0; i < mz_grid_size(maze.grid); i++) {
    if (mz_random_below(random, 100) < wall_percent)
      maze.grid->cells[i] = MZ_WALL;
    else if (mz_random_below(random, 100) < terrain_percent)
      maze.grid->cells[i] = 2 + mz_random_below(random, MZ_MAX_TERRAIN - 1);
  }
  maze.start = random_floor(random, maze.grid);
  maze.goal = random_floor(random, maze.grid);
  return maze;
}

MzOptions mz_test_random_options(MzRandom *random, const MzAlgorithm *algorithm) {
  MzOptions options = mz_options_default();
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    const guint choices = mz_option_count_choices(option);
    /* The first choice is the default, and the one that most deserves testing. */
    if (choices > 0 && mz_random_below(random, 4) > 0)
      mz_options_choose(&options, option, mz_random_below(random, choices));
  }
  options.algorithm = algorithm;
  if (mz_random_below(random, 4) == 0)
    options.weight += (int)mz_random_below(random, 3 * MZ_WEIGHT_ONE);
  for (guint i = mz_random_below(random, 2) * MZ_DIRECTIONS; i > 1; i--) {
    const guint other = mz_random_below(random, i);
    const MzDirection swapped = options.order[i - 1];
    options.order[i - 1] = options.order[other];
    options.order[other] = swapped;
  }
  return options;
}

MzOptions mz_test_options(const char *pairs) {
  MzOptions options = mz_options_default();
  g_auto(GStrv) words = g_strsplit(pairs, " ", -1);
  for (char **word = words; *word != NULL; word++) {
    g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
    MzOption option = 0;
    while (option < MZ_OPTION_COUNT && !g_str_equal(pair[0], mz_option_get_id(option)))
      option++;
    g_assert_cmpint(option, <, MZ_OPTION_COUNT);
    g_assert_true(mz_options_parse(&options, option, pair[1], NULL));
  }
  return options;
}

MzSearch *mz_test_search(const MzMaze *maze, const MzOptions *options, GError **error) {
  g_autoptr(MzBoard) board = mz_board_new(maze->grid, options->diagonals, options->corners);
  return mz_search_new(board, maze->start, maze->goal, options, error);
}

char *mz_test_public_data(const char *name) {
  const char *folder = g_getenv("MAZELENS_TEST_DATA");
  if (folder != NULL && g_file_test(folder, G_FILE_TEST_IS_DIR))
    return g_build_filename(folder, name, NULL);
  g_test_skip("the public maps are not in the folder that MAZELENS_TEST_DATA names");
  return NULL;
}
