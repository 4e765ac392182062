#include "mz-test-graph.h"

static char *draw_name(MzRandom *random) {
  static const char *const pieces[] = {
      "A",  "b", "n", "2", "10",  "0",  " ",  ",",     ";",     "\"",  "'",  "\\",    "<", "&amp;",
      "->", "-", "#", "=", ":",   "h:", "北", "，",    "：",    "é",   "%s", "from",  "(", "]",
      ">",  ".", "→", "“", "inf", "//", "to", "start", "goal:", "END", "{",  "\u00a0"};
  GString *name = g_string_new(NULL);
  for (guint left = 1 + mz_random_below(random, 3); left > 0; left--)
    g_string_append(name, pieces[mz_random_below(random, G_N_ELEMENTS(pieces))]);
  return g_string_free(name, FALSE);
}

static MzCost draw_cost(MzRandom *random, gboolean is_whole) {
  return is_whole ? (MzCost)mz_random_below(random, 6) * MZ_GRAPH_UNIT
                  : mz_random_below(random, 9 * MZ_GRAPH_UNIT);
}

MzGraph *mz_test_awkward_graph(MzRandom *random, guint most) {
  MzGraph *graph = mz_graph_new();
  const guint count = 1 + mz_random_below(random, most);
  const gboolean is_whole = mz_random_below(random, 2) == 0;
  const guint estimates = mz_random_below(random, 4); /* in thirds */
  const guint positions = mz_random_below(random, 3); /* in halves */
  const guint one_ways = mz_random_below(random, 3);
  while (graph->vertices->len < count) {
    g_autofree char *name = draw_name(random);
    const MzState vertex = mz_graph_add_vertex(graph, name, NULL);
    if (vertex == MZ_NO_STATE)
      continue;
    if (mz_random_below(random, 3) < estimates)
      mz_graph_set_estimate(graph, vertex, draw_cost(random, is_whole) / 2);
    const double x = mz_random_below(random, 9) / 3.0 - 1;
    const double y = mz_random_below(random, 9) * 0.1;
    if (mz_random_below(random, 2) < positions)
      mz_graph_set_position(graph, vertex, (MzPosition){x, y});
    mz_graph_set_goal(graph, vertex, mz_random_below(random, 4) == 0);
  }
  for (guint left = mz_random_below(random, 3 * count); left > 0; left--) {
    MzEdge edge = {.from = mz_random_below(random, count)};
    edge.to = mz_random_below(random, count);
    edge.cost = draw_cost(random, is_whole);
    edge.is_one_way = mz_random_below(random, 2) < one_ways;
    mz_graph_add_edge(graph, edge, NULL);
  }
  if (mz_random_below(random, 8) > 0)
    mz_graph_set_start(graph, mz_random_below(random, count));
  return graph;
}
