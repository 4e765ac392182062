#include "mz-graph-space.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-memory.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_GOALS_TOLD = 12,
  MAX_ARCS_TOLD = 100,
  /* In the time that a cell of a grid takes. */
  WORK_OF_A_LOOK = 8,
  WORK_OF_A_LIST = 128,
};

static const MzVerdict faultless = {TRUE, TRUE, MZ_NO_STATE, 0, MZ_NO_EDGE, MZ_NO_STATE};

static MzCost get_h(const MzGraph *graph, MzState vertex) {
  return MAX(mz_graph_get_vertex(graph, vertex)->h, 0);
}

/* The table */

static void find_inconsistency(MzGraphSpace *self) {
  const MzCost *h = self->estimates[MZ_SIDE_FORWARD];
  MzVerdict *verdict = &self->verdict;
  MzCost worst = 0;
  for (guint i = 0; i < self->graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(self->graph, i);
    const MzCost fall = h[edge->from] - h[edge->to];
    const MzCost excess = (edge->is_one_way ? fall : ABS(fall)) - edge->cost;
    if (excess > worst) {
      worst = excess;
      verdict->edge = i;
      verdict->high_end = fall > 0 ? edge->from : edge->to;
    }
  }
  for (gsize i = 0; i < self->space.goal_count && verdict->high_end == MZ_NO_STATE; i++)
    if (h[self->space.goals[i]] > 0)
      verdict->high_end = self->space.goals[i];
  verdict->is_consistent = verdict->high_end == MZ_NO_STATE;
}

static gboolean find_overestimate(MzGraphSpace *self, GError **error) {
  const MzCost *h = self->estimates[MZ_SIDE_FORWARD];
  const guint32 *ranks = self->arcs->ranks;
  MzVerdict *verdict = &self->verdict;
  g_autofree MzCost *distances = g_new(MzCost, self->space.state_count);
  for (MzState i = 0; i < self->space.state_count; i++)
    distances[i] = mz_graph_get_vertex(self->graph, i)->is_goal ? 0 : MZ_COST_INFINITE;
  if (!mz_graph_arcs_settle(self->arcs, MZ_SIDE_FORWARD, distances, error))
    return FALSE;
  MzCost worst = 0;
  for (MzState i = 0; i < self->space.state_count; i++) {
    const MzCost excess = h[i] - distances[i];
    if (excess > worst || (excess > 0 && excess == worst && ranks[i] < ranks[verdict->vertex])) {
      worst = excess;
      verdict->vertex = i;
      verdict->distance = distances[i];
    }
  }
  verdict->is_admissible = worst == 0;
  return TRUE;
}

char *mz_verdict_explain_overestimate(const MzVerdict *verdict, const MzGraph *graph) {
  if (verdict->is_admissible)
    return NULL;
  const char *name = mz_graph_get_name(graph, verdict->vertex);
  const char *h = MZ_GRAPH_COST(get_h(graph, verdict->vertex));
  if (mz_graph_get_vertex(graph, verdict->vertex)->is_goal)
    return g_strdup_printf(_("h(%s) = %s, but h must be 0 at a goal."), name, h);
  return g_strdup_printf(_("h(%s) = %s, but the cheapest path from %s to a goal costs only %s."),
                         name, h, name, MZ_GRAPH_COST(verdict->distance));
}

char *mz_verdict_explain_inconsistency(const MzVerdict *verdict, const MzGraph *graph) {
  if (verdict->is_consistent)
    return NULL;
  const char *name = mz_graph_get_name(graph, verdict->high_end);
  const char *h = MZ_GRAPH_COST(get_h(graph, verdict->high_end));
  if (verdict->edge == MZ_NO_EDGE)
    return g_strdup_printf(_("h(%s) = %s, but h must be 0 at a goal."), name, h);
  const MzEdge *edge = mz_graph_get_edge(graph, verdict->edge);
  const MzState low_end = edge->from == verdict->high_end ? edge->to : edge->from;
  const char *next = mz_graph_get_name(graph, low_end);
  return g_strdup_printf(_("h(%s) = %s is more than cost(%s, %s) + h(%s) = %s + %s = %s."), name, h,
                         name, next, next, MZ_GRAPH_COST(edge->cost),
                         MZ_GRAPH_COST(get_h(graph, low_end)),
                         MZ_GRAPH_COST(edge->cost + get_h(graph, low_end)));
}

/* Takes the fault, which may be NULL. */
static char *make_caveat(const char *warning, char *fault) {
  if (fault == NULL)
    return NULL;
  GString *prose = g_string_new(warning);
  mz_prose_add(prose, "%s", fault);
  g_free(fault);
  return g_string_free(prose, FALSE);
}

