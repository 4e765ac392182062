/* Layouts and generated graphs, judged by geometry that is worked out afresh here. */
#include "mz-error.h"
#include "mz-graph-generate.h"
#include "mz-graph-geometry.h"
#include "mz-graph-layout.h"

#include <string.h>

typedef struct {
  guint overlaps; /* of two nodes, or a node and the label in the middle of its edge */
  guint passings; /* of an edge through a node */
  guint crossings;
} Faults;

static gboolean is_within(MzPosition point, MzPosition centre, MzSize a, MzSize b) {
  return 2 * fabs(point.x - centre.x) < a.width + b.width &&
         2 * fabs(point.y - centre.y) < a.height + b.height;
}

static gboolean cross(MzPosition a, MzPosition b, MzPosition c, MzPosition d) {
  const double determinant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const double s = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / determinant;
  const double t = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / determinant;
  return s > 1e-9 && s < 1 - 1e-9 && t > 1e-9 && t < 1 - 1e-9;
}

static Faults find_faults(const MzGraph *graph, const MzPosition *at) {
  const MzNodeStyle style = mz_graph_choose_style(graph);
  Faults faults = {0};
  for (guint v = 0; v < graph->vertices->len; v++) {
    const MzSize box = mz_node_measure(style, mz_graph_get_name(graph, v));
    for (guint u = 0; u < v; u++)
      faults.overlaps +=
          is_within(at[u], at[v], box, mz_node_measure(style, mz_graph_get_name(graph, u)));
    for (guint i = 0; i < graph->edges->len; i++) {
      const MzEdge *edge = mz_graph_get_edge(graph, i);
      faults.overlaps += is_within(mz_position_mix(at[edge->from], at[edge->to], 0.5), at[v], box,
                                   mz_cost_measure(edge->cost));
      for (int step = 0; step < 100 && edge->from != v && edge->to != v; step++)
        faults.passings += is_within(mz_position_mix(at[edge->from], at[edge->to], step / 100.0),
                                     at[v], box, (MzSize){0});
    }
  }
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *a = mz_graph_get_edge(graph, i);
    for (const MzEdge *b = mz_graph_get_edge(graph, 0); b < a; b++)
      faults.crossings += cross(at[a->from], at[a->to], at[b->from], at[b->to]);
  }
  return faults;
}

static MzGraph *generate(int nodes, guint64 seed, MzEstimates estimates, gboolean is_directed) {
  g_autoptr(GError) error = NULL;
  MzGraph *graph =
      mz_graph_generate(&(MzGraphRecipe){nodes, seed, estimates, is_directed}, NULL, &error);
  g_assert_no_error(error);
  return graph;
}

/* A planar graph, of which one vertex in `period` keeps its position; or none. */
static MzGraph *make_planar(int nodes, guint64 seed, guint period) {
  MzGraph *graph = generate(nodes, seed, MZ_ESTIMATES_CONSISTENT, seed % 2 == 0);
  for (guint v = 0; v < graph->vertices->len; v++)
    mz_graph_get_vertex(graph, v)->is_placed = period > 0 && v % period == 0;
  return graph;
}

static MzGraph *make_tangle(MzRandom *random, guint nodes, guint edges) {
  static const char *const stems[] = {"n", "Timisoara ", "北京市",
                                      "A rather long name, of a place "};
  const guint kinds = 1 + mz_random_below(random, G_N_ELEMENTS(stems));
  MzGraph *graph = mz_graph_new();
  for (guint v = 0; v < nodes; v++) {
    g_autofree char *name = g_strdup_printf("%s%u", stems[mz_random_below(random, kinds)], v);
    mz_graph_add_vertex(graph, name, NULL);
  }
  for (guint i = 0; i < edges; i++) {
    MzEdge edge = {.from = mz_random_below(random, nodes)};
    edge.to = mz_random_below(random, nodes);
    edge.cost = (MzCost)mz_random_below(random, 999) * MZ_GRAPH_UNIT / 4;
    edge.is_one_way = i % 2 == 0;
    mz_graph_append_edge(graph, edge, NULL);
  }
  g_assert_true(mz_graph_merge_edges(graph, NULL, NULL));
  mz_graph_set_start(graph, 0);
  mz_graph_set_goal(graph, nodes - 1, TRUE);
  return graph;
}

