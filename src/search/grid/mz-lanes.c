#include "mz-lanes.h"

#include "mz-memory.h"

#include <string.h>

enum {
  FIRST_CAPACITY = 32
};

static gboolean suits_lanes(const MzProblem *problem) {
  const MzHeuristic heuristic = problem->space->rules.heuristic;
  const gboolean ties_by_age = mz_ties_get_last(problem->ties) != MZ_TIES_NAME &&
                               (!mz_ties_go_by_h(problem->ties) || heuristic == MZ_HEURISTIC_ZERO);
  return ties_by_age && !mz_grid_space(problem->space)->board->has_terrain &&
         !(problem->traits & (MZ_TRAIT_IGNORES_G | MZ_TRAITS_BLIND)) && !problem->tests_early &&
         problem->weight == MZ_WEIGHT_ONE && heuristic != MZ_HEURISTIC_EUCLIDEAN;
}

/* Lane 0 has no rise, and the others follow from the highest rise down. */
static gboolean add_rise(MzLanes *lanes, MzCost rise) {
  int place = 1;
  while (place < lanes->count && lanes->lanes[place].rise > rise)
    place++;
  if (rise == 0 || (place < lanes->count && lanes->lanes[place].rise == rise))
    return TRUE;
  if (rise < 0 || lanes->count == MZ_MOST_LANES)
    return FALSE;
  for (int i = lanes->count++; i > place; i--)
    lanes->lanes[i].rise = lanes->lanes[i - 1].rise;
  lanes->lanes[place].rise = rise;
  return TRUE;
}

/* Tries every move from the cells round an imagined goal, which cover all the regions. */
static void find_rises(const MzGridSpace *grid, MzCost rises[MZ_LANE_REGIONS][MZ_DIRECTIONS]) {
  const MzPoint goal = {0, 0};
  const MzDirection directions = grid->board->diagonals ? MZ_DIRECTIONS : MZ_NORTH_WEST;
  for (int y = -3; y <= 3; y++) {
    for (int x = -3; x <= 3; x++) {
      const MzPoint point = {x, y};
      for (MzDirection direction = 0; direction < directions; direction++) {
        const MzPoint next = mz_point_moved(point, direction);
        rises[mz_lanes_region(point, goal)][direction] =
            grid->space.lattice.lengths[direction] + mz_grid_space_estimate(grid, next.x, next.y) -
            mz_grid_space_estimate(grid, x, y);
      }
    }
  }
}

/* Moves the lane's entries to new memory, and leaves the old to the caller. */
static void rehouse(MzLane *lane, gsize capacity) {
  const gsize length = lane->tail - lane->head;
  MzLaneEntry *entries = g_new(MzLaneEntry, capacity + 1);
  if (length > 0)
    memcpy(entries, lane->head, length * sizeof *entries);
  entries[length].f = MZ_COST_INFINITE;
  *lane = (MzLane){entries, entries, entries + length, entries + capacity, lane->rise};
}

gboolean mz_lanes_plan(MzLanes *lanes, const MzProblem *problem) {
  if (!suits_lanes(problem))
    return FALSE;
  MzCost rises[MZ_LANE_REGIONS][MZ_DIRECTIONS] = {{0}};
  find_rises(mz_grid_space(problem->space), rises);
  *lanes = (MzLanes){.count = 1, .newest_first = mz_ties_get_last(problem->ties) == MZ_TIES_NEWEST};
  for (int i = 0; i < MZ_LANE_REGIONS * MZ_DIRECTIONS; i++)
    if (!add_rise(lanes, rises[i / MZ_DIRECTIONS][i % MZ_DIRECTIONS]))
      return FALSE;
  for (int lane = 0; lane < lanes->count; lane++)
    for (int i = 0; i < MZ_LANE_REGIONS * MZ_DIRECTIONS; i++)
      if (rises[i / MZ_DIRECTIONS][i % MZ_DIRECTIONS] == lanes->lanes[lane].rise)
        lanes->lane_of[i / MZ_DIRECTIONS][i % MZ_DIRECTIONS] = lane;
  return TRUE;
}

void mz_lanes_allocate(MzLanes *lanes) {
  for (int i = 0; i < lanes->count; i++)
    rehouse(&lanes->lanes[i], FIRST_CAPACITY);
}

void mz_lanes_clear(MzLanes *lanes) {
  for (int i = 0; i < lanes->count; i++)
    g_free(lanes->lanes[i].entries);
}

void mz_lanes_unshare(MzLanes *lanes) {
  for (int i = 0; i < lanes->count; i++)
    rehouse(&lanes->lanes[i], lanes->lanes[i].tail - lanes->lanes[i].head);
}

gsize mz_lanes_measure(const MzLanes *lanes) {
  gsize entries = 0;
  for (int i = 0; i < lanes->count; i++)
    entries += lanes->lanes[i].tail - lanes->lanes[i].head + 1;
  return entries * sizeof(MzLaneEntry);
}

void mz_lanes_empty(MzLanes *lanes) {
  for (int i = 0; i < lanes->count; i++) {
    MzLane *lane = &lanes->lanes[i];
    lane->head = lane->tail = lane->entries;
    lane->tail->f = MZ_COST_INFINITE;
  }
}

void mz_lane_make_room(MzLane *lane) {
  const gsize length = lane->tail - lane->head;
  if (4 * length < (gsize)(lane->last - lane->entries)) {
    memmove(lane->entries, lane->head, (length + 1) * sizeof *lane->entries);
    lane->head = lane->entries;
    lane->tail = lane->entries + length;
    return;
  }
  const gsize capacity = 8 * length + FIRST_CAPACITY;
  mz_memory_need(capacity * sizeof(MzLaneEntry));
  g_autofree MzLaneEntry *old = lane->entries;
  rehouse(lane, capacity);
}
