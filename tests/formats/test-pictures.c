/* Pictures are drawn here from known mazes, saved as real files and read back. */
#include "mz-error.h"
#include "mz-format.h"
#include "mz-generate.h"
#include "mz-test.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static const guint32 black = 0x000000ff;
static const guint32 white = 0xffffffff;
static const guint32 green = 0x22b14cff;
static const guint32 red = 0xed1c24ff;

typedef struct {
  int wall; /* in pixels, like the next two */
  int corridor;
  int margin;
  guint32 ink;
  guint32 paper;
} Style;

static MzMaze make_maze(int width, int height, guint64 seed) {
  const MzRecipe recipe = mz_recipe_default(width, height, seed);
  MzMaze maze = MZ_MAZE_INIT;
  g_assert_true(mz_generate(&recipe, NULL, &maze, NULL));
  return maze;
}

static void fill(GdkPixbuf *pixbuf, int x, int y, int width, int height, guint32 colour) {
  g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(pixbuf, x, y, width, height);
  gdk_pixbuf_fill(part, colour);
}

static int locate(Style style, int cell) {
  return style.margin + cell / 2 * (style.wall + style.corridor) + cell % 2 * style.wall;
}

static void fill_cell(GdkPixbuf *pixbuf, Style style, MzPoint cell, guint32 colour) {
  const int x = locate(style, cell.x);
  const int y = locate(style, cell.y);
  if (mz_point_is_set(cell))
    fill(pixbuf, x, y, locate(style, cell.x + 1) - x, locate(style, cell.y + 1) - y, colour);
}

static GdkPixbuf *draw(const MzMaze *maze, Style style) {
  const MzGrid *grid = maze->grid;
  GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, (style.paper & 0xff) == 0, 8,
                                     locate(style, grid->width) + style.margin,
                                     locate(style, grid->height) + style.margin);
  gdk_pixbuf_fill(pixbuf, style.paper);
  for (MzCell cell = 0; cell < mz_grid_size(grid); cell++)
    if (grid->cells[cell] == MZ_WALL)
      fill_cell(pixbuf, style, mz_grid_point(grid, cell), style.ink);
  fill_cell(pixbuf, style, maze->start, green);
  fill_cell(pixbuf, style, maze->goal, red);
  return pixbuf;
}

static GBytes *encode(GdkPixbuf *pixbuf, const char *type) {
  char *data = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, type, NULL, NULL));
  return g_bytes_new_take(data, size);
}

static MzMazeFile *read_back(GdkPixbuf *pixbuf, const char *type, MzReading reading,
                             GError **error) {
  g_autoptr(GBytes) bytes = encode(pixbuf, type);
  return mz_maze_file_parse_as(bytes, &reading, NULL, error);
}

static void assert_reads_as(GdkPixbuf *pixbuf, const char *type, MzReading reading,
                            const MzMaze *maze) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MzMazeFile) file = read_back(pixbuf, type, reading, &error);
  g_assert_no_error(error);
  if (file->doubts > 0 && reading.cell_size == 0)
    g_test_fail_printf("a %s was doubted: %s", type, (const char *)file->notes->pdata[0]);
  if (!mz_maze_equal(&file->maze, maze))
    g_test_fail_printf("a %s of %d × %d pixels and %d × %d cells read as another maze, of %d × %d",
                       type, gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf),
                       maze->grid->width, maze->grid->height, file->maze.grid->width,
                       file->maze.grid->height);
}

static void assert_first_note(GdkPixbuf *pixbuf, const char *part) {
  g_autoptr(MzMazeFile) file = read_back(pixbuf, "png", (MzReading){0}, NULL);
  g_assert_nonnull(strstr(file->notes->pdata[0], part));
}

static void test_enlarged(void) {
  static const int sizes[][2] = {{1, 1}, {2, 2},  {3, 3},  {10, 10}, {1, 2},
                                 {1, 9}, {2, 14}, {4, 12}, {5, 8},   {3, 40}};
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    for (int seed = 0; seed < 6; seed++) {
      g_auto(MzMaze) maze = make_maze(9 + 4 * seed, 9 + 2 * seed, seed);
      const Style style = {sizes[i][0], sizes[i][1], seed % 3 * 7, black, white};
      g_autoptr(GdkPixbuf) pixbuf = draw(&maze, style);
      assert_reads_as(pixbuf, seed % 2 == 0 ? "png" : "bmp", (MzReading){0}, &maze);
      if (style.wall > 1 && style.corridor >= 8)
        assert_reads_as(pixbuf, "jpeg", (MzReading){0}, &maze);
    }
  }
}

