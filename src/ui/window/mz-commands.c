#include "mz-commands.h"

#include "mz-dialogs.h"
#include "mz-error.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define COMMANDS_KEY "mz-commands"

enum {
  TOAST_SECONDS = 6,
  TOAST_TEXT_WIDTH = 360, /* leaves room for its buttons in the narrowest window */
  CHARACTERS_A_SECOND = 10
};

struct _MzCommands {
  GObject parent_instance;
  GtkWindow *window;       /* not held; NULL once it has gone */
  AdwToastOverlay *toasts; /* likewise */
  AdwToast *toast;         /* the one on show, held weakly */
  gboolean is_about_edit;  /* that toast is */
  MzWorkspace *workspace;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(MzCommands, mz_commands, G_TYPE_OBJECT)

static void mz_commands_finalize(GObject *object) {
  MzCommands *self = MZ_COMMANDS(object);
  g_object_unref(self->cancellable);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(mz_commands_parent_class)->finalize(object);
}

static void mz_commands_class_init(MzCommandsClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_commands_finalize;
}

static void mz_commands_init(MzCommands *self) {
  self->cancellable = g_cancellable_new();
}

void mz_commands_withdraw_remark(MzCommands *self) {
  if (self->toast != NULL && adw_toast_get_timeout(self->toast) > 0)
    adw_toast_dismiss(self->toast);
}

/* A passing remark is out of date once the user has moved on to another edit. */
static void on_document_changed(MzCommands *self, MzChange change) {
  if (change != MZ_CHANGE_SETTLED)
    mz_commands_withdraw_remark(self);
  if (change == MZ_CHANGE_WORLD && self->toast != NULL && self->is_about_edit)
    adw_toast_dismiss(self->toast);
}

/* The complaint stays until an edit succeeds. */
static void on_edit_failed(MzCommands *self, const char *message) {
  mz_commands_complain(self, message);
  self->is_about_edit = TRUE;
}

MzCommands *mz_commands_new(GtkWindow *window, AdwToastOverlay *toasts, MzWorkspace *workspace) {
  MzCommands *self = g_object_new(MZ_TYPE_COMMANDS, NULL);
  self->window = window;
  self->toasts = toasts;
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->document, "changed", on_document_changed, self);
  MZ_CONNECT(workspace->document, "failed", on_edit_failed, self);
  MZ_CONNECT(workspace->draft, "failed", mz_commands_complain, self);
  MZ_CONNECT(workspace->draft, "recovered", mz_commands_tell, self);
  MZ_CONNECT(workspace->player, "remark", mz_commands_tell, self);
  MZ_CONNECT(workspace->markbook, "remark", mz_commands_tell, self);
  MZ_CONNECT(workspace->markbook, "failed", mz_commands_complain, self);
  MZ_CONNECT(workspace->tryout, "failed", mz_commands_tell, self);
  MZ_CONNECT(workspace->tools, "refused", mz_commands_tell, self);
  return self;
}

void mz_commands_end(MzCommands *self) {
  g_cancellable_cancel(self->cancellable);
  g_clear_weak_pointer(&self->toast);
  self->window = NULL;
  self->toasts = NULL;
}

/* libadwaita 1.2 leaves a toast's close button without a name, and offers no way to it. */
static void name_close_button(GtkWidget *title) {
  GtkWidget *toast = gtk_widget_get_parent(gtk_widget_get_parent(title));
  GtkWidget *button = gtk_widget_get_last_child(toast);
  if (GTK_IS_BUTTON(button))
    mz_widget_set_name(button, _("Dismiss"));
}

