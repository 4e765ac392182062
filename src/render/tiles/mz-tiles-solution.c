/* A solution as boards in reading order, each under the move that makes it. */
#include "mz-node-shapes.h"
#include "mz-tiles-drawing.h"
#include "mz-tiles-space.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MOST_BOARDS = 81, /* enough for the best solution of any 15-puzzle */
  FEW_BOARDS = 16,  /* where some must be left out anyway */
  LARGEST_TEXT = 13,
};

/* In cells of the boards. */
static const double TEXT = 0.56;
static const double CAPTION = 1.15;
static const double GAP = 0.6;
static const double LEAST_WIDTH = 3;

typedef struct {
  const MzScene *scene;
  MzFrame frame;
  const GArray *path;
  guint count; /* of slots; with fewer than boards, the last but one stands for those left out */
  guint columns;
  double cell;
  MzRect slot; /* the first */
} Strip;

static void lay_out(Strip *strip) {
  const MzScene *scene = strip->scene;
  const MzRect tray = mz_board_find_tray(strip->frame, (MzView){1, 0, 0});
  const double width = scene->drawing->bounds.width * scene->view.cell;
  const double height = scene->drawing->bounds.height * scene->view.cell;
  const double across = MAX(tray.width, LEAST_WIDTH) + GAP;
  const double down = tray.height + CAPTION + GAP / 2;
  for (guint columns = strip->count; columns > 0; columns--) {
    const double rows = ceil((double)strip->count / columns);
    const double cell =
        MIN(MIN(width / (columns * across), height / (rows * down)), scene->view.cell);
    /* Another row has to gain something. */
    if (cell <=
        strip->cell * (rows > ceil((double)strip->count / MAX(strip->columns, 1)) ? 1.15 : 1))
      continue;
    strip->columns = columns;
    strip->cell = cell;
    strip->slot =
        (MzRect){scene->view.x + (width - columns * across * cell) / 2,
                 scene->view.y + (height - rows * down * cell) / 2, across * cell, down * cell};
  }
}

static MzRect find_slot(const Strip *strip, guint index) {
  const div_t at = div((int)index, (int)strip->columns);
  return (MzRect){strip->slot.x + at.rem * strip->slot.width,
                  strip->slot.y + at.quot * strip->slot.height, strip->slot.width,
                  strip->slot.height};
}

static void paint_board(const Strip *strip, MzWriter *digits, MzWriter *words, MzRect slot,
                        guint moves) {
  const MzState board = mz_path_get(strip->path, moves);
  const MzState before = moves > 0 ? mz_path_get(strip->path, moves - 1) : MZ_NO_STATE;
  const MzView view = {strip->cell, slot.x + (slot.width - strip->frame.width * strip->cell) / 2,
                       slot.y + (CAPTION + MZ_BOARD_RIM) * strip->cell};
  const MzState goal = mz_path_get(strip->path, strip->path->len - 1);
  mz_board_paint(digits, strip->scene->palette,
                 &(MzBoardLook){strip->frame, board, goal, before, 0, view});
  g_autofree char *caption =
      moves == 0 ? g_strdup(_("Start"))
                 /* Translators: a move and its number, as in "(3) 6 down". */
                 : g_strdup_printf(
                       C_("numbered move", "(%s) %s"), MZ_COUNT(moves),
                       mz_tiles_write_move((char[MZ_NAME_SIZE]){0}, strip->frame, before, board));
  const double size = words->size * words->pen;
  mz_writer_typeset(
      words, caption,
      (MzRect){slot.x, slot.y + CAPTION * strip->cell - 1.4 * size, slot.width, size});
}

void mz_tiles_paint_solution(cairo_t *cr, const MzScene *scene) {
  const GArray *path = scene->picture->path;
  const MzFrame frame = mz_drawing_get_tiles(scene->drawing)->puzzle->frame;
  const gboolean is_whole = path->len <= MOST_BOARDS;
  Strip strip = {
      .scene = scene, .frame = frame, .path = path, .count = is_whole ? path->len : FEW_BOARDS};
  lay_out(&strip);
  g_auto(MzWriter) digits = mz_board_begin_writing(cr, scene, strip.cell);
  g_auto(MzWriter) words =
      mz_writer_begin(cr, scene, LARGEST_TEXT, MIN(TEXT * strip.cell / LARGEST_TEXT, 1),
                      PANGO_WEIGHT_NORMAL, scene->palette->ink);
  for (guint i = 0; i < strip.count; i++) {
    const MzRect slot = find_slot(&strip, i);
    if (is_whole || i + 2 != strip.count) {
      paint_board(&strip, &digits, &words, slot, i + 1 == strip.count ? path->len - 1 : i);
      continue;
    }
    const guint more = path->len + 1 - strip.count;
    g_autofree char *text =
        g_strdup_printf(ngettext("… %s more board …", "… %s more boards …", more), MZ_COUNT(more));
    mz_writer_typeset(&words, text, mz_rect_grow(slot, -GAP * strip.cell / 2));
  }
}
