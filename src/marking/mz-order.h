/* Some of an answer's mentions, taken as the order of expansions and played through a marker. */
#pragma once

#include "mz-layout.h"
#include "mz-marker.h"

/* What answers are held to. Once memory has run out, no result means anything. */
typedef struct {
  const MzProblem *problem;
  gboolean strict;
  gboolean *lacks_memory;
} MzTask;

/* For an answer of at most so many steps. NULL if memory runs out. */
MzMarker *mz_task_new_marker(const MzTask *task, guint steps);

typedef enum {
  MZ_PLAY_EXACTLY = 0,
  MZ_PLAY_TO_FIRST_FAULT = 1 << 0,
  MZ_PLAY_WHILE_LIKELY = 1 << 1,   /* it gives up where most steps are strays */
  MZ_PLAY_TRIMMED = 1 << 2,        /* without a later section, or passes that are remarked on */
  MZ_PLAY_WITHOUT_PASSES = 1 << 3, /* without any: see mz_marker_passes() */
  MZ_PLAY_WITH_START = 1 << 4,     /* the start is taken unsaid */
} MzPlay;

typedef struct {
  const MzMention *mention;
  MzJudgement judgement;
  MzCost g; /* these three unless it is impossible */
  MzCost threshold;
  gboolean begins_pass;
} MzOrderStep;

typedef struct {
  const MzMentions *mentions;
  GArray *steps; /* of MzOrderStep */
  guint faults;
  /* The impossible steps, but for those that follow from an earlier one. A wrong answer has few,
   * and a wrong reading many. */
  guint strays;
  guint passes; /* that were left out */
  const MzMention *first_pass;
  gboolean is_finished; /* it gets as far as a goal, rightly or not */
  gboolean is_partial;  /* it takes one end of lists that hold more */
  GHashTable *named;    /* from a state to the first step that names it, from 1 */
  GHashTable *reached;  /* and to the first that leads to it */

  guint first_wrong; /* from 1, and past the last step if that is too soon; 0 if it is right */
  GArray *choices;   /* the MzStates that were right there */
  char *reason;
  GArray *script; /* with a goal that was left unsaid */
  gboolean is_found;
  MzCost cost; /* of the path */
} MzOrder;

/* `members` are MzMentions' addresses, in the order of the text. */
MzOrder *mz_order_play(const MzTask *task, const MzMentions *mentions, const GPtrArray *members,
                       MzPlay play);
/* The same steps again. */
MzOrder *mz_order_replay(const MzOrder *order, const MzTask *task, MzPlay play);
void mz_order_free(MzOrder *order);

/* Its steps' mentions. */
GPtrArray *mz_order_list_members(const MzOrder *order);

/* The steps that both begin with. */
guint mz_order_count_shared(const MzOrder *a, const MzOrder *b);

/* The first step of either that the other does not have in its place; or NULL. */
const MzMention *mz_order_find_fork(const MzOrder *a, const MzOrder *b);

/* Whether it could be a student's order of expansions, right or wrong. */
gboolean mz_order_is_likely(const MzOrder *order);

/* Whether it names a state twice, in a search that has no iterations. */
gboolean mz_order_has_repeats(const MzOrder *order);

/* It has no wrong step, but stops too soon. */
static inline gboolean mz_order_is_right_so_far(const MzOrder *order) {
  return order->first_wrong > order->steps->len;
}

/* The step that is set out unlike the rest, and so may be only a remark on them; or the count of
 * its steps. The ends may be worded in any way. */
guint mz_order_find_aside(const MzOrder *order);

/* Likewise the only step that does not open a sentence, if it has words of its own. */
guint mz_order_find_afterthought(const MzOrder *order);

/* Whether its verdict rests on a step, from 0. */
static inline gboolean mz_order_rests_on(const MzOrder *order, guint step) {
  return step < order->steps->len && (order->first_wrong == 0 || step < order->first_wrong);
}

/* Whether its steps are just the first nodes of the sentences, and each stands alone. */
gboolean mz_order_opens_sentences(const MzOrder *order);

/* The cost of its steps as a path from the start to a goal, or back; infinite if they are none. */
MzCost mz_order_measure_walk(const MzOrder *order);

/* Whether its states are in the order of their names or numbers, as a set is listed. */
gboolean mz_order_is_sorted(const MzOrder *order);

static inline const MzOrderStep *mz_order_get(const MzOrder *order, guint index) {
  return &g_array_index(order->steps, MzOrderStep, index);
}

static inline const MzMention *mz_order_get_mention(const MzOrder *order, guint index) {
  return mz_order_get(order, index)->mention;
}

static inline const MzMention *mz_order_get_last(const MzOrder *order) {
  return mz_order_get_mention(order, order->steps->len - 1);
}

/* Whether it names every state, or all but one. */
static inline gboolean mz_order_names_all(const MzOrder *order) {
  const gsize states = order->mentions->space->state_count;
  return states > 0 && g_hash_table_size(order->named) + 1 >= states;
}

/* But perhaps for the start. */
static inline gboolean mz_order_is_in_one_line(const MzOrder *order) {
  return mz_order_get_mention(order, order->steps->len > 1)->anchor->line ==
         mz_order_get_last(order)->anchor->line;
}

/* It has every mention from its first to its last. */
static inline gboolean mz_order_is_unbroken(const MzOrder *order) {
  return mz_order_get_last(order) - mz_order_get_mention(order, 0) < order->steps->len;
}

static inline gboolean mz_leads_to(const MzSpace *space, MzState from, MzState to) {
  return from != MZ_NO_STATE && mz_space_find_cost(space, from, to) != MZ_COST_INFINITE;
}

static inline gboolean mz_names_goal(const MzSpace *space, const MzMention *mention) {
  return mention->state != MZ_NO_STATE && mz_space_is_goal(space, mention->state);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzOrder, mz_order_free)
