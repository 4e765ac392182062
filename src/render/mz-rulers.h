/* The numbers of columns along the top of a grid, and of rows down its left. */
#pragma once

#include "mz-scene.h"

/* The room that rulers take. */
typedef struct {
  double left;
  double top;
} MzGutters;

/* `size` is always that of their text. */
MzGutters mz_rulers_measure(const MzGrid *grid, double size);

/* Beside the grid, or in the gutters of the scene once the grid has moved under those. Small cells
 * get only round numbers. The current cell's two are bold, and the others have this opacity. */
void mz_rulers_paint(cairo_t *cr, const MzScene *scene, double size, double alpha);
