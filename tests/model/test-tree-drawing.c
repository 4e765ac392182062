/* The layout of a search tree, against the rules of a tidy drawing, and its painter. */
#include "mz-test.h"
#include "mz-tidy.h"
#include "mz-tones.h"
#include "mz-tree-painter.h"

#include <math.h>

enum {
  SIDE = 900
};

static const double CLOSE = 1e-6;

/* Walks from the left. `edges` has where the last node of each level ended, from this one down. */
// NOLINTNEXTLINE(misc-no-recursion)
static void check_subtrees(const MzTidyNode *nodes, guint count, MzNodeId parent, double *edges) {
  double first = NAN;
  double last = NAN;
  for (MzNodeId id = 0; id < count; id++) {
    if (nodes[id].parent != parent)
      continue;
    g_assert_cmpfloat(nodes[id].x - nodes[id].width / 2, >=, *edges - CLOSE);
    *edges = nodes[id].x + nodes[id].width / 2;
    first = isnan(first) ? nodes[id].x : first;
    last = nodes[id].x;
    check_subtrees(nodes, count, id, edges + 1);
  }
  if (parent != MZ_NO_NODE && !isnan(first))
    g_assert_cmpfloat_with_epsilon(nodes[parent].x, (first + last) / 2, CLOSE);
}

static void test_tidy(void) {
  MzRandom random = {5};
  for (int round = 0; round < 400; round++) {
    MzTidyNode nodes[80];
    double edges[G_N_ELEMENTS(nodes) + 1];
    const guint count = 1 + mz_random_below(&random, G_N_ELEMENTS(nodes));
    const guint memory = 1 + mz_random_below(&random, count); /* a short one makes it deep */
    for (guint i = 0; i < count; i++) {
      const gboolean is_root = i == 0 || mz_random_below(&random, 40) == 0;
      nodes[i].parent = is_root ? MZ_NO_NODE : i - 1 - mz_random_below(&random, MIN(i, memory));
      nodes[i].width = 10 + mz_random_below(&random, 90);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
      edges[i] = -INFINITY;
    mz_tidy_arrange(nodes, count);
    check_subtrees(nodes, count, MZ_NO_NODE, edges);
  }
}

/* Two families of three touch, and the leaf between their parents lies midway. */
static void test_tidy_is_tight(void) {
  static const MzNodeId parents[] = {MZ_NO_NODE, 0, 0, 0, 1, 1, 1, 3, 3, 3};
  static const double places[] = {0, -15, 0, 15, -25, -15, -5, 5, 15, 25};
  MzTidyNode nodes[G_N_ELEMENTS(parents)];
  for (gsize i = 0; i < G_N_ELEMENTS(nodes); i++)
    nodes[i] = (MzTidyNode){parents[i], 10, 0};
  mz_tidy_arrange(nodes, G_N_ELEMENTS(nodes));
  for (gsize i = 0; i < G_N_ELEMENTS(nodes); i++)
    g_assert_cmpfloat_with_epsilon(nodes[i].x, places[i], CLOSE);
}

static MzTimeline *begin_run(const MzMaze *maze, const char *rules, MzTreeRecord **record) {
  const MzOptions options = mz_test_options(rules);
  MzSearch *search = mz_test_search(maze, &options, NULL);
  *record = mz_tree_record_new(&search->problem, NULL);
  return mz_timeline_new(search);
}

static const MzPicture *seek(MzTimeline *timeline, guint64 step) {
  mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64);
  return mz_timeline_get_picture(timeline);
}

