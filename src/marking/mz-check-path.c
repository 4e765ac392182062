/* Checks the path, by its nodes or by its moves. */
#include "mz-checker.h"
#include "mz-memory.h"
#include "mz-moves.h"
#include "mz-phrases.h"

#include <glib/gi18n.h>

enum {
  MOST_BRIDGING = 50000, /* the nodes that are looked at to fill a path's gaps */
  BYTES_FOR_A_MOVE = 64,
  LONGEST_JOINT = 3, /* in tokens */
};

typedef struct {
  const MzMention *first;
  const MzMention *end;
  MzCost cost; /* infinite if a move is missing: */
  MzState gap[2];
  gboolean is_called; /* a path */
} Route;

/* Forwards or back. A list that is called a path may leave out its ends. FALSE if it is no route.
 */
static gboolean measure_route(const MzChecker *checker, Route *route) {
  const MzSpace *space = checker->problem->space;
  const gboolean is_reversed = route->end[-1].state == space->start;
  const MzMention *first = is_reversed ? route->end - 1 : route->first;
  const MzMention *last = is_reversed ? route->first : route->end - 1;
  const gboolean has_ends = first->state == space->start && mz_names_goal(space, last);
  if (route->end - route->first < 2 || (!has_ends && !route->is_called))
    return FALSE;
  const gssize count =
      route->end - route->first + (!mz_names_goal(space, last) && space->goal_count == 1);
  MzState at = space->start;
  for (gssize i = first->state == at; i < count && route->cost < MZ_COST_LIMIT; i++) {
    const MzState next =
        i < route->end - route->first ? first[is_reversed ? -i : i].state : space->goals[0];
    const MzCost move = mz_space_find_cost(space, at, next);
    route->cost = move == MZ_COST_INFINITE ? move : route->cost + move;
    route->gap[0] = at;
    route->gap[1] = at = next;
  }
  return has_ends || route->cost == checker->order->cost;
}

static const MzToken *find_label(const MzChecker *checker, const Route *route) {
  const MzToken *word = route->first->first;
  const MzToken *limit = route->first > mz_mentions_get(checker->mentions, 0)
                             ? route->first[-1].end
                             : checker->tokens->items;
  while (word > limit && !mz_mentions_is_word(checker->mentions, word))
    word--;
  return MAX(mz_token_find_line_start(word), limit);
}

/* Or dashes, between every two of its nodes. */
static gboolean has_arrows(const Route *route) {
  for (const MzMention *next = route->first + 1; next < route->end; next++) {
    const MzToken *token = next[-1].end;
    while (token < next->first && !mz_token_is_any(token, ">→⇒-"))
      token++;
    if (token >= next->first)
      return FALSE;
  }
  return TRUE;
}

/* Its line has nothing else, and it leaves out some nodes, as the heading of a table does not. */
static gboolean is_bare_line(const MzChecker *checker, const Route *route) {
  const gsize states = checker->problem->space->state_count;
  for (const MzMention *next = route->first + 1; next < route->end; next++)
    if (next->is_head || next->first > next[-1].end + 1)
      return FALSE;
  return mz_token_is(route->first->first - 1, '\n') && mz_token_is(route->end[-1].end, '\n') &&
         (states == 0 || (gsize)(route->end - route->first) < states);
}

static guint count_steps_named(const MzChecker *checker, const Route *route) {
  g_autoptr(GHashTable) named = mz_counts_new();
  for (const MzMention *mention = route->first; mention < route->end; mention++)
    if (mz_counts_get(checker->order->named, mention->state) > 0)
      mz_counts_add(named, mention->state);
  return g_hash_table_size(named);
}

/* A summary of the order, or the closed list. To give the order as the path is a common mistake, so
 * in that order it needs a word that says which it is, or says only "answer". */
static gboolean repeats_steps(const MzChecker *checker, const Route *route) {
  const MzOrder *order = checker->order;
  gboolean is_in_order = TRUE;
  for (guint i = 0; route->first + i < route->end && i < order->steps->len; i++)
    is_in_order &= route->first[i].state == mz_order_get_mention(order, i)->state;
  const MzToken *words = find_label(checker, route);
  const guint label = mz_phrase_skim(checker->mentions, words, route->first->first);
  const gboolean is_result =
      is_in_order && !route->is_called && !has_arrows(route) &&
      mz_phrase_read(checker->mentions, words, route->first->first) == MZ_SENSE_FILLER;
  return count_steps_named(checker, route) == g_hash_table_size(order->named) &&
         ((label & (MZ_SENSE_ORDER | MZ_SENSE_EXPANDED)) || is_result ||
          (route->cost != order->cost && !route->is_called && !is_in_order && !has_arrows(route)));
}

