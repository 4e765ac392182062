/* What is written reads back, apart from what was reported as lost. */
#include "mz-algorithm.h"
#include "mz-disk.h"
#include "mz-format.h"
#include "mz-test.h"

#include <string.h>

static MzMazeFile *round_trip(const MzMazeFile *file, const MzFormat *format, GPtrArray *lost) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = mz_maze_file_print(file, format, lost, NULL, &error);
  g_assert_no_error(error);
  MzMazeFile *back = mz_maze_file_parse(bytes, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(back->format == format);
  for (guint i = 0; i < back->notes->len; i++)
    g_assert_true(format == &mz_format_csv || strstr(back->notes->pdata[i], "gaps") != NULL);
  return back;
}

static gboolean mentions(const GPtrArray *lost, const char *words) {
  for (guint i = 0; i < lost->len; i++)
    if (strstr(lost->pdata[i], words) != NULL)
      return TRUE;
  return FALSE;
}

static void check_round_trip(const MzMazeFile *file, const MzFormat *format) {
  g_autoptr(GPtrArray) lost = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(MzMazeFile) back = round_trip(file, format, lost);
  const MzMaze *before = &file->maze;
  const MzMaze *after = &back->maze;
  g_assert_cmpint(after->grid->width, ==, before->grid->width);
  g_assert_cmpint(after->grid->height, ==, before->grid->height);
  for (gsize i = 0; i < mz_grid_size(before->grid); i++)
    g_assert_cmpint(after->grid->cells[i] == MZ_WALL, ==, before->grid->cells[i] == MZ_WALL);
  g_assert_cmpint(mentions(lost, "terrain"), !=, mz_grid_equal(before->grid, after->grid));
  const gboolean gaps = mentions(lost, "gaps");
  g_assert_cmpint(mz_point_is_set(before->start) ? mentions(lost, "start at") : gaps, !=,
                  mz_point_equal(before->start, after->start));
  g_assert_cmpint(mz_point_is_set(before->goal) ? mentions(lost, "goal at") : gaps, !=,
                  mz_point_equal(before->goal, after->goal));
  g_assert_cmpint(mentions(lost, "options"), !=, mz_options_equal(&file->options, &back->options));
  g_assert_true(format != &mz_format_maze || lost->len == 0);
}

static void test_round_trips(void) {
  MzRandom random = {2};
  for (int round = 0; round < 2000; round++) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, round % 2 == 0 ? 3 : 20);
    if (round % 3 == 0)
      maze.start = MZ_NO_POINT;
    if (round % 5 == 0)
      maze.goal = MZ_NO_POINT;
    if (round % 7 == 0)
      memset(maze.grid->cells, round % 10, mz_grid_size(maze.grid));
    g_autoptr(MzMazeFile) file = mz_maze_file_new(&maze);
    if (round % 4 < 2) {
      file->options = mz_test_random_options(
          &random, mz_algorithm_get(mz_random_below(&random, mz_algorithm_count())));
      file->options.limit = mz_random_next(&random) >> (1 + mz_random_below(&random, 63));
    }
    for (guint i = 0; i < mz_format_count(); i++)
      if (mz_format_get(i)->write != NULL && mz_format_holds_kind(mz_format_get(i), MZ_KIND_GRID))
        check_round_trip(file, mz_format_get(i));
  }
}

/* Files of version 1 must open for ever: never edit this fixture. */
static void test_version_1(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "formats", "version-1.maze", NULL);
  g_autoptr(GBytes) bytes = mz_disk_read(path, NULL, NULL);
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
  g_auto(MzMaze) maze = mz_test_maze("S..#./.#.5./...#G");
  const MzOptions options =
      mz_test_options("algorithm=ida heuristic=manhattan weight=1.25 limit=5000");
  g_assert_true(mz_maze_equal(&file->maze, &maze));
  g_assert_true(mz_options_equal(&file->options, &options));

  g_autoptr(GBytes) again = mz_maze_file_print(file, &mz_format_maze, NULL, NULL, NULL);
  g_assert_true(g_bytes_equal(bytes, again));
  g_autoptr(GPtrArray) lost = g_ptr_array_new_with_free_func(g_free);
  mz_maze_file_free(round_trip(file, &mz_format_text, lost));
  g_assert_true(mentions(lost, "search, title, marks"));
}

static void test_unknown_values(void) {
  static const char *const values[] = {"0.1",
                                       "1e999",
                                       "18446744073709551615",
                                       "\"a\\u0000,}\"",
                                       "{\"a\": [1, {}], \"search\": {\"b\": 2}}",
                                       "null"};
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
    g_autofree char *tail = g_strdup_printf("\"x\": %s},\n  \"y\": %s\n}\n", values[i], values[i]);
    g_autofree char *text = g_strconcat(
        "{\"format\": \"mazelens\", \"version\": 1, \"rows\": [\".\"], \"search\": {", tail, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
    g_autoptr(GBytes) again = mz_maze_file_print(file, &mz_format_maze, NULL, NULL, NULL);
    g_autofree char *saved = g_strndup(g_bytes_get_data(again, NULL), g_bytes_get_size(again));
    g_assert_true(g_str_has_suffix(saved, tail));
  }
}

static void test_extensions(void) {
  g_assert_true(mz_format_for_path("a.txt/b.MAZE", NULL) == &mz_format_maze);
  g_assert_true(mz_format_for_path("b.Map", NULL) == &mz_format_movingai);
  g_assert_true(mz_format_for_path("b.txt", NULL) == &mz_format_text);
  g_autoptr(GError) error = NULL;
  g_assert_null(mz_format_for_path("a.maze/b", &error));
  g_assert_nonnull(strstr(error->message, ".maze, .map, .txt"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/writing/round-trips", test_round_trips);
  g_test_add_func("/writing/version-1", test_version_1);
  g_test_add_func("/writing/unknown-values", test_unknown_values);
  g_test_add_func("/writing/extensions", test_extensions);
  return g_test_run();
}
