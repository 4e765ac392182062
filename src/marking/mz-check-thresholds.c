/* Checks thresholds, whether a word names them or they only head the iterations. */
#include "mz-checker.h"

#include <glib/gi18n.h>

enum {
  LONGEST_LEAD = 5,       /* the tokens between the word and a list */
  LONGEST_COMPARISON = 4, /* in tokens */
};

/* Whether a false number may not be meant as the threshold: the true one follows it, as in "over
 * the bound: 9 > 4" or "Threshold #1 is 4". */
static gboolean is_followed_by(const MzChecker *checker, MzStated stated, MzCost threshold) {
  for (const MzToken *token = stated.end;
       token < stated.end + LONGEST_COMPARISON && !mz_token_is_any(token, "\n,;:"); token++)
    if (token->kind == MZ_TOKEN_NUMBER)
      return mz_checker_states(checker, mz_tokens_read_number(checker->tokens, token), threshold);
  return FALSE;
}

static void judge_threshold(MzChecker *checker, MzStated stated, guint step, gboolean is_right) {
  const MzCost truth = mz_order_get(checker->order, step)->threshold;
  const MzNumber head = mz_tokens_read_number(checker->tokens, stated.first);
  const gboolean heads_list =
      mz_token_is(stated.first + 1, ',') &&
      (mz_checker_states(checker, head, truth) ||
       (stated.first[2].kind == MZ_TOKEN_NUMBER &&
        mz_checker_states(checker, head, mz_order_get(checker->order, 0)->threshold)));
  if (!is_right && heads_list)
    return;
  if (!is_right && is_followed_by(checker, stated, truth)) {
    if (!mz_token_is_any(stated.end, "<>≤≥-→") && !mz_token_is(stated.first - 1, '#'))
      mz_checker_add_doubt(checker, stated.first);
    return;
  }
  if (!is_right && mz_checker_states(checker, (MzNumber){stated.number.value - 1, 0}, truth) &&
      checker->may_count_nodes) {
    mz_checker_add_doubt(checker, stated.first);
    return;
  }
  mz_checker_add_span(checker,
                      (MzSpan){.kind = MZ_SPAN_VALUE, .step = step + 1, .is_right = is_right},
                      stated.first, stated.end);
  if (!is_right)
    mz_checker_add_fault(checker, step + 1,
                         g_strdup_printf(_("The threshold is %s, not %s."),
                                         MZ_COST(checker->problem, truth),
                                         MZ_STATED(stated.number)));
}

static MzStated read_named(const MzChecker *checker, const MzToken *token) {
  return mz_tokens_is_term(checker->tokens, token, MZ_TERM_THRESHOLD)
             ? mz_checker_read_after(checker, token, 2)
             : (MzStated){0};
}

/* A depth may be counted in nodes, unless the first that is named is 0. */
static gboolean may_count_nodes(const MzChecker *checker) {
  if (!(checker->problem->traits & MZ_TRAIT_BY_DEPTH))
    return FALSE;
  MzStated first = {0};
  for (const MzToken *token = checker->tokens->items; token < checker->end && first.first == NULL;
       token++)
    first = read_named(checker, token);
  return first.first == NULL || first.number.value > 0;
}

/* The only one that is named may be some other limit, unless it is near the truth. */
static gboolean names_another_limit(MzChecker *checker) {
  MzStated only = {0};
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    const MzStated stated = read_named(checker, token);
    if (stated.first != NULL && only.first != NULL && stated.first != only.first)
      return FALSE;
    only = stated.first != NULL ? stated : only;
  }
  const MzCost last = mz_order_get(checker->order, checker->sound - 1)->threshold;
  if (only.first == NULL ||
      only.number.value <= 2 * mz_problem_to_number(checker->problem, last) + 1)
    return FALSE;
  mz_checker_add_doubt(checker, only.first);
  return TRUE;
}

/* The last threshold that is stated before an iteration. */
typedef struct {
  MzStated stated;
  gboolean has_risen; /* before the first step, and so heads working that the steps sum up */
} Heading;

static void replace_heading(MzChecker *checker, Heading *heading, MzStated stated, guint done) {
  const MzStated old = heading->stated;
  heading->stated = stated;
  if (old.first == NULL || old.first == stated.first)
    return;
  heading->has_risen |= done == 0 && old.number.value < stated.number.value;
  if (!(done == 0 ? mz_checker_is_any_threshold(checker, old.number)
                  : mz_checker_is_some_threshold(checker, old.number, done)))
    mz_checker_add_doubt(checker, old.first);
}

