#include "mz-tree-canvas.h"

#include "mz-document-generation.h"
#include "mz-editor.h"
#include "mz-mosaic.h"
#include "mz-navigation.h"
#include "mz-pixels.h"
#include "mz-theme.h"
#include "mz-tree-camera.h"
#include "mz-tree-painter.h"
#include "mz-tree-reading.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MARGIN = 6,
  TITLE_HEIGHT = 22,
  CLICK_REACH = 5,
  GLIDE_MILLISECONDS = 260,
  MOST_GLIDING_RATE = 4, /* steps a second */
};

struct _MzTreeCanvas {
  GtkDrawingArea parent_instance;
  MzWorkspace *workspace;
  guint index;
  GtkLabel *title; /* these two are the overlay's */
  GtkLabel *placeholder;
  MzTree *tree; /* NULL while there is none, or it is hidden */
  MzTreeCamera camera;
  AdwAnimation *glide;
  MzNodeId pointed;
  double pointer_x;
  double pointer_y;
  double panned_x; /* how far the drag has come */
  double panned_y;
  gboolean is_click; /* and that it has never come far */
  char *description;
  MzMosaic mosaic;
};

G_DEFINE_FINAL_TYPE(MzTreeCanvas, mz_tree_canvas, GTK_TYPE_DRAWING_AREA)

/* A pane that is on its way out shows the last run. */
static MzRun *get_run(MzTreeCanvas *self) {
  MzLineup *lineup = self->workspace->lineup;
  return mz_lineup_get(lineup, MIN(self->index, mz_lineup_count(lineup) - 1));
}

static void mz_tree_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MzTreeCanvas *self = MZ_TREE_CANVAS(widget);
  MzViewport *viewport = self->workspace->viewport;
  const MzPicture *picture = mz_run_get_picture(get_run(self));
  if (self->tree == NULL)
    return;
  MzScene scene = {
      .picture = picture != NULL && picture->tally.step >= self->tree->step ? picture : NULL,
      .outline = mz_run_get_outline(get_run(self)),
      .palette = mz_theme_get_palette(),
      .width = gtk_widget_get_width(widget),
      .height = gtk_widget_get_height(widget),
      .scale = mz_pixels_get_scale(widget),
      .pointed = mz_viewport_get_pointed(viewport),
      .marked = mz_viewport_get_marked(viewport),
  };
  if (self->index == mz_lineup_get_active(self->workspace->lineup))
    scene.chips = mz_viewport_get_chips(viewport, &scene.chip_count);
  MzTreeView view;
  g_autofree MzTreeLayout *layout = mz_tree_camera_capture(&self->camera, &view);
  cairo_t *cr = mz_mosaic_begin(&self->mosaic, widget, (MzRect){0});
  cairo_rectangle(cr, 0, self->camera.area.y, scene.width, scene.height);
  cairo_clip(cr);
  mz_tree_paint(cr, &scene, &(MzTreeScene){self->tree, layout, view, self->pointed});
  mz_mosaic_finish(&self->mosaic, cr);
  mz_mosaic_show(&self->mosaic, snapshot);
}

/* Where the nodes are too small for their values, the title tells of the one that is pointed at. */
static void describe(MzTreeCanvas *self) {
  const MzTree *tree = self->tree;
  g_autofree char *title = tree != NULL ? mz_tree_dup_title(tree) : NULL;
  g_autofree char *description = tree != NULL ? mz_tree_read(tree, self->pointed)
                                              : g_strdup(gtk_label_get_text(self->placeholder));
  if (self->pointed != MZ_NO_NODE && self->camera.view.zoom < MZ_TREE_ZOOM_FOR_VALUES)
    mz_label_update(self->title, description);
  else
    mz_label_update(self->title, title != NULL ? title : _("Search tree"));
  gtk_widget_set_visible(GTK_WIDGET(self->placeholder), tree == NULL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (g_strcmp0(description, self->description) == 0)
    return;
  g_free(self->description);
  self->description = g_steal_pointer(&description);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 self->description, -1);
}

static void on_glide(double progress, gpointer self) {
  MZ_TREE_CANVAS(self)->camera.progress = progress;
  gtk_widget_queue_draw(self);
}

