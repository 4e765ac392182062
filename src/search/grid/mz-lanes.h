/* An open list with no heap, for a grid under an unweighted, consistent heuristic other than
 * Euclidean.
 *
 * A move then leaves f as it is, or raises it by an amount between two bounds. So f is cut into
 * bands no wider than the least rise, and a ring of lanes holds the few bands that are in reach. An
 * entry joins the end of its lane, which keeps each lane in order of age. When a lane's turn comes,
 * its stale entries are dropped and the rest are sorted by f, once: whatever joins it after that
 * has the very f that is being expanded. The tie rules `newest` and `oldest` come out exactly as
 * from a heap. */
#pragma once

#include "mz-grid-space.h"
#include "mz-nodes.h"

enum {
  MZ_LANES = 64,
  /* The change in h depends only on the signs of the two distances to the goal and on their
   * difference, from −2 or less to 2 or more. */
  MZ_LANE_REGIONS = 3 * 3 * 5,
};

/* The cell is the lower half. The upper half is f, less the start's, and scaled so that it wraps
 * round just as the ring does: its top bits name the lane. */
typedef guint64 MzLaneEntry;

typedef MZ_STACK(MzLaneEntry) MzLane;

/* A move on plain floor. */
typedef struct {
  MzLaneEntry step; /* what it adds to an entry */
  MzNode drop;      /* what it takes off a word with no arrival, leaving its own direction there */
} MzLaneMove;

/* Starts zeroed. */
typedef struct {
  MzLane ring[MZ_LANES];
  guint count;      /* of the lanes in use: a power of two */
  guint lane_shift; /* the bits of an entry below its lane, */
  guint f_shift;    /* and those below a cost of 1 */
  guint present;    /* the lane whose turn it is */
  gboolean newest_first;
  MzLane queue; /* otherwise, the present lane's sorted entries, with the next on top */
  MzLaneMove moves[MZ_LANE_REGIONS][MZ_DIRECTIONS]; /* in neighbour order */
  MzLane unsorted;                                  /* room for sorting, as is the next */
  MZ_STACK(guint32) places;
} MzLanes;

/* Works out the lanes of a problem on a grid, or says that it can have none. It allocates nothing.
 */
gboolean mz_lanes_plan(MzLanes *lanes, const MzProblem *problem);
void mz_lanes_clear(MzLanes *lanes);
void mz_lanes_unshare(MzLanes *lanes);
gsize mz_lanes_measure(const MzLanes *lanes);
void mz_lanes_empty(MzLanes *lanes);

/* A stack with the next entry on top, or NULL if there is none. */
MzLane *mz_lanes_find_next(MzLanes *lanes, const MzNodes *nodes);

static inline int mz_lanes_region(MzPoint point, MzPoint goal) {
  const int across = goal.x - point.x;
  const int down = goal.y - point.y;
  const int lead = ABS(across) - ABS(down);
  return (((across > 0) + (across >= 0)) * 3 + (down > 0) + (down >= 0)) * 5 + CLAMP(lead, -2, 2) +
         2;
}

static inline void mz_lanes_push(MzLanes *lanes, MzLaneEntry entry) {
  MzLane *lane = &lanes->ring[entry >> lanes->lane_shift];
  MZ_STACK_PUSH(*lane, entry);
}

/* Takes the next entry of a cell that is not closed. FALSE if there is none. An improved cell's new
 * entry has the lower f, so a stale entry finds its cell closed. */
static inline gboolean mz_lanes_pop(MzLanes *lanes, const MzNodes *nodes, MzLaneEntry *entry) {
  do {
    MzLane *lane = &lanes->ring[lanes->present];
    if (G_UNLIKELY(lane->length == 0 || !lanes->newest_first) &&
        (lane = mz_lanes_find_next(lanes, nodes)) == NULL)
      return FALSE;
    *entry = lane->items[--lane->length];
  } while (G_UNLIKELY(nodes->words[(MzCell)*entry] & MZ_NODE_CLOSED));
  return TRUE;
}
