#include "mz-grid-drawing.h"

#include "mz-error.h"
#include "mz-grid-painter.h"
#include "mz-grid-space.h"
#include "mz-margin.h"
#include "mz-rulers.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LARGEST_CELL = 200,
  LONGEST_PAPER_SIDE = 64, /* of a maze whose cells can still be told apart in a handout */
  /* The least sides of a cell, in the dots that the reader can make out. */
  DOTS_FOR_VALUES = 28,
  DOTS_FOR_SHAPES = 16,
  /* The sides at which the painter draws such cells, before they are scaled to the figure. */
  SIDE_FOR_VALUES = 56,
  SIDE_FOR_SHAPES = 30,
  MOST_PLAIN_SIDE = 11,
};

MzPoint mz_view_locate(const MzView *view, double x, double y) {
  return (MzPoint){(int)floor((x - view->x) / view->cell), (int)floor((y - view->y) / view->cell)};
}

/* The first pixel whose centre lies at or after the position. */
static double snap(const MzScene *scene, double position) {
  return ceil(position * scene->scale - 0.5) / scene->scale;
}

static MzRect range_rect(const MzScene *scene, MzRange range) {
  const MzView *view = &scene->view;
  const double x = snap(scene, view->x + range.first.x * view->cell);
  const double y = snap(scene, view->y + range.first.y * view->cell);
  return (MzRect){x, y, snap(scene, view->x + range.end.x * view->cell) - x,
                  snap(scene, view->y + range.end.y * view->cell) - y};
}

MzRect mz_scene_cell_rect(const MzScene *scene, MzPoint point) {
  return range_rect(scene, (MzRange){point, {point.x + 1, point.y + 1}});
}

MzRect mz_scene_grid_rect(const MzScene *scene) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  return range_rect(scene, (MzRange){{0, 0}, {grid->width, grid->height}});
}

MzRange mz_scene_visible_cells(const MzScene *scene) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  const MzPoint first = mz_view_locate(&scene->view, 0, 0);
  const MzPoint last = mz_view_locate(&scene->view, scene->width, scene->height);
  return (MzRange){{MAX(first.x, 0), MAX(first.y, 0)},
                   {MIN(last.x + 1, grid->width), MIN(last.y + 1, grid->height)}};
}

MzPoint mz_scene_get_current_cell(const MzScene *scene) {
  const MzState current = mz_scene_get_current(scene);
  return current != MZ_NO_STATE ? mz_grid_point(mz_scene_get_grid(scene), current) : MZ_NO_POINT;
}

MzGrid *mz_scene_dup_blocked(const MzScene *scene) {
  MzGrid *grid = mz_drawing_get_maze(scene->drawing)->grid;
  const MzSpace *space = scene->picture != NULL ? scene->picture->problem.space : scene->margin;
  if (space == NULL && scene->sums_up && scene->options != NULL) {
    MzGrid *blocked = mz_margin_block(grid, scene->options->radius, NULL);
    return blocked != NULL ? blocked : mz_grid_ref(grid);
  }
  MzGrid *blocked =
      space != NULL && space->rules.radius.length > 0 ? mz_grid_space(space)->board->grid : grid;
  return mz_grid_ref(blocked->width == grid->width && blocked->height == grid->height ? blocked
                                                                                      : grid);
}

MzColour mz_palette_tint(const MzPalette *palette, MzColour fill, guint8 value) {
  if (value == MZ_MARGIN)
    return mz_colour_mix(palette->floor, palette->wall, 0.35);
  if (value == MZ_WALL || value == MZ_FLOOR)
    return value == MZ_WALL ? palette->wall : fill;
  const double depth = 0.12 + 0.08 * (value - MZ_FLOOR);
  return mz_colour_mix(fill, palette->terrain, fill == palette->floor ? depth : 0.7 * depth);
}

