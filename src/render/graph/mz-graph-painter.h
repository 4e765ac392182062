/* The methods with which a graph is painted, and explained in a legend. */
#pragma once

#include "mz-drawing.h"

void mz_graph_paint(cairo_t *cr, const MzScene *scene);

extern const MzKeyMethods mz_graph_key_methods;
