/* Why a step did what it did, in words and with its numbers. */
#pragma once

#include "mz-open-list.h"

/* `events` are those of the picture's step, or NULL at step 0. `open` is the open list of the side
 * that took the step. */
char *mz_explain_step(const MzPicture *picture, const MzEvent *events, const MzOpenList *open);

/* Why a step that expanded a node did not take this one, which is open on the same side. */
char *mz_explain_waiting(const MzPicture *picture, const MzEvent *events, MzValues node);
