#include "mz-marker.h"

#include "mz-arithmetic.h"
#include "mz-error.h"
#include "mz-fold.h"
#include "mz-memory.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

#define THRESHOLD_TOLERANCE 0.0501

struct MzMarker {
  MzSearch *search;
  MzPicture *picture;
  MzEventLog log;
  MzEventLog next_log; /* of the step to come, where that begins an iteration */
  gboolean is_spoilt;  /* memory ran out in the middle of a step */
  gboolean strict;
  MzChoices choices;
  GArray *right; /* the choices, or in strict marking the first alone */
};

gboolean mz_marker_check_algorithm(const MzAlgorithm *algorithm, GError **error) {
  if (algorithm->traits & MZ_TRAIT_STEERABLE)
    return TRUE;
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++)
    if (mz_algorithm_get(i)->traits & MZ_TRAIT_STEERABLE)
      mz_prose_list(names, _(mz_algorithm_get(i)->name));
  g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
              _("%s cannot be practised or marked. These can: %s."), _(algorithm->name),
              names->str);
  return FALSE;
}

static void take_step(MzMarker *marker) {
  marker->log.length = 0;
  if (mz_search_advance(marker->search, 1, &marker->log) == 0)
    mz_memory_give_up();
  mz_fold_step(marker->picture, marker->log.items, NULL);
  if (mz_marker_is_over(marker))
    mz_fold_result(marker->picture, marker->search);
}

/* They are what the next threshold is chosen from. */
static void show_last_cut_offs(MzMarker *marker) {
  MzSearch *scout = mz_search_copy(marker->search);
  marker->next_log.length = 0;
  const gboolean has_stepped = scout != NULL && mz_search_advance(scout, 1, &marker->next_log) > 0;
  g_clear_pointer(&scout, mz_search_free);
  if (!has_stepped)
    mz_memory_give_up();
  mz_fold_last_cut_offs(marker->picture, marker->next_log.items);
}

static void look_ahead(gpointer data) {
  MzMarker *marker = data;
  const GArray *states = marker->choices.states;
  mz_search_list_choices(marker->search, &marker->choices);
  if (states->len == 0 && !mz_marker_is_over(marker))
    take_step(marker); /* the step that finds there is no path */
  if (mz_marker_ends_iteration(marker))
    show_last_cut_offs(marker);
  mz_memory_need(2 * sizeof(MzState) * states->len);
  g_array_set_size(marker->right, 0);
  g_array_append_vals(marker->right, states->data,
                      marker->strict ? MIN(states->len, 1) : states->len);
}

static void go_on(gpointer marker) {
  take_step(marker);
  look_ahead(marker);
}

MzMarker *mz_marker_new(const MzProblem *problem, gboolean strict) {
  MzProblem unlimited = *problem;
  unlimited.options.limit = 0;
  g_autoptr(MzSearch) search = mz_search_new_steerable(&unlimited, NULL);
  MzPicture *picture = search != NULL ? mz_picture_new(search) : NULL;
  if (picture == NULL)
    return NULL;
  MzMarker *marker = g_new0(MzMarker, 1);
  marker->search = g_steal_pointer(&search);
  marker->picture = picture;
  marker->strict = strict;
  marker->choices.states = g_array_new(FALSE, FALSE, sizeof(MzState));
  marker->right = g_array_new(FALSE, FALSE, sizeof(MzState));
  if (!mz_memory_attempt(look_ahead, marker, NULL))
    g_clear_pointer(&marker, mz_marker_free);
  return marker;
}

gboolean mz_marker_check_memory(const MzMarker *marker, GError **error) {
  return (marker != NULL && !marker->is_spoilt) || mz_memory_fail(error);
}

void mz_marker_free(MzMarker *marker) {
  mz_search_free(marker->search);
  mz_picture_free(marker->picture);
  mz_event_log_clear(&marker->log);
  mz_event_log_clear(&marker->next_log);
  g_array_unref(marker->choices.states);
  g_array_unref(marker->right);
  g_free(marker);
}

const MzPicture *mz_marker_get_picture(const MzMarker *marker) {
  return marker->picture;
}

const MzEvent *mz_marker_get_events(const MzMarker *marker) {
  return marker->log.items;
}

gboolean mz_marker_is_over(const MzMarker *marker) {
  return marker->search->status != MZ_STATUS_RUNNING;
}

const GArray *mz_marker_get_choices(const MzMarker *marker) {
  return marker->right;
}

static gboolean holds(const GArray *states, MzState state) {
  for (guint i = 0; i < states->len; i++)
    if (g_array_index(states, MzState, i) == state)
      return TRUE;
  return FALSE;
}

