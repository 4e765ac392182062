/* The drawing of graphs: where its parts are, and the pixels that it paints. */
#include "mz-graph-generate.h"
#include "mz-graph-sight.h"
#include "mz-maze-file.h"
#include "mz-test-graph.h"
#include "mz-test.h"

#include <string.h>

enum {
  WIDTH = 800,
  HEIGHT = 560,
};

#define IN_A_ROW                                                                                   \
  "start: S\ngoal: G\nS -> A 2\nA -> S 13\nS -- G 19\nA -> G 8\nS -> B 1\nB -> C 30\n"             \
  "h: S=5, A=4, B=3, C=0, G=0\nat: S=0 0, A=1 0, G=2 0, B=0 1, C=1 1\n"

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

static MzGraph *parse(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GError) error = NULL;
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, &error);
  g_assert_no_error(error);
  return mz_graph_ref(file->graph);
}

static MzDrawing *draw(const MzGraph *graph) {
  return mz_drawing_new(&graph->world, NULL, NULL, NULL);
}

static MzScene look_at(const MzDrawing *drawing) {
  return (MzScene){.drawing = drawing,
                   .palette = mz_palette_get(FALSE, FALSE),
                   .view = mz_view_fit(drawing, WIDTH, HEIGHT),
                   .width = WIDTH,
                   .height = HEIGHT,
                   .scale = 1};
}

static Image *paint(const MzScene *scene) {
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, scene->width, scene->height);
  cairo_t *cr = cairo_create(image);
  mz_colour_use(cr, scene->palette->floor, 1);
  cairo_paint(cr);
  mz_paint(cr, scene);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return image;
}

static guint count_pixels(Image *image, MzRect rect, double beyond, MzColour colour) {
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
  guint count = 0;
  for (int y = MAX((int)(rect.y - beyond), 0); y < MIN(rect.y + rect.height + beyond, HEIGHT); y++)
    for (int x = MAX((int)(rect.x - beyond), 0); x < MIN(rect.x + rect.width + beyond, WIDTH); x++)
      count += (pixels[y * WIDTH + x] & 0xffffff) == colour;
  return count;
}

