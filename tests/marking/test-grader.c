/* What a mark gives beyond its verdict. */
#include "mz-grader.h"
#include "mz-test.h"
#include "mz-timeline.h"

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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grader/a-mark-can-be-shown", test_a_mark_can_be_shown);
  return g_test_run();
}
