#include "mz-marker.h"

#include "mz-arithmetic.h"
#include "mz-error.h"
#include "mz-memory.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

#define THRESHOLD_TOLERANCE 0.0501

enum {
  RETRACING_BUDGET = 4 << 20, /* in nodes looked at, over the life of a marker */
  RETRACING_STEP = 32,        /* what a step counts for, beyond its nodes */
  MOST_CHANGED_TWINS = 4,
};

struct MzMarker {
  MzSearch *search;
  GArray *script;
  MzCandidate next;
  MzStanding worst; /* that is still right */
  gboolean has_slipped;
  gboolean lacks_memory;
  gint64 budget;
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

static const MzProblem *get_problem(const MzMarker *marker) {
  return &marker->search->problem;
}

static void take_step(MzMarker *marker, MzPick pick) {
  const guint length = marker->script->len;
  const gboolean may_grow = (length & (length - 1)) == 0;
  marker->lacks_memory |= mz_search_advance(marker->search, 1, NULL) == 0 ||
                          (may_grow && !mz_memory_check(4 * sizeof pick * length, NULL));
  g_array_append_vals(marker->script, &pick, 1);
}

/* Where nothing is left, it takes the step that finds there is no path. */
static void look_ahead(MzMarker *marker) {
  const MzPick own = {MZ_NO_STATE, 0};
  if (mz_search_find(marker->search, own, &marker->next))
    return;
  marker->next = (MzCandidate){.state = MZ_NO_STATE, .parent = MZ_NO_STATE};
  if (marker->search->status == MZ_STATUS_RUNNING)
    take_step(marker, own);
}

MzMarker *mz_marker_new(const MzProblem *problem, gboolean strict, GError **error) {
  return mz_marker_new_short(problem, strict, 0, error);
}

MzMarker *mz_marker_new_short(const MzProblem *problem, gboolean strict, guint steps,
                              GError **error) {
  g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(MzPick));
  g_auto(MzProblem) steerable = mz_problem_with_script(problem, none);
  steerable.options.limit = steps;
  MzSearch *search = mz_search_new(&steerable, error);
  if (search == NULL)
    return NULL;
  MzMarker *marker = g_new(MzMarker, 1);
  *marker = (MzMarker){.search = search,
                       .script = g_array_copy(none),
                       .worst = strict ? MZ_STANDING_FIRST : MZ_STANDING_SIBLING,
                       .budget = RETRACING_BUDGET};
  look_ahead(marker);
  return marker;
}

MzMarker *mz_marker_copy(const MzMarker *marker) {
  MzSearch *search = mz_search_copy(marker->search);
  if (search == NULL)
    return NULL;
  MzMarker *copy = g_memdup2(marker, sizeof *marker);
  copy->search = search;
  copy->budget = 0;
  copy->script = g_array_copy(marker->script);
  return copy;
}

void mz_marker_free(MzMarker *marker) {
  mz_search_free(marker->search);
  g_array_unref(marker->script);
  g_free(marker);
}

gboolean mz_marker_check_memory(const MzMarker *marker, GError **error) {
  return !marker->lacks_memory || mz_memory_fail(error);
}

const MzSearch *mz_marker_get_search(const MzMarker *marker) {
  return marker->search;
}

GArray *mz_marker_dup_script(const MzMarker *marker) {
  return g_array_copy(marker->script);
}

gboolean mz_marker_is_over(const MzMarker *marker) {
  return marker->next.state == MZ_NO_STATE || marker->lacks_memory;
}

const MzCandidate *mz_marker_get_next(const MzMarker *marker) {
  return &marker->next;
}

gboolean mz_marker_ends_iteration(const MzMarker *marker) {
  return !mz_marker_is_over(marker) && marker->script->len > 0 &&
         marker->next.parent == MZ_NO_STATE;
}

/* Where a goal is tested as it is generated, another order of neighbours may generate another goal.
 */
