#include "mz-board-rows.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define GOAL_WORDS "goal|target|final|end|目标|目標|终|終|最终|最終"
#define START_WORDS "start|init|begin|source|初始|起|开始|開始"
#define SEPARATORS "\\s,;|\"'、│"
/* But not a row of a maze, or a spreadsheet's "#N/A". */
#define COMMENT "(?:#(?![^ ]*[#,;\\t])|//).*"

typedef enum {
  TOKEN_COMMENT = 1,
  TOKEN_LABEL,
  TOKEN_ARROW,
  TOKEN_TILES,
  TOKEN_OPEN,
  TOKEN_CLOSE,
  TOKEN_SLASH,
  TOKEN_JUNK,
} Token;

enum {
  LONGEST_LINE = 2000,
  LONGEST_NUMBER = 6,
};

/* A group for each Token. What lies between two matches is separators. */
static const char token_pattern[] =
    "(" COMMENT ")"
    "|((?:" GOAL_WORDS "|" START_WORDS "|board|puzzle|state|tiles)[\\pL_ \"']*[:=]"
    "|\\pL[^:=]*[:=](?=\\s*(?:[[({]|[\\pL.]+\\(|$))|\\pL[\\pL.]+(?=\\())"
    "|(-+>|=>|→)"
    "|((?!-[0-9]\\b)[0-9_x*-]+)(?:\\.0*)?(?=$|[][(){}/#→" SEPARATORS "])"
    "|([[({])|([])}])|(/)"
    "|([^][(){}" SEPARATORS "]+)";

/* Each pattern is a constant, and is compiled once, since a list may have a million lines. */
static const GRegex *compile(const char *pattern) {
  static GMutex mutex;
  static GHashTable *compiled;
  g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&mutex);
  if (compiled == NULL)
    compiled = g_hash_table_new(NULL, NULL);
  if (!g_hash_table_contains(compiled, pattern))
    g_hash_table_insert(compiled, (gpointer)pattern,
                        g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL));
  return g_hash_table_lookup(compiled, pattern);
}

static gboolean matches(const char *pattern, const char *text) {
  return g_regex_match(compile(pattern), text, 0, NULL);
}

static void take_label(MzBoardRows *rows, const char *text) {
  rows->is_in_row = FALSE;
  rows->is_apart = TRUE;
  if (matches("^\\W*(?:(?:the|int|const|let|var) )*(?:" GOAL_WORDS ")", text))
    rows->label = MZ_LABEL_GOAL;
  else if (matches("^\\W*(?:(?:the|int|const|let|var) )*(?:" START_WORDS ")", text))
    rows->label = MZ_LABEL_START;
}

static gboolean add_tile(MzBoardRows *rows, const MzLine *line, int tile) {
  if (rows->tile_count == MZ_MOST_ROW_TILES ||
      (!rows->is_in_row && rows->count == MZ_MOST_BOARD_ROWS))
    return FALSE;
  if (!rows->is_in_row)
    rows->items[rows->count++] = (MzBoardRow){
        *line, rows->tile_count, 0, rows->is_apart, FALSE, rows->label, rows->prose_line};
  rows->is_in_row = TRUE;
  rows->is_apart = FALSE;
  rows->label = MZ_LABEL_NONE;
  rows->prose_line = 0;
  rows->items[rows->count - 1].count++;
  rows->tiles[rows->tile_count++] = tile;
  return TRUE;
}

static gboolean add_run(MzBoardRows *rows, const MzLine *line, const char *run) {
  rows->is_in_row = FALSE;
  for (; *run != '\0'; run++)
    if (!add_tile(rows, line, MAX(g_ascii_digit_value(*run), 0)))
      return FALSE;
  rows->items[rows->count - 1].is_run = TRUE;
  rows->is_in_row = FALSE;
  return TRUE;
}

/* As in “283/104/765” or “283 104 765”. Two digits are one number unless they have a row to
 * themselves, and even then in a list with an item to a line. */
static gboolean has_runs(const MzBoardRows *rows, const char *text) {
  return !matches("(?<![\\w*.-])[0-9_x*-](?![\\w*>-])", text) &&
         (matches("[0-9_x*-]{3}", text) ||
          (rows->depth == 0 && !matches("[0-9_x*-][" SEPARATORS "]+[0-9_x*-]", text)));
}

static gboolean refuse(const char *token, GError **error) {
  g_autofree char *quote = mz_line_quote(&(MzLine){token, (int)strlen(token), 0, 0});
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("“%s” is not a tile. A tile is a number, and the blank is 0, _, x, * or -."),
              quote);
  return FALSE;
}

