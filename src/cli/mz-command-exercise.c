/* exercise: find a small problem with a wanted property, or one for each student of a class. */
#include "mz-class.h"
#include "mz-disk.h"
#include "mz-exercise.h"
#include "mz-files.h"
#include "mz-graph-generate.h"
#include "mz-request.h"
#include "mz-runner.h"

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

static gboolean parse_goal(MzKind kind, const char *to, MzExercise *exercise, GError **error) {
  const MzFrame frame =
      exercise->width > 0 ? (MzFrame){exercise->width, exercise->height} : (MzFrame){3, 3};
  if (kind == MZ_KIND_PUZZLE)
    return mz_frame_check(frame.width, frame.height, error) &&
           mz_parse_board(frame, "to", to, &exercise->goal, error);
  if (to != NULL)
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--to needs --kind puzzle."));
  return to == NULL;
}

static gboolean make_one(const MzExercise *exercise, const MzMazeFile *rules, const char *output,
                         GError **error) {
  const MzFormat *format = mz_files_choose_format(output, error);
  g_autoptr(MzWorld) world =
      format != NULL ? mz_exercise_find(exercise, kinds[rules->options.kind], NULL, error) : NULL;
  if (world == NULL)
    return FALSE;
  g_autoptr(MzMazeFile) file = mz_maze_file_new_for(world);
  file->options = rules->options;
  file->given = rules->given;
  return mz_files_write(file, format, output, error);
}

static GPtrArray *read_roster(const char *path, const char *encoding, GPtrArray *notes,
                              GError **error) {
  const char *name = g_str_equal(path, "-") ? NULL : path;
  g_autoptr(GBytes) bytes =
      name != NULL ? mz_disk_read(name, NULL, error) : mz_disk_read_stdin(NULL, error);
  GPtrArray *names = bytes != NULL ? mz_roster_decode(bytes, encoding, notes, error) : NULL;
  if (bytes != NULL && names == NULL)
    mz_disk_prefix_error(error, name);
  return names;
}

static gboolean make_class(const MzExercise *exercise, const MzMazeFile *rules, const char *roster,
                           const char *encoding, const char *output, GError **error) {
  if (output == NULL) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("Name the folder for the class with -o."));
    return FALSE;
  }
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) names = read_roster(roster, encoding, notes, error);
  if (names == NULL || !mz_class_folder_check_free(output, error))
    return FALSE;
  MzProgress progress = {0};
  MzWatcher *watcher = mz_watcher_start(&progress, _("Finding the problems: %d%%"));
  g_autoptr(GPtrArray) worlds =
      mz_exercise_find_many(exercise, kinds[rules->options.kind], names->len, &progress, error);
  mz_watcher_stop(watcher);
  g_autoptr(MzClassFolder) folder =
      worlds != NULL ? mz_class_folder_new_for(names, worlds, rules) : NULL;
  if (folder == NULL || !mz_class_folder_save(folder, output, notes, NULL, error))
    return FALSE;
  for (guint i = 0; i < notes->len; i++)
    mz_print_message(notes->pdata[i]);
  return TRUE;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_autofree char *kind_id = NULL;
  g_autofree char *size = NULL;
  g_autofree char *nodes = NULL;
  g_autofree char *table = NULL;
  g_autofree char *to = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *iterations = NULL;
  g_autofree char *output = NULL;
  g_autofree char *roster = NULL;
  g_autofree char *encoding = NULL;
  MzExercise exercise = {.seed = 1};
  const GOptionEntry entries[] = {
      {"no-ties", 0, 0, G_OPTION_ARG_NONE, &exercise.no_ties, _("No ties"), NULL},
      {"parent-update", 0, 0, G_OPTION_ARG_NONE, &exercise.parent_update,
       _("A parent gets updated"), NULL},
      {"greedy-misses", 0, 0, G_OPTION_ARG_NONE, &exercise.greedy_misses,
       _("Greedy misses the cheapest path"), NULL},
      {"reopening-matters", 0, 0, G_OPTION_ARG_NONE, &exercise.reopening_matters,
       _("A* misses the cheapest path unless it reopens, as h is not consistent"), NULL},
      {"roster", 0, 0, G_OPTION_ARG_FILENAME, (gpointer)&roster,
       _("Make a different problem for each name in FILE, in the folder OUT"), _("FILE")},
      {"encoding", 0, 0, G_OPTION_ARG_STRING, (gpointer)&encoding,
       _("The roster’s encoding, if it is not UTF-8"), _("NAME")},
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
  mz_call_add_text(call, "to", _("NAME"), _("A puzzle’s goal: a board, or blank-first"), &to);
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
      !parse_goal(kind, to, &exercise, error) || !mz_parse_seed(seed, &exercise.seed, error) ||
      !mz_parse_number("--steps", steps, MZ_EXERCISE_MOST_STEPS, &exercise.steps, error) ||
      !mz_parse_number("--iterations", iterations, MZ_EXERCISE_MOST_ITERATIONS,
                       &exercise.iterations, error))
    return MZ_EXIT_BAD_INPUT;

  exercise.options = rules.options;
  const gboolean is_made = roster != NULL
                               ? make_class(&exercise, &rules, roster, encoding, output, error)
                               : make_one(&exercise, &rules, output, error);
  return is_made ? MZ_EXIT_DONE : MZ_EXIT_BAD_INPUT;
}

const MzCommand mz_command_exercise = {
    .id = "exercise",
    .usage = N_("-o OUT"),
    .summary = N_("Find a small maze, graph or puzzle that makes a good exercise"),
    .run = run,
};