static void test_planar(void) {
  guint crossed = 0;
  for (int seed = 0; seed < 24; seed++) {
    g_autoptr(MzGraph) graph = make_planar(4 + seed / 2, seed, 0);
    g_autofree MzPosition *at = mz_graph_lay_out(graph, NULL, NULL);
    const Faults faults = find_faults(graph, at);
    g_assert_cmpuint(faults.overlaps + faults.passings, ==, 0);
    crossed += faults.crossings > 0;
    const guint goal = graph->vertices->len - 1;
    for (guint v = 1; v < goal; v++)
      g_assert_true(at[0].x <= at[v].x && at[v].x <= at[goal].x);
  }
  g_assert_cmpuint(crossed, ==, 0);
}

static void test_tangles(void) {
  MzRandom random = {5};
  for (guint nodes = 1; nodes <= 24; nodes++) {
    g_autoptr(MzGraph) graph = make_tangle(&random, nodes, nodes * (1 + nodes % 3) / 2);
    g_autofree MzPosition *at = mz_graph_lay_out(graph, NULL, NULL);
    const Faults faults = find_faults(graph, at);
    g_assert_cmpuint(faults.overlaps + faults.passings, ==, 0);
    g_assert_cmpfloat(at[0].x, <=, at[nodes - 1].x);
  }
}

static void test_some_placed(void) {
  static const double units[] = {1, 1e-5, 300};
  for (int seed = 0; seed < 9; seed++) {
    const double unit = units[seed % 3];
    g_autoptr(MzGraph) graph = make_planar(10, seed, 1);
    for (guint v = 0; v < graph->vertices->len; v++) {
      MzVertex *vertex = mz_graph_get_vertex(graph, v);
      vertex->position = (MzPosition){88 + vertex->position.x * unit, vertex->position.y * unit};
      vertex->is_placed = v % 3 != 1;
    }
    mz_graph_add_vertex(graph, "Z", NULL);
    g_autofree MzPosition *at = mz_graph_lay_out(graph, NULL, NULL);
    for (guint v = 0; v < graph->vertices->len; v++) {
      const MzVertex *vertex = mz_graph_get_vertex(graph, v);
      g_assert_true(!vertex->is_placed ||
                    (at[v].x == vertex->position.x && at[v].y == vertex->position.y));
      at[v] = (MzPosition){(at[v].x - 88) / unit, at[v].y / unit};
      g_assert_cmpfloat(mz_position_distance(at[v], at[0]), <, 8 * MZ_GRAPH_SPACING);
    }
    const Faults faults = find_faults(graph, at);
    g_assert_cmpuint(faults.overlaps + faults.passings, ==, 0);
  }
}

static int compare_positions(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(MzPosition));
}

