#include "mz-values.h"

#include <math.h>
#include <string.h>

#define LEAST_TOLERANCE 5e-5 /* for a program's floats, and the engine's own rounding */

enum {
  MOST_COLUMNS = 32,
  LONGEST_BRACKET = 48, /* in tokens */
  LONGEST_SUFFIX = 3,
  LEAST_ROW = 4, /* values */
};

typedef struct {
  const MzTokens *tokens;
  MzNames *names;
  gboolean any_case;
  gboolean equates_names[2]; /* as in "A=5" and "A: 5", so that "G=5" may be a node's */
  gboolean has_capitals;     /* as in "H=5" */
  GArray *values;

  MzValue columns[MOST_COLUMNS]; /* the letter, and whether it is plain */
  guint32 last_field;            /* of their heading */
  gboolean is_indented;          /* as that is over a column of row numbers */
  guint32 shift;                 /* 1 once a row has shown such a column */
  char legend[4];                /* as in "node (g, h, f)", for the bare numbers of later lines */
} Finder;

gboolean mz_number_states(MzNumber number, double truth) {
  const double unit = pow(10, -number.decimals);
  const double excess = truth - number.value;
  return fabs(excess) <= unit / 2 + LEAST_TOLERANCE ||
         (number.decimals > 0 && excess > 0 && excess < unit - 1e-9);
}

static char get_label(const MzTokens *tokens, const MzToken *token) {
  const char letter = mz_tokens_get_letter(tokens, token);
  return (char)(letter >= 'f' && letter <= 'h' ? letter : 0);
}

/* Returns the token itself unless it opens a short bracket. */
static const MzToken *skip_bracket(const MzToken *token) {
  const gunichar closer = mz_token_is(token, '|') ? '|' : ')';
  for (const MzToken *end = token + 1;
       mz_token_is_any(token, "(|") && !mz_token_is(end, '\n') && end < token + LONGEST_BRACKET;
       end++)
    if (mz_token_is(end, closer) && end->depth == token->depth && end->field == token->field)
      return end + 1;
  return token;
}

static gboolean is_joined_number(const MzToken *token, gunichar mark) {
  return mz_token_is(token, mark) && token->end == token->start + 1 && token->space == 0 &&
         token[1].kind == MZ_TOKEN_NUMBER && token[1].space == 0 &&
         token[1].field == token[-1].field;
}

static const MzToken *read_operand(const MzTokens *tokens, const MzToken *token, MzNumber *number) {
  *number = (MzNumber){NAN, 0};
  if (token->kind == MZ_TOKEN_NUMBER) {
    *number = mz_tokens_read_number(tokens, token++);
    if (number->decimals == 0 && is_joined_number(token, ',') &&
        !is_joined_number(token + 2, ',')) {
      number->decimals = (int)MIN(token[1].length, 20);
      number->value += mz_tokens_read_number(tokens, token + 1).value / pow(10, token[1].length);
      token += 2;
    }
    if (token->space > 0 || !mz_token_is(token, L'√'))
      return token;
    number->value = NAN;
  }
  if (mz_token_is(token, L'√'))
    return token[1].kind == MZ_TOKEN_NUMBER ? token + 2 : skip_bracket(token + 1);
  if (token->kind == MZ_TOKEN_WORD &&
      (get_label(tokens, token) != 0 || mz_token_is(token + 1, '(')))
    return mz_token_is(token + 1, '(') && token[1].space == 0 ? skip_bracket(token + 1) : token + 1;
  return skip_bracket(token);
}

const MzToken *mz_values_read_sum(const MzTokens *tokens, const MzToken *token, MzNumber *number) {
  const MzToken *end = read_operand(tokens, token, number);
  while (end > token && (mz_token_is_any(end, "+*×·=≈") || is_joined_number(end, '/') ||
                         is_joined_number(end, '-'))) {
    MzNumber next;
    const MzToken *after = read_operand(tokens, end + 1, &next);
    if (after == end + 1)
      break;
    if (mz_token_is(end, '+'))
      next = (MzNumber){number->value + next.value, MAX(number->decimals, next.decimals)};
    else if (!mz_token_is_any(end, "=≈"))
      next.value = NAN;
    *number = next;
    end = after;
  }
  return end;
}

static gboolean is_name(const Finder *finder, const MzToken *token) {
  const MzName name = mz_names_match(finder->names, finder->tokens, token);
  return name.end != NULL && (!name.is_loose || finder->any_case);
}

