/* What the parts of mz-doubt.c share: a reading to be judged, and ways to look at it. */
#pragma once

#include "mz-maze-file.h"
#include "mz-pieces.h"

enum {
  MZ_FRAME_PERCENT = 75,  /* of the border, apart from the ends */
  MZ_SPACED_PERCENT = 95, /* of the walls, in every second column */
  MZ_ROOMY_PERCENT = 25,  /* of the cells within any outer wall, that are floor */
};

typedef struct {
  MzMazeFile *file;
  GBytes *bytes;
  GBytes *text; /* the same decoded, or NULL for a picture, a map or a level */
  const MzReading *reading;
  MzProgress *progress;
} MzCase;

typedef struct {
  gboolean is_framed;
  gboolean is_whole;
  gboolean is_roomy;
  gboolean is_mostly_whole;
  MzPieces pieces; /* it joins the ends or, without them, the top left and the bottom right */
} MzShape;

static inline gboolean mz_is_share(gsize part, gsize all, int percent) {
  return 100 * (guint64)part >= (guint64)percent * all;
}

/* The commonest symbol with a meaning, other than `except`; or NULL. */
const MzSymbol *mz_case_find_symbol(const MzMazeFile *file, MzMeaning meaning,
                                    const MzSymbol *except);

/* Whether the user has given the symbol its meaning. */
gboolean mz_case_is_chosen(const MzCase *self, const MzSymbol *symbol);

/* A NULL symbol gives one with no text. */
MzSymbol mz_symbol_recast(const MzSymbol *symbol, MzMeaning meaning);

void mz_case_offer_meaning(const MzCase *self, const MzSymbol *symbol, MzMeaning meaning);

MzShape mz_case_measure(const MzMaze *maze);

/* NULL if that gives no maze. */
MzMazeFile *mz_case_reread(const MzCase *self, MzAlternative alternative);

/* Each of these adds its doubts, and is in the file of its name. */
void mz_doubt_symbols(const MzCase *self);
void mz_doubt_inverse(const MzCase *self, MzShape shape);
void mz_doubt_picture(const MzCase *self, MzShape shape);
void mz_doubt_picture_shades(const MzCase *self, MzShape shape);
void mz_doubt_ends(const MzCase *self);
