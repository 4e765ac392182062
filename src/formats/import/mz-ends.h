/* The ends of a maze that has no marks: the two gaps in its border. */
#pragma once

#include "mz-maze-file.h"

/* Whether a border that is mostly wall has exactly two gaps. A gap is a run of floor, and stands
 * for its middle cell. The start is the first of the two in reading order. */
gboolean mz_ends_find_gaps(const MzGrid *grid, MzPoint *start, MzPoint *goal);

/* If the file has neither end, takes both from the gaps, with a note. */
void mz_ends_take_from_gaps(MzMazeFile *file);
