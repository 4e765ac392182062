#include "mz-example.h"

#include <glib/gi18n.h>
#include <string.h>

/* tests/explain/test-examples.c checks every number in these hints. */
static const MzExample examples[] = {
    {
        "thresholds",
        N_("IDA*’s Thresholds"),
        N_("Watch IDA* start again each time its threshold rises, through 4, 6, 8 and 10, until it "
           "is high enough to get round the wall."),
        "............\n"
        "............\n"
        "......#.....\n"
        "......#.....\n"
        "....S.#.G...\n"
        "......#.....\n"
        "......#.....\n"
        "............\n"
        "............\n",
        {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        "one-wall",
        N_("One Wall Ruins IDA*"),
        N_("Watch IDA* go over the same 72 cells again and again: one wall takes it from 11 "
           "expansions to 32,990, where A* needs 90."),
        "................\n"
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
        {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        "greedy-trap",
        N_("Greedy in a Trap"),
        N_("Greedy search heads straight for the goal and into the winding corridor, at a cost of "
           "25, where A* goes round the outside for 19."),
        "................\n"
        "..############..\n"
        ".......#...#.#..\n"
        ".S...#.#.#.#.#G.\n"
        ".....#.#.#.#.#..\n"
        ".....#...#......\n"
        "..############..\n"
        "................\n",
        {[MZ_OPTION_ALGORITHM] = "greedy"},
    },
    {
        "new-parent",
        N_("A Better Parent"),
        N_("Step through and watch the arrow in cell (4, 1): it is opened at step 6 with g = 48, "
           "then gets a better parent at step 8 (g = 34) and at step 10 (g = 28)."),
        "............\n"
        "......#.....\n"
        "......#.....\n"
        "..S...#..G..\n"
        "......#.....\n"
        "......#.....\n"
        "......#.....\n"
        "............\n",
        {[MZ_OPTION_MOVES] = "8", [MZ_OPTION_COSTS] = "10-14"},
    },
    {
        "ties",
        N_("Breaking Ties"),
        N_("Every cell has f = 18, so the tie rule decides everything: oldest first expands 95 "
           "cells, and newest first only 18."),
        "S...........\n"
        "............\n"
        "............\n"
        "............\n"
        "............\n"
        "............\n"
        "............\n"
        "...........G\n",
        {[MZ_OPTION_TIES] = "oldest"},
    },
    {
        "overestimate",
        N_("A Heuristic That Overestimates"),
        N_("With diagonal moves, Manhattan puts the start 170 from the goal when it is really 134, "
           "and A* settles for a path of 164; try the octile heuristic."),
        ".............\n"
        "...........G.\n"
        "...#.........\n"
        "...#.........\n"
        "...#.........\n"
        "...#....###..\n"
        "...#.........\n"
        "...#.........\n"
        ".S...........\n",
        {[MZ_OPTION_MOVES] = "8", [MZ_OPTION_COSTS] = "10-14", [MZ_OPTION_HEURISTIC] = "manhattan"},
    },
    {
        "terrain",
        N_("Round the Swamp"),
        N_("A* takes 23 moves round the swamp for a cost of 23, where breadth-first search wades "
           "through in 13 moves and pays 41."),
        "................\n"
        "......999.......\n"
        "......999.......\n"
        ".....39993......\n"
        ".....39993......\n"
        ".S...39993....G.\n"
        ".....39993......\n"
        ".....39993......\n"
        "......999.......\n"
        "......999.......\n",
        {NULL},
    },
    {
        "jumps",
        N_("Jumping Across Open Ground"),
        N_("Step through and watch jump point search scan whole lines at once: it expands 4 cells, "
           "where A* expands 93 for a path of the same cost."),
        "..................\n"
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
        {[MZ_OPTION_ALGORITHM] = "jps", [MZ_OPTION_MOVES] = "8"},
    },
};

guint mz_example_count(void) {
  return G_N_ELEMENTS(examples);
}

const MzExample *mz_example_get(guint index) {
  g_assert(index < mz_example_count());
  return &examples[index];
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
