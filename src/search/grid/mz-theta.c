/* Theta*: A* in which a cell takes its parent's parent whenever a straight line between them is
 * clear, so that the path turns at any angle. */
#include "mz-frontier.h"

#include <glib/gi18n.h>
#include <math.h>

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
  const MzProblem *problem = &self->search.problem;
  const MzPoint from = mz_grid_point(problem->board->grid, parent);
  return (MzArrival){mz_grid_cell(problem->board->grid, point), point, parent, 0,
                     mz_frontier_g(&self->frontier, parent) +
                         mz_problem_euclidean(problem, point.x - from.x, point.y - from.y)};
}

static gboolean goes_straight_on(MzPoint a, MzPoint b, MzPoint c) {
  return (b.x - a.x) * (c.y - b.y) == (b.y - a.y) * (c.x - b.x) &&
         (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

static void read_path(const MzSearch *search, GArray *path) {
  mz_frontier_search_read_path(search, path);
  MzPoint *points = (MzPoint *)path->data;
  guint kept = 0;
  for (guint i = 0; i < path->len; i++) {
    if (kept >= 2 && goes_straight_on(points[kept - 2], points[kept - 1], points[i]))
      kept--;
    points[kept++] = points[i];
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
    search->length += hypot(mz_path_get(path, i).x - mz_path_get(path, i - 1).x,
                            mz_path_get(path, i).y - mz_path_get(path, i - 1).y);
  search->cost = llround(search->length * (double)search->problem.unit);
}

static void step(MzSearch *search, MzEventLog *log) {
  MzFrontierSearch *self = (MzFrontierSearch *)search;
  MzFrontier *frontier = &self->frontier;
  const MzProblem *problem = &search->problem;
  const MzGrid *grid = problem->board->grid;
  const MzCell cell = mz_frontier_take(frontier);
  if (!mz_frontier_search_expand(self, cell, log)) {
    if (search->status == MZ_STATUS_FOUND)
      measure_path(search);
    return;
  }
  const MzPoint point = mz_grid_point(grid, cell);
  const MzCell elder = frontier->parents[cell] != MZ_NO_CELL ? frontier->parents[cell] : cell;
  for (guint left = mz_problem_list_moves(problem, cell); left != 0; left &= left - 1) {
    const MzPoint next = mz_point_moved(point, mz_problem_first_move(problem, left));
    const MzArrival shortcut = straight_from(self, elder, next);
    /* The shortcut is never the longer way, so if it is no gain the line need not be walked. */
    if (!mz_frontier_wants(frontier, shortcut.cell, shortcut.g))
      continue;
    const gboolean clear = has_line_of_sight(problem->board, mz_grid_point(grid, elder), next);
    mz_frontier_offer(frontier, search, clear ? shortcut : straight_from(self, cell, next), log);
  }
}

static const char *refuse(const MzProblem *problem) {
  if (problem->board->has_terrain)
    return _("Theta* measures straight lines, so it cannot search a maze with terrain. Erase the "
             "terrain or choose another algorithm.");
  if (problem->options.costs != MZ_COSTS_EXACT)
    return _("Theta* measures straight lines, so it needs the exact move costs, 1 and √2.");
  return NULL;
}

static char *explain_caveat(const MzProblem *problem G_GNUC_UNUSED) {
  return g_strdup(_("Theta* tries only some straight lines, so its path is usually cheaper than "
                    "any along the grid, but may not be the cheapest at any angle."));
}

static const MzStepper stepper = {
    .size = sizeof(MzFrontierSearch),
    .create = mz_frontier_search_create_with_parents,
    .start = mz_frontier_search_start,
    .step = step,
    .unshare = mz_frontier_search_unshare,
    .measure = mz_frontier_search_measure,
    .destroy = mz_frontier_search_destroy,
    .read_path = read_path,
};

const MzAlgorithm mz_theta = {
    .id = "theta",
    .name = N_("Theta*"),
    .traits = MZ_TRAIT_OPEN_LIST | MZ_TRAIT_ANY_ANGLE,
    .refuse = refuse,
    .caveat = explain_caveat,
    .stepper = &stepper,
};
