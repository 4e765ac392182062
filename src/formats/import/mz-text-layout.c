#include "mz-text-layout.h"

#include "mz-symbols.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  SIZE_LINE_BYTES = 16,
  SAMPLE_BYTES = 256, /* enough of a line to tell prose from cells */
};

static gboolean has(const MzTextLine *line, char symbol) {
  return memchr(line->text, symbol, (gsize)line->length) != NULL;
}

static gboolean has_cells(const MzTextLine *line) {
  return has(line, MZ_SHAPE_WALL) || has(line, MZ_SHAPE_DOT) || has(line, MZ_SHAPE_ODD);
}

static int count_any(const MzTextLine *line, const char *set) {
  int count = 0;
  for (int x = 0; x < MIN(line->length, SAMPLE_BYTES); x++)
    count += strchr(set, line->text[x]) != NULL;
  return count;
}

static gboolean is_only(const MzTextLine *line, const char *set) {
  return count_any(line, set) == MIN(line->length, SAMPLE_BYTES);
}

/* A first line that gives the size and then the symbols: "30x25* o12". */
static gboolean is_legend(const MzTextLine *line) {
  g_autofree char *text = g_strndup(line->source->text, MIN(line->source->length, SIZE_LINE_BYTES));
  return line->number == 1 && line->source->length <= SIZE_LINE_BYTES &&
         g_regex_match_simple("^[1-9]\\d*x[1-9]\\d*[^\\dx].*[a-z]", text, G_REGEX_RAW, 0);
}

/* "11", "5 6" or "30x25". */
static gboolean is_size(const MzTextLine *line) {
  if (line->source->length > SIZE_LINE_BYTES)
    return FALSE;
  g_autofree char *text = g_strndup(line->source->text, (gsize)line->source->length);
  if (strlen(text) > 3 && (strspn(text, "0") == strlen(text) || strspn(text, "1") == strlen(text)))
    return FALSE; /* a wall */
  return strspn(text, "0123456789 \t,;xX*×") == strlen(text) &&
         !(has_cells(line) && *text <= '0') &&
         g_regex_match_simple("^\\s*\\d{1,5}(\\D+\\d{1,5})?$", text, 0, 0);
}

static gboolean is_digits(const MzTextLine *line) {
  for (int x = 0; x < MIN(line->source->length, SAMPLE_BYTES); x++)
    if (!g_ascii_isdigit(line->source->text[x]))
      return FALSE;
  return TRUE;
}

/* "0,0" or "3, 3,". Were the commas between cells, they would have been taken out by now. */
static gboolean is_coordinates(const MzTextLine *line) {
  const MzLine *source = line->source;
  if (source->length > 2 * SIZE_LINE_BYTES || memchr(source->text, ',', source->length) == NULL)
    return FALSE;
  g_autofree char *text = g_strndup(source->text, (gsize)source->length);
  return g_regex_match_simple("^\\d+(, ?\\d+){1,5},?$", text, G_REGEX_RAW, 0);
}

/* Digits and marks alone may also spell a size or a word, such as "5 6" or "Base". */
static gboolean is_row(const MzTextLine *line) {
  return line->length > 0 && !has(line, MZ_SHAPE_FOREIGN) && !is_size(line) && !is_legend(line) &&
         !is_coordinates(line) && (has_cells(line) || !mz_line_has_word(line->source));
}

static gboolean touches(const MzTextLine *upper) {
  return upper[1].number == upper->number + 1;
}

/* Whether a line of spaces can be a row of floor. */
static gboolean allows_blank_rows(const MzTextLayout *layout) {
  return layout->spacious || !layout->dotted;
}

/* Whether a line at the top or bottom is a row after all: of spaces alone, of terrain alone, or
 * of the letters and digits that fill the other rows. */
static gboolean is_edge_row(const MzTextLine *line, const MzTextLayout *layout, gboolean is_below) {
  if (line->length == 0)
    return allows_blank_rows(layout) &&
           (line->blanks == layout->columns || line->blanks == layout->padded);
  if (is_coordinates(line))
    return FALSE;
  if (line->length == layout->columns && is_only(line, "#.02So") &&
      (has(layout->rows, MZ_SHAPE_ODD) || has(layout->rows, MZ_SHAPE_BIT)))
    return TRUE;
  return is_only(line, "02") && layout->stride == 1 && layout->indent == 0 &&
         (is_below || line->length == layout->columns);
}

