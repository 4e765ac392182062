#include "mz-painter.h"

#include "mz-algorithm.h"
#include "mz-numerals.h"
#include "mz-route.h"

#include <math.h>

enum {
  MIN_CELL_FOR_NUMBERS = 18,
  MIN_END_SIZE = 16, /* the ends stay easy to find however small the cells */
  MIN_POINTER_SIZE = 7,
};

static MzRect cell_rect_at_least(const MzScene *scene, MzPoint point, double size) {
  const MzRect rect = mz_scene_cell_rect(scene, point);
  if (rect.width >= size)
    return rect;
  return (MzRect){round(rect.x + (rect.width - size) / 2), round(rect.y + (rect.height - size) / 2),
                  size, size};
}

static void paint_border(cairo_t *cr, const MzScene *scene) {
  /* Clipped by hand: a zoomed-in grid is larger than Cairo's coordinates allow. */
  const MzRect grid = mz_scene_grid_rect(scene);
  const double x = MAX(grid.x, -2);
  const double y = MAX(grid.y, -2);
  const MzRect shown = {x, y, MIN(grid.x + grid.width, scene->width + 2) - x,
                        MIN(grid.y + grid.height, scene->height + 2) - y};
  mz_shape_add_outline(cr, shown, -1, 1);
  mz_colour_use(cr, scene->palette->ink, 0.2);
  cairo_fill(cr);
}

static void paint_terrain_costs(cairo_t *cr, const MzScene *scene) {
  const MzRange visible = mz_scene_visible_cells(scene);
  const double side = scene->view.cell;
  g_autoptr(MzNumerals) numerals =
      mz_numerals_new(cr, round(MAX(9, 0.24 * side)), PANGO_WEIGHT_BOLD);
  for (int y = visible.first.y; y < visible.end.y; y++) {
    for (int x = visible.first.x; x < visible.end.x; x++) {
      const guint8 value = mz_grid_get(scene->maze->grid, (MzPoint){x, y});
      if (value <= MZ_FLOOR)
        continue;
      const MzRect rect = mz_scene_cell_rect(scene, (MzPoint){x, y});
      mz_numerals_add(numerals, (char[]){(char)('0' + value), '\0'}, rect.x + 0.08 * side,
                      rect.y + MAX(6, 0.18 * side), 0, side);
    }
  }
  mz_numerals_show(numerals, cr, scene->palette->ink, 0.75);
}

static void paint_cut_offs(cairo_t *cr, const MzScene *scene) {
  const MzProblem *problem = &scene->picture->problem;
  const MzRange visible = mz_scene_visible_cells(scene);
  const double side = scene->view.cell;
  const double thickness = MAX(1, round(side / 26));
  g_autoptr(MzNumerals) numerals =
      mz_numerals_new(cr, round(MAX(10, 0.32 * side)), PANGO_WEIGHT_BOLD);
  for (int y = visible.first.y; y < visible.end.y; y++) {
    for (int x = visible.first.x; x < visible.end.x; x++) {
      const MzPoint point = {x, y};
      const MzCell cell = mz_grid_cell(scene->maze->grid, point);
      if (mz_scene_look(scene, cell) != MZ_LOOK_CUT_OFF)
        continue;
      MzRect rect = mz_scene_cell_rect(scene, point);
      rect.width -= scene->grid_lines;
      rect.height -= scene->grid_lines;
      mz_shape_add_outline(cr, rect, thickness, thickness);
      if (side < MIN_CELL_FOR_NUMBERS)
        continue;
      const MzCost f =
          mz_problem_f(problem, mz_picture_get_visit(scene->picture, cell, MZ_SIDE_FORWARD)->g,
                       mz_problem_h(problem, point));
      mz_numerals_add(numerals, MZ_DECIMAL(mz_problem_to_number(problem, f), 1),
                      rect.x + rect.width / 2, rect.y + rect.height / 2, 0.5, side - 4 * thickness);
    }
  }
  mz_colour_use(cr, scene->palette->cut_off, 1);
  cairo_fill(cr);
  mz_numerals_show(numerals, cr, mz_colour_mix(scene->palette->cut_off, scene->palette->ink, 0.2),
                   1);
}

