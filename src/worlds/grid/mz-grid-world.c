#include "mz-grid-world.h"

#include "mz-grid-space.h"
#include "mz-notation.h"

#include <glib/gi18n.h>

typedef struct {
  MzWorld world;
  MzMaze maze;
} GridWorld;

MzWorld *mz_grid_world_new(const MzMaze *maze) {
  GridWorld *self = (GridWorld *)mz_world_new(&mz_grid_world_methods, sizeof *self);
  self->maze = mz_maze_copy(maze);
  return &self->world;
}

static const MzMaze *maze_of(const MzWorld *world) {
  return &((const GridWorld *)world)->maze;
}

const MzMaze *mz_world_get_maze(const MzWorld *world) {
  return world->methods == &mz_grid_world_methods ? maze_of(world) : NULL;
}

MzMaze *mz_grid_world_make_writable(MzWorld **world) {
  if (mz_world_is_shared(*world)) {
    g_autoptr(MzWorld) shared = *world;
    *world = mz_grid_world_new(maze_of(shared));
  }
  return &((GridWorld *)*world)->maze;
}

static void clear(MzWorld *world) {
  mz_maze_clear(&((GridWorld *)world)->maze);
}

static gboolean equal(const MzWorld *a, const MzWorld *b) {
  const MzScale *first = &maze_of(a)->grid->scale;
  const MzScale *second = &maze_of(b)->grid->scale;
  gboolean is_equal = first->metres == second->metres;
  for (gsize i = 0; i < G_N_ELEMENTS(first->origin); i++)
    is_equal &= first->origin[i] == second->origin[i];
  return is_equal && mz_maze_equal(maze_of(a), maze_of(b));
}

static gsize measure(const MzWorld *world, const MzOptions *options, const MzSpace *like) {
  const MzGrid *grid = maze_of(world)->grid;
  return mz_grid_space_has_board(like, grid, options) ? 0 : mz_grid_size(grid);
}

static gboolean check_ends(const MzWorld *world, GError **error) {
  return mz_maze_check_ends(maze_of(world), error);
}

static char *describe_content(const MzMaze *maze, MzPoint point) {
  const guint8 value = mz_grid_get(maze->grid, point);
  if (mz_point_equal(point, maze->start))
    return g_strdup(_("start"));
  if (mz_point_equal(point, maze->goal))
    return g_strdup(_("goal"));
  if (value > MZ_FLOOR)
    return g_strdup_printf(_("terrain of cost %d"), value);
  return g_strdup(value == MZ_WALL ? _("wall") : _("floor"));
}

static char *describe(const MzWorld *world, const MzOptions *options, MzState state) {
  const MzMaze *maze = maze_of(world);
  const MzPoint point = mz_grid_point(maze->grid, state);
  g_autofree char *content = describe_content(maze, point);
  return g_strjoin(" ", MZ_CELL_NAME(maze->grid, options, point), content, NULL);
}

/* Random mazes for exercises. A seed must keep its maze, so the order of the draws is fixed. */

static MzPoint draw_point(const MzGrid *grid, MzSketch *sketch) {
  return mz_grid_point(grid, mz_random_below(&sketch->random, mz_grid_size(grid)));
}

static guint8 draw_value(MzSketch *sketch) {
  const guint roll = mz_random_below(&sketch->random, 100);
  if (roll < 27)
    return MZ_WALL;
  return sketch->is_rich && roll < 55 ? 2 + mz_random_below(&sketch->random, 4) : MZ_FLOOR;
}

static MzWorld *finish(MzMaze *maze) {
  mz_grid_set(maze->grid, maze->start, MZ_FLOOR);
  mz_grid_set(maze->grid, maze->goal, MZ_FLOOR);
  return mz_grid_world_new(maze);
}

static MzGrid *make_grid(const MzSketch *sketch) {
  const int cells =
      (sketch->repeats ? sketch->steps : 5 * sketch->steps / 2) + 6 * sketch->iterations;
  int height = 5;
  while (height * (height + 2) < cells)
    height++;
  return sketch->width > 0 ? mz_grid_new(sketch->width, sketch->height, MZ_FLOOR)
                           : mz_grid_new(height + 2, height, MZ_FLOOR);
}

static MzWorld *scatter(MzSketch *sketch) {
  g_auto(MzMaze) maze = {.grid = make_grid(sketch)};
  for (gsize i = 0; i < mz_grid_size(maze.grid); i++)
    maze.grid->cells[i] = draw_value(sketch);
  maze.start = draw_point(maze.grid, sketch);
  maze.goal = draw_point(maze.grid, sketch);
  return finish(&maze);
}

static MzWorld *vary(const MzWorld *world, MzSketch *sketch) {
  g_auto(MzMaze) maze = mz_maze_copy(maze_of(world));
  const guint roll = mz_random_below(&sketch->random, 10);
  const MzPoint point = draw_point(maze.grid, sketch);
  mz_grid_make_writable(&maze.grid);
  if (roll == 0)
    maze.start = point;
  else if (roll == 1)
    maze.goal = point;
  else
    mz_grid_set(maze.grid, point, draw_value(sketch));
  return finish(&maze);
}

const MzWorldMethods mz_grid_world_methods = {
    .kind = MZ_KIND_GRID,
    .clear = clear,
    .equal = equal,
    .measure = measure,
    .check_ends = check_ends,
    .make_space = mz_grid_space_new,
    .describe = describe,
    .scatter = scatter,
    .vary = vary,
};
