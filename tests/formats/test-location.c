/* The names that the window suggests for files. */
#include "mz-location.h"

#include <string.h>

static void test_names(void) {
  static const char *const cases[][2] = {
      {"week 4", "week 4.pdf"},
      {"迷宫 1", "迷宫 1.pdf"},
      {"A* in a Maze", "A-star in a Maze.pdf"},
      {"a<b>c:d\"e/f\\g|h?i\tj\nk", "a-b-c-d-e-f-g-h-i-j-k.pdf"},
      {"../up", "up.pdf"},
      {".hidden", "hidden.pdf"},
      {"-rf", "rf.pdf"},
      {"Which wins? ", "Which wins.pdf"},
      {"end. ", "end.pdf"},
      {"CON", "CON_.pdf"},
      {"nul.old", "nul_.old.pdf"},
      {"Lpt1", "Lpt1_.pdf"},
      {"console", "console.pdf"},
      {"???", "maze.pdf"},
      {"", "maze.pdf"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *name = mz_location_make_name(cases[i][0], ".pdf");
    g_assert_cmpstr(name, ==, cases[i][1]);
  }
}

static void test_long_name(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < 300; i++) {
    g_string_append(text, i % 2 == 0 ? "𠮷" : "*");
    g_autofree char *name = mz_location_make_name(text->str, "-bi-astar-worksheet.pdf");
    g_assert_true(g_utf8_validate(name, -1, NULL));
    g_assert_cmpuint(strlen(name), <=, 255);
  }
  g_autofree char *stars = g_strnfill(300, '*');
  g_autofree char *name = mz_location_make_name(stars, "-bi-astar-worksheet.pdf");
  g_assert_cmpuint(strlen(name), <=, 255);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/location/names", test_names);
  g_test_add_func("/location/long-name", test_long_name);
  return g_test_run();
}
