#include "mz-doubts.h"

#include "mz-boards.h"
#include "mz-coverage.h"

#include <string.h>

enum {
  MENTIONS_FOR_A_SCRAP = 40,
};

static const MzToken *get_text_end(const MzMentions *mentions) {
  return mentions->tokens->items + mentions->tokens->count;
}

static guint64 get_oddity(const MzMentions *mentions, const MzToken *token) {
  if (token->kind == MZ_TOKEN_MARK)
    return mz_token_is(token, '?') || (mz_token_is(token, '.') && mz_token_is(token + 1, '.')) ? '?'
                                                                                               : 0;
  return mz_mentions_has_taken(mentions, token) ? 0 : mz_token_get_sign(token);
}

/* A place for a word after some marks, as in "move='L'", before one, as in "iv)", or between two
 * characters, as in "第五步"; or 0. */
static guint64 get_slot(const MzToken *token) {
  if (token->is_unspaced && token[-1].is_unspaced && token[1].is_unspaced)
    return mz_hash(token[-1].hash, token[1].hash);
  if (token->kind != MZ_TOKEN_WORD || token[-1].kind != MZ_TOKEN_MARK)
    return 0;
  if (mz_token_is(token - 1, '\n'))
    return mz_token_is_any(token + 1, ".)") ? token[1].hash : 0;
  return mz_hash(mz_hash(token[-1].hash, token[-2].hash), token->field);
}

/* A line that gives a threshold, and names no node. */
static gboolean heads_pass(const MzMentions *mentions, const MzToken *token) {
  gboolean has_term = FALSE;
  for (; !mz_token_is(token, '\n'); token++) {
    if (mz_mentions_get_use(mentions, token) == MZ_USE_NAME || mz_token_is_any(token, ",>→"))
      return FALSE;
    has_term |= mz_tokens_is_term(mentions->tokens, token, MZ_TERM_THRESHOLD);
  }
  return has_term;
}

/* The first word, number or query from `first` to `end` that stands beside no other step, unless
 * its place has another word each time. */
static const MzToken *find_odd_token(const MzOrder *order, const MzToken *first,
                                     const MzToken *end) {
  const MzMentions *mentions = order->mentions;
  g_autoptr(GHashTable) usual = mz_counts_new();
  g_autoptr(GHashTable) words = mz_counts_new(); /* that each slot has had */
  const MzToken *last = mz_token_find_line_end(mz_order_get_last(order)->end);
  for (const MzToken *token = mz_token_find_line_start(mz_order_get_mention(order, 0)->first);
       token < last; token++)
    if ((token < first || token >= end) && mz_counts_add(usual, get_oddity(mentions, token)) == 0 &&
        get_slot(token) != 0)
      mz_counts_add(words, get_slot(token));
  for (const MzToken *token = first; token < end; token++) {
    if (mz_token_is(token - 1, '\n') && heads_pass(mentions, token))
      token = mz_token_find_line_end(token);
    const guint64 oddity = get_oddity(mentions, token);
    const gsize least = oddity == '?' ? MAX(order->steps->len, MZ_LEAST_SERIES + 2) - 2 : 1;
    if (oddity != 0 && mz_counts_get(usual, oddity) < least &&
        mz_counts_get(words, get_slot(token)) < MZ_LEAST_SERIES)
      return token;
  }
  return NULL;
}

static gboolean has_number(const MzToken *line) {
  while (line->kind < MZ_TOKEN_NUMBER && !mz_token_is(line, '\n'))
    line++;
  return line->kind >= MZ_TOKEN_NUMBER;
}

/* Whether something between two steps is set out as the second is, and so may be a step whose name
 * could not be read: it has its label, or opens a line in the same way. */
static const MzToken *find_lost_step(const MzOrder *order, guint step) {
  const MzMention *before = mz_order_get_mention(order, step - 1);
  const MzToken *line = mz_token_find_line_start(before->first);
  const MzToken *end = step < order->steps->len
                           ? mz_token_find_line_start(mz_order_get_mention(order, step)->first)
                           : get_text_end(order->mentions);
  for (const MzToken *other = mz_token_find_line_end(before->end) + 1; other < end;
       other = mz_token_find_line_end(other) + 1) {
    const MzToken *a = line;
    const MzToken *b = other;
    for (; a < before->first && mz_token_get_sign(a) == mz_token_get_sign(b); a++)
      b++;
    if (a == before->first && a > line && mz_mentions_get_use(order->mentions, b) != MZ_USE_NAME &&
        !mz_token_is(b, '\n') &&
        !(b->kind == MZ_TOKEN_WORD && mz_token_is(b + 1, ':') && !mz_token_is(before->end, ':')) &&
        has_number(other) >= has_number(line))
      return other;
  }
  return NULL;
}

