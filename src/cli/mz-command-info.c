/* info: how a file was read. */
#include "mz-command.h"
#include "mz-files.h"
#include "mz-json-writer.h"
#include "mz-text.h"

#include <glib/gi18n.h>

static void print_json(const MzMazeFile *file) {
  const MzGrid *grid = file->maze.grid;
  MzJsonWriter json = {0};
  mz_json_begin_object(&json, NULL);
  mz_json_string(&json, "format", file->format->id);
  mz_json_count(&json, "width", grid->width);
  mz_json_count(&json, "height", grid->height);
  mz_json_count(&json, "walls", mz_grid_count(grid, MZ_WALL));
  mz_json_point(&json, "start", file->maze.start);
  mz_json_point(&json, "goal", file->maze.goal);
  mz_json_strings(&json, "notes", file->notes);
  mz_json_end_object(&json);
}

static void print_summary(const MzMazeFile *file) {
  const MzMaze *maze = &file->maze;
  g_print(_("Format: %s\nSize: %d × %d\nWalls: %s\nStart: %s\nGoal: %s\n"), _(file->format->name),
          maze->grid->width, maze->grid->height, MZ_COUNT(mz_grid_count(maze->grid, MZ_WALL)),
          mz_point_is_set(maze->start) ? MZ_POINT(maze->start) : _("not set"),
          mz_point_is_set(maze->goal) ? MZ_POINT(maze->goal) : _("not set"));
  mz_files_print_notes(file);
}

static MzExit run(MzCall *call, GError **error) {
  g_autofree char *path = NULL;
  gboolean json = FALSE;
  mz_call_add_json(call, &json);
  mz_files_add_reading_options(call);
  if (!mz_call_parse(call, &path, error))
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_files_read(path, error);
  if (file == NULL)
    return MZ_EXIT_BAD_INPUT;
  if (json)
    print_json(file);
  else
    print_summary(file);
  return MZ_EXIT_DONE;
}

const MzCommand mz_command_info = {
    .id = "info",
    .usage = N_("FILE"),
    .summary = N_("Describe a maze file"),
    .run = run,
};
