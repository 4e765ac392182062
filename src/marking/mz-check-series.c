/* Checks the numbers that stand in one place beside each step, under any label or none. Where
 * nearly all of them are the step's g, its h or its f, so is each meant to be. */
#include "mz-checker.h"

enum {
  LEAST_CHANGES = 2,
  AGREEING_FOR_A_FAULT = 4,
  LONGEST_LEAD = 32, /* the tokens between a step, or the edge of a field, and its number */
};

static const char letters[] = "ghf";

/* What a place may hold: each letter of its own step, and what is easily mistaken for one. */
typedef enum {
  MEANING_OWN = 0,
  MEANING_NEXT = 3,
  MEANING_LAST = 6,
  MEANING_THRESHOLD = 9,
  MEANING_COUNTER,
  MEANING_COUNT,
} Meaning;

typedef struct {
  guint count;
  guint changes;
  double last;
  guint last_step;
  gboolean is_indirect; /* another node stands nearer */
  guint wrong[MEANING_COUNT];
  const MzToken *first_wrong[MEANING_NEXT];
  guint wrong_step[MEANING_NEXT];
} Series;

static gboolean is_meant(const MzChecker *checker, const Series *series, Meaning meaning,
                         MzNumber number, guint step) {
  if (meaning == MEANING_COUNTER)
    return series->count == 0 || number.value - series->last == step - series->last_step;
  if (meaning == MEANING_THRESHOLD)
    return mz_checker_states(checker, number, mz_order_get(checker->order, step)->threshold);
  step += meaning >= MEANING_LAST ? -1 : meaning >= MEANING_NEXT;
  return step >= checker->sound ||
         mz_check_is_of_step(checker, letters[meaning % MEANING_NEXT], number, step);
}

static void add_number(const MzChecker *checker, GHashTable *all, guint64 place,
                       const MzToken *token, guint step, gboolean is_indirect) {
  Series *series = g_hash_table_lookup(all, GSIZE_TO_POINTER(place));
  if (series == NULL)
    g_hash_table_insert(all, GSIZE_TO_POINTER(place), series = g_new0(Series, 1));
  const MzNumber number = mz_tokens_read_number(checker->tokens, token);
  for (Meaning meaning = 0; meaning < MEANING_COUNT; meaning++) {
    if (!is_meant(checker, series, meaning, number, step) && series->wrong[meaning]++ == 0 &&
        meaning < MEANING_NEXT) {
      series->first_wrong[meaning] = token;
      series->wrong_step[meaning] = step;
    }
  }
  series->changes += series->count++ > 0 && number.value != series->last;
  series->last = number.value;
  series->last_step = step;
  series->is_indirect |= is_indirect;
}

static gboolean joins_numbers(const MzToken *mark) {
  return mz_token_is_any(mark, ",:") && mark->space == 0 && mark[1].space == 0 &&
         mark[-1].kind == MZ_TOKEN_NUMBER && mark[1].kind == MZ_TOKEN_NUMBER &&
         mark[-1].field == mark[1].field && mark->depth == 0;
}

/* One of just two that are joined, as by a decimal comma. */
static gboolean is_fragment(const MzToken *token) {
  return joins_numbers(token - 1) != joins_numbers(token + 1) &&
         !joins_numbers(joins_numbers(token - 1) ? token - 3 : token + 3);
}

/* Such a sum may have its terms in any order, or be the way to its node's g. */
static gboolean is_in_true_sum(const MzChecker *checker, const MzToken *token, guint step) {
  for (const MzToken *first = token - 4; first <= token; first += 2) {
    if (first[0].kind != MZ_TOKEN_NUMBER || !mz_token_is(first + 1, '+') ||
        first[2].kind != MZ_TOKEN_NUMBER || !mz_token_is(first + 3, '=') ||
        first[4].kind != MZ_TOKEN_NUMBER)
      continue;
    const MzNumber result = mz_tokens_read_number(checker->tokens, first + 4);
    return mz_number_states(result, mz_tokens_read_number(checker->tokens, first).value +
                                        mz_tokens_read_number(checker->tokens, first + 2).value) &&
           (mz_check_is_of_step(checker, 'g', result, step) ||
            mz_check_is_of_step(checker, 'f', result, step));
  }
  return FALSE;
}

