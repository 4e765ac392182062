/* The marker against a student who breaks ties at random, on mazes and graphs under every
 * convention; and its reasons against runs worked by hand. With `-m thorough` there are many more
 * trials. */
#include "mz-marker.h"
#include "mz-reference-graph.h"
#include "mz-student.h"
#include "mz-test.h"
#include "mz-timeline.h"

enum {
  TRIALS = 4000,
  MOST_SIDE = 6,
  MOST_NODES = 9,
};

static const MzAlgorithm *const marked[] = {&mz_astar, &mz_dijkstra, &mz_greedy, &mz_bfs,
                                            &mz_dfs,   &mz_ida,      &mz_iddfs,  &mz_dfs_stack};

typedef struct {
  MzRandom random;
  MzStudentTask task;
  MzProblem problem;
} Trial;

typedef void (*Check)(Trial *trial);

static MzWorld *draw_world(Trial *trial, const MzAlgorithm *algorithm, gboolean is_graph) {
  MzOptions options = is_graph ? mz_options_default_for(MZ_KIND_GRAPH)
                               : mz_test_random_options(&trial->random, algorithm);
  options.algorithm = algorithm;
  mz_test_draw_conventions(&trial->random, &options);
  if (is_graph) {
    MzGraph *graph = mz_test_random_graph(&trial->random, MOST_NODES);
    mz_student_read_graph(&trial->task, graph, &options);
    return &graph->world;
  }
  g_auto(MzMaze) maze = mz_test_random_maze(&trial->random, MOST_SIDE);
  options.notation = mz_random_below(&trial->random, MZ_NOTATION_LETTERS);
  mz_student_read_maze(&trial->task, &maze, &options);
  return mz_grid_world_new(&maze);
}

static void run_trials(gconstpointer check) {
  g_autofree Trial *trial = g_new(Trial, 1);
  for (guint seed = 0; seed < (g_test_thorough() ? 30 * TRIALS : TRIALS); seed++) {
    trial->random = (MzRandom){seed};
    g_autoptr(MzWorld) world =
        draw_world(trial, marked[seed / 2 % G_N_ELEMENTS(marked)], seed % 2 == 1);
    g_assert_true(mz_problem_init(&trial->problem, world, &trial->task.options, NULL, NULL));
    (*(const Check *)check)(trial);
    mz_problem_clear(&trial->problem);
  }
}

static void check_wrong_choices(const Trial *trial, MzMarker *marker, const MzStudentMove *move) {
  guint64 right = 0;
  for (MzState state = 0; state < trial->task.count; state++)
    right |= (guint64)(mz_marker_judge(marker, state, NULL) == MZ_JUDGED_RIGHT) << state;
  g_assert_cmphex(right, ==, move->allowed);
  const MzState other = (move->taken + move->g + 1) % MAX(trial->task.count, 1);
  g_autofree char *hint = mz_marker_hint(marker);
  g_autofree char *reason = right >> other & 1 ? NULL : mz_marker_explain(marker, other);
  g_assert_true(g_str_has_suffix(hint, ".") && (reason == NULL || g_str_has_suffix(reason, ".")));
}

/* The ordinary timeline, given the marker's script, takes the student's steps, forwards and back.
 */
static void check_replay(const Trial *trial, const MzMarker *marker, const MzStudentWork *work) {
  g_autoptr(GArray) script = mz_marker_dup_script(marker);
  g_auto(MzProblem) problem = mz_problem_with_script(&trial->problem, script);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new(&problem, NULL));
  for (guint step = work->count - work->found; step > 0; step--) {
    mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64);
    g_assert_cmpuint(mz_timeline_get_picture(timeline)->tally.current, ==,
                     work->moves[step - 1].taken);
  }
  mz_timeline_seek(timeline, mz_target_step(script->len), G_MAXINT64);
  g_assert_cmpint(mz_timeline_get_picture(timeline)->tally.status, ==,
                  mz_marker_get_search(marker)->status);
}

