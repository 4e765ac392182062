#include "mz-rivals.h"

#include "mz-plain.h"

const MzToken *mz_rivals_find_fork(const MzOrderReading *a, const MzOrderReading *b) {
  const guint step = MIN(mz_order_count_shared(a->order, b->order), b->count - 1);
  return mz_reading_get_step(b, step)->anchor;
}

/* Where a wrong reading that is as plain names the same node beside most steps of a right one, the
 * first place where it does not, or where it stops. The front of an open list stands a line before
 * its step. */
static const MzToken *find_twin_fork(const MzOrderReading *right, const MzOrderReading *other) {
  const MzToken *fork = NULL;
  guint same = 0;
  if (other->is_right || other->form < MAX(right->form, MZ_FORM_HEADS) ||
      other->order->is_partial || mz_order_is_in_one_line(other->order))
    return NULL;
  for (guint i = 0; i < MIN(right->count, other->count); i++) {
    const MzMention *own = mz_reading_get_step(right, i);
    const MzMention *twin = mz_reading_get_step(other, i);
    same += own->state == twin->state && own->anchor != twin->anchor &&
            twin->first->line - own->first->line <= (guint32)right->order->is_partial;
    fork = fork == NULL && own->state != twin->state ? twin->anchor : fork;
  }
  if (fork == NULL && right->order->is_partial && mz_order_is_right_so_far(other->order))
    fork = mz_order_get_last(other->order)->anchor;
  return same >= MZ_LEAST_SERIES && 2 * same > right->count ? fork : NULL;
}

/* Lines that are indented otherwise hold something else. */
static gboolean opens_every_line(const MzOrderReading *reading) {
  const guint indent = mz_token_find_line_start(mz_reading_get_step(reading, 0)->first)->space;
  guint done = 1;
  for (const MzMention *mention = mz_reading_get_step(reading, 0) + 1; done < reading->count;
       mention++) {
    const gboolean is_step = mention == mz_reading_get_step(reading, done);
    if (is_step != (mention->first->line > mention[-1].end[-1].line) ||
        (is_step && mz_token_find_line_start(mention->first)->space != indent))
      return FALSE;
    done += is_step;
  }
  return TRUE;
}

/* Whether the layout bears a reading out so well that it may be called wrong. A mixture must hold
 * every mention in its reach, or the first of every line or sentence. */
static gboolean is_plain_enough(const MzOrderReading *reading) {
  if (reading->form == MZ_FORM_MIXED)
    return (mz_order_get_last(reading->order) - mz_reading_get_step(reading, 0) <
                reading->count + reading->order->passes ||
            opens_every_line(reading) || mz_order_opens_sentences(reading->order)) &&
           !mz_order_has_repeats(reading->order) &&
           (2 * reading->order->faults <= reading->count ||
            (reading->order->strays <= 1 && reading->order->first_wrong > 2));
  const MzOrder *order = reading->order;
  const gboolean is_guess = reading->form < MZ_FORM_WHOLE && order->first_wrong == 2 &&
                            2 * order->faults > reading->count;
  const gboolean is_scrap =
      reading->count <= MZ_LEAST_SERIES && 3 * reading->count < order->mentions->list->len;
  if (order->strays > 0 &&
      (order->is_finished ? is_guess : mz_order_has_repeats(order) || is_scrap))
    return FALSE;
  return reading->form > MZ_FORM_LISTS && (reading->count >= MZ_LEAST_SERIES ||
                                           reading->count == reading->order->mentions->list->len);
}

/* Beside a wrong order, a right reading may be a mere scrap, or the path. */
static gboolean is_scrap_beside(const MzOrderReading *right, const MzOrderReading *other) {
  const MzOrder *order = other->order;
  const MzMention *last = mz_order_get_last(order);
  const MzMention *first = mz_reading_get_step(right, 0);
  if (other->is_right || other->form != MZ_FORM_WHOLE || other->count < 2)
    return FALSE;
  if (other->count < right->count) /* a list of two */
    return right->is_walk && other->count == 2 && mz_order_is_unbroken(order) && !last->is_head &&
           last->is_tail && order->is_finished && !mz_names_goal(order->mentions->space, last) &&
           last->first->line != first->first->line;
  const gboolean may_be_path = right->is_walk && order->is_finished && order->faults == 1 &&
                               last->anchor < mz_order_get_last(right->order)->anchor;
  return order->strays == 0 && (right->count < MZ_LEAST_SERIES || may_be_path);
}

/* The path may happen to be a right order. Then so must any run be that comes before it, though
 * it be too poor to be a reading. */
static const MzToken *find_run_before(const GArray *pool, const MzOrderReading *path) {
  const MzMention *first = mz_reading_get_step(path, 0);
  const MzMentions *mentions = path->order->mentions;
  const MzToken *doubt = NULL;
  for (const MzMention *mention = first; mention-- > mz_mentions_get(mentions, 0);)
    if (mention->state == first->state && mention->is_head && mention->is_tail &&
        !mz_mention_is_number(mention) &&
        (mention->is_entry || (mention + 1 < first && mention[1].state != first->state &&
                               !mz_names_goal(mentions->space, mention + 1))))
      doubt = mention->anchor;
  for (guint i = 0; i < pool->len; i++) {
    const MzOrderReading *run = mz_readings_get(pool, i);
    if (run->count < MZ_LEAST_SERIES ||
        mz_reading_get_step(run, MZ_LEAST_SERIES - 1)->anchor >= first->anchor)
      continue;
    if (run->is_right)
      return NULL;
    if (doubt == NULL && 2 * run->count > path->count)
      doubt = mz_reading_find_first_wrong(run);
  }
  return doubt;
}

