/* Answers that are nothing but names, and so need no shape to be found. */
#pragma once

#include "mz-order.h"

/* Where every mention is set out like the next, in one line or one to a line, they are all steps,
 * however unlikely. NULL otherwise, and for a sorted set, which has no order. */
MzOrder *mz_plain_read(const MzTask *task, const MzMentions *mentions);

/* Whether its names are 1, 2, 3 and so on, among other numbers. */
gboolean mz_plain_only_counts(const MzOrder *order);
