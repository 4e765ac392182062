#include "mz-grid-space.h"

#include "mz-canonical.h"
#include "mz-error.h"
#include "mz-notation.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* 665857 / 470832 is just above √2, by 2e-12, which keeps the Euclidean heuristic consistent. The
 * dearest path on the largest grid then costs under 2⁴⁹. */
static const struct {
  MzCost straight;
  MzCost diagonal;
  MzCost unit;
} cost_models[] = {
    [MZ_COSTS_EXACT] = {470832, 665857, 470832},
    [MZ_COSTS_10_14] = {10, 14, 1},
    [MZ_COSTS_UNIFORM] = {1, 1, 1},
};

/* Heuristics */

MzCost mz_grid_space_euclidean(const MzGridSpace *self, int across, int down) {
  const guint64 cells_squared = (guint64)((gint64)across * across + (gint64)down * down);
  const guint64 straight = (guint64)self->straight;
  /* Floating point gets within one of the root, and integers settle it. The squares can wrap
   * round 2⁶⁴, but the difference between them is small and so still exact. */
  const guint64 square = straight * straight * cells_squared;
  guint64 root = (guint64)((double)straight * sqrt((double)cells_squared)) + 1;
  while ((gint64)(root * root - square) > 0)
    root--;
  return (MzCost)root;
}

G_ALWAYS_INLINE static inline MzCost measure(const MzGridSpace *self, MzHeuristic heuristic,
                                             int across, int down) {
  const MzCost shorter = MIN(ABS(across), ABS(down));
  const MzCost longer = MAX(ABS(across), ABS(down));
  switch (heuristic) {
  case MZ_HEURISTIC_MANHATTAN:
    return self->straight * (ABS(across) + ABS(down));
  case MZ_HEURISTIC_OCTILE:
    return self->diagonal * shorter + self->straight * (longer - shorter);
  case MZ_HEURISTIC_CHEBYSHEV:
    return self->straight * longer;
  case MZ_HEURISTIC_EUCLIDEAN:
    return mz_grid_space_euclidean(self, across, down);
  default:
    return 0;
  }
}

MzCost mz_grid_space_estimate(const MzGridSpace *self, int across, int down) {
  return measure(self, self->space.rules.heuristic, across, down);
}

G_ALWAYS_INLINE static inline MzCost estimate_by(const MzSpace *space, MzState state, MzSide side,
                                                 MzHeuristic heuristic) {
  const MzGridSpace *self = mz_grid_space(space);
  const MzPoint point = mz_grid_space_point(self, state);
  return measure(self, heuristic, self->targets[side].x - point.x, self->targets[side].y - point.y);
}

static MzCost estimate_manhattan(const MzSpace *space, MzState state, MzSide side) {
  return estimate_by(space, state, side, MZ_HEURISTIC_MANHATTAN);
}

static MzCost estimate_octile(const MzSpace *space, MzState state, MzSide side) {
  return estimate_by(space, state, side, MZ_HEURISTIC_OCTILE);
}

static MzCost estimate_any(const MzSpace *space, MzState state, MzSide side) {
  return estimate_by(space, state, side, space->rules.heuristic);
}

static const char *find_overestimate(const MzOptions *rules) {
  if (rules->diagonals && rules->heuristic == MZ_HEURISTIC_MANHATTAN)
    return _("Manhattan distance overestimates when diagonal moves are allowed, so the "
             "path may not be the cheapest.");
  if (rules->diagonals && rules->heuristic == MZ_HEURISTIC_EUCLIDEAN &&
      rules->costs != MZ_COSTS_EXACT)
    return _("Euclidean distance overestimates when a diagonal costs less than √2 "
             "straight moves, so the path may not be the cheapest.");
  return NULL;
}

/* Moves */

static void list_arcs(const MzSpace *space, MzState state, MzSide side, MzArcs *arcs) {
  arcs->items = arcs->room;
  arcs->count = 0;
  for (guint left = space->lattice.in_order[space->lattice.moves[state]]; left != 0;) {
    const MzMove move = mz_space_take_move(space, state, side, arcs, &left);
    arcs->room[arcs->count++] = (MzArc){move.to, move.cost};
  }
}

