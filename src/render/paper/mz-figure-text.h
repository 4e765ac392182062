/* The words around the panes of a figure: captions and the legend. `size` is always
 * that of the figure's text. */
#pragma once

#include "mz-figure.h"

/* One line, centred, and made smaller or cut short to fit. */
void mz_figure_paint_caption(cairo_t *cr, const char *text, MzRect line, double size);

/* Centred rows from the top of the area. Returns their height; with a NULL `cr` it only measures.
 * `hidden` are the entries that the panes have no room for. */
double mz_figure_paint_legend(const MzFigure *figure, cairo_t *cr, const MzPalette *palette,
                              MzRect area, double size, MzKeys hidden);
