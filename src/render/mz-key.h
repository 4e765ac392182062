/* The entries of the legend: which ones a search needs, their names and their swatches. */
#pragma once

#include "mz-algorithm.h"
#include "mz-scene.h"

typedef enum {
  MZ_KEY_START,
  MZ_KEY_GOAL,
  MZ_KEY_WALL,
  MZ_KEY_MARGIN,
  MZ_KEY_TERRAIN,
  MZ_KEY_RAMP,
  MZ_KEY_EXPANDED, /* these three stand in for the ramp in grey */
  MZ_KEY_REPEATED,
  MZ_KEY_BACKWARD_EXPANDED,
  MZ_KEY_OPEN,
  MZ_KEY_BACKWARD_OPEN,
  MZ_KEY_SCANNED,
  MZ_KEY_JUMP_POINT,
  MZ_KEY_LINK,
  MZ_KEY_CUT_OFF,
  MZ_KEY_TOO_DEEP, /* the same mark, where the threshold is a depth */
  MZ_KEY_SKIPPED,  /* these two, TREE_ORDER and SUM are in the search tree */
  MZ_KEY_REPLACED,
  MZ_KEY_CURRENT,
  MZ_KEY_BEST_WAY,
  MZ_KEY_CURRENT_PATH,
  MZ_KEY_PATH,
  MZ_KEY_NAMED,
  MZ_KEY_OVERESTIMATE, /* these two ring the flaws of a heuristic */
  MZ_KEY_INCONSISTENCY,
  MZ_KEY_HEAT,
  MZ_KEY_FAR_UNDER,
  MZ_KEY_EXACT,
  MZ_KEY_OVER,
  MZ_KEY_ORDER,
  MZ_KEY_VALUES,
  MZ_KEY_COST,
  MZ_KEY_PARENT,
  MZ_KEY_TREE_ORDER,
  MZ_KEY_SUM,
  MZ_KEY_TILE_HOME,
  MZ_KEY_TILE_SLID,
  MZ_KEY_TILE_SHARE,
  MZ_KEY_COUNT,
} MzKey;

/* A set of entries. */
typedef guint64 MzKeys;

#define MZ_KEY_BIT(key) ((MzKeys)1 << (key))

/* Those that only large cells have room for. */
#define MZ_KEYS_OF_VALUES                                                                          \
  (MZ_KEY_BIT(MZ_KEY_VALUES) | MZ_KEY_BIT(MZ_KEY_COST) | MZ_KEY_BIT(MZ_KEY_PARENT))
#define MZ_KEYS_OF_NUMBERS (MZ_KEYS_OF_VALUES | MZ_KEY_BIT(MZ_KEY_ORDER))

/* Those that a scene which conceals has no use for. */
#define MZ_KEYS_CONCEALED                                                                          \
  (MZ_KEY_BIT(MZ_KEY_VALUES) | MZ_KEY_BIT(MZ_KEY_COST) | MZ_KEY_BIT(MZ_KEY_SUM) |                  \
   MZ_KEY_BIT(MZ_KEY_TILE_SHARE))

/* All that a legend depends on. The step is no part of it, so it stays the same for a whole run. */
typedef struct {
  MzKind kind;
  const MzOptions *options; /* NULL for the world alone */
  const MzSpace *space;     /* of the picture, if there is one yet; its flaws get entries */
  MzViews views;
  MzOverlay overlay;
  gboolean has_terrain;
  gboolean has_margin;
  gboolean has_values;
  gboolean has_chips;
  gboolean is_grey;
} MzKeyNeeds;

/* What a kind of drawing does otherwise than the rest. */
typedef struct {
  const char *names[MZ_KEY_COUNT]; /* untranslated; NULL for the usual one */
  const char *no_room;             /* likewise: a figure's note that its numbers are left out */
  gboolean (*has_terrain)(const MzDrawing *drawing); /* or NULL */
  /* Adds to and takes from what every kind has. */
  MzKeys (*choose)(MzKeys usual, const MzKeyNeeds *needs);
  /* Those that cells of this side have no room for. */
  MzKeys (*find_hidden)(const MzDrawing *drawing, double cell);
  /* FALSE to leave it to the usual swatch. */
  gboolean (*paint)(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch);
} MzKeyMethods;

/* The set, with the entries of one more pane. */
MzKeys mz_keys_add(MzKeys set, const MzKeyNeeds *needs);

/* Those that a view with cells of this side has no room for. */
MzKeys mz_keys_find_hidden(const MzDrawing *drawing, double cell);

/* The kind whose names and swatches to use: a tree's nodes look like those of a graph. */
static inline MzKind mz_keys_choose_style(MzKind kind, MzViews views) {
  return views == MZ_VIEWS_TREE ? MZ_KIND_GRAPH : kind;
}

/* Translated. */
const char *mz_key_get_name(MzKey key, MzKind kind);

/* How many times as wide as it is high the swatch is. */
int mz_key_get_aspect(MzKey key);

/* The look that an entry stands for, or NONE. */
MzLook mz_key_get_look(MzKey key);

void mz_key_paint(MzKey key, MzKind kind, cairo_t *cr, const MzPalette *palette, MzRect swatch);

/* For a kind's own swatches: a filled one with a digit or a letter. */
void mz_key_paint_text(cairo_t *cr, const MzPalette *palette, MzRect swatch, MzColour fill,
                       const char *text);
