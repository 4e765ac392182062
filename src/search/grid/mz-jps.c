/* Jump point search: A* that scans along canonical paths, and opens only the cells where such a
 * path can turn. */
#include "mz-canonical.h"
#include "mz-frontier.h"
#include "mz-grid-space.h"
#include "mz-scanner.h"

#include <glib/gi18n.h>

typedef struct {
  MzFrontierSearch base;
  MzScanner *scanner;
} Jps;

static gboolean suits(const MzProblem *problem) {
  return (problem->traits & MZ_TRAIT_JUMPS) != 0;
}

static inline const MzGridSpace *grid_of(const Jps *self) {
  return mz_grid_space(self->base.search.problem.space);
}

static void create(MzSearch *search) {
  mz_frontier_search_create_with_parents(search);
  ((Jps *)search)->scanner = mz_scanner_new(grid_of((Jps *)search)->board->grid);
}

/* Where a sweep looks at each of its cells: the parts of a diagonal, or with 4 moves both ways
 * along the row. */
static const MzDirection sides[MZ_DIRECTIONS][2] = {
    [MZ_NORTH] = {MZ_WEST, MZ_EAST},       [MZ_SOUTH] = {MZ_WEST, MZ_EAST},
    [MZ_NORTH_WEST] = {MZ_NORTH, MZ_WEST}, [MZ_NORTH_EAST] = {MZ_NORTH, MZ_EAST},
    [MZ_SOUTH_WEST] = {MZ_SOUTH, MZ_WEST}, [MZ_SOUTH_EAST] = {MZ_SOUTH, MZ_EAST},
};

static inline MzPoint move_by(MzPoint point, MzDirection direction, int length) {
  const MzPoint step = mz_point_moved((MzPoint){0, 0}, direction);
  return (MzPoint){point.x + length * step.x, point.y + length * step.y};
}

G_ALWAYS_INLINE static inline MzScan scan_straight(const Jps *self, MzPoint point,
                                                   MzDirection direction) {
  return mz_bit_lines_scan(&self->scanner->lines[direction], point,
                           grid_of(self)->targets[MZ_SIDE_FORWARD]);
}

/* Goes cell by cell, until a scan to one side or the other would find something other than the
 * goal. */
G_ALWAYS_INLINE static inline MzScan sweep_blindly(const Jps *self, MzCell cell, MzPoint point,
                                                   MzDirection direction) {
  const MzBoard *board = grid_of(self)->board;
  const MzBitLines *one = &self->scanner->lines[sides[direction][0]];
  const MzBitLines *other = &self->scanner->lines[sides[direction][1]];
  for (int length = 0;; length++) {
    if (!(board->moves[cell] & MZ_MOVE(direction)))
      return (MzScan){length, FALSE};
    cell += board->offsets[direction];
    point = mz_point_moved(point, direction);
    if (mz_bit_lines_find(one, mz_bit_lines_locate(one, point)) |
        mz_bit_lines_find(other, mz_bit_lines_locate(other, point)))
      return (MzScan){length + 1, TRUE};
  }
}

/* The goal can be seen only from the first cell that is in line with it. */
G_ALWAYS_INLINE static inline MzScan sweep(const Jps *self, MzCell cell, MzPoint point,
                                           MzDirection direction) {
  const MzScan blind = sweep_blindly(self, cell, point, direction);
  const MzPoint goal = grid_of(self)->targets[MZ_SIDE_FORWARD];
  const MzPoint step = mz_point_moved((MzPoint){0, 0}, direction);
  const int down = (goal.y - point.y) * step.y;
  const int length = step.x == 0 ? down : MIN(down, (goal.x - point.x) * step.x);
  if (G_LIKELY((guint)length - 1 >= (guint)blind.length))
    return blind;
  const MzPoint in_line = move_by(point, direction, length);
  const gboolean sees_goal = mz_point_equal(in_line, goal) ||
                             scan_straight(self, in_line, sides[direction][0]).is_jump ||
                             scan_straight(self, in_line, sides[direction][1]).is_jump;
  return sees_goal ? (MzScan){length, TRUE} : blind;
}

static void log_scan(const Jps *self, MzPoint from, MzDirection direction, int length,
                     MzEventLog *log) {
  const MzGrid *grid = grid_of(self)->board->grid;
  if (length > 0)
    mz_event_log_add(log, (MzEvent){.kind = MZ_EVENT_SCAN,
                                    .state = mz_grid_cell(grid, move_by(from, direction, length)),
                                    .parent = mz_grid_cell(grid, from),
                                    .scanned = length});
}

