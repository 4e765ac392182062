#include "mz-generate.h"

#include "mz-error.h"
#include "mz-generator.h"

#include <glib/gi18n.h>

enum {
  STEPS_PER_REPORT = 65536
};

static const MzGenerator *const registry[] = {
    &mz_backtracker,
};

guint mz_generator_count(void) {
  return G_N_ELEMENTS(registry);
}

const MzGenerator *mz_generator_get(guint index) {
  g_assert(index < G_N_ELEMENTS(registry));
  return registry[index];
}

const MzGenerator *mz_generator_find(const char *id, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (guint i = 0; i < mz_generator_count(); i++) {
    if (g_ascii_strcasecmp(id, registry[i]->id) == 0)
      return registry[i];
    g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", registry[i]->id);
  }
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is not a generator. Use one of: %s."), id,
              known->str);
  return NULL;
}

const char *mz_generator_get_id(const MzGenerator *generator) {
  return generator->id;
}

const char *mz_generator_get_name(const MzGenerator *generator) {
  return _(generator->name);
}

const char *mz_generator_get_character(const MzGenerator *generator) {
  return _(generator->character);
}

int mz_generator_get_default_density(const MzGenerator *generator) {
  return generator->density > 0 ? generator->density : -1;
}

MzRecipe mz_recipe_default(int width, int height, guint64 seed) {
  return (MzRecipe){
      .generator = &mz_backtracker, .width = width, .height = height, .seed = seed, .density = -1};
}

MzGeneration *mz_generation_new(const MzRecipe *recipe, GError **error) {
  if (!mz_grid_check_size(recipe->width, recipe->height, error))
    return NULL;
  MzGeneration *generation = g_malloc0(recipe->generator->size);
  generation->recipe = *recipe;
  generation->maze = MZ_MAZE_INIT;
  generation->maze.grid = mz_grid_new(recipe->width, recipe->height, MZ_WALL);
  generation->random = (MzRandom){recipe->seed};
  generation->cursor = MZ_NO_POINT;
  recipe->generator->start(generation);
  return generation;
}

void mz_generation_free(MzGeneration *generation) {
  generation->recipe.generator->destroy(generation);
  mz_maze_clear(&generation->maze);
  g_free(generation);
}

gboolean mz_generation_advance(MzGeneration *generation, guint64 budget) {
  mz_grid_make_writable(&generation->maze.grid);
  for (; budget > 0 && !generation->finished; budget--)
    generation->recipe.generator->step(generation);
  return !generation->finished;
}

const MzMaze *mz_generation_get_maze(const MzGeneration *generation) {
  return &generation->maze;
}

MzPoint mz_generation_get_cursor(const MzGeneration *generation) {
  return generation->finished ? MZ_NO_POINT : generation->cursor;
}

gboolean mz_generate(const MzRecipe *recipe, MzProgress *progress, MzMaze *maze, GError **error) {
  g_autoptr(MzGeneration) generation = mz_generation_new(recipe, error);
  if (generation == NULL)
    return FALSE;
  while (!generation->finished) {
    mz_generation_advance(generation, STEPS_PER_REPORT);
    if (!mz_progress_report(progress, generation->done, generation->total, error))
      return FALSE;
  }
  *maze = mz_maze_copy(&generation->maze);
  return TRUE;
}