static gboolean blame(MzTextLayout *layout, const MzTextLine *line, GError **error) {
  if (has(line, MZ_SHAPE_FOREIGN))
    layout->foreign = line->source;
  return mz_lines_fail(error, line->number,
                       _("This line is neither a row of the maze nor a title."));
}

static gboolean fail_no_rows(MzTextLayout *layout, const MzTextShapes *shapes, GError **error) {
  const MzTextLine *longest = NULL;
  for (guint i = 0; i < shapes->sources->len; i++) {
    const MzTextLine *line = &shapes->lines[i];
    /* Rows of letters look like words, but for their equal length. */
    const gboolean is_block = i > 0 && line[-1].length == line->length && !has(line, ' ');
    if (line->length > (longest != NULL ? longest->length : 0) && has(line, MZ_SHAPE_FOREIGN) &&
        (is_block || !mz_line_has_word(line->source)))
      longest = line;
  }
  return longest != NULL ? blame(layout, longest, error) : mz_symbols_fail_layout(error);
}

/* Finds the first and the last line that are surely rows. */
static gboolean find_rows(MzTextLayout *layout, const MzTextShapes *shapes) {
  const MzTextLine *all = shapes->lines;
  int first = 0;
  int last = (int)shapes->sources->len - 1;
  while (first <= last && !is_row(&all[first]))
    first++;
  while (last > first && !is_row(&all[last]))
    last--;
  /* A narrow maze of nothing but terrain looks like size lines. */
  int terrain = 0;
  for (int i = 0; first > last && i <= last; i++)
    terrain += all[i].length == 0 || is_only(&all[i], "2");
  for (int i = 0; first > last && i <= last && 2 * terrain > last; i++)
    if (all[i].length > 0 && is_only(&all[i], "2"))
      first = last = i;
  layout->rows = all + first;
  layout->height = last - first + 1;
  return layout->height > 0;
}

static int count_indent(const MzTextLine *line) {
  int indent = 0;
  while (indent < line->length && line->text[indent] == ' ')
    indent++;
  return indent;
}

/* As in "# . . #". Were the spaces floor, every second column would be a corridor. */
static gboolean is_spaced_out(const MzTextLayout *layout, int indent, gboolean dots) {
  const MzTextLine *top = layout->rows;
  /* In a tiny maze whose floor is spaces, that can happen by chance. */
  if (layout->columns - indent < (dots ? 3 : 7) || (layout->height < 2 && !dots))
    return FALSE;
  for (const MzTextLine *row = top; row < top + layout->height; row++)
    for (int x = indent + 1; x < row->length; x += 2)
      if (row->text[x] != ' ')
        return FALSE;
  for (int x = indent; x < layout->columns && !dots; x += 2)
    if (x >= top->length || top->text[x] == ' ')
      return FALSE;
  return TRUE;
}

static void measure(MzTextLayout *layout, gboolean is_quoted) {
  const MzTextLine *const end = layout->rows + layout->height;
  gboolean dots = FALSE;
  int indent = G_MAXINT;
  layout->padded = layout->rows->length + layout->rows->blanks;
  for (const MzTextLine *row = layout->rows; row < end; row++) {
    if (row->length + row->blanks != layout->padded)
      layout->padded = 0;
    layout->columns = MAX(layout->columns, row->length);
    dots = dots || has(row, MZ_SHAPE_DOT) || has(row, MZ_SHAPE_BIT);
    if (row->length > 0)
      indent = MIN(indent, count_indent(row));
  }
  layout->dotted = dots;
  layout->stride = is_spaced_out(layout, indent, dots) ? 2 : 1;
  if (is_quoted && !dots && layout->stride == 1)
    layout->columns = MAX(layout->columns, layout->padded);
  layout->indent = dots || layout->stride == 2 ? indent : 0;
  for (const MzTextLine *row = layout->rows; row < end && !layout->spacious; row++) {
    if (!dots)
      layout->spacious = has(row, ' ') || (row->length < layout->columns && row->blanks > 0);
    else if (layout->stride == 1 && row->length > 0)
      layout->spacious = memchr(row->text + indent, ' ', (gsize)(row->length - indent)) != NULL;
  }
}

