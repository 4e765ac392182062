#include "mz-tokens.h"

#include "mz-memory.h"
#include "mz-wrapping.h"

#include <string.h>

enum {
  LONGEST_QUOTE = 40,
  QUOTE_LEAD = 4, /* the tokens before the one that is quoted */
  LONGEST_DECOMPOSITION = 4,
  LONGEST_TERM = 32,
  LONGEST_DELETION = 200, /* in bytes */
  LONG_STROKE = 0x336,
  MOST_CORRECTIONS = 2,
  LONGEST_EDGE_STEM = 4, /* which inside a word would be there by chance */
  LEAST_COUNTED = 3,     /* lines */
};

/* Parts of words, in the languages that courses are most often taught in. */
static const char *const stems[MZ_TERM_COUNT] = {
    [MZ_TERM_PATH] =
        "path route solution pfad weg lösung camin ruta solución solução chemin percors "
        "ścieżk путь пути 路径 路徑 路线 路線 経路 경로 cammin cesta drumul jalur reitti útvonal "
        "шлях đường yol rute पथ "
        "маршрут διαδρομ μονοπάτ مسار مسیر מסלול เส้นทาง",
    [MZ_TERM_COST] =
        "cost kost kosten coût custo koszt стоимост 代价 代價 成本 花费 花費 耗散 コスト 비용 "
        "вартіст κόστο költség kustannu maliyet biaya تكلف هزینه עלות लागत ต้นทุน",
    [MZ_TERM_THRESHOLD] =
        "threshold bound limit schwell schrank grenz umbral cota seuil borne soglia "
        "limiar порог 阈 閾 門檻 门槛 界限 上限 限制 限值 しきい 임계 próg межа gräns drempel "
        "grens batas eşik ngưỡng सीमा κατώφλι آستانه",
};

typedef struct {
  GArray *tokens;
  GString *folded;
  guint32 line;
  guint space;
} Lexer;

/* What Unicode's decomposition leaves alone. 0 drops the character. */
static gunichar simplify(gunichar c) {
  static const struct {
    const char *from;
    char to;
  } likes[] = {{"、،", ','},    {"؛", ';'},     {"。", '.'},           {"【〔「", '['},
               {"】〕」", ']'}, {"〈⟨《", '('}, {"〉⟩》", ')'},        {"│┃║", '|'},
               {"“”„", '"'},    {"−–—", '-'},   {"\u2028\u2029", '\n'}};
  if (c < 0x80)
    return c == '\r' || c == '\v' || c == '\f' ? '\n' : c;
  if (g_unichar_isdigit(c))
    return '0' + g_unichar_digit_value(c);
  for (gsize i = 0; i < G_N_ELEMENTS(likes) && !g_unichar_isalpha(c); i++)
    if (g_utf8_strchr(likes[i].from, -1, c) != NULL)
      return likes[i].to;
  return g_unichar_type(c) == G_UNICODE_FORMAT ? 0 : c;
}

static gboolean is_unspaced(gunichar c) {
  const GUnicodeScript script = c < 0x80 ? G_UNICODE_SCRIPT_LATIN : g_unichar_get_script(c);
  return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HIRAGANA ||
         script == G_UNICODE_SCRIPT_KATAKANA || script == G_UNICODE_SCRIPT_HANGUL ||
         script == G_UNICODE_SCRIPT_THAI;
}

static MzToken *get_last(const Lexer *lexer) {
  return &g_array_index(lexer->tokens, MzToken, lexer->tokens->len - 1);
}

static void extend(Lexer *lexer, gunichar c, guint32 end) {
  MzToken *token = get_last(lexer);
  token->end = end;
  token->exact = mz_hash(token->exact, c);
  if (g_unichar_ismark(c))
    return;
  const gunichar lower = g_unichar_tolower(c);
  token->hash =
      token->kind == MZ_TOKEN_MARK && token->length == 0 ? c : mz_hash(token->hash, lower);
  g_string_append_unichar(lexer->folded, lower);
  token->length = lexer->folded->len - token->at;
}

