#include "mz-draft-files.h"

#include "mz-disk.h"
#include "mz-error.h"
#include "mz-format.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Draft"

enum {
  DRAFT_VERSION = 1
};

void mz_origin_clear(MzOrigin *origin) {
  g_clear_pointer(&origin->path, g_free);
  g_clear_pointer(&origin->stamp, g_free);
}

char *mz_draft_files_get_folder(void) {
  return g_build_filename(g_get_user_data_dir(), "mazelens", "drafts", NULL);
}

static char *get_path(const char *id, const char *extension) {
  g_autofree char *folder = mz_draft_files_get_folder();
  return g_strconcat(folder, G_DIR_SEPARATOR_S, id, extension, NULL);
}

static GBytes *print_origin(const MzOrigin *origin) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_key_file_set_integer(keys, GROUP, "version", DRAFT_VERSION);
  g_key_file_set_boolean(keys, GROUP, "modified", origin->modified);
  if (origin->path != NULL && origin->format != NULL) {
    /* A URI, since a path need not be UTF-8. */
    g_autofree char *uri = g_filename_to_uri(origin->path, NULL, NULL);
    g_key_file_set_string(keys, GROUP, "uri", uri != NULL ? uri : "");
    g_key_file_set_string(keys, GROUP, "format", origin->format->id);
    g_key_file_set_string(keys, GROUP, "stamp", origin->stamp != NULL ? origin->stamp : "");
  }
  gsize length = 0;
  char *text = g_key_file_to_data(keys, &length, NULL);
  return g_bytes_new_take(text, length);
}

gboolean mz_draft_files_write(const char *id, const MzMazeFile *file, const MzOrigin *origin,
                              GError **error) {
  g_autofree char *folder = mz_draft_files_get_folder();
  g_autofree char *origin_path = get_path(id, ".ini");
  g_autofree char *maze_path = get_path(id, ".maze");
  g_autoptr(GBytes) bytes = print_origin(origin);
  g_mkdir_with_parents(folder, 0700); /* a failure shows in the write */
  /* The origin goes first, so that a crash in between never leaves a maze without its name. */
  return mz_disk_write(origin_path, bytes, error) &&
         mz_maze_file_save(file, &mz_format_maze, maze_path, NULL, NULL, error);
}

void mz_draft_files_remove(const char *id) {
  g_autofree char *maze_path = get_path(id, ".maze");
  g_autofree char *origin_path = get_path(id, ".ini");
  g_unlink(maze_path);
  g_unlink(origin_path);
  mz_draft_files_mark(id, FALSE);
}

void mz_draft_files_mark(const char *id, gboolean marked) {
  g_autofree char *path = get_path(id, ".restoring");
  if (marked)
    g_file_set_contents_full(path, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  else
    g_unlink(path);
}

gboolean mz_draft_files_is_marked(const char *id) {
  g_autofree char *path = get_path(id, ".restoring");
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

MzOrigin mz_draft_files_read_origin(const char *id) {
  g_autofree char *path = get_path(id, ".ini");
  g_autoptr(GKeyFile) keys = g_key_file_new();
  MzOrigin origin = {.modified = TRUE};
  if (!g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL))
    return origin;
  g_autofree char *modified = g_key_file_get_value(keys, GROUP, "modified", NULL);
  g_autofree char *uri = g_key_file_get_string(keys, GROUP, "uri", NULL);
  g_autofree char *format = g_key_file_get_string(keys, GROUP, "format", NULL);
  origin.modified = g_strcmp0(modified, "false") != 0;
  for (guint i = 0; i < mz_format_count(); i++)
    if (g_strcmp0(mz_format_get(i)->id, format) == 0)
      origin.format = mz_format_get(i);
  if (uri != NULL && origin.format != NULL)
    origin.path = g_filename_from_uri(uri, NULL, NULL);
  if (origin.path == NULL)
    origin.format = NULL;
  origin.stamp = g_key_file_get_string(keys, GROUP, "stamp", NULL);
  return origin;
}

MzMazeFile *mz_draft_files_read_maze(const char *id, MzProgress *progress, GError **error) {
  g_autofree char *path = get_path(id, ".maze");
  g_autoptr(GError) cause = NULL;
  mz_draft_files_mark(id, TRUE);
  g_autoptr(MzMazeFile) file = mz_maze_file_load(path, progress, &cause);
  if (file != NULL && file->format == &mz_format_maze)
    return g_steal_pointer(&file);
  if (g_error_matches(cause, MZ_ERROR, MZ_ERROR_MEMORY)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_MEMORY,
                        _("There is not enough memory to restore a draft of unsaved work. It is "
                          "kept, and the next start will offer it."));
    return NULL;
  }
  mz_draft_files_mark(id, FALSE);
  if (g_error_matches(cause, MZ_ERROR, MZ_ERROR_CANCELLED)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
  }
  g_autofree char *aside = get_path(id, ".damaged");
  g_autofree char *name = g_filename_display_name(g_rename(path, aside) == 0 ? aside : path);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("A draft of unsaved work could not be read. It is kept as “%s”."), name);
  return NULL;
}
