/* A sliding puzzle, as a world: a frame, a start and a goal. A board is an MzState, with four bits
 * for the tile in each place, in reading order from the lowest bits. The blank is tile 0. A puzzle
 * never changes: an edit makes another. */
#pragma once

#include "mz-space.h"

enum {
  MZ_MOST_PLACES = 16,
  MZ_LEAST_PUZZLE_SIDE = 2,
  MZ_MOST_PLACES_SURVEYED = 9, /* for mz_puzzle_shuffle_to() */
};

typedef struct {
  int width;
  int height;
} MzFrame;

typedef struct {
  MzWorld world;
  MzFrame frame;
  MzState start;
  MzState goal;
} MzPuzzle;

extern const MzWorldMethods mz_puzzle_methods;

/* The frame must have passed mz_frame_check(), and the boards must fit it. */
MzPuzzle *mz_puzzle_new(MzFrame frame, MzState start, MzState goal);
void mz_puzzle_unref(MzPuzzle *puzzle);

/* NULL for a world of another kind. */
const MzPuzzle *mz_world_get_puzzle(const MzWorld *world);

/* Why the goal cannot be reached, and whether the one with the blank first could; or NULL. */
char *mz_puzzle_explain_impossibility(const MzPuzzle *puzzle);

/* Any board that can reach the goal, each as likely. */
MzState mz_puzzle_shuffle(MzFrame frame, MzState goal, MzRandom *random);
/* The end of a walk from the goal that never goes straight back. */
MzState mz_puzzle_walk(MzFrame frame, MzState goal, int moves, MzRandom *random);
/* Any board that needs exactly so many moves. Fails, naming the limit, for a large frame or more
 * moves than any board needs. It takes a few hundredths of a second. */
gboolean mz_puzzle_shuffle_to(MzFrame frame, MzState goal, int moves, MzRandom *random,
                              MzState *board, GError **error);

/* Frames and boards */

/* Fails, naming the limit, unless a puzzle of this size is allowed. */
gboolean mz_frame_check(gint64 width, gint64 height, GError **error);

/* The place one move away, or -1. */
int mz_frame_step(MzFrame frame, int place, MzDirection direction);

/* The tiles in order, with the blank first or last. */
MzState mz_tiles_in_order(MzFrame frame, gboolean blank_first);

/* From a number for each place. Fails, naming a tile that is repeated, missing or too high. */
gboolean mz_tiles_pack(MzFrame frame, const int *tiles, MzState *board, GError **error);

/* Its place, from 0, among all the boards of the frame in the order of their tiles. */
guint64 mz_tiles_rank(MzFrame frame, MzState board);
guint64 mz_frame_count_boards(MzFrame frame);

/* Whether moves can turn one board into the other. */
gboolean mz_tiles_can_reach(MzFrame frame, MzState from, MzState to);

/* As "283/104/765", or with commas where there are over ten places. The buffer has MZ_NAME_SIZE. */
const char *mz_tiles_write(char *buffer, MzFrame frame, MzState board);
/* The same, with or without the commas and slashes, and with any of `_x*-` for the blank. */
gboolean mz_tiles_read(MzFrame frame, const char *text, MzState *board, GError **error);

/* The blank's move between two boards that are one move apart. */
MzDirection mz_tiles_find_move(MzFrame frame, MzState from, MzState to);
/* The same move as the tile makes it, such as "6 down". The buffer has MZ_NAME_SIZE. */
const char *mz_tiles_write_move(char *buffer, MzFrame frame, MzState from, MzState to);

static inline int mz_frame_count(MzFrame frame) {
  return frame.width * frame.height;
}

static inline int mz_frame_measure(MzFrame frame, int from, int to) {
  return ABS(from % frame.width - to % frame.width) + ABS(from / frame.width - to / frame.width);
}

static inline int mz_tiles_get(MzState board, int place) {
  return (int)(board >> 4 * place & 15);
}

/* The first place that holds the tile. */
static inline int mz_tiles_find(MzState board, int tile) {
  const MzState ones = G_GUINT64_CONSTANT(0x1111111111111111);
  const MzState others = board ^ ones * (MzState)tile;
  return __builtin_ctzll((others - ones) & ~others & ones << 3) / 4;
}

/* A move swaps the blank with a neighbour. */
static inline MzState mz_tiles_swap(MzState board, int one, int other) {
  const MzState difference = (MzState)(mz_tiles_get(board, one) ^ mz_tiles_get(board, other));
  return board ^ difference << 4 * one ^ difference << 4 * other;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzPuzzle, mz_puzzle_unref)
