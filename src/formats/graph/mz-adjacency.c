#include "mz-adjacency.h"

#include "mz-error.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

enum {
  MAX_HEADINGS = 10,
  SAMPLE_ROWS = 2,
};

typedef struct {
  MzLine top;
  MzCuts separator;
  guint margin;        /* the empty columns before the names */
  gboolean has_corner; /* the top row has a cell above them */
} Layout;

static gboolean is_no_edge(const char *text) {
  if (mz_cost_is_number(text)) {
    const double value = g_ascii_strtod(text, NULL);
    return value == 0 || value == -1;
  }
  return *text == '\0' || mz_fields_is_word(text, "inf +inf infinity ∞ - – — ");
}

static MzCutter pass_cells(const MzLine *line, MzCuts separator, guint count) {
  MzCutter cutter = mz_cutter_new(line);
  for (MzField field; count > 0 && mz_cutter_take(&cutter, separator, &field);)
    count--;
  return cutter;
}

/* The place of a name along the top, or -1 if it is not there or is a cell of a maze. */
static int find_in_top(const Layout *layout, const char *name) {
  MzCutter cutter = pass_cells(&layout->top, layout->separator, layout->margin);
  MzField field;
  int first = -1;
  int count = 0;
  for (int place = 0; mz_cutter_take(&cutter, layout->separator, &field); place++)
    if (g_ascii_strcasecmp(field.text, name) == 0 && *name != '\0' &&
        !(g_ascii_ispunct(*name) && name[1] == '\0') && count++ == 0)
      first = place;
  const gboolean may_be_cell = g_ascii_isalnum(*layout->top.text) ||
                               mz_is_one_of("+-*/", (guchar)*layout->top.text) ||
                               mz_fields_is_word(name, "0 1 ");
  return count > 1 && may_be_cell ? -1 : first;
}

/* Whether the first rows fit under this top. An edge list of numbers could pass for a matrix with a
 * number in its corner, and one of names has a name where an entry would be. */
static gboolean fits(Layout *layout, MzLineReader rows) {
  int places[SAMPLE_ROWS];
  gboolean has_entries = TRUE;
  layout->separator = mz_fields_find_separator(&layout->top);
  for (int row = 0; row < SAMPLE_ROWS; row++) {
    MzLine line;
    if (!mz_fields_next_line(&rows, &line))
      return FALSE;
    MzCutter cutter = mz_cutter_new(&line);
    MzField field;
    for (layout->margin = 0; mz_cutter_take(&cutter, layout->separator, &field) && !*field.text;)
      layout->margin++;
    places[row] = find_in_top(layout, field.text);
    if (places[row] < 0)
      return FALSE;
    mz_cutter_take(&cutter, layout->separator, &field);
    has_entries &= is_no_edge(field.text) || mz_graph_is_number(field.text);
  }
  MzCutter cutter = pass_cells(&layout->top, layout->separator, layout->margin);
  MzField corner;
  mz_cutter_take(&cutter, layout->separator, &corner);
  layout->has_corner = MIN(places[0], places[1]) > 0;
  return places[0] != places[1] &&
         (*corner.text == '\0' || (has_entries && !mz_graph_is_number(corner.text)));
}

static gboolean find_layout(GBytes *bytes, Layout *layout) {
  MzLineReader lines;
  if (!mz_line_reader_init(&lines, bytes, NULL))
    return FALSE;
  for (int i = 0; i <= MAX_HEADINGS && mz_fields_next_line(&lines, &layout->top); i++)
    if (fits(layout, lines))
      return TRUE;
  return FALSE;
}

gboolean mz_adjacency_recognise(GBytes *bytes) {
  return find_layout(bytes, &(Layout){0});
}

typedef struct {
  MzGraphBuilder *builder;
  Layout layout;
  GByteArray *entries; /* a one-way MzEdge for each */
  guint8 *has_row;     /* for each vertex */
  guint rows;
} Reader;

static gboolean read_top(Reader *self, GError **error) {
  const Layout *layout = &self->layout;
  MzCutter cutter =
      pass_cells(&layout->top, layout->separator, layout->margin + layout->has_corner);
  for (MzField name; mz_cutter_take(&cutter, layout->separator, &name);)
    if (mz_graph_add_vertex(self->builder->graph, name.text, error) == MZ_NO_STATE)
      return FALSE;
  self->has_row = g_new0(guint8, self->builder->graph->vertices->len);
  return TRUE;
}

static gboolean read_entry(Reader *self, MzEdge edge, const char *text, GError **error) {
  const MzGraph *graph = self->builder->graph;
  if (is_no_edge(text))
    return TRUE;
  if (self->entries->len / sizeof edge == 2 * (gsize)MZ_MAX_EDGES) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The graph is past the limit of %s edges."),
                MZ_COUNT(MZ_MAX_EDGES));
    return FALSE;
  }
  if (mz_graph_builder_parse(self->builder, text, &edge.cost, error))
    return mz_bytes_append(self->entries, &edge, sizeof edge, error);
  g_prefix_error(error, _("The edge from “%s” to “%s”: "), mz_graph_get_name(graph, edge.from),
                 mz_graph_get_name(graph, edge.to));
  return FALSE;
}

