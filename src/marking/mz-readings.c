#include "mz-readings.h"

#include "mz-memory.h"
#include "mz-table.h"

enum {
  MOST_PLAYED = 160,
  MOST_WEIGHED = 48, /* so that a set of them fits in a word */
  TELLING_TESTS = 3,
  WEIGHS_EXTRAS = 4,
  MOST_BEGINNINGS = 4,
  BYTES_FOR_A_MENTION = 96,
};

/* Which mentions of each list. */
typedef enum {
  PICK_ALL,
  PICK_HEAD, /* a node before its children, or the front of an open list */
  PICK_TAIL, /* the end of a closed list, or of a path */
  PICK_COUNT,
} Pick;

/* How plainly the layout alone sets a reading's mentions apart. */
typedef enum {
  FORM_MIXED, /* they play several parts that each recur */
  FORM_LISTS, /* they are whole lists of a series */
  FORM_TAILS,
  FORM_HEADS, /* or what each list adds to the last */
  FORM_WHOLE, /* one list, or one name in each place */
} Form;

typedef struct {
  MzOrder *order;
  guint count; /* of its steps */
  Form form;
  guint32 role; /* that most of them have */
  gboolean is_right;
  gboolean is_walk;
  guint64 beaten_by; /* a bit for each reading of the pool */
} Reading;

typedef struct {
  const MzTask *task;
  GArray *readings;  /* that could be what is meant */
  GHashTable *tried; /* hashes of their members */
} Pool;

/* The readings */

static gboolean has_repeats(const MzOrder *order) {
  guint known = 0;
  for (guint i = 0; i < order->steps->len; i++)
    known += mz_order_get_mention(order, i)->state != MZ_NO_STATE;
  return g_hash_table_size(order->named) < known &&
         !(order->mentions->space->rules.algorithm->traits & MZ_TRAIT_THRESHOLDS);
}

static const MzMention *get_step(const Reading *reading, guint index) {
  return mz_order_get_mention(reading->order, index);
}

/* A goal may be worded in any way. */
static void find_form(const MzTask *task, Reading *reading) {
  g_autoptr(GHashTable) roles = mz_counts_new();
  const guint end =
      reading->count - (reading->count > 2 &&
                        mz_names_goal(task->problem->space, mz_order_get_last(reading->order)));
  guint heads = 0;
  guint tails = 0;
  guint lists = 0;
  guint added = 0;
  gsize most = 0;
  for (guint i = 1; i < end; i++) {
    const MzMention *mention = get_step(reading, i);
    const gboolean follows = get_step(reading, i - 1) == mention - 1;
    heads +=
        !mention->is_tail && (i + 1 == reading->count || get_step(reading, i + 1) != mention + 1);
    added += mention->keys[MZ_KEY_ADDED] != 0;
    tails += !mention->is_head && !follows;
    lists += !mention->is_head && follows && mention->is_entry &&
             !(task->problem->traits & MZ_TRAIT_THRESHOLDS);
    if (mz_counts_add(roles, mention->role) >= most) {
      most = mz_counts_get(roles, mention->role);
      reading->role = mention->role;
    }
  }
  reading->form = heads > 0 ? FORM_HEADS : FORM_WHOLE;
  reading->form = tails > 0 ? FORM_TAILS : reading->form;
  reading->form =
      lists > 1 && (!mz_order_is_unbroken(reading->order) || has_repeats(reading->order))
          ? FORM_LISTS
          : reading->form;
  reading->order->is_partial = 2 * (heads + tails) >= end;
  if (added + 1 == end && reading->form != FORM_WHOLE) {
    reading->form = FORM_HEADS;
    reading->order->is_partial = FALSE;
  }
  for (guint i = 0; i < end; i++)
    if (end > 1 && get_step(reading, i)->role != reading->role &&
        (mz_order_is_in_one_line(reading->order) ? get_step(reading, i)->is_entry
                                                 : get_step(reading, i)->is_repeated))
      reading->form = FORM_MIXED;
}