static gboolean is_capital(const Finder *finder, const MzToken *token) {
  return g_ascii_isupper(finder->tokens->source[token->start]);
}

/* Whether the letter, before this sign, may be a label and not a node. */
static gboolean may_label(const Finder *finder, const MzToken *token, const MzToken *sign) {
  if (is_name(finder, token))
    return sign->kind == MZ_TOKEN_MARK && !finder->equates_names[mz_token_is(sign, ':')] &&
           (!is_capital(finder, token) || finder->has_capitals);
  return !is_capital(finder, token) || (finder->has_capitals && sign->kind == MZ_TOKEN_MARK);
}

/* Past what may follow a label's letter: "_cost", "值", "(n)" a quotation mark or the end of
 * emphasis. */
static const MzToken *skip_suffix(const MzToken *token, MzValue *value) {
  const MzToken *next = token + 1;
  for (; next <= token + LONGEST_SUFFIX && next->space == 0 &&
         (next->is_unspaced || mz_token_is_any(next, "_-") ||
          (next->kind == MZ_TOKEN_WORD && next->length > 2));
       next++)
    value->is_plain = FALSE;
  if (mz_token_is(next, '(') && skip_bracket(next) > next) {
    value->subject = next;
    next = skip_bracket(next);
  }
  return next + (mz_token_is_any(next, "\"'$") ||
                 (mz_token_is_any(next, "*`") && token[-1].hash == next->hash));
}

static gboolean read_in_line(const Finder *finder, const MzToken *token, MzValue *value) {
  const MzTokens *tokens = finder->tokens;
  *value = (MzValue){.letter = get_label(tokens, token), .first = token, .is_plain = TRUE};
  if (value->letter == 0 || mz_token_is(token - 1, '+') ||
      (token->space == 0 && token[-1].kind == MZ_TOKEN_NUMBER) ||
      (get_label(tokens, token - 2) != 0 && !is_name(finder, token - 2) &&
       mz_token_is_any(token - 1, ",/*")))
    return FALSE;
  const MzToken *sign = skip_suffix(token, value);
  if (mz_tokens_is_term(tokens, sign - 1, MZ_TERM_THRESHOLD)) /* f-limit */
    return FALSE;
  if (value->letter == 'g' && mz_token_is(sign, '+') && get_label(tokens, sign + 1) == 'h') {
    value->letter = 'f';
    sign = skip_suffix(sign + 1, value);
  }
  const gboolean has_filler = !is_capital(finder, token) && sign->kind == MZ_TOKEN_WORD &&
                              sign->length <= 3 && sign[1].kind == MZ_TOKEN_NUMBER &&
                              get_label(tokens, sign) == 0 && !is_name(finder, sign);
  const gboolean is_at_most = mz_token_is(sign, '<') && mz_token_is(sign + 1, '=');
  value->is_plain &= !has_filler && !is_at_most && !mz_token_is(sign, L'≤');
  sign += has_filler || is_at_most;
  const gboolean is_bare =
      sign->kind == MZ_TOKEN_NUMBER && sign->field == token->field && value->subject == NULL;
  if ((!is_bare && !mz_token_is_any(sign, "=:≈≤")) ||
      !(has_filler || may_label(finder, token, sign)))
    return FALSE;
  value->end = mz_values_read_sum(tokens, sign + !is_bare, &value->number);
  return value->end > sign + !is_bare && (!isnan(value->number.value) || mz_token_is(sign, '='));
}

/* Tables */

static void read_title(const Finder *finder, const MzToken *token, gboolean may_be_name,
                       MzValue *column) {
  const MzTokens *tokens = finder->tokens;
  const char letter = get_label(tokens, token);
  if (mz_tokens_is_term(tokens, token, MZ_TERM_THRESHOLD))
    column->letter = 't';
  else if (letter != 0 && column->letter == 0 && (may_be_name || !is_name(finder, token)))
    column->letter = letter;
  else if (letter == 'h' && column->letter == 'g' && mz_token_is(token - 1, '+'))
    column->letter = 'f';
  else if (letter != 0 && column->letter != 0 && mz_token_is_any(token - 1, ",/"))
    column->letter = '?';
  else if (token->kind == MZ_TOKEN_WORD && token->length > 1 &&
           !(token->is_unspaced && column->letter == 't') &&
           !mz_tokens_is_term(tokens, token, MZ_TERM_COST))
    column->is_plain = FALSE;
}

