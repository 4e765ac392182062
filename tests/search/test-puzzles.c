/* Sliding puzzles: each heuristic against an exhaustive search, each algorithm against the same
 * puzzle written out as a graph, and the published counts. */
#include "mz-error.h"
#include "mz-test.h"
#include "mz-tiles-space.h"
#include "mz-timeline.h"

#include <glib/gstdio.h>

static const MzHeuristic heuristics[] = {MZ_HEURISTIC_MISPLACED, MZ_HEURISTIC_MANHATTAN,
                                         MZ_HEURISTIC_CONFLICTS, MZ_HEURISTIC_PATTERNS};

/* Every board that can reach a goal, by rising distance, up to a number of them. */
typedef struct {
  GArray *boards;
  GArray *distances;
  GHashTable *numbers; /* from 1 */
} Survey;

static guint find_number(const Survey *survey, MzState board) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(survey->numbers, GSIZE_TO_POINTER(board)));
}

static void add_board(Survey *survey, MzState board, int distance) {
  if (board == MZ_NO_STATE || find_number(survey, board) > 0)
    return;
  mz_path_append(survey->boards, board);
  g_array_append_vals(survey->distances, &distance, 1);
  g_hash_table_insert(survey->numbers, GSIZE_TO_POINTER(board),
                      GUINT_TO_POINTER(survey->boards->len));
}

/* With plain arrays, and none of the engine's arithmetic on boards. */
static MzState slide(MzFrame frame, MzState board, MzDirection direction) {
  static const MzPoint steps[] = {
      [MZ_NORTH] = {0, -1}, [MZ_SOUTH] = {0, 1}, [MZ_WEST] = {-1, 0}, [MZ_EAST] = {1, 0}};
  int blank = 0;
  while ((board >> 4 * blank) % 16 != 0)
    blank++;
  const MzPoint to = {blank % frame.width + steps[direction].x,
                      blank / frame.width + steps[direction].y};
  if (to.x < 0 || to.y < 0 || to.x >= frame.width || to.y >= frame.height)
    return MZ_NO_STATE;
  const int place = to.y * frame.width + to.x;
  const MzState tile = (board >> 4 * place) % 16;
  return board - (tile << 4 * place) + (tile << 4 * blank);
}

static Survey survey_from(MzFrame frame, MzState goal, guint most) {
  Survey survey = {mz_path_new(), g_array_new(FALSE, FALSE, sizeof(int)),
                   g_hash_table_new(NULL, NULL)};
  add_board(&survey, goal, 0);
  for (guint i = 0; i < 4 * survey.boards->len && survey.boards->len < most; i++)
    add_board(&survey, slide(frame, mz_path_get(survey.boards, i / 4), i % 4),
              g_array_index(survey.distances, int, i / 4) + 1);
  return survey;
}

