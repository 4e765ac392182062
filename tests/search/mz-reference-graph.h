/* The searches of docs/rules.md on a graph, under every convention, written as a textbook would:
 * with lists that are scanned, nodes that point to their parents, and recursion. They read the
 * graph's edges and table, and nothing of its space. */
#pragma once

#include "mz-reference.h"

gboolean mz_reference_graph_exists(const MzAlgorithm *algorithm);

/* The expansions and the path are MzStates. It needs a limit, and leaves peak_nodes at 0. */
MzReferenceRun mz_reference_graph_search(const MzGraph *graph, const MzOptions *options);

/* The cheapest cost to any goal, or -1. */
gint64 mz_reference_graph_cheapest(const MzGraph *graph);
