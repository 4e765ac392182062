/* Finds a small world on which a search shows a wanted property. The work is bounded by a count and
 * not by the clock, so a request has the same outcome on every machine. */
#pragma once

#include "mz-progress.h"
#include "mz-world.h"

enum {
  MZ_EXERCISE_MOST_SIDE = 40,
  MZ_EXERCISE_FEWEST_NODES = 4,
  MZ_EXERCISE_MOST_NODES = 200,
  MZ_EXERCISE_MOST_STEPS = 200,
  MZ_EXERCISE_MOST_ITERATIONS = 12,
};

typedef struct {
  MzOptions options;
  int width; /* of a grid; both 0 for a size that suits */
  int height;
  int nodes;    /* of a graph; or 0 likewise */
  MzState goal; /* of a puzzle of that size; or 0 for the tiles in order */
  guint64 seed;
  int steps;      /* expansions, to within a tenth or one; 0 for any */
  int iterations; /* of IDA*, or of the algorithm itself if it has any; 0 for any */
  gboolean no_ties;
  gboolean parent_update;
  gboolean greedy_misses;
  /* For a graph. A table that overestimates makes A* miss the cheapest path. */
  MzEstimates estimates;
  gboolean
      reopening_matters; /* A* misses it unless it reopens; h is admissible but not consistent */
} MzExercise;

/* Fails at once for a request that no world could meet. The two below begin with it. */
gboolean mz_exercise_check(const MzExercise *exercise, GError **error);

/* Blocks for a second or two at most, and may run on any thread. */
MzWorld *mz_exercise_find(const MzExercise *exercise, const MzWorldMethods *methods,
                          MzProgress *progress, GError **error);

/* An array of `count` such worlds, whose searches all take the same number of steps and no two the
 * same steps. That number is the one asked for, unless too few worlds have it. */
GPtrArray *mz_exercise_find_many(const MzExercise *exercise, const MzWorldMethods *methods,
                                 guint count, MzProgress *progress, GError **error);