static char *explain_cost(const MzChecker *checker, MzCost cost) {
  return g_strdup_printf(
      _("The path that is given costs %s, but the search finds one that costs %s."),
      MZ_COST(checker->problem, cost), MZ_COST(checker->problem, checker->order->cost));
}

static gboolean has_ellipsis(const MzToken *token, const MzToken *end) {
  for (; token < end; token++)
    if (mz_token_is_any(token, "⋯⋮") ||
        (mz_token_is_any(token, ".·") && token[1].hash == token->hash))
      return TRUE;
  return FALSE;
}

/* The cheapest way between two states, or more than `most`. It means nothing once the budget is
 * spent. */
static MzCost bridge(const MzSpace *space, MzState from, MzState to, MzCost most, int *budget) {
  g_autoptr(GHashTable) costs = mz_counts_new(); /* each one more than it is */
  g_autoptr(GArray) queue = mz_path_new();
  MzCost best = from == to ? 0 : most + 1;
  mz_counts_set(costs, from, 1);
  g_array_append_vals(queue, &from, 1);
  for (guint i = 0; i < queue->len && --*budget > 0; i++) {
    const MzCost g = (MzCost)mz_counts_get(costs, mz_path_get(queue, i)) - 1;
    MzArcs arcs;
    mz_space_list_arcs(space, mz_path_get(queue, i), MZ_SIDE_FORWARD, &arcs);
    for (guint arc = 0; arc < arcs.count; arc++) {
      const MzState next = arcs.items[arc].to;
      const MzCost cost = g + arcs.items[arc].cost;
      const MzCost known = (MzCost)mz_counts_get(costs, next);
      if (cost >= best || (known > 0 && known <= cost + 1))
        continue;
      best = next == to ? cost : best;
      mz_counts_set(costs, next, cost + 1);
      g_array_append_vals(queue, &next, 1);
      --*budget;
    }
  }
  return best;
}

typedef enum {
  FIT_RIGHT,
  FIT_UNSURE,
  FIT_WRONG,
} Fit;

/* In a maze, like moves change a state by like amounts. */
static gboolean is_straight(const MzSpace *space, MzState from, MzState to, MzCost cost) {
  MzArcs arcs;
  mz_space_list_arcs(space, from, MZ_SIDE_FORWARD, &arcs);
  for (guint i = 0; i < arcs.count; i++)
    if (from + (arcs.items[i].to - from) * (MzState)(cost / arcs.items[i].cost) == to)
      return TRUE;
  return FALSE;
}

static gboolean has_only_turns(const Route *route) {
  for (const MzMention *next = route->first + 2; next < route->end; next++)
    if (next->state - next[-1].state == next[-1].state - next[-2].state)
      return FALSE;
  return TRUE;
}

/* A path may leave nodes out. It says so by an ellipsis, or in a maze by doing so several times, as
 * when it gives only its turning points. */
static Fit fit_outline(const MzChecker *checker, const Route *route) {
  const MzSpace *space = checker->problem->space;
  const MzCost most = checker->order->cost;
  const gboolean is_shortened = has_ellipsis(route->first->first, route->end[-1].end);
  const gboolean is_reversed = route->end[-1].state == space->start;
  int budget = MOST_BRIDGING;
  guint gaps = 0;
  gboolean hides_name = FALSE;
  const gboolean is_maze = checker->problem->options.kind == MZ_KIND_GRID;
  gboolean is_outline = is_maze && has_only_turns(route);
  MzCost cost = 0;
  for (const MzMention *next = route->first + 1; next < route->end && cost <= most; next++) {
    const MzState from = next[is_reversed ? 0 : -1].state;
    const MzState to = next[is_reversed ? -1 : 0].state;
    if (from == MZ_NO_STATE || to == MZ_NO_STATE)
      return is_shortened ? FIT_UNSURE : FIT_WRONG;
    const gboolean is_gap =
        !mz_leads_to(space, from, to) || has_ellipsis(next[-1].end, next->first);
    gaps += is_gap;
    for (const MzToken *token = next[-1].end; is_gap && token < next->first; token++)
      hides_name |= token->kind != MZ_TOKEN_MARK;
    const MzCost leg = is_gap ? bridge(space, from, to, most - cost, &budget)
                              : mz_space_find_cost(space, from, to);
    is_outline = is_outline && is_straight(space, from, to, leg);
    cost += leg;
  }
  if (budget > 0 && cost == most && (is_shortened || (gaps > 1 && is_maze)))
    return FIT_RIGHT;
  const gboolean may_be_outline = gaps > 1 || (gaps == 1 && (hides_name || is_outline));
  return is_shortened || budget <= 0 || (may_be_outline && cost <= most) ? FIT_UNSURE : FIT_WRONG;
}

