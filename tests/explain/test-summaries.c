/* The short lines: on an algorithm, on its rules, and on a comparison. */
#include "mz-about.h"
#include "mz-comparison.h"
#include "mz-presets.h"
#include "mz-pseudocode.h"
#include "mz-rules-text.h"
#include "mz-test.h"

#include <string.h>

static void test_algorithms(void) {
  guint families = 0;
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    const MzAbout *about = mz_about_get(mz_algorithm_get(i));
    g_assert_cmpint(g_utf8_strlen(about->summary, -1), <, 50);
    g_assert_nonnull(mz_family_get_name(about->family));
    g_assert_cmpint(mz_about_get_nth(i)->family, >=, mz_about_get_nth(i - (i > 0))->family);
    families |= 1U << about->family;
  }
  g_assert_cmpuint(families, ==, (1U << MZ_FAMILY_COUNT) - 1);
  g_assert_cmpint(mz_about_get(&mz_astar)->family, ==, 0);
  g_assert_cmpint(mz_about_get(&mz_ida)->family, ==, 1);
}

static void test_rules(void) {
  static const struct {
    const char *rules, *heuristic, *line;
  } cases[] = {
      {"", "Manhattan", "Manhattan · 4 moves · newest first"},
      {"moves=8 weight=2 ties=low-h", "Octile × 2", "Octile × 2 · 8 moves · lowest h first"},
      {"algorithm=ida weight=1.5", "Manhattan × 1.5", "Manhattan × 1.5 · 4 moves"},
      {"algorithm=greedy weight=2", "Manhattan", "Manhattan · 4 moves · newest first"},
      {"algorithm=theta", "Euclidean", "Euclidean · 4 moves · newest first"},
      {"heuristic=zero weight=2", "No heuristic", "No heuristic · 4 moves · newest first"},
      {"algorithm=dijkstra heuristic=octile ties=oldest", "No heuristic", "4 moves · oldest first"},
      {"algorithm=bfs moves=8", "No heuristic", "8 moves"},
      {"repeats=path goal-test=generated", "Manhattan",
       "Manhattan · tree search · early goal test · 4 moves · newest first"},
      {"algorithm=ida repeats=path goal-test=generated", "Manhattan", "Manhattan · 4 moves"},
      {"algorithm=dijkstra repeats=reopen ties=low-h,name", "No heuristic",
       "reopening · 4 moves · ties by name"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const MzOptions options = mz_test_options(cases[i].rules);
    g_autofree char *heuristic = mz_rules_name_heuristic(&options);
    g_autofree char *line = mz_rules_sum_up(&options);
    g_assert_cmpstr(heuristic, ==, cases[i].heuristic);
    g_assert_cmpstr(line, ==, cases[i].line);
  }
}

static char *print_code(const MzOptions *options) {
  const MzPseudocode code = mz_pseudocode_write(options);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < code.count; i++)
    g_string_append_printf(text, "%*s%s\n", (int)code.lines[i].indent, "", code.lines[i].text);
  return g_string_free(text, FALSE);
}

static void test_pseudocode(void) {
  const MzOptions tree = mz_test_options("algorithm=bfs repeats=parent goal-test=generated");
  const MzOptions ida = mz_test_options("algorithm=ida");
  g_autofree char *tree_code = print_code(&tree);
  g_autofree char *ida_code = print_code(&ida);
  g_assert_cmpstr(tree_code, ==,
                  "queue ← [start]\n"
                  "if the start is a goal: done\n"
                  "while the queue is not empty:\n"
                  " take the node at the front\n"
                  " for each neighbour but its parent:\n"
                  "  add it to the back\n"
                  "  if it is a goal: done\n"
                  "there is no path\n");
  g_assert_nonnull(strstr(ida_code, "sort its neighbours, lowest f first"));
}

static gboolean run_alike(const MzOptions *a, const MzOptions *b, MzOption option) {
  const MzOptions first = mz_options_resolve(a);
  const MzOptions second = mz_options_resolve(b);
  if (option == MZ_OPTION_TIES && (a->algorithm == &mz_dijkstra || a->algorithm == &mz_greedy))
    return mz_ties_get_last(a->ties) == mz_ties_get_last(b->ties);
  return mz_options_get_chosen(&first, option) == mz_options_get_chosen(&second, option);
}