static void add_edge_rows(MzTextLayout *layout, const MzTextShapes *shapes) {
  const MzTextLine *all = shapes->lines;
  const MzTextLine *top = layout->rows;
  const MzTextLine *bottom = top + layout->height - 1;
  while (top > all && touches(top - 1) && is_edge_row(top - 1, layout, FALSE))
    top--;
  while (bottom + 1 < all + shapes->sources->len && touches(bottom) &&
         is_edge_row(bottom + 1, layout, TRUE))
    bottom++;
  layout->rows = top;
  layout->height = (int)(bottom - top) + 1;
}

static gboolean is_title(const MzTextLine *line) {
  return !has(line, MZ_SHAPE_WALL) && mz_line_has_word(line->source);
}

/* Lines of one symbol each, which name the wall, the floor and so on. */
static gboolean begins_with_key(const MzTextLayout *layout) {
  const MzTextLine *top = layout->rows;
  return layout->height > 4 && layout->columns > 3 && top[0].length == 1 && top[1].length <= 1 &&
         top[2].length <= 1 &&
         memchr(top[2].source->text, *top->source->text, (gsize)top[2].source->length) == NULL;
}

/* Blames a row only in what is plainly a grid: by its symbols, or by having few such rows. */
static gboolean check_widths(const MzTextLayout *layout, int expected, GError **error) {
  const MzTextLine *first = NULL;
  int uneven = 0;
  int strange = 0;
  for (const MzTextLine *row = layout->rows + layout->height; row-- > layout->rows;) {
    strange += has(row, MZ_SHAPE_ODD);
    if (row->length > layout->columns ||
        (!layout->spacious && row->length > 0 && row->length != expected)) {
      first = row;
      uneven++;
    }
  }
  if (uneven > MAX(layout->height / 4, 1) && 2 * strange > layout->height)
    return mz_symbols_fail_layout(error);
  return first == NULL || mz_symbols_fail_width(first->number, first->length, expected, error);
}

/* Hexagonal cells: symbols with a space between, in rows that are indented by turns. */
static gboolean is_staggered(const MzTextLayout *layout) {
  const int first = count_indent(layout->rows);
  gunichar previous = 0;
  int changes = 0; /* a chequerboard of walls and spaces has few */
  for (int y = 0; y < layout->height; y++) {
    const char *at = layout->rows[y].source->text;
    for (int x = 0; x < layout->rows[y].length; x++) {
      const gunichar symbol = mz_take_character(&at);
      const gboolean is_space = layout->rows[y].text[x] == ' ';
      if (is_space != (x + y + first) % 2)
        return FALSE;
      changes += !is_space && symbol != previous;
      previous = is_space ? previous : symbol;
    }
  }
  return layout->height > 2 && layout->columns > 4 && (layout->dotted || changes > 5);
}

/* Entries of several characters, with a space between them in the same places in every row. */
static gboolean is_table(const MzTextLayout *layout) {
  const MzTextLine *top = layout->rows;
  int gaps = 0;
  for (int x = 1; x + 1 < top->length; x++)
    gaps += top->text[x] == ' ' && top->text[x - 1] != ' ' && top->text[x + 1] != ' ';
  if (gaps < 2 || layout->height < 3 || top->length <= 2 * gaps + 1 + count_indent(top))
    return FALSE;
  for (const MzTextLine *row = top + 1; row < top + layout->height; row++)
    for (int x = 0; x < MIN(row->length, top->length); x++)
      if ((row->text[x] == ' ') != (top->text[x] == ' '))
        return FALSE;
  return has(top + 1, MZ_SHAPE_ODD) || has(top + 1, MZ_SHAPE_BIT);
}