static void survey_clear(Survey *survey) {
  g_array_unref(survey->boards);
  g_array_unref(survey->distances);
  g_hash_table_unref(survey->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

static MzState draw_goal(MzFrame frame, MzRandom *random) {
  return mz_puzzle_shuffle(
      frame, mz_tiles_swap(mz_tiles_in_order(frame, TRUE), 1, 1 + (int)mz_random_below(random, 2)),
      random);
}

static MzOptions make_options(const MzAlgorithm *algorithm, MzHeuristic heuristic) {
  MzOptions options = mz_options_default_for(MZ_KIND_PUZZLE);
  options.algorithm = algorithm;
  options.heuristic = heuristic;
  return options;
}

static int estimate(const MzSpace *space, MzState board) {
  return (int)(space->estimate(space, board, MZ_SIDE_FORWARD) / space->unit);
}

static void check_heuristic(const MzSpace *space, const MzSpace *weaker, MzFrame frame,
                            const Survey *survey) {
  for (guint i = 0; i < survey->boards->len; i++) {
    const MzState board = mz_path_get(survey->boards, i);
    const MzState next = slide(frame, board, i % 4);
    const int h = estimate(space, board);
    g_assert_cmpint(h, <=, g_array_index(survey->distances, int, i));
    g_assert_cmpint(h, >=, weaker != NULL ? estimate(weaker, board) : i > 0);
    g_assert_true(space->inconsistency != NULL || next == MZ_NO_STATE ||
                  ABS(h - estimate(space, next)) <= 1);
  }
}

/* Each is admissible, consistent unless it says otherwise, and no lower than a simpler one. */
static void test_heuristics(void) {
  static const MzFrame frames[] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4},
                                   {3, 3}, {3, 3}, {5, 2}, {3, 4}};
  for (guint64 seed = 0; seed < G_N_ELEMENTS(frames) * (g_test_thorough() ? 20 : 1); seed++) {
    const MzFrame frame = frames[seed % G_N_ELEMENTS(frames)];
    const MzState goal = draw_goal(frame, &(MzRandom){seed});
    g_auto(Survey) survey = survey_from(frame, goal, 200000);
    g_autoptr(MzPuzzle) puzzle = mz_puzzle_new(frame, goal, goal);
    g_autoptr(GPtrArray) spaces = g_ptr_array_new_with_free_func((GDestroyNotify)mz_space_unref);
    g_assert_cmpuint(MIN(survey.boards->len, 200000), ==,
                     MIN(mz_frame_count_boards(frame) / 2, 200000));
    for (gsize i = 0; i < G_N_ELEMENTS(heuristics); i++) {
      const MzOptions options = make_options(&mz_astar, heuristics[i]);
      g_ptr_array_add(spaces, mz_space_new(&puzzle->world, &options, NULL, NULL));
      check_heuristic(spaces->pdata[i], i > 0 ? spaces->pdata[MIN(i - 1, 1)] : NULL, frame,
                      &survey);
    }
  }
}

static void assert_estimate(const char *board, MzHeuristic heuristic, int expected) {
  const MzFrame frame = {3, 3};
  const MzOptions options = make_options(&mz_astar, heuristic);
  MzState start = 0;
  g_assert_true(mz_tiles_read(frame, board, &start, NULL));
  g_autoptr(MzPuzzle) puzzle = mz_puzzle_new(frame, start, mz_tiles_in_order(frame, FALSE));
  g_autoptr(MzSpace) space = mz_space_new(&puzzle->world, &options, NULL, NULL);
  guint8 shares[MZ_MOST_PLACES];
  mz_tiles_space_share_out(space, start, shares);
  g_assert_cmpint(estimate(space, start), ==, expected);
  for (int place = 0; place < MZ_MOST_PLACES; place++)
    expected -= shares[place];
  g_assert_cmpint(expected, ==, 0);
}

static void test_worked(void) {
  assert_estimate("321/456/780", MZ_HEURISTIC_MISPLACED, 2);
  assert_estimate("321/456/780", MZ_HEURISTIC_MANHATTAN, 4);
  assert_estimate("321/456/780", MZ_HEURISTIC_CONFLICTS, 8); /* two tiles leave, not three pairs */
  assert_estimate("231/456/780", MZ_HEURISTIC_CONFLICTS, 6);
  assert_estimate("423/156/708", MZ_HEURISTIC_CONFLICTS, 5);
}

static void test_parity(void) {
  const MzFrame frame = {3, 2};
  MzRandom random = {1};
  const MzState goal = draw_goal(frame, &random);
  g_auto(Survey) survey = survey_from(frame, goal, G_MAXUINT);
  for (guint i = 0; i < 300; i++) {
    const MzState start = draw_goal(frame, &random);
    const MzOptions options = make_options(mz_algorithm_get(i % 9), MZ_HEURISTIC_AUTO);
    g_autoptr(MzPuzzle) puzzle = mz_puzzle_new(frame, start, goal);
    g_autoptr(MzSearch) search = mz_search_new_in(&puzzle->world, &options, NULL);
    mz_search_advance(search, 1, NULL);
    g_assert_cmpint(search->status == MZ_STATUS_NO_PATH, ==, find_number(&survey, start) == 0);
  }
}

