#include "mz-canvas.h"

#include "mz-document-generation.h"
#include "mz-editor.h"
#include "mz-explain-state.h"
#include "mz-mosaic.h"
#include "mz-navigation.h"
#include "mz-pixels.h"
#include "mz-status.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define REACH_PIXELS 7.0
#define RULER_OPACITY 0.6

struct _MzCanvas {
  GtkDrawingArea parent_instance;
  MzWorkspace *workspace;
  MzPlayer *player; /* these two are the workspace's */
  MzViewport *viewport;
  guint index;
  GtkWidget *menu;
  const MzEditorKind *kind;
  gpointer editor;
  double pointer_x;
  double pointer_y;
  double panned_x; /* how far the drag that pans has come */
  double panned_y;
  guint button; /* of the drag. GTK forgets it before the end of a click that is quicker than a
                   frame. */
  GtkGesture *drag;
  GtkGesture *pinch;
  char *description;
  MzMosaic mosaic;
  guint early_paint;   /* an idle source, or 0 */
  gboolean is_painted; /* the mosaic is ready for the next frame */
  gboolean is_behind;  /* but something has changed since */
};

G_DEFINE_FINAL_TYPE(MzCanvas, mz_canvas, GTK_TYPE_DRAWING_AREA)

/* A pane that is on its way out shows the last run. */
static MzRun *get_run(MzCanvas *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  return mz_lineup_get(lineup, MIN(self->index, mz_lineup_count(lineup) - 1));
}

const MzPicture *mz_canvas_get_picture(MzCanvas *self) {
  return mz_run_get_picture(get_run(self));
}

const MzAudit *mz_canvas_get_audit(MzCanvas *self) {
  const MzOverlay overlay = mz_overlay_for(mz_viewport_get_overlay(self->viewport),
                                           mz_run_get_options(get_run(self))->algorithm);
  return overlay == MZ_OVERLAY_HEURISTIC ? mz_run_ask_for_audit(get_run(self)) : NULL;
}

/* A drawing that has moved under the rulers is cut off at them. */
static void paint_scene(MzCanvas *self, const MzScene *scene) {
  const MzGutters gutters = mz_viewport_get_gutters(self->viewport);
  const MzRect grid =
      self->kind->find_covered != NULL ? self->kind->find_covered(scene) : (MzRect){0};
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
  if (self->kind->methods.paint != NULL && mz_viewport_is_current(self->viewport))
    self->kind->methods.paint(self->editor, cr, scene);
  cairo_restore(cr);
  const double size = mz_viewport_get_ruler_size(self->viewport);
  const gboolean is_stark = adw_style_manager_get_high_contrast(adw_style_manager_get_default());
  if (size > 0)
    mz_rulers_paint(cr, scene, size, is_stark ? 1 : RULER_OPACITY);
  mz_mosaic_finish(&self->mosaic, cr);
}

static MzHit find_carver(const MzGeneration *generation) {
  const MzGrid *grid = mz_generation_get_maze(generation)->grid;
  const MzPoint point = mz_generation_get_cursor(generation);
  return mz_hit_state(mz_grid_contains(grid, point) ? mz_grid_cell(grid, point) : MZ_NO_STATE);
}

