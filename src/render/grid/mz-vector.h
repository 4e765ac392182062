/* The cells of a scene as outlines, one path for each colour, for paper and vector files. */
#pragma once

#include "mz-grid-drawing.h"

/* The whole grid, in view or not. */
void mz_vector_paint(cairo_t *cr, const MzScene *scene);