static void add_centre(cairo_t *cr, const MzScene *scene, MzCell cell) {
  const MzRect rect = mz_scene_cell_rect(scene, mz_grid_point(scene->maze->grid, cell));
  cairo_line_to(cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

/* Where parents are not neighbours, a line joins each open or closed cell to its own. Theta* has
 * such a line for every cell, so it shows only those of the open list. */
static void paint_links(cairo_t *cr, const MzScene *scene) {
  const MzRange visible = mz_scene_visible_cells(scene);
  const gboolean jumps = (scene->picture->traits & MZ_TRAIT_JUMPS) != 0;
  g_autoptr(GArray) linked = g_array_new(FALSE, FALSE, sizeof(MzCell));
  for (int y = visible.first.y; y < visible.end.y; y++) {
    for (int x = visible.first.x; x < visible.end.x; x++) {
      const MzCell cell = mz_grid_cell(scene->maze->grid, (MzPoint){x, y});
      const MzLook look = mz_scene_look(scene, cell);
      if (look == MZ_LOOK_OPEN || (jumps && look == MZ_LOOK_EXPLORED))
        g_array_append_vals(linked, &cell, 1);
    }
  }
  for (guint i = 0; i < linked->len; i++) {
    const MzCell cell = g_array_index(linked, MzCell, i);
    const MzCell parent = mz_picture_get_visit(scene->picture, cell, MZ_SIDE_FORWARD)->parent;
    cairo_new_sub_path(cr);
    add_centre(cr, scene, cell);
    add_centre(cr, scene, parent != MZ_NO_CELL ? parent : cell);
  }
  mz_colour_use(cr, scene->palette->repeated, jumps ? 0.7 : 0.35);
  cairo_set_line_width(cr, MAX(1, scene->view.cell / 20));
  cairo_stroke(cr);
  for (guint i = 0; jumps && i < linked->len; i++) {
    const MzPoint point = mz_grid_point(scene->maze->grid, g_array_index(linked, MzCell, i));
    mz_shape_dot(cr, scene->palette->repeated, mz_scene_cell_rect(scene, point),
                 0.16 * scene->view.cell);
  }
}

static void paint_current_cell(cairo_t *cr, const MzScene *scene) {
  const MzTally *tally = &scene->picture->tally;
  if (tally->current == MZ_NO_CELL || tally->status != MZ_STATUS_RUNNING)
    return;
  const MzRect rect = mz_scene_cell_rect(scene, mz_grid_point(scene->maze->grid, tally->current));
  mz_shape_dot(cr, scene->palette->trail, rect, MAX(3.5, 0.28 * rect.width));
}

static void paint_end(cairo_t *cr, const MzScene *scene, MzEnd end, MzPoint point) {
  if (mz_point_is_set(point))
    mz_shape_end(cr, scene->palette, end, cell_rect_at_least(scene, point, MIN_END_SIZE));
}

static void paint_pointer(cairo_t *cr, const MzScene *scene) {
  if (!mz_grid_contains(scene->maze->grid, scene->pointed))
    return;
  const MzRect rect = cell_rect_at_least(scene, scene->pointed, MIN_POINTER_SIZE);
  mz_shape_add_outline(cr, rect, -1, 3);
  mz_colour_use(cr, scene->palette->floor, 0.9);
  cairo_fill(cr);
  mz_shape_add_outline(cr, rect, -1, 2);
  mz_colour_use(cr, scene->palette->ink, 0.7);
  cairo_fill(cr);
}

void mz_paint(cairo_t *cr, const MzScene *scene) {
  const gboolean has_shapes = scene->view.cell >= MZ_MIN_CELL_FOR_SHAPES;
  const MzRoute route = mz_route_of_scene(scene);
  MzRaster raster;
  if (!mz_raster_begin(&raster, scene))
    return;
  if (!has_shapes)
    mz_route_plot(&route, scene, &raster);
  mz_raster_finish(&raster, scene, cr);

  cairo_save(cr);
  paint_border(cr, scene);
  if (scene->view.cell >= MIN_CELL_FOR_NUMBERS)
    paint_terrain_costs(cr, scene);
  if (scene->picture != NULL) {
    if (has_shapes) {
      paint_cut_offs(cr, scene);
      if (scene->picture->traits & (MZ_TRAIT_JUMPS | MZ_TRAIT_ANY_ANGLE))
        paint_links(cr, scene);
      mz_route_stroke(&route, scene, cr);
    }
    paint_current_cell(cr, scene);
  }
  paint_end(cr, scene, MZ_END_GOAL, scene->maze->goal);
  paint_end(cr, scene, MZ_END_START, scene->maze->start);
  paint_pointer(cr, scene);
  cairo_restore(cr);
}
