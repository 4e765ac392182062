#include "mz-tiles-drawing.h"

#include "mz-node-shapes.h"
#include "mz-tiles-space.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LARGEST_CELL = 130,
  LARGEST_FIGURE_CELL = 62,
  HANDOUT_CELL = 44,
  PAPER_WIDTH = 490,
  LARGEST_TEXT = 15,
  LEAST_TEXT = 7,
};

static const double LINE = 2.3;       /* the room for a caption, in sizes of its text */
static const double SMALL = 0.36;     /* the goal beneath, against the large board */
static const double MIDDLING = 0.64;  /* the start and goal in a row */
static const double LEAST_ASPECT = 2; /* of a row, which also has to hold a solution */

/* Layout */

static MzRect measure_tray(MzFrame frame, double cell) {
  return mz_board_find_tray(frame, (MzView){cell, 0, 0});
}

/* By the middle of the top of its tray. */
static MzView place_board(MzFrame frame, double cell, double x, double y) {
  return (MzView){cell, x - cell * frame.width / 2, y + MZ_BOARD_RIM * cell};
}

static gboolean init(MzDrawing *drawing, const MzDrawing *like G_GNUC_UNUSED,
                     MzProgress *progress G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  MzTilesDrawing *self = (MzTilesDrawing *)drawing;
  self->puzzle = mz_world_get_puzzle(drawing->world);
  const MzFrame frame = self->puzzle->frame;
  const MzRect tray = measure_tray(frame, 1);
  self->text = 0.075 * MAX(MAX(frame.width, frame.height), 3);
  const double line = LINE * self->text;
  const double width = MAX(tray.width + self->text, 13 * self->text);
  const double lower = 3.2 * line + tray.height;
  self->board = place_board(frame, 1, width / 2, line);
  self->goal = place_board(frame, SMALL, width / 2, lower);
  drawing->bounds = (MzRect){0, 0, width, lower + SMALL * tray.height + self->text};
  drawing->largest_cell = LARGEST_CELL;
  drawing->largest_figure_cell = LARGEST_FIGURE_CELL;
  drawing->outline_count = MZ_MOST_PLACES;
  return TRUE;
}

static void lay_across(MzDrawing *drawing) {
  MzTilesDrawing *self = (MzTilesDrawing *)drawing;
  const MzFrame frame = self->puzzle->frame;
  const MzRect tray = measure_tray(frame, 1);
  const double line = LINE * self->text;
  const double height = tray.height + 2 * line;
  const double reach = MAX((1 + MIDDLING) * tray.width / 2 + 2.4 * line, 12 * self->text);
  const double width = MAX(2 * reach + MIDDLING * tray.width + line, LEAST_ASPECT * height);
  const double top = line + (1 - MIDDLING) * tray.height / 2;
  self->is_across = TRUE;
  self->board = place_board(frame, 1, width / 2, line);
  self->start = place_board(frame, MIDDLING, width / 2 - reach, top);
  self->goal = place_board(frame, MIDDLING, width / 2 + reach, top);
  drawing->bounds = (MzRect){0, 0, width, height};
}

static gboolean is_alone(const MzScene *scene) {
  return scene->picture == NULL && scene->shown == NULL;
}

/* Where a board lies in the scene. A row with no search has only the start and the goal. */
static MzView find_view(const MzScene *scene, const MzView *board) {
  const MzTilesDrawing *self = mz_drawing_get_tiles(scene->drawing);
  MzView at = *board;
  if (self->is_across && is_alone(scene)) {
    const double reach = measure_tray(self->puzzle->frame, 1).width / 2 + 1.5 * LINE * self->text;
    at = self->board;
    at.x += board == &self->goal ? reach : -reach;
  }
  const MzView view = scene->view;
  return (MzView){view.cell * at.cell, view.x + view.cell * at.x, view.y + view.cell * at.y};
}

static const MzView *get_board(const MzScene *scene, MzHitKind kind) {
  const MzTilesDrawing *self = mz_drawing_get_tiles(scene->drawing);
  return kind == MZ_HIT_GOAL_TILE ? &self->goal : &self->board;
}

