#include "mz-class-folder.h"

#include "mz-disk.h"
#include "mz-error.h"
#include "mz-format.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define ENDING ".maze"

enum {
  MOST_NOTES = 12
};

MzClassFolder *mz_class_folder_new(void) {
  MzClassFolder *folder = g_new(MzClassFolder, 1);
  *folder = (MzClassFolder){g_ptr_array_new_with_free_func(g_free),
                            g_ptr_array_new_with_free_func((GDestroyNotify)mz_maze_file_free)};
  return folder;
}

void mz_class_folder_free(MzClassFolder *folder) {
  g_ptr_array_unref(folder->names);
  g_ptr_array_unref(folder->files);
  g_free(folder);
}

MzClassFolder *mz_class_folder_new_for(const GPtrArray *names, const GPtrArray *worlds,
                                       const MzMazeFile *rules) {
  MzClassFolder *folder = mz_class_folder_new();
  for (guint i = 0; i < names->len; i++) {
    MzMazeFile *file = mz_maze_file_new_for(worlds->pdata[i]);
    file->options = rules->options;
    file->given = rules->given;
    g_ptr_array_add(folder->names, g_strdup(names->pdata[i]));
    g_ptr_array_add(folder->files, file);
  }
  return folder;
}

static gboolean is_problem(const char *entry) {
  const char *dot = strrchr(entry, '.');
  return *entry != '.' && dot != NULL && g_ascii_strcasecmp(dot, ENDING) == 0;
}

/* The names of the problems' files, or NULL with errno set. */
static GPtrArray *list_problems(const char *path) {
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
  if (dir == NULL)
    return NULL;
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
  for (const char *entry = NULL; (entry = g_dir_read_name(dir)) != NULL;)
    if (is_problem(entry))
      g_ptr_array_add(entries, g_strdup(entry));
  return entries;
}

gboolean mz_class_folder_exists(const char *path) {
  g_autoptr(GPtrArray) entries = list_problems(path);
  return entries != NULL && entries->len > 0;
}

static char *name_student(const char *entry) {
  g_autofree char *stem = g_strndup(entry, strlen(entry) - strlen(ENDING));
  return g_filename_display_name(stem);
}

static int compare_entries(gconstpointer a, gconstpointer b) {
  g_autofree char *first = name_student(*(char *const *)a);
  g_autofree char *second = name_student(*(char *const *)b);
  g_autofree char *first_key = g_utf8_collate_key_for_filename(first, -1);
  g_autofree char *second_key = g_utf8_collate_key_for_filename(second, -1);
  const int order = strcmp(first_key, second_key);
  return order != 0 ? order : strcmp(first, second);
}

MzClassFolder *mz_class_folder_load(const char *path, MzProgress *progress, GError **error) {
  g_autoptr(GPtrArray) entries = list_problems(path);
  if (entries == NULL || entries->len == 0) {
    g_set_error_literal(error, MZ_ERROR, entries == NULL ? MZ_ERROR_IO : MZ_ERROR_INVALID,
                        entries == NULL ? g_strerror(errno)
                                        : _("The folder has no .maze file, so it is not a class."));
    mz_disk_prefix_error(error, path);
    return NULL;
  }
  g_ptr_array_sort(entries, compare_entries);
  g_autoptr(MzClassFolder) folder = mz_class_folder_new();
  for (guint i = 0; i < entries->len; i++) {
    g_autofree char *own = g_build_filename(path, entries->pdata[i], NULL);
    MzMazeFile *file = mz_progress_report(progress, i, entries->len, error)
                           ? mz_maze_file_load(own, NULL, error)
                           : NULL;
    if (file == NULL)
      return NULL;
    g_ptr_array_add(folder->names, name_student(entries->pdata[i]));
    g_ptr_array_add(folder->files, file);
  }
  return g_steal_pointer(&folder);
}

gboolean mz_class_folder_check_free(const char *path, GError **error) {
  if (!mz_class_folder_exists(path))
    return TRUE;
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_IO,
                      _("The folder already holds .maze files. Choose a new one for the class."));
  mz_disk_prefix_save_error(error, path);
  return FALSE;
}

/* Only punctuation changes, so the name stays the same for matching, and unlike every other. */
static char *name_file(const char *name, GPtrArray *notes) {
  char *entry = g_strdelimit(g_strconcat(name, ENDING, NULL), "/\\<>:\"|?*", '_');
  memset(entry, '_', strspn(name, "."));
  if (!g_str_has_prefix(entry, name) && notes->len < MOST_NOTES)
    g_ptr_array_add(notes, g_strdup_printf(_("The problem for “%s” is in “%s”."), name, entry));
  return entry;
}

static gboolean write_problem(MzDiskWriter *writer, const MzMazeFile *file, GError **error) {
  g_autoptr(GBytes) bytes = mz_maze_file_print(file, &mz_format_maze, NULL, NULL, error);
  return bytes != NULL &&
         mz_disk_writer_write(writer, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                              error) &&
         mz_disk_writer_close(writer, error);
}

/* Every file is whole on the disk before the first takes its name. */
static gboolean write_problems(const MzClassFolder *folder, const char *path, GPtrArray *notes,
                               MzProgress *progress, GError **error) {
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) writers =
      g_ptr_array_new_with_free_func((GDestroyNotify)mz_disk_writer_free);
  for (guint i = 0; i < folder->names->len; i++) {
    g_autofree char *entry = name_file(folder->names->pdata[i], notes);
    g_ptr_array_add(paths, g_build_filename(path, entry, NULL));
    MzDiskWriter *writer = mz_disk_writer_new(paths->pdata[i], error);
    if (writer == NULL)
      return FALSE;
    g_ptr_array_add(writers, writer);
    if (!write_problem(writer, folder->files->pdata[i], error) ||
        !mz_progress_report(progress, i, folder->names->len, error))
      return FALSE;
  }
  for (guint i = 0; i < writers->len; i++) {
    if (mz_disk_writer_commit(writers->pdata[i], error))
      continue;
    for (guint done = 0; done < i; done++)
      g_unlink(paths->pdata[done]);
    return FALSE;
  }
  return TRUE;
}

gboolean mz_class_folder_save(const MzClassFolder *folder, const char *path, GPtrArray *notes,
                              MzProgress *progress, GError **error) {
  const gboolean is_new = !g_file_test(path, G_FILE_TEST_IS_DIR);
  if (is_new && g_mkdir_with_parents(path, 0777) != 0) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_IO, g_strerror(errno));
    mz_disk_prefix_save_error(error, path);
    return FALSE;
  }
  if (mz_class_folder_check_free(path, error) &&
      write_problems(folder, path, notes, progress, error))
    return TRUE;
  if (is_new)
    g_rmdir(path);
  return FALSE;
}
