#include "mz-job-bar.h"

#include "mz-document-jobs.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  REFRESH_MILLISECONDS = 200
};

struct _MzJobBar {
  GtkBox parent_instance;
  MzWorkspace *workspace;
  GtkProgressBar *progress;
  guint timeout;
};

G_DEFINE_FINAL_TYPE(MzJobBar, mz_job_bar, GTK_TYPE_BOX)

/* NULL if there is none. The document's job comes first. */
static const char *find_activity(MzJobBar *self, double *fraction) {
  MzDocument *document = self->workspace->document;
  if (mz_document_get_activity(document) != NULL) {
    *fraction = mz_document_get_progress(document);
    return mz_document_get_activity(document);
  }
  gboolean is_building = FALSE;
  for (guint i = 0; i < mz_lineup_count(self->workspace->lineup); i++) {
    double share = 0;
    is_building |= mz_run_is_building(mz_lineup_get(self->workspace->lineup, i), &share);
    *fraction = MAX(*fraction, share);
  }
  return is_building ? _("Building pattern databases…") : NULL;
}

static gboolean refresh(gpointer data) {
  MzJobBar *self = data;
  double fraction = 0;
  const char *activity = find_activity(self, &fraction);
  if (activity == NULL)
    return G_SOURCE_CONTINUE;
  gtk_progress_bar_set_text(self->progress, activity);
  mz_widget_set_name(self->progress, activity);
  gtk_progress_bar_set_fraction(self->progress, fraction);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  return G_SOURCE_CONTINUE;
}

static void update(MzJobBar *self) {
  if (find_activity(self, &(double){0}) == NULL) {
    g_clear_handle_id(&self->timeout, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  } else if (self->timeout == 0) {
    self->timeout = g_timeout_add(REFRESH_MILLISECONDS, refresh, self);
  }
}

static void cancel(MzJobBar *self) {
  const MzWorkspace *workspace = self->workspace;
  if (mz_document_get_activity(workspace->document) != NULL) {
    mz_document_cancel_job(workspace->document);
    return;
  }
  /* Either of these would wake the runs again. */
  g_object_set(workspace->practice, "active", FALSE, NULL);
  mz_player_rewind(workspace->player);
  for (guint i = 0; i < mz_lineup_count(workspace->lineup); i++)
    mz_run_stop_building(mz_lineup_get(workspace->lineup, i));
  gtk_widget_activate_action(GTK_WIDGET(self), "message.show", "s",
                             _("The pattern databases were not built. Run the search to build "
                               "them, or choose another heuristic under Rules."));
}

static void mz_job_bar_dispose(GObject *object) {
  MzJobBar *self = MZ_JOB_BAR(object);
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_object(&self->workspace);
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

void mz_job_bar_attach(MzJobBar *self, MzWorkspace *workspace) {
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->document, "state-changed", update, self);
  MZ_CONNECT(workspace->player, "changed", update, self);
}
