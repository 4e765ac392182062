/* A line through cells: the way to the current cell, or the path that was found. */
#pragma once

#include "mz-raster.h"

/* How many of the route's states, from one at this point on, cannot be in view. So the time to
 * follow a route of millions of cells depends on the part that shows. */
gsize mz_route_count_hidden(const MzRoute *route, const MzScene *scene, MzRange visible,
                            MzPoint point);

/* As a Cairo line. */
void mz_route_stroke(const MzRoute *route, const MzScene *scene, cairo_t *cr);

/* As pixels, for small cells, where the view can hold too many turns for Cairo. */
void mz_route_plot(const MzRoute *route, const MzScene *scene, MzRaster *raster);