/* Returns whether there was one for the step. */
static gboolean judge_heading(MzChecker *checker, Heading *heading, guint step) {
  const MzStated stated = heading->stated;
  const gboolean is_own = stated.first != NULL && !heading->has_risen;
  if (heading->has_risen && !mz_checker_is_any_threshold(checker, stated.number))
    mz_checker_add_doubt(checker, stated.first);
  if (is_own)
    judge_threshold(
        checker, stated, step,
        mz_checker_states(checker, stated.number, mz_order_get(checker->order, step)->threshold));
  *heading = (Heading){0};
  return is_own;
}

/* Where the first iteration has its threshold before it, the last one before each iteration is its
 * own. Any other is the one in force, or the next. Returns whether any is stated. */
static gboolean check_named_thresholds(MzChecker *checker) {
  gboolean has_any = FALSE;
  gboolean has_headings = FALSE;
  Heading heading = {0};
  guint done = 0;
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    for (; done < checker->sound && mz_order_get_mention(checker->order, done)->first <= token;
         done++)
      has_headings |= judge_heading(checker, &heading, done) && done == 0;
    const MzStated stated = read_named(checker, token);
    if (stated.first == NULL ||
        (done < checker->sound && stated.first > mz_order_get_mention(checker->order, done)->first))
      continue;
    has_any = TRUE;
    if (done < checker->sound && mz_order_get(checker->order, done)->begins_pass &&
        (done == 0 || has_headings))
      replace_heading(checker, &heading, stated, done);
    else if (done > 0 && (mz_checker_find_pass(checker, done) < checker->sound || !has_headings) &&
             (done < checker->sound || checker->order->first_wrong == 0))
      judge_threshold(checker, stated, done - 1,
                      mz_checker_is_some_threshold(checker, stated.number, done));
  }
  return has_any;
}

/* The numbers that stand alike before each iteration, under no word that is known. */
typedef struct {
  guint count;
  guint right;
  guint counting;  /* they are 1 more each time */
  guint numbering; /* those that are their step's number */
  guint rising;
  MzStated last;
  MzStated first_wrong;
  guint wrong_step;
} Series;

/* From 1; or from 0, if the last step has a number in the same place. */
static gboolean numbers_step(const MzChecker *checker, MzStated stated, guint step) {
  const gssize lead = mz_order_get_mention(checker->order, step)->first - stated.first;
  const MzToken *last = mz_order_get_last(checker->order)->first;
  return stated.number.value == step + 1 ||
         (stated.number.value == step && lead > 0 && lead <= LONGEST_LEAD &&
          mz_checker_is_free_number(checker, last - lead) &&
          mz_tokens_read_number(checker->tokens, last - lead).value ==
              checker->order->steps->len - 1);
}

static void add_to_series(const MzChecker *checker, Series *series, MzStated stated, guint step) {
  series->counting += series->count == 0 ? stated.number.value <= 1
                                         : stated.number.value == series->last.number.value + 1;
  series->numbering += numbers_step(checker, stated, step);
  series->rising += series->count++ == 0 || stated.number.value > series->last.number.value;
  series->last = stated;
  if (mz_checker_states(checker, stated.number, mz_order_get(checker->order, step)->threshold)) {
    series->right++;
  } else if (series->first_wrong.first == NULL) {
    series->first_wrong = stated;
    series->wrong_step = step;
  }
}

/* On the step's own line, and on the line above if that has no mention. */
static void add_heading(const MzChecker *checker, GHashTable *all, guint step) {
  const MzMention *mention = mz_order_get_mention(checker->order, step);
  const MzToken *last =
      mention > mz_mentions_get(checker->mentions, 0) ? mention[-1].end : checker->tokens->items;
  const MzToken *token = mention->first;
  while (token > last && token[-1].line + 1 >= mention->first->line &&
         (token[-1].line > last[-1].line || token[-1].line == mention->first->line))
    token--;
  for (guint64 slot = 0; token < mention->first; token++) {
    slot = token->kind == MZ_TOKEN_WORD ? token->hash : mz_token_is(token, '\n') ? 0 : slot;
    if (!mz_checker_is_free_number(checker, token))
      continue;
    slot = mz_hash(slot, 0);
    Series *series = g_hash_table_lookup(all, GSIZE_TO_POINTER(slot));
    if (series == NULL)
      g_hash_table_insert(all, GSIZE_TO_POINTER(slot), series = g_new0(Series, 1));
    MzStated stated = {.first = token};
    stated.end = mz_values_read_sum(checker->tokens, token, &stated.number);
    add_to_series(checker, series, stated, step);
    token = MIN(stated.end, mention->first) - 1;
  }
}

