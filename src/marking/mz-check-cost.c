/* Checks the cost of the path, among the other things that an answer may call a cost. */
#include "mz-checker.h"
#include "mz-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  COUNTING = MZ_SENSE_NODES | MZ_SENSE_EXPANDED | MZ_SENSE_ORDER,
  NEAR_WORDS = 4,
  LONGEST_LABEL = 32, /* in tokens, on either side of its number */
};

typedef struct {
  MzCounters counters;
  guint path_nodes;
} Run;

/* What the answer's own run counts. All zero if memory runs out. */
static Run count_run(const MzChecker *checker) {
  g_auto(MzProblem) problem = mz_problem_with_script(checker->problem, checker->order->script);
  g_autoptr(MzSearch) search = mz_search_new(&problem, NULL);
  if (search == NULL)
    return (Run){0};
  mz_search_advance(search, checker->order->script->len, NULL);
  g_autoptr(GArray) path = mz_search_read_path(search);
  return (Run){search->counters, path != NULL ? path->len : 0};
}

static gboolean is_a_count(const MzCounters *counters, double number) {
  return number == (double)counters->expanded || number == (double)counters->expanded + 1 ||
         number == (double)counters->generated || number == (double)counters->peak_nodes;
}

static gboolean is_near_cost(const MzChecker *checker, double number) {
  return mz_checker_is_near(checker, number, checker->order->cost);
}

/* The MzSenses of the words near a number. */
static guint skim_around(const MzChecker *checker, const MzToken *number) {
  const MzToken *first = number;
  const MzToken *end = number + 1;
  while (first > number - NEAR_WORDS && !mz_token_is_any(first - 1, "\n,."))
    first--;
  while (end <= number + NEAR_WORDS && !mz_token_is_any(end, "\n,."))
    end++;
  return mz_phrase_skim(checker->mentions, first, end);
}

/* It is no time, and no part of a date, a label or an index. */
static gboolean stands_apart(const MzChecker *checker, const MzToken *token) {
  const gboolean is_glued = token->space == 0 && !token[-1].is_unspaced &&
                            (token[-1].kind == MZ_TOKEN_WORD ||
                             (mz_token_is_any(token - 1, "[:/-") && token[-1].space == 0 &&
                              token[-2].kind != MZ_TOKEN_MARK &&
                              (token[-2].kind == MZ_TOKEN_NUMBER || mz_token_is(token - 1, '['))));
  return !is_glued && !mz_checker_is_time_unit(checker, token + 1) &&
         !mz_token_is_any(token + 1, ":(-/");
}

/* In any language: a number after the steps that follows a word or a prompt, and is close to the
 * cost. */
static gboolean is_closing_figure(const MzChecker *checker, const MzToken *token) {
  const MzToken *word = token - 1;
  while (mz_token_is_any(word, ":=*^\"$,;|\t≈-") && word > token - MZ_TOKEN_MARGIN)
    word--;
  const gboolean is_alone = mz_token_is(token + 1, '\n') && mz_token_is_any(word, "]\n") &&
                            token->line > checker->steps_end->line &&
                            !mz_mentions_has_taken(checker->mentions, word);
  const gboolean has_decimal_comma =
      mz_token_is(token + 1, ',') &&
      mz_token_is(mz_values_read_sum(checker->tokens, token, &(MzNumber){0}), '\n');
  const double value = mz_tokens_read_number(checker->tokens, token).value;
  return token >= mz_order_get_last(checker->order)->end &&
         (word->kind == MZ_TOKEN_WORD || is_alone) &&
         (token[1].kind == MZ_TOKEN_WORD || mz_token_is(token + 1, '\n') || has_decimal_comma ||
          token[2].kind != MZ_TOKEN_NUMBER) &&
         value > 0 && is_near_cost(checker, value);
}

/* As in "Path length: 8", and not "Path found after 8 steps". */
static gboolean is_said_of_path(const MzChecker *checker, const MzToken *token) {
  for (const MzToken *word = token - 1; word > token - MZ_TOKEN_MARGIN; word--)
    if (mz_tokens_is_term(checker->tokens, word, MZ_TERM_PATH) &&
        mz_checker_read_after(checker, word, 2).first == token)
      return token[1].kind != MZ_TOKEN_WORD;
  return FALSE;
}

/* Whether a number near the path, or said of it, could be its cost or length under a word that is
 * not known. */
