/* The time to record the largest search trees, and then to show one step at 1200 × 800. */
#include "mz-bench.h"
#include "mz-tree-camera.h"
#include "mz-tree-painter.h"

enum {
  SIDE = 360, /* the largest maze whose tree is recorded without a thread */
  WIDTH = 1200,
  HEIGHT = 800,
};

static double lap(double *began) {
  const double before = *began;
  *began = mz_bench_now();
  return (*began - before) * 1000;
}

/* The slowest of all zooms, each painted twice so that its fonts are loaded. */
static double time_zooms(cairo_t *cr, const MzPicture *picture, const MzTree *tree,
                         MzTreeCamera *camera) {
  const MzScene scene = {.picture = picture,
                         .palette = mz_palette_get(FALSE, FALSE),
                         .width = WIDTH,
                         .height = HEIGHT,
                         .scale = 1};
  double slowest = 0;
  do {
    mz_tree_camera_zoom(camera, 0.8, WIDTH / 2.0, HEIGHT / 2.0);
    const MzTreeScene sight = {tree, camera->layout, camera->view, MZ_NO_NODE};
    mz_tree_paint(cr, &scene, &sight);
    double began = mz_bench_now();
    mz_tree_paint(cr, &scene, &sight);
    const double time = lap(&began);
    slowest = MAX(slowest, time);
  } while (camera->framing != MZ_FRAMING_WHOLE);
  return slowest;
}

static void time_algorithm(cairo_t *cr, const MzMaze *maze, const MzAlgorithm *algorithm) {
  MzOptions options = mz_options_default();
  options.algorithm = algorithm;
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_test_search(maze, &options, NULL));
  double began = mz_bench_now();
  g_autoptr(MzTreeRecord) record =
      mz_tree_record_new(&mz_timeline_get_picture(timeline)->problem, NULL);
  const double recording = lap(&began);
  g_autoptr(MzTree) tree = mz_tree_record_get(record, mz_tree_record_count(record) - 1);
  MzTreeCamera camera = {.area = {0, 0, WIDTH, HEIGHT}, .text_scale = 1};
  mz_tree_camera_aim(&camera, tree, NULL, tree->count - 1, FALSE);
  const double layout = lap(&began);
  mz_timeline_seek(timeline, mz_target_step(tree->step), G_MAXINT64);
  const double painting = time_zooms(cr, mz_timeline_get_picture(timeline), tree, &camera);
  mz_timeline_seek(timeline, mz_target_step(2000000), G_MAXINT64);
  lap(&began);
  g_autoptr(MzTree) partial = mz_tree_new(NULL, mz_timeline_get_picture(timeline));
  mz_tree_camera_aim(&camera, partial, NULL, 0, FALSE);
  g_print(
      "%-13s %4u nodes: record %4.1f ms, layout %4.1f, slowest paint %4.1f; a path alone %3.1f\n",
      algorithm->id, tree->count, recording, layout, painting, lap(&began));
  mz_tree_camera_clear(&camera);
}

int main(void) {
  g_auto(MzMaze) maze = mz_bench_scatter(SIDE);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  for (guint i = 0; i < mz_algorithm_count(); i++)
    time_algorithm(cr, &maze, mz_algorithm_get(i));
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return 0;
}