/* What is consistent is admissible, so a sound table needs no search. */
static gboolean use_table(MzGraphSpace *self, GError **error) {
  MzSpace *space = &self->space;
  MzCost *h = self->estimates[MZ_SIDE_FORWARD] =
      mz_memory_new_table(space->state_count, sizeof(MzCost));
  for (MzState i = 0; i < space->state_count; i++)
    h[i] = get_h(self->graph, i);
  find_inconsistency(self);
  if (!self->verdict.is_consistent && !find_overestimate(self, error))
    return FALSE;
  space->overestimate =
      make_caveat(_("The heuristic overestimates, so the path may not be the cheapest."),
                  mz_verdict_explain_overestimate(&self->verdict, self->graph));
  space->inconsistency = make_caveat(
      _("The heuristic is not consistent and closed nodes are not reopened, so the path "
        "may not be the cheapest."),
      mz_verdict_explain_inconsistency(&self->verdict, self->graph));
  return TRUE;
}

gboolean mz_graph_judge(const MzGraph *graph, const MzSpace *like, MzVerdict *verdict,
                        GError **error) {
  *verdict = faultless;
  if (mz_graph_count(graph).estimates == 0)
    return TRUE;
  MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  options.edge_order = like != NULL ? like->rules.edge_order : MZ_EDGES_LISTED;
  g_autoptr(MzSpace) space = mz_space_new(&graph->world, &options, like, error);
  if (space != NULL)
    *verdict = mz_graph_space(space)->verdict;
  return space != NULL;
}

/* Straight lines */

static double measure_line(const MzGraph *graph, MzState from, MzState to) {
  const MzPosition a = mz_graph_get_vertex(graph, from)->position;
  const MzPosition b = mz_graph_get_vertex(graph, to)->position;
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static double find_scale(const MzGraph *graph) {
  double scale = INFINITY;
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    const double length = measure_line(graph, edge->from, edge->to);
    if (length > 0)
      scale = MIN(scale, (double)edge->cost / length);
  }
  return isfinite(scale) ? scale : 0;
}

/* Rounding to the nearest would keep it consistent if floating point were exact. Settling mends the
 * rare millionth by which it is not. */
static gboolean scale_lines(MzGraphSpace *self, MzSide side, const MzState *targets, gsize count,
                            GError **error) {
  if (count == 0)
    return TRUE;
  MzCost *h = self->estimates[side] = mz_memory_new_table(self->space.state_count, sizeof(MzCost));
  for (MzState i = 0; i < self->space.state_count; i++) {
    double nearest = G_MAXDOUBLE;
    for (gsize target = 0; target < count; target++)
      nearest = fmin(nearest, measure_line(self->graph, i, targets[target]));
    h[i] = llround(fmin(self->scale * nearest, (double)MZ_COST_LIMIT - 1));
  }
  return mz_graph_arcs_settle(self->arcs, side, h, error);
}

static gboolean use_lines(MzGraphSpace *self, GError **error) {
  const MzSpace *space = &self->space;
  for (MzState i = 0; i < space->state_count; i++) {
    if (!mz_graph_get_vertex(self->graph, i)->is_placed) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
                  _("The scaled heuristic needs the position of every node, and “%s” has none."),
                  mz_graph_get_name(self->graph, i));
      return FALSE;
    }
  }
  self->scale = find_scale(self->graph);
  return scale_lines(self, MZ_SIDE_FORWARD, space->goals, space->goal_count, error) &&
         scale_lines(self, MZ_SIDE_BACKWARD, &space->start, space->start != MZ_NO_STATE, error);
}

/* The rules in words */

static void tell_places(GString *prose, const MzGraphSpace *self) {
  const MzSpace *space = &self->space;
  if (space->start == MZ_NO_STATE || space->goal_count == 0)
    return;
  const char *start = mz_graph_get_name(self->graph, space->start);
  g_autoptr(GString) goals = g_string_new(NULL);
  for (gsize i = 0; i < MIN(space->goal_count, MAX_GOALS_TOLD); i++)
    mz_prose_list(goals, mz_graph_get_name(self->graph, space->goals[i]));
  if (space->goal_count > MAX_GOALS_TOLD)
    mz_prose_list(goals, "…");
  mz_prose_add(prose,
               space->goal_count == 1 ? _("The start is %s and the goal is %s.")
                                      : _("The start is %s, and any one of these is a goal: %s."),
               start, goals->str);
}

