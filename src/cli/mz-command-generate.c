/* generate: make a maze, a graph or a puzzle from a seed. */
#include "mz-command.h"
#include "mz-files.h"
#include "mz-generate.h"
#include "mz-graph-generate.h"
#include "mz-request.h"

#include <glib/gi18n.h>

enum {
  DEFAULT_WIDTH = 31,
  DEFAULT_HEIGHT = 25,
  DEFAULT_BOARD_SIDE = 3,
  LONGEST_SOLUTION = 999,
};

/* Each text is NULL unless it was given. */
typedef struct {
  char *kind;
  char *seed;
  char *output;
  char *generator;
  char *size;
  char *density;
  char *loops;
  char *terrain;
  char *nodes;
  char *table;
  char *length;
  char *to;
  gboolean is_directed;
} Arguments;

static void clear_arguments(Arguments *arguments) {
  char *const texts[] = {arguments->kind,      arguments->seed,    arguments->output,
                         arguments->generator, arguments->size,    arguments->density,
                         arguments->loops,     arguments->terrain, arguments->nodes,
                         arguments->table,     arguments->length,  arguments->to};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, clear_arguments)

static void add_options(MzCall *call, Arguments *arguments) {
  const GOptionEntry entries[] = {{"directed", 0, 0, G_OPTION_ARG_NONE, &arguments->is_directed,
                                   _("A graph’s edges are one-way"), NULL},
                                  G_OPTION_ENTRY_NULL};
  mz_call_add_text(call, "kind", _("ID"), _("What to make (grid, graph, puzzle)"),
                   &arguments->kind);
  mz_call_add_text(call, "generator", _("ID"), _("The kind of maze (default backtracker)"),
                   &arguments->generator);
  mz_call_add_text(call, "size", "WxH", _("Width and height (default 31x25, or 3x3 for a puzzle)"),
                   &arguments->size);
  mz_call_add_text(call, "seed", _("NUMBER"),
                   _("The same seed gives the same result (default random)"), &arguments->seed);
  mz_call_add_text(call, "density", _("PERCENT"), _("The share of walls, for obstacles and caves"),
                   &arguments->density);
  mz_call_add_text(call, "loops", _("PERCENT"), _("The share of dead ends to open (default 0)"),
                   &arguments->loops);
  mz_call_add_text(call, "terrain", _("COST"),
                   _("Add smooth terrain that costs up to this, from 2 to 9"), &arguments->terrain);
  mz_call_add_text(call, "nodes", _("NUMBER"), _("How many nodes a graph has (default 8)"),
                   &arguments->nodes);
  mz_call_add_text(call, "table", _("ID"),
                   _("A graph’s h (consistent, inconsistent, overestimating)"), &arguments->table);
  g_option_context_add_main_entries(call->context, entries, NULL);
  mz_call_add_text(call, "length", _("NUMBER"),
                   _("The fewest moves that solve a puzzle of up to 9 places"), &arguments->length);
  mz_call_add_text(call, "to", _("NAME"), _("A puzzle’s goal: a board, or blank-first"),
                   &arguments->to);
  mz_call_add_output(call, &arguments->output);
}

static MzWorld *make_maze(const Arguments *arguments, guint64 seed, GError **error) {
  MzRecipe recipe = mz_recipe_default(DEFAULT_WIDTH, DEFAULT_HEIGHT, seed);
  if (arguments->nodes != NULL || arguments->table != NULL || arguments->is_directed) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--nodes, --table and --directed need --kind graph."));
    return NULL;
  }
  if (!mz_parse_size(arguments->size, &recipe.width, &recipe.height, error) ||
      (arguments->generator != NULL &&
       (recipe.generator = mz_generator_find(arguments->generator, error)) == NULL) ||
      !mz_parse_number("--density", arguments->density, 100, &recipe.density, error) ||
      !mz_parse_number("--loops", arguments->loops, 100, &recipe.loops, error) ||
      !mz_parse_number("--terrain", arguments->terrain, MZ_MAX_TERRAIN, &recipe.terrain, error))
    return NULL;
  if (arguments->density != NULL && mz_generator_get_default_density(recipe.generator) < 0)
    mz_print_message(_("--density makes no difference to this generator."));
  g_autofree char *warning = mz_recipe_dup_warning(&recipe);
  if (mz_files_choose_format(arguments->output, error) == NULL)
    return NULL;
  if (warning != NULL)
    mz_print_message(warning);
  g_auto(MzMaze) maze = MZ_MAZE_INIT;
  return mz_generate(&recipe, NULL, &maze, error) ? mz_grid_world_new(&maze) : NULL;
}