static gboolean is_right_without(const MzTask *task, const MzOrder *order, guint step) {
  g_autoptr(GPtrArray) members = mz_order_list_members(order);
  g_ptr_array_remove_index(members, step);
  g_autoptr(MzOrder) shorter =
      mz_order_play(task, order->mentions, members, MZ_PLAY_TO_FIRST_FAULT);
  return shorter->first_wrong == 0 ||
         (mz_order_get(order, step)->judgement == MZ_JUDGED_IMPOSSIBLE &&
          shorter->first_wrong > step + 1 &&
          mz_counts_get(order->named, mz_order_get_mention(order, step)->state) <= step);
}

/* If a right choice comes later in the order, it was put off, and not missed in the reading. */
static gboolean puts_off_a_choice(const MzTask *task, const MzOrder *order) {
  for (guint i = 0; i < order->choices->len && !mz_problem_forgets(task->problem); i++)
    if (mz_counts_get(order->named, mz_path_get(order->choices, i)) > order->first_wrong)
      return TRUE;
  return FALSE;
}

/* A mention that is no step, and that the steps cannot account for. Among them, it is one that they
 * have not reached; around a bare path, any but its own nodes, as the order may stand there. */
static const MzToken *find_unexplained(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  const gboolean is_bare_path = mz_order_measure_walk(order) != MZ_COST_INFINITE &&
                                (mz_order_is_in_one_line(order) || mz_order_is_unbroken(order));
  guint done = 0;
  for (const MzMention *mention = mz_mentions_get(mentions, 0);
       mention < mz_mentions_get_end(mentions); mention++) {
    done += done < order->steps->len && mention == mz_order_get_mention(order, done);
    const gsize reached = mz_counts_get(order->reached, mention->state);
    if (mention->state == MZ_NO_STATE || mz_counts_get(order->named, mention->state) > 0)
      continue;
    if (is_bare_path || (order->is_partial && done > 0 && done < order->steps->len &&
                         (reached == 0 || reached > done + 1)))
      return mention->anchor;
  }
  return NULL;
}

static GHashTable *list_choices(const MzOrder *order) {
  GHashTable *choices = mz_counts_new();
  for (guint i = 0; i < order->choices->len; i++)
    mz_counts_add(choices, mz_path_get(order->choices, i));
  return choices;
}

/* A right choice is never named, but a word among the steps has its initial, and may be it in
 * another spelling. A word that each step has is none. */
static const MzToken *find_other_spelling(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  const MzSpace *space = mentions->space;
  g_autoptr(GHashTable) seen = mz_counts_new();
  g_autoptr(GHashTable) initials = mz_counts_new();
  for (guint i = 0; i < mentions->list->len; i++)
    mz_counts_add(seen, mz_mentions_get(mentions, i)->state);
  for (guint i = 0; i < order->choices->len; i++) {
    const MzState choice = mz_path_get(order->choices, i);
    const char *name = space->methods->write_name(space, choice, (char[MZ_NAME_SIZE]){0});
    if (mz_counts_get(seen, choice) == 0 && g_unichar_isalpha(g_utf8_get_char(name)) &&
        g_utf8_strlen(name, -1) > 2)
      mz_counts_add(initials, g_utf8_get_char(name));
  }
  const MzToken *first = mz_order_get_mention(order, 0)->end;
  g_autoptr(GHashTable) usual = mz_counts_new();
  for (const MzToken *token = mz_token_find_line_start(first - 1); token < first; token++)
    mz_counts_add(usual, token->hash);
  for (const MzToken *token = first; token < get_text_end(mentions); token++)
    if (mz_mentions_is_word(mentions, token) && mz_counts_get(usual, token->hash) == 0 &&
        mz_counts_get(initials, g_utf8_get_char(mentions->tokens->source + token->start)) > 0 &&
        token->line <= mz_order_get_last(order)->first->line + 1)
      return token;
  return NULL;
}