static gboolean check_rows(MzTextLayout *layout, GError **error) {
  const MzTextLine *const end = layout->rows + layout->height;
  if (is_staggered(layout) || is_table(layout) || begins_with_key(layout))
    return mz_symbols_fail_layout(error);
  const int middle = layout->rows[(layout->height - 1) / 2].length;
  int like_first = 0;
  int like_middle = 0;
  for (const MzTextLine *row = layout->rows; row < end; row++) {
    const gboolean is_blank =
        row->length == 0 && !(allows_blank_rows(layout) && row->blanks >= layout->columns);
    const gboolean is_split = is_blank || (row + 1 < end && !touches(row));
    if (row + 1 < end && row > layout->rows && is_only(is_blank ? row - 1 : row, "#") &&
        (is_split || is_title(row + 1)) && (is_title(row + 1) || is_only(row + 1, "#")))
      return mz_lines_fail(error, row[1].number,
                           _("The file holds several mazes, and the second begins here. Save each "
                             "in a file of its own."));
    if (is_split)
      return mz_symbols_fail_split(is_blank ? row->number : row->number + 1, error);
    if (has(row, MZ_SHAPE_FOREIGN))
      return blame(layout, row, error);
    like_first += row->length == layout->rows->length;
    like_middle += row->length == middle;
  }
  /* Blame the odd row out, which may be a long one. */
  const int usual = 2 * like_middle > layout->height ? middle : layout->columns;
  return check_widths(layout, 2 * like_first > layout->height ? layout->rows->length : usual,
                      error);
}

/* Whether a line outside the grid can be left out without fear that it was meant as a row. */
static gboolean is_prose(const MzTextLine *line, const MzTextLayout *layout, gboolean is_plain) {
  const MzTextLine *bottom = layout->rows + layout->height - 1;
  const gboolean is_next =
      line->number + 1 == layout->rows->number || line->number == bottom->number + 1;
  const gboolean as_wide = line->length == layout->columns;
  const int cells = count_any(line, "#.o");
  if (is_legend(line) || (layout->height > 1 && is_coordinates(line)))
    return TRUE;
  if (mz_line_has_word(line->source))
    return !is_next || (has(line, ' ') ? !(as_wide && cells > 1)
                                       : !as_wide && 2 * cells < MIN(line->length, SAMPLE_BYTES));
  if (is_size(line) && (is_plain || has(line, ' ')))
    return !(is_next && as_wide && (is_digits(line) || cells > 0));
  /* Without a single # or dot, the "grid" may be a stray row of some other kind of maze. */
  return is_plain && cells == 0 && !(is_next && (as_wide || is_digits(line)));
}

static gboolean is_beside(const MzTextLine *line, const MzTextLayout *layout) {
  return line->length > 0 && (line < layout->rows || line >= layout->rows + layout->height);
}

static gboolean check_prose(MzTextLayout *layout, const MzTextShapes *shapes, GError **error) {
  const MzTextLine *const end = layout->rows + layout->height;
  gboolean is_plain = FALSE;
  for (const MzTextLine *row = layout->rows; row < end && !is_plain; row++)
    is_plain = has_cells(row);
  for (const MzTextLine *line = shapes->lines; line < shapes->lines + shapes->sources->len; line++)
    if (is_beside(line, layout) && !is_prose(line, layout, is_plain))
      return blame(layout, line, error);
  return TRUE;
}

static void note_spaces(const MzTextLayout *layout, GPtrArray *notes) {
  const MzTextLine *first_short = NULL;
  gboolean all_trail = TRUE;
  gboolean all_lead = TRUE;
  for (const MzTextLine *row = layout->rows; row < layout->rows + layout->height; row++) {
    if (first_short == NULL && row->length + row->blanks < layout->columns)
      first_short = row;
    all_trail = all_trail && row->length + row->blanks > layout->columns;
    all_lead = all_lead && row->text[0] == ' ';
  }
  if (layout->stride == 2)
    g_ptr_array_add(notes, g_strdup(_("Every second column is blank, and was read as the space "
                                      "between cells.")));
  if (all_lead)
    g_ptr_array_add(notes,
                    g_strdup(layout->indent > 0
                                 ? _("The spaces that begin every row were left out.")
                                 : _("The spaces that begin every row were read as floor.")));
  if (all_trail && layout->spacious)
    g_ptr_array_add(notes, g_strdup(_("The spaces that end every row were left out.")));
  if (first_short != NULL)
    g_ptr_array_add(notes,
                    g_strdup_printf(_("Short rows were filled with floor, the first on line %d."),
                                    first_short->number));
}

