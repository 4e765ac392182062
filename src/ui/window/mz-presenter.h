/* Presenting: while its "active" property is on, the window fills the screen and the maze cannot be
 * edited. "text-scale" is how much larger than usual the words should be, and is 1 otherwise. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_PRESENTER (mz_presenter_get_type())
G_DECLARE_FINAL_TYPE(MzPresenter, mz_presenter, MZ, PRESENTER, GObject)

/* The window must outlive it. */
MzPresenter *mz_presenter_new(GtkWindow *window, MzWorkspace *workspace);

gboolean mz_presenter_is_active(MzPresenter *self);
double mz_presenter_get_text_scale(MzPresenter *self);

/* Makes the words larger or smaller by so many notches; by 0, as they were at first. */
void mz_presenter_size_text(MzPresenter *self, int notches);
