/* The marker against a student who breaks ties at random, and its reasons against hand-worked
 * runs. */
#include "mz-algorithm.h"
#include "mz-answer-mark.h"
#include "mz-reference.h"
#include "mz-student.h"
#include "mz-test.h"

#include <string.h>

enum {
  TRIALS = 600
};

static const MzAlgorithm *const marked[] = {&mz_astar, &mz_dijkstra, &mz_greedy,
                                            &mz_bfs,   &mz_dfs,      &mz_ida};

typedef struct {
  MzRandom random;
  MzMaze maze;
  MzOptions options;
  MzSearch *search;
  MzStudentWork work;
  GArray *answer; /* the cells that the student took */
} Trial;

typedef void (*Check)(Trial *trial);

static void run_trials(Check check) {
  guint ties = 0;
  for (guint seed = 0; seed < TRIALS * G_N_ELEMENTS(marked); seed++) {
    Trial trial = {.random = {seed}, .answer = g_array_new(FALSE, FALSE, sizeof(MzPoint))};
    trial.maze = mz_test_random_maze(&trial.random, MZ_STUDENT_MOST_SIDE);
    trial.options = mz_test_random_options(&trial.random, marked[seed % G_N_ELEMENTS(marked)]);
    trial.search = mz_test_search(&trial.maze, &trial.options, NULL);
    trial.work = mz_student_work(&trial.maze, &trial.options, &trial.random);
    for (guint i = 0; i < trial.work.count; i++) {
      mz_path_append(trial.answer, trial.work.moves[i].taken);
      ties += (trial.work.moves[i].allowed & (trial.work.moves[i].allowed - 1)) != 0;
    }
    check(&trial);
    g_array_unref(trial.answer);
    mz_search_free(trial.search);
    mz_maze_clear(&trial.maze);
  }
  g_assert_cmpuint(ties, >, TRIALS * G_N_ELEMENTS(marked));
}

static guint find_first_wrong(const Trial *trial, GArray *answer, gboolean strict) {
  const MzMark mark = mz_answer_mark(&trial->search->problem, &(MzAnswer){answer, NULL}, strict);
  g_free(mark.reason);
  return mark.first_wrong;
}

static gboolean is_allowed(const Trial *trial, guint move, MzPoint point) {
  const MzGrid *grid = trial->maze.grid;
  return mz_grid_contains(grid, point) &&
         (trial->work.moves[move].allowed >> mz_grid_cell(grid, point) & 1) != 0;
}

/* Anywhere on the grid or just outside it. */
static MzPoint draw_illegal(Trial *trial, guint move) {
  const MzGrid *grid = trial->maze.grid;
  MzPoint point;
  do {
    point.x = (int)mz_random_below(&trial->random, grid->width + 1);
    point.y = (int)mz_random_below(&trial->random, grid->height);
  } while (is_allowed(trial, move, point));
  return point;
}

static void check_each_move(Trial *trial) {
  g_autoptr(MzMarker) marker = mz_marker_new(&trial->search->problem, FALSE);
  for (guint i = 0; i < trial->work.count; i++) {
    const MzStudentMove *move = &trial->work.moves[i];
    const GArray *choices = mz_marker_get_choices(marker);
    guint64 allowed = 0;
    for (guint j = 0; j < choices->len; j++)
      allowed |= (guint64)1 << g_array_index(choices, MzCell, j);
    g_assert_cmphex(allowed, ==, move->allowed);
    g_assert_cmpint(mz_marker_get_threshold(marker), ==, move->threshold);
    g_assert_cmpint(mz_marker_ends_iteration(marker), ==,
                    i > 0 && move->threshold != move[-1].threshold);
    g_autofree char *hint = mz_marker_hint(marker);
    g_autofree char *reason = mz_marker_offer(marker, draw_illegal(trial, i));
    g_assert_true(g_str_has_suffix(hint, ".") && g_str_has_suffix(reason, "."));
    g_assert_null(mz_marker_offer(marker, move->taken));
  }
  g_assert_cmpint(mz_marker_is_over(marker), ==, !trial->work.tired);
  g_assert_cmpint(mz_marker_get_picture(marker)->tally.status == MZ_STATUS_FOUND, ==,
                  trial->work.found);
}

static void test_exactly_the_tied_cells_are_right(void) {
  run_trials(check_each_move);
}

