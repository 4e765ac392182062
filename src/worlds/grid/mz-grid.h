/* A rectangle of walls and floor. Grids are shared between threads by reference, so only the
 * holder of the sole reference may write to one: see mz_grid_make_writable(). */
#pragma once

#include "mz-text.h"

enum {
  MZ_MAX_SIDE = 16384,
  MZ_MAX_CELLS = 67108864,
};

/* A cell holds MZ_WALL or its terrain cost, from MZ_FLOOR to MZ_MAX_TERRAIN. */
enum {
  MZ_WALL = 0,
  MZ_FLOOR = 1,
  MZ_MAX_TERRAIN = 9,
};

typedef struct {
  int x;
  int y;
} MzPoint;

#define MZ_NO_POINT ((MzPoint){-1, -1})

/* The index of a cell: y × width + x. */
typedef guint32 MzCell;

#define MZ_NO_CELL G_MAXUINT32

/* Where a robot's map lies in the world. All zeros for a grid that has no scale. */
typedef struct {
  double metres;    /* the side of a cell */
  double origin[3]; /* of the bottom left corner: x and y in metres, and a turn in radians */
} MzScale;

typedef struct {
  int width;
  int height;
  guint8 *cells;
  gatomicrefcount references;
  MzScale scale;
} MzGrid;

/* Fails, naming the limit, unless a grid of this size is allowed. */
gboolean mz_grid_check_size(gint64 width, gint64 height, GError **error);

/* The size must have passed mz_grid_check_size(). Only mz_grid_try_new() claims its own memory; for
 * a large grid, the caller of any other function here or in mz-maze.h claims a byte a cell. */
MzGrid *mz_grid_new(int width, int height, guint8 fill);
MzGrid *mz_grid_try_new(int width, int height, guint8 fill, GError **error);
MzGrid *mz_grid_ref(MzGrid *grid);
void mz_grid_unref(MzGrid *grid);

/* A copy of another size, anchored at the top left. New cells are floor. */
MzGrid *mz_grid_copy_resized(const MzGrid *grid, int width, int height);

/* Replaces *grid by a private copy if anything else holds a reference to it. */
void mz_grid_make_writable(MzGrid **grid);

/* The bytes that this would allocate. */
gsize mz_grid_measure_writing(MzGrid *grid);

gsize mz_grid_count(const MzGrid *grid, guint8 value);
gboolean mz_grid_equal(const MzGrid *a, const MzGrid *b);

/* As "(3, 4)", whatever the notation: for messages about files, which count so. */
const char *mz_point_write(char *buffer, MzPoint point);
#define MZ_POINT(point) mz_point_write((char[MZ_NUMBER_SIZE]){0}, point)

static inline gboolean mz_point_equal(MzPoint a, MzPoint b) {
  return a.x == b.x && a.y == b.y;
}

static inline gboolean mz_point_is_set(MzPoint point) {
  return !mz_point_equal(point, MZ_NO_POINT);
}

static inline gsize mz_grid_size(const MzGrid *grid) {
  return (gsize)grid->width * (gsize)grid->height;
}

static inline gboolean mz_grid_contains(const MzGrid *grid, MzPoint point) {
  return point.x >= 0 && point.y >= 0 && point.x < grid->width && point.y < grid->height;
}

static inline MzCell mz_grid_cell(const MzGrid *grid, MzPoint point) {
  return (MzCell)(point.y * grid->width + point.x);
}

static inline MzPoint mz_grid_point(const MzGrid *grid, MzCell cell) {
  return (MzPoint){(int)(cell % (MzCell)grid->width), (int)(cell / (MzCell)grid->width)};
}

/* Everything outside the grid reads as wall. */
static inline guint8 mz_grid_get(const MzGrid *grid, MzPoint point) {
  return mz_grid_contains(grid, point) ? grid->cells[mz_grid_cell(grid, point)] : MZ_WALL;
}

static inline void mz_grid_set(MzGrid *grid, MzPoint point, guint8 value) {
  grid->cells[mz_grid_cell(grid, point)] = value;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzGrid, mz_grid_unref)
