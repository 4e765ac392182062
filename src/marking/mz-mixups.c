#include "mz-mixups.h"

#include "mz-error.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LONGEST_SEARCH = 1000000, /* in steps, to find the cost that a bare path is held to */
};

typedef struct {
  MzMixup mixup;
  MzProblem problem; /* without a space if it is refused, or the same as the real one */
  gboolean is_prepared;
} Rival;

struct MzMixups {
  MzTask task;
  GArray *rivals; /* the likeliest first */
  MzCost cost;    /* of the search's own path; -1 until it is needed */
};

/* A space whose h is the square of another's, as when the root is left out of a distance. */

typedef struct {
  MzSpace space;
  MzSpace *base;
} Squared;

static const MzSpace *get_base(const MzSpace *space) {
  return ((const Squared *)space)->base;
}

static MzCost estimate_squared(const MzSpace *space, MzState state, MzSide side) {
  const double moves =
      (double)get_base(space)->estimate(get_base(space), state, side) / (double)space->least_cost;
  return (MzCost)MIN(round(moves * moves) * (double)space->least_cost, (double)MZ_COST_LIMIT);
}

static void clear_squared(MzSpace *space) {
  mz_space_unref(((Squared *)space)->base);
}

static void list_arcs(const MzSpace *space, MzState state, MzSide side, MzArcs *arcs) {
  mz_space_list_arcs(get_base(space), state, side, arcs);
}

static guint64 rank_name(const MzSpace *space, MzState state) {
  return get_base(space)->methods->rank_name(get_base(space), state);
}

static const char *write_name(const MzSpace *space, MzState state, char *buffer) {
  return get_base(space)->methods->write_name(get_base(space), state, buffer);
}

static gboolean read_name(const MzSpace *space, const char *text, MzState *state, GError **error) {
  return mz_space_read_name(get_base(space), text, state, error);
}

/* Takes the base. */
static MzSpace *square(MzSpace *base) {
  static const MzSpaceMethods methods = {.clear = clear_squared,
                                         .list_arcs = list_arcs,
                                         .rank_name = rank_name,
                                         .write_name = write_name,
                                         .read_name = read_name};
  Squared *squared = g_atomic_rc_box_new(Squared);
  *squared = (Squared){*base, base};
  squared->space.methods = &methods;
  squared->space.estimate = estimate_squared;
  squared->space.world = mz_world_ref(base->world);
  squared->space.overestimate = squared->space.inconsistency = NULL;
  return &squared->space;
}

static void add_rival(MzMixups *mixups, MzOption option, guint choice, gboolean is_squared) {
  const MzOptions *own = &mixups->task.problem->options;
  Rival rival = {.mixup = {.options = *own,
                           .changed = is_squared ? 0 : MZ_OPTION_BIT(option),
                           .is_squared = is_squared}};
  mz_options_choose(&rival.mixup.options, option, choice);
  const MzOptions before = mz_options_resolve(own);
  const MzOptions after = mz_options_resolve(&rival.mixup.options);
  if (mz_options_apply(own, option) && mz_option_offers(option, choice, own->kind) &&
      (is_squared || !mz_options_equal(&before, &after)))
    g_array_append_vals(mixups->rivals, &rival, 1);
}

static void add_choices(MzMixups *mixups, MzOption option) {
  for (guint choice = 0; choice < mz_option_count_choices(option); choice++)
    if (!g_str_equal(mz_option_get_choice(option, choice).id, "auto"))
      add_rival(mixups, option, choice, FALSE);
}

static void clear_rival(gpointer rival) {
  mz_problem_clear(&((Rival *)rival)->problem);
}

MzMixups *mz_mixups_new(const MzTask *task) {
  static const MzAlgorithm *const algorithms[] = {&mz_greedy, &mz_dijkstra,  &mz_bfs, &mz_astar,
                                                  &mz_dfs,    &mz_dfs_stack, &mz_ida, &mz_iddfs};
  MzMixups *mixups = g_new(MzMixups, 1);
  *mixups = (MzMixups){*task, g_array_new(FALSE, FALSE, sizeof(Rival)), -1};
  g_array_set_clear_func(mixups->rivals, clear_rival);
  if (task->strict) {
    add_choices(mixups, MZ_OPTION_TIES);
    add_choices(mixups, MZ_OPTION_CHILDREN);
    add_choices(mixups, MZ_OPTION_ORDER);
  }
  add_choices(mixups, MZ_OPTION_GOAL_TEST);
  add_choices(mixups, MZ_OPTION_REPEATS);
  for (gsize i = 0; i < G_N_ELEMENTS(algorithms); i++)
    add_rival(mixups, MZ_OPTION_ALGORITHM, mz_algorithm_index(algorithms[i]), FALSE);
  add_choices(mixups, MZ_OPTION_HEURISTIC);
  add_rival(mixups, MZ_OPTION_HEURISTIC, MZ_HEURISTIC_EUCLIDEAN, TRUE);
  add_choices(mixups, MZ_OPTION_MOVES);
  add_choices(mixups, MZ_OPTION_CORNERS);
  add_choices(mixups, MZ_OPTION_COSTS);
  return mixups;
}

void mz_mixups_free(MzMixups *mixups) {
  g_array_unref(mixups->rivals);
  g_free(mixups);
}

