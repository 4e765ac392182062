/* Words on graphs that were worked by hand, and on some that are awkward. */
#include "mz-comparison.h"
#include "mz-explain-state.h"
#include "mz-explain-step.h"
#include "mz-headline.h"
#include "mz-maze-file.h"
#include "mz-rules-text.h"
#include "mz-test.h"
#include "mz-trace.h"
#include "mz-worked.h"

#include <pango/pango.h>
#include <string.h>

/* Its h is admissible, but falls by 5 from A to C. */
#define FORK                                                                                       \
  "start: S\ngoal: G\nS -> A 2\nS -> B 1\nA -> C 1\nB -> C 4\nC -> G 4\nh: S=3, A=5, B=1\n"
#define TWO_GOALS "start: S\ngoal: G, H\nS A 1\nS G 5\nA H 2\n"
#define AWKWARD "start: f\ngoal: <b>&%s\nf 2 1\nf a 1\n2 <b>&%s 2\na <b>&%s 3\n"

static MzSearch *begin(const char *edges, const char *pairs) {
  g_autoptr(GBytes) bytes = g_bytes_new(edges, strlen(edges));
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
  const MzOptions given = mz_test_options(pairs);
  const MzOptions defaults = mz_options_default();
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (mz_options_compare(&given, &defaults) & MZ_OPTION_BIT(option))
      mz_options_copy_one(&file->options, &given, option);
  return mz_search_new_in(&file->graph->world, &file->options, NULL);
}

static MzTimeline *go_to(const char *edges, const char *pairs, guint64 step) {
  MzTimeline *timeline = mz_timeline_new(begin(edges, pairs));
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
  return timeline;
}

static MzHeadline headline_of(const MzTimeline *timeline) {
  const MzPicture *picture = mz_timeline_get_picture(timeline);
  g_autoptr(MzOpenList) open = mz_open_list_new(picture, MZ_SIDE_FORWARD);
  return mz_headline_of_step(picture, mz_timeline_get_events(timeline), open);
}

static char *explain(const MzTimeline *timeline) {
  const MzPicture *picture = mz_timeline_get_picture(timeline);
  g_autoptr(MzOpenList) open = mz_open_list_new(picture, MZ_SIDE_FORWARD);
  return mz_explain_step(picture, mz_timeline_get_events(timeline), open);
}

static void test_headlines(void) {
  static const struct {
    const char *edges, *rules;
    guint step;
    const char *lines;
  } cases[] = {
      {FORK, "repeats=reopen", 4,
       "Reopen C: A offers a cheaper way | Its g falls from 5 to 3 | A was taken with f = 7."},
      {FORK, "repeats=reopen", 5,
       "G gets a cheaper way, again via C | Its g falls from 9 to 7 | C was taken with f = 3."},
      {FORK, "algorithm=dijkstra repeats=tree", 4,
       "Take C: it has the lowest g | g = 3 | C via B waits with g = 5."},
      {FORK, "goal-test=generated", 3,
       "Take C: it has the lowest f | f = g + h = 5 + 0 = 5 | It generates G, which is a goal."},
      {FORK, "algorithm=dfs-stack", 1,
       "Take S: it is on top of the stack | g = 0 | B is now on top."},
      {FORK, "algorithm=iddfs", 4,
       "Cut off C: depth is over the threshold | depth = 2 > 1 | Back up 1 node, then expand B."},
      {TWO_GOALS, "", 3,
       "Found the cheapest path, to H: cost 3 | 2 expansions | The goal was the next node to be "
       "taken."},
      {AWKWARD, "", 2,
       "Take 2: the first name wins a tie | f = g + h = 1 + 0 = 1 | a also has f = 1."},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MzTimeline) timeline = go_to(cases[i].edges, cases[i].rules, cases[i].step);
    g_auto(MzHeadline) headline = headline_of(timeline);
    g_autofree char *lines =
        g_strjoin(" | ", headline.title, headline.arithmetic, headline.aside, NULL);
    g_assert_cmpstr(lines, ==, cases[i].lines);
  }
}

static void test_chips_are_not_words(void) {
  g_autoptr(MzTimeline) timeline = go_to(AWKWARD, "", 2);
  g_auto(MzHeadline) headline = headline_of(timeline);
  const MzMention expected[] = {{.chip = 0, .line = 0, .first = 5, .end = 6},
                                {.chip = 1, .line = 2, .first = 0, .end = 1}};
  g_assert_cmpmem(headline.mentions, headline.mention_count * sizeof(MzMention), expected,
                  sizeof expected);
}