static void tell_moves(GString *prose, const MzGraphSpace *self) {
  mz_prose_add(prose, "%s", _("A move follows one edge, and costs the number on it."));
  mz_prose_add(prose, "%s",
               self->arcs->has_one_way ? _("An edge with an arrow leads only that way.")
                                       : _("Every edge leads both ways."));
}

/* For a small graph, as a drawing does not show the order of a list. */
static void tell_lists(GString *prose, const MzGraphSpace *self) {
  const MzArcList *list = &self->arcs->sides[MZ_SIDE_FORWARD];
  if (list->starts[self->space.state_count] > MAX_ARCS_TOLD)
    return;
  for (MzState i = 0; i < self->space.state_count; i++) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint32 arc = list->starts[i]; arc < list->starts[i + 1]; arc++)
      mz_prose_list(names, mz_graph_get_name(self->graph, list->items[arc].to));
    if (list->starts[i + 1] - list->starts[i] > 1)
      mz_prose_add(prose, _("From %s: %s."), mz_graph_get_name(self->graph, i), names->str);
  }
}

static void tell_order(GString *prose, const MzGraphSpace *self) {
  static const char *const sentences[] = {
      [MZ_EDGES_BY_NAME] = N_("Neighbours come in the order of their names."),
      [MZ_EDGES_BY_NAME_REVERSED] = N_("Neighbours come in the reverse order of their names."),
      [MZ_EDGES_LISTED] = N_("Neighbours come in the order in which the edges are listed."),
      [MZ_EDGES_LISTED_REVERSED] =
          N_("Neighbours come in the reverse of the order in which the edges are listed."),
  };
  const MzEdgeOrder order = self->space.rules.edge_order;
  mz_prose_add(prose, "%s", _(sentences[order]));
  if (order == MZ_EDGES_LISTED || order == MZ_EDGES_LISTED_REVERSED)
    tell_lists(prose, self);
}

static void tell_heuristic(GString *prose, const MzGraphSpace *self) {
  if (self->space.rules.heuristic == MZ_HEURISTIC_SCALED) {
    mz_prose_add(prose,
                 _("h is the straight line to the nearest goal times %s, which is the lowest cost "
                   "of any edge per unit of its length."),
                 MZ_DECIMAL(fmin(self->scale / MZ_GRAPH_UNIT, 1e30), 6));
    return;
  }
  mz_prose_add(prose, "%s", _("h is given for each node."));
  if (mz_graph_count(self->graph).estimates < self->space.state_count)
    mz_prose_add(prose, "%s", _("A node without one has h = 0."));
  if (self->space.rules.algorithm->traits & MZ_TRAIT_TWO_WAY)
    mz_prose_add(prose, "%s", _("The search from the goal uses h = 0."));
}

static void tell_rules(const MzSpace *space, MzTopic topic, GString *prose) {
  static void (*const tellers[])(GString * prose, const MzGraphSpace *self) = {
      [MZ_TOPIC_PLACES] = tell_places,
      [MZ_TOPIC_MOVES] = tell_moves,
      [MZ_TOPIC_ORDER] = tell_order,
      [MZ_TOPIC_HEURISTIC] = tell_heuristic,
  };
  tellers[topic](prose, mz_graph_space(space));
}

/* The space */

static void list_arcs(const MzSpace *space, MzState state, MzSide side, MzArcs *arcs) {
  const MzArcList *list = &mz_graph_space(space)->arcs->sides[side];
  arcs->items = list->items + list->starts[state];
  arcs->count = list->starts[state + 1] - list->starts[state];
}

static MzCost estimate(const MzSpace *space, MzState state, MzSide side) {
  const MzCost *estimates = mz_graph_space(space)->estimates[side];
  return estimates != NULL ? estimates[state] : 0;
}

static guint64 rank_name(const MzSpace *space, MzState state) {
  return mz_graph_space(space)->arcs->ranks[state];
}

static const char *write_name(const MzSpace *space, MzState state, char *buffer G_GNUC_UNUSED) {
  return mz_graph_get_name(mz_graph_space(space)->graph, state);
}

static gboolean read_name(const MzSpace *space, const char *text, MzState *state, GError **error) {
  const MzState found = mz_graph_look_up(mz_graph_space(space)->graph, text, error);
  if (found != MZ_NO_STATE)
    *state = found;
  return found != MZ_NO_STATE;
}

static void clear(MzSpace *space) {
  MzGraphSpace *self = (MzGraphSpace *)space;
  mz_graph_arcs_unref(self->arcs);
  g_free(self->estimates[MZ_SIDE_FORWARD]);
  g_free(self->estimates[MZ_SIDE_BACKWARD]);
  g_free((MzState *)space->goals);
  g_free((guint8 *)space->goal_marks);
}

