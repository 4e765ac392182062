#include "mz-figure.h"

#include "mz-figure-text.h"
#include "mz-tree-painter.h"

#include <math.h>

#define DOTS_PER_POINT 2.8
#define USUAL_TEXT 12.0
#define DOTS_PER_TREE_UNIT 1.3
#define WIDEST_TREE_BESIDE 900.0 /* in points */

typedef struct {
  double text; /* the size of text, and the measure of every gap */
  int columns;
  int rows;
  double left; /* the room around each drawing */
  double right;
  double top;
  double bottom;
  double caption; /* the part of `top` that the caption takes */
  double legend;
  double cell;
  gboolean has_rulers;
  MzRect tree;        /* the size of the room for a tree; zeros if there is none */
  double tree_zoom;   /* at which the largest fits it */
  gboolean is_beside; /* its problem, and not beneath it */
} Layout;

const MzPalette *mz_figure_get_palette(const MzFigure *figure) {
  return figure->style.greyscale ? mz_palette_get_grey() : mz_palette_get(FALSE, FALSE);
}

/* Widens the room to hold the tree of any pane. */
static MzRect hold_trees(const MzFigure *figure, MzRect room) {
  for (guint i = 0; i < figure->pane_count; i++) {
    const MzTreeLayout *layout = figure->panes[i].tree_layout;
    room.width = MAX(room.width, layout != NULL ? layout->bounds.width : 0);
    room.height = MAX(room.height, layout != NULL ? layout->bounds.height : 0);
  }
  return room;
}

/* Zeros if it has no tree. */
static MzRect measure_trees(const MzFigure *figure) {
  return hold_trees(figure, figure->tree_room);
}

static gboolean has_problem(const MzFigure *figure) {
  return figure->style.views != MZ_VIEWS_TREE;
}

static int choose_columns(const MzFigure *figure) {
  const MzRect trees = measure_trees(figure);
  const MzRect *bounds = has_problem(figure) ? &figure->drawing->bounds : &trees;
  if (figure->pane_count <= 1 || bounds->width > 3 * bounds->height)
    return 1;
  if (bounds->height > 2 * bounds->width ||
      (figure->pane_count == 3 && bounds->height >= bounds->width))
    return (int)figure->pane_count;
  return 2;
}

gboolean mz_figure_has_tree_beside(const MzFigure *figure) {
  const MzRect *bounds = &figure->drawing->bounds;
  return figure->style.views == MZ_VIEWS_BOTH && choose_columns(figure) == 1 &&
         measure_trees(figure).width <= WIDEST_TREE_BESIDE && bounds->width <= 2 * bounds->height;
}

static double drawn_height(const Layout *layout, const MzRect *bounds) {
  const double problem = layout->cell * bounds->height;
  return layout->is_beside ? MAX(problem, layout->tree.height) : problem + layout->tree.height;
}

static double pane_height(const Layout *layout, const MzRect *bounds) {
  return layout->top + drawn_height(layout, bounds) + layout->bottom;
}

static double total_height(const Layout *layout, const MzRect *bounds) {
  return layout->rows * pane_height(layout, bounds) + layout->legend;
}

/* A tree is no larger than suits the text. The levels of a small one keep apart, as in its view. */
static void lay_out_tree(const MzFigure *figure, Layout *layout, double width) {
  const MzRect trees = measure_trees(figure);
  const double natural = layout->text / USUAL_TEXT;
  const double column = width / layout->columns;
  layout->is_beside = mz_figure_has_tree_beside(figure);
  const double room =
      layout->is_beside ? CLAMP(0.7 * natural * trees.width, 0.35 * column, 0.55 * column) : column;
  const double tallest =
      (layout->is_beside || !has_problem(figure) ? 1.25 : 0.8) * width / layout->rows;
  layout->tree_zoom =
      MIN(MIN((room - layout->text) / trees.width, tallest / trees.height), 1.1 * natural);
  const double spread = MIN(MZ_TREE_ZOOM_FOR_VALUES * natural * trees.height, 0.4 * room);
  layout->tree = (MzRect){0, 0, room, MAX(layout->tree_zoom * trees.height, spread)};
}

