#include "mz-working.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LONGEST_LEAD = 24,       /* the tokens between a term and its number */
  LONGEST_COST_LABEL = 16, /* in halves of words */
  MOST_WAYS = 64,          /* to one state, whose g are kept */
};

typedef struct {
  const MzProblem *problem;
  const MzOrder *order;
  const MzMentions *mentions;
  const MzTokens *tokens;
  guint sound;        /* the steps before the first impossible one */
  const MzToken *end; /* of the text that goes with those */
  GHashTable *ways;   /* from a state to a GArray of the g with which it was generated */
  MzWorking result;
} Checker;

static void add_span(Checker *checker, MzSpan span, const MzToken *first, const MzToken *end) {
  span.start = first->start;
  span.end = end[-1].end;
  g_array_append_vals(checker->result.spans, &span, 1);
}

/* Takes the reason. */
static void add_fault(Checker *checker, guint step, char *reason) {
  MzWorking *result = &checker->result;
  if (result->first_wrong == 0 || step < result->first_wrong) {
    g_free(result->reason);
    result->reason = g_steal_pointer(&reason);
    result->first_wrong = step;
  }
  g_free(reason);
}

static void add_doubt(Checker *checker, const MzToken *token) {
  if (checker->result.doubt == NULL)
    checker->result.doubt = token;
}

static gboolean states(const Checker *checker, MzNumber number, MzCost cost) {
  return mz_number_states(number, mz_problem_to_number(checker->problem, cost));
}

#define STATED(number) MZ_DECIMAL(MIN((number).value, 1e18), MIN((number).decimals, 9))

