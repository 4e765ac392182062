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
  MZ_MOST_LANES = 64,
  /* The change in h depends only on a cell's region: the difference between its two distances to
   * the goal, from −2 or less to 2 or more, and their 3 × 3 signs. */
  MZ_LANE_SIGNS = 16,
  MZ_LANE_REGIONS = 5 * MZ_LANE_SIGNS,
};

/* The lower half is the cell. The upper half is f, less the start's, and scaled so that it wraps
 * round just as the ring does: its top bits name the lane. */
typedef guint64 MzLaneEntry;

typedef MZ_STACK(MzLaneEntry) MzLane;

/* Starts zeroed. Entries are taken from the end of a lane or of the queue. */
typedef struct {
  MzLane ring[MZ_MOST_LANES];
  guint count;      /* of the lanes in use: a power of two */
  guint present;    /* the lane whose turn it is */
  guint lane_shift; /* the bits of an entry below its lane */
  guint f_shift;    /* and those below its f */
  gboolean newest_first;
  MzLane queue; /* with the oldest first, the present lane's sorted entries */

  /* What each move on plain floor adds to an entry, in neighbour order. */
  MzLaneEntry steps[MZ_LANE_REGIONS][MZ_DIRECTIONS];
  MZ_STACK(int) columns; /* the part of a region that each column gives */
  MZ_STACK(int) rows;

  MzLane spare; /* room for sorting, as is the next; both stay empty */
  MZ_STACK(guint32) places;
} MzLanes;

/* Works out the lanes of a problem on a grid, or says that it can have none. It allocates nothing.
 */
gboolean mz_lanes_plan(MzLanes *lanes, const MzProblem *problem);
void mz_lanes_clear(MzLanes *lanes);
void mz_lanes_unshare(MzLanes *lanes);
gsize mz_lanes_measure(const MzLanes *lanes);

/* Leaves just the start's entry. */
void mz_lanes_start(MzLanes *lanes, const MzGridSpace *grid);

/* What ends in the next entry, or NULL if there is none. */
MzLane *mz_lanes_find_next(MzLanes *lanes, const MzNodes *nodes);

/* From the sum of a column's part and a row's. */
static inline int mz_lanes_region(int parts) {
  const int signs = parts & (MZ_LANE_SIGNS - 1);
  return CLAMP(parts - signs, 0, MZ_LANE_REGIONS - MZ_LANE_SIGNS) + signs;
}

static inline const MzLaneEntry *mz_lanes_get_steps(const MzLanes *lanes, MzPoint point) {
  return lanes->steps[mz_lanes_region(lanes->columns.items[(guint)point.x] +
                                      lanes->rows.items[(guint)point.y])];
}

/* What a rise in f adds to an entry. */
static inline MzLaneEntry mz_lanes_scale(const MzLanes *lanes, MzCost rise) {
  return (MzLaneEntry)rise << lanes->f_shift;
}

static inline void mz_lanes_push(MzLanes *lanes, MzLaneEntry entry) {
  MzLane *lane = &lanes->ring[entry >> lanes->lane_shift];
  MZ_STACK_PUSH(*lane, entry);
}

/* Takes the next entry, or returns FALSE if there is none. An improved cell's new entry has the
 * lower f, so a stale entry finds its cell closed. */
static inline gboolean mz_lanes_pop(MzLanes *lanes, const MzNodes *nodes, MzLaneEntry *entry) {
  do {
    MzLane *lane = &lanes->ring[lanes->present];
    if (G_UNLIKELY(lane->length == 0 || !lanes->newest_first))
      lane = mz_lanes_find_next(lanes, nodes);
    if (lane == NULL)
      return FALSE;
    *entry = lane->items[--lane->length];
  } while (G_UNLIKELY(nodes->words[(MzCell)*entry] & MZ_NODE_CLOSED));
  return TRUE;
}
