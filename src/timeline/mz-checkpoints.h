/* Copies of a search and its picture, taken at intervals and kept within a budget of bytes. When
 * the budget is full, every second one goes and the interval doubles. */
#pragma once

#include "mz-picture.h"

/* A search and the picture of the step that it is at. */
typedef struct {
  MzSearch *search;
  MzPicture *picture;
  double seconds;
} MzMoment;

typedef struct {
  GArray *moments; /* of MzMoment, by rising step */
  gsize budget;
  gsize bytes;
  guint64 interval;
  gboolean eager; /* copies are made even where replaying would cost less */
} MzCheckpoints;

gsize mz_moment_measure(const MzMoment *moment);

/* FALSE, with an empty copy, if memory runs out. */
gboolean mz_moment_copy(const MzMoment *moment, MzMoment *copy);

/* Frees whichever parts are set, on another thread if that would take long. */
void mz_moment_clear(MzMoment *moment);

void mz_checkpoints_init(MzCheckpoints *checkpoints, gsize budget);
void mz_checkpoints_clear(MzCheckpoints *checkpoints);

/* Frees them all and takes the budget away. Says whether that freed any of it. */
gboolean mz_checkpoints_give_up(MzCheckpoints *checkpoints);

/* Keeps a copy if one is due, there is memory for it, and it can be made without a stall. */
void mz_checkpoints_offer(MzCheckpoints *checkpoints, const MzMoment *moment);

/* NULL past the last. */
const MzMoment *mz_checkpoints_get(const MzCheckpoints *checkpoints, guint index);
