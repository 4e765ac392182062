#include "mz-pixels.h"

#include "mz-widgets.h"

#include <math.h>

static GdkSurface *get_surface(GtkWidget *widget) {
  return gtk_native_get_surface(gtk_widget_get_native(widget));
}

double mz_pixels_get_scale(GtkWidget *widget) {
  /* The one call past the pinned version: older GTK has only whole scales. */
#if GTK_CHECK_VERSION(4, 12, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (gtk_widget_get_realized(widget))
    return gdk_surface_get_scale(get_surface(widget));
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
  return gtk_widget_get_scale_factor(widget);
}

graphene_point_t mz_pixels_get_offset(GtkWidget *widget) {
  GtkNative *native = gtk_widget_get_native(widget);
  graphene_point_t corner;
  if (!gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(0, 0), &corner))
    return GRAPHENE_POINT_INIT(0, 0);
  double x = 0;
  double y = 0;
  gtk_native_get_surface_transform(native, &x, &y);
  x += corner.x;
  y += corner.y;
  const double scale = mz_pixels_get_scale(widget);
  return GRAPHENE_POINT_INIT((float)(round(x * scale) / scale - x),
                             (float)(round(y * scale) / scale - y));
}

static void on_realize(GtkWidget *widget) {
  MZ_CONNECT(get_surface(widget), "notify::scale", gtk_widget_queue_draw, widget);
}

static void on_unrealize(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_func(get_surface(widget), gtk_widget_queue_draw, widget);
}

void mz_pixels_watch(gpointer widget) {
  g_signal_connect(widget, "realize", G_CALLBACK(on_realize), NULL);
  g_signal_connect(widget, "unrealize", G_CALLBACK(on_unrealize), NULL);
}