/* Two choices read alike just where the search cannot tell them apart. */
static void check_stated(const MzAlgorithm *algorithm, MzOption option) {
  const guint count = mz_option_count_choices(option);
  for (guint pair = 0; pair < count * count; pair++) {
    MzOptions a = mz_options_default();
    a.algorithm = algorithm;
    MzOptions b = a;
    mz_options_choose(&a, option, pair / count);
    mz_options_choose(&b, option, pair % count);
    g_autofree char *a_code = print_code(&a);
    g_autofree char *b_code = print_code(&b);
    g_autofree char *a_rules = mz_rules_tell_search(&a);
    g_autofree char *b_rules = mz_rules_tell_search(&b);
    g_assert_cmpint(g_str_equal(a_code, b_code), ==, run_alike(&a, &b, option));
    g_assert_cmpint(g_str_equal(a_rules, b_rules), ==, run_alike(&a, &b, option));
  }
}

static void test_rule_in_force(void) {
  static const MzOption conventions[] = {MZ_OPTION_REPEATS, MZ_OPTION_GOAL_TEST, MZ_OPTION_CHILDREN,
                                         MZ_OPTION_TIES};
  for (guint i = 0; i < mz_algorithm_count(); i++)
    for (gsize k = 0; k < G_N_ELEMENTS(conventions); k++)
      check_stated(mz_algorithm_get(i), conventions[k]);
}

