#include "mz-rules-text.h"

#include "mz-arithmetic.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

static void say(GString *prose, const char *sentence) {
  mz_prose_add(prose, "%s", sentence);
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
  say(prose, _("g is the cost of the way from the start to a cell."));
  if (!mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC))
    return;
  if (problem->space->rules.heuristic == MZ_HEURISTIC_ZERO)
    say(prose, _("h is always 0."));
  else
    problem->space->methods->tell_rules(problem->space, MZ_TOPIC_HEURISTIC, prose);
  g_autofree char *weighted =
      g_strdup_printf("g + %s × h", MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2));
  const char *sum = problem->weight == MZ_WEIGHT_ONE ? "g + h" : weighted;
  mz_prose_add(prose, _("Cells are ranked by f = %s."),
               (problem->traits & MZ_TRAIT_IGNORES_G) ? "h" : sum);
}

static void tell_deepening(GString *prose, const MzProblem *problem, MzTraits traits) {
  say(prose, _("Each iteration searches depth first from the start, and the first threshold is the "
               "start’s f. Cut off a cell whose f is over the threshold. Otherwise stop if it is "
               "the goal, or else expand it: try its neighbours from the lowest f up, equal f in "
               "the order above, passing over those on the current path."));
  if (traits & MZ_TRAIT_TABLE)
    say(prose, _("A table keeps each cell’s lowest g. Before the test against the threshold, skip "
                 "a cell reached with a higher g, or with the same g twice in one iteration."));
  if (!(traits & MZ_TRAIT_STRIDES)) {
    say(prose, _("The next threshold is the lowest f that was cut off."));
    return;
  }
  say(prose, _("The threshold rises by a stride, or to the lowest f cut off if that is higher. The "
               "stride starts at one straight move. It doubles after an iteration with under twice "
               "the expansions of the one before, and halves, down to its start, after one with "
               "over four times as many. On reaching the goal, keep the path and finish the "
               "iteration, cutting off every f that is not below its cost."));
  if (problem->space->has_canonical_paths)
    say(prose, _("Only paths that take their diagonals first are followed, and among equal f a "
                 "diagonal move goes first."));
}

static void tell_best_first(GString *prose, const MzProblem *problem, MzTraits traits) {
  if (traits & MZ_TRAIT_THRESHOLDS)
    say(prose, _("Take the newest open cell whose f is within the threshold. If there is none, "
                 "begin an iteration whose threshold is the lowest open f."));
  else
    mz_prose_add(prose, _("Take the open cell with the lowest %s."), mz_name_rank(problem));
  say(prose, traits & MZ_TRAIT_TWO_WAY
                 ? _("Close it. Two such searches take turns: first one from the start, then one "
                     "from the goal, whose g and h run the other way. A cell that both have opened "
                     "gives a path. Stop when either has no open f below the best path’s cost.")
                 : _("If it is the goal, stop. Otherwise close it."));
  say(prose, _("Open each new neighbour and pass over closed ones. Give an open neighbour a new g "
               "and parent only if that g is strictly lower."));
  if (traits & MZ_TRAIT_JUMPS)
    say(prose, _("The neighbours here are jump points: scan on in each direction that no other "
                 "path covers as cheaply, as far as the goal or a cell where the path may have to "
                 "turn round a wall."));
  if (traits & MZ_TRAIT_ANY_ANGLE)
    say(prose, _("A neighbour in sight of the closed cell’s parent is offered that parent, and the "
                 "g of the straight line from there."));
}

static void tell_search(GString *prose, const MzProblem *problem) {
  const MzTraits traits = problem->traits;
  if (traits & MZ_TRAIT_QUEUE)
    say(prose, _("Take the cell at the front of the queue. If it is the goal, stop. Otherwise "
                 "close it, and add to the back each neighbour that has never been queued."));
  else if (traits & MZ_TRAIT_OPEN_LIST)
    tell_best_first(prose, problem, traits);
  else if (traits & MZ_TRAIT_THRESHOLDS)
    tell_deepening(prose, problem, traits);
  else
    say(prose, _("On first reaching a cell, stop if it is the goal, or else expand it: push it "
                 "on the stack. Move to the first neighbour of the top cell that has never "
                 "been expanded. If there is none, back out of that cell and look again."));
  if (problem->options.limit > 0)
    mz_prose_add(prose, _("Give up when the number of expansions would pass %s."),
                 MZ_COUNT(problem->options.limit));
}

static void tell_ties(GString *prose, const MzProblem *problem) {
  static const char *const rules[] = {
      [MZ_TIES_NEWEST] = N_("Among equals, take the newest entry of the open list."),
      [MZ_TIES_OLDEST] = N_("Among equals, take the oldest entry of the open list."),
      [MZ_TIES_NAME] = N_("Among equals, take the first by name, and of equal names the oldest."),
      [MZ_TIES_LOW_H] = N_("Among equals, take the lowest h, and then the newest entry."),
      [MZ_TIES_LOW_H_OLDEST] = N_("Among equals, take the lowest h, and then the oldest entry."),
      [MZ_TIES_LOW_H_NAME] = N_("Among equals, take the lowest h, and then the first by name."),
  };
  if (!mz_options_apply(&problem->options, MZ_OPTION_TIES))
    return;
  say(prose, _(rules[problem->options.ties]));
  say(prose, _("An updated cell counts as a new entry."));
}

GStrv mz_rules_text(const MzProblem *problem) {
  static const struct {
    const char *topic;
    void (*tell)(GString *prose, const MzProblem *problem);
  } parts[] = {
      {NC_("rule", "Cells"), tell_places},  {NC_("rule", "Moves"), tell_moves},
      {NC_("rule", "Order"), tell_order},   {NC_("rule", "Values"), tell_values},
      {NC_("rule", "Search"), tell_search}, {NC_("rule", "Ties"), tell_ties},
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

char *mz_rules_sum_up(const MzOptions *options) {
  static const char *const ties[] = {
      [MZ_TIES_NEWEST] = N_("newest first"),
      [MZ_TIES_OLDEST] = N_("oldest first"),
      [MZ_TIES_NAME] = N_("ties by name"),
      [MZ_TIES_LOW_H] = N_("lowest h first"),
      [MZ_TIES_LOW_H_OLDEST] = N_("lowest h, then oldest"),
      [MZ_TIES_LOW_H_NAME] = N_("lowest h, then name"),
  };
  g_autofree char *heuristic = mz_rules_name_heuristic(options);
  GString *line = g_string_new(NULL);
  if (mz_options_apply(options, MZ_OPTION_HEURISTIC))
    g_string_append_printf(line, "%s · ", heuristic);
  g_string_append(line, options->diagonals ? _("8 moves") : _("4 moves"));
  if (mz_options_apply(options, MZ_OPTION_TIES))
    g_string_append_printf(line, " · %s", _(ties[options->ties]));
  return g_string_free(line, FALSE);
}

const char *mz_rules_name_place(const MzProblem *problem) {
  return problem->space->columns > 0 ? C_("trace column", "Cell") : C_("trace column", "Node");
}
