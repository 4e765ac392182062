/* Several runs of one maze: the player that keeps them in step, their results, and the audit. */
#include "mz-comparison.h"
#include "mz-document-maze.h"
#include "mz-player.h"
#include "mz-test.h"

#define RULES "S..#./.#.../...#G" /* the example in docs/rules.md */

typedef struct {
  MzPlayer *player;
  MzLineup *lineup;
  char *remark;
} Fixture;

static void on_remark(Fixture *f, const char *remark) {
  g_free(f->remark);
  f->remark = g_strdup(remark);
}

static void set_up(Fixture *f, gconstpointer rows) {
  g_auto(MzMaze) maze = mz_test_maze(rows);
  const MzOptions options = mz_options_default();
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  g_autoptr(MzDocument) document = mz_document_new(world, &options);
  f->player = mz_player_new(document);
  f->lineup = mz_player_get_lineup(f->player);
  g_signal_connect_swapped(f->player, "remark", G_CALLBACK(on_remark), f);
  g_object_set(f->lineup, "comparing", TRUE, NULL);
}

static void tear_down(Fixture *f, gconstpointer rows G_GNUC_UNUSED) {
  gpointer objects[MZ_MOST_RUNS + 2] = {f->lineup, mz_player_get_document(f->player)};
  const guint count = mz_lineup_count(f->lineup) + 2;
  for (guint i = 0; i < count; i++) {
    if (i >= 2)
      objects[i] = mz_lineup_get(f->lineup, i - 2);
    g_object_add_weak_pointer(objects[i], &objects[i]);
  }
  g_assert_finalize_object(f->player);
  for (guint i = 0; i < count; i++)
    g_assert_null(objects[i]);
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  g_free(f->remark);
}

static void choose(Fixture *f, guint index, const char *rules) {
  const MzOptions options = mz_test_options(rules);
  mz_lineup_set_options(f->lineup, index, &options);
}

/* Once the player is at rest, every run is at this step, or at an end that comes before it. */
static void assert_rests_at(Fixture *f, guint64 step) {
  while (mz_player_is_moving(f->player))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(mz_lineup_get_step(f->lineup), ==, step);
  for (guint i = 0; i < mz_lineup_count(f->lineup); i++) {
    MzRun *run = mz_lineup_get(f->lineup, i);
    if (!mz_run_has_ended(run) && mz_run_get_refusal(run) == NULL)
      g_assert_cmpuint(mz_run_get_step(run), ==, step);
  }
}

static void test_panes(Fixture *f, gconstpointer rows G_GNUC_UNUSED) {
  const MzAlgorithm *const offered[] = {&mz_astar, &mz_ida, &mz_dijkstra, &mz_greedy};
  for (int i = 0; i < 3; i++)
    mz_lineup_add(f->lineup);
  g_assert_cmpuint(mz_lineup_count(f->lineup), ==, MZ_MOST_RUNS);
  for (guint i = 0; i < MZ_MOST_RUNS; i++)
    g_assert_true(mz_run_get_options(mz_lineup_get(f->lineup, i))->algorithm == offered[i]);
  for (guint i = 0; i < 4; i++) {
    const guint64 step = (guint64[]){5, 2, 9, 0}[i];
    mz_player_seek(f->player, step);
    assert_rests_at(f, step);
  }

  /* The run that is being explained stays so when a pane before it goes. */
  mz_lineup_set_active(f->lineup, 2);
  mz_lineup_remove(f->lineup, 0);
  g_assert_true(mz_run_get_options(mz_player_get_run(f->player))->algorithm == &mz_dijkstra);
  mz_lineup_remove(f->lineup, 0);
  mz_lineup_remove(f->lineup, 0);
  g_assert_cmpuint(mz_lineup_count(f->lineup), ==, 2);
}

