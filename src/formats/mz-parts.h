/* The other files that a file names: a ROS map's picture, or a Tiled level's tilesets. */
#pragma once

#include "mz-progress.h"
#include "mz-reading.h"

/* Looks among the reading's `parts`, then where the name leads from the file, and then beside the
 * file, since the folders in a name are often another computer's. Only an ordinary file counts, and
 * without one it fails with MZ_ERROR_NO_PART. */
GBytes *mz_parts_read(const MzReading *reading, const char *name, MzProgress *progress,
                      GError **error);
