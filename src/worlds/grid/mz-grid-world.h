/* A maze as a world. */
#pragma once

#include "mz-maze.h"
#include "mz-world.h"

extern const MzWorldMethods mz_grid_world_methods;

/* With a snapshot of the maze. */
MzWorld *mz_grid_world_new(const MzMaze *maze);

/* NULL for a world of another kind. */
const MzMaze *mz_world_get_maze(const MzWorld *world);

/* The maze of *world, which is first replaced by a private copy if it is shared. Its grid may still
 * be shared. */
MzMaze *mz_grid_world_make_writable(MzWorld **world);