static void show_toast(MzCommands *self, const char *message, guint seconds) {
  if (self->toasts == NULL)
    return;
  if (self->toast != NULL)
    adw_toast_dismiss(self->toast);
  /* A toast's own title is markup, and is cut to one line. */
  GtkLabel *label = mz_label_new(message, NULL);
  g_object_set(label, "yalign", 0.5, "margin-top", 4, "margin-bottom", 4, NULL);
  GtkWidget *title = g_object_new(ADW_TYPE_CLAMP, "child", label, "maximum-size", TOAST_TEXT_WIDTH,
                                  "tightening-threshold", TOAST_TEXT_WIDTH, NULL);
  g_signal_connect(title, "map", G_CALLBACK(name_close_button), NULL);
  AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", title, "timeout", seconds, NULL);
  g_set_weak_pointer(&self->toast, toast);
  self->is_about_edit = FALSE;
  adw_toast_overlay_add_toast(self->toasts, toast);
}

void mz_commands_tell(MzCommands *self, const char *message) {
  show_toast(self, message, TOAST_SECONDS + g_utf8_strlen(message, -1) / CHARACTERS_A_SECOND);
}

void mz_commands_complain(MzCommands *self, const char *message) {
  show_toast(self, message, 0);
}

void mz_commands_offer(MzCommands *self, const char *label, const char *action) {
  if (self->toast != NULL)
    g_object_set(self->toast, "button-label", label, "action-name", action, NULL);
}

void mz_commands_interrupt(MzCommands *self) {
  g_autoptr(GCancellable) old = self->cancellable;
  self->cancellable = g_cancellable_new();
  g_cancellable_cancel(old);
}

static MzCommands *get_commands(GTask *command) {
  return g_object_get_data(G_OBJECT(command), COMMANDS_KEY);
}

static void on_command_ended(GObject *owner G_GNUC_UNUSED, GAsyncResult *result,
                             gpointer data G_GNUC_UNUSED) {
  MzCommands *self = get_commands(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autofree char *notes = g_task_propagate_pointer(G_TASK(result), &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      g_error_matches(error, MZ_ERROR, MZ_ERROR_CANCELLED))
    return;
  if (error != NULL)
    mz_commands_complain(self, error->message);
  else if (notes != NULL && *notes != '\0')
    mz_commands_tell(self, notes);
  else if (self->toast != NULL && adw_toast_get_timeout(self->toast) == 0)
    adw_toast_dismiss(self->toast); /* a complaint about an earlier try */
}

static GTask *join(MzCommands *self, GTask *task) {
  g_object_set_data_full(G_OBJECT(task), COMMANDS_KEY, g_object_ref(self), g_object_unref);
  return task;
}

GTask *mz_command_take_over(MzCommands *self, gpointer owner) {
  mz_commands_interrupt(self);
  return join(self, g_task_new(owner, self->cancellable, on_command_ended, NULL));
}

GTask *mz_command_new_step(GTask *command, GAsyncReadyCallback callback) {
  return join(get_commands(command),
              g_task_new(g_task_get_source_object(command), g_task_get_cancellable(command),
                         callback, command));
}

GtkWindow *mz_command_get_window(GTask *command) {
  return get_commands(command)->window;
}

MzWorkspace *mz_command_get_workspace(GTask *command) {
  return get_commands(command)->workspace;
}

void mz_command_succeed(GTask *command, const char *notes) {
  g_task_return_pointer(command, g_strdup(notes), g_free);
  g_object_unref(command);
}

gboolean mz_command_fails(GTask *command, GError **error) {
  if (*error == NULL &&
      !g_cancellable_set_error_if_cancelled(g_task_get_cancellable(command), error))
    return FALSE;
  g_task_return_error(command, g_steal_pointer(error));
  g_object_unref(command);
  return TRUE;
}

void mz_command_end_with_job(GObject *document, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  if (!mz_command_fails(command, &error))
    mz_command_succeed(command, notes);
}

void mz_command_choose_output(GTask *command, const char *title, const char *ending,
                              GAsyncReadyCallback callback) {
  MzDocument *document = mz_command_get_workspace(command)->document;
  g_autofree char *name = mz_document_suggest_name(document, ending);
  mz_dialog_choose_save_async(mz_command_get_window(command), title, name,
                              mz_document_get_path(document), g_task_get_cancellable(command),
                              callback, command);
}
