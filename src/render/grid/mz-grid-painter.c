#include "mz-grid-painter.h"

#include "mz-annotations.h"
#include "mz-notation.h"
#include "mz-pattern.h"
#include "mz-route.h"
#include "mz-shapes.h"
#include "mz-vector.h"

#include <glib/gi18n.h>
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
  const MzRect rect = mz_scene_cell_rect(scene, mz_grid_point(mz_scene_get_grid(scene), cell));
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
      const MzCell cell = mz_grid_cell(mz_scene_get_grid(scene), (MzPoint){x, y});
      const MzLook look = scene->picture->looks[cell];
      if (look == MZ_LOOK_OPEN || (jumps && look == MZ_LOOK_EXPLORED))
        g_array_append_vals(linked, &cell, 1);
    }
  }
  for (guint i = 0; i < linked->len; i++) {
    const MzCell cell = g_array_index(linked, MzCell, i);
    const MzCell parent = mz_picture_get_visit(scene->picture, cell, MZ_SIDE_FORWARD).parent;
    cairo_new_sub_path(cr);
    add_centre(cr, scene, cell);
    add_centre(cr, scene, parent != MZ_NO_CELL ? parent : cell);
  }
  const MzColour colour = mz_palette_link(scene->palette);
  mz_colour_use(cr, colour, mz_palette_soften(scene->palette, jumps ? 0.7 : 0.35));
  cairo_set_line_width(cr, MAX(1, scene->view.cell / 20));
  cairo_stroke(cr);
  for (guint i = 0; jumps && i < linked->len; i++) {
    const MzPoint point = mz_grid_point(mz_scene_get_grid(scene), g_array_index(linked, MzCell, i));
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
  paint_ring(cr, scene, mz_scene_get_current_cell(scene), MZ_ROLE_TAKEN);
  for (guint i = scene->chip_count; i-- > 0;)
    paint_ring(cr, scene, mz_grid_point(mz_scene_get_grid(scene), scene->chips[i].state),
               scene->chips[i].role);
}

static void paint_end(cairo_t *cr, const MzScene *scene, MzEnd end, MzPoint point) {
  if (!mz_point_is_set(point))
    return;
  /* Where cells are named by letters, another cell may be G. */
  const gboolean is_named =
      mz_annotations_show_letters(scene) && mz_grid_get(mz_scene_get_grid(scene), point) != MZ_WALL;
  const char *name =
      is_named ? MZ_CELL_NAME(mz_scene_get_grid(scene), scene->options, point) : NULL;
  mz_shape_named_end(cr, scene->palette, end, cell_rect_at_least(scene, point, MIN_END_SIZE), name);
}

static void paint_frame(cairo_t *cr, const MzScene *scene, MzHit cell, MzColour colour,
                        double thickness) {
  if (cell.kind == MZ_HIT_NONE)
    return;
  const MzPoint point = mz_grid_point(mz_scene_get_grid(scene), cell.index);
  const MzRect rect = cell_rect_at_least(scene, point, MIN_POINTER_SIZE + 2 * thickness);
  const double line = mz_scene_round_length(scene, 1);
  mz_shape_add_outline(cr, rect, -line, (thickness + 1) * line);
  mz_colour_use(cr, scene->palette->floor, 0.9);
  cairo_fill(cr);
  mz_shape_add_outline(cr, rect, -line, thickness * line);
  mz_colour_use(cr, colour, 0.85);
  cairo_fill(cr);
}

void mz_grid_paint(cairo_t *cr, const MzScene *scene) {
  const gboolean has_shapes = scene->view.cell >= MZ_MIN_CELL_FOR_SHAPES;
  g_autoptr(GArray) parents = mz_path_new();
  g_autoptr(GArray) way = mz_path_new();
  const MzRoute routes[] = {mz_scene_find_route(scene, way),
                            mz_scene_find_pointed_route(scene, parents)};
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
  mz_annotate_letters(cr, scene);
  paint_end(cr, scene, MZ_END_GOAL, mz_drawing_get_maze(scene->drawing)->goal);
  paint_end(cr, scene, MZ_END_START, mz_drawing_get_maze(scene->drawing)->start);
  paint_rings(cr, scene);
  paint_frame(cr, scene, scene->marked, scene->palette->path, 3);
  paint_frame(cr, scene, scene->pointed, scene->palette->ink, 2);
  cairo_restore(cr);
}

