/* Graphs and their spaces, against plain matrices. */
#include "mz-error.h"
#include "mz-graph-space.h"
#include "mz-test-graph.h"

#include <math.h>
#include <string.h>

enum {
  MOST = 8,
  ROUNDS = 2000,
};

#define UNITS(count) ((MzCost)(count)*MZ_GRAPH_UNIT)
#define FAR MZ_COST_LIMIT

/* The lowest cost of each way, and the first edge to give it. */
typedef struct {
  MzCost costs[MOST][MOST];
  guint firsts[MOST][MOST];
} Matrix;

static void enter(Matrix *matrix, guint from, guint to, MzCost cost, guint index) {
  if (matrix->costs[from][to] == FAR)
    matrix->firsts[from][to] = index;
  if (from != to)
    matrix->costs[from][to] = MIN(matrix->costs[from][to], cost);
}

static Matrix tabulate(const MzGraph *graph) {
  Matrix matrix = {0};
  for (int i = 0; i < MOST * MOST; i++)
    matrix.costs[i / MOST][i % MOST] = FAR;
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    enter(&matrix, edge->from, edge->to, edge->cost, i);
    if (!edge->is_one_way)
      enter(&matrix, edge->to, edge->from, edge->cost, i);
  }
  return matrix;
}

static MzGraph *make_graph(const char *names) {
  MzGraph *graph = mz_graph_new();
  g_auto(GStrv) list = g_strsplit(names, " ", -1);
  for (char **name = list; *name != NULL; name++)
    g_assert_true(mz_graph_add_vertex(graph, *name, NULL) != MZ_NO_STATE);
  return graph;
}

static MzSpace *make_space(const MzGraph *graph, MzOption option, const char *value,
                           const MzSpace *like, GError **error) {
  MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  g_assert_true(mz_options_parse(&options, option, value, NULL));
  return mz_space_new(&graph->world, &options, like, error);
}

static void test_costs(void) {
  static const char *const good[][2] = {
      {"3", "3"},      {"2.50", "2.5"},      {".5", "0.5"},
      {"7.", "7"},     {"+10", "10"},        {"-0.0", "0"},
      {"1e3", "1000"}, {"1E-6", "0.000001"}, {"999999999.999999", "999999999.999999"},
      {"0e9999", "0"}, {"0.1000000", "0.1"}, {"1000000000", "1000000000"}};
  static const char *const bad[][2] = {
      {"", "not a number"},           {".", "not a number"},
      {"1e", "not a number"},         {"1,5", "not a number"},
      {"nan", "not a number"},        {"-1", "negative"},
      {"-1e-9", "negative"},          {"1e-7", "decimals"},
      {"1000000000.000001", "limit"}, {"1e99999999999999999999", "limit"}};
  MzCost cost = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_true(mz_cost_parse(good[i][0], &cost, NULL, NULL));
    char text[MZ_NUMBER_SIZE];
    g_assert_cmpstr(mz_cost_write(text, cost), ==, good[i][1]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(mz_cost_parse(bad[i][0], &cost, NULL, &error));
    g_assert_nonnull(strstr(error->message, bad[i][1]));
  }
  guint rounded = 0;
  g_assert_true(mz_cost_parse("46.59208950", &cost, &rounded, NULL));
  g_assert_cmpint(cost, ==, 46592090);
  g_assert_cmpuint(rounded, ==, 1);
}

static void test_names(void) {
  g_autoptr(MzGraph) graph = make_graph("A b Oak oak Élm");
  g_autofree char *fresh = mz_graph_make_name(graph);
  g_assert_cmpstr(fresh, ==, "C");
  g_assert_cmpuint(mz_graph_look_up(graph, "oak", NULL), ==, 3);
  g_assert_cmpuint(mz_graph_look_up(graph, "éLM", NULL), ==, 4);
  g_assert_cmpuint(mz_graph_look_up(graph, "OAK", NULL), ==, MZ_NO_STATE);
  g_autofree char *too_long = g_strnfill(MZ_MAX_NAME + 1, 'x');
  const char *const bad[] = {"", "  ", "b", "two\nlines", "\xff", too_long};
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(mz_graph_rename(graph, 0, bad[i], NULL));
  g_assert_true(mz_graph_rename(graph, 0, too_long + 1, NULL));
  g_assert_cmpuint(mz_graph_find(graph, "A"), ==, MZ_NO_STATE);
  g_assert_cmpuint(mz_graph_find(graph, too_long + 1), ==, 0);
}

