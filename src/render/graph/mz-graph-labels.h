/* The text of a graph: names, the line beneath each, costs and the order of expansion. */
#pragma once

#include "mz-graph-sight.h"

/* Each cost lies on a patch that hides its edge. */
void mz_graph_paint_costs(cairo_t *cr, const MzSight *sight);
void mz_graph_paint_names(cairo_t *cr, const MzSight *sight);
void mz_graph_paint_order(cairo_t *cr, const MzSight *sight);

/* Sets the middle of the badge with an end's letter. FALSE if its name already is that letter. */
gboolean mz_graph_place_end_badge(const MzSight *sight, guint32 vertex, MzEnd end, MzPosition *at);
