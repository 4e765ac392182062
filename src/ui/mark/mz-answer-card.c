#include "mz-answer-card.h"

#include "mz-answer-text.h"
#include "mz-mark-replay.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  TEXT_HEIGHT = 110,
  NARROW_TEXT_HEIGHT = 44,
};

struct _MzAnswerCard {
  GtkBox parent_instance;
  MzWorkspace *workspace;
  GtkLabel *title;
  GtkScrolledWindow *scroller;
  MzAnswerText *text;
  guint aligned_steps;
};

G_DEFINE_FINAL_TYPE(MzAnswerCard, mz_answer_card, GTK_TYPE_BOX)

static void follow_replay(MzAnswerCard *self) {
  const guint64 step = mz_lineup_get_step(self->workspace->lineup);
  mz_answer_text_set_step(self->text, step <= self->aligned_steps ? (guint)step : 0);
}

static void go_to_step(MzAnswerCard *self, guint step) {
  if (step <= self->aligned_steps)
    mz_player_seek(self->workspace->player, step);
}

static void show_answer(MzAnswerCard *self) {
  MzMarkbook *book = self->workspace->markbook;
  const MzMarked *row = mz_markbook_is_active(book) ? mz_markbook_get_chosen(book, NULL) : NULL;
  const MzAnswer *answer = row != NULL ? row->answer : NULL;
  self->aligned_steps =
      answer != NULL && row->mark != NULL ? mz_mark_count_aligned_steps(row->mark) : 0;
  gtk_widget_set_visible(GTK_WIDGET(self), answer != NULL);
  if (answer == NULL)
    return;
  g_autofree char *title = g_strdup_printf(answer->correction.text != NULL
                                               ? _("%s as you corrected it, with what was read")
                                               : _("%s, with what was read from it"),
                                           answer->name);
  mz_label_update(self->title, answer->text != NULL ? title : answer->name);
  mz_answer_text_show(self->text, answer->text != NULL ? answer->text : "", row->mark);
  follow_replay(self);
}

static void mz_answer_card_finalize(GObject *object) {
  g_object_unref(MZ_ANSWER_CARD(object)->workspace);
  G_OBJECT_CLASS(mz_answer_card_parent_class)->finalize(object);
}

static void mz_answer_card_class_init(MzAnswerCardClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_answer_card_finalize;
}

static void mz_answer_card_init(MzAnswerCard *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, "css-classes",
               (const char *[]){"card", "answer-card", NULL}, NULL);
  self->title = mz_line_new("", "byline");
  g_object_set(self->title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkBox *heading = g_object_new(GTK_TYPE_BOX, NULL);
  gtk_box_append(heading, GTK_WIDGET(self->title));
  gtk_box_append(heading, g_object_new(GTK_TYPE_BUTTON, "label", _("Correct…"), "action-name",
                                       "win.correct-answer", "has-frame", FALSE, "focus-on-click",
                                       FALSE, NULL));
  self->text = g_object_new(MZ_TYPE_ANSWER_TEXT, NULL);
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  mz_widget_set_name(self->scroller, _("The answer’s text"));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(heading));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->scroller));
}

GtkWidget *mz_answer_card_new(MzWorkspace *workspace) {
  MzAnswerCard *self = g_object_new(MZ_TYPE_ANSWER_CARD, NULL);
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->markbook, "changed", show_answer, self);
  MZ_CONNECT(workspace->narrator, "changed", follow_replay, self);
  MZ_CONNECT(self->text, "chosen", go_to_step, self);
  return GTK_WIDGET(self);
}

void mz_answer_card_set_narrow(MzAnswerCard *self, gboolean narrow) {
  gtk_scrolled_window_set_max_content_height(self->scroller,
                                             narrow ? NARROW_TEXT_HEIGHT : TEXT_HEIGHT);
}
