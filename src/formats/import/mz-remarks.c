#include "mz-remarks.h"

#include "mz-lines.h"

#include <stdlib.h>
#include <string.h>

enum {
  SEARCHED_BYTES = 64 * 1024, /* at each end of a long text */
  MOST_NUMBERS = 8,           /* a size, two ends and a little more */
};

#define STARTS "start|entr|source|src|begin|origin(?!al)|in(?:i|í)ci|depart|起点|入口"
#define GOALS                                                                                      \
  "goal|end|exit|target|dest|finish|fi[mn](?![a-z])|final|sa(?:i|í|li)da|sortie|arriv|终点|出口"
#define WALLS "(?:wall|obstacle|block|barrier|pared|mur|墙|障碍)"
#define FLOORS "(?:path|open|free|floor|walkable|passa|empty|camin|通路|路|可)"

/* A name, any type and brackets, and two numbers that may each have a key such as “row”. */
#define KEY "(?:[\"']?\\w{0,16}?(x|y|i|j|r|c|row|col|column)[\"']?\\s*[:=]\\s*)?"
#define NUMBER KEY "[\"']?(\\d{1,5})(?:\\.0)?[\"']?"
#define LEAD "[a-z_]{0,16}[\"']?[ \\t]*+(?:[:=]|：)?\\s*+(?:new )?[a-z]{0,16}?[\\s(\\[{]*"
#define CELL(names)                                                                                \
  "(?<![a-z])(?:" names ")" LEAD NUMBER "[\\s,;]+(?:[a-z]+ )?" NUMBER "(?![\\w.]|[ ,]*\\d)"
/* Two numbers after a name, however they are set out. */
#define LOOSE_CELL(names) "(?<![a-z])(?:" names ")[a-z_]*[^\\w\\n]{1,8}\\d+[^\\w\\n]{1,8}\\d"

static char *cut_margins(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  if (size <= 2 * (gsize)SEARCHED_BYTES)
    return g_strndup(text, size);
  return g_strdup_printf("%.*s…%.*s", SEARCHED_BYTES, text, SEARCHED_BYTES,
                         text + size - SEARCHED_BYTES);
}

static GMatchInfo *match(const char *pattern, const char *text) {
  g_autoptr(GRegex) regex = g_regex_new(
      pattern, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0,
      NULL);
  GMatchInfo *found = NULL;
  g_regex_match(regex, text, 0, &found);
  return found;
}

static gboolean has_match(const char *pattern, const char *text) {
  g_autoptr(GMatchInfo) found = match(pattern, text);
  return g_match_info_matches(found);
}

static const char *get_group(const GMatchInfo *found, int group) {
  int first = -1;
  g_match_info_fetch_pos(found, group, &first, NULL);
  return first >= 0 ? g_match_info_get_string(found) + first : "";
}

static int get_number(const char *text) {
  return (int)strtol(text, NULL, 10);
}

/* Two numbers for each end as they are written, or MZ_NO_POINT. */
typedef struct {
  MzPoint ends[2];
  gboolean varies;
  gboolean is_bare;   /* a line holds nothing but numbers, which may count cells in any way */
  gboolean is_list;   /* of too many cells to tell which are the ends */
  gboolean is_by_row; /* keys show that the row comes first, or the column */
  gboolean is_by_column;
} Numbers;

static void find_named(const char *pattern, const char *text, MzPoint *end, Numbers *numbers) {
  g_autoptr(GMatchInfo) found = match(pattern, text);
  for (; g_match_info_matches(found); g_match_info_next(found, NULL)) {
    const MzPoint pair = {get_number(get_group(found, 2)), get_number(get_group(found, 4))};
    if (!mz_point_is_set(*end))
      *end = pair;
    numbers->varies |= !mz_point_equal(*end, pair);
    numbers->is_by_row |= g_ascii_tolower(*get_group(found, 3)) == 'c';
    numbers->is_by_column |= g_ascii_tolower(*get_group(found, 3)) == 'r';
  }
}

static gboolean is_size(const int *pair, MzPoint size) {
  return (pair[0] == size.x && pair[1] == size.y) || (pair[0] == size.y && pair[1] == size.x);
}

/* As “000 0 0”, where walls are drawn in one digit. */
static gboolean is_drawn(const char *line, int width) {
  const gsize length = strlen(line);
  return strspn(line, (char[]){*line, ' ', '\0'}) == length && length > sizeof "1 1" - 1 &&
         ((int)length == width || length > sizeof "11 11" - 1 || *line == '0');
}

