#include "mz-answer-shapes.h"

#include "mz-memory.h"

enum {
  MOST_PLAYED = 160,
  MOST_BEGINNINGS = 4,
  BYTES_FOR_A_MENTION = 96,
  LONGEST_TAG = 3, /* the tokens between a name and its number */
};

/* Which mentions of each list. */
typedef enum {
  PICK_ALL,
  PICK_HEAD, /* a node before its children, or the front of an open list */
  PICK_TAIL, /* the end of a closed list, or of a path */
  PICK_COUNT,
} Pick;

typedef struct {
  const MzTask *task;
  GArray *readings;  /* that could be what is meant */
  GHashTable *tried; /* hashes of their members */
} Pool;

/* A goal may be worded in any way. */
static void find_form(const MzTask *task, MzOrderReading *reading) {
  g_autoptr(GHashTable) roles = mz_counts_new();
  const guint end =
      reading->count - (reading->count > 2 &&
                        mz_names_goal(task->problem->space, mz_order_get_last(reading->order)));
  guint heads = 0;
  guint tails = 0;
  guint lists = 0;
  guint added = 0;
  gsize most = 0;
  reading->role = mz_reading_get_step(reading, 0)->role;
  for (guint i = 1; i < end; i++) {
    const MzMention *mention = mz_reading_get_step(reading, i);
    const gboolean follows = mz_reading_get_step(reading, i - 1) == mention - 1;
    heads += !mention->is_tail &&
             (i + 1 == reading->count || mz_reading_get_step(reading, i + 1) != mention + 1);
    added += mention->keys[MZ_KEY_ADDED] != 0;
    tails += !mention->is_head && !follows;
    lists += !mention->is_head && follows && mention->is_entry &&
             !(task->problem->traits & MZ_TRAIT_THRESHOLDS);
    if (mz_counts_add(roles, mention->role) >= most) {
      most = mz_counts_get(roles, mention->role);
      reading->role = mention->role;
    }
  }
  reading->form = heads > 0 ? MZ_FORM_HEADS : MZ_FORM_WHOLE;
  reading->form = tails > 0 ? MZ_FORM_TAILS : reading->form;
  reading->form =
      lists > 1 && (!mz_order_is_unbroken(reading->order) || mz_order_has_repeats(reading->order))
          ? MZ_FORM_LISTS
          : reading->form;
  reading->order->is_partial = 2 * (heads + tails) >= end;
  if (added + 1 == end && reading->form != MZ_FORM_WHOLE) {
    reading->form = MZ_FORM_HEADS;
    reading->order->is_partial = FALSE;
  }
  for (guint i = 0; i < end; i++)
    if (end > 1 && mz_reading_get_step(reading, i)->role != reading->role &&
        (mz_order_is_in_one_line(reading->order) ? mz_reading_get_step(reading, i)->is_entry
                                                 : mz_reading_get_step(reading, i)->is_repeated))
      reading->form = MZ_FORM_MIXED;
}

static MzOrder *play_first(const Pool *pool, const MzOrder *order, guint count) {
  g_autoptr(GPtrArray) members = mz_order_list_members(order);
  g_ptr_array_set_size(members, (int)count);
  MzOrder *shorter = mz_order_play(pool->task, order->mentions, members, MZ_PLAY_EXACTLY);
  shorter->passes = order->passes;
  shorter->first_pass = order->first_pass;
  return shorter;
}

/* Whether it ends with a goal that is only spoken of: one that cannot be taken yet, ends another
 * list, or stands as the nodes that are no steps do. */
static gboolean is_goal_aside(const MzOrder *order) {
  const MzOrderStep *last = mz_order_get(order, order->steps->len - 1);
  const MzMention *goal = last->mention;
  const MzMention *before = last[-1].mention;
  const gboolean is_other = goal->role != before->role;
  return mz_names_goal(order->mentions->space, goal) &&
         ((!goal->is_head && is_other && goal != before + 1) ||
          ((last->judgement == MZ_JUDGED_IMPOSSIBLE || !goal->is_head ||
            (goal->is_entry && is_other)) &&
           mz_layout_is_unlike(order->mentions, goal, before)));
}

/* Whether all from its first wrong step on is one list from the start to a goal, set out unlike the
 * rest. */
static gboolean goes_on_with_path(const MzOrder *order) {
  const MzMention *first = mz_order_get_mention(order, order->first_wrong - 1);
  const MzMention *last = mz_order_get_last(order);
  return first->state == order->mentions->space->start &&
         mz_names_goal(order->mentions->space, last) && first->keys[MZ_KEY_LIST] != 0 &&
         first->keys[MZ_KEY_LIST] == last->keys[MZ_KEY_LIST] &&
         mz_layout_is_unlike(order->mentions, first,
                             mz_order_get_mention(order, order->first_wrong - 2));
}

