/* One board, at any size: large, as a goal, in a solution or in a node of the search tree. */
#pragma once

#include "mz-drawing.h"
#include "mz-puzzle.h"
#include "mz-writer.h"

enum {
  MZ_BOARD_ROOMY_CELL = 26 /* below which a tile has no room for its share of h */
};

/* A share of a cell, which is a tile and its gap. */
#define MZ_BOARD_RIM 0.11

typedef struct {
  MzFrame frame;
  MzState board;
  MzState goal;   /* tiles that are where this has them are tinted; or MZ_NO_STATE */
  MzState before; /* one move away, to ring the tile that slid; or MZ_NO_STATE */
  double slide;   /* as in MzScene */
  MzView view;    /* the side of a cell, and the corner of the first */
} MzBoardLook;

extern const MzTreeBody mz_board_tree_body;

/* With its rim. */
static inline MzRect mz_board_find_tray(MzFrame frame, MzView view) {
  const double rim = MZ_BOARD_RIM * view.cell;
  return (MzRect){view.x - rim, view.y - rim, frame.width * view.cell + 2 * rim,
                  frame.height * view.cell + 2 * rim};
}

MzRect mz_board_find_place(MzFrame frame, MzView view, int place);

/* For the digits of boards with cells of this side. Boards may share it. */
MzWriter mz_board_begin_writing(cairo_t *cr, const MzScene *scene, double cell);

void mz_board_paint(MzWriter *writer, const MzPalette *palette, const MzBoardLook *look);

/* A number in the corner of each tile whose share of h is not 0. */
void mz_board_paint_shares(cairo_t *cr, const MzScene *scene, const MzBoardLook *look,
                           const guint8 shares[MZ_MOST_PLACES]);

/* A line round a place. */
void mz_board_paint_ring(cairo_t *cr, MzRect place, MzColour colour, double share);

/* FALSE for an entry of the legend that is not about tiles. */
gboolean mz_board_paint_key(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch);
