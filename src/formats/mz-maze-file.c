#include "mz-maze-file.h"

#include "mz-algorithm.h"
#include "mz-disk.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-losses.h"
#include "mz-scenario.h"
#include "mz-symbols.h"

#include <glib/gi18n.h>

static MzMazeFile *new_without_grid(void) {
  MzMazeFile *file = g_new0(MzMazeFile, 1);
  file->maze = MZ_MAZE_INIT;
  file->options = mz_options_default();
  file->notes = g_ptr_array_new_with_free_func(g_free);
  file->symbols = g_array_new(FALSE, FALSE, sizeof(MzSymbol));
  return file;
}

MzMazeFile *mz_maze_file_new(const MzMaze *maze) {
  MzMazeFile *file = new_without_grid();
  file->maze = mz_maze_copy(maze);
  return file;
}

void mz_maze_file_free(MzMazeFile *file) {
  if (file == NULL)
    return;
  mz_maze_clear(&file->maze);
  g_clear_pointer(&file->extra, json_object_unref);
  g_ptr_array_unref(file->notes);
  g_array_unref(file->symbols);
  g_free(file);
}

MzWorld *mz_maze_file_dup_world(const MzMazeFile *file) {
  return mz_grid_world_new(&file->maze);
}

void mz_maze_file_add_note(MzMazeFile *file, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(file->notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

static void name_flag(char **message, const char *flag) {
  g_autofree char *plain = *message;
  *message = g_strdup_printf(_("%s To read it another way, use %s."), plain, flag);
}

void mz_maze_file_advise(MzMazeFile *file, const MzReading *reading, const char *flag) {
  if (reading->names_flags)
    name_flag((char **)&file->notes->pdata[file->notes->len - 1], flag);
}

gboolean mz_reading_advise(const MzReading *reading, const char *flag, GError **error) {
  if (reading->names_flags && error != NULL)
    name_flag(&(*error)->message, flag);
  return FALSE;
}

MzMazeFile *mz_maze_file_parse_as(GBytes *bytes, const MzReading *reading, MzProgress *progress,
                                  GError **error) {
  static const MzReading plainly = {0};
  if (reading == NULL)
    reading = &plainly;
  if (!mz_disk_check_size(g_bytes_get_size(bytes), error))
    return NULL;
  g_autoptr(MzMazeFile) file = new_without_grid();
  g_autoptr(GBytes) text = NULL;
  file->format = mz_format_for_binary(bytes);
  if (file->format == NULL) {
    text = mz_lines_decode(bytes, reading->encoding, error);
    if (error != NULL && g_error_matches(*error, MZ_ERROR, MZ_ERROR_UNCLEAR))
      mz_reading_advise(reading, "--encoding", error);
    if (text == NULL)
      return NULL;
    bytes = text;
    file->format = mz_format_for_content(bytes);
  }
  if ((file->format->takes & MZ_TAKES_SYMBOLS) && mz_scenario_recognise(bytes)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_SCENARIO,
                        _("This is a Moving AI scenario, a list of queries for a map, and not a "
                          "maze. Open its map, or run it with “mazelens-cli bench”."));
    return NULL;
  }
  if (file->format->diagonals) {
    file->options.diagonals = TRUE;
    file->given = MZ_OPTION_BIT(MZ_OPTION_MOVES);
  }
  if (!file->format->read(file, bytes, reading, progress, error))
    return NULL;
  if (reading->invert && !(file->format->takes & MZ_TAKES_INVERT))
    mz_maze_file_add_note(file, _("Inverting has no effect on this format."));
  if (reading->symbol_count > 0 && !(file->format->takes & MZ_TAKES_SYMBOLS))
    mz_maze_file_add_note(file, _("Meanings for symbols have no effect on this format."));
  return g_steal_pointer(&file);
}

MzMazeFile *mz_maze_file_load_as(const char *path, const MzReading *reading, MzProgress *progress,
                                 GError **error) {
  g_autoptr(GBytes) bytes = mz_disk_read(path, progress, error);
  if (bytes == NULL)
    return NULL;
  MzMazeFile *file = mz_maze_file_parse_as(bytes, reading, progress, error);
  if (file == NULL)
    mz_disk_prefix_error(error, path);
  return file;
}

MzMazeFile *mz_maze_file_parse(GBytes *bytes, MzProgress *progress, GError **error) {
  return mz_maze_file_parse_as(bytes, NULL, progress, error);
}

MzMazeFile *mz_maze_file_load(const char *path, MzProgress *progress, GError **error) {
  return mz_maze_file_load_as(path, NULL, progress, error);
}

GBytes *mz_maze_file_print(const MzMazeFile *file, const MzFormat *format, GPtrArray *lost,
                           MzProgress *progress, GError **error) {
  if (format->write == NULL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The format “%s” can only be read. Choose another name."), _(format->name));
    return NULL;
  }
  if (!mz_symbols_check_ends(&file->maze, error))
    return NULL;
  g_autoptr(GBytes) bytes = format->write(file, progress, error);
  /* A file that could not be opened again is not worth writing. */
  if (bytes == NULL || !mz_disk_check_size(g_bytes_get_size(bytes), error))
    return NULL;
  if (lost != NULL)
    mz_losses_list(file, format, lost);
  return g_steal_pointer(&bytes);
}

gboolean mz_maze_file_save(const MzMazeFile *file, const MzFormat *format, const char *path,
                           GPtrArray *lost, MzProgress *progress, GError **error) {
  g_autoptr(GBytes) bytes = mz_maze_file_print(file, format, lost, progress, error);
  if (bytes == NULL) {
    mz_disk_prefix_save_error(error, path);
    return FALSE;
  }
  return mz_disk_write(path, bytes, error);
}