static void check_whole_answer(Trial *trial) {
  if (trial->work.tired)
    return;
  g_assert_cmpuint(find_first_wrong(trial, trial->answer, FALSE), ==, 0);
  mz_path_append(trial->answer, trial->maze.start);
  g_assert_cmpuint(find_first_wrong(trial, trial->answer, FALSE), ==, trial->work.count + 1);
  /* Cut short, it is right only if the goal could come next. */
  const guint length = mz_random_below(&trial->random, trial->work.count);
  g_array_set_size(trial->answer, length);
  g_assert_cmpuint(find_first_wrong(trial, trial->answer, FALSE), ==,
                   is_allowed(trial, length, trial->maze.goal) ? 0 : length + 1);
}

static void test_every_legal_order_is_accepted(void) {
  run_trials(check_whole_answer);
}

static void check_one_mistake(Trial *trial) {
  const guint move = mz_random_below(&trial->random, trial->work.count);
  g_array_index(trial->answer, MzPoint, move) = draw_illegal(trial, move);
  g_assert_cmpuint(find_first_wrong(trial, trial->answer, FALSE), ==, move + 1);
}

static void test_one_illegal_step_is_found_at_its_position(void) {
  run_trials(check_one_mistake);
}

static void check_strictly(Trial *trial) {
  MzOptions options = trial->options;
  options.limit = MZ_STUDENT_MOST_MOVES;
  g_auto(MzReferenceRun) run = mz_reference_search(&trial->maze, &options);
  if (run.status == MZ_STATUS_GAVE_UP)
    return;
  g_assert_cmpuint(find_first_wrong(trial, run.expansions, TRUE), ==, 0);
  if (run.status == MZ_STATUS_FOUND)
    mz_path_append(run.expansions, trial->maze.goal);
  guint same = 0;
  while (same < MIN(run.expansions->len, trial->answer->len) &&
         mz_point_equal(mz_path_get(run.expansions, same), mz_path_get(trial->answer, same)))
    same++;
  if (!trial->work.tired)
    g_assert_cmpuint(find_first_wrong(trial, trial->answer, TRUE), ==,
                     same == trial->answer->len ? 0 : same + 1);
}

static void test_strict_marking_takes_only_the_rules_in_force(void) {
  run_trials(check_strictly);
}

#define RULES "S..#./.#.../...#G"
#define BEND "S#G/..."

static MzMarker *mark_all_but_last(const char *rows, const char *pairs, const GArray *answer,
                                   gboolean strict) {
  g_auto(MzMaze) maze = mz_test_maze(rows);
  const MzOptions options = mz_test_options(pairs);
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  MzMarker *marker = mz_marker_new(&search->problem, strict);
  for (guint i = 0; i + 1 < answer->len; i++)
    g_assert_null(mz_marker_offer(marker, mz_path_get(answer, i)));
  return marker;
}

static GArray *parse(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_auto(MzMaze) maze = mz_test_maze(RULES);
  const MzOptions options = mz_options_default();
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  g_autoptr(MzAnswer) answer = mz_answer_parse(bytes, NULL, &search->problem, NULL);
  return g_array_ref(answer->cells);
}