/* A canonical path cannot turn diagonal after a straight move, so diagonals come first. */
static void list_canonical_moves(const MzSpace *space, MzState state, MzDirection arrival,
                                 guint lists[2]) {
  const MzGridSpace *self = mz_grid_space(space);
  const guint straight = MZ_MOVE(MZ_NORTH_WEST) - 1;
  const guint moves = arrival == MZ_DIRECTIONS ? self->board->moves[state]
                                               : mz_canonical_moves(self->board, state, arrival);
  lists[0] = space->lattice.in_order[moves & ~straight];
  lists[1] = space->lattice.in_order[moves & straight];
}

/* Names */

static guint64 rank_name(const MzSpace *space G_GNUC_UNUSED, MzState state) {
  return state;
}

static const char *write_name(const MzSpace *space, MzState state, char *buffer) {
  const MzGrid *grid = mz_grid_space(space)->board->source;
  return mz_notation_write(buffer, grid, &space->rules, mz_grid_point(grid, state));
}

static gboolean read_name(const MzSpace *space, const char *text, MzState *state, GError **error) {
  const MzBoard *board = mz_grid_space(space)->board;
  if (!mz_notation_look_up(board->source, &space->rules, text, state, error))
    return FALSE;
  if (board->grid->cells[*state] != MZ_WALL)
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED, _("%s is too near a wall."), text);
  return FALSE;
}

/* The space */

static void clear(MzSpace *space) {
  mz_board_unref(((MzGridSpace *)space)->board);
}

static const MzSpaceMethods methods = {
    .clear = clear,
    .list_arcs = list_arcs,
    .list_canonical_moves = list_canonical_moves,
    .rank_name = rank_name,
    .write_name = write_name,
    .read_name = read_name,
    .tell_rules = mz_grid_space_tell_rules,
};

/* A board holds its grid, so an edited grid is always a different one. */
gboolean mz_grid_space_has_board(const MzSpace *space, const MzGrid *grid,
                                 const MzOptions *options) {
  const MzBoard *board = space != NULL ? mz_grid_space(space)->board : NULL;
  return board != NULL && board->source == grid && board->radius.length == options->radius.length &&
         board->radius.is_metres == options->radius.is_metres &&
         board->diagonals == options->diagonals && board->corners == options->corners;
}

/* Each set of directions is a smaller one with its highest direction added. */
static void fill_lattice(MzGridSpace *self) {
  MzLattice *lattice = &self->space.lattice;
  lattice->moves = self->board->moves;
  lattice->weights = self->board->grid->cells;
  guint places[MZ_DIRECTIONS] = {0};
  for (int place = 0; place < MZ_DIRECTIONS; place++)
    places[self->space.rules.order[place]] = 1U << place;
  for (MzDirection direction = 0; direction < MZ_DIRECTIONS; direction++) {
    lattice->offsets[direction] = self->board->offsets[direction];
    lattice->lengths[direction] =
        mz_direction_is_diagonal(direction) ? self->diagonal : self->straight;
    lattice->last_first[MZ_DIRECTIONS - 1 - __builtin_ctz(places[direction])] =
        (MzMove){lattice->offsets[direction], lattice->lengths[direction], direction};
    for (guint set = 0; set < MZ_MOVE(direction); set++) {
      lattice->in_order[set | MZ_MOVE(direction)] = lattice->in_order[set] | places[direction];
      lattice->turned[set | MZ_MOVE(direction)] =
          lattice->turned[set] | MZ_MOVE(MZ_DIRECTIONS - 1 - direction);
      lattice->counts[set | MZ_MOVE(direction)] = lattice->counts[set] + 1;
    }
  }
}

static guint measure_names(const MzGrid *grid, const MzOptions *rules) {
  const MzPoint last = {grid->width - 1,
                        rules->notation == MZ_NOTATION_XY_UP ? 0 : grid->height - 1};
  return rules->notation == MZ_NOTATION_LETTERS ? 1 : strlen(MZ_CELL_NAME(grid, rules, last));
}

