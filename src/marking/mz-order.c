#include "mz-order.h"

#include "mz-memory.h"

#include <glib/gi18n.h>

enum {
  BYTES_FOR_A_STEP = 512,
  /* Each of these takes a look at every waiting node, so an answer is followed past only so many.
   */
  MOST_FAULTS = 1000,
  STEPS_FOR_A_STRAY = 4,
  LEAST_SORTED = 4,
  UNSAID_STEPS = 3,    /* the start, the goal, and finding that there is no path */
  LONGEST_REMARK = 16, /* in tokens */
};

typedef enum {
  REMARK_NEW,
  REMARK_ON_STEP,
  REMARK_ON_PASS,
} Remark;

typedef struct {
  const MzSpace *space;
  gboolean has_passes;
  MzPlay play;
  MzMarker *marker;
  MzOrder *order;
  GHashTable *astray;    /* the states that impossible steps lead to */
  GHashTable *remarks;   /* from each that has been seen to its Remark */
  GHashTable *on_passes; /* and to how often it marks a pass, */
  GHashTable *on_steps;  /* or a right step */
  GHashTable *in_pass;   /* the states that this pass has named */
} Player;

MzMarker *mz_task_new_marker(const MzTask *task, guint steps) {
  const gboolean may_restart = (task->problem->traits & MZ_TRAIT_THRESHOLDS) != 0; /* unsaid */
  return mz_marker_new_short(task->problem, task->strict, may_restart ? 0 : steps + UNSAID_STEPS,
                             NULL);
}

static void note_successors(const MzSpace *space, MzState state, GHashTable *table, guint step) {
  MzArcs arcs;
  mz_space_list_arcs(space, state, MZ_SIDE_FORWARD, &arcs);
  for (guint i = 0; i < arcs.count; i++)
    if (mz_counts_get(table, arcs.items[i].to) == 0)
      mz_counts_set(table, arcs.items[i].to, step);
}

/* The first word or sign that is said of a mention, as in "A (cut off)" or "A: 7 > 5". A word that
 * only leads on to the next mention is none. */
static guint64 find_remark(const MzMentions *mentions, const MzMention *mention) {
  const MzToken *next = mention + 1 < mz_mentions_get_end(mentions) ? mention[1].first : NULL;
  for (const MzToken *token = mention->end;
       token != next && !mz_token_is_any(token, "\n;.") && token < mention->end + LONGEST_REMARK;
       token++) {
    const gboolean is_sign = mz_token_is_any(token, "✗✘×❌!*") ||
                             (mz_token_is(token, '>') && !mz_token_is_any(token - 1, "-="));
    if (is_sign || (mz_mentions_is_word(mentions, token) && token + 1 != next))
      return token->hash;
  }
  return 0;
}

/* Whether a threshold is spoken of since the mention before. */
static gboolean follows_threshold(const MzMentions *mentions, const MzMention *mention) {
  for (const MzToken *token = mention->first;
       mention > mz_mentions_get(mentions, 0) && token > mention[-1].end &&
       token > mention->first - LONGEST_REMARK;
       token--)
    if (mz_tokens_is_term(mentions->tokens, token, MZ_TERM_THRESHOLD) &&
        token->line == mention->first->line)
      return TRUE;
  return FALSE;
}

/* A remark that no step has had marks a pass, where there can be one. The start, which is always on
 * the path, may begin an iteration with any.
 */
static gboolean take_as_pass(Player *player, const MzMention *mention, MzJudgement judgement) {
  if (!(player->play & (MZ_PLAY_TRIMMED | MZ_PLAY_WITHOUT_PASSES)) ||
      (mention->state == player->space->start &&
       follows_threshold(player->order->mentions, mention)))
    return FALSE;
  const guint64 remark = find_remark(player->order->mentions, mention);
  const Remark known = mz_counts_get(player->remarks, remark);
  const gboolean is_marked = remark != 0 && known != REMARK_ON_STEP;
  const gboolean may_be =
      (is_marked && (judgement != MZ_JUDGED_RIGHT || mention->state != player->space->start ||
                     known == REMARK_ON_PASS)) ||
      (judgement != MZ_JUDGED_RIGHT && (player->play & MZ_PLAY_WITHOUT_PASSES));
  const gboolean is_pass = may_be && mz_marker_passes(player->marker, mention->state);
  mz_counts_set(player->remarks, remark, is_pass && is_marked ? REMARK_ON_PASS : REMARK_ON_STEP);
  if (is_pass && is_marked)
    mz_counts_add(player->on_passes, remark);
  else if (judgement == MZ_JUDGED_RIGHT && remark != 0)
    mz_counts_add(player->on_steps, remark);
  return is_pass;
}

