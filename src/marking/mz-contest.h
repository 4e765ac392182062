/* Which of two readings is clearly meant. */
#pragma once

#include "mz-answer-shapes.h"

/* One of the two, or NULL. */
const MzOrderReading *mz_contest_judge(const MzOrderReading *one, const MzOrderReading *other);