static void test_scaled_unevenly(void) {
  static const Style styles[] = {{8, 8, 11, black, white}, {3, 17, 11, black, white}};
  for (int percent = 55; percent < 200; percent += 9) {
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++) {
      g_auto(MzMaze) maze = make_maze(21, 15, percent);
      g_autoptr(GdkPixbuf) pixbuf = draw(&maze, styles[i]);
      const int width = gdk_pixbuf_get_width(pixbuf) * percent / 100;
      const int height = gdk_pixbuf_get_height(pixbuf) * percent / 100;
      g_autoptr(GdkPixbuf) sharp =
          gdk_pixbuf_scale_simple(pixbuf, width, height, GDK_INTERP_NEAREST);
      g_autoptr(GdkPixbuf) smooth =
          gdk_pixbuf_scale_simple(pixbuf, width, height, GDK_INTERP_BILINEAR);
      assert_reads_as(sharp, "png", (MzReading){0}, &maze);
      assert_reads_as(smooth, "png", (MzReading){0}, &maze);
      assert_reads_as(smooth, "jpeg", (MzReading){0}, &maze);
    }
  }
}

/* Even sides repeat a row and a column, and the hand-made ones repeat many or are open. */
static void test_one_pixel_stays(void) {
  static const char *const drawn[] = {"#########/#S......#/#.......#/#.......#/#......G#/#########",
                                      ".######/.S..#.#/.##...#/...#.G#/.######",
                                      "S......./..##..../..##..#./......#./.......G"};
  const Style style = {1, 1, 0, black, white};
  for (guint i = 0; i < 60; i++) {
    g_auto(MzMaze) maze = i < G_N_ELEMENTS(drawn) ? mz_test_maze(drawn[i])
                                                  : make_maze(5 + (int)i % 9, 5 + (int)i % 7, i);
    g_autoptr(GdkPixbuf) pixbuf = draw(&maze, style);
    assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
  }
}

/* These have so few edges that a looser grid fits too, or a margin seems to be there. */
static void test_sparse(void) {
  static const char *const drawn[] = {
      "######/#....#/#.#..#/#.#..#/#....#/######", "#######/#.....#/#.....#/#.....#/#######",
      "#########/#...#...#/#...#...#/#.......#/#...#...#/#...#...#/#########",
      "........../....#...../....#...../....#..##./....#...../....#...../....#...../..........",
      "......../..#...../..#..#../..#..#../.....#../........"};
  static const int sizes[] = {1, 2, 3, 10};
  for (gsize i = 0; i < G_N_ELEMENTS(drawn); i++) {
    g_auto(MzMaze) maze = mz_test_maze(drawn[i]);
    for (gsize j = 0; j < G_N_ELEMENTS(sizes); j++) {
      g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){sizes[j], sizes[j], 0, black, white});
      assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
    }
  }
}

static void test_corridor_along_an_edge(void) {
  g_auto(MzMaze) maze = mz_test_maze(
      "#############/#S..#...#..G#/#.#.#.#.#.#.#/#...#...#...#/#.###.###.###/.............");
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){1, 1, 0, black, white});
  assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
}

/* A border of one cell and a half puts the cells on a lattice of half their size. */
static void test_thick_border(void) {
  g_auto(MzMaze) maze = make_maze(31, 31, 1);
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){8, 8, 4, black, white});
  const int side = gdk_pixbuf_get_width(pixbuf);
  for (int at = 0; at < side; at += side - 4) {
    fill(pixbuf, at, 0, 4, side, black);
    fill(pixbuf, 0, at, side, 4, black);
  }
  assert_first_note(pixbuf, "two cells wide");
}

static void test_mark_in_a_wide_margin(void) {
  g_auto(MzMaze) maze = mz_test_maze("#######/#.....#/#.###.#/#.....#/#######");
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){1, 1, 600, black, white});
  fill(pixbuf, 605, 601, 1, 1, 0x0000ffff);
  fill(pixbuf, 599, 602, 1, 1, 0x808080ff); /* a blurred edge */
  assert_first_note(pixbuf, "third shade");
}

