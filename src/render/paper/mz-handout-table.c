/* Sets a table on the pages of a handout, filled in or with room to write. */
#include "mz-handout-pages.h"

#include <math.h>

enum {
  PADDING = 3,
  BAND_HEIGHT = 18, /* of the header, a heading, or a row of one line */
  LEAST_COLUMN = 22,
  LEAST_WRITING_HEIGHT = 26,
  MOST_WRITING_HEIGHT = 180,
  ROWS_ROUNDED_TO = 4,
  PAGES_TO_SPARE = 4,
};

static const MzType plain = {8.5, PANGO_WEIGHT_NORMAL};
static const MzType bold = {8.5, PANGO_WEIGHT_BOLD};

typedef struct {
  MzPages *pages;
  const MzWorkedTable *table;
  double edges[MZ_WORKED_MOST_COLUMNS + 1];
  gboolean has_header;   /* it waits for the first row, so as never to end a page alone */
  double writing_height; /* never shrinks, so that it says little about any one row */
} Setter;

static const MzWorkedRow *get_row(const MzWorkedTable *table, guint index) {
  return &g_array_index(table->rows, MzWorkedRow, index);
}

static double measure(const MzPages *pages, const char *markup, MzType type) {
  g_autoptr(PangoLayout) layout = mz_pages_set(pages, markup, type, -1).layout;
  int width = 0;
  pango_layout_get_size(layout, &width, NULL);
  return ceil(pango_units_to_double(width)) + 1;
}

static double measure_column(const Setter *setter, guint column, gboolean blank) {
  const MzWorkedTable *table = setter->table;
  double widest = 0;
  for (guint i = 0; i < table->rows->len; i++)
    widest = MAX(widest, measure(setter->pages, get_row(table, i)->cells[column], plain));
  widest = blank ? widest + 12 : widest + 2;
  widest = MAX(widest, measure(setter->pages, table->columns[column].title, bold));
  return MAX(widest + 2 * PADDING, LEAST_COLUMN);
}

static void place_columns(Setter *setter, gboolean blank) {
  const MzWorkedTable *table = setter->table;
  double widths[MZ_WORKED_MOST_COLUMNS] = {0};
  double shares[MZ_WORKED_MOST_COLUMNS] = {0};
  double left = setter->pages->width;
  double all_shares = 0;
  for (guint i = 0; i < table->column_count; i++) {
    shares[i] = table->columns[i].share * (blank && table->columns[i].is_running ? 0.35 : 1);
    widths[i] = shares[i] > 0 ? 0 : measure_column(setter, i, blank);
    left -= widths[i];
    all_shares += shares[i];
  }
  for (guint i = 0; i < table->column_count; i++)
    setter->edges[i + 1] = setter->edges[i] + widths[i] + left * shares[i] / MAX(all_shares, 1);
}

static MzParagraph set_cell(const Setter *setter, guint column, const char *markup, MzType type) {
  return mz_pages_set(setter->pages, markup, type,
                      setter->edges[column + 1] - setter->edges[column] - 2 * PADDING);
}

static void shade(const MzPages *pages, double grey) {
  if (pages->cr == NULL)
    return;
  cairo_set_source_rgb(pages->cr, grey, grey, grey);
  cairo_rectangle(pages->cr, 0, pages->y, pages->width, BAND_HEIGHT);
  cairo_fill(pages->cr);
}

/* Draws the lines round a row and moves below it. */
static void close_row(Setter *setter, double height, gboolean divided) {
  MzPages *pages = setter->pages;
  const guint count = setter->table->column_count;
  for (guint i = 0; i <= count; i += divided ? 1 : count)
    mz_pages_rule(pages, setter->edges[i], pages->y, 0, height);
  mz_pages_rule(pages, 0, pages->y, pages->width, 0);
  pages->y += height;
  mz_pages_rule(pages, 0, pages->y, pages->width, 0);
}

/* One line of a column, in the row that is being set. */
static void put_label(const Setter *setter, guint column, const char *markup, MzType type) {
  const MzParagraph text = mz_pages_set(setter->pages, markup, type, -1);
  mz_pages_show(setter->pages, &text, 0, 1, setter->edges[column] + PADDING,
                setter->pages->y + PADDING);
  g_object_unref(text.layout);
}

static void add_header(Setter *setter) {
  shade(setter->pages, 0.86);
  for (guint i = 0; i < setter->table->column_count; i++)
    put_label(setter, i, setter->table->columns[i].title, bold);
  close_row(setter, BAND_HEIGHT, TRUE);
}

static void make_room(Setter *setter, double height) {
  MzPages *pages = setter->pages;
  const gboolean fits = pages->y + height + (setter->has_header ? 0 : BAND_HEIGHT) <= pages->height;
  if (!fits)
    mz_pages_turn(pages);
  if (!fits || !setter->has_header)
    add_header(setter);
  setter->has_header = TRUE;
}

