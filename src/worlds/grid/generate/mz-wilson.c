/* Wilson's algorithm: walk at random from a new room, rubbing out each loop, until the walk meets
 * the maze and becomes part of it. The walk's first room is marked as waiting, and the others with
 * the way back. */
#include "mz-carver.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum {
  HUNTING,
  WALKING,
  RUBBING_OUT,
  KEEPING,
} Phase;

typedef struct {
  MzCarver carver;
  Phase phase;
  guint32 hunted;
  MzPoint crossing; /* where the walk met itself */
} Wilson;

static void walk(Wilson *self) {
  MzCarver *carver = &self->carver;
  MzPoint next = carver->here;
  mz_carver_choose(carver, G_MAXUINT, &next);
  const guint8 mark = *mz_carver_mark(carver, next);
  if (mark == MZ_ROOM_UNVISITED) {
    mz_carver_dig_with_way_back(carver, next);
  } else if (mark == MZ_ROOM_JOINED) {
    mz_rooms_join(&carver->rooms, carver->generation.maze.grid, carver->here, next);
    self->phase = KEEPING;
  } else {
    self->crossing = next;
    self->phase = RUBBING_OUT;
  }
}

static void rub_out(Wilson *self) {
  MzCarver *carver = &self->carver;
  const MzPoint back = mz_carver_look_back(carver);
  const MzArea passage = mz_area_between(mz_rooms_locate(&carver->rooms, carver->here),
                                         mz_rooms_locate(&carver->rooms, back));
  mz_area_fill(passage, carver->generation.maze.grid, MZ_WALL);
  *mz_carver_mark(carver, carver->here) = MZ_ROOM_UNVISITED;
  carver->here = back;
  mz_carver_dig(carver, back);
  if (mz_point_equal(back, self->crossing))
    self->phase = WALKING;
}

static void keep(Wilson *self) {
  MzCarver *carver = &self->carver;
  for (int work = 0; work < MZ_WORK_PER_STEP && self->phase == KEEPING; work++) {
    guint8 *mark = mz_carver_mark(carver, carver->here);
    if (*mark == MZ_ROOM_WAITING)
      self->phase = HUNTING;
    else
      mz_carver_move(carver, mz_carver_look_back(carver));
    *mark = MZ_ROOM_JOINED;
    mz_carver_count(carver);
  }
}

static void step(MzGeneration *generation) {
  Wilson *self = (Wilson *)generation;
  MzCarver *carver = &self->carver;
  if (generation->done == 0) {
    mz_carver_join(carver, carver->here);
  } else if (self->phase == WALKING) {
    walk(self);
  } else if (self->phase == HUNTING && mz_carver_hunt(carver, &self->hunted)) {
    mz_carver_dig(carver, carver->here);
    *mz_carver_mark(carver, carver->here) = MZ_ROOM_WAITING;
    self->phase = WALKING;
  }
  /* The step that meets something already begins to deal with it, and so can be seen. */
  if (self->phase == RUBBING_OUT)
    rub_out(self);
  else if (self->phase == KEEPING)
    keep(self);
}

/* The first walks must find the maze, which along a strip takes the square of its length. */
static double estimate_steps(double rooms, double longest_side) {
  return rooms * log(rooms) + 3 * longest_side * longest_side;
}

const MzGenerator mz_wilson = {
    .id = "wilson",
    .name = N_("Wilson"),
    .character = N_("Every perfect maze is equally likely; slow to start and quick to finish."),
    .estimate_steps = estimate_steps,
    .size = sizeof(Wilson),
    .start = mz_carver_start_anywhere,
    .step = step,
    .destroy = mz_carver_destroy,
};
