#include "mz-correction-dialog.h"

#include "mz-dialogs.h"
#include "mz-import-dialog.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LONGEST_TEXT = 1 << 18 /* that a text view takes without a stall */
};

struct _MzCorrectionDialog {
  AdwWindow parent_instance;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *encoding_row;
  GtkDropDown *encoding;
  GtkWidget *restore;
  GtkLabel *problem;
  MzAnswer *original; /* in the chosen encoding, with no other correction */
  char *text;         /* in the view, where that is not the original's; else NULL */
  char *first_text;   /* what that was at first */
};

G_DEFINE_FINAL_TYPE(MzCorrectionDialog, mz_correction_dialog, ADW_TYPE_WINDOW)

static gboolean is_too_long(const MzCorrectionDialog *self) {
  return self->original->text != NULL && strlen(self->original->text) > LONGEST_TEXT;
}

static const char *get_original_text(const MzCorrectionDialog *self) {
  return self->original->text != NULL && !is_too_long(self) ? self->original->text : "";
}

static void on_edited(MzCorrectionDialog *self) {
  g_clear_pointer(&self->text, g_free);
  g_object_get(self->buffer, "text", &self->text, NULL);
  if (g_str_equal(self->text, get_original_text(self)))
    g_clear_pointer(&self->text, g_free);
  gtk_widget_set_sensitive(self->restore, self->text != NULL);
}

static void restore(MzCorrectionDialog *self) {
  const GError *failure = self->original->failure;
  gtk_text_buffer_set_text(self->buffer, get_original_text(self), -1);
  on_edited(self);
  gtk_label_set_text(self->problem, failure != NULL
                                        ? failure->message
                                        : _("The answer is too long to show. Text that you put "
                                            "here is marked in its place."));
  gtk_widget_set_visible(GTK_WIDGET(self->problem), failure != NULL || is_too_long(self));
}

static void on_encoding_chosen(MzCorrectionDialog *self) {
  const guint chosen = gtk_drop_down_get_selected(self->encoding);
  g_autoptr(MzAnswer) old = self->original;
  self->original = mz_answer_correct(
      old, &(MzCorrection){.encoding = chosen > 0 ? (char *)mz_encodings[chosen] : NULL});
  restore(self);
}

/* Only the Cancel button discards what was typed. */
static gboolean on_escape(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED) {
  const MzCorrectionDialog *self = MZ_CORRECTION_DIALOG(widget);
  if (self->text == NULL || g_strcmp0(self->text, self->first_text) == 0) {
    gtk_window_close(GTK_WINDOW(widget));
    return TRUE;
  }
  gtk_label_set_text(self->problem,
                     _("Press “Mark Again” to keep your changes, or “Cancel” to discard them."));
  gtk_widget_set_visible(GTK_WIDGET(self->problem), TRUE);
  return TRUE;
}

/* The view cannot scroll before it has a size. */
static void reveal_cursor(MzCorrectionDialog *self) {
  if (gtk_window_is_active(GTK_WINDOW(self)))
    gtk_text_view_scroll_mark_onscreen(self->view, gtk_text_buffer_get_insert(self->buffer));
}

static void mz_correction_dialog_finalize(GObject *object) {
  mz_answer_unref(MZ_CORRECTION_DIALOG(object)->original);
  g_free(MZ_CORRECTION_DIALOG(object)->text);
  g_free(MZ_CORRECTION_DIALOG(object)->first_text);
  G_OBJECT_CLASS(mz_correction_dialog_parent_class)->finalize(object);
}

static void mz_correction_dialog_class_init(MzCorrectionDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mz_correction_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-correction-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzCorrectionDialog, view);
  gtk_widget_class_bind_template_child(widget_class, MzCorrectionDialog, buffer);
  gtk_widget_class_bind_template_child(widget_class, MzCorrectionDialog, encoding_row);
  gtk_widget_class_bind_template_child(widget_class, MzCorrectionDialog, encoding);
  gtk_widget_class_bind_template_child(widget_class, MzCorrectionDialog, restore);
  gtk_widget_class_bind_template_child(widget_class, MzCorrectionDialog, problem);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_bind_template_callback(widget_class, restore);
  gtk_widget_class_bind_template_callback(widget_class, mz_dialog_accept);
}

static void mz_correction_dialog_init(MzCorrectionDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(mz_encodings);
  gtk_drop_down_set_model(self->encoding, G_LIST_MODEL(names));
}

void mz_correction_dialog_run_async(GtkWindow *parent, const MzAnswer *answer, guint line,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data) {
  MzCorrectionDialog *self =
      g_object_new(MZ_TYPE_CORRECTION_DIALOG, "transient-for", parent, "title", answer->name, NULL);
  for (guint i = 0; mz_encodings[i] != NULL; i++)
    if (g_strcmp0(mz_encodings[i], answer->correction.encoding) == 0)
      gtk_drop_down_set_selected(self->encoding, i);
  self->original = mz_answer_ref(answer);
  on_encoding_chosen(self);
  gtk_widget_set_visible(self->encoding_row,
                         answer->correction.encoding != NULL ||
                             (answer->bytes != NULL && self->original->failure != NULL));
  MZ_CONNECT(self->encoding, "notify::selected", on_encoding_chosen, self);
  MZ_CONNECT(self->buffer, "changed", on_edited, self);
  if (answer->correction.text != NULL)
    gtk_text_buffer_set_text(self->buffer, answer->correction.text, -1);
  self->first_text = g_strdup(self->text);
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_line(self->buffer, &place, (int)MAX(line, 1) - 1);
  gtk_text_buffer_place_cursor(self->buffer, &place);
  MZ_CONNECT(self, "notify::is-active", reveal_cursor, self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->view));
  mz_dialog_run_async(GTK_WINDOW(self), cancellable, callback, data);
}

MzCorrection mz_correction_dialog_finish(MzCorrectionDialog *self, GAsyncResult *result,
                                         GError **error) {
  if (!mz_dialog_run_finish(result, error))
    return (MzCorrection){0};
  return (MzCorrection){g_strdup(self->original->correction.encoding),
                        g_steal_pointer(&self->text)};
}
