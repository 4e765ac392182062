/* Reading and saving on a real disk. Each test works in a fresh folder. */
#include "mz-disk.h"
#include "mz-error.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static void remove_tree(gpointer path) {
  const char *command[] = {"rm", "-r", "--", path, NULL};
  g_assert_no_errno(g_chdir("/"));
  g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, NULL, NULL));
  g_free(path);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks, which the sanitizers report. */
static void enter_folder(void) {
  char *folder = g_dir_make_tmp("mazelens-XXXXXX", NULL);
  g_assert_no_errno(g_chdir(folder));
  g_test_queue_destroy(remove_tree, folder);
}

static gboolean write_text(const char *path, const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return mz_disk_write(path, bytes, error);
}

static void check_text(const char *path, const char *expected) {
  g_autoptr(GBytes) bytes = mz_disk_read(path, NULL, NULL);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected,
                  strlen(expected));
}

static void check_message(const GError *error, const char *path, const char *cause) {
  g_autofree char *name = g_filename_display_name(path);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
  g_assert_nonnull(strstr(error->message, name));
  g_assert_nonnull(strstr(error->message, cause));
}

static void check_unreadable(const char *path, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(mz_disk_read(path, NULL, &error));
  check_message(error, path, cause);
}

static void check_unwritable(const char *path, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_false(write_text(path, "new and longer", &error));
  check_message(error, path, cause);
}

static void test_unreadable(void) {
  enter_folder();
  check_unreadable("missing\xff", g_strerror(ENOENT));
  check_unreadable(".", g_strerror(EISDIR));
  check_unreadable("/dev/zero", "256 MiB");
  g_assert_true(write_text("huge", "", NULL));
  g_assert_no_errno(truncate("huge", MZ_MAX_FILE_BYTES + 1));
  check_unreadable("huge", "256 MiB");
}

static gpointer cancel_soon(gpointer progress) {
  g_usleep(20000);
  mz_progress_cancel(progress);
  return NULL;
}

static void test_silent_pipe(void) {
  enter_folder();
  g_assert_no_errno(mkfifo("pipe", 0600));
  MzProgress progress = {0};
  GThread *thread = g_thread_new("cancel", cancel_soon, &progress);
  g_autoptr(GError) error = NULL;
  g_assert_null(mz_disk_read("pipe", &progress, &error));
  g_thread_join(thread);
  g_assert_error(error, MZ_ERROR, MZ_ERROR_CANCELLED);
  check_unwritable("pipe", "not an ordinary file");
}

static void test_links_and_permissions(void) {
  enter_folder();
  umask(022);
  g_assert_no_errno(g_mkdir("links", 0700));
  g_assert_no_errno(symlink("../real", "links/link"));
  g_assert_true(write_text("links/link", "old", NULL));
  g_assert_no_errno(g_chmod("real", 0660));
  g_assert_true(write_text("links/link", "new", NULL));
  g_assert_true(g_file_test("links/link", G_FILE_TEST_IS_SYMLINK));
  check_text("real", "new");
  GStatBuf status;
  g_assert_no_errno(g_stat("real", &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0660);
}

static void test_unwritable(void) {
  enter_folder();
  check_unwritable("missing\xff/file", g_strerror(ENOENT));
  check_unwritable(".", g_strerror(EISDIR));
  g_assert_no_errno(symlink("loop", "loop"));
  check_unwritable("loop", g_strerror(ELOOP));
  g_assert_true(write_text("locked", "old", NULL));
  g_assert_no_errno(g_chmod("locked", 0444));
  check_unwritable("locked", "read-only");
  check_text("locked", "old");
}

static void test_failed_write(void) {
  enter_folder();
  g_assert_true(write_text("file", "old", NULL));
  struct rlimit normal;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &normal));
  const struct rlimit tiny = {4, normal.rlim_max};
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &tiny));
  check_unwritable("file", g_strerror(EFBIG));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &normal));

  check_text("file", "old");
  g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
  g_assert_cmpstr(g_dir_read_name(folder), ==, "file");
  g_assert_null(g_dir_read_name(folder));
}

static void test_pieces(void) {
  enter_folder();
  g_assert_true(write_text("file", "old", NULL));
  for (int commit = FALSE; commit <= TRUE; commit++) {
    MzDiskWriter *writer = mz_disk_writer_new("file", NULL);
    g_assert_true(mz_disk_writer_write(writer, "one ", 4, NULL));
    g_assert_true(mz_disk_writer_write(writer, "two", 3, NULL));
    check_text("file", "old");
    g_assert_true(!commit || mz_disk_writer_commit(writer, NULL));
    mz_disk_writer_free(writer);
    check_text("file", commit ? "one two" : "old");
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    g_assert_cmpstr(g_dir_read_name(folder), ==, "file");
    g_assert_null(g_dir_read_name(folder));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/disk/unreadable", test_unreadable);
  g_test_add_func("/disk/silent-pipe", test_silent_pipe);
  g_test_add_func("/disk/links-and-permissions", test_links_and_permissions);
  g_test_add_func("/disk/unwritable", test_unwritable);
  g_test_add_func("/disk/failed-write", test_failed_write);
  g_test_add_func("/disk/pieces", test_pieces);
  return g_test_run();
}