static void test_large(void) {
  MzRandom random = {1};
  g_autoptr(MzGraph) mesh = make_planar(5000, 1, 0);
  g_autoptr(MzGraph) dust = make_tangle(&random, 5000, 2600);
  const MzGraph *graphs[] = {mesh, dust};
  for (guint i = 0; i < G_N_ELEMENTS(graphs); i++) {
    g_autofree MzPosition *at = mz_graph_lay_out(graphs[i], NULL, NULL);
    double length = 0;
    for (guint j = 0; j < graphs[i]->edges->len; j++) {
      const MzEdge *edge = mz_graph_get_edge(graphs[i], j);
      length += mz_position_distance(at[edge->from], at[edge->to]) / graphs[i]->edges->len;
    }
    /* Places that were drawn at random would be some 50 spacings apart. */
    g_assert_cmpfloat(length, <, 5 * MZ_GRAPH_SPACING);
    qsort(at, 5000, sizeof *at, compare_positions);
    for (guint v = 1; v < 5000; v++)
      g_assert_cmpfloat(mz_position_distance(at[v - 1], at[v]), >=, 40);
  }
  MzProgress progress = {0};
  g_autoptr(GError) error = NULL;
  mz_progress_cancel(&progress);
  g_assert_null(mz_graph_lay_out(mesh, &progress, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_CANCELLED);
}

/* The sums were recorded on x86-64, and must be the same anywhere. */
static void test_same_everywhere(void) {
  g_autoptr(MzGraph) graph = make_planar(14, 3, 0);
  g_autofree MzPosition *at = mz_graph_lay_out(graph, NULL, NULL);
  double layout = 0;
  MzCost numbers = 0;
  for (guint v = 0; v < graph->vertices->len; v++) {
    layout = 3 * layout + at[v].x + 7 * at[v].y;
    numbers = 3 * numbers + mz_graph_get_vertex(graph, v)->h / MZ_GRAPH_UNIT;
  }
  g_assert_cmpint(numbers, ==, 31549779);
  g_assert_cmpfloat(layout, ==, -279130200);
}

/* Generated graphs. */

static MzEstimates classify(const MzGraph *graph) {
  const guint count = graph->vertices->len;
  g_autofree MzCost *truth = g_new(MzCost, count);
  gboolean drops = FALSE;
  for (guint v = 0; v < count; v++)
    truth[v] = mz_graph_get_vertex(graph, v)->is_goal ? 0 : MZ_COST_LIMIT;
  for (guint round = 0; round < count; round++) {
    for (guint i = 0; i < 2 * graph->edges->len; i++) {
      const MzEdge *edge = mz_graph_get_edge(graph, i / 2);
      const guint from = i % 2 == 1 && !edge->is_one_way ? edge->to : edge->from;
      const guint to = edge->from + edge->to - from;
      truth[from] = MIN(truth[from], truth[to] + edge->cost);
      drops |= mz_graph_get_vertex(graph, from)->h > mz_graph_get_vertex(graph, to)->h + edge->cost;
    }
  }
  gboolean overestimates = FALSE;
  for (guint v = 0; v < count; v++) {
    const MzCost h = mz_graph_get_vertex(graph, v)->h;
    g_assert_true(truth[v] < MZ_COST_LIMIT && h >= 0 && h % MZ_GRAPH_UNIT == 0);
    overestimates |= h > truth[v];
  }
  return overestimates ? MZ_ESTIMATES_OVER
         : drops       ? MZ_ESTIMATES_INCONSISTENT
                       : MZ_ESTIMATES_CONSISTENT;
}

static void check_exam_graph(const MzGraph *graph, MzEstimates estimates) {
  const guint count = graph->vertices->len;
  g_autofree MzPosition *at = mz_graph_lay_out(graph, NULL, NULL);
  const Faults faults = find_faults(graph, at);
  g_assert_cmpuint(faults.overlaps + faults.passings + faults.crossings, ==, 0);
  g_assert_cmpuint(mz_graph_count(graph).positions, ==, count);
  g_assert_cmpstr(mz_graph_get_name(graph, graph->start), ==, "S");
  g_assert_true(mz_graph_get_vertex(graph, mz_graph_find(graph, "G"))->is_goal);
  g_assert_cmpint(classify(graph), ==, estimates);
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    g_assert_true(edge->cost > 0 && edge->cost % MZ_GRAPH_UNIT == 0);
    g_assert_cmpuint(mz_graph_find_edge(graph, edge->from, edge->to), ==, i);
  }
}

static void test_generate(void) {
  for (int seed = 0; seed < 240; seed++) {
    const int nodes = MZ_FEWEST_GENERATED_NODES + seed / 6;
    g_autoptr(MzGraph) graph = generate(nodes, seed, seed % 3, seed % 2);
    g_autoptr(MzGraph) again = generate(nodes, seed, seed % 3, seed % 2);
    g_assert_cmpint(graph->vertices->len, ==, nodes);
    g_assert_true(mz_world_equal(&graph->world, &again->world));
    check_exam_graph(graph, seed % 3);
  }
  static const int refused[] = {MZ_FEWEST_GENERATED_NODES - 1, MZ_MAX_VERTICES + 1};
  for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(mz_graph_generate(&(MzGraphRecipe){.nodes = refused[i]}, NULL, &error));
    g_assert_error(error, MZ_ERROR, MZ_ERROR_LIMIT);
  }
}

static void test_vary(void) {
  g_autoptr(MzGraph) any = mz_graph_new();
  const MzWorldMethods *methods = any->world.methods;
  for (int seed = 0; seed < 12; seed++) {
    MzSketch sketch = {{seed}, .width = 3 + seed, .is_rich = seed % 2, .estimates = seed % 3};
    g_autoptr(MzWorld) world = methods->scatter(&sketch);
    guint changes = 0;
    for (int i = 0; i < 150; i++) {
      g_autoptr(MzWorld) before = world;
      world = methods->vary(before, &sketch);
      changes += !mz_world_equal(before, world);
      check_exam_graph(mz_world_get_graph(before), sketch.estimates);
    }
    g_assert_cmpuint(changes, >, 60);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout/planar", test_planar);
  g_test_add_func("/layout/tangles", test_tangles);
  g_test_add_func("/layout/some-placed", test_some_placed);
  g_test_add_func("/layout/large", test_large);
  g_test_add_func("/layout/same-everywhere", test_same_everywhere);
  g_test_add_func("/generate/kinds", test_generate);
  g_test_add_func("/generate/vary", test_vary);
  return g_test_run();
}