/* With cells as large as the width allows, unless that makes the figure very tall. */
static Layout lay_out(const MzFigure *figure, double width) {
  const MzRect *bounds = &figure->drawing->bounds;
  const double text = MAX(width / 60, MIN(8.5, width / 24));
  Layout layout = {.text = text, .columns = choose_columns(figure)};
  layout.rows = ((int)MAX(figure->pane_count, 1) + layout.columns - 1) / layout.columns;
  for (guint i = 0; i < figure->pane_count; i++)
    if (figure->panes[i].caption != NULL)
      layout.caption = 2 * text;
  /* Rulers are measured in whole pixels, so here they are made large and scaled down. */
  const double gutter =
      mz_rulers_measure(figure->drawing, figure->options, 40).left * 0.9 * text / 40;
  const gboolean axes = layout.has_rulers =
      figure->style.coordinates && gutter > 0 && has_problem(figure);
  layout.left = axes ? gutter + 0.2 * text : text;
  layout.right = axes ? 1.5 * text : text;
  layout.top = layout.caption + (axes ? 1.5 : 0.8) * text;
  layout.bottom = (axes ? 1.2 : 0.8) * text;
  layout.legend =
      figure->headline == NULL ? mz_figure_measure_legend(figure, width - text, text) : 0;
  if (measure_trees(figure).width > 0)
    lay_out_tree(figure, &layout, width);
  if (!has_problem(figure))
    return layout;
  layout.right += layout.is_beside ? layout.tree.width : 0;
  const double room = MAX(width / layout.columns - layout.left - layout.right, text);
  const double tallest =
      (layout.tree.height > 0 && !layout.is_beside ? 0.6 : 1.25) * width / layout.rows;
  layout.cell = MIN(room / bounds->width, tallest / bounds->height);
  layout.cell = MIN(layout.cell, figure->drawing->largest_figure_cell * text / USUAL_TEXT);
  return layout;
}

double mz_figure_measure(const MzFigure *figure, double width) {
  const Layout layout = lay_out(figure, width);
  return total_height(&layout, &figure->drawing->bounds);
}

double mz_figure_measure_cell(const MzFigure *figure, double width) {
  return lay_out(figure, width).cell;
}

double mz_figure_measure_tree_zoom(const MzFigure *figure, double width) {
  return lay_out(figure, width).tree_zoom;
}

static gboolean has_pixels(cairo_t *cr) {
  return cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

/* Device units to one of the user's. */
static double get_zoom(cairo_t *cr) {
  double x = 1;
  double y = 0;
  cairo_user_to_device_distance(cr, &x, &y);
  return hypot(x, y);
}

static double count_dots(cairo_t *cr, double length) {
  return length * get_zoom(cr) * (has_pixels(cr) ? 1 : DOTS_PER_POINT);
}

/* The scene of a pane, before it is scaled to the figure. */
static MzScene make_scene(const MzFigure *figure, const MzFigurePane *pane, cairo_t *cr,
                          const Layout *layout) {
  const MzDrawing *drawing = figure->drawing;
  const double dots = count_dots(cr, layout->cell);
  MzScene scene = {
      .drawing = drawing,
      .options = figure->options,
      .picture = pane->picture,
      .outline = pane->outline,
      .palette = mz_figure_get_palette(figure),
      .grid_lines = TRUE,
      .values = figure->style.values,
      .flaws = figure->style.legend,
      .vector = drawing->outline_count <= MZ_FIGURE_MOST_VECTOR_CELLS,
      .overlay = figure->style.overlay,
      .audit = pane->audit,
      .chips = figure->headline != NULL ? figure->headline->chips : NULL,
      .chip_count = figure->headline != NULL ? figure->headline->chip_count : 0,
      .sums_up = TRUE,
  };
  drawing->methods->suit_figure(&scene, dots, USUAL_TEXT * layout->cell / layout->text);
  const double side = scene.view.cell;
  scene.view = (MzView){side, -side * drawing->bounds.x, -side * drawing->bounds.y};
  scene.width = (int)ceil(side * drawing->bounds.width);
  scene.height = (int)ceil(side * drawing->bounds.height);
  scene.scale = CLAMP(ceil(dots / side), 1, 16);
  return scene;
}

/* The units that a tree is painted in, to one of the figure's. The more dots there are, the smaller
 * the nodes that still show their text. */
static double count_tree_units(cairo_t *cr, const Layout *layout) {
  const double wanted = 1.01 * MZ_TREE_ZOOM_FOR_VALUES / layout->tree_zoom;
  return MIN(MAX(wanted, USUAL_TEXT / layout->text), count_dots(cr, 1) / DOTS_PER_TREE_UNIT);
}

static MzKeys find_hidden_keys(const MzFigure *figure, cairo_t *cr, const Layout *layout) {
  const MzKeys hidden =
      layout->tree_zoom > 0
          ? mz_tree_find_hidden_keys(layout->tree_zoom * count_tree_units(cr, layout))
          : 0;
  if (!has_problem(figure))
    return hidden;
  const MzScene scene = make_scene(figure, &(MzFigurePane){0}, cr, layout);
  return hidden | mz_keys_find_hidden(figure->drawing, scene.view.cell) |
         (scene.values ? 0 : MZ_KEYS_OF_VALUES);
}

/* The trees of a frame are at one zoom, which is larger where other frames need more room. */
static void paint_tree(const MzFigure *figure, const MzFigurePane *pane, cairo_t *cr,
                       const Layout *layout, double x, double y) {
  const double units = count_tree_units(cr, layout);
  const double width = layout->tree.width * units;
  const double height = layout->tree.height * units;
  const double natural = units * layout->text / USUAL_TEXT;
  const MzRect area = {units * layout->text / 2, 0, width - units * layout->text, height};
  const MzRect trees = hold_trees(figure, (MzRect){0});
  const double zoom = MIN(MIN(area.width / trees.width, height / trees.height), 1.1 * natural);
  const MzScene scene = {.picture = pane->picture,
                         .outline = pane->outline,
                         .palette = mz_figure_get_palette(figure),
                         .width = (int)ceil(width),
                         .height = (int)ceil(height),
                         .vector = TRUE,
                         .chips = figure->headline != NULL ? figure->headline->chips : NULL,
                         .chip_count = figure->headline != NULL ? figure->headline->chip_count : 0};
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, 1 / units, 1 / units);
  mz_tree_paint(cr, &scene,
                &(MzTreeScene){pane->tree, pane->tree_layout,
                               mz_tree_view_make(pane->tree_layout, zoom,
                                                 MZ_TREE_ZOOM_FOR_VALUES * natural, area),
                               MZ_NO_NODE});
  cairo_restore(cr);
}

