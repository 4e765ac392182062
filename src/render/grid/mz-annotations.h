/* The numbers and small marks inside cells that are large enough for them. */
#pragma once

#include "mz-grid-drawing.h"

/* Whether cells have f, g and h and an arrow to the parent. */
gboolean mz_annotations_show_values(const MzScene *scene);

/* Beneath the lines of paths: outlines and arrows. */
void mz_annotate_marks(cairo_t *cr, const MzScene *scene);

/* Above them: terrain costs, f, g and h, and the figures of an overlay. */
void mz_annotate_numbers(cairo_t *cr, const MzScene *scene);

/* Whether cells are named by letters, and those names but for the ends'. */
gboolean mz_annotations_show_letters(const MzScene *scene);
void mz_annotate_letters(cairo_t *cr, const MzScene *scene);
