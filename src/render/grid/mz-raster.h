/* The cells of a scene as pixels. Filling an image the size of the view takes the same time
 * whatever the size of the maze, where a Cairo rectangle for each cell would take seconds. */
#pragma once

#include "mz-grid-drawing.h"

/* The part of the grid that is in view. */
typedef struct {
  cairo_surface_t *surface;
  guint32 *pixels;
  int left; /* all in device pixels */
  int top;
  int width;
  int height;
} MzRaster;

/* FALSE, with nothing to finish, if no cell is in view, or if there is no memory for the pixels,
 * which becomes the status of `cr`. */
gboolean mz_raster_begin(MzRaster *raster, const MzScene *scene, cairo_t *cr);

/* Fills what lies inside the raster of a rectangle in the scene's device pixels. */
void mz_raster_fill(MzRaster *raster, int left, int top, int right, int bottom, MzColour colour);

/* Paints the raster and frees it. */
void mz_raster_finish(MzRaster *raster, const MzScene *scene, cairo_t *cr);
