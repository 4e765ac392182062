/* The memory that a timeline takes, and how long its seeks last. An argument picks one run:
 * "puzzle", "wall" or "maze". */
#include "mz-bench.h"
#include "mz-puzzle.h"
#include "mz-timeline.h"

#include <unistd.h>

enum {
  SEEKS = 100,
  LARGE_SEEKS = 6,
  STEPS_BACK = 2000,
  MOST_STEPS_BACK = 100000,
  SLICE_MICROSECONDS = 10000,
  LARGE_SIDE = 4096,
};

#define MEGABYTE 1e6
#define FRAME_SECONDS (1 / 60.0)

static double read_resident_bytes(void) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents("/proc/self/statm", &text, NULL, NULL));
  g_auto(GStrv) pages = g_strsplit(text, " ", -1);
  return g_ascii_strtod(pages[1], NULL) * (double)sysconf(_SC_PAGESIZE);
}

/* The worst of each that has been seen. */
typedef struct {
  double seek;
  double slice;
  double checkpoint_bytes;
  double resident_bytes;
} Worst;

/* In slices, as the window seeks. */
static void seek(MzTimeline *timeline, guint64 step, Worst *worst) {
  double total = 0;
  for (gboolean arrived = FALSE; !arrived;) {
    const double began = mz_bench_now();
    arrived = mz_timeline_seek(timeline, mz_target_step(step),
                               g_get_monotonic_time() + SLICE_MICROSECONDS);
    const double slice = mz_bench_now() - began;
    total += slice;
    worst->slice = MAX(worst->slice, slice);
    worst->checkpoint_bytes = MAX(worst->checkpoint_bytes, (double)mz_timeline_measure(timeline));
    worst->resident_bytes = MAX(worst->resident_bytes, read_resident_bytes());
  }
  worst->seek = MAX(worst->seek, total);
}

/* Times so many steps back in a row, and goes on until one takes longer than a frame. */
static void step_back(MzTimeline *timeline, const char *place, Worst *worst) {
  const guint64 first = mz_timeline_get_picture(timeline)->tally.step;
  double slowest = 0;
  int quick = 0;
  for (int i = 0; i < STEPS_BACK || (quick == i && i < MOST_STEPS_BACK); i++) {
    worst->seek = 0;
    seek(timeline, first - 1 - i, worst);
    slowest = i < STEPS_BACK ? MAX(slowest, worst->seek) : slowest;
    quick += quick == i && worst->seek <= FRAME_SECONDS;
  }
  g_print("  steps back from %s: the slowest of %d took %.2f ms; %d in a row within a frame\n",
          place, STEPS_BACK, slowest * 1e3, quick);
}

static void measure(const char *name, const MzWorld *world, MzOptions options, int seeks) {
  const double at_rest = read_resident_bytes();
  g_auto(MzProblem) problem = {0};
  g_assert_true(mz_problem_init(&problem, world, &options, NULL, NULL));
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new_watched(&problem, NULL));
  Worst worst = {0};
  seek(timeline, MZ_LAST_STEP, &worst);
  const guint64 steps = mz_timeline_get_picture(timeline)->tally.step;
  g_print("%s: %s steps in %.1f s\n", name, MZ_COUNT(steps), worst.seek);
  step_back(timeline, "the end", &worst);

  MzRandom random = {1};
  worst.seek = 0;
  for (int i = 0; i < seeks; i++)
    seek(timeline, mz_random_below(&random, steps), &worst);
  g_print("  slowest of %d random seeks: %.0f ms\n", seeks, worst.seek * 1e3);

  seek(timeline, steps / 10 * 9, &worst);
  step_back(timeline, "nine tenths", &worst);
  g_print("  longest call with a deadline of %d ms: %.1f ms\n", SLICE_MICROSECONDS / 1000,
          worst.slice * 1e3);
  g_print("  checkpoints: %.1f MB; resident memory: %.1f MB more than at rest\n",
          worst.checkpoint_bytes / MEGABYTE, (worst.resident_bytes - at_rest) / MEGABYTE);
}

static void measure_maze(const char *name, const MzMaze *maze, const char *rules, int seeks) {
  g_autoptr(MzWorld) world = mz_grid_world_new(maze);
  measure(name, world, mz_test_options(rules), seeks);
}

static void measure_puzzle(void) {
  const MzFrame frame = {4, 4};
  const MzState goal = mz_tiles_in_order(frame, FALSE);
  MzState start = 0;
  g_assert_true(mz_tiles_read(frame, "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1", &start, NULL));
  g_autoptr(MzPuzzle) puzzle = mz_puzzle_new(frame, start, goal);
  MzOptions options = mz_options_default_for(MZ_KIND_PUZZLE);
  options.algorithm = &mz_ida;
  options.limit = 1000000000;
  measure("IDA*, a 15-puzzle of 80 moves", &puzzle->world, options, SEEKS);
}

static void measure_wall(void) {
  g_auto(MzMaze) wall = {mz_grid_new(30, 25, MZ_FLOOR), {5, 12}, {24, 12}};
  for (int y = 2; y <= 22; y++)
    mz_grid_set(wall.grid, (MzPoint){15, y}, MZ_WALL);
  measure_maze("IDA*, one wall on 30 x 25", &wall, "algorithm=ida limit=1000000000", SEEKS);
}

static void measure_large_maze(void) {
  g_auto(MzMaze) large = mz_bench_maze(LARGE_SIDE);
  measure_maze("A*, perfect maze of 4096 x 4096", &large, "algorithm=astar", LARGE_SEEKS);
}

int main(int argc, char **argv) {
  mz_memory_init();
  if (argc < 2 || g_str_equal(argv[1], "puzzle"))
    measure_puzzle();
  if (argc < 2 || g_str_equal(argv[1], "wall"))
    measure_wall();
  if (argc < 2 || g_str_equal(argv[1], "maze"))
    measure_large_maze();
  return 0;
}