/* Whether another reading is right for some steps before it begins, and then runs into it. */
static gboolean begins_midway(const MzOrderReading *reading, const MzOrderReading *other) {
  const MzToken *first = mz_reading_get_step(reading, 0)->anchor;
  guint before = 0;
  while (before < other->count && mz_reading_get_step(other, before)->anchor < first)
    before++;
  if (before < 2 || before == other->count || mz_reading_get_step(other, before)->anchor != first ||
      other->order->first_wrong <= MIN(before, MZ_LEAST_SERIES) || mz_reading_is_bare_path(reading))
    return FALSE;
  const MzMention *second = mz_reading_get_step(other, 1);
  return second->first->line == first->line
             ? second->is_head && second->role == mz_reading_get_step(other, 0)->role
             : before >= MZ_LEAST_SERIES && mz_order_get(other->order, 0)->threshold > 0;
}

/* A plain run that stops too soon may be all there is, if the other names nothing but its steps and
 * the nodes that they leave waiting. */
static gboolean is_explained_by(const MzOrderReading *reading, const MzOrderReading *run) {
  if (run->form != MZ_FORM_WHOLE || run->count < 2 || !mz_order_is_right_so_far(run->order))
    return FALSE;
  const guint32 last_line = mz_order_get_last(run->order)->first->line;
  const gboolean is_its_pushes =
      reading->count > run->count + 1 && run->count >= MZ_LEAST_SERIES &&
      mz_reading_get_step(reading, 1)->anchor < mz_reading_get_step(run, 1)->anchor;
  const gboolean is_its_list = (mz_order_is_in_one_line(reading->order) ||
                                mz_reading_get_step(reading, 0)->role != reading->role) &&
                               mz_order_get_last(reading->order)->first->line <= last_line;
  if (mz_reading_get_step(run, 0)->first->line == last_line ||
      (reading->form == MZ_FORM_WHOLE && !is_its_list && !is_its_pushes))
    return FALSE;
  for (guint i = 1; i < reading->count; i++)
    if (mz_counts_get(run->order->reached, mz_reading_get_step(reading, i)->state) == 0)
      return FALSE;
  return TRUE;
}

static gboolean runs_beside(const MzOrderReading *a, const MzOrderReading *b) {
  return a->count >= MZ_LEAST_SERIES && b->count >= MZ_LEAST_SERIES &&
         mz_reading_get_step(a, 1)->anchor < mz_reading_get_step(b, b->count - 2)->anchor &&
         mz_reading_get_step(b, 1)->anchor < mz_reading_get_step(a, a->count - 2)->anchor;
}

const MzToken *mz_rivals_find_doubt(const GArray *pool, const MzOrderReading *best) {
  if (!(best->is_right || is_plain_enough(best)) || mz_plain_only_counts(best->order))
    return mz_reading_find_first_wrong(best);
  /* The front of an open list and the choice beside it are one step, however well they go as two.
   */
  for (guint i = 1; i + 1 < best->count && best->is_right && best->form == MZ_FORM_MIXED; i++) {
    const MzMention *step = mz_reading_get_step(best, i);
    const MzMention *next = mz_reading_get_step(best, i + 1);
    const gboolean is_next_column =
        next->first->field != step->first->field && !mz_order_is_unbroken(best->order);
    if ((is_next_column || (!step->is_tail && next != step + 1)) &&
        next->first->line == step->first->line && next->role != step->role)
      return step->anchor;
  }
  for (guint i = 0; i < pool->len; i++) {
    const MzOrderReading *other = mz_readings_get(pool, i);
    if (begins_midway(best, other))
      return mz_reading_get_step(best, 0)->anchor;
    if (mz_readings_disagree(best, other) && is_explained_by(best, other))
      return mz_rivals_find_fork(other, best);
  }
  const guint aside =
      MIN(mz_order_find_aside(best->order),
          best->form != MZ_FORM_MIXED ? mz_order_find_afterthought(best->order) : best->count);
  if (mz_order_rests_on(best->order, aside))
    return mz_reading_get_step(best, aside)->anchor;
  const MzToken *fork =
      best->is_right && mz_reading_is_bare_path(best) ? find_run_before(pool, best) : NULL;
  for (guint i = 0; i < pool->len && best->is_right && fork == NULL; i++)
    fork = is_scrap_beside(best, mz_readings_get(pool, i))
               ? mz_rivals_find_fork(best, mz_readings_get(pool, i))
               : find_twin_fork(best, mz_readings_get(pool, i));
  return fork;
}

static gboolean is_reordered(const MzOrderReading *one, const MzOrderReading *other) {
  for (guint i = 0; one->is_right && other->is_right && !other->is_walk &&
                    mz_reading_get_step(other, 0)->anchor > mz_order_get_last(one->order)->anchor &&
                    other->form == MZ_FORM_WHOLE && i < MIN(one->count, other->count);
       i++)
    if (mz_reading_get_step(one, i)->state != mz_reading_get_step(other, i)->state)
      return TRUE;
  return FALSE;
}

gboolean mz_rivals_have_twin(const GArray *pool, const MzOrderReading *best) {
  for (guint i = 0; i < pool->len; i++) {
    const MzOrderReading *other = mz_readings_get(pool, i);
    if (is_reordered(best, other) ||
        (other->is_right && other->count > best->count + 1 && runs_beside(best, other)))
      return TRUE;
  }
  return FALSE;
}
