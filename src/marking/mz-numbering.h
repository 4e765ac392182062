/* Steps that are numbered in another order than they stand in: in two columns, or by name with
 * each one's turn beside it. */
#pragma once

#include "mz-mentions.h"

/* The number just before a mention, as in "7. A" or "7) A"; or NULL. */
const MzToken *mz_numbering_find_item(const MzMentions *mentions, const MzMention *mention);

/* If the mentions are so numbered, from 1 at the start and with no number missing, puts the tokens
 * in the order of the numbers, a step to a line. That spoils all mentions of them. */
gboolean mz_numbering_sort(MzTokens *tokens, const MzMentions *mentions);
