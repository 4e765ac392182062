/* The text of a graph: names, the line beneath each, costs and the order of expansion. */
#pragma once

#include "mz-graph-sight.h"

/* Each cost lies on a patch that hides its edge. */
void mz_graph_paint_costs(cairo_t *cr, const MzSight *sight);
void mz_graph_paint_names(cairo_t *cr, const MzSight *sight);
void mz_graph_paint_order(cairo_t *cr, const MzSight *sight);

/* The middle of a badge on the top left (−1) or top right (1) corner of a node. */
MzPosition mz_graph_place_badge(const MzSight *sight, guint32 vertex, int side);
