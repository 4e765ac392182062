#include "mz-node-values.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MOST_WAYS = 64, /* to one state, whose g are kept */
};

typedef struct {
  MzCost g;
  guint step; /* the first that offers it, from 0 */
} Way;

static void add_way(MzChecker *checker, MzState state, Way way) {
  GArray *ways = g_hash_table_lookup(checker->ways, GSIZE_TO_POINTER(state));
  if (ways == NULL)
    g_hash_table_insert(checker->ways, GSIZE_TO_POINTER(state),
                        ways = g_array_new(FALSE, FALSE, sizeof way));
  for (guint i = 0; i < MIN(ways->len, MOST_WAYS); i++)
    if (g_array_index(ways, Way, i).g == way.g)
      return;
  if (ways->len <= MOST_WAYS)
    g_array_append_vals(ways, &way, 1);
}

void mz_node_values_prepare(MzChecker *checker) {
  add_way(checker, checker->problem->space->start, (Way){0});
  for (guint i = 0; i <= checker->sound; i++) {
    g_array_append_vals(checker->reached, &(guint){g_hash_table_size(checker->ways)}, 1);
    if (i == checker->sound)
      break;
    const MzOrderStep *step = mz_order_get(checker->order, i);
    MzArcs arcs;
    mz_space_list_arcs(checker->problem->space, step->mention->state, MZ_SIDE_FORWARD, &arcs);
    for (guint arc = 0; arc < arcs.count; arc++)
      add_way(checker, arcs.items[arc].to,
              (Way){step->g + mz_problem_count_move(checker->problem, arcs.items[arc].cost), i});
  }
}

static MzCost work_out(const MzProblem *problem, char letter, MzState state, MzCost g) {
  const MzCost h = mz_problem_h(problem, state);
  if (letter == 'f')
    return mz_problem_f(problem, g, h);
  return letter == 'g' ? g : h;
}

/* A student may give h with its weight, and f as g + h where the search goes by h alone. */
static gboolean is_value_for(const MzChecker *checker, const MzValue *value, MzState state,
                             MzCost g) {
  const MzProblem *problem = checker->problem;
  const MzCost h = mz_problem_h(problem, state);
  return mz_checker_states(checker, value->number, work_out(problem, value->letter, state, g)) ||
         (value->letter == 'h' &&
          mz_checker_states(checker, value->number, mz_problem_f(problem, 0, h))) ||
         (value->letter == 'f' && (problem->traits & MZ_TRAIT_IGNORES_G) && !checker->has_h_for_f &&
          mz_checker_states(checker, value->number, g + h));
}

/* A node that is no step may have any g that it is offered up to the next step; or at all, where
 * cut-offs may be listed first. So may a step of a greedy tree search, whose nodes for one state
 * all tie. */
gboolean mz_node_values_allow(const MzChecker *checker, const MzValue *value,
                              const MzMention *mention) {
  if (mention == NULL || mention->state == MZ_NO_STATE)
    return mention != NULL;
  const MzOrderStep *step = mz_checker_find_step(checker, mention);
  if (value->letter == 't')
    return step == NULL || mz_checker_states(checker, value->number, step->threshold) ||
           (!value->is_plain &&
            mz_checker_is_some_threshold(checker, value->number,
                                         mz_checker_count_steps_to(checker, value->first)));
  if (value->letter != 'h' && (checker->problem->traits & MZ_TRAIT_IGNORES_G) &&
      mz_problem_forgets(checker->problem))
    return TRUE;
  if (step != NULL || value->letter == 'h')
    return is_value_for(checker, value, mention->state, step != NULL ? step->g : 0);
  const GArray *ways = g_hash_table_lookup(checker->ways, GSIZE_TO_POINTER(mention->state));
  const guint done = mz_checker_count_steps_to(checker, mention->first);
  const guint latest =
      done == 0 || (checker->problem->traits & MZ_TRAIT_THRESHOLDS) ? G_MAXUINT : done;
  for (guint i = 0; ways != NULL && i < ways->len && g_array_index(ways, Way, i).step <= latest;
       i++)
    if (i == MOST_WAYS ||
        is_value_for(checker, value, mention->state, g_array_index(ways, Way, i).g))
      return TRUE;
  return FALSE;
}

