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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trace/cancel", test_cancel);
  return g_test_run();
}
