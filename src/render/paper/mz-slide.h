/* A figure laid out for a projector: each run has its headline above it, and its open list beside
 * it or, where the room is shared, on a line beneath. */
#pragma once

#include "mz-figure.h"
#include "mz-slide-notes.h"

enum {
  MZ_SLIDE_WIDTH = 720,
  MZ_SLIDE_HEIGHT = 405,
};

/* In that rectangle from 0,0. Every pane has a picture, a caption, and one of the notes. */
void mz_slide_paint(const MzFigure *figure, const MzSlideNotes *notes, cairo_t *cr);
