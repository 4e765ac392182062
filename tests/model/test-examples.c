/* Each example is run, and the numbers that come out must be the numbers in its hint, in order. */
#include "mz-example.h"
#include "mz-graph-space.h"
#include "mz-maze-file.h"
#include "mz-puzzle.h"
#include "mz-test.h"
#include "mz-timeline.h"

/* The example's search at step 0, with one option changed unless `value` is NULL. */
static MzSearch *prepare(const MzExample *example, MzOption option, const char *value) {
  g_autoptr(MzWorld) world = mz_example_make_world(example);
  MzOptions options = mz_example_get_options(example);
  g_assert_true(value == NULL || mz_options_parse(&options, option, value, NULL));
  return mz_search_new_in(world, &options, NULL);
}

static MzSearch *finish(MzSearch *search) {
  mz_search_advance(search, G_MAXUINT64, NULL);
  g_assert_cmpint(search->status, ==, MZ_STATUS_FOUND);
  return search;
}

/* NULL is the example's own algorithm. */
static MzSearch *solve(const MzExample *example, const char *algorithm) {
  return finish(prepare(example, MZ_OPTION_ALGORITHM, algorithm));
}

static void put(GString *numbers, guint64 number) {
  g_string_append_printf(numbers, " %s", MZ_COUNT(number));
}

static void put_cost(GString *numbers, const MzSearch *search, MzCost cost) {
  g_string_append_printf(numbers, " %s", MZ_COST(&search->problem, cost));
}

/* It is the first thing seen, so it must end in about ten seconds, and must not trap IDA*. */
static void run_maze(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) astar = prepare(example, MZ_OPTION_ALGORITHM, NULL);
  g_autoptr(MzSearch) ida = solve(example, "ida");
  g_autoptr(MzSearch) best = solve(example, "dijkstra");
  const guint64 steps = mz_search_advance(astar, G_MAXUINT64, NULL);
  g_assert_cmpuint(steps, >=, 240);
  g_assert_cmpuint(steps, <=, 300);
  g_assert_cmpuint(ida->counters.expanded, <, 100000);
  g_assert_cmpint(astar->cost, ==, best->cost);
  put_cost(numbers, astar, astar->cost);
  put(numbers, astar->counters.expanded);
}

static void run_open_grid(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) ida = solve(example, NULL);
  g_autoptr(MzSearch) astar = solve(example, "astar");
  g_assert_cmpuint(ida->counters.expanded, <, 500);
  g_assert_cmpint(ida->cost, ==, astar->cost);
  put(numbers, ida->thresholds->len);
  put(numbers, ida->counters.peak_nodes);
  put(numbers, astar->counters.peak_nodes);
}

static void run_caves(const MzExample *example, GString *numbers) {
  g_auto(MzMaze) maze = mz_test_maze(example->text);
  MzOptions panes[MZ_EXAMPLE_MOST_PANES];
  g_assert_cmpuint(mz_example_get_panes(example, panes), ==, 4);
  g_autoptr(MzSearch) dijkstra = finish(mz_test_search(&maze, &panes[0], NULL));
  g_autoptr(MzSearch) astar = finish(mz_test_search(&maze, &panes[1], NULL));
  g_autoptr(MzSearch) greedy = finish(mz_test_search(&maze, &panes[3], NULL));
  g_assert_cmpint(astar->cost, ==, dijkstra->cost);
  g_assert_cmpint(greedy->cost, >, dijkstra->cost);
  put(numbers, dijkstra->counters.expanded);
  put(numbers, astar->counters.expanded);
  put(numbers, greedy->counters.expanded);
}

static void run_thresholds(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) search = solve(example, NULL);
  for (guint i = 0; i < search->thresholds->len; i++)
    put_cost(numbers, search, g_array_index(search->thresholds, MzCost, i));
}

static void run_one_wall(const MzExample *example, GString *numbers) {
  g_auto(MzMaze) maze = mz_test_maze(example->text);
  g_auto(MzMaze) cleared = mz_maze_copy_without_walls(&maze);
  g_autoptr(MzSearch) ida = solve(example, NULL);
  g_autoptr(MzSearch) open = finish(mz_test_search(&cleared, &ida->problem.options, NULL));
  g_autoptr(MzSearch) astar = solve(example, "astar");
  put(numbers, ida->counters.distinct);
  put(numbers, open->counters.expanded);
  put(numbers, ida->counters.expanded);
  put(numbers, astar->counters.expanded);
}

