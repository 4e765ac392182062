/* What must hold for every algorithm under every combination of rules, on seeded random mazes.
 * With `-m thorough` there are a thousand times as many. */
#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-reference.h"
#include "mz-test.h"

#include <math.h>

enum {
  COMBINATIONS = 2 * 3 * 3 * 6 * 3, /* moves, corners, costs, heuristics and ties */
  THOROUGH_FACTOR = 1000,
  LONGEST_SIDE = 10,
  IDA_LIMIT = 1500, /* keeps classic IDA* short */
};

/* A kind of random maze. */
typedef struct {
  MzMaze (*make)(MzRandom *random);
  guint trials;
  guint64 limit;
} Mazes;

typedef struct {
  MzMaze maze;
  MzOptions options;
  MzRandom random;
  MzSearch *finished; /* run straight through, with no log */
} Trial;

typedef struct {
  const MzAlgorithm *algorithm;
  const Mazes *mazes;
  void (*check)(Trial *trial);
} Property;

static MzMaze make_small(MzRandom *random) {
  return mz_test_random_maze(random, LONGEST_SIDE);
}

static MzMaze make_medium(MzRandom *random) {
  return mz_test_random_maze(random, 3 * LONGEST_SIDE);
}

/* A strip, lying or standing, with its ends far apart. Its length is at or near a multiple of the
 * 64 cells that make a word of a bitmap, and its walls are few enough for long straight runs. */
static MzMaze make_strip(MzRandom *random) {
  const int length =
      64 * (1 + (int)mz_random_below(random, 3)) - 3 + (int)mz_random_below(random, 7);
  const int breadth = 2 + (int)mz_random_below(random, 4);
  const gboolean standing = mz_random_below(random, 3) == 0;
  MzGrid *grid = mz_grid_new(standing ? breadth : length, standing ? length : breadth, MZ_FLOOR);
  const guint32 cells = mz_grid_size(grid);
  for (guint i = mz_random_below(random, cells / 8 >> mz_random_below(random, 4)); i > 0; i--)
    grid->cells[mz_random_below(random, cells)] = MZ_WALL;
  MzPoint ends[2];
  for (int i = 0; i < 2; i++) {
    const int inset = (int)mz_random_below(random, 4);
    const int along = i == 0 ? inset : length - 1 - inset;
    const int across = (int)mz_random_below(random, breadth);
    ends[i] = standing ? (MzPoint){across, along} : (MzPoint){along, across};
    mz_grid_set(grid, ends[i], MZ_FLOOR);
  }
  const guint first = mz_random_below(random, 2);
  return (MzMaze){grid, ends[first], ends[1 - first]};
}

static const Mazes small_mazes = {make_small, 6 * COMBINATIONS, IDA_LIMIT};
static const Mazes medium_mazes = {make_medium, 3 * COMBINATIONS, 0};
static const Mazes strips = {make_strip, COMBINATIONS, 0};

static MzSearch *begin(const Trial *trial) {
  MzSearch *search = mz_test_search(&trial->maze, &trial->options, NULL);
  g_assert_nonnull(search);
  return search;
}

static void finish(MzSearch *search, guint64 budget, MzEventLog *log) {
  while (search->status == MZ_STATUS_RUNNING)
    g_assert_cmpuint(mz_search_advance(search, budget, log), <=, budget);
}

static void assert_same_array(GArray *a, GArray *b) {
  const gsize size = g_array_get_element_size(a);
  g_assert_cmpmem(a->data, a->len * size, b->data, b->len * size);
}

static void assert_result(const MzSearch *search, const MzReferenceRun *expected) {
  g_autoptr(GArray) path = mz_test_read_points(search);
  g_assert_cmpint(search->status, ==, expected->status);
  g_assert_cmpint(search->cost, ==, expected->cost);
  g_assert_cmpuint(search->counters.expanded, ==, expected->counters.expanded);
  g_assert_cmpuint(search->counters.distinct, ==, expected->counters.distinct);
  g_assert_cmpuint(search->counters.peak_nodes, ==, expected->counters.peak_nodes);
  assert_same_array(search->thresholds, expected->thresholds);
  assert_same_array(path, expected->path);
}

