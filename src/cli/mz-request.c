#include "mz-request.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-files.h"

#include <glib/gi18n.h>

void mz_request_clear(MzRequest *request) {
  g_free(request->path);
  g_free(request->from);
  g_free(request->to);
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

static gboolean override_end(const char *text, const char *id, MzPoint *end, GError **error) {
  if (text == NULL || mz_parse_pair(text, ",", &end->x, &end->y))
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--%s takes a cell as X,Y, counted from 0,0 at the top left, not “%s”."), id, text);
  return FALSE;
}

gboolean mz_request_override(const MzRequest *request, MzMazeFile *file, GError **error) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    if (request->options[option] == NULL)
      continue;
    if (!mz_options_parse(&file->options, option, request->options[option], error))
      return FALSE;
    file->given |= MZ_OPTION_BIT(option);
  }
  return override_end(request->from, "from", &file->maze.start, error) &&
         override_end(request->to, "to", &file->maze.goal, error);
}

static void add_option(MzRequest *request, MzCall *call, MzOption option) {
  g_autofree char *help = describe(option);
  mz_call_add_text(call, mz_option_get_id(option), _(mz_option_get_info(option)->placeholder), help,
                   &request->options[option]);
}

gboolean mz_request_parse_rules(MzRequest *request, MzCall *call, GError **error) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (option != MZ_OPTION_ALGORITHM)
      add_option(request, call, option);
  mz_files_add_reading_options(call);
  /* A trial run, so that a typing mistake is reported before a long read of the input. */
  MzMazeFile trial = {.options = mz_options_default()};
  return mz_call_parse(call, &request->path, error) && mz_request_override(request, &trial, error);
}

gboolean mz_request_parse(MzRequest *request, MzCall *call, GError **error) {
  mz_call_add_text(call, "from", "X,Y", _("The start, counted from 0,0 at the top left"),
                   &request->from);
  mz_call_add_text(call, "to", "X,Y", _("The goal"), &request->to);
  add_option(request, call, MZ_OPTION_ALGORITHM);
  return mz_request_parse_rules(request, call, error);
}

gboolean mz_request_parse_search(MzRequest *request, MzCall *call, GError **error) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    add_option(request, call, option);
  return mz_call_parse(call, NULL, error);
}

MzMazeFile *mz_request_read(const MzRequest *request, GError **error) {
  g_autoptr(MzMazeFile) file = mz_files_read(request->path, error);
  if (file == NULL || !mz_request_override(request, file, error))
    return NULL;
  if ((request->from != NULL || request->to != NULL) && !mz_request_check_ends(&file->maze, error))
    return NULL;
  return g_steal_pointer(&file);
}

gboolean mz_request_check_ends(const MzMaze *maze, GError **error) {
  const gboolean has_start = mz_point_is_set(maze->start);
  const gboolean has_goal = mz_point_is_set(maze->goal);
  if (has_start && has_goal)
    return mz_maze_check_ends(maze, error);
  const char *message = _("The maze has no start or goal. Give them with --from X,Y and --to X,Y.");
  if (has_start)
    message = _("The maze has no goal. Give one with --to X,Y.");
  else if (has_goal)
    message = _("The maze has no start. Give one with --from X,Y.");
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED, message);
  return FALSE;
}