/* As in "The best costs 20; the route S, A, G costs 23". */
static gboolean follows_true_cost(const MzChecker *checker, const Route *route) {
  for (const MzToken *token = find_label(checker, route); token < route->first->first; token++)
    if (route->cost < MZ_COST_LIMIT && mz_checker_is_free_number(checker, token) &&
        mz_checker_states(checker, mz_tokens_read_number(checker->tokens, token),
                          checker->order->cost))
      return TRUE;
  return FALSE;
}

/* Its label says nothing more than "path", and it is not what a better search might find. */
static gboolean is_plainly_the_path(const MzChecker *checker, const Route *route) {
  const guint label =
      mz_phrase_read(checker->mentions, find_label(checker, route), route->first->first);
  g_autofree char *caveat = mz_problem_get_caveat(checker->problem);
  const guint best = caveat == NULL || route->cost > checker->order->cost ? MZ_SENSE_BEST : 0;
  return route->is_called && route->end - route->first > 2 && !follows_true_cost(checker, route) &&
         mz_phrase_means(label, 0,
                         best | MZ_SENSE_PATH | MZ_SENSE_COST | MZ_SENSE_NODES | MZ_SENSE_ASIDE |
                             MZ_SENSE_GOAL);
}

/* A path that cannot be walked is false whichever it is, if the answer ends with it and it is not
 * some other search's order. */
static gboolean is_broken_path(const MzChecker *checker, const Route *route) {
  const MzToken *end = route->end[-1].end;
  const guint label =
      mz_phrase_skim(checker->mentions, find_label(checker, route), route->first->first);
  return route->is_called && route->cost == MZ_COST_INFINITE && route->end - route->first > 2 &&
         route->end == mz_mentions_get_end(checker->mentions) &&
         count_steps_named(checker, route) < g_hash_table_size(checker->order->named) &&
         !(label & (MZ_SENSE_ORDER | MZ_SENSE_EXPANDED | MZ_SENSE_DENIAL)) &&
         mz_phrase_means(mz_phrase_read(checker->mentions, end, mz_token_find_line_end(end)), 0,
                         MZ_SENSE_COST | MZ_SENSE_LENGTH | MZ_SENSE_PATH);
}

static void judge_route(MzChecker *checker, const Route *route) {
  const MzProblem *problem = checker->problem;
  const Fit fit = route->cost == checker->order->cost ? FIT_RIGHT : fit_outline(checker, route);
  const gboolean is_right = fit == FIT_RIGHT;
  if (!is_right && (fit == FIT_UNSURE ||
                    !(is_plainly_the_path(checker, route) || is_broken_path(checker, route)))) {
    mz_checker_add_doubt(checker, route->first->anchor);
    return;
  }
  mz_checker_add_span(checker,
                      (MzSpan){.kind = MZ_SPAN_PATH,
                               .step = mz_checker_get_goal_step(checker),
                               .is_right = is_right},
                      route->first->first, route->end[-1].end);
  if (route->cost < MZ_COST_LIMIT && !is_right)
    mz_checker_add_fault(checker, mz_checker_get_goal_step(checker),
                         explain_cost(checker, route->cost));
  else if (!is_right && route->gap[1] == MZ_NO_STATE)
    mz_checker_add_fault(
        checker, mz_checker_get_goal_step(checker),
        g_strdup_printf(_("The path that is given cannot go on as it does from %s."),
                        MZ_NAME(problem, route->gap[0])));
  else if (!is_right)
    mz_checker_add_fault(
        checker, mz_checker_get_goal_step(checker),
        g_strdup_printf(_("The path that is given goes from %s to %s, but no move does."),
                        MZ_NAME(problem, route->gap[0]), MZ_NAME(problem, route->gap[1])));
}