static void test_shuffle_to(void) {
  const MzFrame frame = {3, 3};
  const MzState goal = mz_tiles_in_order(frame, FALSE);
  g_auto(Survey) survey = survey_from(frame, goal, G_MAXUINT);
  g_autoptr(GError) error = NULL;
  MzState board = 0;
  for (int moves = 1; moves <= 31; moves += 10) {
    g_assert_true(mz_puzzle_shuffle_to(frame, goal, moves, &(MzRandom){moves}, &board, NULL));
    g_assert_cmpint(g_array_index(survey.distances, int, find_number(&survey, board) - 1), ==,
                    moves);
  }
  g_assert_false(mz_puzzle_shuffle_to(frame, goal, 32, &(MzRandom){0}, &board, &error));
  g_assert_nonnull(strstr(error->message, "31"));
}

/* With the puzzle's own h, its moves in order, and names that sort as its boards do. */
static MzGraph *write_out(const MzSpace *space, MzFrame frame, const Survey *survey) {
  MzGraph *graph = mz_graph_new();
  for (guint i = 0; i < survey->boards->len; i++) {
    const MzState board = mz_path_get(survey->boards, i);
    const MzState vertex =
        mz_graph_add_vertex(graph, mz_tiles_write((char[MZ_NAME_SIZE]){0}, frame, board), NULL);
    mz_graph_set_estimate(graph, vertex, (MzCost)estimate(space, board) * MZ_GRAPH_UNIT);
  }
  for (guint i = 0; i < 4 * survey->boards->len; i++) {
    const MzState next =
        slide(frame, mz_path_get(survey->boards, i / 4), space->rules.order[i % 4]);
    if (next != MZ_NO_STATE)
      mz_graph_append_edge(
          graph, (MzEdge){i / 4, find_number(survey, next) - 1, MZ_GRAPH_UNIT, TRUE}, NULL);
  }
  mz_graph_set_start(graph, find_number(survey, space->start) - 1);
  mz_graph_set_goal(graph, 0, TRUE);
  return graph;
}

static void assert_same_step(const MzPicture *ours, const MzPicture *theirs) {
  g_assert_cmpint(ours->tally.status, ==, theirs->tally.status);
  g_assert_cmpuint(ours->tally.counters.generated, ==, theirs->tally.counters.generated);
  g_assert_cmpuint(ours->tally.counters.peak_nodes, ==, theirs->tally.counters.peak_nodes);
  if (mz_problem_counts_distinct(&ours->problem))
    g_assert_cmpuint(ours->tally.counters.distinct, ==, theirs->tally.counters.distinct);
  if (ours->tally.status != MZ_STATUS_RUNNING)
    return;
  const MzValues a = mz_picture_get_node(ours, ours->tally.node, MZ_SIDE_FORWARD);
  const MzValues b = mz_picture_get_node(theirs, theirs->tally.node, MZ_SIDE_FORWARD);
  g_assert_cmpstr(MZ_NAME(&ours->problem, a.state), ==, MZ_NAME(&theirs->problem, b.state));
  g_assert_cmpstr(MZ_COST(&ours->problem, a.f), ==, MZ_COST(&theirs->problem, b.f));
}

static void test_as_graph(gconstpointer algorithm) {
  const MzFrame frame = {3, 2};
  for (guint64 seed = 0; seed < 60; seed++) {
    MzRandom random = {seed};
    const MzState goal = draw_goal(frame, &random);
    g_auto(Survey) survey = survey_from(frame, goal, G_MAXUINT);
    g_autoptr(MzPuzzle) puzzle =
        mz_puzzle_new(frame, mz_puzzle_shuffle(frame, goal, &random), goal);
    MzOptions options = make_options(algorithm, heuristics[seed % G_N_ELEMENTS(heuristics)]);
    options.limit = 400;
    if (seed % 3 > 0)
      mz_test_draw_conventions(&random, &options);
    MzSearch *search = mz_search_new_in(&puzzle->world, &options, NULL);
    g_autoptr(MzGraph) graph = write_out(search->problem.space, frame, &survey);
    options = mz_options_resolve(&options);
    options.kind = MZ_KIND_GRAPH;
    options.heuristic = MZ_HEURISTIC_TABLE;
    options.edge_order = MZ_EDGES_LISTED;
    g_autoptr(MzTimeline) ours = mz_timeline_new(search);
    g_autoptr(MzTimeline) theirs = mz_timeline_new(mz_search_new_in(&graph->world, &options, NULL));
    mz_timeline_make_eager(ours);
    for (int i = 0; i < 40; i++) {
      const MzTarget target = mz_target_step(1 + mz_random_below(&random, 2U << i % 9));
      mz_timeline_seek(ours, target, G_MAXINT64);
      mz_timeline_seek(theirs, target, G_MAXINT64);
      assert_same_step(mz_timeline_get_picture(ours), mz_timeline_get_picture(theirs));
    }
  }
}

