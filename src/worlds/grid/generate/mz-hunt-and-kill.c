/* Hunt-and-kill: tunnel at random until stuck, then go on from the first unvisited room. The first
 * tunnel starts at the top left, so that room always borders on the maze. */
#include "mz-carver.h"

#include <glib/gi18n.h>

typedef struct {
  MzCarver carver;
  guint32 hunted;
  gboolean is_hunting;
} HuntAndKill;

static void step(MzGeneration *generation) {
  HuntAndKill *self = (HuntAndKill *)generation;
  MzCarver *carver = &self->carver;
  MzPoint next = carver->here;
  if (generation->done > 0 &&
      (self->is_hunting || !mz_carver_choose(carver, 1U << MZ_ROOM_UNVISITED, &next))) {
    self->is_hunting = !mz_carver_hunt(carver, &self->hunted);
    if (self->is_hunting)
      return;
    next = carver->here;
    mz_carver_choose(carver, 1U << MZ_ROOM_JOINED, &carver->here);
  }
  mz_carver_join(carver, next);
}

const MzGenerator mz_hunt_and_kill = {
    .id = "hunt-and-kill",
    .name = N_("Hunt-and-kill"),
    .character = N_("Long corridors, each new one starting from the first room that is left."),
    .size = sizeof(HuntAndKill),
    .start = mz_carver_start,
    .step = step,
    .destroy = mz_carver_destroy,
};
