#include "mz-notice.h"

#include "mz-algorithm.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

struct _MzNotice {
  GtkBox parent_instance;
  GtkLabel *text;
  gboolean dismissed; /* until the maze or the options change */
};

G_DEFINE_FINAL_TYPE(MzNotice, mz_notice, GTK_TYPE_BOX)

static char *explain(const MzSurvey *survey) {
  if (!survey->reachable)
    return g_strdup(_("The goal cannot be reached, but IDA* does not know that. It remembers only "
                      "its current path, so it must try every route from the start before it can "
                      "tell. You can keep watching, or pause at any time."));
  return g_strdup_printf(_("This will take long: IDA* needs more than %s expansions here, where A* "
                           "needs %s. It remembers only its current path, so it explores the same "
                           "cells again by every route and in every iteration."),
                         MZ_COUNT(survey->slow_after), MZ_COUNT(survey->astar_expanded));
}

static void update(MzNotice *self, MzPlayer *player) {
  MzRun *run = mz_player_get_run(player);
  const MzSurvey *survey = mz_run_get_survey(run);
  const gboolean under_way = mz_run_get_step(run) > 0 && !mz_run_has_ended(run);
  self->dismissed = self->dismissed && survey != NULL;
  const gboolean shown = mz_lineup_count(mz_player_get_lineup(player)) == 1 && under_way &&
                         !self->dismissed && survey != NULL && survey->slow_after > 0;
  if (shown) {
    g_autofree char *text = explain(survey);
    mz_label_update(self->text, text);
  }
  mz_widget_show_between_strokes(self, mz_player_get_document(player), shown);
}

static void dismiss(MzNotice *self) {
  self->dismissed = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void mz_notice_class_init(MzNoticeClass *class G_GNUC_UNUSED) {
}

static void mz_notice_init(MzNotice *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "notice");
  self->text = mz_label_new("", NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->text));

  GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  gtk_box_append(buttons, gtk_label_new(_("Switch to:")));
  const MzAlgorithm *const remedies[] = {&mz_ida_table, &mz_ida_doubling, &mz_astar};
  for (gsize i = 0; i < G_N_ELEMENTS(remedies); i++) {
    GtkWidget *button = gtk_button_new_with_label(_(remedies[i]->name));
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.run-with");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", remedies[i]->id);
    gtk_box_append(buttons, button);
  }
  GtkWidget *close = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                  "tooltip-text", _("Dismiss"), "hexpand", TRUE, "halign",
                                  GTK_ALIGN_END, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  MZ_CONNECT(close, "clicked", dismiss, self);
  gtk_box_append(buttons, close);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(buttons));
}

void mz_notice_attach(MzNotice *self, MzPlayer *player) {
  MZ_CONNECT(player, "changed", update, self);
}