static MzWorld *make_graph(const Arguments *arguments, guint64 seed, GError **error) {
  MzGraphRecipe recipe = {
      .nodes = MZ_USUAL_GENERATED_NODES, .seed = seed, .is_directed = arguments->is_directed};
  if (arguments->generator != NULL || arguments->size != NULL || arguments->density != NULL ||
      arguments->loops != NULL || arguments->terrain != NULL) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("A graph takes --nodes, --table and --directed, and none of the options "
                          "for mazes."));
    return NULL;
  }
  if (!mz_parse_number("--nodes", arguments->nodes, MZ_MAX_VERTICES, &recipe.nodes, error) ||
      !mz_parse_table(arguments->table, &recipe.estimates, error) ||
      mz_files_choose_format(arguments->output, error) == NULL)
    return NULL;
  return (MzWorld *)mz_graph_generate(&recipe, NULL, error);
}

static MzWorld *make_puzzle(const Arguments *arguments, guint64 seed, GError **error) {
  MzFrame frame = {DEFAULT_BOARD_SIDE, DEFAULT_BOARD_SIDE};
  int length = 0;
  if (arguments->generator != NULL || arguments->density != NULL || arguments->loops != NULL ||
      arguments->terrain != NULL || arguments->nodes != NULL || arguments->table != NULL ||
      arguments->is_directed) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("A puzzle takes --size, --length and --to, and none of the options for "
                          "mazes or graphs."));
    return NULL;
  }
  if (!mz_parse_size(arguments->size, &frame.width, &frame.height, error) ||
      !mz_frame_check(frame.width, frame.height, error) ||
      !mz_parse_number("--length", arguments->length, LONGEST_SOLUTION, &length, error) ||
      mz_files_choose_format(arguments->output, error) == NULL)
    return NULL;
  MzState goal = mz_tiles_in_order(frame, FALSE);
  MzState start = 0;
  MzRandom random = {seed};
  if (!mz_parse_board(frame, "to", arguments->to, &goal, error))
    return NULL;
  if (arguments->length == NULL)
    start = mz_puzzle_shuffle(frame, goal, &random);
  else if (!mz_puzzle_shuffle_to(frame, goal, length, &random, &start, error))
    return NULL;
  return &mz_puzzle_new(frame, start, goal)->world;
}

static const struct {
  MzWorld *(*make)(const Arguments *arguments, guint64 seed, GError **error);
  const char *again;
} kinds[MZ_KIND_COUNT] = {
    [MZ_KIND_GRID] = {make_maze, N_("To make this maze again, add --seed %u.")},
    [MZ_KIND_GRAPH] = {make_graph, N_("To make this graph again, add --seed %u.")},
    [MZ_KIND_PUZZLE] = {make_puzzle, N_("To make this puzzle again, add --seed %u.")},
};

static MzExit run(MzCall *call, GError **error) {
  g_auto(Arguments) arguments = {0};
  MzKind kind = MZ_KIND_GRID;
  guint64 seed = g_random_int();
  add_options(call, &arguments);
  if (!mz_call_parse(call, NULL, error) || !mz_parse_seed(arguments.seed, &seed, error) ||
      (arguments.kind != NULL && !mz_kind_parse(arguments.kind, &kind, error)))
    return MZ_EXIT_BAD_INPUT;
  if (kind != MZ_KIND_PUZZLE && (arguments.length != NULL || arguments.to != NULL)) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--length and --to need --kind puzzle."));
    return MZ_EXIT_BAD_INPUT;
  }
  g_autoptr(MzWorld) world = kinds[kind].make(&arguments, seed, error);
  g_autoptr(MzMazeFile) file = world != NULL ? mz_maze_file_new_for(world) : NULL;
  if (file == NULL || !mz_files_write(file, mz_files_choose_format(arguments.output, NULL),
                                      arguments.output, error))
    return MZ_EXIT_BAD_INPUT;
  if (arguments.seed == NULL) {
    g_autofree char *message = g_strdup_printf(_(kinds[kind].again), (guint)seed);
    mz_print_message(message);
  }
  return MZ_EXIT_DONE;
}

const MzCommand mz_command_generate = {
    .id = "generate",
    .usage = N_("-o OUT"),
    .summary = N_("Make a maze, a graph or a puzzle, with its start and goal set"),
    .run = run,
};
