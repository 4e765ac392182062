#include "mz-example.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIRST N_("A* and IDA*")
#define RIVALS N_("Which Search Wins?")
#define RULES N_("A Closer Look at A*")

/* tests/model/test-examples.c checks every number in these hints. */
static const MzExample examples[] = {
    {
        .id = "maze",
        .section = FIRST,
        .title = N_("A* in a Maze"),
        .summary = N_("The cheapest path, guided by a guess"),
        .hint = N_("A* always expands the open cell with the lowest f. It finds the cheapest path, "
                   "of cost 66, with 246 cells expanded."),
        .rows = "###############################\n"
                "#S....#.#.....#.........#.....#\n"
                "#.###.#.#.#####.#.#####.#####.#\n"
                "#.#.....#...#...#.....#.......#\n"
                "#.#.#####.#.#.#######.#######.#\n"
                "#.#.......#...#.....#.......#.#\n"
                "#.#.#############.#.#######.#.#\n"
                "#.#.......#.......#.#.....#.#.#\n"
                "#.#######.###.#.###.#.###.#.###\n"
                "#...#...#...#.#.#.....#.#.#...#\n"
                "###.#.#####.#.#.#.#.###.#.###.#\n"
                "#...#.....#...#.#.#.....#.....#\n"
                "#.###.###.#.#####.###.#######.#\n"
                "#...#...#.#.#...#...#.........#\n"
                "###.###.#.#.#.#.###.#.#########\n"
                "#...#...#...#.#.....#.#.....#.#\n"
                "#.###########.#######.###.#.#.#\n"
                "#...#...#...#.#.....#.....#...#\n"
                "###.#.#.#.#.#.#.###.#########.#\n"
                "#.....#...#...#...#..........G#\n"
                "###############################\n",
    },
    {
        .id = "open-grid",
        .section = FIRST,
        .title = N_("IDA* on an Open Grid"),
        .summary = N_("The same answer in far less memory"),
        .hint = N_("IDA* keeps only its current path, so it starts again for each of 3 iterations. "
                   "It holds at most 19 cells, where A* holds 83."),
        .rows = ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                "..........#..........\n"
                "...S......#......G...\n"
                "..........#..........\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        .id = "thresholds",
        .section = FIRST,
        .title = N_("IDA*’s Thresholds"),
        .summary = N_("Each iteration may go a little further"),
        .hint = N_("IDA* starts again each time its threshold rises, through 4, 6, 8 and 10, until "
                   "it can get round the wall."),
        .rows = "............\n"
                "............\n"
                "......#.....\n"
                "......#.....\n"
                "....S.#.G...\n"
                "......#.....\n"
                "......#.....\n"
                "............\n"
                "............\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        .id = "one-wall",
        .section = FIRST,
        .title = N_("One Wall Ruins IDA*"),
        .summary = N_("The price of remembering nothing"),
        .hint = N_("The same 72 cells are expanded again and again. One wall takes IDA* from 11 "
                   "expansions to 32,990, where A* needs 90."),
        .rows = "................\n"
                "................\n"
                "................\n"
                "..........#.....\n"
                "..........#.....\n"
                "..........#.....\n"
                "..S.......#..G..\n"
                "..........#.....\n"
                "..........#.....\n"
                "..........#.....\n"
                "................\n"
                "................\n"
                "................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        .id = "caves",
        .section = RIVALS,
        .title = N_("Four Searches Race"),
        .summary = N_("One cave, four ways through it"),
        .hint = N_("For the cheapest path, Dijkstra expands 1,083 cells and A* 252. Greedy search "
                   "expands only 93, but its path costs more."),
        .rows = "############################################################\n"
                "###########################..###############################\n"
                "###############.##########....##############..##.#####...###\n"
                "###S..########..##########.....####...######......###....###\n"
                "##.....########.##########..............######....##.....###\n"
                "##.....####################..............######..##......###\n"
                "###....####..##############...............#####..........###\n"
                "###...####....######...####...............#####..........###\n"
                "##...#####.....####....#####.............#######..........##\n"
                "##....###.......##......#####...........########..........##\n"
                "##......................####...###......#####.###.........##\n"
                "##.........##..........####...#####.....####..####........##\n"
                "##........#####.......####....#####......###..####...##...##\n"
                "##........######.....#####....#####......###..####........##\n"
                "##........#######....######...######..........####.......###\n"
                "##........#######.....######.#######..........####......####\n"
                "#........#######......#############............##.......####\n"
                "#.......########.......#########........................####\n"
                "#.....##########.......########.........................####\n"
                "##...###########......########....###...................####\n"
                "##...###########.....########....#####.........##......#####\n"
                "##....##########....####........######.....#######.....#####\n"
                "##.....#########...#####........######....########.....#####\n"
                "##.....###..###....#####........####......#########....#####\n"
                "###...###...........####.......####.......###..####.....####\n"
                "########.............###......#####......###.....#......####\n"
                "#######.......................#####.....###..............###\n"
                "#####.........................#####.....##...............###\n"
                "####...........................####....###..........###..###\n"
                "####...........................####....####........#########\n"
                "###.......####.................#####...########....#########\n"
                "###......#####.................#####...#########....########\n"
                "##.......#####..................###.....#######......#######\n"
                "##........###........##..................................###\n"
                "###.......###......#####..................................##\n"
                "###.......###.....######............##...................###\n"
                "###.......####....######..........#####................G####\n"
                "####.....######..##########..###############..........######\n"
                "############################################################\n"
                "############################################################\n",
        .options = {[MZ_OPTION_ALGORITHM] = "dijkstra", [MZ_OPTION_MOVES] = "8"},
        .rivals = {"dijkstra", "astar", "bi-astar", "greedy"},
    },
    {
        .id = "greedy-trap",
        .section = RIVALS,
        .title = N_("Greedy in a Trap"),
        .summary = N_("Straight at the goal is not cheapest"),
        .hint = N_("Greedy search heads straight into the winding corridor, at a cost of 25. The "
                   "cheapest path goes round the outside for 19."),
        .rows = "................\n"
                "..############..\n"
                ".......#...#.#..\n"
                ".S...#.#.#.#.#G.\n"
                ".....#.#.#.#.#..\n"
                ".....#...#......\n"
                "..############..\n"
                "................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "greedy"},
    },
    {
        .id = "terrain",
        .section = RIVALS,
        .title = N_("Round the Swamp"),
        .summary = N_("Fewer moves can cost more"),
        .hint = N_("A* goes round the swamp in 23 moves, at a cost of 23. Breadth-first search "
                   "wades through in 13 moves, at a cost of 41."),
        .rows = "................\n"
                "......999.......\n"
                "......999.......\n"
                ".....39993......\n"
                ".....39993......\n"
                ".S...39993....G.\n"
                ".....39993......\n"
                ".....39993......\n"
                "......999.......\n"
                "......999.......\n",
    },
    {
        .id = "jumps",
        .section = RIVALS,
        .title = N_("Jump Points"),
        .summary = N_("Scan whole lines, stop at corners"),
        .hint = N_("Jump point search scans whole lines at once. It expands 4 cells, where A* "
                   "expands 93 for a path of the same cost."),
        .rows = "..................\n"
                ".S................\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#...G.\n"
                "............#.....\n"
                "..................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "jps", [MZ_OPTION_MOVES] = "8"},
    },
    {
        .id = "new-parent",
        .section = RULES,
        .title = N_("A Better Parent"),
        .summary = N_("A cheaper path to an open cell"),
        .hint = N_("Watch the arrow in cell (4, 1). It is opened at step 6 with g = 48, then finds "
                   "a cheaper parent at step 8 (g = 34) and step 10 (g = 28)."),
        .rows = "............\n"
                "......#.....\n"
                "......#.....\n"
                "..S...#..G..\n"
                "......#.....\n"
                "......#.....\n"
                "......#.....\n"
                "............\n",
        .options = {[MZ_OPTION_MOVES] = "8", [MZ_OPTION_COSTS] = "10-14"},
    },
    {
        .id = "ties",
        .section = RULES,
        .title = N_("Breaking Ties"),
        .summary = N_("When every f is equal, order is all"),
        .hint = N_("Every cell has f = 18, so the tie rule decides. Oldest first expands 95 cells, "
                   "and newest first only 18."),
        .rows = "S...........\n"
                "............\n"
                "............\n"
                "............\n"
                "............\n"
                "............\n"
                "............\n"
                "...........G\n",
        .options = {[MZ_OPTION_TIES] = "oldest"},
    },
    {
        .id = "overestimate",
        .section = RULES,
        .title = N_("A Heuristic That Overestimates"),
        .summary = N_("Guess too high, miss the cheapest"),
        .hint = N_("With diagonal moves, Manhattan guesses 170 when the cheapest path costs 134, "
                   "so A* settles for 164. Try the octile heuristic."),
        .rows = ".............\n"
                "...........G.\n"
                "...#.........\n"
                "...#.........\n"
                "...#.........\n"
                "...#....###..\n"
                "...#.........\n"
                "...#.........\n"
                ".S...........\n",
        .options = {[MZ_OPTION_MOVES] = "8",
                    [MZ_OPTION_COSTS] = "10-14",
                    [MZ_OPTION_HEURISTIC] = "manhattan"},
    },
};

