/* Character mazes: one symbol for each cell, with letters for the ends. */
#include "mz-excerpt.h"
#include "mz-format.h"
#include "mz-memory.h"
#include "mz-symbols.h"
#include "mz-tally.h"
#include "mz-text-layout.h"
#include "mz-text-ruler.h"
#include "mz-text-unwrap.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean is_made_of(const MzLine *line, const char *symbols) {
  for (int x = 0; x < line->length; x++)
    if (strchr(symbols, line->text[x]) == NULL)
      return FALSE;
  return TRUE;
}

static gboolean is_plain_row(const MzLine *line) {
  return is_made_of(line, MZ_PLAIN_SYMBOLS) && !is_made_of(line, " 23456789SAGEBsageb") &&
         !mz_line_has_word(line);
}

/* Two rows in the plainest symbols outweigh any table or list of numbers beside them. */
static gboolean recognise(GBytes *bytes) {
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  for (guint i = 1; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    if (line->number == line[-1].number + 1 && line->length == line[-1].length &&
        !is_made_of(line, "# ") && is_plain_row(line) && is_plain_row(line - 1))
      return TRUE;
  }
  return mz_text_is_wrapped(bytes);
}

static gboolean line_has(const MzLine *line, const char *symbol) {
  return memchr(line->text, *symbol, (gsize)line->length) != NULL &&
         g_strstr_len(line->text, line->length, symbol) != NULL;
}

/* The wall symbol that the most lines mix with something else. One such line may be a title. */
static gunichar guess_wall(const GArray *lines) {
  gunichar wall = '#';
  guint most = 1;
  for (const char *at = MZ_WALL_SYMBOLS; *at != '\0';) {
    char symbol[MZ_SYMBOL_SIZE] = {0};
    const gunichar character = mz_take_character(&at);
    g_unichar_to_utf8(character, symbol);
    guint count = 0;
    for (guint i = 0; i < lines->len; i++) {
      const MzLine *line = &g_array_index(lines, MzLine, i);
      const gsize step = strlen(symbol);
      const MzLine rest = {line->text + 1, line->length - 1, 0, 0};
      /* A symbol that only begins a line is a bullet, or opens a comment. */
      count += line_has(line, symbol) && (step > 1 || line_has(&rest, symbol)) &&
               (character == 'X' || !mz_line_has_word(line)) &&
               (character == '#' ||
                memcmp(line->text, line->text + step, (gsize)line->length - step) != 0);
    }
    if (count > most) {
      most = count;
      wall = character;
    }
  }
  return wall;
}

/* A Chinese console shows ■ as wide as two spaces. Returns the text with one space for every two,
 * if that is what makes the rows line up, or else NULL. */
static GBytes *narrow_spaces(const GArray *lines, GBytes *bytes, gunichar wall) {
  if (!g_unichar_iswide_cjk(wall))
    return NULL;
  char symbol[MZ_SYMBOL_SIZE] = {0};
  g_unichar_to_utf8(wall, symbol);
  glong top = 0;
  gboolean overhangs = FALSE;
  for (guint i = 0; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    if (!line_has(line, symbol) || mz_line_has_word(line))
      continue;
    const glong length = g_utf8_strlen(line->text, line->length);
    top = top > 0 ? top : length;
    overhangs = overhangs || length > top;
    for (int x = 0; x < line->length; x++)
      if (line->text[x] == ' ' && line->text[++x] != ' ')
        return NULL;
  }
  if (!overhangs)
    return NULL;
  gsize size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  GString *narrow = g_string_sized_new(size);
  for (gsize i = 0; i < size; i++) {
    g_string_append_c(narrow, text[i]);
    i += text[i] == ' ' && i + 1 < size && text[i + 1] == ' ';
  }
  return g_string_free_to_bytes(narrow);
}

