/* The binary tree: join each room to the one above it or the one on its left. */
#include "mz-carver.h"

#include <glib/gi18n.h>

static void step(MzGeneration *generation) {
  MzCarver *self = (MzCarver *)generation;
  const MzPoint room = mz_carver_room(self, generation->done);
  self->here = room;
  /* In reading order, those two are the only neighbours that are joined already. */
  mz_carver_choose(self, 1U << MZ_ROOM_JOINED, &self->here);
  mz_carver_join(self, room);
}

const MzGenerator mz_binary_tree = {
    .id = "binary-tree",
    .name = N_("Binary tree"),
    .character = N_("Corridors along the top and the left, and a strong diagonal grain."),
    .size = sizeof(MzCarver),
    .start = mz_carver_start,
    .step = step,
    .destroy = mz_carver_destroy,
};
