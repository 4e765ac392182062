/* Mazes kept as the walls of each room: the lists of pyamaze and mms, and grids of wall codes.
 * Posts, walls and rooms each become one cell, as in a thin-wall maze. */
#include "mz-ends.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-matrix-row.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
  NORTH,
  EAST,
  SOUTH,
  WEST,
  SIDES,
} Side;

enum {
  CODES = 1 << SIDES, /* a room's code has the bit 1 << Side for each wall */
  UNLISTED = CODES,
  FIELDS = 2 + SIDES, /* in a line of a list */
  MOST_TITLES = 4,
  HIGHEST_DIGIT = 9,
  SURE_ROOMS = 3, /* that lie too far out to be a matrix's 0s and 1s */
};

static const MzPoint steps[SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* The whole numbers in a line without words, up to one more than FIELDS. Returns how many. */
static int find_numbers(const MzLine *line, int numbers[FIELDS + 1]) {
  int count = 0;
  for (int i = 0; i < line->length && count <= FIELDS; i++) {
    if (strchr(" \t,;\"'()", line->text[i]) != NULL)
      continue;
    if (!g_ascii_isdigit(line->text[i]))
      return 0;
    numbers[count] = 0;
    for (; i < line->length && g_ascii_isdigit(line->text[i]); i++)
      numbers[count] = MIN(10 * numbers[count] + (line->text[i] - '0'), MZ_MAX_CELLS);
    count++;
    i--;
  }
  return count;
}

static gboolean find_room(const MzLine *line, int numbers[FIELDS + 1]) {
  return find_numbers(line, numbers) == FIELDS &&
         (numbers[2] | numbers[3] | numbers[4] | numbers[5]) <= 1;
}

/* However it goes on. */
static gboolean begins_as_room(const MzLine *line) {
  int numbers[FIELDS + 1];
  const char *close = memchr(line->text, ')', line->length);
  MzLine cell = *line;
  cell.length = close != NULL ? (int)(close - line->text) : 0;
  return find_numbers(&cell, numbers) == 2;
}

/* pyamaze has a heading of sides, (row, column) from 1, and 1 for a door. mms has x and y from the
 * bottom left, and 1 for a wall. */
typedef struct {
  gboolean is_pyamaze;
  Side sides[SIDES]; /* by column */
  int first;         /* the line of the first room */
} List;

static gboolean read_heading(const MzLine *line, List *list) {
  static const char letters[] = "NESW";
  MzMatrixRow row = mz_matrix_row_from_line(line);
  if (row.count != 1 + SIDES || row.separator == MZ_APART_BY_NOTHING)
    return FALSE;
  mz_matrix_row_take(&row);
  List found = {.is_pyamaze = TRUE};
  guint seen = 0;
  for (int i = 0; i < SIDES; i++) {
    const MzEntry entry = mz_matrix_row_take(&row);
    const char *letter =
        entry.length == 1 ? memchr(letters, g_ascii_toupper(*entry.text), SIDES) : NULL;
    if (letter == NULL)
      return FALSE;
    found.sides[i] = (Side)(letter - letters);
    seen |= 1U << found.sides[i];
  }
  if (seen == CODES - 1)
    *list = found;
  return seen == CODES - 1;
}

static gboolean find_list(GBytes *bytes, List *list) {
  *list = (List){.sides = {NORTH, EAST, SOUTH, WEST}};
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  guint rooms = 0;
  guint far = 0;
  for (guint i = 0; i < lines->len && i <= rooms + rooms / 8 + MOST_TITLES; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    int numbers[FIELDS + 1];
    if (find_room(line, numbers)) {
      list->first = rooms++ == 0 ? line->number : list->first;
      far += MAX(numbers[0], numbers[1]) > 1;
    } else if (list->is_pyamaze && begins_as_room(line)) {
      list->first = rooms++ == 0 ? line->number : list->first;
    } else if (rooms == 0) {
      read_heading(line, list);
    }
  }
  return list->is_pyamaze ? rooms > 0 : far >= SURE_ROOMS && 4 * far >= rooms;
}

static MzPoint locate_room(const List *list, const int *numbers) {
  return list->is_pyamaze ? (MzPoint){numbers[1] - 1, numbers[0] - 1}
                          : (MzPoint){numbers[0], numbers[1]};
}

/* Goes through the list to find its size, or with `rooms` to fill them in. */
static gboolean pass_list(GBytes *bytes, const List *list, MzPoint *size, MzGrid *rooms,
                          GError **error) {
  MzLineReader reader;
  MzLine line;
  mz_line_reader_init(&reader, bytes, NULL);
  while (mz_line_reader_next(&reader, &line)) {
    int numbers[FIELDS + 1];
    /* A room that is damaged past having numbers will be found missing. */
    if (line.number < list->first || (find_numbers(&line, numbers) == 0 && !begins_as_room(&line)))
      continue;
    MzPoint room = find_room(&line, numbers) ? locate_room(list, numbers) : MZ_NO_POINT;
    if (room.x < 0 || room.y < 0)
      return mz_lines_fail(
          error, line.number,
          _("A room is its two coordinates, and a 0 or a 1 for each of its sides."));
    *size = (MzPoint){MAX(size->x, room.x + 1), MAX(size->y, room.y + 1)};
    if (rooms == NULL)
      continue;
    room.y = list->is_pyamaze ? room.y : size->y - 1 - room.y;
    if (mz_grid_get(rooms, room) != UNLISTED)
      return mz_lines_fail(error, line.number, _("This room is listed twice."));
    guint8 code = 0;
    for (int i = 0; i < SIDES; i++)
      code |= (numbers[2 + i] != list->is_pyamaze) << list->sides[i];
    mz_grid_set(rooms, room, code);
  }
  return TRUE;
}

static MzGrid *make_rooms(MzPoint size, GError **error) {
  return mz_grid_check_size(2 * (gint64)size.x + 1, 2 * (gint64)size.y + 1, error)
             ? mz_grid_try_new(size.x, size.y, UNLISTED, error)
             : NULL;
}

static MzGrid *read_list(GBytes *bytes, const List *list, GError **error) {
  MzPoint size = {0, 0};
  g_autoptr(MzGrid) rooms =
      pass_list(bytes, list, &size, NULL, error) ? make_rooms(size, error) : NULL;
  if (rooms == NULL || !pass_list(bytes, list, &size, rooms, error))
    return NULL;
  const gsize missing = mz_grid_count(rooms, UNLISTED);
  if (missing == 0)
    return g_steal_pointer(&rooms);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("The list lacks %s of its %d × %d rooms."),
              MZ_COUNT(missing), size.x, size.y);
  return NULL;
}

