/* A grid of wall codes, in lines or as a list of lists. */
#include "mz-matrix-literal.h"
#include "mz-room-grid.h"
#include "mz-symbols.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  HIGHEST_DIGIT = 9
};

static gboolean find_literal(MzLiteral *literal, GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  return mz_literal_find(literal, text, text + size) && literal->is_wide;
}

/* Gives an MzLine for each row, and on an error for those before it. */
static gboolean split_literal(const MzLiteral *literal, GArray **lines, GError **error) {
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(MzMatrixRow));
  const gboolean is_whole = mz_literal_split(literal, rows, error);
  *lines = g_array_new(FALSE, FALSE, sizeof(MzLine));
  for (guint i = 0; i < rows->len; i++) {
    const MzMatrixRow *row = &g_array_index(rows, MzMatrixRow, i);
    g_array_append_vals(*lines, &(MzLine){row->text, (int)(row->end - row->text), 0, row->number},
                        1);
  }
  return is_whole;
}

/* A hexadecimal digit, or between separators a number up to 15; or else -1. */
static int take_code(MzMatrixRow *row) {
  const MzEntry entry = mz_matrix_row_take(row);
  const int code =
      entry.length == 1 ? g_ascii_xdigit_value(*entry.text) : mz_entry_get_number(entry);
  return code < MZ_ROOM_CODES ? code : -1;
}

/* How many codes a line holds, if it holds nothing else. */
static int count_codes(const MzLine *line, int *highest) {
  MzMatrixRow row = mz_matrix_row_from_line(line);
  for (int x = 0; x < row.count; x++) {
    const int code = take_code(&row);
    if (code < 0)
      return 0;
    *highest = MAX(*highest, code);
  }
  return row.count;
}

typedef struct {
  guint first; /* among the lines */
  MzPoint size;
  int highest;
} Block;

/* The first two or more lines in a row with as many codes each. */
static Block find_block(const GArray *lines, gboolean is_literal) {
  for (guint first = 0; first < MIN(lines->len, MZ_ROOM_TITLES); first++) {
    const MzLine *top = &g_array_index(lines, MzLine, first);
    Block block = {first, {0, 1}, 0};
    block.size.x = count_codes(top, &block.highest);
    while (block.size.x > 1 && first + block.size.y < lines->len &&
           (is_literal || top[block.size.y].number == top->number + block.size.y) &&
           count_codes(&top[block.size.y], &block.highest) == block.size.x)
      block.size.y++;
    if (block.size.y > 1)
      return block;
  }
  return (Block){0};
}

static MzGrid *read_block(const GArray *lines, Block block, GError **error) {
  MzGrid *rooms = mz_rooms_new(block.size, error);
  for (int y = 0; rooms != NULL && y < rooms->height; y++) {
    MzMatrixRow row = mz_matrix_row_from_line(&g_array_index(lines, MzLine, block.first + y));
    for (int x = 0; x < rooms->width; x++)
      mz_grid_set(rooms, (MzPoint){x, y}, (guint8)take_code(&row));
  }
  return rooms;
}

/* Whichever way round they are, some room of a closed maze has a code above 9. By chance, about
 * half of all sides are at fault. */
gboolean mz_room_codes_recognise(GBytes *bytes) {
  g_autoptr(GBytes) head = mz_lines_get_head(bytes);
  MzLiteral literal;
  g_autoptr(GArray) lines = NULL;
  if (find_literal(&literal, head))
    split_literal(&literal, &lines, NULL); /* the head may end inside it */
  else
    lines = mz_lines_split_head(bytes);
  const Block block = find_block(lines, literal.is_wide);
  /* A few pairs of numbers above something longer are its size and its ends. */
  const gboolean is_heading =
      block.size.x == 2 && lines->len > 2 * (guint)block.size.y + MZ_ROOM_TITLES;
  g_autoptr(MzGrid) rooms =
      block.highest > HIGHEST_DIGIT && !is_heading ? read_block(lines, block, NULL) : NULL;
  /* To a program that counts doors, a matrix of 0s would be closed rooms that all agree. */
  return rooms != NULL &&
         2 * (mz_grid_count(rooms, 0) + mz_grid_count(rooms, 1)) < mz_grid_size(rooms) &&
         3 * mz_rooms_decode(rooms, (MzRoomSide[MZ_ROOM_SIDES]){0}) <= mz_grid_size(rooms);
}

