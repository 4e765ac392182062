/* Positions for the vertices that lack one: the start on the left, the goals on the right, room for
 * every label and few crossings. The work is bounded by a count and not by the clock, so a graph
 * gets the same layout on every machine. */
#pragma once

#include "mz-graph.h"
#include "mz-progress.h"

/* Returns a position for each vertex, to free with g_free(). A vertex that has one keeps it, and
 * the others are in its unit; if none has, they are in the whole points of mz-graph-geometry.h.
 * It blocks for about a tenth of a second on a small graph and for seconds on the largest, and may
 * run on any thread. `progress` may be NULL. */
MzPosition *mz_graph_lay_out(const MzGraph *graph, MzProgress *progress, GError **error);