static void test_name_order(void) {
  static const char *const sorted = "! 1 02 2 10 99999999999999999999 A Z a n n2 n2a n10 "
                                    "one-long-beginning-9 one-long-beginning-10 北";
  g_auto(GStrv) names = g_strsplit(sorted, " ", -1);
  const guint count = g_strv_length(names);
  g_autoptr(MzGraph) graph = mz_graph_new();
  for (guint i = count; i-- > 0;)
    mz_graph_add_vertex(graph, names[i], NULL);
  g_autoptr(MzSpace) space = make_space(graph, MZ_OPTION_ORDER, "name", NULL, NULL);
  for (guint i = 0; i < count; i++)
    g_assert_cmpuint(space->methods->rank_name(space, mz_graph_find(graph, names[i])), ==, i);
}

static void test_edits(void) {
  g_autoptr(MzGraph) graph = make_graph("A B C");
  g_assert_true(mz_graph_add_edge(graph, (MzEdge){0, 1, 5, TRUE}, NULL));
  g_assert_false(mz_graph_add_edge(graph, (MzEdge){1, 0, 5, FALSE}, NULL));
  g_assert_false(mz_graph_add_edge(graph, (MzEdge){1, 1, 5, TRUE}, NULL));
  g_assert_true(mz_graph_add_edge(graph, (MzEdge){1, 0, 6, TRUE}, NULL));
  g_assert_true(mz_graph_add_edge(graph, (MzEdge){1, 2, 7, TRUE}, NULL));
  g_assert_false(mz_graph_reverse_edge(graph, 0, NULL));
  g_assert_false(mz_graph_set_one_way(graph, 1, FALSE, NULL));
  mz_graph_set_start(graph, 2);

  g_autoptr(MzGraph) before = mz_graph_ref(graph);
  const Matrix matrix = tabulate(before);
  g_assert_true(mz_graph_make_writable(&graph, NULL));
  g_assert_true(graph != before && mz_world_equal(&graph->world, &before->world));
  mz_graph_set_cost(graph, 2, 8);
  g_assert_false(mz_world_equal(&graph->world, &before->world));
  g_assert_true(mz_graph_reverse_edge(graph, 2, NULL));
  g_assert_true(mz_graph_rename(graph, 1, "D", NULL));
  mz_graph_remove_vertex(graph, 0);

  g_autoptr(MzGraph) expected = make_graph("C D");
  mz_graph_add_edge(expected, (MzEdge){0, 1, 8, TRUE}, NULL);
  mz_graph_set_start(expected, 0);
  g_assert_true(mz_world_equal(&graph->world, &expected->world));
  const Matrix after = tabulate(before);
  g_assert_cmpmem(&matrix, sizeof matrix, &after, sizeof after);
  g_assert_cmpuint(mz_graph_find(before, "B"), ==, 1);
}

static void check_arcs(const MzSpace *space, const Matrix *matrix, MzState state, MzSide side) {
  MzArcs arcs;
  mz_space_list_arcs(space, state, side, &arcs);
  guint expected = 0;
  for (guint other = 0; other < MOST; other++)
    expected += matrix->costs[side ? other : state][side ? state : other] != FAR;
  g_assert_cmpuint(arcs.count, ==, expected);
  const MzEdgeOrder order = space->rules.edge_order;
  gint64 last = G_MININT64;
  for (guint i = 0; i < arcs.count; i++) {
    const MzState from = side ? arcs.items[i].to : state;
    const MzState to = side ? state : arcs.items[i].to;
    g_assert_cmpint(arcs.items[i].cost, ==, matrix->costs[from][to]);
    gint64 place = order >= MZ_EDGES_LISTED
                       ? matrix->firsts[from][to]
                       : (gint64)space->methods->rank_name(space, arcs.items[i].to);
    if (order == MZ_EDGES_BY_NAME_REVERSED || order == MZ_EDGES_LISTED_REVERSED)
      place = -place;
    g_assert_cmpint(place, >, last);
    last = place;
  }
}