static void run_greedy_trap(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) greedy = solve(example, NULL);
  g_autoptr(MzSearch) astar = solve(example, "astar");
  put_cost(numbers, greedy, greedy->cost);
  put_cost(numbers, astar, astar->cost);
}

static void run_new_parent(const MzExample *example, GString *numbers) {
  const MzPoint watched = {4, 1};
  g_autoptr(MzSearch) search = prepare(example, MZ_OPTION_ALGORITHM, NULL);
  g_auto(MzEventLog) log = {0};
  mz_search_advance(search, G_MAXUINT64, &log);
  put(numbers, watched.x);
  put(numbers, watched.y);
  guint64 step = 1;
  for (const MzEvent *event = log.items; event < log.items + log.length; event++) {
    step += event->kind == MZ_EVENT_STEP_END;
    if ((event->kind == MZ_EVENT_OPEN || event->kind == MZ_EVENT_IMPROVE) &&
        event->state == mz_test_state(&search->problem, watched)) {
      put(numbers, step);
      put_cost(numbers, search, event->g);
    }
  }
}

static void run_ties(const MzExample *example, GString *numbers) {
  g_autoptr(MzTimeline) timeline = mz_timeline_new(prepare(example, MZ_OPTION_TIES, NULL));
  g_autoptr(MzSearch) newest = finish(prepare(example, MZ_OPTION_TIES, "newest"));
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), G_MAXINT64));
  const MzPicture *oldest = mz_timeline_get_picture(timeline);
  for (MzState cell = 0; cell < oldest->problem.space->state_count; cell++)
    g_assert_cmpint(mz_picture_get_values(oldest, cell, MZ_SIDE_FORWARD).f, ==, newest->cost);
  put_cost(numbers, newest, newest->cost);
  put(numbers, oldest->tally.counters.expanded);
  put(numbers, newest->counters.expanded);
}

static void run_overestimate(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) misled = solve(example, NULL);
  g_autoptr(MzSearch) best = solve(example, "dijkstra");
  g_autoptr(MzSearch) octile = finish(prepare(example, MZ_OPTION_HEURISTIC, "octile"));
  g_assert_cmpint(octile->cost, ==, best->cost);
  put_cost(numbers, misled, mz_problem_h(&misled->problem, misled->problem.space->start));
  put_cost(numbers, best, best->cost);
  put_cost(numbers, misled, misled->cost);
}

static void run_terrain(const MzExample *example, GString *numbers) {
  const char *const algorithms[] = {NULL, "bfs"};
  for (gsize i = 0; i < G_N_ELEMENTS(algorithms); i++) {
    g_autoptr(MzSearch) search = solve(example, algorithms[i]);
    g_autoptr(GArray) path = mz_search_read_path(search);
    put(numbers, path->len - 1);
    put_cost(numbers, search, search->cost);
  }
}

static void run_jumps(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) jps = solve(example, NULL);
  g_autoptr(MzSearch) astar = solve(example, "astar");
  g_assert_cmpint(jps->cost, ==, astar->cost);
  put(numbers, jps->counters.expanded);
  put(numbers, astar->counters.expanded);
}

static MzSearch *solve_pane(const MzExample *example, guint pane) {
  return finish(prepare(example, example->varied, example->rivals[pane]));
}

static MzState find(const MzSearch *search, const char *name) {
  return mz_graph_find(mz_graph_space(search->problem.space)->graph, name);
}

static void run_romania(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) search = prepare(example, MZ_OPTION_ALGORITHM, NULL);
  g_auto(MzEventLog) log = {0};
  mz_search_advance(search, G_MAXUINT64, &log);
  for (const MzEvent *event = log.items; event < log.items + log.length; event++)
    if (mz_event_opens(event) && event->state == find(search, "Bucharest"))
      put_cost(numbers, search, event->g);
  put(numbers, search->counters.expanded);
  g_assert_true(mz_graph_space(search->problem.space)->verdict.is_consistent);
}

static void run_too_high(const MzExample *example, GString *numbers) {
  g_autoptr(MzTimeline) timeline = mz_timeline_new(prepare(example, MZ_OPTION_ALGORITHM, NULL));
  g_autoptr(MzSearch) misled = solve(example, NULL);
  g_autoptr(MzSearch) best = solve(example, "dijkstra");
  const MzVerdict verdict = mz_graph_space(misled->problem.space)->verdict;
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), G_MAXINT64));
  g_assert_cmpuint(verdict.vertex, ==, find(misled, "B"));
  g_assert_cmpuint(mz_picture_count_expansions(mz_timeline_get_picture(timeline), verdict.vertex),
                   ==, 0);
  put_cost(numbers, misled, mz_problem_h(&misled->problem, verdict.vertex));
  put_cost(numbers, misled, verdict.distance);
  put_cost(numbers, misled, misled->cost);
  put_cost(numbers, best, best->cost);
}

