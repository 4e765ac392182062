/* The numbers and small marks inside cells that are large enough for them. */
#pragma once

#include "mz-grid-drawing.h"

/* Whether cells have f, g and h and an arrow to the parent. */
gboolean mz_annotations_show_values(const MzScene *scene);

/* Beneath the lines of paths: outlines and arrows. */
void mz_annotate_marks(cairo_t *cr, const MzScene *scene);

/* Above them: terrain costs, f, g and h, and the figures of an overlay. */
void mz_annotate_numbers(cairo_t *cr, const MzScene *scene);

/* Above the ends too: each cell's name, where the notation is letters. */
void mz_annotate_letters(cairo_t *cr, const MzScene *scene);
