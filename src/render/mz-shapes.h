/* The marks that the picture and its legend share. */
#pragma once

#include "mz-scene.h"

#include <pango/pangocairo.h>

/* The font family with the right Han shapes for the language in use, or NULL if it has none. */
const char *mz_shape_han_family(void);

/* The font of the picture at a size in its units. Free it with pango_font_description_free(). */
PangoFontDescription *mz_shape_font(double size, PangoWeight weight);

typedef struct {
  double x;
  double y;     /* the middle of the ink */
  double align; /* 0 to begin at x, 0.5 to centre on it, 1 to end at it */
  double size;
  PangoWeight weight;
} MzTextPlace;

/* One paragraph of plain text. Without hinting, it measures the same on every surface and at every
 * scale. */
PangoLayout *mz_shape_make_text(const char *words, double size, PangoWeight weight);

/* One line of that in black, cut short to any `room` above 0. Unlike mz_shape_text(), it keeps one
 * baseline whatever the letters. */
void mz_shape_words(cairo_t *cr, const char *words, MzTextPlace place, double room);
double mz_shape_measure_words(const char *words, double size, PangoWeight weight);

/* A line that is already laid out, in the current colour. */
void mz_shape_line_of_text(cairo_t *cr, PangoLayoutLine *line, double x, double baseline);

/* One line of plain text, in the current colour. */
void mz_shape_text(cairo_t *cr, const char *text, MzTextPlace place);

/* A disc for the start and a square for the goal, with a letter if there is room. */
void mz_shape_end(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect cell);

/* The same with another letter, unless that is NULL. */
void mz_shape_named_end(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect cell,
                        const char *letter);

/* The same, with no white ground in grey. */
void mz_shape_badge(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect cell);

/* Adds a rectangle with round corners to the path. */
void mz_shape_add_rounded(cairo_t *cr, MzRect rect, double radius);

/* Adds an outline just inside the cell to the path, for cairo_fill(). */
void mz_shape_add_outline(cairo_t *cr, MzRect cell, double inset, double thickness);

/* Adds a triangle in the top left corner of the cell to the path, for cairo_fill(). */
void mz_shape_add_flag(cairo_t *cr, MzRect cell);

void mz_shape_dot(cairo_t *cr, MzColour colour, MzRect cell, double radius);

/* An arrowhead in the middle of the cell, in the current colour. */
void mz_shape_arrow(cairo_t *cr, MzRect cell, double right, double down, double reach);

/* A rounded line along the edge of the cell. */
void mz_shape_ring(cairo_t *cr, const MzPalette *palette, MzColour colour, MzRect cell,
                   double width);

/* Strokes the current path. It has edges of the floor's colour unless it is tentative; in grey it
 * always has them, and is hollow while it is tentative. */
void mz_shape_stroke_route(cairo_t *cr, const MzPalette *palette, MzColour colour, double width,
                           gboolean is_tentative);