gboolean mz_marker_may_end(const MzMarker *marker) {
  for (guint i = 0; i < marker->right->len; i++)
    if (mz_space_is_goal(marker->search->problem.space, mz_path_get(marker->right, i)))
      return TRUE;
  return mz_marker_is_over(marker);
}

gboolean mz_marker_ends_iteration(const MzMarker *marker) {
  return !mz_marker_is_over(marker) && marker->picture->iterations->len > 0 &&
         marker->choices.parent == MZ_NO_STATE;
}

MzCost mz_marker_get_threshold(const MzMarker *marker) {
  return marker->choices.threshold;
}

/* Why a choice is wrong */

static MzState get_best(const MzMarker *marker) {
  return g_array_index(marker->choices.states, MzState, 0);
}

static char *explain_tie(const MzMarker *marker, const char *name) {
  const MzProblem *problem = &marker->search->problem;
  const char *best = MZ_NAME(problem, get_best(marker));
  if (mz_options_apply(&problem->options, MZ_OPTION_TIES))
    return g_strdup_printf(_("%s ties with %s at %s = %s, but the tie rule, “%s”, takes %s."), name,
                           best, mz_name_rank(problem), MZ_COST(problem, marker->choices.f),
                           mz_option_get_choice(MZ_OPTION_TIES, problem->options.ties).name, best);
  return g_strdup_printf(
      _("%s would do in another neighbour order, but in the one in force %s comes first."), name,
      best);
}

static char *explain_listed(const MzMarker *marker, MzState state, const char *name) {
  const MzPicture *picture = marker->picture;
  const MzProblem *problem = &picture->problem;
  const char *best = MZ_NAME(problem, get_best(marker));
  const char *rank = mz_name_rank(problem);
  if (picture->looks[state] >= MZ_LOOK_EXPLORED)
    return g_strdup_printf(_("%s is closed: it was expanded at step %s."), name,
                           MZ_COUNT(mz_picture_get_visit(picture, state, MZ_SIDE_FORWARD)->serial));
  if (picture->looks[state] != MZ_LOOK_OPEN)
    return g_strdup_printf(_("%s is not open yet: no expanded cell leads to it."), name);
  if (picture->traits & MZ_TRAIT_QUEUE)
    return g_strdup_printf(_("%s must wait: %s joined the queue at an earlier step."), name, best);
  return g_strdup_printf(_("%s%s = %s, but %s is open with %s = %s."), rank, name,
                         MZ_COST(problem, mz_picture_get_values(picture, state, MZ_SIDE_FORWARD).f),
                         best, rank, MZ_COST(problem, marker->choices.f));
}

/* The f of the state when it is reached from one on the path; infinite if no move leads there. */
static MzCost find_f(const MzPicture *picture, gsize depth, MzState state) {
  const MzProblem *problem = &picture->problem;
  const MzCost cost = mz_space_find_cost(problem->space, picture->trail.items[depth], state);
  if (cost == MZ_COST_INFINITE)
    return cost;
  return mz_problem_f(problem,
                      picture->trail_costs.items[depth] + mz_problem_count_move(problem, cost),
                      mz_problem_h(problem, state));
}

/* Looks at the state from each state that IDA* backs through on its way to the next choice. */
static char *explain_ida(const MzMarker *marker, MzState state, const char *name) {
  const MzPicture *picture = marker->picture;
  const MzProblem *problem = &picture->problem;
  const MzCost threshold = mz_picture_get_iteration(picture)->threshold;
  for (gsize depth = picture->trail.length; depth-- > 0;) {
    const MzState from = picture->trail.items[depth];
    const MzCost f = find_f(picture, depth, state);
    const gboolean is_parent = from == marker->choices.parent;
    if (f != MZ_COST_INFINITE && f > threshold)
      return g_strdup_printf(_("f%s = %s is over the threshold of %s, so it is cut off."), name,
                             MZ_COST(problem, f), MZ_COST(problem, threshold));
    if (f != MZ_COST_INFINITE && is_parent && f > marker->choices.f)
      return g_strdup_printf(_("f%s = %s, but the neighbour %s has f = %s and goes first."), name,
                             MZ_COST(problem, f), MZ_NAME(problem, get_best(marker)),
                             MZ_COST(problem, marker->choices.f));
    if (f != MZ_COST_INFINITE)
      return g_strdup_printf(_("%s has already been tried from %s."), name, MZ_NAME(problem, from));
    if (is_parent)
      break;
  }
  return NULL;
}

static gboolean is_on_path(const MzPicture *picture, MzState state) {
  for (gsize i = 0; i < picture->trail.length; i++)
    if (picture->trail.items[i] == state)
      return TRUE;
  return FALSE;
}

