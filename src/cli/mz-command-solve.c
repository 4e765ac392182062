/* solve: search and report. */
#include "mz-algorithm.h"
#include "mz-files.h"
#include "mz-json-writer.h"
#include "mz-memory.h"
#include "mz-request.h"
#include "mz-runner.h"
#include "mz-symbols.h"
#include "mz-wording.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  WIDEST_DRAWING = 100,
  TALLEST_DRAWING = 60,
  LONGEST_NAMED_PATH = 200,
};

typedef struct {
  const MzMazeFile *file;
  const MzSearch *search;
  const GArray *path;
  gboolean optimal;
  double seconds;
} Result;

static guint count_iterations(const MzSearch *search) {
  return MAX(search->thresholds->len, 1);
}

static void print_json(const Result *result) {
  const MzSearch *search = result->search;
  const MzProblem *problem = &search->problem;
  MzJsonWriter json = {0};
  mz_json_begin_object(&json, NULL);
  mz_json_string(&json, "status", mz_status_get_id(search->status));
  mz_json_string(&json, "algorithm", problem->options.algorithm->id);
  if (search->status == MZ_STATUS_FOUND) {
    mz_json_number(&json, "cost", search->length);
    mz_json_count(&json, "path_moves", result->path->len - 1);
  } else {
    mz_json_null(&json, "cost");
    mz_json_null(&json, "path_moves");
  }
  if (problem->space->metres > 0 && search->status == MZ_STATUS_FOUND)
    mz_json_number(&json, "metres", mz_space_measure_metres(problem->space, result->path));
  else if (problem->space->metres > 0)
    mz_json_null(&json, "metres");
  mz_json_begin_list(&json, "path");
  for (guint i = 0; i < result->path->len; i++) {
    const MzState state = mz_path_get(result->path, i);
    if (result->file->maze.grid != NULL)
      mz_json_point(&json, NULL, mz_grid_point(result->file->maze.grid, state));
    else
      mz_json_string(&json, NULL, MZ_NAME(problem, state));
  }
  mz_json_end_list(&json);
  mz_json_boolean(&json, "optimal", result->optimal);
  mz_json_count(&json, "expanded", search->counters.expanded);
  mz_json_count(&json, "generated", search->counters.generated);
  if (mz_problem_counts_distinct(problem))
    mz_json_count(&json, "distinct", search->counters.distinct);
  else
    mz_json_null(&json, "distinct");
  mz_json_count(&json, "peak_nodes", search->counters.peak_nodes);
  mz_json_count(&json, "iterations", count_iterations(search));
  mz_json_begin_list(&json, "thresholds");
  for (guint i = 0; i < search->thresholds->len; i++)
    mz_json_number(&json, NULL,
                   mz_problem_to_number(problem, g_array_index(search->thresholds, MzCost, i)));
  mz_json_end_list(&json);
  mz_json_number(&json, "seconds", result->seconds);
  mz_json_strings(&json, "notes", result->file->notes);
  mz_json_end_object(&json);
}

static gboolean is_any_angle(const MzSearch *search) {
  return (search->problem.traits & MZ_TRAIT_ANY_ANGLE) != 0;
}

/* Marks the cells between two corners, one in each row or column. The line crosses them all. */
static void draw_line(char *picture, const MzGrid *grid, MzPoint from, MzPoint to) {
  const int steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
  for (int i = 1; i < steps; i++) {
    const MzPoint point = {from.x + (int)lround((double)(i * (to.x - from.x)) / steps),
                           from.y + (int)lround((double)(i * (to.y - from.y)) / steps)};
    picture[mz_grid_cell(grid, point)] = '*';
  }
}

static void draw(const MzMaze *maze, const GArray *path, char vertex) {
  const MzGrid *grid = maze->grid;
  g_autofree char *picture = g_malloc(mz_grid_size(grid));
  for (gsize i = 0; i < mz_grid_size(grid); i++)
    picture[i] = MZ_CELL_SYMBOLS[grid->cells[i]];
  for (guint i = 1; i < path->len; i++) {
    draw_line(picture, grid, mz_grid_point(grid, mz_path_get(path, i - 1)),
              mz_grid_point(grid, mz_path_get(path, i)));
    picture[mz_path_get(path, i)] = vertex;
  }
  picture[mz_grid_cell(grid, maze->goal)] = 'G';
  picture[mz_grid_cell(grid, maze->start)] = 'S';
  for (int y = 0; y < grid->height; y++)
    g_print("%.*s\n", grid->width, picture + mz_grid_cell(grid, (MzPoint){0, y}));
  g_print("\n");
}

static void print_names(const MzProblem *problem, const GArray *path) {
  for (guint i = 0; i < path->len; i++)
    g_print("%s%s", MZ_NAME(problem, mz_path_get(path, i)), i + 1 < path->len ? " → " : "\n\n");
}

