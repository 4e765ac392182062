/* Holds the shape that was chosen against the likeliest story. The two find steps in unlike ways,
 * and so seldom go wrong together. */
#pragma once

#include "mz-readings.h"

/* For an order that is marked with this first wrong step, by its values too: where the story gives
 * another verdict, or finds two to be as likely; or NULL. `spellings` are MzMentions. */
const MzToken *mz_second_opinion_find_doubt(const MzTask *task, const MzOrder *order,
                                            const GPtrArray *spellings, guint first_wrong);

/* For an answer that its shape leaves unread: the story's order if that is far ahead, or NULL. */
MzOrder *mz_second_opinion_read(const MzTask *task, const MzChosenOrder *chosen,
                                const GPtrArray *spellings);
