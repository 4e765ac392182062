/* Runs and documents when memory is short. A claim that is held stands in for a busy thread. */
#include "mz-document-maze.h"
#include "mz-error.h"
#include "mz-memory.h"
#include "mz-run.h"
#include "mz-test.h"

#define MESSAGE "There is not enough memory for this."

enum {
  SIDE = 1500,
  MIB = 1 << 20,
};

/* Claims all that the system will give, but for about this much. */
static MzClaim squeeze(gsize spare) {
  gsize most = 0;
  for (gsize step = G_MAXSIZE / 2 + 1; step >= MIB; step /= 2)
    most += mz_memory_check(most + step, NULL) ? step : 0;
  MzClaim claim = {0};
  g_assert_true(mz_memory_claim(&claim, most - spare, NULL));
  return claim;
}

static void count(int *calls) {
  ++*calls;
}

static void restart(MzRun *run, const MzMaze *maze, const MzOptions *options) {
  g_autoptr(MzWorld) world = mz_grid_world_new(maze);
  mz_run_reset(run, world, options);
  mz_run_settle(run, world);
}

static MzRun *settled_run(const MzMaze *maze, const char *pairs, int *changes) {
  const MzOptions options = mz_test_options(pairs);
  MzRun *run = mz_run_new();
  g_signal_connect_swapped(run, "changed", G_CALLBACK(count), changes);
  restart(run, maze, &options);
  return run;
}

static void seek(MzRun *run, guint64 step) {
  while (!mz_run_seek(run, mz_target_step(step), G_MAXINT64))
    g_main_context_iteration(NULL, TRUE);
}

static void await_change(const int *changes) {
  for (const int before = *changes; *changes == before;)
    g_main_context_iteration(NULL, TRUE);
}

