/* Sidewinder: cut each row into random runs, and join one random room of each run to the row above.
 */
#include "mz-carver.h"

#include <glib/gi18n.h>

typedef struct {
  MzCarver carver;
  int run; /* the rooms so far in the run that is being dug */
} Sidewinder;

static void step(MzGeneration *generation) {
  Sidewinder *self = (Sidewinder *)generation;
  MzCarver *carver = &self->carver;
  const MzPoint room = mz_carver_room(carver, generation->done);
  if (self->run++ == 0)
    carver->here = room;
  mz_carver_dig(carver, room);
  if (room.x + 1 == carver->rooms.across.count ||
      (room.y > 0 && mz_random_below(&generation->random, 2) == 0)) {
    const MzPoint door = {room.x - (int)mz_random_below(&generation->random, self->run), room.y};
    if (room.y > 0)
      mz_rooms_join(&carver->rooms, generation->maze.grid, door, mz_point_moved(door, MZ_NORTH));
    self->run = 0;
  }
  mz_carver_count(carver);
}

const MzGenerator mz_sidewinder = {
    .id = "sidewinder",
    .name = N_("Sidewinder"),
    .character = N_("One corridor along the top, and no dead end on the way up to it."),
    .size = sizeof(Sidewinder),
    .start = mz_carver_start,
    .step = step,
    .destroy = mz_carver_destroy,
};
