#include "mz-import.h"

#include "mz-disk.h"
#include "mz-error.h"
#include "mz-graph-formats.h"

MzImport *mz_import_new(const char *path, GBytes *bytes) {
  MzImport *import = g_new0(MzImport, 1);
  import->path = g_strdup(path);
  if (path != NULL && mz_format_for_path(path, NULL) == &mz_format_edges)
    import->kinds = MZ_KIND_BIT(MZ_KIND_GRAPH);
  import->bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL;
  import->start = import->goal = MZ_NO_POINT;
  import->symbols = g_array_new(FALSE, FALSE, sizeof(MzSymbol));
  import->layers = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  import->parts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  return import;
}

static void copy_strings(GPtrArray *to, const GPtrArray *from) {
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add(to, g_strdup(from->pdata[i]));
}

MzImport *mz_import_copy(const MzImport *import) {
  MzImport *copy = mz_import_new(import->path, import->bytes);
  copy->encoding = g_strdup(import->encoding);
  copy->kinds = import->kinds;
  copy->is_directed = import->is_directed;
  copy->invert = import->invert;
  copy->threshold = import->threshold;
  copy->cell_size = import->cell_size;
  copy->north = import->north;
  copy->start = import->start;
  copy->goal = import->goal;
  g_array_append_vals(copy->symbols, import->symbols->data, import->symbols->len);
  copy->unknown_is_floor = import->unknown_is_floor;
  copy_strings(copy->layers, import->layers);
  copy_strings(copy->parts, import->parts);
  return copy;
}

void mz_import_free(MzImport *import) {
  g_clear_pointer(&import->bytes, g_bytes_unref);
  g_array_unref(import->symbols);
  g_ptr_array_unref(import->layers);
  g_ptr_array_unref(import->parts);
  g_free(import->encoding);
  g_free(import->path);
  g_free(import);
}

void mz_import_set_meaning(MzImport *import, const char *symbol, MzMeaning meaning) {
  for (guint i = import->symbols->len; i-- > 0;)
    if (g_str_equal(g_array_index(import->symbols, MzSymbol, i).text, symbol))
      g_array_remove_index(import->symbols, i);
  MzSymbol entry = {.meaning = meaning};
  g_strlcpy(entry.text, symbol, sizeof entry.text);
  g_array_append_vals(import->symbols, &entry, 1);
}

void mz_import_set_layer(MzImport *import, const char *name, gboolean is_wall) {
  guint index = 0;
  if (g_ptr_array_find_with_equal_func(import->layers, name, g_str_equal, &index))
    g_ptr_array_remove_index(import->layers, index);
  if (is_wall)
    g_ptr_array_add(import->layers, g_strdup(name));
}

gboolean mz_import_has_layer(const MzImport *import, const char *name) {
  return g_ptr_array_find_with_equal_func(import->layers, name, g_str_equal, NULL);
}

void mz_import_add_alternative(MzImport *import, const MzAlternative *alternative) {
  import->invert |= alternative->invert;
  if (alternative->threshold > 0)
    import->threshold = alternative->threshold;
  for (gsize i = 0; i < G_N_ELEMENTS(alternative->symbols); i++)
    if (*alternative->symbols[i].text != '\0')
      mz_import_set_meaning(import, alternative->symbols[i].text, alternative->symbols[i].meaning);
  if (alternative->north > 0)
    import->north = alternative->north;
  if (alternative->has_ends) {
    import->start = alternative->start;
    import->goal = alternative->goal;
  }
  if (alternative->layer != NULL)
    mz_import_set_layer(import, alternative->layer, TRUE);
}

static const char *const *list_strings(const GPtrArray *strings) {
  return strings->len > 0 ? (const char *const *)strings->pdata : NULL;
}

void mz_trial_free(MzTrial *trial) {
  g_clear_pointer(&trial->file, mz_maze_file_free);
  g_free(trial->problem);
  g_free(trial);
}

/* A later choice may have put a wall there, or made the grid smaller. */
static void move_end(const MzGrid *grid, MzPoint *end, MzPoint chosen) {
  if (mz_grid_get(grid, chosen) != MZ_WALL)
    *end = chosen;
}

static void try_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                          GCancellable *cancellable G_GNUC_UNUSED) {
  const MzImport *import = data;
  if (g_task_return_error_if_cancelled(task))
    return;
  const MzReading reading = {.kinds = import->kinds,
                             .is_directed = import->is_directed,
                             .encoding = import->encoding,
                             .invert = import->invert,
                             .symbols = (const MzSymbol *)import->symbols->data,
                             .symbol_count = import->symbols->len,
                             .threshold = import->threshold,
                             .cell_size = import->cell_size,
                             .north = import->north,
                             .has_ends = mz_point_is_set(import->start),
                             .unknown_is_floor = import->unknown_is_floor,
                             .layers = list_strings(import->layers),
                             .parts = list_strings(import->parts),
                             .path = import->path,
                             .lenient = TRUE};
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes =
      import->bytes != NULL ? g_bytes_ref(import->bytes) : mz_disk_read(import->path, NULL, &error);
  MzTrial *trial = g_new0(MzTrial, 1);
  if (bytes != NULL) {
    trial->file = mz_maze_file_parse_as(bytes, &reading, NULL, &error);
    if (trial->file != NULL && trial->file->maze.grid != NULL) {
      move_end(trial->file->maze.grid, &trial->file->maze.start, import->start);
      move_end(trial->file->maze.grid, &trial->file->maze.goal, import->goal);
    }
    const MzKind kind = MAX(g_bit_nth_lsf(import->kinds, -1), 0);
    trial->takes =
        (trial->file != NULL ? trial->file->format : mz_format_for_content(bytes, kind))->takes;
  }
  trial->lacks_part = trial->file != NULL ? trial->file->lacks_part
                                          : g_error_matches(error, MZ_ERROR, MZ_ERROR_NO_PART);
  trial->problem = error != NULL ? g_strdup(error->message) : NULL;
  g_task_return_pointer(task, trial, (GDestroyNotify)mz_trial_free);
}

void mz_import_try_async(const MzImport *import, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, mz_import_copy(import), (GDestroyNotify)mz_import_free);
  g_task_run_in_thread(task, try_in_thread);
}

MzTrial *mz_import_try_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
