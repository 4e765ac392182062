#include "mz-matrix-layout.h"

#include "mz-grid.h"
#include "mz-matrix-literal.h"
#include "mz-symbols.h"
#include "mz-tally.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  SAMPLE_BYTES = 256,
  LONGEST_SIZE = 7,
  MOST_ASIDE = 6,  /* numbers in a line that gives a size and two ends */
  SURE_LABELS = 5, /* 0, 1, 2, 3 could still be floor, a wall and the two ends */
};

/* A line with walls or dots in it, as in a character maze. The dot of 1.0 is none. */
static gboolean is_drawn(const MzLine *line) {
  gboolean found = FALSE;
  gunichar previous = 0;
  for (const char *at = line->text; at < line->text + MIN(line->length, SAMPLE_BYTES);) {
    const gunichar character = mz_take_character(&at);
    if (mz_is_one_of(",;/[]{}", character) || (character == '\t' && g_unichar_isdigit(previous)))
      return FALSE;
    found = found || mz_is_one_of(MZ_WALL_SYMBOLS, character) ||
            (character == '.' && previous != '0' && previous != '1');
    previous = character;
  }
  return found && !mz_line_has_word(line);
}

static gboolean is_row(const MzLine *line, const MzMatrixRow *row) {
  if (row->count == 0 || 2 * row->plausible <= row->count)
    return FALSE;
  if (2 * row->numbers > row->count)
    return row->separator != MZ_APART_BY_SPACES || row->plausible == row->count || row->bits > 2;
  if (mz_line_has_word(line) && (row->numbers == 0 || row->separator == MZ_APART_BY_NOTHING))
    return FALSE;
  /* Few numbers: a row of marks or of unknown symbols, unless it is a mere rule. */
  return row->numbers > 0 || row->separator != MZ_APART_BY_NOTHING ||
         mz_tally_is_mark(g_utf8_get_char(row->text));
}

/* A literal beside a maze of another kind is more likely its solution. */
static gboolean find_literal(MzLiteral *literal, GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  if (!mz_literal_find(literal, text, text + size))
    return FALSE;
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  gssize rivals = 0;
  for (guint i = 0; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    if (mz_literal_touches(literal, line) || mz_line_has_word(line))
      continue;
    const MzMatrixRow row = mz_matrix_row_from_line(line);
    /* The rows of a second literal must not join the first as one table. */
    const gboolean is_bracketed = memchr(line->text, ']', (gsize)line->length) != NULL ||
                                  memchr(line->text, '}', (gsize)line->length) != NULL;
    if (is_drawn(line) ||
        (row.count > 2 && is_row(line, &row) && !(is_bracketed && literal->is_wide)))
      rivals += line->length;
  }
  return rivals == 0 || (literal->is_wide && literal->end - literal->text > rivals);
}

/* Whether two lines look like neighbouring rows of one character maze. */
static gboolean are_alike(const MzLine *upper) {
  return upper[1].number == upper->number + 1 &&
         g_utf8_strlen(upper->text, upper->length) == g_utf8_strlen(upper[1].text, upper[1].length);
}

/* "20", "20x30" or "20 30". */
static gboolean is_size(const MzMatrixRow *row) {
  if (row->separator != MZ_APART_BY_NOTHING)
    return row->count <= 2;
  return row->count <= 3 || (row->count <= LONGEST_SIZE && row->numbers == row->count - 1 &&
                             memchr(row->text + 1, 'x', (gsize)row->count - 2) != NULL);
}

static gboolean is_rule(const MzLine *line) {
  return line->length > 0 && memcmp(line->text, line->text + 1, (gsize)line->length - 1) == 0;
}

/* A top wall of one digit above lines as long with spaces in them: the spaces are floor. */
static gboolean opens_drawing(const MzLine *top, const MzLine *end) {
  if (top->length < 4 || end - top < 3 || !are_alike(top) || !are_alike(top + 1))
    return FALSE;
  return is_rule(top) && mz_matrix_row_from_line(top + 1).separator == MZ_APART_BY_SPACES;
}

/* As in “000 0 0”, where the spaces cannot be separators. */
static gboolean is_drawn_in_digits(const MzLine *line) {
  g_autofree char *text = g_strchug(g_strndup(line->text, MIN(line->length, SAMPLE_BYTES)));
  const char kinds[] = {' ', *text, '\0'};
  const char run[] = {*text, *text, *text, '\0'};
  return (*text == '0' || *text == '1') && text[strspn(text, kinds)] == '\0' &&
         strchr(text, ' ') != NULL && strstr(text, run) != NULL;
}

