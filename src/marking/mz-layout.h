/* How each mention stands in the text: its list, its label, its column and the part that it plays.
 */
#pragma once

#include "mz-mentions.h"

enum {
  MZ_LEAST_SERIES = 3
};

/* Fills in each mention's keys, role and flags. */
void mz_layout_describe(MzMentions *mentions);

/* Whether a word, or the edge of a sentence, a line or a field, parts it from the mention before.
 */
gboolean mz_layout_begins_list(const MzMentions *mentions, const MzMention *mention);

/* Whether a term stands between a mention and the one before it, on its line or the line above. */
gboolean mz_layout_is_called(const MzMentions *mentions, const MzMention *mention, MzTerm term);

/* Whether it stands in words on a line that has nothing in common with another mention's: neither
 * how it opens, nor the word before the name or after it. */
gboolean mz_layout_is_unlike(const MzMentions *mentions, const MzMention *mention,
                             const MzMention *other);

/* What stands between it and the mention before, with all numbers alike. */
guint64 mz_layout_hash_gap(const MzMentions *mentions, const MzMention *mention,
                           gboolean *has_words);
