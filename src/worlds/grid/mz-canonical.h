/* Canonical paths. On plain floor many paths are the same moves in another order, and it is enough
 * to follow the one that takes its diagonals first (with 4 moves, its vertical moves) and turns
 * otherwise only round a wall. This holds without terrain and without corner cutting. */
#pragma once

#include "mz-board.h"

#define MZ_MOVE(direction) (1U << (direction))

/* The legal moves that continue a canonical path which has entered the cell by `arrival`. */
static inline guint mz_canonical_moves(const MzBoard *board, MzCell cell, MzDirection arrival) {
  static const guint8 natural[2][MZ_DIRECTIONS] = {
      {
          [MZ_NORTH] = MZ_MOVE(MZ_NORTH) | MZ_MOVE(MZ_WEST) | MZ_MOVE(MZ_EAST),
          [MZ_SOUTH] = MZ_MOVE(MZ_SOUTH) | MZ_MOVE(MZ_WEST) | MZ_MOVE(MZ_EAST),
          [MZ_WEST] = MZ_MOVE(MZ_WEST),
          [MZ_EAST] = MZ_MOVE(MZ_EAST),
      },
      {
          [MZ_NORTH] = MZ_MOVE(MZ_NORTH),
          [MZ_SOUTH] = MZ_MOVE(MZ_SOUTH),
          [MZ_WEST] = MZ_MOVE(MZ_WEST),
          [MZ_EAST] = MZ_MOVE(MZ_EAST),
          [MZ_NORTH_WEST] = MZ_MOVE(MZ_NORTH_WEST) | MZ_MOVE(MZ_NORTH) | MZ_MOVE(MZ_WEST),
          [MZ_NORTH_EAST] = MZ_MOVE(MZ_NORTH_EAST) | MZ_MOVE(MZ_NORTH) | MZ_MOVE(MZ_EAST),
          [MZ_SOUTH_WEST] = MZ_MOVE(MZ_SOUTH_WEST) | MZ_MOVE(MZ_SOUTH) | MZ_MOVE(MZ_WEST),
          [MZ_SOUTH_EAST] = MZ_MOVE(MZ_SOUTH_EAST) | MZ_MOVE(MZ_SOUTH) | MZ_MOVE(MZ_EAST),
      },
  };
  /* After a straight move: its two sides, and the diagonals that lean forward to them. */
  static const struct {
    guint8 sides[2];
    guint8 diagonals[2];
  } turns[MZ_DIRECTIONS] = {
      [MZ_NORTH] = {{MZ_MOVE(MZ_WEST), MZ_MOVE(MZ_EAST)},
                    {MZ_MOVE(MZ_NORTH_WEST), MZ_MOVE(MZ_NORTH_EAST)}},
      [MZ_SOUTH] = {{MZ_MOVE(MZ_WEST), MZ_MOVE(MZ_EAST)},
                    {MZ_MOVE(MZ_SOUTH_WEST), MZ_MOVE(MZ_SOUTH_EAST)}},
      [MZ_WEST] = {{MZ_MOVE(MZ_NORTH), MZ_MOVE(MZ_SOUTH)},
                   {MZ_MOVE(MZ_NORTH_WEST), MZ_MOVE(MZ_SOUTH_WEST)}},
      [MZ_EAST] = {{MZ_MOVE(MZ_NORTH), MZ_MOVE(MZ_SOUTH)},
                   {MZ_MOVE(MZ_NORTH_EAST), MZ_MOVE(MZ_SOUTH_EAST)}},
  };
  /* A turn is forced where the cell before had a wall on that side. */
  const guint blocked_before = ~(guint)board->moves[(MzCell)(cell - board->offsets[arrival])];
  guint moves = natural[board->diagonals != FALSE][arrival];
  for (int i = 0; i < 2; i++)
    moves |= blocked_before & turns[arrival].sides[i]
                 ? turns[arrival].sides[i] | turns[arrival].diagonals[i]
                 : 0;
  return moves & board->moves[cell];
}
