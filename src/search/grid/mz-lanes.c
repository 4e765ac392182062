#include "mz-lanes.h"

#include <string.h>

enum {
  FEW_ENTRIES = 4 /* are sorted by insertion alone */
};

static gboolean suits_lanes(const MzProblem *problem) {
  const MzHeuristic heuristic = problem->space->rules.heuristic;
  const gboolean ties_by_age = mz_ties_get_last(problem->ties) != MZ_TIES_NAME &&
                               (!mz_ties_go_by_h(problem->ties) || heuristic == MZ_HEURISTIC_ZERO);
  return ties_by_age && !(problem->traits & (MZ_TRAIT_IGNORES_G | MZ_TRAITS_BLIND)) &&
         !problem->tests_early && problem->weight == MZ_WEIGHT_ONE &&
         heuristic != MZ_HEURISTIC_EUCLIDEAN;
}

/* The two parts of a region, from a cell's place relative to the goal. */

static int rate_column(int across) {
  return ABS(across) * MZ_LANE_SIGNS + 3 * ((across > 0) + (across >= 0));
}

static int rate_row(int down) {
  return (2 - ABS(down)) * MZ_LANE_SIGNS + (down > 0) + (down >= 0);
}

/* Tries every move from the cells round an imagined goal, which cover all the regions. Returns the
 * least rise other than 0; terrain adds a straight move or more to any. */
static MzCost find_rises(const MzGridSpace *grid, MzCost rises[MZ_LANE_REGIONS][MZ_DIRECTIONS]) {
  const MzDirection directions = grid->board->diagonals ? MZ_DIRECTIONS : MZ_NORTH_WEST;
  MzCost least = grid->straight;
  for (int y = -3; y <= 3; y++) {
    for (int x = -3; x <= 3; x++) {
      const MzPoint point = {x, y};
      for (MzDirection direction = 0; direction < directions; direction++) {
        const MzPoint next = mz_point_moved(point, direction);
        const MzCost rise = grid->space.lattice.lengths[direction] +
                            mz_grid_space_estimate(grid, next.x, next.y) -
                            mz_grid_space_estimate(grid, x, y);
        rises[mz_lanes_region(rate_column(x) + rate_row(y))][direction] = rise;
        least = rise != 0 ? MIN(least, rise) : least;
      }
    }
  }
  return least;
}

gboolean mz_lanes_plan(MzLanes *lanes, const MzProblem *problem) {
  if (!suits_lanes(problem))
    return FALSE;
  const MzGridSpace *grid = mz_grid_space(problem->space);
  const MzLattice *lattice = &grid->space.lattice;
  MzCost rises[MZ_LANE_REGIONS][MZ_DIRECTIONS] = {{0}};
  const MzCost least = find_rises(grid, rises);
  if (least < 0)
    return FALSE;
  /* A consistent h changes by no more than the move's length. */
  const MzCost most = ((grid->board->has_terrain ? MZ_MAX_TERRAIN : MZ_FLOOR) + 1) * grid->diagonal;
  const guint band_bits = g_bit_storage(least) - 1;
  const guint lane_bits = g_bit_storage((most >> band_bits) + 1);
  *lanes = (MzLanes){.count = 1U << lane_bits,
                     .lane_shift = 64 - lane_bits,
                     .f_shift = 64 - lane_bits - band_bits,
                     .newest_first = mz_ties_get_last(problem->ties) == MZ_TIES_NEWEST};
  for (int region = 0; region < MZ_LANE_REGIONS; region++) {
    for (int place = 0; place < MZ_DIRECTIONS; place++) {
      const MzDirection direction = grid->space.rules.order[place];
      lanes->steps[region][place] =
          mz_lanes_scale(lanes, rises[region][direction]) + lattice->offsets[direction];
    }
  }
  return lanes->count <= MZ_MOST_LANES;
}

void mz_lanes_clear(MzLanes *lanes) {
  for (guint i = 0; i < lanes->count; i++)
    g_free(lanes->ring[i].items);
  g_free(lanes->queue.items);
  g_free(lanes->columns.items);
  g_free(lanes->rows.items);
  g_free(lanes->spare.items);
  g_free(lanes->places.items);
}

void mz_lanes_unshare(MzLanes *lanes) {
  for (guint i = 0; i < lanes->count; i++)
    MZ_STACK_UNSHARE(lanes->ring[i]);
  MZ_STACK_UNSHARE(lanes->queue);
  MZ_STACK_UNSHARE(lanes->columns);
  MZ_STACK_UNSHARE(lanes->rows);
  MZ_STACK_UNSHARE(lanes->spare);
  MZ_STACK_UNSHARE(lanes->places);
}

gsize mz_lanes_measure(const MzLanes *lanes) {
  gsize bytes =
      MZ_STACK_BYTES(lanes->queue) + MZ_STACK_BYTES(lanes->columns) + MZ_STACK_BYTES(lanes->rows);
  for (guint i = 0; i < lanes->count; i++)
    bytes += MZ_STACK_BYTES(lanes->ring[i]);
  return bytes;
}

