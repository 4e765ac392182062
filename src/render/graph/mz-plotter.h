/* Lines and dots, through Cairo or straight into pixels. Cairo takes most of a frame for the few
 * thousand of a street map. */
#pragma once

#include "mz-curve.h"
#include "mz-scene.h"

typedef struct {
  cairo_t *cr;
  MzSize view;
  cairo_surface_t *surface; /* NULL to go through Cairo */
  guint32 *pixels;
  int width;
  int height;
  double scale;  /* pixels to a unit */
  gint64 budget; /* the pixels along lines that are left to draw */
} MzPlotter;

/* Without memory for the pixels it goes through Cairo. */
MzPlotter mz_plotter_begin(cairo_t *cr, const MzScene *scene, gboolean has_pixels);

/* Shows what was plotted. From then on it goes through Cairo. */
void mz_plotter_flush(MzPlotter *plotter);

/* Once lines have covered the view many times over, it leaves out the thin ones. */
void mz_plotter_stroke(MzPlotter *plotter, const MzCurve *curve, double width, MzColour colour);
void mz_plotter_dot(MzPlotter *plotter, MzPosition centre, double radius, MzColour colour);

/* A square of whole pixels, for a plotter that has them. */
static inline void mz_plotter_speck(MzPlotter *plotter, MzPosition at, int side, MzColour colour) {
  const double x = at.x * plotter->scale - side / 2.0;
  const double y = at.y * plotter->scale - side / 2.0;
  if (x < 0 || y < 0 || x + side >= plotter->width || y + side >= plotter->height)
    return;
  guint32 *row = plotter->pixels + (gsize)y * plotter->width + (gsize)x;
  for (int i = 0; i < side; i++, row += plotter->width)
    for (int j = 0; j < side; j++)
      row[j] = 0xff000000 | colour;
}

/* Adds the part of a curve that is in or near the view to Cairo's path. */
void mz_plotter_add_path(const MzPlotter *plotter, const MzCurve *curve);
