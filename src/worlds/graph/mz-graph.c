#include "mz-graph.h"

#include "mz-error.h"
#include "mz-graph-generate.h"
#include "mz-graph-space.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  TEXT_BLOCK = 1024,
  INDEX_BYTES = 64, /* for each name in the hash table, while it grows */
};

struct MzGraphShape {
  gatomicrefcount references;
  GStringChunk *text;
  gsize text_bytes;
  GHashTable *index; /* from each name to its vertex, plus one */
  GArray *edges;
};

/* Shapes */

static MzGraphShape *make_shape(GArray *edges) {
  MzGraphShape *shape = g_new(MzGraphShape, 1);
  *shape = (MzGraphShape){.text = g_string_chunk_new(TEXT_BLOCK),
                          .index = g_hash_table_new(g_str_hash, g_str_equal),
                          .edges = edges};
  g_atomic_ref_count_init(&shape->references);
  return shape;
}

static void free_shape(gpointer data) {
  MzGraphShape *shape = data;
  g_string_chunk_free(shape->text);
  g_hash_table_unref(shape->index);
  mz_memory_free(g_array_free(shape->edges, FALSE));
  g_free(shape);
}

static void release_shape(MzGraphShape *shape) {
  if (g_atomic_ref_count_dec(&shape->references))
    mz_memory_release(shape, free_shape, shape->text_bytes + shape->edges->len * sizeof(MzEdge));
}

static void enter_name(MzGraph *graph, MzState vertex, const char *name) {
  char *kept = g_string_chunk_insert(graph->shape->text, name);
  graph->shape->text_bytes += strlen(name) + 1;
  g_hash_table_insert(graph->shape->index, kept, GUINT_TO_POINTER(vertex + 1));
  mz_graph_get_vertex(graph, vertex)->name = kept;
}

static void replace_shape(MzGraph *graph, GArray *edges) {
  MzGraphShape *old = graph->shape;
  graph->shape = make_shape(edges);
  graph->edges = edges;
  for (guint i = 0; i < graph->vertices->len; i++)
    enter_name(graph, i, mz_graph_get_name(graph, i));
  release_shape(old);
}

/* Comes before any change to the names or edges. mz_graph_make_writable() saw to the memory. */
static void own_shape(MzGraph *graph) {
  if (!g_atomic_ref_count_compare(&graph->shape->references, 1))
    replace_shape(graph, g_array_copy(graph->edges));
}

/* Graphs */

MzGraph *mz_graph_new(void) {
  MzGraph *graph = (MzGraph *)mz_world_new(&mz_graph_world_methods, sizeof(MzGraph));
  graph->vertices = g_array_new(FALSE, FALSE, sizeof(MzVertex));
  graph->edges = g_array_new(FALSE, FALSE, sizeof(MzEdge));
  graph->start = MZ_NO_STATE;
  graph->shape = make_shape(graph->edges);
  return graph;
}

MzGraph *mz_graph_ref(const MzGraph *graph) {
  return (MzGraph *)mz_world_ref(&graph->world);
}

void mz_graph_unref(MzGraph *graph) {
  mz_world_unref(&graph->world);
}

const MzGraph *mz_world_get_graph(const MzWorld *world) {
  return world->methods == &mz_graph_world_methods ? (const MzGraph *)world : NULL;
}

gsize mz_graph_measure(const MzGraph *graph) {
  return graph->vertices->len * (sizeof(MzVertex) + INDEX_BYTES) + graph->shape->text_bytes +
         graph->edges->len * sizeof(MzEdge);
}

gboolean mz_graph_make_writable(MzGraph **graph, GError **error) {
  MzGraph *shared = *graph;
  if (!mz_world_is_shared(&shared->world))
    return TRUE;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 2 * mz_graph_measure(shared), error))
    return FALSE;
  MzGraph *copy = (MzGraph *)mz_world_new(&mz_graph_world_methods, sizeof(MzGraph));
  copy->vertices = g_array_copy(shared->vertices);
  copy->edges = shared->edges;
  copy->start = shared->start;
  copy->goal_count = shared->goal_count;
  copy->shape = shared->shape;
  g_atomic_ref_count_inc(&copy->shape->references);
  mz_graph_unref(shared);
  *graph = copy;
  return TRUE;
}

