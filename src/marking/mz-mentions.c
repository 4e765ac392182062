#include "mz-mentions.h"

#include "mz-algorithm.h"
#include "mz-layout.h"
#include "mz-memory.h"

#include <math.h>
#include <string.h>

enum {
  BYTES_FOR_A_TOKEN = 320,
  LONGEST_JOINT = 10, /* tokens between two coordinates */
  MOST_PAIRINGS = 4,
  LONGEST_HEADING = 48, /* in tokens */
};

/* Which two numbers in a row are coordinates, where no brackets say so: those that are joined, and
 * placed, as two that name the start are. */
typedef struct {
  guint64 hash; /* 0 for none */
  gboolean is_swapped;
} Pairing;

typedef struct {
  gboolean has_bare_pairs; /* 5,3 */
  gboolean has_aliases;    /* S and G */
  gboolean any_case;       /* a for A */
  gboolean has_walks;      /* S-A-C for C */
  const MzToken *start;    /* a word that stands for the start, or NULL */
  Pairing pairing;
} Spelling;

typedef struct {
  const MzTokens *tokens;
  MzNames *names;
  const MzSpace *space;
  GHashTable *counters; /* the tokens that number the lines, where a name may be a number */
  GHashTable *sequels;
  GHashTable *words; /* how often each occurs, where names are words */
  GPtrArray *found;
  Spelling spelling;
  MzMentions *mentions;
  guint ordinal;   /* of the token among the numbers of its line */
  guint depth;     /* in brackets, of what joins the labelled coordinates of the start */
  guint last_pair; /* the line of the last that the pairing has read; a path may follow it */
  guint bare_pairs;
  guint aliases;
  guint loose_letters;
} Scanner;

MzMentions *mz_mentions_new(const MzTokens *tokens, const MzSpace *space, GArray *values) {
  MzMentions *mentions = g_new(MzMentions, 1);
  *mentions =
      (MzMentions){tokens, space, values, g_array_sized_new(FALSE, FALSE, sizeof(MzMention), 1),
                   g_malloc0(tokens->count + MZ_TOKEN_MARGIN)};
  for (guint i = 0; i < values->len; i++) {
    const MzValue *value = &g_array_index(values, MzValue, i);
    memset(mentions->taken + (value->first - tokens->items), MZ_USE_VALUE,
           value->end - value->first);
  }
  return mentions;
}

void mz_mentions_free(MzMentions *mentions) {
  g_array_unref(mentions->values);
  g_array_unref(mentions->list);
  g_free(mentions->taken);
  g_free(mentions);
}

static MzMention *get_last(const Scanner *scanner) {
  GArray *list = scanner->mentions->list;
  return list->len > 0 ? &g_array_index(list, MzMention, list->len - 1) : NULL;
}

void mz_mentions_take(MzMentions *mentions, const MzToken *first, const MzToken *end) {
  memset(mentions->taken + (first - mentions->tokens->items), MZ_USE_NAME, end - first);
}

void mz_mentions_add(MzMentions *mentions, const MzToken *first, MzName name) {
  MzMention mention = {
      .state = name.state, .fault = name.fault, .first = first, .end = name.end, .anchor = first};
  while (mention.anchor->kind == MZ_TOKEN_MARK && mention.anchor + 1 < name.end)
    mention.anchor++;
  g_array_append_vals(mentions->list, &mention, 1);
  mz_mentions_take(mentions, first, name.end);
}

/* Names that are numbers */

static gboolean read_whole(const Scanner *scanner, const MzToken *token, int *number) {
  if (token->kind != MZ_TOKEN_NUMBER)
    return FALSE;
  const double value = mz_tokens_read_number(scanner->tokens, token).value;
  *number = (int)MIN(value, G_MAXINT / 4);
  return value == floor(value);
}

static MzName end_name(MzName name, const MzToken *end) {
  name.end = end;
  return name;
}

