#include "mz-example.h"

#include <glib/gi18n.h>
#include <string.h>

/* tests/explain/test-examples.c checks every number in these hints. */
static const MzExample examples[] = {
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
