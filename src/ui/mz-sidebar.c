#include "mz-sidebar.h"

#include "mz-about-page.h"
#include "mz-option-row.h"
#include "mz-statistics.h"
#include "mz-widgets.h"

struct _MzSidebar {
  AdwBin parent_instance;
  GtkListBox *choices;
  GtkWidget *warning;
  GtkLabel *caveat;
  MzStatistics *statistics;
  GtkListBox *rules;
  MzAboutPage *about;
};

G_DEFINE_FINAL_TYPE(MzSidebar, mz_sidebar, ADW_TYPE_BIN)

static void mz_sidebar_class_init(MzSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(MZ_TYPE_ABOUT_PAGE);
  g_type_ensure(MZ_TYPE_STATISTICS);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-sidebar.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, choices);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, warning);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, caveat);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, statistics);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, rules);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, about);
}

static void mz_sidebar_init(MzSidebar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void update(MzSidebar *self, MzPlayer *player) {
  MzRun *run = mz_player_get_run(player);
  g_autofree char *caveat = mz_run_dup_caveat(run);
  mz_label_update(self->caveat, caveat != NULL ? caveat : "");
  gtk_widget_set_visible(self->warning, caveat != NULL);
  mz_statistics_show(self->statistics, run);
  mz_about_page_show(self->about, mz_run_get_options(run)->algorithm);
}

void mz_sidebar_attach(MzSidebar *self, MzPlayer *player) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    const gboolean is_main = option == MZ_OPTION_ALGORITHM || option == MZ_OPTION_HEURISTIC;
    gtk_list_box_append(is_main ? self->choices : self->rules,
                        mz_option_row_new(mz_player_get_document(player), option));
  }
  MZ_CONNECT(player, "changed", update, self);
  update(self, player);
}
