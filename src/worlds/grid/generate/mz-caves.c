/* Caves: fill the grid with noise, then smooth it a few times by giving each cell the majority of
 * the nine around it. A step does one row. */
#include "mz-generator.h"

#include <glib/gi18n.h>

enum {
  SMOOTHINGS = 4,
  MAJORITY = 5,
};

typedef struct {
  MzGeneration generation;
  MzArea interior;
  guint8 *above;   /* the row above, as it was before this pass */
  guint8 *columns; /* the floor in each column of three, with a spare column at each end */
  MzArea ends;     /* the floor cells nearest to the two corners, once there are any */
} Caves;

static int count_rows(const Caves *self) {
  return self->interior.last.y - self->interior.first.y + 1;
}

static void start(MzGeneration *generation) {
  Caves *self = (Caves *)generation;
  self->interior = mz_rooms_get_interior(generation->maze.grid);
  self->above = g_malloc0(generation->recipe.width);
  self->columns = g_malloc0(generation->recipe.width + 2);
  self->ends = (MzArea){MZ_NO_POINT, MZ_NO_POINT};
  generation->total = (guint64)count_rows(self) * (1 + SMOOTHINGS);
}

static void fill_row(Caves *self, guint8 *row) {
  MzGeneration *generation = &self->generation;
  for (int x = self->interior.first.x; x <= self->interior.last.x; x++)
    row[x] = (int)mz_random_below(&generation->random, 100) < generation->recipe.density ? MZ_WALL
                                                                                         : MZ_FLOOR;
}

static void smooth_row(Caves *self, guint8 *row, int y) {
  const MzGrid *grid = self->generation.maze.grid;
  for (int x = 0; x < grid->width; x++) {
    self->columns[x + 1] = (y > self->interior.first.y ? self->above[x] : MZ_WALL) + row[x] +
                           mz_grid_get(grid, (MzPoint){x, y + 1});
    self->above[x] = row[x];
  }
  for (int x = self->interior.first.x; x <= self->interior.last.x; x++)
    row[x] = self->columns[x] + self->columns[x + 1] + self->columns[x + 2] >= MAJORITY ? MZ_FLOOR
                                                                                        : MZ_WALL;
}

static void look_for_ends(Caves *self, const guint8 *row, int y) {
  MzArea *ends = &self->ends;
  for (int x = self->interior.first.x; x <= self->interior.last.x; x++) {
    if (row[x] == MZ_WALL)
      continue;
    if (!mz_point_is_set(ends->first) || x + y < ends->first.x + ends->first.y)
      ends->first = (MzPoint){x, y};
    if (x + y >= ends->last.x + ends->last.y)
      ends->last = (MzPoint){x, y};
  }
}

static void step(MzGeneration *generation) {
  Caves *self = (Caves *)generation;
  MzMaze *maze = &generation->maze;
  const int pass = (int)generation->done / count_rows(self);
  const int y = self->interior.first.y + (int)generation->done % count_rows(self);
  guint8 *row = &maze->grid->cells[mz_grid_cell(maze->grid, (MzPoint){0, y})];
  if (pass == 0)
    fill_row(self, row);
  else
    smooth_row(self, row, y);
  if (pass == SMOOTHINGS)
    look_for_ends(self, row, y);
  generation->cursor = (MzPoint){self->interior.first.x, y};
  if (++generation->done == generation->total) {
    const MzArea ends =
        mz_point_equal(self->ends.first, self->ends.last) ? self->interior : self->ends;
    maze->start = ends.first;
    maze->goal = ends.last;
    mz_grid_set(maze->grid, maze->start, MZ_FLOOR);
    mz_grid_set(maze->grid, maze->goal, MZ_FLOOR);
    generation->finished = TRUE;
  }
}

static void destroy(MzGeneration *generation) {
  g_free(((Caves *)generation)->above);
  g_free(((Caves *)generation)->columns);
}

const MzGenerator mz_caves = {
    .id = "caves",
    .name = N_("Caves"),
    .character = N_("Rounded caverns with wide spaces and narrow passes."),
    .density = 45,
    .needs_tunnel = TRUE,
    .size = sizeof(Caves),
    .start = start,
    .step = step,
    .destroy = destroy,
};