static void begin_token(Lexer *lexer, gunichar c, MzTokenKind kind, guint32 start) {
  const MzToken token = {.start = start,
                         .at = lexer->folded->len,
                         .line = lexer->line,
                         .source_line = lexer->line,
                         .kind = kind,
                         .space = MIN(lexer->space, G_MAXUINT8),
                         .is_unspaced = is_unspaced(c)};
  mz_array_append(lexer->tokens, &token, sizeof token);
  lexer->line += c == '\n';
  lexer->space = 0;
}

static gboolean continues(const Lexer *lexer, gunichar c, MzTokenKind kind) {
  const MzToken *last = get_last(lexer);
  if (lexer->space > 0 || kind == MZ_TOKEN_MARK)
    return FALSE;
  if (last->kind == MZ_TOKEN_MARK)
    return lexer->folded->str[last->at] == '\\' && c < 0x80 && kind == MZ_TOKEN_WORD;
  return last->kind == kind && !last->is_unspaced && !is_unspaced(c);
}

/* A point between digits is part of the number, unless it is a wide one. */
static void join_point(Lexer *lexer) {
  const MzToken point = *get_last(lexer);
  const MzToken *whole = get_last(lexer) - 1;
  if (!mz_token_is(&point, '.') || point.end > point.start + 1 || point.space > 0 ||
      lexer->space > 0 || whole->kind != MZ_TOKEN_NUMBER ||
      memchr(lexer->folded->str + whole->at, '.', whole->length))
    return;
  g_array_set_size(lexer->tokens, lexer->tokens->len - 1);
  g_string_truncate(lexer->folded, point.at);
  extend(lexer, '.', point.end);
}

static void add(Lexer *lexer, gunichar c, guint32 start, guint32 end) {
  if (c != '\n' && c != '\t' && g_unichar_isspace(c)) {
    lexer->space++;
    g_string_append_c(lexer->folded, ' ');
  } else if (g_unichar_ismark(c)) {
    if (get_last(lexer)->kind == MZ_TOKEN_WORD)
      extend(lexer, c, end);
  } else if (c != 0) {
    const MzTokenKind other = g_unichar_isalpha(c) ? MZ_TOKEN_WORD : MZ_TOKEN_MARK;
    const MzTokenKind kind = c >= '0' && c <= '9' ? MZ_TOKEN_NUMBER : other;
    if (kind == MZ_TOKEN_NUMBER)
      join_point(lexer);
    if (!continues(lexer, c, kind))
      begin_token(lexer, c, kind, start);
    extend(lexer, c, end);
  }
}

/* What is struck through, as Markdown, HTML, LaTeX or an overlaid stroke has it. */
static gsize measure_deletion(const char *at) {
  static const char *const pairs[][2] = {{"~~", "~~"},        {"<s>", "</s>"},
                                         {"<del>", "</del>"}, {"<strike>", "</strike>"},
                                         {"\\sout{", "}"},    {"\\cancel{", "}"}};
  for (gsize i = 0; i < G_N_ELEMENTS(pairs) && strchr("~<\\", *at) != NULL; i++) {
    if (!g_str_has_prefix(at, pairs[i][0]))
      continue;
    const char *first = at + strlen(pairs[i][0]);
    const char *end = g_strstr_len(first, LONGEST_DELETION, pairs[i][1]);
    if (end != NULL && end > first && memchr(first, '\n', end - first) == NULL)
      return end + strlen(pairs[i][1]) - at;
  }
  const char *next = g_utf8_next_char(at);
  return g_utf8_get_char(next) == LONG_STROKE ? (gsize)(g_utf8_next_char(next) - at) : 0;
}

/* Many of them are no corrections: a list may have each node struck off as it is taken. */
static gboolean strikes_off(const char *source) {
  guint count = 0;
  gboolean is_in_run = FALSE;
  for (const char *at = source; *at != '\0' && count <= MOST_CORRECTIONS;) {
    const gsize length = measure_deletion(at);
    count += length > 0 && !is_in_run;
    is_in_run = length > 0;
    at = length > 0 ? at + length : g_utf8_next_char(at);
  }
  return count > MOST_CORRECTIONS;
}

