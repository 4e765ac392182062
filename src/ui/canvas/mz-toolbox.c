#include "mz-toolbox.h"

#include "mz-grid-drawing.h"
#include "mz-shapes.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  SWATCH = 20,
  SWATCH_RADIUS = 4,
  SPARE_HEIGHT = 120, /* what the buttons share on top of their least height, where there is room */
};

struct _MzToolbox {
  GtkWidget parent_instance;
  MzBrush *brush;
  GtkBox *box;
  GtkMenuButton *options;
  GtkWidget *focus; /* what had the keyboard before the popover; a weak pointer */
};

G_DEFINE_FINAL_TYPE(MzToolbox, mz_toolbox, GTK_TYPE_WIDGET)

static int get_number(MzBrush *brush, const char *property) {
  int number = 0;
  g_object_get(brush, property, &number, NULL);
  return number;
}

/* The edge keeps a swatch apart from a card of nearly its colour. */
static void draw_cell(cairo_t *cr, guint8 value) {
  const MzPalette *palette = mz_theme_get_palette();
  const double near = 1.5 + SWATCH_RADIUS;
  const double far = SWATCH - near;
  cairo_arc(cr, far, far, SWATCH_RADIUS, 0, G_PI_2);
  cairo_arc(cr, near, far, SWATCH_RADIUS, G_PI_2, G_PI);
  cairo_arc(cr, near, near, SWATCH_RADIUS, G_PI, 3 * G_PI_2);
  cairo_arc(cr, far, near, SWATCH_RADIUS, 3 * G_PI_2, 0);
  cairo_close_path(cr);
  mz_colour_use(cr, mz_palette_tint(palette, palette->floor, value), 1);
  cairo_fill_preserve(cr);
  mz_colour_use(cr, palette->ink, 0.3);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

static void draw_wall(cairo_t *cr, MzBrush *brush G_GNUC_UNUSED) {
  draw_cell(cr, MZ_WALL);
}

static void draw_terrain(cairo_t *cr, MzBrush *brush) {
  const int cost = get_number(brush, "terrain");
  g_autofree char *text = g_strdup_printf("%d", cost);
  draw_cell(cr, cost);
  mz_colour_use(cr, mz_theme_get_palette()->ink, 1);
  mz_shape_text(cr, text, (MzTextPlace){SWATCH / 2.0, SWATCH / 2.0, 0.5, 12, PANGO_WEIGHT_BOLD});
}

static void draw_start(cairo_t *cr, MzBrush *brush G_GNUC_UNUSED) {
  mz_shape_end(cr, mz_theme_get_palette(), MZ_END_START, (MzRect){0, 0, SWATCH, SWATCH});
}

static void draw_goal(cairo_t *cr, MzBrush *brush G_GNUC_UNUSED) {
  mz_shape_end(cr, mz_theme_get_palette(), MZ_END_GOAL, (MzRect){0, 0, SWATCH, SWATCH});
}

/* A button shows an icon, or else a swatch. */
typedef struct {
  const char *action;
  const char *name;
  const char *hint; /* or NULL */
  const char *icon;
  void (*draw)(cairo_t *cr, MzBrush *brush);
} Button;

static const Button tools[] = {
    {"brush.tool::wall", N_("Wall"), N_("Drag on floor to draw walls, or from a wall to erase"),
     NULL, draw_wall},
    {"brush.tool::terrain", N_("Terrain"), N_("Drag to paint floor that costs more to enter"), NULL,
     draw_terrain},
    {"brush.tool::start", N_("Start"), N_("Click a cell to put the start there"), NULL, draw_start},
    {"brush.tool::goal", N_("Goal"), N_("Click a cell to put the goal there"), NULL, draw_goal},
    {"brush.tool::erase", N_("Erase"), N_("Drag to turn cells into plain floor"),
     "mz-eraser-symbolic", NULL},
};

static const Button shapes[] = {
    {"brush.shape::pencil", N_("Pencil"), N_("Drag to draw freehand"), "mz-pencil-symbolic", NULL},
    {"brush.shape::line", N_("Line"), N_("Drag from one end to the other"), "mz-line-symbolic",
     NULL},
    {"brush.shape::rectangle", N_("Rectangle"), N_("Drag from one corner to the opposite one"),
     "mz-rectangle-symbolic", NULL},
    {"brush.shape::fill", N_("Fill"), N_("Click to paint a whole area of like cells"),
     "mz-fill-symbolic", NULL},
};

static const Button history[] = {
    {"win.undo", N_("Undo"), NULL, "edit-undo-symbolic", NULL},
    {"win.redo", N_("Redo"), NULL, "edit-redo-symbolic", NULL},
};

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                        int height G_GNUC_UNUSED, gpointer button) {
  MzToolbox *self = MZ_TOOLBOX(gtk_widget_get_ancestor(GTK_WIDGET(area), MZ_TYPE_TOOLBOX));
  ((const Button *)button)->draw(cr, self->brush);
}

static GtkWidget *make_swatch(MzToolbox *self, const Button *button) {
  GtkWidget *swatch =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH, "content-height", SWATCH,
                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, (gpointer)button, NULL);
  mz_theme_watch(swatch);
  MZ_CONNECT(self->brush, "notify::terrain", gtk_widget_queue_draw, swatch);
  return swatch;
}

