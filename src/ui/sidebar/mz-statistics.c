#include "mz-statistics.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  EXPLORED,
  PATH_LENGTH,
  SEARCH_TIME,
  ITERATIONS,
  DISTINCT,
  PEAK_MEMORY,
  FIGURE_COUNT,
} Figure;

typedef struct {
  const char *name;
  const char *meaning;
} FigureInfo;

static const FigureInfo figures[FIGURE_COUNT] = {
    {N_("Explored"), N_("How many times a cell was expanded, over all iterations")},
    {N_("Path length"), N_("The cost of the path that was found")},
    {N_("Search time"), N_("Time spent searching, without animation or drawing")},
    {N_("Iterations"), N_("How many passes the search has begun")},
    {N_("Distinct cells"), N_("How many different cells were expanded")},
    {N_("Peak memory"), N_("The most nodes that the algorithm held at once")},
};

enum {
  COLUMNS = 3,
  /* A longer value is set smaller, so that it is never cut short. */
  ROOMY_LENGTH = 10,
  ROOMY_LENGTH_IN_PANE = 7,
};

struct _MzStatistics {
  GtkGrid parent_instance;
  GtkLabel *values[FIGURE_COUNT];
  int roomy_length;
};

G_DEFINE_FINAL_TYPE(MzStatistics, mz_statistics, GTK_TYPE_GRID)

static void mz_statistics_class_init(MzStatisticsClass *class G_GNUC_UNUSED) {
}

static void mz_statistics_init(MzStatistics *self) {
  g_object_set(self, "column-homogeneous", TRUE, "column-spacing", 6, "row-spacing", 4, NULL);
  self->roomy_length = ROOMY_LENGTH;
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  gtk_widget_add_css_class(GTK_WIDGET(self), "padded");
  for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "tooltip-text", _(figures[figure].meaning), NULL);
    self->values[figure] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "height-request", 28,
                                        "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->values[figure]), "statistic-value");
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", _(figures[figure].name), "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_set_css_classes(name, (const char *[]){"caption", "dim-label", NULL});
    gtk_box_append(box, GTK_WIDGET(self->values[figure]));
    gtk_box_append(box, name);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(box), (int)figure % COLUMNS, (int)figure / COLUMNS,
                    1, 1);
  }
}

static void set_figure(MzStatistics *self, Figure figure, const char *value) {
  GtkLabel *label = self->values[figure];
  if (!mz_label_update(label, value))
    return;
  glong length = 0;
  for (const char *at = value; *at != '\0'; at = g_utf8_next_char(at))
    length += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_scale_new((double)self->roomy_length /
                                                          (double)MAX(length, self->roomy_length)));
  gtk_label_set_attributes(label, attributes);
  /* Translators: a name and its value. */
  g_autofree char *name = g_strdup_printf(_("%s: %s"), _(figures[figure].name), value);
  mz_widget_set_name(label, name);
}

void mz_statistics_show(MzStatistics *self, MzRun *run) {
  const MzPicture *picture = mz_run_get_picture(run);
  const gboolean begun = mz_run_get_step(run) > 0;
  const MzCounters counters = begun ? picture->tally.counters : (MzCounters){0};
  g_autofree char *memory = g_strdup_printf(ngettext("%s node", "%s nodes", counters.peak_nodes),
                                            MZ_COUNT(counters.peak_nodes));
  set_figure(self, EXPLORED, MZ_COUNT(counters.expanded));
  set_figure(self, PATH_LENGTH,
             begun && picture->path != NULL ? MZ_COST(&picture->problem, picture->tally.cost)
                                            : "—");
  set_figure(self, SEARCH_TIME, MZ_SECONDS(mz_run_get_seconds(run)));
  set_figure(self, ITERATIONS, MZ_COUNT(begun ? mz_picture_count_iterations(picture) : 0));
  set_figure(self, DISTINCT, MZ_COUNT(counters.distinct));
  set_figure(self, PEAK_MEMORY, memory);
}

void mz_statistics_set_single_row(MzStatistics *self, gboolean single) {
  self->roomy_length = ROOMY_LENGTH_IN_PANE;
  const int columns = single ? FIGURE_COUNT : COLUMNS;
  for (int i = 0; i < FIGURE_COUNT; i++)
    mz_widget_move_in_grid(gtk_widget_get_parent(GTK_WIDGET(self->values[i])), i % columns,
                           i / columns);
}
