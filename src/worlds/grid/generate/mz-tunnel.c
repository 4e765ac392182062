/* Floods out from the goal, going through a wall only when no floor is left to flood, and then digs
 * along the way back from the start. */
#include "mz-finishes.h"
#include "mz-memory.h"

struct MzTunnel {
  MzArea area;
  guint8 *ways; /* for each cell: 0, or the MzDirection in which the flood entered it, plus 1 */
  /* Cells to flood from: a queue of walls at the front, and a stack of floor at the back. */
  MzCell *waiting;
  gsize first_wall;
  gsize end_of_walls;
  gsize top_floor;
  MzPoint digger;
};

static void reach(MzTunnel *self, const MzGrid *grid, MzPoint point, MzDirection direction) {
  const MzCell cell = mz_grid_cell(grid, point);
  if (!mz_area_contains(self->area, point) || self->ways[cell] != 0)
    return;
  self->ways[cell] = direction + 1;
  self->waiting[grid->cells[cell] == MZ_WALL ? self->end_of_walls++ : --self->top_floor] = cell;
}

MzTunnel *mz_tunnel_new(const MzGrid *grid) {
  const gsize size = mz_grid_size(grid);
  mz_memory_need(size * (1 + sizeof(MzCell)));
  MzTunnel *self = g_new0(MzTunnel, 1);
  self->ways = g_malloc0(size);
  self->waiting = g_new0(MzCell, size);
  self->top_floor = size;
  self->digger = MZ_NO_POINT;
  return self;
}

static void begin(MzTunnel *self, const MzMaze *maze) {
  /* A frame that has both ends inside it stays whole. */
  self->area = mz_rooms_get_interior(maze->grid);
  if (!mz_area_contains(self->area, maze->start) || !mz_area_contains(self->area, maze->goal))
    self->area = (MzArea){{0, 0}, {maze->grid->width - 1, maze->grid->height - 1}};
  self->digger = maze->start;
  reach(self, maze->grid, maze->goal, MZ_NORTH);
}

void mz_tunnel_free(MzTunnel *tunnel) {
  g_free(tunnel->ways);
  g_free(tunnel->waiting);
  g_free(tunnel);
}

static MzPoint flood(MzTunnel *self, const MzGrid *grid) {
  const gsize index = self->top_floor < mz_grid_size(grid) ? self->top_floor++ : self->first_wall++;
  const MzPoint point = mz_grid_point(grid, self->waiting[index]);
  for (int direction = 0; direction < MZ_STRAIGHT_DIRECTIONS; direction++)
    reach(self, grid, mz_point_moved(point, direction), direction);
  return point;
}

void mz_tunnel_step(MzGeneration *generation) {
  static const MzDirection opposites[MZ_STRAIGHT_DIRECTIONS] = {MZ_SOUTH, MZ_NORTH, MZ_EAST,
                                                                MZ_WEST};
  MzGrid *grid = generation->maze.grid;
  MzTunnel *self = generation->tunnel;
  if (!mz_point_is_set(self->digger))
    begin(self, &generation->maze);
  generation->total = mz_grid_size(grid);
  for (int work = 0; work < MZ_WORK_PER_STEP && !generation->finished; work++) {
    const guint8 way = self->ways[mz_grid_cell(grid, self->digger)];
    if (way == 0) {
      generation->cursor = flood(self, grid);
      generation->done++;
    } else if (mz_point_equal(self->digger, generation->maze.goal)) {
      generation->finished = TRUE;
    } else {
      generation->cursor = self->digger = mz_point_moved(self->digger, opposites[way - 1]);
      if (mz_grid_get(grid, self->digger) == MZ_WALL) {
        mz_grid_set(grid, self->digger, MZ_FLOOR);
        return;
      }
    }
  }
}
