#include "mz-answer.h"

#include "mz-error.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

enum {
  LARGEST_ANSWER = 16 << 20,
  LONGEST_QUOTE = 40,
};

#define NUMBER "(\\d{1,9})"

typedef enum {
  PATTERN_ASIDE,
  PATTERN_VALUE,
  PATTERN_CELL,
  PATTERN_TWO_NUMBERS,
  PATTERN_DOUBT,
  PATTERN_COUNT,
} Pattern;

/* All are matched after NFKC, which turns full-width digits, brackets and commas into ASCII. */
static const char *const patterns[PATTERN_COUNT] = {
    /* A line whose cells are not expansions. */
    [PATTERN_ASIDE] = "^\\s*(#|//|((final |shortest )?path|open( list)?|closed( "
                      "list)?|(最短|最终|最終)?路[径徑]|[开開]放列表|(关闭|封閉)列表)\\s*[:=])",
    /* Such as f = 3 + 4 = 7. */
    [PATTERN_VALUE] = "(?<![a-z])[fgh]\\s*[=:]\\s*\\d+(\\.\\d+)?(\\s*[+=]\\s*\\d+(\\.\\d+)?)*",
    /* In brackets; or 1,2 in a list such as "1,2, 2,2"; or 1, 2 on its own. */
    [PATTERN_CELL] =
        "(?|[(\\[【]\\s*(?:x\\s*=\\s*)?(-?\\d{1,9})(?:\\s*[,;、]\\s*|\\s+)(?:y\\s*=\\s*)?(-?\\d{1,"
        "9})\\s*[)\\]】]"
        "|(?<![\\d,(]|\\d\\.)" NUMBER "," NUMBER "(?![.,]?\\d)"
        "|(?<![\\d,(]|\\d\\.|\\d, )" NUMBER "\\s*,\\s*" NUMBER "(?!\\.?\\d|\\s*,\\s*\\d))",
    [PATTERN_TWO_NUMBERS] = "^\\s*" NUMBER "(?:\\s*[;、]\\s*|\\s+)" NUMBER "\\s*$",
    /* What is left looks like part of a cell, is nothing but numbers, or is a broken CSV row. */
    [PATTERN_DOUBT] = "[(\\[【]\\s*-?\\d|\\d\\s*,\\s*\\d|^[^\\pL]*\\d[\\s;、]+\\d[^\\pL]*$"
                      "|^\\d+\\.\\d+$|^[!-~]*(\\d[,;]|[,;]-?\\d)[!-~]*$",
};

static gboolean take_cell(const GMatchInfo *match, GString *rest, gpointer cells) {
  g_autofree char *x = g_match_info_fetch(match, 1);
  g_autofree char *y = g_match_info_fetch(match, 2);
  mz_path_append(cells, (MzPoint){(int)strtol(x, NULL, 10), (int)strtol(y, NULL, 10)});
  g_string_append(rest, "·");
  return FALSE;
}

static gboolean parse_line(GRegex *const *regexes, const char *line, GArray *cells) {
  g_autofree char *bare =
      g_regex_replace_literal(regexes[PATTERN_VALUE], line, -1, 0, "v", 0, NULL);
  const Pattern pattern = g_regex_match(regexes[PATTERN_TWO_NUMBERS], bare, 0, NULL)
                              ? PATTERN_TWO_NUMBERS
                              : PATTERN_CELL;
  g_autofree char *rest =
      g_regex_replace_eval(regexes[pattern], bare, -1, 0, 0, take_cell, cells, NULL);
  return rest != NULL && !g_regex_match(regexes[PATTERN_DOUBT], rest, 0, NULL);
}

static char *decode(GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  if (size > LARGEST_ANSWER)
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The answer is past the limit of %d MiB."),
                LARGEST_ANSWER >> 20);
  else if (size > 0 && !g_utf8_validate_len(data, size, NULL))
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("The answer is not UTF-8 text. Save it as plain text in UTF-8."));
  else
    return g_utf8_normalize(size > 0 ? data : "", (gssize)size, G_NORMALIZE_NFKC);
  return NULL;
}

static char *quote(const char *line) {
  return g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_QUOTE));
}

static GArray *parse_lines(GRegex *const *regexes, char **lines, GError **error) {
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  int aside = -1; /* the last one that holds a cell */
  for (int i = 0; lines[i] != NULL; i++) {
    const char *line = g_strstrip(lines[i]);
    if (g_regex_match(regexes[PATTERN_ASIDE], line, 0, NULL)) {
      aside = g_regex_match(regexes[PATTERN_CELL], line, 0, NULL) ? i : aside;
    } else if (!parse_line(regexes, line, cells)) {
      g_autofree char *start = quote(line);
      g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                  _("Line %d, “%s”, is not clear. Write each cell as (x, y)."), i + 1, start);
      return NULL;
    }
  }
  if (cells->len > 0 || aside < 0)
    return g_steal_pointer(&cells);
  g_autofree char *start = quote(lines[aside]);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("Line %d, “%s”, is a path, a list or a comment, and no other line gives the order "
                "of expansions."),
              aside + 1, start);
  return NULL;
}

GArray *mz_answer_parse(GBytes *bytes, GError **error) {
  g_autofree char *text = decode(bytes, error);
  if (text == NULL)
    return NULL;
  g_autoptr(GPtrArray) regexes = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
  for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
    g_ptr_array_add(regexes, g_regex_new(patterns[pattern], G_REGEX_CASELESS, 0, NULL));
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, "\xef\xbb\xbf", "", 1);
  g_string_replace(plain, "\"", "", 0); /* a spreadsheet may quote each number */
  g_auto(GStrv) lines =
      g_strsplit_set(plain->str, strchr(plain->str, '\n') != NULL ? "\n" : "\r", -1);
  return parse_lines((GRegex *const *)regexes->pdata, lines, error);
}

static MzMark mark(const MzProblem *problem, const GArray *answer, gboolean strict,
                   gboolean swapped) {
  g_autoptr(MzMarker) marker = mz_marker_new(problem, strict);
  for (guint i = 0; i < answer->len; i++) {
    const MzPoint point = mz_path_get(answer, i);
    char *reason = mz_marker_offer(marker, swapped ? (MzPoint){point.y, point.x} : point);
    if (reason != NULL)
      return (MzMark){i + 1, reason};
  }
  if (mz_marker_may_end(marker))
    return (MzMark){0, g_strdup(_("Every step is right."))};
  const char *next = MZ_CELL(problem, g_array_index(mz_marker_get_choices(marker), MzCell, 0));
  if (answer->len == 0)
    return (MzMark){1, g_strdup(_("The answer is unfinished: it names no cell."))};
  return (MzMark){
      answer->len + 1,
      g_strdup_printf(_("The answer is right so far but unfinished: the search goes on with %s."),
                      next)};
}

MzMark mz_answer_mark(const MzProblem *problem, const GArray *answer, gboolean strict) {
  MzMark result = mark(problem, answer, strict, FALSE);
  if (result.first_wrong == 0)
    return result;
  const MzMark swapped = mark(problem, answer, strict, TRUE);
  g_free(swapped.reason);
  if (swapped.first_wrong == 0) {
    GString *reason = g_string_new(result.reason);
    mz_prose_add(
        reason, "%s",
        _("The answer would be right with x and y swapped: x counts across and comes first."));
    g_free(result.reason);
    result.reason = g_string_free(reason, FALSE);
  }
  return result;
}
