#include "mz-world.h"

#include "mz-space.h"

MzWorld *mz_world_ref(const MzWorld *world) {
  return g_atomic_rc_box_acquire((MzWorld *)world);
}

static void clear_world(gpointer world) {
  ((MzWorld *)world)->methods->clear(world);
}

void mz_world_unref(MzWorld *world) {
  g_atomic_rc_box_release_full(world, clear_world);
}

gboolean mz_world_equal(const MzWorld *a, const MzWorld *b) {
  return a == b || (a->methods == b->methods && a->methods->equal(a, b));
}

gsize mz_world_measure(const MzWorld *world, const MzOptions *options, const MzSpace *like) {
  return world->methods->measure(
      world, options, like != NULL && like->world->methods == world->methods ? like : NULL);
}
