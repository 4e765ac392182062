#include "mz-rules-text.h"

#include "mz-arithmetic.h"
#include "mz-prose.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

static void say(GString *prose, const char *sentence) {
  mz_prose_add(prose, "%s", sentence);
}

static gboolean has_cells(const MzProblem *problem) {
  return problem->space->columns > 0;
}

static void tell_places(GString *prose, const MzProblem *problem) {
  problem->space->methods->tell_rules(problem->space, MZ_TOPIC_PLACES, prose);
}

static void tell_moves(GString *prose, const MzProblem *problem) {
  problem->space->methods->tell_rules(problem->space, MZ_TOPIC_MOVES, prose);
}

static void tell_order(GString *prose, const MzProblem *problem) {
  problem->space->methods->tell_rules(problem->space, MZ_TOPIC_ORDER, prose);
}

static void tell_values(GString *prose, const MzProblem *problem) {
  say(prose, problem->traits & MZ_TRAIT_BY_DEPTH
                 ? _("A node’s depth is the number of moves from the start to it. Their costs "
                     "count only in the cost of the path that is found.")
                 : _("g is the cost of the way from the start to a node."));
  if (!mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC))
    return;
  if (problem->space->rules.heuristic == MZ_HEURISTIC_ZERO)
    say(prose, _("h is always 0."));
  else
    problem->space->methods->tell_rules(problem->space, MZ_TOPIC_HEURISTIC, prose);
  g_autofree char *weighted = mz_weigh(problem, " × ", "h");
  g_autofree char *sum = g_strconcat("g + ", weighted, NULL);
  mz_prose_add(prose, _("Nodes are ranked by f = %s."),
               (problem->traits & MZ_TRAIT_IGNORES_G) ? "h" : sum);
}

/* `rules` are resolved, here and below. */
static void tell_repeats(GString *prose, const MzOptions *rules) {
  static const char *const on_a_path[] = {
      [MZ_REPEATS_SKIP] = N_("Pass over a neighbour that has ever been expanded."),
      [MZ_REPEATS_PATH] = N_("Pass over a neighbour that is on the current path."),
      [MZ_REPEATS_PARENT] = N_("Pass over no neighbour but the node’s own parent."),
      [MZ_REPEATS_TREE] = N_("Pass over no neighbour, not even the node’s own parent."),
  };
  static const char *const in_a_list[] = {
      [MZ_REPEATS_SKIP] = N_("Open each new neighbour and pass over closed ones. Give an open "
                             "neighbour a new g and parent only if that g is strictly lower."),
      [MZ_REPEATS_REOPEN] = N_("Open each new neighbour. Give any other a new g and parent only if "
                               "that g is strictly lower, and reopen it if it was closed."),
      [MZ_REPEATS_PATH] = N_("This is a tree search, with no closed list: open a new node for each "
                             "neighbour that is not on the path to the node taken."),
      [MZ_REPEATS_PARENT] = N_("This is a tree search, with no closed list: open a new node for "
                               "each neighbour but the parent of the node taken."),
      [MZ_REPEATS_TREE] = N_("This is a tree search, with no closed list: open a new node for "
                             "every neighbour, even the parent of the node taken."),
  };
  const MzTraits traits = rules->algorithm->traits;
  if ((traits & MZ_TRAITS_BLIND) && rules->repeats == MZ_REPEATS_SKIP)
    say(prose, _("Open each neighbour that has never been opened."));
  else
    say(prose, _((traits & MZ_TRAIT_PATH ? on_a_path : in_a_list)[rules->repeats]));
}

static void tell_deepening(GString *prose, const MzOptions *rules) {
  const MzTraits traits = rules->algorithm->traits;
  say(prose, rules->children == MZ_CHILDREN_BY_F
                 ? _("Try its neighbours from the lowest f up, equal f in the neighbour order.")
                 : _("Try its neighbours in the neighbour order."));
  tell_repeats(prose, rules);
  if (traits & MZ_TRAIT_TABLE)
    say(prose, _("A table keeps each node’s lowest g. Before the test against the threshold, skip "
                 "a node reached with a higher g, or with the same g twice in one iteration."));
  if (traits & MZ_TRAIT_STRIDES)
    say(prose,
        _("The threshold rises by a stride, or to the lowest f cut off if that is higher. The "
          "stride starts at the cost of one cheap move. It doubles after an iteration with under "
          "twice "
          "the expansions of the one before, and halves, down to its start, after one with "
          "over four times as many. A goal does not stop the search at once: keep the path and "
          "finish the "
          "iteration, cutting off every f that is not below its cost."));
  else
    mz_prose_add(prose, _("The next threshold is the lowest %s that was cut off."),
                 mz_name_rank_for(rules));
}