void mz_lanes_start(MzLanes *lanes, const MzGridSpace *grid) {
  for (guint i = 0; i < lanes->count; i++)
    lanes->ring[i].length = 0;
  lanes->queue.length = 0;
  lanes->present = 0;
  const MzPoint goal = grid->targets[MZ_SIDE_FORWARD];
  lanes->columns.length = lanes->rows.length = 0;
  for (int x = 0; x < grid->board->grid->width; x++)
    MZ_STACK_PUSH(lanes->columns, rate_column(x - goal.x));
  for (int y = 0; y < grid->board->grid->height; y++)
    MZ_STACK_PUSH(lanes->rows, rate_row(y - goal.y));
  mz_lanes_push(lanes, grid->space.start);
}

/* Sorting. Each pass puts the highest f first, and keeps equals in the order that they had. */

/* As high as any entry of the same f. */
static inline MzLaneEntry round_up(MzLaneEntry entry) {
  return entry | G_MAXUINT32;
}

static inline void swap(MzLane *a, MzLane *b) {
  const MzLane old = *a;
  *a = *b;
  *b = old;
}

/* Drops the entries of closed cells, with no branch. */
static void sift(MzLane *lane, const MzNode *words) {
  MzLaneEntry *entries = lane->items;
  gsize kept = 0;
  for (gsize i = 0, count = lane->length; i < count; i++) {
    const MzLaneEntry entry = entries[i];
    entries[kept] = entry;
    kept += !(words[(MzCell)entry] & MZ_NODE_CLOSED);
  }
  lane->length = kept;
}

static void reverse(MzLane *lane) {
  for (gsize i = 0; i < lane->length / 2; i++) {
    const MzLaneEntry older = lane->items[i];
    lane->items[i] = lane->items[lane->length - 1 - i];
    lane->items[lane->length - 1 - i] = older;
  }
}

/* A counting sort on the leading bits of f within the band, which leaves few entries out of place.
 */
static void sort_roughly(MzLanes *lanes, MzLane *lane) {
  const gsize count = lane->length;
  const guint bits = MIN(g_bit_storage(count), lanes->lane_shift - lanes->f_shift);
  const guint shift = lanes->lane_shift - bits;
  const gsize last = ((gsize)1 << bits) - 1;
  MZ_STACK_RESERVE(lanes->spare, count);
  MZ_STACK_RESERVE(lanes->places, last + 1);
  const MzLaneEntry *from = lane->items;
  MzLaneEntry *to = lanes->spare.items;
  guint32 *places = memset(lanes->places.items, 0, (last + 1) * sizeof *places);
  for (gsize i = 0; i < count; i++)
    places[from[i] >> shift & last]++;
  guint32 place = count;
#pragma GCC unroll 8
  for (gsize digit = 0; digit <= last; digit++)
    places[digit] = place -= places[digit];
  for (gsize i = 0; i < count; i++)
    to[places[from[i] >> shift & last]++] = from[i];
  swap(lane, &lanes->spare);
  lane->length = count;
  lanes->spare.length = 0;
}

/* An insertion sort. */
static void sort_finely(MzLane *lane) {
  MzLaneEntry *entries = lane->items;
  for (gsize i = 1, count = lane->length; i < count; i++) {
    const MzLaneEntry entry = entries[i];
    if (G_LIKELY(round_up(entries[i - 1]) >= entry))
      continue;
    gsize hole = i;
    for (; hole > 0 && round_up(entries[hole - 1]) < entry; hole--)
      entries[hole] = entries[hole - 1];
    entries[hole] = entry;
  }
}

/* With the oldest first, entries that joined the present lane late wait there until the queue has
 * no more of their f. */
static void admit_latecomers(MzLanes *lanes) {
  MzLane *lane = &lanes->ring[lanes->present];
  MzLane *queue = &lanes->queue;
  if (lane->length > 0 &&
      (queue->length == 0 || round_up(MZ_STACK_TOP(*queue)) != round_up(lane->items[0])))
    while (lane->length > 0)
      MZ_STACK_PUSH(*queue, lane->items[--lane->length]);
}

MzLane *mz_lanes_find_next(MzLanes *lanes, const MzNodes *nodes) {
  if (!lanes->newest_first) {
    admit_latecomers(lanes);
    if (lanes->queue.length > 0)
      return &lanes->queue;
  }
  for (guint tried = 1; tried < lanes->count; tried++) {
    lanes->present = (lanes->present + 1) & (lanes->count - 1);
    MzLane *lane = &lanes->ring[lanes->present];
    sift(lane, nodes->words);
    if (lane->length == 0)
      continue;
    if (!lanes->newest_first)
      reverse(lane);
    if (lane->length > FEW_ENTRIES)
      sort_roughly(lanes, lane);
    sort_finely(lane);
    if (lanes->newest_first)
      return lane;
    swap(lane, &lanes->queue);
    return &lanes->queue;
  }
  return NULL;
}
