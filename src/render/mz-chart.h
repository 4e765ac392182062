/* The chart of the work in each iteration: a labelled bar for each while they fit, and otherwise
 * a column for each pixel. Work that is still ahead of the picture's step is pale. */
#pragma once

#include "mz-palette.h"
#include "mz-timeline.h"

typedef struct {
  const MzPicture *picture;
  const MzOutline *outline;
  const MzPalette *palette;
  int width;
  int height;
} MzChart;

void mz_chart_paint(const MzChart *chart, cairo_t *cr);

/* The iteration at a position, or NULL. */
const MzIteration *mz_chart_locate(const MzChart *chart, double x, double y);

/* The expansions that an iteration is known to have, with "≥" if its end is not measured yet. */
char *mz_chart_write_work(const MzOutline *outline, const MzIteration *iteration);
