#include "mz-numbers.h"

#include "mz-moves.h"
#include "mz-node-values.h"

#include <math.h>
#include <string.h>

enum {
  MOST_TURNS = 16,
  MOST_MOVES = 64, /* of one node, that are looked at */

  LONGEST_LEAD = 3, /* the tokens that tell one place from another */
};

typedef struct {
  const MzChecker *checker;
  GHashTable *series;
  GArray *numbers;
  const MzMention *next; /* the first that begins after the token */
  const MzMention *row;  /* the first on the last line that has any */
  guint64 edge;          /* the last node, or the edge of a field */
  guint turn;            /* the numbers since then, */
  guint turn_in_line;    /* or on this line */
  guint64 lead[LONGEST_LEAD];
  guint done; /* the steps whose passes are counted */
  guint passes;
} Scanner;

static gboolean is_joined(const MzToken *mark, const char *marks) {
  return mz_token_is_any(mark, marks) && mark->space == 0 && mark[1].space == 0 &&
         mark[-1].kind == MZ_TOKEN_NUMBER && mark[1].kind == MZ_TOKEN_NUMBER &&
         mark[-1].field == mark[1].field;
}

static gboolean is_decimal_comma(const MzToken *mark) {
  return is_joined(mark, ",") && mark->depth == 0 && !is_joined(mark - 2, ",") &&
         !is_joined(mark + 2, ",");
}

/* In a table with columns for x and y, a cell in brackets is no mention, and no two numbers. */
static gboolean is_in_cell(const MzChecker *checker, const MzToken *token) {
  const MzToken *x = mz_token_is_any(token - 1, ",;|") ? token - 2 : token;
  return checker->problem->space->name_form.numbers == 2 && mz_token_is_any(x - 1, "([") &&
         x->kind == MZ_TOKEN_NUMBER && mz_token_is_any(x + 1, ",;|") &&
         x[2].kind == MZ_TOKEN_NUMBER && mz_token_is_any(x + 3, ")]");
}

/* Not part of a word, a time or a date, nor what follows a decimal comma. */
static gboolean read_number(const MzChecker *checker, const MzToken *token, MzNumber *number) {
  if (token->kind != MZ_TOKEN_NUMBER || is_in_cell(checker, token) || is_decimal_comma(token - 1) ||
      is_joined(token - 1, ":-") || is_joined(token + 1, ":-") ||
      mz_checker_is_time_unit(checker, token + 1) ||
      (token[1].kind == MZ_TOKEN_WORD && token[1].space == 0 && !token[1].is_unspaced))
    return FALSE;
  *number = mz_tokens_read_number(checker->tokens, token);
  if (is_decimal_comma(token + 1)) {
    number->decimals = (int)MIN(token[2].length, 20);
    number->value +=
        mz_tokens_read_number(checker->tokens, token + 2).value / pow(10, number->decimals);
  }
  return TRUE;
}

static const MzMention *get_step(const MzChecker *checker, guint index) {
  return index < checker->sound ? mz_order_get_mention(checker->order, index) : NULL;
}

static gboolean is_on_line(const MzMention *mention, const MzToken *token) {
  return mention != NULL && mention->first->line <= token->line &&
         mention->end[-1].line >= token->line;
}

/* The cost of a move to or from a node, which may be NULL. */
static gboolean is_move(const MzChecker *checker, const MzPlacedNumber *placed,
                        const MzMention *node) {
  const MzSpace *space = checker->problem->space;
  if (node == NULL || node->state == MZ_NO_STATE)
    return FALSE;
  gboolean is_move = placed->number.value == 0 && node->state == space->start;
  for (MzSide side = MZ_SIDE_FORWARD; side <= MZ_SIDE_BACKWARD; side++) {
    MzArcs arcs;
    mz_space_list_arcs(space, node->state, side, &arcs);
    for (guint i = 0; i < MIN(arcs.count, MOST_MOVES) && !is_move; i++)
      is_move = mz_checker_states(checker, placed->number, arcs.items[i].cost);
  }
  return is_move;
}

static guint64 find_values(const MzChecker *checker, const MzPlacedNumber *placed,
                           const MzMention *const *subjects) {
  const MzOrder *order = checker->order;
  const guint64 g_and_f = 1U << 0 | 1U << 2;
  guint64 meanings = 0;
  /* The goal may be the next step, or be spoken of after the last, and not be named. */
  if (placed->done == order->steps->len && order->is_found &&
      mz_checker_states(checker, placed->number, order->cost))
    meanings =
        g_and_f << 3 * MZ_SUBJECT_NEXT_STEP | (placed->token > checker->steps_end ? g_and_f : 0);
  for (MzMeaning meaning = 0; meaning < MZ_MEANING_THRESHOLD; meaning++)
    meanings |= (guint64)mz_node_values_hold(checker, MZ_VALUE_LETTERS[meaning % 3], placed->number,
                                             subjects[meaning / 3])
                << meaning;
  return meanings;
}

