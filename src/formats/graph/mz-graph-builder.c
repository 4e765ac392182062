#include "mz-graph-builder.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_COORDINATE 1e15

enum {
  LINES_A_REPORT = 1024,
  MAX_QUOTES = 3,
  MAX_TYPED_VERTICES = 1000, /* a larger graph was made by a program, which makes no slips */
};

void mz_graph_builder_clear(MzGraphBuilder *self) {
  g_clear_pointer(&self->graph, mz_graph_unref);
}

gboolean mz_graph_builder_report(const MzGraphBuilder *self, const MzLineReader *lines,
                                 GBytes *bytes, GError **error) {
  if (lines->number % LINES_A_REPORT > 1)
    return TRUE;
  const gsize size = g_bytes_get_size(bytes);
  return mz_progress_report(self->progress, size - (gsize)(lines->end - lines->text), size, error);
}

MzState mz_graph_builder_name(MzGraphBuilder *self, const char *name, GError **error) {
  const MzState vertex = mz_graph_find(self->graph, name);
  return vertex != MZ_NO_STATE ? vertex : mz_graph_add_vertex(self->graph, name, error);
}

gboolean mz_graph_builder_set_start(MzGraphBuilder *self, MzState vertex, GError **error) {
  MzGraph *graph = self->graph;
  if (graph->start != MZ_NO_STATE && graph->start != vertex) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("A graph has one start, but both “%s” and “%s” are given."),
                mz_graph_get_name(graph, graph->start), mz_graph_get_name(graph, vertex));
    return FALSE;
  }
  mz_graph_set_start(graph, vertex);
  return TRUE;
}

/* Numbers */

/* The one comma between two runs of digits, or NULL. */
static const char *find_comma(const char *text) {
  const char *digits = text + (*text == '-');
  const char *comma = digits + strspn(digits, DIGITS);
  return comma > digits && *comma == ',' && comma[1] != '\0' &&
                 comma[1 + strspn(comma + 1, DIGITS)] == '\0'
             ? comma
             : NULL;
}

gboolean mz_graph_is_number(const char *text) {
  return mz_cost_is_number(text) || find_comma(text) != NULL;
}

gboolean mz_graph_builder_parse(MzGraphBuilder *self, const char *text, MzCost *cost,
                                GError **error) {
  const char *comma = find_comma(text);
  if (comma == NULL)
    return mz_cost_parse(text, cost, &self->rounded, error);
  g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
  if (strlen(comma + 1) != 3 || comma - text > 3 || *text == '0' || *text == '-')
    return mz_cost_parse(pointed, cost, &self->rounded, error);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("“%s” could mean %s or %.*s%s. Write it as one of those."), text, pointed,
              (int)(comma - text), text, comma + 1);
  return FALSE;
}

gboolean mz_graph_parse_coordinate(const char *text, double *value, GError **error) {
  *value = mz_cost_is_number(text) ? g_ascii_strtod(text, NULL) : NAN;
  if (fabs(*value) <= MAX_COORDINATE)
    return TRUE;
  g_autofree char *quote = mz_line_quote(&(MzLine){.text = text, .length = (int)strlen(text)});
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("“%s” is not a coordinate, which is a number from −10¹⁵ to 10¹⁵."), quote);
  return FALSE;
}

/* Notes */

void mz_graph_builder_leave_out(MzGraphBuilder *self, const MzLine *line, gboolean is_doubtful) {
  g_autofree char *quote = mz_line_quote(line);
  if (is_doubtful)
    mz_maze_file_add_doubt(self->file,
                           _("Line %d, “%s”, was left out. If it belongs to the graph, write it "
                             "like the others."),
                           line->number, quote);
  else if (self->left_out++ < MAX_QUOTES)
    mz_maze_file_add_note(self->file,
                          self->is_table
                              ? _("Line %d, “%s”, was not read as part of the table of h.")
                              : _("Line %d, “%s”, was not read as part of the graph."),
                          line->number, quote);
  else if (self->left_out == MAX_QUOTES + 1)
    mz_maze_file_add_note(self->file, _("More text around the graph was left out."));
}

static void note_twins(MzGraphBuilder *self) {
  const MzGraph *graph = self->graph;
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < graph->vertices->len && graph->vertices->len <= MAX_TYPED_VERTICES; i++) {
    const char *name = mz_graph_get_name(graph, i);
    g_autofree char *folded = g_utf8_casefold(name, -1);
    const char *twin = g_hash_table_lookup(names, folded);
    if (twin != NULL) {
      mz_maze_file_add_note(self->file, _("“%s” and “%s” are two different nodes."), twin, name);
      return;
    }
    g_hash_table_insert(names, g_steal_pointer(&folded), (char *)name);
  }
}

gboolean mz_graph_builder_merge(MzGraphBuilder *self, GError **error) {
  const MzGraph *graph = self->graph;
  MzMerged merged;
  if (!mz_graph_merge_edges(self->graph, &merged, error))
    return FALSE;
  note_twins(self);
  if (merged.loops > 0)
    mz_maze_file_add_note(self->file,
                          ngettext("%s loop, from “%s” to itself, was dropped.",
                                   "%s loops, such as from “%s” to itself, were dropped.",
                                   merged.loops),
                          MZ_COUNT(merged.loops), mz_graph_get_name(graph, merged.first_loop.from));
  if (merged.parallels > 0) {
    mz_maze_file_add_note(
        self->file,
        ngettext(
            "%s edge is parallel to another, from “%s” to “%s”. The cheaper was kept.",
            "%s edges are parallel to others, such as from “%s” to “%s”. The cheapest were kept.",
            merged.parallels),
        MZ_COUNT(merged.parallels), mz_graph_get_name(graph, merged.first_parallel.from),
        mz_graph_get_name(graph, merged.first_parallel.to));
  }
  return TRUE;
}

static void note_estimates(MzGraphBuilder *self) {
  const MzGraph *graph = self->graph;
  const guint given = mz_graph_count(graph).estimates;
  const guint missing = given > 0 || self->strangers > 0 ? graph->vertices->len - given : 0;
  /* With both, the likely cause is a name that is spelled in two ways. */
  if (self->strangers > 0)
    (missing > 0 ? mz_maze_file_add_doubt : mz_maze_file_add_note)(
        self->file,
        ngettext(
            "%s name, “%s”, is no node, and was passed over. Check its spelling.",
            "%s names, such as “%s”, are no nodes, and were passed over. Check their spelling.",
            self->strangers),
        MZ_COUNT(self->strangers), self->first_stranger.text);
  if (missing == 0 || given == 0)
    return;
  MzState first = 0;
  while (mz_graph_get_vertex(graph, first)->h != MZ_NO_ESTIMATE)
    first++;
  mz_maze_file_add_note(self->file,
                        ngettext("%s node, “%s”, has no h, and gets 0.",
                                 "%s nodes, such as “%s”, have no h, and get 0.", missing),
                        MZ_COUNT(missing), mz_graph_get_name(graph, first));
}

void mz_graph_builder_finish(MzGraphBuilder *self) {
  if (self->rounded > 0)
    mz_maze_file_add_note(self->file, _("Numbers were rounded to six decimals."));
  note_estimates(self);
  self->file->graph = g_steal_pointer(&self->graph);
}