static gboolean find_other_goal(const MzMarker *marker, MzState state, MzCandidate *node) {
  const MzProblem *problem = get_problem(marker);
  const MzCandidate *next = &marker->next;
  if (marker->worst == MZ_STANDING_FIRST || next->parent == MZ_NO_STATE ||
      !mz_problem_stops_at(problem, next->state) || !mz_problem_stops_at(problem, state))
    return FALSE;
  const MzCost cost = mz_space_find_cost(problem->space, next->parent, state);
  if (cost == MZ_COST_INFINITE)
    return FALSE;
  *node = *next;
  node->state = state;
  node->g += cost - mz_space_find_cost(problem->space, next->parent, next->state);
  return TRUE;
}

GArray *mz_marker_list_choices(MzMarker *marker) {
  GArray *states = mz_path_new();
  mz_search_list_choices(marker->search, marker->worst, states);
  return states;
}

/* Twins are nodes for one state. A student names only the state, but which twin was meant decides
 * the neighbours that a tree search bars below it. So before a choice is called wrong, the earlier
 * ones are read again with other twins. */

static gboolean may_have_misread(const MzMarker *marker) {
  const MzProblem *problem = get_problem(marker);
  const MzRepeats repeats = problem->space->rules.repeats;
  return marker->worst != MZ_STANDING_FIRST && !marker->has_slipped &&
         mz_problem_makes_nodes(problem) && !(problem->traits & MZ_TRAITS_BLIND) &&
         (repeats == MZ_REPEATS_PATH || repeats == MZ_REPEATS_PARENT);
}

static gboolean find_right(MzMarker *marker, MzSearch *search, MzPick pick, MzCandidate *node) {
  marker->budget -= RETRACING_STEP + (gint64)search->counters.generated * (pick.twin + 1);
  return marker->budget > 0 && mz_search_find(search, pick, node) &&
         node->standing <= marker->worst;
}

typedef struct {
  MzSearch *search;
  guint step;
  guint twin;    /* the next to try in place of the script's */
  guint changed; /* the one that is being tried */
} Fork;

/* The next way for a fork to go other than by the script, as a new fork; or else it follows the
 * script for a step. FALSE once it has failed. */
static gboolean branch(MzMarker *marker, Fork *fork, gboolean may_change, Fork *other) {
  const MzPick pick = g_array_index(marker->script, MzPick, fork->step);
  MzCandidate node;
  fork->twin += fork->twin == pick.twin;
  MzSearch *search = fork->search;
  if (may_change && find_right(marker, search, (MzPick){pick.state, fork->twin}, &node)) {
    marker->budget -= (gint64)mz_search_measure(search) / RETRACING_STEP;
    search = mz_search_copy(search);
    *other = (Fork){search, fork->step + 1, 0, 0};
    fork->changed = fork->twin++;
  } else if (find_right(marker, search, pick, &node)) {
    *fork = (Fork){search, fork->step + 1, 0, 0};
  } else {
    return FALSE;
  }
  if (search != NULL)
    mz_search_steer(search, &node);
  marker->lacks_memory |= search == NULL || mz_search_advance(search, 1, NULL) == 0;
  return !marker->lacks_memory;
}

/* Looks for a reading, with up to so many twins changed, in which the state is right too. */
static gboolean retrace(MzMarker *marker, MzState state, guint changes) {
  Fork forks[MOST_CHANGED_TWINS + 2] = {{.search = mz_search_new(get_problem(marker), NULL)}};
  guint count = forks[0].search != NULL;
  MzCandidate node;
  while (count > 0) {
    Fork *fork = &forks[count - 1];
    const gboolean is_through = fork->step == marker->script->len;
    if (is_through && find_right(marker, fork->search, (MzPick){state, 0}, &node))
      break;
    if (is_through || !branch(marker, fork, count <= changes, fork + 1)) {
      g_clear_pointer(&fork[1].search, mz_search_free);
      g_clear_pointer(&fork->search, mz_search_free);
      count--;
    } else if (fork[1].search != NULL) {
      count++;
    }
  }
  for (guint i = 0; i + 1 < count; i++) {
    g_array_index(marker->script, MzPick, forks[i].step).twin = forks[i].changed;
    mz_search_free(forks[i].search);
  }
  if (count > 0) {
    mz_search_free(marker->search);
    marker->search = forks[count - 1].search;
    look_ahead(marker);
  }
  return count > 0;
}