static void assert_same_result(const MzSearch *a, const MzSearch *b) {
  g_autoptr(GArray) path = mz_test_read_points(b);
  assert_result(a, &(MzReferenceRun){b->status, b->cost, b->counters, NULL, path, b->thresholds});
}

/* Finishes a search, and compares all its events with those of a fresh one taken step by step. */
static void assert_same_run(const Trial *trial, MzSearch *search, guint64 budget, MzEventLog *log) {
  g_autoptr(MzSearch) stepped = begin(trial);
  g_auto(MzEventLog) expected = {0};
  finish(stepped, 1, &expected);
  finish(search, budget, log);
  assert_same_result(stepped, trial->finished);
  assert_same_result(search, trial->finished);
  g_assert_cmpuint(log->length, ==, expected.length);
  for (gsize i = 0; i < log->length; i++) {
    const MzEvent *a = &log->items[i];
    const MzEvent *b = &expected.items[i];
    g_assert_true(a->kind == b->kind && a->side == b->side && a->state == b->state &&
                  a->parent == b->parent && a->node == b->node && a->g == b->g && a->h == b->h);
  }
}

static void check_lines(const Trial *trial, const GArray *path) {
  double length = 0;
  for (guint i = 1; i < path->len; i++) {
    const MzPoint from = mz_test_point_at(path, i - 1);
    const MzPoint to = mz_test_point_at(path, i);
    g_assert_false(mz_point_equal(from, to));
    g_assert_true(mz_reference_sees(trial->maze.grid, &trial->options, from, to));
    length += hypot(to.x - from.x, to.y - from.y);
  }
  g_assert_cmpfloat_with_epsilon(trial->finished->length, length, 1e-9);
}

static void check_moves(const Trial *trial, const GArray *path) {
  gint64 cost = 0;
  for (guint i = 1; i < path->len; i++) {
    const gint64 move = mz_reference_move(trial->maze.grid, &trial->options,
                                          mz_test_point_at(path, i - 1), mz_test_point_at(path, i));
    g_assert_cmpint(move, >, 0);
    cost += move;
  }
  const double unit = trial->options.costs == MZ_COSTS_EXACT ? 470832 : 1;
  g_assert_cmpint(trial->finished->cost, ==, cost);
  g_assert_cmpfloat_with_epsilon(trial->finished->length, (double)cost / unit, 1e-9);
}

static void check_path(Trial *trial) {
  const MzSearch *search = trial->finished;
  const gint64 cheapest = mz_reference_cheapest(&trial->maze, &trial->options);
  g_autoptr(GArray) path = mz_test_read_points(search);
  if (search->status != MZ_STATUS_FOUND) {
    g_assert_cmpuint(path->len, ==, 0);
    g_assert_true(cheapest < 0 || search->status == MZ_STATUS_GAVE_UP);
    return;
  }
  g_assert_cmpint(cheapest, >=, 0);
  g_assert_true(mz_point_equal(mz_test_point_at(path, 0), trial->maze.start));
  g_assert_true(mz_point_equal(mz_test_point_at(path, path->len - 1), trial->maze.goal));
  if (trial->options.algorithm->traits & MZ_TRAIT_ANY_ANGLE)
    check_lines(trial, path);
  else
    check_moves(trial, path);
  g_autofree char *caveat = mz_problem_get_caveat(&search->problem);
  if (caveat == NULL)
    g_assert_cmpint(search->cost, ==, cheapest);
}

static void check_stepping(Trial *trial) {
  g_autoptr(MzSearch) search = begin(trial);
  g_auto(MzEventLog) log = {0};
  guint64 steps = 0;
  while (search->status == MZ_STATUS_RUNNING) {
    g_assert_cmpuint(search->counters.expanded, ==, steps);
    steps += mz_search_advance(search, mz_random_below(&trial->random, 12), &log);
  }
  g_assert_cmpuint(steps, ==, search->counters.expanded + 1);
  g_assert_cmpuint(mz_search_advance(search, 1, &log), ==, 0);
  assert_same_run(trial, search, 1, &log);
}

