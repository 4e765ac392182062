/* The nodes stand in columns, from the start alone on the left to the goal alone on the right, and
 * the edges are some of a triangulation. A seed must keep its graph, so the order of the draws is
 * fixed. */
#include "mz-graph-generate.h"

#include "mz-error.h"
#include "mz-graph-geometry.h"
#include "mz-heap.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  ROW_SPACING = 116,
  LONGEST_EDGE = 220,
  EDGE_GAP = 14,
  PLAIN_COST = 9, /* the highest */
  RICH_COST = 20,
  FEWEST_LOOSE_NODES = 4,
  NODES_BETWEEN_REPORTS = 1 << 14,
};

typedef struct {
  MzGraph *graph;
  MzRandom *random;
  MzEstimates estimates;
  guint highest_cost;
  gboolean is_directed;
  MzProgress *progress;
  MzIncidence incidence;
  MzCost *truth; /* for each vertex, the cost to the goal, which is the last */
  MzHeap open;
  GError *error;
} Maker;

static void maker_clear(Maker *self) {
  g_clear_pointer(&self->graph, mz_graph_unref);
  mz_incidence_clear(&self->incidence);
  g_free(self->truth);
  g_free(self->open.items);
  g_clear_error(&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Maker, maker_clear)

static gboolean draw_chance(Maker *self, guint percent) {
  return mz_random_below(self->random, 100) < percent;
}

/* A whole cost from 0 to `most`. */
static MzCost draw_up_to(Maker *self, MzCost most) {
  return (MzCost)mz_random_below(self->random, most / MZ_GRAPH_UNIT + 1) * MZ_GRAPH_UNIT;
}

static MzCost draw_cost(Maker *self) {
  return (MzCost)(1 + mz_random_below(self->random, self->highest_cost)) * MZ_GRAPH_UNIT;
}

static MzState get_goal(const Maker *self) {
  return self->graph->vertices->len - 1;
}

/* Nodes and edges. */

static guint get_height(guint column, guint columns, guint rows) {
  return MIN(rows, 1 + 2 * MIN(column, columns - 1 - column));
}

/* The number of nodes in each column, and then 0. Neighbouring columns differ by at most two. */
static guint *draw_columns(Maker *self, guint nodes) {
  const guint rows = MAX(3, (guint)(sqrt(nodes / 1.6) + 0.5));
  guint columns = 2;
  guint room = 2;
  while (room < nodes) {
    room += get_height(columns / 2, columns + 1, rows);
    columns++;
  }
  guint *heights = g_new0(guint, columns + 1);
  for (guint c = 0; c < columns; c++)
    heights[c] = get_height(c, columns, rows);
  while (room > nodes) {
    const guint c = 1 + mz_random_below(self->random, columns - 2);
    if ((heights[c] > 2 || columns == 3) && heights[c] + 1 >= MAX(heights[c - 1], heights[c + 1])) {
      heights[c]--;
      room--;
    }
  }
  return heights;
}

static gboolean add_node(Maker *self, guint nodes, MzPosition position) {
  static const char letters[] = "SABCDEFHIJKLMNOPQRTUVWXYZ";
  const guint index = self->graph->vertices->len;
  char name[16] = "G";
  if (index + 1 < nodes && (index == 0 || nodes <= strlen(letters) + 1))
    name[0] = letters[index];
  else if (index + 1 < nodes)
    g_snprintf(name, sizeof name, "n%u", index);
  if ((index % NODES_BETWEEN_REPORTS == 0 &&
       !mz_progress_report(self->progress, index, 2 * (guint64)nodes, &self->error)) ||
      mz_graph_add_vertex(self->graph, name, &self->error) == MZ_NO_STATE)
    return FALSE;
  mz_graph_set_position(self->graph, index, position);
  return TRUE;
}

static gboolean join(Maker *self, guint32 from, guint32 to) {
  return mz_graph_append_edge(self->graph, (MzEdge){from, to, draw_cost(self), self->is_directed},
                              &self->error);
}

static double get_drop(const Maker *self, guint32 from, guint32 to) {
  return fabs(mz_graph_get_vertex(self->graph, from)->position.y -
              mz_graph_get_vertex(self->graph, to)->position.y);
}

/* Zips two columns together from the top. Every node gets an edge to the other column. */
static gboolean join_columns(Maker *self, guint32 left, guint32 right, guint32 end) {
  const guint32 left_end = right;
  gboolean left_is_joined = FALSE;
  gboolean right_is_joined = FALSE;
  while (left < left_end) {
    gboolean leaves_left = right + 1 == end;
    gboolean leaves_right = left + 1 == left_end;
    if (!leaves_left && !leaves_right) {
      const double lead = get_drop(self, left + 1, right) - get_drop(self, left, right + 1);
      leaves_left = lead == 0 ? draw_chance(self, 50) : lead < 0;
      leaves_right = !leaves_left;
    }
    if (draw_chance(self, 55) || (leaves_left && !left_is_joined) ||
        (leaves_right && !right_is_joined)) {
      if (!join(self, left, right))
        return FALSE;
      left_is_joined = right_is_joined = TRUE;
    }
    left += leaves_left;
    right += leaves_right;
    left_is_joined &= !leaves_left;
    right_is_joined &= !leaves_right;
  }
  return TRUE;
}

static gboolean build(Maker *self, guint nodes) {
  g_autofree guint *heights = draw_columns(self, nodes);
  self->graph = mz_graph_new();
  for (guint c = 0; heights[c] > 0; c++) {
    const guint32 first = self->graph->vertices->len;
    for (guint row = 0; row < heights[c]; row++)
      if (!add_node(self, nodes,
                    (MzPosition){(double)c * MZ_GRAPH_SPACING,
                                 ((heights[c] - 1) / 2.0 - row) * ROW_SPACING}))
        return FALSE;
    if (c > 0 && !join_columns(self, first - heights[c - 1], first, first + heights[c]))
      return FALSE;
    for (guint32 v = first + 1; v < first + heights[c]; v++) {
      const gboolean rises = self->is_directed && draw_chance(self, 50);
      if (draw_chance(self, 50) && !join(self, v - !rises, v - rises))
        return FALSE;
    }
  }
  mz_graph_set_start(self->graph, 0);
  mz_graph_set_goal(self->graph, get_goal(self), TRUE);
  return TRUE;
}

/* Estimates. */

static gboolean leads_from(const MzEdge *edge, guint32 vertex) {
  return edge->from == vertex || !edge->is_one_way;
}

/* Sets `truth`, by Dijkstra's algorithm from the goal. With some costs lowered, the result is a
 * consistent table instead. */
static void flood(Maker *self, gboolean lowers_costs) {
  const MzGraph *graph = self->graph;
  for (guint v = 0; v < graph->vertices->len; v++)
    self->truth[v] = MZ_COST_INFINITE;
  self->truth[get_goal(self)] = 0;
  mz_heap_push(&self->open, &(MzHeapEntry){{0, 0, get_goal(self)}, 0});
  while (self->open.length > 0) {
    const MzCost cost = self->open.items[0].g;
    const guint32 v = mz_heap_pop(&self->open);
    for (guint i = self->incidence.firsts[v];
         cost == self->truth[v] && i < self->incidence.firsts[v + 1]; i++) {
      const MzEdge *edge = mz_graph_get_edge(graph, self->incidence.edges[i]);
      const guint32 u = mz_edge_get_other(edge, v);
      const MzCost offer =
          cost + edge->cost - (lowers_costs ? draw_up_to(self, edge->cost / 2) : 0);
      if (leads_from(edge, u) && offer < self->truth[u]) {
        self->truth[u] = offer;
        mz_heap_push(&self->open, &(MzHeapEntry){{offer, 0, u}, offer});
      }
    }
  }
}

static MzCost *get_h(const Maker *self, guint32 vertex) {
  return &mz_graph_get_vertex(self->graph, vertex)->h;
}

static void draw_table(Maker *self) {
  flood(self, TRUE);
  for (guint v = 0; v < self->graph->vertices->len; v++)
    *get_h(self, v) = self->truth[v];
}

/* Whether h falls along some edge by more than its cost. If it mends, it lowers h there. */
static gboolean find_drop(Maker *self, gboolean mends) {
  gboolean found = FALSE;
  for (guint i = 0; i < 2 * self->graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(self->graph, i / 2);
    const guint32 from = i % 2 == 0 ? edge->from : edge->to;
    const MzCost most = edge->cost + *get_h(self, mz_edge_get_other(edge, from));
    if (leads_from(edge, from) && *get_h(self, from) > most) {
      found = TRUE;
      if (mends)
        *get_h(self, from) = most;
    }
  }
  return found;
}

/* The next vertex on a cheapest path. */
static guint32 follow(const Maker *self, guint32 v) {
  for (guint i = self->incidence.firsts[v];; i++) {
    const MzEdge *edge = mz_graph_get_edge(self->graph, self->incidence.edges[i]);
    const guint32 u = mz_edge_get_other(edge, v);
    if (leads_from(edge, v) && self->truth[u] == self->truth[v] - edge->cost)
      return u;
  }
}

/* A vertex of a cheapest path, where a flaw of h matters most. It is at least `least` edges from
 * the goal, and is the start only if no other is. */
static guint32 draw_from_path(Maker *self, guint least) {
  guint edges = 0;
  for (guint32 v = 0; v != get_goal(self); v = follow(self, v))
    edges++;
  guint32 chosen = 0;
  for (guint i = edges > least ? 1 + mz_random_below(self->random, edges - least) : 0; i > 0; i--)
    chosen = follow(self, chosen);
  return chosen;
}

/* Changes the table, if it is not of the kind that is wanted. It needs the truth. */
static void enforce(Maker *self) {
  gboolean overestimates = FALSE;
  for (guint v = 0; v < self->graph->vertices->len; v++) {
    if (self->estimates != MZ_ESTIMATES_OVER)
      *get_h(self, v) = MIN(*get_h(self, v), self->truth[v]);
    overestimates |= *get_h(self, v) > self->truth[v];
  }
  if (self->estimates == MZ_ESTIMATES_CONSISTENT) {
    while (find_drop(self, TRUE))
      ;
  } else if (self->estimates == MZ_ESTIMATES_INCONSISTENT && !find_drop(self, FALSE)) {
    const guint32 high = draw_from_path(self, 2);
    const guint32 low = follow(self, high);
    const MzCost lowered = draw_up_to(self, self->truth[low] / 2);
    *get_h(self, high) = self->truth[high];
    *get_h(self, low) = MIN(*get_h(self, low), lowered);
  } else if (self->estimates == MZ_ESTIMATES_OVER && !overestimates) {
    const guint32 high = draw_from_path(self, 1);
    *get_h(self, high) = self->truth[high] + MZ_GRAPH_UNIT + draw_cost(self);
  }
}

static void settle_table(gpointer data) {
  Maker *self = data;
  const guint count = self->graph->vertices->len;
  mz_memory_need(count * sizeof(MzCost));
  self->truth = g_new(MzCost, count);
  if (*get_h(self, 0) == MZ_NO_ESTIMATE)
    draw_table(self);
  flood(self, FALSE);
  enforce(self);
}

/* Draws a table if the start has no h. Returns the graph. */
static MzGraph *finish(Maker *self) {
  return mz_incidence_init(&self->incidence, self->graph, &self->error) &&
                 mz_memory_attempt(settle_table, self, &self->error)
             ? g_steal_pointer(&self->graph)
             : NULL;
}

MzGraph *mz_graph_generate(const MzGraphRecipe *recipe, MzProgress *progress, GError **error) {
  if (recipe->nodes < MZ_FEWEST_GENERATED_NODES || recipe->nodes > MZ_MAX_VERTICES) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("A generated graph has from %d to %s nodes."),
                MZ_FEWEST_GENERATED_NODES, MZ_COUNT(MZ_MAX_VERTICES));
    return NULL;
  }
  g_auto(Maker) self = {.random = &(MzRandom){recipe->seed},
                        .estimates = recipe->estimates,
                        .highest_cost = PLAIN_COST,
                        .is_directed = recipe->is_directed,
                        .progress = progress};
  MzGraph *graph = build(&self, recipe->nodes) ? finish(&self) : NULL;
  if (graph == NULL)
    g_propagate_error(error, g_steal_pointer(&self.error));
  return graph;
}

