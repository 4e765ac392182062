/* A dialog of plain choices, from a .ui file with a "window" and an "accept" button. It keeps its
 * values from one showing to the next. */
#pragma once

#include "mz-dialogs.h"

/* The parent's form from this resource, made on first use. */
GtkBuilder *mz_form_get(GtkWindow *parent, const char *resource);

/* End with mz_dialog_run_finish(). */
void mz_form_run_async(GtkBuilder *form, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data);

/* The value of a spin button, a switch or a combo row. */
gint64 mz_form_read(GtkBuilder *form, const char *id);

/* Gives a spin button its value and its top. */
void mz_form_offer(GtkBuilder *form, const char *id, double value, double most);
