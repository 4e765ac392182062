/* Checks the path, by its nodes or by its moves, and its cost. */
#include "mz-checker.h"
#include "mz-memory.h"
#include "mz-moves.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LONGEST_COST_LABEL = 16, /* in halves of words */
  SHORT_COST_LABEL = 4,
  BYTES_FOR_A_MOVE = 64,
};

static guint get_goal_step(const MzChecker *checker) {
  return checker->order->script->len;
}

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
  if (route->end - route->first < (has_ends ? 3 : 2) || (!has_ends && !route->is_called))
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

/* Such as a summary of the order, or the closed list. */
static gboolean repeats_steps(const MzChecker *checker, const Route *route) {
  guint named = 0;
  for (const MzMention *mention = route->first; mention < route->end; mention++)
    named += mz_counts_get(checker->order->named, mention->state) > 0;
  return named >= g_hash_table_size(checker->order->named) && route->cost != checker->order->cost &&
         (!route->is_called || route->end - route->first >= checker->order->steps->len);
}

static char *explain_cost(const MzChecker *checker, MzCost cost) {
  return g_strdup_printf(
      _("The path that is given costs %s, but the search finds one that costs %s."),
      MZ_COST(checker->problem, cost), MZ_COST(checker->problem, checker->order->cost));
}

static void judge_route(MzChecker *checker, const Route *route) {
  const MzProblem *problem = checker->problem;
  const gboolean is_right = route->cost == checker->order->cost;
  if (!is_right && !route->is_called) {
    mz_checker_add_doubt(checker, route->first->anchor);
    return;
  }
  mz_checker_add_span(
      checker, (MzSpan){.kind = MZ_SPAN_PATH, .step = get_goal_step(checker), .is_right = is_right},
      route->first->first, route->end[-1].end);
  if (route->cost < MZ_COST_LIMIT && !is_right)
    mz_checker_add_fault(checker, get_goal_step(checker), explain_cost(checker, route->cost));
  else if (!is_right && route->gap[1] == MZ_NO_STATE)
    mz_checker_add_fault(
        checker, get_goal_step(checker),
        g_strdup_printf(_("The path that is given cannot go on as it does from %s."),
                        MZ_NAME(problem, route->gap[0])));
  else if (!is_right)
    mz_checker_add_fault(
        checker, get_goal_step(checker),
        g_strdup_printf(_("The path that is given goes from %s to %s, but no move does."),
                        MZ_NAME(problem, route->gap[0]), MZ_NAME(problem, route->gap[1])));
}

static const MzMention *find_route_end(const MzChecker *checker, const MzMention *first,
                                       const MzMention *limit) {
  const MzSpace *space = checker->problem->space;
  const MzMention *end = first + 1;
  while (end < limit && end->keys[MZ_KEY_LABEL] == first->keys[MZ_KEY_LABEL] &&
         (first->state == space->start
              ? !mz_names_goal(space, end - 1) && end->state != space->start
              : end[-1].state != space->start && (end->state != space->start || end > first + 1)))
    end++;
  return end;
}

/* Of the routes before and after the steps, one that is right is enough. Returns the one that
 * counts. */
static Route check_path(MzChecker *checker) {
  const MzMention *steps = mz_order_get_mention(checker->order, 0);
  const MzMention *last = mz_order_get_last(checker->order);
  Route best = {0};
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
    const gboolean is_working = first->is_entry && (!first->is_tail || !route.is_called);
    if (!is_working && measure_route(checker, &route) && !repeats_steps(checker, &route) &&
        (route.is_called || route.cost < MZ_COST_LIMIT || first > last) &&
        (best.first == NULL || route.cost == checker->order->cost ||
         (route.is_called && !best.is_called && best.cost != checker->order->cost)))
      best = route;
    first = route.end;
  }
  if (best.first != NULL)
    judge_route(checker, &best);
  return best;
}

static gboolean is_called_path(const MzChecker *checker, const MzToken *token) {
  while (!mz_token_is(--token, '\n'))
    if (mz_tokens_is_term(checker->tokens, token, MZ_TERM_PATH))
      return TRUE;
  return FALSE;
}

