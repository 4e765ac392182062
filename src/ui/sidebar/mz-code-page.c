#include "mz-code-page.h"

#include "mz-about.h"
#include "mz-explain-step.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

struct _MzCodePage {
  GtkBox parent_instance;
  MzPlayer *player;
  const MzAlgorithm *algorithm;
};

G_DEFINE_FINAL_TYPE(MzCodePage, mz_code_page, GTK_TYPE_BOX)

static void refresh(MzCodePage *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  MzRun *run = mz_player_get_run(self->player);
  if (mz_run_get_options(run)->algorithm != self->algorithm) {
    self->algorithm = mz_run_get_options(run)->algorithm;
    g_auto(GStrv) lines = g_strsplit(_(mz_about_get(self->algorithm)->pseudocode), "\n", -1);
    mz_box_remove_all(GTK_BOX(self));
    for (char **line = lines; *line != NULL; line++)
      gtk_box_append(GTK_BOX(self), GTK_WIDGET(mz_label_new(*line, NULL)));
  }
  const MzPicture *picture = mz_run_get_picture(run);
  guint lit = picture != NULL ? mz_explain_lines(picture, mz_run_get_events(run)) : 0;
  for (GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(self)); line != NULL;
       line = gtk_widget_get_next_sibling(line), lit >>= 1)
    mz_widget_set_style(line, "lit", (lit & 1) != 0);
}

static void mz_code_page_finalize(GObject *object) {
  g_object_unref(MZ_CODE_PAGE(object)->player);
  G_OBJECT_CLASS(mz_code_page_parent_class)->finalize(object);
}

static void mz_code_page_class_init(MzCodePageClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_code_page_finalize;
}

static void mz_code_page_init(MzCodePage *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "pseudocode");
}

GtkWidget *mz_code_page_new(MzWorkspace *workspace) {
  MzCodePage *self = g_object_new(MZ_TYPE_CODE_PAGE, NULL);
  self->player = g_object_ref(workspace->player);
  MZ_CONNECT(workspace->narrator, "changed", refresh, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  return GTK_WIDGET(self);
}
