#include "mz-reference-run.h"

#include <stdlib.h>

gint64 mz_reference_length(const MzOptions *options, gboolean diagonal) {
  if (options->costs == MZ_COSTS_EXACT)
    return diagonal ? 665857 : 470832;
  if (options->costs == MZ_COSTS_10_14)
    return diagonal ? 14 : 10;
  return 1;
}

static gboolean may_pass_corner(const MzOptions *options, int walls) {
  if (!options->diagonals || options->corners == MZ_CORNERS_NEVER)
    return walls == 0;
  return options->corners == MZ_CORNERS_ALWAYS || walls <= 1;
}

static gboolean is_wall(const MzGrid *grid, int x, int y) {
  return mz_grid_get(grid, (MzPoint){x, y}) == MZ_WALL;
}

gint64 mz_reference_move(const MzGrid *grid, const MzOptions *options, MzPoint from, MzPoint to) {
  const gboolean diagonal = from.x != to.x && from.y != to.y;
  if (MAX(abs(from.x - to.x), abs(from.y - to.y)) != 1 || is_wall(grid, to.x, to.y))
    return -1;
  if (diagonal &&
      !(options->diagonals &&
        may_pass_corner(options, is_wall(grid, from.x, to.y) + is_wall(grid, to.x, from.y))))
    return -1;
  return mz_reference_length(options, diagonal) * mz_grid_get(grid, to);
}

/* Which side of the line a point lies on, or 0 on it. The point is in half cells. */
static int side_of(MzPoint from, MzPoint to, int x, int y) {
  const int cross = (to.x - from.x) * (y - 2 * from.y) - (to.y - from.y) * (x - 2 * from.x);
  return (cross > 0) - (cross < 0);
}

static gboolean crosses_cell(MzPoint from, MzPoint to, int x, int y) {
  int lowest = 0;
  int highest = 0;
  for (int corner = 0; corner < 4; corner++) {
    const int side = side_of(from, to, 2 * x - 1 + corner % 2 * 2, 2 * y - 1 + corner / 2 * 2);
    lowest = MIN(lowest, side);
    highest = MAX(highest, side);
  }
  return lowest < 0 && highest > 0;
}

gboolean mz_reference_sees(const MzGrid *grid, const MzOptions *options, MzPoint from, MzPoint to) {
  const MzPoint last = {MAX(from.x, to.x), MAX(from.y, to.y)};
  for (int y = MIN(from.y, to.y); y <= last.y; y++) {
    for (int x = MIN(from.x, to.x); x <= last.x; x++) {
      if (is_wall(grid, x, y) && crosses_cell(from, to, x, y))
        return FALSE;
      const int walls = is_wall(grid, x, y) + is_wall(grid, x + 1, y) + is_wall(grid, x, y + 1) +
                        is_wall(grid, x + 1, y + 1);
      if (x < last.x && y < last.y && side_of(from, to, 2 * x + 1, 2 * y + 1) == 0 &&
          !may_pass_corner(options, walls))
        return FALSE;
    }
  }
  return TRUE;
}

MzPoint mz_reference_neighbour(const MzOptions *options, MzPoint at, int place) {
  static const MzPoint steps[] = {
      [MZ_NORTH] = {0, -1},      [MZ_SOUTH] = {0, 1},        [MZ_WEST] = {-1, 0},
      [MZ_EAST] = {1, 0},        [MZ_NORTH_WEST] = {-1, -1}, [MZ_NORTH_EAST] = {1, -1},
      [MZ_SOUTH_WEST] = {-1, 1}, [MZ_SOUTH_EAST] = {1, 1},
  };
  const MzPoint step = steps[options->order[place]];
  return (MzPoint){at.x + step.x, at.y + step.y};
}

gboolean mz_reference_is(const MzOptions *options, const char *id) {
  return g_str_equal(options->algorithm->id, id);
}

gboolean mz_reference_has_terrain(const MzGrid *grid) {
  return mz_grid_count(grid, MZ_WALL) + mz_grid_count(grid, MZ_FLOOR) < mz_grid_size(grid);
}

gboolean mz_reference_refuses(const MzGrid *grid, const MzOptions *options) {
  if (mz_reference_is(options, "jps"))
    return mz_reference_has_terrain(grid) ||
           (options->diagonals && options->corners != MZ_CORNERS_NEVER);
  return mz_reference_is(options, "theta") &&
         (mz_reference_has_terrain(grid) || options->costs != MZ_COSTS_EXACT);
}

static gint64 floor_root(gint64 square) {
  gint64 root = 0;
  for (gint64 bit = 1 << 30; bit > 0; bit /= 2)
    if ((root + bit) * (root + bit) <= square)
      root += bit;
  return root;
}

gint64 mz_reference_h(const MzReference *self, MzPoint at) {
  const MzOptions *options = self->options;
  const MzPoint goal = self->maze->goal;
  const gint64 a = MIN(abs(at.x - goal.x), abs(at.y - goal.y));
  const gint64 b = MAX(abs(at.x - goal.x), abs(at.y - goal.y));
  const gint64 s = mz_reference_length(options, FALSE);
  const gint64 manhattan = s * (a + b);
  const gint64 octile = mz_reference_length(options, TRUE) * a + s * (b - a);
  switch (self->blind ? MZ_HEURISTIC_ZERO : options->heuristic) {
  case MZ_HEURISTIC_AUTO:
    return options->diagonals ? octile : manhattan;
  case MZ_HEURISTIC_MANHATTAN:
    return manhattan;
  case MZ_HEURISTIC_EUCLIDEAN:
    return floor_root(s * s * (a * a + b * b));
  case MZ_HEURISTIC_CHEBYSHEV:
    return s * b;
  case MZ_HEURISTIC_OCTILE:
    return octile;
  default:
    return 0;
  }
}

gint64 mz_reference_f(const MzReference *self, MzPoint at, gint64 g) {
  const gint64 h = mz_reference_h(self, at);
  return self->greedy ? h : (100 * g + self->options->weight * h) / 100;
}

/* Bellman and Ford's method, which has nothing in common with the searches under test. */
gint64 mz_reference_cheapest(const MzMaze *maze, const MzOptions *options) {
  const MzGrid *grid = maze->grid;
  g_autofree gint64 *costs = g_new(gint64, mz_grid_size(grid));
  g_autoptr(GArray) lowered = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  for (gsize i = 0; i < mz_grid_size(grid); i++)
    costs[i] = -1;
  costs[mz_grid_cell(grid, maze->start)] = 0;
  g_array_append_vals(lowered, &maze->start, 1);
  for (guint i = 0; i < lowered->len; i++) {
    const MzPoint at = g_array_index(lowered, MzPoint, i);
    for (int place = 0; place < MZ_DIRECTIONS; place++) {
      const MzPoint to = mz_reference_neighbour(options, at, place);
      const gint64 move = mz_reference_move(grid, options, at, to);
      if (move < 0)
        continue;
      const gint64 cost = costs[mz_grid_cell(grid, at)] + move;
      gint64 *known = &costs[mz_grid_cell(grid, to)];
      if (*known < 0 || cost < *known) {
        *known = cost;
        g_array_append_vals(lowered, &to, 1);
      }
    }
  }
  return costs[mz_grid_cell(grid, maze->goal)];
}
