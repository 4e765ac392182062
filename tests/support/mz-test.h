/* Helpers for the C tests. */
#pragma once

#include "mz-graph.h"
#include "mz-grid-world.h"
#include "mz-puzzle.h"
#include "mz-random.h"
#include "mz-search.h"

/* A maze from rows joined by "/" or newlines: # wall, . floor, 2 to 9 terrain, S and G. */
MzMaze mz_test_maze(const char *rows);

/* Up to `side` cells a side, with some walls and maybe terrain. The ends are on floor, and may be
 * the same cell or cut off from each other. */
MzMaze mz_test_random_maze(MzRandom *random, int side);

/* Any combination of a grid's rules, for this algorithm, with no limit and the usual conventions.
 */
MzOptions mz_test_random_options(MzRandom *random, const MzAlgorithm *algorithm);

/* Draws `repeats`, `goal-test`, `ties` and `children`, and a graph's `order`. A tree search may
 * never end, so it needs a limit. */
void mz_test_draw_conventions(MzRandom *random, MzOptions *options);

/* Up to so many nodes, with one-way, free and equal edges, one or more goals, and any table of h.
 */
MzGraph *mz_test_random_graph(MzRandom *random, guint nodes);

/* Of up to six places, with any goal. A few cannot be solved. */
MzPuzzle *mz_test_random_puzzle(MzRandom *random);
/* Any heuristic and conventions, which need a limit. */
MzOptions mz_test_random_puzzle_options(MzRandom *random, const MzAlgorithm *algorithm);

/* The defaults under pairs such as "algorithm=ida moves=8". */
MzOptions mz_test_options(const char *pairs);

/* A search at step 0, or NULL if it is refused. */
MzSearch *mz_test_search(const MzMaze *maze, const MzOptions *options, GError **error);

/* The MzPoints of the path that a search of a maze found. */
GArray *mz_test_read_points(const MzSearch *search);
MzPoint mz_test_point(const MzProblem *problem, MzState state);
MzState mz_test_state(const MzProblem *problem, MzPoint point);

static inline MzPoint mz_test_point_at(const GArray *points, guint index) {
  return g_array_index(points, MzPoint, index);
}

/* The path of a public data file. Where there is none, skips the test and returns NULL. */
char *mz_test_public_data(const char *name);
