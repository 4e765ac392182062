#include "mz-tryout-page.h"

#include "mz-plot-view.h"
#include "mz-plot.h"
#include "mz-results.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  MARK_SIZE = 16
};

typedef enum {
  PART_ONE_QUERY,
  PART_PROGRESS,
  PART_PLOT,
  PART_COUNT,
} Part;

struct _MzTryoutPage {
  GtkBox parent_instance;
  MzTryout *tryout;
  GtkWidget *parts[PART_COUNT];
  GtkWidget *heirs[PART_COUNT]; /* take the focus from the part before */
  Part shown;
  GtkLabel *title;
  GtkLabel *summaries[MZ_MOST_RUNS];
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(MzTryoutPage, mz_tryout_page, GTK_TYPE_BOX)

static void show_results(MzTryoutPage *self, const MzContest *contest) {
  g_autofree char *title = mz_contest_dup_title(contest);
  g_autofree char *note = mz_contest_dup_note(contest);
  mz_label_update(self->title, title);
  mz_label_update(self->note, note != NULL ? note : "");
  gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
  for (guint i = 0; i < MZ_MOST_RUNS; i++) {
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->summaries[i])),
                           i < contest->contenders->len);
    if (i >= contest->contenders->len)
      continue;
    const MzContender *contender = mz_contest_get_contender(contest, i);
    g_autofree char *summary = mz_contest_summarise(contest, contender);
    g_autofree char *line = g_strdup_printf(_("%s: %s"), contender->name, summary);
    mz_label_update_prose(self->summaries[i], line);
  }
}

static void refresh(MzTryoutPage *self) {
  const MzContest *contest = mz_tryout_get_results(self->tryout);
  const Part idle = contest != NULL ? PART_PLOT : PART_ONE_QUERY;
  const Part part = mz_tryout_is_running(self->tryout) ? PART_PROGRESS : idle;
  if (contest != NULL)
    show_results(self, contest);
  if (part == self->shown)
    return;
  GtkWidget *old = self->parts[self->shown];
  GtkRoot *root = gtk_widget_get_root(old);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  self->shown = part;
  gtk_widget_set_visible(self->parts[part], TRUE);
  if (focus != NULL && gtk_widget_is_ancestor(focus, old))
    gtk_widget_grab_focus(self->heirs[part]);
  gtk_widget_set_visible(old, FALSE);
}

static void mz_tryout_page_finalize(GObject *object) {
  g_object_unref(MZ_TRYOUT_PAGE(object)->tryout);
  G_OBJECT_CLASS(mz_tryout_page_parent_class)->finalize(object);
}

static void mz_tryout_page_class_init(MzTryoutPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_tryout_page_finalize;
}

static void mz_tryout_page_init(MzTryoutPage *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}

static GtkBox *make_column(int spacing) {
  return GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing));
}

static gboolean show_progress(GtkWidget *bar, GdkFrameClock *clock G_GNUC_UNUSED, gpointer tryout) {
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), mz_tryout_get_fraction(tryout));
  return gtk_widget_get_mapped(bar);
}

static void follow_progress(GtkWidget *bar, MzTryout *tryout) {
  gtk_widget_add_tick_callback(bar, show_progress, g_object_ref(tryout), g_object_unref);
}

static GtkWidget *make_progress(MzTryoutPage *self) {
  GtkWidget *bar = gtk_progress_bar_new();
  mz_widget_set_name(bar, _("Trying the queries…"));
  g_signal_connect_object(bar, "map", G_CALLBACK(follow_progress), self->tryout, G_CONNECT_AFTER);
  self->heirs[PART_PROGRESS] =
      g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline", TRUE, "halign",
                   GTK_ALIGN_END, "focus-on-click", FALSE, NULL);
  MZ_CONNECT(self->heirs[PART_PROGRESS], "clicked", mz_tryout_stop, self->tryout);
  GtkBox *column = make_column(10);
  gtk_box_append(column, GTK_WIDGET(mz_line_new(_("Trying the queries…"), "heading")));
  gtk_box_append(column, bar);
  gtk_box_append(column, self->heirs[PART_PROGRESS]);
  return GTK_WIDGET(column);
}

static GtkWidget *make_icon_button(const char *icon, const char *tooltip) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                   "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  mz_widget_set_name(button, tooltip);
  return button;
}