static void test_cropping_can_be_turned_off(void) {
  g_auto(MzMaze) maze = mz_test_maze("......./.#####./.#S.G#./.#####./.......");
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){1, 1, 0, black, white});
  assert_reads_as(pixbuf, "png", (MzReading){.cell_size = 1}, &maze);
  g_auto(MzMaze) cropped = mz_test_maze("#####/#S.G#/#####");
  assert_reads_as(pixbuf, "png", (MzReading){0}, &cropped);
}

static void test_colours(void) {
  g_auto(MzMaze) maze = make_maze(15, 11, 1);
  static const Style styles[] = {{4, 4, 3, black, 0x00000000},
                                 {4, 4, 3, 0x999999ff, 0xeeeeeeff},
                                 {4, 4, 3, 0x000080ff, 0xffffc0ff}};
  for (gsize i = 0; i < G_N_ELEMENTS(styles); i++) {
    g_autoptr(GdkPixbuf) pixbuf = draw(&maze, styles[i]);
    assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
  }
  g_autoptr(GdkPixbuf) negative = draw(&maze, (Style){4, 4, 3, white, black});
  assert_reads_as(negative, "png", (MzReading){.invert = TRUE}, &maze);

  maze.start = maze.goal = MZ_NO_POINT;
  g_autoptr(GdkPixbuf) hedges = draw(&maze, (Style){4, 4, 3, green, white});
  assert_reads_as(hedges, "png", (MzReading){0}, &maze);
}

static void test_end_in_the_walls_colour(void) {
  g_auto(MzMaze) maze = make_maze(15, 11, 1);
  for (int is_red = 0; is_red <= 1; is_red++) {
    g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){4, 4, 0, is_red ? red : green, white});
    g_autoptr(MzMazeFile) file = read_back(pixbuf, "png", (MzReading){0}, NULL);
    g_assert_false(mz_point_is_set(is_red ? file->maze.goal : file->maze.start));
    g_assert_cmpuint(file->doubts, ==, 1);
    g_assert_true(g_str_has_prefix(file->notes->pdata[1], is_red ? "Red is" : "Green is"));
  }
}

static void test_options_are_used_and_reported(void) {
  g_auto(MzMaze) maze = make_maze(15, 11, 1);
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){6, 6, 0, 0x404040ff, 0xc0c0c0ff});
  g_autoptr(MzMazeFile) found = read_back(pixbuf, "png", (MzReading){0}, NULL);
  g_assert_cmpint(found->cell_size, ==, 6);
  g_assert_cmpint(found->threshold, ==, 0x80);
  g_autoptr(MzMazeFile) told =
      read_back(pixbuf, "png", (MzReading){.threshold = 9, .cell_size = 3}, NULL);
  g_assert_cmpint(told->maze.grid->width, ==, 30);
  g_assert_cmpuint(mz_grid_count(told->maze.grid, MZ_WALL), ==, 0);
  g_assert_cmpint(told->cell_size, ==, 3);
  g_assert_cmpint(told->threshold, ==, 9);
}

/* A wall that is off the grid must not vanish, though it is a small part of a large picture. */
static void test_odd_wall_is_kept(void) {
  g_auto(MzMaze) maze = make_maze(31, 31, 1);
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){2, 14, 0, black, white});
  fill(pixbuf, 16 * 5 + 8, 16 * 5 + 2, 1, 14, black);
  g_autoptr(MzMazeFile) file = read_back(pixbuf, "png", (MzReading){0}, NULL);
  g_assert_cmpint(file->maze.grid->width, ==, gdk_pixbuf_get_width(pixbuf));
  g_assert_nonnull(strstr(file->notes->pdata[0], "each pixel is one cell"));
}