static const MzSpaceMethods methods = {
    .clear = clear,
    .list_arcs = list_arcs,
    .rank_name = rank_name,
    .write_name = write_name,
    .read_name = read_name,
    .tell_rules = tell_rules,
};

/* A space holds its graph, so a shape that was edited since is always a different one. */
static gboolean has_arcs(const MzSpace *space, const MzGraph *graph, const MzOptions *options) {
  return space != NULL && mz_graph_space(space)->graph->shape == graph->shape &&
         space->rules.edge_order == options->edge_order;
}

gsize mz_graph_space_measure(const MzWorld *world, const MzOptions *options, const MzSpace *like) {
  const MzGraph *graph = mz_world_get_graph(world);
  return ((gsize)graph->vertices->len + graph->edges->len) *
         (has_arcs(like, graph, options) ? WORK_OF_A_LOOK : WORK_OF_A_LIST);
}

static int compare_ranks(gconstpointer a, gconstpointer b, gpointer ranks) {
  return (int)((guint32 *)ranks)[*(const MzState *)a] -
         (int)((guint32 *)ranks)[*(const MzState *)b];
}

/* In the order of their names. */
static void list_goals(MzGraphSpace *self, guint count) {
  MzSpace *space = &self->space;
  MzState *goals = g_new(MzState, count + 1);
  guint8 *marks = count > 1 ? g_new0(guint8, space->state_count) : NULL;
  goals[count] = MZ_NO_STATE;
  for (MzState i = 0; space->goal_count < count; i++) {
    if (!mz_graph_get_vertex(self->graph, i)->is_goal)
      continue;
    goals[space->goal_count++] = i;
    if (marks != NULL)
      marks[i] = TRUE;
  }
  g_qsort_with_data(goals, (int)count, sizeof *goals, compare_ranks, self->arcs->ranks);
  space->goals = goals;
  space->goal_marks = marks;
}

static gboolean has_whole_estimates(const MzGraphSpace *self) {
  for (MzSide side = MZ_SIDE_FORWARD; side <= MZ_SIDE_BACKWARD; side++)
    for (MzState i = 0; self->estimates[side] != NULL && i < self->space.state_count; i++)
      if (self->estimates[side][i] % MZ_GRAPH_UNIT != 0)
        return FALSE;
  return TRUE;
}

static gboolean fill(MzGraphSpace *self, GError **error) {
  MzSpace *space = &self->space;
  const MzGraphCounts counts = mz_graph_count(self->graph);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 17 * space->state_count + 16 * (gsize)counts.goals, error))
    return FALSE;
  list_goals(self, counts.goals);
  if (space->rules.heuristic == MZ_HEURISTIC_TABLE && counts.estimates == 0)
    space->rules.heuristic = MZ_HEURISTIC_ZERO;
  if ((space->rules.heuristic == MZ_HEURISTIC_TABLE && !use_table(self, error)) ||
      (space->rules.heuristic == MZ_HEURISTIC_SCALED && !use_lines(self, error)))
    return FALSE;
  space->estimate = space->rules.heuristic == MZ_HEURISTIC_ZERO ? mz_space_estimate_zero : estimate;
  space->has_whole_values = self->arcs->has_whole_costs && has_whole_estimates(self);
  return TRUE;
}

MzSpace *mz_graph_space_new(MzWorld *world, const MzOptions *rules, const MzSpace *like,
                            GError **error) {
  const MzGraph *graph = mz_world_get_graph(world);
  MzGraphArcs *arcs = has_arcs(like, graph, rules)
                          ? g_atomic_rc_box_acquire(mz_graph_space(like)->arcs)
                          : mz_graph_arcs_new(graph, rules->edge_order, error);
  if (arcs == NULL)
    return NULL;
  MzGraphSpace *self = g_atomic_rc_box_new(MzGraphSpace);
  *self = (MzGraphSpace){
      .space = {.methods = &methods,
                .world = mz_world_ref(world),
                .rules = *rules,
                .state_count = graph->vertices->len,
                .start = graph->start,
                .unit = MZ_GRAPH_UNIT,
                .least_cost = arcs->least_cost,
                .has_equal_costs = arcs->has_equal_costs,
                .name_width = arcs->name_width},
      .graph = graph,
      .arcs = arcs,
      .verdict = faultless,
  };
  g_autoptr(MzSpace) space = &self->space;
  return fill(self, error) ? g_steal_pointer(&space) : NULL;
}
