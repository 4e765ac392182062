/* The fuzzers' seeds, and every input that once showed a fault. */
#include "mz-fuzz.h"

static void test_reader(gconstpointer reader) {
  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz", "inputs", reader, NULL);
  g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
  int read = 0;
  for (const char *name; (name = g_dir_read_name(names)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *data = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    g_test_message("%s", name);
    read += mz_fuzz_check(reader, (const guint8 *)data, size);
  }
  g_assert_cmpint(read, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int i = 1; i < argc; i++) {
    g_autofree char *path = g_strconcat("/replay/", argv[i], NULL);
    g_test_add_data_func(path, argv[i], test_reader);
  }
  return g_test_run();
}