static void test_presets(void) {
  static const struct {
    const char *rules, *offers; /* one in force is marked */
  } cases[] = {
      {"", "*Graph search|Tree search|Reopening|Early goal test|"},
      {"repeats=tree", "Graph search|Tree search|Reopening|Early goal test|"},
      {"algorithm=bfs goal-test=generated", "Graph search|Tree search|*Early goal test|"},
      {"algorithm=dfs repeats=path", "Graph search|*Tree search|"},
      {"algorithm=ida", "*Tree search|"},
      {"algorithm=fringe", ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const MzOptions options = mz_test_options(cases[i].rules);
    g_autoptr(GString) offers = g_string_new(NULL);
    for (const MzPreset *preset = mz_presets; preset < mz_presets + MZ_PRESET_COUNT; preset++)
      if (mz_preset_suits(preset, &options))
        g_string_append_printf(offers, "%s%s|", mz_preset_is_in_force(preset, &options) ? "*" : "",
                               preset->name);
    g_assert_cmpstr(offers->str, ==, cases[i].offers);
  }
  MzOptions options = mz_test_options("repeats=reopen goal-test=generated");
  const MzOptions defaults = mz_options_default();
  mz_preset_apply(&mz_presets[0], &options);
  g_assert_true(mz_options_equal(&options, &defaults));
}

enum {
  NO_PATH = -1,
  GAVE_UP = -2,
  MOST_RESULTS = 4,
};

typedef struct {
  const MzAlgorithm *algorithm;
  MzCost cost;
  guint64 expanded, memory;
} Result;

typedef struct {
  const char *verdict;
  MzCost optimum; /* 0 if it is not known */
  Result results[MOST_RESULTS];
} Contest;

static const Contest contests[] = {
    {"A* finds the cheapest path with 8% of Dijkstra’s work",
     100,
     {{&mz_dijkstra, 100, 3097, 3108},
      {&mz_astar, 100, 259, 509},
      {&mz_bi_astar, 100, 349, 604},
      {&mz_greedy, 113, 98, 318}}},
    {"A* finds the cheapest path with 99.999% of Dijkstra’s work",
     0,
     {{&mz_dijkstra, 9, 100000, 9}, {&mz_astar, 9, 99999, 9}}},
    {"A* finds the cheapest path with 0.0004% of the work of IDA* with a table",
     0,
     {{&mz_astar, 9, 182, 200}, {&mz_ida_table, 9, 49607771, 220}}},
    {"Jump point search finds the cheapest path with 10% of the expansions of A*",
     9,
     {{&mz_astar, 9, 50, 60}, {&mz_jps, 9, 5, 8}}},
    {"IDA* needs 22% of the memory of A*, but 7.6 times the expansions",
     23,
     {{&mz_astar, 23, 64, 110}, {&mz_ida, 23, 484, 24}}},
    {"IDA* expands as much as A*, with 50% of the memory",
     9,
     {{&mz_astar, 9, 9, 20}, {&mz_ida, 9, 9, 10}}},
    {"Greedy best-first needs 38% of A*’s work, but its path costs 13% more",
     100,
     {{&mz_astar, 100, 259, 509}, {&mz_greedy, 113, 98, 318}}},
    {"The path of Depth-first costs 150% more than that of A*",
     4,
     {{&mz_dfs, 10, 12, 13}, {&mz_astar, 4, 4, 9}}},
    {"Greedy best-first finds as cheap a path with 50% of Depth-first’s work",
     0,
     {{&mz_dfs, 10, 20, 21}, {&mz_greedy, 10, 10, 21}}},
    {"Greedy best-first finds the cheapest path with 50% of Depth-first’s work",
     10,
     {{&mz_dfs, 10, 20, 21}, {&mz_greedy, 10, 10, 21}}},
    {"Theta* cuts across the grid, for 29% less cost than A*",
     700,
     {{&mz_astar, 700, 7, 9}, {&mz_theta, 500, 9, 9}}},
    {"Theta* finds as cheap a path with 50% of A*’s work",
     700,
     {{&mz_astar, 700, 8, 9}, {&mz_theta, 699, 4, 9}}},
    {"A tie: the same cost, expansions and memory",
     0,
     {{&mz_astar, 0, 0, 1}, {&mz_astar, 0, 0, 1}}},
    {"A* finds the cheapest path, but IDA* gives up",
     0,
     {{&mz_ida, GAVE_UP, 99, 5}, {&mz_astar, 9, 20, 30}}},
    {"A* shows that there is no path, but IDA* gives up",
     0,
     {{&mz_ida, GAVE_UP, 99, 5}, {&mz_astar, NO_PATH, 20, 20}}},
    {"Every search gives up", 9, {{&mz_ida, GAVE_UP, 5, 5}, {&mz_astar, GAVE_UP, 5, 9}}},
    {"There is no path: Bidirectional A* shows it with 2% of A*’s work",
     0,
     {{&mz_astar, NO_PATH, 100, 100}, {&mz_bi_astar, NO_PATH, 2, 5}}},
    {"There is no path", 0, {{&mz_astar, NO_PATH, 9, 9}, {&mz_dijkstra, NO_PATH, 9, 9}}},
    {"There is no path: A* shows it with 10% of IDA*’s work",
     0,
     {{&mz_astar, NO_PATH, 9, 9}, {&mz_ida, NO_PATH, 90, 5}}},
    {"Depth-first finds a path", 4, {{&mz_dfs, 10, 12, 13}}},
    {"", 0, {{0}}},
};

static MzPicture make_picture(const Result *result) {
  static MzSpace sound_space;
  MzPicture picture = {
      .problem = {.space = &sound_space,
                  .traits = result->algorithm->traits,
                  .weight = MZ_WEIGHT_ONE},
      .traits = result->algorithm->traits,
      .tally = {.counters = {.expanded = result->expanded, .peak_nodes = result->memory},
                .cost = MAX(result->cost, 0),
                .status = MZ_STATUS_FOUND}};
  if (result->cost < 0)
    picture.tally.status = result->cost == NO_PATH ? MZ_STATUS_NO_PATH : MZ_STATUS_GAVE_UP;
  return picture;
}

static void check_contest(const Contest *contest, gboolean backwards) {
  MzPicture pictures[MOST_RESULTS];
  MzEntrant entrants[MOST_RESULTS] = {{0}};
  guint count = 0;
  for (guint i = 0; i < MOST_RESULTS; i++) {
    const Result *result = &contest->results[backwards ? MOST_RESULTS - 1 - i : i];
    if (result->algorithm == NULL)
      continue;
    pictures[i] = make_picture(result);
    entrants[count++] = (MzEntrant){&pictures[i], result->algorithm->name, 0,
                                    contest->optimum > 0 ? contest->optimum : MZ_COST_INFINITE};
  }
  g_autofree char *verdict = mz_comparison_make_verdict(entrants, count);
  g_assert_cmpstr(verdict, ==, contest->verdict);
}

static void test_verdicts(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(contests); i++) {
    check_contest(&contests[i], FALSE);
    check_contest(&contests[i], TRUE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/summaries/algorithms", test_algorithms);
  g_test_add_func("/summaries/rules", test_rules);
  g_test_add_func("/summaries/pseudocode", test_pseudocode);
  g_test_add_func("/summaries/rule-in-force", test_rule_in_force);
  g_test_add_func("/summaries/presets", test_presets);
  g_test_add_func("/summaries/verdicts", test_verdicts);
  return g_test_run();
}