static void try_members(Pool *pool, const MzMentions *mentions, const GPtrArray *members) {
  guint64 hash = 0;
  for (guint i = 0; i < members->len; i++) {
    const MzMention *mention = members->pdata[i];
    hash = mz_hash(mz_hash(hash, mention->first->start), mention->state);
  }
  if (g_hash_table_size(pool->tried) >= MOST_PLAYED || mz_counts_add(pool->tried, hash) > 0)
    return;
  g_autoptr(MzOrder) order =
      mz_order_play(pool->task, mentions, members, MZ_PLAY_WHILE_LIKELY | MZ_PLAY_TRIMMED);
  Reading reading = {order, order->steps->len, .is_right = order->first_wrong == 0,
                     .is_walk = mz_order_measure_walk(order) != MZ_COST_INFINITE};
  const gboolean has_preamble = order->first_wrong == 2 && reading.count > 1 &&
                                get_step(&reading, 1)->state == mentions->space->start &&
                                get_step(&reading, 1)->role != get_step(&reading, 0)->role;
  if (reading.count == 0 || 2 * order->strays > reading.count || has_preamble)
    return;
  find_form(pool->task, &reading);
  if (reading.form == FORM_WHOLE || reading.count >= MZ_LEAST_SERIES) {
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
}

/* Where other readings run through the table's rows, its own column replaces them. Returns that, or
 * NULL. */
static const MzOrder *settle_table(Pool *pool, MzTable *table) {
  const Reading *readings = (const Reading *)pool->readings->data;
  gboolean has_rival = FALSE;
  for (guint i = 0; i < pool->readings->len && table->order != NULL; i++)
    has_rival |= mz_table_is_rival(table, readings[i].order);
  if (!has_rival)
    return NULL;
  for (guint i = pool->readings->len; i-- > 0;)
    if (mz_table_holds(table, readings[i].order))
      g_array_remove_index(pool->readings, i);
  MzOrder *order = g_steal_pointer(&table->order);
  const Reading reading = {order,
                           order->steps->len,
                           FORM_WHOLE,
                           mz_order_get_last(order)->role,
                           .is_right = order->first_wrong == 0,
                           .is_walk = mz_order_measure_walk(order) != MZ_COST_INFINITE};
  g_array_prepend_vals(pool->readings, &reading, 1);
  return order;
}

/* Which of two that disagree is clearly meant. Each test gives the first, the second, or NULL. */

/* How the steps of one reading, after the start, stand to those of another. */
typedef struct {
  const Reading *reading;
  guint shared;  /* they are the same mentions */
  guint extra;   /* they are not; and of those: */
  guint among;   /* they stand between the other's steps */
  guint waiting; /* they name what the other has generated by then, and not yet expanded */
  guint parents; /* they lead to the other's last step, or the next on their line */
  guint alike;   /* they play the same part as its steps */
  guint loose;   /* they may go on its list, or its numbered lines */
} Side;

static gboolean is_waiting(const Reading *other, guint done, const MzMention *mention) {
  const MzState state = mention->state;
  const gboolean is_beside_next = done < other->count &&
                                  get_step(other, done)->anchor->line == mention->anchor->line &&
                                  !mz_order_is_in_one_line(other->order);
  const MzSpace *space = other->order->mentions->space;
  const gsize reached = mz_counts_get(other->order->reached, state);
  const gsize named = mz_counts_get(other->order->named, state);
  if (named == 0 || named > done)
    return reached > 0 && reached <= done + is_beside_next;
  return space->rules.repeats != MZ_REPEATS_SKIP &&
         mz_leads_to(space, get_step(other, done - 1)->state, state) &&
         (done < 2 || get_step(other, done - 2)->state != state);
}

static gboolean is_parent(const Reading *other, guint done, const MzMention *mention) {
  for (guint i = MAX(done, 1) - 1; i < MIN(done + 1, other->count); i++)
    if ((i < done || get_step(other, i)->anchor->line == mention->anchor->line) &&
        mz_leads_to(other->order->mentions->space, mention->state, get_step(other, i)->state))
      return TRUE;
  return FALSE;
}

static gboolean is_loose(const Reading *other, const MzMention *last, const MzOrderStep *step) {
  const MzMention *mention = step->mention;
  if (mention->keys[MZ_KEY_WORD] == last->keys[MZ_KEY_WORD] && mention->is_head &&
      !mention->is_entry && last->is_entry && mention->keys[MZ_KEY_AFTER] == 0)
    return TRUE;
  if (mention->keys[MZ_KEY_LABEL] == last->keys[MZ_KEY_LABEL] &&
      mz_order_is_in_one_line(other->order))
    return TRUE;
  if (mz_order_is_in_one_line(other->order))
    return !mention->is_titled &&
           (step->judgement != MZ_JUDGED_IMPOSSIBLE || last->anchor->line == mention->anchor->line);
  return mention->keys[MZ_KEY_OPENING] == last->keys[MZ_KEY_OPENING] && !mention->is_entry;
}

static Side compare(const Reading *reading, const Reading *other) {
  Side side = {.reading = reading};
  guint done = 0;
  for (guint i = 0; i < reading->count; i++) {
    const MzMention *mention = get_step(reading, i);
    while (done < other->count && get_step(other, done)->anchor <= mention->anchor)
      done++;
    const MzMention *last = done > 0 ? get_step(other, done - 1) : NULL;
    if (last != NULL && last->anchor == mention->anchor) {
      side.shared += i > 0;
    } else if (i > 0 || mention->role == other->role) {
      side.extra++;
      side.among += done > 1 && done < other->count;
      side.waiting += is_waiting(other, done, mention);
      side.parents += is_parent(other, done, mention);
      side.alike += mention->role == other->role && reading->form >= other->form;
      side.loose += last != NULL && is_loose(other, last, mz_order_get(reading->order, i));
    }
  }
  return side;
}

typedef const Reading *(*Test)(const Side *a, const Side *b);

static const Reading *try_both_ways(Test test, const Side *a, const Side *b) {
  const Reading *one = test(a, b);
  const Reading *other = test(b, a);
  if (one != NULL && other != NULL)
    return one == other ? one : NULL;
  return one != NULL ? one : other;
}

static guint get_strays(const Side *side) {
  return side->reading->order->strays;
}

static gboolean is_whole_run(const Side *side) {
  return side->reading->order->is_finished && mz_order_is_likely(side->reading->order);
}

static gboolean is_interleaved(const Side *a, const Side *b) {
  return a->among > 0 && b->among > 0;
}

static gboolean is_like(const Side *a, const Side *b) {
  return a->shared > 0 && 2 * a->shared >= MIN(a->reading->count, b->reading->count) - 1;
}

/* A mixture of parts says nothing against one of them that makes a run. */
static const Reading *prefer_unmixed(const Side *a, const Side *b) {
  return b->reading->form == FORM_MIXED && a->reading->form > FORM_MIXED && !b->reading->is_right &&
                 is_whole_run(a) &&
                 (2 * a->reading->order->faults <= a->reading->count ||
                  has_repeats(b->reading->order)) &&
                 get_strays(a) + (a->extra == 0 && !has_repeats(b->reading->order)) <=
                     get_strays(b) + (a->reading->form == FORM_WHOLE && a->extra > 0) &&
                 a->reading->count >= MZ_LEAST_SERIES
             ? a->reading
             : NULL;
}

/* Beside each step but the first stands its parent, so some nodes stand twice or not at all. */
static const Reading *prefer_child(const Side *a, const Side *b) {
  const Reading *one = a->reading;
  const Reading *other = b->reading;
  const gboolean are_paired = b->parents > 1 && b->parents + 1 >= b->extra &&
                              other->count <= one->count && other->count + 1 >= one->count;
  const gboolean begins_first =
      other->count < one->count && get_step(one, 0)->role == one->role &&
      (one->form > other->form || (one->form == other->form && other->form == FORM_WHOLE));
  const gboolean names_fewer =
      g_hash_table_size(other->order->named) < g_hash_table_size(one->order->named) + begins_first;
  const gboolean is_as_plain = one->form >= other->form || one->order->faults <= 1;
  return are_paired && names_fewer && is_as_plain &&
                 (begins_first || (has_repeats(other->order) && get_strays(a) <= get_strays(b)))
             ? one
             : NULL;
}

/* Between the steps stand the nodes that they generate, or that are open. */
static const Reading *prefer_expanded(const Side *a, const Side *b) {
  const Reading *one = a->reading;
  const Reading *other = b->reading;
  const double b_waits = (double)b->waiting / MAX(b->extra, 1);
  const double a_waits = (double)a->waiting / MAX(a->extra, 1);
  if (!is_interleaved(a, b) || is_like(a, b) || b_waits < 0.65 || b_waits <= a_waits + 0.3)
    return NULL;
  if (other->is_right &&
      (has_repeats(one->order) || one->order->mentions != other->order->mentions))
    return NULL;
  const gboolean is_as_plain =
      one->form >= other->form &&
      (one->form > FORM_TAILS || one->order->faults <= other->order->faults);
  const gboolean is_as_full =
      (one->order->is_finished || !other->order->is_finished) && 4 * one->count > other->count;
  return is_as_plain && is_as_full && mz_order_is_likely(one->order) ? one : NULL;
}

/* One has the other's mentions, and some more. */
static const Reading *weigh_extras(const Side *a, const Side *b) {
  if (b->extra > 0 || a->extra == 0)
    return NULL;
  const Reading *fewer = b->reading;
  if (a->reading->is_right || (a->alike == a->extra && get_strays(a) <= get_strays(b) + 2) ||
      (is_whole_run(a) && !is_whole_run(b) &&
       get_strays(a) <= get_strays(b) + (a->reading->form > FORM_MIXED)) ||
      get_strays(a) < get_strays(b))
    return a->reading;
  if (fewer->is_right)
    return a->loose + a->alike == 0 || !mz_order_is_likely(a->reading->order) ? fewer : NULL;
  if (get_strays(a) > get_strays(b))
    return is_whole_run(b) || !mz_order_is_likely(a->reading->order) ? fewer : NULL;
  return a->reading->form >= fewer->form && a->reading->order->faults <= fewer->order->faults
             ? a->reading
             : NULL;
}

static gboolean names_all(const Reading *reading) {
  return g_hash_table_size(reading->order->named) + 1 >=
         reading->order->mentions->space->state_count;
}

/* A run is preferred to a scrap or to noise, unless it may be a mere list of the nodes. */
static const Reading *prefer_whole_run(const Side *a, const Side *b) {
  const Reading *other = b->reading;
  if (names_all(a->reading) && mz_order_is_sorted(a->reading->order) && a->shared == 0 &&
      other->count >= MZ_LEAST_SERIES && other->form == FORM_WHOLE && !is_interleaved(a, b))
    return NULL;
  const gboolean is_scrap =
      !other->is_right &&
      (other->count < MZ_LEAST_SERIES || 2 * other->count <= a->reading->count) &&
      other->count < a->reading->count &&
      (!is_whole_run(b) || other->count < MZ_LEAST_SERIES ||
       (a->reading->is_right && get_strays(b) > 0));
  const gboolean is_beaten =
      is_whole_run(a) && !is_whole_run(b) &&
      !(a->reading->is_walk &&
        (!a->reading->is_right || mz_order_is_unbroken(a->reading->order))) &&
      (other->form <= a->reading->form || a->reading->is_right) &&
      (a->reading->is_right || is_like(a, b) || 3 * other->count <= 2 * a->reading->count);
  const gboolean is_noise =
      (!mz_order_is_likely(other->order) && other->form < a->reading->form &&
       mz_order_is_likely(a->reading->order) && a->reading->count >= MZ_LEAST_SERIES &&
       !a->reading->is_walk) ||
      ((a->reading->is_right
            ? a->reading->form == FORM_WHOLE
            : is_whole_run(a) && a->reading->form >= FORM_HEADS && a->reading->order->faults == 1 &&
                  mz_order_is_in_one_line(other->order)) &&
       !a->reading->is_walk && get_strays(b) > 0 && 2 * other->order->faults > other->count);
  return is_noise ||
                 (is_scrap &&
                  (mz_order_is_likely(a->reading->order) || a->reading->form == FORM_WHOLE)) ||
                 is_beaten
             ? a->reading
             : NULL;
}

/* Of two that run side by side. */
static const Reading *prefer_plainer(const Side *a, const Side *b) {
  const Reading *one = a->reading;
  const Reading *other = b->reading;
  if (!is_interleaved(a, b) && !is_like(a, b))
    return NULL;
  if (one->is_right)
    return one->form > other->form || other->order->faults > 2 ||
                   (one->form == other->form && (is_like(a, b) || has_repeats(other->order)))
               ? one
               : NULL;
  if (one->form > other->form)
    return !other->is_right && (one->order->is_finished || !other->order->is_finished) &&
                   get_strays(a) <= get_strays(b) + 1 && 3 * one->count >= 2 * other->count
               ? one
               : NULL;
  return one->form == other->form &&
                 one->order->faults + get_strays(a) + 2 <= other->order->faults + get_strays(b) &&
                 one->count + 1 >= other->count
             ? one
             : NULL;
}

static gboolean is_called_path(const Reading *reading) {
  return mz_layout_is_called(reading->order->mentions, get_step(reading, 0), MZ_TERM_PATH);
}

/* A path may happen to be a right order too, and then only its label tells. */
static gboolean is_path(const Reading *reading) {
  return (reading->is_walk && !reading->is_right) ||
         (reading->order->is_finished && mz_order_is_unbroken(reading->order) &&
          is_called_path(reading));
}

/* Whether `b` lists the nodes that `a` generates, as it does so. */
static gboolean generates(const MzOrder *a, const MzOrder *b) {
  gsize last = 1;
  for (guint i = 1; i < b->steps->len; i++) {
    const gsize parent = mz_counts_get(a->reached, mz_order_get_mention(b, i)->state);
    if (parent < last && mz_order_get(b, i)->judgement != MZ_JUDGED_IMPOSSIBLE)
      return FALSE;
    last = MAX(last, parent);
  }
  return g_hash_table_size(b->named) > g_hash_table_size(a->named) + 1;
}

/* Whether `b` is a way through only some of the nodes of `a`. If it alone is right, it must come
 * after, and `a` must be no mere list. */
static gboolean is_path_of(const Reading *a, const Reading *b) {
  if (!b->is_walk || b->count >= a->count || !a->order->is_finished || a->order->strays > 0 ||
      a->form < FORM_HEADS ||
      (get_step(b, 0)->anchor < mz_order_get_last(a->order)->anchor && b->is_right &&
       !a->is_right) ||
      (!a->is_right && (generates(b->order, a->order) ||
                        (b->is_right && (names_all(a) || 3 * a->order->faults > a->count)) ||
                        (mz_order_is_sorted(a->order) && mz_order_is_in_one_line(a->order)))))
    return FALSE;
  for (guint i = 0; i < b->count; i++)
    if (mz_counts_get(a->order->named, get_step(b, i)->state) == 0 &&
        !mz_names_goal(a->order->mentions->space, get_step(b, i)))
      return FALSE;
  return TRUE;
}

/* Whether `b` names a node for each column, over a table that has a row for each step of `a`. */
static gboolean is_heading_of(const Reading *a, const Reading *b) {
  const MzToken *first = get_step(b, 0)->first;
  const MzToken *last = mz_order_get_last(b->order)->first;
  return first->line == last->line && first->field + MZ_LEAST_SERIES <= last->field &&
         last->line < get_step(a, 0)->first->line && a->form >= FORM_HEADS &&
         a->count >= MZ_LEAST_SERIES && a->order->is_finished && mz_order_is_likely(a->order) &&
         !mz_order_is_in_one_line(a->order) && get_step(a, 1)->first->field <= first->field &&
         !has_repeats(a->order);
}

/* Of two in different parts of the text, one is the path, a sorted set, or all that is generated.
 */
static const Reading *prefer_order(const Side *a, const Side *b) {
  const Reading *one = a->reading;
  const Reading *other = b->reading;
  if (is_interleaved(a, b) || is_like(a, b) || one->count < 2)
    return NULL;
  if (is_path_of(one, other) || is_heading_of(one, other))
    return one;
  if (is_path_of(other, one) || is_heading_of(other, one))
    return NULL;
  if (is_path(other) &&
      (!(one->is_walk || is_path(one)) || (other->is_walk && !one->is_walk) ||
       (is_called_path(other) && !is_called_path(one))) &&
      (one->order->is_finished || 2 * one->count > other->count))
    return one;
  if (mz_order_is_sorted(other->order) && !other->is_right &&
      (names_all(other) ||
       (!mz_order_is_in_one_line(one->order) && mz_order_is_in_one_line(other->order) &&
        other->count == g_hash_table_size(one->order->named))) &&
      !is_path(one) && mz_order_is_likely(one->order) && one->count >= MZ_LEAST_SERIES)
    return one;
  if (one->is_walk || !is_whole_run(a) || (other->is_right && !one->is_right))
    return NULL;
  return (generates(one->order, other->order) && one->order->faults <= other->order->faults) ||
                 (other->form < FORM_HEADS && one->form > other->form)
             ? one
             : NULL;
}

static gboolean disagree(const Reading *a, const Reading *b) {
  return a->order->first_wrong != b->order->first_wrong;
}

/* One is right only by leaving out some of the other, which is likely too. */
static gboolean is_contested_part(const Side *a, const Side *b) {
  const Side *part = a->reading->is_right ? a : b;
  const Side *whole = part == a ? b : a;
  return part->reading->is_right && part->extra == 0 && whole->extra > 0 &&
         mz_order_is_likely(whole->reading->order);
}

/* Whatever a test says, a poor run does not beat one that is as long and has at most a slip. */
static gboolean is_upset(const Reading *winner, const Reading *loser) {
  return winner->order->strays > 0 && winner->order->faults >= MZ_LEAST_SERIES &&
         loser->order->is_finished && loser->order->strays == 0 && loser->order->faults <= 1 &&
         loser->count + 1 >= winner->count && loser->form >= winner->form && !is_called_path(loser);
}

/* The first few tests tell steps from other things. Only those count where both give one verdict.
 */
static const Reading *weigh(const Reading *one, const Reading *other) {
  static const Test tests[] = {prefer_child, prefer_expanded,  prefer_order,  prefer_unmixed,
                               weigh_extras, prefer_whole_run, prefer_plainer};
  const Side a = compare(one, other);
  const Side b = compare(other, one);
  const gsize count = is_contested_part(&a, &b) ? WEIGHS_EXTRAS + 1 : G_N_ELEMENTS(tests);
  for (gsize i = 0; i < (disagree(one, other) ? count : TELLING_TESTS); i++) {
    const Reading *winner = try_both_ways(tests[i], &a, &b);
    const Side *loser = winner == one ? &b : &a;
    if (winner != NULL && !is_upset(winner, loser->reading) &&
        (winner->order->is_finished ||
         (tests[i] == prefer_child && has_repeats(loser->reading->order) &&
          winner->order->faults < loser->reading->order->faults) ||
         !is_whole_run(loser) || is_path(loser->reading)))
      return winner;
  }
  return NULL;
}

static const Reading *get_reading(const Pool *pool, guint index) {
  return &g_array_index(pool->readings, Reading, index);
}

/* Each of the likeliest readings against each other. */
static void weigh_all(Pool *pool) {
  Reading *readings = (Reading *)pool->readings->data;
  for (guint i = 0; i < pool->readings->len; i++) {
    for (guint j = 0; j < i; j++) {
      const Reading *winner = weigh(&readings[i], &readings[j]);
      readings[i].beaten_by |= (guint64)(winner == &readings[j]) << j;
      readings[j].beaten_by |= (guint64)(winner == &readings[i]) << i;
    }
  }
}

/* The first that disagrees and is not answered: by this reading, or by an unbeaten one that agrees;
 * or by any at all, if it is wrong and has more strays. */
static const Reading *find_rival(const Pool *pool, guint index) {
  const Reading *reading = get_reading(pool, index);
  guint64 allies = 0;
  for (guint i = 0; i < pool->readings->len; i++)
    allies |= (guint64)(!disagree(reading, get_reading(pool, i)) &&
                        (i == index || get_reading(pool, i)->beaten_by == 0))
              << i;
  for (guint i = 0; i < pool->readings->len; i++) {
    const Reading *rival = get_reading(pool, i);
    const gboolean is_weak =
        !rival->is_right && rival->beaten_by != 0 && rival->order->strays > reading->order->strays;
    if ((reading->beaten_by >> i & 1) ||
        (disagree(reading, rival) && !(rival->beaten_by & allies) && !is_weak))
      return rival;
  }
  return NULL;
}

/* Of those that have no rival, the first that beats most. */
static Reading *find_best(const Pool *pool) {
  Reading *best = NULL;
  guint most = 0;
  for (guint i = 0; i < pool->readings->len; i++) {
    Reading *reading = &g_array_index(pool->readings, Reading, i);
    guint wins = 1;
    for (guint j = 0; j < pool->readings->len; j++)
      wins += get_reading(pool, j)->form == FORM_WHOLE &&
              get_reading(pool, j)->order->is_finished &&
              (get_reading(pool, j)->beaten_by >> i & 1);
    if (wins > most && mz_order_is_likely(reading->order) &&
        (best == NULL || reading->form >= best->form) && find_rival(pool, i) == NULL) {
      best = reading;
      most = wins;
    }
  }
  return best;
}

/* Where the two part ways. */
static const MzToken *find_fork(const Reading *a, const Reading *b) {
  guint step = 0;
  while (step + 1 < b->count && step < a->count &&
         get_step(a, step)->anchor == get_step(b, step)->anchor)
    step++;
  return get_step(b, step)->anchor;
}

/* Where a wrong reading that is as plain names the same node beside most steps of a right one, the
 * first place where it does not. The front of an open list stands a line before its step. */
static const MzToken *find_twin_fork(const Reading *right, const Reading *other) {
  const MzToken *fork = NULL;
  guint same = 0;
  if (other->is_right || other->form < MAX(right->form, FORM_HEADS) || other->order->is_partial ||
      mz_order_is_in_one_line(other->order))
    return NULL;
  for (guint i = 0; i < MIN(right->count, other->count); i++) {
    const MzMention *own = get_step(right, i);
    const MzMention *twin = get_step(other, i);
    same += own->state == twin->state && own->anchor != twin->anchor &&
            twin->first->line - own->first->line <= (guint32)right->order->is_partial;
    fork = fork == NULL && own->state != twin->state ? twin->anchor : fork;
  }
  return same >= MZ_LEAST_SERIES && 2 * same > right->count ? fork : NULL;
}

static int compare_likelihood(gconstpointer first, gconstpointer second) {
  const Reading *a = first;
  const Reading *b = second;
  const int keys[] = {b->order->is_finished - a->order->is_finished,
                      mz_order_is_likely(b->order) - mz_order_is_likely(a->order),
                      (a->is_walk && is_called_path(a)) - (b->is_walk && is_called_path(b)),
                      (int)b->form - (int)a->form,
                      a->order->is_partial - b->order->is_partial,
                      mz_order_is_in_one_line(a->order) - mz_order_is_in_one_line(b->order),
                      (int)(b->count - 2 * b->order->faults) -
                          (int)(a->count - 2 * a->order->faults),
                      (int)get_step(b, 0)->anchor->start - (int)get_step(a, 0)->anchor->start};
  gsize i = 0;
  while (i + 1 < G_N_ELEMENTS(keys) && keys[i] == 0)
    i++;
  return keys[i];
}

/* Plain answers */

/* Whether its names are 1, 2, 3 and so on, among other numbers. */
static gboolean only_counts(const MzOrder *order) {
  const MzTokens *tokens = order->mentions->tokens;
  guint done = 0;
  gboolean has_others = FALSE;
  for (const MzToken *token = mz_order_get_mention(order, 0)->first; done < order->steps->len;
       token++) {
    const MzMention *next = mz_order_get_mention(order, done);
    if (token < next->first)
      has_others |= token->kind == MZ_TOKEN_NUMBER;
    else if (next->end != token + 1 || token->kind != MZ_TOKEN_NUMBER ||
             mz_tokens_read_number(tokens, token).value !=
                 mz_tokens_read_number(tokens, mz_order_get_mention(order, 0)->first).value +
                     done++)
      return FALSE;
  }
  return has_others;
}

/* Where every mention is set out like the next, in one line or one to a line, they are all steps,
 * however unlikely. A sorted set has no order. */
static MzOrder *read_plainly(const MzTask *task, const MzMentions *mentions) {
  const MzMention *first = mz_mentions_get(mentions, 0);
  g_autoptr(GPtrArray) members = g_ptr_array_new();
  gboolean has_words = FALSE;
  guint lines = 1;
  for (const MzMention *mention = first; mention < mz_mentions_get_end(mentions); mention++) {
    if (mention > first &&
        mz_layout_hash_gap(mentions, mention, &has_words) !=
            mz_layout_hash_gap(mentions, mention > first + 1 ? mention - 1 : mention, &has_words))
      return NULL;
    lines += mention > first && mention->anchor->line != mention[-1].anchor->line;
    g_ptr_array_add(members, (gpointer)mention);
  }
  if ((lines != members->len && (lines > 1 || has_words)) || first->keys[MZ_KEY_ANY] == 0)
    return NULL;
  MzOrder *order = mz_order_play(task, mentions, members, MZ_PLAY_EXACTLY);
  if (order->steps->len == 0 || (has_words && has_repeats(order)) || only_counts(order) ||
      (order->first_wrong == 1 && mz_order_is_sorted(order) &&
       mz_counts_get(order->named, mentions->space->start) > 0))
    g_clear_pointer(&order, mz_order_free);
  return order;
}

/* Whether the layout bears a reading out so well that it may be called wrong. A mixture must hold
 * every mention in its reach. */
static gboolean is_plain_enough(const Reading *reading) {
  if (reading->form == FORM_MIXED)
    return mz_order_get_last(reading->order) - get_step(reading, 0) <
               reading->count + reading->order->passes &&
           !has_repeats(reading->order) && 2 * reading->order->faults <= reading->count;
  if (!reading->order->is_finished && reading->order->strays > 0 && has_repeats(reading->order))
    return FALSE;
  return reading->form > FORM_LISTS && (reading->count >= MZ_LEAST_SERIES ||
                                        reading->count == reading->order->mentions->list->len);
}

static const MzToken *find_first_wrong(const Reading *reading) {
  return get_step(reading, CLAMP(reading->order->first_wrong, 1, reading->count) - 1)->anchor;
}

static const MzToken *find_doubt(const Pool *pool, const Reading *best) {
  if (!(best->is_right || is_plain_enough(best)) || only_counts(best->order))
    return find_first_wrong(best);
  const MzToken *fork = NULL;
  for (guint i = 0; i < pool->readings->len && best->is_right && fork == NULL; i++)
    fork = find_twin_fork(best, get_reading(pool, i));
  return fork;
}

static void clear_reading(gpointer reading) {
  g_clear_pointer(&((Reading *)reading)->order, mz_order_free);
}

MzChosenOrder mz_readings_choose(const MzTask *task, const GPtrArray *spellings) {
  g_autoptr(GArray) readings = g_array_sized_new(FALSE, FALSE, sizeof(Reading), 1);
  g_autoptr(GHashTable) tried = mz_counts_new();
  g_array_set_clear_func(readings, clear_reading);
  Pool pool = {task, readings, tried};
  for (guint i = 0; i < spellings->len; i++)
    try_spelling(&pool, spellings->pdata[i]);
  g_auto(MzTable) table = mz_table_find(task, spellings);
  const MzOrder *column = settle_table(&pool, &table);
  Reading *first = (Reading *)readings->data;
  if (column != NULL && (table.hole != NULL || !mz_order_is_likely(column))) {
    const MzToken *doubt = table.hole != NULL ? table.hole : find_first_wrong(first);
    return (MzChosenOrder){.order = g_steal_pointer(&first->order), .doubt = doubt};
  }
  g_array_sort(readings, compare_likelihood);
  g_array_set_size(readings, MIN(readings->len, MOST_WEIGHED));
  weigh_all(&pool);
  Reading *best = find_best(&pool);
  MzOrder *plain = (best == NULL || !best->order->is_finished) && spellings->len > 0
                       ? read_plainly(task, spellings->pdata[0])
                       : NULL;
  if (plain != NULL || readings->len == 0)
    return (MzChosenOrder){.order = plain};
  if (best != NULL) {
    const MzToken *doubt = find_doubt(&pool, best);
    const gboolean is_column = best->order == column;
    return (MzChosenOrder){g_steal_pointer(&best->order), doubt, .is_column = is_column};
  }
  const Reading *rival = find_rival(&pool, 0);
  const MzToken *doubt = rival != NULL ? find_fork(first, rival) : find_first_wrong(first);
  return (MzChosenOrder){.order = g_steal_pointer(&first->order), .doubt = doubt};
}
