/* What may follow a generator, in this order. Each function takes one step, counts its progress in
 * the generation's `done` and `total`, which start at 0, and sets `finished` at its end. */
#pragma once

#include "mz-generator.h"

/* Connects the ends by opening as few walls as possible. */
void mz_tunnel_step(MzGeneration *generation);
MzTunnel *mz_tunnel_new(const MzGrid *grid);
void mz_tunnel_free(MzTunnel *tunnel);

/* Opens the recipe's share of dead ends. */
void mz_loops_step(MzGeneration *generation);

/* Lays smooth terrain on the floor. The ends stay plain, so that text formats can mark them. */
void mz_terrain_step(MzGeneration *generation);
