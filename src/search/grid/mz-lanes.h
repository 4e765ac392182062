/* An open list that needs no sorting, for the common case: no terrain, and a consistent heuristic
 * other than Euclidean, unweighted.
 *
 * A move then raises f by one of a few amounts (six, for octile distance), and each amount has a
 * first-in, first-out lane. As the f being expanded never falls, every lane is in order of f. Lane
 * 0, for no rise, holds the entries of the present f. When it runs out, the lowest f at the heads
 * of the other lanes moves into it. Of entries with equal f, those that rose further were made
 * earlier, so emptying the lanes from the highest rise down keeps them in order of age: the tie
 * rules `newest` and `oldest` come out exactly as from a heap. */
#pragma once

#include "mz-grid-space.h"
#include "mz-problem.h"

enum {
  MZ_MOST_LANES = 12,
  /* The change in h depends only on the signs of the two distances to the goal and on their
   * difference, from −2 or less to 2 or more. */
  MZ_LANE_REGIONS = 3 * 3 * 5,
};

typedef struct {
  MzCost f;
  MzCell cell;
  gint16 x;
  gint16 y;
} MzLaneEntry;

/* `*tail` is always an entry of infinite f, so that an empty lane needs no test. */
typedef struct {
  MzLaneEntry *entries;
  MzLaneEntry *head;
  MzLaneEntry *tail;
  MzLaneEntry *last;
  MzCost rise;
} MzLane;

/* Starts zeroed. */
typedef struct {
  int count;
  MzLane lanes[MZ_MOST_LANES];
  guint8 lane_of[MZ_LANE_REGIONS][MZ_DIRECTIONS];
  gboolean newest_first;
} MzLanes;

/* Works out the lanes of a problem on a grid, or says that it can have none. It allocates nothing.
 */
gboolean mz_lanes_plan(MzLanes *lanes, const MzProblem *problem);
void mz_lanes_allocate(MzLanes *lanes);
void mz_lanes_clear(MzLanes *lanes);
void mz_lanes_unshare(MzLanes *lanes);
gsize mz_lanes_measure(const MzLanes *lanes);
void mz_lanes_empty(MzLanes *lanes);
void mz_lane_make_room(MzLane *lane);

static inline int mz_lanes_region(MzPoint point, MzPoint goal) {
  const int across = goal.x - point.x;
  const int down = goal.y - point.y;
  const int lead = ABS(across) - ABS(down);
  return (((across > 0) + (across >= 0)) * 3 + (down > 0) + (down >= 0)) * 5 + CLAMP(lead, -2, 2) +
         2;
}

static inline void mz_lane_push(MzLane *lane, MzLaneEntry entry) {
  if (G_UNLIKELY(lane->tail == lane->last))
    mz_lane_make_room(lane);
  *lane->tail++ = entry;
  lane->tail->f = MZ_COST_INFINITE;
}

/* Moves the entries of the lowest f into lane 0. FALSE if there are none. */
static inline gboolean mz_lanes_refill(MzLanes *lanes) {
  MzCost lowest = MZ_COST_INFINITE;
  for (int i = 1; i < lanes->count; i++)
    lowest = MIN(lowest, lanes->lanes[i].head->f);
  if (lowest == MZ_COST_INFINITE)
    return FALSE;
  guint ready = 0;
  for (int i = 1; i < lanes->count; i++)
    ready |= (guint)(lanes->lanes[i].head->f == lowest) << i;
  for (; ready != 0; ready &= ready - 1) {
    MzLane *lane = &lanes->lanes[__builtin_ctz(ready)];
    do
      mz_lane_push(&lanes->lanes[0], *lane->head++);
    while (lane->head->f == lowest);
  }
  return TRUE;
}

/* Takes the next entry, which may be stale. FALSE if there is none. */
static inline gboolean mz_lanes_pop(MzLanes *lanes, MzLaneEntry *entry) {
  MzLane *present = &lanes->lanes[0];
  if (present->head == present->tail && !mz_lanes_refill(lanes))
    return FALSE;
  *entry = lanes->newest_first ? *--present->tail : *present->head++;
  return TRUE;
}