/* With twins the marker cannot know which the student meant, and allows what any of them would. */
static void follow(Trial *trial, guint slip) {
  const MzStudentWork work = mz_student_work(&trial->task, slip, &trial->random);
  g_autoptr(MzMarker) marker = mz_marker_new(&trial->problem, FALSE, NULL);
  if (work.had_twins && slip != G_MAXUINT)
    return;
  for (const MzStudentMove *move = work.moves; move < work.moves + work.count; move++) {
    if (!work.had_twins)
      check_wrong_choices(trial, marker, move);
    g_assert_cmpint(mz_marker_ends_iteration(marker), ==,
                    move > work.moves && move->threshold != move[-1].threshold);
    MzCandidate node;
    g_assert_cmpint(mz_marker_take(marker, move->taken, &node), ==,
                    move->allowed >> move->taken & 1 ? MZ_JUDGED_RIGHT : MZ_JUDGED_SLIP);
    g_assert_cmpint(node.threshold, ==, move->threshold);
    g_assert_true(work.had_twins || node.g == move->g);
  }
  g_assert_cmpint(mz_marker_is_over(marker), ==, !work.tired);
  g_assert_cmpint(mz_marker_get_search(marker)->status == MZ_STATUS_FOUND, ==, work.found);
  check_replay(trial, marker, &work);
}

static void check_right_work(Trial *trial) {
  follow(trial, G_MAXUINT);
}

static void check_a_slip(Trial *trial) {
  follow(trial, mz_random_below(&trial->random, 8));
}

static void check_strictly(Trial *trial) {
  const MzGraph *graph = mz_world_get_graph(trial->problem.space->world);
  MzOptions options = trial->task.options;
  options.limit = MZ_STUDENT_MOST_MOVES;
  if (graph == NULL)
    return;
  g_auto(MzReferenceRun) run = mz_reference_graph_search(graph, &options);
  g_autoptr(MzMarker) marker = mz_marker_new(&trial->problem, TRUE, NULL);
  for (guint i = 0; i < run.expansions->len; i++) {
    const MzStudentMove move = {.taken = mz_path_get(run.expansions, i),
                                .allowed = (guint64)1 << mz_path_get(run.expansions, i)};
    check_wrong_choices(trial, marker, &move);
    mz_marker_take(marker, move.taken, NULL);
  }
}

#define RULES "S..#./.#.../...#G"
#define BEND "S#G/..."
#define ROADS NULL

/* Arad is the start. Craiova's h is admissible but not consistent. */
static MzWorld *make_roads(void) {
  static const char *const names[] = {"Arad", "Brasov", "Craiova", "Deva", "Eforie"};
  static const MzCost h[] = {0, 0, 4, 0, 0};
  static const MzEdge edges[] = {
      {0, 1, 1, FALSE}, {0, 2, 1, FALSE}, {1, 3, 3, FALSE}, {2, 3, 1, FALSE}, {3, 4, 3, FALSE}};
  MzGraph *graph = mz_graph_new();
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    mz_graph_set_estimate(graph, mz_graph_add_vertex(graph, names[i], NULL), h[i] * MZ_GRAPH_UNIT);
  for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
    mz_graph_add_edge(
        graph, (MzEdge){edges[i].from, edges[i].to, edges[i].cost * MZ_GRAPH_UNIT, FALSE}, NULL);
  mz_graph_set_start(graph, 0);
  mz_graph_set_goal(graph, 4, TRUE);
  return &graph->world;
}

static MzProblem make_problem(const char *rows, const char *pairs) {
  g_auto(MzMaze) maze = mz_test_maze(rows != NULL ? rows : "SG");
  g_autoptr(MzWorld) world = rows != NULL ? mz_grid_world_new(&maze) : make_roads();
  MzOptions options = mz_test_options(pairs);
  options.kind = mz_world_get_kind(world);
  MzProblem problem;
  g_assert_true(mz_problem_init(&problem, world, &options, NULL, NULL));
  return problem;
}

static MzState read_state(const MzProblem *problem, const char *name) {
  MzState state = MZ_NO_STATE;
  g_assert_true(mz_space_read_name(problem->space, name, &state, NULL));
  return state;
}

