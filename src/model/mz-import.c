#include "mz-import.h"

#include "mz-disk.h"
#include "mz-graph-formats.h"

MzImport *mz_import_new(const char *path, GBytes *bytes) {
  MzImport *import = g_new0(MzImport, 1);
  import->path = g_strdup(path);
  if (path != NULL && mz_format_for_path(path, NULL) == &mz_format_edges)
    import->kinds = MZ_KIND_BIT(MZ_KIND_GRAPH);
  import->bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL;
  import->symbols = g_array_new(FALSE, FALSE, sizeof(MzSymbol));
  return import;
}

MzImport *mz_import_copy(const MzImport *import) {
  MzImport *copy = mz_import_new(import->path, import->bytes);
  copy->encoding = g_strdup(import->encoding);
  copy->kinds = import->kinds;
  copy->is_directed = import->is_directed;
  copy->invert = import->invert;
  copy->threshold = import->threshold;
  copy->cell_size = import->cell_size;
  g_array_append_vals(copy->symbols, import->symbols->data, import->symbols->len);
  return copy;
}

void mz_import_free(MzImport *import) {
  g_clear_pointer(&import->bytes, g_bytes_unref);
  g_array_unref(import->symbols);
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

void mz_trial_free(MzTrial *trial) {
  g_clear_pointer(&trial->file, mz_maze_file_free);
  g_free(trial->problem);
  g_free(trial);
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
                             .path = import->path,
                             .lenient = TRUE};
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes =
      import->bytes != NULL ? g_bytes_ref(import->bytes) : mz_disk_read(import->path, NULL, &error);
  MzTrial *trial = g_new0(MzTrial, 1);
  if (bytes != NULL) {
    trial->file = mz_maze_file_parse_as(bytes, &reading, NULL, &error);
    const MzKind kind = MAX(g_bit_nth_lsf(import->kinds, -1), 0);
    trial->takes =
        (trial->file != NULL ? trial->file->format : mz_format_for_content(bytes, kind))->takes;
  }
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