static guint64 find_pass_meanings(const MzChecker *checker, const MzPlacedNumber *placed) {
  const guint steps[] = {placed->done - 1, mz_checker_find_pass(checker, placed->done)};
  guint64 meanings = 0;
  for (guint i = 0; i < 2 && (checker->problem->traits & MZ_TRAIT_THRESHOLDS); i++) {
    if (steps[i] < checker->sound &&
        mz_checker_states(checker, placed->number,
                          mz_order_get(checker->order, steps[i])->threshold))
      meanings |= (guint64)1 << (MZ_MEANING_THRESHOLD + i);
    meanings |= (guint64)(placed->number.value + i == placed->pass) << (MZ_MEANING_PASS + i);
  }
  /* Working that the steps sum up runs through every iteration. */
  if ((placed->done == 0 || placed->token > checker->steps_end) &&
      (checker->problem->traits & MZ_TRAIT_THRESHOLDS) &&
      mz_checker_is_any_threshold(checker, placed->number))
    meanings |= (guint64)1 << MZ_MEANING_NEXT_THRESHOLD;
  return meanings;
}

static guint64 find_sizes(const MzChecker *checker, const MzPlacedNumber *placed) {
  const guint *reached = &g_array_index(checker->reached, guint, placed->done);
  const double before = placed->done > 0 ? reached[-1] : 0;
  const double sizes[] = {before - placed->done, before - placed->done + 1,
                          (double)*reached - placed->done, *reached - before};
  guint64 meanings = 0;
  for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
    meanings |= (guint64)(placed->number.value == sizes[i]) << (MZ_MEANING_OPEN + i);
  return meanings;
}

static const MzNumberSeries *join_series(Scanner *scanner, guint64 place,
                                         const MzPlacedNumber *placed) {
  MzNumberSeries *series = g_hash_table_lookup(scanner->series, GSIZE_TO_POINTER(place));
  if (series == NULL)
    g_hash_table_insert(scanner->series, GSIZE_TO_POINTER(place),
                        series = g_new0(MzNumberSeries, 1));
  const double rise = placed->number.value - series->last;
  /* A count may begin anywhere, as a log's lines do, but not just after the first step's own. */
  const gboolean counts =
      series->count == 0
          ? placed->done != 1 || placed->number.value != 2
          : rise == 1 || (rise > 0 && rise == placed->done - series->last_step) ||
                (rise < 0 && placed->number.value <= 1 && placed->done > 0 &&
                 mz_order_get(scanner->checker->order, placed->done - 1)->begins_pass);
  const guint64 meanings = placed->meanings | (guint64)counts << MZ_MEANING_COUNTER |
                           (guint64)(placed->number.value == 0) << MZ_MEANING_ZERO;
  for (MzMeaning meaning = 0; meaning < MZ_MEANING_COUNT; meaning++)
    series->misses[meaning] += !(meanings >> meaning & 1);
  series->breaks += series->count > 0 && (placed->pass > series->last_pass ? rise <= 0 : rise != 0);
  series->begins_low |= series->count == 0 && placed->number.value <= placed->done + 1;
  series->last_pass = placed->pass;
  series->changes += series->count++ > 0 && rise != 0;
  series->last = placed->number.value;
  series->last_step = placed->done;
  return series;
}

static guint find_own_step(const MzChecker *checker, const MzToken *token) {
  const guint done = MIN(mz_checker_count_steps_to(checker, token), checker->sound);
  return done + (!is_on_line(get_step(checker, done - 1), token) &&
                 is_on_line(get_step(checker, done), token));
}

static void list_subjects(const Scanner *scanner, const MzPlacedNumber *placed,
                          const MzMention **subjects) {
  const MzChecker *checker = scanner->checker;
  const gssize index = scanner->next - mz_mentions_get(checker->mentions, 0);
  subjects[MZ_SUBJECT_STEP] = get_step(checker, placed->done - 1);
  subjects[MZ_SUBJECT_NEXT_STEP] = get_step(checker, placed->done);
  subjects[MZ_SUBJECT_LAST_STEP] = get_step(checker, placed->done - 2);
  subjects[MZ_SUBJECT_BEFORE] = index > 0 ? scanner->next - 1 : NULL;
  subjects[MZ_SUBJECT_EARLIER] = index > 1 ? scanner->next - 2 : NULL;
  subjects[MZ_SUBJECT_AFTER] =
      mz_checker_find_subject_after(checker, placed->token + 1, scanner->next);
  const gboolean is_alone = !is_on_line(subjects[MZ_SUBJECT_BEFORE], placed->token) &&
                            !is_on_line(subjects[MZ_SUBJECT_AFTER], placed->token);
  subjects[MZ_SUBJECT_IN_TURN] = is_alone && scanner->turn_in_line < scanner->next - scanner->row
                                     ? scanner->row + scanner->turn_in_line
                                     : NULL;
  subjects[MZ_SUBJECT_STEP_IN_TURN] = is_alone ? get_step(checker, scanner->turn_in_line) : NULL;
}

