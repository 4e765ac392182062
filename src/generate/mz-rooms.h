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

MzRooms mz_rooms_fit(const MzGrid *grid);

/* Makes floor of two rooms, which are neighbours or the same, and of the wall between them. */
void mz_rooms_join(const MzRooms *rooms, MzGrid *grid, MzPoint from, MzPoint to);

/* Puts the start in the top left room and the goal in the bottom right one. */
void mz_rooms_place_ends(const MzRooms *rooms, MzMaze *maze);