/* JSON may give each number a line. */
static MzName match_bracketed(const Scanner *scanner, const MzToken *token) {
  int numbers[2];
  if (!mz_token_is_any(token++, "([{<"))
    return (MzName){0};
  const gboolean is_spread = mz_token_is(token, '\n');
  for (int i = 0; i < 2; i++) {
    token += i == 1 && mz_token_is_any(token, ",;|/");
    token += is_spread && mz_token_is(token, '\n');
    const gboolean is_negative = mz_token_is(token, '-');
    if (!read_whole(scanner, token + is_negative, &numbers[i]))
      return (MzName){0};
    numbers[i] *= is_negative ? -1 : 1;
    token += 1 + is_negative;
  }
  token += is_spread && mz_token_is(token, '\n');
  return mz_token_is_any(token, ")]}>")
             ? end_name(mz_names_read_numbers(scanner->names, numbers), token + 1)
             : (MzName){0};
}

static gboolean is_bracketed(const Scanner *scanner, const MzToken *number) {
  for (int back = 1; back <= 3; back++)
    if (match_bracketed(scanner, number - back).end > number)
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

static gboolean read_pair(const Scanner *scanner, const MzToken *token, Pair *pair) {
  if (!is_coordinate(token) || !read_whole(scanner, token, &pair->numbers[0]))
    return FALSE;
  guint64 joint = 0;
  const MzToken *second = pair->second = find_partner(scanner->tokens, token, 1, &joint);
  if (second == NULL || !read_whole(scanner, second, &pair->numbers[1]) ||
      mz_mentions_has_taken(scanner->mentions, second))
    return FALSE;
  const gboolean is_labelled = find_word(token, second) != NULL;
  const gboolean is_apart = is_isolated(scanner->tokens, token, second, joint);
  const gboolean is_column = scanner->tokens->delimiter != 0 && token->field != second->field;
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
                   !is_other_pair(scanner->tokens, token)) ||
                  (is_alone && (second == token + 1 || mz_token_is_any(token + 1, ",;\t\"")));
  guint64 place = mz_hash('n', scanner->ordinal);
  if (is_column)
    place = mz_hash('f', token->field);
  else if (is_labelled || (is_apart && token->field == second->field))
    place = 0;
  else if (mz_token_is_any(token - 1, "([{"))
    place = token[-1].hash;
  pair->hash = mz_hash(is_column ? 0 : joint, place);
  return TRUE;
}

static MzName name_pair(const Scanner *scanner, const Pair *pair, gboolean is_swapped) {
  return end_name(mz_names_read_numbers(scanner->names, (int[]){pair->numbers[is_swapped],
                                                                pair->numbers[!is_swapped]}),
                  pair->second + 1);
}

/* The word of the first coordinate, as in "x": 5, is part of the name and no label of it. */
static void take_axis(const Scanner *scanner, const MzToken *first, const MzToken *second) {
  const MzToken *word = first - 2 - mz_token_is_any(first - 2, "\"'");
  if (mz_token_is_any(first - 1, ":=") && second[-1].hash == first[-1].hash &&
      word->kind == MZ_TOKEN_WORD && find_word(first, second) != NULL)
    mz_mentions_take(scanner->mentions, word, word + 1);
}

static MzName match_numbers(Scanner *scanner, const MzToken *token) {
  const Spelling *spelling = &scanner->spelling;
  if (scanner->space->name_form.numbers != 2)
    return (MzName){0};
  Pair pair;
  if (!read_pair(scanner, token, &pair))
    return spelling->pairing.hash == 0 || scanner->last_pair < token->line
               ? match_bracketed(scanner, token)
               : (MzName){0};
  if (pair.hash == spelling->pairing.hash && !is_bracketed(scanner, token) &&
      !is_bracketed(scanner, pair.second)) {
    take_axis(scanner, token, pair.second);
    scanner->last_pair = pair.second->line;
    return name_pair(scanner, &pair, spelling->pairing.is_swapped);
  }
  const MzName name =
      pair.is_bare && spelling->has_bare_pairs ? name_pair(scanner, &pair, FALSE) : (MzName){0};
  if (name.end == NULL || (name.is_foreign && token[-1].kind == MZ_TOKEN_WORD)) /* such as a date */
    return (MzName){0};
  scanner->bare_pairs++;
  return name;
}