static MzHit hit_middle(const MzScene *scene, MzRect rect) {
  return mz_scene_hit(scene, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static gboolean overlap(MzRect a, MzRect b) {
  return MAX(a.x, b.x) < MIN(a.x + a.width, b.x + b.width) &&
         MAX(a.y, b.y) < MIN(a.y + a.height, b.y + b.height);
}

/* No two labels that show overlap, and each is hit where it is said to be. Returns how many show.
 */
static guint check_labels(const MzScene *scene) {
  g_auto(MzSight) sight = mz_sight_take(scene);
  const guint nodes = sight.boxed->len;
  const guint count = nodes + sight.priced->len;
  g_autofree MzRect *rects = g_new0(MzRect, count + 1);
  for (guint i = 0; i < count; i++) {
    const MzHit part = i < nodes
                           ? (MzHit){MZ_HIT_NAME, g_array_index(sight.boxed, guint32, i)}
                           : (MzHit){MZ_HIT_COST, g_array_index(sight.priced, guint32, i - nodes)};
    rects[i] = mz_sight_locate(&sight, i < nodes ? mz_hit_state(part.index) : part);
    for (guint j = 0; j < i; j++)
      g_assert_false(overlap(rects[i], rects[j]));
    if (count < 100 || i % 16 == 0) {
      const MzHit hit = hit_middle(scene, mz_scene_locate(scene, part));
      g_assert_cmpint(hit.kind, ==, part.kind);
      g_assert_cmpuint(hit.index, ==, part.index);
    }
  }
  return count;
}

/* Every label shows, within the bounds, and no edge passes through a node. */
static void check_diagram(const MzGraph *graph) {
  g_autoptr(MzDrawing) drawing = draw(graph);
  MzScene scene = look_at(drawing);
  for (int shrink = 1; shrink <= 3; shrink++) {
    scene.view = mz_view_fit(drawing, WIDTH / (double)shrink, HEIGHT);
    g_assert_cmpuint(check_labels(&scene), ==, graph->vertices->len + graph->edges->len);
    g_auto(MzSight) sight = mz_sight_take(&scene);
    for (guint v = 0; v < graph->vertices->len; v++) {
      const MzRect box = mz_scene_locate(&scene, mz_hit_state(v));
      g_assert_true(box.x >= 0 && box.x + box.width <= WIDTH / (double)shrink);
      g_assert_true(box.y >= 0 && box.y + box.height <= HEIGHT);
    }
    for (guint i = 0; i < graph->edges->len; i++) {
      const MzCurve curve = mz_sight_get_curve(&sight, i);
      for (int step = 3; step <= 7 && shrink == 1; step++) {
        const MzPosition at = mz_curve_get_point(&curve, step / 10.0);
        g_assert_cmpint(mz_scene_hit(&scene, at.x, at.y).kind, >=, MZ_HIT_EDGE);
      }
    }
  }
}

static void test_examples(void) {
  static const char *const names[] = {"romania.edges",   "inconsistent.edges", "overestimate.edges",
                                      "two-goals.edges", "plain.txt",          "matrix.csv",
                                      "spreadsheet.csv"};
  g_autofree char *folder = mz_test_public_data("graphs");
  for (gsize i = 0; i < G_N_ELEMENTS(names) && folder != NULL; i++) {
    g_autofree char *path = g_build_filename(folder, names[i], NULL);
    const MzReading reading = {.kinds = MZ_KIND_BIT(MZ_KIND_GRAPH)};
    g_autoptr(MzMazeFile) file = mz_maze_file_load_as(path, &reading, NULL, NULL);
    g_assert_nonnull(file);
    check_diagram(file->graph);
  }
}

static void test_diagrams(void) {
  g_autoptr(MzGraph) row = parse(IN_A_ROW);
  check_diagram(row);
  for (int seed = 0; seed < 12; seed++) {
    g_autoptr(MzGraph) graph = mz_graph_generate(
        &(MzGraphRecipe){.nodes = 3 + seed, .seed = seed, .is_directed = seed % 3}, NULL, NULL);
    for (guint i = graph->edges->len; seed % 3 == 2 && i-- > 0;) {
      const MzEdge edge = *mz_graph_get_edge(graph, i);
      g_assert_true(
          mz_graph_add_edge(graph, (MzEdge){edge.to, edge.from, 7 * edge.cost, TRUE}, NULL));
    }
    for (guint v = 0; v < graph->vertices->len; v++)
      mz_graph_get_vertex(graph, v)->is_placed = seed % 2;
    check_diagram(graph);
  }
}

static void test_map(void) {
  g_autoptr(MzGraph) graph = mz_graph_generate(&(MzGraphRecipe){.nodes = 2000}, NULL, NULL);
  MzRandom random = {1};
  for (guint v = 0; v < graph->vertices->len; v++) {
    mz_graph_get_vertex(graph, v)->position.x += mz_random_below(&random, 120);
    mz_graph_get_vertex(graph, v)->position.y += mz_random_below(&random, 120);
  }
  g_autoptr(MzDrawing) drawing = draw(graph);
  MzScene scene = look_at(drawing);
  g_assert_cmpuint(check_labels(&scene), ==, 0);
  gboolean is_named = FALSE;
  while (scene.view.cell < drawing->largest_cell) {
    scene.view.cell *= 1.6;
    const MzRect before = mz_scene_locate(&scene, mz_hit_state(1000));
    scene.view.x += WIDTH / 2.0 - before.x - before.width / 2;
    scene.view.y += HEIGHT / 2.0 - before.y - before.height / 2;
    check_labels(&scene);
    const MzHit hit = mz_scene_hit(&scene, WIDTH / 2.0, HEIGHT / 2.0);
    g_assert_cmpuint(mz_hit_get_state(hit), ==, 1000);
    g_assert_true(!is_named || hit.kind == MZ_HIT_NAME);
    is_named = hit.kind == MZ_HIT_NAME;
    g_autoptr(Image) image = paint(&scene);
    g_assert_cmpuint(count_pixels(image, (MzRect){WIDTH / 2.0, HEIGHT / 2.0, 0, 0}, 10, 0xffffff),
                     <, 400);
  }
  g_assert_true(is_named);
}

static void test_edit(void) {
  g_autoptr(MzGraph) graph = parse("start: S\ngoal: G\nS A 1\nA G 2\nS B 3\nB G 4\n");
  g_assert_false(mz_drawing_is_quick(&graph->world, NULL));
  g_autoptr(MzDrawing) first = draw(graph);
  const MzScene before = look_at(first);
  g_assert_true(mz_graph_make_writable(&graph, NULL));
  mz_graph_set_start(graph, 1);
  mz_graph_set_position(
      graph, 0, mz_graph_drawing_find_position(mz_drawing_get_graph(first), &before.view, 31, 47));
  g_assert_true(mz_drawing_is_quick(&graph->world, first));
  g_autoptr(MzDrawing) second = mz_drawing_new(&graph->world, first, NULL, NULL);
  MzScene after = before;
  after.drawing = second;
  for (guint v = 0; v < graph->vertices->len; v++) {
    const MzRect old = mz_scene_locate(&before, mz_hit_state(v));
    const MzRect now = mz_scene_locate(&after, mz_hit_state(v));
    g_assert_cmpfloat_with_epsilon(now.x + now.width / 2, v == 0 ? 31 : old.x + old.width / 2,
                                   1e-6);
    g_assert_cmpfloat_with_epsilon(now.y + now.height / 2, v == 0 ? 47 : old.y + old.height / 2,
                                   1e-6);
  }
}

static MzTimeline *run(const MzGraph *graph, const MzOptions *options, guint64 step) {
  MzSearch *search = mz_search_new_in(&graph->world, options, NULL);
  MzTimeline *timeline = search != NULL ? mz_timeline_new(search) : NULL;
  if (timeline != NULL)
    mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64);
  return timeline;
}

static gboolean node_has(Image *image, const MzScene *scene, const char *name, MzColour colour) {
  const MzState vertex = mz_graph_find(mz_world_get_graph(scene->drawing->world), name);
  return count_pixels(image, mz_scene_locate(scene, mz_hit_state(vertex)), 14, colour) > 250;
}

static gboolean edge_has(Image *image, const MzScene *scene, guint edge, MzColour colour) {
  return count_pixels(image, mz_scene_locate(scene, (MzHit){MZ_HIT_COST, edge}), 12, colour) > 10;
}

/* A* takes S, B, A and G; C stays open. */
static void test_colours(void) {
  g_autoptr(MzGraph) graph = parse(IN_A_ROW);
  g_autoptr(MzDrawing) drawing = draw(graph);
  const MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  for (int variant = 0; variant < 4; variant++) {
    MzScene scene = look_at(drawing);
    const MzPalette *palette = scene.palette = mz_palette_get(variant % 2, variant / 2);
    g_autoptr(MzTimeline) timeline = run(graph, &options, 3);
    scene.picture = mz_timeline_get_picture(timeline);
    scene.flaws = TRUE;
    g_autoptr(Image) early = paint(&scene);
    g_assert_true(node_has(early, &scene, "S", palette->start));
    g_assert_true(node_has(early, &scene, "S", palette->early));
    g_assert_true(node_has(early, &scene, "G", palette->goal));
    g_assert_true(node_has(early, &scene, "C", palette->open));
    g_assert_false(node_has(early, &scene, "B", palette->open));
    g_assert_true(node_has(early, &scene, "A", palette->trail));
    for (guint edge = 0; edge < graph->edges->len; edge++) {
      g_assert_cmpint(edge_has(early, &scene, edge, palette->trail), ==, edge == 0);
      g_assert_cmpint(edge_has(early, &scene, edge, palette->repeated), ==, edge >= 3);
      /* h falls by 2 from S to B, at a cost of 1. */
      g_assert_cmpint(edge_has(early, &scene, edge, palette->goal), ==, edge == 4);
    }
    mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), G_MAXINT64);
    scene.picture = mz_timeline_get_picture(timeline);
    g_autoptr(Image) late = paint(&scene);
    for (guint edge = 0; edge < graph->edges->len; edge++)
      g_assert_cmpint(edge_has(late, &scene, edge, palette->path), ==, edge == 0 || edge == 3);
  }
}

