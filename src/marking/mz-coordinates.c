/* Which two numbers of an answer name a cell. */
#include "mz-speller.h"

#include <math.h>

enum {
  LONGEST_JOINT = 10,   /* tokens between two coordinates */
  LONGEST_HEADING = 48, /* in tokens */
};

static gboolean read_whole(const MzSpeller *speller, const MzToken *token, int *number) {
  if (token->kind != MZ_TOKEN_NUMBER)
    return FALSE;
  const double value = mz_tokens_read_number(speller->tokens, token).value;
  *number = (int)MIN(value, G_MAXINT / 4);
  return value == floor(value);
}

static MzName end_name(MzName name, const MzToken *end) {
  name.end = end;
  return name;
}

/* JSON may give each number a line. */
static MzName match_bracketed(const MzSpeller *speller, const MzToken *token) {
  int numbers[2];
  if (!mz_token_is_any(token++, "([{<"))
    return (MzName){0};
  const gboolean is_spread = mz_token_is(token, '\n');
  for (int i = 0; i < 2; i++) {
    token += i == 1 && mz_token_is_any(token, ",;|/");
    token += is_spread && mz_token_is(token, '\n');
    const gboolean is_negative = mz_token_is(token, '-');
    if (!read_whole(speller, token + is_negative, &numbers[i]))
      return (MzName){0};
    numbers[i] *= is_negative ? -1 : 1;
    token += 1 + is_negative;
  }
  token += is_spread && mz_token_is(token, '\n');
  return mz_token_is_any(token, ")]}>")
             ? end_name(mz_names_read_numbers(speller->names, numbers), token + 1)
             : (MzName){0};
}

static gboolean is_bracketed(const MzSpeller *speller, const MzToken *number) {
  for (int back = 1; back <= 3; back++)
    if (match_bracketed(speller, number - back).end > number)
      return TRUE;
  return FALSE;
}

/* Not the end of a word, such as int64. */
static gboolean is_coordinate(const MzToken *token) {
  return token->kind == MZ_TOKEN_NUMBER && (token->space > 0 || token[-1].kind != MZ_TOKEN_WORD ||
                                            token[-1].is_unspaced || token[-1].length == 1);
}

/* Whether a line's end parts an x from its y, as in a record that has a line for each field. */
static gboolean leads_to_y(const MzTokens *tokens, const MzToken *end) {
  const MzToken *word = end + 1 + mz_token_is_any(end + 1, "\"'");
  return mz_tokens_get_letter(tokens, word) == 'y' && mz_token_is_any(word + 1, "\"':=");
}

/* The next number on the line, if it is near; and a hash of what joins the two. */
static const MzToken *find_partner(const MzTokens *tokens, const MzToken *token, int way,
                                   guint64 *joint) {
  const MzToken *other = token + way;
  while (!is_coordinate(other) &&
         (!mz_token_is(other, '\n') || (way > 0 && leads_to_y(tokens, other))) &&
         ABS(other - token) < LONGEST_JOINT)
    other += way;
  *joint = 0;
  for (const MzToken *at = MIN(token, other) + 1; at <= MAX(token, other); at++)
    *joint = mz_hash(*joint + (at->space > 0), mz_token_get_sign(at));
  return is_coordinate(other) ? other : NULL;
}

/* Whether the two are not part of a longer row of numbers. */
static gboolean is_isolated(const MzTokens *tokens, const MzToken *first, const MzToken *second,
                            guint64 joint) {
  guint64 other = 0;
  return !(find_partner(tokens, first, -1, &other) != NULL && other == joint) &&
         !(find_partner(tokens, second, 1, &other) != NULL && other == joint);
}

static const MzToken *find_word(const MzToken *first, const MzToken *end) {
  while (first < end && first->kind != MZ_TOKEN_WORD)
    first++;
  return first < end ? first : NULL;
}

typedef struct {
  const MzToken *second;
  int numbers[2];
  guint64 hash;
  gboolean is_bare; /* with a comma between, or alone on a line */
} Pair;

/* As in "5,00", "14:07,301", "Cost: 7,5" or "Thresholds: 4, 6". */
static gboolean is_other_pair(const MzTokens *tokens, const MzToken *whole) {
  const MzToken *word = whole - 1 - mz_token_is_any(whole - 1, ":=≈");
  const MzToken *part = whole + 2;
  if (mz_tokens_is_term(tokens, word, MZ_TERM_THRESHOLD) && mz_token_is_any(part + 1, ".\n"))
    return TRUE;
  return part->space == 0 &&
         ((part->length > whole->length && (tokens->folded->str[part->at] == '0' ||
                                            (whole->length > 1 && mz_token_is(whole - 1, ':')))) ||
          (mz_tokens_is_term(tokens, word, MZ_TERM_COST) && mz_token_is_any(part + 1, ".\n")));
}

