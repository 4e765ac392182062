/* The formats that hold only graphs, and what others need of them. */
#pragma once

#include "mz-format.h"

extern const MzFormat mz_format_adjacency;
extern const MzFormat mz_format_dot;
extern const MzFormat mz_format_edges;
extern const MzFormat mz_format_graphml;

/* Reads the edge list inside a .maze file, which may be empty. */
gboolean mz_graph_read_lines(MzMazeFile *file, GBytes *bytes, MzProgress *progress, GError **error);

/* Gives the file's graph the table of h at this path, with notes. An error names the table, and
 * leaves the graph as it was. `encoding` is NULL for UTF-8. */
gboolean mz_graph_load_estimates(MzMazeFile *file, const char *path, const char *encoding,
                                 MzProgress *progress, GError **error);
