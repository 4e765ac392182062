#include "mz-generate.h"

#include "mz-error.h"
#include "mz-finishes.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

enum {
  STEPS_PER_REPORT = 128,
  PROGRESS_PER_STAGE = 1000,
  MANY_STEPS = 150000000, /* a few seconds' worth */
};

static const MzGenerator *const registry[] = {
    &mz_backtracker,   &mz_prim,       &mz_kruskal,     &mz_wilson,   &mz_aldous_broder, &mz_eller,
    &mz_hunt_and_kill, &mz_sidewinder, &mz_binary_tree, &mz_division, &mz_obstacles,     &mz_caves,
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

static gboolean check_recipe(const MzRecipe *recipe, GError **error) {
  if (recipe->density > 100 || recipe->loops < 0 || recipe->loops > 100) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("Density and loops are percentages, from 0 to 100."));
    return FALSE;
  }
  if (recipe->terrain < 0 || recipe->terrain > MZ_MAX_TERRAIN) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("The highest terrain cost is from 2 to 9, or 0 for no terrain."));
    return FALSE;
  }
  return mz_grid_check_size(recipe->width, recipe->height, error);
}

char *mz_recipe_dup_warning(const MzRecipe *recipe) {
  const MzGenerator *generator = recipe->generator;
  const double across = (recipe->width + 1) / 2.0;
  const double down = (recipe->height + 1) / 2.0;
  if (generator->estimate_steps == NULL || !check_recipe(recipe, NULL) ||
      generator->estimate_steps(across * down, MAX(across, down)) < MANY_STEPS)
    return NULL;
  return g_strdup_printf(_("%s may take a very long time on a maze of this size and shape. Most "
                           "other generators are far quicker."),
                         _(generator->name));
}

static void start(gpointer data) {
  MzGeneration *generation = data;
  generation->recipe.generator->start(generation);
  if (generation->recipe.generator->needs_tunnel)
    generation->tunnel = mz_tunnel_new(generation->maze.grid);
}

MzGeneration *mz_generation_new(const MzRecipe *recipe, GError **error) {
  if (!check_recipe(recipe, error))
    return NULL;
  MzGrid *grid = mz_grid_try_new(recipe->width, recipe->height, MZ_WALL, error);
  if (grid == NULL)
    return NULL;
  MzGeneration *generation = g_malloc0(recipe->generator->size);
  generation->recipe = *recipe;
  if (recipe->density < 0)
    generation->recipe.density = recipe->generator->density;
  generation->maze = MZ_MAZE_INIT;
  generation->maze.grid = grid;
  generation->random = (MzRandom){recipe->seed};
  generation->cursor = MZ_NO_POINT;
  if (!mz_memory_attempt(start, generation, error))
    g_clear_pointer(&generation, mz_generation_free);
  return generation;
}

void mz_generation_free(MzGeneration *generation) {
  if (generation->recipe.generator->destroy != NULL)
    generation->recipe.generator->destroy(generation);
  g_clear_pointer(&generation->tunnel, mz_tunnel_free);
  mz_maze_clear(&generation->maze);
  g_free(generation);
}

static gboolean has_stage(const MzRecipe *recipe, MzStage stage) {
  const gboolean wanted[MZ_STAGE_COUNT] = {TRUE, recipe->generator->needs_tunnel, recipe->loops > 0,
                                           recipe->terrain > MZ_FLOOR};
  return wanted[stage];
}

/* Leaves the generation finished if there is none. */
static void begin_next_stage(MzGeneration *generation) {
  for (MzStage stage = generation->stage + 1; stage < MZ_STAGE_COUNT; stage++) {
    if (has_stage(&generation->recipe, stage)) {
      generation->stage = stage;
      generation->done = generation->total = 0;
      generation->finished = FALSE;
      return;
    }
  }
}

static gboolean report(const MzGeneration *generation, MzProgress *progress, GError **error) {
  guint64 done = generation->finished
                     ? PROGRESS_PER_STAGE
                     : generation->done * PROGRESS_PER_STAGE / MAX(generation->total, 1);
  guint64 total = 0;
  for (MzStage stage = 0; stage < MZ_STAGE_COUNT; stage++) {
    const guint64 share = has_stage(&generation->recipe, stage) ? PROGRESS_PER_STAGE : 0;
    done += stage < generation->stage ? share : 0;
    total += share;
  }
  return mz_progress_report(progress, done, total, error);
}

gboolean mz_generation_advance(MzGeneration *generation, guint64 budget) {
  void (*const steps[MZ_STAGE_COUNT])(MzGeneration *) = {
      generation->recipe.generator->step, mz_tunnel_step, mz_loops_step, mz_terrain_step};
  mz_grid_make_writable(&generation->maze.grid);
  for (; budget > 0 && !generation->finished; budget--) {
    steps[generation->stage](generation);
    if (generation->finished)
      begin_next_stage(generation);
  }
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
    if (!report(generation, progress, error))
      return FALSE;
  }
  *maze = mz_maze_copy(&generation->maze);
  return TRUE;
}
