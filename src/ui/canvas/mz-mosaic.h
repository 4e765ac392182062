/* A widget's drawing, cut into tiles. Those that come out as they were keep their render nodes, so
 * GTK repaints only the small part of the window that a step has changed. */
#pragma once

#include "mz-scene.h"

#include <gtk/gtk.h>

/* Starts zeroed. */
typedef struct {
  cairo_surface_t *sheet; /* in device pixels */
  GArray *tiles;          /* row by row */
  double scale;
  graphene_point_t offset;
} MzMosaic;

/* A sheet the size of the widget, in its units and on the screen's pixels. It is clear outside
 * `covered`, which the caller must paint all over. */
cairo_t *mz_mosaic_begin(MzMosaic *mosaic, GtkWidget *widget, MzRect covered);

/* Takes the context, and keeps what was drawn with it. */
void mz_mosaic_finish(MzMosaic *mosaic, cairo_t *cr);

/* Whether it has a drawing for the widget's present size and place. */
gboolean mz_mosaic_fits(const MzMosaic *mosaic, GtkWidget *widget);

void mz_mosaic_show(const MzMosaic *mosaic, GtkSnapshot *snapshot);

void mz_mosaic_clear(MzMosaic *mosaic);
