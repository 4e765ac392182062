#include "mz-picture-reduce.h"

#include "mz-picture-ruling.h"

enum {
  SHORTEST_OUTER_WALL = 5,
  MOST_DOORS = 2,
  OUTER_WALL_PERCENT = 75,
  CHINKED_WALL_PERCENT = 95,
  STRAY_PERCENT = 8,    /* of edges that noise may put off the lattice */
  CONVINCING_CELLS = 9, /* with this many each way, cells may be less square */
  LEAST_FLOOR = 8,      /* one cell in so many */
  THIN = 3,             /* a wall and a corridor are over so many times as wide as a thin wall */
  SLACK = 2,            /* pixels by which an edge may be out of place */
};

/* From `first` up to but not including `end`. */
typedef struct {
  MzPoint first;
  MzPoint end;
} Box;

static gsize measure_box(Box box) {
  return (gsize)(box.end.x - box.first.x) * (box.end.y - box.first.y);
}

static gsize count_walls(const MzGrid *grid, Box box) {
  gsize count = 0;
  for (int y = box.first.y; y < box.end.y; y++)
    for (int x = box.first.x; x < box.end.x; x++)
      count += grid->cells[mz_grid_cell(grid, (MzPoint){x, y})] == MZ_WALL;
  return count;
}

/* Empty, with `end` at 0, if there are no walls. */
static Box find_walls(const MzGrid *grid) {
  Box box = {{grid->width, grid->height}, {0, 0}};
  for (int y = 0; y < grid->height; y++) {
    const guint8 *row = &grid->cells[mz_grid_cell(grid, (MzPoint){0, y})];
    const guint8 *first = memchr(row, MZ_WALL, grid->width);
    if (first == NULL)
      continue;
    int end = grid->width;
    while (row[end - 1] != MZ_WALL)
      end--;
    box = (Box){{MIN(box.first.x, (int)(first - row)), MIN(box.first.y, y)},
                {MAX(box.end.x, end), y + 1}};
  }
  return box;
}

/* Whether more than a quarter of the floor among the walls has a wall somewhere on all four sides.
 * Otherwise they are obstacles in a field, and the way round them is part of the maze. */
static gboolean walls_enclose(const MzGrid *grid, Box walls) {
  g_autofree int *lowest = g_new0(int, grid->width);
  for (int y = walls.first.y; y < walls.end.y; y++) {
    const guint8 *row = &grid->cells[mz_grid_cell(grid, (MzPoint){0, y})];
    for (int x = walls.first.x; x < walls.end.x; x++)
      lowest[x] = row[x] == MZ_WALL ? y : lowest[x];
  }
  g_autofree guint8 *is_covered = g_new0(guint8, grid->width);
  gsize open = 0;
  gsize enclosed = 0;
  for (int y = walls.first.y; y < walls.end.y; y++) {
    const guint8 *row = &grid->cells[mz_grid_cell(grid, (MzPoint){0, y})];
    gsize so_far = 0; /* counts once a wall follows it */
    gsize in_row = 0;
    gboolean has_left = FALSE;
    for (int x = walls.first.x; x < walls.end.x; x++) {
      const gboolean is_wall = row[x] == MZ_WALL;
      has_left |= is_wall;
      is_covered[x] |= is_wall;
      open += !is_wall;
      so_far += !is_wall && has_left && is_covered[x] && y < lowest[x];
      in_row = is_wall ? so_far : in_row;
    }
    enclosed += in_row;
  }
  return 4 * enclosed > open;
}

/* It has a door or two at most, or mere chinks. A line with more is one of the maze's own. */
static gboolean is_outer_wall(const MzGrid *grid, Box line) {
  gsize walls = 0;
  int doors = 0;
  gboolean was_wall = TRUE;
  for (int y = line.first.y; y < line.end.y; y++)
    for (int x = line.first.x; x < line.end.x; x++) {
      const gboolean is_wall = mz_grid_get(grid, (MzPoint){x, y}) == MZ_WALL;
      walls += is_wall;
      doors += was_wall && !is_wall;
      was_wall = is_wall;
    }
  const gsize percent = doors <= MOST_DOORS ? OUTER_WALL_PERCENT : CHINKED_WALL_PERCENT;
  return measure_box(line) >= SHORTEST_OUTER_WALL && 100 * walls >= percent * measure_box(line);
}

