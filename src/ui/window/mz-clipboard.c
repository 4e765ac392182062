#include "mz-clipboard.h"

#include "mz-error.h"

#include <glib/gi18n.h>

static void return_nothing(GTask *task) {
  g_task_return_new_error(task, MZ_ERROR, MZ_ERROR_INVALID, "%s",
                          _("The clipboard holds no text or picture to paste."));
}

static void on_read(GObject *memory, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  GError *error = NULL;
  const gssize size = g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error);
  if (size > 0)
    g_task_return_pointer(task,
                          g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory)),
                          (GDestroyNotify)g_bytes_unref);
  else if (error != NULL)
    g_task_return_error(task, error);
  else
    return_nothing(task);
}

static void on_opened(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  g_autoptr(GInputStream) stream =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
  if (stream == NULL) {
    return_nothing(task);
    return;
  }
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new(NULL, 0, g_try_realloc, g_free);
  g_output_stream_splice_async(
      memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_read, g_steal_pointer(&task));
}

/* A spreadsheet offers its cells both ways, and the text is the exact one. A picture comes
 * undecoded, so that its size is checked first. */
void mz_clipboard_read_async(GdkClipboard *clipboard, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data) {
  static const char *types[] = {"text/plain;charset=utf-8",
                                "text/plain",
                                "image/png",
                                "image/bmp",
                                "image/gif",
                                "image/jpeg",
                                NULL};
  gdk_clipboard_read_async(clipboard, types, G_PRIORITY_DEFAULT, NULL, on_opened,
                           g_task_new(clipboard, cancellable, callback, data));
}

GBytes *mz_clipboard_read_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}
