/* The one painter of mazes and searches. */
#pragma once

#include "mz-scene.h"

void mz_paint(cairo_t *cr, const MzScene *scene);
