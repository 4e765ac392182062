/* Lines, rectangles and fills against their definitions, cell by cell, with undo and redo. */
#include "mz-document-maze.h"
#include "mz-test.h"

enum {
  SIDE = 14,
  LARGE_SIDE = 600, /* enough for a fill to be a job */
};

static MzPoint random_point(MzRandom *random, const MzGrid *grid, int margin) {
  const int x = (int)mz_random_below(random, grid->width + 2 * margin) - margin;
  return (MzPoint){x, (int)mz_random_below(random, grid->height + 2 * margin) - margin};
}

static guint8 random_value(MzRandom *random) {
  return mz_random_below(random, 4);
}

static gboolean is_between(int a, int middle, int b) {
  return MIN(a, b) <= middle && middle <= MAX(a, b);
}

/* Whether the middle of the brush passes this point. A line takes each cell that the segment
 * between the two centres crosses, and at an exact corner the one above or below. */
static gboolean is_on_track(const MzStroke *stroke, MzPoint point) {
  const MzPoint from = stroke->from;
  const MzPoint to = stroke->to;
  if (!is_between(from.x, point.x, to.x) || !is_between(from.y, point.y, to.y))
    return FALSE;
  if (stroke->shape == MZ_STROKE_RECTANGLE)
    return point.x == from.x || point.x == to.x || point.y == from.y || point.y == to.y;
  const int across = ABS(to.x - from.x);
  const int down = ABS(to.y - from.y);
  const int off = 2 * (ABS(point.x - from.x) * down - ABS(point.y - from.y) * across);
  return off == 0 || (-(across + down) <= off && off < across + down);
}

static gboolean is_covered(const MzStroke *stroke, MzPoint point) {
  for (int i = 0; i < stroke->size * stroke->size; i++) {
    const MzPoint middle = {point.x + (stroke->size - 1) / 2 - i % stroke->size,
                            point.y + (stroke->size - 1) / 2 - i / stroke->size};
    if (is_on_track(stroke, middle))
      return TRUE;
  }
  return FALSE;
}

static void paint_plainly(MzMaze *maze, MzPoint point, guint8 value) {
  const gboolean is_end = mz_point_equal(point, maze->start) || mz_point_equal(point, maze->goal);
  if (value == MZ_WALL && is_end)
    return;
  if (value > MZ_FLOOR && mz_grid_get(maze->grid, point) == MZ_WALL)
    return;
  mz_grid_set(maze->grid, point, value);
}

static MzMaze copy_cells(const MzMaze *maze) {
  MzMaze copy = mz_maze_copy(maze);
  mz_grid_make_writable(&copy.grid);
  return copy;
}

static MzMaze draw_plainly(const MzMaze *maze, const MzStroke *stroke) {
  MzMaze drawn = copy_cells(maze);
  gsize covered = 0;
  for (MzCell cell = 0; cell < mz_grid_size(maze->grid); cell++) {
    if (is_covered(stroke, mz_grid_point(maze->grid, cell))) {
      paint_plainly(&drawn, mz_grid_point(maze->grid, cell), stroke->value);
      covered++;
    }
  }
  g_assert_cmpuint(covered, <=, mz_stroke_bound(stroke, maze->grid));
  return drawn;
}

/* Breadth first, one cell at a time. */
static MzMaze fill_plainly(const MzMaze *maze, MzPoint first, guint8 value) {
  const MzGrid *grid = maze->grid;
  MzMaze filled = copy_cells(maze);
  if (!mz_grid_contains(grid, first))
    return filled;
  paint_plainly(&filled, first, value);
  if (mz_maze_equal(&filled, maze))
    return filled;
  g_autofree gboolean *seen = g_new0(gboolean, mz_grid_size(grid));
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  g_array_append_vals(queue, &first, 1);
  for (guint i = 0; i < queue->len; i++) {
    const MzPoint at = g_array_index(queue, MzPoint, i);
    if (!mz_grid_contains(grid, at) || seen[mz_grid_cell(grid, at)] ||
        mz_grid_get(grid, at) != mz_grid_get(grid, first))
      continue;
    seen[mz_grid_cell(grid, at)] = TRUE;
    paint_plainly(&filled, at, value);
    const MzPoint sides[] = {
        {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
    g_array_append_vals(queue, sides, G_N_ELEMENTS(sides));
  }
  return filled;
}

static MzDocument *open_copy(const MzMaze *maze) {
  const MzOptions options = mz_options_default();
  g_auto(MzMaze) copy = copy_cells(maze);
  g_autoptr(MzWorld) world = mz_grid_world_new(&copy);
  return mz_document_new(world, &options);
}

static void assert_shows(MzDocument *document, const MzMaze *maze) {
  g_assert_true(mz_maze_equal(mz_document_get_maze(document), maze));
}

/* The document has had one edit, which is no step at all if it changed nothing. */
static void assert_one_step(MzDocument *document, const MzMaze *before, const MzMaze *after) {
  assert_shows(document, after);
  g_assert_cmpint(mz_document_can_undo(document), ==, !mz_maze_equal(before, after));
  g_assert_cmpint(mz_document_is_modified(document), ==, !mz_maze_equal(before, after));
  for (int i = 0; i < 2; i++) {
    mz_document_undo(document);
    assert_shows(document, before);
    g_assert_false(mz_document_can_undo(document));
    mz_document_redo(document);
    assert_shows(document, after);
  }
}

/* Stretches a shape to a few places, and returns the maze as it should then be. */
static MzMaze stretch(MzDocument *document, const MzMaze *maze, MzRandom *random) {
  MzStroke stroke = {.shape = mz_random_below(random, 2) ? MZ_STROKE_LINE : MZ_STROKE_RECTANGLE};
  stroke.from = random_point(random, maze->grid, 3);
  stroke.size = 1 + (int)mz_random_below(random, mz_random_below(random, 2) ? 2 : MZ_MAX_BRUSH);
  stroke.value = random_value(random);
  MzMaze expected = MZ_MAZE_INIT;
  for (int move = 0; move < 4; move++) {
    stroke.to = random_point(random, maze->grid, 3);
    mz_document_draw(document, &stroke);
    mz_maze_clear(&expected);
    expected = draw_plainly(maze, &stroke);
    assert_shows(document, &expected);
  }
  return expected;
}

static void test_lines_and_rectangles(void) {
  MzRandom random = {1};
  for (int round = 0; round < 2000; round++) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, SIDE);
    g_autoptr(MzDocument) document = open_copy(&maze);
    g_auto(MzMaze) expected = stretch(document, &maze, &random);
    mz_document_settle(document);
    assert_one_step(document, &maze, &expected);

    /* A shape that is called off loses nothing, not even what could be redone. */
    mz_document_undo(document);
    g_auto(MzMaze) unwanted = stretch(document, &maze, &random);
    mz_document_take_back_stroke(document);
    assert_shows(document, &maze);
    g_assert_false(mz_document_is_modified(document));
    mz_document_redo(document);
    assert_one_step(document, &maze, &expected);
  }
}