/* A right choice, in a list that neither recurs nor has the start, as the path has. */
static const MzToken *find_late_choice(const MzOrder *order) {
  g_autoptr(GHashTable) choices = list_choices(order);
  const MzToken *choice = NULL;
  gboolean has_start = FALSE;
  for (const MzMention *mention = mz_order_get_last(order) + 1;
       mention < mz_mentions_get_end(order->mentions); mention++) {
    has_start = (has_start && !mention->is_head) || mention->state == order->mentions->space->start;
    choice = mention->is_head ? NULL : choice;
    if (!mention->is_entry && mz_counts_get(choices, mention->state) > 0)
      choice = mention->anchor;
    if (mention->is_tail && choice != NULL && !has_start)
      return choice;
  }
  return NULL;
}

/* Not part of a date or a time. */
static gboolean is_free_digit(const MzMentions *mentions, const MzToken *token) {
  return token->kind == MZ_TOKEN_NUMBER && token->length <= 2 &&
         !(token->space == 0 && mz_token_is_any(token - 1, "-:") &&
           token[-2].kind == MZ_TOKEN_NUMBER && token[-2].length > 1) &&
         !mz_mentions_has_taken(mentions, token);
}

/* Closing words hide no steps, unless the list runs on into them, or they have what may
 * be a name or stand for some. */
static const MzToken *find_sequel(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  const MzToken *last = mz_order_get_last(order)->end;
  const MzToken *end = mz_token_find_line_end(last);
  const MzToken *odd = find_odd_token(order, last, end);
  if (odd != NULL)
    return odd;
  if (mz_token_is_any(end - 1, ",->→"))
    return find_odd_token(order, end, get_text_end(mentions));
  if (last == end && mz_token_is(mz_order_get_last(order)->first - 1, '\n') &&
      end[1].kind == MZ_TOKEN_WORD && !has_number(end + 1))
    return end + 1;
  for (const MzToken *token = end; token < get_text_end(mentions); token++)
    if (get_oddity(mentions, token) == '?' ||
        (mz_token_is_any(token, "([") && get_oddity(mentions, token + 1) == '0' &&
         memchr(mentions->tokens->folded->str + token[1].at, '.', token[1].length) != NULL) ||
        (is_free_digit(mentions, token) &&
         is_free_digit(mentions, token + 1 + mz_token_is_any(token + 1, ",;/|-"))))
      return token;
  const MzMention *first = mz_order_get_mention(order, 0);
  for (const MzMention *later = mz_order_get_last(order) + 1;
       later < mz_mentions_get_end(mentions) && mz_order_is_in_one_line(order); later++)
    if (later->role == first->role && later->state != first->state)
      return later->anchor;
  return find_late_choice(order);
}

static const MzToken *find_doubt_at(const MzTask *task, const MzOrder *order, guint step,
                                    gboolean is_explained) {
  const MzMention *before = mz_order_get_mention(order, step - 1);
  const MzMention *wrong = step < order->steps->len ? mz_order_get_mention(order, step) : NULL;
  const MzToken *end =
      wrong != NULL ? mz_token_find_line_end(wrong->end) : get_text_end(order->mentions);
  if (wrong != NULL && wrong + 1 < mz_mentions_get_end(order->mentions) && wrong[1].first < end)
    end = wrong[1].is_titled || wrong[1].first <= wrong->end + 2 ? wrong->end
                                                                 : MAX(wrong[1].first, wrong->end);
  const MzToken *odd = find_lost_step(order, step);
  if (odd == NULL && wrong == NULL && !is_explained)
    return find_sequel(order);
  /* A reading that has lost steps does not come out as a path by chance. */
  if (odd == NULL && (step < MZ_LEAST_SERIES - 1 || order->steps->len <= MZ_LEAST_SERIES + 1 ||
                      mz_order_measure_walk(order) == MZ_COST_INFINITE))
    odd = find_odd_token(order, before->end, end);
  if (odd == NULL ||
      (is_explained && step + 1 >= order->steps->len && odd->line > before->anchor->line))
    return NULL;
  if (wrong == NULL || !puts_off_a_choice(task, order))
    return odd;
  /* Then nothing was lost, but this may be no step, if its own words are odd. */
  const MzToken *own = mz_token_find_line_start(wrong->first);
  own = own == wrong->first && own[-1].line > before->first->line
            ? mz_token_find_line_start(own - 1)
            : own;
  return is_right_without(task, order, step) ? find_odd_token(order, MAX(own, before->end), end)
                                             : NULL;
}

