#include "mz-board.h"

#include "mz-margin.h"
#include "mz-memory.h"

/* The legal moves from the middle of a 3 × 3 block, where bit 3x + y says that x,y is floor. */
static guint8 moves_in_block(guint block, gboolean diagonals, MzCorners corners) {

  const MzPoint middle = {1, 1};
  guint8 moves = 0;
  if ((block >> (3 * middle.x + middle.y) & 1) == 0)
    return 0;
  for (MzDirection direction = 0; direction < MZ_DIRECTIONS; direction++) {
    const MzPoint to = mz_point_moved(middle, direction);
    const guint sides = (block >> (3 * to.x + middle.y) & 1) + (block >> (3 * middle.x + to.y) & 1);
    if (mz_direction_is_diagonal(direction) &&
        (!diagonals || (int)sides < mz_corners_count_sides(corners)))
      continue;
    moves |= (block >> (3 * to.x + to.y) & 1) << direction;
  }
  return moves;
}

static void find_moves(MzBoard *board) {
  const MzGrid *grid = board->grid;
  const int width = grid->width;
  guint8 table[1 << 9];
  for (guint block = 0; block < G_N_ELEMENTS(table); block++)
    table[block] = moves_in_block(block, board->diagonals, board->corners);

  g_autofree guint8 *outside = g_malloc0(width);
  guint costs_seen = 0;
  for (int y = 0; y < grid->height; y++) {
    const guint8 *row = grid->cells + (gsize)y * width;
    const guint8 *above = y > 0 ? row - width : outside;
    const guint8 *below = y + 1 < grid->height ? row + width : outside;
    guint8 *moves = board->moves + (gsize)y * width;
    guint block = 0;
    /* The block slides east, taking in column x as it leaves column x − 3. */
    for (int x = 0; x < width; x++) {
      block = block >> 3 | (above[x] != MZ_WALL) << 6 | (row[x] != MZ_WALL) << 7 |
              (below[x] != MZ_WALL) << 8;
      costs_seen |= 1U << row[x];
      if (x > 0)
        moves[x - 1] = table[block];
    }
    moves[width - 1] = table[block >> 3];
  }
  costs_seen >>= MZ_FLOOR;
  board->has_terrain = costs_seen > 1;
  board->has_mixed_costs = (costs_seen & (costs_seen - 1)) != 0;
}

MzBoard *mz_board_new(MzGrid *source, const MzOptions *rules, GError **error) {
  g_autoptr(MzGrid) grid = mz_margin_block(source, rules->radius, error);
  g_auto(MzClaim) claim = {0};
  if (grid == NULL || !mz_memory_claim(&claim, mz_grid_size(grid), error))
    return NULL;
  MzBoard *board = g_atomic_rc_box_new0(MzBoard);
  board->grid = mz_grid_ref(grid);
  board->source = mz_grid_ref(source);
  board->radius = rules->radius;
  board->diagonals = rules->diagonals;
  board->corners = rules->corners;
  board->moves = g_malloc(mz_grid_size(grid));
  for (MzDirection direction = 0; direction < MZ_DIRECTIONS; direction++) {
    const MzPoint step = mz_point_moved((MzPoint){0, 0}, direction);
    board->offsets[direction] = step.y * grid->width + step.x;
  }
  find_moves(board);
  return board;
}

MzBoard *mz_board_ref(MzBoard *board) {
  return g_atomic_rc_box_acquire(board);
}

static void board_clear(gpointer data) {
  MzBoard *board = data;
  mz_grid_unref(board->source);
  mz_grid_unref(board->grid);
  g_free(board->moves);
}

void mz_board_unref(MzBoard *board) {
  g_atomic_rc_box_release_full(board, board_clear);
}