/* Awkward names, ends, costs and positions, under every algorithm and palette, near and far. */
static void test_anything(void) {
  MzRandom random = {12};
  for (guint i = 0; i < 60; i++) {
    g_autoptr(MzGraph) graph = i > 0 ? mz_test_awkward_graph(&random, 9) : mz_graph_new();
    for (guint v = 0; v < graph->vertices->len && i % 5 == 1; v++)
      mz_graph_set_position(graph, v,
                            (MzPosition){v % 3 * (i % 2 ? 0 : 8e307), v == 4 ? 1e-300 : 0});
    g_autoptr(MzDrawing) drawing = draw(graph);
    MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
    options.algorithm = mz_algorithm_get(i % mz_algorithm_count());
    options.repeats = mz_random_below(&random, MZ_REPEATS_TREE + 1);
    g_autoptr(MzTimeline) timeline = run(graph, &options, mz_random_below(&random, 12));
    MzScene scene = look_at(drawing);
    g_assert_true(isfinite(scene.view.x) && isfinite(scene.view.y) && scene.view.cell > 0);
    scene.picture = timeline != NULL ? mz_timeline_get_picture(timeline) : NULL;
    scene.palette = i % 3 == 0 ? mz_palette_get_grey() : mz_palette_get(i % 2 == 1, FALSE);
    scene.overlay = i % 2 ? MZ_OVERLAY_ORDER : MZ_OVERLAY_HEAT;
    scene.values = scene.flaws = TRUE;
    scene.pointed = graph->vertices->len > 0 ? mz_hit_state(0) : (MzHit){0};
    scene.marked = (MzHit){graph->edges->len > 0 ? MZ_HIT_EDGE : MZ_HIT_NONE, 0};
    g_autoptr(Image) whole = paint(&scene);
    const guint blank = count_pixels(whole, (MzRect){0, 0, WIDTH, HEIGHT}, 0, scene.palette->floor);
    if (i % 5 != 1)
      g_assert_cmpint(blank == WIDTH * HEIGHT, ==, graph->vertices->len == 0);
    scene.view.cell = drawing->largest_cell;
    cairo_surface_destroy(paint(&scene));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/drawing/examples", test_examples);
  g_test_add_func("/drawing/diagrams", test_diagrams);
  g_test_add_func("/drawing/map", test_map);
  g_test_add_func("/drawing/edit", test_edit);
  g_test_add_func("/drawing/colours", test_colours);
  g_test_add_func("/drawing/anything", test_anything);
  return g_test_run();
}