MzJudgement mz_marker_judge(MzMarker *marker, MzState state, MzCandidate *node) {
  MzCandidate unwanted;
  node = node != NULL ? node : &unwanted;
  if (state == MZ_NO_STATE || mz_marker_is_over(marker))
    return MZ_JUDGED_IMPOSSIBLE;
  if (find_other_goal(marker, state, node))
    return MZ_JUDGED_RIGHT;
  const gboolean waits = mz_search_find(marker->search, (MzPick){state, 0}, node);
  if (waits && node->standing <= marker->worst)
    return MZ_JUDGED_RIGHT;
  for (guint changes = 1; changes <= MOST_CHANGED_TWINS && may_have_misread(marker); changes++)
    if (retrace(marker, state, changes) && mz_search_find(marker->search, (MzPick){state, 0}, node))
      return MZ_JUDGED_RIGHT;
  return waits ? MZ_JUDGED_SLIP : MZ_JUDGED_IMPOSSIBLE;
}

MzJudgement mz_marker_take(MzMarker *marker, MzState state, MzCandidate *node) {
  MzCandidate unwanted;
  node = node != NULL ? node : &unwanted;
  const MzJudgement kind = mz_marker_judge(marker, state, node);
  if (kind == MZ_JUDGED_IMPOSSIBLE)
    return kind;
  marker->has_slipped |= kind == MZ_JUDGED_SLIP;
  mz_search_steer(marker->search, node);
  take_step(marker, (MzPick){state, 0});
  look_ahead(marker);
  return kind;
}

/* Why a choice is wrong */

static MzCost find_f(const MzProblem *problem, const MzCandidate *node) {
  return mz_problem_f(problem, node->g, mz_problem_h(problem, node->state));
}

/* What a state is to the nodes that a depth-first search backs through on its way to its choice. */
typedef struct {
  const MzMarker *marker;
  MzState state;
  gboolean has_chosen; /* the visit has passed the choice, */
  gboolean is_through; /* and its parent */
  gboolean is_on_path;
  MzCandidate way; /* to the state, from the deepest of those nodes that has one */
} Retreat;

static gboolean look_back(const MzCandidate *node, gpointer data) {
  Retreat *retreat = data;
  const MzProblem *problem = get_problem(retreat->marker);
  retreat->has_chosen |= node->standing == MZ_STANDING_FIRST;
  if (node->standing != MZ_STANDING_ON_PATH)
    return TRUE;
  retreat->is_on_path |= node->state == retreat->state;
  const gboolean is_barred =
      problem->space->rules.repeats == MZ_REPEATS_PARENT && node->parent == retreat->state;
  if (!retreat->is_through && !is_barred && retreat->way.parent == MZ_NO_STATE) {
    const MzCost cost = mz_space_find_cost(problem->space, node->state, retreat->state);
    if (cost != MZ_COST_INFINITE)
      retreat->way = (MzCandidate){.state = retreat->state,
                                   .parent = node->state,
                                   .g = node->g + mz_problem_count_move(problem, cost),
                                   .threshold = node->threshold};
  }
  retreat->is_through |= retreat->has_chosen;
  return !retreat->is_on_path || !retreat->is_through;
}

static Retreat find_retreat(MzMarker *marker, MzState state) {
  Retreat retreat = {.marker = marker, .state = state, .way.parent = MZ_NO_STATE};
  mz_search_visit(marker->search, look_back, &retreat);
  if (retreat.is_on_path && get_problem(marker)->space->rules.repeats <= MZ_REPEATS_PATH)
    retreat.way.parent = MZ_NO_STATE;
  return retreat;
}

