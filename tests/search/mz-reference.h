/* Slow, plain searches written straight from the rules, to check the steppers against. They use
 * none of the engine's moves, costs or heuristics. Costs are in the rules' integer units. */
#pragma once

#include "mz-test.h"

/* All that can be seen of a finished search. */
typedef struct {
  MzStatus status;
  gint64 cost;
  MzCounters counters;
  GArray *expansions; /* of MzPoint */
  GArray *path;       /* of MzPoint */
  GArray *thresholds; /* of gint64 */
} MzReferenceRun;

/* The cost of one move, or -1 if the rules forbid it. */
gint64 mz_reference_move(const MzGrid *grid, const MzOptions *options, MzPoint from, MzPoint to);

/* Whether the straight line between two centres is clear of walls and obeys the corner rule. */
gboolean mz_reference_sees(const MzGrid *grid, const MzOptions *options, MzPoint from, MzPoint to);

/* Whether the algorithm must refuse this grid under these options. */
gboolean mz_reference_refuses(const MzGrid *grid, const MzOptions *options);

/* The cheapest cost along the grid, or -1 if there is no path. */
gint64 mz_reference_cheapest(const MzMaze *maze, const MzOptions *options);

/* Whether mz_reference_search() can run this algorithm. */
gboolean mz_reference_exists(const MzAlgorithm *algorithm);
MzReferenceRun mz_reference_search(const MzMaze *maze, const MzOptions *options);
void mz_reference_run_clear(MzReferenceRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzReferenceRun, mz_reference_run_clear)