/* An array doubles whenever its bytes pass a power of two. */
static gsize measure_growth(const GArray *array, gsize size) {
  const gsize bytes = array->len * size;
  return bytes > 0 && g_bit_storage(bytes - 1) != g_bit_storage(bytes + size - 1)
             ? 2 * (bytes + size)
             : 0;
}

/* Vertices */

MzState mz_graph_find(const MzGraph *graph, const char *name) {
  return (guint32)(GPOINTER_TO_UINT(g_hash_table_lookup(graph->shape->index, name)) - 1);
}

MzState mz_graph_look_up(const MzGraph *graph, const char *name, GError **error) {
  MzState found = mz_graph_find(graph, name);
  if (found != MZ_NO_STATE)
    return found;
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *wanted = g_utf8_casefold(valid, -1);
  for (guint i = 0; i < graph->vertices->len; i++) {
    g_autofree char *folded = g_utf8_casefold(mz_graph_get_name(graph, i), -1);
    if (!g_str_equal(folded, wanted))
      continue;
    if (found != MZ_NO_STATE) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” could be the node “%s” or “%s”."),
                  valid, mz_graph_get_name(graph, found), mz_graph_get_name(graph, i));
      return MZ_NO_STATE;
    }
    found = i;
  }
  if (found == MZ_NO_STATE)
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("No node is named “%s”."), valid);
  return found;
}

/* XML can hold none of these, and most would break a line of a table. */
static gboolean is_plain_text(const char *name) {
  if (!g_utf8_validate(name, -1, NULL))
    return FALSE;
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    if (g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029 || c == 0xFFFE || c == 0xFFFF)
      return FALSE;
  }
  return TRUE;
}

static gboolean check_name(const MzGraph *graph, const char *name, GError **error) {
  if (name[strspn(name, " ")] == '\0') {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, _("A node needs a name."));
  } else if (!is_plain_text(name)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("A name must be one line of text, with no tabs or control characters."));
  } else if (g_utf8_strlen(name, -1) > MZ_MAX_NAME) {
    g_autofree char *start = g_utf8_substring(name, 0, MZ_MAX_NAME / 2);
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("The name “%s…” is past the limit of %d characters."), start, MZ_MAX_NAME);
  } else if (mz_graph_find(graph, name) != MZ_NO_STATE) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("Another node is already named “%s”."), name);
  } else {
    return TRUE;
  }
  return FALSE;
}

MzState mz_graph_add_vertex(MzGraph *graph, const char *name, GError **error) {
  const MzState vertex = graph->vertices->len;
  if (!check_name(graph, name, error))
    return MZ_NO_STATE;
  if (vertex == MZ_MAX_VERTICES) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The graph is past the limit of %s nodes."),
                MZ_COUNT(MZ_MAX_VERTICES));
    return MZ_NO_STATE;
  }
  /* The index doubles too, though at other moments, and then the reserve must cover it. */
  const gsize bytes =
      measure_growth(graph->vertices, sizeof(MzVertex)) + INDEX_BYTES + strlen(name);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, bytes, error))
    return MZ_NO_STATE;
  own_shape(graph);
  g_array_append_vals(graph->vertices, &(MzVertex){.h = MZ_NO_ESTIMATE}, 1);
  enter_name(graph, vertex, name);
  return vertex;
}

gboolean mz_graph_rename(MzGraph *graph, MzState vertex, const char *name, GError **error) {
  if (mz_graph_find(graph, name) == vertex)
    return TRUE;
  if (!check_name(graph, name, error))
    return FALSE;
  own_shape(graph);
  g_hash_table_remove(graph->shape->index, mz_graph_get_name(graph, vertex));
  enter_name(graph, vertex, name);
  return TRUE;
}

void mz_graph_remove_vertex(MzGraph *graph, MzState vertex) {
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(MzEdge));
  for (guint i = 0; i < graph->edges->len; i++) {
    MzEdge edge = *mz_graph_get_edge(graph, i);
    if (edge.from == vertex || edge.to == vertex)
      continue;
    edge.from -= edge.from > vertex;
    edge.to -= edge.to > vertex;
    g_array_append_val(edges, edge);
  }
  if (graph->start != MZ_NO_STATE && graph->start >= vertex)
    graph->start = graph->start == vertex ? MZ_NO_STATE : graph->start - 1;
  mz_graph_set_goal(graph, vertex, FALSE);
  g_array_remove_index(graph->vertices, vertex);
  replace_shape(graph, edges);
}

