#include "mz-annotations.h"

#include "mz-numerals.h"

#include <math.h>

enum {
  MIN_CELL_FOR_NUMBERS = 18,
  MIN_CELL_FOR_VALUES = 34,
};

typedef struct {
  MzPoint point;
  MzCell cell;
  MzRect rect;
} Spot;

typedef struct {
  const MzScene *scene;
  cairo_t *cr;
  MzNumerals *large;
  MzNumerals *small;
  MzNumerals *cut_offs;
} Pens;

static void for_each_floor(const Pens *pens, void (*visit)(const Pens *pens, Spot spot)) {
  const MzScene *scene = pens->scene;
  const MzRange visible = mz_scene_visible_cells(scene);
  /* In pixels a grid line lies inside the cell. */
  const double line = scene->grid_lines && !scene->vector ? mz_scene_round_length(scene, 1) : 0;
  for (int y = visible.first.y; y < visible.end.y; y++) {
    for (int x = visible.first.x; x < visible.end.x; x++) {
      const MzPoint point = {x, y};
      const MzCell cell = mz_grid_cell(scene->maze->grid, point);
      if (scene->maze->grid->cells[cell] == MZ_WALL)
        continue;
      MzRect rect = mz_scene_cell_rect(scene, point);
      rect.width -= line;
      rect.height -= line;
      visit(pens, (Spot){point, cell, rect});
    }
  }
}

static gboolean shows_values(const MzScene *scene) {
  return scene->values && scene->view.cell >= MIN_CELL_FOR_VALUES && mz_scene_shows_search(scene) &&
         scene->picture->tally.step > 0;
}

static double outline_thickness(const MzScene *scene) {
  return mz_scene_round_length(scene, MAX(1, scene->view.cell / 26));
}

static void add_cut_off(const Pens *pens, Spot spot) {
  const double thickness = outline_thickness(pens->scene);
  if (pens->scene->picture->looks[spot.cell] == MZ_LOOK_CUT_OFF)
    mz_shape_add_outline(pens->cr, spot.rect, thickness, thickness);
}

static void add_overestimate(const Pens *pens, Spot spot) {
  if (pens->scene->audit->grades[spot.cell] == MZ_GRADE_OVER)
    mz_shape_add_flag(pens->cr, spot.rect);
}

static void add_arrow(const Pens *pens, Spot spot) {
  const MzPicture *picture = pens->scene->picture;
  MzSide side;
  if (!mz_picture_find_side(picture, spot.cell, &side) ||
      picture->looks[spot.cell] == MZ_LOOK_CUT_OFF)
    return;
  const MzCell parent = mz_picture_get_visit(picture, spot.cell, side)->parent;
  if (parent == MZ_NO_CELL)
    return;
  const MzPoint to = mz_grid_point(pens->scene->maze->grid, parent);
  const double scale = 0.16 * spot.rect.width / hypot(to.x - spot.point.x, to.y - spot.point.y);
  const double x = spot.rect.x + spot.rect.width / 2;
  const double y = spot.rect.y + spot.rect.height / 2;
  const double along_x = (to.x - spot.point.x) * scale;
  const double along_y = (to.y - spot.point.y) * scale;
  const MzPalette *palette = pens->scene->palette;
  if (palette->is_grey)
    mz_shape_dot(pens->cr, palette->floor, spot.rect, 0.17 * spot.rect.width);
  mz_colour_use(pens->cr, palette->ink, mz_palette_soften(palette, 0.45));
  cairo_move_to(pens->cr, x + along_x, y + along_y);
  cairo_line_to(pens->cr, x - 0.8 * along_x - 0.6 * along_y, y - 0.8 * along_y + 0.6 * along_x);
  cairo_line_to(pens->cr, x - 0.35 * along_x, y - 0.35 * along_y);
  cairo_line_to(pens->cr, x - 0.8 * along_x + 0.6 * along_y, y - 0.8 * along_y - 0.6 * along_x);
  cairo_fill(pens->cr);
}

void mz_annotate_marks(cairo_t *cr, const MzScene *scene) {
  const Pens pens = {.scene = scene, .cr = cr};
  if (scene->view.cell < MZ_MIN_CELL_FOR_SHAPES)
    return;
  if (scene->audit != NULL) {
    for_each_floor(&pens, add_overestimate);
    mz_colour_use(cr, scene->palette->goal, 1);
    cairo_fill(cr);
  }
  if (mz_scene_shows_search(scene) && scene->picture->heats != NULL) {
    for_each_floor(&pens, add_cut_off);
    mz_colour_use(cr, scene->palette->cut_off, 1);
    cairo_fill(cr);
  }
  if (shows_values(scene))
    for_each_floor(&pens, add_arrow);
}