static void judge_moves(MzChecker *checker, MzMoves moves) {
  const MzSpace *space = checker->problem->space;
  const gboolean solves = mz_moves_solve(space, moves);
  const MzCost cost = mz_moves_count(moves) * space->unit;
  const gboolean is_right = solves && cost == checker->order->cost;
  if (!is_right && (!is_called_path(checker, moves.first->first) ||
                    !mz_moves_are_plain(checker->mentions, moves) ||
                    (!solves && mz_moves_could_solve(space, moves)))) {
    mz_checker_add_doubt(checker, moves.first->first);
    return;
  }
  mz_checker_add_span(
      checker, (MzSpan){.kind = MZ_SPAN_PATH, .step = get_goal_step(checker), .is_right = is_right},
      moves.first->first, moves.end[-1].end);
  if (!is_right)
    mz_checker_add_fault(checker, get_goal_step(checker),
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
          (family != MZ_MOVES_TILES || is_called_path(checker, line.first->first));
      if (mz_moves_solve(checker->problem->space, line) || (is_list && best.first == NULL))
        best = line;
    }
  }
  if (best.first != NULL)
    judge_moves(checker, best);
  for (MzMoveFamily family = 0; family < MZ_MOVES_FAMILIES; family++)
    g_array_unref(families[family]);
}

/* Whether a number near the path could be its cost under a word that is not known. */
static gboolean may_be_cost(const MzChecker *checker, const Route *route, const MzToken *token) {
  const double number = mz_tokens_read_number(checker->tokens, token).value;
  const double cost = mz_problem_to_number(checker->problem, checker->order->cost);
  const double nodes = (double)(route->end - route->first);
  return route->first != NULL && token->line >= route->first->first->line &&
         token->line <= route->end[-1].first->line + 1 &&
         (token < route->first->first || token >= route->end[-1].end) &&
         !mz_token_is_any(token + 1, ":") && number >= cost / 2 && number <= 2 * cost &&
         number != nodes && number != nodes - 1 && fabs(number - get_goal_step(checker)) > 1;
}

/* In halves of words. */
typedef struct {
  guint length;
  gboolean names_node;
  gboolean names_path;
} Label;

static Label read_label(const MzChecker *checker, const Route *route, MzStated stated) {
  const MzToken *last = mz_order_get_last(checker->order)->end;
  const MzToken *from = MAX(mz_token_find_line_start(stated.first),
                            stated.first >= last ? last : checker->tokens->items);
  if (route->first != NULL && route->end[-1].end <= stated.first)
    from = MAX(from, route->end[-1].end);
  Label label = {0};
  for (const MzToken *token = from; token < stated.first; token++) {
    label.names_node |= mz_mentions_has_taken(checker->mentions, token);
    label.names_path |= mz_tokens_is_term(checker->tokens, token, MZ_TERM_PATH);
    label.length += token->kind == MZ_TOKEN_WORD ? 2 - token->is_unspaced : 0;
  }
  return label;
}

/* Other things cost too: a move, time, the search. So unless its label is short or names the path,
 * it must be near the truth. It has no unit, does not count the steps, does not come before the
 * true cost, and is not what a better search might find. */
static gboolean is_plainly_the_cost(const MzChecker *checker, const Route *route, MzStated stated) {
  const Label label = read_label(checker, route, stated);
  const double number = stated.number.value;
  const double cost = mz_problem_to_number(checker->problem, checker->order->cost);
  for (const MzToken *token = stated.end; !mz_token_is(token, '\n'); token++)
    if (token->kind == MZ_TOKEN_NUMBER &&
        mz_checker_states(checker, mz_tokens_read_number(checker->tokens, token),
                          checker->order->cost))
      return FALSE;
  g_autofree char *caveat = mz_problem_get_caveat(checker->problem);
  if (label.names_node || label.length > LONGEST_COST_LABEL ||
      (caveat != NULL && label.length > LONGEST_COST_LABEL / 2 && number < cost))
    return FALSE;
  const gboolean is_near = number > 1 && number >= cost / 2 && number <= 2 * cost;
  const gboolean counts_steps =
      number == get_goal_step(checker) || number == get_goal_step(checker) - 1;
  return label.names_path || label.length <= SHORT_COST_LABEL / 2 ||
         (stated.end->kind != MZ_TOKEN_WORD && !counts_steps &&
          (is_near || label.length <= SHORT_COST_LABEL));
}