static char *explain_deep(const MzMarker *marker, MzState state, const char *name) {
  const MzPicture *picture = marker->picture;
  const MzProblem *problem = &picture->problem;
  const gboolean is_ida = (picture->traits & MZ_TRAIT_THRESHOLDS) != 0;
  if (!is_ida && picture->looks[state] != MZ_LOOK_NONE)
    return g_strdup_printf(_("%s has been expanded already, and backing up to a cell is no step."),
                           name);
  if (is_ida && is_on_path(picture, state) && !mz_marker_ends_iteration(marker))
    return g_strdup_printf(_("%s is on the current path, and backing up to a cell is no step."),
                           name);
  char *reason = is_ida && !is_on_path(picture, state) ? explain_ida(marker, state, name) : NULL;
  if (reason != NULL)
    return reason;
  if (mz_marker_ends_iteration(marker))
    return g_strdup_printf(_("Nothing more is within the threshold of %s, so a new iteration "
                             "begins at the start, %s."),
                           MZ_COST(problem, mz_picture_get_iteration(picture)->threshold),
                           MZ_NAME(problem, problem->space->start));
  return g_strdup_printf(_("%s is no move away from %s, which still has a neighbour to try."), name,
                         MZ_NAME(problem, marker->choices.parent));
}

static char *explain_excess(const char *name) {
  return g_strdup_printf(_("The search is over, so %s is one step too many."), name);
}

static char *explain_mistake(const MzMarker *marker, MzState state) {
  const MzProblem *problem = &marker->search->problem;
  const char *name = MZ_NAME(problem, state);
  g_autoptr(GError) error = NULL;
  if (mz_marker_is_over(marker))
    return explain_excess(name);
  if (!mz_space_read_name(problem->space, name, &(MzState){0}, &error))
    return g_strdup(error->message); /* such as a wall */
  if (marker->picture->tally.step == 0)
    return g_strdup_printf(_("The search begins at the start, %s."),
                           MZ_NAME(problem, problem->space->start));
  if (holds(marker->choices.states, state))
    return explain_tie(marker, name);
  return marker->picture->traits & MZ_TRAIT_OPEN_LIST ? explain_listed(marker, state, name)
                                                      : explain_deep(marker, state, name);
}

char *mz_marker_offer(MzMarker *marker, MzState state) {
  if (!holds(marker->right, state))
    return explain_mistake(marker, state);
  mz_search_steer(marker->search, &marker->choices, state);
  marker->is_spoilt = !mz_memory_attempt(go_on, marker, NULL);
  return NULL;
}

char *mz_marker_offer_name(MzMarker *marker, const MzSpace *space, const char *name) {
  g_autoptr(GError) error = NULL;
  MzState state = MZ_NO_STATE;
  if (mz_space_read_name(space, name, &state, &error))
    return mz_marker_offer(marker, state);
  return mz_marker_is_over(marker) ? explain_excess(name) : g_strdup(error->message);
}

char *mz_marker_judge_threshold(const MzMarker *marker, double number) {
  const MzProblem *problem = &marker->search->problem;
  const double right = mz_problem_to_number(problem, marker->choices.threshold);
  if (fabs(number - right) <= THRESHOLD_TOLERANCE)
    return NULL;
  return g_strdup_printf(
      number < right ? _("%s is too low: every cell that was cut off has an f of at least %s.")
                     : _("%s is too high: a cell was cut off with f = %s."),
      MZ_DECIMAL(number, 3), MZ_DECIMAL(right, 3));
}

char *mz_marker_hint(const MzMarker *marker) {
  const MzProblem *problem = &marker->search->problem;
  const MzTraits traits = marker->picture->traits;
  const char *f = MZ_COST(problem, marker->choices.f);
  if (marker->choices.parent == MZ_NO_STATE &&
      (marker->picture->tally.step == 0 || (traits & MZ_TRAIT_PATH)))
    return g_strdup(_("A search, and each iteration of it, begins at the start."));
  if (traits & MZ_TRAIT_QUEUE)
    return g_strdup_printf(_("The cells that %s opened have waited longest."),
                           MZ_NAME(problem, marker->choices.parent));
  if (traits & MZ_TRAIT_OPEN_LIST)
    return g_strdup_printf(_("Look for an open cell with %s = %s."), mz_name_rank(problem), f);
  if (traits & MZ_TRAIT_THRESHOLDS)
    return g_strdup_printf(_("Look for an untried neighbour of %s with f = %s."),
                           MZ_NAME(problem, marker->choices.parent), f);
  return g_strdup_printf(_("Look for an unexpanded neighbour of %s."),
                         MZ_NAME(problem, marker->choices.parent));
}