/* A closing remark that changes nothing is left out. */
static MzOrder *play(const Pool *pool, const MzMentions *mentions, const GPtrArray *members) {
  g_autoptr(MzOrder) order =
      mz_order_play(pool->task, mentions, members, MZ_PLAY_WHILE_LIKELY | MZ_PLAY_TRIMMED);
  const guint count = order->steps->len;
  if (count > MZ_LEAST_SERIES && is_goal_aside(order))
    return play_first(pool, order, count - 1);
  if (order->first_wrong > MZ_LEAST_SERIES && order->first_wrong < count &&
      goes_on_with_path(order))
    return play_first(pool, order, order->first_wrong - 1);
  const guint aside = mz_order_find_aside(order);
  if (order->first_wrong > aside || aside == order->steps->len ||
      mz_order_get_mention(order, aside)->first->line != mz_order_get_last(order)->first->line)
    return g_steal_pointer(&order);
  g_autoptr(MzOrder) shorter = play_first(pool, order, aside);
  return shorter->is_finished && shorter->first_wrong == order->first_wrong
             ? g_steal_pointer(&shorter)
             : g_steal_pointer(&order);
}

/* A few names in different parts, of which only the start is right, as in "from S to G". */
static gboolean is_chance(const MzOrder *order) {
  return order->steps->len <= MZ_LEAST_SERIES && order->strays > 0 &&
         order->faults + 1 == order->steps->len &&
         mz_order_get_mention(order, 0)->role != mz_order_get_last(order)->role;
}

/* It begins with a title, such as "From S to G", and the start is named again. */
static gboolean has_title(const MzOrder *order) {
  if (order->first_wrong != 2 || order->steps->len < 2)
    return FALSE;
  const MzSpace *space = order->mentions->space;
  const MzMention *second = mz_order_get_mention(order, 1);
  if (second->state == space->start)
    return second->role != mz_order_get_mention(order, 0)->role;
  return mz_names_goal(space, second) && second + 1 < mz_mentions_get_end(order->mentions) &&
         second[1].state == space->start && second[1].first->line > second->first->line &&
         mz_order_get_mention(order, 0)->first->line == second->first->line &&
         mz_order_get(order, 1)->judgement == MZ_JUDGED_IMPOSSIBLE;
}

/* The problem's table of h, copied out. */
static gboolean is_estimates(const MzTask *task, const MzOrder *order) {
  const MzTokens *tokens = order->mentions->tokens;
  if (order->faults < 2 || !(mz_order_is_sorted(order) || mz_order_names_all(order)) ||
      order->steps->len > g_hash_table_size(order->named) + 1)
    return FALSE;
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *mention = mz_order_get_mention(order, i);
    const MzToken *number = mention->end;
    while (number->kind != MZ_TOKEN_NUMBER && number < mention->end + LONGEST_TAG)
      number++;
    if (number->kind != MZ_TOKEN_NUMBER || mention->state == MZ_NO_STATE ||
        !mz_number_states(
            mz_tokens_read_number(tokens, number),
            mz_problem_to_number(task->problem, mz_problem_h(task->problem, mention->state))))
      return FALSE;
  }
  return TRUE;
}

static void try_members(Pool *pool, const MzMentions *mentions, const GPtrArray *members) {
  guint64 hash = 0;
  for (guint i = 0; i < members->len; i++) {
    const MzMention *mention = members->pdata[i];
    hash = mz_hash(mz_hash(hash, mention->first->start), mention->state);
  }
  if (g_hash_table_size(pool->tried) >= MOST_PLAYED || mz_counts_add(pool->tried, hash) > 0)
    return;
  g_autoptr(MzOrder) order = play(pool, mentions, members);
  MzOrderReading reading = {order, order->steps->len, .is_right = order->first_wrong == 0,
                            .is_walk = mz_order_measure_walk(order) != MZ_COST_INFINITE};
  if (reading.count == 0 || 2 * order->strays > reading.count || has_title(order) ||
      is_chance(order) || is_estimates(pool->task, order))
    return;
  find_form(pool->task, &reading);
  if (reading.form == MZ_FORM_WHOLE || reading.count >= MZ_LEAST_SERIES) {
    g_array_append_vals(pool->readings, &reading, 1);
    order = NULL;
  }
}

/* The series from `first` on, after `start` if that is not NULL. */
static void try_from(Pool *pool, const MzMentions *mentions, const guint *next, guint first,
                     const MzMention *start) {
  g_autoptr(GPtrArray) members = g_ptr_array_new();
  if (start != NULL)
    g_ptr_array_add(members, (gpointer)start);
  for (guint i = first; i != G_MAXUINT; i = next[i])
    g_ptr_array_add(members, (gpointer)mz_mentions_get(mentions, i));
  try_members(pool, mentions, members);
}

/* A series begins with the start: at once; after some preamble, which is worded otherwise; or in
 * words of its own before it. */
