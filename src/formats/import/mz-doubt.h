/* The one place that asks whether a guessed reading is likely to be what the file means. It looks
 * at the result, and at other readings of the same bytes, and adds doubts and alternatives. A
 * reader adds a doubt itself only for what does not show in the result. */
#pragma once

#include "mz-maze-file.h"

/* Fails if it is cancelled, or if what was read is too little of the file to be its maze. */
gboolean mz_doubt_judge(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                        MzProgress *progress, GError **error);
