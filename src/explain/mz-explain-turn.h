/* Why a depth-first search went to one neighbour of a cell before another. `taken` is the
 * expansion of the picture's step. */
#pragma once

#include "mz-picture.h"

/* For IDA*: adds how the cell ranks among the neighbours of its parent, which it must have. */
void mz_explain_turn(GString *prose, const MzPicture *picture, const MzEvent *taken);

/* Why `cell` has to wait, or NULL unless it is an untried neighbour of a cell on the path. */
char *mz_explain_later_turn(const MzPicture *picture, const MzEvent *taken, MzCell cell);