static void test_stillness(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(16, 16);
  g_autoptr(MzTreeRecord) record = NULL;
  g_autoptr(MzTimeline) timeline = begin_run(&maze, "algorithm=bfs", &record);
  g_autofree MzTreeLayout *last = NULL;
  guint moves = 0;
  for (guint64 step = 0; mz_timeline_get_picture(timeline)->path == NULL; step++) {
    g_autoptr(MzTree) tree = mz_tree_new(record, seek(timeline, step));
    MzTreeLayout *layout = mz_tree_layout_new(tree, mz_tree_count_places(tree, 20), NULL);
    g_assert_cmpuint(layout->count, >=, tree->count);
    g_assert_cmpuint(layout->count, <=, MAX(2 * tree->count, 20));
    gboolean has_moved = FALSE;
    for (guint i = 0; last != NULL && i < last->count; i++)
      has_moved |= last->places[i].x != layout->places[i].x;
    moves += has_moved;
    g_free(last);
    last = layout;
  }
  g_assert_true(last != NULL && last->count > 160);
  g_assert_cmpuint(moves, <=, 4);
}

static MzColour read_pixel(cairo_surface_t *surface, double x, double y) {
  const guint32 *pixels = (const guint32 *)(gpointer)cairo_image_surface_get_data(surface);
  return pixels[(gsize)y * SIDE + (gsize)x] & 0xffffff;
}

static MzRect measure_body(const MzSpace *space G_GNUC_UNUSED) {
  return (MzRect){0, 0, 60, 50};
}

static void paint_body(MzWriter *writer, const MzPalette *palette G_GNUC_UNUSED,
                       const MzSpace *space G_GNUC_UNUSED, MzState state, MzRect rect) {
  cairo_t *cr = writer->cr;
  g_assert_cmpfloat_with_epsilon(rect.width / rect.height, 60.0 / 50, CLOSE);
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  mz_colour_use(cr, (MzColour)state, 1);
  cairo_fill(cr);
}

/* A node has the colour of its cell, or shows its body, and is found where it is drawn. */
static void test_painter(gconstpointer body) {
  g_auto(MzMaze) maze = mz_test_maze("S..#./.#.../...#G");
  g_autoptr(MzTreeRecord) record = NULL;
  g_autoptr(MzTimeline) timeline = begin_run(&maze, "algorithm=astar", &record);
  const MzScene scene = {.picture = seek(timeline, 5),
                         .palette = mz_palette_get(FALSE, FALSE),
                         .width = SIDE,
                         .height = SIDE,
                         .scale = 1};
  g_autoptr(MzTree) tree = mz_tree_new(record, scene.picture);
  g_autofree MzTreeLayout *layout = mz_tree_layout_new(tree, tree->count, body);
  const MzTreeView view = mz_tree_view_make(layout, mz_tree_layout_fit(layout, SIDE, SIDE), 0,
                                            (MzRect){0, 0, SIDE, SIDE});
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create(surface);
  mz_tree_paint(cr, &scene, &(MzTreeScene){tree, layout, view, MZ_NO_NODE});
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  MzTones tones;
  mz_tones_init(&tones, &scene);
  g_assert_cmpuint(tree->count, ==, 8);
  for (MzNodeId node = 0; node < tree->count; node++) {
    const MzState state = tree->nodes[node].state;
    const MzRect box = mz_tree_view_locate(&view, &layout->places[node]);
    const double x = box.x + box.width / 2;
    g_assert_cmpuint(mz_tree_view_hit(&view, layout, tree->count, x, box.y + 1), ==, node);
    if (body != NULL)
      g_assert_cmphex(read_pixel(surface, x, box.y + box.height / 3), ==, state);
    else if (node != tree->current)
      g_assert_cmphex(read_pixel(surface, x, box.y + 3 * view.zoom), ==,
                      mz_tone_get_colour(&scene, mz_tones_get(&tones, state)));
  }
  cairo_surface_destroy(surface);
}

int main(int argc, char **argv) {
  static const MzTreeBody body = {12, measure_body, paint_body};
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree-drawing/tidy", test_tidy);
  g_test_add_func("/tree-drawing/tidy-is-tight", test_tidy_is_tight);
  g_test_add_func("/tree-drawing/stillness", test_stillness);
  g_test_add_data_func("/tree-drawing/colours", NULL, test_painter);
  g_test_add_data_func("/tree-drawing/bodies", &body, test_painter);
  return g_test_run();
}