/* Makes the scans that a sweep had no need of, since they are shown. */
static void log_sides(const Jps *self, MzPoint point, MzDirection direction, int length,
                      MzEventLog *log) {
  for (int i = 0; i < length; i++) {
    point = mz_point_moved(point, direction);
    for (const MzDirection *side = sides[direction]; side < sides[direction] + 2; side++)
      log_scan(self, point, *side, scan_straight(self, point, *side).length, log);
  }
}

G_ALWAYS_INLINE static inline MzScan jump(const Jps *self, MzCell cell, MzPoint point,
                                          MzDirection direction, MzEventLog *log) {
  const gboolean sweeps =
      grid_of(self)->board->diagonals ? mz_direction_is_diagonal(direction) : direction < MZ_WEST;
  const MzScan scan =
      sweeps ? sweep(self, cell, point, direction) : scan_straight(self, point, direction);
  if (log != NULL && sweeps)
    log_sides(self, point, direction, scan.length, log);
  if (log != NULL)
    log_scan(self, point, direction, scan.length, log);
  return scan;
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  Jps *self = (Jps *)search;
  MzFrontier *frontier = &self->base.frontier;
  const MzGridSpace *grid = grid_of(self);
  const MzBoard *board = grid->board;
  const MzCell cell = mz_frontier_take(frontier);
  if (!mz_frontier_search_expand(&self->base, cell, log))
    return;
  const MzPoint point = mz_grid_space_point(grid, cell);
  const MzCost g = mz_frontier_g(frontier, cell);
  const guint moves =
      g == 0 ? board->moves[cell]
             : mz_canonical_moves(board, cell, mz_node_arrival(frontier->nodes.words[cell]));
  for (guint left = grid->space.lattice.in_order[moves]; left != 0; left &= left - 1) {
    const MzDirection direction = mz_space_first_move(&grid->space, left);
    const MzScan scan = jump(self, cell, point, direction, log);
    if (!scan.is_jump)
      continue;
    const MzArrival way = {(MzCell)(cell + scan.length * board->offsets[direction]), cell,
                           direction, g + scan.length * grid->space.lattice.lengths[direction]};
    search->counters.generated++;
    mz_frontier_offer(frontier, search, way, log);
  }
}

MZ_DEFINE_STEPS(take_step)

static void own_memory(MzSearch *search) {
  mz_frontier_search_unshare(search);
  mz_scanner_ref(((Jps *)search)->scanner);
}

static void destroy(MzSearch *search) {
  mz_frontier_search_destroy(search);
  g_clear_pointer(&((Jps *)search)->scanner, mz_scanner_unref);
}

/* Lists every cell after the jump points, and then drops those. */
static void read_path(const MzSearch *search, GArray *path) {
  mz_frontier_search_read_path(search, path);
  const guint jumps = path->len;
  const MzGrid *grid = mz_grid_space(search->problem.space)->board->grid;
  MzPoint point = mz_grid_point(grid, mz_path_get(path, 0));
  mz_path_append(path, mz_grid_cell(grid, point));
  for (guint i = 1; i < jumps; i++) {
    const MzPoint next = mz_grid_point(grid, mz_path_get(path, i));
    while (!mz_point_equal(point, next)) {
      point.x += CLAMP(next.x - point.x, -1, 1);
      point.y += CLAMP(next.y - point.y, -1, 1);
      mz_path_append(path, mz_grid_cell(grid, point));
    }
  }
  g_array_remove_range(path, 0, jumps);
}

static const char *refuse(const MzProblem *problem) {
  if (problem->options.kind != MZ_KIND_GRID)
    return _("Jump point search scans along rows and columns, so it can only search a maze. Choose "
             "another algorithm.");
  if (mz_grid_space(problem->space)->board->has_terrain)
    return _("Jump point search skips over cells, so it cannot search a maze with terrain. Erase "
             "the terrain or choose another algorithm.");
  if (problem->options.diagonals && problem->options.corners != MZ_CORNERS_NEVER)
    return _("Jump point search cannot cut corners. Set corner cutting to never, or choose another "
             "algorithm.");
  return NULL;
}

const MzStepper mz_jps_stepper = {
    .size = sizeof(Jps),
    .suits = suits,
    .refuse = refuse,
    .create = create,
    .start = mz_frontier_search_start,
    .step = step,
    .run = run,
    .unshare = own_memory,
    .measure = mz_frontier_search_measure,
    .destroy = destroy,
    .read_path = read_path,
};
