/* Checks g, h and f, once it is settled what each is said of. */
#include "mz-node-values.h"

#include <math.h>
#include <string.h>

/* What a value may be said of. Values that stand alike are all said of the same. */
typedef enum {
  SUBJECT_BEFORE, /* the mention before it */
  SUBJECT_LINE,   /* the step of its line, or else the last step */
  SUBJECT_AFTER,  /* the next mention, which on another line needs one with no other */
  SUBJECT_COUNT,
} Subject;

typedef struct {
  const MzValue *value;
  const MzMention *subjects[SUBJECT_COUNT];
  guint64 place;           /* in the layout, whatever its letter */
  gboolean is_direct;      /* it can only be said of a step */
  gboolean is_adjacent;    /* no word parts it from the mention before */
  gboolean is_excused;     /* it is true of the run as a whole */
  gboolean is_beside;      /* the mention before is on its line */
  gboolean opens_sentence; /* a full stop comes after that mention */
} Claim;

typedef struct {
  guint count;
  guint wrong[SUBJECT_COUNT];
  gboolean is_indirect;
  gboolean leads; /* one comes before all steps, so each may be said of the step after it */
} Slot;

/* Such as "next f = 6" between iterations, or "g = 6" for the whole path. */
static gboolean is_of_the_run(const MzChecker *checker, const Claim *claim, guint done) {
  const MzValue *value = claim->value;
  if (value->letter == 'f' && !claim->is_direct && !value->is_column &&
      (checker->problem->traits & MZ_TRAIT_THRESHOLDS) &&
      mz_checker_is_some_threshold(checker, value->number, done))
    return TRUE;
  return done == checker->order->steps->len && checker->order->is_found && !value->is_column &&
         value->letter != 'h' && mz_checker_states(checker, value->number, checker->order->cost) &&
         !(claim->is_direct && mz_node_values_allow(checker, value, claim->subjects[SUBJECT_LINE]));
}

/* In a table whose steps run along a row. */
static const MzMention *find_in_field(const MzChecker *checker, guint32 field) {
  const MzMention *first = mz_order_get_mention(checker->order, 0);
  const guint32 index = field - first->first->field;
  const MzMention *step =
      index < checker->sound ? mz_order_get_mention(checker->order, index) : NULL;
  return step != NULL && step->first->field == field && step->first->line == first->first->line &&
                 mz_order_get_mention(checker->order, checker->sound > 1)->first->line ==
                     first->first->line
             ? step
             : NULL;
}

/* Where a line has nothing but values, and has a letter several times, they go in turn with the
 * mentions of the line above, of which this is the last. */
static const MzMention *find_in_turn(const MzMentions *mentions, const MzMention *last,
                                     guint turn) {
  const MzMention *first = mz_mentions_get(mentions, 0);
  for (const MzMention *high = last; first < high;) {
    const MzMention *middle = first + (high - first) / 2;
    if (middle->first->line < last->first->line)
      first = middle + 1;
    else
      high = middle;
  }
  return first == last ? last : turn <= last - first ? first + turn : NULL;
}

static gboolean is_in_series(const MzMentions *mentions, guint index, guint turn) {
  const MzValue *value = &g_array_index(mentions->values, MzValue, index);
  for (guint i = 1; i <= 3 && index + i < mentions->values->len; i++)
    turn += value[i].letter == value->letter && value[i].first->line == value->first->line;
  return turn > 0;
}