static void run_reopening(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) closing = solve_pane(example, 0);
  g_autoptr(MzSearch) reopening = solve_pane(example, 1);
  g_autoptr(MzSearch) best = solve(example, "dijkstra");
  const MzProblem *problem = &closing->problem;
  const MzState from = find(closing, "A");
  const MzState to = find(closing, "C");
  g_assert_true(mz_graph_space(problem->space)->verdict.is_admissible);
  g_assert_cmpint(reopening->cost, ==, best->cost);
  put_cost(numbers, closing, mz_problem_h(problem, from) - mz_problem_h(problem, to));
  put_cost(numbers, closing, mz_space_find_cost(problem->space, from, to));
  put_cost(numbers, closing, closing->cost);
  put_cost(numbers, reopening, reopening->cost);
}

static void run_tree_search(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) graph = solve_pane(example, 0);
  g_autoptr(MzSearch) tree = solve_pane(example, 1);
  g_assert_cmpint(graph->cost, ==, tree->cost);
  g_assert_cmpuint(graph->counters.expanded, ==, graph->problem.space->state_count - 1);
  put_cost(numbers, graph, graph->cost);
  put(numbers, graph->counters.expanded);
  put(numbers, tree->counters.expanded);
}

static void run_early_goal(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) early = solve_pane(example, 0);
  g_autoptr(MzSearch) late = solve_pane(example, 1);
  put_cost(numbers, early, early->cost);
  put_cost(numbers, late, late->cost);
}

static void run_eight_puzzle(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) astar = solve(example, NULL);
  const MzProblem *problem = &astar->problem;
  g_assert_cmpint(mz_problem_estimate(problem, problem->space->start, MZ_SIDE_FORWARD), ==,
                  astar->cost);
  put_cost(numbers, astar, astar->cost);
  put(numbers, astar->counters.expanded);
}

/* The two panes of a comparison of heuristics. */
static void compare_heuristics(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) weak = finish(prepare(example, example->varied, example->rivals[0]));
  g_autoptr(MzSearch) strong = finish(prepare(example, example->varied, example->rivals[1]));
  g_assert_cmpint(weak->cost, ==, strong->cost);
  put_cost(numbers, weak, weak->cost);
  put(numbers, weak->counters.expanded);
  put(numbers, strong->counters.expanded);
}

static void run_hardest(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) ida = solve(example, NULL);
  const MzPuzzle *puzzle = mz_world_get_puzzle(ida->problem.space->world);
  MzState harder;
  g_assert_false(mz_puzzle_shuffle_to(puzzle->frame, puzzle->goal, (int)ida->length + 1,
                                      &(MzRandom){1}, &harder, NULL));
  put_cost(numbers, ida, ida->cost);
  put(numbers, ida->thresholds->len);
  put(numbers, ida->counters.peak_nodes);
}

static void run_fifteen(const MzExample *example, GString *numbers) {
  g_autoptr(MzSearch) astar = prepare(example, example->varied, example->rivals[0]);
  g_autoptr(MzSearch) ida = solve(example, example->rivals[1]);
  mz_search_advance(astar, G_MAXUINT64, NULL);
  g_assert_true(astar->is_full);
  put(numbers, astar->counters.peak_nodes);
  put(numbers, ida->counters.peak_nodes);
  put_cost(numbers, ida, ida->cost);
}

typedef struct {
  const char *id;
  void (*run)(const MzExample *example, GString *numbers);
} Claim;

static const Claim claims[] = {
    {"thresholds", run_thresholds},
    {"one-wall", run_one_wall},
    {"greedy-trap", run_greedy_trap},
    {"new-parent", run_new_parent},
    {"ties", run_ties},
    {"overestimate", run_overestimate},
    {"terrain", run_terrain},
    {"jumps", run_jumps},
    {"maze", run_maze},
    {"open-grid", run_open_grid},
    {"caves", run_caves},
    {"romania", run_romania},
    {"too-high", run_too_high},
    {"reopening", run_reopening},
    {"tree-search", run_tree_search},
    {"early-goal", run_early_goal},
    {"eight-puzzle", run_eight_puzzle},
    {"misplaced", compare_heuristics},
    {"hardest", run_hardest},
    {"fifteen", run_fifteen},
    {"patterns", compare_heuristics},
};

