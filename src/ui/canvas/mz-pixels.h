/* The screen's own pixels, of which a unit may hold a fractional number. */
#pragma once

#include <gtk/gtk.h>

/* Device pixels to a unit. */
double mz_pixels_get_scale(GtkWidget *widget);

/* Moves the origin of the widget's drawing to the nearest corner of a pixel. */
void mz_pixels_align(GtkWidget *widget, cairo_t *cr);

/* Redraws the widget whenever the scale changes. Call it before the widget is realized. */
void mz_pixels_watch(gpointer widget);
