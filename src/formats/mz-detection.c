#include "mz-detection.h"

#include "mz-binary.h"
#include "mz-edge-list.h"
#include "mz-error.h"
#include "mz-excerpt.h"
#include "mz-graph-formats.h"
#include "mz-matrix-literal.h"
#include "mz-puzzle-text.h"
#include "mz-scenario.h"
#include "mz-symbols.h"
#include "mz-tally.h"

#include <glib/gi18n.h>

enum {
  WALLS_IN_A_ROW = 3,
  LINES_AROUND_A_GRAPH = 2, /* however few its edges */
  SMALLEST_BOARD = 4,
};

typedef struct {
  GBytes *bytes;
  const MzReading *reading;
  MzProgress *progress;
} Source;

static MzMazeFile *read_as(const Source *source, const MzFormat *format, GError **error) {
  if ((format->takes & MZ_TAKES_SYMBOLS) && mz_scenario_recognise(source->bytes)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_SCENARIO,
                        _("This is a Moving AI scenario, a list of queries for a map, and not a "
                          "maze. Open its map, or run it with “mazelens-cli bench”."));
    return NULL;
  }
  g_autoptr(GBytes) excerpt =
      format->takes & MZ_TAKES_SYMBOLS ? mz_excerpt_find(source->bytes) : NULL;
  if (excerpt != NULL)
    format = mz_excerpt_find_format(excerpt);
  g_autoptr(MzMazeFile) file = mz_maze_file_new_empty(format->kind);
  file->format = format;
  if (format->diagonals) {
    file->options.diagonals = TRUE;
    file->given = MZ_OPTION_BIT(MZ_OPTION_MOVES);
  }
  return format->read(file, excerpt != NULL ? excerpt : source->bytes, source->reading,
                      source->progress, error)
             ? g_steal_pointer(&file)
             : NULL;
}

/* Whether another reading could do better. */
static gboolean is_about_content(const GError *error) {
  return error->code == MZ_ERROR_INVALID || error->code == MZ_ERROR_UNCLEAR ||
         error->code == MZ_ERROR_LIMIT;
}

static gboolean has_wall_rows(GBytes *bytes) {
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  int rows = 0;
  for (guint i = 0; i < lines->len && rows < 2; i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    int walls = 0;
    for (const char *at = line->text; at < line->text + line->length && walls < WALLS_IN_A_ROW;)
      walls += mz_is_one_of(MZ_WALL_SYMBOLS, mz_take_character(&at));
    rows += walls == WALLS_IN_A_ROW && !mz_line_has_word(line);
  }
  return rows == 2;
}

/* A board has only one 0 and one 1. Beside a matrix, it is more likely the cells of the ends. */
static gboolean has_bit_rows(GBytes *bytes) {
  g_autoptr(GBytes) head = mz_lines_get_head(bytes);
  gsize size = 0;
  const char *text = mz_lines_get_text(head, &size);
  MzLiteral literal;
  return mz_literal_find(&literal, text, text + size) && literal.bits > 2;
}

/* What speaks for a graph or a puzzle in a text that does not declare one. */
typedef struct {
  const MzFormat *format;
  MzEdgeSurvey edges;
  MzPuzzleSurvey boards;
} Signs;

static gboolean has_costs(const Signs *signs) {
  return signs->format == &mz_format_adjacency || signs->edges.has_heading ||
         (signs->edges.has_costs &&
          signs->edges.others <= MAX(signs->edges.edges, LINES_AROUND_A_GRAPH));
}

/* S, A, B and G mark the ends of a maze too, so “S A 2” and “A G 3” pass for one whose only walls
 * are costs of 1. */
static gboolean is_false_grid(const MzMazeFile *grid, const Signs *signs) {
  return has_costs(signs) && signs->edges.edges > 1 &&
         signs->edges.lettered == signs->edges.edges &&
         (grid->format == &mz_format_csv || mz_grid_count(grid->maze.grid, MZ_WALL) == 0);
}

static gboolean is_graph_at_last(const Source *source, const Signs *signs) {
  const gboolean is_cellular =
      signs->format == &mz_format_edges && signs->edges.has_cells && !signs->edges.has_heading;
  return has_costs(signs) && !is_cellular && !has_wall_rows(source->bytes);
}

static void suggest_graph(const Source *source, const Signs *signs, GError *error) {
  if (!source->reading->names_flags || signs->edges.edges <= MAX(signs->edges.others, 1) ||
      has_wall_rows(source->bytes))
    return;
  g_autoptr(MzMazeFile) graph = read_as(source, signs->format, NULL);
  if (graph == NULL || graph->graph->edges->len < 2)
    return;
  g_autofree char *plain = error->message;
  error->message = g_strdup_printf(_("%s (If it is a list of edges, use --kind graph.)"), plain);
}

static gboolean allows(const MzReading *reading, MzKind kind) {
  return reading->kinds == 0 || (reading->kinds & MZ_KIND_BIT(kind)) != 0;
}