static void test_photo(void) {
  MzRandom random = {1};
  g_autoptr(GdkPixbuf) noise = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 12, 12);
  for (int i = 0; i < 12 * 12; i++)
    fill(noise, i % 12, i / 12, 1, 1, mz_random_below(&random, 256) * 0x01010100U);
  g_autoptr(GdkPixbuf) photo = gdk_pixbuf_scale_simple(noise, 100, 100, GDK_INTERP_HYPER);
  g_autoptr(MzMazeFile) file = read_back(photo, "jpeg", (MzReading){0}, NULL);
  g_assert_cmpuint(file->doubts, >, 0);
  g_assert_nonnull(strstr(file->notes->pdata[0], "third shade"));
}

static void test_ruled(void) {
  for (int seed = 0; seed < 12; seed++) {
    g_auto(MzMaze) maze = make_maze(9 + 2 * seed, 11, seed);
    const int size = 9 + seed;
    g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){size, size, 0, black, white});
    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    const guint32 colour = seed % 2 == 0 ? black : white;
    for (int x = size; x < width; x += size)
      fill(pixbuf, x, 0, 2, height, colour);
    for (int y = size; y < height; y += size)
      fill(pixbuf, 0, y, width, 2, colour);
    assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_scale_simple(pixbuf, width * 137 / 100, height * 137 / 100, GDK_INTERP_NEAREST);
    assert_reads_as(scaled, "png", (MzReading){0}, &maze);
  }
}

/* The caption has a green stroke, which comes before the start. */
static void test_caption(void) {
  for (int seed = 0; seed < 6; seed++) {
    g_auto(MzMaze) maze = make_maze(15, 11 + 2 * seed, seed);
    const int wall = seed % 2 == 0 ? 2 : 9;
    g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){wall, 9, 20, black, white});
    for (int x = 3; x < 60; x += 7)
      fill(pixbuf, x, 3, 1 + x % 3, 5 + x % 4, black);
    fill(pixbuf, 64, 3, 8, 8, green);
    assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
  }
}

/* Without its side walls, a maze may have lost more than a caption. */
static void test_caption_by_open_sides(void) {
  g_auto(MzMaze) maze = make_maze(11, 25, 1);
  for (int y = 1; y < 24; y++) {
    mz_grid_set(maze.grid, (MzPoint){0, y}, y % 4 == 0 ? MZ_WALL : MZ_FLOOR);
    mz_grid_set(maze.grid, (MzPoint){10, y}, y % 4 == 0 ? MZ_WALL : MZ_FLOOR);
  }
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){9, 9, 20, black, white});
  for (int x = 23; x < 80; x += 7)
    fill(pixbuf, x, 3, 1 + x % 3, 5 + x % 4, black);
  assert_first_note(pixbuf, "as a caption");
}

/* A mark of another colour, beside walls of any colour and however small. */
static void test_other_marks(void) {
  static const guint32 inks[] = {black, red, 0x1020e0ff};
  static const guint32 marks[] = {0xffff00ff, 0x8000d0ff};
  for (gsize i = 0; i < G_N_ELEMENTS(inks) * G_N_ELEMENTS(marks); i++) {
    g_auto(MzMaze) maze = make_maze(121, 121, i);
    const MzPoint start = maze.start;
    maze.start = maze.goal = MZ_NO_POINT;
    const Style style = {1, 1, 0, inks[i % G_N_ELEMENTS(inks)], white};
    g_autoptr(GdkPixbuf) pixbuf = draw(&maze, style);
    assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
    fill_cell(pixbuf, style, start, marks[i % G_N_ELEMENTS(marks)]);
    assert_first_note(pixbuf, "third shade");
  }
}

static void test_grey_mark(void) {
  g_auto(MzMaze) maze = make_maze(21, 21, 1);
  const Style style = {6, 6, 0, black, white};
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, style);
  fill_cell(pixbuf, style, (MzPoint){7, 5}, 0x505050ff);
  assert_first_note(pixbuf, "third shade");
}

static void test_faded_posts(void) {
  g_auto(MzMaze) maze = make_maze(21, 21, 1);
  const Style style = {1, 14, 3, black, white};
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, style);
  for (int y = 2; y < 20; y += 2)
    for (int x = y % 4; x < 21; x += 4)
      fill_cell(pixbuf, style, (MzPoint){x, y}, white);
  assert_reads_as(pixbuf, "png", (MzReading){0}, &maze);
}

