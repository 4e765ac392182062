#include "mz-answer.h"

#include "mz-error.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

enum {
  LARGEST_ANSWER = 16 << 20,
  WORKING_BYTES = 64, /* for each byte, which at worst is split off as a line of its own */
  LONGEST_QUOTE = 40,
};

#define NUMBER "(\\d{1,9})"
#define PATH "(?:\\b(?:path|route)|路[径徑线線])"
#define LIST                                                                                       \
  "(?:\\b(?:open|closed|frontier|parent|cut[ -]?offs?)(?: list| set| ?表)?"                       \
  "|(?:[开開]放|关闭|封閉)列表|父[节節][点點]|剪枝)"

/* What a cell leaves behind in its line once it is read, and what a list that is passed over does.
 * The second is a word, so that it casts doubt as any other would. */
#define TAKEN "\x01"
#define PASSED " list "

typedef enum {
  PATTERN_PATH_HEADING,
  PATTERN_LIST_HEADING,
  PATTERN_LIST,
  PATTERN_LATER_COLUMNS,
  PATTERN_VALUE,
  PATTERN_CELL,
  PATTERN_TWO_NUMBERS,
  PATTERN_NUMBERED_ROW,
  PATTERN_UNCLEAR,
  PATTERN_LETTER,
  PATTERN_WORD,
  PATTERN_COUNT,
} Pattern;

/* All are matched after NFKC, which turns full-width digits, brackets and commas into ASCII. */
static const char *const patterns[PATTERN_COUNT] = {
    [PATTERN_PATH_HEADING] = "^[\\pL ]*" PATH "( is|[是为為])?\\s*:?$",
    [PATTERN_LIST_HEADING] = LIST,
    /* A label and its cells, as far as the next word. */
    [PATTERN_LIST] = "(?:" PATH "|" LIST ")\\s*(?:[:=是为為]|is\\b)(?:\\PL++|\\b[a-z]\\b)*+",
    /* In a numbered row of a table, what follows the first column that has a cell. */
    [PATTERN_LATER_COLUMNS] = "^[| ]*\\d+ *[\\t|][^(]*+\\([^\\t|]*+\\K[\\t|].*\\(.*",
    /* Such as f = 3 + 4 = 7. */
    [PATTERN_VALUE] = "(?<![a-z])[fght]\\s*[=:]\\s*\\d+(\\.\\d+)?(\\s*[+=]\\s*\\d+(\\.\\d+)?)*",
    /* In brackets; or 1,2 in a list such as "1,2, 2,2"; or 1, 2 on its own. */
    [PATTERN_CELL] =
        "(?|[(\\[【]\\s*(?:x\\s*=\\s*)?(-?\\d{1,9})(?:\\s*[,;、]\\s*|\\s+)(?:y\\s*=\\s*)?(-?\\d{1,"
        "9})\\s*[)\\]】]"
        "|(?<![\\d,(]|\\d\\.)" NUMBER "," NUMBER "(?![.,]?\\d)"
        "|(?<![\\d,(]|\\d\\.|\\d, )" NUMBER "\\s*,\\s*" NUMBER "(?!\\.?\\d|\\s*,\\s*\\d))",
    [PATTERN_TWO_NUMBERS] = "^\\s*" NUMBER "(?:\\s*[;、]\\s*|\\s+)" NUMBER "\\s*$",
    /* A step's number, its one cell, and its values. */
    [PATTERN_NUMBERED_ROW] = "^(\\d+|\\(\\d+\\))\\s*" TAKEN "[\\s\\d.–-]*(" PASSED ")?$",
    /* What is left looks like part of a cell, is nothing but numbers, or is a broken CSV row. */
    [PATTERN_UNCLEAR] = "[(\\[【]\\s*-?\\d|\\d\\s*,\\s*\\d|^[^\\pL]*\\d[\\s;、]+\\d[^\\pL]*$"
                        "|^\\d+\\.\\d+$|^[!-~]*(\\d[,;]|[,;]-?\\d)[!-~]*$",
    [PATTERN_LETTER] = "\\pL",
    /* Any but those that go with a step, and LaTeX's commands. */
    [PATTERN_WORD] =
        "(?:\\b(?:steps?|expand|take|visit|then|to|iteration|threshold|bound|limit|[sfgh])\\b"
        "|\\\\[a-z]+|[第步次轮輪]|[迭疊]代|[阈閾]值|門檻|(?:[扩擴]展|展[开開])(?=\\s*" TAKEN
        "))(*SKIP)(*FAIL)|\\pL",
};