static gboolean may_be_cost(const MzChecker *checker, const MzRoute *route, const MzToken *token,
                            const Run *run) {
  const double nodes = route->first != NULL ? (double)(route->end - route->first) : run->path_nodes;
  const double number = mz_tokens_read_number(checker->tokens, token).value;
  const double cost = mz_problem_to_number(checker->problem, checker->order->cost);
  const gboolean is_near = route->first != NULL && token->line >= route->first->first->line &&
                           token->line <= route->end[-1].first->line + 1 &&
                           (token < route->first->first || token >= route->end[-1].end);
  if (!stands_apart(checker, token) || !(is_closing_figure(checker, token) ||
                                         ((is_near || mz_checker_is_called_path(checker, token)) &&
                                          number >= cost / 2 && number <= 2 * cost)))
    return FALSE;
  const guint senses = skim_around(checker, token);
  if (number == nodes || number == nodes - 1)
    return !(senses & COUNTING) && (!(senses & MZ_SENSE_LENGTH) || is_near_cost(checker, number));
  return is_said_of_path(checker, token) ||
         !((senses & COUNTING) ||
           (is_a_count(&run->counters, number) && !is_near_cost(checker, number)));
}

/* As in "Goal found, cost 7": the clause before a mark speaks only of the goal, or of a path. */
static gboolean announces_goal(const MzChecker *checker, const MzToken *mark) {
  if (!mz_token_is_any(mark, ",.;!") || mark < mz_order_get_last(checker->order)->end)
    return FALSE;
  const MzToken *first = mark;
  while (first > mark - LONGEST_LABEL && !mz_token_is_any(first - 1, "\n,.;!"))
    first--;
  const guint senses = mz_phrase_read(checker->mentions, first, mark);
  return mz_phrase_means(senses, MZ_SENSE_GOAL, 0) || mz_phrase_means(senses, MZ_SENSE_PATH, 0);
}

/* The words of its sentence before it, back to the steps, the path or the goal, and its clause
 * after it. `next` is the first mention after the number. */
static guint read_label(const MzChecker *checker, const MzRoute *route, MzStated stated,
                        const MzMention *next) {
  const MzToken *steps_end = mz_order_get_last(checker->order)->end;
  const MzToken *route_end = route->first != NULL ? route->end[-1].end : NULL;
  const gboolean follows_goal = next > mz_order_get_last(checker->order) && next[-1].is_head &&
                                mz_names_goal(checker->problem->space, next - 1);
  const MzToken *goal_end = follows_goal ? next[-1].end : NULL;
  const MzToken *first = stated.first;
  while (first > checker->tokens->items && mz_token_is(first - 1, '\n'))
    first--;
  while (first != steps_end && first != route_end && first != goal_end &&
         !mz_token_is(first - 1, '\n') && !announces_goal(checker, first - 1) &&
         !(mz_token_is(first - 1, '.') && first[-2].kind == MZ_TOKEN_WORD && first[-2].length > 3))
    if (mz_mentions_has_taken(checker->mentions, --first) || first + LONGEST_LABEL < stated.first)
      return MZ_SENSE_UNKNOWN;
  const MzToken *end = stated.end;
  for (; !mz_token_is_any(end, "\n,;.") && (route->first == NULL || end != route->first->first);
       end++)
    if (mz_mentions_has_taken(checker->mentions, end) || end > stated.end + LONGEST_LABEL)
      return MZ_SENSE_UNKNOWN;
  return mz_phrase_read(checker->mentions, first, end);
}

/* Other things cost too: a move, memory, the search. So its label must say nothing more than "path
 * cost". It does not come before the true cost, and is not what a better search might find. */
static gboolean is_plainly_the_cost(const MzChecker *checker, MzStated stated, guint label) {
  if (!mz_phrase_means(label, MZ_SENSE_COST, MZ_SENSE_PATH | MZ_SENSE_BEST) ||
      (!(label & (MZ_SENSE_PATH | MZ_SENSE_BEST)) &&
       mz_checker_count_steps_to(checker, stated.first) == 0) ||
      (!(label & MZ_SENSE_PATH) &&
       mz_checker_states(checker, stated.number, checker->problem->space->least_cost)))
    return FALSE;
  for (const MzToken *token = stated.end;
       !mz_token_is(token, '\n') && token < stated.end + LONGEST_LABEL; token++)
    if (token->kind == MZ_TOKEN_NUMBER &&
        mz_checker_states(checker, mz_tokens_read_number(checker->tokens, token),
                          checker->order->cost))
      return FALSE;
  g_autofree char *caveat = mz_problem_get_caveat(checker->problem);
  return caveat == NULL || !(label & MZ_SENSE_BEST) ||
         stated.number.value > mz_problem_to_number(checker->problem, checker->order->cost);
}