/* FALSE if there is no drawing yet. */
static gboolean paint(MzCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const double scale = mz_pixels_get_scale(widget);
  mz_viewport_set_scale(self->viewport, scale);
  MzDocument *document = mz_player_get_document(self->player);
  const MzGeneration *generation = mz_document_get_generation(document);
  const gboolean is_current = mz_viewport_is_current(self->viewport);
  guint chip_count = 0;
  const MzChip *chips = mz_viewport_get_chips(self->viewport, &chip_count);
  MzLineup *lineup = mz_player_get_lineup(self->player);
  /* Both replays ring what a mark names, but the right run has no wrong node. */
  const gboolean has_chips =
      self->index == mz_lineup_get_active(lineup) || mz_lineup_is_replaying(lineup);
  const guint skipped = self->index > 0 && chip_count > 0 && chips[0].role == MZ_ROLE_WRONG;
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self->viewport);
  if (drawing == NULL)
    return FALSE;
  MzScene scene = {
      .drawing = drawing,
      .options = mz_run_get_options(get_run(self)),
      .picture = is_current ? mz_run_get_picture(get_run(self)) : NULL,
      .outline = mz_run_get_outline(get_run(self)),
      .margin = generation == NULL ? mz_run_get_margin(get_run(self)) : NULL,
      .palette = mz_theme_get_palette(),
      .view = mz_viewport_get_view(self->viewport),
      .width = gtk_widget_get_width(widget),
      .height = gtk_widget_get_height(widget),
      .scale = scale,
      .grid_lines = mz_theme_has_grid_lines(),
      .values = mz_viewport_has_values(self->viewport),
      .conceals = mz_viewport_conceals(self->viewport),
      .flaws = TRUE,
      .overlay = mz_viewport_get_overlay(self->viewport),
      .audit = is_current ? mz_canvas_get_audit(self) : NULL,
      .pointed = mz_viewport_get_pointed(self->viewport),
      .marked =
          generation != NULL ? find_carver(generation) : mz_viewport_get_marked(self->viewport),
      .chips = chips + skipped,
      .chip_count = has_chips && is_current ? chip_count - skipped : 0,
  };
  if (self->kind->methods.dress != NULL)
    self->kind->methods.dress(self->editor, &scene);
  paint_scene(self, &scene);
  return TRUE;
}

static gboolean paint_early(gpointer data) {
  MzCanvas *self = data;
  self->early_paint = 0;
  self->is_painted = gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                     mz_mosaic_fits(&self->mosaic, GTK_WIDGET(self)) && paint(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return G_SOURCE_REMOVE;
}

/* Painting a large world takes as long as the rest of a frame. So it has a turn of the main loop to
 * itself, once before each frame. What changes between the two shows in the frame after. */
void mz_canvas_redraw(MzCanvas *self) {
  self->is_behind = self->is_painted;
  if (!self->is_painted && self->early_paint == 0)
    self->early_paint = g_idle_add_full(GDK_PRIORITY_REDRAW - 1, paint_early, self, NULL);
}

static void mz_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MzCanvas *self = MZ_CANVAS(widget);
  g_clear_handle_id(&self->early_paint, g_source_remove);
  if ((self->is_painted && mz_mosaic_fits(&self->mosaic, widget)) || paint(self))
    mz_mosaic_show(&self->mosaic, snapshot);
  self->is_painted = FALSE;
  if (self->is_behind)
    mz_canvas_redraw(self);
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
  const MzHit part = mz_viewport_get_subject(self->viewport);
  if (part.kind == MZ_HIT_NONE)
    return FALSE;
  g_autoptr(GMenuModel) menu =
      mz_editor_kind_dup_menu(self->kind, mz_hit_get_state(part) != MZ_NO_STATE ? "state" : "part");
  if (self->menu == NULL) {
    self->menu = gtk_popover_menu_new_from_model(NULL);
    gtk_widget_set_parent(self->menu, widget);
  }
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), menu);
  mz_viewport_mark(self->viewport, part);
  const MzRect rect = mz_viewport_locate(self->viewport, part);
  gtk_popover_set_pointing_to(
      GTK_POPOVER(self->menu),
      &(GdkRectangle){(int)rect.x, (int)rect.y, (int)ceil(rect.width), (int)ceil(rect.height)});
  gtk_popover_popup(GTK_POPOVER(self->menu));
  return TRUE;
}

static void on_focus(MzCanvas *self) {
  mz_lineup_set_active(mz_player_get_lineup(self->player), self->index);
}

static void on_focus_lost(MzCanvas *self) {
  if (self->editor != NULL)
    self->kind->methods.let_go(self->editor, FALSE);
}

