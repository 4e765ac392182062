#include "mz-maze-file.h"

#include "mz-algorithm.h"
#include "mz-detection.h"
#include "mz-disk.h"
#include "mz-doubt.h"
#include "mz-error.h"
#include "mz-graph-formats.h"
#include "mz-losses.h"
#include "mz-symbols.h"

#include <glib/gi18n.h>

MzMazeFile *mz_maze_file_new_empty(MzKind kind) {
  MzMazeFile *file = g_new0(MzMazeFile, 1);
  file->maze = MZ_MAZE_INIT;
  file->options = mz_options_default_for(kind);
  file->notes = g_ptr_array_new_with_free_func(g_free);
  file->symbols = g_array_new(FALSE, FALSE, sizeof(MzSymbol));
  file->layers = g_ptr_array_new_with_free_func(g_free);
  file->alternatives = g_array_new(FALSE, FALSE, sizeof(MzAlternative));
  return file;
}

MzMazeFile *mz_maze_file_new(const MzMaze *maze) {
  MzMazeFile *file = mz_maze_file_new_empty(MZ_KIND_GRID);
  file->maze = mz_maze_copy(maze);
  return file;
}

MzMazeFile *mz_maze_file_new_for(const MzWorld *world) {
  if (mz_world_get_kind(world) == MZ_KIND_GRID)
    return mz_maze_file_new(mz_world_get_maze(world));
  MzMazeFile *file = mz_maze_file_new_empty(mz_world_get_kind(world));
  if (mz_world_get_kind(world) == MZ_KIND_GRAPH)
    file->graph = mz_graph_ref(mz_world_get_graph(world));
  else
    file->puzzle = (MzPuzzle *)mz_world_ref(world);
  return file;
}

void mz_maze_file_free(MzMazeFile *file) {
  if (file == NULL)
    return;
  mz_maze_clear(&file->maze);
  g_clear_pointer(&file->graph, mz_graph_unref);
  g_clear_pointer(&file->puzzle, mz_puzzle_unref);
  g_clear_pointer(&file->extra, json_object_unref);
  g_ptr_array_unref(file->notes);
  g_array_unref(file->symbols);
  g_ptr_array_unref(file->layers);
  g_array_unref(file->alternatives);
  g_free(file);
}

MzWorld *mz_maze_file_dup_world(const MzMazeFile *file) {
  if (file->puzzle != NULL)
    return mz_world_ref(&file->puzzle->world);
  return file->graph != NULL ? mz_world_ref(&file->graph->world) : mz_grid_world_new(&file->maze);
}

void mz_maze_file_add_note(MzMazeFile *file, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(file->notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void mz_maze_file_add_doubt(MzMazeFile *file, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_insert(file->notes, (int)file->doubts++, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void mz_maze_file_offer(MzMazeFile *file, MzAlternative alternative) {
  alternative.doubt = file->doubts - 1;
  g_array_append_vals(file->alternatives, &alternative, 1);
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
  g_autoptr(MzMazeFile) file = mz_detection_read(bytes, reading, progress, error);
  if (file == NULL || !mz_doubt_judge(file, bytes, reading, progress, error))
    return NULL;
  if (reading->kinds != 0 && !(reading->kinds & MZ_KIND_BIT(file->options.kind))) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The file holds another kind of problem than was asked for: %s."),
                mz_kind_get_id(file->options.kind));
    return NULL;
  }
  if (reading->is_directed && !(file->format->takes & MZ_TAKES_DIRECTED))
    mz_maze_file_add_note(file, _("Making edges one-way has no effect on this format."));
  if (reading->invert && !(file->format->takes & MZ_TAKES_INVERT))
    mz_maze_file_add_note(file, _("Inverting has no effect on this format."));
  if (reading->symbol_count > 0 && !(file->format->takes & MZ_TAKES_SYMBOLS))
    mz_maze_file_add_note(file, _("Meanings for symbols have no effect on this format."));
  if (reading->layers != NULL && !(file->format->takes & MZ_TAKES_LAYERS))
    mz_maze_file_add_note(file, _("Choosing layers has no effect on this format."));
  if (reading->north > 0 && !(file->format->takes & MZ_TAKES_NORTH))
    mz_maze_file_add_note(file, _("This format has no wall codes."));
  if (reading->unknown_is_floor && !(file->format->takes & MZ_TAKES_UNKNOWN))
    mz_maze_file_add_note(file, _("This format has no unknown space."));
  return g_steal_pointer(&file);
}

MzMazeFile *mz_maze_file_load_as(const char *path, const MzReading *reading, MzProgress *progress,
                                 GError **error) {
  g_autoptr(GBytes) bytes = mz_disk_read(path, progress, error);
  if (bytes == NULL)
    return NULL;
  MzReading named = reading != NULL ? *reading : (MzReading){0};
  named.path = path;
  if (named.kinds == 0 && mz_format_for_path(path, NULL) == &mz_format_edges)
    named.kinds = MZ_KIND_BIT(MZ_KIND_GRAPH);
  MzMazeFile *file = mz_maze_file_parse_as(bytes, &named, progress, error);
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
  format = mz_format_suit(format, file->options.kind);
  if (!mz_format_check_writing(format, file->options.kind, error) ||
      (file->maze.grid != NULL && !mz_symbols_check_ends(&file->maze, error)))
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
