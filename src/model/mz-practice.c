#include "mz-practice.h"

#include "mz-document-generation.h"
#include "mz-marker.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

struct _MzPractice {
  GObject parent_instance;
  MzPlayer *player;
  gboolean active;
  gboolean strict;
  gboolean hides_values;

  MzMarker *marker;       /* of the attempt, while the run has its script */
  gboolean has_threshold; /* the coming iteration's has been given */
  gboolean stumbled;      /* on this question */
  guint hints;            /* likewise */
  guint answered;
  guint right_first_time;
  GString *feedback;
  MzFeedbackTone verdict;
};

G_DEFINE_FINAL_TYPE(MzPractice, mz_practice, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_STRICT,
  PROP_HIDE_VALUES,
};

static guint changed_signal;

static MzRun *get_run(MzPractice *self) {
  return mz_lineup_get(mz_player_get_lineup(self->player), 0);
}

static MzMarker *get_marker(MzPractice *self) {
  return mz_run_has_script(get_run(self)) ? self->marker : NULL;
}

static void say(MzPractice *self, MzFeedbackTone verdict, const char *feedback) {
  self->verdict = verdict;
  g_string_assign(self->feedback, feedback);
  g_signal_emit(self, changed_signal, 0);
}

static void show_choices(MzPractice *self) {
  g_autoptr(GArray) script = mz_marker_dup_script(self->marker);
  mz_run_set_script(get_run(self), script);
}

static const char *instruct(const MzProblem *problem) {
  if (problem->space->impossibility != NULL)
    return _("There is no search to practise.");
  if (!mz_space_tells_moves(problem->space))
    return _("Click a node, or move to it with the arrow keys and press Enter. Finish by choosing "
             "the goal.");
  return problem->traits & MZ_TRAIT_OPEN_LIST ? _("Click a board in the tree, or slide a tile to "
                                                  "make it. Enter chooses the board on show.")
                                              : _("Press Enter to choose the start. Then slide a "
                                                  "tile to go on, or slide it back to back up.");
}

static void begin_marking(MzPractice *self, const MzProblem *problem) {
  g_autoptr(GError) error = NULL;
  g_clear_pointer(&self->marker, mz_marker_free);
  self->marker = mz_marker_new(problem, self->strict, &error);
  if (self->marker == NULL) {
    say(self, MZ_FEEDBACK_WRONG, error->message);
    return;
  }
  say(self, MZ_FEEDBACK_NONE, instruct(problem));
  show_choices(self);
  g_signal_emit(self, changed_signal, 0);
}

static void begin_attempt(MzPractice *self) {
  mz_run_prepare(get_run(self));
  const MzPicture *picture = mz_run_get_picture(get_run(self));
  const char *refusal = mz_run_get_refusal(get_run(self));
  g_autoptr(GError) error = NULL;
  self->has_threshold = self->stumbled = FALSE;
  self->hints = self->answered = self->right_first_time = 0;
  if (!mz_marker_check_algorithm(mz_run_get_options(get_run(self))->algorithm, &error)) {
    say(self, MZ_FEEDBACK_WRONG, error->message);
  } else if (picture == NULL) {
    say(self, MZ_FEEDBACK_WRONG, refusal != NULL ? refusal : "");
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
  if (mz_run_has_script(get_run(self)))
    mz_run_set_script(get_run(self), NULL);
  on_player_changed(self);
  g_signal_emit(self, changed_signal, 0);
}

static gboolean *find_field(MzPractice *self, guint id) {
  if (id == PROP_HIDE_VALUES)
    return &self->hides_values;
  return id == PROP_ACTIVE ? &self->active : &self->strict;
}

static void mz_practice_get_property(GObject *object, guint id, GValue *value,
                                     GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_boolean(value, *find_field(MZ_PRACTICE(object), id));
}

static void mz_practice_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *property) {
  MzPractice *self = MZ_PRACTICE(object);
  gboolean *field = find_field(self, id);
  if (*field == g_value_get_boolean(value))
    return;
  if (id == PROP_ACTIVE && !self->active) {
    g_object_set(mz_player_get_lineup(self->player), "comparing", FALSE, NULL);
    mz_lineup_replay(mz_player_get_lineup(self->player), NULL);
    mz_player_pause(self->player);
    mz_player_rewind(self->player);
  }
  *field = !*field;
  if (id == PROP_HIDE_VALUES)
    g_signal_emit(self, changed_signal, 0);
  else
    mz_practice_restart(self);
  g_object_notify_by_pspec(object, property);
}

