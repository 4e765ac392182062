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

struct MzWatcher {
  const MzProgress *progress;
  const char *format;
  GAsyncQueue *stop;
  GThread *thread; /* NULL without a terminal */
};

static gpointer watch(gpointer data) {
  const MzWatcher *watcher = data;
  gboolean shown = FALSE;
  while (g_async_queue_timeout_pop(watcher->stop, QUIET_MICROSECONDS / 2) == NULL) {
    g_printerr(MZ_ERASE_LINE);
    g_printerr(watcher->format, (int)(100 * mz_progress_get_fraction(watcher->progress)));
    shown = TRUE;
  }
  if (shown)
    g_printerr(MZ_ERASE_LINE);
  return NULL;
}

MzWatcher *mz_watcher_start(const MzProgress *progress, const char *format) {
  MzWatcher *watcher = g_new(MzWatcher, 1);
  *watcher = (MzWatcher){progress, format, g_async_queue_new(), NULL};
  if (isatty(STDERR_FILENO))
    watcher->thread = g_thread_new("progress", watch, watcher);
  return watcher;
}

void mz_watcher_stop(MzWatcher *watcher) {
  g_async_queue_push(watcher->stop, watcher);
  if (watcher->thread != NULL)
    g_thread_join(watcher->thread);
  g_async_queue_unref(watcher->stop);
  g_free(watcher);
}

gboolean mz_runner_get_ready(const MzWorld *world, const MzOptions *options, GError **error) {
  if (!mz_request_check_ends(world, error))
    return FALSE;
  if (world->methods->prepare == NULL)
    return TRUE;
  MzProgress progress = {0};
  MzWatcher *watcher = mz_watcher_start(&progress, _("Building the heuristic’s tables: %d%%"));
  const gboolean is_ready = mz_world_prepare(world, options, &progress, error);
  mz_watcher_stop(watcher);
  return is_ready;
}

MzSearch *mz_runner_prepare(const MzWorld *world, const MzOptions *options, GError **error) {
  if (!mz_runner_get_ready(world, options, error))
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
