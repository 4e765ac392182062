/* pyamaze has a heading of sides, (row, column) from 1, and 1 for a door. mms has x and y from the
 * bottom left, and 1 for a wall. */
#include "mz-error.h"
#include "mz-matrix-row.h"
#include "mz-room-grid.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  SURE_ROOMS = 3, /* that lie too far out to be a matrix's 0s and 1s */
};

typedef struct {
  gboolean is_pyamaze;
  int heading;                /* its line, or 0 */
  int columns[MZ_ROOM_SIDES]; /* of each side in it, from 1; or 0 */
  int first;                  /* the line of the first room */
  int origin;                 /* some programs count x and y from 1 */
} List;

typedef struct {
  MzPoint place;
  guint8 code;
} Room;

static int count_sides(const List *list) {
  int count = 0;
  for (MzRoomSide side = 0; side < MZ_ROOM_SIDES; side++)
    count += list->columns[side] > 0;
  return count;
}

/* One that lacks a side is still told apart, to be refused for that. */
static void read_heading(const MzLine *line, List *list) {
  static const char letters[] = MZ_ROOM_LETTERS;
  MzMatrixRow row = mz_matrix_row_from_line(line);
  List found = {.heading = line->number};
  for (int i = 1; i <= row.count && row.separator != MZ_APART_BY_NOTHING; i++) {
    const MzEntry entry = mz_matrix_row_take(&row);
    const char *letter =
        entry.length == 1 ? memchr(letters, g_ascii_toupper(*entry.text), MZ_ROOM_SIDES) : NULL;
    if (letter != NULL)
      found.columns[letter - letters] = row.indent + i;
  }
  if (count_sides(&found) >= MZ_ROOM_SIDES - 1)
    *list = found;
}

/* The part of a line such as “(1, 2)”, or else one of no length. */
static MzLine find_cell(const MzLine *line, int numbers[MZ_ROOM_FIELDS + 1]) {
  const char *const end = line->text + line->length;
  const char *open = memchr(line->text, '(', (gsize)line->length);
  const char *close = open != NULL ? memchr(open, ')', (gsize)(end - open)) : NULL;
  const MzLine cell = {open, close != NULL ? (int)(close + 1 - open) : 0, 0, line->number};
  return mz_rooms_find_numbers(&cell, numbers) == 2 ? cell : (MzLine){0};
}

static gboolean has_cell(const MzLine *line) {
  return find_cell(line, (int[MZ_ROOM_FIELDS + 1]){0}).length > 0;
}

static gboolean read_pyamaze_room(const List *list, const MzLine *line, Room *room) {
  int numbers[MZ_ROOM_FIELDS + 1];
  const MzLine cell = find_cell(line, numbers);
  if (cell.length == 0 || MIN(numbers[0], numbers[1]) < 1)
    return FALSE;
  *room = (Room){{numbers[1] - 1, numbers[0] - 1}, 0};
  /* The comma in the cell parts no columns. */
  g_autofree char *text = g_memdup2(line->text, (gsize)line->length);
  memset(text + (cell.text - line->text), '_', (gsize)cell.length);
  MzMatrixRow row = mz_matrix_row_from_line(&(MzLine){text, line->length, 0, line->number});
  int sides = 0;
  for (int i = 1; i <= row.count; i++) {
    const int door = mz_entry_get_number(mz_matrix_row_take(&row));
    for (MzRoomSide side = 0; side < MZ_ROOM_SIDES; side++)
      if (list->columns[side] == row.indent + i && (door == 0 || door == 1)) {
        room->code |= !door << side;
        sides++;
      }
  }
  return sides == MZ_ROOM_SIDES;
}

static gboolean read_mms_room(const MzLine *line, Room *room) {
  int numbers[MZ_ROOM_FIELDS + 1];
  if (mz_rooms_find_numbers(line, numbers) != MZ_ROOM_FIELDS)
    return FALSE;
  *room = (Room){{numbers[0], numbers[1]}, 0};
  for (MzRoomSide side = 0; side < MZ_ROOM_SIDES; side++) {
    if (numbers[2 + side] > 1)
      return FALSE;
    room->code |= numbers[2 + side] << side;
  }
  return TRUE;
}

static gboolean find_list(GBytes *bytes, List *list) {
  *list = (List){0};
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  guint rooms = 0;
  guint far = 0;
  for (guint i = 0; i < lines->len && i <= rooms + rooms / 8 + MZ_ROOM_TITLES; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    Room room;
    if (list->heading > 0 && has_cell(line)) {
      list->first = list->heading + 1;
      return list->is_pyamaze = TRUE;
    }
    if (read_mms_room(line, &room)) {
      list->first = rooms++ == 0 ? line->number : list->first;
      far += MAX(room.place.x, room.place.y) > 1;
    } else if (rooms == 0) {
      read_heading(line, list);
    }
  }
  return far >= SURE_ROOMS && 4 * far >= rooms;
}

gboolean mz_room_list_recognise(GBytes *bytes) {
  return find_list(bytes, &(List){0});
}

/* Goes through the list to find its origin and size, or with `rooms` to fill them in. */
static gboolean pass_list(GBytes *bytes, List *list, MzPoint *size, MzGrid *rooms, GError **error) {
  MzLineReader reader;
  MzLine line;
  mz_line_reader_init(&reader, bytes, NULL);
  while (mz_line_reader_next(&reader, &line)) {
    /* A room that is damaged past having numbers will be found missing. */
    if (line.number < list->first ||
        (mz_rooms_find_numbers(&line, (int[MZ_ROOM_FIELDS + 1]){0}) == 0 && !has_cell(&line)))
      continue;
    Room room;
    if (!(list->is_pyamaze ? read_pyamaze_room(list, &line, &room) : read_mms_room(&line, &room)))
      return mz_lines_fail(
          error, line.number,
          _("A room is its two coordinates, and a 0 or a 1 for each of its sides."));
    if (rooms == NULL) {
      list->origin = MIN(list->origin, MIN(room.place.x, room.place.y));
      *size = (MzPoint){MAX(size->x, room.place.x + 1), MAX(size->y, room.place.y + 1)};
      continue;
    }
    room.place = (MzPoint){room.place.x - list->origin, room.place.y - list->origin};
    if (mz_grid_get(rooms, room.place) != MZ_NO_ROOM)
      return mz_lines_fail(error, line.number, _("This room is listed twice."));
    mz_grid_set(rooms, room.place, room.code);
  }
  return TRUE;
}

MzGrid *mz_room_list_read(GBytes *bytes, gboolean *is_pyamaze, GError **error) {
  List list;
  find_list(bytes, &list);
  if (list.is_pyamaze && count_sides(&list) < MZ_ROOM_SIDES) {
    mz_lines_fail(error, list.heading, _("The heading of a list of rooms needs N, E, S and W."));
    return NULL;
  }
  MzPoint size = {0, 0};
  list.origin = !list.is_pyamaze;
  if (!pass_list(bytes, &list, &size, NULL, error))
    return NULL;
  size = (MzPoint){size.x - list.origin, size.y - list.origin};
  g_autoptr(MzGrid) rooms = mz_rooms_new(size, error);
  if (rooms == NULL || !pass_list(bytes, &list, &size, rooms, error))
    return NULL;
  const gsize missing = mz_grid_count(rooms, MZ_NO_ROOM);
  if (missing > 0) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("The list lacks %s of its %d × %d rooms."),
                MZ_COUNT(missing), size.x, size.y);
    return NULL;
  }
  *is_pyamaze = list.is_pyamaze;
  return g_steal_pointer(&rooms);
}
