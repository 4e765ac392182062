/* The pixels of hand-worked scenes, at several zooms and scales, and the palettes themselves. */
#include "mz-grid-drawing.h"
#include "mz-test.h"
#include "mz-tones.h"

#include <math.h>

/* A corridor, long enough for its middle to be clear of the ends' marks and the current cell's ring
 * at every zoom. Both searches go straight along it, so step n expands x = n − 1, and 6,1 never has
 * the lowest f. */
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
    {"floor", "algorithm=astar", 14, {6, 2}, 0.5, 0, COLOUR(floor)},
    {"wall", "algorithm=astar", 14, {8, 2}, 0.5, 0, COLOUR(wall)},
    {"best-way", "algorithm=astar", 12, {6, 0}, 0.5, 0, COLOUR(trail)},
    {"open", "algorithm=astar", 12, {6, 1}, 0.5, 0, COLOUR(open)},
    {"not-yet-seen", "algorithm=astar", 2, {8, 0}, 0.5, 0, COLOUR(floor)},
    {"current-path", "algorithm=ida", 12, {7, 0}, 0.5, 0, COLOUR(trail)},
    {"final-path", "algorithm=ida", MZ_LAST_STEP, {8, 0}, 0.5, 0, COLOUR(path)},
    {"start", "algorithm=astar", 0, {0, 0}, 0.28, 40, COLOUR(start)},
    {"goal", "algorithm=astar", 0, {16, 0}, 0.25, 40, COLOUR(goal)},
};

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

/* On black. */
static Image *paint(const MzScene *scene, double ruler_size) {
  const double scale = scene->scale;
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(scene->width * scale),
                                            (int)(scene->height * scale));
  cairo_surface_set_device_scale(image, scale, scale);
  cairo_t *cr = cairo_create(image);
  if (ruler_size > 0)
    mz_rulers_paint(cr, scene, ruler_size, 0.5);
  else
    mz_paint(cr, scene);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return image;
}

static MzColour read_pixel(Image *image, double x, double y) {
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
  return pixels[(int)y * cairo_image_surface_get_width(image) + (int)x] & 0xffffff;
}

static MzColour read_cell(Image *image, const MzScene *scene, MzPoint cell, double inset) {
  return read_pixel(image, (scene->view.x + (cell.x + inset) * scene->view.cell) * scene->scale,
                    (scene->view.y + (cell.y + inset) * scene->view.cell) * scene->scale);
}

static MzColour paint_pixel(const MzScene *scene, const Probe *probe) {
  g_autoptr(Image) image = paint(scene, 0);
  return read_cell(image, scene, probe->cell, probe->inset);
}

static MzTimeline *run(const MzMaze *maze, const char *words) {
  const MzOptions options = mz_test_options(words);
  MzTimeline *timeline = mz_timeline_new(mz_test_search(maze, &options, NULL));
  mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), G_MAXINT64);
  return timeline;
}

static MzScene look_at(const MzDrawing *drawing, MzTimeline *timeline, guint64 step, double cell) {
  mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64);
  return (MzScene){.drawing = drawing,
                   .picture = mz_timeline_get_picture(timeline),
                   .outline = mz_timeline_get_outline(timeline),
                   .palette = mz_palette_get(TRUE, FALSE),
                   .view = {cell, MARGIN, MARGIN},
                   .width = 2 * MARGIN + (int)(drawing->bounds.width * cell),
                   .height = 2 * MARGIN + (int)(drawing->bounds.height * cell),
                   .scale = 1};
}

/* The path winds in and out of a narrow view, whose painting skips the parts far from it. */
static void test_route_in_part(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(60, 9);
  maze.start = (MzPoint){0, 0};
  maze.goal = (MzPoint){0, 8};
  for (int y = 1; y < 8; y += 2)
    for (int x = 0; x < 59; x++)
      mz_grid_set(maze.grid, (MzPoint){x + (y % 4 == 3), y}, MZ_WALL);
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  g_autoptr(MzDrawing) drawing = mz_drawing_new(world, NULL, NULL, NULL);
  g_autoptr(MzTimeline) timeline = run(&maze, "algorithm=astar");
  for (int cell = 3; cell <= 48; cell *= 4) {
    MzScene scene = look_at(drawing, timeline, MZ_LAST_STEP, cell);
    g_autoptr(Image) whole = paint(&scene, 0);
    const int left = MARGIN + 25 * cell;
    scene.view.x -= left;
    scene.width = 8 * cell;
    g_autoptr(Image) part = paint(&scene, 0);
    g_assert_cmphex(read_cell(part, &scene, (MzPoint){28, 6}, 0.5), ==, scene.palette->path);
    for (int y = 0; y < scene.height; y++)
      for (int x = 0; x < scene.width; x++)
        g_assert_cmphex(read_pixel(part, x, y), ==, read_pixel(whole, left + x, y));
  }
}