/* Letters with nothing but commas, slashes and spaces between them. */
static void read_legend(Finder *finder, const MzToken *line, const MzToken *end, gboolean has_all) {
  char legend[4] = "";
  gsize length = 0;
  for (const MzToken *token = line; token < end && length < 3; token++) {
    const char letter = get_label(finder->tokens, token);
    if (letter != 0 && (has_all || !is_name(finder, token)) && strchr(legend, letter) == NULL) {
      legend[length++] = letter;
      token = mz_token_is(token + 1, '(') ? skip_bracket(token + 1) - 1 : token;
    } else if (!mz_token_is_any(token, ",/") && length >= 2) {
      break;
    } else if (!mz_token_is_any(token, ",/")) {
      memset(legend, 0, sizeof legend);
      length = 0;
    }
  }
  if (length >= 2)
    memcpy(finder->legend, legend, sizeof legend);
}

/* A heading has no numbers. Letters that are nodes too are labels only where no other node is
 * named. */
static gboolean read_heading(Finder *finder, const MzToken *line, const MzToken *end) {
  guint letters = 0;
  for (const MzToken *token = line; token < end; token++) {
    const char letter = get_label(finder->tokens, token);
    if (token->kind >= MZ_TOKEN_NUMBER)
      return FALSE;
    if (letter != 0)
      letters |= 1U << (letter - 'f');
    else if (token->length == 1 && token->kind == MZ_TOKEN_WORD && is_name(finder, token))
      letters |= 1U << 3;
  }
  MzValue columns[MOST_COLUMNS];
  for (guint i = 0; i < MOST_COLUMNS; i++)
    columns[i] = (MzValue){.is_column = TRUE, .is_plain = TRUE};
  gboolean has_any = FALSE;
  for (const MzToken *token = line; token < end && token->field < MOST_COLUMNS && end->field > 0;
       token++) {
    read_title(finder, token, letters <= 7, &columns[token->field]);
    has_any |= columns[token->field].letter != 0;
  }
  if (has_any) {
    memcpy(finder->columns, columns, sizeof columns);
    finder->last_field = end->field;
    finder->is_indented = line->space > 1;
    finder->shift = 0;
  }
  read_legend(finder, line, end, letters == 7);
  return TRUE;
}

static gboolean is_padding(const Finder *finder, const MzToken *token) {
  return mz_token_is_any(token, "\"$*`\\") || mz_token_is(token, finder->tokens->delimiter);
}

/* A field that holds nothing but a number or a sum. */
static gboolean read_cell(const Finder *finder, const MzToken *token, const MzToken *line_end,
                          MzValue *value) {
  const guint32 column = token->field - finder->shift;
  if (token->kind != MZ_TOKEN_NUMBER || column >= MOST_COLUMNS || line_end->field == 0 ||
      !g_ascii_isalpha(finder->columns[column].letter))
    return FALSE;
  for (const MzToken *word = token - 2;
       word > token - MZ_TOKEN_MARGIN && word->kind == MZ_TOKEN_WORD; word--)
    if (mz_tokens_is_term(finder->tokens, word, MZ_TERM_COST)) /* a closing row */
      return FALSE;
  const MzToken *before = token - 1;
  while (is_padding(finder, before) && before->field == token->field)
    before--;
  if (before->field == token->field && !mz_token_is(before, '\n'))
    return FALSE;
  *value = finder->columns[column];
  value->first = token;
  value->end = mz_values_read_sum(finder->tokens, token, &value->number);
  value->is_plain &= line_end->field == finder->last_field + finder->shift ||
                     (finder->tokens->delimiter != 0 && finder->tokens->delimiter != '|');
  const MzToken *after = value->end;
  while (after->field == token->field && (is_padding(finder, after) || after->length > 3) &&
         after->kind == MZ_TOKEN_MARK)
    after++;
  return after == line_end || after->field != token->field;
}

/* Just as many bare numbers after something else as the legend has letters. */
static const MzToken *read_by_legend(Finder *finder, const MzToken *token) {
  const MzToken *before = token - 1 - mz_token_is_any(token - 1, "([:=");
  const gboolean follows_name =
      before->kind == MZ_TOKEN_WORD || before->kind == MZ_TOKEN_BOARD ||
      mz_token_is_any(before, ")]") ||
      (before->kind == MZ_TOKEN_NUMBER &&
       (before[-1].kind == MZ_TOKEN_WORD || mz_token_is(before - 1, '\n')));
  MzValue values[3];
  const gsize count = strlen(finder->legend);
  const MzToken *next = token;
  for (gsize i = 0; i < count && follows_name; i++) {
    if (next->kind != MZ_TOKEN_NUMBER)
      return token;
    values[i] = (MzValue){.letter = finder->legend[i],
                          .number = mz_tokens_read_number(finder->tokens, next),
                          .first = next,
                          .end = next + 1,
                          .is_column = TRUE};
    next += 1 + mz_token_is_any(next + 1, ",/");
  }
  if (next == token || next->kind == MZ_TOKEN_NUMBER || (count == 2 && mz_token_is(token - 1, '(')))
    return token;
  g_array_append_vals(finder->values, values, count);
  return values[count - 1].end;
}