static void test_open_twice(void) {
  g_autoptr(MzTimeline) timeline = go_to(FORK, "algorithm=dijkstra repeats=tree", 4);
  const MzPicture *picture = mz_timeline_get_picture(timeline);
  g_autofree char *text =
      mz_explain_values(picture, mz_timeline_get_events(timeline), NULL, picture->tally.current);
  g_assert_cmpstr(
      text, ==,
      "C has g = 3, by way of A. It was expanded once, at step 4. It is open again with g = 5, by "
      "way of B. C via A went first because its g is lower: 3 against 5.");
}

static void test_chosen_by_hand(void) {
  g_autoptr(MzSearch) own = begin(FORK, "");
  MzPick picks[] = {{.state = MZ_NO_STATE}, {0}};
  g_assert_true(mz_space_read_name(own->problem.space, "A", &picks[1].state, NULL));
  g_autoptr(GArray) script =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(MzPick)), picks, 2);
  g_auto(MzProblem) problem = mz_problem_with_script(&own->problem, script);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new(&problem, NULL));
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(2), G_MAXINT64));
  g_auto(MzHeadline) headline = headline_of(timeline);
  g_autofree char *details = explain(timeline);
  g_assert_cmpstr(headline.title, ==, "Expand A: it was chosen by hand");
  g_assert_cmpstr(details, ==, "A was chosen by hand. It opens C.");
}

static void test_hub(void) {
  g_autoptr(GString) edges = g_string_new("start: S\ngoal: G\nS -> A 1\nS -> G 99\n");
  for (int i = 1; i <= 5000; i++)
    g_string_append_printf(edges, "S -> n%d 9\nA -> n%d 2\n", i, i);
  g_autoptr(MzTimeline) first = go_to(edges->str, "", 1);
  g_autoptr(MzTimeline) second = go_to(edges->str, "", 2);
  g_autofree char *opening = explain(first);
  g_autofree char *improving = explain(second);
  g_assert_true(g_str_has_suffix(opening, "It opens A, G, n1, n2, n3, n4, n5, n6 and 4,994 more."));
  g_assert_true(
      g_str_has_suffix(improving, "It improves n8 from g = 9 to 3. It improves 4,992 more."));
  g_assert_cmpuint(strlen(improving), <, 500);
}

static gboolean keep(gpointer text, const void *data, gsize length, GError **error G_GNUC_UNUSED) {
  g_string_append_len(text, data, (gssize)length);
  return TRUE;
}

static void assert_traced(const char *edges, const char *pairs, MzTraceFormat format,
                          const char *part) {
  g_autoptr(MzSearch) search = begin(edges, pairs);
  g_autoptr(GString) text = g_string_new(NULL);
  g_assert_true(mz_trace_write(search, format, 0, keep, text, NULL, NULL));
  if (strstr(text->str, part) == NULL)
    g_error("“%s” is not in:\n%s", part, text->str);
}

static void test_traces(void) {
  assert_traced(FORK, "repeats=reopen", MZ_TRACE_TEXT, "reopens C f=3\n");
  assert_traced(FORK, "algorithm=iddfs", MZ_TRACE_TEXT, "g and f are the depth");
  assert_traced(FORK, "algorithm=iddfs", MZ_TRACE_TEXT, "Found a path of cost 7.");
  assert_traced(TWO_GOALS, "", MZ_TRACE_TEXT, "Found a path to H of cost 3.");
  assert_traced(FORK, "repeats=reopen", MZ_TRACE_POSTHOC,
                "\"id\": \"C\", \"pId\": \"A\", \"g\": 3, \"h\": 0, \"f\": 3, \"node\": 5, "
                "\"parent_node\": 1}");
}

/* Going to and fro along a dear edge, g outgrows its range long before the nodes run out. */
static void test_too_large(void) {
  static const char edges[] = "start: S\ngoal: G\nS A 500000000\nS G 1\n";
  static const char pairs[] = "algorithm=dfs repeats=tree";
  g_autoptr(MzTimeline) timeline = go_to(edges, pairs, MZ_LAST_STEP);
  g_auto(MzHeadline) headline = headline_of(timeline);
  g_autofree char *details = explain(timeline);
  g_assert_cmpstr(headline.title, ==, "Gave up: the search grew too large");
  g_assert_nonnull(strstr(details, "because it has grown too large"));
  assert_traced(edges, pairs, MZ_TRACE_TEXT, "because it has grown too large");
}