static void test_claims_add_up(void) {
  g_auto(MzClaim) held = squeeze((gsize)64 * MIB);
  g_auto(MzClaim) first = {0};
  g_autoptr(GError) error = NULL;
  g_assert_true(mz_memory_claim(&first, (gsize)40 * MIB, NULL));
  g_assert_false(mz_memory_check((gsize)40 * MIB, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_MEMORY);
  mz_claim_clear(&first);
  g_assert_true(mz_memory_check((gsize)40 * MIB, NULL));
  g_assert_false(mz_memory_check(G_MAXSIZE, NULL));
}

static void test_refused_edits(void) {
  g_auto(MzMaze) blank = mz_maze_new_blank(4 * SIDE, SIDE);
  const MzOptions options = mz_options_default();
  const MzPoint corner = {0, 0};
  g_autoptr(MzWorld) world = mz_grid_world_new(&blank);
  g_autoptr(MzDocument) document = mz_document_new(world, &options);
  int failures = 0;
  g_signal_connect_swapped(document, "failed", G_CALLBACK(count), &failures);

  g_auto(MzClaim) held = squeeze(0);
  mz_document_paint(document, corner, corner, MZ_WALL);
  g_assert_cmpint(failures, ==, 1);
  g_assert_false(mz_document_is_modified(document));
  g_assert_true(mz_maze_equal(mz_document_get_maze(document), &blank));

  mz_claim_clear(&held);
  mz_document_paint(document, corner, corner, MZ_WALL);
  g_auto(MzMaze) painted = mz_maze_copy(mz_document_get_maze(document));
  held = squeeze(0);
  mz_document_undo(document);
  g_assert_cmpint(failures, ==, 2);
  g_assert_cmpint(mz_grid_get(mz_document_get_maze(document)->grid, corner), ==, MZ_WALL);

  mz_claim_clear(&held);
  mz_document_undo(document);
  g_auto(MzMaze) undone = mz_maze_copy(mz_document_get_maze(document));
  g_assert_true(mz_maze_equal(&undone, &blank));
  held = squeeze(0);
  mz_document_redo(document);
  g_assert_cmpint(failures, ==, 3);

  mz_claim_clear(&held);
  mz_document_redo(document);
  g_assert_true(mz_maze_equal(mz_document_get_maze(document), &painted));
}

static void test_dormant(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(SIDE, SIDE);
  mz_grid_set(maze.grid, (MzPoint){0, SIDE - 1}, MZ_MAX_TERRAIN);
  int changes = 0;
  g_autoptr(MzRun) run = settled_run(&maze, "algorithm=astar", &changes);
  await_change(&changes);
  seek(run, 0);
  g_assert_true(mz_run_has_terrain(run));
  g_assert_true(mz_run_is_dormant(run));
  g_assert_null(mz_run_get_picture(run));
  g_assert_null(mz_run_get_refusal(run));
  seek(run, MZ_LAST_STEP);
  g_assert_cmpint(mz_run_get_picture(run)->path->len, ==, maze.goal.x - maze.start.x + 1);
}

static void check_refused_run(const char *pairs, gsize spare) {
  g_auto(MzMaze) maze = mz_maze_new_blank(SIDE, SIDE);
  maze.start = (MzPoint){0, 0};
  maze.goal = (MzPoint){SIDE - 1, SIDE - 1};
  int changes = 0;
  g_autoptr(MzRun) run = settled_run(&maze, pairs, &changes);
  await_change(&changes);
  g_auto(MzClaim) held = squeeze(spare * MIB);
  const int before = changes;
  seek(run, MZ_LAST_STEP);
  g_assert_cmpstr(mz_run_get_refusal(run), ==, MESSAGE);
  g_assert_cmpint(changes, >, before);
  g_assert_null(mz_run_get_picture(run));

  mz_claim_clear(&held);
  const MzOptions options = *mz_run_get_options(run);
  restart(run, &maze, &options);
  seek(run, 10);
  g_assert_cmpuint(mz_run_get_step(run), ==, 10);
}

static void test_refused_board(void) {
  check_refused_run("algorithm=dfs", 0);
}

static void test_refused_search(void) {
  check_refused_run("algorithm=astar", 8);
}

static void test_refused_later_steps(void) {
  check_refused_run("algorithm=dfs", 8);
}

static void test_rewind_without_copies(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(1000, 1000);
  const MzOptions options = mz_test_options("algorithm=dijkstra");
  g_autoptr(MzTimeline) timeline =
      mz_timeline_new_with_budget(mz_test_search(&maze, &options, NULL), (gsize)40 * MIB, MIB);
  mz_timeline_make_eager(timeline);
  mz_timeline_seek(timeline, mz_target_step(5000), G_MAXINT64);
  const MzState current = mz_timeline_get_picture(timeline)->tally.current;
  mz_timeline_seek(timeline, mz_target_step(10000), G_MAXINT64);
  g_assert_cmpuint(mz_timeline_measure(timeline), >, 0);

  g_auto(MzClaim) held = squeeze((gsize)4 * MIB);
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(5000), G_MAXINT64));
  g_assert_true(mz_timeline_check_memory(timeline, NULL));
  g_assert_cmpuint(mz_timeline_get_picture(timeline)->tally.current, ==, current);
}

static void keep_result(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer kept) {
  *(GAsyncResult **)kept = g_object_ref(result);
}

static void test_absent_findings(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(2 * SIDE, SIDE);
  const MzOptions options = mz_options_default();
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_auto(MzClaim) held = squeeze(0);
  for (MzFinding kind = 0; kind < MZ_FINDING_COUNT; kind++) {
    g_autoptr(GAsyncResult) result = NULL;
    mz_finding_seek_async(kind, &search->problem, MZ_LAST_STEP, cancellable, keep_result,
                          (gpointer)&result);
    while (result == NULL)
      g_main_context_iteration(NULL, TRUE);
    MzFinding sought;
    g_assert_null(mz_finding_seek_finish(result, &sought));
  }
}

/* Each has a process of its own, so that no thread of another is still freeing or claiming. */
static void run_alone(gconstpointer test) {
  if (g_test_subprocess()) {
    (*(const GTestFunc *)test)();
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed();
}

int main(int argc, char **argv) {
  static const struct {
    const char *path;
    GTestFunc test;
  } tests[] = {
      {"/memory/claims-add-up", test_claims_add_up},
      {"/memory/refused-edits", test_refused_edits},
      {"/memory/dormant", test_dormant},
      {"/memory/refused-board", test_refused_board},
      {"/memory/refused-search", test_refused_search},
      {"/memory/refused-later-steps", test_refused_later_steps},
      {"/memory/rewind-without-copies", test_rewind_without_copies},
      {"/memory/absent-findings", test_absent_findings},
  };
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
    g_test_add_data_func(tests[i].path, &tests[i].test, run_alone);
  return g_test_run();
}
