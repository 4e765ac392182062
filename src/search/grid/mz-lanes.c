#include "mz-lanes.h"

#include <string.h>

enum {
  FEW_ENTRIES = 8 /* are sorted by insertion alone */
};

static gboolean suits_lanes(const MzProblem *problem) {
  const MzHeuristic heuristic = problem->space->rules.heuristic;
  const gboolean ties_by_age = mz_ties_get_last(problem->ties) != MZ_TIES_NAME &&
                               (!mz_ties_go_by_h(problem->ties) || heuristic == MZ_HEURISTIC_ZERO);
  return ties_by_age && !(problem->traits & (MZ_TRAIT_IGNORES_G | MZ_TRAITS_BLIND)) &&
         !problem->tests_early && problem->weight == MZ_WEIGHT_ONE &&
         heuristic != MZ_HEURISTIC_EUCLIDEAN;
}

/* Tries every move from the cells round an imagined goal, which cover all the regions. Returns the
 * least rise other than 0; terrain adds a straight move or more to any. */
static MzCost find_rises(const MzGridSpace *grid, MzCost rises[MZ_LANE_REGIONS][MZ_DIRECTIONS]) {
  const MzPoint goal = {0, 0};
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
        rises[mz_lanes_region(point, goal)][direction] = rise;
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
      lanes->moves[region][place] = (MzLaneMove){
          ((guint64)rises[region][direction] << lanes->f_shift) + lattice->offsets[direction],
          mz_node_drop(lattice->lengths[direction]) - direction};
    }
  }
  return lanes->count <= MZ_LANES;
}

void mz_lanes_clear(MzLanes *lanes) {
  for (guint i = 0; i < lanes->count; i++)
    g_free(lanes->ring[i].items);
  g_free(lanes->queue.items);
  g_free(lanes->unsorted.items);
  g_free(lanes->places.items);
}

void mz_lanes_unshare(MzLanes *lanes) {
  for (guint i = 0; i < lanes->count; i++)
    MZ_STACK_UNSHARE(lanes->ring[i]);
  MZ_STACK_UNSHARE(lanes->queue);
  MZ_STACK_UNSHARE(lanes->unsorted);
  MZ_STACK_UNSHARE(lanes->places);
}

gsize mz_lanes_measure(const MzLanes *lanes) {
  gsize bytes = MZ_STACK_BYTES(lanes->queue);
  for (guint i = 0; i < lanes->count; i++)
    bytes += MZ_STACK_BYTES(lanes->ring[i]);
  return bytes;
}

void mz_lanes_empty(MzLanes *lanes) {
  for (guint i = 0; i < lanes->count; i++)
    lanes->ring[i].length = 0;
  lanes->queue.length = 0;
  lanes->present = 0;
}

/* Sorting. Each pass puts the highest f first, and keeps equals in the order that they had. */

static inline guint32 get_f(MzLaneEntry entry) {
  return entry >> 32;
}

/* Copies the entries whose cells are still open, with no branch, and counts them. */
static gsize sift(const MzLane *lane, const MzNodes *nodes, MzLaneEntry *to) {
  const MzNode *words = nodes->words;
  gsize count = 0;
  for (const MzLaneEntry *entry = lane->items, *end = entry + lane->length; entry < end; entry++) {
    to[count] = *entry;
    count += !(words[(MzCell)*entry] & MZ_NODE_CLOSED);
  }
  return count;
}

/* A counting sort on the leading bits of f within the band, which leaves few entries out of place.
 */
static void sort_roughly(MzLanes *lanes, const MzLaneEntry *from, gsize count, MzLaneEntry *to) {
  const guint bits = MIN(g_bit_storage(count), lanes->lane_shift - lanes->f_shift);
  const guint shift = lanes->lane_shift - bits;
  const guint32 last = (1U << bits) - 1;
  MZ_STACK_RESERVE(lanes->places, last + 1);
  guint32 *places = memset(lanes->places.items, 0, (last + 1) * sizeof *places);
  for (gsize i = 0; i < count; i++)
    places[from[i] >> shift & last]++;
  guint32 place = count;
  for (guint32 digit = 0; digit <= last; digit++)
    places[digit] = place -= places[digit];
  for (gsize i = 0; i < count; i++)
    to[places[from[i] >> shift & last]++] = from[i];
}

/* An insertion sort, which may be in place. */
static void sort_finely(const MzLaneEntry *from, gsize count, MzLaneEntry *to) {
  for (gsize i = 0; i < count; i++) {
    const MzLaneEntry entry = from[i];
    gsize hole = i;
    for (; hole > 0 && get_f(to[hole - 1]) < get_f(entry); hole--)
      to[hole] = to[hole - 1];
    to[hole] = entry;
  }
}

/* Moves the open entries of the present lane to an empty stack, or back to the lane itself. */
static void sort_present(MzLanes *lanes, const MzNodes *nodes, MzLane *sorted) {
  MzLane *lane = &lanes->ring[lanes->present];
  MZ_STACK_RESERVE(lanes->unsorted, lane->length);
  MzLaneEntry *entries = lanes->unsorted.items;
  const gsize count = sift(lane, nodes, entries);
  lane->length = 0;
  for (gsize i = 0; !lanes->newest_first && i < count / 2; i++) {
    const MzLaneEntry older = entries[i];
    entries[i] = entries[count - 1 - i];
    entries[count - 1 - i] = older;
  }
  MZ_STACK_RESERVE(*sorted, count);
  if (count > FEW_ENTRIES)
    sort_roughly(lanes, entries, count, sorted->items);
  sort_finely(count > FEW_ENTRIES ? sorted->items : entries, count, sorted->items);
  sorted->length = count;
}

/* With the oldest first, entries that joined the present lane late wait there until the queue has
 * no more of their f. */
static void admit_latecomers(MzLanes *lanes) {
  MzLane *lane = &lanes->ring[lanes->present];
  MzLane *queue = &lanes->queue;
  if (lane->length > 0 &&
      (queue->length == 0 || get_f(MZ_STACK_TOP(*queue)) != get_f(lane->items[0])))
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
    if (lane->length == 0)
      continue;
    MzLane *sorted = lanes->newest_first ? lane : &lanes->queue;
    sort_present(lanes, nodes, sorted);
    if (sorted->length > 0)
      return sorted;
  }
  return NULL;
}
