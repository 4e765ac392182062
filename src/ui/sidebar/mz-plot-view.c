#include "mz-plot-view.h"

#include "mz-plot.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  LEAST_HEIGHT = 168,
  PAGE = 10, /* queries */
};

struct _MzPlotView {
  GtkDrawingArea parent_instance;
  MzTryout *tryout;
  GtkLabel *caption;
  guint marked;
};

G_DEFINE_FINAL_TYPE(MzPlotView, mz_plot_view, GTK_TYPE_DRAWING_AREA)

static MzPlot make_plot(MzPlotView *self) {
  return (MzPlot){mz_tryout_get_results(self->tryout), mz_theme_get_palette(),
                  gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)),
                  self->marked};
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED) {
  const MzPlot plot = make_plot(MZ_PLOT_VIEW(area));
  if (plot.contest != NULL)
    mz_plot_paint(&plot, cr);
}

static void mark(MzPlotView *self, guint query) {
  g_autofree char *text =
      query != MZ_NO_QUERY
          ? mz_contest_describe_query(mz_tryout_get_results(self->tryout), query)
          : g_strdup(_("Click a point to open its query, or use the arrow keys and Enter."));
  self->marked = query;
  mz_label_update_prose(self->caption, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                 -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void unmark(MzPlotView *self) {
  mark(self, MZ_NO_QUERY);
}

static guint locate(MzPlotView *self, double x, double y) {
  const MzPlot plot = make_plot(self);
  return plot.contest != NULL ? mz_plot_locate(&plot, x, y) : MZ_NO_QUERY;
}

static void on_pressed(MzPlotView *self, int count, double x, double y) {
  const guint query = locate(self, x, y);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (query != MZ_NO_QUERY && count == 1) {
    mark(self, query);
    mz_tryout_open(self->tryout, query);
  }
}

static gboolean on_tooltip(MzPlotView *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip) {
  const guint query = keyboard ? MZ_NO_QUERY : locate(self, x, y);
  if (query == MZ_NO_QUERY || query == self->marked) /* which the caption describes */
    return FALSE;
  g_autofree char *text = mz_contest_describe_query(mz_tryout_get_results(self->tryout), query);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static gboolean on_key(MzPlotView *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers) {
  static const struct {
    guint key;
    int places;
  } moves[] = {
      {GDK_KEY_Left, -1},       {GDK_KEY_Right, 1},        {GDK_KEY_Home, -MZ_CONTEST_QUERIES},
      {GDK_KEY_Page_Up, -PAGE}, {GDK_KEY_Page_Down, PAGE}, {GDK_KEY_End, MZ_CONTEST_QUERIES},
  };
  const MzPlot plot = make_plot(self);
  if (plot.contest == NULL || (modifiers & gtk_accelerator_get_default_mod_mask()) != 0)
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    mz_tryout_open(self->tryout, self->marked);
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (moves[i].key == key) {
      mark(self, mz_plot_move(&plot, moves[i].places));
      return TRUE;
    }
  }
  return FALSE;
}

static void mz_plot_view_finalize(GObject *object) {
  g_object_unref(MZ_PLOT_VIEW(object)->tryout);
  g_object_unref(MZ_PLOT_VIEW(object)->caption);
  G_OBJECT_CLASS(mz_plot_view_parent_class)->finalize(object);
}

static void mz_plot_view_class_init(MzPlotViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_plot_view_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "plot");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void mz_plot_view_init(MzPlotView *self) {
  g_object_set(self, "content-height", LEAST_HEIGHT, "vexpand", TRUE, "has-tooltip", TRUE,
               "focusable", TRUE, NULL);
  mz_widget_set_name(self, _("Work and cost of each query"));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_tooltip), NULL);
  GtkGesture *click = gtk_gesture_click_new();
  MZ_CONNECT(click, "pressed", on_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  GtkEventController *keys = gtk_event_controller_key_new();
  MZ_CONNECT(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  mz_theme_watch(self);
}

GtkWidget *mz_plot_view_new(MzTryout *tryout, GtkLabel *caption) {
  MzPlotView *self = g_object_new(MZ_TYPE_PLOT_VIEW, NULL);
  self->tryout = g_object_ref(tryout);
  self->caption = g_object_ref(caption);
  MZ_CONNECT(tryout, "changed", unmark, self);
  unmark(self);
  return GTK_WIDGET(self);
}