/* A hexadecimal digit, or between separators a number up to 15; or else -1. */
static int take_code(MzMatrixRow *row) {
  const MzEntry entry = mz_matrix_row_take(row);
  const int code =
      entry.length == 1 ? g_ascii_xdigit_value(*entry.text) : mz_entry_get_number(entry);
  return code < CODES ? code : -1;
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
static Block find_block(const GArray *lines) {
  for (guint first = 0; first < MIN(lines->len, MOST_TITLES); first++) {
    const MzLine *top = &g_array_index(lines, MzLine, first);
    Block block = {first, {0, 1}, 0};
    block.size.x = count_codes(top, &block.highest);
    while (block.size.x > 1 && first + block.size.y < lines->len &&
           top[block.size.y].number == top->number + block.size.y &&
           count_codes(&top[block.size.y], &block.highest) == block.size.x)
      block.size.y++;
    if (block.size.y > 1)
      return block;
  }
  return (Block){0};
}

static MzGrid *read_block(const GArray *lines, Block block, GError **error) {
  MzGrid *rooms = make_rooms(block.size, error);
  for (int y = 0; rooms != NULL && y < rooms->height; y++) {
    MzMatrixRow row = mz_matrix_row_from_line(&g_array_index(lines, MzLine, block.first + y));
    for (int x = 0; x < rooms->width; x++)
      mz_grid_set(rooms, (MzPoint){x, y}, (guint8)take_code(&row));
  }
  return rooms;
}

/* How often a code meets each other one, or the outside as UNLISTED, on each side. */
typedef struct {
  guint32 counts[SIDES][CODES][CODES + 1];
} Meetings;

static guint64 count_faults(const Meetings *meetings, const guint8 meaning[CODES]) {
  guint64 faults = 0;
  for (Side side = 0; side < SIDES; side++)
    for (int code = 0; code < CODES; code++)
      for (int other = 0; other <= CODES; other++) {
        const int facing = other == UNLISTED ? 1 : meaning[other] >> (side + 2) % SIDES & 1;
        faults += (meaning[code] >> side & 1) != facing ? meetings->counts[side][code][other] : 0;
      }
  return faults;
}

/* Programs differ in which bit is which side, and in whether it is a wall or a door. Only one way
 * makes neighbours agree and closes the border. Returns the sides that are at fault even so. */
static guint64 find_meaning(const MzGrid *rooms, guint8 best[CODES]) {
  Meetings meetings = {0};
  for (MzCell cell = 0; cell < mz_grid_size(rooms); cell++)
    for (Side side = 0; side < SIDES; side++) {
      const MzPoint at = mz_grid_point(rooms, cell);
      const MzPoint next = {at.x + steps[side].x, at.y + steps[side].y};
      meetings.counts[side][rooms->cells[cell]]
                     [mz_grid_contains(rooms, next) ? mz_grid_get(rooms, next) : UNLISTED]++;
    }
  guint64 fewest = G_MAXUINT64;
  /* Two bits of `way` give the side of each bit of a code, and one more swaps walls and doors. */
  for (int way = 0; way < 2 << 2 * SIDES; way++) {
    guint8 meaning[CODES] = {0};
    for (int code = 0; code < CODES; code++)
      for (int bit = 0; bit < SIDES; bit++)
        meaning[code] |= ((code >> bit ^ way >> 2 * SIDES) & 1) << (way >> 2 * bit & 3);
    const guint64 faults = (meaning[0] | meaning[CODES - 1]) == CODES - 1
                               ? count_faults(&meetings, meaning)
                               : G_MAXUINT64;
    if (faults < fewest) {
      fewest = faults;
      memcpy(best, meaning, CODES);
    }
  }
  return fewest;
}

/* Whichever way round they are, some room of a closed maze has a code above 9. By chance, about
 * half of all sides are at fault. */
static gboolean has_codes(GBytes *bytes) {
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  const Block block = find_block(lines);
  g_autoptr(MzGrid) rooms = block.highest > HIGHEST_DIGIT ? read_block(lines, block, NULL) : NULL;
  /* To a program that counts doors, a matrix of 0s would be closed rooms that all agree. */
  return rooms != NULL &&
         2 * (mz_grid_count(rooms, 0) + mz_grid_count(rooms, 1)) < mz_grid_size(rooms) &&
         3 * find_meaning(rooms, (guint8[CODES]){0}) <= mz_grid_size(rooms);
}

static gboolean recognise(GBytes *bytes) {
  return find_list(bytes, &(List){0}) || has_codes(bytes);
}

/* Where a line of the letters N, E, S and W leads; or else MZ_NO_POINT. */
static MzPoint follow_route(const MzLine *line, MzPoint at) {
  static const char letters[] = "NESW";
  for (int i = 0; i < line->length; i++) {
    const char *letter = memchr(letters, line->text[i], SIDES);
    if (letter == NULL)
      return MZ_NO_POINT;
    at = (MzPoint){at.x + 2 * steps[letter - letters].x, at.y + 2 * steps[letter - letters].y};
  }
  return at;
}

/* Below the codes may come the two ends as x,y, and then a route between them. */
static gboolean read_ends(MzMazeFile *file, const GArray *lines, Block block, GError **error) {
  MzMaze *maze = &file->maze;
  for (guint i = 0; i < lines->len; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    const gboolean is_below = i >= block.first + block.size.y;
    if (line->length == 0 || (i >= block.first && !is_below))
      continue;
    int numbers[FIELDS + 1];
    const MzPoint reached = follow_route(line, maze->start);
    if (is_below && find_numbers(line, numbers) == 2 && !mz_point_is_set(maze->goal)) {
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
    } else {
      mz_line_note_skipped(line, file->notes);
    }
  }
  return TRUE;
}

static MzGrid *read_codes(MzMazeFile *file, GBytes *bytes, GError **error) {
  g_autoptr(GArray) lines = mz_lines_split(bytes, error);
  if (lines == NULL)
    return NULL;
  const Block block = find_block(lines);
  g_autoptr(MzGrid) rooms = read_block(lines, block, error);
  if (rooms == NULL || !read_ends(file, lines, block, error))
    return NULL;
  guint8 meaning[CODES] = {0};
  find_meaning(rooms, meaning);
  for (MzCell cell = 0; cell < mz_grid_size(rooms); cell++)
    rooms->cells[cell] = meaning[rooms->cells[cell]];
  return g_steal_pointer(&rooms);
}

static gboolean draw_rooms(MzMazeFile *file, const MzGrid *rooms, MzProgress *progress,
                           GError **error) {
  MzGrid *grid = file->maze.grid =
      mz_grid_try_new(2 * rooms->width + 1, 2 * rooms->height + 1, MZ_WALL, error);
  MzPoint quarrel = MZ_NO_POINT;
  int exits = 0;
  for (int y = 0; y < rooms->height; y++) {
    if (grid == NULL || !mz_progress_report(progress, y + 1, rooms->height, error))
      return FALSE;
    for (int x = 0; x < rooms->width; x++) {
      mz_grid_set(grid, (MzPoint){2 * x + 1, 2 * y + 1}, MZ_FLOOR);
      for (Side side = 0; side < SIDES; side++) {
        if (mz_grid_get(rooms, (MzPoint){x, y}) >> side & 1)
          continue;
        const MzPoint door = {2 * x + 1 + steps[side].x, 2 * y + 1 + steps[side].y};
        const MzPoint next = {x + steps[side].x, y + steps[side].y};
        exits += !mz_grid_contains(rooms, next);
        if (mz_grid_contains(rooms, next) && mz_grid_get(rooms, next) >> (side + 2) % SIDES & 1)
          quarrel = door;
        else
          mz_grid_set(grid, door, MZ_FLOOR);
      }
    }
  }
  if (exits > 2)
    mz_maze_file_add_doubt(file, _("The outer wall has more than two gaps. Check that the file is "
                                   "whole, and that no line of it is damaged."));
  if (mz_point_is_set(quarrel))
    mz_maze_file_add_doubt(file,
                           _("Two rooms disagree on the wall between them, as at %s. It was read "
                             "as a wall. Check their entries."),
                           MZ_POINT(quarrel));
  return TRUE;
}

static gboolean read_rooms(MzMazeFile *file, GBytes *bytes, const MzReading *reading G_GNUC_UNUSED,
                           MzProgress *progress, GError **error) {
  List list;
  g_autoptr(MzGrid) rooms =
      find_list(bytes, &list) ? read_list(bytes, &list, error) : read_codes(file, bytes, error);
  if (rooms == NULL || !draw_rooms(file, rooms, progress, error))
    return FALSE;
  mz_maze_file_add_note(file, _("%d × %d rooms and their walls became %d × %d cells."),
                        rooms->width, rooms->height, file->maze.grid->width,
                        file->maze.grid->height);
  mz_ends_take_from_gaps(file);
  return TRUE;
}

const MzFormat mz_format_rooms = {
    .id = "rooms",
    .name = N_("List of rooms"),
    .extension = ".num",
    .takes = MZ_TAKES_ENCODING,
    .recognise = recognise,
    .read = read_rooms,
};