static gboolean prepare(const MzMixups *mixups, Rival *rival) {
  const MzSpace *own = mixups->task.problem->space;
  g_autoptr(GError) error = NULL;
  if (!rival->is_prepared &&
      mz_problem_init(&rival->problem, own->world, &rival->mixup.options, own, &error) &&
      rival->mixup.is_squared)
    rival->problem.space = square(rival->problem.space);
  rival->is_prepared = !g_error_matches(error, MZ_ERROR, MZ_ERROR_MEMORY);
  *mixups->task.lacks_memory |= !rival->is_prepared;
  return rival->problem.space != NULL;
}

/* Whether all that was false is now checked, and true. Both are in the order of the text. */
static gboolean mends(const GArray *before, const GArray *after) {
  guint next = 0;
  for (guint i = 0; i < before->len; i++) {
    const MzSpan *span = &g_array_index(before, MzSpan, i);
    while (next < after->len && g_array_index(after, MzSpan, next).start < span->start)
      next++;
    if (!span->is_right &&
        (next == after->len || g_array_index(after, MzSpan, next).start != span->start))
      return FALSE;
  }
  return TRUE;
}

/* Where the order is right as it is, the rival has only the working to show for itself. */
static gboolean fits(const MzMixups *mixups, const Rival *rival, const MzOrder *order,
                     const MzWorking *own, gboolean strict) {
  const MzTask task = {&rival->problem, strict, mixups->task.lacks_memory};
  g_autoptr(MzOrder) again = mz_order_replay(order, &task, MZ_PLAY_TO_FIRST_FAULT);
  if (again->first_wrong != 0 || again->steps->len == 0)
    return FALSE;
  g_auto(MzWorking) working = mz_working_check(&rival->problem, again);
  return working.first_wrong == 0 && working.doubt == NULL &&
         (order->first_wrong != 0 || mends(own->spans, working.spans));
}

/* False values are no sign of a search that would leave them unchecked. */
static gboolean could_explain(const Rival *rival, const MzOrder *order) {
  return order->first_wrong != 0 || !(rival->mixup.changed & MZ_OPTION_BIT(MZ_OPTION_ALGORITHM));
}

static MzCost find_own_cost(MzMixups *mixups) {
  g_autoptr(MzSearch) search = mixups->cost < 0 ? mz_search_new(mixups->task.problem, NULL) : NULL;
  if (search != NULL) {
    mz_search_advance(search, LONGEST_SEARCH, NULL);
    mixups->cost = search->status == MZ_STATUS_FOUND ? search->cost : MZ_COST_LIMIT;
  }
  return mixups->cost;
}

/* Of those that allow the order, one whose own tie rules give it is the likelier. */
static MzMixup find_rival(MzMixups *mixups, const MzOrder *order, const MzWorking *own,
                          const MzAlgorithm *only) {
  MzMixup found = {0};
  for (guint i = 0; i < mixups->rivals->len; i++) {
    Rival *rival = &g_array_index(mixups->rivals, Rival, i);
    if ((only != NULL && rival->mixup.options.algorithm != only) || !could_explain(rival, order) ||
        !prepare(mixups, rival))
      continue;
    const gboolean is_first = !mz_mixup_is_known(&found);
    if (is_first && !fits(mixups, rival, order, own, mixups->task.strict))
      continue;
    const gboolean is_exact = fits(mixups, rival, order, own, TRUE);
    found = is_first || is_exact ? rival->mixup : found;
    if (is_exact || !(found.changed & MZ_OPTION_BIT(MZ_OPTION_ALGORITHM)) ||
        found.options.algorithm != &mz_dijkstra || rival->mixup.options.algorithm == &mz_bfs)
      break;
  }
  return found;
}

/* To go straight to the goal is above all the mark of a greedy search. */
MzMixup mz_mixups_find(MzMixups *mixups, const MzOrder *order, const MzWorking *own) {
  const MzCost walk = order->first_wrong != 0 ? mz_order_measure_walk(order) : MZ_COST_INFINITE;
  const gboolean is_path = walk != MZ_COST_INFINITE && walk == find_own_cost(mixups);
  MzMixup found = is_path ? find_rival(mixups, order, own, &mz_greedy) : (MzMixup){0};
  if (!mz_mixup_is_known(&found))
    found = find_rival(mixups, order, own, NULL);
  found.is_path_only = is_path && own->first_wrong == 0 &&
                       (!mz_mixup_is_known(&found) || mz_order_is_unbroken(order));
  return found;
}

void mz_mixup_explain(const MzMixup *mixup, GString *prose) {
  if (mixup->is_path_only)
    mz_prose_add(prose, "%s",
                 _("The answer gives only the path, and not every node that is expanded."));
  if (mixup->is_squared)
    mz_prose_add(prose, "%s",
                 _("It would be right if h were the square of the straight-line distance."));
  if (mixup->changed == 0)
    return;
  const MzOption option = g_bit_nth_lsf(mixup->changed, -1);
  const char *choice =
      mz_option_get_choice(option, mz_options_get_chosen(&mixup->options, option)).name;
  if (option == MZ_OPTION_ALGORITHM)
    mz_prose_add(prose, _("It is a right run of another algorithm: %s."), choice);
  else if (option == MZ_OPTION_GOAL_TEST && mixup->options.goal_test == MZ_GOAL_TEST_GENERATED)
    mz_prose_add(
        prose, "%s",
        _("It tests for the goal too early: when a node is generated, and not when it is taken."));
  else
    mz_prose_add(prose, _("It would be right with “%s” set to “%s”."),
                 _(mz_option_get_info(option)->title), choice);
}