static gboolean read_pair(const MzSpeller *speller, const MzToken *token, Pair *pair) {
  if (!is_coordinate(token) || !read_whole(speller, token, &pair->numbers[0]))
    return FALSE;
  guint64 joint = 0;
  const MzToken *second = pair->second = find_partner(speller->tokens, token, 1, &joint);
  if (second == NULL || !read_whole(speller, second, &pair->numbers[1]) ||
      mz_mentions_has_taken(speller->mentions, second))
    return FALSE;
  const gboolean is_labelled = find_word(token, second) != NULL;
  const gboolean is_apart = is_isolated(speller->tokens, token, second, joint);
  const gboolean is_column = speller->tokens->delimiter != 0 && token->field != second->field;
  const gboolean is_alone = mz_token_is(token - 1 - mz_token_is(token - 1, '"'), '\n') &&
                            mz_token_is(second + 1 + mz_token_is(second + 1, '"'), '\n');
  const gboolean has_comma =
      second == token + 2 && mz_token_is(token + 1, ',') &&
      !(mz_token_is(token - 1, ',') && token[-2].kind == MZ_TOKEN_NUMBER && token->space == 0) &&
      !(mz_token_is(second + 1, ',') && second[2].kind == MZ_TOKEN_NUMBER && second[2].space == 0);
  const gboolean ends_record =
      token->depth > 0 && mz_token_is(token - 1, ',') && mz_token_is(token - 2, ')');
  const gboolean is_in_row = is_column && mz_token_is(second + 1, ',') && second[2].space == 0;
  pair->is_bare = (has_comma && is_apart && !ends_record && !is_in_row &&
                   !is_other_pair(speller->tokens, token)) ||
                  (is_alone && (second == token + 1 || mz_token_is_any(token + 1, ",;\t\"")));
  guint64 place = mz_hash('n', speller->ordinal);
  if (is_column)
    place = mz_hash('f', token->field);
  else if (is_labelled || (is_apart && token->field == second->field))
    place = 0;
  else if (mz_token_is_any(token - 1, "([{"))
    place = token[-1].hash;
  pair->hash = mz_hash(is_column ? 0 : joint, place);
  return TRUE;
}

static MzName name_pair(const MzSpeller *speller, const Pair *pair, gboolean is_swapped) {
  return end_name(mz_names_read_numbers(speller->names, (int[]){pair->numbers[is_swapped],
                                                                pair->numbers[!is_swapped]}),
                  pair->second + 1);
}

/* The word of the first coordinate, as in "x": 5, is part of the name and no label of it. */
static void take_axis(const MzSpeller *speller, const MzToken *first, const MzToken *second) {
  const MzToken *word = first - 2 - mz_token_is_any(first - 2, "\"'");
  if (mz_token_is_any(first - 1, ":=") && second[-1].hash == first[-1].hash &&
      word->kind == MZ_TOKEN_WORD && find_word(first, second) != NULL)
    mz_mentions_take(speller->mentions, word, word + 1);
}

MzName mz_coordinates_match(MzSpeller *speller, const MzToken *token) {
  const MzSpelling *spelling = &speller->spelling;
  if (speller->space->name_form.numbers != 2)
    return (MzName){0};
  Pair pair;
  if (!read_pair(speller, token, &pair))
    return spelling->pairing.hash == 0 || speller->last_pair < token->line
               ? match_bracketed(speller, token)
               : (MzName){0};
  if (pair.hash == spelling->pairing.hash && !is_bracketed(speller, token) &&
      !is_bracketed(speller, pair.second)) {
    take_axis(speller, token, pair.second);
    speller->last_pair = pair.second->line;
    return name_pair(speller, &pair, spelling->pairing.is_swapped);
  }
  const MzName name =
      pair.is_bare && spelling->has_bare_pairs ? name_pair(speller, &pair, FALSE) : (MzName){0};
  if (name.end == NULL || (name.is_foreign && token[-1].kind == MZ_TOKEN_WORD)) /* such as a date */
    return (MzName){0};
  speller->bare_pairs++;
  return name;
}

