/* What a stretch of an answer says, where every word of it is known. A term may be any part of any
 * word, and so only shows where to look; a phrase is sure enough to hold a student to. */
#pragma once

#include "mz-mentions.h"

typedef enum {
  MZ_SENSE_FILLER = 1 << 0,
  MZ_SENSE_BEST = 1 << 1,
  MZ_SENSE_PATH = 1 << 2,
  MZ_SENSE_COST = 1 << 3,
  MZ_SENSE_DENIAL = 1 << 4,
  MZ_SENSE_NODES = 1 << 5,
  MZ_SENSE_EXPANDED = 1 << 6,
  MZ_SENSE_ASIDE = 1 << 7, /* "if there is one", or "to the goal", which would make a cost an h */
  MZ_SENSE_ORDER = 1 << 8, /* of expansions, or the closed list */
  MZ_SENSE_LENGTH = 1 << 9,
  MZ_SENSE_GOAL = 1 << 10,
  MZ_SENSE_UNKNOWN = 1 << 11,
} MzSense;

/* The MzSenses of the words from `first` to `end`, but for names, values and an item's letter. */
guint mz_phrase_read(const MzMentions *mentions, const MzToken *first, const MzToken *end);

/* The MzSenses of those of the words that are known, whatever the others are. */
guint mz_phrase_skim(const MzMentions *mentions, const MzToken *first, const MzToken *end);

/* Whether the tokens are "and", with or without a comma before it. */
gboolean mz_phrase_is_conjunction(const MzTokens *tokens, const MzToken *first, const MzToken *end);

/* Whether it has all the senses that are needed, and no others but fillers and those allowed. */
static inline gboolean mz_phrase_means(guint senses, guint needed, guint allowed) {
  return (senses & ~(guint)MZ_SENSE_FILLER & ~(allowed & ~needed)) == needed;
}
