/* Steps keep a rhythm: they are numbered in turn, and each stands as the last did. Where it breaks,
 * a reading may have lost a step or gained one, whether that leaves it right or wrong. */
#pragma once

#include "mz-order.h"

/* NULL if it never does. */
const MzToken *mz_rhythm_find_break(const MzProblem *problem, const MzOrder *order);
