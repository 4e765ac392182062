#include "mz-annotations.h"

#include "mz-notation.h"
#include "mz-numerals.h"
#include "mz-route.h"

#include <math.h>
#include <string.h>

typedef struct {
  MzPoint point;
  MzCell cell;
  MzRect rect;
  guint tone;
} Spot;

typedef struct {
  const MzScene *scene;
  cairo_t *cr;
  MzNumerals *large;
  MzNumerals *small;
  MzNumerals *cut_offs;
  GHashTable *covered; /* the cells in view that the final path runs through */
} Pens;

static void for_each_floor(const Pens *pens, void (*visit)(const Pens *pens, Spot spot)) {
  const MzScene *scene = pens->scene;
  const MzRange visible = mz_scene_visible_cells(scene);
  MzTones tones;
  mz_tones_init(&tones, scene);
  /* In pixels a grid line lies inside the cell. */
  const double line = scene->grid_lines && !scene->vector ? mz_scene_round_length(scene, 1) : 0;
  for (int y = visible.first.y; y < visible.end.y; y++) {
    for (int x = visible.first.x; x < visible.end.x; x++) {
      const MzPoint point = {x, y};
      const MzCell cell = mz_grid_cell(mz_scene_get_grid(scene), point);
      if (mz_scene_get_grid(scene)->cells[cell] == MZ_WALL)
        continue;
      MzRect rect = mz_scene_cell_rect(scene, point);
      rect.width -= line;
      rect.height -= line;
      visit(pens, (Spot){point, cell, rect, mz_tones_get(&tones, cell)});
    }
  }
}

gboolean mz_annotations_show_values(const MzScene *scene) {
  return scene->values && scene->view.cell >= MZ_MIN_CELL_FOR_VALUES &&
         mz_scene_shows_search(scene) && scene->overlay != MZ_OVERLAY_ORDER &&
         scene->picture->tally.step > 0;
}

static double outline_thickness(const MzScene *scene) {
  return mz_scene_round_length(scene, MAX(1, scene->view.cell / 26));
}

static void add_cut_off(const Pens *pens, Spot spot) {
  const double thickness = outline_thickness(pens->scene);
  if (spot.tone == MZ_LOOK_CUT_OFF)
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
      picture->looks[spot.cell] == MZ_LOOK_CUT_OFF ||
      g_hash_table_contains(pens->covered, GSIZE_TO_POINTER(spot.cell)))
    return;
  const MzCell parent = mz_picture_get_visit(picture, spot.cell, side).parent;
  if (parent == MZ_NO_CELL)
    return;
  const MzPoint to = mz_grid_point(mz_scene_get_grid(pens->scene), parent);
  const MzPalette *palette = pens->scene->palette;
  if (palette->is_grey)
    mz_shape_dot(pens->cr, palette->floor, spot.rect, 0.17 * spot.rect.width);
  mz_colour_use(pens->cr, palette->ink, mz_palette_soften(palette, 0.55));
  mz_shape_arrow(pens->cr, spot.rect, to.x - spot.point.x, to.y - spot.point.y,
                 0.16 * spot.rect.width);
}

/* The final path would hide all but the tips of the arrows beneath it. */
static void add_arrows(cairo_t *cr, const MzScene *scene) {
  const MzRange visible = mz_scene_visible_cells(scene);
  const GArray *path = scene->picture->path;
  g_autoptr(GHashTable) covered = g_hash_table_new(NULL, NULL);
  for (guint i = 0; path != NULL && i < path->len; i++) {
    const MzPoint at = mz_grid_point(mz_scene_get_grid(scene), mz_path_get(path, i));
    if (at.x >= visible.first.x && at.x < visible.end.x && at.y >= visible.first.y &&
        at.y < visible.end.y)
      g_hash_table_add(covered, GSIZE_TO_POINTER(mz_path_get(path, i)));
    else
      i += MAX(mz_route_count_hidden(&(MzRoute){.is_found = TRUE}, scene, visible, at), 1) - 1;
  }
  for_each_floor(&(Pens){.scene = scene, .cr = cr, .covered = covered}, add_arrow);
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
  if (mz_annotations_show_values(scene))
    add_arrows(cr, scene);
}

/* Where a number goes, as shares of the cell: its middle, its alignment and its room. */
typedef struct {
  double y;
  double align;
  double room;
} Place;

static const Place centre = {0.5, 0.5, 0.86};
static const Place whole = {0.5, 0.5, 1};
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
  if (pens->scene->conceals || !mz_picture_find_side(picture, spot.cell, &side))
    return;
  const MzValues values = mz_picture_get_values(picture, spot.cell, side);
  if (spot.tone == MZ_LOOK_CUT_OFF) {
    put(pens->cut_offs, spot.rect, centre, mz_problem_to_number(problem, values.f));
  } else if (mz_annotations_show_values(pens->scene) &&
             picture->looks[spot.cell] != MZ_LOOK_CUT_OFF) {
    put(pens->large, spot.rect, top_left, mz_problem_to_number(problem, values.f));
    if (!mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC))
      return;
    put(pens->small, spot.rect, bottom_left, mz_problem_to_number(problem, values.g));
    put(pens->small, spot.rect, bottom_right, mz_problem_to_number(problem, values.h));
  }
}

