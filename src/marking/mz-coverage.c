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
  for (const MzMention *mention = mz_mentions_get(mentions, 1);
       mention < mz_mentions_get_end(mentions); mention++) {
    if (!mz_mention_opens_sentence(mention) || mention->state == mentions->space->start ||
        mz_names_goal(mentions->space, mention))
      continue;
    sentences.count++;
    sentences.running += follows_full_stop(mention);
    sentences.closing += mention > mz_order_get_last(order);
  }
  return sentences;
}

/* Whether its line carries on a sentence that began in the middle of the line above. */
static gboolean is_wrapped(const MzMention *mention) {
  const MzToken *token = mz_token_find_line_start(mention->first) - 2;
  if (token->kind != MZ_TOKEN_WORD)
    return FALSE;
  while (!mz_token_is(token, '\n') &&
         !(mz_token_is(token, '.') && token[-1].kind != MZ_TOKEN_NUMBER))
    token--;
  return mz_token_is(token, '.') && mz_token_find_line_start(mention->first)->kind == MZ_TOKEN_WORD;
}

/* A line to each step, or one list of them all, is a plain rule whatever else the text holds. */
static gboolean is_from_prose(const MzOrder *order, Sentences sentences) {
  gboolean opens_lines = TRUE;
  gboolean is_one_list = TRUE;
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    opens_lines = opens_lines && step->keys[MZ_KEY_FIRST] && step->is_head && !is_wrapped(step);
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

const MzToken *mz_coverage_find_gap(const MzOrder *order) {
  const Sentences sentences = count_sentences(order);
  const gboolean is_prose = is_from_prose(order, sentences);
  if (sentences.closing > CLOSING_SENTENCES && (is_prose || mz_order_is_right_so_far(order)))
    return mz_order_get_last(order)[1].anchor;
  if ((is_prose && sentences.count > SENTENCES_FOR_A_STEP * (order->steps->len - 1)) ||
      is_path_among_numbers(order))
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