/* In one list, or with the same word before each node, as in "S to A to G". */
static gboolean goes_on(const MzMention *first, const MzMention *next) {
  return next->keys[MZ_KEY_WORD] == first->keys[MZ_KEY_WORD] ||
         (next->first - next[-1].end <= LONGEST_JOINT &&
          next->first->line == next[-1].first->line &&
          next->keys[MZ_KEY_WORD] == first[1].keys[MZ_KEY_WORD]);
}

static const MzMention *find_route_end(const MzChecker *checker, const MzMention *first,
                                       const MzMention *limit) {
  const MzSpace *space = checker->problem->space;
  const MzMention *end = first + 1;
  while (end < limit && goes_on(first, end) &&
         (first->state == space->start
              ? !mz_names_goal(space, end - 1) && end->state != space->start
              : end[-1].state != space->start &&
                    (end->state != space->start || (end > first + 1 && end->is_tail))))
    end++;
  return end;
}

/* An open list may hold paths. The two ends alone may only say what is sought. */
static gboolean is_offered(const MzChecker *checker, const Route *route, GHashTable *lists) {
  const MzMention *first = route->first;
  const gboolean is_after = first > mz_order_get_last(checker->order);
  if (route->end - first == 2 && first->state == checker->problem->space->start &&
      mz_names_goal(checker->problem->space, first + 1))
    return route->cost == checker->order->cost
               ? route->is_called
               : !first[1].is_head && (is_after || (route->is_called && first->is_titled));
  const gboolean is_listed_after =
      first->first->line > mz_order_get_last(checker->order)->first->line &&
      first[1].first->line > first->first->line;
  const gboolean is_working =
      first->is_entry && (first->is_tail ? !route->is_called && !is_listed_after
                                         : mz_counts_get(lists, first->role) > 1);
  return !is_working && !repeats_steps(checker, route) &&
         (route->is_called || route->cost < MZ_COST_LIMIT || is_after || has_arrows(route) ||
          is_bare_line(checker, route));
}

/* Words among its nodes may hide a path, and so may a goal whose name is not known. It runs from
 * the start to a goal, or to the end of its line. */
static void check_broken_up(MzChecker *checker) {
  const MzSpace *space = checker->problem->space;
  const MzMention *last = mz_order_get_last(checker->order);
  const MzMention *end = mz_mentions_get_end(checker->mentions);
  const MzMention *first = NULL;
  /* The goal may have been taken from it as the last step. */
  for (const MzMention *mention =
           mz_order_get_mention(checker->order, MAX(checker->order->steps->len, 2) - 2) + 1;
       mention < end; mention++) {
    const gboolean is_goal = mz_names_goal(space, mention);
    first = mention->state == space->start ? mention : first;
    if (first == NULL ||
        !(is_goal || mention + 1 == end || mention[1].first->line > mention->first->line))
      continue;
    Route route = {first, mention + 1,
                   .is_called = mz_layout_is_called(checker->mentions, first, MZ_TERM_PATH)};
    const gboolean may_be_path =
        is_goal ? route.is_called || (has_arrows(&route) && first > last)
                : route.is_called && first->first->line > last->first->line && !first->is_entry;
    if (route.end - first > 2 && may_be_path && !repeats_steps(checker, &route) &&
        !(measure_route(checker, &route) && route.cost == checker->order->cost))
      mz_checker_add_doubt(checker, first->anchor);
    first = NULL;
  }
}

/* Of the routes before and after the steps, one that is right is enough, unless another cannot be
 * walked. Returns the one that counts. */
