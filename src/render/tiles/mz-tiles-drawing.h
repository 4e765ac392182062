/* A sliding puzzle on screen and on paper. It shows one board at a time, with its goal: beneath it,
 * to stand beside the search tree, or else in a row. A cell is a tile of the large board. */
#pragma once

#include "mz-board-painter.h"

typedef struct {
  MzDrawing drawing;
  const MzPuzzle *puzzle;
  gboolean is_across;
  double text; /* the size of captions, in cells */
  /* Each board's cell and corner, in cells. */
  MzView board;
  MzView goal;
  MzView start; /* only in a row */
} MzTilesDrawing;

extern const MzDrawingMethods mz_tiles_drawing_methods;

/* The board that a scene shows large: its own choice, else that of its step, else the start. */
MzShown mz_tiles_find_shown(const MzScene *scene);

/* Fills the drawing with the boards of the path that was found. */
void mz_tiles_paint_solution(cairo_t *cr, const MzScene *scene);

static inline const MzTilesDrawing *mz_drawing_get_tiles(const MzDrawing *drawing) {
  return (const MzTilesDrawing *)drawing;
}
