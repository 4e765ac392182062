#include "mz-space.h"

#include "mz-error.h"

#include <math.h>

MzSpace *mz_space_new(const MzWorld *world, const MzOptions *options, const MzSpace *like,
                      GError **error) {
  g_assert(options->kind == mz_world_get_kind(world));
  const MzOptions rules = mz_options_resolve(options);
  return world->methods->make_space(
      (MzWorld *)world, &rules,
      like != NULL && like->world->methods == world->methods ? like : NULL, error);
}

MzSpace *mz_space_ref(const MzSpace *space) {
  return g_atomic_rc_box_acquire((MzSpace *)space);
}

static void clear_space(gpointer data) {
  MzSpace *space = data;
  space->methods->clear(space);
  mz_world_unref(space->world);
  g_free(space->overestimate);
  g_free(space->inconsistency);
  g_free(space->impossibility);
  g_free(space->blockage);
}

void mz_space_unref(MzSpace *space) {
  g_atomic_rc_box_release_full(space, clear_space);
}

gboolean mz_space_check_ends(const MzSpace *space, GError **error) {
  if (space->blockage == NULL)
    return mz_world_check_ends(space->world, error);
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED, space->blockage);
  return FALSE;
}

MzCost mz_space_estimate_zero(const MzSpace *space G_GNUC_UNUSED, MzState state G_GNUC_UNUSED,
                              MzSide side G_GNUC_UNUSED) {
  return 0;
}

MzCost mz_space_find_cost(const MzSpace *space, MzState from, MzState to) {
  MzArcs arcs;
  mz_space_list_arcs(space, from, MZ_SIDE_FORWARD, &arcs);
  for (guint i = 0; i < arcs.count; i++)
    if (arcs.items[i].to == to)
      return arcs.items[i].cost;
  return MZ_COST_INFINITE;
}

double mz_space_measure_metres(const MzSpace *space, const GArray *path) {
  const gint64 columns = (gint64)space->columns;
  double cells = 0;
  for (guint i = 1; i < path->len; i++) {
    const gint64 from = (gint64)g_array_index(path, MzState, i - 1);
    const gint64 to = (gint64)g_array_index(path, MzState, i);
    const gint64 across = to % columns - from % columns;
    const gint64 down = to / columns - from / columns;
    cells += sqrt((double)(across * across + down * down));
  }
  return cells * space->metres;
}