static void test_marks_leftwards(void) {
  g_auto(MzMaze) maze = make_maze(21, 21, 1);
  maze.start = (MzPoint){19, 1};
  maze.goal = (MzPoint){1, 19};
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){4, 4, 0, black, white});
  assert_first_note(pixbuf, "other way round");
}

/* The blur in each corner is no cell. */
static void test_empty_room(void) {
  g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 120, 120);
  gdk_pixbuf_fill(pixbuf, black);
  fill(pixbuf, 2, 3, 116, 114, white);
  fill(pixbuf, 3, 2, 114, 116, white);
  g_autoptr(MzMazeFile) file = read_back(pixbuf, "png", (MzReading){0}, NULL);
  const MzGrid *grid = file->maze.grid;
  g_assert_true(file->doubts > 0 || mz_grid_get(grid, (MzPoint){1, 1}) == MZ_FLOOR);
}

static void test_one_shade(void) {
  g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 9, 9);
  gdk_pixbuf_fill(pixbuf, black);
  assert_first_note(pixbuf, "one shade");
}

static void test_marks_the_other_way_round(void) {
  const Style style = {4, 4, 0, black, white};
  for (int is_backwards = 0; is_backwards <= 1; is_backwards++) {
    g_auto(MzMaze) maze = make_maze(11, 11, 1);
    g_autoptr(GdkPixbuf) pixbuf = draw(&maze, style);
    fill_cell(pixbuf, style, maze.start, is_backwards ? red : 0x00ab1cff);
    fill_cell(pixbuf, style, maze.goal, is_backwards ? green : red);
    g_autoptr(MzMazeFile) file = read_back(pixbuf, "png", (MzReading){0}, NULL);
    g_assert_cmpuint(file->alternatives->len, ==, 1);
    const MzAlternative *other = &g_array_index(file->alternatives, MzAlternative, 0);
    g_assert_true(mz_point_equal(other->start, is_backwards ? maze.start : maze.goal));
  }
}

/* A route in blue is as dark as a wall. */
static void test_third_colour(void) {
  g_auto(MzMaze) maze = make_maze(15, 11, 1);
  const Style style = {4, 4, 0, black, white};
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, style);
  fill_cell(pixbuf, style, (MzPoint){7, 5}, 0x0000ffff);
  g_autoptr(MzMazeFile) file = read_back(pixbuf, "png", (MzReading){0}, NULL);
  g_assert_cmpuint(file->alternatives->len, >, 0);
  const int threshold = g_array_index(file->alternatives, MzAlternative, 0).threshold;
  assert_reads_as(pixbuf, "png", (MzReading){.threshold = threshold}, &maze);
}

static void test_round_trip(void) {
  MzRandom random = {1};
  for (int round = 0; round < 200; round++) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, 12);
    mz_grid_set(maze.grid, maze.start, MZ_FLOOR);
    mz_grid_set(maze.grid, maze.goal, MZ_FLOOR);
    if (round % 3 == 0 || mz_point_equal(maze.start, maze.goal))
      maze.start = maze.goal = MZ_NO_POINT;
    g_autoptr(MzMazeFile) file = mz_maze_file_new(&maze);
    g_autoptr(GBytes) bytes = mz_maze_file_print(file, &mz_format_png, NULL, NULL, NULL);
    g_autoptr(MzMazeFile) again = mz_maze_file_parse(bytes, NULL, NULL);
    g_assert_true(mz_maze_equal(&again->maze, &maze));
  }
}

static void assert_refused(const void *data, gsize size, MzError code) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  g_assert_null(mz_maze_file_parse(bytes, NULL, &error));
  g_assert_error(error, MZ_ERROR, (int)code);
}

/* One black pixel, since GdkPixbuf writes no GIF. */
static const char gif[] =
    "GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;";

static void test_animation(void) {
  static const char frames[] = "GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff"
                               ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"
                               ",\0\0\0\0\1\0\1\0\0\2\2\x4c\1\0;";
  g_autoptr(GBytes) bytes = g_bytes_new_static(frames, sizeof frames - 1);
  g_autoptr(MzMazeFile) file = mz_maze_file_parse_as(bytes, &(MzReading){0}, NULL, NULL);
  g_assert_nonnull(strstr(file->notes->pdata[0], "first frame"));
}

