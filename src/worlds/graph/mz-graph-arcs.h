/* The edges of a graph as compact lists of arcs, in one neighbour order. It lives in a
 * g_atomic_rc_box, and serves every graph of the same shape. */
#pragma once

#include "mz-graph.h"

typedef struct {
  guint32 *starts; /* the arcs of v are items[starts[v]] up to items[starts[v + 1]] */
  MzArc *items;
} MzArcList;

typedef struct {
  gsize vertex_count;
  MzArcList sides[2]; /* by MzSide; one and the same where every edge is two-way */
  guint32 *ranks;     /* each vertex's place in the order of names */
  MzCost least_cost;  /* the lowest above 0, or one unit */
  gboolean has_equal_costs;
  gboolean has_whole_costs;
  gboolean has_one_way;
  guint name_width;
} MzGraphArcs;

/* Fails for costs that could add up to MZ_COST_LIMIT, and for want of memory. */
MzGraphArcs *mz_graph_arcs_new(const MzGraph *graph, MzEdgeOrder order, GError **error);
void mz_graph_arcs_unref(MzGraphArcs *arcs);

/* Lowers values, one for each vertex, as little as it takes for none to fall along an arc of this
 * side by more than its cost. From 0 at the goals and MZ_COST_INFINITE elsewhere, that gives the
 * true distances. It fails only for want of memory. */
gboolean mz_graph_arcs_settle(const MzGraphArcs *arcs, MzSide side, MzCost *values, GError **error);