gboolean mz_matrix_recognise(GBytes *bytes) {
  g_autoptr(GBytes) head = mz_lines_get_head(bytes);
  MzLiteral literal;
  if (find_literal(&literal, head))
    return TRUE;
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  int drawn = 0;
  int entries = 0;
  int rows = 0;
  int bits = 0;
  int first_bits = 0; /* in a first row that may be a size line */
  int filled = 0;
  int first_count = 0;
  int last_count = 0;
  for (guint i = 0; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    filled += line->length > 0;
    if (is_drawn_in_digits(line))
      return FALSE;
    if (is_drawn(line)) {
      drawn += line->length;
      continue;
    }
    const MzMatrixRow row = mz_matrix_row_from_line(line);
    if (!is_row(line, &row))
      continue;
    if (!is_size(&row) && ((i > 0 && is_drawn(line - 1) && are_alike(line - 1)) ||
                           (i + 1 < lines->len && is_drawn(line + 1) && are_alike(line))))
      return FALSE;
    if (rows++ == 0) {
      if (opens_drawing(line, line + (lines->len - i)))
        return FALSE;
      first_count = row.count;
      first_bits = is_size(&row) ? row.bits : 0;
    }
    last_count = row.count;
    bits += row.bits;
    entries += row.count > 2 ? row.count : 0;
  }
  if (first_count != last_count)
    bits -= first_bits;
  /* Without entries the rows are short enough to be the size of a maze in letters. */
  return bits > 0 && (rows > 1 || filled == 1) &&
         (entries > drawn || (drawn == 0 && 3 * rows >= filled));
}

/* The length of the rows in the run of equal rows that has the most entries. */
static int find_width(const MzLine *lines, const MzMatrixRow *all, guint count) {
  int width = 0;
  gint64 most = 0;
  gint64 entries = 0;
  int previous = 0;
  for (guint i = 0; i < count; i++) {
    if (!is_row(&lines[i], &all[i]))
      continue;
    entries = (all[i].count == previous ? entries : 0) + all[i].count;
    previous = all[i].count;
    if (entries > most) {
      most = entries;
      width = previous;
    }
  }
  return width;
}

/* Whether a line of numbers beside the matrix gives a size or some cells, and is no damaged row. */
static gboolean is_aside(const MzMatrixRow *row, const MzMatrixRow *top) {
  if (row->numbers == 0 || (row->separator != top->separator && row->count <= MOST_ASIDE &&
                            (row->separator != MZ_APART_BY_NOTHING || row->number < top->number)))
    return TRUE;
  if (row->separator == MZ_APART_BY_NOTHING)
    return row->number < top->number &&
           ((is_size(row) && (row->bits < row->count || top->count > 4)) ||
            (top->separator != MZ_APART_BY_NOTHING && row->numbers < row->count));
  /* A row that lost or gained an entry may hold the 2 or the 3, but is otherwise bits. */
  if (row->count <= MOST_ASIDE && row->numbers - row->bits >= 2 &&
      (row->count == 2 || row->large > 0 || ABS(row->count - top->count) > 1))
    return TRUE;
  return row->count == 2 && top->count > 3 &&
         (row->bits < 2 || row->separator == MZ_APART_BY_SPACES || top->count > MOST_ASIDE);
}

/* As "Start,3,1" beside longer rows. */
static gboolean is_labelled(const MzLine *line, const MzMatrixRow *row, int width) {
  return row->count <= 3 && row->count + 1 < width && mz_line_has_word(line);
}

static gboolean is_heading(const MzMatrixRow *row, const MzMatrixRow *next) {
  return mz_matrix_row_counts_up(*row) &&
         (row->count >= SURE_LABELS || row->numbers == 0 || row->count != next->count);
}

/* As "4 3 1" above "111" and "101". */
static gboolean is_set_apart(const MzMatrixRow *row, const MzMatrixRow *end) {
  return end - row > 2 && row->large > 0 && row->count <= MOST_ASIDE &&
         row[1].count == row->count && row->separator != row[1].separator &&
         row[1].separator == row[2].separator;
}

static gboolean check_spacing(const GArray *rows, GError **error) {
  const MzMatrixRow *row = &g_array_index(rows, MzMatrixRow, 0);
  /* Some programs leave an empty line after every row. */
  const int spacing =
      rows->len > 2 && row[1].number == row->number + 2 && row[2].number == row->number + 4 ? 2 : 1;
  for (guint i = 1; i < rows->len; i++) {
    if (row[i].number > row[i - 1].number + spacing)
      return mz_symbols_fail_split(row[i - 1].number + 1, error);
    if (row[i].indent != row->indent)
      return mz_matrix_fail_empty(row[row[i].indent > row->indent ? i : 0].number, error);
  }
  return TRUE;
}

