#include "mz-fuzz.h"

#include "mz-edge-list.h"
#include "mz-error.h"
#include "mz-grader.h"
#include "mz-graph-formats.h"
#include "mz-graph-space.h"
#include "mz-lines.h"
#include "mz-picture-file.h"
#include "mz-puzzle-text.h"
#include "mz-scenario.h"

#include <string.h>

static void check_answer(gconstpointer result, const GError *error) {
  g_assert_true((result == NULL) == (error != NULL));
  g_assert_true(error == NULL || g_utf8_validate(error->message, -1, NULL));
}

static void check_file(const MzMazeFile *file) {
  for (guint i = 0; i < file->notes->len; i++)
    g_assert_true(g_utf8_validate(file->notes->pdata[i], -1, NULL));
  for (guint i = 0; i < file->symbols->len; i++)
    g_assert_true(g_utf8_validate(g_array_index(file->symbols, MzSymbol, i).text, -1, NULL));
  for (gsize i = 0; file->maze.grid != NULL && i < mz_grid_size(file->maze.grid); i++)
    g_assert_true(file->maze.grid->cells[i] <= MZ_MAX_TERRAIN);

  if (file->graph != NULL)
    mz_graph_judge(file->graph, NULL, &(MzVerdict){0}, NULL);

  const MzFormat *fallback = file->graph != NULL ? &mz_format_maze : &mz_format_text;
  const MzFormat *format = file->format->write != NULL ? file->format : fallback;
  g_autoptr(GPtrArray) lost = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = mz_maze_file_print(file, format, lost, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(MzMazeFile) back = mz_maze_file_parse_as(
      bytes, &(MzReading){.kinds = format == &mz_format_edges ? MZ_KIND_BIT(MZ_KIND_GRAPH) : 0},
      NULL, &error);
  g_assert_no_error(error);
  g_autoptr(MzWorld) written = mz_maze_file_dup_world(file);
  g_autoptr(MzWorld) read = mz_maze_file_dup_world(back);
  g_assert_true(lost->len > 0 || mz_world_equal(written, read));
}

static void check_maze(GBytes *bytes) {
  g_autoptr(GError) error = NULL;
  /* Whatever picture a ROS map names, it is given this one. */
  const MzReading first = {.parts = (const char *[]){MZ_FUZZ_PICTURE, NULL}};
  g_autoptr(MzMazeFile) file = mz_maze_file_parse_as(bytes, &first, NULL, &error);
  check_answer(file, error);
  if (g_error_matches(error, MZ_ERROR, MZ_ERROR_UNCLEAR)) {
    static const MzSymbol symbols[] = {{.text = "?", .meaning = MZ_MEANS_GOAL}};
    const MzReading reading = {
        .invert = TRUE, .symbols = symbols, .symbol_count = 1, .lenient = TRUE};
    g_clear_error(&error);
    file = mz_maze_file_parse_as(bytes, &reading, NULL, &error);
    check_answer(file, error);
  }
  if (file != NULL)
    check_file(file);
  if (mz_format_tiled.recognise(bytes)) {
    g_autoptr(GError) cause = NULL;
    const MzReading reading = {.layers = (const char *[]){"A", NULL}};
    g_autoptr(MzMazeFile) chosen = mz_maze_file_parse_as(bytes, &reading, NULL, &cause);
    check_answer(chosen, cause);
  }
}

static void check_kind(GBytes *bytes, MzKind kind) {
  g_autoptr(GError) error = NULL;
  const MzReading reading = {.kinds = MZ_KIND_BIT(kind)};
  g_autoptr(MzMazeFile) file = mz_maze_file_parse_as(bytes, &reading, NULL, &error);
  check_answer(file, error);
  if (file != NULL)
    check_file(file);
}

/* The table is for a graph of two nodes. */
static void check_estimates(GBytes *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MzMazeFile) file = mz_maze_file_new_empty(MZ_KIND_GRAPH);
  g_auto(MzGraphBuilder) builder = {.graph = mz_graph_new(), .file = file};
  mz_graph_add_vertex(builder.graph, "A", NULL);
  mz_graph_add_vertex(builder.graph, "B C", NULL);
  check_answer(mz_estimates_read(&builder, text, &error) ? file : NULL, error);
}

static void check_boards(GBytes *text) {
  g_autoptr(GError) error = NULL;
  MzFrame frame;
  mz_board_list_recognise(text);
  g_autoptr(GArray) list = mz_board_list_read(text, &frame, &error);
  check_answer(list, error);
  g_assert_true(list == NULL || mz_frame_check(frame.width, frame.height, NULL));
}

static MzGrader *make_grader(const char *source, const MzAlgorithm *algorithm,
                             gboolean any_notation) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(source, strlen(source));
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  g_auto(MzProblem) problem = {0};
  file->options.algorithm = algorithm;
  file->options.repeats = algorithm == &mz_greedy ? MZ_REPEATS_PATH : MZ_REPEATS_AUTO;
  g_assert_true(mz_problem_init(&problem, world, &file->options, NULL, NULL));
  return mz_grader_new(&problem, (MzGrading){.any_notation = any_notation}, NULL);
}

