#include "mz-pane.h"

#include "mz-algorithm-button.h"
#include "mz-canvas.h"
#include "mz-editor.h"
#include "mz-explain-state.h"
#include "mz-pair.h"
#include "mz-prose.h"
#include "mz-rules-button.h"
#include "mz-rules-text.h"
#include "mz-tree-canvas.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _MzPane {
  GtkBox parent_instance;
  MzWorkspace *workspace;
  guint index;
  GtkWidget *controls;
  GtkLabel *remark;
  GtkWidget *add;
  GtkWidget *remove;
  GtkLabel *name;
  MzCanvas *canvas;
  MzTreeCanvas *tree;
  MzPair *pair;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE(MzPane, mz_pane, GTK_TYPE_BOX)

/* NULL for a pane that is on its way out. */
static MzRun *get_run(MzPane *self) {
  MzLineup *lineup = self->workspace->lineup;
  return self->index < mz_lineup_count(lineup) ? mz_lineup_get(lineup, self->index) : NULL;
}

/* It would cover a search that is moving, and could not be read. */
static void update_caption(MzPane *self) {
  MzRun *run = get_run(self);
  const MzPicture *picture = run != NULL ? mz_run_get_picture(run) : NULL;
  const MzState state = mz_hit_get_state(mz_viewport_get_subject(self->workspace->viewport));
  /* Beside its tree, a board has its values on show already, and no corner to spare. */
  const gboolean is_told = picture != NULL && mz_space_tells_moves(picture->problem.space) &&
                           mz_viewport_get_views(self->workspace->viewport) != MZ_VIEWS_PROBLEM;
  g_autofree char *text = NULL;
  if (picture != NULL && !is_told && state != MZ_NO_STATE &&
      !mz_player_is_moving(self->workspace->player) &&
      !mz_viewport_conceals(self->workspace->viewport) &&
      mz_tools_get_hint(self->workspace->tools) == NULL)
    text = mz_explain_values(picture, mz_run_get_events(run), mz_canvas_get_audit(self->canvas),
                             state);
  const gboolean shown = text != NULL && *text != '\0';
  gtk_widget_set_visible(GTK_WIDGET(self->caption), shown);
  if (!shown)
    return;
  mz_label_update_prose(self->caption, text);
  /* It keeps out of the half that the state is in. */
  const gboolean is_low = mz_viewport_locate(self->workspace->viewport, mz_hit_state(state)).y >
                          gtk_widget_get_height(GTK_WIDGET(self->canvas)) * 0.65;
  gtk_widget_set_valign(GTK_WIDGET(self->caption), is_low ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void update_title(MzPane *self) {
  MzLineup *lineup = self->workspace->lineup;
  MzRun *run = get_run(self);
  if (run == NULL)
    return;
  const guint count = mz_lineup_is_comparing(lineup) ? mz_lineup_count(lineup) : 1;
  const MzPicture *picture = mz_run_get_picture(run);
  g_autofree char *warning = mz_run_dup_warning(run);
  g_autofree char *heuristic = mz_rules_name_heuristic(
      picture != NULL ? &picture->problem.space->rules : mz_run_get_options(run));
  g_autofree char *conventions = mz_rules_name_conventions(mz_run_get_options(run));
  g_autofree char *name = mz_lineup_dup_name(lineup, self->index);
  g_autoptr(GString) remark = g_string_new(strstr(name, heuristic) == NULL ? heuristic : "");
  if (*conventions != '\0')
    g_string_append_printf(remark, " · %s", conventions);
  if (warning != NULL)
    g_string_append_printf(remark, " · %s",
                           mz_run_get_refusal(run) != NULL ? warning : _("may not be cheapest"));
  if (picture != NULL && picture->iterations->len > 0) {
    g_string_append(remark, " · ");
    g_string_append_printf(remark, _("iteration %s"), MZ_COUNT(picture->iterations->len));
  }
  if (g_str_has_prefix(remark->str, " · "))
    g_string_erase(remark, 0, strlen(" · "));
  if (mz_label_update(self->remark, remark->str))
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->remark), warning);
  g_autofree char *work =
      g_strdup_printf(_("%s · %s expanded"), name,
                      MZ_COUNT(picture != NULL ? picture->tally.counters.expanded : 0));
  mz_label_update(self->name, mz_lineup_is_replaying(lineup) ? name : work);
  /* It keeps its room, so that a second click on it does not land on a pane's Remove. */
  gtk_widget_set_visible(self->add, count > 2 || (count == 2 && self->index == 1));
  gtk_widget_set_child_visible(self->add, count < MZ_MOST_RUNS && self->index == count - 1);
  gtk_widget_set_visible(self->remove, count > 2);
  mz_widget_set_style(GTK_WIDGET(self), "compared", count > 1);
  mz_widget_set_style(GTK_WIDGET(self), "active",
                      count > 1 && self->index == mz_lineup_get_active(lineup));
}

