#include "mz-losses.h"

#include "mz-algorithm.h"
#include "mz-ends.h"
#include "mz-graph-formats.h"
#include "mz-text.h"

#include <glib/gi18n.h>

static void list_terrain(const MzGrid *grid, GPtrArray *lost) {
  if (mz_grid_count(grid, MZ_WALL) + mz_grid_count(grid, MZ_FLOOR) < mz_grid_size(grid))
    g_ptr_array_add(lost, g_strdup(_("This format cannot hold terrain: it becomes plain floor.")));
}

static void list_end(const MzGrid *grid, MzPoint end, gboolean is_start, gboolean has_room,
                     GPtrArray *lost) {
  if (!mz_point_is_set(end))
    return;
  const guint8 under = mz_grid_get(grid, end);
  if (!has_room || under == MZ_WALL)
    g_ptr_array_add(lost, g_strdup_printf(is_start ? _("This format cannot hold the start at %s.")
                                                   : _("This format cannot hold the goal at %s."),
                                          MZ_POINT(end)));
  else if (under != MZ_FLOOR)
    g_ptr_array_add(lost,
                    g_strdup(is_start ? _("This format cannot hold the terrain under the start.")
                                      : _("This format cannot hold the terrain under the goal.")));
}

static void list_options(const MzOptions *options, const MzFormat *format, GPtrArray *lost) {
  MzOptions reopened = mz_options_default_for(options->kind);
  reopened.diagonals = format->diagonals;
  const guint different = mz_options_compare(options, &reopened);
  g_autoptr(GString) list = g_string_new(NULL);
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    if (!(different & MZ_OPTION_BIT(option)))
      continue;
    g_autofree char *value = mz_options_print(options, option);
    g_string_append_printf(list, "%s%s %s", list->len > 0 ? ", " : "", mz_option_get_id(option),
                           value);
  }
  if (list->len > 0)
    g_ptr_array_add(
        lost, g_strdup_printf(_("This format cannot hold the search options: %s."), list->str));
}

static void list_keys(JsonObject *extra, GPtrArray *lost) {
  g_autoptr(GList) keys = extra != NULL ? json_object_get_members(extra) : NULL;
  g_autoptr(GString) list = g_string_new(NULL);
  for (const GList *key = keys; key != NULL; key = key->next)
    g_string_append_printf(list, "%s%s", key != keys ? ", " : "", (const char *)key->data);
  if (keys != NULL)
    g_ptr_array_add(
        lost, g_strdup_printf(_("This format cannot hold the extra data under: %s."), list->str));
}

static gboolean is_on_floor(const MzMaze *maze, MzPoint end) {
  return mz_grid_get(maze->grid, end) != MZ_WALL;
}

static void list_ends(const MzMaze *maze, const MzFormat *format, GPtrArray *lost) {
  const gboolean marks = (format->holds & MZ_HOLDS_MARKS) != 0;
  const gboolean is_marked =
      marks && (is_on_floor(maze, maze->start) || is_on_floor(maze, maze->goal));
  /* A format that takes nothing but an encoding is read to the letter. The rest look for gaps. */
  MzPoint start = MZ_NO_POINT;
  MzPoint goal = MZ_NO_POINT;
  const gboolean has_gaps = !is_marked && format->takes != MZ_TAKES_ENCODING &&
                            mz_ends_find_gaps(maze->grid, &start, &goal);
  if (!mz_point_equal(maze->start, start))
    list_end(maze->grid, maze->start, TRUE, marks, lost);
  if (!mz_point_equal(maze->goal, goal))
    list_end(maze->grid, maze->goal, FALSE, marks && !mz_point_equal(maze->start, maze->goal),
             lost);
  if (has_gaps && !(mz_point_equal(maze->start, start) && mz_point_equal(maze->goal, goal)))
    g_ptr_array_add(lost, g_strdup_printf(_("When the file is opened, the two gaps in its border, "
                                            "%s and %s, will be its ends."),
                                          MZ_POINT(start), MZ_POINT(goal)));
}

void mz_losses_list(const MzMazeFile *file, const MzFormat *format, GPtrArray *lost) {
  if (format->holds & MZ_HOLDS_ANYTHING)
    return;
  const MzMaze *maze = &file->maze;
  if (maze->grid != NULL && !(format->holds & MZ_HOLDS_TERRAIN))
    list_terrain(maze->grid, lost);
  if (maze->grid != NULL && maze->grid->scale.metres > 0)
    g_ptr_array_add(lost, g_strdup(_("This format cannot hold the map’s scale.")));
  if (maze->grid != NULL)
    list_ends(maze, format, lost);
  if (format == &mz_format_dot)
    g_ptr_array_add(lost, g_strdup(_("Mazelens cannot open this format again.")));
  list_options(&file->options, format, lost);
  list_keys(file->extra, lost);
}