static void find_unnamed(const char *text, MzPoint size, Numbers *numbers) {
  int all[MOST_NUMBERS];
  int count = 0;
  /* A word before them, such as “pos”, names something unknown. */
  g_autoptr(GMatchInfo) found =
      match("^[ \\t]*+(?:(?!return)[a-z_]{3,}[ \\t:=]+(?=\\(?\\d+[ ,]+\\d))?"
            "\\(?(\\d{1,5}(?:[ \\t,;()]+\\d{1,5}){0,5})[ \\t),]*$",
            text);
  for (; g_match_info_matches(found); g_match_info_next(found, NULL)) {
    g_autofree char *line = g_match_info_fetch(found, 1);
    g_auto(GStrv) parts = g_regex_split_simple("\\D+", line, 0, 0);
    const int length = (int)g_strv_length(parts);
    g_autofree char *whole = g_match_info_fetch(found, 0);
    const gboolean is_indented_row =
        *whole == ' ' && (int)strlen(whole) == size.x && whole[strspn(whole, " 01")] == '\0';
    /* A row of the grid, which may begin with its number; or one side. */
    if (length == size.x || length == size.x + 1 || is_drawn(line, size.x) || is_indented_row ||
        (length == 1 &&
         ((int)strlen(line) == size.x || get_number(line) == size.x || get_number(line) == size.y)))
      continue;
    if (count + length > MOST_NUMBERS) {
      numbers->is_list = length > 1;
      return;
    }
    numbers->is_bare |= !g_ascii_isalpha(*g_strchug(whole));
    for (int i = 0; i < length; i++)
      all[count++] = get_number(parts[i]);
  }
  const int first = count >= 2 && is_size(all, size) ? 2 : 0;
  for (int end = 0, i = first; end < 2 && i + 1 < count; end++, i += 2)
    numbers->ends[end] = (MzPoint){all[i], all[i + 1]};
}

static gboolean has_pair(const MzStatedEnds *stated, MzEndPair pair) {
  for (int i = 0; i < stated->count; i++)
    if (memcmp(&stated->pairs[i], &pair, sizeof pair) == 0)
      return TRUE;
  return FALSE;
}

static void add_numbering(MzStatedEnds *stated, const Numbers *numbers, const MzGrid *grid,
                          int scale, int origin, gboolean is_by_row) {
  MzPoint cells[2] = {MZ_NO_POINT, MZ_NO_POINT};
  gboolean is_open = TRUE;
  for (int end = 0; end < 2; end++) {
    const MzPoint pair = numbers->ends[end];
    if (!mz_point_is_set(pair))
      continue;
    cells[end] = (MzPoint){scale * ((is_by_row ? pair.y : pair.x) - origin + 1) - 1,
                           scale * ((is_by_row ? pair.x : pair.y) - origin + 1) - 1};
    if (!mz_grid_contains(grid, cells[end]))
      return;
    is_open &= mz_grid_get(grid, cells[end]) != MZ_WALL;
  }
  const MzEndPair pair = {cells[0], cells[1]};
  if (mz_point_equal(pair.start, pair.goal))
    return;
  stated->exist = TRUE;
  if (is_open && !has_pair(stated, pair))
    stated->pairs[stated->count++] = pair;
}

MzStatedEnds mz_remarks_find_ends(GBytes *bytes, const MzGrid *grid, gboolean has_rooms) {
  g_autofree char *text = cut_margins(bytes);
  const int scale = has_rooms ? 2 : 1;
  Numbers numbers = {.ends = {MZ_NO_POINT, MZ_NO_POINT}};
  find_named(CELL(STARTS), text, &numbers.ends[0], &numbers);
  find_named(CELL(GOALS), text, &numbers.ends[1], &numbers);
  const int named = mz_point_is_set(numbers.ends[0]) + mz_point_is_set(numbers.ends[1]);
  if (named == 0)
    find_unnamed(text, (MzPoint){grid->width / scale, grid->height / scale}, &numbers);
  MzStatedEnds stated = {.exist = (numbers.is_bare && mz_point_is_set(numbers.ends[0])) ||
                                  (named == 0 && has_match(LOOSE_CELL(STARTS), text) &&
                                   has_match(LOOSE_CELL(GOALS), text)) ||
                                  (numbers.is_list && !has_rooms),
                         .is_named = named == 2 && !numbers.varies};
  for (int origin = 0; origin <= 1; origin++) {
    if (!numbers.is_by_column)
      add_numbering(&stated, &numbers, grid, scale, origin, TRUE);
    if (!numbers.is_by_row)
      add_numbering(&stated, &numbers, grid, scale, origin, FALSE);
  }
  return stated;
}

gboolean mz_remarks_name_wall(GBytes *bytes, int digit) {
  g_autofree char *text = cut_margins(bytes);
#define MEANS                                                                                      \
  "(?<![\\w.=\\[])(?<!= )%d(?:'?s|[\"'])?(?:[ =:>-]++|表示|代表|为|是|：)(?:[a-z]+ ){0,2}?"
  g_autofree char *pattern = g_strdup_printf(
      MEANS WALLS "|" MEANS FLOORS "|" WALLS "s?[\"']? *[:=] *%d\\b", digit, 1 - digit, digit);
  return has_match(pattern, text);
}
