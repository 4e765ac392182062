#include "mz-fuzz.h"

#include "mz-edge-list.h"
#include "mz-error.h"
#include "mz-graph-formats.h"
#include "mz-graph-space.h"
#include "mz-lines.h"
#include "mz-scenario.h"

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
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, &error);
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

static void check_graph(GBytes *bytes) {
  g_autoptr(GError) error = NULL;
  const MzReading reading = {.kinds = MZ_KIND_BIT(MZ_KIND_GRAPH)};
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
  g_autoptr(GBytes) text = mz_lines_decode(bytes, NULL, &error);
  check_answer(text, error);
  if (text == NULL || mz_format_for_binary(bytes) != NULL)
    return FALSE;
  if (g_str_equal(reader, "estimates"))
    check_estimates(text);
  else if (g_str_equal(mz_format_for_content(text, MZ_KIND_GRAPH)->id, reader))
    check_graph(bytes);
  else if (!g_str_equal(mz_format_for_content(text, MZ_KIND_GRID)->id, reader))
    return FALSE;
  check_maze(bytes);
  return TRUE;
}
