#include "mz-sheet.h"

#include "mz-dialogs.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define TARGET_KEY "mz-target"

enum {
  SPACING = 12
};

static GtkWindow *make_window(const MzSheet *sheet, GtkWindow *parent) {
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(page, "sheet-page");
  sheet->fill(GTK_BOX(page));
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", TRUE, NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(content),
                 g_object_new(ADW_TYPE_HEADER_BAR, "decoration-layout", ":close", NULL));
  gtk_box_append(GTK_BOX(content),
                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  GtkWindow *window =
      g_object_new(ADW_TYPE_WINDOW, "title", _(sheet->title), "content", content, "default-width",
                   sheet->width, "default-height", sheet->height, "transient-for", parent, "modal",
                   sheet->is_modal, "destroy-with-parent", TRUE, "hide-on-close", TRUE, NULL);
  mz_widget_close_on_escape(window);
  return window;
}

void mz_sheet_show(const MzSheet *sheet, GtkWindow *parent) {
  if (g_object_get_data(G_OBJECT(parent), sheet->title) == NULL)
    g_object_set_data(G_OBJECT(parent), sheet->title, make_window(sheet, parent));
  mz_dialog_present(g_object_get_data(G_OBJECT(parent), sheet->title));
}

void mz_sheet_add_heading(GtkBox *page, const char *text) {
  gtk_box_append(page, GTK_WIDGET(mz_label_new(text, "heading")));
}

/* An arrow key goes on to the next shelf, where the default handler would stop it at the edge. */
static gboolean on_keynav_failed(GtkWidget *shelf) {
  g_signal_stop_emission_by_name(shelf, "keynav-failed");
  return FALSE;
}

GtkFlowBox *mz_sheet_add_shelf(GtkBox *page, guint columns) {
  GtkFlowBox *shelf = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "max-children-per-line", columns,
                                   "column-spacing", SPACING, "row-spacing", SPACING, NULL);
  g_signal_connect(shelf, "keynav-failed", G_CALLBACK(on_keynav_failed), NULL);
  gtk_box_append(page, GTK_WIDGET(shelf));
  return shelf;
}

void mz_sheet_shelve(GtkFlowBox *shelf, GtkWidget *item) {
  gtk_flow_box_append(
      shelf, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", item, "focusable", FALSE, NULL));
}

static void on_clicked(GtkWidget *button, const char *action) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(button));
  const char *target = g_object_get_data(G_OBJECT(button), TARGET_KEY);
  gtk_window_close(window);
  gtk_widget_activate_action_variant(GTK_WIDGET(gtk_window_get_transient_for(window)), action,
                                     target != NULL ? g_variant_new_string(target) : NULL);
}

void mz_sheet_link(GtkButton *button, const char *action, const char *target) {
  g_object_set_data(G_OBJECT(button), TARGET_KEY, (gpointer)target);
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), (gpointer)action);
}