/* `next` is the first mention that begins after the value, or after the bracket of its subject. */
static Claim make_claim(const MzChecker *checker, const MzValue *value, const MzMention *next,
                        guint64 words) {
  const MzMentions *mentions = checker->mentions;
  const guint32 line = value->first->line;
  const guint done = mz_checker_count_steps_to(checker, value->end - 1);
  const MzMention *before = next > mz_mentions_get(mentions, 0) ? next - 1 : NULL;
  const MzMention *step = done > 0 ? mz_order_get_mention(checker->order, done - 1) : NULL;
  if (done < checker->sound && (step == NULL || step->first->line != line) &&
      mz_order_get_mention(checker->order, done)->first->line == line)
    step = mz_order_get_mention(checker->order, done);
  if (value->is_row)
    step = find_in_field(checker, value->first->field);
  const gboolean is_beside = before != NULL && before->first->line == line;
  const MzMention *after = mz_checker_find_subject_after(checker, value->end, next);
  Claim claim = {
      value,
      {before, step, after != NULL && (after->first->line == line || !is_beside) ? after : NULL},
      0,
      FALSE,
      is_beside && words == 0 && !value->is_column,
      FALSE,
      is_beside,
      FALSE};
  const gboolean counts_moves = (checker->problem->traits & (MZ_TRAITS_BLIND | MZ_TRAIT_PATH)) &&
                                !mz_options_apply(&checker->problem->options, MZ_OPTION_HEURISTIC);
  claim.is_direct =
      value->is_plain && !counts_moves && step != NULL &&
      (step->first->line == line || value->is_row) &&
      (value->is_column || (is_beside && before == step && (words == 0 || value->subject != NULL)));
  claim.place =
      mz_hash(mz_hash(0, value->is_column && !value->is_row ? value->first->field : words),
              mz_hash(is_beside && !value->is_column, value->is_column || before == step));
  return claim;
}

static GArray *list_claims(const MzChecker *checker) {
  const MzMentions *mentions = checker->mentions;
  GArray *claims = g_array_new(FALSE, FALSE, sizeof(Claim));
  const MzMention *next = mz_mentions_get(mentions, 0);
  const MzToken *token = checker->tokens->items;
  guint turns['t' - 'f' + 1] = {0}; /* of each letter on this line */
  guint64 words = 0;                /* since the last mention, on this line */
  gboolean has_stop = FALSE;        /* likewise */
  for (guint i = 0; i < mentions->values->len; i++) {
    const MzValue *value = &g_array_index(mentions->values, MzValue, i);
    for (; token < value->end; token++) {
      words = mz_mentions_is_word(mentions, token) ? mz_hash(words, token->hash) : words;
      for (; next < mz_mentions_get_end(mentions) && next->first <= token; next++)
        words = has_stop = 0;
      has_stop = (has_stop || mz_token_is(token, '.')) && !mz_token_is(token, '\n');
      words = mz_token_is(token, '\n') ? 0 : words;
    }
    Claim claim = make_claim(checker, value, next, words);
    claim.opens_sentence = has_stop && claim.is_beside;
    if (i > 0 && value[-1].first->line != value->first->line)
      memset(turns, 0, sizeof turns);
    const guint turn = turns[value->letter - 'f']++;
    const guint done = mz_checker_count_steps_to(checker, value->first);
    const MzMention *before = claim.subjects[SUBJECT_BEFORE];
    if (before != NULL && before->first->line < value->first->line && !value->is_column &&
        is_in_series(mentions, i, turn))
      claim.subjects[SUBJECT_BEFORE] = find_in_turn(mentions, before, turn);
    claim.is_excused = is_of_the_run(checker, &claim, done);
    const gboolean heads_steps = next == mz_order_get_mention(checker->order, 0) &&
                                 value->first->line + 2 >= next->first->line;
    if (value->first < checker->end && (claim.subjects[SUBJECT_LINE] != NULL || heads_steps) &&
        (mz_node_values_cover(checker, value) ||
         (value->letter == 'f' && !isnan(value->number.value))))
      g_array_append_vals(claims, &claim, 1);
  }
  return claims;
}

/* A row of totals has words where the others have a step. */
static gboolean is_in_closing_row(const MzChecker *checker, const MzValue *value) {
  const MzMention *last = mz_mentions_get_end(checker->mentions) - 1;
  if (!value->is_column || value->is_row || value->first->line <= last->first->line ||
      value->first->field == 0)
    return FALSE;
  const MzToken *line = mz_token_find_line_start(value->first);
  return mz_mentions_is_word(checker->mentions, line + mz_token_is_any(line, "|\""));
}

