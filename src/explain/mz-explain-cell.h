/* One cell in words, for the pointer and for screen readers. */
#pragma once

#include "mz-maze.h"
#include "mz-picture.h"

/* The point must be in the grid. The picture may be NULL. */
char *mz_explain_cell(const MzMaze *maze, const MzPicture *picture, MzPoint point);
