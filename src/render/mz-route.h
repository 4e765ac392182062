/* A line through cells: the way to the current cell, or the path that was found. */
#pragma once

#include "mz-raster.h"

typedef struct {
  const MzState *cells;
  gsize length;
  MzColour colour;
  gboolean is_thin;
  gboolean is_found; /* the path that the search ended with */
} MzRoute;

/* The line that the scene's search shows now. The route may borrow the array. */
MzRoute mz_route_of_scene(const MzScene *scene, GArray *cells);

/* The cells from the pointed one back along its parents. The route borrows the array. */
MzRoute mz_route_to_pointed(const MzScene *scene, GArray *cells);

/* As a Cairo line. */
void mz_route_stroke(const MzRoute *route, const MzScene *scene, cairo_t *cr);

/* As pixels, for small cells, where the view can hold too many turns for Cairo. */
void mz_route_plot(const MzRoute *route, const MzScene *scene, MzRaster *raster);