static MzMarker *take_all(const MzProblem *problem, const char *names, gboolean strict) {
  g_auto(GStrv) list = g_strsplit(names, " ", -1);
  MzMarker *marker = mz_marker_new(problem, strict, NULL);
  for (char **name = list; *name != NULL; name++)
    g_assert_cmpint(mz_marker_take(marker, read_state(problem, *name), NULL), ==, MZ_JUDGED_RIGHT);
  return marker;
}

static void test_reasons_give_the_numbers(void) {
  static const struct {
    const char *rows;
    const char *options;
    gboolean strict;
    const char *right;
    const char *wrong;
    const char *reason;
  } cases[] = {
      {RULES, "algorithm=astar", FALSE, "", "1,0", "The search begins at the start, (0, 0)."},
      {RULES, "notation=a1", FALSE, "A1", "C1",
       "C1 is not open yet: no expanded node leads to it."},
      {RULES, "algorithm=astar", FALSE, "0,0 1,0 2,0", "1,0",
       "(1, 0) is closed: it was expanded at step 2."},
      {".S.G", "algorithm=astar", FALSE, "1,0", "0,0",
       "(0, 0) has f = 4, but (2, 0) is open with f = 2."},
      {".S.G", "algorithm=greedy", FALSE, "1,0", "0,0",
       "(0, 0) has h = 3, but (2, 0) is open with h = 1."},
      {"5S.G", "algorithm=dijkstra", FALSE, "1,0", "0,0",
       "(0, 0) has g = 5, but (2, 0) is open with g = 1."},
      {RULES, "algorithm=astar", TRUE, "0,0", "0,1",
       "(0, 1) ties with (1, 0) at f = 6, but the tie rule, “Newest first”, takes (1, 0)."},
      {RULES, "algorithm=bfs", FALSE, "0,0 1,0", "2,0",
       "(2, 0) must wait: (0, 1) joined the queue at an earlier step."},
      {RULES, "algorithm=dfs", TRUE, "0,0", "1,0",
       "(1, 0) would do in another neighbour order, but in the one in force (0, 1) comes first."},
      {RULES, "algorithm=dfs", FALSE, "0,0 1,0", "0,1",
       "(0, 1) is no move away from (1, 0), which still has a neighbour to try."},
      {RULES, "algorithm=ida", FALSE, "0,0 1,0 2,0", "1,0",
       "(1, 0) is on the current path, and backing up to a node is no step."},
      {".S.G", "algorithm=ida", FALSE, "1,0", "1,0",
       "The iteration is not over: (1, 0) still has a neighbour to try."},
      {BEND, "algorithm=ida", FALSE, "0,0", "0,1",
       "(0, 1) has f = 4, over the threshold of 2, so it is cut off."},
      {BEND, "algorithm=ida", FALSE, "0,0", "2,1",
       "Nothing more is within the threshold of 2, so a new iteration begins at the start, (0, "
       "0)."},
      {"SG", "algorithm=astar", FALSE, "0,0 1,0", "0,0",
       "The search is over, so (0, 0) is one step too many."},
      {ROADS, "algorithm=astar", FALSE, "Arad", "Craiova",
       "Craiova has f = 5, but Brasov is open with f = 1."},
      {ROADS, "repeats=skip", FALSE, "Arad Brasov Deva Craiova", "Deva",
       "Deva is closed: it was expanded at step 3."},
      {ROADS, "repeats=reopen", FALSE, "Arad Brasov Deva Craiova", "Eforie",
       "Eforie has f = 7, but Deva is open with f = 2."},
      {ROADS, "repeats=path", FALSE, "Arad Brasov", "Arad",
       "Arad was expanded at step 1, and is not open now."},
      {ROADS, "goal-test=generated", FALSE, "Arad Brasov Deva", "Craiova",
       "The goal is tested as soon as it is generated, so the search ends at Eforie."},
      {ROADS, "algorithm=dfs-stack", FALSE, "Arad Brasov", "Craiova",
       "Craiova must wait: Deva joined the stack at a later step."},
      {ROADS, "algorithm=iddfs", FALSE, "Arad Arad Brasov", "Deva",
       "Deva is at depth 2, over the threshold of 1, so it is cut off."},
      {ROADS, "algorithm=iddfs", FALSE, "Arad Arad Brasov Craiova", "Brasov",
       "Brasov has already been tried from Arad."},
      {ROADS, "algorithm=ida children=by-f", TRUE, "Arad Arad Brasov Arad Brasov Deva Arad",
       "Craiova", "Craiova has f = 5, but the neighbour Brasov has f = 1 and goes first."},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(MzProblem) problem = make_problem(cases[i].rows, cases[i].options);
    g_autoptr(MzMarker) marker = take_all(&problem, cases[i].right, cases[i].strict);
    const MzState wrong = read_state(&problem, cases[i].wrong);
    g_assert_cmpint(mz_marker_judge(marker, wrong, NULL), !=, MZ_JUDGED_RIGHT);
    g_autofree char *reason = mz_marker_explain(marker, wrong);
    g_assert_cmpstr(reason, ==, cases[i].reason);
  }
}