static void try_series(Pool *pool, const MzMentions *mentions, const guint *next, guint first,
                       const MzMention *start) {
  const MzSpace *space = mentions->space;
  if (start != NULL && mz_leads_to(space, space->start, mz_mentions_get(mentions, first)->state))
    try_from(pool, mentions, next, first, start);
  guint beginnings = 0;
  for (guint i = first; i != G_MAXUINT && beginnings < MOST_BEGINNINGS; i = next[i]) {
    const MzMention *mention = mz_mentions_get(mentions, i);
    if (mention->state == space->start && (i == first || mention->is_new_role)) {
      try_from(pool, mentions, next, i, NULL);
      beginnings++;
    }
    if (i != first && mention->is_entry && !mention->is_new_role && mention->is_head &&
        beginnings > 0)
      break;
  }
}

static guint32 get_key(const MzMention *mention, MzKey key, Pick pick) {
  const gboolean is_picked =
      pick == PICK_ALL || (pick == PICK_HEAD ? mention->is_head : mention->is_tail);
  return is_picked ? mention->keys[key] : 0;
}

static void try_shape(Pool *pool, const MzMentions *mentions, MzKey key, Pick pick) {
  const guint count = mentions->list->len;
  g_autofree guint *next = g_new(guint, count);
  g_autoptr(GHashTable) firsts = mz_counts_new();
  for (guint i = count; i-- > 0;) {
    const guint32 value = get_key(mz_mentions_get(mentions, i), key, pick);
    next[i] = value != 0 ? (guint)mz_counts_get(firsts, value) - 1 : G_MAXUINT;
    if (value != 0)
      mz_counts_set(firsts, value, i + 1);
  }
  const MzMention *start = NULL;
  for (guint i = 0; i < count; i++) {
    const MzMention *mention = mz_mentions_get(mentions, i);
    const gboolean is_alone =
        key >= MZ_KEY_LINE || next[i] == G_MAXUINT ||
        (mention->is_titled && !mention->is_entry && start != NULL && !start->is_tail);
    if (mz_counts_get(firsts, get_key(mention, key, pick)) == i + 1)
      try_series(pool, mentions, next, i, is_alone ? NULL : start);
    if (mention->state == mentions->space->start)
      start = mention->is_repeated || (pool->task->problem->traits & MZ_TRAIT_THRESHOLDS) ? NULL
                                                                                          : mention;
  }
}

/* All but those that play one part, as ties or cut-offs do in prose that varies its words. Such a
 * part has lists, or names what another part names later; any other may be steps. */
static void try_without(Pool *pool, const MzMentions *mentions, guint32 role) {
  const guint count = mentions->list->len;
  g_autofree guint *next = g_new(guint, count);
  g_autoptr(GHashTable) later = mz_counts_new();
  guint first = G_MAXUINT;
  gboolean is_remark = FALSE;
  for (guint i = count; i-- > 0;) {
    const MzMention *mention = mz_mentions_get(mentions, i);
    next[i] = first;
    if (mention->role == role) {
      is_remark |= !mention->is_head || mz_counts_get(later, mention->state) > 0;
    } else {
      mz_counts_add(later, mention->state);
      first = i;
    }
  }
  if (is_remark && first != G_MAXUINT)
    try_series(pool, mentions, next, first, NULL);
}

static void try_spelling(Pool *pool, const MzMentions *mentions) {
  gboolean has_start = FALSE;
  gboolean has_lists = FALSE;
  for (const MzMention *mention = mz_mentions_get(mentions, 0);
       mention < mz_mentions_get_end(mentions); mention++) {
    has_start |= mention->state == mentions->space->start;
    has_lists |= !mention->is_head;
  }
  *pool->task->lacks_memory |=
      !mz_memory_check((gsize)mentions->list->len * BYTES_FOR_A_MENTION, NULL);
  for (MzKey key = 0; key < MZ_KEY_COUNT && has_start && !*pool->task->lacks_memory; key++)
    for (Pick pick = 0; pick < (has_lists && key < MZ_KEY_ADDED ? PICK_COUNT : PICK_HEAD); pick++)
      try_shape(pool, mentions, key, pick);
  guint parts = 0;
  for (const MzMention *mention = mz_mentions_get(mentions, 0);
       mention < mz_mentions_get_end(mentions) && has_start && parts < MOST_BEGINNINGS &&
       !*pool->task->lacks_memory;
       mention++)
    if (mention->is_new_role && mention->is_entry && mention->state != mentions->space->start &&
        mention->keys[MZ_KEY_FIELD] == 0) {
      try_without(pool, mentions, mention->role);
      parts++;
    }
}

static void clear_reading(gpointer reading) {
  g_clear_pointer(&((MzOrderReading *)reading)->order, mz_order_free);
}

GArray *mz_answer_shapes_read(const MzTask *task, const GPtrArray *spellings) {
  g_autoptr(GHashTable) tried = mz_counts_new();
  Pool pool = {task, g_array_sized_new(FALSE, FALSE, sizeof(MzOrderReading), 1), tried};
  g_array_set_clear_func(pool.readings, clear_reading);
  for (guint i = 0; i < spellings->len; i++)
    try_spelling(&pool, spellings->pdata[i]);
  return pool.readings;
}
