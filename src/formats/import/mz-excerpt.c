#include "mz-excerpt.h"

#include "mz-matrix-literal.h"
#include "mz-text-unwrap.h"

#include <string.h>

enum {
  LONGEST_SOURCE = 512 * 1024,
  LEAST_ROW = 5,
};

/* The marks that open and close a string of many lines in Python, C#, C++ and JavaScript. */
static const char *const marks[][2] = {
    {"'''", "'''"}, {"\"\"\"", "\"\"\""}, {"@\"", "\""}, {"R\"(", ")\""}, {"`", "`"}};

static const char *find(const MzLine *line, const char *mark) {
  return g_strstr_len(line->text, line->length, mark);
}

static int count_indent(const MzLine *line) {
  int indent = 0;
  while (indent < line->length && (line->text[indent] == ' ' || line->text[indent] == '\t'))
    indent++;
  return indent;
}

static GBytes *join(const MzLine *first, const MzLine *last, int indent) {
  GString *text = g_string_new(NULL);
  int number = 1;
  for (const MzLine *line = first; line <= last; line++) {
    for (; number < line->number; number++)
      g_string_append_c(text, '\n');
    const int skipped = line > first ? MIN(indent, line->length) : 0;
    g_string_append_len(text, line->text + skipped, line->length + line->blanks - skipped);
  }
  return g_string_free_to_bytes(text);
}

/* Only a row that shares its line with a mark needs this. Other rows are found as in any text. */
static GBytes *cut_string(MzLine *first, const MzLine *end, const char *const pair[2]) {
  const char *open = find(first, pair[0]);
  if (open == NULL || memchr(first->text, '=', (gsize)(open - first->text)) == NULL)
    return NULL;
  const char *text = open + strlen(pair[0]);
  const MzLine top = {text, (int)(first->text + first->length - text), 0, first->number};
  if (find(&top, pair[1]) != NULL || mz_line_has_word(&top))
    return NULL;
  MzLine *last = first + 1;
  int indent = G_MAXINT;
  for (; last < end && find(last, pair[1]) == NULL && !mz_line_has_word(last); last++)
    indent = last->length > 0 ? MIN(indent, count_indent(last)) : indent;
  if (last == end || find(last, pair[1]) == NULL)
    return NULL;
  const MzLine bottom = {last->text, (int)(find(last, pair[1]) - last->text), 0, last->number};
  const gboolean has_top = top.length > 1;
  const gboolean has_bottom = count_indent(&bottom) < bottom.length;
  if (!(has_top || has_bottom) || mz_line_has_word(&bottom))
    return NULL;
  *first = top;
  first->length *= has_top;
  *last = bottom;
  /* Rows are indented to line up under the first, unless they are no longer than it. */
  indent = has_bottom ? MIN(indent, count_indent(&bottom)) : indent;
  return join(first, has_bottom ? last : last - 1,
              has_top ? CLAMP(first[1].length - top.length, 0, indent) : 0);
}

/* From the first quoted row to the last, and any lines beside them that may be damaged rows. */
static GBytes *cut_rows(const MzLine *lines, const MzLine *end) {
  const MzLine *first = NULL;
  const MzLine *last = NULL;
  for (const MzLine *line = lines; line + 1 < end; line++)
    if (mz_text_is_quoted_row(line) && mz_text_is_quoted_row(line + 1)) {
      first = first != NULL ? first : line;
      last = line + 1;
    }
  if (first == NULL)
    return NULL;
  const char *quote = find(last, "\"") != NULL ? "\"" : "'";
  while (first > lines && find(first - 1, quote) != NULL && find(first - 1, ":") == NULL)
    first--;
  while (last + 1 < end && find(last + 1, quote) != NULL && find(last + 1, ":") == NULL)
    last++;
  return join(first, last, 0);
}

GBytes *mz_excerpt_find(GBytes *text) {
  if (g_bytes_get_size(text) > LONGEST_SOURCE)
    return NULL;
  g_autoptr(GArray) array = mz_lines_split_head(text);
  if (array->len == 0)
    return NULL;
  MzLine *lines = &g_array_index(array, MzLine, 0);
  GBytes *excerpt = cut_rows(lines, lines + array->len);
  for (guint i = 0; i < array->len && excerpt == NULL; i++)
    for (gsize j = 0; j < G_N_ELEMENTS(marks) && excerpt == NULL; j++)
      excerpt = cut_string(lines + i, lines + array->len, marks[j]);
  return excerpt;
}

gboolean mz_excerpt_exists(GBytes *text) {
  g_autoptr(GBytes) excerpt = mz_excerpt_find(text);
  return excerpt != NULL;
}

const MzFormat *mz_excerpt_find_format(GBytes *excerpt) {
  const MzFormat *format = mz_format_for_content(excerpt, MZ_KIND_GRID);
  return format->takes & MZ_TAKES_SYMBOLS ? format : &mz_format_text;
}

static gboolean is_bare_row(const MzLine *line) {
  return line->length - count_indent(line) >= LEAST_ROW && !mz_line_has_word(line);
}

gboolean mz_excerpt_is_lacking(GBytes *text) {
  g_autoptr(GBytes) head = mz_lines_get_head(text);
  gsize size = 0;
  const char *data = mz_lines_get_text(head, &size);
  MzLiteral literal;
  if ((mz_literal_find(&literal, data, data + size) && literal.is_wide) || mz_excerpt_exists(text))
    return FALSE;
  /* A call, an assignment, a key or a truth value. */
  g_autoptr(GRegex) code =
      g_regex_new("\\w\\(|\\w\\]? *= *\\S|[\")] *:|([Tt]rue|[Ff]alse),", G_REGEX_RAW, 0, NULL);
  g_autoptr(GArray) lines = mz_lines_split_head(text);
  guint statements = 0;
  guint brackets = 0;
  guint rows = 0;
  for (guint i = 0; i < lines->len && rows < 3; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    const gboolean is_statement =
        g_regex_match_full(code, line->text, line->length, 0, 0, NULL, NULL);
    statements += is_statement;
    brackets += line->length > 0 && line->length - count_indent(line) <= 2 &&
                strchr("[]{}", line->text[count_indent(line)]) != NULL;
    rows = !is_statement && is_bare_row(line) ? rows + 1 : 0;
  }
  return rows < 3 && 3 * statements > lines->len - brackets;
}