static void test_optimal(gconstpointer algorithm) {
  const MzFrame frame = {4, 2};
  MzRandom random = {7};
  const MzState goal = draw_goal(frame, &random);
  g_auto(Survey) survey = survey_from(frame, goal, G_MAXUINT);
  for (guint i = 0; i < 24; i++) {
    const guint number = mz_random_below(&random, 3000);
    const MzOptions options = make_options(algorithm, heuristics[i / 6]);
    g_autoptr(MzPuzzle) puzzle = mz_puzzle_new(frame, mz_path_get(survey.boards, number), goal);
    g_autoptr(MzSearch) search = mz_search_new_in(&puzzle->world, &options, NULL);
    mz_search_advance(search, G_MAXUINT64, NULL);
    g_autoptr(GArray) path = mz_search_read_path(search);
    g_autofree char *caveat = mz_problem_get_caveat(&search->problem);
    g_assert_cmpfloat(search->length, ==, path->len - 1);
    g_assert_true(caveat != NULL || search->length == g_array_index(survey.distances, int, number));
    g_assert_true(mz_path_get(path, 0) == puzzle->start &&
                  mz_path_get(path, path->len - 1) == goal);
    for (guint move = 1; move < path->len; move++)
      g_assert_cmpuint(
          slide(frame, mz_path_get(path, move - 1),
                mz_tiles_find_move(frame, mz_path_get(path, move - 1), mz_path_get(path, move))),
          ==, mz_path_get(path, move));
  }
}

/* The space's own loop and the timeline's leaps reach the very step that single steps do. */
static void test_dives(void) {
  static const MzFrame frames[] = {{3, 3}, {5, 2}, {2, 4}};
  for (guint64 seed = 0; seed < 24; seed++) {
    MzRandom random = {seed};
    const MzFrame frame = frames[seed / 8];
    const MzState goal = draw_goal(frame, &(MzRandom){seed / 4});
    const MzOptions options = make_options(&mz_ida, heuristics[seed % G_N_ELEMENTS(heuristics)]);
    g_autoptr(MzPuzzle) puzzle =
        mz_puzzle_new(frame, mz_puzzle_shuffle(frame, goal, &random), goal);
    g_autoptr(MzSearch) slow = mz_search_new_in(&puzzle->world, &options, NULL);
    g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_copy(slow));
    for (guint64 step = 0; slow->status == MZ_STATUS_RUNNING && step < 100000;) {
      for (guint more = 1 + mz_random_below(&random, 9000); more > 0; more--)
        step += mz_search_advance(slow, 1, NULL);
      mz_timeline_seek(timeline,
                       mz_target_step(slow->status == MZ_STATUS_RUNNING ? step : MZ_LAST_STEP),
                       G_MAXINT64);
      const MzPicture *picture = mz_timeline_get_picture(timeline);
      MzState trail[MZ_DEEPEST_DIVE];
      const gsize length = mz_search_read_trail(slow, trail, (MzCost[MZ_DEEPEST_DIVE]){0});
      g_assert_cmpmem(&picture->tally.counters, sizeof(MzCounters), &slow->counters,
                      sizeof(MzCounters));
      g_assert_cmpmem(picture->trail.items, MZ_STACK_BYTES(picture->trail), trail,
                      length * sizeof(MzState));
      g_assert_cmpuint(picture->tally.step, ==, step);
      g_assert_cmpuint(picture->iterations->len, ==, slow->thresholds->len);
      g_assert_cmpuint(mz_picture_get_iteration(picture)->first_step, ==,
                       g_array_index(slow->first_steps, guint64, slow->first_steps->len - 1));
    }
  }
}

