/* A puzzle under its rules. */
#pragma once

#include "mz-patterns.h"

enum {
  MZ_TILES_UNIT = 100, /* so that a weight leaves h exact */
  MZ_TILE_MOVES = 4,
  MZ_PATTERN_VIEWS = 2,
};

/* A board as heuristics look towards it. */
typedef struct {
  guint8 homes[MZ_MOST_PLACES];  /* of each tile */
  guint16 lines[MZ_MOST_PLACES]; /* of that place, as below */
  /* For a place and the tile in it: its Manhattan distance, or 1 if only misplaced tiles count. */
  guint8 shares[MZ_MOST_PLACES][MZ_MOST_PLACES];
} MzTilesTarget;

/* One way to look a board up in the tables. Its key has four bits for each tile's place. */
typedef struct {
  guint8 places[MZ_MOST_PLACES];
  guint8 shifts[MZ_MOST_PLACES]; /* of each tile */
} MzPatternView;

/* One move of the blank. */
typedef struct {
  guint32 changes[MZ_MOST_PLACES]; /* for each tile, to the tally in mz-tiles-dive.c */
  MzState spread;                  /* times the tile, this flips both places */
  guint8 from;
  guint8 to;
  guint8 shift; /* of the place that it goes to */
} MzSlide;

/* The moves after the blank has come to a place one way, last first. Unreal ones fill the row. */
typedef struct {
  MzSlide slides[MZ_TILE_MOVES - 1];
  guint64 count;
  guint64 unused; /* rounds the size to a power of two */
} MzSlideChoice;

typedef struct {
  MzSpace space;
  MzFrame frame;
  guint8 neighbours[MZ_MOST_PLACES][MZ_TILE_MOVES]; /* of each place, in neighbour order */
  guint8 neighbour_counts[MZ_MOST_PLACES];
  guint16 lines[MZ_MOST_PLACES]; /* a bit for the row and the column of each place */
  MzTilesTarget targets[2];      /* for each MzSide */
  MzPatterns *patterns;          /* or NULL */
  /* The second is the board's mirror image where that has the same goal, and else the first. */
  MzPatternView views[MZ_PATTERN_VIEWS];
  MzSlideChoice
      choices[MZ_MOST_PLACES * MZ_TILE_MOVES]; /* by place, and the neighbour it came from */
} MzTilesSpace;

/* Takes the patterns, which may be NULL. */
MzSpace *mz_tiles_space_new(const MzPuzzle *puzzle, const MzOptions *rules, MzPatterns *patterns);

/* Each tile's part of h, in moves. What belongs to no one tile, such as a pattern's moves beyond
 * Manhattan distance, is left out. */
void mz_tiles_space_share_out(const MzSpace *space, MzState board, guint8 shares[MZ_MOST_PLACES]);

/* How many tiles must leave a line to let the rest of its own pass. Rows come first, then columns.
 */
int mz_tiles_space_count_conflicts(const MzTilesSpace *self, MzSide side, MzState board, int line);

void mz_tiles_space_plan_dives(MzTilesSpace *self);
void mz_tiles_space_dive(const MzSpace *space, MzDive *dive, guint64 budget);
void mz_tiles_space_tell_rules(const MzSpace *space, MzTopic topic, GString *prose);
char *mz_tiles_space_say(const MzSpace *space, MzSaying saying);

static inline const MzTilesSpace *mz_tiles_space(const MzSpace *space) {
  return (const MzTilesSpace *)space;
}

static inline guint64 mz_pattern_view_make_key(const MzPatternView *view, MzFrame frame,
                                               MzState board) {
  guint64 key = 0;
  for (int place = 0; place < mz_frame_count(frame); place++)
    key |= (guint64)view->places[place] << view->shifts[mz_tiles_get(board, place)];
  return key;
}

/* The blank's own four bits lie above the rest, and are not read. */
static inline int mz_patterns_look_up(const MzPatterns *patterns, guint64 key) {
  int sum = 0;
#pragma GCC unroll 3
  for (int i = 0; i < MZ_PATTERN_GROUPS; i++)
    sum += patterns->tables[i][key >> patterns->shifts[i] & patterns->masks[i]];
  return sum;
}
