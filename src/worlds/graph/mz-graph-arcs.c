#include "mz-graph-arcs.h"

#include "mz-error.h"
#include "mz-heap.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* Names */

/* Names sort by code point, with runs of digits compared as numbers. A key sorts so bytewise: a
 * number becomes a 0, its length and its digits. No character takes more than four bytes in it. */
static void write_key(char *key, const char *name) {
  while (*name != '\0') {
    if (!g_ascii_isdigit(*name)) {
      *key++ = *name++;
      continue;
    }
    name += strspn(name, "0");
    const gsize length = strspn(name, "0123456789");
    *key++ = '0';
    *key++ = (char)(length + 1);
    key = mempcpy(key, name, length);
    name += length;
  }
  *key = '\0';
}

static int compare_in_full(const char *a, const char *b) {
  char keys[2][MZ_NAME_SIZE];
  write_key(keys[0], a);
  write_key(keys[1], b);
  const int order = strcmp(keys[0], keys[1]);
  return order != 0 ? order : strcmp(a, b);
}

/* The start of the key settles most comparisons without a visit to the name. */
typedef struct {
  guint64 start[2];
  const char *name;
  guint32 vertex;
} Name;

static int compare_names(const void *first, const void *second) {
  const Name *a = first;
  const Name *b = second;
  for (gsize i = 0; i < G_N_ELEMENTS(a->start); i++)
    if (a->start[i] != b->start[i])
      return a->start[i] < b->start[i] ? -1 : 1;
  return compare_in_full(a->name, b->name);
}

static guint measure_width(const char *name) {
  guint width = 0;
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    width += c < 0x80 ? 1 : !g_unichar_iszerowidth(c) + g_unichar_iswide(c);
  }
  return width;
}

static void rank_names(MzGraphArcs *self, const MzGraph *graph) {
  g_autofree Name *names = g_new(Name, self->vertex_count + 1);
  for (guint32 i = 0; i < self->vertex_count; i++) {
    const char *name = mz_graph_get_name(graph, i);
    char key[MZ_NAME_SIZE];
    guint64 start[2];
    memset(key, 0, sizeof start);
    write_key(key, name);
    memcpy(start, key, sizeof start);
    names[i] = (Name){{GUINT64_FROM_BE(start[0]), GUINT64_FROM_BE(start[1])}, name, i};
    const guint width = measure_width(name);
    self->name_width = MAX(self->name_width, width);
  }
  qsort(names, self->vertex_count, sizeof *names, compare_names);
  self->ranks = g_new(guint32, self->vertex_count);
  for (guint32 i = 0; i < self->vertex_count; i++)
    self->ranks[names[i].vertex] = i;
}

/* Arcs */

/* Returns how many arcs there are on a side. */
static gsize survey_edges(MzGraphArcs *self, const MzGraph *graph) {
  gsize count = 0;
  self->least_cost = MZ_COST_INFINITE;
  self->has_equal_costs = self->has_whole_costs = TRUE;
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    count += edge->is_one_way ? 1 : 2;
    self->has_one_way |= edge->is_one_way;
    self->has_equal_costs &= edge->cost == mz_graph_get_edge(graph, 0)->cost;
    self->has_whole_costs &= edge->cost % MZ_GRAPH_UNIT == 0;
    if (edge->cost > 0)
      self->least_cost = MIN(self->least_cost, edge->cost);
  }
  if (self->least_cost == MZ_COST_INFINITE)
    self->least_cost = MZ_GRAPH_UNIT;
  return count;
}

/* Each list fills from its end, which leaves `starts` right. */
static MzArcList list_arcs(const MzGraph *graph, MzSide side, gboolean is_reversed, gsize count) {
  const MzArcList list = {g_new0(guint32, graph->vertices->len + 1),
                          mz_memory_new_table(count + 1, sizeof(MzArc))};
  const guint edges = graph->edges->len;
  for (guint i = 0; i < edges; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    list.starts[edge->from] += !edge->is_one_way || side == MZ_SIDE_FORWARD;
    list.starts[edge->to] += !edge->is_one_way || side == MZ_SIDE_BACKWARD;
  }
  for (guint i = 0; i < graph->vertices->len; i++)
    list.starts[i + 1] += list.starts[i];
  for (guint i = 0; i < edges; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, is_reversed ? i : edges - 1 - i);
    if (!edge->is_one_way || side == MZ_SIDE_FORWARD)
      list.items[--list.starts[edge->from]] = (MzArc){edge->to, edge->cost};
    if (!edge->is_one_way || side == MZ_SIDE_BACKWARD)
      list.items[--list.starts[edge->to]] = (MzArc){edge->from, edge->cost};
  }
  return list;
}

static int compare_arcs(const void *a, const void *b) {
  return ((const MzArc *)a)->to < ((const MzArc *)b)->to ? -1 : 1;
}

