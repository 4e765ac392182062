#include "mz-figure.h"

#include "mz-figure-text.h"
#include "mz-painter.h"

#include <math.h>

enum {
  /* The least sides of a cell, in the dots that the reader can make out. */
  DOTS_FOR_VALUES = 28,
  DOTS_FOR_SHAPES = 16,
  /* The sides at which the painter draws such cells, before they are scaled to the figure. */
  SIDE_FOR_VALUES = 56,
  SIDE_FOR_SHAPES = 30,
  MOST_PLAIN_SIDE = 11,
};

#define DOTS_PER_POINT 2.8

typedef struct {
  double text; /* the size of text, and the measure of every gap */
  int columns;
  int rows;
  double left; /* the room around each grid */
  double right;
  double top;
  double bottom;
  double caption; /* the part of `top` that the caption takes */
  double legend;
  double cell;
} Layout;

static const MzPalette *get_palette(const MzFigure *figure) {
  return figure->style.greyscale ? mz_palette_get_grey() : mz_palette_get(FALSE, FALSE);
}

static int choose_columns(const MzFigure *figure) {
  const MzGrid *grid = figure->maze->grid;
  if (figure->pane_count <= 1 || grid->width > 3 * grid->height)
    return 1;
  if (grid->height > 2 * grid->width || (figure->pane_count == 3 && grid->height >= grid->width))
    return (int)figure->pane_count;
  return 2;
}

static double pane_height(const Layout *layout, const MzGrid *grid) {
  return layout->top + layout->cell * grid->height + layout->bottom;
}

static double total_height(const Layout *layout, const MzGrid *grid) {
  return layout->rows * pane_height(layout, grid) + layout->legend;
}

/* With cells as large as the width allows, unless that makes the figure very tall. */
static Layout lay_out(const MzFigure *figure, double width) {
  const MzGrid *grid = figure->maze->grid;
  const double text = MAX(width / 60, MIN(8.5, width / 24));
  Layout layout = {.text = text, .columns = choose_columns(figure)};
  layout.rows = ((int)MAX(figure->pane_count, 1) + layout.columns - 1) / layout.columns;
  for (guint i = 0; i < figure->pane_count; i++)
    if (figure->panes[i].caption != NULL)
      layout.caption = 2 * text;
  const gboolean axes = figure->style.coordinates;
  layout.left = axes ? mz_figure_measure_gutter(grid, text) + 0.5 * text : text;
  layout.right = axes ? 1.5 * text : text;
  layout.top = layout.caption + (axes ? 1.5 : 0.8) * text;
  layout.bottom = (axes ? 1.2 : 0.8) * text;
  /* Whether the cells have room for numbers is not known yet. */
  const MzRect line = {0, 0, width - text, 0};
  for (int has_room = FALSE; figure->style.legend && has_room <= TRUE; has_room++) {
    const double rows = mz_figure_paint_legend(figure, NULL, NULL, line, text, has_room);
    layout.legend = MAX(layout.legend, 0.4 * text + rows);
  }
  const double room = MAX(width / layout.columns - layout.left - layout.right, text);
  layout.cell = MIN(room / grid->width, 1.25 * width / layout.rows / grid->height);
  return layout;
}

double mz_figure_measure(const MzFigure *figure, double width) {
  const Layout layout = lay_out(figure, width);
  return total_height(&layout, figure->maze->grid);
}

