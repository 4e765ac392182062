/* Kruskal's algorithm: take the walls in random order, and open each one that parts two rooms which
 * are not yet connected. */
#include "mz-carver.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

enum {
  WALLS_PER_STEP = 256 /* few, because each is far from the last in memory */
};

typedef struct {
  MzCarver carver;
  guint32
      *walls; /* those not yet tried: twice a room's index for its east wall, plus 1 for south */
  guint32 count;
  gint32 *parents; /* a forest of connected rooms; a root holds its tree's size, negated */
} Kruskal;

static void start(MzGeneration *generation) {
  Kruskal *self = (Kruskal *)generation;
  mz_carver_start(generation);
  mz_memory_need(generation->total * (2 * sizeof(guint32) + sizeof(gint32)));
  self->walls = g_new(guint32, 2 * generation->total);
  self->parents = g_new(gint32, generation->total);
  for (guint32 index = 0; index < generation->total; index++) {
    const MzPoint room = mz_carver_room(&self->carver, index);
    self->parents[index] = -1;
    if (room.x + 1 < self->carver.rooms.across.count)
      self->walls[self->count++] = 2 * index;
    if (room.y + 1 < self->carver.rooms.down.count)
      self->walls[self->count++] = 2 * index + 1;
  }
}

static gint32 find_root(const Kruskal *self, MzPoint room) {
  gint32 index = (gint32)mz_carver_index(&self->carver, room);
  while (self->parents[index] >= 0)
    index = self->parents[index];
  return index;
}

static gboolean try_wall(Kruskal *self) {
  MzCarver *carver = &self->carver;
  guint32 *chosen = &self->walls[mz_random_below(&carver->generation.random, self->count)];
  mz_carver_move(carver, mz_carver_room(carver, *chosen / 2));
  const MzPoint beyond = mz_point_moved(carver->here, *chosen % 2 == 0 ? MZ_EAST : MZ_SOUTH);
  *chosen = self->walls[--self->count];
  const gint32 a = find_root(self, carver->here);
  const gint32 b = find_root(self, beyond);
  if (a == b)
    return FALSE;
  const gint32 larger = self->parents[a] <= self->parents[b] ? a : b;
  const gint32 smaller = larger == a ? b : a;
  self->parents[larger] += self->parents[smaller];
  self->parents[smaller] = larger;
  mz_carver_join(carver, beyond);
  return TRUE;
}

static void step(MzGeneration *generation) {
  Kruskal *self = (Kruskal *)generation;
  /* There is one room more than there are walls to open. */
  if (generation->done == 0) {
    mz_carver_join(&self->carver, self->carver.here);
    return;
  }
  for (int tried = 0; tried < WALLS_PER_STEP; tried++)
    if (try_wall(self))
      return;
}

static void destroy(MzGeneration *generation) {
  g_free(((Kruskal *)generation)->walls);
  g_free(((Kruskal *)generation)->parents);
  mz_carver_destroy(generation);
}

const MzGenerator mz_kruskal = {
    .id = "kruskal",
    .name = N_("Kruskal"),
    .character = N_("An even texture of short dead ends, grown everywhere at once."),
    .size = sizeof(Kruskal),
    .start = start,
    .step = step,
    .destroy = destroy,
};