/* Whether the wrong step is joined to its list unlike both its neighbours, as a value may be. */
static gboolean is_out_of_step(const MzOrder *order) {
  const guint step = order->first_wrong - 1;
  if (step == 0 || step >= order->steps->len || mz_order_get_mention(order, step)->is_head)
    return FALSE;
  const MzMention *wrong = mz_order_get_mention(order, step);
  gboolean has_words = FALSE;
  const guint64 joint = mz_layout_hash_gap(order->mentions, wrong, &has_words);
  if ((!wrong[-1].is_head && mz_layout_hash_gap(order->mentions, wrong - 1, &has_words) == joint) ||
      (!wrong->is_tail && mz_layout_hash_gap(order->mentions, wrong + 1, &has_words) == joint))
    return FALSE;
  return !wrong[-1].is_head || !wrong->is_tail;
}

/* What stands just before a mention. A sentence begins as a line does. */
static guint64 hash_lead(const MzMention *mention) {
  const MzToken *token = mention->first;
  if (mz_token_is(token - 1, '\n'))
    return mz_hash('\n', token->space);
  if (mz_token_is(token - 1, '.') && token[-2].kind != MZ_TOKEN_NUMBER)
    return mz_hash('\n', 0);
  return mz_hash(mz_hash(token->field, mz_token_get_sign(token - 1)), mz_token_get_sign(token - 2));
}

/* A right choice opens a sentence or a line. It is led into as a step is, or stands in running
 * prose and is never taken. */
static gboolean passes_over_a_choice(const MzOrder *order) {
  const guint count = order->steps->len;
  const MzMention *end = order->first_wrong <= count
                             ? mz_order_get_mention(order, order->first_wrong - 1)
                             : mz_mentions_get_end(order->mentions);
  g_autoptr(GHashTable) choices = list_choices(order);
  g_autoptr(GHashTable) leads = mz_counts_new();
  g_autoptr(GHashTable) verbs = mz_counts_new();
  for (guint i = 0; i < count; i++) {
    mz_counts_add(leads, hash_lead(mz_order_get_mention(order, i)));
    mz_counts_add(verbs, mz_order_get_mention(order, i)->keys[MZ_KEY_AFTER]);
  }
  guint done = 0;
  for (const MzMention *mention = mz_order_get_mention(order, 0); mention < end; mention++) {
    const MzMention *next = done < count ? mz_order_get_mention(order, done) : NULL;
    done += mention == next;
    if (mention == next || !mz_mention_opens_sentence(mention) || !mention->is_tail ||
        mz_counts_get(choices, mention->state) == 0)
      continue;
    const guint32 verb = mention->keys[MZ_KEY_AFTER];
    const gboolean has_own_part = verb != 0 && mention->is_entry &&
                                  mz_counts_get(verbs, verb) == 0 &&
                                  mz_token_is(mention->first - 1, '\n');
    if (done + 1 == order->first_wrong && !has_own_part &&
        mz_counts_get(leads, hash_lead(mention)) > 0)
      return TRUE;
    if (next != NULL && mention->first->line == next->first->line && !mention->is_titled &&
        mz_counts_get(order->named, mention->state) == 0)
      return TRUE;
  }
  return FALSE;
}

/* A step or two, picked out of many numbers; or a few that go astray, out of many nodes. */
static gboolean is_scrap(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  guint numbers = 0;
  for (const MzToken *token = mentions->tokens->items;
       token < get_text_end(mentions) && order->steps->len < MZ_LEAST_SERIES; token++)
    numbers += token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(mentions, token);
  return numbers > 2 * order->steps->len ||
         (order->strays > 0 && order->steps->len <= MZ_LEAST_SERIES + 1 &&
          mentions->list->len > MENTIONS_FOR_A_SCRAP);
}

/* It may only head a table of the problem's nodes, if the start is named again. */
static gboolean is_roll(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  if (!mz_order_names_all(order) || !mz_order_is_sorted(order))
    return FALSE;
  for (const MzMention *mention = mz_order_get_last(order) + 1;
       mention < mz_mentions_get_end(mentions); mention++)
    if (mention->state == mentions->space->start &&
        !mz_layout_is_called(mentions, mention, MZ_TERM_PATH))
      return TRUE;
  return FALSE;
}

