/* The Aldous-Broder algorithm: walk at random, and open the wall through which each room is first
 * entered. */
#include "mz-carver.h"

#include <glib/gi18n.h>
#include <math.h>

static void step(MzGeneration *generation) {
  MzCarver *self = (MzCarver *)generation;
  MzPoint next = self->here;
  if (generation->done > 0)
    mz_carver_choose(self, G_MAXUINT, &next);
  if (*mz_carver_mark(self, next) == MZ_ROOM_UNVISITED)
    mz_carver_join(self, next);
  else
    mz_carver_move(self, next);
}

/* A random walk covers a square in about n ln² n steps, and a strip in the square of its length. */
static double estimate_steps(double rooms, double longest_side) {
  return rooms * log(rooms) * log(rooms) + 3 * longest_side * longest_side;
}

const MzGenerator mz_aldous_broder = {
    .id = "aldous-broder",
    .name = N_("Aldous-Broder"),
    .character =
        N_("Every perfect maze is equally likely; quick to start and very slow to finish."),
    .estimate_steps = estimate_steps,
    .size = sizeof(MzCarver),
    .start = mz_carver_start_anywhere,
    .step = step,
    .destroy = mz_carver_destroy,
};