static MzHit hit(const MzScene *scene, double x, double y) {
  const MzFrame frame = mz_drawing_get_tiles(scene->drawing)->puzzle->frame;
  for (MzHitKind kind = MZ_HIT_TILE; kind <= MZ_HIT_GOAL_TILE; kind++) {
    const MzView view = find_view(scene, get_board(scene, kind));
    const double column = floor((x - view.x) / view.cell);
    const double row = floor((y - view.y) / view.cell);
    if (column >= 0 && column < frame.width && row >= 0 && row < frame.height)
      return (MzHit){kind, (guint64)(row * frame.width + column)};
  }
  return (MzHit){0};
}

static gboolean is_tile(MzHit part) {
  return part.kind == MZ_HIT_TILE || part.kind == MZ_HIT_GOAL_TILE;
}

/* A state is the whole of the large board. */
static MzRect locate(const MzScene *scene, MzHit part) {
  const MzFrame frame = mz_drawing_get_tiles(scene->drawing)->puzzle->frame;
  const MzView view = find_view(scene, get_board(scene, part.kind));
  return is_tile(part) ? mz_board_find_place(frame, view, (int)part.index)
                       : mz_board_find_tray(frame, view);
}

/* Painting */

MzShown mz_tiles_find_shown(const MzScene *scene) {
  const MzPicture *picture = scene->picture;
  if (scene->shown != NULL)
    return *scene->shown;
  if (picture != NULL && picture->path != NULL) {
    const guint moves = picture->path->len - 1;
    return (MzShown){mz_path_get(picture->path, moves),
                     moves > 0 ? mz_path_get(picture->path, moves - 1) : MZ_NO_STATE, moves,
                     MZ_SIDE_FORWARD};
  }
  if (picture == NULL || mz_scene_get_current(scene) == MZ_NO_STATE)
    return (MzShown){mz_drawing_get_tiles(scene->drawing)->puzzle->start, MZ_NO_STATE, 0,
                     MZ_SIDE_FORWARD};
  const MzValues node = mz_picture_get_node(picture, picture->tally.node, picture->tally.side);
  return (MzShown){node.state, node.parent, (guint64)(node.g / MZ_TILES_UNIT), picture->tally.side};
}

/* Above a board or beneath it. */
static void write_caption(cairo_t *cr, const MzScene *scene, MzView view, const char *text,
                          gboolean is_above) {
  const MzTilesDrawing *self = mz_drawing_get_tiles(scene->drawing);
  const MzRect tray = mz_board_find_tray(self->puzzle->frame, view);
  const double size = MIN(self->text * scene->view.cell, LARGEST_TEXT);
  const double room = scene->drawing->bounds.width * scene->view.cell;
  if (size < LEAST_TEXT && !scene->vector)
    return;
  g_auto(MzWriter) writer =
      mz_writer_begin(cr, scene, LARGEST_TEXT, size / LARGEST_TEXT,
                      is_above ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD,
                      is_above ? mz_palette_shade(scene->palette, 0.72) : scene->palette->ink);
  const double middle = is_above ? tray.y - 1.1 * size : tray.y + tray.height + 1.25 * size;
  mz_writer_typeset(&writer, text,
                    (MzRect){tray.x + (tray.width - room) / 2, middle - size / 2, room, size});
}

static void paint_plain(cairo_t *cr, const MzScene *scene, const MzView *at, MzState board,
                        const char *caption) {
  const MzFrame frame = mz_drawing_get_tiles(scene->drawing)->puzzle->frame;
  const MzView view = find_view(scene, at);
  write_caption(cr, scene, view, caption, TRUE);
  g_auto(MzWriter) writer = mz_board_begin_writing(cr, scene, view.cell);
  mz_board_paint(&writer, scene->palette,
                 &(MzBoardLook){frame, board, MZ_NO_STATE, MZ_NO_STATE, 0, view});
}

