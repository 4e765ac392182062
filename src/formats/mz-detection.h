/* Finding out what kind of problem a file holds. Plain text may pass for several, so this takes
 * trial readings. docs/formats.md gives the order. */
#pragma once

#include "mz-format.h"

/* A format that names its own kind is read even if `reading` allows only others. */
MzMazeFile *mz_detection_read(GBytes *bytes, const MzReading *reading, MzProgress *progress,
                              GError **error);
