#include "mz-navigation.h"

#include <math.h>

#define WHEEL_ZOOM 1.25
#define PIXELS_A_NOTCH 30.0

typedef struct {
  GtkWidget *widget;
  MzNavigateFunc navigate;
  double x; /* of the pointer */
  double y;
  double pinched; /* the scale that the pinch has reached */
} Navigator;

static void on_motion(Navigator *self, double x, double y) {
  self->x = x;
  self->y = y;
}

static gboolean on_scroll(Navigator *self, double right, double down,
                          GtkEventControllerScroll *scroll) {
  const GdkModifierType keys =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  const double pixels = is_wheel ? PIXELS_A_NOTCH : 1;
  MzNavigation move = {1, self->x, self->y, -right * pixels, -down * pixels};
  if (down != 0 && (is_wheel || (keys & GDK_CONTROL_MASK)))
    move = (MzNavigation){pow(WHEEL_ZOOM, move.down / PIXELS_A_NOTCH), self->x, self->y, 0, 0};
  self->navigate(self->widget, &move);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin(Navigator *self) {
  self->pinched = 1;
}

static void on_pinch(Navigator *self, double scale, GtkGesture *pinch) {
  MzNavigation move = {scale / self->pinched, self->x, self->y, 0, 0};
  gtk_gesture_get_bounding_box_center(pinch, &move.x, &move.y);
  self->pinched = scale;
  self->navigate(self->widget, &move);
}

GtkGesture *mz_navigation_install(GtkWidget *widget, MzNavigateFunc navigate) {
  Navigator *self = g_new(Navigator, 1);
  *self = (Navigator){.widget = widget, .navigate = navigate};
  g_object_set_data_full(G_OBJECT(widget), "navigator", self, g_free);

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  gtk_widget_add_controller(widget, motion);

  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(widget, scroll);

  GtkGesture *pinch = gtk_gesture_zoom_new();
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
  return pinch;
}
