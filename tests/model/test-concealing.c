/* A scene that conceals is the same whatever the values are, and one that does not is not. */
#include "mz-drawing.h"
#include "mz-example.h"

enum {
  WIDTH = 1400,
  HEIGHT = 1000,
};

/* Two values of an option under which a first step reaches the same nodes, with other values. */
typedef struct {
  const char *example;
  MzOption option;
  const char *values[2];
} Case;

static const Case cases[] = {
    {"maze", MZ_OPTION_HEURISTIC, {"manhattan", "chebyshev"}},
    {"romania", MZ_OPTION_WEIGHT, {"1", "2"}},
    {"eight-puzzle", MZ_OPTION_HEURISTIC, {"manhattan", "misplaced"}},
};

static char *hash_first_step(const Case *test, guint index, gboolean conceals) {
  const MzExample *example = mz_example_find(test->example);
  g_autoptr(MzWorld) world = mz_example_make_world(example);
  MzOptions options = mz_example_get_options(example);
  g_assert_true(mz_options_parse(&options, test->option, test->values[index], NULL));
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new_in(world, &options, NULL));
  mz_timeline_seek(timeline, mz_target_step(1), G_MAXINT64);
  g_autoptr(MzDrawing) drawing = mz_drawing_new(world, NULL, NULL, NULL);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(image);
  mz_paint(cr, &(MzScene){.drawing = drawing,
                          .picture = mz_timeline_get_picture(timeline),
                          .palette = mz_palette_get(FALSE, FALSE),
                          .view = mz_view_fit(drawing, WIDTH, HEIGHT),
                          .width = WIDTH,
                          .height = HEIGHT,
                          .scale = 1,
                          .values = TRUE,
                          .conceals = conceals});
  cairo_destroy(cr);
  cairo_surface_flush(image);
  char *hash = g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(image),
                                           sizeof(guint32) * WIDTH * HEIGHT);
  cairo_surface_destroy(image);
  return hash;
}

static void test_case(gconstpointer data) {
  for (gboolean conceals = FALSE; conceals <= TRUE; conceals++) {
    g_autofree char *one = hash_first_step(data, 0, conceals);
    g_autofree char *other = hash_first_step(data, 1, conceals);
    g_assert_cmpint(g_str_equal(one, other), ==, conceals);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *name = g_strconcat("/concealing/", cases[i].example, NULL);
    g_test_add_data_func(name, &cases[i], test_case);
  }
  return g_test_run();
}