static GtkWidget *make_button(const char *label, const char *tooltip, const char *action) {
  return g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, "action-name",
                      action, "focus-on-click", FALSE, "hexpand", TRUE, NULL);
}

/* They stand below the part that scrolls, so that no number of panes hides them. */
static GtkWidget *make_buttons(MzTryoutPage *self) {
  GtkWidget *copy = make_icon_button("edit-copy-symbolic", _("Copy the Table"));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(copy), "win.copy-results");
  self->heirs[PART_ONE_QUERY] = make_button(
      _("Try 100 Queries"), _("Run every pane between many starts and goals, and plot the results"),
      "win.try-queries");
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(row), "page-buttons");
  gtk_box_append(row, make_button(_("First Difference"),
                                  _("Go to the first step at which two runs differ"),
                                  "win.first-difference"));
  gtk_box_append(row, self->heirs[PART_ONE_QUERY]);
  gtk_box_append(row, copy);
  return GTK_WIDGET(row);
}

static GtkWidget *make_heading(MzTryoutPage *self) {
  GtkWidget *back = make_icon_button("go-previous-symbolic", _("Back to This Query"));
  GtkWidget *export = make_icon_button("document-save-symbolic", _("Export as CSV"));
  MZ_CONNECT(back, "clicked", mz_tryout_stop, self->tryout);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(export), "win.export-queries");
  self->title = mz_line_new("", "heading");
  g_object_set(self->title, "hexpand", TRUE, "yalign", 0.5, NULL);
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(row), "plot-title");
  gtk_box_append(row, back);
  gtk_box_append(row, GTK_WIDGET(self->title));
  gtk_box_append(row, export);
  return GTK_WIDGET(row);
}

static void draw_mark(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                      gpointer series) {
  mz_plot_paint_mark(cr, mz_theme_get_palette(), GPOINTER_TO_UINT(series), width / 2.0,
                     height / 2.0);
}

static GtkWidget *make_key_row(MzTryoutPage *self, guint series) {
  GtkWidget *mark = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", MARK_SIZE,
                                 "content-height", MARK_SIZE, "valign", GTK_ALIGN_START,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(mark), draw_mark, GUINT_TO_POINTER(series), NULL);
  mz_theme_watch(mark);
  self->summaries[series] = mz_label_new("", "small");
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
  gtk_box_append(row, mark);
  gtk_box_append(row, GTK_WIDGET(self->summaries[series]));
  return GTK_WIDGET(row);
}

static GtkWidget *make_plot(MzTryoutPage *self) {
  GtkLabel *caption = mz_label_new("", "status");
  self->heirs[PART_PLOT] = mz_plot_view_new(self->tryout, caption);
  self->note = mz_label_new("", "small");
  GtkBox *column = make_column(4);
  gtk_box_append(column, make_heading(self));
  gtk_box_append(column, self->heirs[PART_PLOT]);
  for (guint i = 0; i < MZ_MOST_RUNS; i++)
    gtk_box_append(column, make_key_row(self, i));
  gtk_box_append(column, GTK_WIDGET(self->note));
  gtk_box_append(column, GTK_WIDGET(caption));
  return GTK_WIDGET(column);
}

GtkWidget *mz_tryout_page_new(MzWorkspace *workspace, const char *name) {
  MzTryoutPage *self = g_object_new(MZ_TYPE_TRYOUT_PAGE, NULL);
  self->tryout = g_object_ref(workspace->tryout);
  GtkWidget *const contents[PART_COUNT] = {[PART_ONE_QUERY] = mz_results_new(workspace),
                                           [PART_PROGRESS] = make_progress(self),
                                           [PART_PLOT] = make_plot(self)};
  for (Part part = 0; part < PART_COUNT; part++) {
    self->parts[part] = GTK_WIDGET(make_column(0));
    gtk_widget_set_visible(self->parts[part], part == self->shown);
    gtk_box_append(GTK_BOX(self->parts[part]), mz_scrolling_page_new(contents[part], name));
    gtk_box_append(GTK_BOX(self), self->parts[part]);
  }
  gtk_box_append(GTK_BOX(self->parts[PART_ONE_QUERY]), make_buttons(self));
  MZ_CONNECT(self->tryout, "changed", refresh, self);
  return GTK_WIDGET(self);
}
