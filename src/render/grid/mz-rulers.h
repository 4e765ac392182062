/* The labels of columns along the top of a grid, and of rows down its left, in the notation of the
 * scene. Small cells get only round numbers. Cells that are named by letters have no rulers. */
#pragma once

#include "mz-grid-drawing.h"

extern const MzRulerMethods mz_grid_ruler_methods;
