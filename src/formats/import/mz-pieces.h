/* How a maze's floor hangs together, by the sides of its cells. */
#pragma once

#include "mz-maze.h"

typedef struct {
  gsize floor; /* cells */
  gsize count; /* of pieces */
  gsize largest;
  gboolean joins; /* the two points lie in one piece */
} MzPieces;

/* One pass, with memory for two rows. The points need not be in the grid. */
MzPieces mz_pieces_find(const MzGrid *grid, MzPoint a, MzPoint b);
