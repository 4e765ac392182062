/* The rules of movement, worked out for every cell of one grid. A board never changes, so any
 * number of searches on any threads can share it. */
#pragma once

#include "mz-grid.h"
#include "mz-options.h"

typedef struct {
  MzGrid *grid;
  gboolean diagonals;
  MzCorners corners;
  guint8 *moves;              /* for each cell, a bit for each legal MzDirection */
  int offsets[MZ_DIRECTIONS]; /* what a move adds to a cell's index */
  gboolean has_terrain;       /* some floor costs more than 1 */
  gboolean has_mixed_costs;   /* not all floor costs the same */
} MzBoard;

/* Takes time in proportion to the grid: keep it off the main loop for a large one. NULL if memory
 * runs out. */
MzBoard *mz_board_new(MzGrid *grid, gboolean diagonals, MzCorners corners);
MzBoard *mz_board_ref(MzBoard *board);
void mz_board_unref(MzBoard *board);

/* How many of the two cells beside a diagonal move must be floor. */
static inline int mz_corners_count_sides(MzCorners corners) {
  return MZ_CORNERS_ALWAYS - (int)corners;
}

static inline gboolean mz_direction_is_diagonal(MzDirection direction) {
  return direction >= MZ_NORTH_WEST;
}

static inline MzPoint mz_point_moved(MzPoint point, MzDirection direction) {
  static const MzPoint steps[MZ_DIRECTIONS] = {{0, -1},  {0, 1},  {-1, 0}, {1, 0},
                                               {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
  return (MzPoint){point.x + steps[direction].x, point.y + steps[direction].y};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzBoard, mz_board_unref)
