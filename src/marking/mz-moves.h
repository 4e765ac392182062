/* The moves that an answer names on a board: "6 down", "UULDR", "上上左", or the tiles alone. */
#pragma once

#include "mz-mentions.h"

/* Moves that belong together are written in one way. */
typedef enum {
  MZ_MOVES_WORDS,
  MZ_MOVES_LETTERS,
  MZ_MOVES_COMPASS,
  MZ_MOVES_ARROWS,
  MZ_MOVES_TILES,
  MZ_MOVES_FAMILIES,
} MzMoveFamily;

typedef struct {
  MzMoveName name; /* with the direction as it is written */
  const MzToken *first;
  const MzToken *end;
} MzWrittenMove;

typedef struct {
  const MzWrittenMove *first;
  const MzWrittenMove *end;
} MzMoves;

/* Of MzWrittenMove, among the tokens that are no mention or value. A first line that has each
 * direction once only tells their order, and is left out unless it solves the puzzle. */
GArray *mz_moves_find(const MzMentions *mentions, MzMoveFamily family);

/* Where a move leads, or MZ_NO_STATE. Its direction is the tile's or else the blank's. */
MzState mz_moves_follow(const MzSpace *space, MzState from, const MzWrittenMove *move,
                        gboolean is_tiles);

/* The same for one after another, from the start. */
MzState mz_moves_walk(const MzSpace *space, MzMoves moves, gboolean is_tiles);

/* Whether they reach the goal, in either sense. */
gboolean mz_moves_solve(const MzSpace *space, MzMoves moves);

/* Whether they could if their directions meant something else, as in another language. */
gboolean mz_moves_could_solve(const MzSpace *space, MzMoves moves);

/* Whether it is written in one piece with the move before, as in "UL". */
gboolean mz_moves_is_glued(const MzWrittenMove *move);

/* Those from the first on that are set out alike, or that share its line. */
MzMoves mz_moves_get_run(const MzMentions *mentions, MzMoves moves);
MzMoves mz_moves_get_line(MzMoves moves);

/* Whether they are one run, with nothing at its ends that may be a move in an unknown word. */
gboolean mz_moves_are_plain(const MzMentions *mentions, MzMoves moves);

static inline MzMoves mz_moves_of(const GArray *array) {
  const MzWrittenMove *first = (const MzWrittenMove *)array->data;
  return (MzMoves){first, first + array->len};
}

static inline guint mz_moves_count(MzMoves moves) {
  return moves.end - moves.first;
}
