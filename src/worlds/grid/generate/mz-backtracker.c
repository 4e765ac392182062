/* The recursive backtracker: tunnel to a random new room, and back up when there is none. Each room
 * remembers the way back, which stands in for the recursion. */
#include "mz-carver.h"

#include <glib/gi18n.h>

static void step(MzGeneration *generation) {
  MzCarver *self = (MzCarver *)generation;
  MzPoint next;
  if (generation->done == 0) {
    mz_carver_join(self, self->here);
  } else if (mz_carver_choose(self, 1U << MZ_ROOM_UNVISITED, &next)) {
    mz_carver_dig_with_way_back(self, next);
    mz_carver_count(self);
  } else {
    mz_carver_move(self, mz_carver_look_back(self));
  }
}

const MzGenerator mz_backtracker = {
    .id = "backtracker",
    .name = N_("Recursive backtracker"),
    .character = N_("Long winding corridors with few dead ends."),
    .size = sizeof(MzCarver),
    .start = mz_carver_start_anywhere,
    .step = step,
    .destroy = mz_carver_destroy,
};