static void test_wide_pencil(void) {
  MzRandom random = {2};
  for (int round = 0; round < 1000; round++) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, SIDE);
    g_autoptr(MzDocument) document = open_copy(&maze);
    g_auto(MzMaze) expected = mz_maze_copy(&maze);
    MzStroke stroke = {.shape = MZ_STROKE_PENCIL, .to = random_point(&random, maze.grid, 3)};
    stroke.size = 1 + (int)mz_random_below(&random, 4);
    stroke.value = random_value(&random);
    for (int move = 0; move < 3; move++) {
      stroke.from = stroke.to;
      stroke.to = random_point(&random, maze.grid, 3);
      mz_document_draw(document, &stroke);
      g_auto(MzMaze) previous = expected;
      expected = draw_plainly(&previous, &stroke);
    }
    mz_document_settle(document);
    assert_one_step(document, &maze, &expected);
  }
}

static void wait_for_job(MzDocument *document) {
  while (mz_document_get_activity(document) != NULL || g_main_context_pending(NULL))
    g_main_context_iteration(NULL, TRUE);
}

/* Says whether the fill was a job. */
static gboolean check_fill(const MzMaze *maze, MzPoint point, guint8 value) {
  g_autoptr(MzDocument) document = open_copy(maze);
  g_auto(MzMaze) expected = fill_plainly(maze, point, value);
  mz_document_fill(document, point, value);
  const gboolean is_job = !mz_document_is_editable(document);
  wait_for_job(document);
  assert_one_step(document, maze, &expected);
  return is_job;
}

static void test_small_fills(void) {
  MzRandom random = {3};
  for (int round = 0; round < 3000; round++) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, SIDE);
    const MzPoint point = random_point(&random, maze.grid, 1);
    g_assert_false(check_fill(&maze, point, random_value(&random)));
  }
}

static void test_large_fills(void) {
  MzRandom random = {4};
  int jobs = 0;
  const int rounds = 20;
  for (int round = 0; round < rounds; round++) {
    g_auto(MzMaze) maze = mz_maze_new_blank(LARGE_SIDE + round, LARGE_SIDE);
    for (gsize walls = mz_grid_size(maze.grid) * round / 40; walls > 0; walls--)
      paint_plainly(&maze, random_point(&random, maze.grid, 0), MZ_WALL);
    const MzPoint point = random_point(&random, maze.grid, 0);
    jobs += check_fill(&maze, point, random_value(&random));
  }
  g_assert_cmpint(jobs, >, 0);
  g_assert_cmpint(jobs, <, rounds);
}

static void count(int *calls) {
  ++*calls;
}

static void test_cancelled_fill(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(LARGE_SIDE, LARGE_SIDE);
  g_autoptr(MzDocument) document = open_copy(&maze);
  int failures = 0;
  g_signal_connect_swapped(document, "failed", G_CALLBACK(count), &failures);
  mz_document_fill(document, (MzPoint){0, 0}, MZ_WALL);
  mz_document_paint(document, (MzPoint){1, 1}, (MzPoint){1, 1}, MZ_WALL);
  mz_document_fill(document, (MzPoint){0, 0}, MZ_MAX_TERRAIN);
  mz_document_cancel_job(document);
  wait_for_job(document);
  assert_one_step(document, &maze, &maze);
  g_assert_true(mz_document_is_editable(document));
  g_assert_cmpint(failures, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shapes/lines-and-rectangles", test_lines_and_rectangles);
  g_test_add_func("/shapes/wide-pencil", test_wide_pencil);
  g_test_add_func("/shapes/small-fills", test_small_fills);
  g_test_add_func("/shapes/large-fills", test_large_fills);
  g_test_add_func("/shapes/cancelled-fill", test_cancelled_fill);
  return g_test_run();
}
