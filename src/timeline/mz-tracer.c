#include "mz-tracer.h"

#include "mz-state-set.h"

struct MzTracer {
  const MzSearch *search;
  GThread *thread;
  GMutex mutex;
  GCond ended;
  gboolean is_done;
  MzTraced traced;
};

static GBytes *gather_states(const GArray *path, const MzSpace *space) {
  const gsize bytes = mz_state_set_count_words(space) * sizeof(guint64);
  if (path == NULL || path->len <= MZ_LONG_ROUTE || bytes == 0 || !mz_memory_check(bytes, NULL))
    return NULL;
  guint64 *set = g_malloc0(bytes);
  for (guint i = 0; i < path->len; i++)
    mz_state_set_add(set, mz_path_get(path, i));
  return g_bytes_new_take(set, bytes);
}

static gpointer trace(gpointer data) {
  MzTracer *tracer = data;
  GArray *path = mz_search_read_path(tracer->search);
  tracer->traced = (MzTraced){path, gather_states(path, tracer->search->problem.space)};
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tracer->mutex);
  tracer->is_done = TRUE;
  g_cond_signal(&tracer->ended);
  return NULL;
}

MzTracer *mz_tracer_new(const MzSearch *search) {
  MzTracer *tracer = g_new0(MzTracer, 1);
  tracer->search = search;
  g_mutex_init(&tracer->mutex);
  g_cond_init(&tracer->ended);
  tracer->thread = g_thread_try_new("path", trace, tracer, NULL);
  if (tracer->thread != NULL)
    return tracer;
  mz_tracer_finish(tracer);
  return NULL;
}

gboolean mz_tracer_wait(MzTracer *tracer, gint64 deadline) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tracer->mutex);
  while (!tracer->is_done && g_cond_wait_until(&tracer->ended, &tracer->mutex, deadline))
    continue;
  return tracer->is_done;
}

MzTraced mz_tracer_finish(MzTracer *tracer) {
  g_clear_pointer(&tracer->thread, g_thread_join);
  const MzTraced traced = tracer->traced;
  g_mutex_clear(&tracer->mutex);
  g_cond_clear(&tracer->ended);
  g_free(tracer);
  return traced;
}