static char *print_caption(MzShown shown) {
  if (shown.moves == 0)
    return g_strdup(shown.side == MZ_SIDE_FORWARD ? _("Start") : _("Goal"));
  return g_strdup_printf(
      shown.side == MZ_SIDE_FORWARD
          ? ngettext("After %s move", "After %s moves", shown.moves)
          : ngettext("%s move from the goal", "%s moves from the goal", shown.moves),
      MZ_COUNT(shown.moves));
}

static void paint_estimate(cairo_t *cr, const MzScene *scene, const MzBoardLook *look,
                           MzSide side) {
  const MzProblem *problem = &scene->picture->problem;
  const MzCost h = mz_problem_estimate(problem, look->board, side);
  guint8 shares[MZ_MOST_PLACES];
  mz_tiles_space_share_out(problem->space, look->board, shares);
  MzCost shared = 0;
  for (int place = 0; place < mz_frame_count(look->frame); place++)
    shared += (MzCost)shares[place] * MZ_TILES_UNIT;
  g_autofree char *text = NULL;
  if (side == MZ_SIDE_BACKWARD)
    text = g_strdup_printf(_("h = %s, to the start"), MZ_COST(problem, h));
  else if (h > shared)
    text = g_strdup_printf(_("h = %s + %s from patterns = %s"), MZ_COST(problem, shared),
                           MZ_COST(problem, h - shared), MZ_COST(problem, h));
  else
    text = g_strdup_printf("h = %s", MZ_COST(problem, h));
  write_caption(cr, scene, look->view, text, FALSE);
  if (side == MZ_SIDE_FORWARD && look->view.cell >= MZ_BOARD_ROOMY_CELL)
    mz_board_paint_shares(cr, scene, look, shares);
}

/* The board of the step needs no ring, unless a mark holds it against another. */
static void paint_chips(cairo_t *cr, const MzScene *scene, const MzBoardLook *look) {
  const MzRect tray = mz_board_find_tray(look->frame, look->view);
  for (guint i = 0; i < scene->chip_count; i++) {
    if (scene->chips[i].state != look->board || scene->chips[i].role == MZ_ROLE_TAKEN)
      continue;
    mz_shape_add_rounded(cr, tray, 0.2 * look->view.cell);
    mz_line_stroke(cr, (MzLine){mz_palette_role(scene->palette, scene->chips[i].role), 0.07, 0, 0},
                   look->view.cell);
  }
}

static void paint_large(cairo_t *cr, const MzScene *scene) {
  const MzTilesDrawing *self = mz_drawing_get_tiles(scene->drawing);
  const MzShown shown = mz_tiles_find_shown(scene);
  const gboolean is_bare = is_alone(scene) && scene->sums_up;
  const MzBoardLook look = {.frame = self->puzzle->frame,
                            .board = shown.state,
                            .goal = is_bare ? MZ_NO_STATE : self->puzzle->goal,
                            .before = shown.before,
                            .slide = scene->slide,
                            .view = find_view(scene, &self->board)};
  g_autofree char *caption = print_caption(shown);
  write_caption(cr, scene, look.view, caption, TRUE);
  MzWriter writer = mz_board_begin_writing(cr, scene, look.view.cell);
  mz_board_paint(&writer, scene->palette, &look);
  mz_writer_finish(&writer);
  paint_chips(cr, scene, &look);
  if (scene->picture != NULL && !scene->conceals &&
      scene->picture->problem.space->rules.heuristic != MZ_HEURISTIC_ZERO)
    paint_estimate(cr, scene, &look, shown.side);
}

/* Between two boards of a row. It is dotted where the way is still to be found. */
static void paint_link(cairo_t *cr, const MzScene *scene, const MzView *from, const MzView *to,
                       gboolean is_known) {
  const MzTilesDrawing *self = mz_drawing_get_tiles(scene->drawing);
  const MzRect left = mz_board_find_tray(self->puzzle->frame, find_view(scene, from));
  const MzRect right = mz_board_find_tray(self->puzzle->frame, find_view(scene, to));
  const double size = self->text * scene->view.cell;
  const double tip = right.x - 1.5 * size;
  const double y = left.y + left.height / 2;
  cairo_move_to(cr, left.x + left.width + size, y);
  cairo_line_to(cr, tip, y);
  mz_line_stroke(cr, (MzLine){mz_palette_shade(scene->palette, 0.5), 0.14, is_known ? 0 : 0.3, 0.3},
                 size);
  mz_shape_arrow(cr, (MzRect){tip, y, 0, 0}, 1, 0, 0.6 * size);
}

