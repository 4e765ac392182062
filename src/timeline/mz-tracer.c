#include "mz-tracer.h"

struct MzTracer {
  const MzSearch *search;
  GThread *thread;
  GMutex mutex;
  GCond ended;
  gboolean is_done;
};

static gpointer trace(gpointer data) {
  MzTracer *tracer = data;
  GArray *path = mz_search_read_path(tracer->search);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tracer->mutex);
  tracer->is_done = TRUE;
  g_cond_signal(&tracer->ended);
  return path;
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

GArray *mz_tracer_finish(MzTracer *tracer) {
  GArray *path = tracer->thread != NULL ? g_thread_join(tracer->thread) : NULL;
  g_mutex_clear(&tracer->mutex);
  g_cond_clear(&tracer->ended);
  g_free(tracer);
  return path;
}
