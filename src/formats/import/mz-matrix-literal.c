#include "mz-matrix-literal.h"

#include "mz-grid.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean opens(char symbol) {
  return symbol == '[' || symbol == '{' || symbol == '(';
}

static gboolean closes(char symbol) {
  return symbol == ']' || symbol == '}' || symbol == ')';
}

static int count_lines(const char *text, const char *end) {
  int count = 0;
  for (; text < end; text++)
    count += *text == '\n';
  return count;
}

/* Passes over white space and comments, and commas if asked. */
static const char *skip(const char *at, const char *end, gboolean commas) {
  while (at < end) {
    const gboolean is_slash = *at == '/' && at + 1 < end;
    if (*at == '#' || (is_slash && at[1] == '/')) {
      while (at < end && *at != '\n')
        at++;
    } else if (is_slash && at[1] == '*') {
      for (at += 2; at < end && !(*at == '/' && at[-1] == '*');)
        at++;
      at += at < end;
    } else if (g_ascii_isspace(*at) || (commas && (*at == ',' || *at == '\\'))) {
      at++;
    } else {
      break;
    }
  }
  return at;
}

static const char *find_bracket(const char *at, const char *end) {
  while (at < end && !opens(*at) && !closes(*at))
    at++;
  return at;
}

static const char *find_end(const char *at, const char *end) {
  int depth = 0;
  while (at < end) {
    depth += opens(*at) - closes(*at);
    at++;
    if (depth == 0)
      break;
    if (depth == 1)
      at = skip(at, end, TRUE);
  }
  return at;
}

gboolean mz_literal_find(MzLiteral *literal, const char *text, const char *end) {
  *literal = (MzLiteral){0};
  gssize second = 0; /* the length of the next longest that is wide */
  for (const char *at = find_bracket(text, end); at < end; at = find_bracket(at, end)) {
    const char *outer = at++;
    if (!opens(*outer))
      continue;
    at = skip(at, end, FALSE);
    if (at == end || !opens(*at))
      continue;
    const char *stop = find_bracket(skip(at + 1, end, FALSE), end);
    if (stop < end && opens(*stop))
      continue;
    const MzMatrixRow row = mz_matrix_row_new(at + 1, stop, 0);
    if (row.count == 0 || g_strstr_len(at, stop - at, "\":") != NULL ||
        2 * row.plausible <= row.count ||
        (row.separator == MZ_APART_BY_NOTHING && row.numbers < row.count))
      continue;
    at = find_end(outer, end);
    const MzLiteral found = {outer, at, 0, row.bits, row.count > 2, FALSE};
    if (found.is_wide && literal->is_wide)
      second = MAX(second, MIN(at - outer, literal->end - literal->text));
    if (literal->text == NULL || found.is_wide > literal->is_wide ||
        (found.is_wide == literal->is_wide && at - outer > literal->end - literal->text))
      *literal = found;
  }
  if (literal->text == NULL)
    return FALSE;
  literal->number = 1 + count_lines(text, literal->text);
  literal->has_rival = 2 * second > literal->end - literal->text;
  return TRUE;
}

gboolean mz_literal_split(const MzLiteral *literal, GArray *rows, GError **error) {
  const char *const end = literal->end;
  const char *counted = literal->text;
  int number = literal->number;
  for (const char *at = literal->text + 1;;) {
    at = skip(at, end, TRUE);
    number += count_lines(counted, at);
    counted = at;
    if (at < end && closes(*at))
      return TRUE;
    const char *stop = at < end && opens(*at) ? find_bracket(at + 1, end) : at;
    if (stop == end)
      return mz_lines_fail(error, number, _("The matrix is cut short: a bracket is not closed."));
    if (stop == at || opens(*stop))
      return mz_lines_fail(
          error, number, _("A matrix in brackets must be a list of rows, each a list of numbers."));
    const MzMatrixRow row = mz_matrix_row_new(at + 1, stop, number);
    g_array_append_vals(rows, &row, 1);
    if (rows->len > MZ_MAX_SIDE)
      return mz_grid_check_size(MAX(row.count, 1), rows->len, error);
    at = stop + 1;
  }
}

gboolean mz_literal_touches(const MzLiteral *literal, const MzLine *line) {
  return line->text + line->length > literal->text && line->text < literal->end;
}

void mz_literal_note_rest(const MzLiteral *literal, GBytes *bytes, MzMazeFile *file) {
  if (literal->has_rival)
    mz_maze_file_add_doubt(file,
                           _("The file holds several matrices. The longest, on line %d, was read "
                             "and the others were left out. If it is not the maze by itself, save "
                             "the maze in a file of its own."),
                           literal->number);
  MzLineReader reader;
  MzLine line;
  mz_line_reader_init(&reader, bytes, NULL);
  while (mz_line_reader_next(&reader, &line)) {
    if (!mz_literal_touches(literal, &line)) {
      if (line.length > 1)
        mz_line_note_skipped(&line, file->notes);
      continue;
    }
    /* Its name is no loss, but other values before it are. */
    const MzLine before = {line.text, (int)(literal->text - line.text), 0, line.number};
    const MzLine after = {literal->end, (int)(line.text + line.length - literal->end), 0,
                          line.number};
    if (before.length > 0 && memchr(before.text, ',', (gsize)before.length) != NULL)
      mz_line_note_skipped(&before, file->notes);
    if (after.length > 0 && mz_line_has_word(&after))
      mz_line_note_skipped(&after, file->notes);
  }
}
