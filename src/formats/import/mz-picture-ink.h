/* A picture's colours, sorted into dark walls, light floor and the patches that mark the ends. */
#pragma once

#include "mz-maze.h"
#include "mz-reading.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
  MZ_MIDDLE_LIGHTNESS = 128
};

typedef struct {
  MzMaze pixels; /* one cell a pixel, with each end in the middle of its first patch */
  int threshold;
  gboolean has_transparency;
  gboolean has_third_shade;
  int other_threshold;  /* puts all of that shade on one side; or 0 */
  gboolean has_surplus; /* some colour has several patches */
  gboolean has_route;   /* some green or red is too long for a patch, and was read as floor */
  gboolean is_green;    /* these two if it is the maze's own colour, and so marks no end */
  gboolean is_red;
} MzInk;

/* Takes `invert` and `threshold` from the reading. Clear `pixels` after use. It has no grid if
 * memory ran out. */
MzInk mz_ink_read(const GdkPixbuf *pixbuf, const MzReading *reading);