/* Whether the search has run its course, and this begins something else, such as the path. */
static gboolean begins_section(const Player *player, const MzMention *mention,
                               MzJudgement judgement) {
  const MzOrder *order = player->order;
  if (!(player->play & MZ_PLAY_TRIMMED) || judgement == MZ_JUDGED_RIGHT || order->steps->len == 0)
    return FALSE;
  const MzMention *last = mz_order_get_last(order);
  const gboolean is_start = mention->state == player->space->start;
  const gboolean is_apart =
      (mention->keys[MZ_KEY_LABEL] != last->keys[MZ_KEY_LABEL] &&
       (mention->is_new_role || mention->role == last->role || !mention->is_entry)) ||
      (is_start && mention->is_head &&
       (mention->after_break || (!mention->is_tail && !mention->is_entry)));
  const gboolean is_through =
      mz_marker_is_over(player->marker) || mz_names_goal(player->space, last);
  const gboolean may_be_through =
      order->is_finished && is_start &&
      (!player->has_passes || mz_leads_to(player->space, last->state, player->space->goals[0]));
  const gboolean goes_on = mention->first->line == last->first->line && mention->is_tail &&
                           !mention->is_titled && !mz_names_goal(player->space, last);
  return is_apart && !goes_on && (is_through || may_be_through);
}

static void note_fault(Player *player, const MzMention *mention) {
  MzOrder *order = player->order;
  if (order->faults++ > 0)
    return;
  order->first_wrong = order->steps->len + 1;
  order->choices = mz_marker_list_choices(player->marker);
  if (mention != NULL)
    order->reason =
        mention->state == MZ_NO_STATE
            ? g_strdup(mention->fault != NULL ? mention->fault : _("That move cannot be made."))
            : mz_marker_explain(player->marker, mention->state);
  else
    order->reason = g_strdup_printf(
        _("The answer is right so far but unfinished: the search goes on with %s."),
        MZ_NAME(&mz_marker_get_search(player->marker)->problem, mz_path_get(order->choices, 0)));
}

static gboolean leads_to_goal(const MzSpace *space, MzState state) {
  MzArcs arcs;
  mz_space_list_arcs(space, state, MZ_SIDE_FORWARD, &arcs);
  gboolean leads = mz_space_is_goal(space, state);
  for (guint i = 0; i < arcs.count; i++)
    leads |= mz_space_is_goal(space, arcs.items[i].to);
  return leads;
}

/* What can follow an impossible step follows from it. So does what could follow a step that was
 * left out before it. */
static void go_astray(Player *player, MzState state, guint step) {
  const MzOrder *order = player->order;
  note_successors(player->space, state, player->astray, step);
  MzArcs arcs;
  mz_space_list_arcs(player->space, state, MZ_SIDE_BACKWARD, &arcs);
  for (guint i = 0; i < arcs.count && order->strays == 1 && order->first_wrong == step; i++)
    if (mz_counts_get(order->reached, arcs.items[i].to) > 0 &&
        mz_counts_get(order->named, arcs.items[i].to) == 0)
      note_successors(player->space, arcs.items[i].to, player->astray, step);
}