/* Board 12 of R. E. Korf, Artificial Intelligence 27(1), 1985, table 2. */
static void test_published(void) {
  const MzFrame frame = {4, 4};
  MzOptions options = make_options(&mz_ida, MZ_HEURISTIC_AUTO);
  MzState start = 0;
  g_assert_true(mz_options_parse(&options, MZ_OPTION_ORDER, "N,W,E,S", NULL));
  g_assert_true(mz_tiles_read(frame, "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", &start, NULL));
  g_autoptr(MzPuzzle) puzzle = mz_puzzle_new(frame, start, mz_tiles_in_order(frame, TRUE));
  g_autoptr(MzSearch) search = mz_search_new_in(&puzzle->world, &options, NULL);
  mz_search_advance(search, G_MAXUINT64, NULL);
  g_assert_cmpfloat(search->length, ==, 45);
  g_assert_cmpuint(search->counters.generated, ==, 546344);
}

static GBytes *dup_first_table(MzFrame frame) {
  mz_patterns_unref(mz_patterns_get((MzFrame){2, 2}, 0, NULL, NULL)); /* so that none is at hand */
  g_autoptr(MzPatterns) patterns = mz_patterns_get(frame, 0, NULL, NULL);
  return g_bytes_new(patterns->tables[0], mz_pattern_measure(&patterns->groups[0]));
}

static void empty_cache(void) {
  g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "mazelens", NULL);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_no_errno(g_remove(path));
  }
  g_assert_true(g_remove(folder) == 0 || !g_file_test(folder, G_FILE_TEST_EXISTS));
}

static void test_cache(void) {
  empty_cache();
  const MzFrame frame = {2, 5};
  g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "mazelens", NULL);
  g_autofree char *path = g_build_filename(folder, "patterns-1-2x5-0-0", NULL);
  g_autoptr(GBytes) built = dup_first_table(frame);
  g_autofree char *whole = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &whole, &size, NULL));
  for (int harm = 0; harm < 4; harm++) {
    whole[size / 3] = (char)(whole[size / 3] ^ (harm == 2));
    g_assert_true(g_file_set_contents_full(path, whole, (gssize)(harm == 1 ? size / 2 : size),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    if (harm == 3) /* a file where the folder should be */
      g_assert_true(g_remove(path) == 0 && g_rmdir(folder) == 0 &&
                    g_file_set_contents(folder, "", 0, NULL));
    g_autoptr(GBytes) again = dup_first_table(frame);
    g_assert_true(g_bytes_equal(built, again));
  }
}

static void test_cancel(void) {
  empty_cache();
  g_autoptr(GError) error = NULL;
  MzProgress progress = {0};
  mz_progress_cancel(&progress);
  g_assert_null(mz_patterns_get((MzFrame){4, 4}, 0, &progress, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_CANCELLED);
  g_assert_false(mz_patterns_are_at_hand((MzFrame){4, 4}, 0));
}

int main(int argc, char **argv) {
  /* G_TEST_OPTION_ISOLATE_DIRS leaks, which would hide leaks of ours. */
  g_autofree char *cache = g_dir_make_tmp("mazelens-XXXXXX", NULL);
  g_assert_true(g_setenv("XDG_CACHE_HOME", cache, TRUE));
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    const MzAlgorithm *algorithm = mz_algorithm_get(i);
    g_autofree char *as_graph = g_strdup_printf("/puzzles/%s/as-graph", algorithm->id);
    g_autofree char *optimal = g_strdup_printf("/puzzles/%s/optimal", algorithm->id);
    if (algorithm->kinds == MZ_KIND_BIT(MZ_KIND_GRID))
      continue;
    g_test_add_data_func(optimal, algorithm, test_optimal);
    if (algorithm != &mz_bi_astar) /* a graph has no h towards its start */
      g_test_add_data_func(as_graph, algorithm, test_as_graph);
  }
  g_test_add_func("/puzzles/heuristics", test_heuristics);
  g_test_add_func("/puzzles/worked", test_worked);
  g_test_add_func("/puzzles/parity", test_parity);
  g_test_add_func("/puzzles/shuffle-to", test_shuffle_to);
  g_test_add_func("/puzzles/dives", test_dives);
  g_test_add_func("/puzzles/published", test_published);
  g_test_add_func("/puzzles/cache", test_cache);
  g_test_add_func("/puzzles/cancel", test_cancel);
  const int status = g_test_run();
  empty_cache();
  g_assert_no_errno(g_rmdir(cache));
  return status;
}
