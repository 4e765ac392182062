/* The colours of the picture. */
#pragma once

#include "mz-audit.h"
#include "mz-headline.h"

#include <cairo.h>

/* 0xRRGGBB. */
typedef guint32 MzColour;

typedef struct {
  MzColour floor;
  MzColour wall;
  MzColour terrain; /* floor at the highest cost */
  MzColour ink;     /* text and lines on floor */
  MzColour start;
  MzColour goal;
  MzColour open;
  MzColour early; /* the ramp of expanded cells */
  MzColour middle;
  MzColour late;
  MzColour repeated;      /* a strong blue for marks; in grey, a cell that was expanded again */
  MzColour backward_open; /* in a search from the goal */
  MzColour scanned;
  MzColour cut_off;
  MzColour trail;
  MzColour path;
  MzColour other;   /* rings a cell that is held against the current one */
  gboolean is_grey; /* then patterns tell the cells apart, and every line is black */
} MzPalette;

const MzPalette *mz_palette_get(gboolean dark, gboolean colour_blind);
const MzPalette *mz_palette_get_grey(void);

/* The opacity of a faint line, or 1 where a photocopier would lose it. */
static inline double mz_palette_soften(const MzPalette *palette, double alpha) {
  return palette->is_grey ? 1 : alpha;
}

/* The colour of jump points and of the lines to far parents. */
static inline MzColour mz_palette_link(const MzPalette *palette) {
  return palette->is_grey ? palette->ink : palette->repeated;
}

/* The colour of a chip in a sentence, and of its ring on the canvas. */
MzColour mz_palette_role(const MzPalette *palette, MzRole role);

/* The fill of an expanded cell, from 0 for the first of a run to 1 for the last. */
MzColour mz_palette_ramp(const MzPalette *palette, double share);

/* The fill of a state, whenever it was expanded. */
MzColour mz_palette_look(const MzPalette *palette, MzLook both);

/* The colour for a heat level, on a scale that ends at `hottest`. */
MzColour mz_palette_heat(const MzPalette *palette, guint level, guint hottest);
MzColour mz_palette_grade(const MzPalette *palette, MzAuditGrade grade);

/* The grid line along a floor cell with this fill. */
MzColour mz_palette_line(const MzPalette *palette, MzColour fill);

/* `a` moved a share of the way towards `b`. */
MzColour mz_colour_mix(MzColour a, MzColour b, double share);

void mz_colour_use(cairo_t *cr, MzColour colour, double alpha);
