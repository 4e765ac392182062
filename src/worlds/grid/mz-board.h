/* The rules of movement, worked out for every cell of one grid. A board never changes, so any
 * number of searches on any threads can share it. */
#pragma once

#include "mz-grid.h"
#include "mz-options.h"

typedef struct {
  MzGrid *source;
  MzGrid *grid; /* the same, but that the margin of the radius is wall */
  MzRadius radius;
  gboolean diagonals;
  MzCorners corners;
  guint8 *moves;              /* for each cell, a bit for each legal MzDirection */
  int offsets[MZ_DIRECTIONS]; /* what a move adds to a cell's index */
  gboolean has_terrain;       /* some floor costs more than 1 */
  gboolean has_mixed_costs;   /* not all floor costs the same */
} MzBoard;

/* Takes time in proportion to the grid: keep it off the main loop for a large one. It fails as
 * mz_margin_block() does. */
MzBoard *mz_board_new(MzGrid *source, const MzOptions *rules, GError **error);
MzBoard *mz_board_ref(MzBoard *board);
void mz_board_unref(MzBoard *board);

static inline gboolean mz_board_is_margin(const MzBoard *board, MzPoint point) {
  return mz_grid_get(board->grid, point) != mz_grid_get(board->source, point);
}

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