/* Where a line of the letters N, E, S and W leads; or else MZ_NO_POINT. */
static MzPoint follow_route(const MzLine *line, MzPoint at) {
  static const char letters[] = MZ_ROOM_LETTERS;
  for (int i = 0; i < line->length; i++) {
    const char *letter = memchr(letters, line->text[i], MZ_ROOM_SIDES);
    if (letter == NULL)
      return MZ_NO_POINT;
    const MzRoomSide side = (MzRoomSide)(letter - letters);
    at = mz_room_step(mz_room_step(at, side), side);
  }
  return at;
}

/* Some programs mark the ends with higher bits. */
static gboolean is_damaged_row(const MzLine *line, Block block) {
  const MzMatrixRow row = mz_matrix_row_from_line(line);
  return row.count == block.size.x && row.count > MZ_ROOM_SIDES && row.numbers == row.count &&
         row.separator != MZ_APART_BY_NOTHING && count_codes(line, &(int){0}) == 0;
}

/* Below the codes may come the two ends as x,y, and then a route between them. */
static gboolean read_ends(MzMazeFile *file, const GArray *lines, Block block, GError **error) {
  MzMaze *maze = &file->maze;
  for (guint i = 0; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    const gboolean is_below = i >= block.first + block.size.y;
    if (line->length == 0 || (i >= block.first && !is_below))
      continue;
    int numbers[MZ_ROOM_FIELDS + 1];
    const MzPoint reached = follow_route(line, maze->start);
    if (is_below && mz_rooms_find_numbers(line, numbers) == 2 && !mz_point_is_set(maze->goal)) {
      if (numbers[0] >= block.size.x || numbers[1] >= block.size.y)
        return mz_lines_fail(error, line->number, _("This end is outside the %d × %d rooms."),
                             block.size.x, block.size.y);
      *(mz_point_is_set(maze->start) ? &maze->goal : &maze->start) =
          (MzPoint){2 * numbers[0] + 1, 2 * numbers[1] + 1};
    } else if (mz_point_is_set(maze->goal) && mz_point_is_set(reached)) {
      if (!mz_point_equal(reached, maze->goal))
        mz_maze_file_add_doubt(file,
                               _("The route on line %d does not lead from the start to the goal. "
                                 "Check that the ends are written as x,y."),
                               line->number);
    } else if (is_below && count_codes(line, &(int){0}) > 2) {
      return mz_lines_fail(error, line->number,
                           _("These codes do not continue the %d × %d rooms above them."),
                           block.size.x, block.size.y);
    } else if (is_damaged_row(line, block)) {
      return mz_lines_fail(error, line->number,
                           _("This row of rooms has a number that is no wall code from 0 to 15."));
    } else {
      mz_line_note_skipped(line, file->notes);
    }
  }
  return TRUE;
}

MzGrid *mz_room_codes_read(MzMazeFile *file, GBytes *bytes, GError **error) {
  MzLiteral literal;
  g_autoptr(GArray) lines = NULL;
  if (find_literal(&literal, bytes)) {
    if (!split_literal(&literal, &lines, error))
      return NULL;
    mz_literal_note_rest(&literal, bytes, file);
  } else if ((lines = mz_lines_split(bytes, error)) == NULL) {
    return NULL;
  }
  const Block block = find_block(lines, literal.is_wide);
  /* The longest list may lie past the head that was recognised. */
  if (block.size.y == 0) {
    mz_symbols_fail_layout(error);
    return NULL;
  }
  g_autoptr(MzGrid) rooms = read_block(lines, block, error);
  if (rooms == NULL || !read_ends(file, lines, block, error))
    return NULL;
  return g_steal_pointer(&rooms);
}
