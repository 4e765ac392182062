#include "mz-graph-writers.h"

#include "mz-disk.h"
#include "mz-memory.h"

#include <string.h>

enum {
  LINE_BYTES = 80, /* after which a list goes on in a new statement */
  LINES_A_REPORT = 1024,
};

/* After a failure it prints nothing more. */
typedef struct {
  const MzGraph *graph;
  MzProgress *progress;
  GByteArray *bytes;
  GString *line;
  gsize line_count;
  GError *error;
} Printer;

static Printer begin(const MzGraph *graph, MzProgress *progress) {
  return (Printer){graph, progress, g_byte_array_new(), g_string_new(NULL), 0, NULL};
}

static void put(Printer *self, const char *text) {
  g_string_append(self->line, text);
}

static void end_line(Printer *self, const char *ending) {
  put(self, ending);
  put(self, "\n");
  const gsize total = (gsize)self->graph->vertices->len + self->graph->edges->len;
  if (self->error == NULL && mz_disk_check_size(self->bytes->len, &self->error) &&
      mz_bytes_append(self->bytes, self->line->str, self->line->len, &self->error) &&
      self->line_count++ % LINES_A_REPORT == 0)
    mz_progress_report(self->progress, self->line_count, total, &self->error);
  g_string_truncate(self->line, 0);
}

static GBytes *finish(Printer *self, GError **error) {
  g_string_free(self->line, TRUE);
  if (self->error == NULL)
    return g_byte_array_free_to_bytes(self->bytes);
  g_byte_array_unref(self->bytes);
  g_propagate_error(error, self->error);
  return NULL;
}

/* The shorter of two forms that reads back exactly. */
static void put_coordinate(Printer *self, double value) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.15g", value), NULL) != value)
    g_ascii_dtostr(text, sizeof text, value);
  put(self, text);
}

static void put_position(Printer *self, const MzVertex *vertex, const char *between) {
  put_coordinate(self, vertex->position.x);
  put(self, between);
  put_coordinate(self, vertex->position.y);
}

static gboolean has_one_way(const MzGraph *graph) {
  for (guint i = 0; i < graph->edges->len; i++)
    if (mz_graph_get_edge(graph, i)->is_one_way)
      return TRUE;
  return FALSE;
}

/* Edge lists */

static void put_name(Printer *self, MzState vertex) {
  const char *name = mz_graph_get_name(self->graph, vertex);
  gboolean is_plain = TRUE;
  for (const char *at = name; *at != '\0' && is_plain; at = g_utf8_next_char(at))
    is_plain = *at == '_' || *at == '.' || g_unichar_isalnum(g_utf8_get_char(at));
  if (is_plain) {
    put(self, name);
    return;
  }
  put(self, "\"");
  for (const char *at = name; *at != '\0'; at++)
    g_string_append_len(self->line, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
  put(self, "\"");
}

static void end_list(Printer *self) {
  if (self->line->len > 0)
    end_line(self, "");
}

static void put_item(Printer *self, const char *keyword, MzState vertex) {
  if (self->line->len > LINE_BYTES)
    end_list(self);
  put(self, self->line->len == 0 ? keyword : ", ");
  put_name(self, vertex);
}

static gboolean do_edges_give_order(const MzGraph *graph) {
  guint32 next = 0;
  for (gsize i = 0; i < 2 * (gsize)graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i / 2);
    const guint32 vertex = i % 2 == 0 ? edge->from : edge->to;
    if (vertex > next)
      return FALSE;
    next += vertex == next;
  }
  return next == graph->vertices->len;
}

static void list_nodes(Printer *self, gboolean keeps_order) {
  const MzGraph *graph = self->graph;
  g_autofree guint8 *is_met = g_new0(guint8, graph->vertices->len);
  const gboolean needs_all = keeps_order && !do_edges_give_order(graph);
  for (guint i = 0; i < graph->edges->len && !needs_all; i++)
    is_met[mz_graph_get_edge(graph, i)->from] = is_met[mz_graph_get_edge(graph, i)->to] = TRUE;
  for (guint i = 0; i < graph->vertices->len; i++)
    if (!is_met[i])
      put_item(self, "node: ", i);
  end_list(self);
}

GBytes *mz_edge_list_write(const MzGraph *graph, gboolean keeps_order, MzProgress *progress,
                           GError **error) {
  Printer printer = begin(graph, progress);
  Printer *self = &printer;
  if (graph->start != MZ_NO_STATE)
    put_item(self, "start: ", graph->start);
  end_list(self);
  for (guint i = 0; i < graph->vertices->len; i++)
    if (mz_graph_get_vertex(graph, i)->is_goal)
      put_item(self, "goal: ", i);
  end_list(self);
  list_nodes(self, keeps_order);
  for (guint i = 0; i < graph->edges->len && self->error == NULL; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    put_name(self, edge->from);
    put(self, edge->is_one_way ? " -> " : " -- ");
    put_name(self, edge->to);
    put(self, " ");
    end_line(self, MZ_GRAPH_COST(edge->cost));
  }
  for (guint i = 0; i < graph->vertices->len && self->error == NULL; i++) {
    if (mz_graph_get_vertex(graph, i)->h == MZ_NO_ESTIMATE)
      continue;
    put_item(self, "h: ", i);
    put(self, "=");
    put(self, MZ_GRAPH_COST(mz_graph_get_vertex(graph, i)->h));
  }
  end_list(self);
  for (guint i = 0; i < graph->vertices->len && self->error == NULL; i++) {
    if (!mz_graph_get_vertex(graph, i)->is_placed)
      continue;
    put_item(self, "at: ", i);
    put(self, "=");
    put_position(self, mz_graph_get_vertex(graph, i), " ");
  }
  end_list(self);
  return finish(self, error);
}