/* The two numbers of a line that may give a size, in either order. Otherwise zeros. */
static MzPoint get_size(MzMatrixRow row) {
  if (row.count != 2 || row.bits > 0 || row.separator == MZ_APART_BY_NOTHING)
    return (MzPoint){0, 0};
  const int first = mz_entry_get_number(mz_matrix_row_take(&row));
  const int second = mz_entry_get_number(mz_matrix_row_take(&row));
  return first > 0 && second > 0 ? (MzPoint){first, second} : (MzPoint){0, 0};
}

static gboolean gives_size(const MzMatrixRow *row, int width, int height) {
  const MzPoint size = get_size(*row);
  return mz_point_equal(size, (MzPoint){width, height}) ||
         mz_point_equal(size, (MzPoint){height, width});
}

/* A line of coordinates can be as wide as the matrix, and then only the size gives it away. */
static void note_other_size(const MzMatrixRow *above, guint count, int width, int height,
                            MzMazeFile *file) {
  const MzMatrixRow *size = NULL;
  for (const MzMatrixRow *row = above; row < above + count; row++) {
    if (gives_size(row, width, height))
      return;
    if (size == NULL && row->count > 0 && row->numbers == row->count)
      size = row;
  }
  if (size != NULL && get_size(*size).x > 0)
    mz_maze_file_add_doubt(file,
                           _("Line %d seems to give another size than the %d × %d "
                             "cells that were read. Check the first and last rows."),
                           size->number, width, height);
}

/* Many short lines of large numbers are points or edges, and no rows that differ in width. */
static gboolean is_list(const MzMatrixRow *all, guint count) {
  guint64 large = 0;
  guint64 entries = 0;
  for (guint i = 0; i < count; i++) {
    large += (guint)all[i].large;
    entries += (guint)all[i].count;
  }
  return count > 2 * MOST_ASIDE && entries <= 4 * (guint64)count && 2 * large > entries;
}

/* Blames a row only in what is plainly a matrix, and not in a table of rooms or of walls. */
static gboolean fail_row(const MzMatrixRow *all, guint count, const MzMatrixRow *odd, int width,
                         GError **error) {
  guint sound = 0;
  guint others = 0;
  for (const MzMatrixRow *row = all; row < all + count; row++)
    if (row->count == width &&
        (row->numbers == width || (row->bits > 0 && 4 * (row->numbers + 1) > 3 * width)))
      sound++;
    else
      others += row == odd || (row->numbers > 0 && !is_size(row));
  return sound > (2 * odd->large > odd->count) && others <= MAX(sound / 4, 1) &&
                 !is_list(all, count)
             ? mz_symbols_fail_width(odd->number, odd->count, width, error)
             : mz_symbols_fail_layout(error);
}

/* One symbol all along is no mere rule, if the row beside it has that symbol too. */
static gboolean is_wall_of(const MzLine *line, const MzLine *row) {
  return is_rule(line) && ABS(line->number - row->number) == 1 && line->length == row->length &&
         memchr(row->text, *line->text, (gsize)row->length) != NULL;
}

/* Then a narrow matrix is only the size and the ends of a maze in symbols. */
static gboolean has_larger_drawing(const MzLine *lines, const MzMatrixRow *all, guint count) {
  gssize balance = 0;
  for (guint i = 0; i < count; i++)
    if (all[i].numbers > 0)
      balance -= all[i].count;
    else if (!is_rule(&lines[i]) && !mz_line_has_word(&lines[i]))
      balance += all[i].count;
  return balance >= 0;
}

