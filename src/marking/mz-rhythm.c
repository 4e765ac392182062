#include "mz-rhythm.h"

#include "mz-numbering.h"

enum {
  GAPS_FOR_A_BREAK = 3, /* the gaps between steps that keep a rhythm, for each that breaks it */
  LEAST_ANNOUNCED = 2,
};

/* The first free number from `token` on, in this direction, that is on its line and before any
 * other mention; or -1. */
static double find_number(const MzMentions *mentions, const MzToken *token, int way) {
  for (; !mz_token_is(token, '\n') && !mz_mentions_has_taken(mentions, token); token += way)
    if (token->kind == MZ_TOKEN_NUMBER)
      return mz_tokens_read_number(mentions->tokens, token).value;
  return -1;
}

/* Whether they are numbered from the start on, but do not stand in the order of their numbers. */
static gboolean is_numbered_otherwise(const MzMentions *mentions, const GPtrArray *members,
                                      int way) {
  g_autoptr(GHashTable) seen = mz_counts_new();
  gboolean rises = TRUE;
  double last = -1;
  double least = G_MAXDOUBLE;
  gboolean begins_at_start = FALSE;
  for (guint i = 0; i < members->len; i++) {
    const MzMention *mention = members->pdata[i];
    const double number = find_number(mentions, way > 0 ? mention->end : mention->first - 1, way);
    if (number < 0 || number > members->len + 1 || mz_counts_add(seen, (guint64)number) > 0)
      return FALSE;
    rises &= number > last;
    last = number;
    begins_at_start = number < least ? mention->state == mentions->space->start : begins_at_start;
    least = MIN(least, number);
  }
  return !rises && begins_at_start && members->len > MZ_LEAST_SERIES &&
         mz_counts_get(seen, 1) + mz_counts_get(seen, 2) == 2;
}

/* -1 for none. */
static double get_item_number(const MzMentions *mentions, const MzMention *mention) {
  const MzToken *number = mz_numbering_find_item(mentions, mention);
  return number != NULL ? mz_tokens_read_number(mentions->tokens, number).value : -1;
}

/* A node that has the number after the last step's, as in a second column. */
static const MzToken *find_next_item(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  const guint last = order->steps->len;
  if (get_item_number(mentions, mz_order_get_last(order)) != last &&
      !mz_order_is_right_so_far(order))
    return NULL;
  for (const MzMention *mention = mz_order_get_mention(order, 0);
       mention < mz_mentions_get_end(mentions); mention++)
    if (get_item_number(mentions, mention) == last + 1 &&
        !mz_names_goal(mentions->space, mention) && mention->state != mentions->space->start)
      return mention->anchor;
  return NULL;
}

static const MzToken *find_other_numbering(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  g_autoptr(GPtrArray) steps = mz_order_list_members(order);
  g_autoptr(GPtrArray) all = g_ptr_array_new();
  for (guint i = 0; i < mentions->list->len; i++)
    g_ptr_array_add(all, (gpointer)mz_mentions_get(mentions, i));
  for (int way = -1; way <= 1; way += 2)
    if (is_numbered_otherwise(mentions, all, way) ||
        (order->first_wrong != 0 && is_numbered_otherwise(mentions, steps, way)))
      return mz_order_get_mention(order, 0)->anchor;
  return NULL;
}

/* The first number before a step on its line, or on the line above if that names no node; or -1. */
static double find_counter(const MzMentions *mentions, const MzMention *step) {
  const MzToken *line = mz_token_find_line_start(step->first);
  for (int above = 0; above < 2 && line >= mentions->tokens->items; above++) {
    for (const MzToken *token = line; token < step->first && !mz_token_is(token, '\n'); token++) {
      if (mz_mentions_get_use(mentions, token) == MZ_USE_NAME)
        return -1;
      if (token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(mentions, token))
        return mz_tokens_read_number(mentions->tokens, token).value;
    }
    line = mz_token_find_line_start(line - 1);
  }
  return -1;
}

/* The numbers of the steps leave one out, and there is a line that it may belong to. */
static const MzToken *find_lost_number(const MzOrder *order, guint end) {
  const MzToken *lost = NULL;
  guint regular = 0;
  double last = -1;
  for (guint i = 0; i < order->steps->len; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    const MzMention *before = i > 0 ? mz_order_get_mention(order, i - 1) : NULL;
    if (before != NULL && before->first->line == step->first->line)
      return NULL;
    const double number = find_counter(order->mentions, step);
    regular += last >= 0 && number == last + 1;
    if (lost == NULL && before != NULL && i < end && last >= 0 && number > last + 1 &&
        step->first->line - before->end[-1].line >= number - last)
      lost = mz_token_find_line_end(before->end) + 1;
    last = number;
  }
  return regular >= MAX(order->steps->len / 2, 2) ? lost : NULL;
}

/* It is over the threshold from the step before, and has words of its own to say so. */
static gboolean is_cut_off(const MzProblem *problem, const MzOrderStep *step,
                           const MzMention *other) {
  if (!(problem->traits & MZ_TRAIT_THRESHOLDS) || step->judgement == MZ_JUDGED_IMPOSSIBLE ||
      step->mention->state == MZ_NO_STATE || other->state == MZ_NO_STATE)
    return FALSE;
  const MzCost move = mz_space_find_cost(problem->space, step->mention->state, other->state);
  return move != MZ_COST_INFINITE && other->keys[MZ_KEY_WORD] != step->mention->keys[MZ_KEY_WORD] &&
         mz_problem_f(problem, step->g + mz_problem_count_move(problem, move),
                      mz_problem_h(problem, other->state)) > step->threshold;
}

