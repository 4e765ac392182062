#include "mz-scene.h"

#include <math.h>

MzOverlay mz_overlay_for(MzOverlay overlay, const MzAlgorithm *algorithm) {
  const MzTraits repeats = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS;
  if (overlay == MZ_OVERLAY_HEAT && (algorithm->traits & repeats) != repeats)
    return MZ_OVERLAY_NONE;
  if (overlay == MZ_OVERLAY_HEURISTIC && !(algorithm->takes & MZ_OPTION_BIT(MZ_OPTION_HEURISTIC)))
    return MZ_OVERLAY_NONE;
  return overlay;
}

double mz_view_round_cell(double cell, double scale) {
  const double whole = floor(cell * scale + 1e-6) / scale;
  return whole >= 0.87 * cell ? whole : cell;
}

MzView mz_view_fit(const MzGrid *grid, double width, double height) {
  const double cell =
      mz_view_round_cell(MIN(MAX(width, 1) / grid->width, MAX(height, 1) / grid->height), 1);
  return (MzView){cell, round((width - cell * grid->width) / 2),
                  round((height - cell * grid->height) / 2)};
}

MzPoint mz_view_locate(const MzView *view, double x, double y) {
  return (MzPoint){(int)floor((x - view->x) / view->cell), (int)floor((y - view->y) / view->cell)};
}

double mz_scene_round_length(const MzScene *scene, double length) {
  return MAX(round(length * scene->scale), 1) / scene->scale;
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
  const MzGrid *grid = scene->maze->grid;
  return range_rect(scene, (MzRange){{0, 0}, {grid->width, grid->height}});
}

MzRange mz_scene_visible_cells(const MzScene *scene) {
  const MzGrid *grid = scene->maze->grid;
  const MzPoint first = mz_view_locate(&scene->view, 0, 0);
  const MzPoint last = mz_view_locate(&scene->view, scene->width, scene->height);
  return (MzRange){{MAX(first.x, 0), MAX(first.y, 0)},
                   {MIN(last.x + 1, grid->width), MIN(last.y + 1, grid->height)}};
}

MzPoint mz_scene_get_current(const MzScene *scene) {
  if (!mz_scene_shows_search(scene) || scene->picture->tally.current == MZ_NO_STATE ||
      scene->picture->tally.status != MZ_STATUS_RUNNING)
    return MZ_NO_POINT;
  return mz_grid_point(scene->maze->grid, scene->picture->tally.current);
}
