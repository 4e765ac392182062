#include "mz-practice.h"

#include "mz-document-generation.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

struct _MzPractice {
  GObject parent_instance;
  MzPlayer *player;
  gboolean active;
  gboolean strict;

  gboolean has_threshold; /* the coming iteration's has been given */
  gboolean stumbled;      /* on this question */
  guint hints;            /* likewise */
  guint answered;
  guint right_first_time;
  GString *feedback;
  MzVerdict verdict;
};

G_DEFINE_FINAL_TYPE(MzPractice, mz_practice, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_STRICT
};

static guint changed_signal;

static MzRun *get_run(MzPractice *self) {
  return mz_lineup_get(mz_player_get_lineup(self->player), 0);
}

static MzMarker *get_marker(MzPractice *self) {
  return mz_run_get_marker(get_run(self));
}

static void say(MzPractice *self, MzVerdict verdict, const char *feedback) {
  self->verdict = verdict;
  g_string_assign(self->feedback, feedback);
  g_signal_emit(self, changed_signal, 0);
}

static void begin_marking(MzPractice *self, const MzProblem *problem) {
  MzMarker *marker = mz_marker_new(problem, self->strict);
  g_autoptr(GError) error = NULL;
  if (!mz_marker_check_memory(marker, &error)) {
    say(self, MZ_VERDICT_WRONG, error->message);
    return;
  }
  mz_run_set_marker(get_run(self), marker);
  say(self, MZ_VERDICT_NONE,
      _("Click a cell, or move to it with the arrow keys and press Enter. Finish by choosing the "
        "goal."));
}

static void begin_attempt(MzPractice *self) {
  mz_run_prepare(get_run(self));
  const MzPicture *picture = mz_run_get_picture(get_run(self));
  const char *refusal = mz_run_get_refusal(get_run(self));
  g_autoptr(GError) error = NULL;
  self->has_threshold = self->stumbled = FALSE;
  self->hints = self->answered = self->right_first_time = 0;
  if (!mz_marker_check_algorithm(mz_run_get_options(get_run(self))->algorithm, &error)) {
    say(self, MZ_VERDICT_WRONG, error->message);
  } else if (picture == NULL) {
    say(self, MZ_VERDICT_WRONG, refusal != NULL ? refusal : "");
  } else {
    begin_marking(self, &picture->problem);
  }
}

static void on_player_changed(MzPractice *self) {
  if (!self->active)
    return;
  if (mz_lineup_count(mz_player_get_lineup(self->player)) > 1 ||
      mz_document_get_generation(mz_player_get_document(self->player)) != NULL)
    g_object_set(self, "active", FALSE, NULL);
  else if (get_marker(self) == NULL)
    begin_attempt(self);
}

void mz_practice_restart(MzPractice *self) {
  mz_run_set_marker(get_run(self), NULL);
  g_signal_emit(self, changed_signal, 0);
}

static void mz_practice_get_property(GObject *object, guint id, GValue *value,
                                     GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_boolean(value, id == PROP_ACTIVE ? MZ_PRACTICE(object)->active
                                               : MZ_PRACTICE(object)->strict);
}

static void mz_practice_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *property) {
  MzPractice *self = MZ_PRACTICE(object);
  gboolean *field = id == PROP_ACTIVE ? &self->active : &self->strict;
  if (*field == g_value_get_boolean(value))
    return;
  if (id == PROP_ACTIVE && !self->active) {
    g_object_set(mz_player_get_lineup(self->player), "comparing", FALSE, NULL);
    mz_player_pause(self->player);
    mz_player_rewind(self->player);
  }
  *field = !*field;
  mz_practice_restart(self);
  g_object_notify_by_pspec(object, property);
}

static void mz_practice_finalize(GObject *object) {
  g_object_unref(MZ_PRACTICE(object)->player);
  g_string_free(MZ_PRACTICE(object)->feedback, TRUE);
  G_OBJECT_CLASS(mz_practice_parent_class)->finalize(object);
}