/* How many steps begin at or before a token. */
static guint count_steps_to(const Checker *checker, const MzToken *token) {
  guint low = 0;
  guint high = checker->order->steps->len;
  while (low < high) {
    const guint middle = (low + high) / 2;
    if (mz_order_get_mention(checker->order, middle)->first <= token)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* The first step from `index` on that begins a pass, or the count of steps. */
static guint find_pass(const Checker *checker, guint index) {
  const MzCost threshold = index > 0 ? mz_order_get(checker->order, index - 1)->threshold : -1;
  guint high = checker->sound;
  while (index < high) {
    const guint middle = (index + high) / 2;
    if (mz_order_get(checker->order, middle)->threshold > threshold)
      high = middle;
    else
      index = middle + 1;
  }
  return index;
}

/* Whether a number that follows so many steps is the threshold in force, or the next. */
static gboolean is_some_threshold(const Checker *checker, MzNumber number, guint done) {
  const guint next = find_pass(checker, done);
  return (done > 0 && states(checker, number, mz_order_get(checker->order, done - 1)->threshold)) ||
         (next < checker->sound &&
          states(checker, number, mz_order_get(checker->order, next)->threshold));
}

/* Values */

/* What a value may be said of. Values that stand alike are all said of the same. */
typedef enum {
  SUBJECT_BEFORE, /* the mention before it */
  SUBJECT_LINE,   /* the step of its line, or else the last step */
  SUBJECT_AFTER,  /* the next mention on its line */
  SUBJECT_COUNT,
} Subject;

typedef struct {
  const MzValue *value;
  const MzMention *subjects[SUBJECT_COUNT];
  guint64 slot;
  gboolean is_direct; /* it can only be said of a step */
} Claim;

typedef struct {
  guint count;
  guint wrong[SUBJECT_COUNT];
  gboolean is_indirect;
} Slot;

static void add_way(Checker *checker, MzState state, MzCost g) {
  GArray *ways = g_hash_table_lookup(checker->ways, GSIZE_TO_POINTER(state));
  if (ways == NULL)
    g_hash_table_insert(checker->ways, GSIZE_TO_POINTER(state),
                        ways = g_array_new(FALSE, FALSE, sizeof g));
  for (guint i = 0; i < MIN(ways->len, MOST_WAYS); i++)
    if (g_array_index(ways, MzCost, i) == g)
      return;
  if (ways->len <= MOST_WAYS)
    g_array_append_vals(ways, &g, 1);
}

static void list_ways(Checker *checker) {
  add_way(checker, checker->problem->space->start, 0);
  for (guint i = 0; i < checker->sound; i++) {
    const MzOrderStep *step = mz_order_get(checker->order, i);
    MzArcs arcs;
    mz_space_list_arcs(checker->problem->space, step->mention->state, MZ_SIDE_FORWARD, &arcs);
    for (guint arc = 0; arc < arcs.count; arc++)
      add_way(checker, arcs.items[arc].to,
              step->g + mz_problem_count_move(checker->problem, arcs.items[arc].cost));
  }
}

static const MzOrderStep *find_step(const Checker *checker, const MzMention *mention) {
  guint done = count_steps_to(checker, mention->first);
  while (done > 0 && mz_order_get_mention(checker->order, done - 1) > mention)
    done--;
  return done > 0 && mz_order_get_mention(checker->order, done - 1) == mention
             ? mz_order_get(checker->order, done - 1)
             : NULL;
}

static MzCost work_out(const MzProblem *problem, char letter, MzState state, MzCost g) {
  const MzCost h = mz_problem_h(problem, state);
  if (letter == 'f')
    return mz_problem_f(problem, g, h);
  return letter == 'g' ? g : h;
}

/* A student may give h with its weight, and f as g + h where the search goes by h alone. */
static gboolean is_value_for(const Checker *checker, const MzValue *value, MzState state,
                             MzCost g) {
  const MzProblem *problem = checker->problem;
  const MzCost h = mz_problem_h(problem, state);
  return states(checker, value->number, work_out(problem, value->letter, state, g)) ||
         (value->letter == 'h' && states(checker, value->number, mz_problem_f(problem, 0, h))) ||
         (value->letter == 'f' && (problem->traits & MZ_TRAIT_IGNORES_G) &&
          states(checker, value->number, g + h));
}

/* A node that is no step may have any g that it was ever offered. So may a step of a greedy tree
 * search, whose nodes for one state all tie. */
static gboolean is_true_of(const Checker *checker, const MzValue *value, const MzMention *mention) {
  if (mention == NULL || mention->state == MZ_NO_STATE)
    return mention != NULL;
  const MzOrderStep *step = find_step(checker, mention);
  if (value->letter == 't')
    return step == NULL || states(checker, value->number, step->threshold);
  if (value->letter != 'h' && (checker->problem->traits & MZ_TRAIT_IGNORES_G) &&
      mz_problem_forgets(checker->problem))
    return TRUE;
  if (step != NULL || value->letter == 'h')
    return is_value_for(checker, value, mention->state, step != NULL ? step->g : 0);
  const GArray *ways = g_hash_table_lookup(checker->ways, GSIZE_TO_POINTER(mention->state));
  for (guint i = 0; ways != NULL && i < ways->len; i++)
    if (i == MOST_WAYS ||
        is_value_for(checker, value, mention->state, g_array_index(ways, MzCost, i)))
      return TRUE;
  return FALSE;
}

/* A search without a heuristic has no h or f, and the student may show those of the problem. */
static gboolean is_checked(const Checker *checker, const MzValue *value) {
  const MzProblem *problem = checker->problem;
  if (value->letter == 't')
    return (problem->traits & MZ_TRAIT_THRESHOLDS) != 0;
  return !isnan(value->number.value) &&
         (value->letter == 'g' || mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC));
}

/* Such as "next f = 6" between iterations, or "g = 6" for the whole path. */
static gboolean is_of_the_run(const Checker *checker, const Claim *claim, guint done) {
  const MzValue *value = claim->value;
  if (value->letter == 'f' && !claim->is_direct &&
      (checker->problem->traits & MZ_TRAIT_THRESHOLDS) &&
      is_some_threshold(checker, value->number, done))
    return TRUE;
  return done == checker->order->steps->len && checker->order->is_found && !value->is_column &&
         value->letter != 'h' && states(checker, value->number, checker->order->cost) &&
         !(claim->is_direct && is_true_of(checker, value, claim->subjects[SUBJECT_LINE]));
}

/* In a table whose steps run along a row. */
static const MzMention *find_in_field(const Checker *checker, guint32 field) {
  const MzMention *first = mz_order_get_mention(checker->order, 0);
  const guint32 index = field - first->first->field;
  const MzMention *step =
      index < checker->sound ? mz_order_get_mention(checker->order, index) : NULL;
  return step != NULL && step->first->field == field && step->first->line == first->first->line
             ? step
             : NULL;
}

/* `next` is the first mention that begins after the value, or after the bracket of its subject. */
static Claim make_claim(const Checker *checker, const MzValue *value, const MzMention *next,
                        guint64 words) {
  const MzMentions *mentions = checker->mentions;
  const guint32 line = value->first->line;
  const guint done = count_steps_to(checker, value->end - 1);
  const MzMention *before = next > mz_mentions_get(mentions, 0) ? next - 1 : NULL;
  const MzMention *step = done > 0 ? mz_order_get_mention(checker->order, done - 1) : NULL;
  if (done < checker->sound && (step == NULL || step->first->line != line) &&
      mz_order_get_mention(checker->order, done)->first->line == line)
    step = mz_order_get_mention(checker->order, done);
  if (value->is_row)
    step = find_in_field(checker, value->first->field);
  const gboolean is_beside = before != NULL && before->first->line == line;
  Claim claim = {value,
                 {before, step,
                  next < mz_mentions_get_end(mentions) && next->first->line == line ? next : NULL},
                 0,
                 FALSE};
  const gboolean counts_moves = (checker->problem->traits & (MZ_TRAITS_BLIND | MZ_TRAIT_PATH)) &&
                                !mz_options_apply(&checker->problem->options, MZ_OPTION_HEURISTIC);
  claim.is_direct =
      value->is_plain && !counts_moves && step != NULL &&
      (step->first->line == line || value->is_row) &&
      (value->is_column || (is_beside && before == step && (words == 0 || value->subject != NULL)));
  claim.slot = mz_hash(
      mz_hash(value->letter, value->is_column && !value->is_row ? value->first->field : words),
      mz_hash(is_beside && !value->is_column, value->is_column || before == step));
  return claim;
}

static GArray *list_claims(const Checker *checker) {
  const MzMentions *mentions = checker->mentions;
  GArray *claims = g_array_new(FALSE, FALSE, sizeof(Claim));
  const MzMention *next = mz_mentions_get(mentions, 0);
  const MzToken *token = checker->tokens->items;
  guint64 words = 0; /* since the last mention, on this line */
  for (guint i = 0; i < mentions->values->len; i++) {
    const MzValue *value = &g_array_index(mentions->values, MzValue, i);
    for (; token < value->end; token++) {
      words = mz_mentions_is_word(mentions, token) ? mz_hash(words, token->hash) : words;
      for (; next < mz_mentions_get_end(mentions) && next->first <= token; next++)
        words = 0;
      words = mz_token_is(token, '\n') ? 0 : words;
    }
    const Claim claim = make_claim(checker, value, next, words);
    if (value->first < checker->end && claim.subjects[SUBJECT_LINE] != NULL &&
        is_checked(checker, value) &&
        !is_of_the_run(checker, &claim, count_steps_to(checker, value->first)))
      g_array_append_vals(claims, &claim, 1);
  }
  return claims;
}

static char *explain_value(const Checker *checker, const MzValue *value, const MzMention *mention) {
  const MzProblem *problem = checker->problem;
  const MzOrderStep *step = find_step(checker, mention);
  const char *name = MZ_NAME(problem, mention->state);
  const char letter[] = {value->letter, '\0'};
  if (value->letter == 't')
    return g_strdup_printf(_("The threshold is %s, not %s."), MZ_COST(problem, step->threshold),
                           STATED(value->number));
  if (step == NULL && value->letter != 'h')
    return g_strdup_printf(_("No expanded node leads to %s with %s = %s."), name, letter,
                           STATED(value->number));
  return g_strdup_printf(_("%s has %s = %s, not %s."), name, letter,
                         MZ_COST(problem, work_out(problem, value->letter, mention->state,
                                                   step != NULL ? step->g : 0)),
                         STATED(value->number));
}

static void judge_claim(Checker *checker, const Claim *claim, const Slot *slot) {
  Subject subject = claim->value->is_column ? SUBJECT_LINE : SUBJECT_BEFORE;
  for (Subject other = 0; other < SUBJECT_COUNT; other++)
    if (slot->wrong[other] < slot->wrong[subject] && 2 * slot->wrong[other] < slot->count)
      subject = other;
  const MzMention *mention = claim->subjects[subject];
  const gboolean is_right = is_true_of(checker, claim->value, mention);
  if (mention == NULL || (slot->is_indirect && 2 * slot->wrong[subject] >= slot->count)) {
    if (!is_right)
      add_doubt(checker, claim->value->first);
    return;
  }
  const guint step = MAX(count_steps_to(checker, mention->first), 1);
  add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = step, .is_right = is_right},
           claim->value->first, claim->value->end);
  if (!is_right && (checker->result.first_wrong == 0 || step < checker->result.first_wrong))
    add_fault(checker, step, explain_value(checker, claim->value, mention));
}

