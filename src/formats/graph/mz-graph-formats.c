#include "mz-graph-formats.h"

#include "mz-adjacency.h"
#include "mz-disk.h"
#include "mz-edge-list.h"
#include "mz-error.h"
#include "mz-graph-writers.h"
#include "mz-graphml.h"

#include <glib/gi18n.h>

enum {
  HEAD_BYTES = 4096
};

typedef gboolean (*Read)(MzGraphBuilder *builder, GBytes *bytes, GError **error);

static gboolean build(Read read, MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                      MzProgress *progress, GError **error) {
  g_auto(MzGraphBuilder) builder = {.graph = mz_graph_new(),
                                    .file = file,
                                    .progress = progress,
                                    .is_directed = reading->is_directed};
  if (!read(&builder, bytes, error))
    return FALSE;
  mz_graph_builder_finish(&builder);
  return TRUE;
}

gboolean mz_graph_read_lines(MzMazeFile *file, GBytes *bytes, MzProgress *progress,
                             GError **error) {
  return build(mz_edge_list_read, file, bytes, &(MzReading){0}, progress, error);
}

gboolean mz_graph_load_estimates(MzMazeFile *file, const char *path, const char *encoding,
                                 MzProgress *progress, GError **error) {
  g_autoptr(GBytes) bytes = mz_disk_read(path, progress, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr(GBytes) text = mz_lines_decode(bytes, encoding, error);
  g_auto(MzGraphBuilder) builder = {
      .graph = mz_graph_ref(file->graph), .file = file, .progress = progress, .is_table = TRUE};
  if (mz_graph_count(file->graph).estimates > 0)
    mz_maze_file_add_note(file, _("The table of h takes the place of the graph’s own."));
  if (text == NULL || !mz_graph_make_writable(&builder.graph, error) ||
      !mz_estimates_read(&builder, text, error)) {
    mz_disk_prefix_error(error, path);
    return FALSE;
  }
  mz_graph_unref(file->graph);
  mz_graph_builder_finish(&builder);
  return TRUE;
}

static gboolean recognise_edges(GBytes *bytes G_GNUC_UNUSED) {
  return TRUE;
}

/* An empty file is more likely a failed export than an empty graph. */
static gboolean read_edges(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                           MzProgress *progress, GError **error) {
  if (!build(mz_edge_list_read, file, bytes, reading, progress, error))
    return FALSE;
  if (file->graph->vertices->len == 0)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("The file holds no graph. An edge is a line such as “A B 3”."));
  return file->graph->vertices->len > 0;
}

static GBytes *write_edges(const MzMazeFile *file, MzProgress *progress, GError **error) {
  if (file->graph->vertices->len > 0)
    return mz_edge_list_write(file->graph, FALSE, progress, error);
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, _("The graph has no nodes."));
  return NULL;
}

const MzFormat mz_format_edges = {
    .id = "edges",
    .name = N_("Edge list"),
    .extension = ".edges",
    .kind = MZ_KIND_GRAPH,
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_DIRECTED,
    .recognise = recognise_edges,
    .read = read_edges,
    .write = write_edges,
};

static gboolean read_adjacency(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                               MzProgress *progress, GError **error) {
  return build(mz_adjacency_read, file, bytes, reading, progress, error);
}

const MzFormat mz_format_adjacency = {
    .id = "adjacency",
    .name = N_("Adjacency matrix"),
    .kind = MZ_KIND_GRAPH,
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_DIRECTED,
    .recognise = mz_adjacency_recognise,
    .read = read_adjacency,
};

static gboolean read_graphml(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                             MzProgress *progress, GError **error) {
  return build(mz_graphml_read, file, bytes, reading, progress, error);
}

static GBytes *write_graphml(const MzMazeFile *file, MzProgress *progress, GError **error) {
  return mz_graphml_write(file->graph, progress, error);
}

const MzFormat mz_format_graphml = {
    .id = "graphml",
    .name = N_("GraphML"),
    .extension = ".graphml",
    .kind = MZ_KIND_GRAPH,
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_DIRECTED,
    .recognise = mz_graphml_recognise,
    .read = read_graphml,
    .write = write_graphml,
};

static gboolean recognise_dot(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_autofree char *head = g_strndup(text, MIN(size, HEAD_BYTES));
  return g_regex_match_simple(
      "\\A(\\s|//.*+)*+(strict\\s+)?(di)?graph\\b\\s*(\\w+|\"[^\"]*\")?\\s*\\{(?!'|\\})", head,
      G_REGEX_RAW, 0);
}

static gboolean refuse_dot(MzMazeFile *file G_GNUC_UNUSED, GBytes *bytes G_GNUC_UNUSED,
                           const MzReading *reading G_GNUC_UNUSED,
                           MzProgress *progress G_GNUC_UNUSED, GError **error) {
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("Mazelens writes Graphviz files, but does not read them. Save the graph as "
                        "GraphML, or as lines such as “A -> B 3”."));
  return FALSE;
}

static GBytes *write_dot(const MzMazeFile *file, MzProgress *progress, GError **error) {
  return mz_dot_write(file->graph, progress, error);
}

const MzFormat mz_format_dot = {
    .id = "dot",
    .name = N_("Graphviz"),
    .extension = ".dot",
    .kind = MZ_KIND_GRAPH,
    .takes = MZ_TAKES_ENCODING,
    .recognise = recognise_dot,
    .read = refuse_dot,
    .write = write_dot,
};