static gboolean read_rows(const MzTextLayout *layout, MzSymbolTally *tally, MzProgress *progress,
                          GError **error) {
  MzGrid *grid =
      mz_grid_try_new(mz_text_layout_get_width(layout), layout->height, MZ_TALLY_FLOOR, error);
  if (grid == NULL)
    return FALSE;
  tally->file->maze.grid = grid;
  for (int y = 0; y < grid->height; y++) {
    if (!mz_progress_report(progress, y + 1, grid->height, error))
      return FALSE;
    const MzTextLine row = layout->rows[y];
    guint8 *cell = grid->cells + mz_grid_cell(grid, (MzPoint){0, y});
    const char *at = row.source->text;
    for (int column = 0, next = layout->indent; column < row.length; column++) {
      const char *symbol = at;
      mz_take_character(&at);
      if (column < next)
        continue;
      *cell++ =
          mz_tally_index(tally, symbol, (int)(at - symbol), (MzPoint){column + 1, row.number});
      next += layout->stride;
    }
  }
  return TRUE;
}

/* Blocks are drawn as ██ to look square. Joins each two cells if every wall is such a pair. */
static void join_pairs(MzSymbolTally *tally) {
  MzGrid *grid = tally->file->maze.grid;
  if (grid->width % 2 != 0 || grid->width < 6)
    return;
  const guint8 space = mz_tally_index(tally, " ", 1, (MzPoint){1, 1});
  const guint8 block = mz_tally_index(tally, mz_tally_sum(tally, "█") > 0 ? "█" : "▓",
                                      sizeof "█" - 1, (MzPoint){1, 1});
  g_autoptr(MzGrid) joined = mz_grid_new(grid->width / 2, grid->height, MZ_TALLY_FLOOR);
  for (gsize i = 0; i < mz_grid_size(joined); i++) {
    const guint8 left = grid->cells[2 * i];
    const guint8 right = grid->cells[2 * i + 1];
    const gboolean has_blank = left == space || right == space || right == MZ_TALLY_FLOOR;
    if (left != right && (left == block || right == block || !has_blank))
      return;
    joined->cells[i] = left == space ? right : left;
  }
  mz_grid_unref(grid);
  tally->file->maze.grid = g_steal_pointer(&joined);
  mz_maze_file_add_note(tally->file, _("Every two characters were read as one cell."));
}

/* A maze has one kind of wall. A * among # is more likely a path, however long, and an X the exit.
 */
static void explain_wall(MzSymbolTally *tally) {
  const char *wall = "#";
  const gboolean is_plain =
      mz_tally_sum(tally, wall) > 0 && mz_tally_find_choice(tally->reading, wall) == NULL;
  for (guint i = 0; i < tally->file->symbols->len && !is_plain; i++) {
    const MzSymbol *symbol = &g_array_index(tally->file->symbols, MzSymbol, i);
    if (symbol->is_unexplained && strstr(MZ_WALL_SYMBOLS, symbol->text) != NULL &&
        symbol->count > mz_tally_sum(tally, wall))
      wall = symbol->text;
  }
  mz_tally_explain(tally, wall, (MzMeaning)MZ_WALL);
}

static void explain(MzSymbolTally *tally) {
  if (mz_tally_sum(tally, "%") > 0 && mz_tally_sum(tally, "P") > 0 &&
      mz_tally_sum(tally, ".") > 0 && mz_tally_sum(tally, "SE") == 0 &&
      (mz_tally_sum(tally, " o") > 0 || mz_tally_sum(tally, "G") == 0)) {
    mz_tally_explain(tally, ".", MZ_MEANS_GOAL);
    mz_tally_explain(tally, "oG1234", (MzMeaning)MZ_FLOOR);
    if (mz_tally_sum(tally, "oG1234") > 0)
      mz_maze_file_add_note(tally->file,
                            _("The ghosts and capsules of this Pac-Man layout are floor."));
  }
  if (mz_tally_sum(tally, "1") > 0 && mz_tally_find_choice(tally->reading, "1") == NULL) {
    mz_maze_file_add_note(tally->file, _("This is not a matrix of numbers alone, so 1 is floor."));
    mz_maze_file_advise(tally->file, tally->reading, "--symbol 1=wall");
  }
  explain_wall(tally);
  mz_tally_explain(tally, MZ_FLOOR_SYMBOLS MZ_SPACE_SYMBOLS "01", (MzMeaning)MZ_FLOOR);
  for (int cost = MZ_FLOOR + 1; cost <= MZ_MAX_TERRAIN; cost++)
    mz_tally_explain(tally, (char[]){(char)('0' + cost), '\0'}, (MzMeaning)cost);
  mz_tally_explain_marks(tally);
}