static void check_values(Checker *checker) {
  g_autoptr(GArray) claims = list_claims(checker);
  g_autoptr(GHashTable) slots = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  if (claims->len > 0)
    list_ways(checker);
  for (guint i = 0; i < claims->len; i++) {
    const Claim *claim = &g_array_index(claims, Claim, i);
    Slot *slot = g_hash_table_lookup(slots, GSIZE_TO_POINTER(claim->slot));
    if (slot == NULL)
      g_hash_table_insert(slots, GSIZE_TO_POINTER(claim->slot), slot = g_new0(Slot, 1));
    slot->count++;
    slot->is_indirect |= !claim->is_direct;
    for (Subject subject = 0; subject < SUBJECT_COUNT; subject++)
      slot->wrong[subject] += !is_true_of(checker, claim->value, claim->subjects[subject]);
  }
  for (guint i = 0; i < claims->len; i++) {
    const Claim *claim = &g_array_index(claims, Claim, i);
    judge_claim(checker, claim, g_hash_table_lookup(slots, GSIZE_TO_POINTER(claim->slot)));
  }
}

/* Numbers that are stated by a word */

static gboolean is_free_number(const Checker *checker, const MzToken *token) {
  return token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(checker->mentions, token);
}

typedef struct {
  MzNumber number;
  const MzToken *first; /* NULL if there is none */
  const MzToken *end;
} Stated;