/* One slip of the hand would open a corridor down the outside of the maze. */
static void note_overhang(const MzTextLayout *layout, MzMazeFile *file) {
  const int usual =
      MIN(layout->rows[layout->height / 2].length, layout->rows[layout->height / 3].length);
  const MzTextLine *longer = NULL;
  int alike = 0;
  for (const MzTextLine *row = layout->rows; row < layout->rows + layout->height; row++) {
    alike += row->length == usual && row->length + row->blanks < layout->columns;
    if (longer == NULL && row->length == layout->columns)
      longer = row;
  }
  if (longer != NULL && 4 * alike > 3 * layout->height)
    mz_maze_file_add_doubt(
        file,
        _("Line %d is longer than most rows, so they were filled with floor. Check that line."),
        longer->number);
}

/* Spaces beyond a wall are nothing, but they may be one more column that joins two openings. */
static void note_padding(const MzTextLayout *layout, MzMazeFile *file) {
  int closed = 0;
  for (const MzTextLine *row = layout->rows; row < layout->rows + layout->height; row++)
    closed += row->length == layout->columns && row->text[row->length - 1] == MZ_SHAPE_WALL;
  if (layout->spacious && layout->stride == 1 && layout->padded > layout->columns &&
      layout->height - closed >= MIN(layout->height, 2))
    mz_maze_file_add_doubt(file,
                           _("The spaces that end every row were left out. If they are floor, "
                             "write them as dots."));
}

/* A row or a column of spaces is lost where an editor strips them. */
static void note_larger_size(const MzTextLayout *layout, const MzTextLine *top, MzMazeFile *file) {
  if (top == layout->rows || !is_size(top))
    return;
  g_autofree char *text = g_strndup(top->source->text, (gsize)top->source->length);
  char *rest = NULL;
  const gint64 first = g_ascii_strtoll(text, &rest, 10);
  const gint64 second = g_ascii_strtoll(rest + strcspn(rest, "0123456789"), NULL, 10);
  const int width = mz_text_layout_get_width(layout);
  const gint64 longer = MAX(first, second) - MAX(width, layout->height);
  const gint64 shorter = MIN(first, second) - MIN(width, layout->height);
  if (longer >= 0 && shorter >= 0 && longer + shorter > 0)
    mz_maze_file_add_doubt(file,
                           _("Line %d seems to give another size than the %d × %d "
                             "cells that were read. Check the first and last rows."),
                           top->number, width, layout->height);
}

static gboolean try_layout(MzTextLayout *layout, const MzTextShapes *shapes, GError **error) {
  *layout = (MzTextLayout){0};
  if (shapes->sources->len == 0 || !find_rows(layout, shapes))
    return fail_no_rows(layout, shapes, error);
  measure(layout, shapes->is_quoted);
  add_edge_rows(layout, shapes);
  return mz_grid_check_size(mz_text_layout_get_width(layout), layout->height, error) &&
         check_rows(layout, error) && check_prose(layout, shapes, error);
}

gboolean mz_text_layout_find(MzTextLayout *layout, MzTextShapes *shapes, MzMazeFile *file,
                             MzProgress *progress, GError **error) {
  while (!try_layout(layout, shapes, error)) {
    if (layout->foreign == NULL || !mz_text_shapes_admit(shapes, layout->foreign))
      return FALSE;
    g_clear_error(error);
    if (!mz_progress_report(progress, 0, 1, error))
      return FALSE;
  }
  for (const MzTextLine *line = shapes->lines; line < shapes->lines + shapes->sources->len; line++)
    if (is_beside(line, layout))
      mz_line_note_skipped(line->source, file->notes);
  note_spaces(layout, file->notes);
  note_overhang(layout, file);
  note_padding(layout, file);
  note_larger_size(layout, shapes->lines, file);
  return TRUE;
}
