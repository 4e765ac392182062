/* Why a step did what it did, in words and with its numbers. */
#pragma once

#include "mz-open-list.h"

/* `events` are those of the picture's step, or NULL at step 0. `open` is the open list of the side
 * that took the step. */
char *mz_explain_step(const MzPicture *picture, const MzEvent *events, const MzOpenList *open);

/* A bit for each line of the algorithm's pseudocode that the explanation speaks of. */
guint mz_explain_lines(const MzPicture *picture, const MzEvent *events);

/* Why the step took its own state and not this one, which is open or an untried neighbour; or NULL
 * if that is no question. */
char *mz_explain_waiting(const MzPicture *picture, const MzEvent *events, MzState state);