/* The number that follows a term in the same clause, with up to so many words between. */
static Stated read_after(const Checker *checker, const MzToken *term, int words) {
  for (const MzToken *token = term + 1;
       token < term + LONGEST_LEAD && !mz_token_is_any(token, "\n,;.>") && words >= 0; token++) {
    Stated stated = {.first = token};
    if (is_free_number(checker, token)) {
      stated.end = mz_values_read_sum(checker->tokens, token, &stated.number);
      return isnan(stated.number.value) ? (Stated){0} : stated;
    }
    words -= token->kind == MZ_TOKEN_WORD && !token->is_unspaced;
  }
  return (Stated){0};
}

static void judge_threshold(Checker *checker, Stated stated, guint step, gboolean is_right) {
  add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = step + 1, .is_right = is_right},
           stated.first, stated.end);
  if (!is_right)
    add_fault(
        checker, step + 1,
        g_strdup_printf(_("The threshold is %s, not %s."),
                        MZ_COST(checker->problem, mz_order_get(checker->order, step)->threshold),
                        STATED(stated.number)));
}

/* Where the first iteration has its threshold before it, the last one before each iteration is its
 * own. Any other is the one in force, or the next. Returns whether any is stated. */
static gboolean check_named_thresholds(Checker *checker) {
  gboolean has_any = FALSE;
  gboolean has_headings = FALSE;
  Stated heading = {0};
  guint done = 0;
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    for (; done < checker->sound && mz_order_get_mention(checker->order, done)->first <= token;
         done++) {
      has_headings |= done == 0 && heading.first != NULL;
      if (heading.first != NULL)
        judge_threshold(
            checker, heading, done,
            states(checker, heading.number, mz_order_get(checker->order, done)->threshold));
      heading.first = NULL;
    }
    const Stated stated = mz_tokens_is_term(checker->tokens, token, MZ_TERM_THRESHOLD)
                              ? read_after(checker, token, 1)
                              : (Stated){0};
    if (stated.first == NULL ||
        (done < checker->sound && stated.first > mz_order_get_mention(checker->order, done)->first))
      continue;
    has_any = TRUE;
    if (done < checker->sound && mz_order_get(checker->order, done)->begins_pass &&
        (done == 0 || has_headings))
      heading = stated;
    else if (done > 0 && (find_pass(checker, done) < checker->sound || !has_headings) &&
             (done < checker->sound || checker->order->first_wrong == 0))
      judge_threshold(checker, stated, done - 1, is_some_threshold(checker, stated.number, done));
  }
  return has_any;
}

