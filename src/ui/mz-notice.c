#include "mz-notice.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

struct _MzNotice {
  GtkBox parent_instance;
  GtkLabel *text;
  gboolean dismissed; /* until the search begins again */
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
  self->dismissed = self->dismissed && under_way;
  const gboolean shown = under_way && !self->dismissed && survey != NULL && survey->slow_after > 0;
  if (shown) {
    g_autofree char *text = explain(survey);
    mz_label_update(self->text, text);
  }
  gtk_widget_set_visible(GTK_WIDGET(self), shown);
}

static void dismiss(MzNotice *self) {
  self->dismissed = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void mz_notice_class_init(MzNoticeClass *class G_GNUC_UNUSED) {
}

static void mz_notice_init(MzNotice *self) {
  g_object_set(self, "spacing", 8, "visible", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "floating");
  self->text = mz_label_new("", NULL);
  g_object_set(self->text, "hexpand", TRUE, "yalign", 0.5, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->text));

  GtkWidget *close = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                  "tooltip-text", _("Dismiss"), "valign", GTK_ALIGN_CENTER,
                                  "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  MZ_CONNECT(close, "clicked", dismiss, self);
  gtk_box_append(GTK_BOX(self), close);
}

void mz_notice_attach(MzNotice *self, MzPlayer *player) {
  MZ_CONNECT(player, "changed", update, self);
}
