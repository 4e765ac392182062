#include "mz-answer.h"

#include "mz-disk.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-grader.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define GROUP "Correction"

enum {
  DEEPEST_FOLDER = 3,
  MOST_FILES = 10000,
};

void mz_correction_clear(MzCorrection *correction) {
  g_clear_pointer(&correction->encoding, g_free);
  g_clear_pointer(&correction->text, g_free);
}

static void answer_clear(gpointer data) {
  MzAnswer *answer = data;
  g_free(answer->name);
  g_free(answer->order);
  g_free(answer->path);
  g_free(answer->key);
  g_clear_pointer(&answer->bytes, g_bytes_unref);
  mz_correction_clear(&answer->correction);
  g_free(answer->text);
  g_clear_error(&answer->failure);
}

MzAnswer *mz_answer_ref(const MzAnswer *answer) {
  return g_atomic_rc_box_acquire((gpointer)answer);
}

void mz_answer_unref(MzAnswer *answer) {
  g_atomic_rc_box_release_full(answer, answer_clear);
}

static MzAnswer *begin_answer(const char *name, const char *path) {
  MzAnswer *answer = g_atomic_rc_box_new0(MzAnswer);
  answer->name = g_strdup(name);
  answer->order = g_utf8_collate_key_for_filename(name, -1);
  answer->path = g_strdup(path);
  return answer;
}

/* A corrected text hides the failure, which stays for when the correction is taken back. */
static void apply_correction(MzAnswer *answer) {
  if (answer->correction.text != NULL) {
    g_free(answer->text);
    answer->text = g_strdup(answer->correction.text);
  }
}

static void decode(MzAnswer *answer, GBytes *bytes) {
  answer->text = mz_answer_decode(bytes, answer->correction.encoding, &answer->failure);
  if (answer->text != NULL || g_error_matches(answer->failure, MZ_ERROR, MZ_ERROR_UNCLEAR))
    answer->bytes = g_bytes_ref(bytes);
}

MzAnswer *mz_answer_correct(const MzAnswer *answer, const MzCorrection *correction) {
  MzAnswer *corrected = begin_answer(answer->name, answer->path);
  corrected->key = g_strdup(answer->key);
  corrected->correction =
      (MzCorrection){g_strdup(correction->encoding), g_strdup(correction->text)};
  if (answer->bytes != NULL)
    decode(corrected, answer->bytes);
  else
    corrected->failure = g_error_copy(answer->failure);
  apply_correction(corrected);
  return corrected;
}

/* Corrections on the disk */

static char *locate_correction(const MzAnswer *answer) {
  return g_build_filename(g_get_user_data_dir(), "mazelens", "corrections", answer->key, NULL);
}

static char *make_key(const char *name, GBytes *bytes) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  g_checksum_update(sum, (const guchar *)name, (gssize)strlen(name) + 1);
  g_checksum_update(sum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  return g_strdup(g_checksum_get_string(sum));
}

MzAnswer *mz_answer_new(const char *name, const char *path, GBytes *bytes) {
  MzAnswer *answer = begin_answer(name, path);
  answer->key = make_key(name, bytes);
  g_autofree char *kept = locate_correction(answer);
  g_autoptr(GKeyFile) file = g_key_file_new();
  if (g_key_file_load_from_file(file, kept, G_KEY_FILE_NONE, NULL))
    answer->correction = (MzCorrection){g_key_file_get_string(file, GROUP, "encoding", NULL),
                                        g_key_file_get_string(file, GROUP, "text", NULL)};
  decode(answer, bytes);
  apply_correction(answer);
  return answer;
}

gboolean mz_answer_keep_correction(const MzAnswer *answer, GError **error) {
  g_autofree char *path = locate_correction(answer);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GKeyFile) file = g_key_file_new();
  if (answer->correction.encoding != NULL)
    g_key_file_set_string(file, GROUP, "encoding", answer->correction.encoding);
  if (answer->correction.text != NULL)
    g_key_file_set_string(file, GROUP, "text", answer->correction.text);
  if (!g_key_file_has_group(file, GROUP) && (g_unlink(path) == 0 || errno == ENOENT))
    return TRUE;
  g_mkdir_with_parents(folder, 0700); /* a failure shows when the file is written */
  gsize size = 0;
  char *data = g_key_file_to_data(file, &size, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  return mz_disk_write(path, bytes, error);
}

/* Files and folders */

typedef struct {
  char *path;
  char *name; /* in a folder that was chosen; NULL for what was chosen itself */
  int depth;
} Find;

static void find_clear(gpointer data) {
  g_free(((Find *)data)->path);
  g_free(((Find *)data)->name);
}

static gboolean list_folder(GArray *finds, guint index, GError **error) {
  const Find folder = g_array_index(finds, Find, index);
  g_autoptr(GDir) dir = g_dir_open(folder.path, 0, NULL);
  if (dir == NULL) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_IO, g_strerror(errno));
    mz_disk_prefix_error(error, folder.path);
    return FALSE;
  }
  for (const char *entry = NULL; (entry = g_dir_read_name(dir)) != NULL;) {
    if (*entry == '.' || mz_format_for_path(entry, NULL) == &mz_format_maze)
      continue;
    if (finds->len >= MOST_FILES) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The folder is past the limit of %s files."),
                  MZ_COUNT(MOST_FILES));
      return FALSE;
    }
    g_autofree char *name = g_filename_display_name(entry);
    const Find find = {g_build_filename(folder.path, entry, NULL),
                       g_build_filename(folder.name != NULL ? folder.name : "", name, NULL),
                       folder.depth + 1};
    g_array_append_vals(finds, &find, 1);
  }
  return TRUE;
}

static MzAnswer *read_file(const Find *find) {
  g_autofree char *name =
      find->name != NULL ? g_strdup(find->name) : g_filename_display_basename(find->path);
  GError *failure = NULL;
  g_autoptr(GBytes) bytes = mz_disk_read(find->path, NULL, &failure);
  if (bytes != NULL)
    return mz_answer_new(name, find->path, bytes);
  MzAnswer *answer = begin_answer(name, find->path);
  answer->failure = failure;
  return answer;
}

gboolean mz_answers_read(const char *const *paths, GPtrArray *answers, MzProgress *progress,
                         GError **error) {
  g_autoptr(GArray) finds = g_array_new(FALSE, FALSE, sizeof(Find));
  g_array_set_clear_func(finds, find_clear);
  for (; *paths != NULL; paths++)
    g_array_append_vals(finds, &(Find){g_strdup(*paths), NULL, 0}, 1);
  for (guint i = 0; i < finds->len; i++) {
    const Find *find = &g_array_index(finds, Find, i);
    if (!mz_progress_report(progress, i, finds->len, error))
      return FALSE;
    /* A pipe or a device would never end. */
    if (g_file_test(find->path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_test(find->path, G_FILE_TEST_EXISTS))
      g_ptr_array_add(answers, read_file(find));
    else if (g_file_test(find->path, G_FILE_TEST_IS_DIR) && find->depth <= DEEPEST_FOLDER &&
             !list_folder(finds, i, error))
      return FALSE;
  }
  return TRUE;
}
