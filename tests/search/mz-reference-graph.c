#include "mz-reference-graph.h"

#include "mz-reference-run.h"

#include <stdlib.h>

typedef struct Node {
  MzState state;
  gint64 g;
  int depth;
  const struct Node *parent;
  guint age; /* the higher, the newer */
} Node;

typedef struct {
  const MzGraph *graph;
  const MzOptions *options;
  MzRepeats repeats;
  GPtrArray *nodes; /* owns them */
  GPtrArray *open;
  const Node **closed; /* for each state */
  gint64 threshold;
  gint64 lowest_cut;
  MzReferenceRun run;
} Search;

static gboolean is(const Search *self, const char *id) {
  return mz_reference_is(self->options, id);
}

/* The tests' names are a letter and a number. */
static long compare_names(const Search *self, MzState a, MzState b) {
  const char *first = mz_graph_get_name(self->graph, a);
  const char *second = mz_graph_get_name(self->graph, b);
  return *first != *second ? *first - *second
                           : strtol(first + 1, NULL, 10) - strtol(second + 1, NULL, 10);
}

static gint64 h_of(const Search *self, const Node *node) {
  const gboolean is_informed = is(self, "astar") || is(self, "greedy") || is(self, "ida");
  return is_informed && self->options->heuristic != MZ_HEURISTIC_ZERO
             ? MAX(mz_graph_get_vertex(self->graph, node->state)->h, 0)
             : 0;
}

static gint64 f_of(const Search *self, const Node *node) {
  if (is(self, "iddfs"))
    return (gint64)node->depth * MZ_GRAPH_UNIT;
  return is(self, "greedy") ? h_of(self, node) : node->g + h_of(self, node);
}

static gboolean is_goal(const Search *self, const Node *node) {
  return mz_graph_get_vertex(self->graph, node->state)->is_goal;
}

static Node *make_node(Search *self, MzState state, const Node *parent, gint64 cost) {
  const Node node = {state, parent != NULL ? parent->g + cost : 0,
                     parent != NULL ? parent->depth + 1 : 0, parent, self->nodes->len};
  g_ptr_array_add(self->nodes, g_memdup2(&node, sizeof node));
  return self->nodes->pdata[self->nodes->len - 1];
}

static gboolean is_barred(const Search *self, const Node *parent, MzState state) {
  if (self->repeats == MZ_REPEATS_PARENT)
    return parent->parent != NULL && parent->parent->state == state;
  for (const Node *node = parent; node != NULL && self->repeats == MZ_REPEATS_PATH;
       node = node->parent)
    if (node->state == state)
      return TRUE;
  return FALSE;
}

/* Of MzArc, in neighbour order, without those that are barred. */
static GArray *list_neighbours(const Search *self, const Node *node) {
  const MzEdgeOrder order = self->options->edge_order;
  GArray *arcs = g_array_new(FALSE, FALSE, sizeof(MzArc));
  for (guint i = 0; i < self->graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(self->graph, i);
    const MzArc arc = {edge->from == node->state ? edge->to : edge->from, edge->cost};
    if ((edge->from != node->state && (edge->to != node->state || edge->is_one_way)) ||
        is_barred(self, node, arc.to))
      continue;
    guint place = order == MZ_EDGES_LISTED ? arcs->len : 0;
    while (order < MZ_EDGES_LISTED && place < arcs->len &&
           (compare_names(self, g_array_index(arcs, MzArc, place).to, arc.to) < 0) ==
               (order == MZ_EDGES_BY_NAME))
      place++;
    g_array_insert_vals(arcs, place, &arc, 1);
  }
  return arcs;
}

/* Ends the run at a goal or at the limit, or else counts an expansion and returns TRUE. */
static gboolean expand(Search *self, const Node *node) {
  MzReferenceRun *run = &self->run;
  if (is_goal(self, node)) {
    run->status = MZ_STATUS_FOUND;
    run->cost = node->g;
    for (; node != NULL; node = node->parent)
      g_array_prepend_vals(run->path, &node->state, 1);
  } else if (run->counters.expanded == self->options->limit) {
    run->status = MZ_STATUS_GAVE_UP;
  } else {
    run->counters.expanded++;
    run->counters.distinct += self->closed[node->state] == NULL;
    self->closed[node->state] = node;
    g_array_append_vals(run->expansions, &node->state, 1);
  }
  return run->status == MZ_STATUS_RUNNING;
}

/* With an open list */

static gboolean is_blind(const Search *self) {
  return is(self, "bfs") || is(self, "dfs-stack");
}

static gboolean goes_before(const Search *self, const Node *a, const Node *b) {
  g_autofree char *ties = mz_options_print(self->options, MZ_OPTION_TIES);
  if (is_blind(self))
    return (a->age < b->age) == is(self, "bfs");
  if (f_of(self, a) != f_of(self, b))
    return f_of(self, a) < f_of(self, b);
  if (g_str_has_prefix(ties, "low-h") && h_of(self, a) != h_of(self, b))
    return h_of(self, a) < h_of(self, b);
  if (g_str_has_suffix(ties, "name") && a->state != b->state)
    return compare_names(self, a->state, b->state) < 0;
  return (a->age < b->age) == (g_str_has_suffix(ties, "name") || g_str_has_suffix(ties, "oldest"));
}

