/* The order of expansions in an answer that gives moves in place of boards. */
#pragma once

#include "mz-readings.h"

/* Whether the problem has moves, and the answer names no board but the start and the goal. */
gboolean mz_move_order_may_be(const MzTask *task, const GPtrArray *spellings);

/* It adds the MzMentions of the order to the spellings. Where there are no moves, it is
 * mz_readings_choose(). */
MzChosenOrder mz_move_order_choose(const MzTask *task, const MzTokens *tokens, MzNames *names,
                                   GPtrArray *spellings);
