/* The recursive backtracker: tunnel to a random new room, and back up when there is none. Each
 * room remembers the way back, which stands in for the recursion. */
#include "mz-board.h"
#include "mz-generator.h"
#include "mz-rooms.h"

#include <glib/gi18n.h>

enum {
  STRAIGHT_DIRECTIONS = MZ_NORTH_WEST,
  UNVISITED = 0,
};

typedef struct {
  MzGeneration generation;
  MzRooms rooms;
  MzPoint here;
  guint8 *ways_back; /* for each room: UNVISITED, or an MzDirection plus 1 */
} Backtracker;

static guint8 *way_back(const Backtracker *self, MzPoint room) {
  return &self->ways_back[(gsize)room.y * self->rooms.across.count + room.x];
}

static gboolean is_unvisited(const Backtracker *self, MzPoint room) {
  return room.x >= 0 && room.y >= 0 && room.x < self->rooms.across.count &&
         room.y < self->rooms.down.count && *way_back(self, room) == UNVISITED;
}

static void start(MzGeneration *generation) {
  Backtracker *self = (Backtracker *)generation;
  self->rooms = mz_rooms_fit(generation->maze.grid);
  generation->total = (guint64)self->rooms.across.count * self->rooms.down.count;
  self->ways_back = g_malloc0(generation->total);
  self->here.x = (int)mz_random_below(&generation->random, self->rooms.across.count);
  self->here.y = (int)mz_random_below(&generation->random, self->rooms.down.count);
}

/* Backs up to a room with unvisited neighbours, which must exist, and picks one of them. */
static MzDirection choose_way_on(Backtracker *self) {
  for (;;) {
    MzDirection ways[STRAIGHT_DIRECTIONS];
    guint count = 0;
    for (int direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
      ways[count] = direction;
      count += is_unvisited(self, mz_point_moved(self->here, direction));
    }
    if (count > 0)
      return ways[mz_random_below(&self->generation.random, count)];
    self->here = mz_point_moved(self->here, *way_back(self, self->here) - 1);
  }
}

static void step(MzGeneration *generation) {
  static const MzDirection opposites[STRAIGHT_DIRECTIONS] = {MZ_SOUTH, MZ_NORTH, MZ_EAST, MZ_WEST};
  Backtracker *self = (Backtracker *)generation;
  /* The first room is entered from nowhere. Its way back is never taken. */
  const gboolean first = generation->done == 0;
  const MzDirection direction = first ? MZ_NORTH : choose_way_on(self);
  const MzPoint next = first ? self->here : mz_point_moved(self->here, direction);
  mz_rooms_join(&self->rooms, generation->maze.grid, self->here, next);
  *way_back(self, next) = opposites[direction] + 1;
  self->here = next;
  if (++generation->done == generation->total) {
    mz_rooms_place_ends(&self->rooms, &generation->maze);
    generation->finished = TRUE;
  }
}

static void destroy(MzGeneration *generation) {
  g_free(((Backtracker *)generation)->ways_back);
}

const MzGenerator mz_backtracker = {
    .id = "backtracker",
    .name = N_("Recursive backtracker"),
    .character = N_("Long winding corridors with few dead ends."),
    .size = sizeof(Backtracker),
    .start = start,
    .step = step,
    .destroy = destroy,
};
