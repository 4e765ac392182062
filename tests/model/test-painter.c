/* The pixels of hand-worked scenes, at several zooms and scales, in both palettes. */
#include "mz-painter.h"
#include "mz-test.h"
#include "mz-timeline.h"

/* A corridor, long enough for its middle to be clear of the ends' marks at every zoom. Both
 * searches go straight along it, so step n expands x = n − 1, and 6,1 never has the lowest f. */
#define CORRIDOR "S...............G/######.##########/######.##########"

enum {
  MARGIN = 20
};

typedef struct {
  const char *name;
  const char *options;
  guint64 step;
  MzPoint cell;
  double inset; /* where to look, as a share of the cell from its top left corner */
  double from;  /* the smallest cell size at which the colour shows there */
  gsize colour; /* its offset in MzPalette */
} Probe;

#define COLOUR(field) G_STRUCT_OFFSET(MzPalette, field)

static const Probe probes[] = {
    {"floor", "algorithm=astar", 9, {6, 2}, 0.5, 0, COLOUR(floor)},
    {"wall", "algorithm=astar", 9, {8, 2}, 0.5, 0, COLOUR(wall)},
    {"best-way", "algorithm=astar", 12, {6, 0}, 0.5, 0, COLOUR(trail)},
    {"open", "algorithm=astar", 12, {6, 1}, 0.5, 0, COLOUR(open)},
    {"not-yet-seen", "algorithm=astar", 2, {8, 0}, 0.5, 0, COLOUR(floor)},
    {"current-path", "algorithm=ida", 12, {7, 0}, 0.5, 0, COLOUR(trail)},
    {"final-path", "algorithm=ida", MZ_LAST_STEP, {8, 0}, 0.5, 0, COLOUR(path)},
    {"start", "algorithm=astar", 0, {0, 0}, 0.28, 40, COLOUR(start)},
    {"goal", "algorithm=astar", 0, {16, 0}, 0.25, 40, COLOUR(goal)},
};

static MzColour paint_pixel(const MzScene *scene, const Probe *probe) {
  const double scale = scene->scale;
  const int width = (int)(scene->width * scale);
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, (int)(scene->height * scale));
  cairo_surface_set_device_scale(surface, scale, scale);
  cairo_t *cr = cairo_create(surface);
  mz_paint(cr, scene);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  const int x = (int)((MARGIN + (probe->cell.x + probe->inset) * scene->view.cell) * scale);
  const int y = (int)((MARGIN + (probe->cell.y + probe->inset) * scene->view.cell) * scale);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
  const MzColour colour = pixels[y * width + x] & 0xffffff;
  cairo_surface_destroy(surface);
  return colour;
}

static void test_probe(gconstpointer data) {
  static const double zooms[] = {3, 12, 20.5, 60};
  const Probe *probe = data;
  g_auto(MzMaze) maze = mz_test_maze(CORRIDOR);
  const MzOptions options = mz_test_options(probe->options);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_test_search(&maze, &options, NULL));
  mz_timeline_seek(timeline, mz_target_step(probe->step), G_MAXINT64);
  MzScene scene = {.maze = &maze,
                   .picture = mz_timeline_get_picture(timeline),
                   .width = 1060,
                   .height = 220,
                   .grid_lines = TRUE};
  for (gsize zoom = 0; zoom < G_N_ELEMENTS(zooms); zoom++) {
    if (zooms[zoom] < probe->from)
      continue;
    scene.view = (MzView){zooms[zoom], MARGIN, MARGIN};
    for (int variant = 0; variant < 6; variant++) {
      scene.scale = (const double[]){1, 1.25, 2}[variant % 3];
      scene.palette = mz_palette_get(variant / 3, FALSE);
      g_test_message("cell %g, scale %g", zooms[zoom], scene.scale);
      g_assert_cmphex(paint_pixel(&scene, probe), ==,
                      G_STRUCT_MEMBER(MzColour, scene.palette, probe->colour));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(probes); i++) {
    g_autofree char *name = g_strconcat("/painter/", probes[i].name, NULL);
    g_test_add_data_func(name, &probes[i], test_probe);
  }
  return g_test_run();
}