/* GraphML */

static void put_attribute(Printer *self, const char *before, MzState vertex) {
  g_autofree char *name = g_markup_escape_text(mz_graph_get_name(self->graph, vertex), -1);
  put(self, before);
  put(self, name);
  put(self, "\"");
}

static void put_datum(Printer *self, const char *key, const char *value) {
  g_string_append_printf(self->line, "<data key=\"%s\">%s</data>", key, value);
}

static void declare_key(Printer *self, gboolean is_used, const char *owner, const char *name,
                        const char *type) {
  if (is_used)
    g_string_append_printf(self->line,
                           "  <key id=\"%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n",
                           name, owner, name, type);
}

static void write_node(Printer *self, MzState index) {
  const MzVertex *vertex = mz_graph_get_vertex(self->graph, index);
  put_attribute(self, "    <node id=\"", index);
  put(self, ">");
  if (index == self->graph->start)
    put_datum(self, "start", "true");
  if (vertex->is_goal)
    put_datum(self, "goal", "true");
  if (vertex->h != MZ_NO_ESTIMATE)
    put_datum(self, "h", MZ_GRAPH_COST(vertex->h));
  if (vertex->is_placed) {
    put(self, "<data key=\"x\">");
    put_position(self, vertex, "</data><data key=\"y\">");
    put(self, "</data>");
  }
  end_line(self, "</node>");
}

static void write_edge(Printer *self, const MzEdge *edge, gboolean is_back) {
  put_attribute(self, "    <edge source=\"", is_back ? edge->to : edge->from);
  put_attribute(self, " target=\"", is_back ? edge->from : edge->to);
  put(self, ">");
  put_datum(self, "weight", MZ_GRAPH_COST(edge->cost));
  if (is_back)
    put_datum(self, "back", "true");
  end_line(self, "</edge>");
}

/* Few programs read a mixed graph, so among one-way edges a two-way one is written as two. */
GBytes *mz_graphml_write(const MzGraph *graph, MzProgress *progress, GError **error) {
  Printer printer = begin(graph, progress);
  Printer *self = &printer;
  const MzGraphCounts counts = mz_graph_count(graph);
  const gboolean is_directed = has_one_way(graph);
  end_line(self, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
  end_line(self, "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">");
  declare_key(self, graph->start != MZ_NO_STATE, "node", "start", "boolean");
  declare_key(self, counts.goals > 0, "node", "goal", "boolean");
  declare_key(self, counts.estimates > 0, "node", "h", "double");
  declare_key(self, counts.positions > 0, "node", "x", "double");
  declare_key(self, counts.positions > 0, "node", "y", "double");
  declare_key(self, TRUE, "edge", "weight", "double");
  declare_key(self, is_directed, "edge", "back", "boolean");
  end_line(self, is_directed ? "  <graph edgedefault=\"directed\">"
                             : "  <graph edgedefault=\"undirected\">");
  for (guint i = 0; i < graph->vertices->len && self->error == NULL; i++)
    write_node(self, i);
  for (guint i = 0; i < graph->edges->len && self->error == NULL; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    write_edge(self, edge, FALSE);
    if (is_directed && !edge->is_one_way)
      write_edge(self, edge, TRUE);
  }
  end_line(self, "  </graph>\n</graphml>");
  return finish(self, error);
}

/* Graphviz */

/* In a label, a backslash would begin an escape and an ampersand an entity. */
static void put_string(Printer *self, const char *before, MzState vertex, gboolean is_label) {
  put(self, before);
  put(self, "\"");
  for (const char *at = mz_graph_get_name(self->graph, vertex); *at != '\0'; at++) {
    put(self, *at == '"' || *at == '\\' ? "\\" : "");
    g_string_append_c(self->line, *at);
    put(self, is_label && *at == '&' ? "amp;" : "");
  }
  put(self, "\"");
}

static void write_dot_node(Printer *self, MzState index) {
  const MzVertex *vertex = mz_graph_get_vertex(self->graph, index);
  put_string(self, "  ", index, FALSE);
  put_string(self, " [label=", index, TRUE);
  if (vertex->h != MZ_NO_ESTIMATE)
    g_string_append_printf(self->line, ", xlabel=\"h = %s\"", MZ_GRAPH_COST(vertex->h));
  if (vertex->is_placed) {
    put(self, ", pos=\"");
    put_position(self, vertex, ",");
    put(self, "!\"");
  }
  put(self, index == self->graph->start ? ", style=bold" : "");
  put(self, vertex->is_goal ? ", peripheries=2" : "");
  end_line(self, "];");
}

GBytes *mz_dot_write(const MzGraph *graph, MzProgress *progress, GError **error) {
  Printer printer = begin(graph, progress);
  Printer *self = &printer;
  const gboolean is_directed = has_one_way(graph);
  end_line(self, is_directed ? "digraph {" : "graph {");
  for (guint i = 0; i < graph->vertices->len && self->error == NULL; i++)
    write_dot_node(self, i);
  for (guint i = 0; i < graph->edges->len && self->error == NULL; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    put_string(self, "  ", edge->from, FALSE);
    put_string(self, is_directed ? " -> " : " -- ", edge->to, FALSE);
    g_string_append_printf(self->line, " [label=\"%s\"", MZ_GRAPH_COST(edge->cost));
    end_line(self, is_directed && !edge->is_one_way ? ", dir=none];" : "];");
  }
  end_line(self, "}");
  return finish(self, error);
}