/* The first half of a line's end, or a terminal's colour. */
static gsize measure_noise(const char *at) {
  if (at[0] == '\033' && at[1] == '[') {
    const gsize length = 2 + strspn(at + 2, "0123456789;");
    return length + g_ascii_isalpha(at[length]);
  }
  return at[0] == '\r' && at[1] == '\n';
}

static void add_source(Lexer *lexer, const char *source, gboolean has_struck_text) {
  for (const char *at = source; *at != '\0';) {
    const gsize noise = measure_noise(at) + (has_struck_text ? 0 : measure_deletion(at));
    if (noise > 0) {
      at += noise;
      continue;
    }
    const gunichar c = g_utf8_get_char(at);
    const guint32 start = at - source;
    at = g_utf8_next_char(at);
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    const gboolean is_ringed = c >= L'①' && c <= L'⒛'; /* a number that only counts the items */
    parts[0] = is_ringed ? L'•' : c;
    const gsize count =
        c < 0x80 || is_ringed ? 1 : g_unichar_fully_decompose(c, TRUE, parts, G_N_ELEMENTS(parts));
    for (gsize i = 0; i < MIN(count, LONGEST_DECOMPOSITION); i++)
      add(lexer, simplify(parts[i]), start, at - source);
  }
}

/* Fields */

static gboolean is_delimiter(const MzToken *token, gunichar delimiter, gboolean *is_quoted) {
  *is_quoted ^= mz_token_is(token, '"');
  return mz_token_is(token, delimiter) && (delimiter == '\t' || (!*is_quoted && token->depth == 0));
}

typedef struct {
  guint delimiters;
  gboolean has_numbers;
  gboolean has_words;
} Row;

static Row measure_row(const MzToken *token, gunichar delimiter) {
  Row row = {0};
  for (gboolean is_quoted = FALSE; !mz_token_is(token, '\n'); token++) {
    row.delimiters += is_delimiter(token, delimiter, &is_quoted);
    row.has_numbers |= token->kind >= MZ_TOKEN_NUMBER;
    row.has_words |= token->kind == MZ_TOKEN_WORD;
  }
  return row;
}

/* As in "Step,1,2,3", where a table runs across. */
static gboolean is_titled_row(const MzToken *line, gunichar delimiter) {
  const MzToken *token = line;
  while (token->kind == MZ_TOKEN_WORD)
    token++;
  return line->length > 1 && token > line && mz_token_is(token, delimiter) && token[1].space == 0 &&
         token[1].kind != MZ_TOKEN_WORD;
}

/* Two rows must agree. Commas and semicolons part lists too, so they need a heading and two more.
 */
static gboolean has_table(const MzTokens *tokens, gunichar delimiter) {
  const gboolean needs_heading = delimiter == ',' || delimiter == ';';
  guint delimiters = 0;
  guint rows = 0;
  for (const MzToken *line = tokens->items; line < tokens->items + tokens->count;
       line = mz_token_find_line_end(line) + 1) {
    const Row row = measure_row(line, delimiter);
    if (!row.has_numbers && !row.has_words)
      continue;
    if (rows > 0 && row.delimiters == delimiters && (row.has_numbers || !needs_heading))
      rows++;
    else
      rows = row.delimiters > 0 &&
             (!needs_heading || !row.has_numbers || is_titled_row(line, delimiter));
    delimiters = row.delimiters;
    if (rows > 1U + needs_heading)
      return TRUE;
  }
  return FALSE;
}

/* Not an indent, nor the space after a sentence, which "No." is not. */
static gboolean is_wide_space(const MzToken *token) {
  return token->space > 1 && token->depth == 0 && !mz_token_is_any(token - 1, "\n,") &&
         !(mz_token_is(token - 1, '.') && token[-2].kind != MZ_TOKEN_NUMBER &&
           token[-2].length > 2 && !mz_token_is(token - 3, '\n'));
}

/* A row's number may have grown to fill its column, so that the next field begins just where that
 * of the line above does. */
