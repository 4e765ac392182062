#include "mz-code-page.h"

#include "mz-pseudocode.h"
#include "mz-widgets.h"

struct _MzCodePage {
  GtkBox parent_instance;
  MzPlayer *player;
  GtkLabel *lines[MZ_MOST_CODE_LINES];
};

G_DEFINE_FINAL_TYPE(MzCodePage, mz_code_page, GTK_TYPE_BOX)

static void refresh(MzCodePage *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  MzRun *run = mz_player_get_run(self->player);
  const MzPicture *picture = mz_run_get_picture(run);
  const MzPseudocode code = mz_pseudocode_write(mz_run_get_options(run));
  const MzDeeds deeds =
      picture != NULL ? mz_pseudocode_find_deeds(picture, mz_run_get_events(run)) : 0;
  for (guint i = 0; i < MZ_MOST_CODE_LINES; i++) {
    GtkWidget *label = GTK_WIDGET(self->lines[i]);
    const MzCodeLine *line = &code.lines[i];
    gtk_widget_set_visible(label, i < code.count);
    if (i >= code.count)
      continue;
    g_autofree char *text = g_strdup_printf("%*s%s", 2 * (int)line->indent, "", line->text);
    mz_label_update(self->lines[i], text);
    mz_widget_set_style(label, "lit", (line->deeds & deeds) != 0);
  }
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
  for (int i = 0; i < MZ_MOST_CODE_LINES; i++) {
    self->lines[i] = mz_label_new("", NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->lines[i]));
  }
}

GtkWidget *mz_code_page_new(MzWorkspace *workspace) {
  MzCodePage *self = g_object_new(MZ_TYPE_CODE_PAGE, NULL);
  self->player = g_object_ref(workspace->player);
  MZ_CONNECT(workspace->narrator, "changed", refresh, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  return GTK_WIDGET(self);
}