/* The legend. */

static gboolean has_terrain(const MzDrawing *drawing) {
  const MzGrid *grid = mz_drawing_get_maze(drawing)->grid;
  return mz_grid_count(grid, MZ_WALL) + mz_grid_count(grid, MZ_FLOOR) < mz_grid_size(grid);
}

static MzKeys choose_keys(MzKeys usual, const MzKeyNeeds *needs) {
  const gboolean is_tinted = !(usual & (MZ_KEY_BIT(MZ_KEY_HEAT) | MZ_KEY_BIT(MZ_KEY_EXACT)));
  return usual | MZ_KEY_BIT(MZ_KEY_WALL) | (needs->has_margin ? MZ_KEY_BIT(MZ_KEY_MARGIN) : 0) |
         (needs->has_terrain && is_tinted ? MZ_KEY_BIT(MZ_KEY_TERRAIN) : 0) |
         (usual & MZ_KEYS_OF_VALUES ? MZ_KEY_BIT(MZ_KEY_PARENT) : 0);
}

static MzKeys find_hidden_keys(const MzDrawing *drawing G_GNUC_UNUSED, double cell) {
  if (cell < MZ_MIN_CELL_FOR_NUMBERS)
    return MZ_KEYS_OF_NUMBERS;
  return cell < MZ_MIN_CELL_FOR_VALUES ? MZ_KEYS_OF_VALUES : 0;
}

static void fill(cairo_t *cr, MzRect rect, MzColour colour) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  mz_colour_use(cr, colour, 1);
  cairo_fill(cr);
}

static gboolean paint_key(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  const MzLook look = mz_key_get_look(key);
  switch (key) {
  case MZ_KEY_WALL:
    fill(cr, swatch, palette->wall);
    return TRUE;
  case MZ_KEY_MARGIN:
    fill(cr, swatch, mz_palette_tint(palette, palette->floor, MZ_MARGIN));
    return TRUE;
  case MZ_KEY_TERRAIN:
    mz_key_paint_text(cr, palette, swatch, mz_palette_tint(palette, palette->floor, 6), "6");
    return TRUE;
  case MZ_KEY_JUMP_POINT:
    mz_shape_dot(cr, mz_palette_link(palette), swatch, 0.3 * swatch.width);
    return TRUE;
  case MZ_KEY_CUT_OFF:
    fill(cr, swatch, mz_palette_look(palette, look));
    mz_shape_add_outline(cr, swatch, 0, swatch.width / 7);
    mz_colour_use(cr, palette->cut_off, 1);
    cairo_fill(cr);
    return TRUE;
  case MZ_KEY_OVER:
    fill(cr, swatch, mz_palette_grade(palette, MZ_GRADE_OVER));
    mz_shape_add_flag(cr, swatch);
    mz_colour_use(cr, palette->goal, 1);
    cairo_fill(cr);
    return TRUE;
  case MZ_KEY_PARENT:
    mz_colour_use(cr, palette->ink, mz_palette_soften(palette, 0.55));
    mz_shape_arrow(cr, swatch, -1, 0, 0.42 * swatch.width);
    return TRUE;
  default:
    if (look == MZ_LOOK_NONE || !palette->is_grey)
      return FALSE;
    fill(cr, swatch, mz_palette_look(palette, look));
    mz_pattern_paint_swatch(cr, mz_pattern_of_look(look), swatch);
    return TRUE;
  }
}

const MzKeyMethods mz_grid_key_methods = {
    .no_room = N_("The cells are too small to show their values."),
    .has_terrain = has_terrain,
    .choose = choose_keys,
    .find_hidden = find_hidden_keys,
    .paint = paint_key,
};