static void mz_practice_finalize(GObject *object) {
  g_object_unref(MZ_PRACTICE(object)->player);
  g_clear_pointer(&MZ_PRACTICE(object)->marker, mz_marker_free);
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
  g_object_class_install_property(object_class, PROP_HIDE_VALUES,
                                  g_param_spec_boolean("hide-values", NULL, NULL, FALSE, flags));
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

gboolean mz_practice_conceals(MzPractice *self) {
  return self->active && self->hides_values && mz_practice_get_question(self) != MZ_ASKS_NO_MORE;
}

char *mz_practice_dup_prompt(MzPractice *self) {
  const MzQuestion question = mz_practice_get_question(self);
  if (question == MZ_ASKS_NOTHING)
    return NULL;
  const MzPicture *picture = mz_run_get_picture(get_run(self));
  const char *step = MZ_COUNT(mz_marker_get_search(self->marker)->counters.expanded + 1);
  const char *name = _(picture->problem.options.algorithm->name);
  if (question == MZ_ASKS_NO_MORE)
    return g_strdup_printf(_("Finished. Score: %s of %s right first time"),
                           MZ_COUNT(self->right_first_time), MZ_COUNT(self->answered));
  if (question == MZ_ASKS_THRESHOLD)
    return g_strdup_printf(_("Iteration %s is over. What is the next threshold?"),
                           MZ_COUNT(mz_marker_get_search(self->marker)->thresholds->len));
  if (!(picture->traits & MZ_TRAIT_THRESHOLDS))
    return g_strdup_printf(_("Step %s: which node does %s take next?"), step, name);
  return g_strdup_printf(_("Step %s, threshold %s: which node does %s take next?"), step,
                         MZ_COST(&picture->problem, mz_marker_get_next(self->marker)->threshold),
                         name);
}

const char *mz_practice_get_feedback(MzPractice *self, MzFeedbackTone *verdict) {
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
  say(self, reason == NULL ? MZ_FEEDBACK_RIGHT : MZ_FEEDBACK_WRONG,
      reason == NULL ? praise : reason);
  g_free(reason);
  g_signal_emit_by_name(get_run(self), "changed");
}

static char *praise_choice(const MzSearch *search, MzState state, guint others) {
  GString *praise = g_string_new(NULL);
  mz_prose_add(praise, _("%s is right."), MZ_NAME(&search->problem, state));
  if (others > 0)
    mz_prose_add(praise,
                 ngettext("%s other node would have done too.",
                          "%s other nodes would have done too.", others),
                 MZ_COUNT(others));
  if (search->status == MZ_STATUS_FOUND)
    mz_prose_add(praise, _("The path costs %s."), MZ_COST(&search->problem, search->cost));
  else if (search->status == MZ_STATUS_NO_PATH)
    mz_prose_add(praise, "%s", _("Nothing is left to try, so there is no path."));
  return g_string_free(praise, FALSE);
}

void mz_practice_answer_state(MzPractice *self, MzState state) {
  const MzQuestion question = mz_practice_get_question(self);
  if (question == MZ_ASKS_THRESHOLD)
    say(self, MZ_FEEDBACK_NONE, _("Give the next threshold first."));
  if (question != MZ_ASKS_STATE)
    return;
  if (mz_marker_judge(self->marker, state, NULL) != MZ_JUDGED_RIGHT) {
    mark(self, mz_marker_explain(self->marker, state), NULL);
    return;
  }
  g_autoptr(GArray) choices = mz_marker_list_choices(self->marker);
  g_autoptr(GError) error = NULL;
  mz_marker_take(self->marker, state, NULL);
  if (!mz_marker_check_memory(self->marker, &error)) {
    mz_practice_restart(self);
    say(self, MZ_FEEDBACK_WRONG, error->message);
    return;
  }
  g_autofree char *praise =
      praise_choice(mz_marker_get_search(self->marker), state, choices->len - 1);
  self->has_threshold = FALSE;
  show_choices(self);
  if (get_marker(self) != NULL) /* unless the run is out of memory, and has said so */
    mark(self, NULL, praise);
}

void mz_practice_answer_threshold(MzPractice *self, const char *text) {
  if (mz_practice_get_question(self) != MZ_ASKS_THRESHOLD)
    return;
  /* Normalising turns the full-width digits of a Chinese keyboard into plain ones. */
  g_autofree char *plain = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
  if (!g_regex_match_simple("^[0-9]{1,15}([.,][0-9]*)?$", plain, 0, 0)) {
    say(self, MZ_FEEDBACK_NONE, _("Type the threshold as a number, such as 9 or 6.4."));
    return;
  }
  char *reason = mz_marker_judge_threshold(get_marker(self),
                                           g_ascii_strtod(g_strdelimit(plain, ",", '.'), NULL));
  self->has_threshold = reason == NULL;
  mark(self, reason, _("That is the right threshold."));
}

static char *give_away(MzPractice *self, MzQuestion question) {
  const MzCandidate *next = mz_marker_get_next(self->marker);
  const MzProblem *problem = &mz_marker_get_search(self->marker)->problem;
  return g_strdup_printf(_("The answer is %s."), question == MZ_ASKS_THRESHOLD
                                                     ? MZ_COST(problem, next->threshold)
                                                     : MZ_NAME(problem, next->state));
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
                      "of the expanded nodes."));
  say(self, MZ_FEEDBACK_NONE, hint);
}