static void paint_row(cairo_t *cr, const MzScene *scene) {
  const MzTilesDrawing *self = mz_drawing_get_tiles(scene->drawing);
  const MzShown shown = mz_tiles_find_shown(scene);
  const gboolean is_forward = shown.side == MZ_SIDE_FORWARD;
  paint_link(cr, scene, &self->board, &self->goal,
             !is_forward || shown.state == self->puzzle->goal);
  if (is_alone(scene))
    return;
  paint_link(cr, scene, &self->start, &self->board, is_forward);
  paint_plain(cr, scene, &self->start, self->puzzle->start, _("Start"));
}

static void paint(cairo_t *cr, const MzScene *scene) {
  const MzTilesDrawing *self = mz_drawing_get_tiles(scene->drawing);
  cairo_save(cr);
  cairo_new_path(cr);
  if (scene->sums_up && scene->picture != NULL && scene->picture->path != NULL) {
    mz_tiles_paint_solution(cr, scene);
  } else {
    paint_large(cr, scene);
    paint_plain(cr, scene, &self->goal, self->puzzle->goal, _("Goal"));
    if (self->is_across)
      paint_row(cr, scene);
  }
  if (is_tile(scene->pointed))
    mz_board_paint_ring(cr, locate(scene, scene->pointed), scene->palette->late, 0.6);
  if (is_tile(scene->marked))
    mz_board_paint_ring(cr, locate(scene, scene->marked), scene->palette->path, 1);
  cairo_restore(cr);
}

/* The legend */

static MzKeys choose_keys(MzKeys usual G_GNUC_UNUSED, const MzKeyNeeds *needs) {
  if (needs->options == NULL)
    return MZ_KEY_BIT(MZ_KEY_TILE_HOME);
  const gboolean has_h = mz_options_resolve(needs->options).heuristic != MZ_HEURISTIC_ZERO;
  return MZ_KEY_BIT(MZ_KEY_TILE_HOME) | MZ_KEY_BIT(MZ_KEY_TILE_SLID) |
         (has_h ? MZ_KEY_BIT(MZ_KEY_TILE_SHARE) : 0);
}

static MzKeys find_hidden_keys(const MzDrawing *drawing G_GNUC_UNUSED, double cell) {
  return cell < MZ_BOARD_ROOMY_CELL ? MZ_KEY_BIT(MZ_KEY_TILE_SHARE) : 0;
}

/* All the rest are the tree's. */
static gboolean paint_key(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  if (!mz_board_paint_key(key, cr, palette, swatch))
    mz_key_paint(key, MZ_KIND_GRAPH, cr, palette, swatch);
  return TRUE;
}

static const MzKeyMethods key_methods = {
    .names = {[MZ_KEY_CUT_OFF] = N_("Cut off"), [MZ_KEY_CURRENT] = N_("Current node")},
    .no_room = N_("The tiles are too small to show their shares of h."),
    .choose = choose_keys,
    .find_hidden = find_hidden_keys,
    .paint = paint_key,
};

/* Paper */

static void suit_figure(MzScene *scene, double dots, double points) {
  scene->view.cell = MAX(points, MIN(dots, MZ_BOARD_ROOMY_CELL));
}

static double suit_handout(const MzDrawing *drawing, GError **error G_GNUC_UNUSED) {
  return MIN(HANDOUT_CELL, PAPER_WIDTH / drawing->bounds.width);
}

const MzDrawingMethods mz_tiles_drawing_methods = {
    .size = sizeof(MzTilesDrawing),
    .init = init,
    .lay_across = lay_across,
    .paint = paint,
    .hit = hit,
    .locate = locate,
    .keys = &key_methods,
    .tree_body = &mz_board_tree_body,
    .suit_figure = suit_figure,
    .suit_handout = suit_handout,
};
