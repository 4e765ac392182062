/* From a maze of one cell a pixel to the maze that was drawn. Both functions change it in place,
 * carry its ends along, and return whether they changed it. */
#pragma once

#include "mz-maze.h"

/* Removes a light margin. An end in the margin moves to the nearest pixel that is left. */
gboolean mz_picture_crop(MzMaze *maze);

/* Makes one cell of every `cell_size` pixels or, if that is 0, of each wall and corridor, provided
 * that the result accounts for the whole picture. */
gboolean mz_picture_reduce(MzMaze *maze, int cell_size);
