/* The words around the panes of a figure: captions and the legend. */
#pragma once

#include "mz-figure.h"

/* The size, up to this one, at which a line fits the width; but not a much smaller one. */
double mz_figure_fit_words(const char *words, double width, double size, PangoWeight weight);

/* One line, made smaller or cut short to fit. `align` is as in MzTextPlace. */
void mz_figure_paint_words(cairo_t *cr, const char *words, MzRect line, double align, double size,
                           PangoWeight weight);

/* The room to keep for the legend, whatever the panes turn out to have room for; or 0 for none. */
double mz_figure_measure_legend(const MzFigure *figure, double width, double size);

/* Centred rows from the top of the area. Returns their height; with a NULL `cr` it only measures.
 * `hidden` are the entries that the panes have no room for. */
double mz_figure_paint_legend(const MzFigure *figure, cairo_t *cr, const MzPalette *palette,
                              MzRect area, double size, MzKeys hidden);
