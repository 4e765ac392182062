#include "mz-scene.h"

#include <math.h>

/* Following more parents than this, for every frame, would take too much of one. */
enum {
  MOST_PARENTS = 20000
};

MzOverlay mz_overlay_for(MzOverlay overlay, const MzAlgorithm *algorithm) {
  const MzTraits repeats = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS;
  if (overlay == MZ_OVERLAY_HEAT && (algorithm->traits & repeats) != repeats)
    return MZ_OVERLAY_NONE;
  if (overlay == MZ_OVERLAY_HEURISTIC && !(algorithm->takes & MZ_OPTION_BIT(MZ_OPTION_HEURISTIC)))
    return MZ_OVERLAY_NONE;
  return overlay;
}

const char *mz_views_get_id(MzViews views) {
  static const char *const ids[MZ_VIEWS_COUNT] = {
      [MZ_VIEWS_PROBLEM] = "problem", [MZ_VIEWS_TREE] = "tree", [MZ_VIEWS_BOTH] = "both"};
  return ids[views];
}

double mz_view_round_cell(double cell, double scale) {
  const double whole = floor(cell * scale + 1e-6) / scale;
  return whole >= 0.87 * cell ? whole : cell;
}

double mz_scene_round_length(const MzScene *scene, double length) {
  return MAX(round(length * scene->scale), 1) / scene->scale;
}

MzState mz_scene_get_current(const MzScene *scene) {
  return mz_scene_shows_search(scene) && scene->picture->tally.status == MZ_STATUS_RUNNING
             ? scene->picture->tally.current
             : MZ_NO_STATE;
}

MzState mz_scene_get_found(const MzScene *scene) {
  const GArray *path = mz_scene_shows_search(scene) ? scene->picture->path : NULL;
  return path != NULL && path->len > 0 ? g_array_index(path, MzState, path->len - 1) : MZ_NO_STATE;
}

guint32 mz_scene_number_step(const MzScene *scene, guint64 step) {
  const MzPicture *picture = scene->picture;
  const MzIteration *pass =
      picture->traits & MZ_TRAIT_PATH ? mz_picture_get_iteration(picture) : NULL;
  return (guint32)(pass != NULL ? step - pass->first_step + 1 : step);
}

guint32 mz_scene_number_expansion(const MzScene *scene, MzState state) {
  const MzPicture *picture = scene->picture;
  MzSide side;
  if (!mz_picture_find_side(picture, state, &side) ||
      mz_look_from(picture->looks[state], side) < MZ_LOOK_EXPLORED)
    return 0;
  return mz_scene_number_step(scene, mz_picture_get_visit(picture, state, side).serial);
}

static MzRoute follow_parents(const MzPicture *picture, MzValues from, MzSide side,
                              GArray *states) {
  mz_picture_trace_back(picture, from, side, MOST_PARENTS, states);
  return (MzRoute){.states = (const MzState *)states->data,
                   .length = states->len,
                   .is_reversed = side == MZ_SIDE_FORWARD};
}

MzRoute mz_scene_find_route(const MzScene *scene, GArray *states) {
  const MzPicture *picture = mz_scene_shows_search(scene) ? scene->picture : NULL;
  if (picture != NULL && picture->path != NULL)
    return (MzRoute){.states = (const MzState *)picture->path->data,
                     .length = picture->path->len,
                     .set =
                         picture->on_path != NULL ? g_bytes_get_data(picture->on_path, NULL) : NULL,
                     .colour = scene->palette->path,
                     .is_found = TRUE};
  if (picture != NULL && (picture->traits & MZ_TRAIT_PATH))
    return (MzRoute){.states = picture->trail.items,
                     .length = picture->trail.length,
                     .set = picture->on_trail,
                     .colour = scene->palette->trail};
  if (picture == NULL || mz_scene_get_current(scene) == MZ_NO_STATE)
    return (MzRoute){0};
  const MzTally *tally = &picture->tally;
  MzRoute route = follow_parents(picture, mz_picture_get_node(picture, tally->node, tally->side),
                                 tally->side, states);
  route.colour = scene->palette->trail;
  return route;
}

MzRoute mz_scene_find_pointed_route(const MzScene *scene, GArray *states) {
  const MzState state = mz_hit_get_state(scene->pointed);
  MzSide side;
  if (state == MZ_NO_STATE || !mz_scene_shows_search(scene) ||
      !mz_picture_find_side(scene->picture, state, &side))
    return (MzRoute){0};
  MzRoute route = follow_parents(scene->picture, mz_picture_get_values(scene->picture, state, side),
                                 side, states);
  route.colour = scene->palette->ink;
  route.is_thin = TRUE;
  return route;
}
