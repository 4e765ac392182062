/* Answers to each kind of problem, as the lineup replays them; and which texts count as answers. */
#include "mz-markbook.h"
#include "mz-test.h"

#include <string.h>

#define MAZE "S..#.\n.#...\n...#G\n"
#define GRAPH "start: S\ngoal: G\nS A 1\nS B 4\nA B 1\nB G 2\nh: S=3, A=2, B=2\n"
#define PUZZLE "1 2 3\n4 5 6\n0 7 8\n"

static GBytes *wrap(const char *text) {
  return g_bytes_new(text, strlen(text));
}

static MzPlayer *open_problem(const char *text) {
  g_autoptr(GBytes) bytes = wrap(text);
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  file->options.algorithm = &mz_astar;
  g_autoptr(MzDocument) document = mz_document_new(world, &file->options);
  return mz_player_new(document);
}

static void wait_for_replay(MzMarkbook *book, MzPlayer *player) {
  while (!mz_markbook_is_complete(book) || mz_player_is_moving(player))
    g_main_context_iteration(NULL, TRUE);
}

static MzMarkbook *mark_text(MzPlayer *player, const char *text) {
  MzMarkbook *book = mz_markbook_new(player);
  g_autoptr(GBytes) bytes = wrap(text);
  g_autoptr(GPtrArray) answers = g_ptr_array_new_with_free_func((GDestroyNotify)mz_answer_unref);
  g_ptr_array_add(answers, mz_answer_new("answer", NULL, bytes));
  g_object_set(book, "active", TRUE, NULL);
  mz_markbook_add(book, answers);
  wait_for_replay(book, player);
  return book;
}

static void assert_stands_at(MzPlayer *player, guint pane, guint step, const char *node) {
  const MzPicture *picture = mz_run_get_picture(mz_lineup_get(mz_player_get_lineup(player), pane));
  g_assert_cmpuint(picture->tally.step, ==, step);
  g_assert_cmpstr(MZ_NAME(&picture->problem, picture->tally.current), ==, node);
}

static void test_replays(void) {
  static const struct {
    const char *problem;
    const char *answer;
    guint own_step;
    guint right_step;
    const char *own;
    const char *right;
    guint own_end;
  } cases[] = {
      {MAZE, "(0,0) (1,0) (2,0) (2,1) (3,1) (4,1) (4,0) (4,2)", 7, 7, "(4, 0)", "(4, 2)", 8},
      /* The right run breaks the tie as the student did. */
      {MAZE, "(0,0) (0,1) (0,2)", 3, 4, "(0, 2)", "(1, 2)", 3},
      /* A wall cannot be taken. */
      {MAZE, "(0,0) (1,0) (2,0) (3,0) (2,1) (3,1) (4,1) (4,2)", 3, 4, "(2, 0)", "(2, 1)", 3},
      {GRAPH, "S B G", 2, 2, "B", "A", 3},
      {PUZZLE, "123/456/078 123/056/478 123/456/708 123/456/780", 2, 2, "123/056/478",
       "123/456/708", 4},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MzPlayer) player = open_problem(cases[i].problem);
    g_autoptr(MzMarkbook) book = mark_text(player, cases[i].answer);
    MzLineup *lineup = mz_player_get_lineup(player);
    assert_stands_at(player, 0, cases[i].own_step, cases[i].own);
    assert_stands_at(player, 1, cases[i].right_step, cases[i].right);
    mz_player_finish(player);
    wait_for_replay(book, player);
    g_assert_cmpuint(mz_run_get_step(mz_lineup_get(lineup, 0)), ==, cases[i].own_end);
    g_assert_true(mz_run_has_ended(mz_lineup_get(lineup, 1)));
    g_object_set(book, "active", FALSE, NULL);
    g_assert_cmpuint(mz_lineup_count(lineup), ==, 1);
    g_assert_null(mz_run_get_picture(mz_lineup_get(lineup, 0))->problem.script);
  }
}

