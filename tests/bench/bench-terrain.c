/* The time for each expansion of A* on terrain, against plain floor between the same walls. */
#include "mz-bench.h"

enum {
  SIDE = 1295,
  PATCH = 16,
  ROUNDS = 7,
};

/* Each square of this side gets any cost, at random. */
static MzMaze add_terrain(const MzMaze *plain, int patch) {
  MzMaze maze = {mz_grid_copy_resized(plain->grid, SIDE, SIDE), plain->start, plain->goal};
  MzRandom random = {1};
  guint8 costs[SIDE];
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      if (x % patch == 0 && y % patch == 0)
        costs[x / patch] = MZ_FLOOR + mz_random_below(&random, MZ_MAX_TERRAIN);
      if (mz_grid_get(maze.grid, (MzPoint){x, y}) != MZ_WALL)
        mz_grid_set(maze.grid, (MzPoint){x, y}, costs[x / patch]);
    }
  }
  return maze;
}

static double time_expansion(MzSearch *search) {
  const double began = mz_bench_now();
  g_assert_true(mz_search_restart(search, NULL, NULL));
  mz_search_advance(search, G_MAXUINT64, NULL);
  g_assert_cmpint(search->status, ==, MZ_STATUS_FOUND);
  return (mz_bench_now() - began) * 1e9 / (double)search->counters.expanded;
}

static void compare_floors(const char *name, const MzMaze *plain, const char *rules, int patch) {
  const MzOptions options = mz_test_options(rules);
  g_auto(MzMaze) rough = add_terrain(plain, patch);
  g_autoptr(MzSearch) on_plain = mz_test_search(plain, &options, NULL);
  g_autoptr(MzSearch) on_rough = mz_test_search(&rough, &options, NULL);
  double plain_times[ROUNDS];
  double rough_times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    plain_times[round] = time_expansion(on_plain);
    rough_times[round] = time_expansion(on_rough);
  }
  const double plain_time = mz_bench_median(plain_times, ROUNDS);
  const double rough_time = mz_bench_median(rough_times, ROUNDS);
  g_print("%-16s %-8s %5.1f ns on plain floor, %5.1f ns on patches of %2d: %.2f times\n", name,
          rules, plain_time, rough_time, patch, rough_time / plain_time);
}

int main(void) {
  g_auto(MzMaze) maze = mz_bench_maze(SIDE);
  g_auto(MzMaze) scatter = mz_bench_scatter(SIDE);
  for (int patch = 1; patch <= PATCH; patch *= PATCH) {
    compare_floors("perfect maze", &maze, "moves=4", patch);
    compare_floors("scattered walls", &scatter, "moves=4", patch);
    compare_floors("scattered walls", &scatter, "moves=8", patch);
  }
  return 0;
}
