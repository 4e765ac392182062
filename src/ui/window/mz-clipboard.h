/* Reads the clipboard's text, or its picture as the bytes of a file. */
#pragma once

#include <gtk/gtk.h>

void mz_clipboard_read_async(GdkClipboard *clipboard, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
GBytes *mz_clipboard_read_finish(GAsyncResult *result, GError **error);
