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

/* The default, which most deserves testing, stays more often than the others. */
static void draw_option(MzRandom *random, MzOptions *options, MzOption option) {
  const guint choice = mz_random_below(random, mz_option_count_choices(option));
  if (mz_random_below(random, 4) > 0 && mz_option_offers(option, choice, options->kind))
    mz_options_choose(options, option, choice);
}

void mz_test_draw_conventions(MzRandom *random, MzOptions *options) {
  static const MzOption conventions[] = {MZ_OPTION_REPEATS, MZ_OPTION_GOAL_TEST, MZ_OPTION_TIES,
                                         MZ_OPTION_CHILDREN, MZ_OPTION_ORDER};
  for (gsize i = 0; i < G_N_ELEMENTS(conventions); i++)
    draw_option(random, options, conventions[i]);
}

/* Small whole costs make ties, and the names sort otherwise than by their code points. */
MzGraph *mz_test_random_graph(MzRandom *random, guint nodes) {
  MzGraph *graph = mz_graph_new();
  const guint count = 2 + mz_random_below(random, nodes - 1);
  const guint most_h = mz_random_below(random, 4) * 3;
  while (graph->vertices->len < count) {
    g_autofree char *name = g_strdup_printf("%c%u", "nA"[mz_random_below(random, 2)],
                                            mz_random_below(random, 3 * nodes));
    const MzState vertex = mz_graph_add_vertex(graph, name, NULL);
    if (vertex != MZ_NO_STATE && most_h > 0)
      mz_graph_set_estimate(graph, vertex, (MzCost)mz_random_below(random, most_h) * MZ_GRAPH_UNIT);
  }
  for (guint i = count + mz_random_below(random, 2 * count); i > 0; i--) {
    MzEdge edge = {.from = mz_random_below(random, count)};
    edge.to = mz_random_below(random, count);
    edge.cost = (MzCost)mz_random_below(random, 7) * MZ_GRAPH_UNIT;
    edge.is_one_way = mz_random_below(random, 4) == 0;
    mz_graph_add_edge(graph, edge, NULL);
  }
  mz_graph_set_start(graph, mz_random_below(random, count));
  for (guint i = mz_random_below(random, 4) == 0 ? 2 : 1; i > 0; i--) {
    const MzState goal = mz_random_below(random, count);
    mz_graph_set_goal(graph, goal, TRUE);
    if (most_h > 0 && mz_random_below(random, 8) > 0)
      mz_graph_set_estimate(graph, goal, 0);
  }
  return graph;
}

MzOptions mz_test_random_options(MzRandom *random, const MzAlgorithm *algorithm) {
  MzOptions options = mz_options_default();
  static const MzTies ties[] = {MZ_TIES_NEWEST, MZ_TIES_OLDEST, MZ_TIES_LOW_H};
  for (MzOption option = MZ_OPTION_MOVES; option <= MZ_OPTION_HEURISTIC; option++)
    draw_option(random, &options, option);
  options.ties = ties[mz_random_below(random, G_N_ELEMENTS(ties))];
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

MzPuzzle *mz_test_random_puzzle(MzRandom *random) {
  static const MzFrame frames[] = {{3, 2}, {2, 3}, {2, 2}};
  const MzFrame frame = frames[mz_random_below(random, G_N_ELEMENTS(frames))];
  const MzState goal = mz_puzzle_shuffle(frame, mz_tiles_in_order(frame, FALSE), random);
  const MzState near = mz_puzzle_walk(frame, goal, (int)mz_random_below(random, 16), random);
  return mz_puzzle_new(frame, mz_random_below(random, 10) > 0 ? near : mz_tiles_swap(near, 0, 1),
                       goal);
}

MzOptions mz_test_random_puzzle_options(MzRandom *random, const MzAlgorithm *algorithm) {
  static const MzHeuristic heuristics[] = {MZ_HEURISTIC_MISPLACED, MZ_HEURISTIC_MANHATTAN,
                                           MZ_HEURISTIC_CONFLICTS, MZ_HEURISTIC_PATTERNS,
                                           MZ_HEURISTIC_ZERO};
  MzOptions options = mz_options_default_for(MZ_KIND_PUZZLE);
  options.algorithm = algorithm;
  mz_test_draw_conventions(random, &options);
  options.weight *= mz_random_below(random, 4) == 0 ? 3 : 1;
  options.heuristic = heuristics[mz_random_below(random, G_N_ELEMENTS(heuristics))];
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
  g_autoptr(MzWorld) world = mz_grid_world_new(maze);
  return mz_search_new_in(world, options, error);
}

MzPoint mz_test_point(const MzProblem *problem, MzState state) {
  return mz_grid_point(mz_world_get_maze(problem->space->world)->grid, state);
}

MzState mz_test_state(const MzProblem *problem, MzPoint point) {
  return mz_grid_cell(mz_world_get_maze(problem->space->world)->grid, point);
}

GArray *mz_test_read_points(const MzSearch *search) {
  g_autoptr(GArray) path = mz_search_read_path(search);
  GArray *points = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  for (guint i = 0; i < path->len; i++) {
    const MzPoint point = mz_test_point(&search->problem, mz_path_get(path, i));
    g_array_append_vals(points, &point, 1);
  }
  return points;
}

char *mz_test_public_data(const char *name) {
  const char *folder = g_getenv("MAZELENS_TEST_DATA");
  if (folder != NULL && g_file_test(folder, G_FILE_TEST_IS_DIR))
    return g_build_filename(folder, name, NULL);
  g_test_skip("the public maps are not in the folder that MAZELENS_TEST_DATA names");
  return NULL;
}
