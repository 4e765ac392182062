/* Checks every number by the company that it keeps, under any label or none. Where most numbers in
 * one kind of place are the g, the h or the f of a node near them, or the threshold, so is each
 * meant to be. */
#include "mz-node-values.h"
#include "mz-numbers.h"

#include <math.h>
#include <string.h>

enum {
  LEAST_CHANGES = 2,
  LONGEST_LABEL = 12, /* in characters of a script without spaces, of which three make a word */
  MOST_TIMES_THE_COST = 4,
  AGREEING_FOR_A_FAULT = 4,
};

/* Of the meanings from `first` to `end`, the first that fits it best. */
static MzMeaning find_best(const MzNumberSeries *series, MzMeaning first, MzMeaning end) {
  for (MzMeaning meaning = first; meaning < end; meaning++)
    first = series->misses[meaning] < series->misses[first] ? meaning : first;
  return first;
}

/* Whether "a + b = c" begins here. */
static gboolean is_sum(const MzToken *first) {
  return first[0].kind == MZ_TOKEN_NUMBER && mz_token_is(first + 1, '+') &&
         first[2].kind == MZ_TOKEN_NUMBER && mz_token_is(first + 3, '=') &&
         first[4].kind == MZ_TOKEN_NUMBER;
}

static double add_terms(const MzChecker *checker, const MzToken *first) {
  return mz_tokens_read_number(checker->tokens, first).value +
         mz_tokens_read_number(checker->tokens, first + 2).value;
}

/* Such a sum may have its terms in any order, or be the way to its node's g. */
static gboolean is_in_true_sum(const MzChecker *checker, const MzPlacedNumber *placed) {
  for (const MzToken *first = placed->token - 4; first <= placed->token; first += 2) {
    if (!is_sum(first))
      continue;
    const MzNumber result = mz_tokens_read_number(checker->tokens, first + 4);
    return mz_number_states(result, add_terms(checker, first)) &&
           (mz_node_values_hold(checker, 'g', result, placed->near) ||
            mz_node_values_hold(checker, 'f', result, placed->near));
  }
  return FALSE;
}

/* Whatever it is said of, by more than any rounding. */
static gboolean begins_false_sum(const MzChecker *checker, const MzToken *first) {
  const char *joints = "+-*×·/^√,";
  return is_sum(first) && !mz_token_is_any(first - 1, joints) &&
         !(mz_token_is_any(first + 5, joints) && first[6].kind == MZ_TOKEN_NUMBER) &&
         fabs(add_terms(checker, first) -
              mz_tokens_read_number(checker->tokens, first + 4).value) >= 1;
}

/* How many are in the largest of its series that all mean one thing. */
static guint count_agreeing(const MzPlacedNumber *placed) {
  guint most = 0;
  for (MzNumberPlace place = 0; place < MZ_PLACE_COUNT; place++) {
    const MzNumberSeries *series = placed->series[place];
    if (series != NULL && series->misses[find_best(series, 0, MZ_MEANING_COUNT)] == 0)
      most = MAX(most, series->count);
  }
  return most;
}

static MzMeaning find_threshold(const MzNumberSeries *series) {
  return find_best(series, MZ_MEANING_THRESHOLD, MZ_MEANING_VALUES);
}

/* Iterations are few and of unlike lengths, so that the false numbers may be most. It is enough
 * that some are thresholds, and that they rise from each iteration to the next, or are only two. */
static gboolean is_of_thresholds(const MzNumberSeries *series, MzMeaning best) {
  const gboolean has_meaning =
      series->misses[best] == 0 && (best != MZ_MEANING_COUNTER || series->begins_low);
  return !has_meaning && series->misses[find_threshold(series)] < series->count &&
         (series->count == 2 || (series->breaks == 0 && series->changes > 0));
}

/* The value that the others in its place are, and it is not; or MZ_MEANING_COUNT. */
static MzMeaning find_missed(const MzPlacedNumber *placed, MzNumberPlace place) {
  const MzNumberSeries *series = placed->series[place];
  if (series == NULL)
    return MZ_MEANING_COUNT;
  const MzMeaning best = find_best(series, 0, MZ_MEANING_COUNT);
  const guint right = series->count - series->misses[best];
  if (place == MZ_PLACE_LEAD && is_of_thresholds(series, best))
    return placed->meanings >> find_threshold(series) & 1 ? MZ_MEANING_COUNT
                                                          : find_threshold(series);
  const gboolean is_usual = right >= series->misses[best] * (place == MZ_PLACE_LEAD ? 1 : 3);
  return best < MZ_MEANING_VALUES && is_usual && right > 1 && !(placed->meanings >> best & 1)
             ? best
             : MZ_MEANING_COUNT;
}

