/* What is left out when a maze is written in a format that cannot hold all of it. */
#pragma once

#include "mz-format.h"

/* Adds one owned, translated sentence to `lost` for each such thing. */
void mz_losses_list(const MzMazeFile *file, const MzFormat *format, GPtrArray *lost);

/* A bit, 1 << MzOption, for each option on which the two disagree. */
guint mz_losses_compare_options(const MzOptions *a, const MzOptions *b);