static gboolean is_outside(Box box, MzPoint end) {
  return mz_point_is_set(end) &&
         (end.x < box.first.x || end.y < box.first.y || end.x >= box.end.x || end.y >= box.end.y);
}

/* Light that goes all the way round and holds no end is a margin. Any other is a margin only beyond
 * an outer wall, since a maze may well be open on some side. */
static Box find_maze(const MzMaze *maze, Box walls) {
  const MzGrid *grid = maze->grid;
  const MzPoint first = walls.first;
  const MzPoint end = walls.end;
  if (first.x > 0 && first.y > 0 && end.x < grid->width && end.y < grid->height &&
      !is_outside(walls, maze->start) && !is_outside(walls, maze->goal))
    return walls;
  return (Box){{is_outer_wall(grid, (Box){first, {first.x + 1, end.y}}) ? first.x : 0,
                is_outer_wall(grid, (Box){first, {end.x, first.y + 1}}) ? first.y : 0},
               {is_outer_wall(grid, (Box){{end.x - 1, first.y}, end}) ? end.x : grid->width,
                is_outer_wall(grid, (Box){{first.x, end.y - 1}, end}) ? end.y : grid->height}};
}

static MzPoint move_into(Box box, MzPoint end) {
  if (!mz_point_is_set(end))
    return end;
  return (MzPoint){CLAMP(end.x, box.first.x, box.end.x - 1) - box.first.x,
                   CLAMP(end.y, box.first.y, box.end.y - 1) - box.first.y};
}

gboolean mz_picture_crop(MzMaze *maze) {
  const Box walls = find_walls(maze->grid);
  if (walls.end.y == 0)
    return FALSE;
  const Box box = find_maze(maze, walls);
  if (measure_box(box) == mz_grid_size(maze->grid) || !walls_enclose(maze->grid, walls))
    return FALSE;
  MzGrid *grid = mz_grid_new(box.end.x - box.first.x, box.end.y - box.first.y, MZ_WALL);
  for (int y = 0; y < grid->height; y++)
    memcpy(&grid->cells[mz_grid_cell(grid, (MzPoint){0, y})],
           &maze->grid->cells[mz_grid_cell(maze->grid, (MzPoint){box.first.x, box.first.y + y})],
           grid->width);
  mz_grid_unref(maze->grid);
  *maze = (MzMaze){grid, move_into(box, maze->start), move_into(box, maze->goal)};
  return TRUE;
}

typedef struct {
  const MzGrid *pixels;
  MzLattice across;
  MzLattice down;
  gboolean is_ruled; /* so only the middle of each cell counts */
} Overlay;

static void overlay_clear(Overlay *self) {
  mz_lattice_clear(&self->across);
  mz_lattice_clear(&self->down);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Overlay, overlay_clear)

static Box locate_cell(const Overlay *self, MzPoint cell) {
  return (Box){{self->across.lines[cell.x], self->down.lines[cell.y]},
               {self->across.lines[cell.x + 1], self->down.lines[cell.y + 1]}};
}

static MzGrid *vote(const Overlay *self) {
  MzGrid *grid = mz_grid_new(self->across.count, self->down.count, MZ_WALL);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      Box box = locate_cell(self, (MzPoint){x, y});
      const int rim =
          self->is_ruled ? MIN(box.end.x - box.first.x, box.end.y - box.first.y) / 4 : 0;
      box = (Box){{box.first.x + rim, box.first.y + rim}, {box.end.x - rim, box.end.y - rim}};
      if (2 * count_walls(self->pixels, box) < measure_box(box))
        mz_grid_set(grid, (MzPoint){x, y}, MZ_FLOOR);
    }
  }
  return grid;
}

/* −1 or 1 for a pixel that may belong to the cell before or after, and 0 in the cell's middle. A
 * cell two pixels thick has no middle, so one of them may lean only while the other stands firm. */