static void test_cut_short(void) {
  static const char *const types[] = {"png", "bmp", "jpeg", NULL};
  g_auto(MzMaze) maze = make_maze(7, 7, 1);
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){3, 3, 0, black, white});
  for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
    g_autoptr(GBytes) bytes =
        types[i] != NULL ? encode(pixbuf, types[i]) : g_bytes_new_static(gif, sizeof gif - 1);
    g_autoptr(MzMazeFile) whole =
        mz_maze_file_parse_as(bytes, &(MzReading){.lenient = TRUE}, NULL, NULL);
    g_assert_nonnull(whole);
    for (gsize size = 18; size < g_bytes_get_size(bytes); size++)
      assert_refused(g_bytes_get_data(bytes, NULL), size, MZ_ERROR_INVALID);
  }
}

static void test_damaged(void) {
  g_auto(MzMaze) maze = make_maze(31, 31, 1);
  g_autoptr(GdkPixbuf) pixbuf = draw(&maze, (Style){1, 1, 0, black, white});
  gsize size = 0;
  g_autofree guint8 *data = g_bytes_unref_to_data(encode(pixbuf, "png"), &size);
  data[size / 2] ^= 1;
  assert_refused(data, size, MZ_ERROR_INVALID);
}

/* Each is a header alone that claims 20,000 pixels a side. */
static void test_past_the_limit(void) {
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0N \0\0N \1\0\0\0\0....";
  static const char bmp[] = "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0 N\0\0 N\0\0\1\0\x18\0";
  static const char jpeg[] = "\xff\xd8\xff\xc0\0\x11\x08N N \3";
  static const char gif_frame[] = "GIF89a\1\0\1\0\0\0\0,\0\0\0\0 N N\0\2\0;";
  assert_refused(png, sizeof png, MZ_ERROR_LIMIT);
  assert_refused(bmp, sizeof bmp, MZ_ERROR_LIMIT);
  assert_refused(jpeg, sizeof jpeg, MZ_ERROR_LIMIT);
  assert_refused(gif_frame, sizeof gif_frame, MZ_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pictures/enlarged", test_enlarged);
  g_test_add_func("/pictures/scaled-unevenly", test_scaled_unevenly);
  g_test_add_func("/pictures/one-pixel-stays", test_one_pixel_stays);
  g_test_add_func("/pictures/sparse", test_sparse);
  g_test_add_func("/pictures/mark-in-a-wide-margin", test_mark_in_a_wide_margin);
  g_test_add_func("/pictures/corridor-along-an-edge", test_corridor_along_an_edge);
  g_test_add_func("/pictures/thick-border", test_thick_border);
  g_test_add_func("/pictures/cropping-can-be-turned-off", test_cropping_can_be_turned_off);
  g_test_add_func("/pictures/colours", test_colours);
  g_test_add_func("/pictures/end-in-the-walls-colour", test_end_in_the_walls_colour);
  g_test_add_func("/pictures/options-are-used-and-reported", test_options_are_used_and_reported);
  g_test_add_func("/pictures/odd-wall-is-kept", test_odd_wall_is_kept);
  g_test_add_func("/pictures/photo", test_photo);
  g_test_add_func("/pictures/ruled", test_ruled);
  g_test_add_func("/pictures/caption", test_caption);
  g_test_add_func("/pictures/faded-posts", test_faded_posts);
  g_test_add_func("/pictures/animation", test_animation);
  g_test_add_func("/pictures/marks-leftwards", test_marks_leftwards);
  g_test_add_func("/pictures/empty-room", test_empty_room);
  g_test_add_func("/pictures/one-shade", test_one_shade);
  g_test_add_func("/pictures/caption-by-open-sides", test_caption_by_open_sides);
  g_test_add_func("/pictures/grey-mark", test_grey_mark);
  g_test_add_func("/pictures/other-marks", test_other_marks);
  g_test_add_func("/pictures/marks-the-other-way-round", test_marks_the_other_way_round);
  g_test_add_func("/pictures/third-colour", test_third_colour);
  g_test_add_func("/pictures/round-trip", test_round_trip);
  g_test_add_func("/pictures/cut-short", test_cut_short);
  g_test_add_func("/pictures/damaged", test_damaged);
  g_test_add_func("/pictures/past-the-limit", test_past_the_limit);
  return g_test_run();
}
