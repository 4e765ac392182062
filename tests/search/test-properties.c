/* What must hold for every algorithm under every combination of rules, on seeded random mazes. */
#include "mz-algorithm.h"
#include "mz-reference.h"
#include "mz-test.h"

enum {
  TRIALS = 1500,
  LONGEST_SIDE = 10,
  LIMIT = 1500, /* keeps classic IDA* short */
};

typedef struct {
  MzMaze maze;
  MzOptions options;
  MzRandom random;
  MzSearch *finished; /* run straight through, with no log */
} Trial;

typedef struct {
  const MzAlgorithm *algorithm;
  void (*check)(Trial *trial);
} Property;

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
  g_autoptr(GArray) path = mz_search_read_path(search);
  g_assert_cmpint(search->status, ==, expected->status);
  g_assert_cmpint(search->cost, ==, expected->cost);
  g_assert_cmpuint(search->counters.expanded, ==, expected->counters.expanded);
  g_assert_cmpuint(search->counters.distinct, ==, expected->counters.distinct);
  g_assert_cmpuint(search->counters.peak_nodes, ==, expected->counters.peak_nodes);
  assert_same_array(search->thresholds, expected->thresholds);
  assert_same_array(path, expected->path);
}

static void assert_same_result(const MzSearch *a, const MzSearch *b) {
  g_autoptr(GArray) path = mz_search_read_path(b);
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
    const MzEvent *a = &log->events[i];
    const MzEvent *b = &expected.events[i];
    g_assert_true(a->kind == b->kind && a->cell == b->cell && a->parent == b->parent &&
                  a->g == b->g && a->h == b->h);
  }
}

static void check_path(Trial *trial) {
  const MzSearch *search = trial->finished;
  const gint64 cheapest = mz_reference_cheapest(&trial->maze, &trial->options);
  g_autoptr(GArray) path = mz_search_read_path(search);
  if (search->status != MZ_STATUS_FOUND) {
    g_assert_cmpuint(path->len, ==, 0);
    g_assert_true(cheapest < 0 || search->status == MZ_STATUS_GAVE_UP);
    return;
  }
  const MzPoint *points = &g_array_index(path, MzPoint, 0);
  g_assert_true(mz_point_equal(points[0], trial->maze.start));
  g_assert_true(mz_point_equal(points[path->len - 1], trial->maze.goal));
  gint64 cost = 0;
  for (guint i = 1; i < path->len; i++) {
    const gint64 move =
        mz_reference_move(trial->maze.grid, &trial->options, points[i - 1], points[i]);
    g_assert_cmpint(move, >, 0);
    cost += move;
  }
  g_assert_cmpint(search->cost, ==, cost);
  g_autofree char *caveat = mz_problem_get_caveat(&search->problem);
  if (caveat == NULL)
    g_assert_cmpint(cost, ==, cheapest);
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

static void check_restart(Trial *trial) {
  const MzMaze *maze = &trial->maze;
  g_autoptr(MzSearch) search = begin(trial);
  g_auto(MzEventLog) log = {0};
  /* Now and then, enough queries for a one-byte stamp to come round again. */
  const guint queries = mz_random_below(&trial->random, 20) == 0 ? 250 : 1;
  finish(search, G_MAXUINT64, NULL);
  for (guint i = queries + mz_random_below(&trial->random, 8); i > 0; i--) {
    g_assert_true(mz_search_restart(search, maze->goal, maze->start, NULL));
    mz_search_advance(search, mz_random_below(&trial->random, 6), NULL);
  }
  g_assert_true(mz_search_restart(search, maze->start, maze->goal, NULL));
  g_assert_false(mz_search_restart(search, maze->goal, (MzPoint){LONGEST_SIDE, 0}, NULL));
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
  g_auto(MzReferenceRun) expected = trial->options.algorithm == &mz_ida
                                        ? mz_reference_ida(&trial->maze, &trial->options)
                                        : mz_reference_astar(&trial->maze, &trial->options);
  g_autoptr(MzSearch) search = begin(trial);
  g_auto(MzEventLog) log = {0};
  g_autoptr(GArray) expansions = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  finish(search, G_MAXUINT64, &log);
  for (gsize i = 0; i < log.length; i++) {
    const MzPoint point = mz_grid_point(trial->maze.grid, log.events[i].cell);
    if (log.events[i].kind == MZ_EVENT_EXPAND)
      g_array_append_vals(expansions, &point, 1);
  }
  assert_same_array(expansions, expected.expansions);
  assert_result(trial->finished, &expected);
}

static void test_property(gconstpointer data) {
  const Property *property = data;
  guint found = 0;
  guint cut_off = 0;
  for (guint64 seed = 0; seed < TRIALS; seed++) {
    Trial trial = {.random = {seed}};
    trial.maze = mz_test_random_maze(&trial.random, LONGEST_SIDE);
    trial.options = mz_test_random_options(&trial.random, property->algorithm);
    trial.options.limit = LIMIT;
    trial.finished = begin(&trial);
    finish(trial.finished, G_MAXUINT64, NULL);
    found += trial.finished->status == MZ_STATUS_FOUND;
    cut_off += trial.finished->status == MZ_STATUS_NO_PATH;
    property->check(&trial);
    mz_search_free(trial.finished);
    mz_maze_clear(&trial.maze);
  }
  /* A search that always gave up would pass most of the checks. */
  g_assert_cmpuint(found, >, TRIALS / 2);
  g_assert_cmpuint(cut_off, >, TRIALS / 50);
}

static void add(const char *name, const MzAlgorithm *algorithm, void (*check)(Trial *trial)) {
  g_autofree char *path = g_strdup_printf("/search/%s/%s", algorithm->id, name);
  const Property property = {algorithm, check};
  g_test_add_data_func_full(path, g_memdup2(&property, sizeof property), test_property, g_free);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    add("path", mz_algorithm_get(i), check_path);
    add("stepping", mz_algorithm_get(i), check_stepping);
    add("copy", mz_algorithm_get(i), check_copy);
    add("restart", mz_algorithm_get(i), check_restart);
    add("limit", mz_algorithm_get(i), check_limit);
  }
  add("textbook", &mz_astar, check_textbook);
  add("textbook", &mz_ida, check_textbook);
  return g_test_run();
}
