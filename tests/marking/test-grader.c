/* What a mark gives beyond its verdict, and names as a space of another kind has them. */
#include "mz-error.h"
#include "mz-grader.h"
#include "mz-test.h"
#include "mz-timeline.h"

#include <string.h>

static MzMark *mark_in(const MzWorld *world, MzProblem *problem, const char *text) {
  const MzOptions options = mz_options_default_for(mz_world_get_kind(world));
  g_assert_true(mz_problem_init(problem, world, &options, NULL, NULL));
  g_autoptr(MzGrader) grader = mz_grader_new(problem, (MzGrading){0}, NULL);
  return mz_grader_mark(grader, text, NULL);
}

static void test_a_mark_can_be_shown(void) {
  const char *text =
      "作业\n取（２，０） f=3\n取（1，0） f=5 open: (3,0) (0,0)\n取(3,0) f=9\n取(4,0) f=3\n";
  g_auto(MzMaze) maze = mz_test_maze("..S..G");
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  g_auto(MzProblem) problem = {0};
  g_autoptr(MzMark) mark = mark_in(world, &problem, text);
  g_assert_cmpint(mark->grade, ==, MZ_GRADE_WRONG);
  g_assert_true(mark->first_wrong == 2 && mark->taken == 1 && mark->expected == 3);
  g_assert_true(mark->steps == 4 && mark->right_steps == 2);

  g_autoptr(GString) read = g_string_new(NULL);
  for (guint i = 0; i < mark->spans->len; i++) {
    const MzSpan *span = &g_array_index(mark->spans, MzSpan, i);
    g_string_append_printf(read, "%u%c%.*s ", span->step, span->is_right ? '+' : '-',
                           (int)(span->end - span->start), text + span->start);
  }
  g_assert_cmpstr(read->str, ==,
                  "1+（２，０） 1+f=3 2-（1，0） 2+f=5 3+(3,0) 3-f=9 4+(4,0) 4+f=3 ");

  g_auto(MzProblem) scripted = mz_problem_with_script(&problem, mark->script);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new(&scripted, NULL));
  static const MzState taken[] = {2, 1, 3, 4, 5};
  g_assert_cmpuint(mark->script->len, ==, G_N_ELEMENTS(taken));
  for (guint step = G_N_ELEMENTS(taken); step > 0; step--) {
    mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64);
    g_assert_cmpuint(mz_timeline_get_picture(timeline)->tally.current, ==, taken[step - 1]);
  }
}

/* The twelve boards of the 2 × 2 puzzle form a ring. A state is a place on it. */
static const char *const boards[] = {"12/30", "10/32", "01/32", "31/02", "31/20", "30/21",
                                     "03/21", "23/01", "23/10", "20/13", "02/13", "12/03"};
static const MzState solved = 0;

static MzState turn(MzState state, guint way) {
  return (state + (way == 0 ? 1 : G_N_ELEMENTS(boards) - 1)) % G_N_ELEMENTS(boards);
}

static void list_arcs(const MzSpace *space G_GNUC_UNUSED, MzState state, MzSide side G_GNUC_UNUSED,
                      MzArcs *arcs) {
  *arcs = (MzArcs){arcs->room, 2, {{turn(state, 0), 1}, {turn(state, 1), 1}}};
}

static MzCost estimate(const MzSpace *space G_GNUC_UNUSED, MzState state,
                       MzSide side G_GNUC_UNUSED) {
  return (MzCost)MIN(state, G_N_ELEMENTS(boards) - state);
}

static guint64 rank_name(const MzSpace *space G_GNUC_UNUSED, MzState state) {
  return state;
}

static const char *write_name(const MzSpace *space G_GNUC_UNUSED, MzState state,
                              char *buffer G_GNUC_UNUSED) {
  return boards[state];
}

