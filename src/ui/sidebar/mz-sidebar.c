#include "mz-sidebar.h"

#include "mz-about-page.h"
#include "mz-option-row.h"
#include "mz-queries-page.h"
#include "mz-statistics.h"
#include "mz-steps-page.h"
#include "mz-widgets.h"

struct _MzSidebar {
  AdwBin parent_instance;
  GtkListBox *choices;
  GtkWidget *warning;
  GtkLabel *caveat;
  MzStatistics *statistics;
  GtkListBox *rules;
  MzStepsPage *steps;
  MzAboutPage *about;
  GtkStack *pages;
  GtkStackPage *steps_page;
  GtkStackPage *queries_page;
  AdwBin *queries;
};

G_DEFINE_FINAL_TYPE(MzSidebar, mz_sidebar, ADW_TYPE_BIN)

static void mz_sidebar_class_init(MzSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(MZ_TYPE_ABOUT_PAGE);
  g_type_ensure(MZ_TYPE_STATISTICS);
  g_type_ensure(MZ_TYPE_STEPS_PAGE);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-sidebar.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, choices);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, warning);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, caveat);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, statistics);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, rules);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, about);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, steps_page);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, steps);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, pages);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, queries_page);
  gtk_widget_class_bind_template_child(widget_class, MzSidebar, queries);
}

static void mz_sidebar_init(MzSidebar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void update(MzSidebar *self, MzPlayer *player) {
  MzRun *run = mz_player_get_run(player);
  g_autofree char *caveat = mz_run_dup_warning(run);
  mz_label_update(self->caveat, caveat != NULL ? caveat : "");
  gtk_widget_set_visible(self->warning, caveat != NULL);
  mz_statistics_show(self->statistics, run);
  mz_about_page_show(self->about, mz_run_get_options(run)->algorithm);
}

static void show_queries(MzSidebar *self, MzChange change, MzDocument *document) {
  if (change != MZ_CHANGE_DOCUMENT)
    return;
  const gboolean has_queries = mz_document_get_scenario(document) != NULL;
  gtk_stack_page_set_visible(self->queries_page, has_queries);
  if (has_queries)
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->queries));
}

void mz_sidebar_attach(MzSidebar *self, MzPlayer *player, MzViewport *viewport) {
  mz_steps_page_attach(self->steps, player, viewport);
  adw_bin_set_child(self->queries, mz_queries_page_new(mz_player_get_document(player)));
  MZ_CONNECT(mz_player_get_document(player), "changed", show_queries, self);
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    const gboolean is_main = option == MZ_OPTION_ALGORITHM || option == MZ_OPTION_HEURISTIC;
    gtk_list_box_append(is_main ? self->choices : self->rules,
                        mz_option_row_new(mz_player_get_lineup(player), option));
  }
  MZ_CONNECT(player, "changed", update, self);
  update(self, player);
}

void mz_sidebar_hide_answers(MzSidebar *self, gboolean hidden) {
  gtk_stack_page_set_visible(self->steps_page, !hidden);
  gtk_stack_set_visible_child_name(self->pages, hidden ? "about" : "steps");
}
