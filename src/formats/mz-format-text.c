/* Character mazes: one symbol for each cell, with letters for the ends. */
#include "mz-format.h"
#include "mz-text-layout.h"
#include "mz-text.h"

#include <glib/gi18n.h>

typedef struct {
  MzPoint first;
  guint count;
} Marks;

static void add_mark(Marks *marks, MzPoint point) {
  if (marks->count++ == 0)
    marks->first = point;
}

static gboolean read_text(MzMazeFile *file, GBytes *bytes, const MzReading *reading G_GNUC_UNUSED,
                          MzProgress *progress, GError **error) {
  const MzSymbols symbols = mz_symbols_new("#", ". SAGEBsageb", TRUE);
  g_autoptr(GArray) lines = mz_lines_split(bytes, error);
  MzTextLayout layout;
  if (lines == NULL || !mz_text_layout_find(&layout, lines, &symbols, file->notes, error))
    return FALSE;

  MzGrid *grid = mz_grid_new(mz_text_layout_get_width(&layout), layout.height, MZ_FLOOR);
  file->maze.grid = grid;
  Marks starts = {MZ_NO_POINT, 0};
  Marks goals = {MZ_NO_POINT, 0};
  for (int y = 0; y < grid->height; y++) {
    if (!mz_progress_report(progress, y + 1, grid->height, error))
      return FALSE;
    const MzLine row = layout.rows[y];
    guint8 *cells = grid->cells + mz_grid_cell(grid, (MzPoint){0, y});
    for (int x = 0, column = layout.indent; column < row.length; x++, column += layout.stride) {
      const char symbol = row.text[column];
      cells[x] = symbols.cells[(guchar)symbol];
      if (g_ascii_isalpha(symbol)) {
        const char mark = g_ascii_toupper(symbol);
        add_mark(mark == 'S' || mark == 'A' ? &starts : &goals, (MzPoint){x, y});
      }
    }
  }

  file->maze.start = starts.first;
  file->maze.goal = goals.first;
  if (starts.count > 1)
    mz_maze_file_add_note(file, _("Of %s starts, the first, at %s, is used. The rest are floor."),
                          MZ_COUNT(starts.count), MZ_POINT(starts.first));
  if (goals.count > 1)
    mz_maze_file_add_note(file, _("Of %s goals, the first, at %s, is used. The rest are floor."),
                          MZ_COUNT(goals.count), MZ_POINT(goals.first));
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
    .read = read_text,
    .write = write_text,
};