static gboolean is_cut_off(const MzProblem *problem, const MzCandidate *way) {
  return (problem->traits & MZ_TRAIT_THRESHOLDS) && way->parent != MZ_NO_STATE &&
         find_f(problem, way) > way->threshold;
}

gboolean mz_marker_passes(MzMarker *marker, MzState state) {
  if (state == MZ_NO_STATE || !(get_problem(marker)->traits & MZ_TRAIT_PATH))
    return FALSE;
  const Retreat retreat = find_retreat(marker, state);
  return retreat.is_on_path || is_cut_off(get_problem(marker), &retreat.way);
}

/* The last step that took the state, or 0. */
static guint find_step(const MzMarker *marker, MzState state) {
  guint step = marker->script->len;
  while (step > 0 && g_array_index(marker->script, MzPick, step - 1).state != state)
    step--;
  return step;
}

static char *explain_tie(const MzMarker *marker, const MzCandidate *node) {
  const MzProblem *problem = get_problem(marker);
  const char *name = MZ_NAME(problem, node->state);
  const char *best = MZ_NAME(problem, marker->next.state);
  const char *f = MZ_COST(problem, find_f(problem, &marker->next));
  if (node->standing == MZ_STANDING_SIBLING)
    return g_strdup_printf(_("%s has f = %s, but the neighbour %s has f = %s and goes first."),
                           name, MZ_COST(problem, find_f(problem, node)), best, f);
  if (mz_options_apply(&problem->options, MZ_OPTION_TIES))
    return g_strdup_printf(_("%s ties with %s at %s = %s, but the tie rule, “%s”, takes %s."), name,
                           best, mz_name_rank(problem), f,
                           mz_option_get_choice(MZ_OPTION_TIES, problem->ties).name, best);
  return g_strdup_printf(
      _("%s would do in another neighbour order, but in the one in force %s comes first."), name,
      best);
}

/* `node` is NULL for a state that is not open. */
static char *explain_listed(const MzMarker *marker, MzState state, const MzCandidate *node) {
  const MzProblem *problem = get_problem(marker);
  const char *name = MZ_NAME(problem, state);
  const char *best = MZ_NAME(problem, marker->next.state);
  const char *rank = mz_name_rank(problem);
  const guint step = find_step(marker, state);
  if (mz_problem_stops_at(problem, marker->next.state))
    return g_strdup_printf(
        _("The goal is tested as soon as it is generated, so the search ends at %s."), best);
  if (node == NULL && step > 0)
    return g_strdup_printf(mz_problem_makes_nodes(problem)
                               ? _("%s was expanded at step %s, and is not open now.")
                               : _("%s is closed: it was expanded at step %s."),
                           name, MZ_COUNT(step));
  if (node == NULL)
    return g_strdup_printf(_("%s is not open yet: no expanded node leads to it."), name);
  if (problem->traits & MZ_TRAITS_BLIND)
    return g_strdup_printf(problem->traits & MZ_TRAIT_QUEUE
                               ? _("%s must wait: %s joined the queue at an earlier step.")
                               : _("%s must wait: %s joined the stack at a later step."),
                           name, best);
  return g_strdup_printf(_("%s has %s = %s, but %s is open with %s = %s."), name, rank,
                         MZ_COST(problem, find_f(problem, node)), best, rank,
                         MZ_COST(problem, find_f(problem, &marker->next)));
}

