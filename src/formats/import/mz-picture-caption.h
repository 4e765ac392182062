/* A title or a legend beside the maze, beyond a band of plain background. */
#pragma once

#include "mz-maze.h"

typedef struct {
  int x;
  int y;
  int width;
  int height;
} MzPictureArea;

/* The whole picture gave cells of `cell_size` pixels, or 1 if it gave none. Finds whether far
 * larger ones show once sparse strips along its sides are cut off, and what is then left. */
gboolean mz_caption_find(const MzGrid *pixels, int cell_size, MzPictureArea *area);
