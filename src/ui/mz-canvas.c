#include "mz-canvas.h"

#include "mz-cursor.h"
#include "mz-painter.h"
#include "mz-status.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define WHEEL_ZOOM 1.25
#define PIXELS_A_NOTCH 30.0
#define REACH_PIXELS 7.0

struct _MzCanvas {
  GtkDrawingArea parent_instance;
  MzPlayer *player;
  MzViewport *viewport;
  MzBrush *brush;
  double pointer_x;
  double pointer_y;
  double panned_x; /* how far the drag that pans has come */
  double panned_y;
  double pinched; /* the scale that the pinch has reached */
  GtkGesture *drag;
  GtkGesture *pinch;
  char *description;
};

G_DEFINE_FINAL_TYPE(MzCanvas, mz_canvas, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 gpointer data G_GNUC_UNUSED) {
  MzCanvas *self = MZ_CANVAS(area);
  const MzScene scene = {
      .maze = mz_document_get_maze(mz_player_get_document(self->player)),
      .picture = mz_run_get_picture(mz_player_get_run(self->player)),
      .palette = mz_theme_get_palette(),
      .view = mz_viewport_get_view(self->viewport),
      .width = width,
      .height = height,
      .scale = gtk_widget_get_scale_factor(GTK_WIDGET(self)),
      .grid_lines = mz_theme_has_grid_lines(),
      .pointed = mz_viewport_get_pointed(self->viewport),
  };
  mz_paint(cr, &scene);
}

static void on_resize(MzCanvas *self, int width, int height) {
  mz_viewport_set_size(self->viewport, width, height);
}

static MzPoint locate(MzCanvas *self, double x, double y) {
  const MzView view = mz_viewport_get_view(self->viewport);
  return mz_view_locate(&view, x, y);
}

static int get_reach(MzCanvas *self) {
  return (int)(REACH_PIXELS / mz_viewport_get_view(self->viewport).cell);
}

static void on_motion(MzCanvas *self, double x, double y) {
  /* GTK repeats the last position after a new layout. */
  if (x == self->pointer_x && y == self->pointer_y)
    return;
  self->pointer_x = x;
  self->pointer_y = y;
  const MzPoint point = locate(self, x, y);
  MzEnd end;
  const gboolean over_end = mz_brush_finds_end(self->brush, point, get_reach(self), &end);
  if (over_end != (gtk_widget_get_cursor(GTK_WIDGET(self)) != NULL))
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), over_end ? "grab" : NULL);
  mz_viewport_point_at(self->viewport, point);
}

static void on_leave(MzCanvas *self) {
  mz_viewport_point_at(self->viewport, MZ_NO_POINT);
}

static gboolean is_editing(GtkGestureDrag *drag) {
  return gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) <= GDK_BUTTON_PRIMARY;
}

static void on_drag_begin(MzCanvas *self, double x, double y, GtkGestureDrag *drag) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->panned_x = 0;
  self->panned_y = 0;
  if (is_editing(drag) && !gtk_gesture_is_recognized(self->pinch))
    mz_brush_press(self->brush, locate(self, x, y), get_reach(self));
}

/* GTK merges the movements within a frame, which would cut the corners of a quick stroke. */
static void drag_through_skipped_points(MzCanvas *self, GtkGestureDrag *drag, double x, double y) {
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag));
  double event_x = 0;
  double event_y = 0;
  if (event == NULL || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position(event, &event_x, &event_y))
    return;
  guint count = 0;
  g_autofree GdkTimeCoord *skipped = gdk_event_get_history(event, &count);
  for (guint i = 0; i < count; i++)
    mz_brush_drag(self->brush, locate(self, x + skipped[i].axes[GDK_AXIS_X] - event_x,
                                      y + skipped[i].axes[GDK_AXIS_Y] - event_y));
}

static void on_drag_update(MzCanvas *self, double right, double down, GtkGestureDrag *drag) {
  double x = 0;
  double y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  if (is_editing(drag)) {
    drag_through_skipped_points(self, drag, x + right, y + down);
    mz_brush_drag(self->brush, locate(self, x + right, y + down));
    return;
  }
  mz_viewport_pan(self->viewport, right - self->panned_x, down - self->panned_y);
  self->panned_x = right;
  self->panned_y = down;
}

