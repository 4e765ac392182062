/* The screen's own pixels, of which a unit may hold a fractional number. */
#pragma once

#include <gtk/gtk.h>

/* Device pixels to a unit. */
double mz_pixels_get_scale(GtkWidget *widget);

/* From the widget's origin to the nearest corner of a pixel. */
graphene_point_t mz_pixels_get_offset(GtkWidget *widget);

/* Redraws the widget whenever the scale changes. Call it before the widget is realized. */
void mz_pixels_watch(gpointer widget);
