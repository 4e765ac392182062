/* Try 100 Queries: its figures against plain answers, its bound, and when its results hold. */
#include "mz-document-graph.h"
#include "mz-document-maze.h"
#include "mz-plot.h"
#include "mz-test.h"
#include "mz-tryout.h"

#include <math.h>
#include <string.h>

#define MAZE "S....#../.##9.#../.#...3../.#.###../...2...G"

enum {
  MOST_STATES = 64,
  FAR = 1000000
};

typedef struct {
  MzDocument *document;
  MzLineup *lineup;
  MzTryout *tryout;
} Fixture;

static void fixture_clear(Fixture *f) {
  g_assert_finalize_object(f->tryout);
  g_object_unref(f->lineup);
  g_object_unref(f->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

/* A* beside a rival. It takes the world. */
static Fixture compare(MzWorld *world, const MzAlgorithm *rival) {
  MzOptions panes[2];
  panes[0] = panes[1] = mz_options_default_for(mz_world_get_kind(world));
  panes[0].algorithm = &mz_astar;
  panes[1].algorithm = rival;
  Fixture f = {.document = mz_document_new(world, panes)};
  f.lineup = mz_lineup_new(f.document);
  f.tryout = mz_tryout_new(f.document, f.lineup);
  mz_lineup_compare(f.lineup, panes, 2);
  mz_world_unref(world);
  return f;
}

static MzWorld *make_maze(const char *rows) {
  g_auto(MzMaze) maze = mz_test_maze(rows);
  return mz_grid_world_new(&maze);
}

static const MzContest *try_queries(const Fixture *f) {
  mz_tryout_start(f->tryout);
  while (mz_tryout_is_running(f->tryout))
    g_main_context_iteration(NULL, TRUE);
  g_assert_nonnull(mz_tryout_get_results(f->tryout));
  return mz_tryout_get_results(f->tryout);
}

/* Floyd and Warshall, on four moves that each cost the cell that they enter. */
static void find_all_costs(const MzGrid *grid, int costs[MOST_STATES][MOST_STATES]) {
  const int count = (int)mz_grid_size(grid);
  for (int a = 0; a < count; a++) {
    for (int b = 0; b < count; b++) {
      const int apart =
          abs(a % grid->width - b % grid->width) + abs(a / grid->width - b / grid->width);
      const gboolean joins = apart == 1 && grid->cells[a] != MZ_WALL && grid->cells[b] != MZ_WALL;
      costs[a][b] = a == b ? 0 : joins ? grid->cells[b] : FAR;
    }
  }
  for (int via = 0; via < count; via++)
    for (int a = 0; a < count; a++)
      for (int b = 0; b < count; b++)
        costs[a][b] = MIN(costs[a][b], costs[a][via] + costs[via][b]);
}

/* Opening a query gives a problem on which a fresh search of each pane does the same. */
static void assert_opens_the_same(const Fixture *f, const MzContest *contest, guint query) {
  mz_tryout_open(f->tryout, query);
  g_assert_true(mz_tryout_get_results(f->tryout) == contest);
  for (guint pane = 0; pane < 2; pane++) {
    const MzOptions options = mz_lineup_get_options(f->lineup, pane);
    const MzOutcome *outcome = &mz_contest_get_contender(contest, pane)->outcomes[query];
    g_autoptr(MzSearch) search =
        mz_search_new_in(mz_document_get_world(f->document), &options, NULL);
    while (search->status == MZ_STATUS_RUNNING)
      mz_search_advance(search, 1, NULL);
    g_assert_cmpint(outcome->status, ==, search->status);
    g_assert_cmpuint(outcome->expanded, ==, search->counters.expanded);
    g_assert_cmpfloat(outcome->cost, ==,
                      search->status == MZ_STATUS_FOUND ? search->length : INFINITY);
  }
}

static void test_figures(void) {
  g_auto(Fixture) f = compare(make_maze(MAZE), &mz_greedy);
  int costs[MOST_STATES][MOST_STATES] = {{0}};
  find_all_costs(mz_document_get_maze(f.document)->grid, costs);
  const MzContest *contest = try_queries(&f);
  const MzContender *greedy = mz_contest_get_contender(contest, 1);
  guint dearer = 0;
  g_assert_cmpuint(mz_contest_count(contest), ==, 100);
  for (guint i = 0; i < 100; i++) {
    const MzBenchQuery *query = mz_queries_get(&contest->queries, i);
    const double cheapest = costs[query->start][query->goal];
    g_assert_cmpfloat(query->length, ==, cheapest);
    g_assert_cmpfloat(mz_contest_get_contender(contest, 0)->outcomes[i].cost, ==, cheapest);
    dearer += greedy->outcomes[i].cost > cheapest;
    assert_opens_the_same(&f, contest, i);
  }
  g_autofree char *summary = mz_contest_summarise(contest, greedy);
  g_autofree char *expected = g_strdup_printf("on %u of 100.", dearer);
  g_assert_cmpuint(dearer, >, 0);
  g_assert_true(g_str_has_suffix(summary, expected));
}

static void test_results_hold_only_while_true(void) {
  g_auto(Fixture) f = compare(make_maze(MAZE), &mz_greedy);
  g_autoptr(MzWorld) before = mz_document_dup_world(f.document);
  const MzContest *contest = try_queries(&f);
  mz_tryout_open(f.tryout, 7);
  mz_tryout_open(f.tryout, 7);
  g_assert_false(mz_world_equal(before, mz_document_get_world(f.document)));
  mz_document_undo(f.document);
  g_assert_true(mz_world_equal(before, mz_document_get_world(f.document)));
  g_assert_false(mz_document_can_undo(f.document));

  mz_document_paint(f.document, (MzPoint){1, 0}, (MzPoint){1, 0}, MZ_WALL);
  g_assert_null(mz_tryout_get_results(f.tryout));
  mz_document_undo(f.document);
  g_assert_true(mz_tryout_get_results(f.tryout) == contest);
  MzOptions options = mz_lineup_get_options(f.lineup, 0);
  options.weight *= 2;
  mz_lineup_set_options(f.lineup, 0, &options);
  g_assert_null(mz_tryout_get_results(f.tryout));

  mz_tryout_start(f.tryout);
  mz_lineup_add(f.lineup);
  g_assert_false(mz_tryout_is_running(f.tryout));
  g_assert_null(mz_tryout_get_results(f.tryout));
  g_assert_cmpuint(try_queries(&f)->contenders->len, ==, 3);
}

/* No query from one room to the other has a path, and IDA* would try every way round the first. */
static void test_hopeless_pane_gives_up(void) {
  g_autoptr(MzWorld) world = make_maze("S.......#G/........#./........#./........#./........#./"
                                       "........#./........#./........#.");
  const MzQuery queries[] = {{.start = {0, 0}, .goal = {9, 0}}, {.start = {0, 0}, .goal = {3, 0}}};
  g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(MzQuery));
  g_array_append_vals(list, queries, G_N_ELEMENTS(queries));
  g_autoptr(MzContest) contest = mz_contest_new(world, &(MzScenario){.queries = list});
  const MzOptions ida = mz_test_options("algorithm=ida");
  const MzOptions refused = mz_test_options("algorithm=jps moves=8 corners=always");
  mz_contest_enter(contest, "=IDA*", &ida);
  mz_contest_enter(contest, "JPS", &refused);
  g_assert_true(mz_contest_run(contest, NULL));
  g_assert_nonnull(mz_contest_get_contender(contest, 1)->refusal);
  g_autofree char *summary = mz_contest_summarise(contest, mz_contest_get_contender(contest, 0));
  g_assert_cmpstr(
      summary, ==,
      "At least 500,001 expanded on average. Gave up on 1, within 1,000,000 expansions.");
  g_autoptr(GBytes) bytes = mz_contest_write_csv(contest);
  g_autofree char *csv = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_auto(GStrv) rows = g_strsplit(csv, "\n", -1);
  g_assert_cmpuint(g_strv_length(rows), ==, 4);
  g_assert_nonnull(strstr(rows[1], "1,\"(0, 0)\",\"(9, 0)\",,"));
  g_assert_nonnull(strstr(rows[1], "'=IDA*"));
  g_assert_nonnull(strstr(rows[1], ",ida,gave-up,,1000000,"));
  g_assert_nonnull(strstr(rows[2], ",ida,found,3,3,"));
  const MzPlot plot = {contest, mz_palette_get_grey(), 300, 200, MZ_NO_QUERY};
  g_assert_cmpuint(mz_plot_move(&plot, -1), ==, 1);
}

static MzContest *run_with_radius(const char *options, GError **error) {
  g_autoptr(MzWorld) world = make_maze("S.#.G/...../.....");
  const MzQuery queries[] = {{.start = {1, 0}, .goal = {4, 0}}, {.start = {0, 0}, .goal = {4, 0}}};
  g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(MzQuery));
  g_array_append_vals(list, queries, G_N_ELEMENTS(queries));
  g_autoptr(MzContest) contest = mz_contest_new(world, &(MzScenario){.queries = list});
  const MzOptions rules = mz_test_options(options);
  mz_contest_enter(contest, "A*", &rules);
  return mz_contest_run(contest, error) ? g_steal_pointer(&contest) : NULL;
}