static void add_filled_row(Setter *setter, const MzWorkedRow *row) {
  MzPages *pages = setter->pages;
  const guint count = setter->table->column_count;
  MzParagraph cells[MZ_WORKED_MOST_COLUMNS] = {0};
  int lines = 1;
  for (guint i = 0; i < count; i++) {
    cells[i] = set_cell(setter, i, row->cells[i], plain);
    lines = MAX(lines, cells[i].lines);
  }
  /* A row stays in one piece, unless moving it would waste much of a page or leave the table's
   * heading behind. */
  const double leading = cells[0].leading;
  const double height = lines * leading + 2 * PADDING;
  const gboolean may_split = height > pages->height / 3 || !setter->has_header;
  make_room(setter, (may_split ? MIN(height, 2 * BAND_HEIGHT) : height) +
                        (row->heading != NULL ? BAND_HEIGHT : 0) + 1);
  if (row->heading != NULL) {
    shade(pages, 0.95);
    put_label(setter, 0, row->heading, bold);
    close_row(setter, BAND_HEIGHT, FALSE);
  }
  for (int done = 0; done < lines;) {
    make_room(setter, leading + 2 * PADDING);
    const int room = (int)((pages->height - pages->y - 2 * PADDING) / leading);
    const int part = CLAMP(room, 1, lines - done);
    for (guint i = 0; i < count; i++)
      mz_pages_show(pages, &cells[i], setter->table->columns[i].is_counter ? 0 : done, part,
                    setter->edges[i] + PADDING, pages->y + PADDING);
    close_row(setter, part * leading + 2 * PADDING, TRUE);
    done += part;
  }
  for (guint i = 0; i < count; i++)
    g_object_unref(cells[i].layout);
}

/* Handwriting takes about twice the room of print. */
static void allow_for_answer(Setter *setter, const MzWorkedRow *row) {
  for (guint i = 0; i < setter->table->column_count; i++) {
    const MzWorkedColumn *column = &setter->table->columns[i];
    if (column->share == 0 || column->is_running)
      continue;
    const MzParagraph text = set_cell(setter, i, row->cells[i], plain);
    setter->writing_height =
        CLAMP(2 * text.lines * text.leading, setter->writing_height, MOST_WRITING_HEIGHT);
    g_object_unref(text.layout);
  }
}

static void add_empty_row(Setter *setter, guint64 number, MzTableStyle style) {
  const double height = setter->writing_height * (1 - style.squeeze);
  make_room(setter, height);
  put_label(setter, 0, MZ_COUNT(number), plain);
  close_row(setter, height, TRUE);
}

guint64 mz_pages_add_table(MzPages *pages, const MzWorkedTable *table, MzTableStyle style) {
  Setter setter = {.pages = pages, .table = table, .writing_height = LEAST_WRITING_HEIGHT};
  guint64 number = 0;
  guint64 last_to_fit = 0;
  place_columns(&setter, style.blank);
  for (guint i = 0; i < table->rows->len; i++) {
    if (pages->page > MZ_MOST_PAGES ||
        (pages->progress != NULL && mz_progress_is_cancelled(pages->progress)))
      return last_to_fit;
    const MzWorkedRow *row = get_row(table, i);
    number = row->number;
    if (style.blank && !row->is_given) {
      allow_for_answer(&setter, row);
      add_empty_row(&setter, number, style);
    } else {
      add_filled_row(&setter, row);
    }
    if (pages->page + PAGES_TO_SPARE <= MZ_MOST_PAGES)
      last_to_fit = number;
  }
  for (gboolean more = style.spare; more; more = number % ROWS_ROUNDED_TO != 0)
    add_empty_row(&setter, ++number, style);
  return last_to_fit;
}

static double measure_pair(const MzPages *pages, const char *const *pair) {
  g_autofree char *name = g_markup_escape_text(pair[0], -1);
  g_autofree char *value = g_markup_escape_text(pair[1], -1);
  const double text = fmax(measure(pages, name, bold), measure(pages, value, plain));
  return CLAMP(text + 4 * PADDING, LEAST_COLUMN + 2 * PADDING, pages->width / 2);
}

static void put_pair(const MzPages *pages, const char *const *pair, double x, double width) {
  for (int row = 0; row < 2; row++) {
    g_autofree char *markup = g_markup_escape_text(pair[row], -1);
    const MzParagraph text = mz_pages_set(pages, markup, row == 0 ? bold : plain, width - PADDING);
    int used = 0;
    pango_layout_set_ellipsize(text.layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_get_size(text.layout, &used, NULL);
    mz_pages_show(pages, &text, 0, 1, x + (width - pango_units_to_double(used)) / 2,
                  pages->y + row * BAND_HEIGHT + PADDING);
    g_object_unref(text.layout);
  }
  for (int i = 0; i <= 2; i++)
    mz_pages_rule(pages, x, pages->y + i * BAND_HEIGHT, width, 0);
  mz_pages_rule(pages, x + width, pages->y, 0, 2 * BAND_HEIGHT);
}

void mz_pages_add_strip(MzPages *pages, const char *const *pairs) {
  while (*pairs != NULL) {
    mz_pages_reserve(pages, 2 * BAND_HEIGHT);
    mz_pages_rule(pages, 0, pages->y, 0, 2 * BAND_HEIGHT);
    double x = 0;
    for (; *pairs != NULL && x + measure_pair(pages, pairs) <= pages->width; pairs += 2) {
      const double width = measure_pair(pages, pairs);
      put_pair(pages, pairs, x, width);
      x += width;
    }
    pages->y += 2 * BAND_HEIGHT + 2 * PADDING;
  }
}