/* A count of the search or the least cost of a move, if it is far from the cost; or the cost of a
 * move just named. `next` is the first mention after the number. */
static gboolean is_a_fact(const MzChecker *checker, const MzCounters *counters, MzStated stated,
                          const MzMention *next) {
  const MzSpace *space = checker->problem->space;
  const gboolean names_move = next - mz_mentions_get(checker->mentions, 0) >= 2 &&
                              next[-2].first->line == stated.first->line &&
                              mz_leads_to(space, next[-2].state, next[-1].state);
  if (names_move && mz_checker_states(checker, stated.number,
                                      mz_space_find_cost(space, next[-2].state, next[-1].state)))
    return TRUE;
  return !is_near_cost(checker, stated.number.value) &&
         (is_a_count(counters, stated.number.value) ||
          mz_checker_states(checker, stated.number, space->least_cost));
}

/* A time, or the cost of a node that is no goal. `next` is the first mention after the number. */
static gboolean is_another_cost(const MzChecker *checker, const MzToken *term, MzStated stated,
                                const MzMention *next) {
  return mz_checker_is_time_unit(checker, stated.end) ||
         (next > mz_mentions_get(checker->mentions, 0) && next[-1].first > term &&
          !mz_names_goal(checker->problem->space, next - 1));
}

typedef struct {
  MzStated wrong;
  const MzToken *suspect; /* a number that may be a false cost */
  const MzToken *fact;    /* the last that is true of something else */
  gboolean is_near;       /* one that is called a cost is near the true one */
  gboolean has_cost;      /* the true one, under any word */
  gboolean is_stated;     /* it under a word for cost, before the rest of these */
  gboolean is_counted;
  Run run;
} Findings;

static const Run *get_run(const MzChecker *checker, Findings *found) {
  if (!found->is_counted)
    found->run = count_run(checker);
  found->is_counted = TRUE;
  return &found->run;
}

/* In nodes, which may be given beside its cost. */
static gboolean is_path_length(const MzChecker *checker, const MzToken *token, Findings *found) {
  return (skim_around(checker, token) & MZ_SENSE_LENGTH) &&
         mz_tokens_read_number(checker->tokens, token).value == get_run(checker, found)->path_nodes;
}

/* As in "Out[7]". */
static gboolean is_index(const MzToken *token) {
  return mz_token_is(token - 1, '[') && token[-1].space == 0 && token[-2].kind == MZ_TOKEN_WORD;
}

static void note_number(const MzChecker *checker, const MzRoute *route, const MzToken *token,
                        Findings *found) {
  MzNumber number;
  const gboolean is_tag =
      mz_mentions_has_taken(checker->mentions, MAX(token - 2, checker->tokens->items)) &&
      mz_token_is_any(token - 1, "([/:");
  if (mz_values_read_sum(checker->tokens, token, &number) > token &&
      mz_checker_states(checker, number, checker->order->cost)) {
    found->has_cost |= (!is_tag && !is_index(token) &&
                        (token >= checker->steps_end || token[1].kind != MZ_TOKEN_WORD) &&
                        !(skim_around(checker, token) & COUNTING)) ||
                       (route->first != NULL && token - 1 == route->end[-1].end);
  } else if ((found->suspect == NULL || is_said_of_path(checker, token)) && token != found->fact &&
             may_be_cost(checker, route, token, get_run(checker, found))) {
    found->suspect = token;
    found->has_cost &= !is_said_of_path(checker, token) || is_path_length(checker, token, found);
  }
}

static void note_other_cost(const MzChecker *checker, const MzRoute *route, MzStated stated,
                            const MzMention *next, Findings *found) {
  if (is_plainly_the_cost(checker, stated, read_label(checker, route, stated, next)))
    found->wrong = stated;
  else if (!mz_checker_is_called_path(checker, stated.first) &&
           is_a_fact(checker, &get_run(checker, found)->counters, stated, next))
    found->fact = stated.first;
  else {
    found->suspect = stated.first;
    found->is_near |= is_near_cost(checker, stated.number.value);
  }
}

static gboolean ends_with_goal_apart(const MzOrder *order) {
  const MzMention *last = mz_order_get_last(order);
  return mz_names_goal(order->mentions->space, last) && order->steps->len > 1 &&
         mz_layout_is_unlike(order->mentions, last,
                             mz_order_get_mention(order, order->steps->len - 2));
}

static gboolean is_said_of_route(MzRoute route, const MzToken *number) {
  return route.first != NULL && number >= route.end[-1].end &&
         number < route.end[-1].end + MZ_TOKEN_MARGIN && number->line == route.end[-1].first->line;
}