static void add_step(Player *player, const MzMention *mention, MzJudgement judgement) {
  MzOrder *order = player->order;
  const MzState state = mention->state;
  const guint number = order->steps->len + 1;
  const gboolean is_new = mz_counts_get(order->named, state) == 0;
  const gboolean may_follow = mz_counts_add(player->in_pass, state) == 0;
  MzCandidate node = {.parent = state};
  if (judgement != MZ_JUDGED_RIGHT)
    note_fault(player, mention);
  if (judgement != MZ_JUDGED_IMPOSSIBLE)
    mz_marker_take(player->marker, state, &node);
  else if (!may_follow || mz_counts_get(player->astray, state) == 0)
    order->strays++;
  if (node.parent == MZ_NO_STATE && judgement != MZ_JUDGED_IMPOSSIBLE) {
    order->strays += judgement == MZ_JUDGED_SLIP;
    g_hash_table_remove_all(player->astray);
    g_hash_table_remove_all(player->in_pass);
  }
  g_array_append_vals(
      order->steps,
      &(MzOrderStep){mention, judgement, node.g, node.threshold, node.parent == MZ_NO_STATE}, 1);
  if (state != MZ_NO_STATE && judgement == MZ_JUDGED_IMPOSSIBLE && may_follow &&
      order->faults < MOST_FAULTS)
    go_astray(player, state, number);
  if (state != MZ_NO_STATE && is_new) {
    mz_counts_set(order->named, state, number);
    note_successors(player->space, state, order->reached, number);
    order->is_finished |= leads_to_goal(player->space, state);
  }
}

static void take_roots(MzMarker *marker) {
  while (!mz_marker_is_over(marker) && mz_marker_get_next(marker)->parent == MZ_NO_STATE)
    mz_marker_take(marker, mz_marker_get_next(marker)->state, NULL);
}

static gboolean has_had_enough(const Player *player) {
  const MzOrder *order = player->order;
  return ((player->play & MZ_PLAY_TO_FIRST_FAULT) && order->faults > 0) ||
         ((player->play & MZ_PLAY_WHILE_LIKELY) &&
          order->strays > STEPS_FOR_A_STRAY + order->steps->len / 2);
}

static void play_all(Player *player, const GPtrArray *members) {
  MzOrder *order = player->order;
  for (guint i = 0; i < members->len && !has_had_enough(player); i++) {
    const MzMention *mention = members->pdata[i];
    if (player->play & MZ_PLAY_WITH_START)
      take_roots(player->marker);
    const gboolean is_lost = order->faults >= MOST_FAULTS;
    const MzJudgement judgement =
        is_lost ? MZ_JUDGED_IMPOSSIBLE : mz_marker_judge(player->marker, mention->state, NULL);
    if (begins_section(player, mention, judgement))
      break;
    const gboolean is_ending =
        i + 1 == members->len && judgement == MZ_JUDGED_RIGHT &&
        mz_names_goal(player->space, mention) &&
        mz_counts_get(player->remarks, find_remark(order->mentions, mention)) != REMARK_ON_PASS;
    if (!is_lost && !is_ending && take_as_pass(player, mention, judgement))
      order->first_pass = order->passes++ == 0 ? mention : order->first_pass;
    else
      add_step(player, mention, judgement);
  }
}

/* The goal may be left unsaid. */
static void finish(Player *player) {
  MzOrder *order = player->order;
  g_autoptr(GArray) choices = mz_marker_list_choices(player->marker);
  for (guint i = 0; i < choices->len && !mz_marker_is_over(player->marker); i++)
    if (mz_space_is_goal(player->space, mz_path_get(choices, i)))
      mz_marker_take(player->marker, mz_path_get(choices, i), NULL);
  if (!mz_marker_is_over(player->marker) && order->faults == 0)
    note_fault(player, NULL);
  const MzSearch *search = mz_marker_get_search(player->marker);
  order->is_finished |= mz_marker_is_over(player->marker);
  order->is_found = search->status == MZ_STATUS_FOUND;
  order->cost = search->cost;
  order->script = mz_marker_dup_script(player->marker);
}

/* Leaves only the remarks that were taken to mark passes, but stand on as many steps. */
static void keep_mistaken_remarks(const Player *player) {
  GHashTableIter iter;
  gpointer remark = NULL;
  gpointer count = NULL;
  g_hash_table_remove_all(player->remarks);
  for (g_hash_table_iter_init(&iter, player->on_passes);
       g_hash_table_iter_next(&iter, &remark, &count);)
    if (mz_counts_get(player->on_steps, GPOINTER_TO_SIZE(remark)) >= GPOINTER_TO_SIZE(count))
      mz_counts_set(player->remarks, GPOINTER_TO_SIZE(remark), REMARK_ON_STEP);
}