static void paint_pane(const MzFigure *figure, const MzFigurePane *pane, cairo_t *cr,
                       const Layout *layout, MzView view) {
  const MzScene scene = make_scene(figure, pane, cr, layout);
  cairo_save(cr);
  cairo_translate(cr, view.x, view.y);
  cairo_scale(cr, view.cell / scene.view.cell, view.cell / scene.view.cell);
  mz_paint(cr, &scene);
  cairo_restore(cr);
  if (layout->has_rulers)
    figure->drawing->methods->rulers->print(cr, &scene, view, layout->text);
}

/* Whole pixels keep the cells equal and their edges sharp. */
static MzView snap_corner(cairo_t *cr, MzView view) {
  if (has_pixels(cr)) {
    cairo_user_to_device(cr, &view.x, &view.y);
    view = (MzView){view.cell, round(view.x), round(view.y)};
    cairo_device_to_user(cr, &view.x, &view.y);
  }
  return view;
}

static void paint_laid_out(const MzFigure *figure, cairo_t *cr, const Layout *layout, double width,
                           double top) {
  const MzRect *bounds = &figure->drawing->bounds;
  const double column = width / layout->columns;
  const double spare = column - layout->left - layout->right - layout->cell * bounds->width;
  for (int i = 0; i < (int)MAX(figure->pane_count, 1); i++) {
    const MzFigurePane *pane = figure->pane_count > 0 ? &figure->panes[i] : &(MzFigurePane){0};
    const div_t place = div(i, layout->columns);
    const double x = place.rem * column;
    const double y = top + place.quot * pane_height(layout, bounds);
    if (pane->caption != NULL)
      mz_figure_paint_words(cr, pane->caption,
                            (MzRect){x + layout->text / 2, y + 0.3 * layout->text,
                                     column - layout->text, layout->caption},
                            0.5, 1.1 * layout->text, PANGO_WEIGHT_BOLD);
    const double problem = layout->cell * bounds->height;
    const double drop = layout->is_beside ? (drawn_height(layout, bounds) - problem) / 2 : 0;
    if (has_problem(figure))
      paint_pane(figure, pane, cr, layout,
                 snap_corner(cr, (MzView){layout->cell, x + layout->left + spare / 2,
                                          y + layout->top + drop}));
    if (pane->tree != NULL)
      paint_tree(figure, pane, cr, layout, x + column - layout->tree.width,
                 y + layout->top + drawn_height(layout, bounds) - layout->tree.height -
                     (layout->is_beside ? MAX(problem - layout->tree.height, 0) / 2 : 0));
  }
  if (layout->legend > 0)
    mz_figure_paint_legend(figure, cr, mz_figure_get_palette(figure),
                           (MzRect){layout->text / 2,
                                    top + layout->rows * pane_height(layout, bounds),
                                    width - layout->text, 0},
                           layout->text, find_hidden_keys(figure, cr, layout));
}

MzKeys mz_figure_paint(const MzFigure *figure, cairo_t *cr, double width, double height) {
  const MzRect *bounds = &figure->drawing->bounds;
  Layout layout = lay_out(figure, width);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, width, height);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_fill(cr);

  /* Short of height, the cells give way first, until they would have less of it than the text. */
  const double cells = layout.rows * drawn_height(&layout, bounds);
  const double words = total_height(&layout, bounds) - cells;
  const double share = MIN(MAX(height - words, words) / cells, 1);
  layout.cell *= share;
  layout.tree.height *= share;
  layout.tree_zoom *= share;
  const double shrink = MIN(height / total_height(&layout, bounds), 1);
  cairo_translate(cr, width * (1 - shrink) / 2, 0);
  cairo_scale(cr, shrink, shrink);

  const double dots = count_dots(cr, layout.cell);
  if (has_pixels(cr) && dots > 0 && floor(dots) >= 0.9 * dots)
    layout.cell *= (floor(dots) + 1e-9) / dots;
  paint_laid_out(figure, cr, &layout, width, (height / shrink - total_height(&layout, bounds)) / 2);
  const MzKeys hidden = find_hidden_keys(figure, cr, &layout);
  cairo_restore(cr);
  return hidden;
}