/* A program may print a set in any order. */
static gboolean is_set(const MzOrder *order) {
  const MzToken *first = mz_order_get_mention(order, 0)->first;
  return mz_order_is_in_one_line(order) && mz_order_is_unbroken(order) &&
         mz_token_is(first - 1 - mz_token_is_any(first - 1, "'\""), '{') &&
         !mz_token_is(mz_order_get_mention(order, 0)->end, '}');
}

/* An earlier iteration may be set out as its first is. */
static gboolean has_earlier_start(const MzOrder *order) {
  const MzMention *first = mz_order_get_mention(order, 0);
  for (const MzMention *mention = mz_mentions_get(order->mentions, 0); mention < first; mention++)
    if (mention->state == first->state && mention->role == first->role && mention->is_head &&
        !mention->is_tail)
      return TRUE;
  return FALSE;
}

/* A letter may be a word, as in "A continuación elegimos F" or "I take F". */
static gboolean may_be_word(const MzMentions *mentions, const MzMention *mention) {
  const char letter = mz_tokens_get_letter(mentions->tokens, mention->first);
  const MzToken *token = mention->end;
  while (mz_mentions_is_word(mentions, token))
    token++;
  return letter != 0 && strchr("aeiouy", letter) != NULL && token > mention->end &&
         mention + 1 < mz_mentions_get_end(mentions) && token == mention[1].first &&
         mention[1].role != mention->role;
}

/* Of a wrong step and a right choice, as in "C, sorry, E" or "step 3 is E, not C". */
static gboolean may_correct(const MzMention *mention, const MzMention *other) {
  const MzMention *later = MAX(mention, other);
  if (!later->is_head || later->is_repeated || later->is_titled ||
      mention->first->line != other->first->line || mention->first->field != other->first->field)
    return FALSE;
  gboolean has_word = FALSE;
  for (const MzToken *token = later[-1].end; token < later->first; token++) {
    if (mz_token_is(token, '.') && !mz_token_is(token + 1, '.') && !mz_token_is(token - 1, '.'))
      return FALSE;
    has_word |= token->kind == MZ_TOKEN_WORD;
  }
  return has_word;
}

/* A right choice is named beside the wrong step, in words of its own. */
static const MzToken *find_correction(const MzOrder *order) {
  if (order->first_wrong > order->steps->len)
    return NULL;
  const MzMention *wrong = mz_order_get_mention(order, order->first_wrong - 1);
  const MzMention *end = mz_mentions_get_end(order->mentions);
  g_autoptr(GHashTable) choices = list_choices(order);
  for (const MzMention *mention = wrong + 1; mention < end; mention++) {
    if (mz_counts_get(choices, mention->state) == 0)
      continue;
    if (((mention[-1].state == wrong->state ||
          (mention == wrong + 2 && may_be_word(order->mentions, wrong + 1))) &&
         may_correct(mention, mention - 1)) ||
        (mention + 1 < end && mention[1].state == wrong->state && mention->is_head &&
         !mention->is_repeated && may_correct(mention, mention + 1)))
      return mention->anchor;
  }
  return NULL;
}

/* As in "Then B. After B we take C", the wrong step only takes up the one before. */
static gboolean is_resumption(const MzOrder *order) {
  const guint step = order->first_wrong - 1;
  if (step == 0 || step + 1 >= order->steps->len)
    return FALSE;
  const MzMention *wrong = mz_order_get_mention(order, step);
  const MzMention *next = mz_order_get_mention(order, step + 1);
  return wrong->state == mz_order_get_mention(order, step - 1)->state && next->is_head &&
         !mz_mention_opens_sentence(next) && next->first->line == wrong->first->line;
}

const MzToken *mz_doubts_find_in_names(const MzOrder *order) {
  const MzMention *wrong =
      mz_order_get_mention(order, MIN(order->first_wrong, order->steps->len) - 1);
  const MzToken *doubt = mz_boards_find_remains(order->mentions);
  doubt = doubt != NULL ? doubt : find_other_spelling(order);
  if (doubt == NULL && (order->mentions->tokens->has_struck_text || is_set(order) ||
                        is_resumption(order) || may_be_word(order->mentions, wrong)))
    return wrong->anchor;
  return doubt != NULL ? doubt : find_correction(order);
}

/* Words of its own may say that a node which comes up again is passed over. */
static const MzToken *find_excuse(const MzOrder *order, guint step) {
  const MzMention *wrong = mz_order_get_mention(order, step);
  if (mz_counts_get(order->named, wrong->state) > step)
    return NULL;
  const MzToken *end = wrong->end;
  while (!mz_token_is_any(end, ".\n") && mz_mentions_get_use(order->mentions, end) != MZ_USE_NAME)
    end++;
  for (const MzToken *token = wrong->end; token < end; token++)
    if (token->kind == MZ_TOKEN_WORD)
      return find_odd_token(order, token, end);
  return NULL;
}

