#include "mz-text-unwrap.h"

#include "mz-tally.h"
#include "mz-text-shapes.h"

#include <string.h>

enum {
  HEADING_DIGITS = 6,
  MOST_LETTERS = 4,
};

static gboolean is_among(const char *set, char symbol) {
  return symbol != '\0' && strchr(set, symbol) != NULL;
}

static const char *find_any(const char *at, const char *end, const char *set) {
  while (at < end && !is_among(set, *at))
    at++;
  return at;
}

static gboolean is_cell(const char *text, const char *end) {
  return text == end || g_utf8_next_char(text) == end;
}

/* A spreadsheet's empty cell is a space. */
static void append_entry(GString *rows, const char *text, const char *end) {
  if (text == end)
    g_string_append_c(rows, ' ');
  else
    g_string_append_len(rows, text, end - text);
}

static gboolean append_separated(GString *rows, const char *at, const char *end) {
  const char *const separator = find_any(at, end, ",;\t");
  if (separator == end)
    return FALSE;
  for (;;) {
    const char *stop = at;
    while (stop < end && *stop != *separator)
      stop++;
    const char *last = stop;
    while (at < last && *at == ' ')
      at++;
    while (last > at && last[-1] == ' ')
      last--;
    if (last - at > 2 && *at == '"' && last[-1] == '"') {
      at++;
      last--;
    }
    if (!is_cell(at, last))
      return FALSE;
    append_entry(rows, at, last);
    if (stop == end)
      return TRUE;
    at = stop + 1;
  }
}

/* Before the first string there may be brackets, and a name if it is that of a list or of an item.
 */
static gboolean opens_list(const char *text, const char *quote) {
  const char *at = quote;
  while (at > text && is_among(" \t[{(", at[-1]))
    at--;
  const char *sign = find_any(text, at, "=");
  return at == text ||
         (sign < at && (find_any(at, quote, "[{(") < quote || find_any(text, sign, "]") < sign));
}

/* A longer string is a row. Strings of one character are cells, up to the end of their list. */
static gboolean append_quoted(GString *rows, const char *text, const char *end) {
  const char *at = find_any(text, end, "\"'");
  if (at == end || !opens_list(text, at))
    return FALSE;
  gboolean is_row_over = FALSE;
  for (; at < end && *at != '#' && *at != '/'; at++) { /* up to any comment */
    if (is_among("[]{}(),; \t", *at)) {
      is_row_over = is_row_over || is_among("]})", *at);
      continue;
    }
    const char *stop = is_among("\"'", *at) ? memchr(at + 1, *at, (gsize)(end - at - 1)) : NULL;
    if (stop == NULL)
      return FALSE;
    if (is_row_over)
      g_string_append_c(rows, '\n');
    append_entry(rows, at + 1, stop);
    is_row_over = !is_cell(at + 1, stop);
    at = stop;
  }
  return TRUE;
}

/* Appends nothing if the line is not wrapped. */
static gboolean append_bare(GString *rows, const MzLine *line) {
  const gsize length = rows->len;
  const char *const end = line->text + line->length;
  if (append_quoted(rows, line->text, end) ||
      append_separated(g_string_truncate(rows, length), line->text, end))
    return TRUE;
  g_string_truncate(rows, length);
  return FALSE;
}

static gboolean has_any(const char *at, const char *end, const char *symbols) {
  while (at < end)
    if (mz_is_one_of(symbols, mz_take_character(&at)))
      return TRUE;
  return FALSE;
}

/* A size or an end, such as "10 15", which a spreadsheet pads with separators. */
static gboolean is_heading(const MzLine *line) {
  int digits = 0;
  for (const char *at = line->text; at < line->text + line->length; at++) {
    if (!is_among(" \t,;0123456789", *at))
      return FALSE;
    digits += g_ascii_isdigit(*at);
  }
  return digits <= HEADING_DIGITS;
}

/* As "wOOwOwwww", which no word is. */
static gboolean is_row_of_letters(const GString *row) {
  int kinds = 0;
  for (gsize i = 0; i < row->len && kinds <= MOST_LETTERS; i++)
    kinds += memchr(row->str, row->str[i], i) == NULL;
  return g_ascii_isalpha(*row->str) && kinds <= MOST_LETTERS && row->len > 2 * (gsize)MOST_LETTERS;
}

/* It takes two rows with walls, dots or empty cells, no 0 or 1 as in a matrix, and no other maze
 * beside them. */
gboolean mz_text_is_wrapped(GBytes *bytes) {
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  g_autoptr(GString) rows = g_string_new(NULL);
  int count = 0;
  for (guint i = 0; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    if (append_bare(g_string_truncate(rows, 0), line)) {
      const MzLine bare = {rows->str, (int)rows->len, 0, line->number};
      const gboolean has_letters = is_row_of_letters(rows);
      if (!has_letters && mz_line_has_word(&bare) && mz_line_has_word(line))
        continue;
      if (strpbrk(rows->str, "01") != NULL)
        return FALSE;
      if (has_letters ||
          has_any(rows->str, rows->str + rows->len, MZ_WALL_SYMBOLS MZ_FLOOR_SYMBOLS) ||
          (strchr(rows->str, ' ') != NULL && rows->str[strspn(rows->str, " 23456789")] != '\0'))
        count += strchr(rows->str, '\n') != NULL ? 2 : 1;
    } else if (count < 2 || i + 1 < lines->len) { /* the head's last line may be cut short */
      if (!mz_line_has_word(line) && !is_heading(line) &&
          has_any(line->text, line->text + line->length, MZ_WALL_SYMBOLS MZ_FLOOR_SYMBOLS "01|"))
        return FALSE;
    }
  }
  return count >= 2;
}

static gboolean is_brackets(const MzLine *line) {
  for (int i = 0; i < line->length; i++)
    if (!is_among("[]{}(),; \t", line->text[i]))
      return FALSE;
  return TRUE;
}

GBytes *mz_text_unwrap(GBytes *bytes) {
  GString *text = g_string_new(NULL);
  MzLineReader reader;
  MzLine line;
  mz_line_reader_init(&reader, bytes, NULL);
  for (int number = 1; mz_line_reader_next(&reader, &line);) {
    for (; number < line.number; number++)
      g_string_append_c(text, '\n');
    if (!append_bare(text, &line) && !is_brackets(&line))
      g_string_append_len(text, line.text, line.length);
  }
  return g_string_free_to_bytes(text);
}

gboolean mz_text_is_quoted_row(const MzLine *line) {
  g_autoptr(GString) row = g_string_new(NULL);
  return append_quoted(row, line->text, line->text + line->length) &&
         !mz_line_has_word(&(MzLine){row->str, (int)row->len, 0, line->number}) &&
         has_any(row->str, row->str + row->len, MZ_WALL_SYMBOLS MZ_FLOOR_SYMBOLS) &&
         strpbrk(row->str, "01") == NULL;
}
