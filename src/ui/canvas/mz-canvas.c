#include "mz-canvas.h"

#include "mz-cursor.h"
#include "mz-document-generation.h"
#include "mz-explain-state.h"
#include "mz-grid-drawing.h"
#include "mz-mosaic.h"
#include "mz-pixels.h"
#include "mz-status.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define WHEEL_ZOOM 1.25
#define PIXELS_A_NOTCH 30.0
#define REACH_PIXELS 7.0
#define RULER_OPACITY 0.6

struct _MzCanvas {
  GtkDrawingArea parent_instance;
  MzPlayer *player;
  guint index;
  GtkWidget *menu;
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
  MzMosaic mosaic;
};

G_DEFINE_FINAL_TYPE(MzCanvas, mz_canvas, GTK_TYPE_DRAWING_AREA)

/* A pane that is on its way out shows the last run. */
static MzRun *get_run(MzCanvas *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  return mz_lineup_get(lineup, MIN(self->index, mz_lineup_count(lineup) - 1));
}

const MzAudit *mz_canvas_get_audit(MzCanvas *self) {
  const MzOverlay overlay = mz_overlay_for(mz_viewport_get_overlay(self->viewport),
                                           mz_run_get_options(get_run(self))->algorithm);
  return overlay == MZ_OVERLAY_HEURISTIC ? mz_run_ask_for_audit(get_run(self)) : NULL;
}

/* A grid that has moved under the rulers is cut off at them. */
static void show_scene(MzCanvas *self, const MzScene *scene, GtkSnapshot *snapshot) {
  const MzGutters gutters = mz_viewport_get_gutters(self->viewport);
  const MzRect grid = mz_scene_grid_rect(scene);
  const double left = MAX(grid.x, round(gutters.left * scene->scale) / scene->scale);
  const double top = MAX(grid.y, round(gutters.top * scene->scale) / scene->scale);
  const MzRect cells = {left, top, MAX(MIN(grid.x + grid.width, scene->width - 1) - left, 0),
                        MAX(MIN(grid.y + grid.height, scene->height - 1) - top, 0)};
  cairo_t *cr = mz_mosaic_begin(&self->mosaic, GTK_WIDGET(self), cells);
  cairo_save(cr);
  cairo_rectangle(cr, grid.x < left ? left : 0, grid.y < top ? top : 0, scene->width,
                  scene->height);
  cairo_clip(cr);
  mz_paint(cr, scene);
  cairo_restore(cr);
  const double size = mz_viewport_get_ruler_size(self->viewport);
  const gboolean is_stark = adw_style_manager_get_high_contrast(adw_style_manager_get_default());
  if (size > 0)
    mz_rulers_paint(cr, scene, size, is_stark ? 1 : RULER_OPACITY);
  mz_mosaic_finish(&self->mosaic, cr, snapshot);
}

static MzHit hit_cell(const MzDrawing *drawing, MzPoint point) {
  const MzGrid *grid = mz_drawing_get_maze(drawing)->grid;
  return mz_hit_state(mz_grid_contains(grid, point) ? mz_grid_cell(grid, point) : MZ_NO_STATE);
}

static void mz_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MzCanvas *self = MZ_CANVAS(widget);
  const double scale = mz_pixels_get_scale(GTK_WIDGET(self));
  mz_viewport_set_scale(self->viewport, scale);
  mz_viewport_set_naming(self->viewport, mz_run_get_options(get_run(self)));
  const MzPoint pointed = mz_viewport_get_pointed(self->viewport);
  MzDocument *document = mz_player_get_document(self->player);
  const MzGeneration *generation = mz_document_get_generation(document);
  const MzPoint marked = generation != NULL ? mz_generation_get_cursor(generation)
                                            : mz_viewport_get_marked(self->viewport);
  guint chip_count = 0;
  const MzChip *chips = mz_viewport_get_chips(self->viewport, &chip_count);
  const gboolean is_active =
      self->index == mz_lineup_get_active(mz_player_get_lineup(self->player));
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self->viewport);
  const MzScene scene = {
      .drawing = drawing,
      .options = mz_run_get_options(get_run(self)),
      .picture = generation != NULL ? NULL : mz_run_get_picture(get_run(self)),
      .outline = mz_run_get_outline(get_run(self)),
      .palette = mz_theme_get_palette(),
      .view = mz_viewport_get_view(self->viewport),
      .width = gtk_widget_get_width(widget),
      .height = gtk_widget_get_height(widget),
      .scale = scale,
      .grid_lines = mz_theme_has_grid_lines(),
      .values = mz_viewport_has_values(self->viewport),
      .flaws = TRUE,
      .overlay = mz_viewport_get_overlay(self->viewport),
      .audit = generation != NULL ? NULL : mz_canvas_get_audit(self),
      .pointed = hit_cell(drawing, pointed),
      .marked = hit_cell(drawing, marked),
      .chips = chips,
      .chip_count = is_active ? chip_count : 0,
  };
  show_scene(self, &scene, snapshot);
}