static void test_example(gconstpointer data) {
  const MzExample *example = data;
  g_autoptr(GString) measured = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++)
    if (g_str_equal(claims[i].id, example->id))
      claims[i].run(example, measured);
  g_assert_cmpuint(measured->len, >, 0);

  g_autoptr(GRegex) number = g_regex_new("\\D*(\\d+(?:,\\d{3})*)\\D*", 0, 0, NULL);
  g_autofree char *claimed = g_regex_replace(number, example->hint, -1, 0, " \\1", 0, NULL);
  g_assert_cmpstr(claimed, ==, measured->str);

  g_autoptr(MzWorld) world = mz_example_make_world(example);
  if (mz_world_get_kind(world) == MZ_KIND_GRID) {
    g_auto(MzMaze) maze = mz_test_maze(example->text);
    g_assert_true(mz_maze_equal(mz_world_get_maze(world), &maze));
  }

  MzOptions panes[MZ_EXAMPLE_MOST_PANES];
  const gboolean is_comparison = mz_example_get_panes(example, panes) > 1;
  g_assert_cmpint(is_comparison, ==, example->rivals[0] != NULL);
  const MzOptions own = mz_example_get_options(example);
  g_assert_true(mz_options_equal(&panes[0], &own));
}

/* Whichever cell a newcomer changes, the first run still ends in 12 s at 30 steps a second. */
static void test_first_survives_edits(void) {
  const MzOptions options = mz_example_get_options(mz_example_get(0));
  g_auto(MzMaze) whole = mz_test_maze(mz_example_get(0)->text);
  for (int i = 0; i < (int)mz_grid_size(whole.grid); i++) {
    const MzPoint point = {i % whole.grid->width, i / whole.grid->width};
    g_auto(MzMaze) maze = mz_test_maze(mz_example_get(0)->text);
    mz_grid_set(maze.grid, point, mz_grid_get(maze.grid, point) == MZ_WALL ? MZ_FLOOR : MZ_WALL);
    if (!mz_maze_check_ends(&maze, NULL))
      continue;
    g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
    mz_search_advance(search, 360, NULL);
    g_assert_cmpint(search->status, !=, MZ_STATUS_RUNNING);
  }
}

static void test_romania_is_the_textbooks(void) {
  g_autofree char *path = mz_test_public_data("graphs/romania.edges");
  if (path == NULL)
    return;
  g_autoptr(MzMazeFile) file = mz_maze_file_load(path, NULL, NULL);
  g_autoptr(MzWorld) world = mz_example_make_world(mz_example_find("romania"));
  const MzGraph *own = mz_world_get_graph(world);
  g_assert_cmpuint(own->edges->len, ==, file->graph->edges->len);
  for (guint i = 0; i < own->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(own, i);
    const MzState from = mz_graph_find(file->graph, mz_graph_get_name(own, edge->from));
    const MzState to = mz_graph_find(file->graph, mz_graph_get_name(own, edge->to));
    g_assert_cmpint(
        edge->cost, ==,
        mz_graph_get_edge(file->graph, mz_graph_find_edge(file->graph, from, to))->cost);
    g_assert_cmpint(mz_graph_get_vertex(own, edge->from)->h, ==,
                    mz_graph_get_vertex(file->graph, from)->h);
    g_assert_cmpint(mz_graph_get_vertex(own, edge->to)->h, ==,
                    mz_graph_get_vertex(file->graph, to)->h);
  }
}

static void test_finding(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++)
    g_assert_cmpstr(mz_example_find(claims[i].id)->id, ==, claims[i].id);
  g_assert_true(mz_example_find("maze") == mz_example_get(0));
  g_assert_true(mz_example_find("open-grid") == mz_example_get(1));
  g_assert_null(mz_example_find("no-such-example"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_example_count(); i++) {
    g_autofree char *name = g_strconcat("/examples/", mz_example_get(i)->id, NULL);
    g_test_add_data_func(name, mz_example_get(i), test_example);
  }
  g_test_add_func("/examples/first-survives-edits", test_first_survives_edits);
  g_test_add_func("/examples/romania-is-the-textbooks", test_romania_is_the_textbooks);
  g_test_add_func("/examples/finding", test_finding);
  return g_test_run();
}
