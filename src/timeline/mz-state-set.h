/* A bit for each state of a large lattice. A route of millions of cells is painted from these, in a
 * time that does not depend on its length. */
#pragma once

#include "mz-space.h"

enum {
  MZ_SET_WORD_BITS = 64,
  MZ_LONG_ROUTE = 1 << 17, /* a route of more states takes a good part of a frame to follow */
};

/* The words that a set needs, or 0 for a space that has no use for one. The last is spare. */
static inline gsize mz_state_set_count_words(const MzSpace *space) {
  return space->columns > 0 && space->state_count > MZ_LONG_ROUTE
             ? space->state_count / MZ_SET_WORD_BITS + 2
             : 0;
}

static inline void mz_state_set_add(guint64 *set, MzState state) {
  set[state / MZ_SET_WORD_BITS] |= (guint64)1 << state % MZ_SET_WORD_BITS;
}

static inline void mz_state_set_remove(guint64 *set, MzState state) {
  set[state / MZ_SET_WORD_BITS] &= ~((guint64)1 << state % MZ_SET_WORD_BITS);
}

/* The bits of a word's worth of states, with that of `first` lowest. */
static inline guint64 mz_state_set_read(const guint64 *set, MzState first) {
  const guint64 *word = set + first / MZ_SET_WORD_BITS;
  const guint shift = first % MZ_SET_WORD_BITS;
  return word[0] >> shift | word[1] << 1 << (MZ_SET_WORD_BITS - 1 - shift);
}