/* The letter before a coordinate, or else over it; 1 for another word; or 0. */
static int find_axis(const MzTokens *tokens, const MzToken *number, const MzToken *heading) {
  const MzToken *word = number - 1;
  while (mz_token_is_any(word, "=:\"'") && word > number - 4)
    word--;
  if (word->kind != MZ_TOKEN_WORD && heading != NULL)
    for (word = heading;
         !mz_token_is(word, '\n') && (word->field < number->field || word->kind != MZ_TOKEN_WORD);)
      word++;
  const char letter = mz_tokens_get_letter(tokens, word);
  return letter == 'x' || letter == 'y' ? letter : word->kind == MZ_TOKEN_WORD;
}

static guint add_pairing(MzPairing *pairings, guint count, MzPairing pairing) {
  for (guint i = 0; i < count; i++)
    if (pairings[i].hash == pairing.hash && pairings[i].is_swapped == pairing.is_swapped)
      return count;
  pairings[count] = pairing;
  return MIN(count + 1, MZ_MOST_PAIRINGS);
}

/* The field of a heading that holds nothing but this letter; or -1. */
static gint64 find_column(const MzTokens *tokens, const MzToken *heading, char letter) {
  for (const MzToken *token = heading; !mz_token_is(token, '\n'); token++)
    if (mz_tokens_get_letter(tokens, token) == letter &&
        (token[-1].kind == MZ_TOKEN_MARK ? !mz_token_is_any(token - 1, "_.-")
                                         : token[-1].field != token->field) &&
        (token[1].kind == MZ_TOKEN_MARK ? !mz_token_is_any(token + 1, "_.-")
                                        : token[1].field != token->field))
      return token->field;
  return -1;
}

/* Where columns are headed x and y and stand apart, no two neighbours are the cell. */
static gboolean has_parted_axes(const MzTokens *tokens, const MzToken *heading) {
  const gint64 x = find_column(tokens, heading, 'x');
  const gint64 y = find_column(tokens, heading, 'y');
  return x >= 0 && y >= 0 && ABS(x - y) > 1;
}

/* Coordinates that are labelled, but not as x and y, may come in either order. */
static guint add_pairings(MzSpeller *speller, const MzToken *token, const MzToken *heading,
                          MzPairing *pairings, guint count) {
  Pair pair;
  if (!read_pair(speller, token, &pair) || is_bracketed(speller, token) ||
      is_bracketed(speller, pair.second))
    return count;
  if (heading != NULL && token->field != pair.second->field &&
      has_parted_axes(speller->tokens, heading))
    return count;
  const gboolean is_labelled = find_word(token, pair.second) != NULL;
  guint depth = token->depth;
  for (const MzToken *at = token; at < pair.second; at++)
    depth = MIN(depth, at->depth);
  if (is_labelled && depth < speller->depth) /* it would join the ends of two cells */
    return count;
  const int axis =
      find_axis(speller->tokens, pair.second, token->field != pair.second->field ? heading : NULL);
  const gboolean is_fixed = axis == 0 || (axis != 1 && !speller->space->name_form.is_y_first);
  for (int is_swapped = FALSE; is_swapped <= TRUE; is_swapped++)
    if ((!is_fixed || is_swapped == (axis == 'x')) && (is_swapped || !pair.is_bare) &&
        name_pair(speller, &pair, is_swapped).state == speller->space->start) {
      count = add_pairing(pairings, count, (MzPairing){pair.hash, is_swapped});
      speller->depth = is_labelled ? depth : speller->depth;
    }
  return count;
}

guint mz_coordinates_find_pairings(MzSpeller *speller, MzPairing pairings[MZ_MOST_PAIRINGS + 1]) {
  const MzTokens *tokens = speller->tokens;
  const MzMentions *plain = speller->found->pdata[0];
  g_autoptr(MzMentions) valued =
      mz_mentions_new(tokens, speller->space, g_array_ref(plain->values));
  speller->mentions = valued;
  guint count = 0;
  const MzToken *heading = NULL;
  const MzToken *line = tokens->items;
  for (const MzToken *token = line;
       token < tokens->items + tokens->count && count < MZ_MOST_PAIRINGS; token++) {
    if (token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(valued, token))
      count = add_pairings(speller, token, heading, pairings, count);
    if (mz_token_is(token, '\n') && speller->ordinal == 0 && token->field > 0 &&
        token - line < LONGEST_HEADING && find_word(line, token) != NULL)
      heading = line;
    line = mz_token_is(token, '\n') ? token + 1 : line;
    mz_speller_count_token(speller, token);
  }
  speller->mentions = NULL;
  return count;
}