static void test_reasons_give_the_numbers(void) {
  static const struct {
    const char *rows;
    const char *options;
    gboolean strict;
    const char *answer;
    const char *reason;
  } cases[] = {
      {RULES, "algorithm=astar", FALSE, "1,0", "The search begins at the start, (0, 0)."},
      {RULES, "algorithm=astar", FALSE, "0,0 1,1", "(1, 1) is a wall."},
      {RULES, "algorithm=astar", FALSE, "0,0 5,0", "(5, 0) is outside the 5 × 3 grid."},
      {RULES, "algorithm=astar", FALSE, "0,0 2,0",
       "(2, 0) is not open yet: no expanded cell leads to it."},
      {RULES, "algorithm=astar", FALSE, "0,0 1,0 2,0 1,0",
       "(1, 0) is closed: it was expanded at step 2."},
      {".S.G", "algorithm=astar", FALSE, "1,0 0,0", "f(0, 0) = 4, but (2, 0) is open with f = 2."},
      {".S.G", "algorithm=greedy", FALSE, "1,0 0,0", "h(0, 0) = 3, but (2, 0) is open with h = 1."},
      {"5S.G", "algorithm=dijkstra", FALSE, "1,0 0,0",
       "g(0, 0) = 5, but (2, 0) is open with g = 1."},
      {RULES, "algorithm=astar", TRUE, "0,0 0,1",
       "(0, 1) ties with (1, 0) at f = 6, but the tie rule, “Newest first”, takes (1, 0)."},
      {RULES, "algorithm=bfs", FALSE, "0,0 1,0 2,0",
       "(2, 0) must wait: (0, 1) joined the queue at an earlier step."},
      {RULES, "algorithm=dfs", TRUE, "0,0 1,0",
       "(1, 0) would do in another neighbour order, but in the one in force (0, 1) comes first."},
      {RULES, "algorithm=dfs", FALSE, "0,0 1,0 0,1",
       "(0, 1) is no move away from (1, 0), which still has a neighbour to try."},
      {RULES, "algorithm=ida", FALSE, "0,0 1,0 0,0",
       "(0, 0) is on the current path, and backing up to a cell is no step."},
      {BEND, "algorithm=ida", FALSE, "0,0 0,1",
       "f(0, 1) = 4 is over the threshold of 2, so it is cut off."},
      {BEND, "algorithm=ida", FALSE, "0,0 2,1",
       "Nothing more is within the threshold of 2, so a new iteration begins at the start, (0, "
       "0)."},
      {"SG", "algorithm=astar", FALSE, "0,0 1,0 0,0",
       "The search is over, so (0, 0) is one step too many."},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GArray) answer = parse(cases[i].answer);
    g_autoptr(MzMarker) marker =
        mark_all_but_last(cases[i].rows, cases[i].options, answer, cases[i].strict);
    g_autofree char *reason = mz_marker_offer(marker, mz_path_get(answer, answer->len - 1));
    g_assert_cmpstr(reason, ==, cases[i].reason);
  }
}

static void test_a_threshold_may_be_rounded(void) {
  /* h(start) is 1 + √2, and the way round the wall begins with f = 1 + 2. */
  g_autoptr(GArray) answer = parse("0,0 0,0");
  g_autoptr(MzMarker) marker =
      mark_all_but_last("S#./.#G/...", "algorithm=ida moves=8", answer, FALSE);
  g_assert_true(mz_marker_ends_iteration(marker));
  g_assert_null(mz_marker_judge_threshold(marker, 3));
  g_assert_null(mz_marker_judge_threshold(marker, 3.04));
  g_autofree char *low = mz_marker_judge_threshold(marker, 2.9);
  g_autofree char *high = mz_marker_judge_threshold(marker, 4);
  g_assert_cmpstr(low, ==, "2.9 is too low: every cell that was cut off has an f of at least 3.");
  g_assert_cmpstr(high, ==, "4 is too high: a cell was cut off with f = 3.");
}

static void test_a_finished_iteration_shows_its_cut_offs(void) {
  g_autoptr(GArray) answer = parse("0,0 0,0");
  g_autoptr(MzMarker) marker = mark_all_but_last(BEND, "algorithm=ida", answer, FALSE);
  const MzPicture *picture = mz_marker_get_picture(marker);
  const MzCell below = mz_grid_cell(picture->problem.board->grid, (MzPoint){0, 1});
  g_assert_cmpint(picture->looks[below], ==, MZ_LOOK_CUT_OFF);
  g_assert_cmpint(mz_picture_get_values(picture, below, MZ_SIDE_FORWARD).f, ==,
                  mz_marker_get_threshold(marker));
  g_assert_cmpuint(picture->tally.step, ==, 1);
  g_assert_null(mz_marker_offer(marker, (MzPoint){0, 0}));
  g_assert_cmpint(picture->looks[below], ==, MZ_LOOK_NONE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marker/exactly-the-tied-cells-are-right",
                  test_exactly_the_tied_cells_are_right);
  g_test_add_func("/marker/every-legal-order-is-accepted", test_every_legal_order_is_accepted);
  g_test_add_func("/marker/one-illegal-step-is-found-at-its-position",
                  test_one_illegal_step_is_found_at_its_position);
  g_test_add_func("/marker/strict-marking-takes-only-the-rules-in-force",
                  test_strict_marking_takes_only_the_rules_in_force);
  g_test_add_func("/marker/reasons-give-the-numbers", test_reasons_give_the_numbers);
  g_test_add_func("/marker/a-threshold-may-be-rounded", test_a_threshold_may_be_rounded);
  g_test_add_func("/marker/a-finished-iteration-shows-its-cut-offs",
                  test_a_finished_iteration_shows_its_cut_offs);
  return g_test_run();
}