static void aim(MzTreeCanvas *self, MzNodeId node, gboolean glides) {
  MzTreeCamera *camera = &self->camera;
  if (self->tree == NULL)
    return;
  g_object_get(self->workspace->viewport, "text-scale", &camera->text_scale, NULL);
  const double top = MAX(gtk_widget_get_height(GTK_WIDGET(self->title)), TITLE_HEIGHT) + MARGIN;
  camera->area = (MzRect){MARGIN, top, gtk_widget_get_width(GTK_WIDGET(self)) - 2 * MARGIN,
                          gtk_widget_get_height(GTK_WIDGET(self)) - top - MARGIN};
  const MzTreeBody *body = mz_drawing_get_methods(self->tree->problem.options.kind)->tree_body;
  if (mz_tree_camera_aim(camera, self->tree, body, node, glides))
    adw_animation_play(self->glide);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The current node, or else the newest. */
static MzNodeId find_centre(const MzTree *tree) {
  return tree->current != MZ_NO_NODE ? tree->current : tree->count - 1;
}

static void follow(MzTreeCanvas *self) {
  if (self->tree != NULL)
    aim(self, find_centre(self->tree), FALSE);
}

static void let_go(MzTreeCanvas *self) {
  g_clear_pointer(&self->tree, mz_tree_free);
  mz_tree_camera_clear(&self->camera);
  self->pointed = MZ_NO_NODE;
}

static gboolean is_slow(MzPlayer *player) {
  const guint64 rate = mz_player_get_rate(player);
  return !mz_player_is_moving(player) ||
         (mz_player_is_playing(player) && rate > 0 && rate <= MOST_GLIDING_RATE);
}

static void update(MzTreeCanvas *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  MzRun *run = get_run(self);
  const MzPicture *picture = mz_run_get_picture(run);
  if (picture == NULL || mz_document_get_generation(self->workspace->document) != NULL) {
    let_go(self);
    describe(self);
    return;
  }
  g_autoptr(MzTree) last = self->tree;
  MzTree *tree = self->tree = mz_tree_new(mz_run_ask_for_tree(run), picture);
  tree->conceals = mz_viewport_conceals(self->workspace->viewport);
  const gboolean is_new_run = last == NULL || last->problem.space != tree->problem.space ||
                              last->conceals != tree->conceals;
  if (is_new_run)
    mz_tree_camera_clear(&self->camera);
  if (is_new_run || last->step != tree->step || last->count != tree->count ||
      last->is_partial != tree->is_partial || last->planned != tree->planned ||
      last->problem.script != tree->problem.script) {
    if (is_new_run ||
        self->pointed >= MIN(mz_tree_layout_match(self->camera.layout, tree), tree->count))
      self->pointed = MZ_NO_NODE;
    aim(self, find_centre(tree), is_slow(self->workspace->player));
  }
  describe(self);
}

static void on_document_changed(MzTreeCanvas *self, MzChange change) {
  if (change == MZ_CHANGE_DOCUMENT) {
    self->camera.framing = MZ_FRAMING_LEGIBLE;
    follow(self);
  }
}

/* A node stays pointed at only for as long as its state is. */
static void on_viewport_changed(MzTreeCanvas *self) {
  const MzState state = mz_hit_get_state(mz_viewport_get_subject(self->workspace->viewport));
  if (self->tree == NULL)
    return;
  if (self->pointed != MZ_NO_NODE && self->tree->nodes[self->pointed].state != state)
    self->pointed = MZ_NO_NODE;
  describe(self);
}

static void point_at_node(MzTreeCanvas *self, MzNodeId node) {
  self->pointed = MZ_NO_NODE;
  mz_viewport_reveal(
      self->workspace->viewport,
      mz_hit_state(node != MZ_NO_NODE ? self->tree->nodes[node].state : MZ_NO_STATE));
  self->pointed = node;
  describe(self);
}

static void point_at(MzTreeCanvas *self, double x, double y) {
  if (self->tree == NULL)
    return;
  const MzTreeCamera *camera = &self->camera;
  const MzNodeId node = mz_tree_view_hit(&camera->view, camera->layout, self->tree->count, x, y);
  if (node != self->pointed)
    point_at_node(self, node);
}

/* An answer names a state, so it cannot tell two waiting nodes for one state apart. And the next
 * node of a depth-first search is not in the tree yet, unless it is the root. */
static gboolean can_answer(const MzTree *tree, MzNodeId chosen) {
  for (MzNodeId id = 0; id < tree->count; id++) {
    const MzTreeNode *node = &tree->nodes[id];
    if (id != chosen && node->state == tree->nodes[chosen].state && node->look == MZ_TREE_OPEN &&
        !node->is_replaced)
      return FALSE;
  }
  return !tree->is_partial &&
         ((tree->problem.traits & MZ_TRAIT_OPEN_LIST) || tree->nodes[chosen].parent == MZ_NO_NODE);
}

/* Marks the node's state, or lets go of it; in Practise, answers with it. */
static void choose(MzTreeCanvas *self, MzNodeId node) {
  MzViewport *viewport = self->workspace->viewport;
  MzTools *tools = self->workspace->tools;
  const MzState state = node != MZ_NO_NODE ? self->tree->nodes[node].state : MZ_NO_STATE;
  if (node == MZ_NO_NODE || !mz_tools_is_answering(tools)) {
    const gboolean was_marked = state == mz_hit_get_state(mz_viewport_get_marked(viewport));
    mz_viewport_mark(viewport, mz_hit_state(was_marked ? MZ_NO_STATE : state));
    point_at_node(self, node);
  } else if (can_answer(self->tree, node)) {
    mz_tools_choose(tools, state);
  } else {
    mz_tools_refuse(tools, _("Give this answer in the problem itself, and not in its tree."));
  }
}

static void on_motion(MzTreeCanvas *self, double x, double y) {
  /* GTK repeats the last position after a new layout. */
  if (x != self->pointer_x || y != self->pointer_y)
    point_at(self, x, y);
  self->pointer_x = x;
  self->pointer_y = y;
}

static void on_leave(MzTreeCanvas *self) {
  if (self->pointed != MZ_NO_NODE)
    point_at_node(self, MZ_NO_NODE);
}

static void navigate(GtkWidget *widget, const MzNavigation *move) {
  MzTreeCanvas *self = MZ_TREE_CANVAS(widget);
  if (self->tree == NULL)
    return;
  if (move->zoom != 1)
    mz_tree_camera_zoom(&self->camera, move->zoom, move->x, move->y);
  mz_tree_camera_pan(&self->camera, move->right, move->down);
  point_at(self, move->x, move->y);
  describe(self);
}

static void on_drag_begin(MzTreeCanvas *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->panned_x = self->panned_y = 0;
  self->is_click = TRUE;
}

static void on_drag_update(MzTreeCanvas *self, double right, double down) {
  self->is_click = self->is_click && hypot(right, down) < CLICK_REACH;
  if (self->is_click || self->tree == NULL)
    return;
  mz_tree_camera_pan(&self->camera, round(right) - self->panned_x, round(down) - self->panned_y);
  self->panned_x = round(right);
  self->panned_y = round(down);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(MzTreeCanvas *self, double right G_GNUC_UNUSED, double down G_GNUC_UNUSED,
                        GtkGestureDrag *drag) {
  double x = 0;
  double y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  if (self->is_click && self->tree != NULL &&
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) <= GDK_BUTTON_PRIMARY) {
    point_at(self, x, y);
    choose(self, self->pointed);
  }
}

static gboolean on_key_pressed(MzTreeCanvas *self, guint key, guint code G_GNUC_UNUSED,
                               GdkModifierType keys) {
  const MzDirection direction = mz_key_get_direction(key);
  MzViewport *viewport = self->workspace->viewport;
  if (self->tree == NULL || (keys & (GDK_ALT_MASK | GDK_CONTROL_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (direction != MZ_DIRECTIONS) {
    point_at_node(self, self->pointed != MZ_NO_NODE ? mz_tree_walk(self->tree, self->camera.layout,
                                                                   self->pointed, direction)
                                                    : find_centre(self->tree));
    aim(self, self->pointed, TRUE);
  } else if (mz_key_is_enter(key) && self->pointed != MZ_NO_NODE) {
    choose(self, self->pointed);
  } else if (key == GDK_KEY_Escape && mz_viewport_get_marked(viewport).kind != MZ_HIT_NONE) {
    choose(self, MZ_NO_NODE);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static void on_focus(MzTreeCanvas *self) {
  mz_lineup_set_active(self->workspace->lineup, self->index);
}

void mz_tree_canvas_zoom(MzTreeCanvas *self, double factor) {
  MzTreeCamera *camera = &self->camera;
  if (self->tree == NULL)
    return;
  const MzRect box = mz_tree_view_locate(
      &camera->view,
      &camera->layout
           ->places[self->pointed != MZ_NO_NODE ? self->pointed : find_centre(self->tree)]);
  mz_tree_camera_zoom(camera, factor,
                      CLAMP(box.x + box.width / 2, 0, gtk_widget_get_width(GTK_WIDGET(self))),
                      CLAMP(box.y + box.height / 2, 0, gtk_widget_get_height(GTK_WIDGET(self))));
  describe(self);
}

static void mz_tree_canvas_dispose(GObject *object) {
  MzTreeCanvas *self = MZ_TREE_CANVAS(object);
  let_go(self);
  g_clear_object(&self->glide);
  G_OBJECT_CLASS(mz_tree_canvas_parent_class)->dispose(object);
}

static void mz_tree_canvas_finalize(GObject *object) {
  MzTreeCanvas *self = MZ_TREE_CANVAS(object);
  g_object_unref(self->workspace);
  g_free(self->description);
  mz_mosaic_clear(&self->mosaic);
  G_OBJECT_CLASS(mz_tree_canvas_parent_class)->finalize(object);
}

static void mz_tree_canvas_class_init(MzTreeCanvasClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_tree_canvas_dispose;
  G_OBJECT_CLASS(class)->finalize = mz_tree_canvas_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = mz_tree_canvas_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "maze");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void mz_tree_canvas_init(MzTreeCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->pointed = MZ_NO_NODE;
  self->glide = adw_timed_animation_new(widget, 0, 1, GLIDE_MILLISECONDS,
                                        adw_callback_animation_target_new(on_glide, self, NULL));
  gtk_widget_set_focusable(widget, TRUE);
  mz_widget_set_name(self, _("Search tree"));
  mz_theme_watch(self);
  mz_pixels_watch(self);
  mz_navigation_install(widget, navigate);

  GtkEventController *motion = gtk_event_controller_motion_new();
  MZ_CONNECT(motion, "motion", on_motion, self);
  MZ_CONNECT(motion, "leave", on_leave, self);
  gtk_widget_add_controller(widget, motion);

  GtkEventController *keys = gtk_event_controller_key_new();
  MZ_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(widget, keys);

  GtkEventController *focus = gtk_event_controller_focus_new();
  MZ_CONNECT(focus, "enter", on_focus, self);
  gtk_widget_add_controller(widget, focus);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  MZ_CONNECT(drag, "drag-begin", on_drag_begin, self);
  MZ_CONNECT(drag, "drag-update", on_drag_update, self);
  MZ_CONNECT(drag, "drag-end", on_drag_end, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}

static void add_overlays(MzTreeCanvas *self, GtkOverlay *overlay) {
  self->title = mz_line_new("", "tree-title");
  g_object_set(self->title, "xalign", 0.5, "valign", GTK_ALIGN_START, "can-target", FALSE, NULL);
  self->placeholder = mz_label_new(_("The search tree grows here as a search runs."), "dim-label");
  g_object_set(self->placeholder, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "justify",
               GTK_JUSTIFY_CENTER, "can-target", FALSE, NULL);
  GtkWidget *alone = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "mz-widen-symbolic",
                                  "tooltip-text", _("Tree Alone"), "action-name", "win.tree-alone",
                                  "has-frame", FALSE, "focus-on-click", FALSE, "halign",
                                  GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  mz_widget_set_name(alone, _("Tree Alone"));
  gtk_widget_add_css_class(GTK_WIDGET(overlay), "tree");
  gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->title));
  gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->placeholder));
  gtk_overlay_add_overlay(overlay, alone);
}

MzTreeCanvas *mz_tree_canvas_new(MzWorkspace *workspace, guint index, GtkOverlay *overlay) {
  MzTreeCanvas *self = g_object_new(MZ_TYPE_TREE_CANVAS, NULL);
  self->workspace = g_object_ref(workspace);
  self->index = index;
  gtk_overlay_set_child(overlay, GTK_WIDGET(self));
  add_overlays(self, overlay);
  g_signal_connect(self, "resize", G_CALLBACK(follow), NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(let_go), NULL);
  MZ_CONNECT(workspace->document, "changed", on_document_changed, self);
  MZ_CONNECT(workspace->player, "changed", update, self);
  MZ_CONNECT(workspace->viewport, "changed", on_viewport_changed, self);
  MZ_CONNECT(workspace->viewport, "notify::conceals", update, self);
  MZ_CONNECT(workspace->viewport, "notify::text-scale", follow, self);
  return self;
}
