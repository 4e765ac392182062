/* Many short numbers, or other ASCII, in one font and colour. A Pango layout for each would take
 * most of a frame on a screen full of cells, so their glyphs are gathered and shown at once. */
#pragma once

#include "mz-shapes.h"

typedef struct MzNumerals MzNumerals;

MzNumerals *mz_numerals_new(cairo_t *cr, double size, PangoWeight weight);
void mz_numerals_free(MzNumerals *numerals);

/* Text begins on multiples of this length, which is 1 at first. */
void mz_numerals_set_grain(MzNumerals *numerals, double grain);

/* Adds ASCII text, unless it is wider than `room`, and says whether it did.
 * `align` is 0 to begin at x, 0.5 to centre on it and 1 to end at it; y is the middle of a digit.
 */
gboolean mz_numerals_add(MzNumerals *numerals, const char *text, double x, double y, double align,
                         double room);

/* Paints a patch behind each number, to keep hatching out of it. */
void mz_numerals_clear_ground(const MzNumerals *numerals, cairo_t *cr, MzColour colour);

void mz_numerals_show(const MzNumerals *numerals, cairo_t *cr, MzColour colour, double alpha);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzNumerals, mz_numerals_free)
