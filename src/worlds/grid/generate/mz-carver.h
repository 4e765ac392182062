/* What the generators that join rooms into a perfect maze have in common. */
#pragma once

#include "mz-generator.h"

/* What is known of a room. Between the first two are the ways back, each an MzDirection plus 1. */
typedef enum {
  MZ_ROOM_UNVISITED = 0,
  MZ_ROOM_JOINED = MZ_STRAIGHT_DIRECTIONS + 1,
  MZ_ROOM_WAITING,
} MzRoomMark;

/* The head of such a generator's state. Its `done` and `total` count rooms. */
typedef struct {
  MzGeneration generation;
  MzRooms rooms;
  MzPoint here;  /* a room */
  guint8 *marks; /* an MzRoomMark for each room, in reading order */
} MzCarver;

void mz_carver_start(MzGeneration *generation);
void mz_carver_start_anywhere(MzGeneration *generation); /* with `here` a random room */
void mz_carver_destroy(MzGeneration *generation);

static inline guint32 mz_carver_index(const MzCarver *self, MzPoint room) {
  return (guint32)(room.y * self->rooms.across.count + room.x);
}

static inline MzPoint mz_carver_room(const MzCarver *self, guint64 index) {
  return (MzPoint){(int)(index % self->rooms.across.count),
                   (int)(index / self->rooms.across.count)};
}

static inline guint8 *mz_carver_mark(const MzCarver *self, MzPoint room) {
  return &self->marks[mz_carver_index(self, room)];
}

/* Sets `next` to a random neighbour of `here` whose mark is among `marks`, a bit for each, or
 * returns FALSE if there is none. */
gboolean mz_carver_choose(MzCarver *self, guint marks, MzPoint *next);

/* Moves `here`, and the cursor with it. */
void mz_carver_move(MzCarver *self, MzPoint room);

/* Carves from `here` to a neighbour, or just `here` itself, and moves there. */
void mz_carver_dig(MzCarver *self, MzPoint room);

/* Digs to a neighbour and marks it with the way back. */
void mz_carver_dig_with_way_back(MzCarver *self, MzPoint room);

/* The room from which `here` was entered. */
MzPoint mz_carver_look_back(const MzCarver *self);

/* Counts one more room as done. The last one ends the generation. */
void mz_carver_count(MzCarver *self);

/* Digs to a room, marks it as joined and counts it. */
void mz_carver_join(MzCarver *self, MzPoint room);

/* Moves `*index` on to the next unvisited room, which must exist, and `here` with it. Returns FALSE
 * if that is too far for one step. */
gboolean mz_carver_hunt(MzCarver *self, guint32 *index);
