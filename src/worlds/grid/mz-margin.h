/* The floor that a unit with a radius cannot stand on. */
#pragma once

#include "mz-grid.h"
#include "mz-options.h"

/* The grid with a wall on every cell whose centre is within the radius of a wall's centre. That is
 * the grid itself for a radius under one cell. The time is in proportion to the grid, whatever the
 * radius. It fails for want of memory, or for metres on a grid without a scale. */
MzGrid *mz_margin_block(MzGrid *grid, MzRadius radius, GError **error);
