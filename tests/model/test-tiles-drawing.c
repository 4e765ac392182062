/* Boards as painted: where their tiles are, and what marks them. */
#include "mz-tiles-drawing.h"

enum {
  SIDE = 900
};

typedef struct {
  MzPuzzle *puzzle;
  MzDrawing *drawing;
  MzScene scene;
  cairo_surface_t *surface;
} Canvas;

static Canvas begin(MzFrame frame, MzRandom *random, gboolean is_across) {
  const MzState goal = mz_puzzle_shuffle(frame, mz_tiles_in_order(frame, FALSE), random);
  MzPuzzle *puzzle = mz_puzzle_new(frame, mz_puzzle_walk(frame, goal, 5, random), goal);
  MzDrawing *drawing = mz_drawing_new(&puzzle->world, NULL, NULL, NULL);
  if (is_across)
    mz_drawing_lay_across(drawing);
  const MzScene scene = {.drawing = drawing,
                         .palette = mz_palette_get(mz_random_below(random, 2) == 0, FALSE),
                         .view = mz_view_fit(drawing, SIDE, SIDE),
                         .width = SIDE,
                         .height = SIDE,
                         .scale = 1};
  return (Canvas){puzzle, drawing, scene,
                  cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE)};
}

static void clear_canvas(Canvas *canvas) {
  cairo_surface_destroy(canvas->surface);
  mz_drawing_unref(canvas->drawing);
  mz_puzzle_unref(canvas->puzzle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Canvas, clear_canvas)

static void paint(const Canvas *canvas) {
  cairo_t *cr = cairo_create(canvas->surface);
  mz_paint(cr, &canvas->scene);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(canvas->surface);
}

/* At these shares of a place's width and height. */
static MzColour read_place(const Canvas *canvas, MzHit part, double across, double down) {
  const MzRect rect = mz_scene_locate(&canvas->scene, part);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(canvas->surface);
  return pixels[(int)(rect.y + down * rect.height) * SIDE + (int)(rect.x + across * rect.width)] &
         0xffffff;
}

/* Two places have the same colour just when they are alike: blank, in place, or neither. */
static void check_board(const Canvas *canvas, MzHitKind kind, MzState board) {
  MzColour colours[3] = {0};
  for (int place = 0; place < mz_frame_count(canvas->puzzle->frame); place++) {
    const MzHit part = {kind, place};
    const MzRect rect = mz_scene_locate(&canvas->scene, part);
    const MzHit hit = mz_scene_hit(&canvas->scene, rect.x + 1, rect.y + rect.height - 1);
    g_assert_true(hit.kind == kind && hit.index == part.index);
    g_assert_true(rect.x > 0 && rect.y > 0 && rect.x + rect.width < SIDE &&
                  rect.y + rect.height < SIDE);
    const int tile = mz_tiles_get(board, place);
    const gboolean is_home =
        kind == MZ_HIT_TILE && tile == mz_tiles_get(canvas->puzzle->goal, place);
    const int sort = tile == 0 ? 0 : 1 + is_home;
    const MzColour colour = read_place(canvas, part, 0.5, 0.86);
    colours[sort] = colours[sort] != 0 ? colours[sort] : colour;
    for (int other = 0; other < 3; other++)
      g_assert_true((colour == colours[other]) == (other == sort));
  }
}

static void test_tiles(void) {
  MzRandom random = {5};
  for (int i = 0; i < 2 * 7 * 7; i++) {
    const MzFrame frame = {2 + i % 7, 2 + i / 7 % 7};
    if (!mz_frame_check(frame.width, frame.height, NULL))
      continue;
    g_auto(Canvas) canvas = begin(frame, &random, i >= 7 * 7);
    paint(&canvas);
    check_board(&canvas, MZ_HIT_TILE, canvas.puzzle->start);
    check_board(&canvas, MZ_HIT_GOAL_TILE, canvas.puzzle->goal);
    g_assert_cmpint(mz_scene_hit(&canvas.scene, 0, 0).kind, ==, MZ_HIT_NONE);
  }
}

/* The ring is on the tile that slid, which begins where the blank ends. */
static void check_slide(Canvas *canvas, MzShown shown) {
  for (int slide = 0; slide <= 1; slide++) {
    canvas->scene.slide = slide;
    paint(canvas);
    for (int place = 0; place < mz_frame_count(canvas->puzzle->frame); place++)
      g_assert_true((read_place(canvas, (MzHit){MZ_HIT_TILE, place}, 0.5, 0.92) ==
                     canvas->scene.palette->trail) ==
                    (place == mz_tiles_find(slide ? shown.state : shown.before, 0)));
  }
}

static void test_steps(void) {
  static const MzAlgorithm *const algorithms[] = {&mz_astar, &mz_ida, &mz_bi_astar};
  MzRandom random = {6};
  for (gsize i = 0; i < G_N_ELEMENTS(algorithms); i++) {
    g_auto(Canvas) canvas = begin((MzFrame){3, 3}, &random, FALSE);
    MzOptions options = mz_options_default_for(MZ_KIND_PUZZLE);
    options.algorithm = algorithms[i];
    g_autoptr(MzTimeline) timeline =
        mz_timeline_new(mz_search_new_in(&canvas.puzzle->world, &options, NULL));
    mz_timeline_seek(timeline, mz_target_step(3), G_MAXINT64);
    canvas.scene.picture = mz_timeline_get_picture(timeline);
    MzShown shown = mz_tiles_find_shown(&canvas.scene);
    g_assert_cmpuint(shown.state, ==, canvas.scene.picture->tally.current);
    check_slide(&canvas, shown);

    mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), G_MAXINT64);
    canvas.scene.picture = mz_timeline_get_picture(timeline);
    shown = mz_tiles_find_shown(&canvas.scene);
    g_assert_cmpuint(shown.state, ==, canvas.puzzle->goal);
    g_assert_cmpuint(shown.moves, ==, 5);
    shown = (MzShown){mz_path_get(canvas.scene.picture->path, 1), canvas.puzzle->start, 1,
                      MZ_SIDE_FORWARD};
    canvas.scene.shown = &shown;
    check_slide(&canvas, shown);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tiles-drawing/tiles", test_tiles);
  g_test_add_func("/tiles-drawing/steps", test_steps);
  return g_test_run();
}