/* The rows of the table of steps as plain text, which fails if any of its markup is bad. */
static char *work(const char *edges, const char *pairs) {
  g_autoptr(MzSearch) search = begin(edges, pairs);
  g_autoptr(MzWorked) worked = mz_worked_new(search, 1, MZ_LAST_STEP, NULL, NULL);
  GString *table = g_string_new(NULL);
  for (guint column = 0; column < worked->steps.column_count; column++)
    g_string_append_printf(table, "|%s", worked->steps.columns[column].title);
  for (guint i = 0; i < worked->steps.rows->len; i++) {
    g_string_append(table, "\n");
    for (guint column = 0; column < worked->steps.column_count; column++) {
      g_autofree char *text = NULL;
      g_assert_true(
          pango_parse_markup(g_array_index(worked->steps.rows, MzWorkedRow, i).cells[column], -1, 0,
                             NULL, &text, NULL, NULL));
      g_string_append_printf(table, "|%s", text);
    }
  }
  return g_string_free(table, FALSE);
}

static void test_tables(void) {
  g_autofree char *early = work(AWKWARD, "algorithm=bfs repeats=path goal-test=generated");
  g_autofree char *deepening = work(AWKWARD, "algorithm=iddfs");
  g_assert_cmpstr(early, ==,
                  "|Step|Node|g|Parent|Queue|Expanded so far\n"
                  "|0|–|–|–|f|–\n"
                  "|1|f|0|–|2, a|f\n"
                  "|2|2|1|f|<b>&%s, a|f, 2\n"
                  "|3|<b>&%s|3|2|This goal has been generated: stop.|–");
  g_assert_cmpstr(deepening, ==,
                  "|Step|Threshold|Node|Depth|Current path|What follows\n"
                  "|1|0|f|0|f|cuts off 2, a\n"
                  "|2|1|f|0|f|–\n"
                  "|3|1|2|1|f, 2|cuts off <b>&%s\n"
                  "|4|1|a|1|f, a|cuts off <b>&%s\n"
                  "|5|2|f|0|f|–\n"
                  "|6|2|2|1|f, 2|–\n"
                  "|7|2|<b>&%s|2|This is the goal: stop.|–");
}

static void test_no_cells(void) {
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    g_autofree char *pairs = g_strconcat("algorithm=", mz_algorithm_get(i)->id, NULL);
    g_autoptr(MzSearch) search = begin(FORK, pairs);
    if (search == NULL)
      continue;
    g_auto(GStrv) rules = mz_rules_text(&search->problem);
    g_autofree char *text = g_strjoinv(" ", rules);
    g_autofree char *line = mz_rules_sum_up(&search->problem.options);
    g_assert_false(g_regex_match_simple("cell|wall|diagonal", text, G_REGEX_CASELESS, 0));
    g_assert_cmpstr(line, !=, "");
    g_assert_null(strstr(line, "moves"));
  }
}

static void test_free_path(void) {
  static const char edges[] = "start: S\ngoal: G\nS A 0\nA G 0\nS G 5\n";
  g_autoptr(MzTimeline) cheapest = go_to(edges, "", MZ_LAST_STEP);
  g_autoptr(MzTimeline) shortest = go_to(edges, "algorithm=bfs", MZ_LAST_STEP);
  const MzEntrant entrants[] = {{mz_timeline_get_picture(cheapest), "A*", 0, 0},
                                {mz_timeline_get_picture(shortest), "BFS", 0, 0}};
  g_autofree char *verdict = mz_comparison_make_verdict(entrants, 2);
  g_auto(GStrv) row = mz_comparison_make_row(&entrants[1]);
  g_assert_cmpstr(verdict, ==, "A* finds a path that costs nothing, but BFS does not");
  g_assert_cmpstr(row[2], ==, "5");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/graphs/headlines", test_headlines);
  g_test_add_func("/graphs/chips-are-not-words", test_chips_are_not_words);
  g_test_add_func("/graphs/open-twice", test_open_twice);
  g_test_add_func("/graphs/chosen-by-hand", test_chosen_by_hand);
  g_test_add_func("/graphs/hub", test_hub);
  g_test_add_func("/graphs/traces", test_traces);
  g_test_add_func("/graphs/too-large", test_too_large);
  g_test_add_func("/graphs/tables", test_tables);
  g_test_add_func("/graphs/no-cells", test_no_cells);
  g_test_add_func("/graphs/free-path", test_free_path);
  return g_test_run();
}