static MzOrder *play_once(const MzTask *task, const MzMentions *mentions, const GPtrArray *members,
                          MzPlay play, GHashTable *remarks) {
  MzOrder *order = g_new(MzOrder, 1);
  *order = (MzOrder){.mentions = mentions,
                     .steps = g_array_new(FALSE, FALSE, sizeof(MzOrderStep)),
                     .named = mz_counts_new(),
                     .reached = mz_counts_new()};
  g_auto(MzClaim) claim = {0};
  g_autoptr(MzMarker) marker = mz_memory_claim(&claim, (gsize)members->len * BYTES_FOR_A_STEP, NULL)
                                   ? mz_task_new_marker(task, members->len)
                                   : NULL;
  g_autoptr(GHashTable) astray = mz_counts_new();
  g_autoptr(GHashTable) in_pass = mz_counts_new();
  g_autoptr(GHashTable) on_passes = mz_counts_new();
  g_autoptr(GHashTable) on_steps = mz_counts_new();
  Player player = {task->problem->space,
                   (task->problem->traits & MZ_TRAIT_THRESHOLDS) != 0,
                   play,
                   marker,
                   order,
                   astray,
                   remarks,
                   on_passes,
                   on_steps,
                   in_pass};
  if (marker != NULL) {
    play_all(&player, members);
    finish(&player);
  }
  *task->lacks_memory |= marker == NULL || !mz_marker_check_memory(marker, NULL);
  keep_mistaken_remarks(&player);
  return order;
}

MzOrder *mz_order_play(const MzTask *task, const MzMentions *mentions, const GPtrArray *members,
                       MzPlay play) {
  g_autoptr(GHashTable) remarks = mz_counts_new();
  g_autoptr(MzOrder) order = play_once(task, mentions, members, play, remarks);
  return g_hash_table_size(remarks) > 0 ? play_once(task, mentions, members, play, remarks)
                                        : g_steal_pointer(&order);
}

GPtrArray *mz_order_list_members(const MzOrder *order) {
  GPtrArray *members = g_ptr_array_sized_new(order->steps->len);
  for (guint i = 0; i < order->steps->len; i++)
    g_ptr_array_add(members, (gpointer)mz_order_get_mention(order, i));
  return members;
}

MzOrder *mz_order_replay(const MzOrder *order, const MzTask *task, MzPlay play) {
  g_autoptr(GPtrArray) members = mz_order_list_members(order);
  MzOrder *again = mz_order_play(task, order->mentions, members, play);
  again->is_partial = order->is_partial;
  return again;
}

void mz_order_free(MzOrder *order) {
  g_array_unref(order->steps);
  g_hash_table_unref(order->named);
  g_hash_table_unref(order->reached);
  g_clear_pointer(&order->choices, g_array_unref);
  g_clear_pointer(&order->script, g_array_unref);
  g_free(order->reason);
  g_free(order);
}

guint mz_order_count_shared(const MzOrder *a, const MzOrder *b) {
  guint step = 0;
  while (step < MIN(a->steps->len, b->steps->len) &&
         mz_order_get_mention(a, step)->anchor == mz_order_get_mention(b, step)->anchor)
    step++;
  return step;
}

const MzMention *mz_order_find_fork(const MzOrder *a, const MzOrder *b) {
  const guint step = mz_order_count_shared(a, b);
  const MzOrder *longer = step < b->steps->len ? b : a;
  return step < longer->steps->len ? mz_order_get_mention(longer, step) : NULL;
}

gboolean mz_order_is_likely(const MzOrder *order) {
  return order->steps->len > 0 && order->first_wrong != 1 &&
         order->strays * STEPS_FOR_A_STRAY <= order->steps->len + 1;
}

gboolean mz_order_has_repeats(const MzOrder *order) {
  guint known = 0;
  for (guint i = 0; i < order->steps->len; i++)
    known += mz_order_get_mention(order, i)->state != MZ_NO_STATE;
  return g_hash_table_size(order->named) < known &&
         !(order->mentions->space->rules.algorithm->traits & MZ_TRAIT_THRESHOLDS);
}

/* Whether a step begins a line in words of its own, and does not just carry on a wrapped one. */
static gboolean breaks_off(const MzOrder *order, guint index) {
  const MzMention *step = mz_order_get_mention(order, index);
  const MzMention *before = mz_order_get_mention(order, index - 1);
  const gboolean runs_on =
      mz_token_is(step->first - 1, '\n') &&
      mz_order_get_mention(order, index - 2)->first->line == before->first->line &&
      (mz_token_is_any(step->first - 2, ",>→") ||
       mz_mentions_is_word(order->mentions, step->first - 2));
  return step->state != order->mentions->space->start &&
         !mz_names_goal(order->mentions->space, step) && !step->is_entry && !runs_on &&
         mz_layout_is_unlike(order->mentions, step, before);
}