static gboolean is_sole_exception(const MzPlacedNumber *placed, MzMeaning missed) {
  const MzNumberSeries *series = placed->series[MZ_PLACE_LEAD];
  return missed < 3 * MZ_SUBJECT_BEFORE && series->misses[missed] == 1 &&
         series->count > AGREEING_FOR_A_FAULT && series->changes >= LEAST_CHANGES;
}

static gboolean is_beside_its_step(const MzChecker *checker, const MzPlacedNumber *placed) {
  return placed->done > 0 && placed->near == mz_order_get_mention(checker->order, placed->done - 1);
}

/* It is the one exception among several, and is plainly said of a step. Where names are numbers, so
 * are parents. */
static gboolean is_plainly_false(const MzChecker *checker, const MzPlacedNumber *placed,
                                 MzMeaning missed) {
  const MzNumberSeries *series = placed->series[MZ_PLACE_LEAD];
  const MzNumberSeries *before_nodes = placed->series[MZ_PLACE_TAIL];
  return is_sole_exception(placed, missed) && is_beside_its_step(checker, placed) &&
         (before_nodes == NULL || before_nodes->count < series->count ||
          placed->near->first > placed->token) &&
         placed->near->state != checker->problem->space->start &&
         (placed->token->field == 0 || placed->token->line == placed->near->first->line) &&
         series->misses[find_best(series, MZ_MEANING_VALUES, MZ_MEANING_COUNT)] > 2 &&
         !mz_mention_is_number(placed->near);
}

/* Among the steps, in words of its own, it is nothing that the search has near there. */
static gboolean is_stray(const MzChecker *checker, const MzPlacedNumber *placed) {
  const guint64 near = (1U << 3 * MZ_SUBJECT_EARLIER) - 1;
  const double value = placed->number.value;
  const gboolean is_among = placed->token > mz_order_get_mention(checker->order, 0)->first &&
                            placed->token < checker->steps_end &&
                            !mz_token_is(placed->token - 1, '\n');
  const gboolean is_count =
      value == 0 || fabs(value - placed->done) <= 1 || value == placed->pass + 1;
  return is_among && !is_count && placed->series[MZ_PLACE_LEAD]->count < MZ_LEAST_SERIES &&
         !(placed->meanings & near) && placed->meanings >> MZ_MEANING_THRESHOLD == 0 &&
         !mz_checker_states(checker, placed->number, checker->order->cost);
}

/* With one iteration, its threshold makes no series. */
static void check_first_threshold(MzChecker *checker, const GArray *numbers) {
  const MzOrderStep *first = mz_order_get(checker->order, 0);
  const MzToken *suspect = NULL;
  for (guint i = 0; i < numbers->len && (checker->problem->traits & MZ_TRAIT_THRESHOLDS); i++) {
    const MzPlacedNumber *placed = &g_array_index(numbers, MzPlacedNumber, i);
    if (placed->token > first->mention->first)
      break;
    if (mz_checker_states(checker, placed->number, first->threshold))
      return;
    if (placed->token->line + 2 >= first->mention->first->line && placed->number.value > 1 &&
        !mz_token_is(placed->token + 1, '-') && /* as in a title */
        mz_checker_is_near(checker, placed->number.value, first->threshold))
      suspect = placed->token;
  }
  if (suspect != NULL)
    mz_checker_add_doubt(checker, suspect);
}

/* Far above the path's cost, it is a date, a count or a part of some name. */
static gboolean is_in_range(const MzChecker *checker, const MzPlacedNumber *placed) {
  return !checker->order->is_found ||
         placed->number.value <=
             MOST_TIMES_THE_COST *
                 (mz_problem_to_number(checker->problem, checker->order->cost) + 1);
}

/* Where a value changes once, one that is false just there makes them all true of the next step, or
 * of the parent that is named before it. */
