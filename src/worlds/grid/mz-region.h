/* The cells that a fill covers: those of one value that are joined to a given cell by their sides.
 * It takes one bit for each cell of the grid. */
#pragma once

#include "mz-maze.h"
#include "mz-progress.h"

typedef struct MzRegion MzRegion;

/* The point must be in the grid. Returns NULL, with no error, if there are more than `limit`
 * cells. */
MzRegion *mz_region_find(const MzGrid *grid, MzPoint point, gsize limit, MzProgress *progress,
                         GError **error);
void mz_region_free(MzRegion *region);

gsize mz_region_count(const MzRegion *region);
void mz_region_visit(const MzRegion *region, void (*visit)(MzPoint point, gpointer data),
                     gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzRegion, mz_region_free)