/* Two numbers that may name a cell. */
typedef struct {
  int x;
  int y;
} Pair;

/* Lines count from 1, so that 0 is none. */
typedef struct {
  const MzProblem *problem;
  GRegex *regexes[PATTERN_COUNT];
  GArray *cells;
  GStrv columns;    /* the names in a header that has x and y; or NULL */
  gboolean in_path; /* under a heading such as "Path:" */
  int passed;       /* the last line with cells that were passed over */
  int worded;       /* the last line with words, from the first cell on */
  int doubted;      /* the first line that may have been misread */
} Reader;

static gboolean has(const Reader *reader, Pattern pattern, const char *text) {
  return g_regex_match(reader->regexes[pattern], text, 0, NULL);
}

static char *replace(const Reader *reader, Pattern pattern, const char *text, const char *with) {
  char *result = g_regex_replace_literal(reader->regexes[pattern], text, -1, 0, with, 0, NULL);
  return result != NULL ? result : g_strdup(text);
}

static void doubt(Reader *reader, int number) {
  if (reader->doubted == 0)
    reader->doubted = number;
}

/* Under a header such as "step,x,y", gives a row's cell as "(x, y)". Otherwise NULL. */
static char *read_columns(Reader *reader, const char *line) {
  g_autofree char *lower = g_ascii_strdown(line, -1);
  g_auto(GStrv) fields = g_strsplit_set(lower, ",;\t", -1);
  const char *x = NULL;
  const char *y = NULL;
  const gboolean is_row =
      reader->columns != NULL && g_strv_length(fields) == g_strv_length(reader->columns);
  for (guint i = 0; fields[i] != NULL; i++) {
    g_strstrip(fields[i]);
    x = is_row && g_str_equal(reader->columns[i], "x") ? fields[i] : x;
    y = is_row && g_str_equal(reader->columns[i], "y") ? fields[i] : y;
  }
  if (g_strv_contains((const char *const *)fields, "x") &&
      g_strv_contains((const char *const *)fields, "y")) {
    g_strfreev(reader->columns);
    reader->columns = g_steal_pointer(&fields);
    return g_strdup("");
  }
  return x != NULL && y != NULL && g_ascii_isdigit(*x) ? g_strdup_printf("(%s, %s)", x, y) : NULL;
}

static char *write_pair(const GArray *cells, guint index) {
  return g_strdup_printf("(%d, %d)", g_array_index(cells, Pair, index).x,
                         g_array_index(cells, Pair, index).y);
}

static MzState read_pair(const Reader *reader, const GArray *cells, guint index, GError **error) {
  g_autofree char *name = write_pair(cells, index);
  MzState state = MZ_NO_STATE;
  mz_space_read_name(reader->problem->space, name, &state, error);
  return state;
}

static gboolean is_outside(const Reader *reader, const GArray *cells) {
  g_autoptr(GError) error = NULL;
  read_pair(reader, cells, 0, &error);
  return g_error_matches(error, MZ_ERROR, MZ_ERROR_INVALID);
}

static gboolean take_cell(const GMatchInfo *match, GString *rest, gpointer cells) {
  g_autofree char *x = g_match_info_fetch(match, 1);
  g_autofree char *y = g_match_info_fetch(match, 2);
  mz_array_append(cells, &(Pair){(int)strtol(x, NULL, 10), (int)strtol(y, NULL, 10)}, sizeof(Pair));
  g_string_append(rest, TAKEN);
  return FALSE;
}