/* Names that are words */

static gboolean is_glued(const MzToken *token) {
  return token->space == 0 && token->kind != MZ_TOKEN_MARK && token->kind != MZ_TOKEN_BOARD &&
         !token->is_unspaced &&
         ((token[-1].kind != MZ_TOKEN_MARK && !token[-1].is_unspaced) ||
          (mz_token_is_any(token - 1, "'’") && token[-1].space == 0 &&
           token[-2].kind == MZ_TOKEN_WORD && token->length == 1));
}

/* A number that counts the lines, is a cost or a threshold, or is a value of the node before it. */
static gboolean is_quantity(const Scanner *scanner, const MzToken *token) {
  const MzMention *last = get_last(scanner);
  const gboolean follows_name = last != NULL && last->end == token - 1;
  for (const MzToken *word = token - 1;
       word >= token - 3 && word->kind != MZ_TOKEN_NUMBER && !mz_token_is(word, '\n'); word--)
    if (mz_tokens_is_term(scanner->tokens, word, MZ_TERM_THRESHOLD) ||
        mz_tokens_is_term(scanner->tokens, word, MZ_TERM_COST))
      return TRUE;
  const gboolean has_passes = (scanner->space->rules.algorithm->traits & MZ_TRAIT_THRESHOLDS) != 0;
  return g_hash_table_contains(scanner->counters, token) ||
         (has_passes && mz_token_is(token + 1, ':')) || mz_token_is(token - 1, '+') ||
         mz_token_is(token + 1, '+') ||
         (mz_token_is(token - 1, '=') && token[-2].kind == MZ_TOKEN_NUMBER) ||
         (follows_name && mz_token_is_any(token - 1, "([") && mz_token_is_any(token + 1, ")]")) ||
         (follows_name && mz_token_is_any(token - 1, ":/") &&
          (token->space == 0 || token->depth > 0));
}

/* A word that recurs, as "Marked" may beside "Market", is no slip. */
static MzName match_typo(const Scanner *scanner, const MzToken *token) {
  const MzName name = mz_names_match_typo(scanner->names, scanner->tokens, token);
  return name.end != NULL && mz_counts_get(scanner->words, token->hash) < MZ_LEAST_SERIES
             ? name
             : (MzName){0};
}

static MzName match_word(Scanner *scanner, const MzToken *token) {
  const gboolean is_a_star = mz_token_is(token + 1, '*') && token[1].space == 0 &&
                             !mz_token_is(token - 1, '*') &&
                             (!mz_token_is(token + 2, '*') || mz_token_is(token + 3, '*')) &&
                             mz_tokens_get_letter(scanner->tokens, token) == 'a';
  if (is_glued(token) || is_a_star)
    return (MzName){0};
  MzName name = mz_names_match(scanner->names, scanner->tokens, token);
  const MzName typo = name.end == NULL || name.is_loose ? match_typo(scanner, token) : (MzName){0};
  name = typo.end != NULL ? typo : name;
  if (name.end != NULL && mz_counts_get(scanner->sequels, name.end->hash) > 0)
    name.end++;
  if (name.end == token + 1 && token->kind == MZ_TOKEN_NUMBER && is_quantity(scanner, token))
    return (MzName){0};
  scanner->loose_letters += name.end != NULL && name.is_loose;
  return !name.is_loose || scanner->spelling.any_case ? name : (MzName){0};
}

static MzName match_alias(Scanner *scanner, const MzToken *token) {
  const MzSpace *space = scanner->space;
  const char letter = scanner->tokens->source[token->start];
  if (token == scanner->spelling.start)
    return (MzName){.end = token + 1 + token->is_unspaced, .state = space->start};
  if (!scanner->spelling.has_aliases || token->length != 1 || is_glued(token) ||
      (letter != 'S' && (letter != 'G' || space->goal_count > 1)))
    return (MzName){0};
  scanner->aliases++;
  return (MzName){.end = token + 1, .state = letter == 'S' ? space->start : space->goals[0]};
}

