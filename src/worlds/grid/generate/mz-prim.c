/* Prim's algorithm: of all the rooms that border on the maze, join a random one to it. */
#include "mz-carver.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

typedef struct {
  MzCarver carver;
  guint32 *border; /* the rooms that are marked as waiting */
  guint32 count;
} Prim;

static void start(MzGeneration *generation) {
  mz_carver_start_anywhere(generation);
  mz_memory_need(generation->total * sizeof(guint32));
  ((Prim *)generation)->border = g_new(guint32, generation->total);
}

static void step(MzGeneration *generation) {
  Prim *self = (Prim *)generation;
  MzCarver *carver = &self->carver;
  MzPoint room = carver->here;
  if (generation->done > 0) {
    guint32 *chosen = &self->border[mz_random_below(&generation->random, self->count)];
    room = carver->here = mz_carver_room(carver, *chosen);
    *chosen = self->border[--self->count];
    mz_carver_choose(carver, 1U << MZ_ROOM_JOINED, &carver->here);
  }
  mz_carver_join(carver, room);
  while (mz_carver_choose(carver, 1U << MZ_ROOM_UNVISITED, &room)) {
    *mz_carver_mark(carver, room) = MZ_ROOM_WAITING;
    self->border[self->count++] = mz_carver_index(carver, room);
  }
}

static void destroy(MzGeneration *generation) {
  g_free(((Prim *)generation)->border);
  mz_carver_destroy(generation);
}

const MzGenerator mz_prim = {
    .id = "prim",
    .name = N_("Prim"),
    .character = N_("Many short dead ends that spread out from one point."),
    .size = sizeof(Prim),
    .start = start,
    .step = step,
    .destroy = destroy,
};
