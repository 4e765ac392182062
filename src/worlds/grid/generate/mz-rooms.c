#include "mz-rooms.h"

enum {
  SHORTEST_FRAMED_SIDE = 5
};

static MzRoomAxis fit_axis(int side) {
  const int frame = side >= SHORTEST_FRAMED_SIDE ? 1 : 0;
  const int count = (side - 2 * frame + 1) / 2;
  return (MzRoomAxis){count, frame, side % 2 == 0 && count > 1 ? count / 2 : count};
}

MzRooms mz_rooms_fit(const MzGrid *grid) {
  return (MzRooms){fit_axis(grid->width), fit_axis(grid->height)};
}

static int locate_on_axis(const MzRoomAxis *axis, int room) {
  return axis->first + 2 * room + (room >= axis->seam);
}

MzPoint mz_rooms_locate(const MzRooms *rooms, MzPoint room) {
  return (MzPoint){locate_on_axis(&rooms->across, room.x), locate_on_axis(&rooms->down, room.y)};
}

MzArea mz_rooms_get_interior(const MzGrid *grid) {
  const MzPoint first = {fit_axis(grid->width).first, fit_axis(grid->height).first};
  return (MzArea){first, {grid->width - 1 - first.x, grid->height - 1 - first.y}};
}

void mz_area_fill(MzArea area, MzGrid *grid, guint8 value) {
  for (int y = area.first.y; y <= area.last.y; y++)
    memset(&grid->cells[mz_grid_cell(grid, (MzPoint){area.first.x, y})], value,
           area.last.x - area.first.x + 1);
}

static void carve(MzGrid *grid, MzPoint from, MzPoint to) {
  mz_area_fill(mz_area_between(from, to), grid, MZ_FLOOR);
}

void mz_rooms_join(const MzRooms *rooms, MzGrid *grid, MzPoint from, MzPoint to) {
  carve(grid, mz_rooms_locate(rooms, from), mz_rooms_locate(rooms, to));
}

void mz_rooms_place_ends(const MzRooms *rooms, MzMaze *maze) {
  maze->start = mz_rooms_locate(rooms, (MzPoint){0, 0});
  maze->goal = mz_rooms_locate(rooms, (MzPoint){rooms->across.count - 1, rooms->down.count - 1});
  if (mz_point_equal(maze->start, maze->goal)) {
    /* Up to 2 × 2 cells make a single room, but can still keep the ends apart. */
    const MzPoint bend = {maze->grid->width - 1, 0};
    maze->goal = (MzPoint){bend.x, maze->grid->height - 1};
    carve(maze->grid, bend, maze->goal);
  }
}
