/* A maze as a world. */
#pragma once

#include "mz-maze.h"
#include "mz-world.h"

extern const MzWorldMethods mz_grid_world_methods;

/* With a snapshot of the maze. */
MzWorld *mz_grid_world_new(const MzMaze *maze);

/* NULL for a world of another kind. */
const MzMaze *mz_world_get_maze(const MzWorld *world);