/* Wide numbers may leave one space between two columns, and the row's fields then mean nothing. */
static gboolean has_crowded_cells(const Finder *finder, const MzToken *token, const MzToken *end) {
  for (; token < end && finder->tokens->delimiter == 0; token++) {
    const guint32 column = token->field - finder->shift;
    if (token->kind == MZ_TOKEN_NUMBER && token[1].kind == MZ_TOKEN_NUMBER &&
        token[1].field == token->field && token->depth == 0 && column < MOST_COLUMNS &&
        finder->columns[column].letter != 0)
      return TRUE;
  }
  return FALSE;
}

static void read_line(Finder *finder, const MzToken *token, const MzToken *end) {
  finder->shift |= finder->is_indented && end->field == finder->last_field + 1;
  const gboolean has_cells = !has_crowded_cells(finder, token, end);
  while (token < end) {
    MzValue value;
    const MzName name = get_label(finder->tokens, token) != 0
                            ? mz_names_match(finder->names, finder->tokens, token)
                            : (MzName){0};
    if (name.end != NULL && name.end > token + 1) {
      token = name.end;
    } else if ((has_cells && read_cell(finder, token, end, &value)) ||
               read_in_line(finder, token, &value)) {
      g_array_append_vals(finder->values, &value, 1);
      token = value.end;
    } else {
      const MzToken *next = read_by_legend(finder, token);
      token = MAX(next, token + 1);
    }
  }
}

/* A label, and then nothing but a number in each of several fields. */
static gboolean read_row(Finder *finder, const MzToken *token, const MzToken *end) {
  token += mz_token_is(token, '|');
  MzValue value = {.letter = get_label(finder->tokens, token),
                   .is_column = TRUE,
                   .is_row = TRUE,
                   .is_plain = TRUE};
  if (value.letter == 0 || end->field < LEAST_ROW || is_name(finder, token))
    return FALSE;
  const MzToken *first = skip_suffix(token, &value);
  value.subject = NULL;
  for (token = first; token < end; token++)
    if (token->kind == MZ_TOKEN_NUMBER
            ? token->field == token[-2].field && token->field == token[-1].field && token->space < 2
            : !is_padding(finder, token))
      return FALSE;
  for (token = first; token < end; token++) {
    value.first = token;
    value.end = token + 1;
    value.number = mz_tokens_read_number(finder->tokens, token);
    if (token->kind == MZ_TOKEN_NUMBER)
      g_array_append_vals(finder->values, &value, 1);
  }
  return TRUE;
}

static void find_habits(Finder *finder) {
  const MzTokens *tokens = finder->tokens;
  for (const MzToken *token = tokens->items; token < tokens->items + tokens->count; token++) {
    const MzToken *sign = token + 1 + mz_token_is_any(token + 1, "\"'");
    if (token->kind != MZ_TOKEN_WORD || !mz_token_is_any(sign, "=:") ||
        sign[1].kind != MZ_TOKEN_NUMBER)
      continue;
    const char letter = get_label(tokens, token);
    finder->equates_names[mz_token_is(sign, ':')] |= letter == 0 && is_name(finder, token);
    finder->has_capitals |= letter != 0 && letter != 'g' && is_capital(finder, token);
  }
}

GArray *mz_values_find(const MzTokens *tokens, MzNames *names, gboolean any_case) {
  Finder finder = {.tokens = tokens,
                   .names = names,
                   .any_case = any_case,
                   .values = g_array_new(FALSE, FALSE, sizeof(MzValue))};
  find_habits(&finder);
  for (const MzToken *line = tokens->items; line < tokens->items + tokens->count;) {
    const MzToken *end = mz_token_find_line_end(line);
    if (!read_heading(&finder, line, end) && !read_row(&finder, line, end))
      read_line(&finder, line, end);
    line = end + 1;
  }
  return finder.values;
}
