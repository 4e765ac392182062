/* The entries of the legend: which ones a search needs, their names and their swatches. */
#pragma once

#include "mz-algorithm.h"
#include "mz-scene.h"

typedef enum {
  MZ_KEY_START,
  MZ_KEY_GOAL,
  MZ_KEY_WALL,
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
  MZ_KEY_CURRENT_CELL,
  MZ_KEY_BEST_WAY,
  MZ_KEY_CURRENT_PATH,
  MZ_KEY_PATH,
  MZ_KEY_NAMED_CELL,
  MZ_KEY_HEAT,
  MZ_KEY_FAR_UNDER,
  MZ_KEY_EXACT,
  MZ_KEY_OVER,
  MZ_KEY_ORDER,
  MZ_KEY_VALUES,
  MZ_KEY_COST,
  MZ_KEY_PARENT,
  MZ_KEY_COUNT,
} MzKey;

/* A set of entries. */
typedef guint32 MzKeys;

#define MZ_KEY_BIT(key) ((MzKeys)1 << (key))

/* Those that only large cells have room for. */
#define MZ_KEYS_OF_VALUES                                                                          \
  (MZ_KEY_BIT(MZ_KEY_VALUES) | MZ_KEY_BIT(MZ_KEY_COST) | MZ_KEY_BIT(MZ_KEY_PARENT))
#define MZ_KEYS_OF_NUMBERS (MZ_KEYS_OF_VALUES | MZ_KEY_BIT(MZ_KEY_ORDER))

/* All that a legend depends on. The step is no part of it, so it stays the same for a whole run. */
typedef struct {
  const MzOptions *options; /* NULL for the maze alone */
  MzOverlay overlay;
  gboolean has_terrain;
  gboolean has_values;
  gboolean has_chips;
  gboolean is_grey;
} MzKeyNeeds;

/* The set, with the entries of one more pane. */
MzKeys mz_keys_add(MzKeys set, const MzKeyNeeds *needs);

/* Translated. */
const char *mz_key_get_name(MzKey key);

/* How many times as wide as it is high the swatch is. */
int mz_key_get_aspect(MzKey key);

void mz_key_paint(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch);