static gboolean read_name(const MzSpace *space G_GNUC_UNUSED, const char *text, MzState *state,
                          GError **error) {
  g_autoptr(GString) name = g_string_new(NULL);
  for (const char *at = text; *at != '\0'; at++)
    if (g_ascii_isdigit(*at))
      g_string_append_printf(name, name->len == 2 ? "/%c" : "%c", *at);
  for (*state = 0; *state < G_N_ELEMENTS(boards); (*state)++)
    if (g_str_equal(boards[*state], name->str))
      return TRUE;
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, "No board.");
  return FALSE;
}

static gboolean read_move(const MzSpace *space G_GNUC_UNUSED, MzState from, const char *word,
                          MzState *to) {
  static const char *const words[] = {"up", "down", "left", "right"};
  static const int shifts[] = {-3, 3, -1, 1};
  for (gsize move = 0; move < G_N_ELEMENTS(words); move++) {
    if (!g_str_equal(word, words[move]) && (word[0] != *words[move] || word[1] != '\0'))
      continue;
    *to = MZ_NO_STATE;
    for (guint way = 0; way < 2; way++)
      if ((int)strcspn(boards[turn(from, way)], "0") ==
          (int)strcspn(boards[from], "0") + shifts[move])
        *to = turn(from, way);
    return TRUE;
  }
  return FALSE;
}

static void clear_space(MzSpace *space G_GNUC_UNUSED) {
}

static MzSpace *make_space(MzWorld *world, const MzOptions *rules,
                           const MzSpace *like G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  static const MzSpaceMethods methods = {.clear = clear_space,
                                         .list_arcs = list_arcs,
                                         .rank_name = rank_name,
                                         .write_name = write_name,
                                         .read_name = read_name,
                                         .read_move = read_move};
  MzSpace *space = g_atomic_rc_box_new(MzSpace);
  *space = (MzSpace){.methods = &methods,
                     .estimate = estimate,
                     .world = mz_world_ref(world),
                     .rules = *rules,
                     .state_count = G_N_ELEMENTS(boards),
                     .start = 4,
                     .goals = &solved,
                     .goal_count = 1,
                     .unit = 1,
                     .least_cost = 1,
                     .name_width = 5,
                     .name_form = {.pattern = "[0-9]{2}/?[0-9]{2}", .numbers = 4}};
  return space;
}

static void clear_world(MzWorld *world G_GNUC_UNUSED) {
}

static gboolean check_ends(const MzWorld *world G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  return TRUE;
}

static void test_the_space_says_what_a_name_looks_like(void) {
  static const MzWorldMethods methods = {.kind = MZ_KIND_GRAPH,
                                         .clear = clear_world,
                                         .check_ends = check_ends,
                                         .make_space = make_space};
  static const struct {
    const char *text;
    guint first_wrong;
  } cases[] = {
      {"31/20 -> 31/02 -> 01/32 -> 10/32 -> 12/30", 0},
      {"1. 3120 f=4\n2. 3102 f=4\n3. 3021 f=6\n4. 0132 f=4\n5. 1032 f=4", 3},
      {"pop [[3, 1], [2, 0]]\npop [[3, 1], [0, 2]]\npop [[0, 1], [3, 2]]\npop [[1, 0], [3, 2]]", 0},
      {"3 1\n2 0\n\n3 1\n0 2\n\n0 1\n3 2\n\n1 0\n3 2\n\n1 2\n3 0\n", 0},
      {"Moves: Left, Up, Right, Down", 0},
      {"LURD", 0},
      {"U L D R U L D R", 2},
  };
  g_autoptr(MzWorld) world = mz_world_new(&methods, sizeof(MzWorld));
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(MzProblem) problem = {0};
    g_autoptr(MzMark) mark = mark_in(world, &problem, cases[i].text);
    g_test_message("%s", mark->reason);
    g_assert_cmpint(mark->grade, !=, MZ_GRADE_UNREAD);
    g_assert_cmpuint(mark->first_wrong, ==, cases[i].first_wrong);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grader/a-mark-can-be-shown", test_a_mark_can_be_shown);
  g_test_add_func("/grader/the-space-says-what-a-name-looks-like",
                  test_the_space_says_what_a_name_looks_like);
  return g_test_run();
}