static MzState find_end(const MzGrid *grid, MzPoint end) {
  return mz_grid_contains(grid, end) ? mz_grid_cell(grid, end) : MZ_NO_STATE;
}

static char *find_blockage(const MzGridSpace *self) {
  const MzMaze *maze = mz_world_get_maze(self->space.world);
  const gboolean is_start = mz_board_is_margin(self->board, maze->start);
  if (!is_start && !mz_board_is_margin(self->board, maze->goal))
    return NULL;
  g_autofree char *radius = mz_options_print(&self->space.rules, MZ_OPTION_RADIUS);
  return g_strdup_printf(
      is_start ? _("The start %s is too near a wall for a radius of %s. Move it, or make the "
                   "radius smaller.")
               : _("The goal %s is too near a wall for a radius of %s. Move it, or make the radius "
                   "smaller."),
      MZ_CELL_NAME(maze->grid, &self->space.rules, is_start ? maze->start : maze->goal), radius);
}

static void state_facts(MzGridSpace *self) {
  MzSpace *space = &self->space;
  const MzOptions *rules = &space->rules;
  const MzHeuristic heuristic = rules->heuristic;
  space->estimate = heuristic == MZ_HEURISTIC_ZERO ? mz_space_estimate_zero : estimate_any;
  if (heuristic == MZ_HEURISTIC_MANHATTAN || heuristic == MZ_HEURISTIC_OCTILE)
    space->estimate = heuristic == MZ_HEURISTIC_OCTILE ? estimate_octile : estimate_manhattan;
  space->has_equal_costs =
      !self->board->has_mixed_costs && (!rules->diagonals || self->diagonal == self->straight);
  space->has_whole_values = (self->diagonal % space->unit == 0 || !rules->diagonals) &&
                            heuristic != MZ_HEURISTIC_EUCLIDEAN && heuristic != MZ_HEURISTIC_OCTILE;
  space->has_canonical_paths =
      rules->diagonals && !self->board->has_terrain && rules->corners == MZ_CORNERS_NEVER;
  space->name_width = measure_names(self->board->grid, rules);
  space->name_form = mz_notation_get_form(rules);
  space->overestimate = g_strdup(find_overestimate(rules));
  space->blockage = find_blockage(self);
}

MzSpace *mz_grid_space_new(MzWorld *world, const MzOptions *rules, const MzSpace *like,
                           GError **error) {
  const MzMaze *maze = mz_world_get_maze(world);
  MzGrid *grid = maze->grid;
  if (!mz_notation_check(grid, rules, error))
    return NULL;
  MzBoard *board = mz_grid_space_has_board(like, grid, rules)
                       ? mz_board_ref(mz_grid_space(like)->board)
                       : mz_board_new(grid, rules, error);
  if (board == NULL)
    return NULL;
  MzGridSpace *self = g_atomic_rc_box_new(MzGridSpace);
  *self = (MzGridSpace){
      .space = {.methods = &methods,
                .world = mz_world_ref(world),
                .rules = *rules,
                .state_count = mz_grid_size(grid),
                .start = find_end(grid, maze->start),
                .goals = &self->goal,
                .goal_count = mz_grid_contains(grid, maze->goal),

                .columns = grid->width,
                .metres = grid->scale.metres,
                .unit = cost_models[rules->costs].unit,
                .least_cost = cost_models[rules->costs].straight},
      .board = board,
      .targets = {[MZ_SIDE_FORWARD] = maze->goal, [MZ_SIDE_BACKWARD] = maze->start},
      .goal = find_end(grid, maze->goal),
      .straight = cost_models[rules->costs].straight,
      .diagonal = cost_models[rules->costs].diagonal,
      .row_factor = (((guint64)1 << MZ_ROW_SHIFT) + grid->width - 1) / grid->width,
  };
  fill_lattice(self);
  state_facts(self);
  return &self->space;
}
