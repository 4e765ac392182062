/* Recursive division: start with one open chamber, split it by a wall with one door, and do the
 * same to both halves until only corridors are left. */
#include "mz-generator.h"

#include <glib/gi18n.h>

typedef struct {
  MzGeneration generation;
  MzRooms rooms;
  GArray *chambers; /* a stack of MzArea, in rooms: those still to be split */
} Division;

static void push(Division *self, MzArea chamber) {
  const int width = chamber.last.x - chamber.first.x + 1;
  const int height = chamber.last.y - chamber.first.y + 1;
  if (width > 1 && height > 1)
    g_array_append_vals(self->chambers, &chamber, 1);
  else
    self->generation.done += (guint64)width * height;
}

static MzArea locate(const Division *self, MzArea chamber) {
  return (MzArea){mz_rooms_locate(&self->rooms, chamber.first),
                  mz_rooms_locate(&self->rooms, chamber.last)};
}

static void start(MzGeneration *generation) {
  Division *self = (Division *)generation;
  self->rooms = mz_rooms_fit(generation->maze.grid);
  self->chambers = g_array_new(FALSE, FALSE, sizeof(MzArea));
  const MzArea all = {{0, 0}, {self->rooms.across.count - 1, self->rooms.down.count - 1}};
  generation->total = (guint64)self->rooms.across.count * self->rooms.down.count;
  mz_area_fill(locate(self, all), generation->maze.grid, MZ_FLOOR);
  push(self, all);
}

static void split(Division *self, MzArea chamber) {
  MzGeneration *generation = &self->generation;
  const int across = chamber.last.x - chamber.first.x;
  const int down = chamber.last.y - chamber.first.y;
  const gboolean upright =
      across == down ? mz_random_below(&generation->random, 2) == 0 : across > down;
  MzPoint door = chamber.first;
  door.x += (int)mz_random_below(&generation->random, across + !upright);
  door.y += (int)mz_random_below(&generation->random, down + upright);
  MzArea near = chamber;
  MzArea far = chamber;
  MzArea wall = locate(self, chamber);
  if (upright) {
    near.last.x = door.x;
    far.first.x = door.x + 1;
    wall.first.x = locate(self, near).last.x + 1;
    wall.last.x = locate(self, far).first.x - 1;
  } else {
    near.last.y = door.y;
    far.first.y = door.y + 1;
    wall.first.y = locate(self, near).last.y + 1;
    wall.last.y = locate(self, far).first.y - 1;
  }
  const MzDirection through = upright ? MZ_EAST : MZ_SOUTH;
  mz_area_fill(wall, generation->maze.grid, MZ_WALL);
  mz_rooms_join(&self->rooms, generation->maze.grid, door, mz_point_moved(door, through));
  generation->cursor = mz_point_moved(mz_rooms_locate(&self->rooms, door), through);
  push(self, far);
  push(self, near);
}

static void step(MzGeneration *generation) {
  Division *self = (Division *)generation;
  if (self->chambers->len > 0) {
    const MzArea chamber = g_array_index(self->chambers, MzArea, self->chambers->len - 1);
    g_array_set_size(self->chambers, self->chambers->len - 1);
    split(self, chamber);
  }
  if (self->chambers->len == 0) {
    mz_rooms_place_ends(&self->rooms, &generation->maze);
    generation->finished = TRUE;
  }
}

static void destroy(MzGeneration *generation) {
  g_array_unref(((Division *)generation)->chambers);
}

const MzGenerator mz_division = {
    .id = "division",
    .name = N_("Recursive division"),
    .character = N_("Long straight walls that split the space into ever smaller boxes."),
    .size = sizeof(Division),
    .start = start,
    .step = step,
    .destroy = destroy,
};
