#include "mz-chart-view.h"

#include "mz-chart.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

static MzChart make_chart(GtkWidget *widget, MzPlayer *player) {
  MzRun *run = mz_player_get_run(player);
  return (MzChart){mz_run_get_picture(run), mz_run_get_outline(run), mz_theme_get_palette(),
                   gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer player) {
  const MzChart chart = make_chart(GTK_WIDGET(area), player);
  if (chart.picture != NULL)
    mz_chart_paint(&chart, cr);
}

static void on_pressed(GtkEventController *click, int count G_GNUC_UNUSED, double x, double y,
                       MzPlayer *player) {
  const MzChart chart = make_chart(gtk_event_controller_get_widget(click), player);
  const MzIteration *iteration = chart.picture != NULL ? mz_chart_locate(&chart, x, y) : NULL;
  if (iteration != NULL)
    mz_player_seek(player, iteration->first_step);
}

static gboolean on_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard G_GNUC_UNUSED,
                           GtkTooltip *tooltip, MzPlayer *player) {
  const MzChart chart = make_chart(widget, player);
  const MzIteration *iteration = chart.picture != NULL ? mz_chart_locate(&chart, x, y) : NULL;
  if (iteration == NULL)
    return FALSE;
  g_autofree char *work = mz_chart_write_work(chart.outline, iteration);
  g_autofree char *text = g_strdup_printf(
      _("Iteration %s, threshold %s, expansions %s. Click to go there."),
      MZ_COUNT(iteration - (const MzIteration *)chart.outline->iterations->data + 1),
      MZ_COST(&chart.picture->problem, iteration->threshold), work);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

GtkWidget *mz_chart_view_new(MzWorkspace *workspace) {
  MzPlayer *player = workspace->player;
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "content-height", 80, "vexpand", TRUE, "has-tooltip", TRUE, NULL);
  gtk_widget_set_cursor_from_name(area, "pointer");
  mz_widget_set_name(area, _("Work per iteration"));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, player, NULL);
  g_signal_connect(area, "query-tooltip", G_CALLBACK(on_tooltip), player);
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), player);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(click));
  mz_theme_watch(area);
  MZ_CONNECT(workspace->narrator, "changed", gtk_widget_queue_draw, area);
  return area;
}