/* The step that a mention goes with, from 1. One may be named twice, as in "pop A, expand A". */
static guint find_step_of(const MzChecker *checker, const MzMention *mention) {
  const guint done = mz_checker_count_steps_to(checker, mention->first);
  const MzMention *next = done < checker->sound ? mz_order_get_mention(checker->order, done) : NULL;
  const gboolean is_next =
      next == mention + 1 && next->state == mention->state &&
      (next->first->line == mention->first->line ||
       (mention->keys[MZ_KEY_FIRST] && mention->is_tail && mention->is_head)) &&
      mz_checker_find_step(checker, mention) == NULL;
  return MAX(done + is_next, 1);
}

/* The one that fits its letter best, and of equals, the other letters in its place. */
static Subject choose_subject(const Claim *claim, const Slot *slot, const Slot *all) {
  const MzMention *step = claim->subjects[SUBJECT_LINE];
  const gboolean leads_step = step != NULL && step->first > claim->value->first &&
                              step->first->line == claim->value->first->line && !claim->is_beside;
  Subject subject = claim->value->is_column || leads_step ? SUBJECT_LINE : SUBJECT_BEFORE;
  if (subject == SUBJECT_BEFORE && claim->opens_sentence &&
      claim->subjects[SUBJECT_AFTER] != NULL && slot->wrong[SUBJECT_AFTER] <= slot->wrong[subject])
    subject = SUBJECT_AFTER;
  for (Subject other = 0; other < SUBJECT_COUNT && claim->value->letter != 't'; other++) {
    const gboolean is_better = slot->wrong[other] == slot->wrong[subject]
                                   ? all->wrong[other] < all->wrong[subject]
                                   : slot->wrong[other] < slot->wrong[subject];
    if (is_better && 2 * slot->wrong[other] < slot->count)
      subject = other;
  }
  return subject;
}

/* Its letter is given again at once, and truly, as in a correction. */
static gboolean is_restated(const MzChecker *checker, const Claim *claim,
                            const MzMention *mention) {
  const GArray *values = checker->mentions->values;
  const MzValue *next = claim->value + 1;
  if (next == &g_array_index(values, MzValue, values->len) ||
      next->letter != claim->value->letter || next->is_column ||
      next->first->line != claim->value->first->line)
    return FALSE;
  for (const MzToken *token = claim->value->end; token < next->first; token++)
    if (mz_mentions_has_taken(checker->mentions, token))
      return FALSE;
  return mz_node_values_allow(checker, next, mention);
}

/* Most that stand alike are true of it: of their own letter, or all but one of every letter. */
static gboolean is_borne_out(const Slot *slot, const Slot *all, Subject subject) {
  if (slot->leads && subject != SUBJECT_AFTER && slot->wrong[subject] > 1)
    return FALSE;
  return !slot->is_indirect || 2 * slot->wrong[subject] < slot->count ||
         (all->wrong[subject] == 1 && all->count > MZ_LEAST_SERIES);
}

