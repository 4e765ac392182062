#include "mz-pane.h"

#include "mz-explain-cell.h"
#include "mz-option-row.h"
#include "mz-statistics.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  WIDTH_FOR_ONE_ROW = 600
};

static const MzOption own_options[] = {MZ_OPTION_ALGORITHM, MZ_OPTION_HEURISTIC, MZ_OPTION_TIES,
                                       MZ_OPTION_WEIGHT};

struct _MzPane {
  GtkBox parent_instance;
  MzPlayer *player;
  MzViewport *viewport;
  guint index;
  gboolean is_narrow;
  guint idle;
  GtkWidget *header;
  GtkWidget *controls[G_N_ELEMENTS(own_options)];
  GtkWidget *remove;
  GtkLabel *warning;
  MzCanvas *canvas;
  GtkLabel *caption;
  MzStatistics *statistics;
};

G_DEFINE_FINAL_TYPE(MzPane, mz_pane, GTK_TYPE_BOX)

static MzLineup *get_lineup(MzPane *self) {
  return mz_player_get_lineup(self->player);
}

static void update_caption(MzPane *self) {
  MzRun *run = mz_lineup_get(get_lineup(self), self->index);
  const MzPicture *picture = mz_run_get_picture(run);
  const MzPoint point = mz_viewport_get_subject(self->viewport);
  g_autofree char *text = NULL;
  if (picture != NULL && mz_grid_contains(picture->problem.board->grid, point))
    text = mz_explain_values(picture, mz_run_get_events(run), mz_canvas_get_audit(self->canvas),
                             mz_grid_cell(picture->problem.board->grid, point));
  const gboolean shown = text != NULL && *text != '\0';
  gtk_widget_set_visible(GTK_WIDGET(self->caption), shown);
  if (!shown)
    return;
  mz_label_update_prose(self->caption, text);
  /* It keeps out of the half that the cell is in. */
  const MzView view = mz_viewport_get_view(self->viewport);
  const gboolean is_low =
      view.y + point.y * view.cell > gtk_widget_get_height(GTK_WIDGET(self->canvas)) * 0.65;
  gtk_widget_set_valign(GTK_WIDGET(self->caption), is_low ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void update(MzPane *self) {
  MzLineup *lineup = get_lineup(self);
  if (self->index >= mz_lineup_count(lineup))
    return;
  update_caption(self);
  const gboolean comparing = mz_lineup_count(lineup) > 1;
  MzRun *run = mz_lineup_get(lineup, self->index);
  g_autofree char *warning = comparing ? mz_run_dup_warning(run) : NULL;
  mz_label_update(self->warning, warning != NULL ? warning : "");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->warning), warning);
  gtk_widget_set_visible(GTK_WIDGET(self->warning), comparing);
  mz_widget_show_between_strokes(self->statistics, mz_player_get_document(self->player),
                                 comparing && !mz_lineup_has_results(lineup));
  if (comparing)
    mz_statistics_show(self->statistics, run);
}

/* In a narrow pane the algorithm has a row to itself, and the weight does without its buttons, so
 * that four panes fit the smallest window. */
static void arrange_controls(MzPane *self, gboolean is_wide) {
  const int last = G_N_ELEMENTS(own_options) - 1;
  for (int i = 1; i <= last; i++)
    mz_widget_move_in_grid(self->controls[i], is_wide ? i : i - 1, is_wide ? 0 : 1);
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(self->header);
  g_object_set(gtk_layout_manager_get_layout_child(layout, self->controls[0]), "column-span",
               is_wide ? 1 : last - 1, NULL);
  mz_widget_move_in_grid(self->remove, is_wide ? last + 1 : last - 1, 0);
  for (GtkWidget *part = gtk_widget_get_first_child(self->controls[last]); part != NULL;
       part = gtk_widget_get_next_sibling(part))
    if (GTK_IS_BUTTON(part))
      gtk_widget_set_visible(part, is_wide);
}

static void arrange(MzPane *self) {
  const guint count = mz_lineup_count(get_lineup(self));
  const gboolean is_wide = count <= 2 && !self->is_narrow;
  gtk_widget_set_visible(self->header, count > 1);
  gtk_widget_set_visible(self->remove, count > 2);
  arrange_controls(self, is_wide);
  mz_statistics_set_single_row(self->statistics, is_wide);
  mz_widget_set_style(GTK_WIDGET(self), "active-pane",
                      count > 1 && self->index == mz_lineup_get_active(get_lineup(self)));
}