static void test_pause(Fixture *f, gconstpointer rows G_GNUC_UNUSED) {
  mz_lineup_add(f->lineup);
  choose(f, 0, "algorithm=ida heuristic=zero");
  choose(f, 2, "algorithm=ida heuristic=euclidean");
  for (int round = 0; round < 3; round++) {
    const guint64 before = mz_lineup_get_step(f->lineup);
    mz_player_finish(f->player);
    while (mz_lineup_get_step(f->lineup) == before)
      g_main_context_iteration(NULL, TRUE);
    const guint64 step = mz_lineup_get_step(f->lineup);
    mz_player_pause(f->player);
    assert_rests_at(f, step);
    g_assert_false(mz_lineup_has_ended(f->lineup));
  }
}

static void test_first_difference(Fixture *f, gconstpointer rows G_GNUC_UNUSED) {
  choose(f, 1, "ties=low-h");
  mz_player_find_difference(f->player);
  assert_rests_at(f, 7);
  g_assert_cmpstr(f->remark, ==, "The runs make the same choice at every step.");
  mz_lineup_add(f->lineup);
  choose(f, 2, "ties=oldest");
  mz_player_find_difference(f->player);
  assert_rests_at(f, 2);
  g_assert_cmpstr(f->remark, ==,
                  "The runs first differ at step 2. A* (1) takes (1, 0). A* (2) takes (1, 0). A* "
                  "(3) takes (0, 1).");
}

static void seek_cell(Fixture *f, MzTargetKind kind, MzPoint point) {
  const MzGrid *grid = mz_document_get_maze(mz_player_get_document(f->player))->grid;
  mz_player_seek_target(f->player, (MzTarget){kind, 1, mz_grid_cell(grid, point)});
}

static void test_cell_targets(Fixture *f, gconstpointer rows G_GNUC_UNUSED) {
  choose(f, 1, "ties=oldest");
  seek_cell(f, MZ_TARGET_EXPANSION, (MzPoint){2, 1});
  assert_rests_at(f, 4);
  mz_lineup_set_active(f->lineup, 1);
  seek_cell(f, MZ_TARGET_EXPANSION, (MzPoint){2, 1});
  assert_rests_at(f, 7);
  seek_cell(f, MZ_TARGET_REACHED, (MzPoint){2, 1});
  assert_rests_at(f, 5);
  g_assert_null(f->remark);
  seek_cell(f, MZ_TARGET_EXPANSION, (MzPoint){4, 0});
  assert_rests_at(f, 11);
  g_assert_cmpstr(f->remark, ==, "The search ended without expanding (4, 0).");
}

static void test_refused(Fixture *f, gconstpointer rows G_GNUC_UNUSED) {
  choose(f, 0, "algorithm=jps");
  g_assert_nonnull(mz_run_get_refusal(mz_lineup_get(f->lineup, 0)));
  mz_player_finish(f->player);
  assert_rests_at(f, 4); /* IDA* expands the start under the threshold 2, then both cells under 3 */
  g_assert_true(mz_lineup_has_results(f->lineup));
  choose(f, 1, "algorithm=theta");
  g_assert_false(mz_lineup_can_run(f->lineup));
  g_assert_false(mz_lineup_has_results(f->lineup));
}

static void test_rows(Fixture *f, gconstpointer rows G_GNUC_UNUSED) {
  choose(f, 1, "algorithm=bfs");
  mz_player_finish(f->player);
  assert_rests_at(f, 5);
  const MzPicture *picture = mz_run_get_picture(mz_lineup_get(f->lineup, 1));
  g_auto(GStrv) cells =
      mz_comparison_make_row(&(MzEntrant){picture, "BFS", 1, 4 * picture->problem.space->unit});
  g_autofree char *row = g_strjoinv("|", cells);
  g_assert_true(g_str_has_prefix(row, "BFS|10|6 (150%)|4|6|"));
}

