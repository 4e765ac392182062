#include "mz-ends.h"

#include "mz-text.h"

#include <glib/gi18n.h>

static int measure_border(const MzGrid *grid) {
  return 2 * (grid->width + grid->height - 2);
}

/* The cell so many steps clockwise from the top left. */
static MzPoint walk_border(const MzGrid *grid, int steps) {
  const int right = grid->width - 1;
  const int bottom = grid->height - 1;
  steps %= measure_border(grid);
  if (steps <= right + bottom)
    return (MzPoint){MIN(steps, right), MAX(steps - right, 0)};
  steps -= right + bottom;
  return (MzPoint){MAX(right - steps, 0), bottom - MAX(steps - right, 0)};
}

static gboolean is_open(const MzGrid *grid, int steps) {
  return mz_grid_get(grid, walk_border(grid, steps)) != MZ_WALL;
}

gboolean mz_ends_find_gaps(const MzGrid *grid, MzPoint *start, MzPoint *goal) {
  if (grid->width < 3 || grid->height < 3)
    return FALSE;
  const int border = measure_border(grid);
  MzPoint gaps[2];
  int count = 0;
  int open = 0;
  for (int step = 1; step <= border; step++) {
    if (!is_open(grid, step) || is_open(grid, step - 1))
      continue;
    if (count == 2)
      return FALSE;
    int length = 1;
    while (is_open(grid, step + length))
      length++;
    gaps[count++] = walk_border(grid, step + length / 2);
    open += length;
  }
  if (count < 2 || 4 * open > border)
    return FALSE;
  const gboolean swap = mz_grid_cell(grid, gaps[0]) > mz_grid_cell(grid, gaps[1]);
  *start = gaps[swap ? 1 : 0];
  *goal = gaps[swap ? 0 : 1];
  return TRUE;
}

void mz_ends_take_from_gaps(MzMazeFile *file) {
  MzMaze *maze = &file->maze;
  if (!mz_point_is_set(maze->start) && !mz_point_is_set(maze->goal) &&
      mz_ends_find_gaps(maze->grid, &maze->start, &maze->goal))
    mz_maze_file_add_note(file, _("The two gaps in the border, %s and %s, are the start and goal."),
                          MZ_POINT(maze->start), MZ_POINT(maze->goal));
}
