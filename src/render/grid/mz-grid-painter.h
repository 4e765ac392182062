/* The methods with which a maze is painted, and explained in a legend. */
#pragma once

#include "mz-grid-drawing.h"

void mz_grid_paint(cairo_t *cr, const MzScene *scene);

extern const MzKeyMethods mz_grid_key_methods;
