#include "mz-route.h"

#include "mz-annotations.h"
#include "mz-shapes.h"

#include <math.h>
#include <string.h>

static inline MzPoint point_at(const MzRoute *route, const MzScene *scene, gsize index) {
  return mz_grid_point(mz_scene_get_grid(scene), route->states[index]);
}

static inline gboolean may_show(MzRange visible, MzPoint a, MzPoint b) {
  return MAX(a.x, b.x) >= visible.first.x && MIN(a.x, b.x) < visible.end.x &&
         MAX(a.y, b.y) >= visible.first.y && MIN(a.y, b.y) < visible.end.y;
}

static gboolean has_long_lines(const MzRoute *route, const MzScene *scene) {
  return scene->picture != NULL &&
         (scene->picture->traits & (MZ_TRAIT_ANY_ANGLE | (!route->is_found ? MZ_TRAIT_JUMPS : 0)));
}

gsize mz_route_count_hidden(const MzRoute *route, const MzScene *scene, MzRange visible,
                            MzPoint point) {
  const int across = MAX(visible.first.x - point.x, point.x - visible.end.x + 1);
  const int down = MAX(visible.first.y - point.y, point.y - visible.end.y + 1);
  return has_long_lines(route, scene) ? 0 : MAX(MAX(across, down), 0);
}

static void add_point(cairo_t *cr, const MzScene *scene, MzPoint point) {
  const MzView *view = &scene->view;
  const MzRect rect = mz_scene_cell_rect(scene, point);
  if (scene->vector)
    cairo_line_to(cr, view->x + (point.x + 0.5) * view->cell,
                  view->y + (point.y + 0.5) * view->cell);
  else
    cairo_line_to(cr, rect.x + mz_scene_round_length(scene, rect.width / 2 - 0.1),
                  rect.y + mz_scene_round_length(scene, rect.height / 2 - 0.1));
}

static gboolean goes_straight_on(const MzRoute *route, const MzScene *scene, gsize index) {
  if (index + 1 == route->length)
    return FALSE;
  const MzPoint before = point_at(route, scene, index - 1);
  const MzPoint here = point_at(route, scene, index);
  const MzPoint after = point_at(route, scene, index + 1);
  return here.x - before.x == after.x - here.x && here.y - before.y == after.y - here.y;
}

static double line_width(const MzRoute *route, const MzScene *scene) {
  if (scene->view.cell < MZ_MIN_CELL_FOR_SHAPES)
    return CLAMP(scene->view.cell / 2, 1.5, 4);
  const double half = MAX(2, scene->view.cell * (mz_annotations_show_values(scene) ? 0.06 : 0.1));
  return 2 * mz_scene_round_length(scene, route->is_thin ? 1 : half);
}

void mz_route_stroke(const MzRoute *route, const MzScene *scene, cairo_t *cr) {
  const MzRange visible = mz_scene_visible_cells(scene);
  gboolean joined = FALSE;
  for (gsize i = 1; i < route->length; i++) {
    const MzPoint from = point_at(route, scene, i - 1);
    const MzPoint to = point_at(route, scene, i);
    if (!may_show(visible, from, to)) {
      joined = FALSE;
      i += MAX(mz_route_count_hidden(route, scene, visible, to), 1) - 1;
      continue;
    }
    if (!joined) {
      cairo_new_sub_path(cr);
      add_point(cr, scene, from);
    }
    if (!goes_straight_on(route, scene, i) || !may_show(visible, to, to))
      add_point(cr, scene, to);
    joined = TRUE;
  }
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  mz_shape_stroke_route(cr, scene->palette, route->colour, line_width(route, scene),
                        !route->is_found);
}

