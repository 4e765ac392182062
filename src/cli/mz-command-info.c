/* info: how a file was read. */
#include "mz-files.h"
#include "mz-graph-space.h"
#include "mz-json-writer.h"
#include "mz-margin.h"
#include "mz-notation.h"
#include "mz-prose.h"
#include "mz-request.h"

#include <glib/gi18n.h>

enum {
  MOST_GOALS_SHOWN = 20
};

static void add_maze(MzJsonWriter *json, const MzMaze *maze) {
  mz_json_count(json, "width", maze->grid->width);
  mz_json_count(json, "height", maze->grid->height);
  mz_json_count(json, "walls", mz_grid_count(maze->grid, MZ_WALL));
  mz_json_point(json, "start", maze->start);
  mz_json_point(json, "goal", maze->goal);
  const MzScale *scale = &maze->grid->scale;
  if (scale->metres <= 0)
    return;
  mz_json_number(json, "resolution", scale->metres);
  mz_json_begin_list(json, "origin");
  for (gsize i = 0; i < G_N_ELEMENTS(scale->origin); i++)
    mz_json_number(json, NULL, scale->origin[i]);
  mz_json_end_list(json);
}

/* A table cannot be called sound until there is a goal. */
static gboolean lacks_goal(const MzGraph *graph) {
  const MzGraphCounts counts = mz_graph_count(graph);
  return counts.estimates > 0 && counts.goals == 0;
}

static void add_finding(MzJsonWriter *json, const char *key, const MzGraph *graph, gboolean holds) {
  if (holds && lacks_goal(graph))
    mz_json_null(json, key);
  else
    mz_json_boolean(json, key, holds);
}

static void add_graph(MzJsonWriter *json, const MzGraph *graph, const MzVerdict *verdict) {
  mz_json_count(json, "nodes", graph->vertices->len);
  mz_json_count(json, "edges", graph->edges->len);
  if (graph->start != MZ_NO_STATE)
    mz_json_string(json, "start", mz_graph_get_name(graph, graph->start));
  else
    mz_json_null(json, "start");
  mz_json_begin_list(json, "goals");
  for (guint i = 0; i < graph->vertices->len; i++)
    if (mz_graph_get_vertex(graph, i)->is_goal)
      mz_json_string(json, NULL, mz_graph_get_name(graph, i));
  mz_json_end_list(json);
  add_finding(json, "admissible", graph, verdict->is_admissible);
  add_finding(json, "consistent", graph, verdict->is_consistent);
}

static const char *write_board(char *buffer, const MzPuzzle *puzzle, MzEnd end) {
  return mz_tiles_write(buffer, puzzle->frame, end == MZ_END_START ? puzzle->start : puzzle->goal);
}

static void add_puzzle(MzJsonWriter *json, const MzPuzzle *puzzle) {
  mz_json_count(json, "width", puzzle->frame.width);
  mz_json_count(json, "height", puzzle->frame.height);
  mz_json_string(json, "start", write_board((char[MZ_NAME_SIZE]){0}, puzzle, MZ_END_START));
  mz_json_string(json, "goal", write_board((char[MZ_NAME_SIZE]){0}, puzzle, MZ_END_GOAL));
  mz_json_boolean(json, "solvable", mz_tiles_can_reach(puzzle->frame, puzzle->start, puzzle->goal));
}

static gboolean has_radius(const MzMazeFile *file) {
  return file->maze.grid != NULL && file->options.radius.length > 0;
}

static void print_json(const MzMazeFile *file, const MzVerdict *verdict, gsize margin) {
  MzJsonWriter json = {0};
  mz_json_begin_object(&json, NULL);
  mz_json_string(&json, "format", file->format->id);
  mz_json_string(&json, "kind", mz_kind_get_id(file->options.kind));
  if (file->graph != NULL)
    add_graph(&json, file->graph, verdict);
  else if (file->puzzle != NULL)
    add_puzzle(&json, file->puzzle);
  else
    add_maze(&json, &file->maze);
  if (has_radius(file))
    mz_json_count(&json, "margin", margin);
  mz_json_boolean(&json, "certain", file->doubts == 0);
  mz_json_strings(&json, "notes", file->notes);
  mz_json_end_object(&json);
}

