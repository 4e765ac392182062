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

static void on_pasted(GObject *document, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *notes = mz_document_finish_job(MZ_DOCUMENT(document), result, &error);
  g_autoptr(MzImport) import =
      mz_import_new(NULL, mz_document_get_job_bytes(MZ_DOCUMENT(document), result));
  mz_window_end_import(self, import, notes, error);
}

/* Takes the bytes, which are NULL if the clipboard gave none. */
static void paste(MzWindow *self, GBytes *bytes) {
  if (!self->closed && bytes == NULL)
    mz_window_tell(self, _("The clipboard holds no text or picture to paste as a maze."));
  else if (!self->closed)
    mz_document_paste_async(self->document, bytes, on_pasted, g_object_ref(self));
  g_clear_pointer(&bytes, g_bytes_unref);
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  paste(self, text != NULL ? g_bytes_new_take(text, strlen(text)) : NULL);
}

static void on_picture_read(GObject *memory, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  const gboolean read = g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, NULL) > 0;
  paste(self, read ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory)) : NULL);
}

static void on_picture_opened(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(MzWindow) self = data;
  g_autoptr(GInputStream) stream =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
  if (stream == NULL) {
    paste(self, NULL);
    return;
  }
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_output_stream_splice_async(
      memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_picture_read, g_steal_pointer(&self));
}

/* A spreadsheet offers its cells both ways, and the text is the exact one. A picture comes
 * undecoded, so that its size is checked first. */
void mz_window_paste(MzWindow *self) {
  static const char *pictures[] = {"image/png", "image/bmp", "image/gif", "image/jpeg", NULL};
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
  GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
  if (gdk_content_formats_contain_gtype(formats, GDK_TYPE_TEXTURE) &&
      !gdk_content_formats_contain_gtype(formats, G_TYPE_STRING))
    gdk_clipboard_read_async(clipboard, pictures, G_PRIORITY_DEFAULT, NULL, on_picture_opened,
                             g_object_ref(self));
  else
    gdk_clipboard_read_text_async(clipboard, NULL, on_text_read, g_object_ref(self));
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