char *mz_graph_make_name(const MzGraph *graph) {
  for (guint number = 1;; number++) {
    g_autoptr(GString) name = g_string_new(NULL);
    for (guint rest = number; rest > 0; rest = (rest - 1) / 26)
      g_string_prepend_c(name, (char)('A' + (rest - 1) % 26));
    g_autofree char *lower = g_ascii_strdown(name->str, -1);
    if (mz_graph_find(graph, name->str) == MZ_NO_STATE &&
        mz_graph_find(graph, lower) == MZ_NO_STATE)
      return g_string_free(g_steal_pointer(&name), FALSE);
  }
}

void mz_graph_set_start(MzGraph *graph, MzState vertex) {
  graph->start = vertex;
}

void mz_graph_set_goal(MzGraph *graph, MzState vertex, gboolean is_goal) {
  graph->goal_count += !!is_goal - mz_graph_get_vertex(graph, vertex)->is_goal;
  mz_graph_get_vertex(graph, vertex)->is_goal = !!is_goal;
}

void mz_graph_clear_goals(MzGraph *graph) {
  for (guint i = 0; i < graph->vertices->len; i++)
    mz_graph_set_goal(graph, i, FALSE);
}

void mz_graph_set_estimate(MzGraph *graph, MzState vertex, MzCost h) {
  mz_graph_get_vertex(graph, vertex)->h = h;
}

void mz_graph_set_position(MzGraph *graph, MzState vertex, MzPosition position) {
  mz_graph_get_vertex(graph, vertex)->position = position;
  mz_graph_get_vertex(graph, vertex)->is_placed = TRUE;
}

MzGraphCounts mz_graph_count(const MzGraph *graph) {
  MzGraphCounts counts = {.goals = graph->goal_count};
  for (guint i = 0; i < graph->vertices->len; i++) {
    const MzVertex *vertex = mz_graph_get_vertex(graph, i);
    counts.estimates += vertex->h != MZ_NO_ESTIMATE;
    counts.positions += vertex->is_placed != FALSE;
  }
  return counts;
}

/* Edges, one at a time */

static MzEdge *change_edge(MzGraph *graph, guint index) {
  own_shape(graph);
  return &g_array_index(graph->edges, MzEdge, index);
}

guint mz_graph_find_edge(const MzGraph *graph, MzState from, MzState to) {
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    if ((edge->from == from && edge->to == to) ||
        (edge->from == to && edge->to == from && !edge->is_one_way))
      return i;
  }
  return MZ_NO_EDGE;
}

static gboolean check_free(const MzGraph *graph, MzState from, MzState to, GError **error) {
  if (mz_graph_find_edge(graph, from, to) == MZ_NO_EDGE)
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("An edge already leads from %s to %s."),
              mz_graph_get_name(graph, from), mz_graph_get_name(graph, to));
  return FALSE;
}

gboolean mz_graph_add_edge(MzGraph *graph, MzEdge edge, GError **error) {
  if (edge.from == edge.to) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("An edge must join two different nodes."));
    return FALSE;
  }
  return check_free(graph, edge.from, edge.to, error) &&
         (edge.is_one_way || check_free(graph, edge.to, edge.from, error)) &&
         mz_graph_append_edge(graph, edge, error);
}

void mz_graph_remove_edge(MzGraph *graph, guint index) {
  own_shape(graph);
  g_array_remove_index(graph->edges, index);
}

void mz_graph_set_cost(MzGraph *graph, guint index, MzCost cost) {
  change_edge(graph, index)->cost = cost;
}

gboolean mz_graph_reverse_edge(MzGraph *graph, guint index, GError **error) {
  const MzEdge edge = *mz_graph_get_edge(graph, index);
  if (edge.is_one_way && !check_free(graph, edge.to, edge.from, error))
    return FALSE;
  *change_edge(graph, index) = (MzEdge){edge.to, edge.from, edge.cost, edge.is_one_way};
  return TRUE;
}

