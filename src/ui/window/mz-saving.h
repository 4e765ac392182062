/* Saving, and the question that comes before anything loses work. Each function is a step of a
 * command, whose callback ends it with mz_saving_finish(). */
#pragma once

#include "mz-commands.h"

/* To the document's own file, or to one that the user chooses if it has none or `elsewhere` is
 * set. Where its own file cannot be written, it offers another. */
void mz_saving_save(GTask *command, gboolean elsewhere, GAsyncReadyCallback callback);

/* Stops the document's job, then asks about unsaved work. It succeeds once none would be lost. */
void mz_saving_protect(GTask *command, GAsyncReadyCallback callback);

/* FALSE if the command should not go on, in which case this has ended it. */
gboolean mz_saving_finish(GTask *command, GAsyncResult *result);
