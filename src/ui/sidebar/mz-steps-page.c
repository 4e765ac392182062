#include "mz-steps-page.h"

#include "mz-about.h"
#include "mz-explain-step.h"
#include "mz-lists.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  SENTENCE_HEIGHT = 96, /* enough for most, so that what is below does not jump */
  /* While the search moves, the page rests this many times as long as its last refresh took. */
  REST_FACTOR = 20,
  LONGEST_REST = 2 * G_USEC_PER_SEC,
};

struct _MzStepsPage {
  GtkBox parent_instance;
  MzPlayer *player;
  GtkLabel *sentence;
  GtkBox *code;
  const MzAlgorithm *algorithm;
  MzLists *lists;
  gint64 rests_until;
  gint64 began; /* of a refresh that is waiting for the open list, else 0 */
};

G_DEFINE_FINAL_TYPE(MzStepsPage, mz_steps_page, GTK_TYPE_BOX)

static void show_code(MzStepsPage *self, const MzAlgorithm *algorithm, guint lit) {
  if (algorithm != self->algorithm) {
    self->algorithm = algorithm;
    g_auto(GStrv) lines = g_strsplit(_(mz_about_get(algorithm)->pseudocode), "\n", -1);
    mz_box_remove_all(self->code);
    for (char **line = lines; *line != NULL; line++)
      gtk_box_append(self->code, GTK_WIDGET(mz_label_new(*line, NULL)));
  }
  for (GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(self->code)); line != NULL;
       line = gtk_widget_get_next_sibling(line), lit >>= 1)
    mz_widget_set_style(line, "lit", (lit & 1) != 0);
}

static void refresh(MzStepsPage *self) {
  const gint64 now = g_get_monotonic_time();
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      (mz_player_is_moving(self->player) && now < self->rests_until))
    return;
  MzRun *run = mz_player_get_run(self->player);
  const gint64 began = self->began != 0 ? self->began : now;
  self->began = mz_run_update_open_lists(run) ? 0 : began;
  if (self->began != 0)
    return;
  const MzPicture *picture = mz_run_get_picture(run);
  const MzEvent *events = mz_run_get_events(run);
  mz_lists_refresh(self->lists);
  g_autofree char *sentence = mz_explain_step(
      picture, events, mz_run_get_open_list(run, picture != NULL ? picture->tally.side : 0));
  mz_label_update_prose(self->sentence, sentence);
  show_code(self, mz_run_get_options(run)->algorithm,
            picture != NULL ? mz_explain_lines(picture, events) : 0);
  self->rests_until = now + MIN(REST_FACTOR * (g_get_monotonic_time() - began), LONGEST_REST);
}

static void mz_steps_page_finalize(GObject *object) {
  g_clear_object(&MZ_STEPS_PAGE(object)->player);
  G_OBJECT_CLASS(mz_steps_page_parent_class)->finalize(object);
}

static void mz_steps_page_class_init(MzStepsPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_steps_page_finalize;
}

static void mz_steps_page_init(MzStepsPage *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->sentence = mz_label_new("", "sentence");
  gtk_widget_set_size_request(GTK_WIDGET(self->sentence), -1, SENTENCE_HEIGHT);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->sentence));
  self->code = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->code), "card");
  gtk_widget_add_css_class(GTK_WIDGET(self->code), "pseudocode");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->code));
  self->lists = g_object_new(MZ_TYPE_LISTS, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->lists));
}

void mz_steps_page_attach(MzStepsPage *self, MzPlayer *player, MzViewport *viewport) {
  self->player = g_object_ref(player);
  mz_lists_attach(self->lists, player, viewport);
  mz_lists_refresh(self->lists);
  show_code(self, mz_run_get_options(mz_player_get_run(player))->algorithm, 0);
  MZ_CONNECT(player, "changed", refresh, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
