#include "mz-results.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  MEASURE_EXPANDED,
  MEASURE_COST,
  MEASURE_MEMORY,
  MEASURE_TIME,
  MEASURE_COUNT,
} Measure;

static const char *const titles[MEASURE_COUNT] = {N_("Expanded"), N_("Path cost"),
                                                  N_("Peak memory (nodes)"), N_("Search time")};

typedef struct {
  GtkLabel *name;
  GtkProgressBar *bar;
  GtkLabel *value;
} Row;

struct _MzResults {
  GtkBox parent_instance;
  MzLineup *lineup;
  Row rows[MEASURE_COUNT][MZ_MOST_RUNS];
};

G_DEFINE_FINAL_TYPE(MzResults, mz_results, GTK_TYPE_BOX)

typedef struct {
  double size; /* negative for none */
  char text[MZ_NUMBER_SIZE];
} Reading;

static Reading make_reading(double size, const char *text) {
  Reading reading = {size, ""};
  g_strlcpy(reading.text, text, sizeof reading.text);
  return reading;
}

static Reading take_reading(MzRun *run, Measure measure) {
  if (mz_run_get_step(run) == 0)
    return make_reading(-1, "—");
  const MzPicture *picture = mz_run_get_picture(run);
  const MzTally *tally = &picture->tally;
  if (measure == MEASURE_TIME)
    return make_reading(mz_run_get_seconds(run), MZ_SECONDS(mz_run_get_seconds(run)));
  if (measure != MEASURE_COST) {
    const guint64 count =
        measure == MEASURE_EXPANDED ? tally->counters.expanded : tally->counters.peak_nodes;
    return make_reading((double)count, MZ_COUNT(count));
  }
  if (tally->status == MZ_STATUS_FOUND)
    return make_reading((double)tally->cost, MZ_COST(&picture->problem, tally->cost));
  if (tally->status == MZ_STATUS_RUNNING)
    return make_reading(-1, "—");
  return make_reading(-1, tally->status == MZ_STATUS_NO_PATH ? _("no path") : _("gave up"));
}

/* A run that gave up has not earned its small figures. */
static gboolean can_win(MzRun *run, Reading reading) {
  return reading.size >= 0 && mz_run_get_picture(run)->tally.status != MZ_STATUS_GAVE_UP;
}

static void show_measure(MzResults *self, Measure measure) {
  const guint count = mz_lineup_count(self->lineup);
  Reading readings[MZ_MOST_RUNS] = {{0}};
  double least = G_MAXDOUBLE;
  double most = G_MINDOUBLE;
  for (guint i = 0; i < count; i++) {
    readings[i] = take_reading(mz_lineup_get(self->lineup, i), measure);
    most = MAX(most, readings[i].size);
    if (can_win(mz_lineup_get(self->lineup, i), readings[i]))
      least = MIN(least, readings[i].size);
  }
  for (guint i = 0; i < MZ_MOST_RUNS; i++) {
    const Row *row = &self->rows[measure][i];
    gtk_widget_set_visible(GTK_WIDGET(row->name), i < count);
    if (i >= count)
      continue;
    g_autofree char *name = mz_lineup_dup_name(self->lineup, i);
    g_autofree char *subject = g_strdup_printf("%s · %s", _(titles[measure]), name);
    g_autofree char *spoken = g_strdup_printf(_("%s: %s"), subject, readings[i].text);
    if (mz_label_update(row->name, name) | mz_label_update(row->value, readings[i].text)) {
      mz_widget_set_name(row->value, spoken);
      mz_widget_set_name(row->bar, subject);
    }
    gtk_progress_bar_set_fraction(row->bar, MAX(readings[i].size, 0) / most);
    mz_widget_set_style(GTK_WIDGET(row->bar), "best",
                        mz_lineup_has_results(self->lineup) && readings[i].size == least);
  }
}

static void refresh(MzResults *self) {
  for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
      show_measure(self, measure);
}

static void mz_results_finalize(GObject *object) {
  g_object_unref(MZ_RESULTS(object)->lineup);
  G_OBJECT_CLASS(mz_results_parent_class)->finalize(object);
}

static void mz_results_class_init(MzResultsClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_results_finalize;
}

static Row add_row(GtkGrid *grid, int line) {
  const Row row = {
      mz_line_new("", "small"),
      g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
      mz_line_new("", "small")};
  g_object_set(row.value, "xalign", 1.0, "width-chars", 8, NULL);
  g_object_bind_property(row.name, "visible", row.bar, "visible", G_BINDING_DEFAULT);
  g_object_bind_property(row.name, "visible", row.value, "visible", G_BINDING_DEFAULT);
  gtk_grid_attach(grid, GTK_WIDGET(row.name), 0, line, 1, 1);
  gtk_grid_attach(grid, GTK_WIDGET(row.bar), 1, line, 1, 1);
  gtk_grid_attach(grid, GTK_WIDGET(row.value), 2, line, 1, 1);
  return row;
}

static void mz_results_init(MzResults *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(grid), "bars");
  int line = 0;
  for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
    GtkWidget *title = GTK_WIDGET(mz_line_new(_(titles[measure]), "heading"));
    gtk_widget_set_margin_top(title, measure > 0 ? 6 : 0);
    gtk_grid_attach(grid, title, 0, line++, 3, 1);
    for (int i = 0; i < MZ_MOST_RUNS; i++)
      self->rows[measure][i] = add_row(grid, line++);
  }
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
}

GtkWidget *mz_results_new(MzWorkspace *workspace) {
  MzResults *self = g_object_new(MZ_TYPE_RESULTS, NULL);
  self->lineup = g_object_ref(workspace->lineup);
  MZ_CONNECT(workspace->narrator, "changed", refresh, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  return GTK_WIDGET(self);
}