/* A time, or the cost of a node that is no goal. `next` is the first mention after the number. */
static gboolean is_another_cost(const MzChecker *checker, const MzToken *term, MzStated stated,
                                const MzMention *next) {
  static const char *const units[] = {"s", "ms", "us", "μs", "ns", "sec", "seconds", "秒", "毫"};
  for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
    if (mz_tokens_spell(checker->tokens, stated.end, units[i]) &&
        !mz_mentions_has_taken(checker->mentions, stated.end))
      return TRUE;
  return next > mz_mentions_get(checker->mentions, 0) && next[-1].first > term &&
         !mz_names_goal(checker->problem->space, next - 1);
}

/* A word for cost that the steps use too is of a step. Of several costs, one that is right is
 * enough. */
static void check_cost(MzChecker *checker, const Route *route) {
  const MzToken *first = mz_token_find_line_start(mz_order_get_mention(checker->order, 0)->first);
  const MzToken *last = mz_order_get_last(checker->order)->end;
  const gboolean is_a_list = first->line == last[-1].line;
  MzStated wrong = {0};
  const MzToken *suspect = NULL;
  const MzMention *next = mz_mentions_get(checker->mentions, 0);
  gboolean has_cost = FALSE; /* under any word */
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    const gboolean is_by_path = route->first != NULL && token->line == route->first->first->line;
    if (token < last ? token >= first || !is_by_path
                     : !is_a_list && !is_by_path && token->line == last[-1].line)
      continue;
    const MzStated stated = mz_tokens_is_term(checker->tokens, token, MZ_TERM_COST)
                                ? mz_checker_read_after(checker, token, 6)
                                : (MzStated){0};
    MzNumber number;
    if (mz_checker_is_free_number(checker, token) &&
        mz_values_read_sum(checker->tokens, token, &number) > token &&
        mz_checker_states(checker, number, checker->order->cost))
      has_cost = TRUE;
    else if (mz_checker_is_free_number(checker, token) && suspect == NULL &&
             may_be_cost(checker, route, token))
      suspect = token;
    if (stated.first != NULL && mz_checker_states(checker, stated.number, checker->order->cost)) {
      mz_checker_add_span(
          checker,
          (MzSpan){.kind = MZ_SPAN_VALUE, .step = get_goal_step(checker), .is_right = TRUE},
          stated.first, stated.end);
      return;
    }
    while (stated.first != NULL && next < mz_mentions_get_end(checker->mentions) &&
           next->first < stated.first)
      next++;
    wrong = stated.first != NULL && !is_another_cost(checker, token, stated, next) ? stated : wrong;
  }
  if (wrong.first != NULL && !is_plainly_the_cost(checker, route, wrong)) {
    mz_checker_add_doubt(checker, wrong.first);
  } else if (wrong.first != NULL) {
    mz_checker_add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = get_goal_step(checker)},
                        wrong.first, wrong.end);
    mz_checker_add_fault(checker, get_goal_step(checker),
                         g_strdup_printf(_("The path costs %s, not %s."),
                                         MZ_COST(checker->problem, checker->order->cost),
                                         MZ_STATED(wrong.number)));
  } else if (suspect != NULL && !has_cost) {
    mz_checker_add_doubt(checker, suspect);
  }
}

void mz_check_path(MzChecker *checker) {
  const Route route = check_path(checker);
  if (checker->problem->space->methods->read_move != NULL &&
      mz_memory_check(checker->tokens->folded->len * BYTES_FOR_A_MOVE, NULL))
    check_moves(checker);
  check_cost(checker, &route);
}
