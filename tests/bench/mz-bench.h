/* Helpers for the benchmarks in C. */
#pragma once

#include "mz-test.h"

/* Seconds of this thread's processor time, which other programs disturb least. */
double mz_bench_now(void);

double mz_bench_median(double *values, gsize count);

/* A perfect maze from seed 1. */
MzMaze mz_bench_maze(int side);

/* A quarter of the cells are walls, at random, and the ends are in opposite corners. */
MzMaze mz_bench_scatter(int side);