gboolean mz_graph_set_one_way(MzGraph *graph, guint index, gboolean is_one_way, GError **error) {
  const MzEdge edge = *mz_graph_get_edge(graph, index);
  if (edge.is_one_way && !is_one_way && !check_free(graph, edge.to, edge.from, error))
    return FALSE;
  change_edge(graph, index)->is_one_way = !!is_one_way;
  return TRUE;
}

/* Edges in bulk */

gboolean mz_graph_append_edge(MzGraph *graph, MzEdge edge, GError **error) {
  g_assert(edge.from < graph->vertices->len && edge.to < graph->vertices->len && edge.cost >= 0);
  if (graph->edges->len == MZ_MAX_EDGES) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The graph is past the limit of %s edges."),
                MZ_COUNT(MZ_MAX_EDGES));
    return FALSE;
  }
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, measure_growth(graph->edges, sizeof edge), error))
    return FALSE;
  own_shape(graph);
  edge.is_one_way = !!edge.is_one_way;
  g_array_append_val(graph->edges, edge);
  return TRUE;
}

/* Way 2i follows edge i as it is written, and way 2i + 1 goes back along it. */
typedef struct {
  const MzGraph *graph;
  MzCost *costs; /* of each way: the lowest among its parallels, or NO_WAY unless it is the first */
  guint32
      *firsts; /* for the vertex in hand: the first way to (2v) or from (2v + 1) each higher v */
  MzMerged merged;
} Merger;

#define NO_WAY ((MzCost)-1)

static void merge_edge(Merger *self, guint32 index) {
  const MzEdge *edge = mz_graph_get_edge(self->graph, index);
  gboolean is_parallel = FALSE;
  gboolean is_unequal = FALSE;
  for (guint32 back = 0; back < (edge->is_one_way ? 1 : 2); back++) {
    guint32 *first =
        &self->firsts[2 * MAX(edge->from, edge->to) + ((edge->from > edge->to) ^ back)];
    if (*first == 0) {
      *first = 2 * index + back + 1;
      self->costs[*first - 1] = edge->cost;
      continue;
    }
    is_parallel = TRUE;
    is_unequal |= self->costs[*first - 1] != edge->cost;
    self->costs[*first - 1] = MIN(self->costs[*first - 1], edge->cost);
  }
  if ((is_unequal && self->merged.unequal == 0) || (is_parallel && self->merged.parallels == 0))
    self->merged.first_parallel = *edge;
  self->merged.parallels += is_parallel;
  self->merged.unequal += is_unequal;
}

/* Parallels have the same lower end, so the edges are chained by it. Links count from 1. */
static void find_parallels(Merger *self) {
  const MzGraph *graph = self->graph;
  g_autofree guint32 *heads = g_new0(guint32, graph->vertices->len);
  g_autofree guint32 *links = g_new(guint32, graph->edges->len);
  for (guint32 i = graph->edges->len; i-- > 0;) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    self->costs[2 * (gsize)i] = self->costs[2 * (gsize)i + 1] = NO_WAY;
    if (edge->from == edge->to) {
      self->merged.loops++;
      self->merged.first_loop = *edge;
    } else {
      links[i] = heads[MIN(edge->from, edge->to)];
      heads[MIN(edge->from, edge->to)] = i + 1;
    }
  }
  for (guint32 vertex = 0; vertex < graph->vertices->len; vertex++) {
    for (guint32 link = heads[vertex]; link != 0; link = links[link - 1])
      merge_edge(self, link - 1);
    for (guint32 link = heads[vertex]; link != 0; link = links[link - 1]) {
      const MzEdge *edge = mz_graph_get_edge(graph, link - 1);
      memset(&self->firsts[2 * (gsize)MAX(edge->from, edge->to)], 0, 2 * sizeof *self->firsts);
    }
  }
}

static void keep_first_ways(MzGraph *graph, const MzCost *costs) {
  GArray *kept = g_array_sized_new(FALSE, FALSE, sizeof(MzEdge), graph->edges->len);
  for (gsize i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    const MzCost there = costs[2 * i];
    const MzCost back = costs[2 * i + 1];
    if (there != NO_WAY)
      g_array_append_vals(kept, (&(MzEdge){edge->from, edge->to, there, back != there}), 1);
    if (back != NO_WAY && back != there)
      g_array_append_vals(kept, (&(MzEdge){edge->to, edge->from, back, TRUE}), 1);
  }
  own_shape(graph);
  g_array_unref(graph->edges);
  graph->edges = graph->shape->edges = kept;
}