static void judge_claim(MzChecker *checker, const Claim *claim, const Slot *slot, const Slot *all) {
  const Subject subject = choose_subject(claim, slot, all);
  if (is_in_closing_row(checker, claim->value)) {
    if (!mz_checker_states(checker, claim->value->number, checker->order->cost) &&
        fabs(claim->value->number.value - checker->order->steps->len) > 1)
      mz_checker_add_doubt(checker, claim->value->first);
    mz_checker_settle(checker, claim->value->end - 1);
    return;
  }
  /* A column that is of its row's step in all rows but one may be false in that one. */
  if (claim->value->is_column && subject != SUBJECT_LINE && slot->wrong[SUBJECT_LINE] == 1 &&
      slot->count > MZ_LEAST_SERIES + 1 &&
      !mz_node_values_allow(checker, claim->value, claim->subjects[SUBJECT_LINE]))
    mz_checker_add_doubt(checker, claim->value->first);
  const gboolean is_bracketed =
      claim->is_beside && !claim->value->is_column &&
      claim->value->first->depth > claim->subjects[SUBJECT_BEFORE]->first->depth;
  /* Too few stand alike to show that they are not of the node just before them. */
  if (subject != SUBJECT_BEFORE && (claim->is_adjacent || is_bracketed) &&
      slot->count < MZ_LEAST_SERIES &&
      !mz_node_values_allow(checker, claim->value, claim->subjects[SUBJECT_BEFORE]))
    mz_checker_add_doubt(checker, claim->value->first);
  const MzMention *mention = claim->subjects[subject];
  const gboolean is_right = mz_node_values_allow(checker, claim->value, mention);
  if (claim->is_excused && !is_right)
    return;
  /* Its row may be that of a node whose name could not be read. */
  const gboolean is_orphan = mention != NULL && claim->value->is_column && !claim->value->is_row &&
                             mention->end[-1].line < claim->value->first->line;
  const gboolean is_retracted = !is_right && is_restated(checker, claim, mention);
  if (is_retracted)
    mz_checker_settle(checker, claim->value->end - 1);
  if (mention == NULL || (is_orphan && !is_right) || is_retracted ||
      !is_borne_out(slot, all, subject)) {
    if (!is_right && claim->subjects[SUBJECT_LINE] != NULL)
      mz_checker_add_doubt(checker, claim->value->first);
    return;
  }
  const guint step = find_step_of(checker, mention);
  mz_checker_add_span(checker, (MzSpan){.kind = MZ_SPAN_VALUE, .step = step, .is_right = is_right},
                      claim->value->first, claim->value->end);
  if (!is_right && (checker->result.first_wrong == 0 || step < checker->result.first_wrong))
    mz_checker_add_fault(checker, step, mz_node_values_explain(checker, claim->value, mention));
}

/* Sums without a label, as the worksheet has them: "(4, 2) 4+5=9". */

typedef struct {
  MzValue parts[3]; /* g, h and f */
  const MzMention *mention;
  gboolean is_step;
} Sum;

static gboolean read_sum(const MzChecker *checker, const MzMention *mention, Sum *sum) {
  const MzToken *token = mention->end + mz_token_is_any(mention->end, ":([,\t|");
  *sum = (Sum){.mention = mention};
  for (guint i = 0; i < 3; i++, token += 2) {
    if (!mz_checker_is_free_number(checker, token) || (i < 2 && !mz_token_is(token + 1, "+="[i])))
      return FALSE;
    sum->parts[i] = (MzValue){.letter = "ghf"[i],
                              .number = mz_tokens_read_number(checker->tokens, token),
                              .first = token,
                              .end = token + 1};
  }
  MzNumber whole;
  sum->is_step = mz_checker_find_step(checker, mention) != NULL;
  return mz_values_read_sum(checker->tokens, sum->parts[0].first, &whole) == sum->parts[2].end;
}

/* Its terms may be in either order, and its result may be that of their rounded values. */
static const MzValue *find_false_part(const MzChecker *checker, const Sum *sum) {
  const MzValue *parts = sum->parts;
  const gboolean is_swapped =
      mz_node_values_allow(checker, &(MzValue){.letter = 'g', .number = parts[1].number},
                           sum->mention) &&
      mz_node_values_allow(checker, &(MzValue){.letter = 'h', .number = parts[0].number},
                           sum->mention);
  for (guint i = 0; i < 2 && !is_swapped; i++)
    if (!mz_node_values_allow(checker, &parts[i], sum->mention))
      return &parts[i];
  return mz_number_states(parts[2].number, parts[0].number.value + parts[1].number.value) ||
                 mz_node_values_allow(checker, &parts[2], sum->mention)
             ? NULL
             : &parts[2];
}

/* It may also be the way to its node's g, and so is false only among sums that are mostly g + h. */
static void judge_sum(MzChecker *checker, const Sum *sum, gboolean is_usual) {
  const MzValue *part = find_false_part(checker, sum);
  const MzValue *result = &sum->parts[2];
  const gboolean gives_g = mz_node_values_allow(
      checker, &(MzValue){.letter = 'g', .number = result->number}, sum->mention);
  const guint step = find_step_of(checker, sum->mention);
  if (is_usual && (part == NULL || (sum->is_step && !gives_g))) {
    mz_checker_add_span(checker,
                        (MzSpan){.kind = MZ_SPAN_VALUE, .step = step, .is_right = part == NULL},
                        sum->parts[0].first, result->end);
    if (part != NULL)
      mz_checker_add_fault(checker, step, mz_node_values_explain(checker, part, sum->mention));
  } else if (part != NULL && !gives_g &&
             (is_usual || (sum->is_step && mz_token_is(result->end, '\n') &&
                           !mz_node_values_allow(checker, result, sum->mention)))) {
    mz_checker_add_doubt(checker, part->first);
  }
}

