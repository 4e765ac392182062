/* A dialog of plain choices, from a .ui file with a "window" and an "accept" button. It keeps its
 * values from one showing to the next. */
#pragma once

#include "mz-dialogs.h"
#include "mz-progress.h"

/* How a form learns what it cannot do before it is submitted: it tries the job out on a thread
 * after each change. A failure is shown in its label "problem", and disables "accept". */
typedef struct {
  /* The job that the form now describes. It may also show and hide controls. */
  gpointer (*read)(gpointer data);
  /* Runs on a thread, and may leave results in the job. */
  gboolean (*attempt)(gpointer job, MzProgress *progress, GError **error);
  /* Shows those results, whether or not it failed; or NULL. */
  void (*show)(gpointer data, gconstpointer job);
  GDestroyNotify free;
} MzRehearsal;

/* The parent's form from this resource, made on first use. */
GtkBuilder *mz_form_get(GtkWindow *parent, const char *resource);
/* The same, with the widget "part" of a second resource in its bin "slot". */
GtkBuilder *mz_form_get_with(GtkWindow *parent, const char *resource, const char *part);

/* `rehearsal` may be NULL, and gets the same `data` as the callback. End with
 * mz_dialog_run_finish(). */
void mz_form_run_async(GtkBuilder *form, const MzRehearsal *rehearsal, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data);

/* Tries the job again, after a change that no control announces. */
void mz_form_rehearse(GtkBuilder *form);

/* The value of a switch or a combo row, or that of a spin button as far as it has been typed. */
gint64 mz_form_read(GtkBuilder *form, const char *id);

/* For a form whose spin buttons "first" and "last" choose a range of steps. The first function
 * makes that the whole run. The second says how many steps are known, and "last" rises with them
 * unless the user has lowered it. */
void mz_form_reset_steps(GtkBuilder *form);
void mz_form_offer_steps(GtkBuilder *form, guint64 steps);

void mz_form_set_visible(GtkBuilder *form, const char *id, gboolean visible);

/* Tells input methods that each spin button below `widget` takes digits. */
void mz_form_mark_numbers(GtkWidget *widget);
