/* The edits of a document that holds a sliding puzzle. Each is one undo step. */
#pragma once

#include "mz-document-jobs.h"
#include "mz-puzzle.h"

typedef struct {
  guint32 seed;
  /* That a solution needs: exactly on a small board, and at most on a large one. 0 for any. */
  int moves;
} MzShuffle;

/* NULL for another kind, on which the edits do nothing. Good until the next change. */
const MzPuzzle *mz_document_get_puzzle(MzDocument *self);

/* Of the start or the goal. To swap the blank with its neighbour is a move. */
void mz_document_swap_tiles(MzDocument *self, MzEnd end, int place, int other);

/* Makes the goal the tiles in order. */
void mz_document_order_goal(MzDocument *self, gboolean blank_first);

/* A puzzle of this size, a few moves from its goal. */
void mz_document_set_frame(MzDocument *self, MzFrame frame, guint32 seed);

/* A job that gives the puzzle another start, and may emit "failed". */
void mz_document_shuffle(MzDocument *self, MzShuffle shuffle);

/* The last that succeeded, or zeros. */
MzShuffle mz_document_get_shuffle(MzDocument *self);