static void judge_findings(MzChecker *checker, MzRoute route, Findings *found) {
  const guint step = mz_checker_get_goal_step(checker);
  if (found->is_stated) {
    if (found->wrong.first != NULL ||
        (found->suspect != NULL && is_said_of_route(route, found->suspect) &&
         !is_path_length(checker, found->suspect, found)))
      mz_checker_add_doubt(checker,
                           found->wrong.first != NULL ? found->wrong.first : found->suspect);
  } else if (found->wrong.first != NULL) {
    mz_checker_add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = step}, found->wrong.first,
                        found->wrong.end);
    mz_checker_add_fault(checker, step,
                         g_strdup_printf(_("The path costs %s, not %s."),
                                         MZ_COST(checker->problem, checker->order->cost),
                                         MZ_STATED(found->wrong.number)));
  } else if (found->suspect != NULL && (found->is_near || !found->has_cost)) {
    mz_checker_add_doubt(checker, found->suspect);
  }
}

/* Before the steps, a cost may be part of the question, unless it is called that of the path or is
 * near it. */
static gboolean opens_result(const MzChecker *checker, const MzToken *token) {
  if (!mz_tokens_is_term(checker->tokens, token, MZ_TERM_COST) &&
      !mz_tokens_is_term(checker->tokens, token, MZ_TERM_PATH))
    return FALSE;
  const MzStated stated = mz_checker_read_after(checker, token, 2);
  const guint senses = stated.first != NULL ? skim_around(checker, stated.first) : 0;
  if (senses & (MZ_SENSE_PATH | MZ_SENSE_BEST))
    return (senses & (MZ_SENSE_COST | MZ_SENSE_LENGTH)) != 0;
  return (senses & MZ_SENSE_COST) && is_near_cost(checker, stated.number.value) &&
         !mz_checker_states(checker, stated.number, checker->problem->space->least_cost);
}

static gboolean has_cost_term(const MzChecker *checker, const MzToken *token, const MzToken *end) {
  while (token < end && !mz_tokens_is_term(checker->tokens, token, MZ_TERM_COST))
    token++;
  return token < end;
}

/* A word for cost that the steps use too is of a step. Of several costs, one that is right is
 * enough, unless a later one is plainly of the path. */
void mz_check_cost(MzChecker *checker, MzRoute route) {
  const MzToken *first = mz_order_get_mention(checker->order, 0)->first;
  if (!mz_order_is_in_one_line(checker->order))
    first = mz_token_find_line_start(first);
  const MzToken *last = mz_order_get_last(checker->order)->end;
  const gboolean is_a_list = first->line == last[-1].line || ends_with_goal_apart(checker->order);
  const gboolean has_own_word = !has_cost_term(checker, first, last);
  const guint step = mz_checker_get_goal_step(checker);
  const MzMention *next = mz_mentions_get(checker->mentions, 0);

  Findings found = {0};
  gboolean is_result = FALSE;
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    const gboolean is_by_path = route.first != NULL && token->line >= route.first->first->line &&
                                token->line <= route.end[-1].first->line + (token < first);
    is_result = (is_result && !mz_token_is_any(token, "\n,;.")) ||
                (token < first && opens_result(checker, token));
    if (token < last
            ? token >= first || !(is_by_path || is_result)
            : !is_a_list && !is_by_path && token < checker->steps_end &&
                  !(has_own_word && mz_tokens_is_term(checker->tokens, token, MZ_TERM_COST)))
      continue;
    if (mz_checker_is_free_number(checker, token) && !mz_checker_is_settled(checker, token))
      note_number(checker, &route, token, &found);
    if (!mz_tokens_is_term(checker->tokens, token, MZ_TERM_COST))
      continue;
    const MzStated stated = mz_checker_read_after(checker, token, 6);
    if (stated.first == NULL ||
        (mz_checker_is_settled(checker, stated.end - 1) && !(has_own_word && token >= last)))
      continue;
    if (mz_checker_states(checker, stated.number, checker->order->cost)) {
      mz_checker_add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = step, .is_right = TRUE},
                          stated.first, stated.end);
      found = (Findings){.is_stated = TRUE, .is_counted = found.is_counted, .run = found.run};
      continue;
    }
    while (next < mz_mentions_get_end(checker->mentions) && next->first < stated.first)
      next++;
    if (!is_another_cost(checker, token, stated, next))
      note_other_cost(checker, &route, stated, next, &found);
  }
  judge_findings(checker, route, &found);
}