static gboolean is_under_field(const MzToken *token) {
  if (token->space == 0 || token[-1].kind != MZ_TOKEN_NUMBER || !mz_token_is(token - 2, '\n'))
    return FALSE;
  const MzToken *above = mz_token_find_line_start(token - 2);
  return above->kind == MZ_TOKEN_NUMBER && above[1].field == 1 &&
         above[1].at - above->at + above->space == token->at - token[-1].at + token[-1].space;
}

static void find_fields(MzTokens *tokens) {
  guint spaced_lines = 0;
  tokens->delimiter = 0;
  for (guint i = 0, line = 0; i < tokens->count; i++) {
    spaced_lines += is_wide_space(&tokens->items[i]) && tokens->items[i].line > line;
    line = is_wide_space(&tokens->items[i]) ? tokens->items[i].line : line;
  }
  for (const char *mark = "\t|&;,"; *mark != '\0' && tokens->delimiter == 0; mark++)
    if (strchr(tokens->folded->str, *mark) != NULL && has_table(tokens, *mark))
      tokens->delimiter = (guchar)*mark;
  for (MzToken *token = tokens->items; token < tokens->items + tokens->count; token++) {
    const gboolean is_delimited = measure_row(token, tokens->delimiter).delimiters > 0;
    gboolean is_quoted = FALSE;
    token->field = 0;
    for (guint32 field = 0; !mz_token_is(token, '\n'); token++) {
      field += is_delimited ? is_delimiter(token, tokens->delimiter, &is_quoted)
                            : spaced_lines > 1 && (is_wide_space(token) || is_under_field(token));
      token[0].field = token[1].field = field;
    }
  }
}

void mz_tokens_lay_out(MzTokens *tokens) {
  guint depth = 0;
  for (MzToken *token = tokens->items; token < tokens->items + tokens->count; token++) {
    depth = mz_token_is(token, '\n') ? 0 : depth - (depth > 0 && mz_token_is_any(token, ")]}"));
    token->depth = MIN(depth, G_MAXUINT8);
    depth += mz_token_is_any(token, "([{");
  }
  find_fields(tokens);
}

static gboolean has_number_after(const MzToken *token) {
  do
    token++;
  while (token->kind != MZ_TOKEN_NUMBER && !mz_token_is(token, '\n'));
  return token->kind == MZ_TOKEN_NUMBER;
}

/* A counter is the first number on each of the lines that begin alike, rises by one each time, and
 * has more numbers after it. */
GHashTable *mz_tokens_find_counters(const MzTokens *tokens) {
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
          mz_counts_get(lines, lead) >= LEAST_COUNTED)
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

typedef struct {
  Lexer lexer;
  const char *source;
  gboolean has_struck_text;
} Work;

static void split(gpointer data) {
  Work *work = data;
  Lexer *lexer = &work->lexer;
  const guint32 size = strlen(work->source);
  for (int i = 0; i < MZ_TOKEN_MARGIN; i++) {
    lexer->line = 0;
    begin_token(lexer, '\n', MZ_TOKEN_MARK, 0);
    extend(lexer, '\n', 0);
  }
  add_source(lexer, work->source, work->has_struck_text);
  for (int i = 0; i <= MZ_TOKEN_MARGIN; i++)
    add(lexer, '\n', size, size);
}

MzTokens *mz_tokens_new(const char *source) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 2 * strlen(source) * LONGEST_DECOMPOSITION, NULL))
    return NULL;
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(MzToken));
  g_autoptr(GString) folded = g_string_new(NULL);
  Work work = {{.tokens = items, .folded = folded}, source, strikes_off(source)};
  if (!mz_memory_attempt(split, &work, NULL))
    return NULL;
  MzTokens *tokens = g_new0(MzTokens, 1);
  tokens->source = source;
  tokens->has_struck_text = work.has_struck_text;
  tokens->folded = g_steal_pointer(&folded);
  tokens->count = items->len - 2 * MZ_TOKEN_MARGIN;
  tokens->items = (MzToken *)g_array_steal(items, NULL) + MZ_TOKEN_MARGIN;
  mz_wrapping_undo(tokens);
  mz_tokens_lay_out(tokens);
  return tokens;
}

