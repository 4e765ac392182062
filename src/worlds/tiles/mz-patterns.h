/* Additive pattern databases. The tiles are split into groups, and a table gives the fewest moves
 * of a group's own tiles that bring them home. No move counts twice, so the sum is admissible. A
 * table takes the best place for the blank, which makes the sum inconsistent.
 *
 * Tables know a tile by its home, so one set serves every goal with the blank in the same place,
 * and in the places that mirror it. */
#pragma once

#include "mz-puzzle.h"

enum {
  MZ_PATTERN_GROUPS = 3,
  MZ_MOST_GROUP_TILES = 6,
};

typedef struct {
  int size; /* may be 0 */
  guint8 homes[MZ_MOST_GROUP_TILES];
} MzPatternGroup;

/* It never changes. */
typedef struct {
  MzFrame frame;
  int blank; /* its home, which lies in the top left quarter */
  MzPatternGroup groups[MZ_PATTERN_GROUPS];
  /* Indexed by the places of the group's tiles, four bits each from the lowest. */
  guint8 *tables[MZ_PATTERN_GROUPS];
  /* Where each table's index lies in a key that has all the groups in turn. */
  guint8 shifts[MZ_PATTERN_GROUPS];
  guint32 masks[MZ_PATTERN_GROUPS];
} MzPatterns;

/* Those last used, else from the user's cache, else built on all cores. It blocks, and may run on
 * any thread. `progress` may be NULL. */
MzPatterns *mz_patterns_get(MzFrame frame, int blank, MzProgress *progress, GError **error);
void mz_patterns_unref(MzPatterns *patterns);

/* Whether getting them takes no time. */
gboolean mz_patterns_are_at_hand(MzFrame frame, int blank);

/* A place as the tables see it, for a goal with this place for the blank. */
int mz_patterns_turn(MzFrame frame, int blank, int place);

/* Fills a table of zeros. The progress counts placements, from `done` of `total`. */
gboolean mz_pattern_build(MzFrame frame, int blank, const MzPatternGroup *group, guint8 *table,
                          MzProgress *progress, guint64 done, guint64 total, GError **error);

/* How many ways the group's tiles can be placed. */
guint64 mz_pattern_count(MzFrame frame, const MzPatternGroup *group);

static inline gsize mz_pattern_measure(const MzPatternGroup *group) {
  return (gsize)1 << 4 * group->size;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzPatterns, mz_patterns_unref)