guint mz_order_find_aside(const MzOrder *order) {
  const guint count = order->steps->len;
  if (count < MZ_LEAST_SERIES)
    return count;
  const MzMention *start = mz_order_get_mention(order, 0);
  const MzMention *model = mz_order_get_mention(order, 1);
  guint aside = count;
  guint asides = 0;
  for (guint i = count; i-- > 2;) {
    const MzMention *step = mz_order_get_mention(order, i);
    if (step->role != model->role && breaks_off(order, i) &&
        mz_layout_is_unlike(order->mentions, step, model)) {
      aside = i;
      asides++;
    }
  }
  if (asides == 1 && (model->is_entry || start->first->line == model->first->line ||
                      start->keys[MZ_KEY_OPENING] == model->keys[MZ_KEY_OPENING]))
    return aside;
  /* In free prose only the last can be told, since nothing after it shows that the steps go on. */
  if (!breaks_off(order, count - 1))
    return count;
  for (guint i = 0; i + 1 < count; i++)
    if (!mz_layout_is_unlike(order->mentions, mz_order_get_last(order),
                             mz_order_get_mention(order, i)))
      return count;
  return count - 1;
}

guint mz_order_find_afterthought(const MzOrder *order) {
  const guint count = order->steps->len;
  guint found = count;
  for (guint i = 1; i < count; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    if (step->keys[MZ_KEY_SENTENCE] || mz_names_goal(order->mentions->space, step))
      continue;
    if (found < count)
      return count;
    found = i;
  }
  for (guint i = 0; i < count && found < count; i++)
    if (i != found &&
        mz_order_get_mention(order, i)->role == mz_order_get_mention(order, found)->role)
      return count;
  return count > MZ_LEAST_SERIES + 1 ? found : count;
}

gboolean mz_order_opens_sentences(const MzOrder *order) {
  guint done = 0;
  for (const MzMention *mention = mz_order_get_mention(order, 0); done < order->steps->len;
       mention++) {
    const gboolean is_step = mention == mz_order_get_mention(order, done);
    if (is_step != mz_mention_opens_sentence(mention) || (is_step && !mention->is_tail))
      return FALSE;
    done += is_step;
  }
  return TRUE;
}

MzCost mz_order_measure_walk(const MzOrder *order) {
  const MzSpace *space = order->mentions->space;
  const guint count = order->steps->len;
  const gboolean is_reversed = count > 1 && mz_order_get_last(order)->state == space->start;
  MzState at = space->start;
  MzCost cost = count > 0 && mz_order_get_mention(order, is_reversed ? count - 1 : 0)->state == at
                    ? 0
                    : MZ_COST_INFINITE;
  for (guint i = 1; i < count && cost < MZ_COST_LIMIT; i++) {
    const MzState next = mz_order_get_mention(order, is_reversed ? count - 1 - i : i)->state;
    const MzCost move = mz_space_find_cost(space, at, next);
    cost = move == MZ_COST_INFINITE ? move : cost + move;
    at = next;
  }
  return cost < MZ_COST_LIMIT && mz_space_is_goal(space, at) ? cost : MZ_COST_INFINITE;
}

gboolean mz_order_is_sorted(const MzOrder *order) {
  const MzSpace *space = order->mentions->space;
  gboolean by_name = TRUE;
  gboolean by_number = TRUE;
  MzState last = MZ_NO_STATE;
  for (guint i = 0; i < order->steps->len; i++) {
    const MzState state = mz_order_get_mention(order, i)->state;
    if (state == MZ_NO_STATE)
      return FALSE;
    if (state == space->start || mz_space_is_goal(space, state)) /* which often stand at the ends */
      continue;
    by_name &= last == MZ_NO_STATE ||
               space->methods->rank_name(space, last) < space->methods->rank_name(space, state);
    by_number &= last == MZ_NO_STATE || last < state;
    last = state;
  }
  return (by_name || by_number) && order->steps->len >= LEAST_SORTED;
}
