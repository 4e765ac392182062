#include "mz-mentions.h"

#include "mz-algorithm.h"
#include "mz-memory.h"

#include <math.h>
#include <string.h>

enum {
  BYTES_FOR_A_TOKEN = 320,
  MOST_NUMBERS = 32,  /* in a name */
  LONGEST_JOINT = 10, /* tokens between two coordinates */
  MOST_PAIRINGS = 4,
  LEAST_SERIES = 3,
  LONGEST_LABEL = 48, /* in tokens */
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
  gboolean has_moves;      /* "up" for where that leads */
  Pairing pairing;
} Spelling;

typedef struct {
  const MzTokens *tokens;
  MzNames *names;
  const MzSpace *space;
  GHashTable *counters; /* the tokens that number the lines, where a name may be a number */
  GPtrArray *found;
  Spelling spelling;
  MzMentions *mentions;
  guint ordinal; /* of the token among the numbers of its line */
  guint depth;   /* in brackets, of what joins the labelled coordinates of the start */
  guint bare_pairs;
  guint aliases;
  guint loose_letters;
} Scanner;

static void mentions_free(gpointer data) {
  MzMentions *mentions = data;
  g_array_unref(mentions->values);
  g_array_unref(mentions->list);
  g_free(mentions->taken);
  g_free(mentions);
}

static MzMention *get_last(const Scanner *scanner) {
  GArray *list = scanner->mentions->list;
  return list->len > 0 ? &g_array_index(list, MzMention, list->len - 1) : NULL;
}

static void take(MzMentions *mentions, const MzToken *first, const MzToken *end) {
  memset(mentions->taken + (first - mentions->tokens->items), TRUE, end - first);
}

