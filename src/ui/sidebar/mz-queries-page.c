#include "mz-queries-page.h"

#include "mz-document-maze.h"
#include "mz-table.h"
#include "mz-text.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

static const MzColumn columns[] = {
    {N_("No."), 2, FALSE}, {N_("Start"), 3, FALSE}, {N_("Goal"), 3, FALSE},
    {N_("Cost"), 3, TRUE}, {NULL, 0, FALSE},
};

static void read_query(gpointer document, guint row, char **cells) {
  const MzQuery *query = mz_scenario_get_query(mz_document_get_scenario(document), row);
  cells[0] = g_strdup(MZ_COUNT(row + 1));
  cells[1] = g_strdup(MZ_POINT(query->start));
  cells[2] = g_strdup(MZ_POINT(query->goal));
  cells[3] = g_strdup(MZ_DECIMAL(query->length, 3));
}

static void on_document_changed(MzTable *table, MzChange change, MzDocument *document) {
  const MzScenario *scenario = mz_document_get_scenario(document);
  if (change == MZ_CHANGE_DOCUMENT)
    mz_table_refresh(table, scenario != NULL ? scenario->queries->len : 0);
}

static void update_warning(GtkWidget *warning, MzChange change, MzDocument *document) {
  if (change != MZ_CHANGE_STROKE && change != MZ_CHANGE_NUDGE)
    gtk_widget_set_visible(warning, mz_document_has_left_scenario(document));
}

GtkWidget *mz_queries_page_new(MzDocument *document) {
  MzTable *table = mz_table_new(_("Queries"), columns, read_query, document);
  g_object_set_data_full(G_OBJECT(table), "document", g_object_ref(document), g_object_unref);
  MZ_CONNECT(document, "changed", on_document_changed, table);
  MZ_CONNECT(table, "chosen", mz_document_choose_query, document);

  GtkWidget *warning = GTK_WIDGET(mz_label_new(
      _("The maze is no longer the scenario’s map, so these queries and costs may not hold."),
      "warning"));
  gtk_widget_set_visible(warning, FALSE);
  gtk_widget_add_css_class(warning, "padded");
  MZ_CONNECT(document, "changed", update_warning, warning);
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append(GTK_BOX(page), warning);
  gtk_box_append(GTK_BOX(page), GTK_WIDGET(table));
  return page;
}