static void print_moves(const MzProblem *problem, const GArray *path) {
  for (guint i = 0; i < path->len; i++) {
    const MzState state = mz_path_get(path, i);
    g_autofree char *move =
        i > 0 ? mz_space_say(problem->space,
                             (MzSaying){MZ_SAY_MAKE_MOVE, mz_path_get(path, i - 1), state, 0})
              : g_strdup(_("Start"));
    g_print("%3u  %s  %s\n", i, MZ_NAME(problem, state), move);
  }
  g_print("\n");
}

static void print_path(const Result *result) {
  const MzMaze *maze = &result->file->maze;
  const MzProblem *problem = &result->search->problem;
  if (maze->grid == NULL && result->path->len <= LONGEST_NAMED_PATH)
    (mz_space_tells_moves(problem->space) ? print_moves : print_names)(problem, result->path);
  if (maze->grid != NULL && maze->grid->width <= WIDEST_DRAWING &&
      maze->grid->height <= TALLEST_DRAWING)
    draw(maze, result->path, is_any_angle(result->search) ? '+' : '*');
}

static void print_outcome(const Result *result) {
  const MzSearch *search = result->search;
  const MzProblem *problem = &search->problem;
  const char *name = _(problem->options.algorithm->name);
  if (search->status == MZ_STATUS_FOUND) {
    g_print(_("%s found a path from %s to %s.\n"), name, MZ_NAME(problem, problem->space->start),
            MZ_NAME(problem, search->goal));
    g_print(is_any_angle(search) ? _("Cost: %s\nStraight lines: %s\n") : _("Cost: %s\nMoves: %s\n"),
            MZ_DECIMAL(search->length, 3), MZ_COUNT(result->path->len - 1));
    if (problem->space->metres > 0)
      g_print(_("Length: %s m\n"),
              MZ_DECIMAL(mz_space_measure_metres(problem->space, result->path), 3));
  } else if (search->status == MZ_STATUS_NO_PATH) {
    g_autofree char *goals = mz_problem_name_goals(problem);
    g_print(_("%s found that there is no path from %s to %s.\n"), name,
            MZ_NAME(problem, problem->space->start), goals);
  } else if (search->is_full) {
    g_print(_("%s gave up with %s nodes in memory. Try another --algorithm or --repeats.\n"), name,
            MZ_COUNT(mz_search_get_node_limit(problem)));
  } else {
    g_print(_("%s gave up at the limit. Raise --limit, or try another --algorithm.\n"), name);
  }
}

static void print_summary(const Result *result) {
  const MzSearch *search = result->search;
  if (search->status == MZ_STATUS_FOUND)
    print_path(result);
  print_outcome(result);
  g_print(result->file->maze.grid != NULL
              ? _("Expanded: %s\nGenerated: %s\nDistinct cells: %s\nPeak nodes: %s\n")
              : _("Expanded: %s\nGenerated: %s\nDistinct nodes: %s\nPeak nodes: %s\n"),
          MZ_COUNT(search->counters.expanded), MZ_COUNT(search->counters.generated),
          mz_problem_counts_distinct(&search->problem) ? MZ_COUNT(search->counters.distinct)
                                                       : _("not counted"),
          MZ_COUNT(search->counters.peak_nodes));
  if (search->thresholds->len > 0)
    g_print(_("Iterations: %s\n"), MZ_COUNT(count_iterations(search)));
  g_print(_("Search time: %s\n"), MZ_SECONDS(result->seconds));
  mz_files_print_notes(result->file);
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  gboolean json = FALSE;
  mz_call_add_json(call, &json);
  if (!mz_request_parse(&request, call, error))
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_request_read(&request, error);
  if (file == NULL)
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  g_autoptr(MzSearch) search = mz_runner_prepare(world, &file->options, error);
  if (search == NULL)
    return MZ_EXIT_BAD_INPUT;

  mz_runner_warn(world, &file->options);
  const double seconds = mz_runner_finish(search);
  g_autoptr(GArray) path = mz_search_read_path(search);
  if (path == NULL || search->status == MZ_STATUS_NO_MEMORY) {
    mz_memory_fail(error);
    return MZ_EXIT_BAD_INPUT;
  }
  char *caveat = mz_problem_get_caveat(&search->problem);
  const Result result = {file, search, path, caveat == NULL, seconds};
  if (search->problem.space->impossibility != NULL)
    mz_maze_file_add_note(file, "%s", search->problem.space->impossibility);
  if (json && search->is_full)
    g_ptr_array_add(file->notes, mz_word_giving_up(&search->problem, TRUE));
  if (caveat != NULL)
    g_ptr_array_add(file->notes, caveat);
  if (json)
    print_json(&result);
  else
    print_summary(&result);
  return mz_runner_get_exit(search);
}

const MzCommand mz_command_solve = {
    .id = "solve",
    .usage = N_("FILE"),
    .summary = N_("Search a maze, graph or puzzle and report the path"),
    .run = run,
};
