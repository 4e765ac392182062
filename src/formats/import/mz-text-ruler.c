#include "mz-text-ruler.h"

#include "mz-tally.h"

#include <glib/gi18n.h>

enum {
  FEWEST_NUMBERS = 4
};

static gboolean is_numeric(const MzLine *line) {
  for (int x = 0; x < line->length; x++)
    if (line->text[x] != ' ' && !g_ascii_isdigit(line->text[x]))
      return FALSE;
  return TRUE;
}

/* Counting starts at 0 or 1, which Mazelens never writes, so its own terrain is safe. */
static gboolean numbers_columns(const MzLine *line) {
  int from = 0;
  int count = 0;
  for (int x = 0; x < line->length; x++) {
    if (line->text[x] == ' ')
      continue;
    if (count == 0)
      from = line->text[x] == '1';
    if (line->text[x] != '0' + (from + count++) % 10)
      return FALSE;
  }
  return count >= FEWEST_NUMBERS;
}

/* The last digit of the number that begins a line, or else -1. */
static int get_label(const MzLine *line) {
  int x = 0;
  while (x < line->length && line->text[x] == ' ')
    x++;
  int digit = -1;
  for (; x < line->length && g_ascii_isdigit(line->text[x]); x++)
    digit = line->text[x] - '0';
  return digit;
}

static gboolean numbers_rows(const MzTextLine *first, const MzTextLine *last) {
  const int from = get_label(first->source) == 1;
  for (const MzTextLine *row = first; row <= last; row++)
    if (get_label(row->source) != (from + (row - first)) % 10)
      return FALSE;
  return last - first + 1 >= FEWEST_NUMBERS;
}

static gboolean fail(const MzTextLine *line, const MzReading *reading, GError **error) {
  mz_lines_fail(error, line->number,
                _("These digits seem to number the columns or rows. If so, remove them."));
  return mz_reading_advise(reading, "--symbol 1=floor", error);
}

gboolean mz_text_ruler_check(const MzTextLayout *layout, const MzTextShapes *shapes,
                             GError **error) {
  const MzTextLine *const end = layout->rows + layout->height;
  const MzTextLine *first = layout->rows;
  const MzTextLine *last = end - 1;
  while (first <= last && is_numeric(first->source))
    first++;
  if (first > last || mz_tally_find_choice(shapes->reading, "1") != NULL)
    return TRUE;
  while (is_numeric(last->source))
    last--;
  for (const MzTextLine *line = shapes->lines; line < shapes->lines + shapes->sources->len;
       line++) {
    /* A ruler that was left out still gives away row numbers, if it is as wide as they and the
     * cells. */
    const gboolean counts = (line >= layout->rows && line < end) ||
                            (line->length == layout->columns && get_label(first->source) >= 0);
    if ((line < first || line > last) && counts && numbers_columns(line->source))
      return fail(line, shapes->reading, error);
  }
  return !numbers_rows(first, last) || fail(first, shapes->reading, error);
}