static void check_copy(Trial *trial) {
  MzSearch *original = begin(trial);
  g_auto(MzEventLog) log = {0};
  const guint32 steps = (guint32)trial->finished->counters.expanded + 1;
  mz_search_advance(original, mz_random_below(&trial->random, steps + 1), &log);
  g_autoptr(MzSearch) copy = mz_search_copy(original);
  finish(original, G_MAXUINT64, NULL);
  assert_same_result(original, trial->finished);
  mz_search_free(original);
  assert_same_run(trial, copy, G_MAXUINT64, &log);
}

static gboolean restart(MzSearch *search, MzGrid *grid, MzPoint start, MzPoint goal) {
  g_autoptr(MzWorld) world = mz_grid_world_new(&(MzMaze){grid, start, goal});
  g_auto(MzProblem) problem = {0};
  g_assert_true(
      mz_problem_init(&problem, world, &search->problem.options, search->problem.space, NULL));
  return mz_search_restart(search, &problem, NULL);
}

static void check_restart(Trial *trial) {
  const MzMaze *maze = &trial->maze;
  g_autoptr(MzSearch) search = begin(trial);
  g_auto(MzEventLog) log = {0};
  /* Now and then, enough queries for a one-byte stamp to come round again. */
  const guint queries = mz_random_below(&trial->random, 20) == 0 ? 250 : 1;
  finish(search, G_MAXUINT64, NULL);
  for (guint i = queries + mz_random_below(&trial->random, 8); i > 0; i--) {
    g_assert_true(restart(search, maze->grid, maze->goal, maze->start));
    mz_search_advance(search, mz_random_below(&trial->random, 6), NULL);
  }
  g_assert_true(restart(search, maze->grid, maze->start, maze->goal));
  g_assert_false(restart(search, maze->grid, maze->goal, (MzPoint){maze->grid->width, 0}));
  assert_same_run(trial, search, G_MAXUINT64, &log);
}

static void check_limit(Trial *trial) {
  const guint64 needed = trial->finished->counters.expanded;
  if (needed < 2)
    return;
  trial->options.limit = needed;
  g_autoptr(MzSearch) enough = begin(trial);
  finish(enough, G_MAXUINT64, NULL);
  assert_same_result(enough, trial->finished);

  trial->options.limit = needed - 1;
  g_autoptr(MzSearch) short_by_one = begin(trial);
  finish(short_by_one, G_MAXUINT64, NULL);
  g_assert_cmpint(short_by_one->status, ==, MZ_STATUS_GAVE_UP);
  g_assert_cmpuint(short_by_one->counters.expanded, ==, needed - 1);
}

static void check_textbook(Trial *trial) {
  g_auto(MzReferenceRun) expected = mz_reference_search(&trial->maze, &trial->options);
  g_autoptr(MzSearch) search = begin(trial);
  g_auto(MzEventLog) log = {0};
  g_autoptr(GArray) expansions = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  finish(search, G_MAXUINT64, &log);
  for (gsize i = 0; i < log.length; i++) {
    const MzPoint point = mz_grid_point(trial->maze.grid, log.items[i].state);
    if (log.items[i].kind == MZ_EVENT_EXPAND)
      g_array_append_vals(expansions, &point, 1);
  }
  assert_same_array(expansions, expected.expansions);
  assert_result(trial->finished, &expected);
}

/* Successive seeds go through every combination. The weight and the order stay random. */
static void choose_rules(MzOptions *options, guint64 seed) {
  static const MzTies ties[] = {MZ_TIES_NEWEST, MZ_TIES_OLDEST, MZ_TIES_LOW_H};
  options->diagonals = (gboolean)(seed % 2);
  options->corners = seed / 2 % 3;
  options->costs = seed / 6 % 3;
  options->heuristic = seed / 18 % 6;
  options->ties = ties[seed / 108 % 3];
}