static void print_maze(const MzMazeFile *file) {
  const MzMaze *maze = &file->maze;
  const MzOptions *options = &file->options;
  g_print(
      _("Format: %s\nSize: %d × %d\nWalls: %s\nStart: %s\nGoal: %s\n"), _(file->format->name),
      maze->grid->width, maze->grid->height, MZ_COUNT(mz_grid_count(maze->grid, MZ_WALL)),
      mz_point_is_set(maze->start) ? MZ_CELL_NAME(maze->grid, options, maze->start) : _("not set"),
      mz_point_is_set(maze->goal) ? MZ_CELL_NAME(maze->grid, options, maze->goal) : _("not set"));
  if (maze->grid->scale.metres > 0)
    g_print(_("Scale: %s m a cell\n"), MZ_DECIMAL(maze->grid->scale.metres, 6));
}

static void print_graph(const MzMazeFile *file) {
  const MzGraph *graph = file->graph;
  g_autoptr(GString) goals = g_string_new(NULL);
  for (guint i = 0, count = 0; i < graph->vertices->len && count <= MOST_GOALS_SHOWN; i++)
    if (mz_graph_get_vertex(graph, i)->is_goal)
      mz_prose_list(goals, count++ < MOST_GOALS_SHOWN ? mz_graph_get_name(graph, i) : "…");
  g_print(_("Format: %s\nNodes: %s\nEdges: %s\nStart: %s\nGoal: %s\n"), _(file->format->name),
          MZ_COUNT(graph->vertices->len), MZ_COUNT(graph->edges->len),
          graph->start != MZ_NO_STATE ? mz_graph_get_name(graph, graph->start) : _("not set"),
          goals->len > 0 ? goals->str : _("not set"));
}

static void print_verdict(const MzGraph *graph, const MzVerdict *verdict) {
  g_autofree char *overestimate = mz_verdict_explain_overestimate(verdict, graph);
  g_autofree char *inconsistency = mz_verdict_explain_inconsistency(verdict, graph);
  if (lacks_goal(graph))
    g_print(_("Whether h is admissible depends on the goal. Give one with --to NAME.\n"));
  else if (overestimate != NULL)
    g_print(_("h is not admissible: %s\n"), overestimate);
  else
    g_print(verdict->is_consistent ? _("h is admissible and consistent.\n")
                                   : _("h is admissible.\n"));
  if (inconsistency != NULL)
    g_print(_("h is not consistent: %s\n"), inconsistency);
}

static void print_puzzle(const MzMazeFile *file) {
  const MzPuzzle *puzzle = file->puzzle;
  g_autofree char *impossibility = mz_puzzle_explain_impossibility(puzzle);
  g_print(_("Format: %s\nSize: %d × %d\nStart: %s\nGoal: %s\n"), _(file->format->name),
          puzzle->frame.width, puzzle->frame.height,
          write_board((char[MZ_NAME_SIZE]){0}, puzzle, MZ_END_START),
          write_board((char[MZ_NAME_SIZE]){0}, puzzle, MZ_END_GOAL));
  g_print("%s\n", impossibility != NULL ? impossibility : _("The goal can be reached."));
}

static void print_summary(const MzMazeFile *file, const MzVerdict *verdict, gsize margin) {
  if (file->puzzle != NULL)
    print_puzzle(file);
  else if (file->graph == NULL)
    print_maze(file);
  else
    print_graph(file);
  if (file->graph != NULL && mz_graph_count(file->graph).estimates > 0)
    print_verdict(file->graph, verdict);
  if (has_radius(file))
    g_print(_("Cells too near a wall: %s\n"), MZ_COUNT(margin));
  mz_files_print_notes(file);
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  gboolean json = FALSE;
  mz_call_add_json(call, &json);
  if (!mz_request_parse_ends(&request, call, error))
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_request_read(&request, error);
  MzVerdict verdict = {0};
  if (file == NULL || (file->graph != NULL && !mz_graph_judge(file->graph, NULL, &verdict, error)))
    return MZ_EXIT_BAD_INPUT;
  gsize margin = 0;
  if (has_radius(file)) {
    g_autoptr(MzGrid) blocked = mz_margin_block(file->maze.grid, file->options.radius, error);
    if (blocked == NULL)
      return MZ_EXIT_BAD_INPUT;
    margin = mz_grid_count(blocked, MZ_WALL) - mz_grid_count(file->maze.grid, MZ_WALL);
  }
  (json ? print_json : print_summary)(file, &verdict, margin);
  return MZ_EXIT_DONE;
}

const MzCommand mz_command_info = {
    .id = "info",
    .usage = N_("FILE"),
    .summary = N_("Describe a maze, graph or puzzle file"),
    .run = run,
};
