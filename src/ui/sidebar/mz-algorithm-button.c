#include "mz-algorithm-button.h"

#include "mz-about.h"
#include "mz-rules-text.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define CHOOSER_KEY "chooser"
#define ALGORITHM_KEY "algorithm"

/* Owned by its button. */
typedef struct {
  MzLineup *lineup;
  guint index;
  GtkMenuButton *button;
  GtkLabel *name;
  GtkLabel *rules;
  MzKind kind; /* that the list was made for */
} Chooser;

static void chooser_free(gpointer chooser) {
  g_object_unref(((Chooser *)chooser)->lineup);
  g_free(chooser);
}

static void on_row_activated(const Chooser *chooser, GObject *row) {
  MzOptions options = mz_lineup_get_options(chooser->lineup, chooser->index);
  options.algorithm = g_object_get_data(row, ALGORITHM_KEY);
  gtk_menu_button_popdown(chooser->button);
  mz_lineup_set_options(chooser->lineup, chooser->index, &options);
}

static const MzAbout *get_about(GtkListBoxRow *row) {
  return mz_about_get(g_object_get_data(G_OBJECT(row), ALGORITHM_KEY));
}

static void add_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data G_GNUC_UNUSED) {
  if (gtk_list_box_row_get_header(row) == NULL &&
      (before == NULL || get_about(before)->family != get_about(row)->family))
    gtk_list_box_row_set_header(
        row, GTK_WIDGET(mz_line_new(mz_family_get_name(get_about(row)->family), "group-heading")));
}

static GtkWidget *make_row(const MzAlgorithm *algorithm) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  const char *summary = _(mz_about_get(algorithm)->summary);
  gtk_box_append(box, GTK_WIDGET(mz_line_new(_(algorithm->name), "heading")));
  gtk_box_append(box, GTK_WIDGET(mz_line_new(summary, "byline")));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_object_set_data(G_OBJECT(row), ALGORITHM_KEY, (gpointer)algorithm);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(algorithm->name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary,
                                 -1);
  return row;
}

static void select_present(GtkListBox *list, const Chooser *chooser) {
  const MzAlgorithm *present = mz_lineup_get_options(chooser->lineup, chooser->index).algorithm;
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)) != NULL; i++) {
    if (get_about(row)->algorithm == present) {
      gtk_list_box_select_row(list, row);
      gtk_widget_grab_focus(GTK_WIDGET(row));
    }
  }
}

static void make_popover(GtkMenuButton *button, gpointer data) {
  Chooser *chooser = data;
  const MzKind kind = mz_lineup_get_options(chooser->lineup, chooser->index).kind;
  if (gtk_menu_button_get_popover(button) != NULL && chooser->kind == kind)
    return;
  chooser->kind = kind;
  GtkListBox *list = GTK_LIST_BOX(gtk_list_box_new());
  gtk_widget_set_css_classes(GTK_WIDGET(list),
                             (const char *[]){"navigation-sidebar", "algorithms", NULL});
  gtk_list_box_set_header_func(list, add_heading, NULL, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    const MzAlgorithm *algorithm = mz_about_get_nth(i)->algorithm;
    if (mz_option_offers(MZ_OPTION_ALGORITHM, mz_algorithm_index(algorithm), kind))
      gtk_list_box_append(list, make_row(algorithm));
  }
  g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_activated), chooser);
  g_signal_connect_after(list, "map", G_CALLBACK(select_present), chooser);
  mz_menu_button_fill(button, GTK_WIDGET(list));
}

void mz_algorithm_button_refresh(GtkWidget *button) {
  const Chooser *chooser = g_object_get_data(G_OBJECT(button), CHOOSER_KEY);
  if (chooser->index >= mz_lineup_count(chooser->lineup))
    return;
  const MzPicture *picture = mz_run_get_picture(mz_lineup_get(chooser->lineup, chooser->index));
  MzOptions options = mz_lineup_get_options(chooser->lineup, chooser->index);
  if (picture != NULL && mz_options_equal(&options, &picture->problem.options))
    options = picture->problem.space->rules; /* which know whether there is a table of h */
  g_autofree char *name = mz_lineup_is_replaying(chooser->lineup)
                              ? g_strdup(_(options.algorithm->name))
                              : mz_lineup_dup_name(chooser->lineup, chooser->index);
  g_autofree char *rules = mz_rules_sum_up(&options);
  g_autofree char *spoken = g_strdup_printf(_("%s: %s"), _("Algorithm"), name);
  mz_label_update(chooser->rules, rules);
  if (mz_label_update(chooser->name, name))
    mz_widget_set_name(chooser->button, spoken);
}

GtkWidget *mz_algorithm_button_new(MzLineup *lineup, guint index, gboolean detailed) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                             GTK_ALIGN_CENTER, "hexpand", detailed, NULL);
  GtkMenuButton *button = g_object_new(
      GTK_TYPE_MENU_BUTTON, "child", box, "always-show-arrow", TRUE, "has-frame", FALSE, "hexpand",
      detailed, "focus-on-click", FALSE, "tooltip-text", _("Choose the Algorithm"), NULL);
  const Chooser fields = {g_object_ref(lineup),
                          index,
                          button,
                          mz_line_new("", detailed ? "headline" : "heading"),
                          mz_line_new("", "byline"),
                          MZ_KIND_GRID};
  Chooser *chooser = g_memdup2(&fields, sizeof fields);
  gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(box)), GTK_ALIGN_FILL);
  gtk_box_append(box, GTK_WIDGET(chooser->name));
  gtk_box_append(box, GTK_WIDGET(chooser->rules));
  gtk_widget_set_visible(GTK_WIDGET(chooser->rules), detailed);
  g_object_set_data_full(G_OBJECT(button), CHOOSER_KEY, chooser, chooser_free);
  gtk_menu_button_set_create_popup_func(button, make_popover, chooser, NULL);
  MZ_CONNECT(lineup, "rearranged", mz_algorithm_button_refresh, button);
  mz_algorithm_button_refresh(GTK_WIDGET(button));
  return GTK_WIDGET(button);
}