/* Exercises. */

static Maker begin_sketch(MzSketch *sketch) {
  return (Maker){.random = &sketch->random,
                 .estimates = sketch->estimates,
                 .highest_cost = sketch->is_rich ? RICH_COST : PLAIN_COST};
}

MzWorld *mz_graph_scatter(MzSketch *sketch) {
  g_auto(Maker) self = begin_sketch(sketch);
  const int wanted = sketch->repeats ? 4 + sketch->steps / 4 : 1 + 5 * sketch->steps / 4;
  /* A blind search expands nearly every node, and so needs fewer. */
  const int usual = sketch->steps == 0 ? 7 : MIN(wanted, sketch->repeats ? 5 : sketch->steps + 1);
  const int fewest = sketch->is_loose ? MIN(usual, FEWEST_LOOSE_NODES) : usual;
  const int suits = MAX(fewest, sketch->iterations + 2) +
                    (int)mz_random_below(self.random, MAX(wanted - fewest, 0) + 3);
  const int nodes = MAX(sketch->width > 0 ? sketch->width : suits, MZ_FEWEST_GENERATED_NODES);
  return build(&self, nodes) ? (MzWorld *)finish(&self) : NULL;
}

static MzPosition get_position(const MzGraph *graph, guint32 vertex) {
  return mz_graph_get_vertex(graph, vertex)->position;
}