static char *explain_deep(MzMarker *marker, MzState state, const MzCandidate *node) {
  const MzProblem *problem = get_problem(marker);
  const char *name = MZ_NAME(problem, state);
  const Retreat retreat = find_retreat(marker, state);
  const MzCandidate *way = &retreat.way;
  if (problem->space->rules.repeats == MZ_REPEATS_SKIP && find_step(marker, state) > 0)
    return g_strdup_printf(_("%s has been expanded already, and backing up to a node is no step."),
                           name);
  if (is_cut_off(problem, way))
    return g_strdup_printf(problem->traits & MZ_TRAIT_BY_DEPTH
                               ? _("%s is at depth %s, over the threshold of %s, so it is cut off.")
                               : _("%s has f = %s, over the threshold of %s, so it is cut off."),
                           name, MZ_COST(problem, find_f(problem, way)),
                           MZ_COST(problem, way->threshold));
  if (way->parent != MZ_NO_STATE)
    return g_strdup_printf(_("%s has already been tried from %s."), name,
                           MZ_NAME(problem, way->parent));
  if (mz_marker_ends_iteration(marker))
    return g_strdup_printf(_("Nothing more is within the threshold of %s, so a new iteration "
                             "begins at the start, %s."),
                           MZ_COST(problem, g_array_index(marker->search->thresholds, MzCost,
                                                          marker->search->thresholds->len - 1)),
                           MZ_NAME(problem, problem->space->start));
  const char *parent = MZ_NAME(problem, marker->next.parent);
  if (node != NULL && node->parent == MZ_NO_STATE)
    return g_strdup_printf(_("The iteration is not over: %s still has a neighbour to try."),
                           parent);
  if (retreat.is_on_path)
    return g_strdup_printf(_("%s is on the current path, and backing up to a node is no step."),
                           name);
  return g_strdup_printf(_("%s is no move away from %s, which still has a neighbour to try."), name,
                         parent);
}

char *mz_marker_explain(MzMarker *marker, MzState state) {
  const MzProblem *problem = get_problem(marker);
  const char *name = MZ_NAME(problem, state);
  g_autoptr(GError) error = NULL;
  if (mz_marker_is_over(marker))
    return g_strdup_printf(_("The search is over, so %s is one step too many."), name);
  if (!mz_space_read_name(problem->space, name, &(MzState){0}, &error))
    return g_strdup(error->message); /* such as a wall */
  if (marker->script->len == 0)
    return g_strdup_printf(_("The search begins at the start, %s."),
                           MZ_NAME(problem, problem->space->start));
  MzCandidate found;
  const MzCandidate *node =
      mz_search_find(marker->search, (MzPick){state, 0}, &found) ? &found : NULL;
  if (node != NULL && node->standing < MZ_STANDING_LATER)
    return explain_tie(marker, node);
  return problem->traits & MZ_TRAIT_OPEN_LIST ? explain_listed(marker, state, node)
                                              : explain_deep(marker, state, node);
}

char *mz_marker_judge_threshold(const MzMarker *marker, double number) {
  const double right = mz_problem_to_number(get_problem(marker), marker->next.threshold);
  if (fabs(number - right) <= THRESHOLD_TOLERANCE)
    return NULL;
  return g_strdup_printf(
      number < right ? _("%s is too low: every node that was cut off has an f of at least %s.")
                     : _("%s is too high: a node was cut off with f = %s."),
      MZ_DECIMAL(number, 3), MZ_DECIMAL(right, 3));
}

char *mz_marker_hint(MzMarker *marker) {
  const MzProblem *problem = get_problem(marker);
  const MzTraits traits = problem->traits;
  if (marker->next.parent == MZ_NO_STATE)
    return g_strdup(traits & MZ_TRAIT_THRESHOLDS ? _("Each iteration begins at the start.")
                                                 : _("A search begins at the start."));
  const char *parent = MZ_NAME(problem, marker->next.parent);
  const char *f = MZ_COST(problem, find_f(problem, &marker->next));
  if (mz_problem_stops_at(problem, marker->next.state))
    return g_strdup(_("The goal is tested as soon as it is generated."));
  if (traits & MZ_TRAITS_BLIND)
    return g_strdup_printf(traits & MZ_TRAIT_QUEUE
                               ? _("The nodes that %s opened have waited longest.")
                               : _("The nodes that %s opened are on top of the stack."),
                           parent);
  if (traits & MZ_TRAIT_OPEN_LIST)
    return g_strdup_printf(_("Look for an open node with %s = %s."), mz_name_rank(problem), f);
  if (mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC))
    return g_strdup_printf(_("Look for an untried neighbour of %s with f = %s."), parent, f);
  return g_strdup_printf(_("Look for an untried neighbour of %s."), parent);
}