static void mz_practice_class_init(MzPracticeClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  object_class->get_property = mz_practice_get_property;
  object_class->set_property = mz_practice_set_property;
  object_class->finalize = mz_practice_finalize;
  g_object_class_install_property(object_class, PROP_ACTIVE,
                                  g_param_spec_boolean("active", NULL, NULL, FALSE, flags));
  g_object_class_install_property(object_class, PROP_STRICT,
                                  g_param_spec_boolean("strict", NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new("changed", MZ_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mz_practice_init(MzPractice *self) {
  self->feedback = g_string_new(NULL);
}

MzPractice *mz_practice_new(MzPlayer *player) {
  MzPractice *self = g_object_new(MZ_TYPE_PRACTICE, NULL);
  self->player = g_object_ref(player);
  g_signal_connect_object(player, "changed", G_CALLBACK(on_player_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

gboolean mz_practice_is_active(MzPractice *self) {
  return self->active;
}

MzQuestion mz_practice_get_question(MzPractice *self) {
  const MzMarker *marker = get_marker(self);
  if (marker == NULL)
    return MZ_ASKS_NOTHING;
  if (mz_marker_is_over(marker))
    return MZ_ASKS_NO_MORE;
  return mz_marker_ends_iteration(marker) && !self->has_threshold ? MZ_ASKS_THRESHOLD
                                                                  : MZ_ASKS_STATE;
}

char *mz_practice_dup_prompt(MzPractice *self) {
  const MzQuestion question = mz_practice_get_question(self);
  if (question == MZ_ASKS_NOTHING)
    return NULL;
  const MzPicture *picture = mz_marker_get_picture(get_marker(self));
  const char *step = MZ_COUNT(picture->tally.step + 1);
  const char *name = _(picture->problem.options.algorithm->name);
  if (question == MZ_ASKS_NO_MORE)
    return g_strdup_printf(_("Finished. Score: %s of %s right first time"),
                           MZ_COUNT(self->right_first_time), MZ_COUNT(self->answered));
  if (question == MZ_ASKS_THRESHOLD)
    return g_strdup_printf(_("Iteration %s is over. What is the next threshold?"),
                           MZ_COUNT(picture->iterations->len));
  if (!(picture->traits & MZ_TRAIT_THRESHOLDS))
    return g_strdup_printf(_("Step %s: which cell does %s take next?"), step, name);
  return g_strdup_printf(_("Step %s, threshold %s: which cell does %s take next?"), step,
                         MZ_COST(&picture->problem, mz_marker_get_threshold(get_marker(self))),
                         name);
}

const char *mz_practice_get_feedback(MzPractice *self, MzVerdict *verdict) {
  *verdict = self->verdict;
  return self->feedback->str;
}

/* Takes the reason, which is NULL for a right answer. */
static void mark(MzPractice *self, char *reason, const char *praise) {
  if (reason == NULL) {
    self->answered++;
    self->right_first_time += !self->stumbled && self->hints == 0;
    self->hints = 0;
  }
  self->stumbled = reason != NULL;
  say(self, reason == NULL ? MZ_VERDICT_RIGHT : MZ_VERDICT_WRONG, reason == NULL ? praise : reason);
  g_free(reason);
  g_signal_emit_by_name(get_run(self), "changed");
}

void mz_practice_answer_state(MzPractice *self, MzState state) {
  const MzQuestion question = mz_practice_get_question(self);
  if (question == MZ_ASKS_THRESHOLD)
    say(self, MZ_VERDICT_NONE, _("Give the next threshold first."));
  if (question != MZ_ASKS_STATE)
    return;
  MzMarker *marker = get_marker(self);
  const guint others = mz_marker_get_choices(marker)->len - 1;
  char *reason = mz_marker_offer(marker, state);
  g_autoptr(GError) error = NULL;
  if (!mz_marker_check_memory(marker, &error)) {
    mz_practice_restart(self);
    say(self, MZ_VERDICT_WRONG, error->message);
    return;
  }
  const MzPicture *picture = mz_marker_get_picture(marker);
  g_autoptr(GString) praise = g_string_new(NULL);
  mz_prose_add(praise, _("%s is right."), MZ_NAME(&picture->problem, state));
  if (others > 0)
    mz_prose_add(praise,
                 ngettext("It tied with %s other cell.", "It tied with %s other cells.", others),
                 MZ_COUNT(others));
  if (picture->tally.status == MZ_STATUS_FOUND)
    mz_prose_add(praise, _("The path costs %s."), MZ_COST(&picture->problem, picture->tally.cost));
  else if (picture->tally.status == MZ_STATUS_NO_PATH)
    mz_prose_add(praise, "%s", _("Nothing is left to try, so there is no path."));
  self->has_threshold = self->has_threshold && reason != NULL;
  mark(self, reason, praise->str);
}

void mz_practice_answer_threshold(MzPractice *self, const char *text) {
  if (mz_practice_get_question(self) != MZ_ASKS_THRESHOLD)
    return;
  /* Normalising turns the full-width digits of a Chinese keyboard into plain ones. */
  g_autofree char *plain = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
  if (!g_regex_match_simple("^[0-9]{1,15}([.,][0-9]*)?$", plain, 0, 0)) {
    say(self, MZ_VERDICT_NONE, _("Type the threshold as a number, such as 9 or 6.4."));
    return;
  }
  char *reason = mz_marker_judge_threshold(get_marker(self),
                                           g_ascii_strtod(g_strdelimit(plain, ",", '.'), NULL));
  self->has_threshold = reason == NULL;
  mark(self, reason, _("That is the right threshold."));
}

static char *give_away(MzPractice *self, MzQuestion question) {
  const MzMarker *marker = get_marker(self);
  const MzProblem *problem = &mz_marker_get_picture(marker)->problem;
  return g_strdup_printf(_("The answer is %s."),
                         question == MZ_ASKS_THRESHOLD
                             ? MZ_COST(problem, mz_marker_get_threshold(marker))
                             : MZ_NAME(problem, mz_path_get(mz_marker_get_choices(marker), 0)));
}

void mz_practice_hint(MzPractice *self) {
  const MzQuestion question = mz_practice_get_question(self);
  if (question != MZ_ASKS_STATE && question != MZ_ASKS_THRESHOLD)
    return;
  g_autofree char *hint = NULL;
  if (self->hints++ > 0)
    hint = give_away(self, question);
  else if (question == MZ_ASKS_STATE)
    hint = mz_marker_hint(get_marker(self));
  else
    hint = g_strdup(_("Find the lowest f that is over the present threshold, among the neighbours "
                      "of the expanded cells."));
  say(self, MZ_VERDICT_NONE, hint);
}