/* An editor strips the space of a true gap, but a slip of the hand leaves a short row too. */
static void doubt_filled_ends(const MzTextLayout *layout, MzMazeFile *file) {
  const MzPoint ends[] = {file->maze.start, file->maze.goal};
  for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
    const MzTextLine *row = &layout->rows[MAX(ends[i].y, 0)];
    if (ends[i].x == file->maze.grid->width - 1 && row->length + row->blanks < layout->columns &&
        memchr(row->text, MZ_SHAPE_MARK, (gsize)row->length) == NULL)
      mz_maze_file_add_doubt(file,
                             _("Line %d is short, so it left a gap in the border that was taken "
                               "as an end. Check that line."),
                             row->number);
  }
}

static gboolean read_text(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                          MzProgress *progress, GError **error) {
  /* Each copy of the text is a GString, which may take twice its length. */
  const gboolean is_wrapped = mz_text_is_wrapped(bytes);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, (is_wrapped ? 5 : 3) * g_bytes_get_size(bytes), error))
    return FALSE;
  g_autoptr(GBytes) bare = is_wrapped ? mz_text_unwrap(bytes) : NULL;
  const gboolean is_quoted = is_wrapped && mz_excerpt_exists(bytes);
  if (bare != NULL)
    bytes = bare;
  g_autoptr(GArray) lines = mz_lines_split(bytes, error);
  if (lines == NULL)
    return FALSE;
  const gunichar wall = guess_wall(lines);
  g_autoptr(GBytes) narrow = narrow_spaces(lines, bytes, wall);
  if (narrow != NULL) {
    g_array_unref(lines);
    lines = mz_lines_split(narrow, NULL); /* it has the same lines, so it cannot fail */
    mz_maze_file_add_note(file, _("Every two spaces were read as one cell."));
  }
  g_auto(MzTextShapes) shapes = {0};
  mz_text_shapes_init(&shapes, lines, reading, wall);
  shapes.is_quoted = is_quoted;
  mz_claim_clear(&claim);
  MzTextLayout layout;
  MzSymbolTally tally = {.file = file, .reading = reading};
  if (!mz_text_layout_find(&layout, &shapes, file, progress, error) ||
      !mz_text_ruler_check(&layout, &shapes, error) || !read_rows(&layout, &tally, progress, error))
    return FALSE;
  if (bare != NULL)
    mz_maze_file_add_note(file, _("The separators and quotes around the cells were left out."));
  mz_tally_count(&tally);
  if (mz_tally_sum(&tally, "█▓") > 0) {
    if (!mz_memory_claim(&claim, mz_grid_size(file->maze.grid) / 2, error))
      return FALSE;
    join_pairs(&tally);
    mz_tally_count(&tally);
  }
  explain(&tally);
  if (!mz_tally_finish(&tally, error))
    return FALSE;
  doubt_filled_ends(&layout, file);
  return TRUE;
}

static void write_mark(GString *text, const MzGrid *grid, MzPoint end, char mark) {
  if (mz_grid_get(grid, end) != MZ_WALL)
    text->str[mz_grid_cell(grid, end) + (gsize)end.y] = mark; /* each row above has a newline */
}

static GBytes *write_text(const MzMazeFile *file, MzProgress *progress, GError **error) {
  const MzMaze *maze = &file->maze;
  g_autoptr(GString) text = g_string_new(NULL);
  if (!mz_symbols_write(text, maze->grid, MZ_CELL_SYMBOLS, "", "\n", progress, error))
    return NULL;
  /* Where the two share a cell, the start is the one kept. */
  write_mark(text, maze->grid, maze->goal, 'G');
  write_mark(text, maze->grid, maze->start, 'S');
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

const MzFormat mz_format_text = {
    .id = "text",
    .name = N_("Character maze"),
    .extension = ".txt",
    .holds = MZ_HOLDS_TERRAIN | MZ_HOLDS_MARKS,
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_SYMBOLS,
    .recognise = recognise,
    .read = read_text,
    .write = write_text,
};