static void check_sums(MzChecker *checker) {
  int leads[2] = {0}; /* of the true over the false, for other nodes and for steps */
  for (int pass = 0; pass < 2; pass++) {
    for (const MzMention *mention = mz_mentions_get(checker->mentions, 0);
         mention < mz_mentions_get_end(checker->mentions) && mention->first < checker->end;
         mention++) {
      Sum sum;
      if (mention->state == MZ_NO_STATE || !read_sum(checker, mention, &sum))
        continue;

      if (pass == 0)
        leads[sum.is_step] += find_false_part(checker, &sum) == NULL ? 1 : -1;
      else
        judge_sum(checker, &sum, leads[sum.is_step] > 0);
    }
  }
}

/* That of a claim's place, for one letter or, with 0, for all. */
static Slot *get_slot(GHashTable *slots, const Claim *claim, char letter) {
  gpointer key = GSIZE_TO_POINTER(mz_hash(claim->place, letter));
  Slot *slot = g_hash_table_lookup(slots, key);
  if (slot == NULL)
    g_hash_table_insert(slots, key, slot = g_new0(Slot, 1));
  return slot;
}

static void count_claim(const MzChecker *checker, const Claim *claim, Slot *slot) {
  slot->count++;
  slot->is_indirect |= !claim->is_direct;
  slot->leads |= claim->subjects[SUBJECT_LINE] == NULL && !claim->is_beside;
  for (Subject subject = 0; subject < SUBJECT_COUNT; subject++)
    slot->wrong[subject] += !mz_node_values_allow(checker, claim->value, claim->subjects[subject]);
}

/* Where the search goes by h alone, and all but one f of a node just named are that. */
static gboolean has_h_for_f(const MzChecker *checker, const GArray *claims) {
  guint counts[2] = {0};
  for (guint i = 0; i < claims->len && (checker->problem->traits & MZ_TRAIT_IGNORES_G); i++) {
    const Claim *claim = &g_array_index(claims, Claim, i);
    const MzValue h = {.letter = 'h', .number = claim->value->number};
    if (claim->value->letter == 'f' && (claim->is_adjacent || claim->is_direct))
      counts[mz_node_values_allow(
          checker, &h, claim->subjects[claim->is_adjacent ? SUBJECT_BEFORE : SUBJECT_LINE])]++;
  }
  return counts[FALSE] == 1 && counts[TRUE] > MZ_LEAST_SERIES;
}

/* Without a heuristic, an f may be that of the problem. But where all others are g, so is each. */
static gboolean is_g_again(const Slot *slot, Subject subject) {
  return slot->wrong[subject] == 1 && slot->count > 2 * MZ_LEAST_SERIES;
}

void mz_check_values(MzChecker *checker) {
  g_autoptr(GArray) claims = list_claims(checker);
  checker->has_h_for_f = has_h_for_f(checker, claims);
  g_autoptr(GHashTable) slots = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = 0; i < claims->len; i++) {
    const Claim *claim = &g_array_index(claims, Claim, i);
    count_claim(checker, claim, get_slot(slots, claim, claim->value->letter));
    if (mz_node_values_cover(checker, claim->value))
      count_claim(checker, claim, get_slot(slots, claim, 0));
  }
  for (guint i = 0; i < claims->len; i++) {
    const Claim *claim = &g_array_index(claims, Claim, i);
    const Slot *slot = get_slot(slots, claim, claim->value->letter);
    const Slot *all = get_slot(slots, claim, 0);
    if (mz_node_values_cover(checker, claim->value) ||
        is_g_again(slot, choose_subject(claim, slot, all)))
      judge_claim(checker, claim, slot, all);
  }
  if (mz_options_apply(&checker->problem->options, MZ_OPTION_HEURISTIC))
    check_sums(checker);
}
