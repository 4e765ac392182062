#include "mz-second-opinion.h"

#include "mz-working.h"

/* In bits. */
enum {
  LEAST_LEAD = 2,
  SURE_LEAD = 8,
  MOST_SURPRISE = 8,
};

/* In the spelling that a shape has borne out, or else the plainest. */
static MzLikeliest get_story(MzSecondOpinion *opinion) {
  if (opinion->has_sought)
    return opinion->story;
  const MzOrder *order = opinion->chosen->order;
  const gboolean is_borne_out = order != NULL && mz_order_is_likely(order) && order->is_finished &&
                                order->steps->len > MZ_LEAST_SERIES;
  opinion->story = mz_stories_find_likeliest(
      opinion->task, is_borne_out ? order->mentions : opinion->spellings->pdata[0]);
  opinion->has_sought = TRUE;
  return opinion->story;
}

/* No node and no word parts it from the step before. */
static gboolean is_listed(const MzOrder *order, guint step) {
  const MzMention *mention = mz_order_get_mention(order, step);
  gboolean has_words = FALSE;
  mz_layout_hash_gap(order->mentions, mention, &has_words);
  return mention - 1 == mz_order_get_mention(order, step - 1) && !has_words;
}

static gboolean is_bare_list(const MzOrder *order) {
  for (guint i = 1; i < order->steps->len; i++)
    if (!is_listed(order, i))
      return FALSE;
  return TRUE;
}

/* As a second attempt does, or a summary of the working. */
static gboolean comes_after(const MzOrder *order, const MzOrder *other) {
  return mz_order_get_mention(order, 0)->anchor > mz_order_get_last(other)->anchor;
}

/* A story takes the first list that will do, such as a copied table of h, and the shapes choose
 * better among lists. But a later one may be a second attempt, and a right order that is a path may
 * be just that. */
static gboolean is_other_list(const MzOrder *story, const MzOrder *order, guint first_wrong) {
  if (!mz_order_is_unbroken(story))
    return FALSE;
  if (comes_after(story, order))
    return mz_layout_is_called(story->mentions, mz_order_get_mention(story, 0), MZ_TERM_PATH);
  return first_wrong != 0 || mz_order_measure_walk(order) == MZ_COST_INFINITE;
}

const MzToken *mz_second_opinion_find_doubt(MzSecondOpinion *opinion, guint first_wrong) {
  const MzOrder *order = opinion->chosen->order;
  const gboolean is_list = is_bare_list(order);
  if (is_list && order->steps->len == order->mentions->list->len)
    return NULL;
  const MzLikeliest story = get_story(opinion);
  if (story.order == NULL || story.lead < 0 ||
      (is_list && is_other_list(story.order, order, first_wrong)))
    return NULL;
  const MzMention *fork = mz_order_find_fork(order, story.order);
  if (fork != NULL) {
    g_auto(MzWorking) working = mz_working_check(opinion->task->problem, story.order);
    if (mz_working_find_first_wrong(&working, story.order) != first_wrong)
      return fork->anchor;
  }
  return story.lead < LEAST_LEAD && !mz_order_is_unbroken(order)
             ? mz_order_get_mention(order, 0)->anchor
             : NULL;
}

/* Whoever remarks on nodes names some twice, or several at a time. */
static gboolean has_remarks(const MzOrder *order) {
  g_autoptr(GHashTable) seen = mz_counts_new();
  gboolean has_sign = FALSE;
  for (const MzMention *mention = mz_order_get_mention(order, 0);
       mention <= mz_order_get_last(order); mention++)
    has_sign |= !mention->is_head || mz_counts_add(seen, mention->state) > 0;
  return has_sign && !mz_order_is_unbroken(order);
}

/* Or it remarks on none, and takes each in words of its own. */
static gboolean takes_each_alone(const MzOrder *order) {
  for (guint i = 1; i < order->steps->len; i++)
    if (!mz_order_get_mention(order, i)->is_head || is_listed(order, i))
      return FALSE;
  return mz_order_is_unbroken(order) && order->steps->len > MZ_LEAST_SERIES &&
         !mz_order_is_right_so_far(order);
}

/* Among remarks a list is one too, as of ties or children, unless it is an iteration. */
static gboolean has_listed_steps(const MzTask *task, const MzOrder *order) {
  for (guint i = 1; i < order->steps->len && !(task->problem->traits & MZ_TRAIT_THRESHOLDS); i++)
    if (is_listed(order, i) && mz_order_get_mention(order, i)->first->line ==
                                   mz_order_get_mention(order, i - 1)->first->line)
      return TRUE;
  return FALSE;
}

static gboolean ends_in_new_words(const MzOrder *order) {
  const MzMention *last = mz_order_get_last(order);
  for (guint i = 0; i + 1 < order->steps->len; i++)
    if (mz_order_get_mention(order, i)->role == last->role)
      return FALSE;
  return !mz_names_goal(order->mentions->space, last) &&
         (mz_order_find_aside(order) + 1 == order->steps->len ||
          last->first->line == last[-1].first->line);
}

/* All steps between the first and the last follow one word, but for one. */
static gboolean has_odd_step(const MzOrder *order) {
  const guint count = order->steps->len;
  g_autoptr(GHashTable) words = mz_counts_new();
  for (guint i = 1; i + 1 < count; i++)
    mz_counts_add(words, mz_order_get_mention(order, i)->keys[MZ_KEY_WORD]);
  for (guint i = 1; i + 1 < count && count > MZ_LEAST_SERIES + 2 && g_hash_table_size(words) == 2;
       i++)
    if (mz_counts_get(words, mz_order_get_mention(order, i)->keys[MZ_KEY_WORD]) == 1)
      return TRUE;
  return FALSE;
}

/* A story gains by being right, so it may fill a gap with a remark. And a goal that comes too early
 * may be that of the question. */
static gboolean may_rest_on_remark(const MzOrder *order) {
  const guint last = order->steps->len - 1;
  return mz_order_rests_on(order, mz_order_find_afterthought(order)) ||
         (order->first_wrong == 0 && has_odd_step(order)) ||
         (ends_in_new_words(order) && mz_order_rests_on(order, last)) ||
         (order->first_wrong > 0 && order->first_wrong <= last &&
          mz_names_goal(order->mentions->space,
                        mz_order_get_mention(order, order->first_wrong - 1)));
}

static gboolean is_contradicted(const MzOrder *story, const MzOrder *order) {
  return order != NULL && order->is_finished && order->first_wrong != story->first_wrong &&
         mz_order_is_unbroken(order) && mz_order_measure_walk(order) == MZ_COST_INFINITE &&
         order->steps->len + 1 >= story->steps->len && comes_after(order, story);
}

MzOrder *mz_second_opinion_read(MzSecondOpinion *opinion) {
  const MzChosenOrder *chosen = opinion->chosen;
  if (chosen->is_column)
    return NULL;
  const MzLikeliest story = get_story(opinion);
  return story.order != NULL && story.lead >= SURE_LEAD && story.surprise <= MOST_SURPRISE &&
                 (has_remarks(story.order) || takes_each_alone(story.order)) &&
                 !has_listed_steps(opinion->task, story.order) &&
                 !may_rest_on_remark(story.order) && !is_contradicted(story.order, chosen->order)
             ? story.order
             : NULL;
}
