/* What a picture knows of each state. The way to it mostly fits one word. From the top bit down:
 *
 *   wide (1)    clear
 *   g (34)      in multiples of the space's unit, where every cost is one
 *   parent (4)  its place among the 3 × 3 states around this one, whose middle stands for none
 *   serial (25)
 *
 * A way that does not fit sets `wide`, and has the other 63 bits for g and a second word for the
 * rest. Call what writes in an mz_memory_attempt(). */
#pragma once

#include "mz-sparse.h"

enum {
  MZ_WAY_SERIAL_BITS = 25,
  MZ_WAY_PARENT_BITS = 4,
  MZ_WAY_G_SHIFT = MZ_WAY_SERIAL_BITS + MZ_WAY_PARENT_BITS,
  MZ_WAY_G_BITS = 63 - MZ_WAY_G_SHIFT,
  MZ_WAY_NO_PARENT = 1 << 2 | 1,                 /* two bits for the row, and two for the column */
  MZ_VISITS_BYTES_A_PAGE = 6 * sizeof(gpointer), /* at most, before any is written */
};

#define MZ_WAY_WIDE (G_GUINT64_CONSTANT(1) << 63)

/* As in MzVisit. All zeros until the state is reached. */
typedef struct {
  MzCost g;
  guint32 parent;
  guint32 serial;
} MzWay;

typedef struct {
  guint64 expansions;
  guint64 repeats;
} MzCounts;

typedef struct {
  gboolean has_counts; /* only for a search that can expand a state again */
  guint64 columns;
  guint64 unit;
  MzSparse ways;
  MzSparse second_words;
  MzSparse counts;
} MzVisits;

void mz_visits_init(MzVisits *visits, const MzSpace *space, gboolean has_counts);
void mz_visits_clear(MzVisits *visits);
/* Turns a bytewise copy into one that owns its memory. */
void mz_visits_unshare(MzVisits *visits);
gsize mz_visits_measure(const MzVisits *visits);

static inline MzWay mz_visits_get_way(const MzVisits *visits, MzState state, MzSide side) {
  const guint64 *found = mz_sparse_find(&visits->ways, state, side);
  const guint64 word = found != NULL ? *found : 0;
  if (word == 0)
    return (MzWay){0};
  if (word & MZ_WAY_WIDE) {
    const guint64 second = *mz_sparse_find(&visits->second_words, state, side);
    return (MzWay){(MzCost)(word - MZ_WAY_WIDE), second >> 32, (guint32)second};
  }
  const guint around = (word >> MZ_WAY_SERIAL_BITS) % (1 << MZ_WAY_PARENT_BITS);
  const MzState parent = state - visits->columns - 1 + around / 4 * visits->columns + around % 4;
  return (MzWay){(MzCost)((word >> MZ_WAY_G_SHIFT) * visits->unit),
                 around == MZ_WAY_NO_PARENT ? MZ_NO_STATE : parent,
                 word % (1 << MZ_WAY_SERIAL_BITS)};
}

G_ALWAYS_INLINE static inline void mz_visits_set_way(MzVisits *visits, MzState state, MzSide side,
                                                     MzWay way) {
  const guint64 units = (guint64)way.g / visits->unit;
  const guint64 offset =
      (way.parent == MZ_NO_STATE ? state : way.parent) - state + visits->columns + 1;
  const guint64 row = (offset >= visits->columns) + (offset >= 2 * visits->columns);
  const guint64 column = offset - row * visits->columns;
  const guint64 around = row * 4 + column;
  guint64 word = units << MZ_WAY_G_SHIFT | around << MZ_WAY_SERIAL_BITS | way.serial;
  if (way.serial == 0 && way.parent == 0 && way.g == 0) {
    word = 0;
  } else if (way.serial == 0 || column > 2 ||
             (around == MZ_WAY_NO_PARENT) != (way.parent == MZ_NO_STATE) ||
             (guint64)way.g % visits->unit != 0 || units >> MZ_WAY_G_BITS != 0 ||
             way.serial >> MZ_WAY_SERIAL_BITS != 0) {
    *mz_sparse_touch(&visits->second_words, state, side) = (guint64)way.parent << 32 | way.serial;
    word = MZ_WAY_WIDE | (guint64)way.g;
  }
  *mz_sparse_touch(&visits->ways, state, side) = word;
}

/* These two are only for visits that have counts. */
static inline MzCounts mz_visits_get_counts(const MzVisits *visits, MzState state, MzSide side) {
  const guint64 *words = mz_sparse_find(&visits->counts, state, side);
  return words != NULL ? (MzCounts){words[0], words[1]} : (MzCounts){0};
}

static inline void mz_visits_set_counts(MzVisits *visits, MzState state, MzSide side,
                                        MzCounts counts) {
  guint64 *words = mz_sparse_touch(&visits->counts, state, side);
  words[0] = counts.expansions;
  words[1] = counts.repeats;
}
