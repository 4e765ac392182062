/* A maze: a grid and its two ends. It is a small value that owns one reference to its grid, so
 * a copy is a cheap snapshot that later edits leave alone. */
#pragma once

#include "mz-grid.h"

typedef struct {
  MzGrid *grid;
  MzPoint start; /* MZ_NO_POINT until it is set */
  MzPoint goal;
} MzMaze;

#define MZ_MAZE_INIT ((MzMaze){NULL, {-1, -1}, {-1, -1}})

/* All floor, with the ends on the middle row where there is room for both. */
MzMaze mz_maze_new_blank(int width, int height);

MzMaze mz_maze_copy(const MzMaze *maze);
void mz_maze_clear(MzMaze *maze);

/* Anchored at the top left. An end that falls outside is unset. */
MzMaze mz_maze_copy_resized(const MzMaze *maze, int width, int height);

/* Terrain and the ends stay. */
MzMaze mz_maze_copy_without_walls(const MzMaze *maze);

gboolean mz_maze_equal(const MzMaze *a, const MzMaze *b);

static inline gboolean mz_maze_has_ends(const MzMaze *maze) {
  return mz_point_is_set(maze->start) && mz_point_is_set(maze->goal);
}

/* Fails with the reason unless both ends are set, inside the grid and on floor. */
gboolean mz_maze_check_ends(const MzMaze *maze, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzMaze, mz_maze_clear)
