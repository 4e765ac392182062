/* Scrolling and pinching, as every canvas takes them. A wheel zooms, as on a map. A touchpad pans,
 * and zooms with Ctrl. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  double zoom; /* a factor, about x and y */
  double x;
  double y;
  double right; /* how far the picture moves */
  double down;
} MzNavigation;

typedef void (*MzNavigateFunc)(GtkWidget *widget, const MzNavigation *move);

/* Returns the widget's gesture for pinching. */
GtkGesture *mz_navigation_install(GtkWidget *widget, MzNavigateFunc navigate);
