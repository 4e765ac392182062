/* exercise: find a small problem with a wanted property. */
#include "mz-exercise.h"
#include "mz-files.h"
#include "mz-graph-generate.h"
#include "mz-request.h"

#include <glib/gi18n.h>

static const MzWorldMethods *const kinds[MZ_KIND_COUNT] = {
    [MZ_KIND_GRID] = &mz_grid_world_methods,
    [MZ_KIND_GRAPH] = &mz_graph_world_methods,
    [MZ_KIND_PUZZLE] = &mz_puzzle_methods,
};

static gboolean check_size(MzKind kind, const char *size, const char *nodes, GError **error) {
  if ((size == NULL || kind != MZ_KIND_GRAPH) && (nodes == NULL || kind == MZ_KIND_GRAPH))
    return TRUE;
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                      _("--size is for a maze or a puzzle, and --nodes needs --kind graph."));
  return FALSE;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_autofree char *kind_id = NULL;
  g_autofree char *size = NULL;
  g_autofree char *nodes = NULL;
  g_autofree char *table = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *iterations = NULL;
  g_autofree char *output = NULL;
  MzExercise exercise = {.seed = 1};
  const GOptionEntry entries[] = {
      {"no-ties", 0, 0, G_OPTION_ARG_NONE, &exercise.no_ties, _("No ties"), NULL},
      {"parent-update", 0, 0, G_OPTION_ARG_NONE, &exercise.parent_update,
       _("A parent gets updated"), NULL},
      {"greedy-misses", 0, 0, G_OPTION_ARG_NONE, &exercise.greedy_misses,
       _("Greedy misses the cheapest path"), NULL},
      {"reopening-matters", 0, 0, G_OPTION_ARG_NONE, &exercise.reopening_matters,
       _("A* misses the cheapest path unless it reopens, as h is not consistent"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  mz_call_add_text(call, "kind", _("ID"), _("What to make (grid, graph, puzzle)"), &kind_id);
  mz_call_add_text(call, "steps", _("NUMBER"), _("About this many steps"), &steps);
  mz_call_add_text(call, "iterations", _("NUMBER"), _("Exactly this many IDA* iterations"),
                   &iterations);
  g_option_context_add_main_entries(call->context, entries, NULL);
  mz_call_add_text(call, "size", "WxH", _("Width and height in cells (default: to suit)"), &size);
  mz_call_add_text(call, "nodes", _("NUMBER"), _("How many nodes a graph has (default: to suit)"),
                   &nodes);
  mz_call_add_text(call, "table", _("ID"),
                   _("A graph’s h (consistent, inconsistent, overestimating)"), &table);
  mz_call_add_text(call, "seed", _("NUMBER"), _("The same seed gives the same result (default 1)"),
                   &seed);
  mz_call_add_output(call, &output);
  MzKind kind = MZ_KIND_GRID;
  if (!mz_request_parse_search(&request, call, error) ||
      (kind_id != NULL && !mz_kind_parse(kind_id, &kind, error)))
    return MZ_EXIT_BAD_INPUT;
  MzMazeFile rules = {.options = mz_options_default_for(kind)};
  if (!mz_request_override(&request, &rules, error) || !check_size(kind, size, nodes, error) ||
      !mz_parse_number("--nodes", nodes, MZ_EXERCISE_MOST_NODES, &exercise.nodes, error) ||
      !mz_parse_table(table, &exercise.estimates, error) ||
      !mz_parse_size(size, &exercise.width, &exercise.height, error) ||
      (kind == MZ_KIND_PUZZLE && size != NULL &&
       !mz_frame_check(exercise.width, exercise.height, error)) ||
      !mz_parse_seed(seed, &exercise.seed, error) ||
      !mz_parse_number("--steps", steps, MZ_EXERCISE_MOST_STEPS, &exercise.steps, error) ||
      !mz_parse_number("--iterations", iterations, MZ_EXERCISE_MOST_ITERATIONS,
                       &exercise.iterations, error))
    return MZ_EXIT_BAD_INPUT;

  exercise.options = rules.options;
  const MzFormat *format = mz_files_choose_format(output, error);
  g_autoptr(MzWorld) world =
      format != NULL ? mz_exercise_find(&exercise, kinds[kind], NULL, error) : NULL;
  if (world == NULL)
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_maze_file_new_for(world);
  file->options = rules.options;
  file->given = rules.given;
  return mz_files_write(file, format, output, error) ? MZ_EXIT_DONE : MZ_EXIT_BAD_INPUT;
}

const MzCommand mz_command_exercise = {
    .id = "exercise",
    .usage = N_("-o OUT"),
    .summary = N_("Find a small maze, graph or puzzle that makes a good exercise"),
    .run = run,
};
