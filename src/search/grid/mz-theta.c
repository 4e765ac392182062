/* Theta*: A* in which a cell takes its parent's parent whenever a straight line between them is
 * clear, so that the path turns at any angle. */
#include "mz-frontier.h"
#include "mz-grid-space.h"

#include <glib/gi18n.h>
#include <math.h>

/* Cells × (width + height), for about five seconds on open floor. */
#define LONG_LINE_WORK G_GUINT64_CONSTANT(2000000000)

static gboolean suits(const MzProblem *problem) {
  return (problem->traits & MZ_TRAIT_ANY_ANGLE) != 0;
}

/* Whether the line between two centres crosses only floor. Through the very corner of a cell it
 * is a diagonal move, and obeys the corner rule, which with 4 moves is `never`. */
static gboolean has_line_of_sight(const MzBoard *board, MzPoint from, MzPoint to) {
  const int sides_needed =
      mz_corners_count_sides(board->diagonals ? board->corners : MZ_CORNERS_NEVER);
  const int across = ABS(to.x - from.x);
  const int down = ABS(to.y - from.y);
  const int step_x = to.x > from.x ? 1 : -1;
  const int step_y = to.y > from.y ? board->grid->width : -board->grid->width;
  const guint8 *cell = board->grid->cells + mz_grid_cell(board->grid, from);
  const guint8 *end = board->grid->cells + mz_grid_cell(board->grid, to);
  /* Positive while the line meets a column's border before a row's. */
  int lead = across - down;
  while (cell != end) {
    if (lead == 0 && (cell[step_x] != MZ_WALL) + (cell[step_y] != MZ_WALL) < sides_needed)
      return FALSE;
    const int sideways = lead >= 0;
    const int onwards = lead <= 0;
    cell += sideways * step_x + onwards * step_y;
    lead += 2 * (onwards * across - sideways * down);
    if (*cell == MZ_WALL)
      return FALSE;
  }
  return TRUE;
}

static MzArrival straight_from(const MzFrontierSearch *self, MzCell parent, MzPoint point) {
  const MzGridSpace *grid = mz_grid_space(self->search.problem.space);
  const MzPoint from = mz_grid_space_point(grid, parent);
  return (MzArrival){mz_grid_cell(grid->board->grid, point), parent, 0,
                     mz_frontier_g(&self->frontier, parent) +
                         mz_grid_space_euclidean(grid, point.x - from.x, point.y - from.y)};
}

static MzPoint point_at(const MzSearch *search, const GArray *path, guint index) {
  return mz_grid_space_point(mz_grid_space(search->problem.space), mz_path_get(path, index));
}

static gboolean goes_straight_on(MzPoint a, MzPoint b, MzPoint c) {
  return (b.x - a.x) * (c.y - b.y) == (b.y - a.y) * (c.x - b.x) &&
         (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

static void read_path(const MzSearch *search, GArray *path) {
  mz_frontier_search_read_path(search, path);
  guint kept = 0;
  for (guint i = 0; i < path->len; i++) {
    if (kept >= 2 && goes_straight_on(point_at(search, path, kept - 2),
                                      point_at(search, path, kept - 1), point_at(search, path, i)))
      kept--;
    g_array_index(path, MzState, kept++) = mz_path_get(path, i);
  }
  g_array_set_size(path, kept);
}

/* Each segment of g was rounded down. The reported cost is not. */
static void measure_path(MzSearch *search) {
  g_autoptr(GArray) path = mz_search_read_path(search);
  if (path == NULL)
    mz_memory_give_up();
  search->length = 0;
  for (guint i = 1; i < path->len; i++)
    search->length += hypot(point_at(search, path, i).x - point_at(search, path, i - 1).x,
                            point_at(search, path, i).y - point_at(search, path, i - 1).y);
  search->cost = llround(search->length * (double)search->problem.space->unit);
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  MzFrontierSearch *self = (MzFrontierSearch *)search;
  MzFrontier *frontier = &self->frontier;
  const MzGridSpace *grid = mz_grid_space(search->problem.space);
  const MzCell cell = mz_frontier_take(frontier);
  if (!mz_frontier_search_expand(self, cell, log)) {
    if (search->status == MZ_STATUS_FOUND)
      measure_path(search);
    return;
  }
  const MzPoint point = mz_grid_space_point(grid, cell);
  const MzCell elder = frontier->parents[cell] != MZ_NO_CELL ? frontier->parents[cell] : cell;
  search->counters.generated += grid->space.lattice.counts[grid->board->moves[cell]];
  for (guint left = grid->space.lattice.in_order[grid->board->moves[cell]]; left != 0;
       left &= left - 1) {
    const MzPoint next = mz_point_moved(point, mz_space_first_move(&grid->space, left));
    const MzArrival shortcut = straight_from(self, elder, next);
    /* The shortcut is never the longer way, so if it is no gain the line need not be walked. */
    if (!mz_frontier_wants(frontier, shortcut.state, shortcut.g))
      continue;
    const gboolean clear = has_line_of_sight(grid->board, mz_grid_space_point(grid, elder), next);
    mz_frontier_offer(frontier, search, clear ? shortcut : straight_from(self, cell, next), log);
  }
}

MZ_DEFINE_STEPS(take_step)

static const char *refuse(const MzProblem *problem) {
  if (problem->options.kind != MZ_KIND_GRID)
    return _("Theta* draws straight lines between cells, so it can only search a maze. Choose "
             "another algorithm.");
  if (mz_grid_space(problem->space)->board->has_terrain)
    return _("Theta* measures straight lines, so it cannot search a maze with terrain. Erase the "
             "terrain or choose another algorithm.");
  if (problem->options.costs != MZ_COSTS_EXACT)
    return _("Theta* measures straight lines, so it needs the exact move costs, 1 and √2.");
  return NULL;
}

/* With no heuristic every cell is expanded, and on open floor each walks a line back to the start.
 * No other search has such a case. */
char *mz_search_dup_time_warning(const MzWorld *world, const MzOptions *options) {
  const MzMaze *maze = mz_world_get_maze(world);
  if (maze == NULL || !(options->algorithm->traits & MZ_TRAIT_ANY_ANGLE) ||
      options->heuristic != MZ_HEURISTIC_ZERO)
    return NULL;
  const MzGrid *grid = maze->grid;
  const guint64 cells =
      options->limit > 0 ? MIN(options->limit, mz_grid_size(grid)) : mz_grid_size(grid);
  if (cells * (guint64)(grid->width + grid->height) < LONG_LINE_WORK)
    return NULL;
  return g_strdup_printf(_("With no heuristic, %s may take a very long time on a maze this large. "
                           "Choose a heuristic to make it quicker."),
                         _(options->algorithm->name));
}

const MzStepper mz_theta_stepper = {
    .size = sizeof(MzFrontierSearch),
    .suits = suits,
    .refuse = refuse,
    .create = mz_frontier_search_create_with_parents,
    .start = mz_frontier_search_start,
    .step = step,
    .run = run,
    .unshare = mz_frontier_search_unshare,
    .measure = mz_frontier_search_measure,
    .destroy = mz_frontier_search_destroy,
    .read_path = read_path,
};