/* A search without a heuristic has no h or f, and the student may show those of the problem. */
gboolean mz_node_values_cover(const MzChecker *checker, const MzValue *value) {
  const MzProblem *problem = checker->problem;
  if (value->letter == 't')
    return (problem->traits & MZ_TRAIT_THRESHOLDS) != 0;
  return !isnan(value->number.value) &&
         (value->letter == 'g' || mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC));
}

/* Of a node that is no step: by the best way to it so far, by the last step, or by any within the
 * pass where nodes are forgotten. Working that the steps sum up may have any. */
static gboolean is_current(const MzChecker *checker, const MzValue *value,
                           const MzMention *mention) {
  const GArray *ways = g_hash_table_lookup(checker->ways, GSIZE_TO_POINTER(mention->state));
  const guint done = MIN(mz_checker_count_steps_to(checker, mention->first), checker->sound);
  const gboolean forgets = mz_problem_forgets(checker->problem) || done == 0;
  const guint until =
      (checker->problem->traits & MZ_TRAIT_THRESHOLDS) ? mz_checker_find_pass(checker, done) : done;
  const guint latest = done > 0 ? until : G_MAXUINT;
  MzCost best = MZ_COST_INFINITE;
  for (guint i = 0; ways != NULL && i < ways->len && g_array_index(ways, Way, i).step <= latest;
       i++) {
    const MzCost g = g_array_index(ways, Way, i).g;
    if (i == MOST_WAYS ||
        ((g < best || forgets) && is_value_for(checker, value, mention->state, g)))
      return TRUE;
    best = MIN(best, g);
  }
  const MzOrderStep *step = done > 0 ? mz_order_get(checker->order, done - 1) : NULL;
  const MzCost move = step != NULL ? mz_space_find_cost(checker->problem->space,
                                                        step->mention->state, mention->state)
                                   : MZ_COST_INFINITE;
  return move != MZ_COST_INFINITE && step->mention->first->field == mention->first->field &&
         is_value_for(checker, value, mention->state,
                      step->g + mz_problem_count_move(checker->problem, move));
}

/* A program may queue the start with no priority. Where the search goes by h alone, f is g + h. */
gboolean mz_node_values_hold(const MzChecker *checker, char letter, MzNumber number,
                             const MzMention *mention) {
  const MzValue value = {.letter = letter, .number = number};
  if (mention == NULL || !mz_node_values_cover(checker, &value))
    return FALSE;
  if (letter == 'f' && number.value == 0 && mention->state == checker->problem->space->start)
    return TRUE;
  if (letter == 'f' && (checker->problem->traits & MZ_TRAIT_IGNORES_G) &&
      mention->state != checker->problem->space->start &&
      mz_node_values_allow(checker, &(MzValue){.letter = 'h', .number = number}, mention))
    return FALSE;
  return mz_node_values_allow(checker, &value, mention) &&
         (letter == 'h' || mention->state == MZ_NO_STATE ||
          mz_checker_find_step(checker, mention) != NULL || is_current(checker, &value, mention));
}

char *mz_node_values_explain(const MzChecker *checker, const MzValue *value,
                             const MzMention *mention) {
  const MzProblem *problem = checker->problem;
  const MzOrderStep *step = mz_checker_find_step(checker, mention);
  const char *name = MZ_NAME(problem, mention->state);
  const char letter[] = {value->letter, '\0'};
  if (value->letter == 't')
    return g_strdup_printf(_("The threshold is %s, not %s."), MZ_COST(problem, step->threshold),
                           MZ_STATED(value->number));
  if (step == NULL && value->letter != 'h')
    return g_strdup_printf(_("No expanded node leads to %s with %s = %s."), name, letter,
                           MZ_STATED(value->number));
  return g_strdup_printf(_("%s has %s = %s, not %s."), name, letter,
                         MZ_COST(problem, work_out(problem, value->letter, mention->state,
                                                   step != NULL ? step->g : 0)),
                         MZ_STATED(value->number));
}