/* Depth-first search sweeps the columns from the left, and never gets behind the wall. */
static void test_long_route(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(701, 600);
  maze.start = (MzPoint){0, 0};
  maze.goal = (MzPoint){599, 300};
  for (int y = 0; y < 600; y++)
    mz_grid_set(maze.grid, (MzPoint){600, y}, MZ_WALL);
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  g_autoptr(MzDrawing) drawing = mz_drawing_new(world, NULL, NULL, NULL);
  g_autoptr(MzTimeline) timeline = run(&maze, "algorithm=dfs");
  const MzPalette *palette = mz_palette_get(TRUE, FALSE);
  const struct {
    guint64 step;
    int columns; /* that the route fills */
    MzColour colour;
  } views[] = {{MZ_LAST_STEP, 600, palette->path},
               {358800, 598, palette->trail},
               {352800, 588, palette->trail}};
  for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
    const MzScene scene = look_at(drawing, timeline, views[i].step, 0.75);
    g_autoptr(Image) image = paint(&scene, 0);
    for (int x = 0; x < 701; x++) {
      const gboolean is_on_route =
          read_cell(image, &scene, (MzPoint){x, 150}, 0.5) == views[i].colour;
      if (ABS(x - views[i].columns) > 3)
        g_assert_cmpint(is_on_route, ==, x < views[i].columns);
    }
  }
}

