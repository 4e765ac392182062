#include "mz-status-bar.h"

#include "mz-document-generation.h"
#include "mz-document-kind.h"
#include "mz-editor.h"
#include "mz-status.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  LONG_SECONDS = 120
};

struct _MzStatusBar {
  AdwBin parent_instance;
  MzWorkspace *workspace;
  GtkLabel *status;
  GtkWidget *notice;
  GtkLabel *warning;
  GtkWidget *skip;
  GtkMenuButton *remedies;
  GtkLabel *reason;
  GtkBox *quicker;
  GtkWidget *cancel;
  GtkLabel *cell;
  GtkWidget *verdict;
  GtkLabel *verdict_name;
  GtkLabel *verdict_reason;
  GMenu *kind_view;
  GMenu *view_menu;
  GMenuItem *overlays; /* its first section, while that is left out */
};

G_DEFINE_FINAL_TYPE(MzStatusBar, mz_status_bar, ADW_TYPE_BIN)

/* The place of a run that is hopeless and not over, or -1. */
static int find_hopeless(MzLineup *lineup) {
  for (guint i = 0; i < mz_lineup_count(lineup); i++) {
    const MzSurvey *survey = mz_run_get_survey(mz_lineup_get(lineup, i));
    if (survey != NULL && survey->slow_after > 0 && !mz_run_has_ended(mz_lineup_get(lineup, i)))
      return (int)i;
  }
  return -1;
}

static char *warn_of_work(MzStatusBar *self, const MzSurvey *survey) {
  mz_label_update(self->reason,
                  survey->reachable
                      ? _("IDA* remembers only its current path, so it expands the same nodes "
                          "again by every route and in every iteration. These remember more:")
                      : _("IDA* remembers only its current path, so it must try every route from "
                          "the start before it can tell that there is none. These remember more:"));
  if (!survey->reachable)
    return g_strdup(_("This will take long: the goal cannot be reached, but IDA* does not know."));
  return g_strdup_printf(_("This will take long: IDA* needs over %s expansions, and A* %s."),
                         MZ_COUNT(survey->slow_after), MZ_COUNT(survey->astar_expanded));
}

static char *warn_of_wait(MzPlayer *player) {
  MzLineup *lineup = mz_player_get_lineup(player);
  const guint64 rate = mz_player_get_rate(player);
  const guint64 step = mz_lineup_get_step(lineup);
  if (!mz_player_is_playing(player) || rate == 0)
    return NULL;
  const guint64 seconds = (MAX(mz_lineup_count_known_steps(lineup), step) - step) / rate;
  const guint64 minutes = (seconds + 30) / 60;
  if (seconds < LONG_SECONDS)
    return NULL;
  return minutes < 120
             ? g_strdup_printf(_("About %s minutes to go at this speed."), MZ_COUNT(minutes))
             : g_strdup_printf(_("Over %s hours to go at this speed."), MZ_COUNT(minutes / 60));
}

static char *find_slow_options(const MzWorkspace *workspace) {
  MzLineup *lineup = workspace->lineup;
  g_autoptr(MzWorld) world = mz_document_dup_world(workspace->document);
  char *warning = NULL;
  for (guint i = 0; i < mz_lineup_count(lineup) && warning == NULL; i++)
    if (!mz_run_has_ended(mz_lineup_get(lineup, i)))
      warning = mz_search_dup_time_warning(world, mz_run_get_options(mz_lineup_get(lineup, i)));
  return warning;
}

static void update(MzStatusBar *self) {
  MzPlayer *player = self->workspace->player;
  MzLineup *lineup = self->workspace->lineup;
  const gboolean practising = mz_workspace_get_mode(self->workspace) == MZ_MODE_PRACTISE;
  const int hopeless = find_hopeless(lineup);
  const char *hint = mz_tools_get_hint(self->workspace->tools);
  g_autofree char *status = practising ? g_strdup("") : mz_status_describe(self->workspace);
  g_autofree char *warning =
      hopeless >= 0 ? warn_of_work(self, mz_run_get_survey(mz_lineup_get(lineup, hopeless)))
                    : find_slow_options(self->workspace);
  if (warning == NULL)
    warning = warn_of_wait(player);
  const gboolean warns = warning != NULL && !practising && hint == NULL;
  mz_label_update(self->status, hint != NULL ? hint : status);
  mz_label_update(self->warning, warns ? warning : "");
  gtk_widget_set_visible(GTK_WIDGET(self->status), !warns);
  gtk_widget_set_visible(self->notice, warns);
  gtk_widget_set_visible(self->skip, mz_lineup_is_known_whole(lineup) || hopeless < 0);
  gtk_widget_set_visible(GTK_WIDGET(self->remedies), hopeless >= 0);
  gtk_widget_set_visible(self->cancel,
                         mz_document_get_generation(self->workspace->document) != NULL);
}

static void update_cell(MzStatusBar *self) {
  g_autofree char *text =
      mz_status_describe_part(self->workspace, mz_viewport_get_pointed(self->workspace->viewport));
  mz_label_update(self->cell, text);
}

