/* A puzzle in a document, and what its runs find out in the background. */
#include "mz-document-jobs.h"
#include "mz-document-puzzle.h"
#include "mz-example.h"
#include "mz-run.h"

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

static MzDocument *open_example(const char *id) {
  g_autoptr(MzWorld) world = mz_example_make_world(mz_example_find(id));
  const MzOptions options = mz_example_get_options(mz_example_find(id));
  return mz_document_new(world, &options);
}

static MzRun *begin_run(MzDocument *document, MzOption option, const char *value) {
  MzOptions options = *mz_document_get_options(document);
  g_assert_true(mz_options_parse(&options, option, value, NULL));
  MzRun *run = mz_run_new();
  mz_run_reset(run, mz_document_get_world(document), &options);
  mz_run_settle(run, mz_document_get_world(document));
  return run;
}

static void test_shuffling(void) {
  g_autoptr(MzDocument) document = open_example("eight-puzzle");
  const MzState start = mz_document_get_puzzle(document)->start;
  mz_document_shuffle(document, (MzShuffle){.seed = 4, .moves = 17});
  WAIT_FOR(mz_document_get_activity(document) == NULL);
  g_autoptr(MzRun) run = begin_run(document, MZ_OPTION_ALGORITHM, "bfs");
  mz_run_seek(run, mz_target_step(MZ_LAST_STEP), G_MAXINT64);
  g_assert_cmpuint(mz_run_get_picture(run)->path->len, ==, 17 + 1);
  WAIT_FOR(mz_run_get_survey(run) != NULL);
  g_assert_cmpint(mz_run_get_survey(run)->optimum, ==, mz_run_get_picture(run)->tally.cost);
  mz_document_undo(document);
  g_assert_cmpuint(mz_document_get_puzzle(document)->start, ==, start);
  g_assert_false(mz_document_can_undo(document));
}

static void test_a_lone_pasted_board_keeps_the_goal(void) {
  static const char *const cases[][2] = {
      {"2 8 3\n1 6 4\n7 0 5\n", "012/345/678"},
      {"283/104/765", "012/345/678"},
      {"283104765", "012/345/678"},
      {"[[2, 8, 3], [1, 6, 4], [7, 0, 5]]", "012/345/678"},
      {"3\n2 8 3 1 6 4 7 0 5", "012/345/678"},
      {"283/104/765\n123/456/780\n", "123/456/780"},
      {"1 2 3\n4 0 5\n", "123/450"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MzDocument) document = open_example("eight-puzzle");
    mz_document_order_goal(document, TRUE);
    mz_document_swap_tiles(document, MZ_END_START, 0, 1);
    const MzState swapped = mz_document_get_puzzle(document)->start;
    g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i][0], strlen(cases[i][0]));
    mz_document_paste_async(document, bytes, NULL, NULL);
    WAIT_FOR(mz_document_get_activity(document) == NULL);
    const MzPuzzle *puzzle = mz_document_get_puzzle(document);
    char name[MZ_NAME_SIZE];
    g_assert_cmpuint(puzzle->start, !=, swapped);
    g_assert_cmpstr(mz_tiles_write(name, puzzle->frame, puzzle->goal), ==, cases[i][1]);
  }
}

static void test_outline_of_ida(void) {
  g_autoptr(MzDocument) document = open_example("hardest");
  g_autoptr(MzRun) foreseen = begin_run(document, MZ_OPTION_ALGORITHM, "ida");
  g_autoptr(MzRun) stepped = begin_run(document, MZ_OPTION_ALGORITHM, "ida");
  guint passes = 0;
  WAIT_FOR(mz_run_get_outline(foreseen)->is_whole);
  const MzOutline *outline = mz_run_get_outline(foreseen);
  for (guint64 step = 1; !mz_run_has_ended(stepped); step++) {
    mz_run_seek(stepped, mz_target_step(step), G_MAXINT64);
    if (mz_run_get_picture(stepped)->iterations->len > passes)
      g_assert_cmpuint(g_array_index(outline->iterations, MzIteration, passes++).first_step, ==,
                       step);
  }
  g_assert_cmpuint(outline->iterations->len, ==, passes);
  g_assert_cmpuint(outline->steps, ==, mz_run_get_step(stepped));
}

static void test_outline_of_astar_is_bounded(void) {
  g_autoptr(MzDocument) document = open_example("fifteen");
  g_autoptr(MzRun) run = begin_run(document, MZ_OPTION_ALGORITHM, "astar");
  WAIT_FOR(mz_run_get_outline(run)->steps > 0);
  g_assert_false(mz_run_get_outline(run)->is_whole);
  g_assert_cmpuint(mz_run_get_outline(run)->steps, <, 1000000);
}

static void test_building_stops_and_resumes(void) {
  g_autoptr(MzDocument) document = open_example("hardest");
  g_autoptr(MzRun) run = begin_run(document, MZ_OPTION_HEURISTIC, "patterns");
  double fraction = 0;
  g_assert_true(mz_run_is_building(run, &fraction));
  mz_run_stop_building(run);
  g_assert_false(mz_run_is_building(run, &fraction));
  g_assert_true(mz_run_is_dormant(run));
  WAIT_FOR(mz_run_seek(run, mz_target_step(MZ_LAST_STEP), G_MAXINT64));
  g_assert_cmpuint(mz_run_get_picture(run)->path->len, ==, 31 + 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puzzle-document/shuffling", test_shuffling);
  g_test_add_func("/puzzle-document/a-lone-pasted-board-keeps-the-goal",
                  test_a_lone_pasted_board_keeps_the_goal);
  g_test_add_func("/puzzle-document/outline-of-ida", test_outline_of_ida);
  g_test_add_func("/puzzle-document/outline-of-astar-is-bounded", test_outline_of_astar_is_bounded);
  g_test_add_func("/puzzle-document/building-stops-and-resumes", test_building_stops_and_resumes);
  return g_test_run();
}
