/* The commands of one window that take several steps, such as a question, a file dialog and then a
 * job. Each is a GTask that carries its own state from step to step, so nothing waits in a field.
 * They share one GCancellable, and how each ends is told to the user in a toast. */
#pragma once

#include "mz-workspace.h"

#include <adwaita.h>

#define MZ_TYPE_COMMANDS (mz_commands_get_type())
G_DECLARE_FINAL_TYPE(MzCommands, mz_commands, MZ, COMMANDS, GObject)

/* The window must hold the toast overlay, and call mz_commands_end() as it goes. */
MzCommands *mz_commands_new(GtkWindow *window, AdwToastOverlay *toasts, MzWorkspace *workspace);
void mz_commands_end(MzCommands *self);

/* A toast of plain text. One that reports a failure stays until it is dismissed. */
void mz_commands_tell(MzCommands *self, const char *message);
void mz_commands_complain(MzCommands *self, const char *message);

/* Dismisses the toast on show, unless it reports a failure. */
void mz_commands_withdraw_remark(MzCommands *self);

/* Gives the toast on show a button. */
void mz_commands_offer(MzCommands *self, const char *label, const char *action);

/* Cancels every command under way, which closes its dialog. A job is left to its document. */
void mz_commands_interrupt(MzCommands *self);

/* Interrupts, and begins a new command whose source is `owner`, which may be NULL. So a window has
 * one command at a time, and the newest wins. It must be ended by one of the functions below. */
GTask *mz_command_take_over(MzCommands *self, gpointer owner);

/* A part of a command, which returns to `callback` with the command as its data. */
GTask *mz_command_new_step(GTask *command, GAsyncReadyCallback callback);

/* These two take a command or a step. The window may be used only while it is not cancelled. */
GtkWindow *mz_command_get_window(GTask *command);
MzWorkspace *mz_command_get_workspace(GTask *command);

/* Ends it, with what to tell the user, which may be NULL. */
void mz_command_succeed(GTask *command, const char *notes);

/* Ends it and returns TRUE if there is an error, which it takes, or if it was cancelled. */
gboolean mz_command_fails(GTask *command, GError **error);

/* The callback for a document's job that is a command's last step. */
void mz_command_end_with_job(GObject *document, GAsyncResult *result, gpointer command);

/* Asks where to write, offering the document's name with this in place of its extension. End with
 * mz_dialog_choose_finish(). */
void mz_command_choose_output(GTask *command, const char *title, const char *ending,
                              GAsyncReadyCallback callback);
