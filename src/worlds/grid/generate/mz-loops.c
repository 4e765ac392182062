/* Gives each dead end, in reading order, its chance of being opened to the floor beyond a wall. */
#include "mz-finishes.h"

enum {
  THICKEST_WALL = 2 /* as in the middle of an even side */
};

static gboolean is_dead_end(const MzGrid *grid, MzPoint point) {
  if (mz_grid_get(grid, point) == MZ_WALL)
    return FALSE;
  int ways = 0;
  for (int direction = 0; direction < MZ_STRAIGHT_DIRECTIONS; direction++)
    ways += mz_grid_get(grid, mz_point_moved(point, direction)) != MZ_WALL;
  return ways == 1;
}

/* The floor behind the wall on this side, or MZ_NO_POINT. */
static MzPoint look_through(const MzGrid *grid, MzPoint point, MzDirection direction) {
  for (int walls = 0; walls <= THICKEST_WALL; walls++) {
    point = mz_point_moved(point, direction);
    if (mz_grid_get(grid, point) != MZ_WALL)
      return walls > 0 ? point : MZ_NO_POINT;
  }
  return MZ_NO_POINT;
}

/* Opening into a second dead end would do away with more than the share, so it comes last. */
static gboolean open_dead_end(MzGeneration *generation, MzPoint point, gboolean into_dead_end) {
  MzGrid *grid = generation->maze.grid;
  MzPoint found[MZ_STRAIGHT_DIRECTIONS];
  guint count = 0;
  for (int direction = 0; direction < MZ_STRAIGHT_DIRECTIONS; direction++) {
    const MzPoint beyond = look_through(grid, point, direction);
    if (mz_point_is_set(beyond) && is_dead_end(grid, beyond) == into_dead_end)
      found[count++] = beyond;
  }
  if (count > 0)
    mz_area_fill(mz_area_between(point, found[mz_random_below(&generation->random, count)]), grid,
                 MZ_FLOOR);
  return count > 0;
}

void mz_loops_step(MzGeneration *generation) {
  const MzGrid *grid = generation->maze.grid;
  generation->total = mz_grid_size(grid);
  for (int work = 0; work < MZ_WORK_PER_STEP && !generation->finished; work++) {
    const MzPoint point = mz_grid_point(grid, (MzCell)generation->done);
    generation->cursor = point;
    generation->finished = ++generation->done == generation->total;
    if (is_dead_end(grid, point) &&
        (int)mz_random_below(&generation->random, 100) < generation->recipe.loops &&
        (open_dead_end(generation, point, FALSE) || open_dead_end(generation, point, TRUE)))
      return;
  }
}