static const char *word_goal_test(const MzOptions *rules) {
  const gboolean closes = rules->repeats < MZ_REPEATS_PATH;
  if (rules->algorithm->traits & MZ_TRAIT_TWO_WAY)
    return _("Close it. Two such searches take turns: first one from the start, then one "
             "from the goal, whose g and h run the other way. A node that both have opened "
             "gives a path. Stop when either has no open f below the best path’s cost.");
  if (rules->goal_test == MZ_GOAL_TEST_GENERATED)
    return closes ? _("Close it.") : _("Expand it.");
  return closes ? _("If it is a goal, stop. Otherwise close it.")
                : _("If it is a goal, stop. Otherwise expand it.");
}

static void tell_open_list(GString *prose, const MzOptions *rules) {
  say(prose, word_goal_test(rules));
  tell_repeats(prose, rules);
  if (rules->goal_test == MZ_GOAL_TEST_GENERATED)
    say(prose, _("Test the start, and then each neighbour as it is generated: the first goal ends "
                 "the search, and no neighbour after it is generated."));
  if (rules->algorithm->traits & MZ_TRAIT_JUMPS)
    say(prose, _("The neighbours here are jump points: scan on in each direction that no other "
                 "path covers as cheaply, as far as the goal or a cell where the path may have to "
                 "turn round a wall."));
  if (rules->algorithm->traits & MZ_TRAIT_ANY_ANGLE)
    say(prose, _("A neighbour in sight of the closed cell’s parent is offered that parent, and the "
                 "g of the straight line from there."));
}

static void tell_steps(GString *prose, const MzOptions *rules) {
  const MzTraits traits = rules->algorithm->traits;
  mz_prose_add(prose, _(mz_wording_of(traits)->rule), mz_name_rank_for(rules));
  if (traits & MZ_TRAIT_OPEN_LIST)
    tell_open_list(prose, rules);
  else if (traits & MZ_TRAIT_THRESHOLDS)
    tell_deepening(prose, rules);
  else
    tell_repeats(prose, rules);
}

static void tell_search(GString *prose, const MzProblem *problem) {
  const MzSpace *space = problem->space;
  tell_steps(prose, &space->rules);
  if (problem->traits & MZ_TRAIT_STRIDES)
    mz_prose_add(prose, _("The first stride is %s."), MZ_COST(problem, space->least_cost));
  if ((problem->traits & MZ_TRAIT_STRIDES) && space->has_canonical_paths)
    say(prose, _("Only paths that take their diagonals first are followed, and among equal f a "
                 "diagonal move goes first."));
  if (problem->options.limit > 0)
    mz_prose_add(prose, _("Give up when the number of expansions would pass %s."),
                 MZ_COUNT(problem->options.limit));
}

static void tell_tie_rule(GString *prose, const MzOptions *rules) {
  static const char *const sentences[] = {
      [MZ_TIES_NEWEST] = N_("Among equals, take the newest entry of the open list."),
      [MZ_TIES_OLDEST] = N_("Among equals, take the oldest entry of the open list."),
      [MZ_TIES_NAME] = N_("Among equals, take the first by name."),
      [MZ_TIES_LOW_H] = N_("Among equals, take the lowest h, and then the newest entry."),
      [MZ_TIES_LOW_H_OLDEST] = N_("Among equals, take the lowest h, and then the oldest entry."),
      [MZ_TIES_LOW_H_NAME] = N_("Among equals, take the lowest h, and then the first by name."),
  };
  if (!mz_options_apply(rules, MZ_OPTION_TIES))
    return;
  const gboolean by_name = mz_ties_get_last(rules->ties) == MZ_TIES_NAME;
  const gboolean is_tree = rules->repeats >= MZ_REPEATS_PATH;
  say(prose, _(sentences[mz_find_ties(rules)]));
  if (by_name && is_tree)
    say(prose, _("Of nodes with the same name, take the oldest."));
  else if (!by_name && !is_tree)
    say(prose, _("An updated node counts as a new entry."));
}

static void tell_ties(GString *prose, const MzProblem *problem) {
  tell_tie_rule(prose, &problem->space->rules);
  if (mz_ties_get_last(problem->ties) == MZ_TIES_NAME && has_cells(problem))
    say(prose, _("By name, cells go in reading order."));
}

char *mz_rules_tell_search(const MzOptions *options) {
  const MzOptions rules = mz_options_resolve(options);
  GString *prose = g_string_new(NULL);
  tell_steps(prose, &rules);
  tell_tie_rule(prose, &rules);
  return g_string_free(prose, FALSE);
}