static void add_control(MzToolbox *self, GtkWidget *control, const char *name, const char *hint) {
  g_autofree char *tooltip = hint != NULL ? g_markup_printf_escaped("<b>%s</b>\n%s", name, hint)
                                          : g_markup_escape_text(name, -1);
  g_object_set(control, "has-frame", FALSE, "focus-on-click", FALSE, "vexpand", TRUE,
               "tooltip-markup", tooltip, NULL);
  mz_widget_set_name(control, name);
  gtk_box_append(self->box, control);
}

static void add_buttons(MzToolbox *self, GType type, const Button *buttons, gsize count) {
  if (gtk_widget_get_first_child(GTK_WIDGET(self->box)) != NULL)
    gtk_box_append(self->box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  for (const Button *button = buttons; button < buttons + count; button++) {
    GtkWidget *face = button->icon != NULL ? gtk_image_new_from_icon_name(button->icon)
                                           : make_swatch(self, button);
    GtkWidget *control = g_object_new(type, "child", face, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(control), button->action);
    add_control(self, control, _(button->name), button->hint != NULL ? _(button->hint) : NULL);
  }
}

/* A row for one of the brush's numbers, over the whole range of that property. */
static void add_number(MzToolbox *self, GtkGrid *grid, int row, const char *property,
                       const char *name) {
  const GParamSpecInt *range =
      G_PARAM_SPEC_INT(g_object_class_find_property(G_OBJECT_GET_CLASS(self->brush), property));
  GtkWidget *spin = gtk_spin_button_new_with_range(range->minimum, range->maximum, 1);
  g_object_bind_property(self->brush, property, spin, "value",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  mz_widget_set_name(spin, name);
  gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), 0, row, 1,
                  1);
  gtk_grid_attach(grid, spin, 1, row, 1, 1);
}

/* A brush that is larger than one cell says so, as the next stroke would otherwise surprise. */
static void show_size(MzToolbox *self) {
  const int size = get_number(self->brush, "size");
  g_autofree char *text = g_strdup_printf("%d×%d", size, size);
  gtk_menu_button_set_child(self->options,
                            size > 1 ? gtk_label_new(text)
                                     : gtk_image_new_from_icon_name("mz-brush-size-symbolic"));
}

static void remember_focus(GtkMenuButton *button, gpointer data) {
  g_set_weak_pointer(&MZ_TOOLBOX(data)->focus,
                     gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(button))));
}

static void restore_focus(MzToolbox *self) {
  if (self->focus != NULL)
    gtk_widget_grab_focus(self->focus);
}

static void add_options(MzToolbox *self) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  add_number(self, grid, 0, "size", _("Brush size"));
  add_number(self, grid, 1, "terrain", _("Terrain cost"));
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);
  self->options =
      g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, "direction", GTK_ARROW_RIGHT, NULL);
  gtk_menu_button_set_create_popup_func(self->options, remember_focus, self, NULL);
  MZ_CONNECT(popover, "closed", restore_focus, self);
  MZ_CONNECT(self->brush, "notify::size", show_size, self);
  show_size(self);
  add_control(self, GTK_WIDGET(self->options), _("Brush Size and Terrain Cost"), NULL);
}

static void add_actions(MzToolbox *self) {
  static const char *const properties[] = {"tool", "shape"};
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  for (gsize i = 0; i < G_N_ELEMENTS(properties); i++) {
    g_autoptr(GPropertyAction) action =
        g_property_action_new(properties[i], self->brush, properties[i]);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  }
  gtk_widget_insert_action_group(GTK_WIDGET(self), "brush", G_ACTION_GROUP(group));
}

static void mz_toolbox_measure(GtkWidget *widget, GtkOrientation orientation,
                               int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                               int *minimum_baseline G_GNUC_UNUSED,
                               int *natural_baseline G_GNUC_UNUSED) {
  gtk_widget_measure(GTK_WIDGET(MZ_TOOLBOX(widget)->box), orientation, -1, minimum, natural, NULL,
                     NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural += SPARE_HEIGHT;
}

static void mz_toolbox_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  gtk_widget_allocate(GTK_WIDGET(MZ_TOOLBOX(widget)->box), width, height, baseline, NULL);
}

static void mz_toolbox_dispose(GObject *object) {
  MzToolbox *self = MZ_TOOLBOX(object);
  g_clear_weak_pointer(&self->focus);
  mz_widget_unparent_children(GTK_WIDGET(self));
  g_clear_object(&self->brush);
  G_OBJECT_CLASS(mz_toolbox_parent_class)->dispose(object);
}

static void mz_toolbox_class_init(MzToolboxClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_toolbox_dispose;
  GTK_WIDGET_CLASS(class)->measure = mz_toolbox_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = mz_toolbox_size_allocate;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "toolbox");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void mz_toolbox_init(MzToolbox *self) {
  g_object_set(self, "valign", GTK_ALIGN_START, "vexpand", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  mz_widget_set_name(self, _("Tools"));
  self->box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_set_parent(GTK_WIDGET(self->box), GTK_WIDGET(self));
}

GtkWidget *mz_toolbox_new(MzBrush *brush) {
  MzToolbox *self = g_object_new(MZ_TYPE_TOOLBOX, NULL);
  self->brush = g_object_ref(brush);
  add_actions(self);
  add_buttons(self, GTK_TYPE_TOGGLE_BUTTON, tools, G_N_ELEMENTS(tools));
  add_buttons(self, GTK_TYPE_TOGGLE_BUTTON, shapes, G_N_ELEMENTS(shapes));
  add_options(self);
  add_buttons(self, GTK_TYPE_BUTTON, history, G_N_ELEMENTS(history));
  return GTK_WIDGET(self);
}
