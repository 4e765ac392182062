#include "mz-checker.h"

#include <math.h>

enum {
  LONGEST_CLAUSE = 48, /* in tokens */
  MOST_PASSES = 64,    /* whose thresholds are looked through */
  LIKELY_ERROR = 3,    /* in a small cost */
  LONGEST_LEAD = 24,   /* the tokens between a term and its number */
};

void mz_checker_add_span(MzChecker *checker, MzSpan span, const MzToken *first,
                         const MzToken *end) {
  /* Lines may have been sorted. */
  span.start = MIN(first->start, end[-1].start);
  span.end = MAX(first->end, end[-1].end);
  if (span.kind == MZ_SPAN_VALUE)
    mz_checker_settle(checker, end - 1);
  g_array_append_vals(checker->result.spans, &span, 1);
}

void mz_checker_add_fault(MzChecker *checker, guint step, char *reason) {
  MzWorking *result = &checker->result;
  if (result->first_wrong == 0 || step < result->first_wrong) {
    g_free(result->reason);
    result->reason = g_steal_pointer(&reason);
    result->first_wrong = step;
  }
  g_free(reason);
}

void mz_checker_add_doubt(MzChecker *checker, const MzToken *token) {
  if (checker->result.doubt == NULL)
    checker->result.doubt = token;
}

gboolean mz_checker_states(const MzChecker *checker, MzNumber number, MzCost cost) {
  return mz_number_states(number, mz_problem_to_number(checker->problem, cost));
}

gboolean mz_checker_is_near(const MzChecker *checker, double number, MzCost cost) {
  const double truth = mz_problem_to_number(checker->problem, cost);
  return fabs(number - truth) <= MAX(LIKELY_ERROR, truth / 5);
}

guint mz_checker_count_steps_to(const MzChecker *checker, const MzToken *token) {
  guint low = 0;
  guint high = checker->order->steps->len;
  while (low < high) {
    const guint middle = (low + high) / 2;
    if (mz_order_get_mention(checker->order, middle)->first <= token)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const MzOrderStep *mz_checker_find_step(const MzChecker *checker, const MzMention *mention) {
  guint done = mz_checker_count_steps_to(checker, mention->first);
  while (done > 0 && mz_order_get_mention(checker->order, done - 1) > mention)
    done--;
  return done > 0 && mz_order_get_mention(checker->order, done - 1) == mention
             ? mz_order_get(checker->order, done - 1)
             : NULL;
}

guint mz_checker_find_pass(const MzChecker *checker, guint index) {
  const MzCost threshold = index > 0 ? mz_order_get(checker->order, index - 1)->threshold : -1;
  guint high = checker->sound;
  while (index < high) {
    const guint middle = (index + high) / 2;
    if (mz_order_get(checker->order, middle)->threshold > threshold)
      high = middle;
    else
      index = middle + 1;
  }
  return index;
}

gboolean mz_checker_is_some_threshold(const MzChecker *checker, MzNumber number, guint done) {
  const guint next = mz_checker_find_pass(checker, done);
  return (done > 0 &&
          mz_checker_states(checker, number, mz_order_get(checker->order, done - 1)->threshold)) ||
         (next < checker->sound &&
          mz_checker_states(checker, number, mz_order_get(checker->order, next)->threshold));
}

gboolean mz_checker_is_any_threshold(const MzChecker *checker, MzNumber number) {
  for (guint step = 0, i = 0; step < checker->sound && i < MOST_PASSES;
       step = mz_checker_find_pass(checker, step + 1), i++)
    if (mz_checker_states(checker, number, mz_order_get(checker->order, step)->threshold))
      return TRUE;
  return FALSE;
}

gboolean mz_checker_is_free_number(const MzChecker *checker, const MzToken *token) {
  return token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(checker->mentions, token);
}

const MzMention *mz_checker_find_subject_after(const MzChecker *checker, const MzToken *token,
                                               const MzMention *next) {
  if (next == mz_mentions_get_end(checker->mentions) || next->first > token + LONGEST_CLAUSE)
    return NULL;
  for (; token < next->first; token++)
    if (mz_token_is(token, '.') &&
        (token[-1].kind == MZ_TOKEN_WORD
             ? token[-1].length > 3 && token[1].line == token->line && !mz_token_is(token + 1, '\n')
             : token[1].kind == MZ_TOKEN_WORD))
      return NULL;
  return next;
}

gboolean mz_checker_is_time_unit(const MzChecker *checker, const MzToken *token) {
  static const char *const units[] = {"s",   "ms", "us", "μs", "ns", "sec", "seconds",
                                      "min", "秒", "毫", "年", "月", "日"};
  for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
    if (mz_tokens_spell(checker->tokens, token, units[i]))
      return !mz_mentions_has_taken(checker->mentions, token);
  return FALSE;
}

gboolean mz_checker_is_called_path(const MzChecker *checker, const MzToken *token) {
  for (int i = 0; i < LONGEST_CLAUSE && !mz_token_is(--token, '\n'); i++)
    if (mz_tokens_is_term(checker->tokens, token, MZ_TERM_PATH))
      return TRUE;
  return FALSE;
}

/* Whether a number that ends its line is all that follows a break, as in a spreadsheet's "Cost,6"
 * or under a prompt. */
static gboolean leads_to_number(const MzChecker *checker, const MzToken *token) {
  const MzToken *end = checker->tokens->items + checker->tokens->count;
  if (!mz_token_is(token, '\n') && (!mz_token_is_any(token, ",;") || token[1].space > 0))
    return FALSE;
  const gunichar mark = token->hash;
  const MzToken *limit = MIN(token + LONGEST_LEAD, end);
  while (token < limit && (mz_token_is(token, mark) || mz_token_is(token, '"')))
    token++;
  if (!mz_checker_is_free_number(checker, token++))
    return FALSE;
  while (token < limit && mark != '\n' && (mz_token_is(token, mark) || mz_token_is(token, '"')))
    token++;
  return mz_token_is(token, '\n');
}

MzStated mz_checker_read_after(const MzChecker *checker, const MzToken *term, int words) {
  for (const MzToken *token = term + 1; token < term + LONGEST_LEAD && words >= 0; token++) {
    if (mz_token_is_any(token, "\n,;.>") && !leads_to_number(checker, token))
      break;
    MzStated stated = {.first = token};
    if (mz_checker_is_free_number(checker, token)) {
      stated.end = mz_values_read_sum(checker->tokens, token, &stated.number);
      return isnan(stated.number.value) ? (MzStated){0} : stated;
    }
    words -= token->kind == MZ_TOKEN_WORD && !token->is_unspaced;
  }
  return (MzStated){0};
}