/* Between two positions of a square pen's top left corner. */
static void plot_line(MzRaster *raster, MzPoint a, MzPoint b, int pen, MzColour colour) {
  const int steps = MAX(ABS(b.x - a.x), ABS(b.y - a.y));
  if (a.x == b.x || a.y == b.y) {
    mz_raster_fill(raster, MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x) + pen, MAX(a.y, b.y) + pen,
                   colour);
    return;
  }
  for (int step = 0; step <= steps; step++) {
    const int x = a.x + (int)((gint64)(b.x - a.x) * step / steps);
    const int y = a.y + (int)((gint64)(b.y - a.y) * step / steps);
    mz_raster_fill(raster, x, y, x + pen, y + pen, colour);
  }
}

/* A dot wherever a pixel has a cell of the route. `corner` is that of the first cell's dot. */
static void plot_set(const MzRoute *route, const MzScene *scene, MzRaster *raster, MzView corner,
                     int pen) {
  const MzRange visible = mz_scene_visible_cells(scene);
  const int columns = MAX(visible.end.x - visible.first.x, 0);
  const int words = (columns + MZ_SET_WORD_BITS - 1) / MZ_SET_WORD_BITS;
  g_autofree guint64 *row = g_new0(guint64, words + 2);
  for (int y = visible.first.y; y < visible.end.y; y++) {
    const MzCell first = mz_grid_cell(mz_scene_get_grid(scene), (MzPoint){visible.first.x, y});
    for (int i = 0; i < words; i++)
      row[i] |= mz_state_set_read(route->set, first + (MzState)i * MZ_SET_WORD_BITS);
    const int top = (int)(corner.y + y * corner.cell);
    if (y + 1 < visible.end.y && (int)(corner.y + (y + 1) * corner.cell) == top)
      continue;
    for (int x = 0; x < columns;) {
      const guint64 bits = mz_state_set_read(row, x);
      x += bits != 0 ? __builtin_ctzll(bits) : MZ_SET_WORD_BITS;
      if (bits == 0 || x >= columns)
        continue;
      const int left = (int)(corner.x + (visible.first.x + x) * corner.cell);
      mz_raster_fill(raster, left, top, left + pen, top + pen, route->colour);
      x = MAX(x + 1, (int)ceil((left + 1 - corner.x) / corner.cell) - visible.first.x);
    }
    memset(row, 0, words * sizeof *row);
  }
}

void mz_route_plot(const MzRoute *route, const MzScene *scene, MzRaster *raster) {
  const MzRange visible = mz_scene_visible_cells(scene);
  const double side = scene->view.cell * scene->scale;
  const int pen =
      (int)lround(route->is_thin ? scene->scale : MAX(side * 0.4, MIN(2, side + 1) * scene->scale));
  const double left = scene->view.x * scene->scale + (side - pen + 1) / 2;
  const double top = scene->view.y * scene->scale + (side - pen + 1) / 2;
  /* Where several cells share a pixel, a path from cell to cell needs only a dot for every few. */
  const gsize stride = side < 1 && !has_long_lines(route, scene) ? (gsize)(pen / side) : 0;
  if (stride > 0 && route->set != NULL && route->length / stride > MZ_LONG_ROUTE) {
    plot_set(route, scene, raster, (MzView){side, left, top}, pen);
    return;
  }
  const gsize step = MAX(stride, 1);
  for (gsize i = 1; i < route->length; i += step) {
    const MzPoint to = point_at(route, scene, i);
    const MzPoint from = stride > 0 ? to : point_at(route, scene, i - 1);
    if (!may_show(visible, from, to)) {
      i += (MAX(mz_route_count_hidden(route, scene, visible, to), 1) - 1) / step * step;
      continue;
    }
    const MzPoint b = {(int)(left + to.x * side), (int)(top + to.y * side)};
    if (stride > 0)
      mz_raster_fill(raster, b.x, b.y, b.x + pen, b.y + pen, route->colour);
    else
      plot_line(raster, (MzPoint){(int)(left + from.x * side), (int)(top + from.y * side)}, b, pen,
                route->colour);
  }
}
