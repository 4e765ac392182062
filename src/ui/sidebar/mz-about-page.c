#include "mz-about-page.h"

#include "mz-about.h"
#include "mz-rules-text.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

struct _MzAboutPage {
  GtkBox parent_instance;
  const MzAlgorithm *algorithm;
  GtkLabel *rules;
};

G_DEFINE_FINAL_TYPE(MzAboutPage, mz_about_page, GTK_TYPE_BOX)

static void mz_about_page_class_init(MzAboutPageClass *class G_GNUC_UNUSED) {
}

static void mz_about_page_init(MzAboutPage *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
}

static void add_section(MzAboutPage *self, const char *title, gpointer content) {
  GtkWidget *heading = GTK_WIDGET(mz_label_new(title, "heading"));
  gtk_widget_set_margin_top(heading, 8);
  gtk_box_append(GTK_BOX(self), heading);
  gtk_box_append(GTK_BOX(self), content);
}

static void add_table_row(GtkGrid *table, int row, const char *topic, const char *own,
                          const char *astar) {
  const char *style = row == 0 ? "caption-heading" : "caption";
  gtk_grid_attach(table, GTK_WIDGET(mz_label_new(topic, "caption-heading")), 0, row, 2, 1);
  gtk_grid_attach(table, GTK_WIDGET(mz_label_new(own, style)), 2, row, 3, 1);
  gtk_grid_attach(table, GTK_WIDGET(mz_label_new(astar, style)), 5, row, 3, 1);
}

static GtkGrid *make_table(const MzAbout *about) {
  GtkGrid *table = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8,
                                "row-spacing", 8, NULL);
  add_table_row(table, 0, _("Algorithm"), _(about->algorithm->name), _(mz_astar.name));
  for (int i = 0; about->contrasts[i].topic != NULL; i++)
    add_table_row(table, i + 1, _(about->contrasts[i].topic), _(about->contrasts[i].own),
                  _(about->contrasts[i].astar));
  return table;
}

static void fill(MzAboutPage *self, const MzAlgorithm *algorithm) {
  self->algorithm = algorithm;
  const MzAbout *about = mz_about_get(algorithm);
  mz_box_remove_all(GTK_BOX(self));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(mz_label_new(_(about->idea), NULL)));
  self->rules = mz_label_new("", NULL);
  add_section(self, _("Rules in force"), self->rules);
  add_section(self, _("Strengths"), mz_label_new(_(about->strengths), NULL));
  add_section(self, _("Weaknesses"), mz_label_new(_(about->weaknesses), NULL));
  add_section(self, _("Where it suits"), mz_label_new(_(about->uses), NULL));
  if (about->contrasts != NULL)
    add_section(self, _("Compared with A*"), make_table(about));
}

void mz_about_page_show(MzAboutPage *self, const MzOptions *options) {
  g_autofree char *rules = mz_rules_tell_search(options);
  if (self->algorithm != options->algorithm)
    fill(self, options->algorithm);
  mz_label_update(self->rules, rules);
}
