#include "mz-carver.h"

#include "mz-memory.h"

void mz_carver_start(MzGeneration *generation) {
  MzCarver *self = (MzCarver *)generation;
  self->rooms = mz_rooms_fit(generation->maze.grid);
  generation->total = (guint64)self->rooms.across.count * self->rooms.down.count;
  mz_memory_need(generation->total);
  self->marks = g_malloc0(generation->total);
}

void mz_carver_start_anywhere(MzGeneration *generation) {
  MzCarver *self = (MzCarver *)generation;
  mz_carver_start(generation);
  self->here.x = (int)mz_random_below(&generation->random, self->rooms.across.count);
  self->here.y = (int)mz_random_below(&generation->random, self->rooms.down.count);
}

void mz_carver_destroy(MzGeneration *generation) {
  g_free(((MzCarver *)generation)->marks);
}

gboolean mz_carver_choose(MzCarver *self, guint marks, MzPoint *next) {
  const MzArea all = {{0, 0}, {self->rooms.across.count - 1, self->rooms.down.count - 1}};
  MzPoint found[MZ_STRAIGHT_DIRECTIONS];
  guint count = 0;
  for (int direction = 0; direction < MZ_STRAIGHT_DIRECTIONS; direction++) {
    const MzPoint room = mz_point_moved(self->here, direction);
    found[count] = room;
    if (mz_area_contains(all, room))
      count += (marks >> *mz_carver_mark(self, room)) & 1;
  }
  if (count > 0)
    *next = found[mz_random_below(&self->generation.random, count)];
  return count > 0;
}

void mz_carver_move(MzCarver *self, MzPoint room) {
  self->here = room;
  self->generation.cursor = mz_rooms_locate(&self->rooms, room);
}

void mz_carver_dig(MzCarver *self, MzPoint room) {
  mz_rooms_join(&self->rooms, self->generation.maze.grid, self->here, room);
  mz_carver_move(self, room);
}

void mz_carver_dig_with_way_back(MzCarver *self, MzPoint room) {
  const MzDirection across = room.x > self->here.x ? MZ_WEST : MZ_EAST;
  const MzDirection down = room.y > self->here.y ? MZ_NORTH : MZ_SOUTH;
  *mz_carver_mark(self, room) = (room.y == self->here.y ? across : down) + 1;
  mz_carver_dig(self, room);
}

MzPoint mz_carver_look_back(const MzCarver *self) {
  return mz_point_moved(self->here, *mz_carver_mark(self, self->here) - 1);
}

void mz_carver_count(MzCarver *self) {
  if (++self->generation.done == self->generation.total) {
    mz_rooms_place_ends(&self->rooms, &self->generation.maze);
    self->generation.finished = TRUE;
  }
}

void mz_carver_join(MzCarver *self, MzPoint room) {
  mz_carver_dig(self, room);
  *mz_carver_mark(self, room) = MZ_ROOM_JOINED;
  mz_carver_count(self);
}

gboolean mz_carver_hunt(MzCarver *self, guint32 *index) {
  for (int work = 0; work < MZ_WORK_PER_STEP && self->marks[*index] != MZ_ROOM_UNVISITED; work++)
    ++*index;
  mz_carver_move(self, mz_carver_room(self, *index));
  return self->marks[*index] == MZ_ROOM_UNVISITED;
}
