/* Mazes kept as the walls of each room. A reader gives a grid of one code to a room, with the bit
 * 1 << MzRoomSide for each of its walls. */
#pragma once

#include "mz-lines.h"
#include "mz-maze-file.h"

typedef enum {
  MZ_ROOM_NORTH,
  MZ_ROOM_EAST,
  MZ_ROOM_SOUTH,
  MZ_ROOM_WEST,
  MZ_ROOM_SIDES,
} MzRoomSide;

enum {
  MZ_ROOM_CODES = 1 << MZ_ROOM_SIDES,
  MZ_NO_ROOM = MZ_ROOM_CODES,
  MZ_ROOM_FIELDS = 2 + MZ_ROOM_SIDES, /* in a line of a list */
  MZ_ROOM_TITLES = 4,                 /* the most lines above the rooms */
};

#define MZ_ROOM_LETTERS "NESW"

static inline MzPoint mz_room_step(MzPoint from, MzRoomSide side) {
  return (MzPoint){from.x + (side == MZ_ROOM_EAST) - (side == MZ_ROOM_WEST),
                   from.y + (side == MZ_ROOM_SOUTH) - (side == MZ_ROOM_NORTH)};
}

/* Every room is MZ_NO_ROOM. */
MzGrid *mz_rooms_new(MzPoint size, GError **error);

/* The whole numbers in a line without words, up to one more than a list has. Returns how many. */
int mz_rooms_find_numbers(const MzLine *line, int numbers[MZ_ROOM_FIELDS + 1]);

/* Programs differ in which bit is which side, and in whether it is a wall or a door. Takes the way
 * that best makes neighbours agree and closes the border. Returns the sides at fault even so,
 * and gives the side of each bit. */
guint64 mz_rooms_decode(MzGrid *rooms, MzRoomSide sides[MZ_ROOM_SIDES]);

/* The lists of pyamaze and mms. The first needs no decoding, and the second is upside down. */
gboolean mz_room_list_recognise(GBytes *bytes);
MzGrid *mz_room_list_read(GBytes *bytes, gboolean *is_pyamaze, GError **error);

/* A grid of wall codes. Any ends below it go to the file. */
gboolean mz_room_codes_recognise(GBytes *bytes);
MzGrid *mz_room_codes_read(MzMazeFile *file, GBytes *bytes, GError **error);