void mz_tokens_free(MzTokens *tokens) {
  g_string_free(tokens->folded, TRUE);
  g_free(tokens->items - MZ_TOKEN_MARGIN);
  g_free(tokens);
}

char *mz_tokens_quote_line(const MzTokens *tokens, const MzToken *token) {
  const MzToken *line = mz_token_find_line_start(token);
  const char *at = tokens->source + line->start;
  const char *end = tokens->source + mz_token_find_line_end(token)->start;
  const gboolean is_far =
      g_utf8_strlen(at, token->end - line->start) > LONGEST_QUOTE && token - line > QUOTE_LEAD;
  GString *quote = g_string_new(is_far ? "…" : "");
  const MzToken *first = is_far ? token - QUOTE_LEAD : line;
  while (is_far && first < token &&
         (first->depth > token->depth || mz_token_is_any(first, ")]}.,;")))
    first++;
  at = is_far ? tokens->source + first->start : at;
  for (int i = 0; i < LONGEST_QUOTE && at < end; i++, at = g_utf8_next_char(at))
    g_string_append_unichar(quote,
                            g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
  g_strchomp(quote->str);
  g_string_set_size(quote, strlen(quote->str));
  at += strspn(at, " \t\r");
  return g_string_free(g_string_append(quote, at < end ? "…" : ""), FALSE);
}

GStrv mz_tokens_fold_words(const char *words) {
  g_autoptr(MzTokens) tokens = mz_tokens_new(words);
  return g_strsplit(tokens != NULL ? g_strstrip(tokens->folded->str) : "", " ", -1);
}

static const char *const *get_stems(MzTerm term) {
  static GStrv folded[MZ_TERM_COUNT];
  static gsize made;
  if (g_once_init_enter(&made)) {
    for (MzTerm each = 0; each < MZ_TERM_COUNT; each++)
      folded[each] = mz_tokens_fold_words(stems[each]);
    g_once_init_leave(&made, TRUE);
  }
  return (const char *const *)folded[term];
}

gboolean mz_tokens_is_term(const MzTokens *tokens, const MzToken *token, MzTerm term) {
  if (token->kind != MZ_TOKEN_WORD || token->length < 3 || token->length > LONGEST_TERM)
    return FALSE;
  const char *word = tokens->folded->str + token->at;
  for (const char *const *stem = get_stems(term); *stem != NULL; stem++)
    for (const char *at = word; at < word + token->length; at++)
      if (*at == **stem && strncmp(at, *stem, strlen(*stem)) == 0 &&
          (at == word || strlen(*stem) > LONGEST_EDGE_STEM ||
           at + strlen(*stem) >= word + token->length))
        return TRUE;
  return FALSE;
}

MzNumber mz_tokens_read_number(const MzTokens *tokens, const MzToken *token) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE] = "";
  memcpy(digits, tokens->folded->str + token->at, MIN(token->length, sizeof digits - 1));
  const char *point = strchr(digits, '.');
  return (MzNumber){g_ascii_strtod(digits, NULL), point != NULL ? (int)strlen(point + 1) : 0};
}

gboolean mz_tokens_spell(const MzTokens *tokens, const MzToken *token, const char *text) {
  const char *own = tokens->folded->str + token->at;
  return text != NULL && *own == *text && token->length == strlen(text) &&
         memcmp(own, text, token->length) == 0;
}

char mz_tokens_get_letter(const MzTokens *tokens, const MzToken *token) {
  return (char)(token->kind == MZ_TOKEN_WORD && token->length == 1 ? tokens->folded->str[token->at]
                                                                   : 0);
}

gboolean mz_token_is_any(const MzToken *token, const char *marks) {
  return token->kind == MZ_TOKEN_MARK && token->hash <= 0x10FFFF &&
         (token->hash < 0x80 ? strchr(marks, (int)token->hash)
                             : g_utf8_strchr(marks, -1, token->hash)) != NULL;
}
