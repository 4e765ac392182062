/* A graph as text. In each form any name stays the same text. */
#pragma once

#include "mz-graph.h"
#include "mz-progress.h"

/* With `keeps_order` the vertices read back in their order, which may take a list of them all. */
GBytes *mz_edge_list_write(const MzGraph *graph, gboolean keeps_order, MzProgress *progress,
                           GError **error);
GBytes *mz_graphml_write(const MzGraph *graph, MzProgress *progress, GError **error);
GBytes *mz_dot_write(const MzGraph *graph, MzProgress *progress, GError **error);
