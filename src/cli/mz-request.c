#include "mz-request.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-files.h"
#include "mz-notation.h"
#include "mz-runner.h"

#include <glib/gi18n.h>

void mz_request_clear(MzRequest *request) {
  g_free(request->path);
  g_free(request->from);
  g_strfreev(request->to);
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    g_free(request->options[option]);
}

static char *describe(MzOption option) {
  GString *text = g_string_new(_(mz_option_get_info(option)->help));
  const guint count = mz_option_count_choices(option);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%s%s%s", i == 0 ? " (" : ", ", mz_option_get_choice(option, i).id,
                           i + 1 == count ? ")" : "");
  return g_string_free(text, FALSE);
}

static gboolean read_cell(const MzMazeFile *file, const char *text, const char *id, MzPoint *end,
                          GError **error) {
  const MzGrid *grid = file->maze.grid;
  const MzOptions *options = &file->options;
  const gboolean is_plain = options->notation == MZ_NOTATION_XY && options->count_from == 0;
  if (text == NULL || (is_plain && mz_parse_pair(text, ",", &end->x, &end->y)))
    return TRUE;
  if (is_plain && !(mz_notation_read(grid, options, text, end) && mz_grid_contains(grid, *end))) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--%s takes a cell as X,Y, counted from 0,0 at the top left, not “%s”."), id,
                text);
    return FALSE;
  }
  MzState cell = 0;
  if (!mz_notation_check(grid, options, error) ||
      !mz_notation_look_up(grid, options, text, &cell, error))
    return FALSE;
  *end = mz_grid_point(grid, cell);
  return TRUE;
}

static const char *get_last_goal(const MzRequest *request) {
  return request->to != NULL ? request->to[g_strv_length(request->to) - 1] : NULL;
}

static gboolean override_cells(const MzRequest *request, MzMazeFile *file, GError **error) {
  return read_cell(file, request->from, "from", &file->maze.start, error) &&
         read_cell(file, get_last_goal(request), "to", &file->maze.goal, error);
}

static gboolean override_nodes(const MzRequest *request, MzGraph **graph, GError **error) {
  if (!mz_graph_make_writable(graph, error))
    return FALSE;
  if (request->from != NULL) {
    const MzState start = mz_graph_look_up(*graph, request->from, error);
    if (start == MZ_NO_STATE)
      return FALSE;
    mz_graph_set_start(*graph, start);
  }
  if (request->to != NULL)
    mz_graph_clear_goals(*graph);
  for (char **name = request->to; name != NULL && *name != NULL; name++) {
    const MzState goal = mz_graph_look_up(*graph, *name, error);
    if (goal == MZ_NO_STATE)
      return FALSE;
    mz_graph_set_goal(*graph, goal, TRUE);
  }
  return TRUE;
}

gboolean mz_parse_board(MzFrame frame, const char *id, const char *text, MzState *board,
                        GError **error) {
  if (text == NULL)
    return TRUE;
  const gboolean blank_first = g_ascii_strcasecmp(text, "blank-first") == 0;
  if (blank_first || g_ascii_strcasecmp(text, "blank-last") == 0)
    *board = mz_tiles_in_order(frame, blank_first);
  else if (!mz_tiles_read(frame, text, board, error)) {
    g_prefix_error(error, "--%s: ", id);
    return FALSE;
  }
  return TRUE;
}

static gboolean override_boards(const MzRequest *request, MzPuzzle **puzzle, GError **error) {
  const MzFrame frame = (*puzzle)->frame;
  MzState start = (*puzzle)->start;
  MzState goal = (*puzzle)->goal;
  if (!mz_parse_board(frame, "from", request->from, &start, error) ||
      !mz_parse_board(frame, "to", get_last_goal(request), &goal, error))
    return FALSE;
  mz_puzzle_unref(*puzzle);
  *puzzle = mz_puzzle_new(frame, start, goal);
  return TRUE;
}

gboolean mz_request_override(const MzRequest *request, MzMazeFile *file, GError **error) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    if (request->options[option] == NULL)
      continue;
    if (!mz_options_parse(&file->options, option, request->options[option], error))
      return FALSE;
    file->given |= MZ_OPTION_BIT(option);
  }
  if (file->puzzle != NULL)
    return override_boards(request, &file->puzzle, error);
  return file->graph != NULL ? override_nodes(request, &file->graph, error)
                             : override_cells(request, file, error);
}

static void add_option(MzRequest *request, MzCall *call, MzOption option) {
  g_autofree char *help = describe(option);
  mz_call_add_text(call, mz_option_get_id(option), _(mz_option_get_info(option)->placeholder), help,
                   &request->options[option]);
}

/* So that a typing mistake is reported before a long read. These two options have other values for
 * each kind of problem, so they must wait. */