/* The last such series that does not just count is the thresholds if most of it is right, and may
 * be if it rises. */
static void check_unnamed_thresholds(MzChecker *checker) {
  g_autoptr(GHashTable) all = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  guint passes = 0;
  for (guint step = 0; step < checker->sound;
       step = mz_checker_find_pass(checker, step + 1), passes++)
    add_heading(checker, all, step);
  const Series *best = NULL;
  GHashTableIter iter;
  gpointer item = NULL;
  for (g_hash_table_iter_init(&iter, all); g_hash_table_iter_next(&iter, NULL, &item);) {
    const Series *series = item;

    if (series->count == passes && (series->rising == passes || 2 * series->right > passes) &&
        (series->right == passes || (series->counting < passes && series->numbering < passes)) &&
        (best == NULL || series->right > best->right ||
         (series->right == best->right && series->last.first > best->last.first)))
      best = series;
  }
  if (best == NULL || best->right == passes || passes < 2)
    return;
  if (2 * best->right > passes)
    judge_threshold(checker, best->first_wrong, best->wrong_step, FALSE);
  else
    mz_checker_add_doubt(checker, best->first_wrong.first);
}

/* The numbers of a list that has nothing else, as far as there are iterations. Returns its end. */
static const MzToken *read_list(const MzChecker *checker, const MzToken *token, Series *series,
                                guint *step) {
  for (; *step < checker->sound && mz_checker_is_free_number(checker, token);
       *step = mz_checker_find_pass(checker, *step + 1)) {
    add_to_series(checker, series,
                  (MzStated){mz_tokens_read_number(checker->tokens, token), token, token + 1},
                  *step);
    token++;
    token +=
        mz_token_is(token, '-') && mz_token_is(token + 1, '>') ? 2 : mz_token_is_any(token, ",;→");
  }
  return token;
}

/* Not among the steps, whose g, h and f may make such a list. */
static gboolean stands_alone(const MzChecker *checker, const MzToken *first, const MzToken *end) {
  return end->kind == MZ_TOKEN_MARK &&
         (end->line < mz_order_get_mention(checker->order, 0)->first->line ||
          first > checker->steps_end);
}

/* A list with a number for each iteration is the thresholds if most of it is right. */
static void check_listed_thresholds(MzChecker *checker) {
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    Series series = {0};
    guint step = 0;
    const MzToken *end = read_list(checker, token, &series, &step);
    gboolean is_named = FALSE;
    for (int i = 1; i <= LONGEST_LEAD && series.count > 1; i++)
      is_named |= mz_tokens_is_term(checker->tokens, token - i, MZ_TERM_THRESHOLD) &&
                  token[-i].line == token->line;
    const gboolean may_be = step == checker->sound && series.count > 1 &&
                            series.right < series.count && series.rising == series.count &&
                            end[-1].field == token->field &&
                            (is_named || stands_alone(checker, token, end));
    if (may_be && 2 * series.right + is_named > series.count)
      judge_threshold(checker, series.first_wrong, series.wrong_step, FALSE);
    else if (may_be && (is_named || 2 * series.right == series.count))
      mz_checker_add_doubt(checker, series.first_wrong.first);
    token = MAX(token, end - 1);
  }
}

/* One for each iteration, wherever it stands, is that iteration's and not the next. */
static void check_one_for_each(MzChecker *checker) {
  Series series = {0};
  guint step = 0;
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    const MzStated stated = read_named(checker, token);
    if (stated.first == NULL || stated.first == series.last.first)
      continue;
    if (step == checker->sound)
      return;
    add_to_series(checker, &series, stated, step);
    step = mz_checker_find_pass(checker, step + 1);
  }
  if (step == checker->sound && series.right > 0 && series.right < series.count &&
      series.wrong_step > 0)
    mz_checker_add_doubt(checker, series.first_wrong.first);
}

static gboolean has_threshold_column(const MzChecker *checker) {
  for (guint i = 0; i < checker->mentions->values->len; i++)
    if (g_array_index(checker->mentions->values, MzValue, i).letter == 't')
      return TRUE;
  return FALSE;
}

void mz_check_thresholds(MzChecker *checker) {
  checker->may_count_nodes = may_count_nodes(checker);
  if (checker->order->first_wrong == 0) {
    check_listed_thresholds(checker);
    check_one_for_each(checker);
  }
  if (!names_another_limit(checker) && !check_named_thresholds(checker) &&
      !has_threshold_column(checker))
    check_unnamed_thresholds(checker);
}