static Route check_path(MzChecker *checker) {
  const MzMention *steps = mz_order_get_mention(checker->order, 0);
  const MzMention *last = mz_order_get_last(checker->order);
  Route best = {0};
  Route broken = {0};
  g_autoptr(GHashTable) lists = mz_counts_new(); /* of several nodes, for each role */
  for (guint i = 0; i < checker->mentions->list->len; i++)
    if (mz_mentions_get(checker->mentions, i)->is_head &&
        !mz_mentions_get(checker->mentions, i)->is_tail)
      mz_counts_add(lists, mz_mentions_get(checker->mentions, i)->role);
  for (const MzMention *first = mz_mentions_get(checker->mentions, 0);
       first < mz_mentions_get_end(checker->mentions);) {
    if (first >= steps && first <= last) {
      first = last + 1;
      continue;
    }
    Route route = {
        .first = first,
        .end = find_route_end(checker, first,
                              first < steps ? steps : mz_mentions_get_end(checker->mentions))};
    route.is_called =
        route.end > first + 1 && mz_layout_is_called(checker->mentions, first, MZ_TERM_PATH);
    const gboolean is_route = measure_route(checker, &route) && is_offered(checker, &route, lists);
    if (is_route && first > last && route.cost == MZ_COST_INFINITE && route.end - first > 2 &&
        (route.is_called || has_arrows(&route)))
      broken = route;
    if (is_route && (best.first == NULL || route.cost == checker->order->cost ||
                     (route.is_called && !best.is_called && best.cost != checker->order->cost)))
      best = route;
    first = route.end;
  }
  if (broken.first != NULL && broken.first != best.first &&
      fit_outline(checker, &broken) != FIT_RIGHT)
    mz_checker_add_doubt(checker, broken.first->anchor);
  if (best.first != NULL)
    judge_route(checker, &best);
  else
    check_broken_up(checker);
  return best;
}

static void judge_moves(MzChecker *checker, MzMoves moves) {
  const MzSpace *space = checker->problem->space;
  const gboolean solves = mz_moves_solve(space, moves);
  const MzCost cost = mz_moves_count(moves) * space->unit;
  const gboolean is_right = solves && cost == checker->order->cost;
  if (!is_right && (!mz_checker_is_called_path(checker, moves.first->first) ||
                    !mz_moves_are_plain(checker->mentions, moves) ||
                    has_ellipsis(mz_token_find_line_start(moves.first->first),
                                 mz_token_find_line_end(moves.end[-1].end)) ||
                    (!solves && mz_moves_could_solve(space, moves)))) {
    mz_checker_add_doubt(checker, moves.first->first);
    return;
  }
  mz_checker_add_span(checker,
                      (MzSpan){.kind = MZ_SPAN_PATH,
                               .step = mz_checker_get_goal_step(checker),
                               .is_right = is_right},
                      moves.first->first, moves.end[-1].end);
  if (!is_right)
    mz_checker_add_fault(checker, mz_checker_get_goal_step(checker),
                         solves ? explain_cost(checker, cost)
                                : g_strdup(_("The moves that are given do not lead to the goal.")));
}

/* Of the lines of moves after the steps, one that is right is enough. */
static void check_moves(MzChecker *checker) {
  const guint32 last = mz_order_get_last(checker->order)->first->line;
  GArray *families[MZ_MOVES_FAMILIES];
  MzMoves best = {0};
  for (MzMoveFamily family = 0; family < MZ_MOVES_FAMILIES; family++) {
    families[family] = mz_moves_find(checker->mentions, family);
    for (MzMoves rest = mz_moves_of(families[family]), line; rest.first < rest.end;
         rest.first = line.end) {
      line = mz_moves_get_line(rest);
      if (line.first->first->line <= last)
        continue;
      const gboolean is_list =
          mz_moves_count(line) >= MZ_LEAST_SERIES && mz_moves_are_plain(checker->mentions, line) &&
          (family != MZ_MOVES_TILES || mz_checker_is_called_path(checker, line.first->first));
      if (mz_moves_solve(checker->problem->space, line) || (is_list && best.first == NULL))
        best = line;
    }
  }
  if (best.first != NULL)
    judge_moves(checker, best);
  for (MzMoveFamily family = 0; family < MZ_MOVES_FAMILIES; family++)
    g_array_unref(families[family]);
}

MzRoute mz_check_path(MzChecker *checker) {
  const Route route = check_path(checker);
  if (checker->problem->space->methods->read_move != NULL &&
      mz_memory_check(checker->tokens->folded->len * BYTES_FOR_A_MOVE, NULL))
    check_moves(checker);
  return (MzRoute){route.first, route.end};
}