/* Steps follow one another with no node between, but for a few that have a line to themselves. */
static const MzToken *find_lone_node(const MzProblem *problem, const MzOrder *order, guint end) {
  const MzToken *lone = NULL;
  guint broken = 0;
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *before = mz_order_get_mention(order, i - 1);
    const MzMention *step = mz_order_get_mention(order, i);
    const MzMention *other = before + 1;
    broken += other < step;
    if (lone == NULL && i < end && other < step && other->first->line > before->end[-1].line &&
        other[1].first->line > other->first->line && !other->is_entry &&
        other->state != order->mentions->space->start &&
        !is_cut_off(problem, mz_order_get(order, i - 1), other))
      lone = other->anchor;
  }
  return GAPS_FOR_A_BREAK * broken < order->steps->len && order->passes == 0 ? lone : NULL;
}

/* A step in brackets that those on either side are not in. */
static const MzToken *find_bracketed_step(const MzOrder *order, guint end) {
  for (guint i = 1; i + 1 < order->steps->len && i < end; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    const guint depth = MAX(mz_order_get_mention(order, i - 1)->first->depth,
                            mz_order_get_mention(order, i + 1)->first->depth);
    if (step->first->depth > depth && !step->is_repeated)
      return step->anchor;
  }
  return NULL;
}

static gboolean is_starred(const MzMention *mention) {
  return mz_token_is(mention->first - 1, '*') && mention->first->space == 0;
}

/* Most steps are starred or bold, and so is another node on the line of one that is not. */
static const MzToken *find_other_star(const MzOrder *order, guint end) {
  const MzToken *other = NULL;
  guint starred = 0;
  for (guint i = 0; i < order->steps->len; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    starred += is_starred(step);
    const MzMention *limit = i + 1 < order->steps->len ? mz_order_get_mention(order, i + 1)
                                                       : mz_mentions_get_end(order->mentions);
    for (const MzMention *next = step + 1; other == NULL && i < end && !is_starred(step) &&
                                           next < limit && next->first->line == step->first->line;
         next++)
      other = is_starred(next) ? next->anchor : NULL;
  }
  return 2 * starred > order->steps->len ? other : NULL;
}

/* Every step but one is spoken of before it is taken, so the step that led to that one may be
 * missing, and the steps only the nodes that each is come to from. */
static const MzToken *find_unannounced(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  g_autoptr(GHashTable) seen = mz_counts_new();
  const MzToken *sudden = NULL;
  guint announced = 0;
  guint done = 0;
  for (const MzMention *mention = mz_mentions_get(mentions, 0); done < order->steps->len;
       mention++) {
    /* A path that comes first announces no step. */
    if (done == 0 && mz_names_goal(mentions->space, mention))
      g_hash_table_remove_all(seen);
    const gboolean is_new = mz_counts_add(seen, mention->state) == 0;
    if (mention != mz_order_get_mention(order, done) || done++ == 0 ||
        mz_names_goal(mentions->space, mention))
      continue;
    if (is_new && sudden != NULL)
      return NULL;
    sudden = is_new ? mention->anchor : sudden;
    announced += !is_new;
  }
  return announced >= LEAST_ANNOUNCED &&
                 !(mentions->space->rules.algorithm->traits & MZ_TRAIT_THRESHOLDS)
             ? sudden
             : NULL;
}

/* In "From A go to B. From B go to C" either name may be the step. They differ at a dead end, which
 * is gone to and never left. */
static const MzToken *find_dead_end(const MzOrder *order) {
  const MzMentions *mentions = order->mentions;
  if (!(mentions->space->rules.algorithm->traits & MZ_TRAIT_PATH))
    return NULL;
  g_autoptr(GHashTable) words = mz_counts_new();
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *before = mz_order_get_mention(order, i) - 1;
    if (before->state == before[1].state && before->is_head)
      mz_counts_add(words, before->keys[MZ_KEY_WORD]);
  }
  for (const MzMention *mention = mz_order_get_mention(order, 0);
       mention <= mz_order_get_last(order) + 1 && mention < mz_mentions_get_end(mentions);
       mention++)
    if (mention->is_head && mention->is_tail && !mz_names_goal(mentions->space, mention) &&
        mz_counts_get(order->named, mention->state) == 0 &&
        2 * mz_counts_get(words, mention->keys[MZ_KEY_WORD]) >
            MAX(order->steps->len, MZ_LEAST_SERIES + 1))
      return mention->anchor;
  return NULL;
}

/* What comes after the first wrong step does not change the verdict. */
const MzToken *mz_rhythm_find_break(const MzProblem *problem, const MzOrder *order) {
  const guint end = order->first_wrong != 0 ? order->first_wrong : order->steps->len;
  const MzToken *found = find_other_numbering(order);
  found = found != NULL ? found : find_next_item(order);
  found = found != NULL ? found : find_lost_number(order, end);
  found = found != NULL ? found : find_lone_node(problem, order, end);
  found = found != NULL ? found : find_bracketed_step(order, end);
  found = found != NULL ? found : find_other_star(order, end);
  if (found != NULL || order->first_wrong != 0)
    return found;
  found = find_unannounced(order);
  return found != NULL ? found : find_dead_end(order);
}
