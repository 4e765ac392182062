/* Makes a drawing on a thread. */
#pragma once

#include "mz-drawing.h"

#include <gio/gio.h>

void mz_drawing_new_async(const MzWorld *world, const MzDrawing *like, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);

/* After G_IO_ERROR_CANCELLED, the callback's data may be gone. */
MzDrawing *mz_drawing_new_finish(GAsyncResult *result, GError **error);
