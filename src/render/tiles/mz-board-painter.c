#include "mz-board-painter.h"

#include "mz-node-shapes.h"
#include "mz-tiles-space.h"

#include <math.h>

enum {
  TREE_CELL = 19, /* in points, as is the next */
  TREE_DIGITS = 13,
};

static const double GAP = 0.04; /* on each side of a tile; these are shares of a cell */
static const double CORNER = 0.13;
static const double RING = 0.075;
static const double DIGITS = 0.47;
static const double SMALL_DIGITS = 0.58;
static const double SHARE_DIGITS = 0.18;

static gboolean is_dark(const MzPalette *palette) {
  return palette->floor < palette->ink;
}

static MzColour get_tray_colour(const MzPalette *palette) {
  if (palette->is_grey)
    return mz_colour_mix(palette->floor, palette->ink, 0.55);
  return is_dark(palette) ? mz_colour_mix(palette->floor, 0, 0.6) : palette->wall;
}

static MzColour get_tile_colour(const MzPalette *palette, gboolean is_home) {
  if (is_home && palette->is_grey)
    return mz_colour_mix(palette->early, palette->repeated, 0.4);
  if (is_dark(palette))
    return is_home ? palette->middle : mz_colour_mix(palette->floor, palette->ink, 0.17);
  return is_home ? mz_colour_mix(palette->early, palette->late, 0.14) : palette->floor;
}

static MzColour get_share_colour(const MzPalette *palette) {
  return mz_colour_mix(palette->cut_off, palette->ink, 0.25);
}

static void fill_rounded(cairo_t *cr, MzRect rect, double radius, MzColour colour) {
  mz_shape_add_rounded(cr, rect, radius);
  mz_colour_use(cr, colour, 1);
  cairo_fill(cr);
}

MzRect mz_board_find_place(MzFrame frame, MzView view, int place) {
  const div_t at = div(place, frame.width);
  return (MzRect){view.x + at.rem * view.cell, view.y + at.quot * view.cell, view.cell, view.cell};
}

static gboolean has_slid(const MzBoardLook *look, int place) {
  return look->before != MZ_NO_STATE && mz_tiles_get(look->before, place) == 0;
}

/* Where the tile of a place is, which may be on its way there. */
static MzRect find_tile(const MzBoardLook *look, int place) {
  MzRect rect = mz_board_find_place(look->frame, look->view, place);
  if (has_slid(look, place)) {
    const MzRect from = mz_board_find_place(look->frame, look->view, mz_tiles_find(look->board, 0));
    rect.x += look->slide * (from.x - rect.x);
    rect.y += look->slide * (from.y - rect.y);
  }
  return rect;
}

static void write_number(MzWriter *writer, const char *sign, int number, MzRect room) {
  char text[MZ_NUMBER_SIZE];
  g_snprintf(text, sizeof text, "%s%d", sign, number);
  mz_writer_write(writer, text, room);
}

MzWriter mz_board_begin_writing(cairo_t *cr, const MzScene *scene, double cell) {
  const double share = cell < MZ_BOARD_ROOMY_CELL ? SMALL_DIGITS : DIGITS;
  return mz_writer_begin(cr, scene, TREE_DIGITS, share * cell / TREE_DIGITS, PANGO_WEIGHT_BOLD,
                         scene->palette->ink);
}

void mz_board_paint_ring(cairo_t *cr, MzRect place, MzColour colour, double share) {
  const double width = share * RING;
  mz_shape_add_rounded(cr, mz_rect_grow(place, -(GAP + width / 2) * place.width),
                       (CORNER - width / 2) * place.width);
  mz_line_stroke(cr, (MzLine){colour, width, 0, 0}, place.width);
}

/* In the blank, and pointing after the tile that has left it. */
static void paint_wake(cairo_t *cr, const MzPalette *palette, const MzBoardLook *look) {
  const double cell = look->view.cell;
  const MzRect from = mz_board_find_place(look->frame, look->view, mz_tiles_find(look->board, 0));
  const MzRect to = mz_board_find_place(look->frame, look->view, mz_tiles_find(look->before, 0));
  const double right = to.x - from.x;
  const double down = to.y - from.y;
  mz_colour_use(cr, palette->is_grey ? palette->floor : palette->trail, 1);
  mz_shape_arrow(cr, (MzRect){from.x + 0.14 * right, from.y + 0.14 * down, cell, cell}, right, down,
                 0.19 * cell);
}