/* Whether a new edge would be short, and keep clear of every node and edge. */
static gboolean has_room(const MzGraph *graph, guint32 from, guint32 to, double longest) {
  const MzPosition a = get_position(graph, from);
  const MzPosition b = get_position(graph, to);
  if (from == to || mz_position_distance(a, b) > longest ||
      mz_graph_find_edge(graph, from, to) != MZ_NO_EDGE)
    return FALSE;
  for (guint v = 0; v < graph->vertices->len; v++)
    if (v != from && v != to &&
        mz_segment_meets_box(a, b, get_position(graph, v), (MzSize){MZ_ROUND_NODE, MZ_ROUND_NODE},
                             EDGE_GAP))
      return FALSE;
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    if (mz_segments_cross(a, b, get_position(graph, edge->from), get_position(graph, edge->to)))
      return FALSE;
  }
  return TRUE;
}

/* Whether the vertex has another edge that leads the same way, left or right, as this one. Every
 * vertex keeps one to the left, so the graph stays whole. One with none to the right is a dead end.
 */
static gboolean can_spare(const MzGraph *graph, guint index, guint32 vertex) {
  const double x = get_position(graph, vertex).x;
  const double way =
      get_position(graph, mz_edge_get_other(mz_graph_get_edge(graph, index), vertex)).x - x;
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    if (i != index && (edge->from == vertex || edge->to == vertex) &&
        (get_position(graph, mz_edge_get_other(edge, vertex)).x - x) * way > 0)
      return TRUE;
  }
  return way == 0;
}

