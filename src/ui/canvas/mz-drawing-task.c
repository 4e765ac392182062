#include "mz-drawing-task.h"

typedef struct {
  MzWorld *world;
  MzDrawing *like;
  MzProgress progress;
} Request;

static void request_free(gpointer data) {
  Request *request = data;
  mz_world_unref(request->world);
  g_clear_pointer(&request->like, mz_drawing_unref);
  g_free(request);
}

static void on_cancelled(GCancellable *cancellable G_GNUC_UNUSED, gpointer progress) {
  mz_progress_cancel(progress);
}

static void make_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable) {
  Request *request = data;
  GError *error = NULL;
  const gulong handler =
      g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &request->progress, NULL);
  MzDrawing *drawing = mz_drawing_new(request->world, request->like, &request->progress, &error);
  g_cancellable_disconnect(cancellable, handler);
  if (drawing != NULL)
    g_task_return_pointer(task, drawing, (GDestroyNotify)mz_drawing_unref);
  else
    g_task_return_error(task, error);
}

void mz_drawing_new_async(const MzWorld *world, const MzDrawing *like, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data) {
  const Request request = {mz_world_ref(world), like != NULL ? mz_drawing_ref(like) : NULL, {0}};
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, g_memdup2(&request, sizeof request), request_free);
  g_task_run_in_thread(task, make_in_thread);
}

MzDrawing *mz_drawing_new_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}