MzColour mz_tone_find_fill(const MzScene *scene, guint tone, guint8 value) {
  const MzPalette *palette = scene->palette;
  if (value == MZ_MARGIN)
    return mz_palette_tint(palette, palette->floor, value);
  if (value != MZ_WALL && scene->picture != NULL && !mz_scene_shows_search(scene))
    return mz_tone_get_colour(scene, tone);
  const MzColour fill = mz_palette_tint(palette, mz_tone_get_colour(scene, tone), value);
  if (value == MZ_WALL || scene->picture == NULL || scene->view.cell >= MZ_MIN_CELL_FOR_SHAPES)
    return fill;
  /* A cell too small for an outline or a dot takes its colour. Black would pass for a wall. */
  const gboolean is_open = tone == MZ_LOOK_OPEN || tone == MZ_LOOK_BACKWARD_OPEN;
  if (palette->is_grey && (is_open || tone == MZ_LOOK_CUT_OFF))
    return mz_colour_mix(palette->floor, palette->ink, 0.45);
  if (tone == MZ_LOOK_CUT_OFF)
    return palette->cut_off;
  const gboolean is_jump = (scene->picture->traits & MZ_TRAIT_JUMPS) &&
                           (is_open || tone >= MZ_TONE_RAMP || tone == MZ_LOOK_EXPLORED);
  return is_jump ? mz_colour_mix(fill, palette->repeated, 0.7) : fill;
}

/* The methods. */

static gboolean init(MzDrawing *drawing, const MzDrawing *like G_GNUC_UNUSED,
                     MzProgress *progress G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  const MzMaze *maze = mz_world_get_maze(drawing->world);
  ((MzGridDrawing *)drawing)->maze = maze;
  drawing->bounds = (MzRect){0, 0, maze->grid->width, maze->grid->height};
  drawing->largest_cell = LARGEST_CELL;
  drawing->largest_figure_cell = INFINITY;
  drawing->outline_count = mz_grid_size(maze->grid);
  return TRUE;
}

static MzHit hit(const MzScene *scene, double x, double y) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  const MzPoint point = mz_view_locate(&scene->view, x, y);
  return mz_hit_state(mz_grid_contains(grid, point) ? mz_grid_cell(grid, point) : MZ_NO_STATE);
}

static MzRect locate(const MzScene *scene, MzHit part) {
  return mz_scene_cell_rect(scene, mz_grid_point(mz_scene_get_grid(scene), part.index));
}

/* The painter decides what a cell shows by its side, and sizes the ends in the same units. */
static void suit_figure(MzScene *scene, double dots, double points) {
  scene->values = scene->values && scene->overlay != MZ_OVERLAY_ORDER && dots >= DOTS_FOR_VALUES;
  if (scene->values)
    scene->view.cell = SIDE_FOR_VALUES;
  else if (dots >= DOTS_FOR_SHAPES)
    scene->view.cell = CLAMP(2 * round(points / 2), SIDE_FOR_SHAPES, SIDE_FOR_VALUES);
  else
    scene->view.cell = points < 1 ? points : MIN(round(points), MOST_PLAIN_SIDE);
}

/* A small maze does not swell to fill the page, and a large one may take most of it. */
static double suit_handout(const MzDrawing *drawing, GError **error) {
  const MzGrid *grid = mz_drawing_get_maze(drawing)->grid;
  if (MAX(grid->width, grid->height) <= LONGEST_PAPER_SIDE)
    return CLAMP(230.0 / grid->height, mz_grid_key_methods.has_terrain(drawing) ? 30 : 13, 32);
  g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
              _("A maze of %d × %d cells is too large to read on paper. A handout takes up to "
                "%d cells a side."),
              grid->width, grid->height, LONGEST_PAPER_SIDE);
  return 0;
}

const MzDrawingMethods mz_grid_drawing_methods = {
    .size = sizeof(MzGridDrawing),
    .init = init,
    .paint = mz_grid_paint,
    .hit = hit,
    .locate = locate,
    .rulers = &mz_grid_ruler_methods,
    .keys = &mz_grid_key_methods,
    .suit_figure = suit_figure,
    .suit_handout = suit_handout,
};

MzDrawing *mz_grid_drawing_new(const MzMaze *maze) {
  g_autoptr(MzWorld) world = mz_grid_world_new(maze);
  return mz_drawing_new(world, NULL, NULL, NULL);
}
