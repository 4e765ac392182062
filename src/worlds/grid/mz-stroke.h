/* Which cells a brush covers, and which of those take its paint. */
#pragma once

#include "mz-maze.h"

enum {
  MZ_MAX_BRUSH = 9
};

typedef enum {
  MZ_STROKE_PENCIL, /* a line that is one piece of a longer stroke */
  MZ_STROKE_LINE,
  MZ_STROKE_RECTANGLE, /* its four sides */
} MzStrokeShape;

/* The points may lie outside the grid. The cells of a line share sides, so that not even a diagonal
 * move slips through it. */
typedef struct {
  MzStrokeShape shape;
  MzPoint from;
  MzPoint to;
  int size; /* the side of the square brush; an even one reaches further right and down */
  guint8 value;
} MzStroke;

/* Visits every point that the brush covers, some of them twice or outside the grid. */
void mz_stroke_trace(const MzStroke *stroke, void (*visit)(MzPoint point, gpointer data),
                     gpointer data);

/* An upper bound on the cells of the grid that it covers. */
gsize mz_stroke_bound(const MzStroke *stroke, const MzGrid *grid);

/* Whether painting would change the cell. Walls do not go over the ends, nor terrain over walls. */
static inline gboolean mz_maze_takes_paint(const MzMaze *maze, MzPoint point, guint8 value) {
  if (!mz_grid_contains(maze->grid, point) || mz_grid_get(maze->grid, point) == value)
    return FALSE;
  if (value == MZ_WALL)
    return !mz_point_equal(point, maze->start) && !mz_point_equal(point, maze->goal);
  return value == MZ_FLOOR || mz_grid_get(maze->grid, point) != MZ_WALL;
}
