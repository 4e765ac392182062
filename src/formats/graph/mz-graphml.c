#include "mz-graphml.h"

#include "mz-error.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  HEAD_BYTES = 16384,
  CHUNK_BYTES = 65536,
  MAX_DEPTH = 64,
  KEY_BYTES = 128,
};

/* The data that are read. Of the first three, the earliest that the file declares is the cost. */
typedef enum {
  WEIGHT,
  COST,
  LENGTH,
  BACK, /* this edge and the one before it are one two-way edge */
  X,
  Y,
  H,
  START,
  GOAL,
  DATUM_COUNT,
} Datum;

static const char *const datum_names[DATUM_COUNT] = {"weight", "cost", "length", "back", "x",
                                                     "y",      "h",    "start",  "goal"};

/* Each is empty where it is not given. */
typedef struct {
  MzField texts[DATUM_COUNT];
} Data;

/* An open element. */
typedef struct {
  int line;
  gboolean is_one_way; /* the default of its graph */
  MzState vertex;      /* of a node; else MZ_NO_STATE */
} Level;

typedef struct {
  MzGraphBuilder *builder;
  GHashTable *keys; /* from each ID to its Datum */
  Level levels[MAX_DEPTH + 1];
  int depth;
  int graphs;
  Datum cost;
  guint declared; /* a bit for each Datum */
  Datum key;      /* the one being declared */
  Data defaults;
  Data data;      /* of the node or edge in hand */
  MzField *field; /* where the text at `field_depth` goes; or NULL */
  int field_depth;
  MzEdge edge;
  gboolean has_costs;
  int costless_line; /* of the first edge without one */
} Reader;

gboolean mz_graphml_recognise(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_autofree char *head = g_strndup(text, MIN(size, HEAD_BYTES));
  return *g_strchug(head) == '<' &&
         g_regex_match_simple("<(\\w+:)?graphml[\\s>]", head, G_REGEX_RAW, 0);
}

static gboolean is_element(const char *element, const char *name) {
  const char *colon = strchr(element, ':');
  return g_str_equal(colon != NULL ? colon + 1 : element, name);
}

typedef struct {
  const char **names;
  const char **values;
} Attributes;

static const char *get(Attributes attributes, const char *name, const char *otherwise) {
  for (int i = 0; attributes.names[i] != NULL; i++)
    if (g_str_equal(attributes.names[i], name))
      return attributes.values[i];
  return otherwise;
}

static gboolean is_true(const char *text) {
  return mz_fields_is_word(text, "true 1 ");
}

static Datum find_datum(const char *name, const char *owner) {
  for (Datum datum = 0; datum < DATUM_COUNT; datum++)
    if (g_ascii_strcasecmp(name, datum_names[datum]) == 0 &&
        (g_str_equal(owner, "all") || g_str_equal(owner, datum <= BACK ? "edge" : "node")))
      return datum;
  return DATUM_COUNT;
}

static void declare(Reader *self, Datum datum) {
  self->declared |= 1U << datum;
  self->cost = MIN(self->cost, datum);
}

static gboolean start_key(Reader *self, Attributes attributes, GError **error) {
  const char *id = get(attributes, "id", "");
  self->key = find_datum(get(attributes, "attr.name", id), get(attributes, "for", "all"));
  declare(self, self->key);
  if (!mz_memory_check(KEY_BYTES + strlen(id), error))
    return FALSE;
  g_hash_table_insert(self->keys, g_strdup(id), GUINT_TO_POINTER(self->key));
  return TRUE;
}

static void start_text(Reader *self, Data *data, Datum datum) {
  self->field = datum < DATUM_COUNT ? &data->texts[datum] : NULL;
  self->field_depth = self->depth;
}

/* Files that are typed by hand often declare no keys. */
static void start_data(Reader *self, const char *key) {
  gpointer found = NULL;
  const Datum datum = g_hash_table_lookup_extended(self->keys, key, NULL, &found)
                          ? GPOINTER_TO_UINT(found)
                          : find_datum(key, "all");
  if (self->declared % (1U << BACK) == 0)
    declare(self, datum);
  start_text(self, &self->data, datum);
}