static void on_resize(MzCanvas *self, int width, int height) {
  if (self->index == 0) /* the others are the same to within a pixel */
    mz_viewport_set_size(self->viewport, width, height);
  if (self->menu != NULL)
    gtk_popover_present(GTK_POPOVER(self->menu));
}

static gboolean show_menu(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED) {
  MzCanvas *self = MZ_CANVAS(widget);
  const MzPoint point = mz_viewport_get_subject(self->viewport);
  if (!mz_point_is_set(point))
    return FALSE;
  if (self->menu == NULL) {
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MZ_RESOURCE("mz-cell-menu.ui"));
    self->menu =
        gtk_popover_menu_new_from_model(G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    gtk_widget_set_parent(self->menu, widget);
  }
  mz_viewport_mark(self->viewport, point);
  const MzView view = mz_viewport_get_view(self->viewport);
  const int side = (int)ceil(view.cell);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                              &(GdkRectangle){(int)(view.x + point.x * view.cell),
                                              (int)(view.y + point.y * view.cell), side, side});
  gtk_popover_popup(GTK_POPOVER(self->menu));
  return TRUE;
}

static void on_focus(MzCanvas *self) {
  mz_lineup_set_active(mz_player_get_lineup(self->player), self->index);
}

static MzPoint locate(MzCanvas *self, double x, double y) {
  const MzView view = mz_viewport_get_view(self->viewport);
  return mz_view_locate(&view, x, y);
}

static gboolean is_under_ruler(MzCanvas *self, double x, double y) {
  const MzGutters gutters = mz_viewport_get_gutters(self->viewport);
  const MzView view = mz_viewport_get_view(self->viewport);
  return (x >= view.x && x < gutters.left) || (y >= view.y && y < gutters.top);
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
  const MzPoint point = is_under_ruler(self, x, y) ? MZ_NO_POINT : locate(self, x, y);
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
  if (!is_editing(drag)) /* for the menu: the pointer may have entered without moving */
    mz_viewport_point_at(self->viewport, locate(self, x, y));
  else if (!gtk_gesture_is_recognized(self->pinch) && !is_under_ruler(self, x, y))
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

static void on_drag_end(MzCanvas *self, double right, double down, GtkGestureDrag *drag) {
  mz_brush_release(self->brush);
  if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_SECONDARY &&
      hypot(right, down) < REACH_PIXELS)
    show_menu(GTK_WIDGET(self), NULL, NULL);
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
  const MzPicture *picture = mz_run_get_picture(get_run(self));
  g_autofree char *content = mz_status_describe_cell(self->player, point);
  g_autofree char *values =
      picture != NULL && *content != '\0'
          ? mz_explain_values(
                picture, mz_run_get_events(get_run(self)), mz_canvas_get_audit(self),
                mz_grid_cell(mz_world_get_maze(picture->problem.space->world)->grid, point))
          : g_strdup("");
  g_autofree char *cell = g_strjoin(*values != '\0' ? "\n" : "", content, values, NULL);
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

static void mz_canvas_dispose(GObject *object) {
  g_clear_pointer(&MZ_CANVAS(object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS(mz_canvas_parent_class)->dispose(object);
}

static void mz_canvas_finalize(GObject *object) {
  MzCanvas *self = MZ_CANVAS(object);
  g_clear_object(&self->player);
  g_clear_object(&self->viewport);
  g_clear_object(&self->brush);
  g_free(self->description);
  mz_mosaic_clear(&self->mosaic);
  G_OBJECT_CLASS(mz_canvas_parent_class)->finalize(object);
}

static void mz_canvas_class_init(MzCanvasClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_canvas_dispose;
  G_OBJECT_CLASS(class)->finalize = mz_canvas_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = mz_canvas_snapshot;
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_Menu, 0, show_menu, NULL);
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_F10, GDK_SHIFT_MASK, show_menu,
                               NULL);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "maze");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void mz_canvas_init(MzCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_focusable(widget, TRUE);
  mz_widget_set_name(self, _("Maze"));
  mz_theme_watch(self);
  mz_pixels_watch(self);

  GtkEventController *motion = gtk_event_controller_motion_new();
  MZ_CONNECT(motion, "motion", on_motion, self);
  MZ_CONNECT(motion, "leave", on_leave, self);
  gtk_widget_add_controller(widget, motion);

  GtkEventController *focus = gtk_event_controller_focus_new();
  MZ_CONNECT(focus, "enter", on_focus, self);
  gtk_widget_add_controller(widget, focus);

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

MzCanvas *mz_canvas_new(MzPlayer *player, guint index, MzViewport *viewport, MzBrush *brush) {
  MzCanvas *self = g_object_new(MZ_TYPE_CANVAS, NULL);
  self->index = index;
  self->player = g_object_ref(player);
  self->viewport = g_object_ref(viewport);
  self->brush = g_object_ref(brush);
  g_signal_connect(self, "resize", G_CALLBACK(on_resize), NULL);
  mz_cursor_install(GTK_WIDGET(self), mz_player_get_document(player), viewport, brush);
  MZ_CONNECT(player, "changed", refresh, self);
  MZ_CONNECT(viewport, "changed", refresh, self);
  refresh(self);
  return self;
}