/* The numbers that stand alike before each iteration, under no word that is known. */
typedef struct {
  guint count;
  guint right;
  guint counting; /* they are 1 more each time */
  guint rising;
  Stated last;
  Stated first_wrong;
  guint wrong_step;
} Series;

static void add_to_series(const Checker *checker, Series *series, Stated stated, guint step) {
  series->counting += series->count == 0 ? stated.number.value <= 1
                                         : stated.number.value == series->last.number.value + 1;
  series->rising += series->count++ == 0 || stated.number.value > series->last.number.value;
  series->last = stated;
  if (states(checker, stated.number, mz_order_get(checker->order, step)->threshold)) {
    series->right++;
  } else if (series->first_wrong.first == NULL) {
    series->first_wrong = stated;
    series->wrong_step = step;
  }
}

/* On the step's own line, and on the line above if that has no mention. */
static void add_heading(const Checker *checker, GHashTable *all, guint step) {
  const MzMention *mention = mz_order_get_mention(checker->order, step);
  const MzToken *last =
      mention > mz_mentions_get(checker->mentions, 0) ? mention[-1].end : checker->tokens->items;
  const MzToken *token = mention->first;
  while (token > last && token[-1].line + 1 >= mention->first->line &&
         (token[-1].line > last[-1].line || token[-1].line == mention->first->line))
    token--;
  for (guint64 slot = 0; token < mention->first; token++) {
    slot = token->kind == MZ_TOKEN_WORD || mz_token_is(token, '\n') ? token->hash : slot;
    if (!is_free_number(checker, token))
      continue;
    slot = mz_hash(slot, 0);
    Series *series = g_hash_table_lookup(all, GSIZE_TO_POINTER(slot));
    if (series == NULL)
      g_hash_table_insert(all, GSIZE_TO_POINTER(slot), series = g_new0(Series, 1));
    Stated stated = {.first = token};
    stated.end = mz_values_read_sum(checker->tokens, token, &stated.number);
    add_to_series(checker, series, stated, step);
    token = MIN(stated.end, mention->first) - 1;
  }
}

/* The last such series that rises, and does not just count, is the thresholds if most of it is
 * right. */
