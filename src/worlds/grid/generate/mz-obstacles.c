/* Scattered obstacles: an exact share of the cells between two opposite corners become walls, every
 * choice of them being equally likely. */
#include "mz-generator.h"

#include <glib/gi18n.h>

typedef struct {
  MzGeneration generation;
  guint32 walls; /* still to be placed */
} Obstacles;

static void start(MzGeneration *generation) {
  MzGrid *grid = generation->maze.grid;
  const guint64 size = mz_grid_size(grid);
  memset(grid->cells, MZ_FLOOR, size);
  generation->total = MAX(size, 2) - 2;
  ((Obstacles *)generation)->walls =
      (guint32)MIN(size * generation->recipe.density / 100, generation->total);
}

static void step(MzGeneration *generation) {
  Obstacles *self = (Obstacles *)generation;
  MzGrid *grid = generation->maze.grid;
  for (int work = 0; work < MZ_WORK_PER_STEP && self->walls > 0; work++) {
    const guint32 left = (guint32)(generation->total - generation->done++);
    if (mz_random_below(&generation->random, left) < self->walls) {
      grid->cells[generation->done] = MZ_WALL;
      self->walls--;
      break;
    }
  }
  generation->cursor = mz_grid_point(grid, (MzCell)generation->done);
  if (self->walls == 0) {
    generation->maze.start = (MzPoint){0, 0};
    generation->maze.goal = (MzPoint){grid->width - 1, grid->height - 1};
    generation->finished = TRUE;
  }
}

const MzGenerator mz_obstacles = {
    .id = "obstacles",
    .name = N_("Scattered obstacles"),
    .character = N_("An open field with single walls strewn across it, and many routes."),
    .density = 30,
    .needs_tunnel = TRUE,
    .size = sizeof(Obstacles),
    .start = start,
    .step = step,
};
