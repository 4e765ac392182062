/* What is left out when a problem is written in a format that cannot hold all of it. */
#pragma once

#include "mz-format.h"

/* Adds one owned, translated sentence to `lost` for each such thing. */
void mz_losses_list(const MzMazeFile *file, const MzFormat *format, GPtrArray *lost);
