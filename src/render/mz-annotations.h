/* The numbers and small marks inside cells that are large enough for them. */
#pragma once

#include "mz-scene.h"

/* Beneath the lines of paths: outlines and arrows. */
void mz_annotate_marks(cairo_t *cr, const MzScene *scene);

/* Above them: terrain costs, f, g and h, and the figures of an overlay. */
void mz_annotate_numbers(cairo_t *cr, const MzScene *scene);
