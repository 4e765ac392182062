#include "mz-matrix-row.h"

#include <string.h>

enum {
  NUMBER_BYTES = 32,
  MOST_DIGITS = 6,
};

static gboolean has(const char *text, const char *end, char symbol) {
  return memchr(text, symbol, (gsize)(end - text)) != NULL;
}

static gboolean is_padding(char symbol) {
  return g_ascii_isspace(symbol) || symbol == '"' || symbol == '\'';
}

/* NumPy writes 1 as "1." or "1.000000000000000000e+00", and R as "TRUE". */
static MzEntry simplify(MzEntry entry) {
  static const char digits[] = "0123456789";
  static const char *const truths[] = {"false", "true"};
  for (gsize i = 0; i < G_N_ELEMENTS(truths); i++)
    if ((gsize)entry.length == strlen(truths[i]) &&
        g_ascii_strncasecmp(entry.text, truths[i], strlen(truths[i])) == 0)
      return (MzEntry){digits + i, 1};
  if (entry.length >= NUMBER_BYTES || strchr(".eE", entry.text[1]) == NULL ||
      !g_ascii_isdigit(*entry.text))
    return entry;
  char text[NUMBER_BYTES] = {0};
  memcpy(text, entry.text, (gsize)entry.length);
  char *end = NULL;
  const int digit = *text - '0';
  return g_ascii_strtod(text, &end) == digit && *end == '\0' ? (MzEntry){digits + digit, 1} : entry;
}

MzEntry mz_matrix_row_take(MzMatrixRow *row) {
  const char *text = row->text;
  const char *end = text;
  if (row->separator == MZ_APART_BY_NOTHING) {
    mz_take_character(&row->text);
    return (MzEntry){text, (int)(row->text - text)};
  }
  if (row->separator == MZ_APART_BY_SPACES) {
    while (end < row->end && !g_ascii_isspace(*end))
      end++;
    for (row->text = end; row->text < row->end && g_ascii_isspace(*row->text);)
      row->text++;
  } else {
    while (end < row->end && *end != (char)row->separator)
      end++;
    row->text = end < row->end ? end + 1 : end;
  }
  while (text < end && is_padding(*text))
    text++;
  while (end > text && is_padding(end[-1]))
    end--;
  const MzEntry entry = {text, (int)(end - text)};
  return entry.length > 1 ? simplify(entry) : entry;
}

int mz_entry_get_number(MzEntry entry) {
  if (entry.length == 0 || entry.length > MOST_DIGITS)
    return -1;
  int number = 0;
  for (int i = 0; i < entry.length; i++) {
    if (!g_ascii_isdigit(entry.text[i]))
      return -1;
    number = 10 * number + (entry.text[i] - '0');
  }
  return number;
}

static void count_entries(MzMatrixRow *row) {
  for (MzMatrixRow rest = *row; rest.text < rest.end; row->count++) {
    const MzEntry entry = mz_matrix_row_take(&rest);
    if (entry.length == 0) {
      row->plausible++;
      continue;
    }
    const int sign = entry.length > 1 && *entry.text == '-';
    const gboolean is_number = g_ascii_isdigit(entry.text[sign]);
    row->numbers += is_number;
    row->large += is_number && (entry.length > 1 || *entry.text > '3');
    row->bits += entry.length == 1 && (*entry.text == '0' || *entry.text == '1');
    row->plausible += is_number || g_utf8_next_char(entry.text) == entry.text + entry.length;
  }
}

static MzSeparator find_separator(const char *text, const char *end) {
  static const MzSeparator separators[] = {MZ_APART_BY_COMMAS, MZ_APART_BY_SEMICOLONS,
                                           MZ_APART_BY_TABS, MZ_APART_BY_SPACES};
  for (gsize i = 0; i < G_N_ELEMENTS(separators); i++)
    if (has(text, end, (char)separators[i]))
      return separators[i];
  return has(text, end, '\n') ? MZ_APART_BY_SPACES : MZ_APART_BY_NOTHING;
}

static MzMatrixRow trim(const char *text, const char *end, int number) {
  MzMatrixRow row = {.number = number};
  for (; text < end && (is_padding(*text) || strchr("[{(,;", *text) != NULL); text++)
    row.indent += *text == ',' || *text == ';';
  while (end > text && (is_padding(end[-1]) || strchr("]}),;", end[-1]) != NULL))
    end--;
  row.text = text;
  row.end = end;
  row.separator = find_separator(text, end);
  return row;
}

MzMatrixRow mz_matrix_row_new(const char *text, const char *end, int number) {
  MzMatrixRow row = trim(text, end, number);
  if (row.separator == MZ_APART_BY_TABS)
    row.separator = MZ_APART_BY_SPACES;
  count_entries(&row);
  return row;
}

MzMatrixRow mz_matrix_row_from_line(const MzLine *line) {
  const char *text = line->text;
  const char *end = text + line->length;
  const char *equals = memchr(text, '=', (gsize)line->length);
  for (const char *at = equals; at != NULL && at < end; at++)
    if (*at == '[' || *at == '{') {
      text = at;
      break;
    }
  for (const char *at = text; at + 1 < end; at++)
    if ((*at == '/' && (at[1] == '/' || at[1] == '*')) ||
        (*at == '#' && at > text && at[-1] == ' ' && at[1] == ' ' && at + 2 < end &&
         g_unichar_isalpha(g_utf8_get_char(at + 2))))
      end = at;
  MzMatrixRow row = trim(text, end, line->number);
  for (const char *at = text; row.separator == MZ_APART_BY_TABS && at < row.text; at++)
    row.indent += *at == '\t';
  count_entries(&row);
  return row;
}

gboolean mz_matrix_row_counts_up(MzMatrixRow row) {
  if (row.count < 3 || row.bits > 2 || row.separator == MZ_APART_BY_NOTHING)
    return FALSE;
  const MzEntry first = mz_matrix_row_take(&row);
  const int from = mz_entry_get_number(first);
  const gboolean letters = first.length == 1 && g_ascii_toupper(*first.text) == 'A';
  if (!letters && from != 0 && from != 1)
    return FALSE;
  for (int i = 1; i < row.count && (!letters || i <= 'Z' - 'A'); i++) {
    const MzEntry entry = mz_matrix_row_take(&row);
    if (letters ? entry.length != 1 || *entry.text != *first.text + i
                : mz_entry_get_number(entry) != from + i)
      return FALSE;
  }
  return TRUE;
}