static int find_leaning(int pixel, int first, int end, gboolean is_opposite_firm) {
  const int slack = end - first == 2 ? is_opposite_firm : MIN(SLACK, (end - first - 1) / 2);
  return (pixel >= end - slack) - (pixel < first + slack);
}

static gboolean cell_is(const MzGrid *grid, MzPoint cell, guint8 value) {
  return mz_grid_contains(grid, cell) && mz_grid_get(grid, cell) == value;
}

/* Whether the pixels that lost the vote are mere specks or the blurred edge of a neighbour, rather
 * than a wall or a door that would vanish. */
static gboolean explains_cell(const Overlay *self, const MzGrid *grid, MzPoint cell) {
  const Box box = locate_cell(self, cell);
  const guint8 value = mz_grid_get(grid, cell);
  int unexplained = 0;
  for (int y = box.first.y; y < box.end.y; y++) {
    for (int x = box.first.x; x < box.end.x; x++) {
      const guint8 pixel = self->pixels->cells[mz_grid_cell(self->pixels, (MzPoint){x, y})];
      if (pixel == value)
        continue;
      const MzPoint opposite = {box.first.x + box.end.x - 1 - x, box.first.y + box.end.y - 1 - y};
      const MzPoint other = {
          cell.x + find_leaning(x, box.first.x, box.end.x,
                                cell_is(self->pixels, (MzPoint){opposite.x, y}, value)),
          cell.y + find_leaning(y, box.first.y, box.end.y,
                                cell_is(self->pixels, (MzPoint){x, opposite.y}, value))};
      unexplained += !cell_is(grid, other, pixel) &&
                     !cell_is(grid, (MzPoint){other.x, cell.y}, pixel) &&
                     !cell_is(grid, (MzPoint){cell.x, other.y}, pixel);
    }
  }
  return unexplained <= MIN(box.end.x - box.first.x, box.end.y - box.first.y) / 2 + 1;
}

static gboolean explains(const Overlay *self, const MzGrid *grid) {
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (!explains_cell(self, grid, (MzPoint){x, y}))
        return FALSE;
  return TRUE;
}

/* A few edges fit some lattice by chance, but seldom the same one both ways. */
static gboolean is_convincing(const Overlay *self) {
  const gint64 wide = (gint64)self->pixels->width * self->down.count;
  const gint64 high = (gint64)self->pixels->height * self->across.count;
  const int fewest = MIN(self->across.count, self->down.count);
  const int ratio = fewest >= CONVINCING_CELLS ? 2 : 4;
  return fewest > 0 && ratio * ABS(wide - high) <= MIN(wide, high);
}

static gboolean has_thin_walls(const MzLattice *lattice) {
  return lattice->count % 2 == 1 && lattice->lines[2] > THIN * lattice->lines[1] &&
         lattice->lines[4] - lattice->lines[2] > THIN * (lattice->lines[3] - lattice->lines[2]);
}

/* Lines that are drawn one by one may fade where they meet, but such a chink is no door. */
static void close_posts(const Overlay *self, MzGrid *grid) {
  if (MIN(grid->width, grid->height) < SHORTEST_OUTER_WALL || !has_thin_walls(&self->across) ||
      !has_thin_walls(&self->down))
    return;
  for (int y = 0; y < grid->height; y += 2)
    for (int x = 0; x < grid->width; x += 2)
      if (cell_is(grid, (MzPoint){x - 1, y}, MZ_WALL) ||
          cell_is(grid, (MzPoint){x + 1, y}, MZ_WALL) ||
          cell_is(grid, (MzPoint){x, y - 1}, MZ_WALL) ||
          cell_is(grid, (MzPoint){x, y + 1}, MZ_WALL))
        mz_grid_set(grid, (MzPoint){x, y}, MZ_WALL);
}

static MzPoint find_cell(const Overlay *self, MzPoint end) {
  if (!mz_point_is_set(end))
    return end;
  return (MzPoint){mz_lattice_find(&self->across, end.x), mz_lattice_find(&self->down, end.y)};
}

