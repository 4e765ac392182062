#include "mz-files.h"

#include "mz-command.h"
#include "mz-disk.h"

#include <glib/gi18n.h>

MzMazeFile *mz_files_read(const char *path, GError **error) {
  if (!g_str_equal(path, "-"))
    return mz_maze_file_load(path, NULL, error);
  g_autoptr(GBytes) bytes = mz_disk_read_stdin(NULL, error);
  if (bytes == NULL)
    return NULL;
  MzMazeFile *file = mz_maze_file_parse(bytes, NULL, error);
  if (file == NULL)
    mz_disk_prefix_error(error, NULL);
  return file;
}

MzScenario *mz_files_read_scenario(const char *path, GError **error) {
  if (!g_str_equal(path, "-"))
    return mz_scenario_load(path, NULL, error);
  g_autoptr(GBytes) bytes = mz_disk_read_stdin(NULL, error);
  MzScenario *scenario = bytes != NULL ? mz_scenario_parse(bytes, NULL, error) : NULL;
  if (bytes != NULL && scenario == NULL)
    mz_disk_prefix_error(error, NULL);
  return scenario;
}

const MzFormat *mz_files_choose_format(const char *path, GError **error) {
  if (path != NULL)
    return mz_format_for_path(path, error);
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                      _("Name the file to write with -o."));
  return NULL;
}

gboolean mz_files_write(const MzMazeFile *file, const MzFormat *format, const char *path,
                        GError **error) {
  g_autoptr(GPtrArray) lost = g_ptr_array_new_with_free_func(g_free);
  if (!mz_maze_file_save(file, format, path, lost, NULL, error))
    return FALSE;
  for (guint i = 0; i < lost->len; i++)
    mz_print_message(lost->pdata[i]);
  return TRUE;
}

void mz_files_print_notes(const MzMazeFile *file) {
  for (guint i = 0; i < file->notes->len; i++)
    g_print(_("Note: %s\n"), (const char *)file->notes->pdata[i]);
}