double mz_figure_measure_cell(const MzFigure *figure, double width) {
  return lay_out(figure, width).cell;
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

static gboolean shows_values(const MzFigure *figure, cairo_t *cr, double cell) {
  return figure->style.values && figure->style.overlay != MZ_OVERLAY_ORDER &&
         count_dots(cr, cell) >= DOTS_FOR_VALUES;
}

static gboolean shows_numbers(const MzFigure *figure, cairo_t *cr, double cell) {
  return figure->style.overlay == MZ_OVERLAY_ORDER ? count_dots(cr, cell) >= DOTS_FOR_SHAPES
                                                   : shows_values(figure, cr, cell);
}

/* The painter decides what a cell shows by its side, and sizes the ends in the same units. */
static double choose_side(const MzFigure *figure, cairo_t *cr, const Layout *layout) {
  const double dots = count_dots(cr, layout->cell);
  const double beside_text = 12 * layout->cell / layout->text;
  if (shows_values(figure, cr, layout->cell))
    return SIDE_FOR_VALUES;
  if (dots >= DOTS_FOR_SHAPES)
    return CLAMP(2 * round(beside_text / 2), SIDE_FOR_SHAPES, SIDE_FOR_VALUES);
  return beside_text < 1 ? beside_text : MIN(round(beside_text), MOST_PLAIN_SIDE);
}

static void paint_pane(const MzFigure *figure, const MzFigurePane *pane, cairo_t *cr,
                       const Layout *layout, MzView view) {
  const MzGrid *grid = figure->maze->grid;
  const double side = choose_side(figure, cr, layout);
  const MzScene scene = {
      .maze = figure->maze,
      .picture = pane->picture,
      .outline = pane->outline,
      .palette = get_palette(figure),
      .view = {side, 0, 0},
      .width = (int)ceil(side * grid->width),
      .height = (int)ceil(side * grid->height),
      .scale = CLAMP(ceil(count_dots(cr, view.cell) / side), 1, 16),
      .grid_lines = TRUE,
      .values = shows_values(figure, cr, view.cell),
      .vector = mz_grid_size(grid) <= MZ_FIGURE_MOST_VECTOR_CELLS,
      .overlay = figure->style.overlay,
      .audit = pane->audit,
  };
  cairo_save(cr);
  cairo_translate(cr, view.x, view.y);
  cairo_scale(cr, view.cell / side, view.cell / side);
  mz_paint(cr, &scene);
  cairo_restore(cr);
  if (figure->style.coordinates)
    mz_figure_paint_coordinates(cr, &scene, view, layout->text);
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
  const MzGrid *grid = figure->maze->grid;
  const double column = width / layout->columns;
  const double spare = column - layout->left - layout->right - layout->cell * grid->width;
  for (int i = 0; i < (int)MAX(figure->pane_count, 1); i++) {
    const MzFigurePane *pane = figure->pane_count > 0 ? &figure->panes[i] : &(MzFigurePane){0};
    const div_t place = div(i, layout->columns);
    const double x = place.rem * column;
    const double y = top + place.quot * pane_height(layout, grid);
    if (pane->caption != NULL)
      mz_figure_paint_caption(cr, pane->caption,
                              (MzRect){x + layout->text / 2, y + 0.3 * layout->text,
                                       column - layout->text, layout->caption},
                              layout->text);
    paint_pane(
        figure, pane, cr, layout,
        snap_corner(cr, (MzView){layout->cell, x + layout->left + spare / 2, y + layout->top}));
  }
  if (figure->style.legend)
    mz_figure_paint_legend(figure, cr, get_palette(figure),
                           (MzRect){layout->text / 2,
                                    top + layout->rows * pane_height(layout, grid),
                                    width - layout->text, 0},
                           layout->text, shows_numbers(figure, cr, layout->cell));
}

void mz_figure_paint(const MzFigure *figure, cairo_t *cr, double width, double height) {
  const MzGrid *grid = figure->maze->grid;
  Layout layout = lay_out(figure, width);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, width, height);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_fill(cr);

  /* Short of height, the cells give way first, until they would have less of it than the text. */
  const double cells = layout.rows * layout.cell * grid->height;
  const double words = total_height(&layout, grid) - cells;
  layout.cell *= MIN(MAX(height - words, words) / cells, 1);
  const double shrink = MIN(height / total_height(&layout, grid), 1);
  cairo_translate(cr, width * (1 - shrink) / 2, 0);
  cairo_scale(cr, shrink, shrink);

  const double dots = count_dots(cr, layout.cell);
  if (has_pixels(cr) && floor(dots) >= 0.9 * dots)
    layout.cell *= (floor(dots) + 1e-9) / dots;
  paint_laid_out(figure, cr, &layout, width, (height / shrink - total_height(&layout, grid)) / 2);
  cairo_restore(cr);
}