GStrv mz_rules_text(const MzProblem *problem) {
  const struct {
    const char *topic;
    void (*tell)(GString *prose, const MzProblem *problem);
  } parts[] = {
      {has_cells(problem) ? NC_("rule", "Cells") : NC_("rule", "Nodes"), tell_places},
      {NC_("rule", "Moves"), tell_moves},
      {NC_("rule", "Order"), tell_order},
      {NC_("rule", "Values"), tell_values},
      {NC_("rule", "Search"), tell_search},
      {NC_("rule", "Ties"), tell_ties},
  };
  g_autoptr(GStrvBuilder) pairs = g_strv_builder_new();
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    g_autoptr(GString) prose = g_string_new(NULL);
    parts[i].tell(prose, problem);
    if (prose->len > 0)
      g_strv_builder_add_many(pairs, g_dpgettext2(NULL, "rule", parts[i].topic), prose->str, NULL);
  }
  return g_strv_builder_end(pairs);
}

char *mz_rules_name_heuristic(const MzOptions *options) {
  const MzHeuristic heuristic = mz_options_resolve(options).heuristic;
  if (heuristic == MZ_HEURISTIC_ZERO)
    return g_strdup(_("No heuristic"));
  const char *name = mz_option_get_choice(MZ_OPTION_HEURISTIC, heuristic).name;
  if (options->weight == MZ_WEIGHT_ONE || !mz_options_apply(options, MZ_OPTION_WEIGHT))
    return g_strdup(name);
  return g_strdup_printf("%s × %s", name, MZ_DECIMAL((double)options->weight / MZ_WEIGHT_ONE, 2));
}

static void add_part(GString *line, const char *part) {
  g_string_append_printf(line, "%s%s", line->len > 0 && *part != '\0' ? " · " : "", part);
}

char *mz_rules_name_difference(const MzOptions *options, const MzOptions *other) {
  static const char *const repeats[] = {
      [MZ_REPEATS_SKIP] = N_("graph search"),
      [MZ_REPEATS_REOPEN] = N_("reopening"),
      [MZ_REPEATS_PATH] = N_("tree search"),
      [MZ_REPEATS_PARENT] = N_("tree search, not back"),
      [MZ_REPEATS_TREE] = N_("tree search, no check"),
  };
  const MzOptions rules = mz_options_resolve(options);
  const MzOptions others = mz_options_resolve(other);
  GString *line = g_string_new(NULL);
  if (rules.repeats != others.repeats)
    add_part(line, _(repeats[rules.repeats]));
  if (rules.goal_test != others.goal_test)
    add_part(line, rules.goal_test == MZ_GOAL_TEST_GENERATED ? _("early goal test")
                                                             : _("late goal test"));
  return g_string_free(line, FALSE);
}

char *mz_rules_name_conventions(const MzOptions *options) {
  MzOptions usual = mz_options_default_for(options->kind);
  usual.algorithm = options->algorithm;
  return mz_rules_name_difference(options, &usual);
}

char *mz_rules_sum_up(const MzOptions *options) {
  static const char *const ties[] = {
      [MZ_TIES_NEWEST] = N_("newest first"),
      [MZ_TIES_OLDEST] = N_("oldest first"),
      [MZ_TIES_NAME] = N_("ties by name"),
      [MZ_TIES_LOW_H] = N_("lowest h first"),
      [MZ_TIES_LOW_H_OLDEST] = N_("lowest h, then oldest"),
      [MZ_TIES_LOW_H_NAME] = N_("lowest h, then name"),
  };
  static const char *const orders[] = {
      [MZ_EDGES_BY_NAME] = N_("neighbours by name"),
      [MZ_EDGES_BY_NAME_REVERSED] = N_("neighbours by name, reversed"),
      [MZ_EDGES_LISTED] = N_("neighbours as listed"),
      [MZ_EDGES_LISTED_REVERSED] = N_("neighbours as listed, reversed"),
  };
  g_autofree char *heuristic = mz_rules_name_heuristic(options);
  g_autofree char *conventions = mz_rules_name_conventions(options);
  GString *line = g_string_new(NULL);
  if (mz_options_apply(options, MZ_OPTION_HEURISTIC))
    add_part(line, heuristic);
  add_part(line, conventions);
  if (mz_options_apply(options, MZ_OPTION_MOVES))
    add_part(line, options->diagonals ? _("8 moves") : _("4 moves"));
  g_autofree char *length = mz_options_print(options, MZ_OPTION_RADIUS);
  g_autofree char *radius = g_strdup_printf(_("radius %s"), length);
  if (mz_options_apply(options, MZ_OPTION_RADIUS) && options->radius.length > 0)
    add_part(line, radius);
  if (mz_options_apply(options, MZ_OPTION_TIES))
    add_part(line, _(ties[mz_find_ties(options)]));
  else if (mz_option_offers(MZ_OPTION_ORDER, options->edge_order, options->kind))
    add_part(line, _(orders[options->edge_order]));
  return g_string_free(line, FALSE);
}

const char *mz_rules_name_place(const MzProblem *problem) {
  return has_cells(problem) ? C_("trace column", "Cell") : C_("trace column", "Node");
}
