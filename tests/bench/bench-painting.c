/* The time to paint a 1200 × 800 view of a 4096 × 4096 maze, a street network and the largest
 * graph, in mid-search and at the end. */
#include "mz-bench.h"
#include "mz-graph-generate.h"
#include "mz-grid-drawing.h"
#include "mz-maze-file.h"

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

/* From the whole graph to the closest view, centred on the node that the search is at. */
static void time_graph_zooms(cairo_t *cr, const MzDrawing *drawing, const MzPicture *picture,
                             const char *when) {
  MzScene scene = {.drawing = drawing,
                   .picture = picture,
                   .palette = mz_palette_get(FALSE, FALSE),
                   .view = mz_view_fit(drawing, WIDTH, HEIGHT),
                   .width = WIDTH,
                   .height = HEIGHT,
                   .scale = 1,
                   .values = TRUE};
  const double whole = time_view(cr, &scene);
  double slowest = whole;
  double slowest_cell = scene.view.cell;
  while (scene.view.cell < drawing->largest_cell) {
    scene.view.cell *= 1.25;
    const MzRect node = mz_scene_locate(&scene, mz_hit_state(picture->tally.current));
    scene.view.x += WIDTH / 2.0 - node.x;
    scene.view.y += HEIGHT / 2.0 - node.y;
    const double time = time_view(cr, &scene);
    slowest_cell = time > slowest ? scene.view.cell : slowest_cell;
    slowest = MAX(slowest, time);
  }
  g_print("  %-10s whole %5.1f ms, slowest %5.1f ms, at %.3g pixels a cell\n", when, whole, slowest,
          slowest_cell);
}

static void time_graph(cairo_t *cr, const MzGraph *graph, const char *name) {
  const double began = mz_bench_now();
  g_autoptr(MzDrawing) drawing = mz_drawing_new(&graph->world, NULL, NULL, NULL);
  g_print("%s: %u nodes, ready to paint in %.0f ms\n", name, graph->vertices->len,
          (mz_bench_now() - began) * 1000);
  MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  options.heuristic = MZ_HEURISTIC_ZERO;
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new_in(&graph->world, &options, NULL));
  mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), G_MAXINT64);
  const guint64 steps = mz_timeline_get_picture(timeline)->tally.step;
  time_graph_zooms(cr, drawing, mz_timeline_get_picture(timeline), "at the end");
  mz_timeline_seek(timeline, mz_target_step(steps / 2), G_MAXINT64);
  time_graph_zooms(cr, drawing, mz_timeline_get_picture(timeline), "halfway");
}

static void time_graphs(cairo_t *cr) {
  const char *data = g_getenv("MAZELENS_TEST_DATA");
  g_autofree char *path =
      g_build_filename(data != NULL ? data : "", "graphs/streets.graphml", NULL);
  g_autoptr(MzMazeFile) streets = mz_maze_file_load(path, NULL, NULL);
  if (streets != NULL) {
    mz_graph_set_start(streets->graph, mz_graph_find(streets->graph, "9412340762"));
    mz_graph_set_goal(streets->graph, 0, TRUE);
    time_graph(cr, streets->graph, "streets");
  }
  g_autoptr(MzGraph) graph =
      mz_graph_generate(&(MzGraphRecipe){.nodes = MZ_MAX_VERTICES, .seed = 1}, NULL, NULL);
  time_graph(cr, graph, "generated");
  for (guint v = 0; v < graph->vertices->len; v++)
    mz_graph_get_vertex(graph, v)->is_placed = FALSE;
  time_graph(cr, graph, "laid out");
}

int main(void) {
  g_auto(MzMaze) maze = mz_bench_maze(SIDE);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  time_graphs(cr);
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