static gboolean may_be_shifted(const MzChecker *checker, const MzPlacedNumber *placed) {
  const MzNumberSeries *series = placed->series[MZ_PLACE_LEAD];
  const MzMeaning own = find_best(series, 0, 3 * MZ_SUBJECT_BEFORE);
  const MzMeaning next = own + 3 * MZ_SUBJECT_NEXT_STEP;
  const MzMeaning last = own + 3 * MZ_SUBJECT_LAST_STEP;
  if (placed->near == NULL)
    return FALSE;
  const gsize taken = mz_counts_get(checker->order->named, placed->near->state);
  const gboolean may_be_of_parent = series->misses[own + 3 * MZ_SUBJECT_BEFORE] == 0 && taken > 0 &&
                                    taken < placed->done && placed->near->end + 1 < placed->token;
  const gboolean may_be_of_neighbour = MIN(series->misses[next], series->misses[last]) == 0 &&
                                       is_beside_its_step(checker, placed) &&
                                       placed->near->first < placed->token;
  return series->count > AGREEING_FOR_A_FAULT && series->misses[own] == 1 &&
         series->misses[find_threshold(series)] > 0 && !(placed->meanings >> own & 1) &&
         (may_be_of_parent || may_be_of_neighbour) && placed->series[MZ_PLACE_TAIL] == NULL;
}

/* The g, h or f that stands a few words before it, as in "f is now 8"; or 0. */
static char find_letter(const MzChecker *checker, const MzToken *number) {
  int length = 0;
  for (const MzToken *word = number - 1;
       length < LONGEST_LABEL && mz_mentions_is_word(checker->mentions, word) &&
       word->field == number->field;
       word--) {
    const char letter = mz_tokens_get_letter(checker->tokens, word);
    if (letter != 0 && strchr(MZ_VALUE_LETTERS, letter) != NULL)
      return (char)(mz_token_is_any(word - 1, "+/,") ? 0 : letter);
    length += word->is_unspaced ? 1 : 3;
  }
  return 0;
}

/* It is that value of no node near it, nor the threshold. */
static gboolean belies_its_letter(const MzChecker *checker, const MzPlacedNumber *placed) {
  const MzValue value = {.letter = find_letter(checker, placed->token), .number = placed->number};
  if (value.letter == 0 || placed->done == 0 || mz_token_is_any(placed->token + 1, "+/") ||
      !mz_node_values_cover(checker, &value) ||
      (checker->problem->traits & MZ_TRAIT_IGNORES_G && value.letter == 'f'))
    return FALSE;
  guint64 fitting = 3U << MZ_MEANING_THRESHOLD;
  for (MzSubject subject = 0; subject < MZ_SUBJECT_COUNT; subject++)
    fitting |= 1U << (3 * subject + (value.letter == 'f' ? 2 : value.letter == 'h'));
  return (placed->meanings & fitting) == 0;
}

static void add_false(MzChecker *checker, const MzPlacedNumber *placed, char letter) {
  const MzValue value = {.letter = letter, .number = placed->number};
  mz_checker_add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = placed->done}, placed->token,
                      placed->token + 1);
  mz_checker_add_fault(checker, placed->done,
                       mz_node_values_explain(checker, &value, placed->near));
}

static void judge_number(MzChecker *checker, const MzPlacedNumber *placed) {
  const guint agreeing = count_agreeing(placed);
  if (begins_false_sum(checker, placed->token) ||
      (!mz_checker_is_settled(checker, placed->token) &&
       (may_be_shifted(checker, placed) || belies_its_letter(checker, placed))))
    mz_checker_add_doubt(checker, placed->token);
  if (agreeing >= MZ_LEAST_SERIES)
    mz_checker_settle(checker, placed->token);
  if (mz_checker_is_settled(checker, placed->token) || is_in_true_sum(checker, placed))
    return;
  const MzMeaning missed = find_missed(placed, MZ_PLACE_LEAD);
  if (mz_mentions_get_use(checker->mentions, placed->token) == MZ_USE_NAME &&
      !is_sole_exception(placed, missed))
    return;
  if (is_plainly_false(checker, placed, missed))
    add_false(checker, placed, MZ_VALUE_LETTERS[missed]);
  const gboolean is_odd =
      find_missed(placed, MZ_PLACE_TAIL) != MZ_MEANING_COUNT ||
      (agreeing < 2 &&
       (find_missed(placed, MZ_PLACE_TURN) != MZ_MEANING_COUNT || is_stray(checker, placed)));
  const gboolean is_among = placed->done > 0 && placed->token < checker->steps_end;
  if (is_in_range(checker, placed) ? missed != MZ_MEANING_COUNT || is_odd
                                   : missed != MZ_MEANING_COUNT && is_among)
    mz_checker_add_doubt(checker, placed->token);
}

void mz_check_numbers(MzChecker *checker) {
  g_autoptr(GHashTable) series = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GArray) numbers = mz_numbers_find(checker, series);
  check_first_threshold(checker, numbers);
  for (guint i = 0; i < numbers->len; i++)
    judge_number(checker, &g_array_index(numbers, MzPlacedNumber, i));
}
