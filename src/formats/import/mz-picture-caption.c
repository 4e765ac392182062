#include "mz-picture-caption.h"

#include "mz-picture-reduce.h"
#include "mz-picture-ruling.h"

#include <string.h>

enum {
  SIDES = 4,
  THINNEST_BAND = 2,
  DEEPEST = 3, /* a caption lies within a third of the picture, and covers under a third of that */
  FEWEST_CELLS = 5,
  THICKEST_STROKE = 3, /* that is text, however small the cells */
  SMALLEST_CELL = 3,   /* in pixels */
};

/* The lines of the picture from one of its sides inwards, by the walls in each. */
typedef struct {
  const int *walls;
  int step;
  int length;
  int breadth;
} Side;

static int get_walls(const Side *side, int depth) {
  return side->walls[(gssize)depth * side->step];
}

static gboolean is_plain(const Side *side, int depth) {
  return get_walls(side, depth) % side->breadth == 0;
}

/* How far the maze lies in from a side, or 0 if no caption shows there. */
static int measure_caption(const Side *side, const Side *opposite) {
  int cut = 0;
  guint64 walls = 0;
  for (int depth = 0; depth < side->length / DEEPEST; depth++) {
    const int first = depth;
    const int level = get_walls(side, first);
    while (depth < side->length && is_plain(side, depth) && get_walls(side, depth) == level)
      depth++;
    const guint64 area = (guint64)first * side->breadth;
    const guint64 ink = level == 0 ? walls : area - walls;
    if (depth - first >= THINNEST_BAND && ink > 0 && DEEPEST * ink < area)
      cut = depth;
    walls += depth > first ? (guint64)level * (depth - first) : (guint64)level;
    depth -= depth > first;
  }
  if (cut == 0 || cut == side->length || get_walls(side, cut - 1) == 0 ||
      4 * get_walls(side, cut) >= 3 * side->breadth)
    return cut;
  /* A dark band holds the maze's outer wall too, which is as thick as the opposite one. */
  int wall = 0;
  while (wall < cut && get_walls(opposite, wall) == get_walls(opposite, 0))
    wall++;
  return cut - wall;
}

static gboolean is_inside(MzPictureArea area, int x, int y) {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* Whether the ink outside the area holds a solid square of this side, as cells do and text does
 * not. Ink is the rarer of dark and light there. */
static gboolean has_blocks(const MzGrid *pixels, MzPictureArea area, int side) {
  gsize counts[2] = {0};
  gboolean found[2] = {FALSE};
  g_autofree int *heights = g_new0(int, pixels->width);
  const guint8 *pixel = pixels->cells;
  for (int y = 0; y < pixels->height; y++)
    for (int x = 0, run = 0; x < pixels->width; x++, pixel++) {
      if (is_inside(area, x, y)) {
        heights[x] = run = 0;
        continue;
      }
      run = x > 0 && pixel[-1] == *pixel ? run + 1 : 1;
      const int above = y > 0 && pixel[-pixels->width] == *pixel ? heights[x] : 0;
      heights[x] = run >= side ? above + 1 : 0;
      counts[*pixel == MZ_WALL]++;
      found[*pixel == MZ_WALL] |= heights[x] >= side;
    }
  return found[counts[1] < counts[0]];
}

static gboolean shows_cells(const MzGrid *pixels, MzPictureArea area, int cell_size) {
  if (area.width < FEWEST_CELLS || area.height < FEWEST_CELLS)
    return FALSE;
  g_auto(MzMaze) maze = MZ_MAZE_INIT;
  maze.grid = mz_grid_new(area.width, area.height, MZ_WALL);
  for (int y = 0; y < area.height; y++)
    memcpy(&maze.grid->cells[mz_grid_cell(maze.grid, (MzPoint){0, y})],
           &pixels->cells[mz_grid_cell(pixels, (MzPoint){area.x, area.y + y})], area.width);
  mz_picture_crop(&maze);
  const int width = maze.grid->width;
  return mz_picture_reduce(&maze, 0) && MIN(maze.grid->width, maze.grid->height) >= FEWEST_CELLS &&
         MAX(2 * cell_size, SMALLEST_CELL) * maze.grid->width <= width &&
         !has_blocks(pixels, area, MAX(2 * width / (3 * maze.grid->width), THICKEST_STROKE + 1));
}

gboolean mz_caption_find(const MzGrid *pixels, int cell_size, MzPictureArea *area) {
  const int width = pixels->width;
  const int height = pixels->height;
  g_autofree int *columns = NULL;
  g_autofree int *rows = NULL;
  mz_picture_count_walls(pixels, &columns, &rows);
  const Side sides[SIDES] = {{rows, 1, height, width},
                             {rows + height - 1, -1, height, width},
                             {columns, 1, width, height},
                             {columns + width - 1, -1, width, height}};
  int depths[SIDES];
  for (int i = 0; i < SIDES; i++)
    depths[i] = measure_caption(&sides[i], &sides[i ^ 1]);
  /* A bit for each side to cut, so that no side is cut that need not be. */
  for (int choice = 1; choice < 1 << SIDES; choice++) {
    int cuts[SIDES];
    gboolean is_possible = TRUE;
    for (int i = 0; i < SIDES; i++) {
      cuts[i] = choice >> i & 1 ? depths[i] : 0;
      is_possible &= cuts[i] > 0 || !(choice >> i & 1);
    }
    *area =
        (MzPictureArea){cuts[2], cuts[0], width - cuts[2] - cuts[3], height - cuts[0] - cuts[1]};
    if (is_possible && shows_cells(pixels, *area, cell_size))
      return TRUE;
  }
  return FALSE;
}