static void add(Scanner *scanner, const MzToken *first, MzName name) {
  MzMention mention = {
      .state = name.state, .fault = name.fault, .first = first, .end = name.end, .anchor = first};
  while (mention.anchor->kind == MZ_TOKEN_MARK && mention.anchor + 1 < name.end)
    mention.anchor++;
  g_array_append_vals(scanner->mentions->list, &mention, 1);
  take(scanner->mentions, first, name.end);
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

static MzName match_bracketed(const Scanner *scanner, const MzToken *token) {
  int numbers[2];
  if (!mz_token_is_any(token++, "([{<"))
    return (MzName){0};
  for (int i = 0; i < 2; i++) {
    token += i == 1 && mz_token_is_any(token, ",;|/");
    const gboolean is_negative = mz_token_is(token, '-');
    if (!read_whole(scanner, token + is_negative, &numbers[i]))
      return (MzName){0};
    numbers[i] *= is_negative ? -1 : 1;
    token += 1 + is_negative;
  }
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

/* More than two numbers, with any punctuation between them. */
static MzName match_many(const Scanner *scanner, const MzToken *token) {
  int numbers[MOST_NUMBERS];
  for (guint i = 0; i < scanner->space->name_form.numbers; i++) {
    for (int marks = 0; i > 0 && marks < 4 && mz_token_is_any(token, ",;/|()[]\t\n") &&
                        token[1].start > token->start;
         marks++)
      token++;
    if (i == MOST_NUMBERS || !read_whole(scanner, token++, &numbers[i]))
      return (MzName){0};
  }
  const MzName name = mz_names_read_numbers(scanner->names, numbers);
  return name.state != MZ_NO_STATE ? end_name(name, token) : (MzName){0};
}

/* Not the end of a word, such as int64. */
static gboolean is_coordinate(const MzToken *token) {
  return token->kind == MZ_TOKEN_NUMBER && (token->space > 0 || token[-1].kind != MZ_TOKEN_WORD ||
                                            token[-1].is_unspaced || token[-1].length == 1);
}

/* The next number on the line, if it is near; and a hash of what joins the two. */
static const MzToken *find_partner(const MzToken *token, int way, guint64 *joint) {
  const MzToken *other = token + way;
  while (!is_coordinate(other) && !mz_token_is(other, '\n') && ABS(other - token) < LONGEST_JOINT)
    other += way;
  *joint = 0;
  for (const MzToken *at = MIN(token, other) + 1; at <= MAX(token, other); at++)
    *joint = mz_hash(*joint + (at->space > 0), mz_token_get_sign(at));
  return is_coordinate(other) ? other : NULL;
}

/* Whether the two are not part of a longer row of numbers. */
static gboolean is_isolated(const MzToken *first, const MzToken *second, guint64 joint) {
  guint64 other = 0;
  return !(find_partner(first, -1, &other) != NULL && other == joint) &&
         !(find_partner(second, 1, &other) != NULL && other == joint);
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

static gboolean read_pair(const Scanner *scanner, const MzToken *token, Pair *pair) {
  if (!is_coordinate(token) || !read_whole(scanner, token, &pair->numbers[0]))
    return FALSE;
  guint64 joint = 0;
  const MzToken *second = pair->second = find_partner(token, 1, &joint);
  if (second == NULL || !read_whole(scanner, second, &pair->numbers[1]) ||
      mz_mentions_has_taken(scanner->mentions, second))
    return FALSE;
  const gboolean is_labelled = find_word(token, second) != NULL;
  const gboolean is_apart = is_isolated(token, second, joint);
  const gboolean is_column = scanner->tokens->delimiter != 0 && token->field != second->field;
  const gboolean is_alone = mz_token_is(token - 1 - mz_token_is(token - 1, '"'), '\n') &&
                            mz_token_is(second + 1 + mz_token_is(second + 1, '"'), '\n');
  const gboolean has_comma =
      second == token + 2 && mz_token_is(token + 1, ',') &&
      !(mz_token_is(token - 1, ',') && token[-2].kind == MZ_TOKEN_NUMBER && token->space == 0) &&
      !(mz_token_is(second + 1, ',') && second[2].kind == MZ_TOKEN_NUMBER && second[2].space == 0);
  pair->is_bare = (has_comma && is_apart) ||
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

static MzName match_numbers(Scanner *scanner, const MzToken *token) {
  const Spelling *spelling = &scanner->spelling;
  if (scanner->space->name_form.numbers != 2)
    return scanner->space->name_form.numbers > 0 ? match_many(scanner, token) : (MzName){0};
  Pair pair;
  if (!read_pair(scanner, token, &pair))
    return spelling->pairing.hash == 0 ? match_bracketed(scanner, token) : (MzName){0};
  if (pair.hash == spelling->pairing.hash && !is_bracketed(scanner, token) &&
      !is_bracketed(scanner, pair.second))
    return name_pair(scanner, &pair, spelling->pairing.is_swapped);
  const MzName name =
      pair.is_bare && spelling->has_bare_pairs ? name_pair(scanner, &pair, FALSE) : (MzName){0};
  if (name.end == NULL || (name.is_foreign && token[-1].kind == MZ_TOKEN_WORD)) /* such as a date */
    return (MzName){0};
  scanner->bare_pairs++;
  return name;
}

/* Names that are words */

static gboolean is_glued(const MzToken *token) {
  return token->space == 0 && token->kind != MZ_TOKEN_MARK && !token->is_unspaced &&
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
         (follows_name && mz_token_is_any(token - 1, ":/") && token->space == 0);
}

static MzName match_word(Scanner *scanner, const MzToken *token) {
  const gboolean is_a_star = mz_token_is(token + 1, '*') && token[1].space == 0 &&
                             !mz_token_is(token - 1, '*') &&
                             mz_tokens_get_letter(scanner->tokens, token) == 'a';
  if (is_glued(token) || is_a_star)
    return (MzName){0};
  const MzName name = mz_names_match(scanner->names, scanner->tokens, token);
  if (name.end == token + 1 && token->kind == MZ_TOKEN_NUMBER && is_quantity(scanner, token))
    return (MzName){0};
  scanner->loose_letters += name.end != NULL && name.is_loose;
  return !name.is_loose || scanner->spelling.any_case ? name : (MzName){0};
}

static MzName match_alias(Scanner *scanner, const MzToken *token) {
  const MzSpace *space = scanner->space;
  const char letter = scanner->tokens->source[token->start];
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
    add(scanner, token,
        (MzName){.end = token + 1, .state = mz_names_find_letter(scanner->names, text[i])});
  return TRUE;
}

/* A word that is one move, or whose letters all are. The start comes before the first. */
static void add_moves(Scanner *scanner, const MzToken *token) {
  const MzSpace *space = scanner->space;
  GArray *list = scanner->mentions->list;
  const guint before = list->len;
  g_autofree char *word = g_strndup(scanner->tokens->folded->str + token->at, token->length);
  MzName name = {.end = token + 1, .state = before > 0 ? get_last(scanner)->state : space->start};
  if (before == 0)
    add(scanner, token, name);
  const gboolean is_one = name.state != MZ_NO_STATE &&
                          space->methods->read_move(space, name.state, word, &(MzState){0});
  for (const char *at = word; *at != '\0' && name.state != MZ_NO_STATE;
       at += is_one ? token->length : 1) {
    if (!space->methods->read_move(space, name.state, is_one ? word : (char[]){*at, '\0'},
                                   &name.state)) {
      g_array_set_size(list, before);
      break;
    }
    add(scanner, token, name);
  }
  scanner->mentions->taken[token - scanner->tokens->items] = list->len > before;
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
  if (scanner->spelling.has_moves) {
    if (token->kind == MZ_TOKEN_WORD && !is_subject)
      add_moves(scanner, token);
    return token + 1;
  }
  const MzName name = match(scanner, token);
  if (name.end == NULL)
    add_letters(scanner, token);
  else if (is_echo(scanner, token, name, is_subject))
    take(scanner->mentions, token, name.end);
  else
    add(scanner, token, name);
  return name.end != NULL ? name.end : token + 1;
}

static void count_token(Scanner *scanner, const MzToken *token) {
  scanner->ordinal =
      mz_token_is(token, '\n') ? 0 : scanner->ordinal + (token->kind == MZ_TOKEN_NUMBER);
}

static void scan(Scanner *scanner) {
  const MzTokens *tokens = scanner->tokens;
  const GArray *values = scanner->mentions->values;
  for (guint i = 0; i < values->len; i++)
    take(scanner->mentions, g_array_index(values, MzValue, i).first,
         g_array_index(values, MzValue, i).end);
  guint next = 0;
  for (const MzToken *token = tokens->items, *free = token; token < tokens->items + tokens->count;
       token++) {
    const MzValue *value = next < values->len ? &g_array_index(values, MzValue, next) : NULL;
    if (value != NULL && value->first == token) {
      next++;
      if (value->subject != NULL && token >= free &&
          scan_token(scanner, value->subject, TRUE) == value->subject + 1)
        scan_token(scanner, value->subject + 1, TRUE);
      free = MAX(free, value->end);
    } else if (token >= free) {
      free = scan_token(scanner, token, FALSE);
    }
    count_token(scanner, token);
  }
}

/* The layout */

static gboolean begins_list(const MzMentions *mentions, const MzMention *mention) {
  if (mention == mz_mentions_get(mentions, 0) || mention[-1].end[-1].line != mention->first->line ||
      mention[-1].end[-1].field != mention->first->field)
    return TRUE;
  for (const MzToken *token = mention[-1].end; token < mention->first; token++)
    if (mz_mentions_is_word(mentions, token) || mz_token_is_any(token, "|\t") ||
        (mz_token_is_any(token, "]}") && token->depth == 0 && mention[-1].first->depth > 0))
      return TRUE;
  return FALSE;
}

static gboolean has_arrow(const MzMention *mention) {
  for (const MzToken *token = mention[-1].end; token < mention->first; token++)
    if (mz_token_is_any(token, ">→⇒"))
      return TRUE;
  return FALSE;
}

/* A name stands apart from a list that it introduces, as in "A: B, C" or "A -> B, C", and from what
 * is bracketed beside it. */
static gboolean is_set_apart(const MzMentions *mentions, const MzMention *mention) {
  const MzMention *next = mention + 1;
  return mention->first->depth != mention[-1].first->depth ||
         (mention[-1].is_head && mz_token_is(mention->first - 1, ':')) ||
         (mention[-1].is_head && has_arrow(mention) && next < mz_mentions_get_end(mentions) &&
          !begins_list(mentions, next) && !has_arrow(next));
}

/* Keeps only the last node of each walk from the start. FALSE unless every list of several is made
 * of such walks. */
static gboolean shorten_walks(MzMentions *mentions) {
  const MzSpace *space = mentions->space;
  MzMention *items = (MzMention *)mentions->list->data;
  guint kept = 0;
  gboolean is_walk = FALSE;
  MzMention last = {0};
  for (guint i = 0; i < mentions->list->len; i++) {
    const gboolean goes_on = !begins_list(mentions, &items[i]) && items[i].state != space->start;
    if (goes_on &&
        !(is_walk && mz_space_find_cost(space, last.state, items[i].state) != MZ_COST_INFINITE))
      return FALSE;
    is_walk = goes_on || items[i].state == space->start;
    last = items[i];
    const MzToken *first = goes_on ? items[--kept].first : last.first;
    items[kept] = last;
    items[kept++].first = first;
  }
  const gboolean has_walks = kept + 1 < mentions->list->len;
  g_array_set_size(mentions->list, kept);
  return has_walks;
}

static guint32 make_key(guint64 hash, guint64 more) {
  return (guint32)(mz_hash(hash, more) >> 24) | 1;
}

/* What has gone before a list. */
typedef struct {
  guint64 label;
  guint64 word;
  guint64 heading;   /* the last label on a line of its own */
  gboolean is_fresh; /* no list has used the label, and more words on its line add to it */
  gboolean is_used;
  gboolean is_titled;
  gboolean has_word; /* on this line, in this field */
  gboolean after_break;
  gboolean begins_sentence;
  gboolean is_comment;
  gboolean has_fields;
  guint64 opening;
  guint lists; /* on this line */
  guint lists_in_field;
} Context;

static void begin_line(const MzMentions *mentions, const MzToken *line, Context *context) {
  const MzToken *first = line;
  guint64 opening =
      line->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(mentions, line) ? 0 : line->space;
  for (; first->kind == MZ_TOKEN_MARK && !mz_token_is(first, '\n') &&
         !mz_mentions_has_taken(mentions, first);
       first++)
    opening = mz_hash(opening, first->hash);
  if (context->has_word && context->lists == 0)
    context->heading = context->label;
  if (mz_token_is(line, '\n') && context->is_used)
    *context = (Context){.heading = context->heading, .after_break = TRUE};
  context->opening =
      mz_hash(opening, mz_mentions_has_taken(mentions, first) ? 1 : mz_token_get_sign(first));
  context->is_comment = (mz_token_is(line, '#') && line[1].space > 0) ||
                        (mz_token_is(line, '/') && mz_token_is(line + 1, '/'));
  context->is_fresh = context->has_word = FALSE;
  context->begins_sentence = TRUE;
  context->has_fields = mz_token_find_line_end(line)->field > 0;
  context->lists = context->lists_in_field = 0;
}

static void pass_token(const MzMentions *mentions, const MzToken *token, Context *context) {
  if (mz_token_is(token - 1, '\n'))
    begin_line(mentions, token, context);
  else if (token->field != token[-1].field)
    context->lists_in_field = context->has_word = 0;
  if (mz_mentions_is_word(mentions, token)) {
    context->label = mz_hash(context->is_fresh ? context->label : 0, token->hash);
    context->word = token->hash;
    context->is_fresh = context->has_word = TRUE;
    context->is_used = context->is_titled = FALSE;
  } else if (!mz_mentions_has_taken(mentions, token)) {
    context->is_titled |= !context->is_used && mz_token_is_any(token, ":=[{");
    const gboolean is_stop = mz_token_is_any(token, ".;!") && token->depth == 0;
    context->begins_sentence |= is_stop;
    context->is_fresh &= !is_stop;
  }
}

static void describe_list(MzMention *head, guint index, gboolean is_introduced, Context *context) {
  const gboolean is_first = context->lists == 0 && !context->is_comment;
  guint32 *keys = head->keys;
  keys[MZ_KEY_ANY] = !context->is_comment;
  keys[MZ_KEY_LABEL] = make_key(context->label, 0);
  keys[MZ_KEY_WORD] = make_key(context->word, 0);
  keys[MZ_KEY_OPENING] = make_key(context->opening, context->lists++);
  keys[MZ_KEY_FIELD] =
      context->has_fields ? make_key(mz_hash(0, head->first->field), context->lists_in_field++) : 0;
  keys[MZ_KEY_AFTER] = !context->has_word;
  const guint64 place = mz_hash(context->has_fields ? 0 : context->heading,
                                mz_token_is(head->first - 1, '\n') ? head->first->space : 0);
  head->role = make_key(mz_hash(context->has_word ? context->label : place, head->first->field),
                        head->first->depth + (is_introduced ? 256 : 0));
  keys[MZ_KEY_FIRST] = is_first;
  keys[MZ_KEY_SENTENCE] = context->begins_sentence && !context->is_comment;
  keys[MZ_KEY_LINE] = context->is_comment ? 0 : head->first->line;
  keys[MZ_KEY_LIST] = context->is_comment ? 0 : index + 1;
  head->is_titled = context->is_titled;
  head->after_break = context->after_break;
  context->is_fresh = context->after_break = context->begins_sentence = FALSE;
  context->is_used = TRUE;
}

static guint32 find_word_after(const MzMentions *mentions, const MzMention *tail) {
  const MzToken *limit = tail + 1 < mz_mentions_get_end(mentions)
                             ? tail[1].first
                             : mentions->tokens->items + mentions->tokens->count;
  for (const MzToken *token = tail->end;
       token < limit && !mz_token_is(token, '\n') && token->field == tail->first->field; token++)
    if (mz_mentions_is_word(mentions, token))
      return make_key(token->hash,
                      token[1].kind == MZ_TOKEN_WORD && token + 1 < limit ? token[1].hash : 0);
  return 0;
}

/* What needs the whole list, or all the lists, to be known. */
static void complete_lists(MzMentions *mentions) {
  MzMention *items = (MzMention *)mentions->list->data;
  const MzMention *tail = NULL;
  for (guint i = mentions->list->len; i-- > 0;) {
    MzMention *mention = &items[i];
    mention->is_tail = i + 1 == mentions->list->len || mention[1].is_head;
    tail = mention->is_tail ? mention : tail;
    if (mention->keys[MZ_KEY_AFTER] != 0)
      mention->keys[MZ_KEY_AFTER] =
          mention->is_tail ? find_word_after(mentions, tail) : tail->keys[MZ_KEY_AFTER];
    mention->keys[MZ_KEY_LAST] =
        mention->keys[MZ_KEY_ANY] &&
        (tail + 1 == mz_mentions_get_end(mentions) || tail[1].first->line != tail->first->line);
    mention->keys[MZ_KEY_DEPTH] = mention->keys[MZ_KEY_ANY] ? mention->first->depth + 1 : 0;
    mention->role = make_key(mention->role, mention->keys[MZ_KEY_AFTER]);
  }
}

static void find_series(MzMentions *mentions) {
  g_autoptr(GHashTable) roles = mz_counts_new();
  MzMention *items = (MzMention *)mentions->list->data;
  for (guint i = 0; i < mentions->list->len; i++)
    items[i].is_new_role = items[i].is_head && mz_counts_add(roles, items[i].role) == 0;
  for (guint i = 0; i < mentions->list->len; i++) {
    items[i].is_repeated = mz_counts_get(roles, items[i].role) > 1;
    items[i].is_entry = mz_counts_get(roles, items[i].role) >= LEAST_SERIES;
    if (items[i].is_entry)
      items[i].keys[MZ_KEY_LIST] = items[i].keys[MZ_KEY_LINE] = 0;
  }
}

/* As in a closed list, whatever its order. */
static void find_additions(MzMentions *mentions) {
  g_autoptr(GHashTable) sizes = mz_counts_new(); /* of each role's last list, or G_MAXSIZE */
  g_autoptr(GHashTable) seen = mz_counts_new();
  MzMention *items = (MzMention *)mentions->list->data;
  guint size = 0;
  guint added = 0;
  for (MzMention *mention = items; mention < items + mentions->list->len; mention++) {
    const gboolean is_new =
        mz_counts_add(seen, mz_hash(mz_hash(0, mention->role), mention->state)) == 0;
    mention->keys[MZ_KEY_ADDED] = is_new && mention->is_entry ? mention->role : 0;
    size = mention->is_head ? 1 : size + 1;
    added = (mention->is_head ? 0 : added) + is_new;
    if (mention->is_tail)
      mz_counts_set(sizes, mention->role,
                    size - 1 == mz_counts_get(sizes, mention->role) && added == 1 ? size
                                                                                  : G_MAXSIZE);
  }
  for (MzMention *mention = items; mention < items + mentions->list->len; mention++)
    if (mz_counts_get(sizes, mention->role) == G_MAXSIZE)
      mention->keys[MZ_KEY_ADDED] = 0;
}

static void describe(MzMentions *mentions) {
  Context context = {0};
  const MzToken *token = mentions->tokens->items;
  for (guint i = 0; i < mentions->list->len; i++) {
    MzMention *mention = &g_array_index(mentions->list, MzMention, i);
    for (; token <= mention->first; token++)
      pass_token(mentions, token, &context);
    mention->is_head = begins_list(mentions, mention) || is_set_apart(mentions, mention);
    if (mention->is_head) {
      describe_list(mention, i,
                    !begins_list(mentions, mention) &&
                        mention->first->depth == mention[-1].first->depth,
                    &context);
    } else {
      memcpy(mention->keys, mention[-1].keys, sizeof mention->keys);
      mention->is_titled = mention[-1].is_titled;
      mention->role = mention[-1].role;
      context.begins_sentence = FALSE;
    }
  }
  complete_lists(mentions);
  find_series(mentions);
  find_additions(mentions);
}

gboolean mz_mentions_is_called(const MzMentions *mentions, const MzMention *mention, MzTerm term) {
  const MzToken *last =
      mention > mz_mentions_get(mentions, 0) ? mention[-1].end : mentions->tokens->items;
  const MzToken *token = mention->first - 1;
  while (token >= last && !mz_mentions_is_word(mentions, token))
    token--;
  if (token < last && last[-1].line != mention->first->line)
    return FALSE;
  for (int i = 0; i < LONGEST_LABEL && !mz_token_is_any(token, "\n.;"); i++, token--)
    if (mz_tokens_is_term(mentions->tokens, token, term))
      return TRUE;
  return FALSE;
}

/* Spellings */

static gboolean try_spelling(Scanner *scanner, Spelling spelling) {
  const MzTokens *tokens = scanner->tokens;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, (tokens->count + tokens->folded->len / 2) * BYTES_FOR_A_TOKEN, NULL))
    return FALSE;
  MzMentions *mentions = scanner->mentions = g_new(MzMentions, 1);
  const MzMentions *plain =
      scanner->found->len > 0 && !spelling.any_case ? scanner->found->pdata[0] : NULL;
  *mentions =
      (MzMentions){tokens, scanner->space,
                   plain != NULL ? g_array_ref(plain->values)
                                 : mz_values_find(tokens, scanner->names, spelling.any_case),
                   g_array_sized_new(FALSE, FALSE, sizeof(MzMention), 1),
                   g_malloc0(tokens->count + MZ_TOKEN_MARGIN)};
  scanner->spelling = spelling;
  scan(scanner);
  if (spelling.has_walks && !shorten_walks(mentions))
    g_array_set_size(mentions->list, 0);
  describe(mentions);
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

/* Coordinates that are labelled, but not as x and y, may come in either order. */
static guint add_pairings(Scanner *scanner, const MzToken *token, const MzToken *heading,
                          Pairing *pairings, guint count) {
  Pair pair;
  if (!read_pair(scanner, token, &pair) || is_bracketed(scanner, token) ||
      is_bracketed(scanner, pair.second))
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
  g_autofree guint8 *none = g_malloc0(tokens->count + MZ_TOKEN_MARGIN);
  MzMentions valued = {.tokens = tokens, .taken = none};
  for (guint i = 0; i < plain->values->len; i++)
    take(&valued, g_array_index(plain->values, MzValue, i).first,
         g_array_index(plain->values, MzValue, i).end);
  scanner->mentions = &valued;
  Pairing pairings[MOST_PAIRINGS + 1];
  guint count = 0;
  const MzToken *heading = NULL;
  const MzToken *line = tokens->items;
  for (const MzToken *token = line; token < tokens->items + tokens->count && count < MOST_PAIRINGS;
       token++) {
    if (token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(&valued, token))
      count = add_pairings(scanner, token, heading, pairings, count);
    if (mz_token_is(token, '\n') && scanner->ordinal == 0 && token->field > 0 &&
        token - line < LONGEST_LABEL && find_word(line, token) != NULL)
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

static gboolean has_number_after(const MzToken *token) {
  do
    token++;
  while (token->kind != MZ_TOKEN_NUMBER && !mz_token_is(token, '\n'));
  return token->kind == MZ_TOKEN_NUMBER;
}

/* A counter is the first number on each of the lines that begin alike, rises by one each time, and
 * has more numbers after it. */
static GHashTable *find_counters(const MzTokens *tokens) {
  g_autoptr(GHashTable) lines = mz_counts_new();
  g_autoptr(GHashTable) offsets = mz_counts_new();
  g_autoptr(GHashTable) rising = mz_counts_new();
  GHashTable *counters = g_hash_table_new(NULL, NULL);
  for (int pass = 0; pass < 2; pass++) {
    for (const MzToken *token = tokens->items; token < tokens->items + tokens->count;
         token = mz_token_find_line_end(token) + 1) {
      guint64 lead = 0;
      for (; token->kind != MZ_TOKEN_NUMBER && !mz_token_is(token, '\n'); token++)
        lead = mz_hash(lead, token->hash);
      if (token->kind != MZ_TOKEN_NUMBER)
        continue;
      lead = lead != 0 ? lead : mz_token_get_sign(token + 1);
      if (pass == 1 && mz_counts_get(rising, lead) == mz_counts_get(lines, lead) &&
          mz_counts_get(lines, lead) >= LEAST_SERIES)
        g_hash_table_add(counters, (gpointer)token);
      if (pass == 1)
        continue;
      const gsize line = mz_counts_add(lines, lead);
      const double number = mz_tokens_read_number(tokens, token).value;

      if (line == 0)
        mz_counts_set(offsets, lead, number > 0);
      if (number == (double)(line + mz_counts_get(offsets, lead)) &&
          (has_number_after(token) || token->start > mz_token_find_line_start(token)->start))
        mz_counts_add(rising, lead);
    }
  }
  return counters;
}

static gboolean try_all(Scanner *scanner) {
  const Spelling plain = {.has_bare_pairs = TRUE, .has_aliases = TRUE};
  if (!try_spelling(scanner, plain))
    return FALSE;
  const Scanner first = *scanner;
  const guint count = first.mentions->list->len;
  const gboolean has_others = first.bare_pairs > 0 && first.bare_pairs + first.aliases < count;
  return (!has_others || try_spelling(scanner, (Spelling){.has_aliases = TRUE})) &&
         (first.aliases == 0 || try_spelling(scanner, (Spelling){.has_bare_pairs = !has_others})) &&
         (first.loose_letters <= count || try_spelling(scanner, (Spelling){.any_case = TRUE})) &&
         (count < 2 * LEAST_SERIES ||
          try_spelling(
              scanner,
              (Spelling){.has_bare_pairs = !has_others, .has_aliases = TRUE, .has_walks = TRUE})) &&
         (scanner->space->name_form.numbers != 2 || try_pairings(scanner)) &&
         (scanner->space->methods->read_move == NULL ||
          try_spelling(scanner, (Spelling){.has_moves = TRUE}));
}

GPtrArray *mz_mentions_find(const MzTokens *tokens, MzNames *names) {
  const MzSpace *space = mz_names_get_space(names);
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(mentions_free);
  g_autoptr(GHashTable) counters =
      space->name_form.numbers == 0 ? find_counters(tokens) : g_hash_table_new(NULL, NULL);
  if (!try_all(&(Scanner){
          .tokens = tokens, .names = names, .space = space, .counters = counters, .found = found}))
    return NULL;
  for (guint i = found->len; i-- > 0;)
    if (((const MzMentions *)found->pdata[i])->list->len == 0)
      g_ptr_array_remove_index(found, i);
  return g_steal_pointer(&found);
}
