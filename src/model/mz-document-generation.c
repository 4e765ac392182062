#include "mz-document-generation.h"

#include "mz-document-private.h"
#include "mz-memory.h"

/* A step can take a millisecond, but most take far less than a look at the clock. */
enum {
  STEPS_BETWEEN_CHECKS = 8
};

const MzGeneration *mz_document_get_generation(MzDocument *self) {
  return self->generation;
}

guint64 mz_document_get_generation_step(MzDocument *self) {
  return self->generation_step;
}

MzWorld *mz_document_dup_shown_world(MzDocument *self) {
  return self->generation != NULL ? mz_grid_world_new(mz_generation_get_maze(self->generation))
                                  : mz_document_dup_world(self);
}

const MzRecipe *mz_document_get_recipe(MzDocument *self) {
  const gboolean holds = self->recipe.generator != NULL &&
                         self->recipe_revision == mz_history_get_revision(self->history);
  return holds ? &self->recipe : NULL;
}

void mz_document_set_recipe(MzDocument *self, const MzRecipe *recipe) {
  self->recipe = *recipe;
  self->recipe_revision = mz_history_get_revision(self->history);
}

void mz_document_end_generation(MzDocument *self, gboolean keep) {
  g_autoptr(MzGeneration) generation = g_steal_pointer(&self->generation);
  if (generation == NULL)
    return;
  self->locked = FALSE;
  g_autoptr(MzWorld) world = mz_grid_world_new(mz_generation_get_maze(generation));
  if (keep && !mz_world_equal(world, mz_document_get_world(self)))
    mz_document_replace(self, world);
  mz_document_set_recipe(self, keep ? &self->recipe : &(MzRecipe){0});
  mz_document_announce(self, MZ_CHANGE_WORLD);
}

gboolean mz_document_advance_generation(MzDocument *self, guint64 steps, gint64 deadline) {
  g_auto(MzClaim) claim = {0};
  g_autoptr(GError) error = NULL;
  if (!mz_memory_claim(&claim,
                       mz_grid_measure_writing(mz_generation_get_maze(self->generation)->grid),
                       &error)) {
    mz_document_end_generation(self, FALSE);
    g_signal_emit_by_name(self, "failed", error->message);
    return TRUE;
  }
  do {
    const guint64 some = MIN(steps, STEPS_BETWEEN_CHECKS);
    if (!mz_generation_advance(self->generation, some)) {
      mz_document_end_generation(self, TRUE);
      return TRUE;
    }
    self->generation_step += some;
    steps -= some;
  } while (steps > 0 && g_get_monotonic_time() < deadline);
  return FALSE;
}
