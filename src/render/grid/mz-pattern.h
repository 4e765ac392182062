/* Black hatching and marks that stand in for colour, since a photocopier loses light tones. */
#pragma once

#include "mz-grid-drawing.h"

typedef enum {
  MZ_PATTERN_NONE = 0,
  MZ_PATTERN_RISING = 1 << 0,
  MZ_PATTERN_FALLING = 1 << 1,
  MZ_PATTERN_CROSSED = MZ_PATTERN_RISING | MZ_PATTERN_FALLING,
  MZ_PATTERN_RING = 1 << 2,
  MZ_PATTERN_DIAMOND = 1 << 3,
  MZ_PATTERN_SPECK = 1 << 4,
} MzPattern;

MzPattern mz_pattern_of_look(MzLook both);

/* For a floor cell of this tone. NONE unless the palette is grey. */
MzPattern mz_pattern_for(const MzScene *scene, guint tone);

/* Lines across the area and beyond, for the caller to clip. `weight` is a share of the spacing. */
void mz_pattern_hatch(cairo_t *cr, MzPattern pattern, MzRect area, double spacing, double weight);

/* The rings, diamonds and specks of every cell, if cells have room for them. */
void mz_pattern_mark_cells(cairo_t *cr, const MzScene *scene);

void mz_pattern_paint_swatch(cairo_t *cr, MzPattern pattern, MzRect swatch);