static void test_marks_follow_the_problem(void) {
  g_autoptr(MzPlayer) player = open_problem("S..\n..G\n");
  g_autoptr(MzPlayer) walled = open_problem("S#.\n..G\n");
  g_autoptr(MzMarkbook) book = mark_text(player, "S (1,0) (2,0) G");
  g_assert_cmpint(mz_markbook_get(book, 0)->mark->grade, ==, MZ_GRADE_RIGHT);
  MzDocument *document = mz_player_get_document(player);
  MzOptions options = *mz_document_get_options(document);
  mz_document_begin(document, mz_document_get_world(mz_player_get_document(walled)), &options,
                    "walled");
  g_assert_false(mz_lineup_is_replaying(mz_player_get_lineup(player)));
  wait_for_replay(book, player);
  g_assert_cmpint(mz_markbook_get(book, 0)->mark->grade, !=, MZ_GRADE_RIGHT);
  mz_document_undo(document);
  wait_for_replay(book, player);
  g_assert_cmpint(mz_markbook_get(book, 0)->mark->grade, ==, MZ_GRADE_RIGHT);
  options.algorithm = &mz_jps;
  mz_document_set_options(document, &options);
  wait_for_replay(book, player);
  g_assert_nonnull(strstr(mz_markbook_get(book, 0)->mark->reason, "cannot be practised or marked"));
}

static void keep_verdict(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer verdict) {
  *(int *)verdict = mz_marking_recognise_finish(result);
}

static void test_recognising(void) {
  static const struct {
    const char *problem;
    const char *text;
    gboolean is_answer;
  } cases[] = {
      {MAZE, "step,x,y\n1,0,0\n2,1,0\n3,2,0\n4,2,1\n5,3,1\n6,4,1\n7,4,2\n", TRUE},
      {MAZE, "pop (17, 9)\npop (17, 8)\npop (16, 8)\npop (15, 8)\n", TRUE},
      {MAZE, "0,0,1,0\n1,0,0,0\n0,0,1,0\n", FALSE},
      {MAZE, "S..x\n.x.G\n", FALSE},
      {MAZE, PUZZLE, FALSE},
      {MAZE, "S, B, A, D, F, G\nPath: S-A-D-F-G, cost 14\n", TRUE},
      {MAZE, "S,Q,Q,W,W,Q\nQ,W,Q,Q,Q,G\n", FALSE},
      {MAZE, "123/456/078\n123/456/708\n123/456/780\npath cost: 2\n", TRUE},
      {GRAPH, "expand S\nexpand A\nexpand B\nexpand G\n", TRUE},
      {GRAPH, "S -> B -> G", TRUE},
      {GRAPH, GRAPH, FALSE},
      {GRAPH, "S A 1\nS B 4\nA B 1\nB G 2\n", FALSE},
      {PUZZLE, "123/456/078\n123/456/708\n123/456/780\n", TRUE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MzPlayer) player = open_problem(cases[i].problem);
    MzDocument *document = mz_player_get_document(player);
    g_autoptr(GBytes) bytes = wrap(cases[i].text);
    int verdict = -1;
    mz_marking_recognise_async(NULL, bytes, mz_document_get_world(document),
                               mz_document_get_options(document), NULL, keep_verdict, &verdict);
    while (verdict < 0)
      g_main_context_iteration(NULL, TRUE);
    if (verdict != cases[i].is_answer)
      g_test_fail_printf("Misjudged: %s", cases[i].text);
  }
}

int main(int argc, char **argv) {
  /* Where it finds no corrections of the user's. */
  g_assert_true(g_setenv("XDG_DATA_HOME", "/dev/null", TRUE));
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/markbook/replays", test_replays);
  g_test_add_func("/markbook/follows", test_marks_follow_the_problem);
  g_test_add_func("/markbook/recognising", test_recognising);
  return g_test_run();
}