const MzToken *mz_doubts_find_in_story(const MzOrder *order) {
  const guint step = order->first_wrong - 1;
  if (step == 0)
    return mz_order_get_mention(order, 0)->anchor;
  const MzToken *lost = find_lost_step(order, step);
  return lost == NULL && step < order->steps->len ? find_excuse(order, step) : lost;
}

const MzToken *mz_doubts_find(const MzTask *task, const MzOrder *order, gboolean is_explained) {
  const MzToken *unexplained = find_unexplained(order);

  if (unexplained != NULL)
    return unexplained;
  /* The front of an open list may stand there twice, so that repeat may be no step. */
  const MzOrderStep *wrong = mz_order_get(order, MIN(order->first_wrong, order->steps->len) - 1);
  if ((order->is_partial && wrong->judgement == MZ_JUDGED_IMPOSSIBLE &&
       mz_counts_get(order->named, wrong->mention->state) < order->first_wrong) ||
      (is_out_of_step(order) && !(is_explained && order->faults >= MZ_LEAST_SERIES)) ||
      is_roll(order) || passes_over_a_choice(order) ||
      (mz_coverage_is_poor(order) && !is_explained) || is_scrap(order) ||
      ((task->problem->traits & MZ_TRAIT_THRESHOLDS) && has_earlier_start(order)))
    return wrong->mention->anchor;
  /* A step that was lost may show only later, as its node is left waiting. */
  const gboolean is_put_off = puts_off_a_choice(task, order);
  for (guint step = 1; step + 1 < order->first_wrong && !is_put_off; step++) {
    const MzMention *next = mz_order_get_mention(order, step);
    const MzToken *lost = next[-1].first->line < next->first->line &&
                                  next->keys[MZ_KEY_AFTER] == 0 && next->is_entry &&
                                  next->role == mz_order_get_mention(order, step - 1)->role
                              ? find_lost_step(order, step)
                              : NULL;
    if (lost != NULL)
      return lost;
  }
  if (order->first_wrong > 1)
    return find_doubt_at(task, order, order->first_wrong - 1, is_explained);
  /* The start may have been named in words. */
  const MzToken *first = mz_order_get_mention(order, 0)->first;
  const MzToken *end = order->steps->len > 1 ? first : get_text_end(order->mentions);
  return find_odd_token(order, order->mentions->tokens->items, end) != NULL ? first : NULL;
}

static gboolean is_short_search(const MzTask *task) {
  g_autoptr(MzMarker) marker = mz_task_new_marker(task, MZ_LEAST_SERIES);
  for (int i = 0; i < MZ_LEAST_SERIES && marker != NULL && !mz_marker_is_over(marker); i++)
    mz_marker_take(marker, mz_marker_get_next(marker)->state, NULL);
  return marker != NULL && mz_marker_is_over(marker);
}

/* Its steps play one part, and any other node that is named is an end or is in the path. */
static const MzToken *find_other_part(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  const MzMention *first = mz_order_get_mention(order, 0);
  const MzMention *last = mz_order_get_last(order);
  gboolean is_path = FALSE;
  for (const MzMention *mention = mz_mentions_get(mentions, 0);
       mention < mz_mentions_get_end(mentions); mention++) {
    const gboolean is_end =
        mention->state == mentions->space->start || mz_names_goal(mentions->space, mention);
    is_path = mention->is_head ? mz_layout_is_called(mentions, mention, MZ_TERM_PATH) : is_path;
    if (mention >= first && mention <= last
            ? mention->role != first->role || (mention->is_repeated && !mention->is_head)
            : !is_end && !is_path)
      return mention->anchor;
  }
  return NULL;
}

const MzToken *mz_doubts_find_in_short(const MzTask *task, const MzOrder *order) {
  const MzToken *other = order->steps->len <= 4 * MZ_LEAST_SERIES ? find_other_part(order) : NULL;
  const gboolean is_scant = order->steps->len <= MZ_LEAST_SERIES + 1 &&
                            (order->steps->len == 1 || mz_order_has_repeats(order));
  return other != NULL && (is_scant || is_short_search(task)) ? other : NULL;
}