static void test_a_threshold_may_be_rounded(void) {
  /* h(start) is 1 + √2, and the way round the wall begins with f = 1 + 2. */
  g_auto(MzProblem) problem = make_problem("S#./.#G/...", "algorithm=ida moves=8");
  g_autoptr(MzMarker) marker = take_all(&problem, "0,0", FALSE);
  g_assert_true(mz_marker_ends_iteration(marker));
  g_assert_null(mz_marker_judge_threshold(marker, 3));
  g_assert_null(mz_marker_judge_threshold(marker, 3.04));
  g_autofree char *low = mz_marker_judge_threshold(marker, 2.9);
  g_autofree char *high = mz_marker_judge_threshold(marker, 4);
  g_assert_cmpstr(low, ==, "2.9 is too low: every node that was cut off has an f of at least 3.");
  g_assert_cmpstr(high, ==, "4 is too high: a node was cut off with f = 3.");
}

static void test_a_script_that_ends_an_iteration_shows_its_cut_offs(void) {
  g_auto(MzProblem) problem = make_problem(BEND, "algorithm=ida");
  g_autoptr(MzMarker) marker = take_all(&problem, "0,0", FALSE);
  g_autoptr(GArray) script = mz_marker_dup_script(marker);
  g_auto(MzProblem) scripted = mz_problem_with_script(&problem, script);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new(&scripted, NULL));
  const MzState below = read_state(&problem, "0,1");
  static const guint64 steps[] = {1, 0, 1, 2, 1};
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    mz_timeline_seek(timeline, mz_target_step(steps[i]), G_MAXINT64);
    g_assert_cmpint(mz_timeline_get_picture(timeline)->looks[below], ==,
                    steps[i] == 1 ? MZ_LOOK_CUT_OFF : MZ_LOOK_NONE);
  }
  g_assert_cmpint(
      mz_picture_get_values(mz_timeline_get_picture(timeline), below, MZ_SIDE_FORWARD).f, ==,
      mz_marker_get_next(marker)->threshold);
}

int main(int argc, char **argv) {
  static const Check checks[] = {check_right_work, check_a_slip, check_strictly};
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/marker/exactly-the-tied-nodes-are-right", &checks[0], run_trials);
  g_test_add_data_func("/marker/it-goes-on-after-a-slip", &checks[1], run_trials);
  g_test_add_data_func("/marker/strict-marking-takes-only-the-rules-in-force", &checks[2],
                       run_trials);
  g_test_add_func("/marker/reasons-give-the-numbers", test_reasons_give_the_numbers);
  g_test_add_func("/marker/a-threshold-may-be-rounded", test_a_threshold_may_be_rounded);
  g_test_add_func("/marker/a-script-that-ends-an-iteration-shows-its-cut-offs",
                  test_a_script_that_ends_an_iteration_shows_its_cut_offs);
  return g_test_run();
}