static void test_queries_in_the_margin_are_left_out(void) {
  g_autoptr(MzContest) contest = run_with_radius("radius=1", NULL);
  g_assert_cmpuint(mz_contest_count(contest), ==, 1);
  g_assert_cmpfloat(mz_contest_get_contender(contest, 0)->outcomes[0].cost, ==, 8);
  const char *const refusals[][2] = {{"radius=2", "Every query"}, {"radius=3", "All the floor"}};
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(run_with_radius(refusals[i][0], &error));
    g_assert_true(g_str_has_prefix(error->message, refusals[i][1]));
  }
}

static void assert_opens_and_undoes(const Fixture *f) {
  g_autoptr(MzWorld) before = mz_document_dup_world(f->document);
  const MzContest *contest = try_queries(f);
  for (guint i = 0; i < 10; i++) {
    assert_opens_the_same(f, contest, i);
    mz_document_undo(f->document);
    g_assert_true(mz_world_equal(before, mz_document_get_world(f->document)));
    g_assert_true(mz_tryout_get_results(f->tryout) == contest);
  }
}

/* Only a table of h makes the goals matter. */
static void test_graphs(void) {
  for (int has_table = 0; has_table < 2; has_table++) {
    MzGraph *graph = mz_graph_new();
    for (guint i = 0; i < 6; i++) {
      mz_graph_add_vertex(graph, (char[]){(char)('A' + i), '\0'}, NULL);
      mz_graph_set_estimate(graph, i, has_table ? 0 : MZ_NO_ESTIMATE);
    }
    for (guint i = 0; i < 6; i++)
      mz_graph_add_edge(graph, (MzEdge){i, (i + 1) % 6, (MzCost)(i + 1) * 1000000, FALSE}, NULL);
    mz_graph_set_start(graph, 0);
    mz_graph_set_goal(graph, 3, TRUE);
    g_auto(Fixture) f = compare(&graph->world, &mz_bfs);
    assert_opens_and_undoes(&f);
    mz_document_edit_graph(f.document, &(MzGraphEdit){MZ_GRAPH_TOGGLE_GOAL, .node = 4}, NULL);
    g_assert_cmpint(mz_tryout_get_results(f.tryout) == NULL, ==, has_table);
    mz_document_edit_graph(f.document, &(MzGraphEdit){MZ_GRAPH_SET_COST, .text = "7"}, NULL);
    g_assert_null(mz_tryout_get_results(f.tryout));
  }
}

static void test_puzzle(void) {
  const MzFrame frame = {3, 2};
  const MzState goal = mz_tiles_in_order(frame, FALSE);
  g_auto(Fixture) f = compare(&mz_puzzle_new(frame, goal, goal)->world, &mz_ida);
  assert_opens_and_undoes(&f);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tryout/figures", test_figures);
  g_test_add_func("/tryout/results-hold-only-while-true", test_results_hold_only_while_true);
  g_test_add_func("/tryout/hopeless-pane-gives-up", test_hopeless_pane_gives_up);
  g_test_add_func("/tryout/queries-in-the-margin-are-left-out",
                  test_queries_in_the_margin_are_left_out);
  g_test_add_func("/tryout/graphs", test_graphs);
  g_test_add_func("/tryout/puzzle", test_puzzle);
  return g_test_run();
}