static void test_merged_arcs(void) {
  static const char *const orders[] = {"name", "name-reversed", "listed", "listed-reversed"};
  MzRandom random = {1};
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(MzGraph) graph = make_graph("e b d a c");
    guint loops = 0;
    for (guint left = mz_random_below(&random, 20); left > 0; left--) {
      const guint roll = mz_random_below(&random, 5 * 5 * 3 * 2);
      mz_graph_append_edge(graph, (MzEdge){roll % 5, roll / 5 % 5, roll / 25 % 3, roll >= 75},
                           NULL);
      loops += roll % 5 == roll / 5 % 5;
    }
    const Matrix matrix = tabulate(graph);
    MzMerged merged;
    g_assert_true(mz_graph_merge_edges(graph, &merged, NULL));
    g_assert_cmpuint(merged.loops, ==, loops);
    g_autoptr(MzSpace) space = make_space(graph, MZ_OPTION_ORDER, orders[round % 4], NULL, NULL);
    for (MzState state = 0; state < space->state_count; state++) {
      check_arcs(space, &matrix, state, MZ_SIDE_FORWARD);
      check_arcs(space, &matrix, state, MZ_SIDE_BACKWARD);
    }
  }
}

static void find_distances(const MzGraph *graph, const Matrix *matrix, MzCost *distances) {
  for (guint i = 0; i < MOST; i++)
    distances[i] = i < graph->vertices->len && mz_graph_get_vertex(graph, i)->is_goal ? 0 : FAR;
  for (int i = 0; i < MOST * MOST * MOST; i++) {
    const int from = i % MOST;
    const int to = i / MOST % MOST;
    distances[from] = MIN(distances[from], matrix->costs[from][to] + distances[to]);
  }
}

static gboolean is_consistent(const MzSpace *space, const Matrix *matrix, MzSide side) {
  for (MzState a = 0; a < space->state_count; a++) {
    const MzCost h = space->estimate(space, a, side);
    if (h != 0 && (side ? a == space->start : mz_space_is_goal(space, a)))
      return FALSE;
    for (MzState b = 0; b < space->state_count; b++)
      if (h > matrix->costs[side ? b : a][side ? a : b] + space->estimate(space, b, side))
        return FALSE;
  }
  return TRUE;
}

static void test_verdicts(void) {
  MzRandom random = {2};
  guint seen[3] = {0};
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(MzGraph) graph = mz_test_awkward_graph(&random, MOST);
    g_autoptr(MzSpace) space = make_space(graph, MZ_OPTION_HEURISTIC, "auto", NULL, NULL);
    const Matrix matrix = tabulate(graph);
    MzCost distances[MOST];
    find_distances(graph, &matrix, distances);
    MzCost worst = 0;
    for (guint i = 0; i < graph->vertices->len; i++)
      worst = MAX(worst, mz_graph_get_vertex(graph, i)->h - distances[i]);
    MzVerdict verdict;
    g_assert_true(mz_graph_judge(graph, round % 2 ? space : NULL, &verdict, NULL));
    g_assert_cmpint(verdict.is_admissible, ==, worst == 0);
    g_assert_cmpint(verdict.is_consistent, ==, is_consistent(space, &matrix, MZ_SIDE_FORWARD));
    g_assert_cmpint(space->overestimate == NULL, ==, verdict.is_admissible);
    g_assert_cmpint(space->inconsistency == NULL, ==, verdict.is_consistent);
    if (worst > 0)
      g_assert_cmpint(mz_graph_get_vertex(graph, verdict.vertex)->h - verdict.distance, ==, worst);
    g_assert_cmpint(space->rules.heuristic == MZ_HEURISTIC_ZERO, ==,
                    mz_graph_count(graph).estimates == 0);
    seen[verdict.is_admissible + verdict.is_consistent]++;
  }
  g_assert_true(seen[0] > 50 && seen[1] > 50 && seen[2] > 50);
}

static void test_sentences(void) {
  g_autoptr(MzGraph) graph = make_graph("S A G");
  mz_graph_add_edge(graph, (MzEdge){2, 1, UNITS(2), FALSE}, NULL);
  mz_graph_set_estimate(graph, 1, UNITS(2) + 1);
  mz_graph_set_goal(graph, 2, TRUE);
  MzVerdict verdict;
  g_assert_true(mz_graph_judge(graph, NULL, &verdict, NULL));
  g_autofree char *over = mz_verdict_explain_overestimate(&verdict, graph);
  g_autofree char *fall = mz_verdict_explain_inconsistency(&verdict, graph);
  g_assert_cmpstr(over, ==,
                  "h(A) = 2.000001, but the cheapest path from A to a goal costs only 2.");
  g_assert_cmpstr(fall, ==, "h(A) = 2.000001 is more than cost(A, G) + h(G) = 2 + 0 = 2.");
}

