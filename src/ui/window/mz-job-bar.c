#include "mz-job-bar.h"

#include "mz-document-jobs.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  REFRESH_MILLISECONDS = 200
};

struct _MzJobBar {
  GtkBox parent_instance;
  MzDocument *document;
  GtkProgressBar *progress;
  guint timeout;
};

G_DEFINE_FINAL_TYPE(MzJobBar, mz_job_bar, GTK_TYPE_BOX)

static gboolean refresh(gpointer data) {
  MzJobBar *self = data;
  gtk_progress_bar_set_text(self->progress, mz_document_get_activity(self->document));
  mz_widget_set_name(self->progress, mz_document_get_activity(self->document));
  gtk_progress_bar_set_fraction(self->progress, mz_document_get_progress(self->document));
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  return G_SOURCE_CONTINUE;
}

static void update(MzJobBar *self) {
  if (mz_document_get_activity(self->document) == NULL) {
    g_clear_handle_id(&self->timeout, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  } else if (self->timeout == 0) {
    self->timeout = g_timeout_add(REFRESH_MILLISECONDS, refresh, self);
  }
}

static void cancel(MzJobBar *self) {
  mz_document_cancel_job(self->document);
}

static void mz_job_bar_dispose(GObject *object) {
  MzJobBar *self = MZ_JOB_BAR(object);
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(mz_job_bar_parent_class)->dispose(object);
}

static void mz_job_bar_class_init(MzJobBarClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_job_bar_dispose;
}

static void mz_job_bar_init(MzJobBar *self) {
  g_object_set(self, "spacing", 14, "visible", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "floating");
  self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "width-request", 220,
                                "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->progress));
  GtkWidget *button = gtk_button_new_with_mnemonic(_("_Cancel"));
  MZ_CONNECT(button, "clicked", cancel, self);
  gtk_box_append(GTK_BOX(self), button);
}

void mz_job_bar_attach(MzJobBar *self, MzDocument *document) {
  self->document = g_object_ref(document);
  MZ_CONNECT(document, "state-changed", update, self);
}