static void check_unnamed_thresholds(Checker *checker) {
  g_autoptr(GHashTable) all = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  guint passes = 0;
  for (guint step = 0; step < checker->sound; step = find_pass(checker, step + 1), passes++)
    add_heading(checker, all, step);
  const Series *best = NULL;
  GHashTableIter iter;
  gpointer item = NULL;
  for (g_hash_table_iter_init(&iter, all); g_hash_table_iter_next(&iter, NULL, &item);) {
    const Series *series = item;
    const gboolean numbers_steps =
        series->last.number.value == count_steps_to(checker, series->last.first) + 1;
    if (series->count == passes && series->rising == passes &&
        (series->right == passes || (series->counting < passes && !numbers_steps)) &&
        (best == NULL || series->right > best->right ||
         (series->right == best->right && series->last.first > best->last.first)))
      best = series;
  }
  if (best == NULL || best->right == passes || passes < 2)
    return;
  if (2 * best->right > passes)
    judge_threshold(checker, best->first_wrong, best->wrong_step, FALSE);
  else
    add_doubt(checker, best->first_wrong.first);
}

static gboolean has_threshold_column(const Checker *checker) {
  for (guint i = 0; i < checker->mentions->values->len; i++)
    if (g_array_index(checker->mentions->values, MzValue, i).letter == 't')
      return TRUE;
  return FALSE;
}

/* The path and its cost, for an order that is right */

static guint get_goal_step(const Checker *checker) {
  return checker->order->script->len;
}

typedef struct {
  const MzMention *first;
  const MzMention *end;
  MzCost cost; /* infinite if a move is missing: */
  MzState gap[2];
  gboolean is_called; /* a path */
} Route;

/* Forwards or back. A list that is called a path may leave out its ends. FALSE if it is no route.
 */
static gboolean measure_route(const Checker *checker, Route *route) {
  const MzSpace *space = checker->problem->space;
  const gboolean is_reversed = route->end[-1].state == space->start;
  const MzMention *first = is_reversed ? route->end - 1 : route->first;
  const MzMention *last = is_reversed ? route->first : route->end - 1;
  const gboolean has_ends = first->state == space->start && mz_names_goal(space, last);
  if (route->end - route->first < (has_ends ? 3 : 2) || (!has_ends && !route->is_called))
    return FALSE;
  const gssize count =
      route->end - route->first + (!mz_names_goal(space, last) && space->goal_count == 1);
  MzState at = space->start;
  for (gssize i = first->state == at; i < count && route->cost < MZ_COST_LIMIT; i++) {
    const MzState next =
        i < route->end - route->first ? first[is_reversed ? -i : i].state : space->goals[0];
    const MzCost move = mz_space_find_cost(space, at, next);
    route->cost = move == MZ_COST_INFINITE ? move : route->cost + move;
    route->gap[0] = at;
    route->gap[1] = at = next;
  }
  return has_ends || route->cost == checker->order->cost;
}

/* Such as a summary of the order, or the closed list. */
static gboolean repeats_steps(const Checker *checker, const Route *route) {
  guint named = 0;
  for (const MzMention *mention = route->first; mention < route->end; mention++)
    named += mz_counts_get(checker->order->named, mention->state) > 0;
  return named >= g_hash_table_size(checker->order->named) && route->cost != checker->order->cost &&
         (!route->is_called || route->end - route->first >= checker->order->steps->len);
}

static void judge_route(Checker *checker, const Route *route) {
  const MzProblem *problem = checker->problem;
  const gboolean is_right = route->cost == checker->order->cost;
  if (!is_right && !route->is_called) {
    add_doubt(checker, route->first->anchor);
    return;
  }
  add_span(checker,
           (MzSpan){.kind = MZ_SPAN_PATH, .step = get_goal_step(checker), .is_right = is_right},
           route->first->first, route->end[-1].end);
  if (route->cost < MZ_COST_LIMIT && !is_right)
    add_fault(checker, get_goal_step(checker),
              g_strdup_printf(
                  _("The path that is given costs %s, but the search finds one that costs %s."),
                  MZ_COST(problem, route->cost), MZ_COST(problem, checker->order->cost)));
  else if (!is_right && route->gap[1] == MZ_NO_STATE)
    add_fault(checker, get_goal_step(checker),
              g_strdup_printf(_("The path that is given cannot go on as it does from %s."),
                              MZ_NAME(problem, route->gap[0])));
  else if (!is_right)
    add_fault(checker, get_goal_step(checker),
              g_strdup_printf(_("The path that is given goes from %s to %s, but no move does."),
                              MZ_NAME(problem, route->gap[0]), MZ_NAME(problem, route->gap[1])));
}

