/* generate: make a maze from a seed. */
#include "mz-command.h"
#include "mz-files.h"
#include "mz-generate.h"

#include <glib/gi18n.h>

enum {
  DEFAULT_WIDTH = 31,
  DEFAULT_HEIGHT = 25,
};

static gboolean read_recipe(MzRecipe *recipe, const char *generator, const char *size,
                            const char *seed, GError **error) {
  if (!mz_parse_size(size, &recipe->width, &recipe->height, error) ||
      !mz_parse_seed(seed, &recipe->seed, error))
    return FALSE;
  if (generator != NULL)
    recipe->generator = mz_generator_find(generator, error);
  return recipe->generator != NULL;
}

static MzExit run(MzCall *call, GError **error) {
  g_autofree char *generator = NULL;
  g_autofree char *size = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *density = NULL;
  g_autofree char *loops = NULL;
  g_autofree char *terrain = NULL;
  g_autofree char *output = NULL;
  mz_call_add_text(call, "generator", _("ID"), _("The kind of maze (default backtracker)"),
                   &generator);
  mz_call_add_text(call, "size", "WxH", _("Width and height in cells (default 31x25)"), &size);
  mz_call_add_text(call, "seed", _("NUMBER"),
                   _("The same seed gives the same maze (default random)"), &seed);
  mz_call_add_text(call, "density", _("PERCENT"), _("The share of walls, for obstacles and caves"),
                   &density);
  mz_call_add_text(call, "loops", _("PERCENT"), _("The share of dead ends to open (default 0)"),
                   &loops);
  mz_call_add_text(call, "terrain", _("COST"),
                   _("Add smooth terrain that costs up to this, from 2 to 9"), &terrain);
  mz_call_add_output(call, &output);
  MzRecipe recipe = mz_recipe_default(DEFAULT_WIDTH, DEFAULT_HEIGHT, g_random_int());
  if (!mz_call_parse(call, NULL, error) || !read_recipe(&recipe, generator, size, seed, error) ||
      !mz_parse_number("--density", density, 100, &recipe.density, error) ||
      !mz_parse_number("--loops", loops, 100, &recipe.loops, error) ||
      !mz_parse_number("--terrain", terrain, MZ_MAX_TERRAIN, &recipe.terrain, error))
    return MZ_EXIT_BAD_INPUT;
  if (density != NULL && mz_generator_get_default_density(recipe.generator) < 0)
    mz_print_message(_("--density makes no difference to this generator."));

  const MzFormat *format = mz_files_choose_format(output, error);
  g_autofree char *warning = mz_recipe_dup_warning(&recipe);
  if (format != NULL && warning != NULL)
    mz_print_message(warning);
  g_auto(MzMaze) maze = MZ_MAZE_INIT;
  if (format == NULL || !mz_generate(&recipe, NULL, &maze, error))
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_maze_file_new(&maze);
  if (!mz_files_write(file, format, output, error))
    return MZ_EXIT_BAD_INPUT;
  if (seed == NULL) {
    g_autofree char *message =
        g_strdup_printf(_("To make this maze again, add --seed %u."), (guint)recipe.seed);
    mz_print_message(message);
  }
  return MZ_EXIT_DONE;
}

const MzCommand mz_command_generate = {
    .id = "generate",
    .usage = N_("-o OUT"),
    .summary = N_("Make a maze, with its start and goal set"),
    .run = run,
};