static double linear(MzColour colour, int shift) {
  const double value = (colour >> shift & 255) / 255.0;
  return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double weigh(MzColour colour, double red, double green, double blue) {
  return red * linear(colour, 16) + green * linear(colour, 8) + blue * linear(colour, 0);
}

static double luminance(MzColour colour) {
  return weigh(colour, 0.2126, 0.7152, 0.0722);
}

/* As WCAG 2 defines it. */
static double contrast(MzColour a, MzColour b) {
  return (MAX(luminance(a), luminance(b)) + 0.05) / (MIN(luminance(a), luminance(b)) + 0.05);
}

static double compress(double share) {
  return share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
}

/* CIE 1976: about 2 can just be seen. */
static double distance(MzColour a, MzColour b) {
  const double x =
      compress(weigh(a, 0.4339, 0.3762, 0.1899)) - compress(weigh(b, 0.4339, 0.3762, 0.1899));
  const double y = compress(luminance(a)) - compress(luminance(b));
  const double z =
      compress(weigh(a, 0.0177, 0.1095, 0.8728)) - compress(weigh(b, 0.0177, 0.1095, 0.8728));
  return hypot(116 * y, hypot(500 * (x - y), 200 * (y - z)));
}

static void test_probe(gconstpointer data) {
  static const double zooms[] = {3, 12, 20.5, 60};
  const Probe *probe = data;
  g_auto(MzMaze) maze = mz_test_maze(CORRIDOR);
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(&maze);
  const MzOptions options = mz_test_options(probe->options);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_test_search(&maze, &options, NULL));
  mz_timeline_seek(timeline, mz_target_step(probe->step), G_MAXINT64);
  MzScene scene = {.drawing = drawing,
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

/* An empty square, with the ends in opposite corners of it. */
static MzMaze make_room(int side) {
  g_autoptr(GString) rows = g_string_new("");
  for (int i = 0; i < side * side; i++)
    g_string_append(rows, i % side == 0 && i > 0 ? "/." : ".");
  rows->str[0] = 'S';
  rows->str[rows->len - 1] = 'G';
  return mz_test_maze(rows->str);
}

/* Breadth-first search expands the diagonal in order, and the dark ramp grows lighter. */
static void test_ramp(void) {
  static const double zooms[] = {0.5, 1, 5};
  g_auto(MzMaze) maze = make_room(200);
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(&maze);
  g_autoptr(MzTimeline) timeline = run(&maze, "algorithm=bfs");
  for (gsize zoom = 0; zoom < G_N_ELEMENTS(zooms); zoom++) {
    const MzScene scene = look_at(drawing, timeline, MZ_LAST_STEP, zooms[zoom]);
    g_autoptr(Image) end = paint(&scene, 0);
    for (int i = 40; i < 180; i += 20)
      g_assert_cmpfloat(luminance(read_cell(end, &scene, (MzPoint){i, i}, 0.5)), <,
                        luminance(read_cell(end, &scene, (MzPoint){i + 20, i + 20}, 0.5)));
    /* Before the periods have merged as often, a cell already has its last colour. */
    for (guint64 step = 4000; step < 40000; step *= 3) {
      const MzScene early = look_at(drawing, timeline, step, zooms[zoom]);
      g_autoptr(Image) image = paint(&early, 0);
      g_assert_cmphex(read_cell(image, &early, (MzPoint){40, 40}, 0.5), ==,
                      read_cell(end, &scene, (MzPoint){40, 40}, 0.5));
    }
  }
}

static void test_ramp_from_the_goal(void) {
  g_auto(MzMaze) maze = mz_test_maze(CORRIDOR);
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(&maze);
  g_autoptr(MzTimeline) timeline = run(&maze, "algorithm=bi-astar");
  const MzScene scene = look_at(drawing, timeline, MZ_LAST_STEP, 40);
  g_autoptr(Image) image = paint(&scene, 0);
  const MzColour first = read_cell(image, &scene, (MzPoint){15, 0}, 0.15);
  g_assert_cmpfloat(luminance(scene.palette->early), <, luminance(first));
  g_assert_cmpfloat(luminance(first), <,
                    luminance(read_cell(image, &scene, (MzPoint){13, 0}, 0.15)));
}

/* Only the first iteration enters the dead end on the right, since the last goes down first. */
static void test_all_iterations(gconstpointer options) {
  g_auto(MzMaze) maze = mz_test_maze("S...#/.####/.#..G/...##");
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(&maze);
  g_autoptr(MzTimeline) timeline = run(&maze, options);
  MzScene scene = look_at(drawing, timeline, MZ_LAST_STEP, 40);
  g_assert_cmpint(scene.picture->looks[3], ==, MZ_LOOK_NONE);
  g_autoptr(Image) image = paint(&scene, 0);
  const MzColour colour = read_cell(image, &scene, (MzPoint){3, 0}, 0.5);
  g_assert_cmpfloat(luminance(colour), >=, luminance(scene.palette->early));
}

static int count_pixels(Image *image, MzRect area, MzColour colour, double within) {
  int count = 0;
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      count += distance(read_pixel(image, area.x + x, area.y + y), colour) <= within;
  return count;
}

static void test_rings(void) {
  static const double zooms[] = {0.5, 3, 14};
  g_auto(MzMaze) maze = make_room(100);
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(&maze);
  g_autoptr(MzTimeline) timeline = run(&maze, "algorithm=bfs");
  for (gsize zoom = 0; zoom < G_N_ELEMENTS(zooms); zoom++) {
    for (MzRole role = 0; role < MZ_ROLE_COUNT; role++) {
      MzScene scene = look_at(drawing, timeline, 1, zooms[zoom]);
      scene.chips = &(MzChip){.state = 60 * 100 + 60, .role = role};
      scene.chip_count = 1;
      g_autoptr(Image) image = paint(&scene, 0);
      const double middle = MARGIN + 60.5 * zooms[zoom];
      const MzColour colour = mz_palette_role(scene.palette, role);
      g_assert_cmpint(count_pixels(image, (MzRect){middle - 14, middle - 14, 28, 28}, colour, 1), >,
                      80);
      g_assert_cmphex(read_pixel(image, middle, middle), ==, scene.palette->floor);
      /* The start is the current cell. */
      g_assert_cmpint(count_pixels(image, (MzRect){6, 6, 34, 34}, scene.palette->trail, 1), >, 80);
    }
  }
}

/* Plain numbers are half as bright as the ink, so only the current cell's come near it. */
static void test_rulers(void) {
  g_auto(MzMaze) maze = mz_test_maze(CORRIDOR);
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(&maze);
  g_autoptr(MzTimeline) timeline = run(&maze, "algorithm=astar");
  MzScene scene = look_at(drawing, timeline, 8, 40);
  scene.view = (MzView){40, -200, -10};
  g_autoptr(Image) image = paint(&scene, 14);
  const MzColour ink = scene.palette->ink;
  for (int x = 6; x < 17; x++) {
    const MzRect above = {40 * x - 200, 0, 40, 22};
    g_assert_cmpint(count_pixels(image, above, 0, 10), <, 40 * 22 - 8);
    g_assert_cmpint(count_pixels(image, above, ink, 20) > 0, ==, x == 7);
  }
  g_assert_cmpint(count_pixels(image, (MzRect){0, 30, 22, 40}, 0, 10), <, 22 * 40 - 8);
  g_assert_cmpint(count_pixels(image, (MzRect){24, 24, 400, 100}, 0, 0), ==, 40000);
}

static const MzPalette *get_palette(int index) {
  return index < 4 ? mz_palette_get(index % 2, index / 2) : mz_palette_get_grey();
}

static void test_nothing_is_like_a_wall(void) {
  static const double least = 15;
  g_auto(MzMaze) maze = mz_test_maze(CORRIDOR);
  g_autoptr(MzDrawing) drawing = mz_grid_drawing_new(&maze);
  g_autoptr(MzTimeline) searches = run(&maze, "algorithm=ida");
  for (int variant = 0; variant < 20; variant++) {
    MzScene scene = look_at(drawing, searches, 3, variant / 5 % 2 ? 3 : 30);
    const MzPalette *palette = scene.palette = get_palette(variant % 5);
    scene.overlay = variant < 10 ? MZ_OVERLAY_NONE : MZ_OVERLAY_HEAT;
    g_test_message("variant %d", variant);
    for (guint tone = 0; tone < MZ_TONE_COUNT; tone++)
      for (int value = MZ_FLOOR; value <= MZ_MAX_TERRAIN; value++)
        g_assert_cmpfloat(distance(mz_tone_find_fill(&scene, tone, value), palette->wall), >,
                          least);
    for (MzAuditGrade grade = 0; grade <= MZ_GRADE_OVER; grade++)
      g_assert_cmpfloat(distance(mz_palette_grade(palette, grade), palette->wall), >, least);
    const MzColour marks[] = {palette->start, palette->goal, palette->trail, palette->path,
                              palette->other};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
      g_assert_cmpfloat(distance(marks[i], palette->wall), >, least);
  }
}

static void test_numbers_are_legible(void) {
  for (int index = 0; index < 5; index++) {
    const MzPalette *palette = get_palette(index);
    for (int tenths = 0; tenths <= 10; tenths++) {
      const MzColour fill = mz_palette_ramp(palette, tenths / 10.0);
      g_assert_cmpfloat(contrast(fill, palette->ink), >=, 4.5);
      for (int value = MZ_FLOOR; value <= MZ_MAX_TERRAIN; value++)
        g_assert_cmpfloat(contrast(mz_palette_tint(palette, fill, value), palette->ink), >=, 3.5);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(probes); i++) {
    g_autofree char *name = g_strconcat("/painter/", probes[i].name, NULL);
    g_test_add_data_func(name, &probes[i], test_probe);
  }
  g_test_add_func("/painter/ramp", test_ramp);
  g_test_add_func("/painter/ramp-from-the-goal", test_ramp_from_the_goal);
  g_test_add_data_func("/painter/all-iterations", "algorithm=ida", test_all_iterations);
  g_test_add_func("/painter/route-in-part", test_route_in_part);
  g_test_add_func("/painter/long-route", test_long_route);
  g_test_add_func("/painter/rings", test_rings);
  g_test_add_func("/painter/rulers", test_rulers);
  g_test_add_func("/painter/nothing-is-like-a-wall", test_nothing_is_like_a_wall);
  g_test_add_func("/painter/numbers-are-legible", test_numbers_are_legible);
  return g_test_run();
}
