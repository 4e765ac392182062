#include "mz-practice-bar.h"

#include "mz-widgets.h"

struct _MzPracticeBar {
  AdwBin parent_instance;
  MzPractice *practice;
  GtkImage *icon;
  GtkLabel *feedback;
  GtkWidget *threshold;
};

G_DEFINE_FINAL_TYPE(MzPracticeBar, mz_practice_bar, ADW_TYPE_BIN)

static void update(MzPracticeBar *self) {
  static const char *const icons[] = {[MZ_FEEDBACK_NONE] = "dialog-information-symbolic",
                                      [MZ_FEEDBACK_RIGHT] = "object-select-symbolic",
                                      [MZ_FEEDBACK_WRONG] = "dialog-warning-symbolic"};
  MzFeedbackTone verdict;
  mz_label_update_prose(self->feedback, mz_practice_get_feedback(self->practice, &verdict));
  gtk_image_set_from_icon_name(self->icon, icons[verdict]);
  GtkWidget *message = gtk_widget_get_parent(GTK_WIDGET(self->feedback));
  mz_widget_set_style(message, "success", verdict == MZ_FEEDBACK_RIGHT);
  mz_widget_set_style(message, "error", verdict == MZ_FEEDBACK_WRONG);

  const gboolean asks = mz_practice_get_question(self->practice) == MZ_ASKS_THRESHOLD;
  if (asks == gtk_widget_get_visible(self->threshold))
    return;
  if (!asks)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-maze", NULL);
  gtk_editable_set_text(GTK_EDITABLE(self->threshold), "");
  gtk_widget_set_visible(self->threshold, asks);
  if (asks)
    gtk_widget_grab_focus(self->threshold);
}

static void on_threshold(MzPracticeBar *self) {
  mz_practice_answer_threshold(self->practice,
                               gtk_editable_get_text(GTK_EDITABLE(self->threshold)));
}

static void mz_practice_bar_finalize(GObject *object) {
  g_clear_object(&MZ_PRACTICE_BAR(object)->practice);
  G_OBJECT_CLASS(mz_practice_bar_parent_class)->finalize(object);
}

static void mz_practice_bar_class_init(MzPracticeBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mz_practice_bar_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-practice-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzPracticeBar, icon);
  gtk_widget_class_bind_template_child(widget_class, MzPracticeBar, feedback);
  gtk_widget_class_bind_template_child(widget_class, MzPracticeBar, threshold);
  gtk_widget_class_bind_template_callback(widget_class, on_threshold);
}

static void mz_practice_bar_init(MzPracticeBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

void mz_practice_bar_attach(MzPracticeBar *self, MzPractice *practice) {
  self->practice = g_object_ref(practice);
  MZ_CONNECT(practice, "changed", update, self);
}