static gboolean check_options(const MzRequest *request, GError **error) {
  MzOptions trial = mz_options_default();
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (request->options[option] != NULL && option != MZ_OPTION_HEURISTIC &&
        option != MZ_OPTION_ORDER &&
        !mz_options_parse(&trial, option, request->options[option], error))
      return FALSE;
  return TRUE;
}

gboolean mz_request_parse_rules(MzRequest *request, MzCall *call, GError **error) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (option != MZ_OPTION_ALGORITHM)
      add_option(request, call, option);
  mz_files_add_reading_options(call);
  return mz_call_parse(call, &request->path, error) && check_options(request, error);
}

static void add_ends(MzRequest *request, MzCall *call) {
  const GOptionEntry entries[] = {
      {"from", 0, 0, G_OPTION_ARG_STRING, (gpointer)&request->from,
       _("The start: a node’s name, a board, or a cell as X,Y from 0,0 at the top left"),
       _("NAME")},
      {"to", 0, 0, G_OPTION_ARG_STRING_ARRAY, (gpointer)&request->to,
       _("The goal; a graph may have several, and a puzzle’s may be blank-first"), _("NAME")},
      G_OPTION_ENTRY_NULL,
  };
  g_option_context_add_main_entries(call->context, entries, NULL);
}

gboolean mz_request_parse_ends(MzRequest *request, MzCall *call, GError **error) {
  add_ends(request, call);
  add_option(request, call, MZ_OPTION_RADIUS);
  mz_files_add_reading_options(call);
  return mz_call_parse(call, &request->path, error);
}

gboolean mz_request_parse(MzRequest *request, MzCall *call, GError **error) {
  add_ends(request, call);
  add_option(request, call, MZ_OPTION_ALGORITHM);
  return mz_request_parse_rules(request, call, error);
}

gboolean mz_request_parse_search(MzRequest *request, MzCall *call, GError **error) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    add_option(request, call, option);
  return mz_call_parse(call, NULL, error);
}

MzMazeFile *mz_request_read(const MzRequest *request, GError **error) {
  g_autoptr(MzMazeFile) file =
      mz_files_read(request->path, request->from != NULL || request->to != NULL, error);
  if (file == NULL || !mz_request_override(request, file, error))
    return NULL;
  /* A cell may be a wall or off the grid, where a node that was found is always usable. */
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  if ((request->from != NULL || request->to != NULL) && file->maze.grid != NULL &&
      !mz_request_check_ends(world, error))
    return NULL;
  return g_steal_pointer(&file);
}

gboolean mz_request_names_class(const MzRequest *request) {
  return !g_str_equal(request->path, "-") && g_file_test(request->path, G_FILE_TEST_IS_DIR);
}

MzClassFolder *mz_request_read_class(const MzRequest *request, GError **error) {
  g_autoptr(MzClassFolder) folder = mz_class_folder_load(request->path, NULL, error);
  for (guint i = 0; folder != NULL && i < folder->files->len; i++) {
    MzMazeFile *file = folder->files->pdata[i];
    g_autofree char *whose =
        g_strdup_printf(_("The problem for “%s”: "), (const char *)folder->names->pdata[i]);
    g_autoptr(MzWorld) world =
        mz_request_override(request, file, error) ? mz_maze_file_dup_world(file) : NULL;
    if (world == NULL || !mz_runner_get_ready(world, &file->options, error)) {
      g_prefix_error_literal(error, whose);
      return NULL;
    }
    for (guint n = 0; n < file->notes->len; n++) {
      g_autofree char *note = g_strconcat(whose, file->notes->pdata[n], NULL);
      mz_print_message(note);
    }
  }
  return g_steal_pointer(&folder);
}

gboolean mz_request_check_ends(const MzWorld *world, GError **error) {
  static const char *const advice[MZ_KIND_COUNT][3] = {
      [MZ_KIND_GRID] =
          {N_("The maze has no start or goal. Give them with --from X,Y and --to X,Y."),
           N_("The maze has no goal. Give one with --to X,Y."),
           N_("The maze has no start. Give one with --from X,Y.")},
      [MZ_KIND_GRAPH] =
          {N_("The graph has no start or goal. Give them with --from NAME and --to NAME."),
           N_("The graph has no goal. Give one with --to NAME."),
           N_("The graph has no start. Give one with --from NAME.")},
  };
  const MzMaze *maze = mz_world_get_maze(world);
  const MzGraph *graph = mz_world_get_graph(world);
  if (maze == NULL && graph == NULL)
    return mz_world_check_ends(world, error);
  const gboolean has_start =
      maze != NULL ? mz_point_is_set(maze->start) : graph->start != MZ_NO_STATE;
  const gboolean has_goal =
      maze != NULL ? mz_point_is_set(maze->goal) : mz_graph_count(graph).goals > 0;
  if (has_start && has_goal)
    return mz_world_check_ends(world, error);
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                      _(advice[mz_world_get_kind(world)][has_goal ? 2 : has_start]));
  return FALSE;
}
