#include "mz-coverage.h"

enum {
  SENTENCES_FOR_A_STEP = 3,
  CLOSING_SENTENCES = 3, /* that name nodes after the last step, as its working and the path do */
  NUMBERS_FOR_A_STEP = 2,
};

/* Those that name a node other than the ends. */
typedef struct {
  guint count;
  guint running; /* they follow a full stop on their line */
  guint remarks; /* they do so, and open with no step */
  guint closing; /* they come after the last step */
} Sentences;

static gboolean follows_full_stop(const MzMention *mention) {
  for (const MzToken *token = mention[-1].end; token < mention->first; token++)
    if (mz_token_is(token, '.') && mention[-1].end[-1].line == mention->first->line)
      return TRUE;
  return FALSE;
}

static Sentences count_sentences(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  Sentences sentences = {0};
  guint done = 0;
  for (const MzMention *mention = mz_mentions_get(mentions, 1);
       mention < mz_mentions_get_end(mentions); mention++) {
    while (done + 1 < order->steps->len && mz_order_get_mention(order, done) < mention)
      done++;
    if (!mz_mention_opens_sentence(mention) || mention->state == mentions->space->start ||
        mz_names_goal(mentions->space, mention))
      continue;
    sentences.count++;
    const gboolean is_running = follows_full_stop(mention);
    sentences.running += is_running;
    sentences.remarks += is_running && mention != mz_order_get_mention(order, done);
    sentences.closing += mention > mz_order_get_last(order);
  }
  return sentences;
}

/* A line to each step, or one list of them all, is a plain rule whatever else the text holds. */
static gboolean is_from_prose(const MzOrder *order, Sentences sentences) {
  gboolean opens_lines = TRUE;
  gboolean is_one_list = TRUE;
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    opens_lines = opens_lines && step->keys[MZ_KEY_FIRST] && step->is_head;
    is_one_list &= !step->is_head && step - 1 == mz_order_get_mention(order, i - 1);
  }
  return sentences.running > 1 && !opens_lines && !is_one_list;
}

/* The steps may be among them, as in a table that gives x and y a row each. */
static gboolean is_path_among_numbers(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  if (!mz_order_is_unbroken(order) || !mz_order_is_in_one_line(order) ||
      (mz_order_measure_walk(order) == MZ_COST_INFINITE &&
       !mz_layout_is_called(mentions, mz_order_get_mention(order, 0), MZ_TERM_PATH)))
    return FALSE;
  guint numbers = 0;
  for (const MzToken *token = mentions->tokens->items;
       token < mentions->tokens->items + mentions->tokens->count; token++)
    numbers += token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(mentions, token) &&
               token->line != mz_order_get_last(order)->first->line;
  return numbers > NUMBERS_FOR_A_STEP * order->steps->len + MZ_LEAST_SERIES;
}

/* One or two share a line with the step before, and most open their own. */
static gboolean nearly_has_line_each(const MzOrder *order) {
  guint shared = 0;
  guint first = 0;
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    shared += step->first->line == mz_order_get_mention(order, i - 1)->first->line;
    first += step->keys[MZ_KEY_FIRST];
  }
  return shared > 0 && shared <= 2 && 2 * first > order->steps->len;
}

/* Among many remarks, one may fill in for a step or pass for one. So wrong steps must
 * be one list, or each be first on its line; and stand in the same words, if several are wrong. */
static gboolean is_lost_in_remarks(const MzOrder *order, Sentences sentences) {
  const guint count = order->steps->len;
  if (sentences.remarks < MAX(MZ_LEAST_SERIES, count / 2) || mz_order_is_unbroken(order))
    return FALSE;
  if (order->first_wrong == 0)
    return nearly_has_line_each(order);
  gboolean opens_lines = TRUE;
  gboolean is_alike = TRUE;
  for (guint i = 1; i + 1 < count; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    opens_lines &= step->keys[MZ_KEY_FIRST] && step->is_head;
    is_alike &= step->role == mz_order_get_mention(order, 1)->role;
  }
  return !opens_lines || order->strays > 1 || (order->faults > 1 && !is_alike);
}

/* It is right by passing over several nodes, though each stands alone and none is named twice, as
 * some would be if they were remarks. */
static gboolean is_picked_from_list(const MzOrder *order) {
  if (order->first_wrong != 0 || !mz_order_is_in_one_line(order))
    return FALSE;
  g_autoptr(GHashTable) seen = mz_counts_new();
  for (const MzMention *mention = mz_order_get_mention(order, 0);
       mention <= mz_order_get_last(order); mention++)
    if (!mention->is_head || mention->first->depth > 0 || mz_counts_add(seen, mention->state) > 0)
      return FALSE;
  return g_hash_table_size(seen) > order->steps->len + 1;
}

const MzToken *mz_coverage_find_gap(const MzOrder *order) {
  const Sentences sentences = count_sentences(order);
  const gboolean is_prose = is_from_prose(order, sentences);
  if (sentences.closing > CLOSING_SENTENCES && (is_prose || mz_order_is_right_so_far(order)))
    return mz_order_get_last(order)[1].anchor;
  if ((is_prose && sentences.count > SENTENCES_FOR_A_STEP * (order->steps->len - 1)) ||
      is_path_among_numbers(order) || is_picked_from_list(order) ||
      is_lost_in_remarks(order, sentences))
    return mz_order_get_mention(order, 0)->anchor;
  return NULL;
}

gboolean mz_coverage_is_poor(const MzOrder *order) {
  if (order->strays > 1 && order->first_wrong <= MZ_LEAST_SERIES && !mz_order_is_unbroken(order))
    return TRUE;
  if (order->faults < 2 || mz_order_opens_sentences(order))
    return FALSE;
  gboolean has_lists = FALSE;
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *before = mz_order_get_mention(order, i - 1);
    const MzMention *step = mz_order_get_mention(order, i);
    if (step > before + 1 && step->first->line == before->first->line && step->is_head &&
        step->first->field == before->first->field)
      return TRUE;
    has_lists |= !step->is_head && before->role != mz_order_get_mention(order, 0)->role;
  }
  const Sentences sentences = count_sentences(order);
  return is_from_prose(order, sentences) &&
         (has_lists || sentences.closing > 0 || !mz_order_is_unbroken(order));
}
