/* What the text around a grid says about it: where its ends are, and which digit is its wall. */
#pragma once

#include "mz-maze.h"

enum {
  MZ_NUMBERINGS = 4 /* row and column or x and y, each from 0 or from 1 */
};

typedef struct {
  MzPoint start; /* either may be MZ_NO_POINT */
  MzPoint goal;
} MzEndPair;

typedef struct {
  gboolean exist;    /* some numbers could stand for a cell */
  gboolean is_named; /* both ends, and each in only one way */
  int count;
  MzEndPair pairs[MZ_NUMBERINGS]; /* the different ways in which they lie on floor */
} MzStatedEnds;

/* As in “start = (1, 2)”, or in short lines of numbers that are no size. With `has_rooms` the
 * numbers count the rooms of a thin-wall maze. */
MzStatedEnds mz_remarks_find_ends(GBytes *bytes, const MzGrid *grid, gboolean has_rooms);

/* Whether a legend, such as “0 = wall” or “1 is a path”, makes this digit the wall. */
gboolean mz_remarks_name_wall(GBytes *bytes, int digit);