static void on_width_changed(gpointer data) {
  MzPane *self = data;
  self->idle = 0;
  arrange(self);
}

/* The controls must not move during a layout. */
static void on_resize(MzPane *self, int width) {
  if (self->is_narrow != (width < WIDTH_FOR_ONE_ROW) && self->idle == 0)
    self->idle = g_idle_add_once(on_width_changed, self);
  self->is_narrow = width < WIDTH_FOR_ONE_ROW;
}

static void mz_pane_dispose(GObject *object) {
  g_clear_handle_id(&MZ_PANE(object)->idle, g_source_remove);
  G_OBJECT_CLASS(mz_pane_parent_class)->dispose(object);
}

static void mz_pane_finalize(GObject *object) {
  g_object_unref(MZ_PANE(object)->player);
  g_object_unref(MZ_PANE(object)->viewport);
  G_OBJECT_CLASS(mz_pane_parent_class)->finalize(object);
}

static void mz_pane_class_init(MzPaneClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_pane_dispose;
  G_OBJECT_CLASS(class)->finalize = mz_pane_finalize;
}

static void mz_pane_init(MzPane *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "pane");
}

static void build_header(MzPane *self) {
  self->header = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, "margin-start",
                              8, "margin-end", 8, "margin-top", 4, NULL);
  for (int i = 0; i < (int)G_N_ELEMENTS(own_options); i++) {
    self->controls[i] = mz_option_control_new(get_lineup(self), self->index, own_options[i]);
    /* The focus goes to the button within a drop-down, which GTK 4.8 leaves nameless. */
    if (GTK_IS_DROP_DOWN(self->controls[i]))
      mz_widget_set_name(gtk_widget_get_first_child(self->controls[i]),
                         gtk_widget_get_tooltip_text(self->controls[i]));
    gtk_grid_attach(GTK_GRID(self->header), self->controls[i], i, 0, 1, 1);
  }
  self->remove =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                   _("Remove This Pane"), "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->remove), "u", self->index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->remove), "win.remove-pane");
  mz_widget_name_from_tooltips(self->remove);
  gtk_grid_attach(GTK_GRID(self->header), self->remove, G_N_ELEMENTS(own_options), 0, 1, 1);
  gtk_box_append(GTK_BOX(self), self->header);
  self->warning = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "margin-start", 8,
                               "margin-end", 8, "height-request", 20, "css-classes",
                               (const char *[]){"caption", "warning", NULL}, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->warning));
}

/* A click on the maze would also draw. */
static void focus_on_click(MzPane *self, gpointer part) {
  GtkGesture *click = gtk_gesture_click_new();
  MZ_CONNECT(click, "pressed", mz_pane_focus, self);
  gtk_widget_add_controller(part, GTK_EVENT_CONTROLLER(click));
}

MzPane *mz_pane_new(MzPlayer *player, guint index, MzViewport *viewport, MzBrush *brush) {
  MzPane *self = g_object_new(MZ_TYPE_PANE, NULL);
  self->player = g_object_ref(player);
  self->viewport = g_object_ref(viewport);
  self->index = index;
  build_header(self);

  self->canvas = mz_canvas_new(player, index, viewport, brush);
  self->caption = mz_label_new("", "floating");
  g_object_set(self->caption, "halign", GTK_ALIGN_START, "can-target", FALSE, "max-width-chars", 90,
               NULL);
  GtkOverlay *overlay =
      g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, "vexpand", TRUE, NULL);
  gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->caption));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(overlay));

  self->statistics = g_object_new(MZ_TYPE_STATISTICS, "margin-start", 8, "margin-end", 8,
                                  "margin-bottom", 4, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->statistics));

  focus_on_click(self, self->warning);
  focus_on_click(self, self->statistics);

  MZ_CONNECT(self->canvas, "resize", on_resize, self);
  MZ_CONNECT(player, "changed", update, self);
  MZ_CONNECT(viewport, "changed", update, self);
  MZ_CONNECT(get_lineup(self), "rearranged", arrange, self);
  arrange(self);
  update(self);
  return self;
}

void mz_pane_focus(MzPane *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}