/* As in SABG, where the names are letters. */
static gboolean add_letters(Scanner *scanner, const MzToken *token) {
  const char *text = scanner->tokens->source + token->start;
  if (token->kind != MZ_TOKEN_WORD || token->length < (g_ascii_isupper(*text) ? 2 : 3) ||
      mz_names_find_letter(scanner->names, *text) != scanner->space->start)
    return FALSE;
  for (guint32 i = 0; i < token->end - token->start; i++)
    if (mz_names_find_letter(scanner->names, text[i]) == MZ_NO_STATE)
      return FALSE;
  for (guint32 i = 0; i < token->end - token->start; i++)
    mz_mentions_add(
        scanner->mentions, token,
        (MzName){.end = token + 1, .state = mz_names_find_letter(scanner->names, text[i])});
  return TRUE;
}

/* Whether the name only says the last one again: "S (5, 3)", or "A, f(A) = 5". */
static gboolean is_echo(const Scanner *scanner, const MzToken *token, MzName name,
                        gboolean is_subject) {
  const MzMention *last = get_last(scanner);
  if (last == NULL || last->state != name.state || last->first->line != token->line)
    return FALSE;
  return is_subject ||
         (token - last->end <= 1 && (token == last->end || mz_token_is_any(last->end, "=(:")) &&
          (last->end - last->first == 1) != (name.end - token == 1));
}

static MzName match(Scanner *scanner, const MzToken *token) {
  MzName name = match_word(scanner, token);
  if (name.end == NULL)
    name = match_numbers(scanner, token);
  return name.end != NULL ? name : match_alias(scanner, token);
}

/* Returns the token after what it has read. */
static const MzToken *scan_token(Scanner *scanner, const MzToken *token, gboolean is_subject) {
  const MzName name = match(scanner, token);
  if (name.end == NULL)
    add_letters(scanner, token);
  else if (is_echo(scanner, token, name, is_subject))
    mz_mentions_take(scanner->mentions, token, name.end);
  else
    mz_mentions_add(scanner->mentions, token, name);
  return name.end != NULL ? name.end : token + 1;
}

/* The name may have brackets or quotes of its own, inside those of "f(…)". */
static void scan_subject(Scanner *scanner, const MzToken *token) {
  while (scan_token(scanner, token, TRUE) == token + 1 && mz_token_is_any(token, "([{'\""))
    token++;
}

static void count_token(Scanner *scanner, const MzToken *token) {
  scanner->ordinal =
      mz_token_is(token, '\n') ? 0 : scanner->ordinal + (token->kind == MZ_TOKEN_NUMBER);
}

static void scan(Scanner *scanner) {
  const MzTokens *tokens = scanner->tokens;
  const GArray *values = scanner->mentions->values;
  guint next = 0;
  for (const MzToken *token = tokens->items, *free = token; token < tokens->items + tokens->count;
       token++) {
    const MzValue *value = next < values->len ? &g_array_index(values, MzValue, next) : NULL;
    if (value != NULL && value->first == token) {
      next++;
      if (value->subject != NULL && token >= free)
        scan_subject(scanner, value->subject);
      free = MAX(free, value->end);
    } else if (token >= free) {
      free = scan_token(scanner, token, FALSE);
    }
    count_token(scanner, token);
  }
}

/* Keeps only the last node of each walk from the start. FALSE unless every list of several is made
 * of such walks, and there is more than the one that the path is. */
static gboolean shorten_walks(MzMentions *mentions) {
  const MzSpace *space = mentions->space;
  MzMention *items = (MzMention *)mentions->list->data;
  guint kept = 0;
  guint walks = 0;
  gboolean is_walk = FALSE;
  MzMention last = {0};
  for (guint i = 0; i < mentions->list->len; i++) {
    const gboolean goes_on =
        !mz_layout_begins_list(mentions, &items[i]) && items[i].state != space->start;
    if (goes_on &&
        !(is_walk && mz_space_find_cost(space, last.state, items[i].state) != MZ_COST_INFINITE))
      return FALSE;
    walks += goes_on && last.state == space->start;
    is_walk = goes_on || items[i].state == space->start;
    last = items[i];
    const MzToken *first = goes_on ? items[--kept].first : last.first;
    items[kept] = last;
    items[kept++].first = first;
  }
  g_array_set_size(mentions->list, kept);
  return walks > 1;
}

