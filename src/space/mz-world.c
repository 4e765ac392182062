#include "mz-world.h"

#include "mz-space.h"

MzWorld *mz_world_new(const MzWorldMethods *methods, gsize size) {
  MzWorld *world = g_malloc0(size);
  world->methods = methods;
  g_atomic_ref_count_init(&world->references);
  return world;
}

MzWorld *mz_world_ref(const MzWorld *world) {
  g_atomic_ref_count_inc(&((MzWorld *)world)->references);
  return (MzWorld *)world;
}

void mz_world_unref(MzWorld *world) {
  if (g_atomic_ref_count_dec(&world->references)) {
    world->methods->clear(world);
    g_free(world);
  }
}

gboolean mz_world_is_shared(const MzWorld *world) {
  return !g_atomic_ref_count_compare(&((MzWorld *)world)->references, 1);
}

gboolean mz_world_equal(const MzWorld *a, const MzWorld *b) {
  return a == b || (a->methods == b->methods && a->methods->equal(a, b));
}

gsize mz_world_measure(const MzWorld *world, const MzOptions *options, const MzSpace *like) {
  return world->methods->measure(
      world, options, like != NULL && like->world->methods == world->methods ? like : NULL);
}

gboolean mz_world_prepare(const MzWorld *world, const MzOptions *options, MzProgress *progress,
                          GError **error) {
  const MzOptions rules = mz_options_resolve(options);
  return world->methods->prepare == NULL || world->methods->prepare(world, &rules, progress, error);
}