/* Checks that a refusal comes just where the rules say, then takes away its cause. */
static void settle_refusal(Trial *trial) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MzSearch) search = mz_test_search(&trial->maze, &trial->options, &error);
  MzGrid *grid = trial->maze.grid;
  g_assert_cmpint(search == NULL, ==, mz_reference_refuses(grid, &trial->options));
  if (search != NULL)
    return;
  g_assert_error(error, MZ_ERROR, MZ_ERROR_REFUSED);
  for (gsize i = 0; i < mz_grid_size(grid); i++)
    grid->cells[i] = MIN(grid->cells[i], MZ_FLOOR);
  if (trial->options.algorithm == &mz_theta)
    trial->options.costs = MZ_COSTS_EXACT;
  else
    trial->options.corners = MZ_CORNERS_NEVER;
}

static void test_property(gconstpointer data) {
  const Property *property = data;
  const guint trials = property->mazes->trials * (g_test_thorough() ? THOROUGH_FACTOR : 1);
  guint found = 0;
  guint cut_off = 0;
  guint at_goal = 0;
  for (guint64 seed = 0; seed < trials; seed++) {
    Trial trial = {.random = {seed}};
    trial.maze = property->mazes->make(&trial.random);
    trial.options = mz_test_random_options(&trial.random, property->algorithm);
    trial.options.limit = property->mazes->limit;
    choose_rules(&trial.options, seed);
    if (property->check != check_textbook && property->mazes == &small_mazes && seed >= trials / 2)
      mz_test_draw_conventions(&trial.random, &trial.options);
    settle_refusal(&trial);
    trial.finished = begin(&trial);
    finish(trial.finished, G_MAXUINT64, NULL);
    found += trial.finished->status == MZ_STATUS_FOUND;
    cut_off += trial.finished->status == MZ_STATUS_NO_PATH;
    at_goal += mz_point_equal(trial.maze.start, trial.maze.goal);
    property->check(&trial);
    mz_search_free(trial.finished);
    mz_maze_clear(&trial.maze);
  }
  /* A search that always gave up would pass most of the checks. */
  g_assert_cmpuint(found, >, trials / 2);
  g_assert_cmpuint(cut_off, >, trials / 60);
  g_assert_true(at_goal > 0 || property->mazes == &strips);
}

static void add(const char *name, Property property) {
  g_autofree char *path = g_strdup_printf("/search/%s/%s", property.algorithm->id, name);
  g_test_add_data_func_full(path, g_memdup2(&property, sizeof property), test_property, g_free);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    const MzAlgorithm *algorithm = mz_algorithm_get(i);
    add("path", (Property){algorithm, &small_mazes, check_path});
    add("stepping", (Property){algorithm, &small_mazes, check_stepping});
    add("copy", (Property){algorithm, &small_mazes, check_copy});
    add("restart", (Property){algorithm, &small_mazes, check_restart});
    add("limit", (Property){algorithm, &small_mazes, check_limit});
    if (mz_reference_exists(algorithm))
      add("textbook", (Property){algorithm, &small_mazes, check_textbook});
    /* On larger mazes these take too long. */
    if (algorithm == &mz_ida || algorithm == &mz_ida_table || algorithm == &mz_iddfs)
      continue;
    add("medium-path", (Property){algorithm, &medium_mazes, check_path});
    add("strip-path", (Property){algorithm, &strips, check_path});
  }
  /* Long runs fill and wrap the lanes that stand in for a heap under some rules. */
  add("strip-textbook", (Property){&mz_astar, &strips, check_textbook});
  add("medium-textbook", (Property){&mz_astar, &medium_mazes, check_textbook});
  add("strip-textbook", (Property){&mz_dijkstra, &strips, check_textbook});
  add("strip-copy", (Property){&mz_astar, &strips, check_copy});
  return g_test_run();
}