static void update_verdict(MzStatusBar *self) {
  static const struct {
    const char *style;
    const char *name;
    const char *meaning;
  } verdicts[] = {
      [MZ_ESTIMATES_CONSISTENT] =
          {"success", N_("h is consistent"),
           N_("h is 0 at each goal, and falls along no edge by more than the edge costs. So it is "
              "admissible too: it never overestimates.")},
      [MZ_ESTIMATES_INCONSISTENT] =
          {"warning", N_("h is admissible, not consistent"),
           N_("h never overestimates, but it falls along an edge by more than the edge costs.")},
      [MZ_ESTIMATES_OVER] = {"error", N_("h is not admissible"),
                             N_("h overestimates, so it is neither admissible nor consistent.")},
  };
  MzDocument *document = self->workspace->document;
  const MzDocumentKind *kind = mz_document_kind_get(mz_document_get_kind(document));
  MzRun *run = mz_player_get_run(self->workspace->player);
  const MzPicture *picture = mz_run_get_picture(run);
  const MzHeuristic chosen = mz_run_get_options(run)->heuristic;
  MzEstimates verdict = MZ_ESTIMATES_CONSISTENT;
  g_autofree char *flaw = NULL;
  if (kind->judge != NULL && mz_run_has_ends(run) &&
      (chosen == MZ_HEURISTIC_AUTO || chosen == MZ_HEURISTIC_TABLE))
    flaw = kind->judge(mz_document_get_world(document),
                       picture != NULL ? picture->problem.space : NULL, &verdict);
  gtk_widget_set_visible(self->verdict, flaw != NULL);
  if (flaw == NULL)
    return;
  g_autofree char *reason =
      g_strjoin(*flaw != '\0' ? "\n\n" : "", _(verdicts[verdict].meaning), flaw, NULL);
  for (MzEstimates each = 0; each < G_N_ELEMENTS(verdicts); each++)
    mz_widget_set_style(GTK_WIDGET(self->verdict_name), verdicts[each].style, each == verdict);
  mz_label_update(self->verdict_name, _(verdicts[verdict].name));
  if (mz_label_update(self->verdict_reason, reason)) {
    gtk_widget_set_tooltip_text(self->verdict, reason);
    mz_widget_set_name(self->verdict, _(verdicts[verdict].name));
  }
}

static void offer_overlays(MzStatusBar *self) {
  const gboolean has_none = mz_editor_kind_of(self->workspace->document)->has_no_overlays;
  if (has_none && self->overlays == NULL) {
    self->overlays = g_menu_item_new_from_model(G_MENU_MODEL(self->view_menu), 0);
    g_menu_remove(self->view_menu, 0);
  } else if (!has_none && self->overlays != NULL) {
    g_menu_prepend_item(self->view_menu, self->overlays);
    g_clear_object(&self->overlays);
  }
}

static void on_remedy(MzStatusBar *self, GObject *button) {
  const MzAlgorithm *algorithm = g_object_get_data(button, "algorithm");
  const int hopeless = find_hopeless(self->workspace->lineup);
  gtk_menu_button_popdown(self->remedies);
  if (hopeless < 0)
    return;
  mz_lineup_set_active(self->workspace->lineup, hopeless);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.run-with", "s", algorithm->id);
}

static void mz_status_bar_finalize(GObject *object) {
  g_clear_object(&MZ_STATUS_BAR(object)->workspace);
  g_clear_object(&MZ_STATUS_BAR(object)->overlays);
  G_OBJECT_CLASS(mz_status_bar_parent_class)->finalize(object);
}

static void mz_status_bar_class_init(MzStatusBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mz_status_bar_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-status-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, status);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, notice);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, warning);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, skip);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, remedies);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, reason);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, quicker);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, cancel);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, cell);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, verdict);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, verdict_name);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, verdict_reason);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, kind_view);
  gtk_widget_class_bind_template_child(widget_class, MzStatusBar, view_menu);
}

static void mz_status_bar_init(MzStatusBar *self) {
  const MzAlgorithm *const quicker[] = {&mz_ida_table, &mz_ida_doubling, &mz_astar};
  gtk_widget_init_template(GTK_WIDGET(self));
  for (gsize i = 0; i < G_N_ELEMENTS(quicker); i++) {
    GtkWidget *button = gtk_button_new_with_label(_(quicker[i]->name));
    g_object_set_data(G_OBJECT(button), "algorithm", (gpointer)quicker[i]);
    MZ_CONNECT(button, "clicked", on_remedy, self);
    gtk_box_append(self->quicker, button);
  }
}

void mz_status_bar_attach(MzStatusBar *self, MzWorkspace *workspace) {
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->narrator, "changed", update, self);
  MZ_CONNECT(workspace->narrator, "changed", update_cell, self);
  MZ_CONNECT(workspace->viewport, "changed", update_cell, self);
  MZ_CONNECT(workspace->narrator, "changed", update_verdict, self);
  MZ_CONNECT(workspace->tools, "notify", update, self);
  MZ_CONNECT(workspace->document, "changed", offer_overlays, self);
  mz_editor_kind_fill_menu(self->kind_view, workspace->document, "view");
  update(self);
}
