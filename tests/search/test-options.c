#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-test.h"

#include <string.h>

typedef struct {
  MzOption option;
  const char *text;
  const char *expected;
} Case;

static void assert_prints(const MzOptions *options, MzOption option, const char *expected) {
  g_autofree char *printed = mz_options_print(options, option);
  g_assert_cmpstr(printed, ==, expected);
}

static void test_defaults(void) {
  static const char *const expected[MZ_OPTION_COUNT] = {
      "astar", "4",     "never", "exact", "auto", "1", "N,S,W,E,NW,NE,SW,SE", "newest", "",
      "auto",  "taken", "auto",  "xy",    "0",    "0"};
  const MzOptions options = mz_options_default();
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    assert_prints(&options, option, expected[option]);
}

static void test_accepted(void) {
  static const Case cases[] = {
      {MZ_OPTION_ALGORITHM, "IDA", "ida"},
      {MZ_OPTION_ALGORITHM, "ucs", "dijkstra"},
      {MZ_OPTION_TIES, "low-h,newest", "low-h"},
      {MZ_OPTION_TIES, "Low-H,Name", "low-h,name"},
      {MZ_OPTION_CORNERS, "One-Wall", "one-wall"},
      {MZ_OPTION_WEIGHT, "1.15", "1.15"},
      {MZ_OPTION_WEIGHT, "2.500", "2.5"},
      {MZ_OPTION_WEIGHT, "100", "100"},
      {MZ_OPTION_ORDER, "e, se,N", "E,SE,N,S,W,NW,NE,SW"},
      {MZ_OPTION_LIMIT, "5000000000", "5000000000"},
      {MZ_OPTION_RADIUS, ".20 M", "0.2m"},
      {MZ_OPTION_RADIUS, "1234.5", "1234.5"},
  };
  for (const Case *one = cases; one < cases + G_N_ELEMENTS(cases); one++) {
    MzOptions options = mz_options_default();
    g_assert_true(mz_options_parse(&options, one->option, one->text, NULL));
    assert_prints(&options, one->option, one->expected);
  }
}

static void test_refused(void) {
  static const Case cases[] = {
      {MZ_OPTION_ALGORITHM, "a-star", "astar, ida"},
      {MZ_OPTION_MOVES, "6", "4, 8"},
      {MZ_OPTION_HEURISTIC, "table", "manhattan"},
      {MZ_OPTION_TIES, "", "newest"},
      {MZ_OPTION_WEIGHT, "0.99", "1 to 100"},
      {MZ_OPTION_WEIGHT, "100.01", "1 to 100"},
      {MZ_OPTION_WEIGHT, "1.001", "two decimals"},
      {MZ_OPTION_WEIGHT, "1,5", "1,5"},
      {MZ_OPTION_WEIGHT, "nan", "nan"},
      {MZ_OPTION_ORDER, "E,up", "“up”"},
      {MZ_OPTION_ORDER, "E,N,e", "twice"},
      {MZ_OPTION_LIMIT, "0", "1 or more"},
      {MZ_OPTION_LIMIT, "-1", "-1"},
      {MZ_OPTION_RADIUS, "-1", "-1"},
      {MZ_OPTION_RADIUS, "m", "0.2m"},
      {MZ_OPTION_RADIUS, "20cm", "0.2m"},
      {MZ_OPTION_LIMIT, "99999999999999999999", "whole number"},
  };
  const MzOptions defaults = mz_options_default();
  for (const Case *one = cases; one < cases + G_N_ELEMENTS(cases); one++) {
    MzOptions options = defaults;
    g_autoptr(GError) error = NULL;
    g_assert_false(mz_options_parse(&options, one->option, one->text, &error));
    g_assert_error(error, MZ_ERROR, MZ_ERROR_INVALID);
    g_assert_nonnull(strstr(error->message, one->expected));
    g_assert_true(mz_options_equal(&options, &defaults));
  }
}

static void test_round_trip(void) {
  MzRandom random = {1};
  for (guint i = 0; i < 300; i++) {
    MzOptions options = mz_test_random_options(&random, mz_algorithm_get(i % mz_algorithm_count()));
    MzOptions read = mz_options_default();
    mz_test_draw_conventions(&random, &options);
    options.limit = i + 1;
    g_assert_false(mz_options_equal(&options, &read));
    for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
      g_autofree char *text = mz_options_print(&options, option);
      g_assert_true(mz_options_parse(&read, option, text, NULL));
    }
    g_assert_true(mz_options_equal(&options, &read));
  }
}

static void test_which_apply(void) {
  const MzOptions astar = mz_test_options("moves=4");
  const MzOptions ida = mz_test_options("algorithm=ida moves=8");
  g_assert_false(mz_options_apply(&astar, MZ_OPTION_CORNERS));
  g_assert_true(mz_options_apply(&astar, MZ_OPTION_TIES));
  g_assert_true(mz_options_apply(&ida, MZ_OPTION_CORNERS));
  g_assert_false(mz_options_apply(&ida, MZ_OPTION_TIES));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/options/defaults", test_defaults);
  g_test_add_func("/options/accepted", test_accepted);
  g_test_add_func("/options/refused", test_refused);
  g_test_add_func("/options/round-trip", test_round_trip);
  g_test_add_func("/options/which-apply", test_which_apply);
  return g_test_run();
}