/* With nothing to call off or unmark, Escape is left for the window. */
static gboolean on_key_pressed(MzCanvas *self, guint key, guint code G_GNUC_UNUSED,
                               GdkModifierType keys) {
  if (keys & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (key != GDK_KEY_Escape || (keys & GDK_CONTROL_MASK))
    return self->kind->methods.press_key(self->editor, key, keys);
  if (self->kind->methods.cancel(self->editor))
    return GDK_EVENT_STOP;
  const gboolean was_marked = mz_viewport_get_marked(self->viewport).kind != MZ_HIT_NONE;
  mz_viewport_mark(self->viewport, (MzHit){0});
  return was_marked;
}

static void on_key_released(MzCanvas *self, guint key) {
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    self->kind->methods.let_go(self->editor, TRUE);
}

static gboolean is_under_ruler(MzCanvas *self, double x, double y) {
  const MzGutters gutters = mz_viewport_get_gutters(self->viewport);
  const MzView view = mz_viewport_get_view(self->viewport);
  return (x >= MAX(view.x, 0) && x < gutters.left) || (y >= MAX(view.y, 0) && y < gutters.top);
}

static void choose_cursor(MzCanvas *self, double x, double y, MzHit hit) {
  const char *shape = self->kind->methods.choose_cursor(self->editor, x, y, hit);
  GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
  if (g_strcmp0(shape, cursor != NULL ? gdk_cursor_get_name(cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), shape);
}

static void point_at(MzCanvas *self, double x, double y) {
  const MzHit hit = is_under_ruler(self, x, y) ? (MzHit){0} : mz_viewport_hit(self->viewport, x, y);
  choose_cursor(self, x, y, hit);
  mz_viewport_point_at(self->viewport, hit);
}

static void on_motion(MzCanvas *self, double x, double y) {
  /* GTK repeats the last position after a new layout. */
  if (x == self->pointer_x && y == self->pointer_y)
    return;
  self->pointer_x = x;
  self->pointer_y = y;
  point_at(self, x, y);
}

static void on_leave(MzCanvas *self) {
  mz_viewport_point_at(self->viewport, (MzHit){0});
}

static gboolean is_editing(const MzCanvas *self) {
  return self->button <= GDK_BUTTON_PRIMARY;
}

static void on_drag_begin(MzCanvas *self, double x, double y, GtkGestureDrag *drag) {
  self->button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  self->panned_x = 0;
  self->panned_y = 0;
  if (!is_editing(self)) /* for the menu: the pointer may have entered without moving */
    point_at(self, x, y);
  else if (!gtk_gesture_is_recognized(self->pinch) && !is_under_ruler(self, x, y))
    self->kind->methods.press(self->editor, x, y);
  gtk_widget_grab_focus(GTK_WIDGET(self)); /* only now, so that the editor knows what had it */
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
    self->kind->methods.drag(self->editor, x + skipped[i].axes[GDK_AXIS_X] - event_x,
                             y + skipped[i].axes[GDK_AXIS_Y] - event_y);
}

static void on_drag_update(MzCanvas *self, double right, double down, GtkGestureDrag *drag) {
  double x = 0;
  double y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  if (is_editing(self)) {
    drag_through_skipped_points(self, drag, x + right, y + down);
    self->kind->methods.drag(self->editor, x + right, y + down);
    return;
  }
  /* A click for the menu may slip a little. */
  if (self->button == GDK_BUTTON_SECONDARY && self->panned_x == 0 && self->panned_y == 0 &&
      hypot(right, down) < REACH_PIXELS)
    return;
  mz_viewport_pan(self->viewport, right - self->panned_x, down - self->panned_y);
  self->panned_x = right;
  self->panned_y = down;
}

static void on_drag_end(MzCanvas *self, double right, double down) {
  self->kind->methods.release(self->editor);
  choose_cursor(self, self->pointer_x, self->pointer_y, mz_viewport_get_pointed(self->viewport));
  if (self->button == GDK_BUTTON_SECONDARY && hypot(right, down) < REACH_PIXELS)
    show_menu(GTK_WIDGET(self), NULL, NULL);
}

static void navigate(GtkWidget *widget, const MzNavigation *move) {
  MzCanvas *self = MZ_CANVAS(widget);
  if (move->zoom != 1)
    mz_viewport_zoom_at(self->viewport, move->zoom, move->x, move->y);
  else
    mz_viewport_pan(self->viewport, move->right, move->down);
  if (!gtk_gesture_is_recognized(self->pinch))
    point_at(self, move->x, move->y);
}

static void on_pinch_begin(MzCanvas *self) {
  /* On a touch screen the first finger has already begun to draw. */
  if (gtk_gesture_is_active(self->drag))
    self->kind->methods.cancel(self->editor);
  gtk_event_controller_reset(GTK_EVENT_CONTROLLER(self->drag));
}

static char *tell_of(MzCanvas *self, MzHit part) {
  const MzEditorKind *kind = mz_editor_kind_of(self->workspace->document);
  const MzState state = mz_hit_get_state(part);
  const MzPicture *picture = mz_run_get_picture(get_run(self));
  if (state == MZ_NO_STATE)
    return part.kind != MZ_HIT_NONE ? mz_status_describe_part(self->workspace, part)
                                    : g_strdup(_(kind->keys));
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self->viewport);
  g_autofree char *content = mz_status_describe_part(self->workspace, part);
  g_autofree char *more = kind->describe != NULL
                              ? kind->describe(drawing, mz_viewport_get_shown(self->viewport), part)
                              : NULL;
  g_autofree char *values = picture != NULL && !mz_viewport_conceals(self->viewport)
                                ? mz_explain_values(picture, mz_run_get_events(get_run(self)),
                                                    mz_canvas_get_audit(self), state)
                                : NULL;
  return values != NULL && *values != '\0' ? g_strjoin("\n", content, values, more, NULL)
                                           : g_strjoin("\n", content, more, NULL);
}

static void describe(MzCanvas *self) {
  g_autofree char *description = tell_of(self, mz_viewport_get_pointed(self->viewport));
  if (g_strcmp0(description, self->description) == 0)
    return;
  g_free(self->description);
  self->description = g_strdup(description);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

static void refresh(MzCanvas *self) {
  describe(self);
  mz_canvas_redraw(self);
}

static void mz_canvas_dispose(GObject *object) {
  g_clear_pointer(&MZ_CANVAS(object)->menu, gtk_widget_unparent);
  g_clear_object(&MZ_CANVAS(object)->editor);
  G_OBJECT_CLASS(mz_canvas_parent_class)->dispose(object);
}

static void mz_canvas_finalize(GObject *object) {
  MzCanvas *self = MZ_CANVAS(object);
  g_clear_handle_id(&self->early_paint, g_source_remove);
  g_clear_object(&self->workspace);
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
  mz_theme_watch(self);
  mz_pixels_watch(self);

  GtkEventController *motion = gtk_event_controller_motion_new();
  MZ_CONNECT(motion, "motion", on_motion, self);
  MZ_CONNECT(motion, "leave", on_leave, self);
  gtk_widget_add_controller(widget, motion);

  GtkEventController *focus = gtk_event_controller_focus_new();
  MZ_CONNECT(focus, "enter", on_focus, self);
  MZ_CONNECT(focus, "leave", on_focus_lost, self);
  gtk_widget_add_controller(widget, focus);

  GtkEventController *keys = gtk_event_controller_key_new();
  MZ_CONNECT(keys, "key-pressed", on_key_pressed, self);
  MZ_CONNECT(keys, "key-released", on_key_released, self);
  gtk_widget_add_controller(widget, keys);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  MZ_CONNECT(drag, "drag-begin", on_drag_begin, self);
  MZ_CONNECT(drag, "drag-update", on_drag_update, self);
  MZ_CONNECT(drag, "drag-end", on_drag_end, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  self->drag = drag;

  self->pinch = mz_navigation_install(widget, navigate);
  MZ_CONNECT(self->pinch, "begin", on_pinch_begin, self);
}

static void follow_kind(MzCanvas *self) {
  const MzEditorKind *kind = mz_editor_kind_of(self->workspace->document);
  GtkWidget *widget = GTK_WIDGET(self);
  if (kind == self->kind)
    return;
  g_clear_object(&self->editor);
  self->kind = kind;
  self->editor =
      kind->methods.create(self->workspace, widget, GTK_OVERLAY(gtk_widget_get_parent(widget)));
  mz_widget_set_name(self, _(kind->name));
  gtk_widget_set_cursor(widget, NULL);
}

MzCanvas *mz_canvas_new(MzWorkspace *workspace, guint index, GtkOverlay *overlay) {
  MzCanvas *self = g_object_new(MZ_TYPE_CANVAS, NULL);
  self->index = index;
  self->workspace = g_object_ref(workspace);
  self->player = workspace->player;
  self->viewport = workspace->viewport;
  gtk_overlay_set_child(overlay, GTK_WIDGET(self));
  g_signal_connect(self, "resize", G_CALLBACK(on_resize), NULL);
  MZ_CONNECT(workspace->document, "changed", follow_kind, self);
  MZ_CONNECT(self->player, "changed", refresh, self);
  MZ_CONNECT(self->viewport, "changed", refresh, self);
  follow_kind(self);
  refresh(self);
  return self;
}
