#include "mz-bench.h"

#include "mz-generate.h"

#include <stdlib.h>
#include <time.h>

double mz_bench_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double mz_bench_median(double *values, gsize count) {
  qsort(values, count, sizeof *values, compare);
  return values[count / 2];
}

MzMaze mz_bench_maze(int side) {
  const MzRecipe recipe = mz_recipe_default(side, side, 1);
  MzMaze maze = MZ_MAZE_INIT;
  g_assert_true(mz_generate(&recipe, NULL, &maze, NULL));
  return maze;
}

MzMaze mz_bench_scatter(int side) {
  enum {
    CLEAR_CORNER = 8
  };
  MzRandom random = {1};
  MzMaze maze = {mz_grid_new(side, side, MZ_FLOOR), {0, 0}, {side - 1, side - 1}};
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (MIN(x + y, 2 * side - x - y) > CLEAR_CORNER && mz_random_below(&random, 4) == 0)
        mz_grid_set(maze.grid, (MzPoint){x, y}, MZ_WALL);
  return maze;
}