void mz_board_paint(MzWriter *writer, const MzPalette *palette, const MzBoardLook *look) {
  cairo_t *cr = writer->cr;
  const double cell = look->view.cell;
  fill_rounded(cr, mz_board_find_tray(look->frame, look->view), (CORNER + MZ_BOARD_RIM) * cell,
               get_tray_colour(palette));
  if (look->before != MZ_NO_STATE && look->slide == 0)
    paint_wake(cr, palette, look);
  for (int place = 0; place < mz_frame_count(look->frame); place++) {
    const int tile = mz_tiles_get(look->board, place);
    if (tile == 0)
      continue;
    const MzRect rect = find_tile(look, place);
    const gboolean is_home = look->goal != MZ_NO_STATE && mz_tiles_get(look->goal, place) == tile;
    fill_rounded(cr, mz_rect_grow(rect, -GAP * cell), CORNER * cell,
                 get_tile_colour(palette, is_home));
    if (has_slid(look, place))
      mz_board_paint_ring(cr, rect, palette->trail, 1);
    write_number(writer, "", tile, rect);
  }
}

void mz_board_paint_shares(cairo_t *cr, const MzScene *scene, const MzBoardLook *look,
                           const guint8 shares[MZ_MOST_PLACES]) {
  const double cell = look->view.cell;
  g_auto(MzWriter) writer =
      mz_writer_begin(cr, scene, TREE_DIGITS, SHARE_DIGITS * cell / TREE_DIGITS, PANGO_WEIGHT_BOLD,
                      get_share_colour(scene->palette));
  for (int place = 0; place < mz_frame_count(look->frame); place++) {
    const MzRect tile = find_tile(look, place);
    if (shares[place] > 0)
      write_number(&writer, "+", shares[place],
                   (MzRect){tile.x + 0.565 * cell, tile.y + 0.11 * cell, 0.36 * cell, 0.2 * cell});
  }
}

gboolean mz_board_paint_key(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  if (key != MZ_KEY_TILE_HOME && key != MZ_KEY_TILE_SLID && key != MZ_KEY_TILE_SHARE)
    return FALSE;
  const double side = swatch.height;
  mz_node_paint_box(cr, mz_rect_grow(swatch, -2 * GAP * side), CORNER * side,
                    get_tile_colour(palette, key == MZ_KEY_TILE_HOME),
                    (MzLine){mz_palette_shade(palette, 0.42), GAP, 0, 0}, side);
  if (key == MZ_KEY_TILE_SLID)
    mz_board_paint_ring(cr, swatch, palette->trail, 2);
  if (key == MZ_KEY_TILE_SHARE) {
    mz_colour_use(cr, get_share_colour(palette), 1);
    mz_shape_text(cr, "+1",
                  (MzTextPlace){swatch.x + side / 2, swatch.y + side / 2, 0.5, 0.58 * side,
                                PANGO_WEIGHT_BOLD});
  }
  return TRUE;
}

/* In the search tree */

static MzRect measure_body(const MzSpace *space) {
  const MzFrame frame = mz_tiles_space(space)->frame;
  return (MzRect){0, 0, TREE_CELL * frame.width, TREE_CELL * frame.height};
}

static void paint_body(MzWriter *writer, const MzPalette *palette, const MzSpace *space,
                       MzState state, MzRect rect) {
  const MzFrame frame = mz_tiles_space(space)->frame;
  const MzView view = {rect.width / frame.width, rect.x, rect.y};
  for (int place = 0; place < mz_frame_count(frame); place++) {
    const MzRect cell = mz_board_find_place(frame, view, place);
    const MzRect tile = mz_rect_grow(cell, -GAP * view.cell);
    if (mz_tiles_get(state, place) == 0)
      continue;
    if (view.cell > TREE_CELL / 2.0)
      mz_shape_add_rounded(writer->cr, tile, CORNER * view.cell);
    else
      cairo_rectangle(writer->cr, tile.x, tile.y, tile.width, tile.height);
    write_number(writer, "", mz_tiles_get(state, place), cell);
  }
  mz_colour_use(writer->cr, palette->floor, 1);
  cairo_fill(writer->cr);
}

const MzTreeBody mz_board_tree_body = {TREE_DIGITS, measure_body, paint_body};