/* A patch of the cell's own colour keeps paths and hatching out of the number. */
static void put_order(const Pens *pens, Spot spot) {
  const MzScene *scene = pens->scene;
  const guint32 number = mz_scene_number_expansion(scene, spot.cell);
  if (number == 0)
    return;
  const MzRect rect = spot.rect;
  const guint8 value = mz_scene_get_grid(scene)->cells[spot.cell];
  cairo_rectangle(pens->cr, rect.x + round(0.12 * rect.width), rect.y + round(0.28 * rect.height),
                  round(0.76 * rect.width), round(0.46 * rect.height));
  mz_colour_use(pens->cr, mz_tone_find_fill(scene, spot.tone, value), 1);
  cairo_fill(pens->cr);
  put(pens->large, rect, whole, number);
}

/* As large as lets the latest number fit. */
static double choose_order_size(const MzScene *scene) {
  const char *latest = MZ_DECIMAL(mz_scene_number_step(scene, scene->picture->tally.step), 0);
  return MAX(floor(scene->view.cell * MIN(0.42, 1.35 / (double)strlen(latest))), 7);
}

static void put_numbers(const Pens *pens, Spot spot) {
  const MzScene *scene = pens->scene;
  const guint8 terrain = mz_scene_get_grid(scene)->cells[spot.cell];
  if (terrain > MZ_FLOOR)
    put(pens->small, spot.rect, top_right, terrain);
  if (mz_point_equal(spot.point, mz_drawing_get_maze(scene->drawing)->start) ||
      mz_point_equal(spot.point, mz_drawing_get_maze(scene->drawing)->goal))
    return;
  if (mz_scene_shows_search(scene) && scene->overlay == MZ_OVERLAY_ORDER) {
    put_order(pens, spot);
  } else if (mz_scene_shows_search(scene)) {
    put_values(pens, spot);
  } else if (mz_scene_shows_heat(scene) && scene->picture->heats[spot.cell] > 0) {
    put(pens->small, spot.rect, centre,
        (double)mz_picture_count_expansions(scene->picture, spot.cell));
  } else if (scene->audit != NULL && scene->audit->grades[spot.cell] != MZ_GRADE_NONE) {
    const MzProblem *problem = &scene->picture->problem;
    put(pens->large, spot.rect, upper,
        mz_problem_to_number(problem, mz_audit_estimate(problem, spot.cell)));
    put(pens->small, spot.rect, lower,
        mz_problem_to_number(problem, scene->audit->truth[spot.cell]));
  }
}

void mz_annotate_numbers(cairo_t *cr, const MzScene *scene) {
  const double side = scene->view.cell;
  if (side < MZ_MIN_CELL_FOR_NUMBERS)
    return;
  const gboolean has_order = mz_scene_shows_search(scene) && scene->overlay == MZ_OVERLAY_ORDER;
  g_autoptr(MzNumerals) large = mz_numerals_new(
      cr, has_order ? choose_order_size(scene) : round(MAX(9, 0.27 * side)), PANGO_WEIGHT_BOLD);
  g_autoptr(MzNumerals) small =
      mz_numerals_new(cr, round(MAX(8, 0.215 * side)), PANGO_WEIGHT_NORMAL);
  g_autoptr(MzNumerals) cut_offs =
      mz_numerals_new(cr, round(MAX(10, 0.32 * side)), PANGO_WEIGHT_BOLD);
  for_each_floor(&(Pens){scene, cr, large, small, cut_offs, NULL}, put_numbers);
  if (scene->palette->is_grey && mz_annotations_show_values(scene)) {
    mz_numerals_clear_ground(large, cr, scene->palette->floor);
    mz_numerals_clear_ground(small, cr, scene->palette->floor);
  }
  mz_numerals_show(large, cr, scene->palette->ink, 1);
  mz_numerals_show(small, cr, scene->palette->ink, 1);
  mz_numerals_show(cut_offs, cr, mz_colour_mix(scene->palette->cut_off, scene->palette->ink, 0.2),
                   1);
}

/* In the top left corner, unless f is there. */
static void put_letter(const Pens *pens, Spot spot) {
  const MzScene *scene = pens->scene;
  const MzMaze *maze = mz_drawing_get_maze(scene->drawing);
  if (mz_point_equal(spot.point, maze->start) || mz_point_equal(spot.point, maze->goal))
    return;
  const double share = mz_annotations_show_values(scene) ? 0.62 : 0.17;
  mz_numerals_add(pens->large, MZ_CELL_NAME(mz_scene_get_grid(scene), scene->options, spot.point),
                  spot.rect.x + share * spot.rect.width, spot.rect.y + 0.19 * spot.rect.height, 0.5,
                  spot.rect.width / 2);
}

gboolean mz_annotations_show_letters(const MzScene *scene) {
  return scene->options != NULL && scene->options->notation == MZ_NOTATION_LETTERS &&
         scene->view.cell >= MZ_MIN_CELL_FOR_NUMBERS &&
         mz_notation_check(mz_scene_get_grid(scene), scene->options, NULL);
}

void mz_annotate_letters(cairo_t *cr, const MzScene *scene) {
  if (!mz_annotations_show_letters(scene))
    return;
  g_autoptr(MzNumerals) letters =
      mz_numerals_new(cr, round(MAX(9, 0.27 * scene->view.cell)), PANGO_WEIGHT_BOLD);
  for_each_floor(&(Pens){.scene = scene, .cr = cr, .large = letters}, put_letter);
  if (scene->palette->is_grey)
    mz_numerals_clear_ground(letters, cr, scene->palette->floor);
  mz_numerals_show(letters, cr, scene->palette->ink, 1);
}
