#include "mz-painter.h"

#include "mz-annotations.h"
#include "mz-route.h"
#include "mz-shapes.h"
#include "mz-vector.h"

#include <math.h>

enum {
  MIN_END_SIZE = 16, /* the ends stay easy to find however small the cells */
  MIN_POINTER_SIZE = 4,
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
  const double line = mz_scene_round_length(scene, 1);
  mz_shape_add_outline(cr, shown, -line, line);
  mz_colour_use(cr, scene->palette->ink, mz_palette_soften(scene->palette, 0.2));
  cairo_fill(cr);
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
      const MzLook look = scene->picture->looks[cell];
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
  const MzColour colour = mz_palette_link(scene->palette);
  mz_colour_use(cr, colour, mz_palette_soften(scene->palette, jumps ? 0.7 : 0.35));
  cairo_set_line_width(cr, MAX(1, scene->view.cell / 20));
  cairo_stroke(cr);
  for (guint i = 0; jumps && i < linked->len; i++) {
    const MzPoint point = mz_grid_point(scene->maze->grid, g_array_index(linked, MzCell, i));
    mz_shape_dot(cr, colour, mz_scene_cell_rect(scene, point), 0.16 * scene->view.cell);
  }
}

/* However small its cell, a ring is large enough to go round an end. */
static void paint_ring(cairo_t *cr, const MzScene *scene, MzPoint point, MzRole role) {
  const MzRange visible = mz_scene_visible_cells(scene);
  if (point.x < visible.first.x || point.x >= visible.end.x || point.y < visible.first.y ||
      point.y >= visible.end.y)
    return;
  const MzRect cell = cell_rect_at_least(scene, point, MIN_END_SIZE);
  const double width = mz_scene_round_length(scene, CLAMP(cell.width / 9, 3, 4));
  const double out = width / 2 - mz_scene_round_length(scene, 1);
  mz_shape_ring(cr, scene->palette, mz_palette_role(scene->palette, role),
                (MzRect){cell.x - out, cell.y - out, cell.width + 2 * out, cell.height + 2 * out},
                width);
}

/* The headline's first chip lies on top. */
static void paint_rings(cairo_t *cr, const MzScene *scene) {
  paint_ring(cr, scene, mz_scene_get_current(scene), MZ_ROLE_TAKEN);
  for (guint i = scene->chip_count; i-- > 0;)
    paint_ring(cr, scene, mz_grid_point(scene->maze->grid, scene->chips[i].state),
               scene->chips[i].role);
}

static void paint_end(cairo_t *cr, const MzScene *scene, MzEnd end, MzPoint point) {
  if (mz_point_is_set(point))
    mz_shape_end(cr, scene->palette, end, cell_rect_at_least(scene, point, MIN_END_SIZE));
}

static void paint_frame(cairo_t *cr, const MzScene *scene, const MzPoint *point, MzColour colour,
                        double thickness) {
  if (point == NULL)
    return;
  const MzRect rect = cell_rect_at_least(scene, *point, MIN_POINTER_SIZE + 2 * thickness);
  const double line = mz_scene_round_length(scene, 1);
  mz_shape_add_outline(cr, rect, -line, (thickness + 1) * line);
  mz_colour_use(cr, scene->palette->floor, 0.9);
  cairo_fill(cr);
  mz_shape_add_outline(cr, rect, -line, thickness * line);
  mz_colour_use(cr, colour, 0.85);
  cairo_fill(cr);
}

void mz_paint(cairo_t *cr, const MzScene *scene) {
  const gboolean has_shapes = scene->view.cell >= MZ_MIN_CELL_FOR_SHAPES;
  g_autoptr(GArray) parents = mz_path_new();
  g_autoptr(GArray) way = mz_path_new();
  const MzRoute routes[] = {mz_route_of_scene(scene, way), mz_route_to_pointed(scene, parents)};
  const gboolean strokes_routes = has_shapes || scene->vector;
  if (scene->vector) {
    mz_vector_paint(cr, scene);
  } else {
    MzRaster raster;
    if (!mz_raster_begin(&raster, scene, cr))
      return;
    for (gsize i = 0; i < G_N_ELEMENTS(routes) && !strokes_routes; i++)
      mz_route_plot(&routes[i], scene, &raster);
    mz_raster_finish(&raster, scene, cr);
  }

  cairo_save(cr);
  paint_border(cr, scene);
  mz_annotate_marks(cr, scene);
  if (has_shapes && mz_scene_shows_search(scene) &&
      (scene->picture->traits & (MZ_TRAIT_JUMPS | MZ_TRAIT_ANY_ANGLE)))
    paint_links(cr, scene);
  for (gsize i = 0; i < G_N_ELEMENTS(routes) && strokes_routes; i++)
    mz_route_stroke(&routes[i], scene, cr);
  mz_annotate_numbers(cr, scene);
  paint_end(cr, scene, MZ_END_GOAL, scene->maze->goal);
  paint_end(cr, scene, MZ_END_START, scene->maze->start);
  paint_rings(cr, scene);
  paint_frame(cr, scene, scene->marked, scene->palette->path, 3);
  paint_frame(cr, scene, scene->pointed, scene->palette->ink, 2);
  cairo_restore(cr);
}