static const MzMention *find_route_end(const Checker *checker, const MzMention *first,
                                       const MzMention *limit) {
  const MzSpace *space = checker->problem->space;
  const MzMention *end = first + 1;
  while (end < limit && end->keys[MZ_KEY_LABEL] == first->keys[MZ_KEY_LABEL] &&
         (first->state == space->start
              ? !mz_names_goal(space, end - 1) && end->state != space->start
              : end[-1].state != space->start && (end->state != space->start || end > first + 1)))
    end++;
  return end;
}

/* Of the routes before and after the steps, one that is right is enough. Returns the one that
 * counts. */
static Route check_path(Checker *checker) {
  const MzMention *steps = mz_order_get_mention(checker->order, 0);
  const MzMention *last = mz_order_get_last(checker->order);
  Route best = {0};
  for (const MzMention *first = mz_mentions_get(checker->mentions, 0);
       first < mz_mentions_get_end(checker->mentions);) {
    if (first >= steps && first <= last) {
      first = last + 1;
      continue;
    }
    Route route = {
        .first = first,
        .end = find_route_end(checker, first,
                              first < steps ? steps : mz_mentions_get_end(checker->mentions))};
    route.is_called =
        route.end > first + 1 && mz_mentions_is_called(checker->mentions, first, MZ_TERM_PATH);
    const gboolean is_working = first->is_entry && (!first->is_tail || !route.is_called);
    if (!is_working && measure_route(checker, &route) && !repeats_steps(checker, &route) &&
        (route.is_called || route.cost < MZ_COST_LIMIT || first > last) &&
        (best.first == NULL || route.cost == checker->order->cost ||
         (route.is_called && !best.is_called && best.cost != checker->order->cost)))
      best = route;
    first = route.end;
  }
  if (best.first != NULL)
    judge_route(checker, &best);
  return best;
}

/* Whether a number near the path could be its cost under a word that is not known. */
static gboolean may_be_cost(const Checker *checker, const Route *route, const MzToken *token) {
  const double number = mz_tokens_read_number(checker->tokens, token).value;
  const double cost = mz_problem_to_number(checker->problem, checker->order->cost);
  const double nodes = (double)(route->end - route->first);
  return route->first != NULL && token->line >= route->first->first->line &&
         token->line <= route->end[-1].first->line + 1 &&
         (token < route->first->first || token >= route->end[-1].end) &&
         !mz_token_is_any(token + 1, ":") && number >= cost / 2 && number <= 2 * cost &&
         number != nodes && number != nodes - 1 && fabs(number - get_goal_step(checker)) > 1;
}

/* It is not in a longer remark, nor beside a node off the path, nor what a better search might
 * find. */
static gboolean is_plainly_the_cost(const Checker *checker, const Route *route, Stated stated) {
  const MzToken *last = mz_order_get_last(checker->order)->end;
  const MzToken *from = MAX(mz_token_find_line_start(stated.first),
                            stated.first >= last ? last : checker->tokens->items);
  if (route->first != NULL && route->end[-1].end <= stated.first)
    from = MAX(from, route->end[-1].end);
  guint length = 0;
  for (const MzToken *token = from; token < stated.first; token++) {
    if (mz_mentions_has_taken(checker->mentions, token))
      return FALSE;
    length += token->kind == MZ_TOKEN_WORD ? 2 - token->is_unspaced : 0;
  }
  g_autofree char *caveat = mz_problem_get_caveat(checker->problem);
  const gboolean may_be_better =
      caveat != NULL && length > LONGEST_COST_LABEL / 2 &&
      stated.number.value < mz_problem_to_number(checker->problem, checker->order->cost);
  return length <= LONGEST_COST_LABEL && !may_be_better;
}

/* A word for cost that the steps use too is of a step. Of several costs, one that is right is
 * enough. */
