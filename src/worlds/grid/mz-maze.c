#include "mz-maze.h"

#include "mz-error.h"

#include <glib/gi18n.h>

MzMaze mz_maze_new_blank(int width, int height) {
  MzMaze maze = {mz_grid_new(width, height, MZ_FLOOR), MZ_NO_POINT, MZ_NO_POINT};
  if (width > 1) {
    maze.start = (MzPoint){width / 6, height / 2};
    maze.goal = (MzPoint){width - 1 - width / 6, height / 2};
  }
  return maze;
}

MzMaze mz_maze_copy(const MzMaze *maze) {
  return (MzMaze){mz_grid_ref(maze->grid), maze->start, maze->goal};
}

void mz_maze_clear(MzMaze *maze) {
  g_clear_pointer(&maze->grid, mz_grid_unref);
  *maze = MZ_MAZE_INIT;
}

MzMaze mz_maze_copy_resized(const MzMaze *maze, int width, int height) {
  MzGrid *grid = mz_grid_copy_resized(maze->grid, width, height);
  return (MzMaze){grid, mz_grid_contains(grid, maze->start) ? maze->start : MZ_NO_POINT,
                  mz_grid_contains(grid, maze->goal) ? maze->goal : MZ_NO_POINT};
}

MzMaze mz_maze_copy_without_walls(const MzMaze *maze) {
  MzMaze copy = mz_maze_copy(maze);
  mz_grid_make_writable(&copy.grid);
  const gsize size = mz_grid_size(copy.grid);
  guint8 *cells = copy.grid->cells;
  for (gsize i = 0; i < size; i++)
    cells[i] = MAX(cells[i], MZ_FLOOR);
  return copy;
}

gboolean mz_maze_equal(const MzMaze *a, const MzMaze *b) {
  return mz_point_equal(a->start, b->start) && mz_point_equal(a->goal, b->goal) &&
         mz_grid_equal(a->grid, b->grid);
}

static gboolean check_end(const MzGrid *grid, MzPoint end, gboolean is_start, GError **error) {
  if (!mz_point_is_set(end))
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        is_start ? _("The maze has no start.") : _("The maze has no goal."));
  else if (!mz_grid_contains(grid, end))
    g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
                is_start ? _("The start (%d, %d) is outside the %d × %d grid.")
                         : _("The goal (%d, %d) is outside the %d × %d grid."),
                end.x, end.y, grid->width, grid->height);
  else if (mz_grid_get(grid, end) == MZ_WALL)
    g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
                is_start ? _("The start (%d, %d) is on a wall.")
                         : _("The goal (%d, %d) is on a wall."),
                end.x, end.y);
  else
    return TRUE;
  return FALSE;
}

gboolean mz_maze_check_ends(const MzMaze *maze, GError **error) {
  return check_end(maze->grid, maze->start, TRUE, error) &&
         check_end(maze->grid, maze->goal, FALSE, error);
}
