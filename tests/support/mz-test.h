/* Helpers for the C tests. */
#pragma once

#include "mz-maze.h"
#include "mz-random.h"
#include "mz-search.h"

/* A maze from rows joined by "/" or newlines: # wall, . floor, 2 to 9 terrain, S and G. */
MzMaze mz_test_maze(const char *rows);

/* Up to `side` cells a side, with some walls and maybe terrain. The ends are on floor, and may be
 * the same cell or cut off from each other. */
MzMaze mz_test_random_maze(MzRandom *random, int side);

/* Any combination of rules, for this algorithm, with no limit. */
MzOptions mz_test_random_options(MzRandom *random, const MzAlgorithm *algorithm);

/* The defaults under pairs such as "algorithm=ida moves=8". */
MzOptions mz_test_options(const char *pairs);

/* A search at step 0, or NULL if it is refused. */
MzSearch *mz_test_search(const MzMaze *maze, const MzOptions *options, GError **error);

/* The path of a public data file. Where there is none, skips the test and returns NULL. */
char *mz_test_public_data(const char *name);