/* Says whether that took the focus away. */
static gboolean show_canvas(gpointer canvas, gboolean shown) {
  GtkWidget *overlay = gtk_widget_get_parent(canvas);
  const gboolean had_focus = gtk_widget_get_focus_child(gtk_widget_get_parent(overlay)) == overlay;
  const gboolean was_shown = gtk_widget_get_visible(overlay);
  gtk_widget_set_visible(overlay, shown);
  return had_focus && was_shown && !shown;
}

static void update_views(MzPane *self) {
  const MzViews views = mz_viewport_get_views(self->workspace->viewport);
  mz_pair_set_second_share(self->pair, mz_editor_kind_of(self->workspace->document)->tree_share);
  gboolean lost_focus = show_canvas(self->canvas, views != MZ_VIEWS_TREE);
  lost_focus |= show_canvas(self->tree, views != MZ_VIEWS_PROBLEM);
  if (lost_focus)
    mz_pane_focus(self);
}

static void mz_pane_finalize(GObject *object) {
  g_object_unref(MZ_PANE(object)->workspace);
  G_OBJECT_CLASS(mz_pane_parent_class)->finalize(object);
}

static void mz_pane_class_init(MzPaneClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_pane_finalize;
}

static void mz_pane_init(MzPane *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "pane");
}

static GtkWidget *make_button(const char *icon, const char *tooltip) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                   "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  mz_widget_set_name(button, tooltip);
  return button;
}

static GtkWidget *make_controls(MzPane *self) {
  self->remark = mz_line_new("", "byline");
  g_object_set(self->remark, "hexpand", TRUE, "max-width-chars", 1, NULL);
  /* A click on the canvas would also draw. */
  GtkGesture *click = gtk_gesture_click_new();
  MZ_CONNECT(click, "pressed", mz_pane_focus, self);
  gtk_widget_add_controller(GTK_WIDGET(self->remark), GTK_EVENT_CONTROLLER(click));
  self->add = make_button("list-add-symbolic", _("Add a Pane"));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->add), "win.add-pane");
  self->remove = make_button("window-close-symbolic", _("Remove This Pane"));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->remove), "u", self->index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->remove), "win.remove-pane");

  GtkBox *controls = g_object_new(GTK_TYPE_BOX, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(controls), "pane-title");
  gtk_box_append(controls, mz_algorithm_button_new(self->workspace->lineup, self->index, FALSE));
  gtk_box_append(controls, GTK_WIDGET(self->remark));
  gtk_box_append(controls, mz_rules_button_new(self->workspace->lineup, self->index, FALSE));
  gtk_box_append(controls, self->remove);
  gtk_box_append(controls, self->add);
  return GTK_WIDGET(controls);
}

MzPane *mz_pane_new(MzWorkspace *workspace, guint index) {
  MzPane *self = g_object_new(MZ_TYPE_PANE, NULL);
  self->workspace = g_object_ref(workspace);
  self->index = index;
  self->controls = make_controls(self);
  self->name = mz_line_new("", "pane-name");
  gtk_label_set_xalign(self->name, 0.5F);
  GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "vexpand", TRUE, NULL);
  self->canvas = mz_canvas_new(workspace, index, overlay);
  self->caption = mz_label_new("", "floating");
  g_object_set(self->caption, "halign", GTK_ALIGN_CENTER, "can-target", FALSE, "max-width-chars",
               90, NULL);
  gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->caption));
  gtk_box_append(GTK_BOX(self), self->controls);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->name));
  GtkWidget *tree = gtk_overlay_new();
  self->tree = mz_tree_canvas_new(workspace, index, GTK_OVERLAY(tree));
  self->pair = MZ_PAIR(mz_pair_new(GTK_WIDGET(overlay), tree));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->pair));

  MZ_CONNECT(workspace->narrator, "changed", update_title, self);
  MZ_CONNECT(workspace->narrator, "changed", update_caption, self);
  MZ_CONNECT(workspace->viewport, "changed", update_caption, self);
  MZ_CONNECT(workspace->tools, "notify::hint", update_caption, self);
  MZ_CONNECT(workspace->viewport, "changed", update_views, self);
  update_views(self);
  update_title(self);
  update_caption(self);
  return self;
}

void mz_pane_set_title(MzPane *self, MzTitle title) {
  gtk_widget_set_visible(self->controls, title == MZ_TITLE_CONTROLS);
  gtk_widget_set_visible(GTK_WIDGET(self->name), title == MZ_TITLE_NAME);
}

void mz_pane_focus(MzPane *self) {
  const gboolean is_alone = mz_viewport_get_views(self->workspace->viewport) == MZ_VIEWS_TREE;
  gtk_widget_grab_focus(is_alone ? GTK_WIDGET(self->tree) : GTK_WIDGET(self->canvas));
}

void mz_pane_zoom_tree(MzPane *self, double factor) {
  mz_tree_canvas_zoom(self->tree, factor);
}
