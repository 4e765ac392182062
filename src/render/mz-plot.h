/* The plot of a contest: work above and excess cost below, each against the cheapest cost. A series
 * has a shape as well as a colour. A search that gave up has no true height, so it stands in a band
 * of its own above the work. Queries with no path are left out. */
#pragma once

#include "mz-palette.h"
#include "mz-query-contest.h"

#define MZ_NO_QUERY G_MAXUINT

typedef struct {
  const MzContest *contest;
  const MzPalette *palette;
  int width;
  int height;
  guint marked; /* the query to pick out, or MZ_NO_QUERY */
} MzPlot;

void mz_plot_paint(const MzPlot *plot, cairo_t *cr);

/* The mark of a contender, for a legend. */
void mz_plot_paint_mark(cairo_t *cr, const MzPalette *palette, guint series, double x, double y);

/* The query of the nearest point, if one is near; else MZ_NO_QUERY. */
guint mz_plot_locate(const MzPlot *plot, double x, double y);

/* The query so many places to the right of the marked one, stopping at either edge. With none
 * marked it counts from beyond the left edge. MZ_NO_QUERY if the plot is empty. */
guint mz_plot_move(const MzPlot *plot, int places);
