#include "mz-results.h"

#include "mz-comparison.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

struct _MzResults {
  GtkBox parent_instance;
  GtkLabel *cells[MZ_MOST_RUNS + 1][MZ_COMPARISON_COLUMNS];
  GtkLabel *sentence;
  GString *text;
};

G_DEFINE_FINAL_TYPE(MzResults, mz_results, GTK_TYPE_BOX)

static void show_row(MzResults *self, guint row, const MzEntrant *entrant) {
  g_auto(GStrv) cells = mz_comparison_make_row(entrant);
  g_autofree char *line = g_strjoinv("\t", cells);
  g_string_append_printf(self->text, "%s\n", line);
  for (int i = 0; i < MZ_COMPARISON_COLUMNS; i++)
    mz_label_update(self->cells[row][i], cells[i]);
}

static void update(MzResults *self, MzPlayer *player) {
  MzLineup *lineup = mz_player_get_lineup(player);
  if (!mz_widget_show_between_strokes(self, mz_player_get_document(player),
                                      mz_lineup_has_results(lineup)))
    return;
  MzEntrant entrants[MZ_MOST_RUNS] = {{0}};
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint count = 0;
  g_string_truncate(self->text, 0);
  show_row(self, 0, NULL);
  for (guint i = 0; i < mz_lineup_count(lineup); i++) {
    MzRun *run = mz_lineup_get(lineup, i);
    const MzSurvey *survey = mz_run_get_survey(run);
    if (!mz_run_has_ended(run))
      continue;
    g_ptr_array_add(names, mz_lineup_dup_name(lineup, i));
    entrants[count] =
        (MzEntrant){mz_run_get_picture(run), names->pdata[count], mz_run_get_seconds(run),
                    survey != NULL ? survey->optimum : MZ_COST_INFINITE};
    show_row(self, count + 1, &entrants[count]);
    count++;
  }
  for (guint row = 1; row <= MZ_MOST_RUNS; row++)
    for (int i = 0; i < MZ_COMPARISON_COLUMNS; i++)
      gtk_widget_set_visible(GTK_WIDGET(self->cells[row][i]), row <= count);
  g_autofree char *sentence = mz_comparison_make_verdict(entrants, count);
  mz_label_update(self->sentence, sentence);
  g_string_append_printf(self->text, "%s\n", sentence);
}

static void mz_results_finalize(GObject *object) {
  g_string_free(MZ_RESULTS(object)->text, TRUE);
  G_OBJECT_CLASS(mz_results_parent_class)->finalize(object);
}

static void mz_results_class_init(MzResultsClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_results_finalize;
}

static void mz_results_init(MzResults *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "visible", FALSE,
               "margin-start", 8, "margin-end", 8, "margin-bottom", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  gtk_widget_add_css_class(GTK_WIDGET(self), "padded");
  self->text = g_string_new(NULL);
  GtkGrid *table = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                                "row-spacing", 2, "hexpand", TRUE, NULL);
  for (int row = 0; row <= MZ_MOST_RUNS; row++) {
    for (int i = 0; i < MZ_COMPARISON_COLUMNS; i++) {
      self->cells[row][i] = g_object_new(
          GTK_TYPE_LABEL, "xalign", i == 0 ? 0.0 : 1.0, "ellipsize", PANGO_ELLIPSIZE_END,
          "css-classes", (const char *[]){row == 0 ? "caption-heading" : "numeric", NULL}, NULL);
      gtk_grid_attach(table, GTK_WIDGET(self->cells[row][i]), i, row, 1, 1);
    }
  }
  GtkBox *top = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
  gtk_box_append(top, GTK_WIDGET(table));
  gtk_box_append(top,
                 g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "tooltip-text",
                              _("Copy the Table"), "action-name", "win.copy-results", "valign",
                              GTK_ALIGN_START, "has-frame", FALSE, "focus-on-click", FALSE, NULL));
  self->sentence = mz_label_new("", "heading");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(top));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->sentence));
}

void mz_results_attach(MzResults *self, MzPlayer *player) {
  MZ_CONNECT(player, "changed", update, self);
}

void mz_results_copy(MzResults *self) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->text->str);
}