gboolean mz_graph_merge_edges(MzGraph *graph, MzMerged *merged, GError **error) {
  const gsize vertices = graph->vertices->len;
  const gsize edges = graph->edges->len;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 12 * vertices + (20 + 2 * sizeof(MzEdge)) * edges, error))
    return FALSE;
  g_autofree MzCost *costs = g_new(MzCost, 2 * edges);
  g_autofree guint32 *firsts = g_new0(guint32, 2 * vertices);
  Merger merger = {graph, costs, firsts, {0}};
  find_parallels(&merger);
  if (merger.merged.loops > 0 || merger.merged.parallels > 0)
    keep_first_ways(graph, costs);
  if (merged != NULL)
    *merged = merger.merged;
  return TRUE;
}

/* The world */

static void clear(MzWorld *world) {
  mz_memory_free(g_array_free(((MzGraph *)world)->vertices, FALSE));
  release_shape(((MzGraph *)world)->shape);
}

static gboolean is_same_vertex(const MzVertex *a, const MzVertex *b) {
  return a->h == b->h && !a->is_goal == !b->is_goal && !a->is_placed == !b->is_placed &&
         (!a->is_placed || (a->position.x == b->position.x && a->position.y == b->position.y));
}

static gboolean is_same_name(const MzGraph *a, MzState in_a, const MzGraph *b, MzState in_b) {
  if (in_a == MZ_NO_STATE || in_b == MZ_NO_STATE)
    return in_a == in_b;
  return g_str_equal(mz_graph_get_name(a, in_a), mz_graph_get_name(b, in_b));
}

/* The order of the vertices means nothing. */
static gboolean equal(const MzWorld *first, const MzWorld *second) {
  const MzGraph *a = mz_world_get_graph(first);
  const MzGraph *b = mz_world_get_graph(second);
  gboolean is_same = a->vertices->len == b->vertices->len && a->edges->len == b->edges->len &&
                     is_same_name(a, a->start, b, b->start);
  for (guint i = 0; is_same && i < a->vertices->len; i++) {
    const MzState twin = a->shape == b->shape ? i : mz_graph_find(b, mz_graph_get_name(a, i));
    is_same = twin != MZ_NO_STATE &&
              is_same_vertex(mz_graph_get_vertex(a, i), mz_graph_get_vertex(b, twin));
  }
  for (guint i = 0; is_same && a->shape != b->shape && i < a->edges->len; i++) {
    const MzEdge *one = mz_graph_get_edge(a, i);
    const MzEdge *other = mz_graph_get_edge(b, i);
    is_same = one->cost == other->cost && one->is_one_way == other->is_one_way &&
              is_same_name(a, one->from, b, other->from) && is_same_name(a, one->to, b, other->to);
  }
  return is_same;
}

static gboolean check_ends(const MzWorld *world, GError **error) {
  const MzGraph *graph = mz_world_get_graph(world);
  if (graph->start != MZ_NO_STATE && graph->goal_count > 0)
    return TRUE;
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                      graph->start == MZ_NO_STATE ? _("The graph has no start.")
                                                  : _("The graph has no goal."));
  return FALSE;
}

static char *describe(const MzWorld *world, const MzOptions *options G_GNUC_UNUSED, MzState state) {
  const MzGraph *graph = mz_world_get_graph(world);
  const MzVertex *vertex = mz_graph_get_vertex(graph, state);
  const char *end = vertex->is_goal ? _("goal") : NULL;
  return g_strjoin(" ", vertex->name, state == graph->start ? _("start") : end, NULL);
}

const MzWorldMethods mz_graph_world_methods = {
    .kind = MZ_KIND_GRAPH,
    .clear = clear,
    .equal = equal,
    .measure = mz_graph_space_measure,
    .check_ends = check_ends,
    .make_space = mz_graph_space_new,
    .describe = describe,
    .scatter = mz_graph_scatter,
    .vary = mz_graph_vary,
};