static void forget_data(Reader *self) {
  for (Datum datum = 0; datum < DATUM_COUNT; datum++)
    self->data.texts[datum].text[0] = '\0';
}

static const char *get_datum(const Reader *self, Datum datum) {
  const char *text = self->data.texts[datum].text;
  return *text != '\0' ? text : self->defaults.texts[datum].text;
}

static gboolean fail(GError **error, const char *message) {
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, message);
  return FALSE;
}

static gboolean start_edge(Reader *self, Attributes attributes, GError **error) {
  const char *directed = get(attributes, "directed", NULL);
  const char *names[] = {get(attributes, "source", NULL), get(attributes, "target", NULL)};
  MzState ends[2];
  for (int i = 0; i < 2; i++) {
    if (names[i] == NULL)
      return fail(error, _("An edge needs a “source” and a “target”."));
    ends[i] = mz_graph_builder_name(self->builder, names[i], error);
    if (ends[i] == MZ_NO_STATE)
      return FALSE;
  }
  self->edge =
      (MzEdge){ends[0], ends[1], MZ_GRAPH_UNIT,
               directed != NULL ? is_true(directed) : self->levels[self->depth].is_one_way};
  forget_data(self);
  return TRUE;
}

static gboolean end_edge(Reader *self, GError **error) {
  MzGraph *graph = self->builder->graph;
  MzEdge edge = self->edge;
  const char *cost = self->cost <= LENGTH ? get_datum(self, self->cost) : "";
  if (*cost != '\0' && !mz_cost_parse(cost, &edge.cost, &self->builder->rounded, error)) {
    g_prefix_error(error, _("The edge from “%s” to “%s”: "), mz_graph_get_name(graph, edge.from),
                   mz_graph_get_name(graph, edge.to));
    return FALSE;
  }
  self->has_costs |= *cost != '\0';
  if (*cost == '\0' && self->costless_line == 0)
    self->costless_line = self->levels[self->depth].line;
  const guint last = graph->edges->len - 1;
  const MzEdge *before = graph->edges->len > 0 ? mz_graph_get_edge(graph, last) : NULL;
  if (is_true(get_datum(self, BACK)) && before != NULL && before->from == edge.to &&
      before->to == edge.from && before->cost == edge.cost) {
    edge = (MzEdge){before->from, before->to, edge.cost, FALSE};
    mz_graph_remove_edge(graph, last);
  }
  return mz_graph_append_edge(graph, edge, error);
}

static gboolean end_node(Reader *self, MzState vertex, GError **error) {
  MzGraph *graph = self->builder->graph;
  MzVertex *node = mz_graph_get_vertex(graph, vertex);
  const char *x = get_datum(self, X);
  const char *y = get_datum(self, Y);
  const char *h = get_datum(self, H);
  if (*h != '\0' && !mz_cost_parse(h, &node->h, &self->builder->rounded, error)) {
    g_prefix_error(error, _("The h of “%s”: "), node->name);
    return FALSE;
  }
  if (*x != '\0' && *y != '\0') {
    if (!mz_graph_parse_coordinate(x, &node->position.x, error) ||
        !mz_graph_parse_coordinate(y, &node->position.y, error))
      return FALSE;
    node->is_placed = TRUE;
  }
  if (is_true(get_datum(self, GOAL)))
    mz_graph_set_goal(graph, vertex, TRUE);
  return !is_true(get_datum(self, START)) ||
         mz_graph_builder_set_start(self->builder, vertex, error);
}

/* A nested graph is read as part of the outer one. Its node's data come before it. */
static gboolean start_graph(Reader *self, Attributes attributes, GError **error) {
  Level *outer = &self->levels[self->depth - 1];
  const char *edges = get(attributes, "edgedefault", NULL);
  if (edges != NULL)
    self->levels[self->depth].is_one_way = g_ascii_strcasecmp(edges, "directed") == 0;
  if (self->depth == 2 && self->graphs++ > 0)
    return fail(error, _("The file holds more than one graph."));
  const MzState vertex = outer->vertex;
  outer->vertex = MZ_NO_STATE;
  return vertex == MZ_NO_STATE || end_node(self, vertex, error);
}

