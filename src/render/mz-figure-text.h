/* The words around the panes of a figure: captions, coordinates and the legend. `size` is always
 * that of the figure's text. */
#pragma once

#include "mz-figure.h"

/* One line, centred, and made smaller or cut short to fit. */
void mz_figure_paint_caption(cairo_t *cr, const char *text, MzRect line, double size);

/* The room that coordinates take on the left of a grid. Above it they take 1.5 times the size. */
double mz_figure_measure_gutter(const MzGrid *grid, double size);

/* The rulers of a scene whose grid lies at `view`, and the names of their axes. */
void mz_figure_paint_coordinates(cairo_t *cr, const MzScene *scene, MzView view, double size);

/* Centred rows from the top of the area. Returns their height; with a NULL `cr` it only measures.
 * `has_room` is whether the cells are large enough for the numbers that the style asks for. */
double mz_figure_paint_legend(const MzFigure *figure, cairo_t *cr, const MzPalette *palette,
                              MzRect area, double size, gboolean has_room);