/* Adds the line's cells, and returns what is left of it; NULL if that is not clear. */
static char *take_cells(const Reader *reader, const char *line, GArray *cells) {
  g_autofree char *bare = replace(reader, PATTERN_VALUE, line, "f");
  g_autofree char *row = replace(reader, PATTERN_LATER_COLUMNS, bare, PASSED);
  g_autofree char *text = replace(reader, PATTERN_LIST, row, PASSED);
  const Pattern pattern =
      has(reader, PATTERN_TWO_NUMBERS, text) ? PATTERN_TWO_NUMBERS : PATTERN_CELL;
  g_autofree char *rest =
      g_regex_replace_eval(reader->regexes[pattern], text, -1, 0, 0, take_cell, cells, NULL);
  if (rest == NULL ||
      (has(reader, PATTERN_UNCLEAR, rest) && !has(reader, PATTERN_NUMBERED_ROW, rest)))
    return NULL;
  /* Such as "Dec 25, 2026". */
  if (cells->len == 1 && strpbrk(text, "([") == NULL && has(reader, PATTERN_WORD, rest) &&
      is_outside(reader, cells))
    g_array_set_size(cells, 0);
  return g_steal_pointer(&rest);
}

/* Whether the cells so far only state the two ends, and the order begins with `next`. */
static gboolean has_only_ends(const Reader *reader, MzState next) {
  const MzSpace *space = reader->problem->space;
  if (reader->cells->len != 2 || next != space->start)
    return FALSE;
  const guint start = read_pair(reader, reader->cells, 0, NULL) == space->start ? 0 : 1;
  return read_pair(reader, reader->cells, start, NULL) == space->start &&
         read_pair(reader, reader->cells, 1 - start, NULL) == space->goals[0];
}

/* Words may give the cells near them another meaning, unless they only lead in or sign off. */
static void add_cells(Reader *reader, const GArray *cells, const char *rest, int number) {
  if (has_only_ends(reader, read_pair(reader, cells, 0, NULL))) {
    g_array_set_size(reader->cells, 0);
    reader->worded = reader->doubted = 0;
  }
  const gboolean has_word = has(reader, PATTERN_WORD, rest);
  const char *first = strstr(rest, TAKEN);
  g_autofree char *between = g_strndup(first, g_strrstr(rest, TAKEN) + 1 - first);
  doubt(reader, reader->worded);
  if ((has_word && reader->cells->len > 0) || has(reader, PATTERN_WORD, between) ||
      strstr(first, PASSED) != NULL)
    doubt(reader, number);
  if (reader->passed == number - 1 && !has(reader, PATTERN_LETTER, rest))
    doubt(reader, reader->passed); /* the list may run on */
  reader->worded = has_word ? number : 0;
  g_array_append_vals(reader->cells, cells->data, cells->len);
}

static gboolean read_line(Reader *reader, const char *line, int number) {
  if (*line == '#' || g_str_has_prefix(line, "//"))
    return TRUE;
  g_autofree char *row = read_columns(reader, line);
  const char *text = row != NULL ? row : line;
  if (has(reader, PATTERN_LETTER, line) || (*line == '\0' && reader->passed == number - 1))
    reader->in_path = has(reader, PATTERN_PATH_HEADING, line) &&
                      (reader->cells->len > 0 || strchr(line, ':') != NULL); /* else a title */
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Pair));
  g_autofree char *rest = take_cells(reader, reader->in_path ? "" : text, cells);
  if (rest == NULL)
    return FALSE;
  if (cells->len > 0)
    add_cells(reader, cells, rest, number);
  else if (has(reader, PATTERN_CELL, text) && (reader->in_path || strstr(rest, PASSED) != NULL))
    reader->passed = number;
  else if (reader->cells->len > 0 && has(reader, PATTERN_WORD, text))
    reader->worded = number;
  else if (has(reader, PATTERN_LIST_HEADING, text))
    doubt(reader, number);
  return TRUE;
}

