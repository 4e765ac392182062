/* Value noise: random heights on a coarse lattice, blended smoothly. A step does one row. */
#include "mz-finishes.h"

enum {
  ONE = 1024, /* heights and shares are fractions of this */
  HILLS_A_SIDE = 5,
  NARROWEST_HILL = 6,
  WIDEST_HILL = 64,
};

static int get_height(guint64 key, int column, int row) {
  MzRandom random = {key + ((guint64)row << 32) + (guint64)column};
  return (int)mz_random_below(&random, ONE);
}

/* The share t is eased to 3t² − 2t³, so that the lattice leaves no creases. */
static int blend(int from, int to, int offset, int spacing) {
  const gint64 t = offset * ONE / spacing;
  const int share = (int)(t * t * (3 * (gint64)ONE - 2 * t) / ONE / ONE);
  return (from * (ONE - share) + to * share) / ONE;
}

static int get_height_at(guint64 key, int column, int y, int spacing) {
  return blend(get_height(key, column, y / spacing), get_height(key, column, y / spacing + 1),
               y % spacing, spacing);
}

void mz_terrain_step(MzGeneration *generation) {
  const MzMaze *maze = &generation->maze;
  MzGrid *grid = maze->grid;
  const int side = MAX(grid->width, grid->height);
  const int spacing = CLAMP(side / HILLS_A_SIDE, NARROWEST_HILL, WIDEST_HILL);
  const int highest = generation->recipe.terrain;
  const guint64 key = generation->random.state;
  const int y = (int)generation->done;
  for (int x = 0; x < grid->width; x++) {
    const MzPoint point = {x, y};
    if (mz_grid_get(grid, point) == MZ_WALL || mz_point_equal(point, maze->start) ||
        mz_point_equal(point, maze->goal))
      continue;
    const int height = blend(get_height_at(key, x / spacing, y, spacing),
                             get_height_at(key, x / spacing + 1, y, spacing), x % spacing, spacing);
    /* Blending makes the extremes rare, so the middle three quarters are spread over the costs. */
    const int cost = MZ_FLOOR + (height - ONE / 8) * highest / (ONE * 3 / 4);
    mz_grid_set(grid, point, CLAMP(cost, MZ_FLOOR, highest));
  }
  generation->cursor = (MzPoint){0, y};
  generation->total = grid->height;
  generation->finished = ++generation->done == generation->total;
}