static void replace(MzMaze *maze, const Overlay *overlay, MzGrid *grid) {
  mz_grid_unref(maze->grid);
  *maze = (MzMaze){grid, find_cell(overlay, maze->start), find_cell(overlay, maze->goal)};
}

static void count_edges(const MzGrid *pixels, guint32 *across, guint32 *down) {
  const int width = pixels->width;
  for (int y = 0; y < pixels->height; y++) {
    const guint8 *row = &pixels->cells[mz_grid_cell(pixels, (MzPoint){0, y})];
    const guint8 *above = y > 0 ? row - width : row;
    guint32 changes = row[0] != above[0];
    for (int x = 1; x < width; x++) {
      across[x] += row[x] != row[x - 1];
      changes += row[x] != above[x];
    }
    down[y] = changes;
  }
}

static MzLattice divide(int length, int cell_size) {
  return mz_lattice_new_even(length, MAX(1, (length + cell_size / 2) / cell_size));
}

/* The side of the largest squares that the picture is exactly made of, or 1. */
static int find_exact_size(const MzGrid *pixels, const guint32 *across, const guint32 *down) {
  int size = mz_lattice_find_divisor(across, pixels->width, 0);
  const gboolean is_blank = size == pixels->width;
  size = mz_lattice_find_divisor(down, pixels->height, size);
  return is_blank || MIN(pixels->width, pixels->height) < MZ_LATTICE_FEWEST_CELLS * size ? 1 : size;
}

/* Thin walls of 2 pixels make exact squares too, but far more of them than there are cells. */
static gboolean beats_exact(const Overlay *self, int exact_size) {
  return exact_size == 1 || (4 * self->across.count * exact_size < 3 * self->pixels->width &&
                             4 * self->down.count * exact_size < 3 * self->pixels->height);
}

static gboolean reduce_by(MzMaze *maze, int cell_size) {
  const MzGrid *pixels = maze->grid;
  if (cell_size == 1)
    return FALSE;
  g_auto(Overlay) overlay = {pixels, divide(pixels->width, cell_size),
                             divide(pixels->height, cell_size), FALSE};
  replace(maze, &overlay, vote(&overlay));
  return TRUE;
}

/* Blocks that are all wall, between light lines, are buildings between streets. */
static gboolean reduce_ruled(MzMaze *maze) {
  g_auto(Overlay) overlay = {.pixels = maze->grid, .is_ruled = TRUE};
  if (!mz_ruling_find(maze->grid, &overlay.across, &overlay.down))
    return FALSE;
  g_autoptr(MzGrid) grid = vote(&overlay);
  if (mz_grid_count(grid, MZ_FLOOR) < mz_grid_size(grid) / LEAST_FLOOR + 1)
    return FALSE;
  replace(maze, &overlay, g_steal_pointer(&grid));
  return TRUE;
}

gboolean mz_picture_reduce(MzMaze *maze, int cell_size) {
  const MzGrid *pixels = maze->grid;
  if (cell_size > 0)
    return reduce_by(maze, cell_size);
  if (reduce_ruled(maze))
    return TRUE;
  g_autofree guint32 *across = g_new0(guint32, pixels->width + 1);
  g_autofree guint32 *down = g_new0(guint32, pixels->height + 1);
  count_edges(pixels, across, down);
  const int exact_size = find_exact_size(pixels, across, down);
  for (int strays = 0; strays <= STRAY_PERCENT; strays += STRAY_PERCENT) {
    g_auto(Overlay) overlay = {pixels, mz_lattice_fit(across, pixels->width, strays),
                               mz_lattice_fit(down, pixels->height, strays), FALSE};
    g_autoptr(MzGrid) grid =
        is_convincing(&overlay) && beats_exact(&overlay, exact_size) ? vote(&overlay) : NULL;
    if (grid != NULL && explains(&overlay, grid)) {
      close_posts(&overlay, grid);
      replace(maze, &overlay, g_steal_pointer(&grid));
      return TRUE;
    }
  }
  return reduce_by(maze, exact_size);
}
