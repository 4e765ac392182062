#include "mz-maze-tools.h"

#include "mz-grid-drawing.h"
#include "mz-shapes.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  SWATCH_RADIUS = 4
};

static int get_number(MzBrush *brush, const char *property) {
  int number = 0;
  g_object_get(brush, property, &number, NULL);
  return number;
}

/* The edge keeps a swatch apart from a card of nearly its colour. */
static void draw_cell(cairo_t *cr, guint8 value) {
  const MzPalette *palette = mz_theme_get_palette();
  const double near = 1.5 + SWATCH_RADIUS;
  const double far = MZ_SWATCH - near;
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

static void draw_wall(cairo_t *cr, MzWorkspace *workspace G_GNUC_UNUSED) {
  draw_cell(cr, MZ_WALL);
}

static void draw_terrain(cairo_t *cr, MzWorkspace *workspace) {
  const int cost = get_number(workspace->brush, "terrain");
  g_autofree char *text = g_strdup_printf("%d", cost);
  draw_cell(cr, cost);
  mz_colour_use(cr, mz_theme_get_palette()->ink, 1);
  mz_shape_text(cr, text,
                (MzTextPlace){MZ_SWATCH / 2.0, MZ_SWATCH / 2.0, 0.5, 12, PANGO_WEIGHT_BOLD});
}

static const MzToolButton tools[] = {
    {"win.tool::wall", N_("Wall"), N_("Drag on floor to draw walls, or from a wall to erase"), NULL,
     draw_wall},
    {"win.tool::terrain", N_("Terrain"), N_("Drag to paint floor that costs more to enter"), NULL,
     draw_terrain},
    {"win.tool::start", N_("Start"), N_("Click a cell to put the start there"), NULL,
     mz_toolbox_draw_start},
    {"win.tool::goal", N_("Goal"), N_("Click a cell to put the goal there"), NULL,
     mz_toolbox_draw_goal},
    {"win.tool::erase", N_("Erase"), N_("Drag to turn cells into plain floor"),
     "mz-eraser-symbolic", NULL},
};

static const MzToolButton shapes[] = {
    {"win.shape::pencil", N_("Pencil"), N_("Drag to draw freehand"), "mz-pencil-symbolic", NULL},
    {"win.shape::line", N_("Line"), N_("Drag from one end to the other"), "mz-line-symbolic", NULL},
    {"win.shape::rectangle", N_("Rectangle"), N_("Drag from one corner to the opposite one"),
     "mz-rectangle-symbolic", NULL},
    {"win.shape::fill", N_("Fill"), N_("Click to paint a whole area of like cells"),
     "mz-fill-symbolic", NULL},
};

/* A row for one of the brush's numbers, over the whole range of that property. */
static void add_number(MzBrush *brush, GtkGrid *grid, int row, const char *property,
                       const char *name) {
  const GParamSpecInt *range =
      G_PARAM_SPEC_INT(g_object_class_find_property(G_OBJECT_GET_CLASS(brush), property));
  GtkWidget *spin = gtk_spin_button_new_with_range(range->minimum, range->maximum, 1);
  g_object_bind_property(brush, property, spin, "value",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  mz_widget_set_name(spin, name);
  gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), 0, row, 1,
                  1);
  gtk_grid_attach(grid, spin, 1, row, 1, 1);
}

/* A brush that is larger than one cell says so, as the next stroke would otherwise surprise. */
static void show_size(GtkMenuButton *button, GParamSpec *property G_GNUC_UNUSED, MzBrush *brush) {
  const int size = get_number(brush, "size");
  g_autofree char *text = g_strdup_printf("%d×%d", size, size);
  gtk_menu_button_set_child(button, size > 1
                                        ? gtk_label_new(text)
                                        : gtk_image_new_from_icon_name("mz-brush-size-symbolic"));
}

void mz_maze_tools_add(MzToolbox *toolbox, MzWorkspace *workspace) {
  mz_toolbox_add_buttons(toolbox, GTK_TYPE_TOGGLE_BUTTON, tools, G_N_ELEMENTS(tools));
  mz_toolbox_add_buttons(toolbox, GTK_TYPE_TOGGLE_BUTTON, shapes, G_N_ELEMENTS(shapes));
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  add_number(workspace->brush, grid, 0, "size", _("Brush size"));
  add_number(workspace->brush, grid, 1, "terrain", _("Terrain cost"));
  GtkMenuButton *button =
      mz_toolbox_add_popover(toolbox, GTK_WIDGET(grid), _("Brush Size and Terrain Cost"));
  MZ_CONNECT(workspace->brush, "notify::size", show_size, button);
  MZ_CONNECT(workspace->brush, "notify::terrain", mz_toolbox_redraw, toolbox);
  show_size(button, NULL, workspace->brush);
}
