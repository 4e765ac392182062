/* Mazes that come and go through the clipboard, and files dropped on the window. */
#include "mz-window-private.h"

#include "mz-application.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

static void on_printed(GObject *document, GAsyncResult *result, gpointer data) {
  MzWindow *self = data;
  GBytes *text = mz_document_get_job_bytes(MZ_DOCUMENT(document), result);
  if (text != NULL && !self->closed) {
    gsize length = 0;
    const char *characters = g_bytes_get_data(text, &length);
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_take_string(g_value_init(&value, G_TYPE_STRING), g_strndup(characters, length));
    gdk_clipboard_set_value(gtk_widget_get_clipboard(GTK_WIDGET(self)), &value);
    mz_window_tell(self, _("The maze was copied as text."));
  }
  mz_window_on_job_done(document, result, self);
}

void mz_window_copy(MzWindow *self) {
  mz_document_print_async(self->document, on_printed, g_object_ref(self));
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (self->closed)
    return;
  if (text == NULL) {
    mz_window_tell(self, _("The clipboard holds no text to paste as a maze."));
    return;
  }
  const gsize length = strlen(text);
  g_autoptr(GBytes) bytes = g_bytes_new_take(g_steal_pointer(&text), length);
  mz_document_paste_async(self->document, bytes, mz_window_on_job_done, g_object_ref(self));
}

void mz_window_paste(MzWindow *self) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_text_read,
                                g_object_ref(self));
}

/* The first file opens here, and any others in windows of their own. */
static gboolean on_drop(MzWindow *self, const GValue *value) {
  const GSList *files = g_value_get_boxed(value);
  if (files == NULL)
    return FALSE;
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
  mz_window_open(self, files->data);
  for (const GSList *link = files->next; link != NULL; link = link->next)
    mz_application_open_file(MZ_APPLICATION(application), link->data);
  return TRUE;
}

void mz_window_accept_drops(MzWindow *self) {
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  MZ_CONNECT(target, "drop", on_drop, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
