/* Why a depth-first search went to one neighbour of a node before another, and when a search has
 * been somewhere before. */
#pragma once

#include "mz-picture.h"

/* Adds how the path's last node ranks among the neighbours of its parent, which it must have. */
void mz_explain_turn(GString *prose, const MzPicture *picture);

/* Why a state has to wait, or NULL unless it is an untried neighbour of a node on the path. */
char *mz_explain_later_turn(const MzPicture *picture, MzState state);

/* How often the state that was just taken has been expanded; NULL for the first time. */
char *mz_explain_repeat(const MzPicture *picture);
