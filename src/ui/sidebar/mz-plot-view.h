/* The plot of Try 100 Queries, on which the pointer or the arrow keys pick a query, and a click or
 * Enter opens it. */
#pragma once

#include "mz-tryout.h"

#include <gtk/gtk.h>

#define MZ_TYPE_PLOT_VIEW (mz_plot_view_get_type())
G_DECLARE_FINAL_TYPE(MzPlotView, mz_plot_view, MZ, PLOT_VIEW, GtkDrawingArea)

/* It writes the figures of the marked query in `caption`, or else how to choose one. */
GtkWidget *mz_plot_view_new(MzTryout *tryout, GtkLabel *caption);
