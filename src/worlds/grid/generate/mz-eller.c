/* Eller's algorithm: go row by row, joining neighbours at random unless they are connected already,
 * and let every group of connected rooms reach the next row. The last row joins all the groups. */
#include "mz-carver.h"

#include <glib/gi18n.h>

/* The columns of a group form a ring, in order. Groups cannot cross, so two neighbours are in the
 * same group just if they are neighbours in its ring. */
typedef struct {
  int before;
  int after;
} Link;

typedef struct {
  MzCarver carver;
  Link *links;
} Eller;

static void start(MzGeneration *generation) {
  Eller *self = (Eller *)generation;
  mz_carver_start(generation);
  self->links = g_new(Link, self->carver.rooms.across.count);
  for (int x = 0; x < self->carver.rooms.across.count; x++)
    self->links[x] = (Link){x, x};
}

static void link_up(Eller *self, int before, int after) {
  self->links[before].after = after;
  self->links[after].before = before;
}

static void step(MzGeneration *generation) {
  Eller *self = (Eller *)generation;
  MzCarver *carver = &self->carver;
  const MzPoint room = mz_carver_room(carver, generation->done);
  const int x = room.x;
  const gboolean is_last_row = room.y + 1 == carver->rooms.down.count;
  if (x + 1 < carver->rooms.across.count && self->links[x].after != x + 1 &&
      (is_last_row || mz_random_below(&generation->random, 2) == 0)) {
    link_up(self, self->links[x + 1].before, self->links[x].after);
    link_up(self, x, x + 1);
    mz_rooms_join(&carver->rooms, generation->maze.grid, room, mz_point_moved(room, MZ_EAST));
  }
  carver->here = room;
  if (self->links[x].after != x && !is_last_row && mz_random_below(&generation->random, 2) == 0) {
    /* The room below starts a group of its own. */
    link_up(self, self->links[x].before, self->links[x].after);
    link_up(self, x, x);
  } else if (!is_last_row) {
    carver->here.y++;
  }
  mz_carver_join(carver, room);
}

static void destroy(MzGeneration *generation) {
  g_free(((Eller *)generation)->links);
  mz_carver_destroy(generation);
}

const MzGenerator mz_eller = {
    .id = "eller",
    .name = N_("Eller"),
    .character = N_("Built one row at a time, remembering only the last row."),
    .size = sizeof(Eller),
    .start = start,
    .step = step,
    .destroy = destroy,
};