static char *quote(const char *line) {
  return g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_QUOTE));
}

static MzAnswer *refuse_unclear(char **lines, int number, GError **error) {
  g_autofree char *start = quote(lines[number - 1]);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("Line %d, “%s”, is not clear. Write each cell as (x, y)."), number, start);
  return NULL;
}

static MzAnswer *read_lines(Reader *reader, char **lines, GError **error) {
  int last = 0; /* that is not empty */
  for (int i = 0; lines[i] != NULL; i++) {
    if (!read_line(reader, g_strstrip(lines[i]), i + 1))
      return refuse_unclear(lines, i + 1, error);
    last = *lines[i] != '\0' ? i + 1 : last;
  }
  if (reader->cells->len == 0 && reader->passed > 0) {
    g_autofree char *start = quote(lines[reader->passed - 1]);
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("Line %d, “%s”, is a path, a list or a comment, and no other line gives the "
                  "order of expansions."),
                reader->passed, start);
    return NULL;
  }
  if (reader->cells->len == 0 && last > 0)
    return refuse_unclear(lines, last, error);
  MzAnswer *answer = g_new0(MzAnswer, 1);
  answer->names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < reader->cells->len; i++)
    g_ptr_array_add(answer->names, write_pair(reader->cells, i));
  if (reader->doubted > 0) {
    g_autofree char *start = quote(lines[reader->doubted - 1]);
    answer->doubt = g_strdup_printf(_("Line %d, “%s”, leaves it unclear which cells are expanded."),
                                    reader->doubted, start);
  }
  return answer;
}

static char *decode(GBytes *bytes, const char *encoding, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  if (size > LARGEST_ANSWER) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The answer is past the limit of %d MiB."),
                LARGEST_ANSWER >> 20);
    return NULL;
  }
  data = size > 0 ? data : "";
  if (encoding == NULL || g_utf8_validate_len(data, size, NULL))
    encoding = "UTF-8";
  g_autofree char *text = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
  if (text != NULL && g_utf8_validate_len(text, size, NULL))
    return g_utf8_normalize(text, (gssize)size, G_NORMALIZE_NFKC);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("The answer is not %s text. Name its encoding with --answer-encoding, such as "
                "UTF-16, GB18030 or Big5."),
              encoding);
  return NULL;
}

MzAnswer *mz_answer_parse(GBytes *bytes, const char *encoding, const MzProblem *problem,
                          GError **error) {
  g_auto(MzClaim) claim = {0};
  const gsize size = g_bytes_get_size(bytes);
  if (size <= LARGEST_ANSWER && !mz_memory_claim(&claim, size * WORKING_BYTES, error))
    return NULL;
  g_autofree char *text = decode(bytes, encoding, error);
  if (text == NULL)
    return NULL;
  g_autoptr(GString) plain = g_string_new(g_strdelimit(text, TAKEN, ' '));
  g_string_replace(plain, "\xef\xbb\xbf", "", 1);
  g_string_replace(plain, "\"", "", 0); /* a spreadsheet may quote each number */
  g_auto(GStrv) lines =
      g_strsplit_set(plain->str, strchr(plain->str, '\n') != NULL ? "\n" : "\r", -1);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Pair));
  Reader reader = {.problem = problem, .cells = cells};
  for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
    reader.regexes[pattern] = g_regex_new(patterns[pattern], G_REGEX_CASELESS, 0, NULL);
  MzAnswer *answer = read_lines(&reader, lines, error);
  for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
    g_regex_unref(reader.regexes[pattern]);
  g_strfreev(reader.columns);
  return answer;
}

void mz_answer_free(MzAnswer *answer) {
  g_ptr_array_unref(answer->names);
  g_free(answer->doubt);
  g_free(answer);
}