static gboolean add_some_edge(Maker *self, double longest) {
  const guint count = self->graph->vertices->len;
  const guint32 from = mz_random_below(self->random, count);
  const guint32 first = mz_random_below(self->random, count);
  for (guint i = 0; i < count; i++) {
    const guint32 to = (first + i) % count;
    if (has_room(self->graph, from, to, longest))
      return join(self, MIN(from, to), MAX(from, to));
  }
  return FALSE;
}

/* A loose graph may have dead ends, and edges that pass a column. */
static void change(Maker *self, gboolean is_loose) {
  MzGraph *graph = self->graph;
  const guint roll = mz_random_below(self->random, 10);
  const guint index = mz_random_below(self->random, graph->edges->len);
  const MzEdge edge = *mz_graph_get_edge(graph, index);
  const guint32 vertex = mz_random_below(self->random, get_goal(self));
  if (roll == 0)
    *get_h(self, 0) = MZ_NO_ESTIMATE;
  else if (roll == 1)
    *get_h(self, vertex) = draw_up_to(self, *get_h(self, vertex));
  else if (roll <= 3)
    *get_h(self, vertex) += draw_cost(self);
  else if (roll == 4 && (is_loose || can_spare(graph, index, edge.from)) &&
           can_spare(graph, index, edge.to))
    mz_graph_remove_edge(graph, index);
  else if (roll != 5 || !add_some_edge(self, is_loose ? 2 * LONGEST_EDGE : LONGEST_EDGE))
    mz_graph_set_cost(graph, index, draw_cost(self));
}

MzWorld *mz_graph_vary(const MzWorld *world, MzSketch *sketch) {
  g_auto(Maker) self = begin_sketch(sketch);
  self.graph = mz_graph_ref(mz_world_get_graph(world));
  if (!mz_graph_make_writable(&self.graph, NULL))
    return NULL;
  change(&self, sketch->is_loose);
  return self.error == NULL ? (MzWorld *)finish(&self) : NULL;
}