/* While they are sorted, the arcs carry their ranks in the upper half of `to`. */
static void sort_arcs(const MzGraphArcs *self, MzArcList list, gboolean is_reversed) {
  const gsize count = list.starts[self->vertex_count];
  for (gsize i = 0; i < count; i++) {
    const guint32 rank = self->ranks[list.items[i].to];
    list.items[i].to |= (MzState)(is_reversed ? ~rank : rank) << 32;
  }
  for (gsize i = 0; i < self->vertex_count; i++)
    qsort(list.items + list.starts[i], list.starts[i + 1] - list.starts[i], sizeof(MzArc),
          compare_arcs);
  for (gsize i = 0; i < count; i++)
    list.items[i].to &= G_MAXUINT32;
}

static MzArcList make_side(const MzGraphArcs *self, const MzGraph *graph, MzSide side,
                           MzEdgeOrder order, gsize count) {
  const MzArcList list = list_arcs(graph, side, order == MZ_EDGES_LISTED_REVERSED, count);
  if (order == MZ_EDGES_BY_NAME || order == MZ_EDGES_BY_NAME_REVERSED)
    sort_arcs(self, list, order == MZ_EDGES_BY_NAME_REVERSED);
  return list;
}

/* A path that repeats no vertex leaves each at most once, and at worst by its dearest arc. */
static gboolean check_total(const MzGraphArcs *self, GError **error) {
  const MzArcList *list = &self->sides[MZ_SIDE_FORWARD];
  MzCost total = 0;
  for (gsize i = 0; i < self->vertex_count && total < MZ_COST_LIMIT; i++) {
    MzCost dearest = 0;
    for (guint32 arc = list->starts[i]; arc < list->starts[i + 1]; arc++)
      dearest = MAX(dearest, list->items[arc].cost);
    total += dearest;
  }
  if (total < MZ_COST_LIMIT)
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
              _("The costs along one path could add up past the limit of %s. Give them in a "
                "larger unit."),
              MZ_COUNT(MZ_COST_LIMIT / MZ_GRAPH_UNIT));
  return FALSE;
}

MzGraphArcs *mz_graph_arcs_new(const MzGraph *graph, MzEdgeOrder order, GError **error) {
  MzGraphArcs facts = {.vertex_count = graph->vertices->len};
  const gsize count = survey_edges(&facts, graph);
  const gsize bytes = facts.vertex_count * (2 * sizeof(Name) + 3 * sizeof(guint32)) +
                      count * sizeof(MzArc) * (facts.has_one_way ? 2 : 1);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, bytes, error))
    return NULL;
  MzGraphArcs *self = g_atomic_rc_box_dup(sizeof facts, &facts);
  rank_names(self, graph);
  self->sides[MZ_SIDE_FORWARD] = make_side(self, graph, MZ_SIDE_FORWARD, order, count);
  self->sides[MZ_SIDE_BACKWARD] = self->has_one_way
                                      ? make_side(self, graph, MZ_SIDE_BACKWARD, order, count)
                                      : self->sides[MZ_SIDE_FORWARD];
  if (!check_total(self, error))
    g_clear_pointer(&self, mz_graph_arcs_unref);
  return self;
}

static void clear(gpointer data) {
  MzGraphArcs *self = data;
  for (int side = 0; side < (self->has_one_way ? 2 : 1); side++) {
    g_free(self->sides[side].starts);
    mz_memory_free(self->sides[side].items);
  }
  g_free(self->ranks);
}

void mz_graph_arcs_unref(MzGraphArcs *arcs) {
  g_atomic_rc_box_release_full(arcs, clear);
}

/* Settling is Dijkstra's algorithm against the arcs, from every vertex at once. */

typedef struct {
  const MzArcList *against;
  gsize vertex_count;
  MzCost *values;
  MzHeap heap;
} Settling;

static void spread(Settling *self, MzState vertex) {
  const MzArcList *list = self->against;
  for (guint32 i = list->starts[vertex]; i < list->starts[vertex + 1]; i++) {
    const MzArc arc = list->items[i];
    const MzCost value = self->values[vertex] + arc.cost;
    if (value < self->values[arc.to]) {
      self->values[arc.to] = value;
      mz_heap_push(&self->heap, &(MzHeapEntry){.rank = {.key = value, .low = arc.to}});
    }
  }
}

static void settle(gpointer data) {
  Settling *self = data;
  for (MzState vertex = 0; vertex < self->vertex_count; vertex++)
    if (self->values[vertex] < MZ_COST_LIMIT)
      spread(self, vertex);
  while (self->heap.length > 0) {
    const MzCost value = self->heap.items[0].rank.key;
    const MzState vertex = mz_heap_pop(&self->heap);
    if (value == self->values[vertex])
      spread(self, vertex);
  }
}

gboolean mz_graph_arcs_settle(const MzGraphArcs *arcs, MzSide side, MzCost *values,
                              GError **error) {
  Settling settling = {&arcs->sides[!side], arcs->vertex_count, values, {0}};
  const gboolean is_done = mz_memory_attempt(settle, &settling, error);
  g_free(settling.heap.items);
  return is_done;
}
