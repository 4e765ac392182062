/* Thin-wall mazes: rooms with lines drawn between them, in ASCII or in box-drawing characters.
 * Posts, walls and rooms each become one cell. An underscore is the wall below its own room. */
#include "mz-format.h"
#include "mz-symbols.h"
#include "mz-tally.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
  OTHER = 1 << 0,
  BLANK = 1 << 1,
  ACROSS = 1 << 2,
  DOWN = 1 << 3,
  JOINT = 1 << 4,
} Stroke;

typedef struct {
  const MzLine *top;
  const MzLine *bottom;
  gunichar post; /* the symbol at the top left, such as o; or 0 */
  int left;      /* the columns of the first and the last posts */
  int right;
  int pitch_x; /* from one post to the next, in characters and in lines */
  int pitch_y;
  gboolean is_underscored;
  const MzReading *reading;
} Drawing;

enum {
  TALLEST_ROOM = 3 /* in lines, where there is one to a row */
};

#define AS_CELLS "--symbol '|=wall'"

static Stroke classify(gunichar character) {
  if (character < 0x80)
    return character == ' '   ? BLANK
           : character == '-' ? ACROSS
           : character == '|' ? DOWN
           : character == '+' ? JOINT
                              : OTHER;
  if (character < 0x2500 || character > 0x257f) /* the block of box-drawing characters */
    return character == 0xa0 ? BLANK : OTHER;
  if (character == U'─' || character == U'━' || character == U'═')
    return ACROSS;
  return character == U'│' || character == U'┃' || character == U'║' ? DOWN : JOINT;
}

/* The kinds of stroke in a line, or none in prose or in code such as “(a == 1 || b)”. */
static guint survey(const MzLine *line) {
  guint strokes = 0;
  for (const char *at = line->text; at < line->text + line->length;)
    strokes |= classify(mz_take_character(&at));
  const gboolean is_code = memchr(line->text, '=', (gsize)line->length) != NULL &&
                           memchr(line->text, '(', (gsize)line->length) != NULL;
  return is_code || mz_line_has_word(line) ? 0 : strokes;
}

/* Goes from the last line with an upright wall to the border beyond it, up or down. */
static const MzLine *find_border(const MzLine *line, const MzLine *last, int step) {
  const MzLine *border = survey(line) & ACROSS ? line : NULL;
  while (line != last && line[step].number == line->number + step) {
    line += step;
    const guint strokes = survey(line);
    if (strokes == 0 || ((strokes & ACROSS) && border == line - step))
      break;
    if (strokes & ACROSS)
      border = line;
  }
  return border;
}

static gboolean has_text(const MzLine *line, const char *text) {
  return g_strstr_len(line->text, line->length, text) != NULL;
}

/* The top or the bottom of a maze in underscores, and not of a banner's letters. */
static gboolean is_underscored(const MzLine *line) {
  for (const char *at = line->text; at < line->text + line->length;) {
    const gunichar character = mz_take_character(&at);
    if (!mz_is_one_of("_|., ", character) && !mz_tally_is_mark(character))
      return FALSE;
  }
  return has_text(line, "_");
}

static gboolean has_words(const MzLine *first, const MzLine *last) {
  while (first <= last && !mz_line_has_word(first))
    first++;
  return first <= last;
}

static gboolean find_drawing(Drawing *drawing, const GArray *lines) {
  if (lines->len == 0)
    return FALSE;
  const MzLine *const first = &g_array_index(lines, MzLine, 0);
  const MzLine *const last = first + lines->len - 1;
  const MzLine *upper = first;
  const MzLine *lower = last;
  while (upper <= last && !(survey(upper) & DOWN))
    upper++;
  if (upper > last)
    return FALSE;
  while (!(survey(lower) & DOWN))
    lower--;
  const MzLine *bottom = find_border(lower, last, 1);
  *drawing =
      (Drawing){.top = find_border(upper, first, -1), .bottom = bottom != NULL ? bottom : lower};
  if (drawing->top == NULL && upper > first && upper < lower && is_underscored(upper - 1) &&
      is_underscored(lower) && !has_words(upper, lower))
    *drawing = (Drawing){.top = upper - 1, .bottom = lower, .is_underscored = TRUE};
  return drawing->top != NULL && drawing->top < drawing->bottom;
}

