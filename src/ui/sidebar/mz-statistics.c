#include "mz-statistics.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  EXPANDED,
  PATH_COST,
  MEMORY,
  SEARCH_TIME,
  ITERATIONS, /* only for a search that makes several passes */
  /* These are in small print. */
  GENERATED,
  DISTINCT, /* only for a search that can expand a state again */
  FIGURE_COUNT,
} Figure;

typedef struct {
  const char *name;
  const char *meaning;
} FigureInfo;

static const FigureInfo figures[FIGURE_COUNT] = {
    {N_("Expanded"), N_("How many times a node was expanded, over all iterations")},
    {N_("Path cost"), N_("The cost of the path that was found")},
    {N_("Memory"), N_("The most nodes that the algorithm held at once")},
    {N_("Search time"), N_("Time spent searching, without animation or drawing")},
    {N_("Iterations"), N_("How many passes the search has begun")},
    {N_("Generated"), N_("The start, and every neighbour that an expansion has produced")},
    {N_("Distinct"), N_("How many different nodes were expanded")},
};

enum {
  COLUMNS = ITERATIONS
};

struct _MzStatistics {
  GtkGrid parent_instance;
  GtkLabel *values[FIGURE_COUNT];
  GtkWidget *small_print;
};

G_DEFINE_FINAL_TYPE(MzStatistics, mz_statistics, GTK_TYPE_GRID)

static void mz_statistics_class_init(MzStatisticsClass *class G_GNUC_UNUSED) {
}

static void add_large_figure(MzStatistics *self, Figure figure) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "tooltip-text",
                             _(figures[figure].meaning), NULL);
  self->values[figure] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "height-request", 26, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->values[figure]), "statistic-value");
  GtkWidget *name =
      g_object_new(GTK_TYPE_LABEL, "label", _(figures[figure].name), "xalign", 0.0, NULL);
  gtk_widget_set_css_classes(name, (const char *[]){"caption", "dim-label", NULL});
  gtk_box_append(box, mz_shrinker_new(GTK_WIDGET(self->values[figure])));
  gtk_box_append(box, mz_shrinker_new(name));
  gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(box), (int)figure % COLUMNS, (int)figure / COLUMNS, 1,
                  1);
}

static void add_small_figure(MzStatistics *self, Figure figure) {
  self->values[figure] =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "tooltip-text", _(figures[figure].meaning), NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(self->values[figure]),
                             (const char *[]){"caption", "dim-label", "numeric", NULL});
  gtk_box_append(GTK_BOX(self->small_print), mz_shrinker_new(GTK_WIDGET(self->values[figure])));
}

static GtkWidget *get_cell(MzStatistics *self, Figure large) {
  return gtk_widget_get_ancestor(GTK_WIDGET(self->values[large]), GTK_TYPE_BOX);
}

static void mz_statistics_init(MzStatistics *self) {
  g_object_set(self, "column-homogeneous", TRUE, "column-spacing", 6, "row-spacing", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  gtk_widget_add_css_class(GTK_WIDGET(self), "padded");
  self->small_print =
      g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "valign", GTK_ALIGN_END, "spacing", 6, NULL);
  for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
    (figure < GENERATED ? add_large_figure : add_small_figure)(self, figure);
  gtk_grid_attach(GTK_GRID(self), self->small_print, 0, 1, COLUMNS, 1);
  gtk_widget_set_visible(get_cell(self, ITERATIONS), FALSE);
}

static void set_figure(MzStatistics *self, Figure figure, const char *value) {
  GtkLabel *label = self->values[figure];
  /* Translators: a name and its value. */
  g_autofree char *named = g_strdup_printf(_("%s: %s"), _(figures[figure].name), value);
  if (mz_label_update(label, figure < GENERATED ? value : named) && figure < GENERATED)
    mz_widget_set_name(label, named);
}

/* The small print runs along the foot, or stands beside the iterations. */
static void arrange(MzStatistics *self, const MzOptions *options) {
  const MzTraits traits = options->algorithm->traits;
  const gboolean iterates = (traits & MZ_TRAIT_THRESHOLDS) != 0;
  GtkWidget *iterations = get_cell(self, ITERATIONS);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->values[DISTINCT])),
                         mz_options_resolve(options).repeats != MZ_REPEATS_SKIP);
  if (iterates == gtk_widget_get_visible(iterations))
    return;
  gtk_widget_set_visible(iterations, iterates);
  g_object_set(self->small_print, "orientation",
               iterates ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self));
  g_object_set(gtk_layout_manager_get_layout_child(layout, self->small_print), "column", iterates,
               "column-span", COLUMNS - iterates, NULL);
}

void mz_statistics_show(MzStatistics *self, MzRun *run) {
  const MzPicture *picture = mz_run_get_picture(run);
  arrange(self, mz_run_get_options(run));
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
  set_figure(self, GENERATED, MZ_COUNT(counters->generated));
  set_figure(self, DISTINCT,
             mz_problem_counts_distinct(&picture->problem) ? MZ_COUNT(counters->distinct) : "—");
}