static void check_cost(Checker *checker, const Route *route) {
  const MzToken *first = mz_token_find_line_start(mz_order_get_mention(checker->order, 0)->first);
  const MzToken *last = mz_order_get_last(checker->order)->end;
  const gboolean is_a_list = first->line == last[-1].line;
  Stated wrong = {0};
  const MzToken *suspect = NULL;
  gboolean has_cost = FALSE; /* under any word */
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    const gboolean is_by_path = route->first != NULL && token->line == route->first->first->line;
    if (token < last ? token >= first || !is_by_path
                     : !is_a_list && !is_by_path && token->line == last[-1].line)
      continue;
    const Stated stated = mz_tokens_is_term(checker->tokens, token, MZ_TERM_COST)
                              ? read_after(checker, token, 6)
                              : (Stated){0};
    MzNumber number;
    if (is_free_number(checker, token) &&
        mz_values_read_sum(checker->tokens, token, &number) > token &&
        states(checker, number, checker->order->cost))
      has_cost = TRUE;
    else if (is_free_number(checker, token) && suspect == NULL &&
             may_be_cost(checker, route, token))
      suspect = token;
    if (stated.first != NULL && states(checker, stated.number, checker->order->cost)) {
      add_span(checker,
               (MzSpan){.kind = MZ_SPAN_VALUE, .step = get_goal_step(checker), .is_right = TRUE},
               stated.first, stated.end);
      return;
    }
    wrong = stated.first != NULL ? stated : wrong;
  }
  if (wrong.first != NULL && !is_plainly_the_cost(checker, route, wrong)) {
    add_doubt(checker, wrong.first);
  } else if (wrong.first != NULL) {
    add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = get_goal_step(checker)}, wrong.first,
             wrong.end);
    add_fault(checker, get_goal_step(checker),
              g_strdup_printf(_("The path costs %s, not %s."),
                              MZ_COST(checker->problem, checker->order->cost),
                              STATED(wrong.number)));
  } else if (suspect != NULL && !has_cost) {
    add_doubt(checker, suspect);
  }
}

static int compare_spans(gconstpointer a, gconstpointer b) {
  return (int)((const MzSpan *)a)->start - (int)((const MzSpan *)b)->start;
}

MzWorking mz_working_check(const MzProblem *problem, const MzOrder *order) {
  const MzTokens *tokens = order->mentions->tokens;
  g_autoptr(GHashTable) ways =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  Checker checker = {problem,
                     order,
                     order->mentions,
                     tokens,
                     0,
                     tokens->items + tokens->count,
                     ways,
                     {.spans = g_array_new(FALSE, FALSE, sizeof(MzSpan))}};
  for (guint i = 0; i < order->steps->len; i++) {
    const MzOrderStep *step = mz_order_get(order, i);
    add_span(&checker,
             (MzSpan){.kind = MZ_SPAN_STEP,
                      .step = i + 1,
                      .is_right = step->judgement == MZ_JUDGED_RIGHT},
             step->mention->first, step->mention->end);
    checker.sound += checker.sound == i && step->judgement != MZ_JUDGED_IMPOSSIBLE;
  }
  if (checker.sound < order->steps->len)
    checker.end = mz_token_find_line_start(mz_order_get_mention(order, checker.sound)->first);
  if (checker.sound > 0)
    check_values(&checker);
  if (checker.sound > 0 && (problem->traits & MZ_TRAIT_THRESHOLDS) &&
      !check_named_thresholds(&checker) && !has_threshold_column(&checker))
    check_unnamed_thresholds(&checker);
  if (checker.sound > 0 && order->first_wrong == 0 && order->is_found) {
    const Route route = check_path(&checker);
    check_cost(&checker, &route);
  }
  g_array_sort(checker.result.spans, compare_spans);
  return checker.result;
}

void mz_working_clear(MzWorking *working) {
  g_clear_pointer(&working->spans, g_array_unref);
  g_clear_pointer(&working->reason, g_free);
}
