/* The entries of the legend: which ones an algorithm needs, their names and their swatches. */
#pragma once

#include "mz-algorithm.h"
#include "mz-scene.h"

typedef enum {
  MZ_KEY_START,
  MZ_KEY_GOAL,
  MZ_KEY_WALL,
  MZ_KEY_TERRAIN,
  MZ_KEY_OPEN,
  MZ_KEY_CLOSED,
  MZ_KEY_BACKWARD_OPEN,
  MZ_KEY_BACKWARD_CLOSED,
  MZ_KEY_SCANNED,
  MZ_KEY_JUMP_POINT,
  MZ_KEY_EXPLORED,
  MZ_KEY_REPEATED,
  MZ_KEY_CURRENT_CELL,
  MZ_KEY_CURRENT_PATH,
  MZ_KEY_CUT_OFF,
  MZ_KEY_FINAL_PATH,
  MZ_KEY_FEW_EXPANSIONS,
  MZ_KEY_MANY_EXPANSIONS,
  MZ_KEY_FAR_UNDER,
  MZ_KEY_EXACT,
  MZ_KEY_OVER,
  MZ_KEY_COUNT,
} MzKey;

gboolean mz_key_is_used(MzKey key, const MzAlgorithm *algorithm, MzOverlay overlay,
                        gboolean has_terrain);

/* Translated. */
const char *mz_key_get_name(MzKey key);

void mz_key_paint(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch);