static gboolean fail_row(GError **error, const char *format, const char *name) {
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, format, name);
  return FALSE;
}

/* A row may end early only where its cells can be empty. */
static gboolean read_row(Reader *self, const MzLine *line, GError **error) {
  const MzGraph *graph = self->builder->graph;
  const MzCuts separator = self->layout.separator;
  MzCutter cutter = pass_cells(line, separator, self->layout.margin);
  MzField name;
  mz_cutter_take(&cutter, separator, &name);
  const MzState from = mz_graph_look_up(graph, name.text, NULL);
  if (from == MZ_NO_STATE && self->rows == graph->vertices->len) {
    mz_graph_builder_leave_out(self->builder, line,
                               cutter.at < cutter.end && separator != MZ_CUT_SPACE);
    return TRUE;
  }
  if (from == MZ_NO_STATE)
    return fail_row(error, _("The row “%s” has no column of the same name."), name.text);
  if (self->has_row[from])
    return fail_row(error, _("“%s” is given twice."), name.text);
  self->has_row[from] = TRUE;
  self->rows++;
  guint32 to = 0;
  for (MzField entry; mz_cutter_take(&cutter, separator, &entry); to++) {
    if (to == graph->vertices->len)
      return fail_row(error, _("The row “%s” has more entries than there are columns."), name.text);
    if (!read_entry(self, (MzEdge){from, to, 0, TRUE}, entry.text, error))
      return FALSE;
  }
  return to == graph->vertices->len || separator != MZ_CUT_SPACE ||
         fail_row(error, _("The row “%s” has fewer entries than there are columns."), name.text);
}

/* Pair by pair, which lists each vertex's neighbours in the order of the columns. */
static int compare_entries(const void *first, const void *second) {
  const MzEdge *a = first;
  const MzEdge *b = second;
  if (MIN(a->from, a->to) != MIN(b->from, b->to))
    return MIN(a->from, a->to) < MIN(b->from, b->to) ? -1 : 1;
  if (MAX(a->from, a->to) != MAX(b->from, b->to))
    return MAX(a->from, a->to) < MAX(b->from, b->to) ? -1 : 1;
  return a->from < b->from ? -1 : 1;
}

static gboolean add_edges(Reader *self, GError **error) {
  MzGraphBuilder *builder = self->builder;
  MzEdge *entries = (MzEdge *)self->entries->data;
  const gsize count = self->entries->len / sizeof *entries;
  gsize upper = 0;
  gsize lower = 0;
  if (count > 0)
    qsort(entries, count, sizeof *entries, compare_entries);
  for (gsize i = 0; i < count; i++) {
    MzEdge edge = entries[i];
    if (!builder->is_directed && i + 1 < count && entries[i + 1].from == edge.to &&
        entries[i + 1].to == edge.from && entries[i + 1].cost == edge.cost) {
      edge.is_one_way = FALSE;
      i++;
    }
    upper += edge.from < edge.to;
    lower += edge.from > edge.to || !edge.is_one_way;
    if (!mz_graph_append_edge(builder->graph, edge, error))
      return FALSE;
  }
  if (!builder->is_directed && (upper == 0) != (lower == 0))
    mz_maze_file_add_doubt(builder->file,
                           _("Only half of the matrix has entries, so each edge leads one "
                             "way, from its row to its column. For two-way edges, fill in "
                             "the other half."));
  return mz_graph_builder_merge(builder, error);
}

gboolean mz_adjacency_read(MzGraphBuilder *builder, GBytes *bytes, GError **error) {
  g_autoptr(GByteArray) entries = g_byte_array_new();
  Reader self = {.builder = builder, .entries = entries};
  MzLineReader lines;
  if (!mz_line_reader_init(&lines, bytes, error))
    return FALSE;
  const gboolean is_found = find_layout(bytes, &self.layout);
  g_assert(is_found);
  if (!read_top(&self, error))
    return mz_lines_prefix_error(error, self.layout.top.number);
  g_autofree guint8 *has_row = self.has_row;
  const gsize size = g_bytes_get_size(bytes);
  for (MzLine line; mz_fields_next_line(&lines, &line);) {
    if (!mz_progress_report(builder->progress, size - (gsize)(lines.end - lines.text), size, error))
      return FALSE;
    if (line.number < self.layout.top.number)
      mz_graph_builder_leave_out(builder, &line, FALSE);
    else if (line.number > self.layout.top.number && !read_row(&self, &line, error))
      return mz_lines_prefix_error(error, line.number);
  }
  const guint8 *missing = memchr(has_row, FALSE, builder->graph->vertices->len);
  if (missing != NULL)
    return mz_lines_fail(error, self.layout.top.number,
                         _("The column “%s” has no row of the same name."),
                         mz_graph_get_name(builder->graph, missing - has_row));
  return add_edges(&self, error);
}