/* A place is all that stands between the number and its step, or the edge of its field. One other
 * node may, such as the parent. */
static void add_side(const MzChecker *checker, GHashTable *all, guint step, int way) {
  const MzMention *own = mz_order_get_mention(checker->order, step);
  const MzMention *next = own + way;
  const MzMention *other = NULL;
  const MzToken *token = way > 0 ? own->end : own->first - 1;
  const MzToken *limit = way < 0 ? mz_order_get_mention(checker->order, step - 1)->end - 1
                         : step + 1 < checker->sound
                             ? mz_order_get_mention(checker->order, step + 1)->first
                             : checker->end;
  guint64 place = mz_hash(0, way);
  for (int lead = 0; way * (limit - token) > 0; token += way, lead++) {
    if (mz_token_is(token, '\n') && (way < 0 || token->field > 0))
      break;
    if (token->field != token[-way].field) {
      place = mz_hash(way, token->field);
      lead = 0;
      other = NULL;
    }
    for (; next < mz_mentions_get_end(checker->mentions) &&
           (way > 0 ? next->first <= token : next->end > token);
         next += way) {
      lead =
          other != NULL || way < 0 || next->first->line != own->first->line ? LONGEST_LEAD : lead;
      other = next;
    }
    const MzMention *last = next - way;
    if (lead >= LONGEST_LEAD || (token >= last->first && token < last->end))
      continue;
    place = mz_hash(place, mz_token_get_sign(token));
    if (token->kind == MZ_TOKEN_NUMBER && !is_fragment(token) &&
        (other == NULL || token > other->end + 2))
      add_number(checker, all, place, token, step, other != NULL);
  }
}

static void judge_series(MzChecker *checker, const Series *series) {
  Meaning best = MEANING_COUNTER;
  for (Meaning meaning = MEANING_COUNT; meaning-- > 0;)
    best = series->wrong[meaning] < series->wrong[best] + (meaning < MEANING_NEXT) ? meaning : best;
  const guint wrong = series->wrong[best];
  const guint right = series->count - wrong;
  if (best >= MEANING_NEXT || wrong == 0 || right < MZ_LEAST_SERIES ||
      right < MZ_LEAST_SERIES * wrong || series->changes < LEAST_CHANGES)
    return;
  const MzToken *token = series->first_wrong[best];
  if (wrong == 1 && is_in_true_sum(checker, token, series->wrong_step[best]))
    return;
  /* Where names are numbers, so are parents. */
  const gboolean may_be_name =
      mz_mention_is_number(mz_order_get_mention(checker->order, series->wrong_step[best]));
  if (wrong > 1 || may_be_name || series->is_indirect || right < AGREEING_FOR_A_FAULT ||
      series->wrong[MEANING_COUNTER] <= 2) {
    mz_checker_add_doubt(checker, token);
    return;
  }
  mz_check_add_false(checker, letters[best], token, series->wrong_step[best]);
}

static int compare_series(gconstpointer a, gconstpointer b) {
  const MzToken *one = ((const Series *)a)->first_wrong[0];
  const MzToken *other = ((const Series *)b)->first_wrong[0];
  return (one > other) - (one < other);
}

/* The start is passed over, since a program may queue it with any priority. */
void mz_check_series(MzChecker *checker) {
  g_autoptr(GHashTable) all = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint step = 1; step < checker->sound; step++)
    for (int way = -1; way <= 1 && !mz_order_get(checker->order, step)->begins_pass; way += 2)
      add_side(checker, all, step, way);
  g_autoptr(GList) list = g_list_sort(g_hash_table_get_values(all), compare_series);
  for (const GList *item = list; item != NULL; item = item->next)
    judge_series(checker, item->data);
}
