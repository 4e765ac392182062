/* Posts, walls and rooms each become one cell, as in a thin-wall maze. */
#include "mz-ends.h"
#include "mz-format.h"
#include "mz-room-grid.h"

#include <glib/gi18n.h>

static gboolean recognise(GBytes *bytes) {
  return mz_room_list_recognise(bytes) || mz_room_codes_recognise(bytes);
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
      for (MzRoomSide side = 0; side < MZ_ROOM_SIDES; side++) {
        if (mz_grid_get(rooms, (MzPoint){x, y}) >> side & 1)
          continue;
        const MzPoint door = mz_room_step((MzPoint){2 * x + 1, 2 * y + 1}, side);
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

static gboolean read_rooms(MzMazeFile *file, GBytes *bytes, const MzReading *reading G_GNUC_UNUSED,
                           MzProgress *progress, GError **error) {
  g_autoptr(MzGrid) rooms = mz_room_list_recognise(bytes) ? mz_room_list_read(bytes, error)
                                                          : mz_room_codes_read(file, bytes, error);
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