static gboolean recognise(GBytes *bytes) {
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  Drawing drawing;
  if (!find_drawing(&drawing, lines))
    return FALSE;
  /* One upright to a line is an axis or a compass, as in a comment. */
  for (const MzLine *line = drawing.top; line <= drawing.bottom; line++) {
    int posts = 0;
    for (const char *at = line->text; at < line->text + line->length && posts < 2;)
      posts += (classify(mz_take_character(&at)) & (DOWN | JOINT)) != 0;
    if (posts == 2 && survey(line) != 0 && line > drawing.top)
      return TRUE;
  }
  return FALSE;
}

static int common_divisor(int a, int b) {
  while (b != 0) {
    const int rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

static void add_post_column(Drawing *drawing, int column) {
  if (drawing->left > drawing->right)
    drawing->left = drawing->right = column;
  if (drawing->pitch_x != 1)
    drawing->pitch_x = common_divisor(ABS(column - drawing->left), drawing->pitch_x);
  drawing->left = MIN(drawing->left, column);
  drawing->right = MAX(drawing->right, column);
}

static void measure_line(Drawing *drawing, const MzLine *line) {
  const gboolean has_blank_posts = drawing->post == 0;
  gboolean has_posts = FALSE;
  Stroke previous = BLANK;
  int column = 0;
  for (const char *at = line->text; at < line->text + line->length; column++) {
    const gunichar character = mz_take_character(&at);
    Stroke stroke = classify(character);
    /* A dot can be a post or floor, so it takes a wall beside it or the border to tell. */
    if (character == drawing->post && (previous == ACROSS || column <= drawing->left))
      stroke = JOINT;
    if (stroke & (DOWN | JOINT))
      add_post_column(drawing, column);
    else if (has_blank_posts && (stroke | previous) == (ACROSS | BLANK))
      add_post_column(drawing, stroke == ACROSS ? column - 1 : column);
    has_posts = has_posts || (stroke & (ACROSS | JOINT));
    previous = stroke;
  }
  if (has_blank_posts && previous == ACROSS)
    add_post_column(drawing, column);
  if (has_posts)
    drawing->pitch_y = common_divisor(line->number - drawing->top->number, drawing->pitch_y);
}

static gboolean fail_uneven(const Drawing *drawing, int number, GError **error) {
  mz_lines_fail(
      error, number,
      _("The thin walls do not line up into rooms of one size, with a line of text for each row of "
        "rooms."));
  return mz_reading_advise(drawing->reading, AS_CELLS, error);
}

/* The uprights show the posts, and so may the top line: " _ _" or "._._.". */
static gboolean measure_underscored(Drawing *drawing, GError **error) {
  drawing->left = G_MAXINT;
  drawing->pitch_x = has_text(drawing->top, "__") ? 0 : 2;
  drawing->pitch_y = 1;
  drawing->post = has_text(drawing->top, ",") ? ',' : '.';
  for (const MzLine *line = drawing->top; line <= drawing->bottom; line++) {
    int column = 0;
    for (const char *at = line->text; at < line->text + line->length; column++) {
      const gunichar character = mz_take_character(&at);
      if (classify(character) == DOWN || (character == drawing->post && line == drawing->top))
        add_post_column(drawing, column);
    }
  }
  return drawing->pitch_x > 1 || mz_symbols_fail_layout(error);
}

static gboolean measure(Drawing *drawing, GError **error) {
  if (drawing->is_underscored)
    return measure_underscored(drawing, error);
  const char *at = drawing->top->text;
  while (classify(g_utf8_get_char(at)) == BLANK)
    at = g_utf8_next_char(at);
  const gunichar first = g_utf8_get_char(at);
  drawing->post = classify(first) == ACROSS || mz_tally_is_mark(first) ? 0 : first;
  drawing->left = G_MAXINT;
  if (drawing->post == 0)
    drawing->pitch_y = 2; /* a line of blank posts may show nothing at all */
  for (const MzLine *line = drawing->top; line <= drawing->bottom; line++) {
    if (drawing->post != 0 && line > drawing->top && line->number > line[-1].number + 1)
      return mz_symbols_fail_split(line[-1].number + 1, error);
    const int pitch_before = drawing->pitch_x;
    measure_line(drawing, line);
    /* Where the top shows every post, a stray wall must not pass for a finer grid. */
    const gboolean is_finer = drawing->post != 0 && drawing->post < 0x80 && pitch_before > 0 &&
                              pitch_before <= 4 && drawing->pitch_x != pitch_before;
    if (drawing->pitch_x == 1 || drawing->pitch_y == 1 || is_finer)
      return fail_uneven(drawing, line->number, error);
  }
  if (!(survey(drawing->bottom) & ACROSS))
    return mz_lines_fail(error, drawing->bottom->number,
                         _("The maze stops here, without its bottom wall."));
  return (drawing->pitch_x > 0 && drawing->pitch_y > 0) ||
         fail_uneven(drawing, drawing->top->number, error);
}

/* Posts are on even cells, and whatever lies between two is the odd cell between them. */
static int to_cell(int offset, int pitch) {
  return 2 * (offset / pitch) + (offset % pitch != 0);
}

/* A line above or below the drawing belongs to the border beside it. */
static int to_row(const Drawing *drawing, const MzLine *line) {
  const int number = CLAMP(line->number, drawing->top->number, drawing->bottom->number);
  const int y = to_cell(number - drawing->top->number, drawing->pitch_y);
  return drawing->is_underscored ? MAX(y - 1, 0) : y;
}

/* The row of the walls that run across a line. Underscores lie below its rooms. */
static int to_wall_row(const Drawing *drawing, const MzLine *line) {
  const int y = to_row(drawing, line);
  return drawing->is_underscored ? y + y % 2 : y;
}

static gboolean read_line(const Drawing *drawing, const MzLine *line, MzSymbolTally *tally,
                          GError **error) {
  MzGrid *grid = tally->file->maze.grid;
  const int y = to_row(drawing, line);
  guint8 *cells = grid->cells + mz_grid_cell(grid, (MzPoint){0, y});
  int column = 0;
  for (const char *at = line->text; at < line->text + line->length; column++) {
    const char *text = at;
    const gunichar character = mz_take_character(&at);
    const Stroke stroke = classify(character);
    if (stroke == BLANK)
      continue;
    if (column < drawing->left || column > drawing->right)
      return mz_lines_fail(error, line->number, _("Column %d is outside the maze’s walls."),
                           column + 1);
    const int x = to_cell(column - drawing->left, drawing->pitch_x);
    if (drawing->is_underscored && character == '_') {
      mz_grid_set(grid, (MzPoint){x, to_wall_row(drawing, line)}, MZ_TALLY_WALL);
      continue;
    }
    if (x % 2 == 0 && y % 2 == 0 && (stroke != OTHER || character == drawing->post))
      continue;
    const guint8 index = stroke != OTHER ? MZ_TALLY_WALL
                                         : mz_tally_index(tally, text, (int)(at - text),
                                                          (MzPoint){column + 1, line->number});
    if (cells[x] != MZ_TALLY_FLOOR && cells[x] != index)
      return mz_lines_fail(error, line->number,
                           _("Column %d has a second symbol for one room, wall or post."),
                           column + 1);
    cells[x] = index;
  }
  return TRUE;
}

static gboolean is_within_wall(const MzGrid *grid, MzPoint cell) {
  if (cell.x % 2 != 0 || cell.y % 2 != 0)
    return mz_grid_get(grid, cell) == MZ_TALLY_WALL;
  /* Every post is a wall in the grid, so one left blank is a gap if a wall runs through it. */
  return (mz_grid_get(grid, (MzPoint){cell.x - 1, cell.y}) == MZ_TALLY_WALL &&
          mz_grid_get(grid, (MzPoint){cell.x + 1, cell.y}) == MZ_TALLY_WALL) ||
         (mz_grid_get(grid, (MzPoint){cell.x, cell.y - 1}) == MZ_TALLY_WALL &&
          mz_grid_get(grid, (MzPoint){cell.x, cell.y + 1}) == MZ_TALLY_WALL);
}

/* The blanks between a post and its wall: 1 in "+ - +". The top wall sets the style. */
static int measure_inset(const Drawing *drawing) {
  int column = 0;
  for (const char *at = drawing->top->text; classify(mz_take_character(&at)) != ACROSS;)
    column++;
  return (column - drawing->left) % drawing->pitch_x == 2;
}

/* A wall is one cell, which cannot be partly open. */
static gboolean check_whole(const Drawing *drawing, const MzLine *line, const MzGrid *grid,
                            int inset, GError **error) {
  const int y = to_wall_row(drawing, line);
  if (line->length == 0 || (y % 2 != 0 && drawing->pitch_y == 2))
    return TRUE;
  const char *at = line->text;
  for (int column = 0; column <= drawing->right; column++) {
    const gunichar character = at < line->text + line->length ? mz_take_character(&at) : ' ';
    if ((drawing->is_underscored ? character == '_' : classify(character) != BLANK) ||
        column < drawing->left)
      continue;
    const int past = (column - drawing->left) % drawing->pitch_x;
    const gboolean is_style = past == 0 ? drawing->post == 0 || drawing->is_underscored
                                        : past <= inset || past >= drawing->pitch_x - inset;
    if (!is_style &&
        is_within_wall(grid, (MzPoint){to_cell(column - drawing->left, drawing->pitch_x), y})) {
      if (drawing->is_underscored)
        return mz_symbols_fail_layout(error);
      mz_lines_fail(error, line->number,
                    _("The wall has a gap in column %d, but a door must take the whole side "
                      "of a room."),
                    column + 1);
      return mz_reading_advise(drawing->reading, AS_CELLS, error);
    }
  }
  return TRUE;
}

static gboolean read_drawing(const Drawing *drawing, MzSymbolTally *tally, MzProgress *progress,
                             GError **error) {
  const int width = to_cell(drawing->right - drawing->left, drawing->pitch_x) + 1;
  const int height = to_cell(drawing->bottom->number - drawing->top->number, drawing->pitch_y) + 1;
  if (!mz_grid_check_size(width, height, error))
    return FALSE;
  MzGrid *grid = tally->file->maze.grid = mz_grid_try_new(width, height, MZ_TALLY_FLOOR, error);
  if (grid == NULL)
    return FALSE;
  for (int y = 0; y < height; y += 2)
    for (int x = 0; x < width; x += 2)
      mz_grid_set(grid, (MzPoint){x, y}, MZ_TALLY_WALL);
  int previous = drawing->top->number - 1;
  for (const MzLine *line = drawing->top; line <= drawing->bottom; line++) {
    if (line->length == 0)
      continue;
    /* Only a line of blank posts may be empty. Any other lies between two mazes. */
    while (++previous < line->number)
      if (drawing->post != 0 || (previous - drawing->top->number) % drawing->pitch_y != 0)
        return mz_symbols_fail_split(previous, error);
    if (!mz_progress_report(progress, line - drawing->top, drawing->bottom - drawing->top, error) ||
        !read_line(drawing, line, tally, error))
      return FALSE;
  }
  const int inset = drawing->is_underscored ? 0 : measure_inset(drawing);
  for (const MzLine *line = drawing->top; line <= drawing->bottom; line++)
    if (!check_whole(drawing, line, grid, inset, error))
      return FALSE;
  return TRUE;
}

/* Whether a line just outside the drawing holds nothing but marks, each at a gap in the border. */
static gboolean marks_gaps(const Drawing *drawing, const MzLine *line, const MzGrid *grid) {
  if (line->number != drawing->top->number - 1 && line->number != drawing->bottom->number + 1)
    return FALSE;
  int offset = -drawing->left;
  for (const char *at = line->text; at < line->text + line->length; offset++) {
    const gunichar character = mz_take_character(&at);
    const MzPoint cell = {to_cell(offset, drawing->pitch_x), to_row(drawing, line)};
    if (classify(character) != BLANK &&
        (offset < 0 || !mz_tally_is_mark(character) || mz_grid_get(grid, cell) != MZ_TALLY_FLOOR))
      return FALSE;
  }
  return TRUE;
}

/* One cell to a character. Every stroke means what | does, unless the user says otherwise. */
static gboolean read_as_cells(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                              MzProgress *progress, GError **error) {
  g_autoptr(GArray) symbols = g_array_new(FALSE, FALSE, sizeof(MzSymbol));
  const MzSymbol *upright = mz_tally_find_choice(reading, "|");
  gboolean is_known[2][0x80] = {0}; /* ASCII, and the box-drawing characters */
  gsize size = 0;
  const char *at = mz_lines_get_text(bytes, &size);
  for (const char *end = at + size; upright != NULL && at < end;) {
    const gunichar character = mz_take_character(&at);
    gboolean *known = &is_known[character >= 0x80][character % 0x80];
    if (*known || (classify(character) & (OTHER | BLANK)))
      continue;
    *known = TRUE;
    MzSymbol symbol = {.meaning = upright->meaning};
    g_unichar_to_utf8(character, symbol.text);
    g_array_append_vals(symbols, &symbol, 1);
  }
  g_array_append_vals(symbols, reading->symbols, reading->symbol_count);
  MzReading as_cells = *reading;
  as_cells.symbols = (const MzSymbol *)symbols->data;
  as_cells.symbol_count = symbols->len;
  file->format = &mz_format_text;
  return mz_format_text.read(file, bytes, &as_cells, progress, error);
}

static gboolean read_thin(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                          MzProgress *progress, GError **error) {
  g_autoptr(GArray) lines = mz_lines_split(bytes, error);
  if (lines == NULL)
    return FALSE;
  Drawing drawing;
  if (mz_tally_find_choice(reading, "|") != NULL || !find_drawing(&drawing, lines))
    return read_as_cells(file, bytes, reading, progress, error);
  drawing.reading = reading;
  MzSymbolTally tally = {.file = file, .reading = reading};
  g_autoptr(GError) cause = NULL;
  const gboolean has_rooms =
      measure(&drawing, &cause) && drawing.pitch_x < drawing.right - drawing.left;
  /* Among blocks of wall, or around one tall room, strokes are a frame or passages. */
  for (const MzLine *line = drawing.top; line <= drawing.bottom && !has_rooms; line++)
    if (has_text(line, "###") || (cause == NULL && drawing.pitch_y > TALLEST_ROOM))
      return read_as_cells(file, bytes, reading, progress, error);
  if (cause != NULL) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  if (!read_drawing(&drawing, &tally, progress, error))
    return FALSE;
  for (guint i = 0; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    if (line->length == 0 || (line >= drawing.top && line <= drawing.bottom))
      continue;
    if (!marks_gaps(&drawing, line, file->maze.grid))
      mz_line_note_skipped(line, file->notes);
    else if (!read_line(&drawing, line, &tally, error))
      return FALSE;
  }
  mz_tally_count(&tally);
  mz_tally_explain(&tally, ".·", (MzMeaning)MZ_FLOOR);
  mz_tally_explain_marks(&tally);
  return mz_tally_finish(&tally, error);
}

const MzFormat mz_format_thin = {
    .id = "thin-wall",
    .name = N_("Thin-wall maze"),
    .extension = ".txt",
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_SYMBOLS,
    .recognise = recognise,
    .read = read_thin,
};
