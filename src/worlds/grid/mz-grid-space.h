/* A maze under its rules. A state is a cell. Only the searches that are made for grids look inside.
 */
#pragma once

#include "mz-board.h"
#include "mz-grid-world.h"
#include "mz-space.h"

enum {
  MZ_ROW_SHIFT = 40 /* enough for a product to give every cell's row exactly */
};

typedef struct {
  MzSpace space;
  MzBoard *board;
  MzPoint targets[2]; /* what h estimates the way to, for each MzSide */
  MzState goal;
  MzCost straight;
  MzCost diagonal;
  guint64 row_factor;
} MzGridSpace;

MzSpace *mz_grid_space_new(MzWorld *world, const MzOptions *rules, const MzSpace *like,
                           GError **error);

/* Whether a space, which may be NULL, has the board that these need. */
gboolean mz_grid_space_has_board(const MzSpace *space, const MzGrid *grid,
                                 const MzOptions *options);

/* The heuristic's estimate of the cost across so many columns and rows. */
MzCost mz_grid_space_estimate(const MzGridSpace *self, int across, int down);
/* The same as a straight line, rounded down. */
MzCost mz_grid_space_euclidean(const MzGridSpace *self, int across, int down);

void mz_grid_space_tell_rules(const MzSpace *space, MzTopic topic, GString *prose);

static inline const MzGridSpace *mz_grid_space(const MzSpace *space) {
  return (const MzGridSpace *)space;
}

/* As mz_grid_point(), without a division. */
static inline MzPoint mz_grid_space_point(const MzGridSpace *self, MzState cell) {
  const guint64 y = cell * self->row_factor >> MZ_ROW_SHIFT;
  return (MzPoint){(int)(cell - y * self->space.columns), (int)y};
}
