/* Digits that number the columns or rows of a character maze, and would pass for terrain. */
#pragma once

#include "mz-text-layout.h"

/* Fails on such digits, unless the user has said what a 1 means. */
gboolean mz_text_ruler_check(const MzTextLayout *layout, const MzTextShapes *shapes,
                             GError **error);