static gboolean split_table(GBytes *bytes, GArray *rows, gboolean *has_corner, MzMazeFile *file,
                            GError **error) {
  g_autoptr(GArray) array = mz_lines_split(bytes, error);
  if (array == NULL)
    return FALSE;
  const MzLine *lines = &g_array_index(array, MzLine, 0);
  const guint count = array->len;
  g_autofree MzMatrixRow *all = g_new0(MzMatrixRow, count);
  for (guint i = 0; i < count; i++)
    all[i] = mz_matrix_row_from_line(&lines[i]);
  const int width = find_width(lines, all, count);
  guint first = count;
  guint last = 0;
  for (guint i = 0; i < count; i++) {
    if (first == count && i + 1 < count && is_heading(&all[i], &all[i + 1])) {
      *has_corner = all[i].count + 1 == width;
      all[i].numbers = 0;
    } else if (all[i].count == width && is_row(&lines[i], &all[i]) &&
               (first < count || !is_set_apart(&all[i], all + count))) {
      first = MIN(first, i);
      last = i;
    }
  }
  if (first == count)
    return mz_lines_fail(error, 1, _("The matrix has no rows."));
  if (width <= 2 && has_larger_drawing(lines, all, count))
    return mz_symbols_fail_layout(error);
  first -= first > 0 && is_wall_of(&lines[first - 1], &lines[first]);
  last += last + 1 < count && is_wall_of(&lines[last + 1], &lines[last]);
  /* Above a matrix two entries wide, its size looks like one more row. */
  if (first < last && all[first + 1].count == width &&
      gives_size(&all[first], width, (int)(last - first)))
    first++;
  for (guint i = 0; i < count; i++) {
    if (all[i].count == 0)
      continue;
    if (i > first && i < last && all[i].count != width && mz_line_has_word(&lines[i]))
      return mz_lines_fail(error, all[i].number,
                           _("Words stand between the rows of numbers, so this is no grid. It may "
                             "be a list of walls, or several mazes."));
    if (i >= first && i <= last)
      g_array_append_vals(rows, &all[i], 1);
    else if (is_row(&lines[i], &all[i]) && !is_aside(&all[i], &all[first]) &&
             !is_labelled(&lines[i], &all[i], width))
      return fail_row(all, count, &all[i], width, error);
    else
      mz_line_note_skipped(&lines[i], file->notes);
  }
  note_other_size(all, first, width, (int)rows->len, file);
  return check_spacing(rows, error);
}

/* A spreadsheet's first column may number the rows. */
static void drop_labels(GArray *rows, gboolean has_corner, GPtrArray *notes) {
  MzMatrixRow *row = &g_array_index(rows, MzMatrixRow, 0);
  if (row->count < 2 || rows->len < (has_corner ? 2 : SURE_LABELS))
    return;
  int from = 0;
  for (guint i = 0; i < rows->len; i++) {
    MzMatrixRow copy = row[i];
    const int number = mz_entry_get_number(mz_matrix_row_take(&copy));
    if (i == 0)
      from = number == 1;
    if (number != from + (int)i)
      return;
  }
  for (guint i = 0; i < rows->len; i++) {
    mz_matrix_row_take(&row[i]);
    row[i].count--;
  }
  g_ptr_array_add(notes, g_strdup(_("The first column numbers the rows, and was left out.")));
}

/* Rows of bits in source code: 0b10001. */
static void drop_binary_prefixes(GArray *rows, GPtrArray *notes) {
  MzMatrixRow *row = &g_array_index(rows, MzMatrixRow, 0);
  for (guint i = 0; i < rows->len; i++)
    if (row[i].separator != MZ_APART_BY_NOTHING || row[i].count < 3 ||
        g_ascii_strncasecmp(row[i].text, "0b", 2) != 0)
      return;
  for (guint i = 0; i < rows->len; i++) {
    row[i].text += 2;
    row[i].count -= 2;
  }
  g_ptr_array_add(notes, g_strdup(_("The “0b” that begins every row was left out.")));
}

gboolean mz_matrix_fail_empty(int number, GError **error) {
  return mz_lines_fail(error, number,
                       _("An entry of the matrix is empty. Write a symbol in it, such as 0."));
}

GArray *mz_matrix_find_rows(GBytes *bytes, MzMazeFile *file, GError **error) {
  GPtrArray *notes = file->notes;
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(MzMatrixRow));
  gboolean has_corner = FALSE;
  MzLiteral literal;
  const gboolean is_literal = find_literal(&literal, bytes);
  if (is_literal) {
    if (!mz_literal_split(&literal, rows, error))
      return NULL;
    mz_literal_note_rest(&literal, bytes, file);
  } else if (!split_table(bytes, rows, &has_corner, file, error)) {
    return NULL;
  }
  const MzMatrixRow *row = &g_array_index(rows, MzMatrixRow, 0);
  /* Blame the odd row out, which may be the first. */
  const int width = rows->len > 2 && row[1].count == row[2].count ? row[1].count : row->count;
  const MzMatrixRow *odd = NULL;
  for (guint i = rows->len; i-- > 0;)
    odd = row[i].count != width ? &row[i] : odd;
  const gboolean is_points = is_literal && (!literal.is_wide || rows->len == 1);
  if (is_list(row, rows->len) || (is_points && (odd != NULL || row->large > 0))) {
    mz_symbols_fail_layout(error);
    return NULL;
  }
  if (odd != NULL) {
    fail_row(row, rows->len, odd, width, error);
    return NULL;
  }
  drop_binary_prefixes(rows, notes);
  drop_labels(rows, has_corner, notes);
  return g_steal_pointer(&rows);
}