/* Spellings */

static gboolean try_spelling(Scanner *scanner, Spelling spelling) {
  const MzTokens *tokens = scanner->tokens;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, (tokens->count + tokens->folded->len / 2) * BYTES_FOR_A_TOKEN, NULL))
    return FALSE;
  const MzMentions *plain =
      scanner->found->len > 0 && !spelling.any_case ? scanner->found->pdata[0] : NULL;
  MzMentions *mentions = scanner->mentions =
      mz_mentions_new(tokens, scanner->space,
                      plain != NULL ? g_array_ref(plain->values)
                                    : mz_values_find(tokens, scanner->names, spelling.any_case));
  scanner->spelling = spelling;
  scanner->last_pair = G_MAXUINT;
  scan(scanner);
  if (spelling.has_walks && !shorten_walks(mentions))
    g_array_set_size(mentions->list, 0);
  mz_layout_describe(mentions);
  g_ptr_array_add(scanner->found, mentions);
  return TRUE;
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

static guint add_pairing(Pairing *pairings, guint count, Pairing pairing) {
  for (guint i = 0; i < count; i++)
    if (pairings[i].hash == pairing.hash && pairings[i].is_swapped == pairing.is_swapped)
      return count;
  pairings[count] = pairing;
  return MIN(count + 1, MOST_PAIRINGS);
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
static guint add_pairings(Scanner *scanner, const MzToken *token, const MzToken *heading,
                          Pairing *pairings, guint count) {
  Pair pair;
  if (!read_pair(scanner, token, &pair) || is_bracketed(scanner, token) ||
      is_bracketed(scanner, pair.second))
    return count;
  if (heading != NULL && token->field != pair.second->field &&
      has_parted_axes(scanner->tokens, heading))
    return count;
  const gboolean is_labelled = find_word(token, pair.second) != NULL;
  guint depth = token->depth;
  for (const MzToken *at = token; at < pair.second; at++)
    depth = MIN(depth, at->depth);
  if (is_labelled && depth < scanner->depth) /* it would join the ends of two cells */
    return count;
  const int axis =
      find_axis(scanner->tokens, pair.second, token->field != pair.second->field ? heading : NULL);
  const gboolean is_fixed = axis == 0 || (axis != 1 && !scanner->space->name_form.is_y_first);
  for (int is_swapped = FALSE; is_swapped <= TRUE; is_swapped++)
    if ((!is_fixed || is_swapped == (axis == 'x')) && (is_swapped || !pair.is_bare) &&
        name_pair(scanner, &pair, is_swapped).state == scanner->space->start) {
      count = add_pairing(pairings, count, (Pairing){pair.hash, is_swapped});
      scanner->depth = is_labelled ? depth : scanner->depth;
    }
  return count;
}

static gboolean try_pairings(Scanner *scanner) {
  const MzTokens *tokens = scanner->tokens;
  const MzMentions *plain = scanner->found->pdata[0];
  g_autoptr(MzMentions) valued =
      mz_mentions_new(tokens, scanner->space, g_array_ref(plain->values));
  scanner->mentions = valued;
  Pairing pairings[MOST_PAIRINGS + 1];
  guint count = 0;
  const MzToken *heading = NULL;
  const MzToken *line = tokens->items;
  for (const MzToken *token = line; token < tokens->items + tokens->count && count < MOST_PAIRINGS;
       token++) {
    if (token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(valued, token))
      count = add_pairings(scanner, token, heading, pairings, count);
    if (mz_token_is(token, '\n') && scanner->ordinal == 0 && token->field > 0 &&
        token - line < LONGEST_HEADING && find_word(line, token) != NULL)
      heading = line;
    line = mz_token_is(token, '\n') ? token + 1 : line;
    count_token(scanner, token);
  }
  scanner->mentions = NULL;
  gboolean has_memory = TRUE;
  for (guint i = 0; i < count && has_memory; i++)
    has_memory = try_spelling(scanner, (Spelling){.pairing = pairings[i]});
  return has_memory;
}

/* As in "After the start: A, B", where the start is never named. "Start: A" says something else. */
static const MzToken *find_start_word(const MzMentions *mentions) {
  const MzTokens *tokens = mentions->tokens;
  const MzSpace *space = mentions->space;
  const MzMention *first = mz_mentions_get(mentions, 0);
  for (guint i = 0; i < mentions->list->len; i++)
    if (first[i].state == space->start)
      return NULL;
  if (mentions->list->len < MZ_LEAST_SERIES || first->state == MZ_NO_STATE ||
      mz_space_find_cost(space, space->start, first->state) == MZ_COST_INFINITE)
    return NULL;
  const MzToken *word = NULL;
  guint words = 0;
  for (const MzToken *token = mz_token_find_line_start(first->first); token < first->first;
       token++) {
    if (mz_tokens_spell(tokens, token, "start") ||
        (mz_tokens_spell(tokens, token, "起") &&
         (mz_tokens_spell(tokens, token + 1, "点") || mz_tokens_spell(tokens, token + 1, "點"))))
      word = token;
    words += token->kind == MZ_TOKEN_WORD;
  }
  return word != NULL && words > 1U + word->is_unspaced && mz_token_is_any(first->first - 1, ":,")
             ? word
             : NULL;
}

static gboolean try_all(Scanner *scanner) {
  const Spelling plain = {.has_bare_pairs = TRUE, .has_aliases = TRUE};
  if (!try_spelling(scanner, plain))
    return FALSE;
  const Scanner first = *scanner;
  const guint count = first.mentions->list->len;
  const gboolean has_others = first.bare_pairs > 0 && first.bare_pairs + first.aliases < count;
  const MzToken *start = find_start_word(first.mentions);
  if (has_others && !try_spelling(scanner, (Spelling){.has_aliases = TRUE}))
    return FALSE;
  /* One such pair among many other names is more likely two numbers. */
  if (has_others && first.bare_pairs == 1 && count > MZ_LEAST_SERIES)
    g_ptr_array_insert(scanner->found, 0, g_ptr_array_steal_index(scanner->found, 1));
  return (start == NULL ||
          try_spelling(scanner,
                       (Spelling){.has_bare_pairs = TRUE, .has_aliases = TRUE, .start = start})) &&
         (first.aliases == 0 || try_spelling(scanner, (Spelling){.has_bare_pairs = !has_others})) &&
         (first.loose_letters <= count || try_spelling(scanner, (Spelling){.any_case = TRUE})) &&
         (count < 2 * MZ_LEAST_SERIES ||
          try_spelling(
              scanner,
              (Spelling){.has_bare_pairs = !has_others, .has_aliases = TRUE, .has_walks = TRUE})) &&
         (scanner->space->name_form.numbers != 2 || try_pairings(scanner));
}

GPtrArray *mz_mentions_find(const MzTokens *tokens, MzNames *names) {
  const MzSpace *space = mz_names_get_space(names);
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)mz_mentions_free);
  g_autoptr(GHashTable) counters = space->name_form.numbers == 0 ? mz_tokens_find_counters(tokens)
                                                                 : g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) sequels = mz_names_find_sequels(names, tokens);
  g_autoptr(GHashTable) words = mz_counts_new();
  for (guint i = 0; i < tokens->count && space->name_form.numbers == 0; i++)
    mz_counts_add(words, tokens->items[i].hash);
  if (!try_all(&(Scanner){tokens, names, space, counters, sequels, words, .found = found}))
    return NULL;
  for (guint i = found->len; i-- > 0;)
    if (((const MzMentions *)found->pdata[i])->list->len == 0)
      g_ptr_array_remove_index(found, i);
  return g_steal_pointer(&found);
}
