/* The time to paint a 1200 × 800 view of a 4096 × 4096 maze, in mid-search and at the end. */
#include "mz-bench.h"
#include "mz-grid-drawing.h"

enum {
  SIDE = 4096,
  WIDTH = 1200,
  HEIGHT = 800,
  ROUNDS = 9,
  RULER_SIZE = 11,
};

static double time_view(cairo_t *cr, const MzScene *scene) {
  double times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    const double began = mz_bench_now();
    mz_paint(cr, scene);
    mz_rulers_paint(cr, scene, RULER_SIZE, 1);
    cairo_surface_flush(cairo_get_target(cr));
    times[round] = (mz_bench_now() - began) * 1000;
  }
  return mz_bench_median(times, ROUNDS);
}

/* Each zoom is centred on the cell that the search is at. */
static void time_zooms(cairo_t *cr, const MzMaze *maze, const MzPicture *picture,
                       const char *when) {
  static const double cells[] = {0.1,  0.195, 0.3, 0.6, 1,  2,  4,  8,
                                 11.9, 12,    18,  24,  32, 48, 64, 200};
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(maze);
  const MzPoint centre = mz_grid_point(maze->grid, picture->tally.current);
  double slowest = 0;
  double slowest_cell = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    const double cell = cells[i];
    const double x = CLAMP(WIDTH / 2.0 - centre.x * cell, MIN(WIDTH - SIDE * cell, 0), 0);
    const double y = CLAMP(HEIGHT / 2.0 - centre.y * cell, MIN(HEIGHT - SIDE * cell, 0), 0);
    const MzScene scene = {.drawing = drawing,
                           .picture = picture,
                           .palette = mz_palette_get(FALSE, FALSE),
                           .view = {cell, x, y},
                           .width = WIDTH,
                           .height = HEIGHT,
                           .scale = 1,
                           .grid_lines = TRUE,
                           .values = TRUE};
    const double time = time_view(cr, &scene);
    slowest_cell = time > slowest ? cell : slowest_cell;
    slowest = MAX(slowest, time);
  }
  g_print("%-13s %-10s slowest %5.1f ms, at %g pixels a cell\n",
          picture->problem.options.algorithm->id, when, slowest, slowest_cell);
}

int main(void) {
  g_auto(MzMaze) maze = mz_bench_maze(SIDE);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    MzOptions options = mz_options_default();
    options.algorithm = mz_algorithm_get(i);
    options.limit = 10000000;
    g_autoptr(MzSearch) whole = mz_test_search(&maze, &options, NULL);
    const guint64 steps = mz_search_advance(whole, G_MAXUINT64, NULL);
    g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_test_search(&maze, &options, NULL));
    mz_timeline_seek(timeline, (MzTarget){.number = steps / 2}, G_MAXINT64);
    time_zooms(cr, &maze, mz_timeline_get_picture(timeline), "halfway");
    mz_timeline_seek(timeline, (MzTarget){.number = steps}, G_MAXINT64);
    if (whole->status == MZ_STATUS_FOUND)
      time_zooms(cr, &maze, mz_timeline_get_picture(timeline), "at the end");
  }
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return 0;
}
