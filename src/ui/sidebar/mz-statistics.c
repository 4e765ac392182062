#include "mz-statistics.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  EXPANDED,
  PATH_COST,
  MEMORY,
  SEARCH_TIME,
  /* Only for a search that makes several passes. */
  ITERATIONS,
  DISTINCT,
  FIGURE_COUNT,
} Figure;

typedef struct {
  const char *name;
  const char *meaning;
} FigureInfo;

static const FigureInfo figures[FIGURE_COUNT] = {
    {N_("Expanded"), N_("How many times a cell was expanded, over all iterations")},
    {N_("Path cost"), N_("The cost of the path that was found")},
    {N_("Memory"), N_("The most nodes that the algorithm held at once")},
    {N_("Search time"), N_("Time spent searching, without animation or drawing")},
    {N_("Iterations"), N_("How many passes the search has begun")},
    {N_("Distinct cells"), N_("How many different cells were expanded")},
};

enum {
  ROW_LENGTH = 28 /* characters; a value that is long for its share is set smaller, never cut */
};

struct _MzStatistics {
  GtkGrid parent_instance;
  GtkLabel *values[FIGURE_COUNT];
  int columns;
};

G_DEFINE_FINAL_TYPE(MzStatistics, mz_statistics, GTK_TYPE_GRID)

static void mz_statistics_class_init(MzStatisticsClass *class G_GNUC_UNUSED) {
}

static void mz_statistics_init(MzStatistics *self) {
  g_object_set(self, "column-homogeneous", TRUE, "column-spacing", 6, "row-spacing", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  gtk_widget_add_css_class(GTK_WIDGET(self), "padded");
  for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "tooltip-text", _(figures[figure].meaning), NULL);
    self->values[figure] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "height-request", 26,
                                        "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->values[figure]), "statistic-value");
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", _(figures[figure].name), "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_set_css_classes(name, (const char *[]){"caption", "dim-label", NULL});
    gtk_box_append(box, GTK_WIDGET(self->values[figure]));
    gtk_box_append(box, name);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(box), (int)figure, 0, 1, 1);
  }
}

static void set_figure(MzStatistics *self, Figure figure, const char *value) {
  GtkLabel *label = self->values[figure];
  if (!mz_label_update(label, value))
    return;
  glong length = 0;
  for (const char *at = value; *at != '\0'; at = g_utf8_next_char(at))
    length += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
  const double room = (double)ROW_LENGTH / self->columns;
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_scale_new(room / MAX((double)length, room)));
  gtk_label_set_attributes(label, attributes);
  /* Translators: a name and its value. */
  g_autofree char *name = g_strdup_printf(_("%s: %s"), _(figures[figure].name), value);
  mz_widget_set_name(label, name);
}

static void arrange(MzStatistics *self, gboolean iterates) {
  const int columns = iterates ? FIGURE_COUNT / 2 : ITERATIONS;
  if (columns == self->columns)
    return;
  self->columns = columns;
  for (int i = 0; i < FIGURE_COUNT; i++) {
    GtkWidget *box = gtk_widget_get_parent(GTK_WIDGET(self->values[i]));
    gtk_widget_set_visible(box, iterates || i < ITERATIONS);
    mz_widget_move_in_grid(box, i % columns, i / columns);
    mz_label_update(self->values[i], "");
  }
}

void mz_statistics_show(MzStatistics *self, MzRun *run) {
  const MzPicture *picture = mz_run_get_picture(run);
  arrange(self, (mz_run_get_options(run)->algorithm->traits & MZ_TRAIT_THRESHOLDS) != 0);
  if (mz_run_get_step(run) == 0) {
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
      set_figure(self, figure, figure == EXPANDED ? "0" : "—");
    return;
  }
  const MzCounters *counters = &picture->tally.counters;
  set_figure(self, EXPANDED, MZ_COUNT(counters->expanded));
  set_figure(self, PATH_COST,
             picture->path != NULL ? MZ_COST(&picture->problem, picture->tally.cost) : "—");
  set_figure(self, MEMORY, MZ_COUNT(counters->peak_nodes));
  set_figure(self, SEARCH_TIME, MZ_SECONDS(mz_run_get_seconds(run)));
  set_figure(self, ITERATIONS, MZ_COUNT(mz_picture_count_iterations(picture)));
  set_figure(self, DISTINCT, MZ_COUNT(counters->distinct));
}
