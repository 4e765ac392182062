/* Posts, walls and rooms each become one cell, as in a thin-wall maze. */
#include "mz-ends.h"
#include "mz-format.h"
#include "mz-room-grid.h"

#include <glib/gi18n.h>

static gboolean recognise(GBytes *bytes) {
  return mz_room_list_recognise(bytes) || mz_room_codes_recognise(bytes);
}

/* Where a cell goes so that the side which is north comes to the top. Of the two ways, this keeps
 * the first row or column first. */
static MzPoint turn_point(MzPoint size, MzPoint at, MzRoomSide north) {
  if (!mz_point_is_set(at) || north == MZ_ROOM_NORTH)
    return at;
  if (north == MZ_ROOM_SOUTH)
    return (MzPoint){at.x, size.y - 1 - at.y};
  return (MzPoint){at.y, north == MZ_ROOM_WEST ? at.x : size.x - 1 - at.x};
}

static gboolean draw_rooms(MzMazeFile *file, const MzGrid *rooms, MzRoomSide north,
                           MzProgress *progress, GError **error) {
  const MzPoint size = {2 * rooms->width + 1, 2 * rooms->height + 1};
  const gboolean is_turned = north == MZ_ROOM_EAST || north == MZ_ROOM_WEST;
  MzGrid *grid = file->maze.grid =
      mz_grid_try_new(is_turned ? size.y : size.x, is_turned ? size.x : size.y, MZ_WALL, error);
  file->maze.start = turn_point(size, file->maze.start, north);
  file->maze.goal = turn_point(size, file->maze.goal, north);
  MzPoint quarrel = MZ_NO_POINT;
  int exits = 0;
  for (int y = 0; y < rooms->height; y++) {
    if (grid == NULL || !mz_progress_report(progress, y + 1, rooms->height, error))
      return FALSE;
    for (int x = 0; x < rooms->width; x++) {
      const MzPoint middle = {2 * x + 1, 2 * y + 1};
      mz_grid_set(grid, turn_point(size, middle, north), MZ_FLOOR);
      for (MzRoomSide side = 0; side < MZ_ROOM_SIDES; side++) {
        if (mz_grid_get(rooms, (MzPoint){x, y}) >> side & 1)
          continue;
        const MzPoint door = turn_point(size, mz_room_step(middle, side), north);
        const MzPoint next = mz_room_step((MzPoint){x, y}, side);
        exits += !mz_grid_contains(rooms, next);
        if (mz_grid_contains(rooms, next) &&
            mz_grid_get(rooms, next) >> (side + 2) % MZ_ROOM_SIDES & 1)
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

/* Programs store rooms by row or by column, from the top or the bottom. Only the meaning of the
 * bits tells which, and most begin with north. */
static void doubt_north(MzMazeFile *file) {
  mz_maze_file_add_doubt(file, _("The first bit of the wall codes was not read as north, as it "
                                 "usually is. The maze may be turned or mirrored."));
  for (int bit = 0; bit < MZ_ROOM_SIDES; bit++)
    mz_maze_file_offer(file, (MzAlternative){.north = 1 << bit});
}

static gboolean read_rooms(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                           MzProgress *progress, GError **error) {
  const gboolean is_list = mz_room_list_recognise(bytes);
  gboolean is_pyamaze = FALSE;
  g_autoptr(MzGrid) rooms = is_list ? mz_room_list_read(bytes, &is_pyamaze, error)
                                    : mz_room_codes_read(file, bytes, error);
  if (rooms == NULL)
    return FALSE;
  MzRoomSide north = is_list && !is_pyamaze ? MZ_ROOM_SOUTH : MZ_ROOM_NORTH;
  if (!is_pyamaze) {
    MzRoomSide sides[MZ_ROOM_SIDES];
    mz_rooms_decode(rooms, sides);
    if (reading->north > 0)
      north = sides[g_bit_nth_lsf(reading->north, -1)];
    else if (sides[0] != north)
      doubt_north(file);
  }
  if (!draw_rooms(file, rooms, north, progress, error))
    return FALSE;
  mz_maze_file_add_note(file, _("%d × %d rooms and their walls became %d × %d cells."),
                        file->maze.grid->width / 2, file->maze.grid->height / 2,
                        file->maze.grid->width, file->maze.grid->height);
  mz_ends_take_from_gaps(file);
  return TRUE;
}

const MzFormat mz_format_rooms = {
    .id = "rooms",
    .name = N_("List of rooms"),
    .extension = ".num",
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_NORTH,
    .recognise = recognise,
    .read = read_rooms,
};
