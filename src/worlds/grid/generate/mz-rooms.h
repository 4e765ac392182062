/* The rooms that a perfect maze joins up, laid out on a grid of any size. Rooms are single cells
 * with a wall between neighbours and a frame round them all. On an even side the spare cell
 * thickens the middle wall, so that the frame is the same all round. A side under five cells has
 * no space for a frame. */
#pragma once

#include "mz-maze.h"

typedef struct {
  int count;
  int first; /* the cell of room 0 */
  int seam;  /* the first room beyond the thick wall, or `count` */
} MzRoomAxis;

typedef struct {
  MzRoomAxis across;
  MzRoomAxis down;
} MzRooms;

/* A rectangle, with both corners included. */
typedef struct {
  MzPoint first;
  MzPoint last;
} MzArea;

static inline gboolean mz_area_contains(MzArea area, MzPoint point) {
  return point.x >= area.first.x && point.y >= area.first.y && point.x <= area.last.x &&
         point.y <= area.last.y;
}

/* The area between two opposite corners. */
static inline MzArea mz_area_between(MzPoint a, MzPoint b) {
  return (MzArea){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
}

void mz_area_fill(MzArea area, MzGrid *grid, guint8 value);

MzRooms mz_rooms_fit(const MzGrid *grid);

/* The cell of a room. */
MzPoint mz_rooms_locate(const MzRooms *rooms, MzPoint room);

/* The cells inside the frame that a grid of this size has space for. */
MzArea mz_rooms_get_interior(const MzGrid *grid);

/* Makes floor of two rooms, which are neighbours or the same, and of the wall between them. */
void mz_rooms_join(const MzRooms *rooms, MzGrid *grid, MzPoint from, MzPoint to);

/* Puts the start in the top left room and the goal in the bottom right one. */
void mz_rooms_place_ends(const MzRooms *rooms, MzMaze *maze);
