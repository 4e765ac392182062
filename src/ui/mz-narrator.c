#include "mz-narrator.h"

#include "mz-about.h"
#include "mz-document-generation.h"
#include "mz-explain-step.h"
#include "mz-mark-replay.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  READABLE_RATE = 4, /* steps a second */
  PAUSE_MICROSECONDS = G_USEC_PER_SEC / 3,
};

struct _MzNarrator {
  GObject parent_instance;
  MzPlayer *player;
  MzPractice *practice;
  MzMarkbook *markbook;
  MzViewport *viewport;
  MzHeadline headline;
  char *details;
  gint64 silent_until;
};

G_DEFINE_FINAL_TYPE(MzNarrator, mz_narrator, G_TYPE_OBJECT)

static guint changed_signal;

/* Takes the title. */
static MzHeadline say(char *title, const char *aside) {
  return (MzHeadline){.title = title, .arithmetic = g_strdup(""), .aside = g_strdup(aside)};
}

/* A student's steps have no reasons that could be told, so the verdict stands throughout. */
static MzHeadline tell_of_mark(MzNarrator *self, gboolean *has_rings) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  const MzMarked *row = mz_markbook_get_chosen(self->markbook, NULL);
  const MzPicture *picture =
      mz_lineup_is_replaying(lineup) ? mz_run_get_picture(mz_lineup_get(lineup, 0)) : NULL;
  if (row == NULL)
    return say(
        g_strdup(_("See where a search went wrong")),
        _("Add an order of expansions for this problem: a list, a table or a program’s log."));
  if (row->answer == NULL)
    return say(
        g_strdup_printf(_("There is no answer from %s"), mz_markbook_get_name(self->markbook, row)),
        _("Add a file that has this name in its own, or paste the answer now."));
  if (row->mark == NULL)
    return say(g_strdup(C_("verdict", "Marking…")), "");
  if (row->answer->text == NULL && row->answer->bytes != NULL)
    return say(g_strdup(row->mark->reason), _("Press “Correct…” to choose its encoding."));
  const guint64 step = mz_lineup_get_step(lineup);
  *has_rings = step == row->mark->first_wrong ||
               (step < row->mark->first_wrong && mz_lineup_has_ended(lineup));
  return mz_mark_make_headline(row->mark, picture != NULL ? &picture->problem : NULL);
}

/* For when there is no step to tell of; else its title is NULL. */
static MzHeadline introduce(MzNarrator *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  MzRun *run = mz_player_get_run(self->player);
  const MzAlgorithm *algorithm = mz_run_get_options(run)->algorithm;
  const char *summary = _(mz_about_get(algorithm)->summary);
  const MzPicture *picture = mz_run_get_picture(run);
  if (picture != NULL && picture->problem.space->impossibility != NULL)
    return say(g_strdup(_("This cannot be solved")), picture->problem.space->impossibility);
  char *prompt = mz_practice_dup_prompt(self->practice);
  if (prompt != NULL)
    return say(prompt, "");
  if (mz_document_get_generation(mz_player_get_document(self->player)) != NULL)
    return say(g_strdup(_("Making the maze…")), "");
  if (mz_lineup_has_results(lineup))
    return say(mz_lineup_dup_verdict(lineup), "");
  if (!mz_run_has_ends(run))
    return say(g_strdup_printf(_("%s needs a start and a goal"), _(algorithm->name)),
               mz_run_get_refusal(run));
  if (mz_run_get_refusal(run) != NULL)
    return say(g_strdup_printf(_("%s cannot run"), _(algorithm->name)), mz_run_get_refusal(run));
  if (mz_practice_is_active(self->practice))
    return say(g_strdup(_("Choose another algorithm to practise")), "");
  if (mz_run_get_step(run) > 0)
    return (MzHeadline){0};
  if (mz_lineup_count(lineup) > 1)
    return say(g_strdup(_("Press Space to run them side by side")),
               _("Each pane has its own algorithm and rules."));
  return say(g_strdup_printf(_("Press Space to run %s"), _(algorithm->name)), summary);
}

static void name_speaker(MzNarrator *self, MzHeadline *headline) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  if (mz_lineup_count(lineup) == 1)
    return;
  g_autofree char *name = mz_lineup_dup_name(lineup, mz_lineup_get_active(lineup));
  mz_headline_credit(headline, name);
}

static void refresh(MzNarrator *self) {
  const gboolean too_fast = mz_player_exceeds(self->player, READABLE_RATE);
  const gint64 now = g_get_monotonic_time();
  if (too_fast && now < self->silent_until)
    return;
  self->silent_until = too_fast ? now + PAUSE_MICROSECONDS : 0;

  MzRun *run = mz_player_get_run(self->player);
  const MzPicture *picture = mz_run_get_picture(run);
  const MzEvent *events = mz_run_get_events(run);
  gboolean has_rings = TRUE;
  MzHeadline headline =
      mz_markbook_is_active(self->markbook) ? tell_of_mark(self, &has_rings) : introduce(self);
  char *details = NULL;
  if (headline.title == NULL) {
    /* A long open list is still being gathered, and the run will say when it is ready. */
    if (too_fast || events == NULL || !mz_run_update_open_lists(run)) {
      headline = mz_headline_of_stretch(picture);
    } else {
      const MzOpenList *open = mz_run_get_open_list(run, picture->tally.side);
      headline = mz_headline_of_step(picture, events, open);
      details = mz_explain_step(picture, events, open);
    }
    name_speaker(self, &headline);
  }
  mz_headline_clear(&self->headline);
  g_free(self->details);
  self->headline = headline;
  self->details = details;
  mz_viewport_set_chips(self->viewport, headline.chips, has_rings ? headline.chip_count : 0);
  g_signal_emit(self, changed_signal, 0);
}

static void mz_narrator_finalize(GObject *object) {
  MzNarrator *self = MZ_NARRATOR(object);
  mz_headline_clear(&self->headline);
  g_free(self->details);
  g_object_unref(self->viewport);
  g_object_unref(self->markbook);
  g_object_unref(self->practice);
  g_object_unref(self->player);
  G_OBJECT_CLASS(mz_narrator_parent_class)->finalize(object);
}

static void mz_narrator_class_init(MzNarratorClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_narrator_finalize;
  changed_signal = g_signal_new("changed", MZ_TYPE_NARRATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mz_narrator_init(MzNarrator *self G_GNUC_UNUSED) {
}

MzNarrator *mz_narrator_new(MzPlayer *player, MzPractice *practice, MzMarkbook *markbook,
                            MzViewport *viewport) {
  MzNarrator *self = g_object_new(MZ_TYPE_NARRATOR, NULL);
  self->player = g_object_ref(player);
  self->practice = g_object_ref(practice);
  self->markbook = g_object_ref(markbook);
  self->viewport = g_object_ref(viewport);
  MZ_CONNECT(player, "changed", refresh, self);
  MZ_CONNECT(practice, "changed", refresh, self);
  MZ_CONNECT(markbook, "changed", refresh, self);
  refresh(self);
  return self;
}

const MzHeadline *mz_narrator_get_headline(MzNarrator *self) {
  return &self->headline;
}

const char *mz_narrator_get_details(MzNarrator *self) {
  return self->details != NULL ? self->details : "";
}