static void add_number(Scanner *scanner, const MzToken *token, MzNumber number) {
  const MzChecker *checker = scanner->checker;
  MzPlacedNumber placed = {.token = token, .number = number, .done = find_own_step(checker, token)};
  for (; scanner->done < placed.done; scanner->done++)
    scanner->passes += mz_order_get(checker->order, scanner->done)->begins_pass;
  placed.pass = scanner->passes;
  const MzMention *subjects[MZ_SUBJECT_COUNT];
  list_subjects(scanner, &placed, subjects);
  placed.meanings = find_values(checker, &placed, subjects) | find_pass_meanings(checker, &placed) |
                    find_sizes(checker, &placed) |
                    (guint64)is_move(checker, &placed, subjects[MZ_SUBJECT_BEFORE])
                        << MZ_MEANING_MOVE;
  const MzMention *before = subjects[MZ_SUBJECT_BEFORE];
  const MzMention *after = subjects[MZ_SUBJECT_AFTER];
  placed.near = !is_on_line(before, token) && is_on_line(after, token) ? after : before;
  const gboolean has_column = token->field > 0 && scanner->edge == token->field;
  placed.near = has_column ? subjects[MZ_SUBJECT_STEP] : placed.near;

  guint64 place = mz_hash(scanner->edge, MIN(scanner->turn, MOST_TURNS));
  if (placed.done > 0 && token < checker->steps_end)
    placed.series[MZ_PLACE_TURN] = join_series(scanner, place, &placed);
  for (guint i = 0; i < LONGEST_LEAD; i++)
    place = mz_hash(place, scanner->lead[i]);
  placed.series[MZ_PLACE_LEAD] = join_series(scanner, place, &placed);
  if (is_on_line(after, token) && after->first <= token + LONGEST_LEAD)
    placed.series[MZ_PLACE_TAIL] = join_series(
        scanner, mz_hash(mz_hash('>', token[1].hash), mz_token_get_sign(token - 1)), &placed);
  else if (!is_on_line(placed.near, token))
    placed.series[MZ_PLACE_TAIL] = join_series(scanner, mz_hash('\n', token->line), &placed);
  g_array_append_vals(scanner->numbers, &placed, 1);
  scanner->turn++;
  scanner->turn_in_line++;
}

static void pass_edge(Scanner *scanner, guint64 edge) {
  scanner->edge = edge;
  scanner->turn = 0;
  memset(scanner->lead, 0, sizeof scanner->lead);
}

static void scan(Scanner *scanner) {
  const MzChecker *checker = scanner->checker;
  const MzMention *first = mz_mentions_get(checker->mentions, 0);
  scanner->next = scanner->row = first;
  g_autoptr(GArray) moves = checker->problem->space->methods->read_move != NULL
                                ? mz_moves_find(checker->mentions, MZ_MOVES_WORDS)
                                : NULL;
  MzMoves rest = moves != NULL ? mz_moves_of(moves) : (MzMoves){0};
  for (const MzToken *token = checker->tokens->items; token < checker->end; token++) {
    /* A table that is pasted from a word processor has a line for each cell. */
    const gboolean is_cell = token[0].kind == MZ_TOKEN_NUMBER && mz_token_is(token + 1, '\n');
    if (mz_token_is(token - 1, '\n') ? !is_cell : token->field != token[-1].field)
      pass_edge(scanner, token->field);
    scanner->turn_in_line *= !mz_token_is(token, '\n');
    gboolean may_be_number = FALSE; /* and not a node, where names are numbers */
    for (; scanner->next < mz_mentions_get_end(checker->mentions) && scanner->next->first <= token;
         scanner->next++) {
      const MzMention *mention = scanner->next;
      may_be_number = mz_mention_is_number(mention) &&
                      mz_checker_find_step(checker, mention) == NULL &&
                      is_on_line(get_step(checker, find_own_step(checker, token) - 1), token) &&
                      mention->is_head && mention->is_tail;
      if (may_be_number)
        continue;
      scanner->row = mention->first->line > scanner->row->first->line ? mention : scanner->row;
      pass_edge(scanner, G_MAXUINT64 - (mz_checker_find_step(checker, mention) != NULL));
    }
    if (!may_be_number && mz_mentions_get_use(checker->mentions, token) == MZ_USE_NAME)
      continue;
    while (rest.first < rest.end && rest.first->end <= token)
      rest.first++;
    const gboolean is_tile = rest.first < rest.end && rest.first->first <= token;
    MzNumber number;
    if (!is_tile && read_number(checker, token, &number))
      add_number(scanner, token, number);
    memmove(scanner->lead + 1, scanner->lead, sizeof scanner->lead - sizeof *scanner->lead);
    scanner->lead[0] = mz_token_get_sign(token);
  }
}

GArray *mz_numbers_find(const MzChecker *checker, GHashTable *series) {
  Scanner scanner = {.checker = checker,
                     .series = series,
                     .numbers = g_array_new(FALSE, FALSE, sizeof(MzPlacedNumber))};
  scan(&scanner);
  return scanner.numbers;
}
