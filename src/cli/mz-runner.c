#include "mz-runner.h"

#include "mz-request.h"

#include <glib/gi18n.h>
#include <unistd.h>

enum {
  DEFAULT_LIMIT = 1000000000,
  STEPS_PER_SLICE = 1 << 21,
  QUIET_MICROSECONDS = G_USEC_PER_SEC,
};

MzOptions mz_runner_limit(const MzOptions *options) {
  MzOptions limited = *options;
  if (limited.limit == 0)
    limited.limit = DEFAULT_LIMIT;
  return limited;
}

MzSearch *mz_runner_prepare(const MzWorld *world, const MzOptions *options, GError **error) {
  if (!mz_request_check_ends(world, error))
    return NULL;
  const MzOptions limited = mz_runner_limit(options);
  return mz_search_new_in(world, &limited, error);
}

void mz_runner_warn(const MzWorld *world, const MzOptions *options) {
  g_autofree char *warning = mz_search_dup_time_warning(world, options);
  if (warning != NULL)
    mz_print_message(warning);
}

static void show_progress(const MzSearch *search) {
  const GArray *thresholds = search->thresholds;
  g_printerr(MZ_ERASE_LINE);
  if (thresholds->len > 0)
    g_printerr(_("Iteration %s, threshold %s: "), MZ_COUNT(thresholds->len),
               MZ_COST(&search->problem, g_array_index(thresholds, MzCost, thresholds->len - 1)));
  g_printerr(_("%s of at most %s expansions"), MZ_COUNT(search->counters.expanded),
             MZ_COUNT(search->problem.options.limit));
}

double mz_runner_finish(MzSearch *search) {
  const gboolean watched = isatty(STDERR_FILENO);
  gboolean shown = FALSE;
  gint64 spent = 0;
  while (search->status == MZ_STATUS_RUNNING) {
    if (watched && spent >= QUIET_MICROSECONDS) {
      show_progress(search);
      shown = TRUE;
    }
    const gint64 began = g_get_monotonic_time();
    mz_search_advance(search, STEPS_PER_SLICE, NULL);
    spent += g_get_monotonic_time() - began;
  }
  if (shown)
    g_printerr(MZ_ERASE_LINE);
  return (double)spent / G_USEC_PER_SEC;
}

MzExit mz_runner_get_exit(const MzSearch *search) {
  if (search->status == MZ_STATUS_FOUND)
    return MZ_EXIT_DONE;
  return search->status == MZ_STATUS_NO_PATH ? MZ_EXIT_NO_PATH : MZ_EXIT_GAVE_UP;
}
