/* Pictures with a thin line, dark or light, between every two cells. The lines are neither walls
 * nor corridors. */
#pragma once

#include "mz-grid.h"
#include "mz-picture-lattice.h"

/* Finds the cells of such a picture, each with half of the lines around it. */
gboolean mz_ruling_find(const MzGrid *pixels, MzLattice *across, MzLattice *down);

/* How many walls there are in each column, and in each row. The caller frees both. */
void mz_picture_count_walls(const MzGrid *pixels, int **columns, int **rows);
