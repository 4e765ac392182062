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

static inline void log_scan(const MzBoard *board, MzCell from, MzDirection direction, int length,
                            MzEventLog *log) {
  if (log != NULL && length > 0)
    mz_event_log_add(log, (MzEvent){.kind = MZ_EVENT_SCAN,
                                    .state = (MzCell)(from + length * board->offsets[direction]),
                                    .parent = from,
                                    .scanned = length});
}

/* These return the distance to the next jump point, or 0 if there is none. */

G_ALWAYS_INLINE static inline int jump_straight(const Jps *self, MzCell cell, MzPoint point,
                                                MzDirection direction, MzEventLog *log) {
  const MzGridSpace *grid = grid_of(self);
  const MzScan scan =
      mz_scanner_scan(self->scanner, point, direction, grid->targets[MZ_SIDE_FORWARD]);
  log_scan(grid->board, cell, direction, scan.length, log);
  return scan.is_jump ? scan.length : 0;
}

/* Goes cell by cell, until a scan to one side or the other finds something. */
G_ALWAYS_INLINE static inline int sweep(const Jps *self, MzCell from, MzPoint point,
                                        MzDirection direction, MzDirection one_side,
                                        MzDirection other_side, MzEventLog *log) {
  const MzGridSpace *grid = grid_of(self);
  const MzBoard *board = grid->board;
  int length = 0;
  gboolean found = FALSE;
  for (MzCell cell = from; !found && (board->moves[cell] & MZ_MOVE(direction)); length++) {
    cell += board->offsets[direction];
    point = mz_point_moved(point, direction);
    found = mz_point_equal(point, grid->targets[MZ_SIDE_FORWARD]) |
            (jump_straight(self, cell, point, one_side, log) |
             jump_straight(self, cell, point, other_side, log));
  }
  log_scan(board, from, direction, length, log);
  return found ? length : 0;
}

/* Each case has its directions as constants, so that the compiler makes a tight loop of it. */
static inline int jump(const Jps *self, MzCell cell, MzPoint point, MzDirection direction,
                       MzEventLog *log) {
  if (!grid_of(self)->board->diagonals && direction < MZ_WEST)
    return sweep(self, cell, point, direction, MZ_WEST, MZ_EAST, log);
  switch (direction) {
  case MZ_NORTH:
    return jump_straight(self, cell, point, MZ_NORTH, log);
  case MZ_SOUTH:
    return jump_straight(self, cell, point, MZ_SOUTH, log);
  case MZ_WEST:
    return jump_straight(self, cell, point, MZ_WEST, log);
  case MZ_EAST:
    return jump_straight(self, cell, point, MZ_EAST, log);
  case MZ_NORTH_WEST:
    return sweep(self, cell, point, MZ_NORTH_WEST, MZ_NORTH, MZ_WEST, log);
  case MZ_NORTH_EAST:
    return sweep(self, cell, point, MZ_NORTH_EAST, MZ_NORTH, MZ_EAST, log);
  case MZ_SOUTH_WEST:
    return sweep(self, cell, point, MZ_SOUTH_WEST, MZ_SOUTH, MZ_WEST, log);
  default:
    return sweep(self, cell, point, MZ_SOUTH_EAST, MZ_SOUTH, MZ_EAST, log);
  }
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
    const int length = jump(self, cell, point, direction, log);
    if (length == 0)
      continue;
    const MzArrival way = {(MzCell)(cell + length * board->offsets[direction]), cell, direction,
                           g + length * grid->space.lattice.lengths[direction]};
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