/* Tiles pass for terrain, and a blank of “x” or “*” for a wall. */
static gboolean hides_puzzle(const MzMazeFile *grid, const MzPuzzleSurvey *boards) {
  return boards->is_likely && boards->has_blank &&
         (grid->format == &mz_format_csv ||
          !(mz_point_is_set(grid->maze.start) || mz_point_is_set(grid->maze.goal)));
}

static MzMazeFile *read_as_puzzle(const Source *source, const Signs *signs, GError **error) {
  g_autoptr(GError) cause = NULL;
  MzMazeFile *puzzle = read_as(source, &mz_format_puzzle, &cause);
  if (puzzle != NULL)
    return puzzle;
  if (!signs->boards.is_likely || !signs->boards.has_blank)
    suggest_graph(source, signs, cause);
  g_propagate_error(error, g_steal_pointer(&cause));
  return NULL;
}

/* Takes what was read as a maze. */
static MzMazeFile *reconsider(const Source *source, const Signs *signs, MzMazeFile *taken,
                              GError **error) {
  g_autoptr(MzMazeFile) grid = taken;
  if (hides_puzzle(grid, &signs->boards))
    return read_as_puzzle(source, signs, error);
  if (signs->boards.is_valid && mz_grid_size(grid->maze.grid) == SMALLEST_BOARD) {
    mz_maze_file_add_note(grid, _("This could also be a sliding puzzle of 2 × 2."));
    mz_maze_file_advise(grid, source->reading, "--kind puzzle");
  }
  MzMazeFile *graph = is_false_grid(grid, signs) && is_graph_at_last(source, signs)
                          ? read_as(source, signs->format, NULL)
                          : NULL;
  return graph != NULL ? graph : g_steal_pointer(&grid);
}

static MzMazeFile *read_plain_text(const Source *source, const MzFormat *as_grid,
                                   const MzFormat *as_graph, GError **error) {
  const Signs signs = {as_graph, mz_edge_list_survey(source->bytes),
                       mz_puzzle_text_survey(source->bytes)};
  if (signs.edges.has_start && !signs.boards.is_valid && !mz_excerpt_exists(source->bytes) &&
      (signs.edges.lettered > 0 || !has_wall_rows(source->bytes)) &&
      (signs.edges.has_costs || !signs.edges.has_cells || signs.edges.others == 0))
    return read_as(source, &mz_format_edges, error);

  g_autoptr(GError) cause = NULL;
  g_autoptr(MzMazeFile) grid = read_as(source, as_grid, &cause);
  const gboolean wants_grid = source->reading->invert || source->reading->symbol_count > 0;
  if (grid != NULL)
    return wants_grid ? g_steal_pointer(&grid)
                      : reconsider(source, &signs, g_steal_pointer(&grid), error);

  if (!wants_grid && is_about_content(cause)) {
    if (!has_bit_rows(source->bytes) &&
        (signs.boards.is_valid || ((signs.boards.is_likely || signs.boards.has_shape) &&
                                   !signs.edges.has_heading && !has_wall_rows(source->bytes))))
      return read_as_puzzle(source, &signs, error);
    if (is_graph_at_last(source, &signs))
      return read_as(source, as_graph, error);
    suggest_graph(source, &signs, cause);
  }
  g_propagate_error(error, g_steal_pointer(&cause));
  return NULL;
}

MzMazeFile *mz_detection_read(GBytes *bytes, const MzReading *reading, MzProgress *progress,
                              GError **error) {
  const MzFormat *binary = mz_format_for_binary(bytes);
  if (binary != NULL)
    return read_as(&(Source){bytes, reading, progress}, binary, error);
  if (reading->encoding == NULL && !mz_binary_check_is_text(bytes, reading->path, error))
    return NULL;
  g_autoptr(GBytes) text = mz_lines_decode(bytes, reading->encoding, error);
  if (error != NULL && g_error_matches(*error, MZ_ERROR, MZ_ERROR_UNCLEAR))
    mz_reading_advise(reading, "--encoding", error);
  if (text == NULL)
    return NULL;

  const Source source = {text, reading, progress};
  const MzFormat *as_graph = mz_format_for_content(text, MZ_KIND_GRAPH);
  const gboolean is_plain = as_graph == &mz_format_edges || as_graph == &mz_format_adjacency;
  if (is_plain && reading->kinds == MZ_KIND_BIT(MZ_KIND_PUZZLE))
    return read_as(&source, &mz_format_puzzle, error);
  if (!is_plain || !allows(reading, MZ_KIND_GRID))
    return read_as(&source, as_graph, error);
  const MzFormat *as_grid = mz_format_for_content(text, MZ_KIND_GRID);
  if (!(as_grid->takes & MZ_TAKES_SYMBOLS) || !allows(reading, MZ_KIND_GRAPH))
    return read_as(&source, as_grid, error);
  g_autoptr(GError) cause = NULL;
  MzMazeFile *file = read_plain_text(&source, as_grid, as_graph, &cause);
  if (file == NULL && is_about_content(cause) && mz_excerpt_is_lacking(text))
    mz_symbols_fail_layout(error);
  else if (file == NULL)
    g_propagate_error(error, g_steal_pointer(&cause));
  return file;
}