static void offer(Search *self, Node *node) {
  const Node *closed = self->closed[node->state];
  for (guint i = 0; i < self->open->len && self->repeats < MZ_REPEATS_PATH; i++) {
    const Node *rival = self->open->pdata[i];
    if (rival->state != node->state)
      continue;
    if (!is_blind(self) && node->g < rival->g)
      self->open->pdata[i] = node;
    return;
  }
  if (self->repeats >= MZ_REPEATS_PATH || closed == NULL ||
      (self->repeats == MZ_REPEATS_REOPEN && !is_blind(self) && node->g < closed->g))
    g_ptr_array_add(self->open, node);
}

static void search_open_list(Search *self, Node *root) {
  for (g_ptr_array_add(self->open, root);
       self->open->len > 0 && self->run.status == MZ_STATUS_RUNNING;) {
    guint best = 0;
    for (guint i = 1; i < self->open->len; i++)
      best = goes_before(self, self->open->pdata[i], self->open->pdata[best]) ? i : best;
    const Node *node = g_ptr_array_remove_index(self->open, best);
    if (!expand(self, node))
      return;
    g_autoptr(GArray) arcs = list_neighbours(self, node);
    for (guint i = 0; i < arcs->len && self->run.status == MZ_STATUS_RUNNING; i++) {
      Node *child = make_node(self, g_array_index(arcs, MzArc, i).to, node,
                              g_array_index(arcs, MzArc, i).cost);
      self->run.counters.generated++;
      if (self->options->goal_test == MZ_GOAL_TEST_GENERATED && is_goal(self, child))
        expand(self, child);
      offer(self, child);
    }
  }
}

/* Depth first */

static int compare_f(gconstpointer a, gconstpointer b, gpointer self) {
  const gint64 difference = f_of(self, *(Node *const *)a) - f_of(self, *(Node *const *)b);
  return (difference > 0) - (difference < 0);
}

/* NOLINTNEXTLINE(misc-no-recursion): the textbook's form is the point of this reference. */
static void visit(Search *self, const Node *node) {
  if (f_of(self, node) > self->threshold) {
    self->lowest_cut = MIN(self->lowest_cut, f_of(self, node));
    return;
  }
  if (!expand(self, node))
    return;
  g_autoptr(GArray) arcs = list_neighbours(self, node);
  g_autoptr(GPtrArray) children = g_ptr_array_new();
  for (guint i = 0; i < arcs->len; i++)
    g_ptr_array_add(children, make_node(self, g_array_index(arcs, MzArc, i).to, node,
                                        g_array_index(arcs, MzArc, i).cost));
  if (is(self, "ida") && self->options->children == MZ_CHILDREN_BY_F)
    g_ptr_array_sort_with_data(children, compare_f, self);
  for (guint i = 0; i < children->len && self->run.status == MZ_STATUS_RUNNING; i++) {
    const Node *child = children->pdata[i];
    if (self->repeats < MZ_REPEATS_PATH && self->closed[child->state] != NULL)
      continue;
    self->run.counters.generated++;
    visit(self, child);
  }
}

static void deepen(Search *self, const Node *root) {
  self->repeats = MAX(self->repeats, MZ_REPEATS_PATH);
  self->lowest_cut = f_of(self, root);
  while (self->run.status == MZ_STATUS_RUNNING && self->lowest_cut != G_MAXINT64) {
    self->threshold = self->lowest_cut;
    self->lowest_cut = G_MAXINT64;
    g_array_append_vals(self->run.thresholds, &self->threshold, 1);
    visit(self, root);
  }
}

gboolean mz_reference_graph_exists(const MzAlgorithm *algorithm) {
  static const char *const ids[] = {"astar", "dijkstra", "greedy", "bfs", "dfs-stack",
                                    "dfs",   "ida",      "iddfs",  NULL};
  return g_strv_contains(ids, algorithm->id);
}

MzReferenceRun mz_reference_graph_search(const MzGraph *graph, const MzOptions *options) {
  g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) open = g_ptr_array_new();
  g_autofree const Node **closed = g_new0(const Node *, graph->vertices->len);
  Search self = {graph,
                 options,
                 options->repeats,
                 nodes,
                 open,
                 closed,
                 G_MAXINT64,
                 G_MAXINT64,
                 {.counters = {.generated = 1},
                  .expansions = mz_path_new(),
                  .path = mz_path_new(),
                  .thresholds = g_array_new(FALSE, FALSE, sizeof(gint64))}};
  Node *root = make_node(&self, graph->start, NULL, 0);
  if (is(&self, "ida") || is(&self, "iddfs"))
    deepen(&self, root);
  else if (is(&self, "dfs"))
    visit(&self, root);
  else
    search_open_list(&self, root);
  if (self.run.status == MZ_STATUS_RUNNING)
    self.run.status = MZ_STATUS_NO_PATH;
  return self.run;
}

static void relax(gint64 *costs, MzState from, MzState to, gint64 cost) {
  if (costs[from] >= 0 && (costs[to] < 0 || costs[from] + cost < costs[to]))
    costs[to] = costs[from] + cost;
}

/* Bellman and Ford's method. */
gint64 mz_reference_graph_cheapest(const MzGraph *graph) {
  const guint count = graph->vertices->len;
  g_autofree gint64 *costs = g_new(gint64, count);
  for (guint i = 0; i < count; i++)
    costs[i] = i == graph->start ? 0 : -1;
  for (guint i = 0; i < count * graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i % graph->edges->len);
    relax(costs, edge->from, edge->to, edge->cost);
    if (!edge->is_one_way)
      relax(costs, edge->to, edge->from, edge->cost);
  }
  gint64 best = -1;
  for (guint i = 0; i < count; i++)
    if (mz_graph_get_vertex(graph, i)->is_goal && costs[i] >= 0 && (best < 0 || costs[i] < best))
      best = costs[i];
  return best;
}