static void test_scaled(void) {
  MzRandom random = {3};
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(MzGraph) graph = mz_test_awkward_graph(&random, MOST);
    g_autoptr(GError) error = NULL;
    g_autoptr(MzSpace) space = make_space(graph, MZ_OPTION_HEURISTIC, "scaled", NULL, &error);
    if (mz_graph_count(graph).positions < graph->vertices->len) {
      g_assert_error(error, MZ_ERROR, MZ_ERROR_REFUSED);
      continue;
    }
    const Matrix matrix = tabulate(graph);
    g_assert_true(is_consistent(space, &matrix, MZ_SIDE_FORWARD));
    g_assert_true(is_consistent(space, &matrix, MZ_SIDE_BACKWARD));
  }
}

/* On a line every edge is tight, and here each estimate is a half that could round either way. */
static void test_scaled_halves(void) {
  for (int step = 1; step < 200; step++) {
    g_autoptr(MzGraph) graph = make_graph("G a b c d e f g");
    mz_graph_set_goal(graph, 0, TRUE);
    for (guint i = 0; i < MOST; i++) {
      mz_graph_set_position(graph, i, (MzPosition){MAX(i - 0.5, 0) * step / 7, 0});
      if (i > 0)
        mz_graph_add_edge(graph, (MzEdge){i, i - 1, 1001, FALSE}, NULL);
    }
    g_autoptr(MzSpace) space = make_space(graph, MZ_OPTION_HEURISTIC, "scaled", NULL, NULL);
    const Matrix matrix = tabulate(graph);
    g_assert_true(is_consistent(space, &matrix, MZ_SIDE_FORWARD));
    g_assert_cmpfloat_with_epsilon((double)space->estimate(space, 7, MZ_SIDE_FORWARD), 6506.5, 0.6);
  }
}

static void test_sharing(void) {
  g_autoptr(MzGraph) graph = make_graph("A B");
  mz_graph_add_edge(graph, (MzEdge){0, 1, 5, FALSE}, NULL);
  g_autoptr(MzSpace) first = make_space(graph, MZ_OPTION_ORDER, "name", NULL, NULL);
  mz_graph_make_writable(&graph, NULL);
  mz_graph_set_start(graph, 1);
  g_autoptr(MzSpace) second = make_space(graph, MZ_OPTION_ORDER, "name", first, NULL);
  g_assert_true(mz_graph_space(first)->arcs == mz_graph_space(second)->arcs);
  mz_graph_make_writable(&graph, NULL);
  mz_graph_set_cost(graph, 0, 6);
  g_autoptr(MzSpace) third = make_space(graph, MZ_OPTION_ORDER, "name", second, NULL);
  g_assert_cmpint(mz_space_find_cost(second, 0, 1), ==, 5);
  g_assert_cmpint(mz_space_find_cost(third, 0, 1), ==, 6);
}

static void test_total_limit(void) {
  g_autoptr(MzGraph) graph = make_graph("A B C D");
  for (guint i = 0; i < 3; i++)
    mz_graph_add_edge(graph, (MzEdge){i, i + 1, UNITS(MZ_MAX_GRAPH_COST), TRUE}, NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(make_space(graph, MZ_OPTION_ORDER, "name", NULL, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/graph/costs", test_costs);
  g_test_add_func("/graph/names", test_names);
  g_test_add_func("/graph/name-order", test_name_order);
  g_test_add_func("/graph/edits", test_edits);
  g_test_add_func("/graph/merged-arcs", test_merged_arcs);
  g_test_add_func("/graph/verdicts", test_verdicts);
  g_test_add_func("/graph/sentences", test_sentences);
  g_test_add_func("/graph/scaled", test_scaled);
  g_test_add_func("/graph/scaled-halves", test_scaled_halves);
  g_test_add_func("/graph/sharing", test_sharing);
  g_test_add_func("/graph/total-limit", test_total_limit);
  return g_test_run();
}