static void on_drag_end(MzCanvas *self) {
  mz_brush_release(self->brush);
}

/* A wheel zooms, as on a map. A touchpad pans, and zooms with Ctrl. */
static gboolean on_scroll(MzCanvas *self, double right, double down,
                          GtkEventControllerScroll *scroll) {
  const GdkModifierType keys =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  const double pixels = is_wheel ? PIXELS_A_NOTCH : 1;
  if (down != 0 && (is_wheel || (keys & GDK_CONTROL_MASK)))
    mz_viewport_zoom_at(self->viewport, pow(WHEEL_ZOOM, -down * pixels / PIXELS_A_NOTCH),
                        self->pointer_x, self->pointer_y);
  else
    mz_viewport_pan(self->viewport, -right * pixels, -down * pixels);
  mz_viewport_point_at(self->viewport, locate(self, self->pointer_x, self->pointer_y));
  return GDK_EVENT_STOP;
}

static void on_pinch_begin(MzCanvas *self) {
  self->pinched = 1;
  /* On a touch screen the first finger has already begun to draw. */
  if (gtk_gesture_is_active(self->drag))
    mz_document_take_back_stroke(mz_player_get_document(self->player));
  gtk_event_controller_reset(GTK_EVENT_CONTROLLER(self->drag));
}

static void on_pinch(MzCanvas *self, double scale, GtkGesture *pinch) {
  double x = self->pointer_x;
  double y = self->pointer_y;
  gtk_gesture_get_bounding_box_center(pinch, &x, &y);
  mz_viewport_zoom_at(self->viewport, scale / self->pinched, x, y);
  self->pinched = scale;
}

static void describe_cell(MzCanvas *self) {
  const MzPoint point = mz_viewport_get_pointed(self->viewport);
  g_autofree char *cell = mz_status_describe_cell(self->player, point);
  const char *description = *cell != '\0' ? cell : _("Press an arrow key to move the cell cursor");
  if (g_strcmp0(description, self->description) == 0)
    return;
  g_free(self->description);
  self->description = g_strdup(description);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

static void refresh(MzCanvas *self) {
  describe_cell(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void mz_canvas_finalize(GObject *object) {
  MzCanvas *self = MZ_CANVAS(object);
  g_clear_object(&self->player);
  g_clear_object(&self->viewport);
  g_clear_object(&self->brush);
  g_free(self->description);
  G_OBJECT_CLASS(mz_canvas_parent_class)->finalize(object);
}

static void mz_canvas_class_init(MzCanvasClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_canvas_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "maze");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void mz_canvas_init(MzCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_focusable(widget, TRUE);
  mz_widget_set_name(self, _("Maze"));
  mz_theme_watch(self);

  GtkEventController *motion = gtk_event_controller_motion_new();
  MZ_CONNECT(motion, "motion", on_motion, self);
  MZ_CONNECT(motion, "leave", on_leave, self);
  gtk_widget_add_controller(widget, motion);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  MZ_CONNECT(drag, "drag-begin", on_drag_begin, self);
  MZ_CONNECT(drag, "drag-update", on_drag_update, self);
  MZ_CONNECT(drag, "drag-end", on_drag_end, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  self->drag = drag;

  GtkGesture *pinch = gtk_gesture_zoom_new();
  MZ_CONNECT(pinch, "begin", on_pinch_begin, self);
  MZ_CONNECT(pinch, "scale-changed", on_pinch, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
  self->pinch = pinch;

  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  MZ_CONNECT(scroll, "scroll", on_scroll, self);
  gtk_widget_add_controller(widget, scroll);
}

void mz_canvas_attach(MzCanvas *self, MzPlayer *player, MzViewport *viewport, MzBrush *brush) {
  self->player = g_object_ref(player);
  self->viewport = g_object_ref(viewport);
  self->brush = g_object_ref(brush);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  g_signal_connect(self, "resize", G_CALLBACK(on_resize), NULL);
  mz_cursor_install(GTK_WIDGET(self), mz_player_get_document(player), viewport, brush);
  MZ_CONNECT(player, "changed", refresh, self);
  MZ_CONNECT(viewport, "changed", refresh, self);
  refresh(self);
}