/* Greedy search goes along the middle of three rows, and leaves the other two open. */
static void test_long_list(void) {
  enum {
    WIDTH = 12000
  };
  g_autofree char *row = g_strnfill(WIDTH - 2, '.');
  g_autofree char *rows = g_strdup_printf(".%s./S%sG/.%s.", row, row, row);
  Fixture f = {0};
  set_up(&f, rows);
  choose(&f, 0, "algorithm=greedy");
  MzRun *run = mz_lineup_get(f.lineup, 0);
  for (guint step = WIDTH - 1; step > WIDTH - 3; step--) {
    mz_player_seek(f.player, step);
    assert_rests_at(&f, step);
    g_assert_false(mz_run_update_open_lists(run));
    g_assert_false(mz_run_seek(run, mz_target_step(0), g_get_monotonic_time() + G_USEC_PER_SEC));
    while (!mz_run_update_open_lists(run))
      g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(mz_open_list_get_length(mz_run_get_open_list(run, MZ_SIDE_FORWARD)), ==,
                     2 * step + 1);
  }
  /* The run may be dropped while its list is being gathered. */
  mz_player_step_back(f.player);
  assert_rests_at(&f, WIDTH - 3);
  g_assert_false(mz_run_update_open_lists(run));
  tear_down(&f, NULL);
}

/* The truth for a cell is what a search from it to the goal finds. Returns whether h is over it. */
static gboolean check_cell(const MzAudit *audit, const MzProblem *problem, MzCell cell) {
  MzMaze maze = *mz_world_get_maze(problem->space->world);
  maze.start = mz_test_point(problem, cell);
  MzOptions options = problem->options;
  options.algorithm = &mz_dijkstra;
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  if (search != NULL)
    mz_search_advance(search, G_MAXUINT64, NULL);
  if (search == NULL || search->status != MZ_STATUS_FOUND) {
    g_assert_cmpint(audit->grades[cell], ==, MZ_GRADE_NONE);
    return FALSE;
  }
  const MzCost estimate = mz_problem_h(problem, cell) * options.weight / MZ_WEIGHT_ONE;
  g_assert_cmpint(audit->truth[cell], ==, search->cost);
  g_assert_cmpint(audit->grades[cell], !=, MZ_GRADE_NONE);
  g_assert_cmpint(audit->grades[cell] == MZ_GRADE_EXACT, ==, estimate == search->cost);
  g_assert_cmpint(audit->grades[cell] == MZ_GRADE_OVER, ==, estimate > search->cost);
  return estimate > search->cost;
}

static void test_audit(void) {
  MzRandom random = {5};
  for (int round = 0; round < 200; round++) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, 9);
    const MzOptions options = mz_test_random_options(&random, &mz_astar);
    g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
    g_autoptr(MzAudit) audit = mz_audit_new(&search->problem, NULL);
    gsize over = 0;
    for (MzCell cell = 0; cell < mz_grid_size(maze.grid); cell++)
      over += check_cell(audit, &search->problem, cell);
    g_assert_cmpuint(audit->overestimated, ==, over);
  }
}

int main(int argc, char **argv) {
  static const char endless[] = "S.........#G/..........#./..........#./..........#./"
                                "..........#./..........#./..........#./..........#.";
  g_test_init(&argc, &argv, NULL);
  g_test_add("/compare/panes", Fixture, RULES, set_up, test_panes, tear_down);
  g_test_add("/compare/pause", Fixture, endless, set_up, test_pause, tear_down);
  g_test_add("/compare/first-difference", Fixture, RULES, set_up, test_first_difference, tear_down);
  g_test_add("/compare/cell-targets", Fixture, RULES, set_up, test_cell_targets, tear_down);
  g_test_add("/compare/refused", Fixture, "S2G", set_up, test_refused, tear_down);
  g_test_add("/compare/rows", Fixture, "S9G/...", set_up, test_rows, tear_down);
  g_test_add_func("/run/long-open-list", test_long_list);
  g_test_add_func("/audit/against-searches", test_audit);
  return g_test_run();
}