/* The length picks the problem. */
static void check_mark(const char *text) {
  static const char *const sources[] = {
      "S..#.\n.#...\n...#G\n",
      "start: S\ngoal: G\nS A 1\nS B 2\nA B 1\nA F 4\nB F 1\nF G 3\nh: S=4, A=1, B=3\n",
      "start: 1\ngoal: 4, New York\n1,2,1\n1,3,2\n2,北京,1\n3,4,5\n北京,New York,2\n",
      "283/164/705\n123/804/765\n",
      "1,2,3,4/5,6,0,8/9,10,7,11/13,14,15,12\n",
      "31/20\n",
      "412/503\n"};
  static const MzAlgorithm *const algorithms[] = {&mz_astar, &mz_ida, &mz_dfs, &mz_greedy};
  const gsize size = strlen(text);
  g_autoptr(MzGrader) grader =
      make_grader(sources[size % 7], algorithms[size / 7 % 4], size / 28 % 2 == 1);
  g_autoptr(MzMark) mark = mz_grader_mark(grader, text, NULL);
  g_assert_true(g_utf8_validate(mark->reason, -1, NULL) && *mark->reason != '\0');
  g_assert_true((mark->grade == MZ_GRADE_WRONG) == (mark->first_wrong > 0));
  g_assert_true((mark->grade == MZ_GRADE_UNREAD) == (mark->script == NULL));
  g_assert_true(mark->right_steps <= mark->steps && mark->first_wrong <= mark->steps + 1);
  g_assert_true(mark->grade != MZ_GRADE_RIGHT || mark->right_steps == mark->steps);
  for (guint i = 0; i < mark->spans->len; i++) {
    const MzSpan *span = &g_array_index(mark->spans, MzSpan, i);
    g_assert_true(span->start < span->end && span->end <= size);
    g_assert_true(g_utf8_validate_len(text + span->start, span->end - span->start, NULL));
  }
}

/* Changed bytes seldom decode, so other input is a sketch: its first byte is the pixels to a cell,
 * in eighths, and each further line is a row with a colour for each byte. NULL if that is empty
 * or large. */
static GBytes *draw_sketch(const guint8 *data, gsize size) {
  enum {
    MOST_CELLS = 64,
    MOST_ZOOM = 48,
    ONE_PIXEL = 8
  };
  static const guint32 colours[] = {0xffffffff, 0x00c000ff, 0xe00000ff, 0x000000ff,
                                    0x808080ff, 0x2040ffff, 0xe0e0e0ff, 0x00000000};
  if (size < 2)
    return NULL;
  g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
  g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
  const int height = (int)g_strv_length(rows);
  const int width = height > 0 ? (int)strlen(rows[0]) : 0;
  if (width == 0 || width > MOST_CELLS || height > MOST_CELLS)
    return NULL;
  g_autoptr(GdkPixbuf) cells = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  gdk_pixbuf_fill(cells, colours[0]);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width && rows[y][x] != '\0'; x++) {
      g_autoptr(GdkPixbuf) cell = gdk_pixbuf_new_subpixbuf(cells, x, y, 1, 1);
      gdk_pixbuf_fill(cell, colours[(guint8)rows[y][x] % G_N_ELEMENTS(colours)]);
    }
  const int zoom = ONE_PIXEL + data[0] % MOST_ZOOM;
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_scale_simple(
      cells, width * zoom / ONE_PIXEL, height * zoom / ONE_PIXEL, GDK_INTERP_TILES);
  char *png = NULL;
  gsize length = 0;
  g_assert_true(
      gdk_pixbuf_save_to_buffer(picture, &png, &length, "png", NULL, "compression", "0", NULL));
  return g_bytes_new_take(png, length);
}

gboolean mz_fuzz_check(const char *reader, const guint8 *data, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  if (g_str_equal(reader, "scenario")) {
    g_autoptr(MzScenario) scenario = mz_scenario_parse(bytes, NULL, &error);
    check_answer(scenario, error);
    return TRUE;
  }
  if (g_str_equal(reader, "pgm")) {
    if (!mz_format_pgm.recognise(bytes))
      return FALSE;
    check_maze(bytes);
    return TRUE;
  }
  if (g_str_equal(reader, "picture")) {
    g_autoptr(GBytes) picture =
        mz_picture_file_recognise(bytes) ? g_bytes_ref(bytes) : draw_sketch(data, size);
    if (picture != NULL)
      check_maze(picture);
    return picture != NULL;
  }
  if (g_str_equal(reader, "answer")) {
    g_autofree char *answer = mz_answer_decode(bytes, NULL, &error);
    check_answer(answer, error);
    if (answer != NULL)
      check_mark(answer);
    return answer != NULL;
  }
  g_autoptr(GBytes) text = mz_lines_decode(bytes, NULL, &error);
  check_answer(text, error);
  if (text == NULL || mz_format_for_binary(bytes) != NULL)
    return FALSE;
  if (g_str_equal(reader, "estimates"))
    check_estimates(text);
  else if (g_str_equal(reader, "boards"))
    check_boards(text);
  else if (g_str_equal(mz_format_for_content(text, MZ_KIND_GRAPH)->id, reader))
    check_kind(bytes, MZ_KIND_GRAPH);
  else if (g_str_equal(mz_format_for_content(text, MZ_KIND_PUZZLE)->id, reader))
    check_kind(bytes, MZ_KIND_PUZZLE);
  else if (!g_str_equal(mz_format_for_content(text, MZ_KIND_GRID)->id, reader))
    return FALSE;
  check_maze(bytes);
  return TRUE;
}