guint mz_example_count(void) {
  return G_N_ELEMENTS(examples);
}

const MzExample *mz_example_get(guint index) {
  g_assert(index < mz_example_count());
  return &examples[index];
}

const MzExample *mz_example_find(const char *id) {
  for (guint i = 0; i < mz_example_count(); i++)
    if (g_str_equal(examples[i].id, id))
      return &examples[i];
  return NULL;
}

MzMaze mz_example_make_maze(const MzExample *example) {
  const int width = (int)strcspn(example->rows, "\n");
  const int length = (int)strlen(example->rows);
  MzMaze maze = MZ_MAZE_INIT;
  maze.grid = mz_grid_new(width, length / (width + 1), MZ_FLOOR);
  for (int i = 0; i < length; i++) {
    const MzPoint point = {i % (width + 1), i / (width + 1)};
    const char symbol = example->rows[i];
    if (symbol == 'S')
      maze.start = point;
    else if (symbol == 'G')
      maze.goal = point;
    else if (symbol == '#')
      mz_grid_set(maze.grid, point, MZ_WALL);
    else if (g_ascii_isdigit(symbol))
      mz_grid_set(maze.grid, point, (guint8)g_ascii_digit_value(symbol));
  }
  return maze;
}

MzOptions mz_example_get_options(const MzExample *example) {
  MzOptions options = mz_options_default();
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (example->options[option] != NULL &&
        !mz_options_parse(&options, option, example->options[option], NULL))
      g_assert_not_reached();
  return options;
}

guint mz_example_get_panes(const MzExample *example, MzOptions panes[MZ_EXAMPLE_MOST_PANES]) {
  guint count = 0;
  panes[0] = mz_example_get_options(example);
  for (; count < MZ_EXAMPLE_MOST_PANES && example->rivals[count] != NULL; count++) {
    panes[count] = panes[0];
    if (!mz_options_parse(&panes[count], MZ_OPTION_ALGORITHM, example->rivals[count], NULL))
      g_assert_not_reached();
  }
  return MAX(count, 1);
}
