/* Moving AI scenarios, clean and as people save them. */
#include "mz-error.h"
#include "mz-maze-file.h"
#include "mz-scenario.h"
#include "mz-test.h"

#include <glib/gstdio.h>
#include <string.h>

#define ROW "7\tmaps/my yard.map\t4\t2\t0\t1\t3\t0\t3.41421"

static MzScenario *parse(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return mz_scenario_parse(bytes, NULL, error);
}

static void assert_message(const GError *error, const char *part) {
  g_assert_nonnull(error);
  if (strstr(error->message, part) == NULL)
    g_error("“%s” does not say “%s”", error->message, part);
}

static void test_spellings(void) {
  static const char *const texts[] = {
      "version 1\n" ROW "\n" ROW "\n",
      "version 1\n" ROW "\n" ROW,
      "\xef\xbb\xbfversion 1\r\n" ROW "\r\n" ROW "\r\n\r\n",
      "version 1\r" ROW "\r" ROW "\r",
      "My queries\n\nVERSION\t1\t\t\n\n" ROW "\t\n \t\n" ROW "\n",
      "version 1\n" ROW "\n  7  maps/my yard.map  4 2 0 1 3 0  3.41421 \n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(MzScenario) scenario = parse(texts[i], &error);
    g_assert_no_error(error);
    g_assert_cmpstr(scenario->map_name, ==, "maps/my yard.map");
    g_assert_true(scenario->width == 4 && scenario->height == 2 && scenario->queries->len == 2);
    const MzQuery *query = mz_scenario_get_query(scenario, 1);
    g_assert_true(mz_point_equal(query->start, (MzPoint){0, 1}));
    g_assert_true(mz_point_equal(query->goal, (MzPoint){3, 0}));
    g_assert_cmpfloat(query->length, ==, 3.41421);
    g_assert_cmpint(query->bucket, ==, 7);

    g_autoptr(GBytes) bytes = g_bytes_new(texts[i], strlen(texts[i]));
    g_assert_null(mz_maze_file_parse(bytes, NULL, &error));
    g_assert_error(error, MZ_ERROR, MZ_ERROR_SCENARIO);
  }
}

static void test_mazes_are_not_scenarios(void) {
  static const char *const texts[] = {
      "version 1\nS.#\n..G\n",
      "Version 2\n2 S . . . . . . 2\n2 . . . . . . G 2\n",
      "version 1\n2 3\nS.#\n..G\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GBytes) bytes = g_bytes_new(texts[i], strlen(texts[i]));
    g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
    g_assert_nonnull(file);
  }
}

static void test_faults(void) {
  static const char *const faults[][2] = {
      {"", "“version 1”"},
      {ROW "\n", "“version 1”"},
      {ROW "\nversion 1\n" ROW "\n", "“version 1”"},
      {"version 2\n" ROW, "Line 1: The scenario says “version 2”"},
      {"version 1\n\n", "no queries"},
      {"version 1\n" ROW "\n\n7 a.map 4 2 0 1 3 0\n", "Line 4: “7 a.map"},
      {"version 1\n7 4 2 0 1 3 0 3\n", "not a query"},
      {"version 1\n7 a.map 4 2 0 1 3 0 3 9\n", "not a query"},
      {"version 1\n7 a.map 4 2 0 1 3 0 3,41\n", "such as 3.41"},
      {"version 1\n7 a.map 4 2 0 1 3 0 nan\n", "not a query"},
      {"version 1\n7 a.map 4 2 0 1 3 0 1e999\n", "not a query"},
      {"version 1\n7 a.map 4 2 -1 1 3 0 3\n", "not a query"},
      {"version 1\n7 a.map 4 2 4294967296 1 3 0 3\n", "not a query"},
      {"version 1\n7,a.map,4,2,0,1,3,0,3\n", "tabs or spaces"},
      {"version 1\n" ROW "\n7 other.map 4 2 0 1 3 0 3\n", "Line 3: This query gives another map"},
      {"version 1\n7 \xff.map 4 2 0 1 3 0 3\n", "UTF-8"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(faults[i][0], &error));
    assert_message(error, faults[i][1]);
  }
}

static gboolean matches(const char *version, double given, double found) {
  g_autofree char *text = g_strdup_printf("version %s\n" ROW, version);
  g_autoptr(MzScenario) scenario = parse(text, NULL);
  return mz_scenario_length_matches(scenario, &(MzQuery){.length = given}, found);
}

static void test_tolerances(void) {
  g_assert_true(matches("1", 3.41421, 3.41421356));
  g_assert_false(matches("1", 3.41, 3.41421356));
  g_assert_true(matches("1", 1000.01, 1000.005));
  g_assert_false(matches("1", 1000.01, 1000.004));
  g_assert_true(matches("1", 0, 0));
  g_assert_true(matches("1.0", 3.41, 3.41421356));
  g_assert_false(matches("1.0", 3.42, 3.41421356));
  g_assert_false(matches("1.0", 2000, 2000.008));
}

static void test_check_map(void) {
  static const char *const maps[][2] = {
      {"..../....", NULL},
      {"../../../..", "a map of 4 × 2, but this map is 2 × 4"},
      {"...#/....", "line 2 does not fit this map: The goal (3, 0) is on a wall"},
  };
  g_autoptr(MzScenario) scenario = parse("version 1\n" ROW, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
    g_auto(MzMaze) maze = mz_test_maze(maps[i][0]);
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(mz_scenario_check_map(scenario, maze.grid, &error), ==, maps[i][1] == NULL);
    if (maps[i][1] != NULL)
      assert_message(error, maps[i][1]);
  }
}

static void test_find_map(void) {
  g_autoptr(MzScenario) scenario = parse("version 1\n0 C:\\maps\\old.map 4 2 0 1 3 0 3", NULL);
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(folder, "new.map.scen", NULL);
  g_autofree char *old = g_build_filename(folder, "old.map", NULL);
  g_autofree char *twin = g_build_filename(folder, "new.map", NULL);
  g_assert_null(mz_scenario_find_map(scenario, path));
  const char *const maps[] = {old, twin};
  for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
    g_assert_true(g_file_set_contents(maps[i], "", 0, NULL));
    g_autofree char *found = mz_scenario_find_map(scenario, path);
    g_assert_cmpstr(found, ==, maps[i]);
  }
  g_assert_true(g_remove(old) == 0 && g_remove(twin) == 0 && g_rmdir(folder) == 0);
}

static void test_limit(void) {
  g_autoptr(GString) text = g_string_new("version 1\n");
  for (int i = 0; i <= MZ_MAX_QUERIES; i++)
    g_string_append(text, "0 a 1 1 0 0 0 0 0\n");
  g_autoptr(GError) error = NULL;
  g_assert_null(parse(text->str, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scenario/spellings", test_spellings);
  g_test_add_func("/scenario/mazes", test_mazes_are_not_scenarios);
  g_test_add_func("/scenario/faults", test_faults);
  g_test_add_func("/scenario/tolerances", test_tolerances);
  g_test_add_func("/scenario/check-map", test_check_map);
  g_test_add_func("/scenario/find-map", test_find_map);
  g_test_add_func("/scenario/limit", test_limit);
  return g_test_run();
}
