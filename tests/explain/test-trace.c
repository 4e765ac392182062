/* What the window relies on when it exports a trace. tests/cli checks the formats themselves. */
#include "mz-error.h"
#include "mz-test.h"
#include "mz-trace.h"

static gboolean cancel_halfway(gpointer progress, const void *data, gsize length,
                               GError **error G_GNUC_UNUSED) {
  g_assert_true(g_utf8_validate_len(data, length, NULL));
  g_assert_cmpuint(length, <, 100000);
  if (mz_progress_get_fraction(progress) >= 0.5)
    mz_progress_cancel(progress);
  return TRUE;
}

static void test_cancel(void) {
  g_auto(MzMaze) maze = mz_test_maze("S......#G/.......#./.......##/........./.........");
  const MzOptions options = mz_test_options("algorithm=ida limit=50000");
  for (MzTraceFormat format = MZ_TRACE_TEXT; format <= MZ_TRACE_POSTHOC; format++) {
    g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
    g_autoptr(GError) error = NULL;
    MzProgress progress = {0};
    g_assert_false(
        mz_trace_write(search, format, 50000, cancel_halfway, &progress, &progress, &error));
    g_assert_error(error, MZ_ERROR, MZ_ERROR_CANCELLED);
    g_assert_cmpuint(search->counters.expanded, >=, 25000);
    g_assert_cmpuint(search->counters.expanded, <, 30000);
  }
}

static gboolean keep(gpointer text, const void *data, gsize length, GError **error G_GNUC_UNUSED) {
  g_string_append_len(text, data, (gssize)length);
  return TRUE;
}

static void assert_ending(const char *pairs, guint64 last_step, const char *ending) {
  g_auto(MzMaze) maze = mz_test_maze("S....G");
  const MzOptions options = mz_test_options(pairs);
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  g_assert_true(mz_trace_write_until(search, MZ_TRACE_TEXT, last_step, keep, text, NULL, NULL));
  g_assert_cmpstr(g_strrstr(text->str, "\n\n") + 2, ==, ending);
}

static void test_cut_short(void) {
  assert_ending("algorithm=astar", 3,
                "The trace stops here, but the search goes on. Expanded: 3.\n");
  assert_ending("algorithm=astar", 6, "Found a path of cost 5. Expanded: 5.\n");
  assert_ending("limit=2", 4, "Gave up at the limit. Expanded: 2.\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trace/cancel", test_cancel);
  g_test_add_func("/trace/cut-short", test_cut_short);
  return g_test_run();
}