static gboolean open_element(Reader *self, const char *element, Attributes attributes,
                             GError **error) {
  if (is_element(element, "data")) {
    start_data(self, get(attributes, "key", ""));
  } else if (is_element(element, "default")) {
    start_text(self, &self->defaults, self->key);
  } else if (is_element(element, "node")) {
    forget_data(self);
    Level *level = &self->levels[self->depth];
    level->vertex = mz_graph_builder_name(self->builder, get(attributes, "id", ""), error);
    return level->vertex != MZ_NO_STATE;
  } else if (is_element(element, "edge")) {
    return start_edge(self, attributes, error);
  } else if (is_element(element, "key")) {
    return start_key(self, attributes, error);
  } else if (is_element(element, "graph") && self->depth > 1) {
    return start_graph(self, attributes, error);
  } else if (is_element(element, "hyperedge")) {
    return fail(error, _("An edge must join two different nodes."));
  }
  return TRUE;
}

/* What is inside a datum belongs to other programs. */
static gboolean is_foreign(const Reader *self) {
  return self->field_depth > 0 && self->depth > self->field_depth;
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error) {
  Reader *self = data;
  int line = 0;
  g_markup_parse_context_get_position(context, &line, NULL);
  if (self->depth == MAX_DEPTH) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("The XML is nested past the limit of %d levels."), MAX_DEPTH);
  } else {
    self->depth++;
    self->levels[self->depth] =
        (Level){line, self->levels[self->depth - 1].is_one_way, MZ_NO_STATE};
    if (is_foreign(self) || open_element(self, element, (Attributes){names, values}, error))
      return;
  }
  mz_lines_prefix_error(error, line);
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *element, gpointer data,
                   GError **error) {
  Reader *self = data;
  const Level *level = &self->levels[self->depth];
  if (self->depth == self->field_depth)
    self->field_depth = 0;
  if ((level->vertex != MZ_NO_STATE && !end_node(self, level->vertex, error)) ||
      (!is_foreign(self) && is_element(element, "edge") && !end_edge(self, error)))
    mz_lines_prefix_error(error, level->line);
  self->depth--;
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize length,
                    gpointer data, GError **error G_GNUC_UNUSED) {
  Reader *self = data;
  if (self->field == NULL || self->depth != self->field_depth)
    return;
  while (length > 0 && g_ascii_isspace(*text))
    text++, length--;
  while (length > 0 && g_ascii_isspace(text[length - 1]))
    length--;
  if (length > 0)
    mz_cutter_take(&(MzCutter){.at = text, .end = text + length}, 0, self->field);
}

static gboolean parse(Reader *self, GBytes *bytes, GError **error) {
  static const GMarkupParser parser = {on_start, on_end, on_text, NULL, NULL};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, self, NULL);
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  /* The parser holds one whole text or tag at a time, in a buffer that doubles. */
  g_autoptr(GError) cause = NULL;
  mz_memory_check(2 * size, &cause);
  for (gsize done = 0; done < size && cause == NULL; done += CHUNK_BYTES)
    if (mz_progress_report(self->builder->progress, done, size, &cause))
      g_markup_parse_context_parse(context, text + done, (gssize)MIN(size - done, CHUNK_BYTES),
                                   &cause);
  return mz_lines_end_xml(context, &cause, error);
}

gboolean mz_graphml_read(MzGraphBuilder *builder, GBytes *bytes, GError **error) {
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Reader self = {.builder = builder,
                 .keys = keys,
                 .levels = {{.is_one_way = builder->is_directed, .vertex = MZ_NO_STATE}},
                 .cost = DATUM_COUNT,
                 .key = DATUM_COUNT};
  if (!parse(&self, bytes, error))
    return FALSE;
  if (self.has_costs && self.costless_line > 0)
    return mz_lines_fail(error, self.costless_line, _("This edge has no “%s”, but others have."),
                         datum_names[self.cost]);
  const guint costs = self.declared % (1U << BACK);
  if (self.costless_line > 0)
    mz_maze_file_add_note(builder->file,
                          _("No edge has a “weight”, “cost” or “length”, so each costs 1."));
  else if (self.has_costs && costs != 1U << self.cost)
    mz_maze_file_add_note(builder->file, _("Each edge costs its “%s”."), datum_names[self.cost]);
  return mz_graph_builder_merge(builder, error);
}
