/* The time for each expansion of A* at ten times the cells, memory set-up included. */
#include "mz-bench.h"

enum {
  SMALL_SIDE = 1295,
  LARGE_SIDE = 4096,
  ROUNDS = 7,
};

static double time_expansion(const MzMaze *maze, const MzOptions *options) {
  g_autoptr(MzSearch) search = mz_test_search(maze, options, NULL);
  const double began = mz_bench_now();
  mz_search_advance(search, G_MAXUINT64, NULL);
  g_assert_cmpint(search->status, ==, MZ_STATUS_FOUND);
  return (mz_bench_now() - began) * 1e9 / (double)search->counters.expanded;
}

static void compare_sizes(const char *name, MzMaze (*make)(int side), const char *rules) {
  const MzOptions options = mz_test_options(rules);
  g_auto(MzMaze) small = make(SMALL_SIDE);
  g_auto(MzMaze) large = make(LARGE_SIDE);
  double small_times[ROUNDS];
  double large_times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    small_times[round] = time_expansion(&small, &options);
    large_times[round] = time_expansion(&large, &options);
  }
  const double small_time = mz_bench_median(small_times, ROUNDS);
  const double large_time = mz_bench_median(large_times, ROUNDS);
  g_print("%-16s %-8s %5.1f ns at %d a side, %5.1f ns at %d: %.2f times\n", name, rules, small_time,
          SMALL_SIDE, large_time, LARGE_SIDE, large_time / small_time);
}

int main(void) {
  compare_sizes("perfect maze", mz_bench_maze, "moves=4");
  compare_sizes("scattered walls", mz_bench_scatter, "moves=4");
  compare_sizes("scattered walls", mz_bench_scatter, "moves=8");
  return 0;
}