/* Where a number goes, as shares of the cell: its middle, its alignment and its room. */
typedef struct {
  double y;
  double align;
  double room;
} Place;

static const Place centre = {0.5, 0.5, 0.86};
static const Place upper = {0.32, 0.5, 0.92};
static const Place lower = {0.72, 0.5, 0.92};
static const Place top_left = {0.2, 0, 0.72};
static const Place top_right = {0.2, 1, 0.5};
static const Place bottom_left = {0.82, 0, 0.47};
static const Place bottom_right = {0.82, 1, 0.47};

/* A number that does not fit is left out, never rounded into a different one. */
static void put(MzNumerals *numerals, MzRect rect, Place place, double number) {
  const double inset = 0.06 * rect.width;
  mz_numerals_add(numerals, MZ_DECIMAL(number, 1),
                  rect.x + inset + place.align * (rect.width - 2 * inset),
                  rect.y + MAX(place.y * rect.height, 6), place.align, place.room * rect.width);
}

static void put_values(const Pens *pens, Spot spot) {
  const MzPicture *picture = pens->scene->picture;
  const MzProblem *problem = &picture->problem;
  MzSide side;
  if (!mz_picture_find_side(picture, spot.cell, &side))
    return;
  const MzValues values = mz_picture_get_values(picture, spot.cell, side);
  if (picture->looks[spot.cell] == MZ_LOOK_CUT_OFF) {
    put(pens->cut_offs, spot.rect, centre, mz_problem_to_number(problem, values.f));
  } else if (shows_values(pens->scene)) {
    put(pens->large, spot.rect, top_left, mz_problem_to_number(problem, values.f));
    if (!mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC))
      return;
    put(pens->small, spot.rect, bottom_left, mz_problem_to_number(problem, values.g));
    put(pens->small, spot.rect, bottom_right, mz_problem_to_number(problem, values.h));
  }
}

static void put_numbers(const Pens *pens, Spot spot) {
  const MzScene *scene = pens->scene;
  const guint8 terrain = scene->maze->grid->cells[spot.cell];
  if (terrain > MZ_FLOOR)
    put(pens->small, spot.rect, top_right, terrain);
  if (mz_point_equal(spot.point, scene->maze->start) ||
      mz_point_equal(spot.point, scene->maze->goal))
    return;
  if (mz_scene_shows_search(scene)) {
    put_values(pens, spot);
  } else if (mz_scene_shows_heat(scene) && scene->picture->heats[spot.cell] > 0) {
    put(pens->small, spot.rect, centre,
        (double)mz_picture_count_expansions(scene->picture, spot.cell));
  } else if (scene->audit != NULL && scene->audit->grades[spot.cell] != MZ_GRADE_NONE) {
    const MzProblem *problem = &scene->picture->problem;
    put(pens->large, spot.rect, upper,
        mz_problem_to_number(problem, mz_audit_estimate(problem, spot.point)));
    put(pens->small, spot.rect, lower,
        mz_problem_to_number(problem, scene->audit->truth[spot.cell]));
  }
}

void mz_annotate_numbers(cairo_t *cr, const MzScene *scene) {
  const double side = scene->view.cell;
  if (side < MIN_CELL_FOR_NUMBERS)
    return;
  g_autoptr(MzNumerals) large = mz_numerals_new(cr, round(MAX(9, 0.27 * side)), PANGO_WEIGHT_BOLD);
  g_autoptr(MzNumerals) small =
      mz_numerals_new(cr, round(MAX(8, 0.215 * side)), PANGO_WEIGHT_NORMAL);
  g_autoptr(MzNumerals) cut_offs =
      mz_numerals_new(cr, round(MAX(10, 0.32 * side)), PANGO_WEIGHT_BOLD);
  for_each_floor(&(Pens){scene, cr, large, small, cut_offs}, put_numbers);
  if (scene->palette->is_grey && shows_values(scene)) {
    mz_numerals_clear_ground(large, cr, scene->palette->floor);
    mz_numerals_clear_ground(small, cr, scene->palette->floor);
  }
  mz_numerals_show(large, cr, scene->palette->ink, 0.95);
  mz_numerals_show(small, cr, scene->palette->ink, 0.9);
  mz_numerals_show(cut_offs, cr, mz_colour_mix(scene->palette->cut_off, scene->palette->ink, 0.2),
                   1);
}