static gboolean add_tiles(MzBoardRows *rows, const MzLine *line, const char *token, gboolean is_run,
                          GError **error) {
  const gsize digits = strspn(token, "0123456789");
  const gboolean is_blank = strpbrk(token, "0123456789") == NULL;
  if (!is_run && !is_blank && (token[digits] != '\0' || digits > LONGEST_NUMBER))
    return refuse(token, error);
  if (is_run ? add_run(rows, line, token) : add_tile(rows, line, (int)strtol(token, NULL, 10)))
    return TRUE;
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_LIMIT,
                      _("There are too many tiles for the limit of 16 places."));
  return FALSE;
}

static gboolean add_token(MzBoardRows *rows, const MzLine *line, Token kind, const char *token,
                          gboolean is_run, GError **error) {
  if (kind == TOKEN_TILES)
    return add_tiles(rows, line, token, is_run, error);
  if (kind == TOKEN_JUNK && rows->is_lenient && !matches("^[0-9]+[.][0-9]+$", token))
    return add_tile(rows, line, G_MAXINT) || refuse(token, error);
  if (kind == TOKEN_JUNK)
    return refuse(token, error);
  if (kind == TOKEN_LABEL || kind == TOKEN_ARROW ||
      (kind == TOKEN_COMMENT && token[0] == line->text[0]))
    take_label(rows, token);
  rows->depth = MAX(rows->depth + (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE), 0);
  rows->is_in_row = FALSE;
  return TRUE;
}

static gboolean add_tokens(MzBoardRows *rows, const MzLine *line, char *text, GError **error) {
  /* Between brackets, semicolons end rows. */
  if (strchr(text, '[') != NULL)
    g_strdelimit(text, ";", '/');
  g_autofree char *plain = g_regex_replace_literal(compile(COMMENT), text, -1, 0, "", 0, NULL);
  const gboolean is_run = has_runs(rows, plain);
  const int before = rows->tile_count;
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(compile(token_pattern), text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    const Token kind = g_match_info_get_match_count(match) - 1;
    g_autofree char *token = g_match_info_fetch(match, (int)kind);
    if (!add_token(rows, line, kind, token, is_run, error))
      return FALSE;
  }
  /* A list may have a line for each item. */
  rows->is_in_row = rows->is_in_row && rows->depth > 0 && rows->tile_count - before <= 1;
  return TRUE;
}

gboolean mz_board_rows_add(MzBoardRows *rows, const MzLine *line, GError **error) {
  if (line->length > LONGEST_LINE) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The line is too long for a board."));
    return FALSE;
  }
  g_autofree char *text = g_utf8_normalize(line->text, line->length, G_NORMALIZE_NFKC);
  MzBoardRows trial = *rows;
  trial.is_apart |= line->number > trial.last_line + 1 || matches("^[" SEPARATORS "]*$", text);
  trial.last_line = line->number;
  const gboolean is_rule = matches("^[\\s+|=\\x{2500}-\\x{257f}-]{3,}$|^```", text);
  if (!is_rule && !add_tokens(&trial, line, text, error))
    return FALSE;
  /* A line of several rows is a whole board. */
  if (trial.count > rows->count + 1 && rows->depth == 0 && trial.depth == 0)
    trial.is_apart = trial.items[rows->count].is_apart = TRUE;
  *rows = trial;
  return TRUE;
}

gboolean mz_board_rows_skip(MzBoardRows *rows, const MzLine *line) {
  g_autofree char *text = g_strndup(line->text, (gsize)MIN(line->length, LONGEST_LINE));
  if (!g_utf8_validate(text, -1, NULL))
    return FALSE;
  const gboolean is_heading = matches("^(?:[" SEPARATORS "]*\\pL+[0-9]*\\b){2,}[,;\"]*$", text);
  const gboolean has_tiles = matches("(?<![\\w:-])[0-9]+[" SEPARATORS "]+[0-9]+(?![\\w:-])", text);
  const gboolean has_one_word = matches("^[" SEPARATORS "]*[0-9]+[" SEPARATORS
                                        "]+\\pL{2,}[" SEPARATORS "]+[0-9]+[" SEPARATORS "]*$",
                                        text);
  if (has_tiles || has_one_word || !(is_heading || mz_line_has_word(line)))
    return FALSE;
  rows->last_line = rows->prose_line = line->number;
  take_label(rows, text);
  return TRUE;
}

int mz_board_rows_cut_number(MzLine *line) {
  g_autoptr(GMatchInfo) match = NULL;
  int start = 0;
  if (line->length > LONGEST_LINE ||
      !g_regex_match_full(
          compile("^[^#]*?[\\s,;]\"?([0-9]{1,3})(?:\\.0*)?[\\s,;\"]*(?:" COMMENT ")?$"), line->text,
          line->length, 0, 0, &match, NULL))
    return -1;
  g_autofree char *number = g_match_info_fetch(match, 1);
  g_match_info_fetch_pos(match, 1, &start, NULL);
  line->length = start;
  return (int)strtol(number, NULL, 10);
}
