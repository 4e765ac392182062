#include "mz-queries.h"

#include "mz-error.h"
#include "mz-graph.h"
#include "mz-grid-world.h"
#include "mz-lines.h"
#include "mz-margin.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  STEPS_PER_SLICE = 1 << 18,
  DRAWS_FOR_A_PATH = 20 /* after which a query without one will do */
};

void mz_queries_clear(MzQueries *queries) {
  g_clear_pointer(&queries->world, mz_world_unref);
  g_clear_pointer(&queries->list, g_array_unref);
}

static void begin(MzQueries *queries, const MzWorld *world, const MzScenario *scenario) {
  *queries = (MzQueries){queries->watch, mz_world_ref(world), scenario,
                         g_array_new(FALSE, FALSE, sizeof(MzBenchQuery))};
}

void mz_queries_take(MzQueries *queries, const MzWorld *world, const MzScenario *scenario,
                     guint every) {
  const MzGrid *grid = mz_world_get_maze(world)->grid;
  begin(queries, world, scenario);
  for (guint64 i = 0; i < scenario->queries->len; i += every) {
    const MzQuery *source = mz_scenario_get_query(scenario, i);
    const MzBenchQuery query = {mz_grid_cell(grid, source->start), mz_grid_cell(grid, source->goal),
                                source->length, source, source->line};
    g_array_append_vals(queries->list, &query, 1);
  }
}

void mz_queries_copy(MzQueries *queries, const MzWorld *world, const MzScenario *scenario) {
  const MzGrid *grid = mz_world_get_maze(world)->grid;
  begin(queries, world, NULL);
  for (guint i = 0; i < scenario->queries->len; i++) {
    const MzQuery *source = mz_scenario_get_query(scenario, i);
    const MzBenchQuery query = {mz_grid_cell(grid, source->start), mz_grid_cell(grid, source->goal),
                                NAN, NULL, 0};
    g_array_append_vals(queries->list, &query, 1);
  }
}

gboolean mz_queries_take_boards(MzQueries *queries, const MzPuzzle *puzzle, const GArray *boards,
                                guint every, GError **error) {
  begin(queries, &puzzle->world, NULL);
  for (guint64 i = 0; i < boards->len; i += every) {
    const MzListedBoard *listed = &g_array_index(boards, MzListedBoard, i);
    const MzBenchQuery query = {listed->board, MZ_NO_STATE,
                                listed->length >= 0 ? (double)listed->length : NAN, NULL,
                                listed->line};
    g_autoptr(MzPuzzle) own = mz_puzzle_new(puzzle->frame, listed->board, puzzle->goal);
    g_autofree char *impossibility = mz_puzzle_explain_impossibility(own);
    if (impossibility != NULL && listed->length >= 0)
      return mz_lines_fail(error, listed->line, _("%s Give the list’s goal with --to."),
                           impossibility);
    g_array_append_vals(queries->list, &query, 1);
  }
  return TRUE;
}

MzWorld *mz_queries_place(const MzQueries *queries, const MzBenchQuery *query, GError **error) {
  const MzPuzzle *puzzle = mz_world_get_puzzle(queries->world);
  if (puzzle != NULL)
    return &mz_puzzle_new(puzzle->frame, query->start, puzzle->goal)->world;
  const MzMaze *maze = mz_world_get_maze(queries->world);
  if (maze != NULL)
    return mz_grid_world_new(&(MzMaze){maze->grid, mz_grid_point(maze->grid, query->start),
                                       mz_grid_point(maze->grid, query->goal)});
  g_autoptr(MzGraph) graph = mz_graph_ref(mz_world_get_graph(queries->world));
  if (!mz_graph_make_writable(&graph, error))
    return NULL;
  mz_graph_set_start(graph, query->start);
  if (query->goal != MZ_NO_STATE) {
    mz_graph_clear_goals(graph);
    mz_graph_set_goal(graph, query->goal, TRUE);
  }
  return mz_world_ref(&graph->world);
}

static void add_time_since(double *seconds, gint64 began) {
  *seconds += (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

/* Forgetting the last query is part of an algorithm's work, so the restart is timed too. */
gboolean mz_queries_run(const MzQueries *queries, const MzBenchQuery *query, MzSearch *search,
                        double *seconds, GError **error) {
  g_autoptr(MzWorld) world = mz_queries_place(queries, query, error);
  g_auto(MzProblem) problem = {0};
  if (world == NULL ||
      !mz_problem_init(&problem, world, &search->problem.options, search->problem.space, error))
    return FALSE;
  gint64 began = g_get_monotonic_time();
  if (!mz_search_restart(search, &problem, error))
    return FALSE;
  add_time_since(seconds, began);
  while (search->status == MZ_STATUS_RUNNING) {
    if (queries->watch.func != NULL && !queries->watch.func(queries->watch.data, error))
      return FALSE;
    began = g_get_monotonic_time();
    mz_search_advance(search, STEPS_PER_SLICE, NULL);
    add_time_since(seconds, began);
  }
  return mz_search_check_memory(search, error);
}

/* Random queries */

static MzState draw_state(const MzWorld *world, MzRandom *random) {
  const MzPuzzle *puzzle = mz_world_get_puzzle(world);
  if (puzzle != NULL)
    return mz_puzzle_shuffle(puzzle->frame, puzzle->goal, random);
  const MzMaze *maze = mz_world_get_maze(world);
  if (maze == NULL)
    return mz_random_below(random, mz_world_get_graph(world)->vertices->len);
  MzState cell = 0;
  do
    cell = mz_random_below(random, mz_grid_size(maze->grid));
  while (maze->grid->cells[cell] == MZ_WALL);
  return cell;
}

static gboolean has_floor(const MzGrid *grid) {
  return mz_grid_count(grid, MZ_WALL) < mz_grid_size(grid);
}

static gboolean check_room(const MzWorld *world, gboolean keeps_goals, GError **error) {
  const MzMaze *maze = mz_world_get_maze(world);
  const MzGraph *graph = mz_world_get_graph(world);
  const MzPuzzle *puzzle = mz_world_get_puzzle(world);
  const char *refusal = NULL;
  if (puzzle != NULL && mz_frame_count(puzzle->frame) > MZ_MOST_PLACES_SURVEYED)
    refusal = _("Dijkstra can check only boards of up to 9 places. Give bench a list of boards.");
  else if (maze != NULL && !has_floor(maze->grid))
    refusal = _("The maze has no floor to stand on.");
  else if (graph != NULL && graph->vertices->len == 0)
    refusal = _("The graph has no nodes.");
  else if (keeps_goals && mz_graph_count(graph).goals == 0)
    refusal = _("The graph has a table of h, but no goal. Add a “goal:” line, or choose another "
                "--heuristic.");
  if (refusal != NULL)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED, refusal);
  return refusal == NULL;
}

static MzOptions make_reference(const MzOptions *options) {
  MzOptions reference = *options;
  reference.algorithm = &mz_dijkstra;
  reference.repeats = MZ_REPEATS_SKIP;
  reference.goal_test = MZ_GOAL_TEST_TAKEN;
  reference.limit = 0;
  return reference;
}

/* The search is made for the first query, and used again for the rest. */
static gboolean find_length(const MzQueries *queries, MzBenchQuery *query, const MzOptions *options,
                            MzSearch **search, GError **error) {
  if (*search == NULL) {
    g_autoptr(MzWorld) world = mz_queries_place(queries, query, error);
    *search = world != NULL ? mz_search_new_in(world, options, error) : NULL;
  }
  if (*search == NULL || !mz_queries_run(queries, query, *search, &(double){0}, error))
    return FALSE;
  query->length = (*search)->status == MZ_STATUS_FOUND ? (*search)->length : INFINITY;
  return mz_search_check_memory(*search, error);
}

/* Where the ends may be: for a maze, not in the margin of a radius. */
static MzWorld *find_room(const MzWorld *world, const MzOptions *options, GError **error) {
  const MzMaze *maze = mz_world_get_maze(world);
  if (maze == NULL)
    return mz_world_ref(world);
  g_autoptr(MzGrid) grid = mz_margin_block(maze->grid, options->radius, error);
  if (grid != NULL && grid != maze->grid && !has_floor(grid)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        _("All the floor is too near a wall. Make the radius smaller."));
    return NULL;
  }
  return grid != NULL ? mz_grid_world_new(&(MzMaze){grid, MZ_NO_POINT, MZ_NO_POINT}) : NULL;
}

gboolean mz_queries_draw(MzQueries *queries, const MzWorld *world, const MzOptions *options,
                         guint count, guint64 seed, GError **error) {
  const MzGraph *graph = mz_world_get_graph(world);
  const gboolean keeps_goals =
      graph != NULL && mz_graph_count(graph).estimates > 0 &&
      (options->heuristic == MZ_HEURISTIC_AUTO || options->heuristic == MZ_HEURISTIC_TABLE);
  g_autoptr(MzWorld) room = find_room(world, options, error);
  if (room == NULL || !check_room(room, keeps_goals, error) ||
      !mz_memory_check(2 * sizeof(MzBenchQuery) * count, error))
    return FALSE;
  const MzOptions reference = make_reference(options);
  begin(queries, world, NULL);
  MzRandom random = {seed};
  g_autoptr(MzSearch) search = NULL;
  for (int draws = 1; queries->list->len < count; draws++) {
    MzBenchQuery query = {.start = draw_state(room, &random)};
    query.goal = keeps_goals ? MZ_NO_STATE : draw_state(room, &random);
    if (!find_length(queries, &query, &reference, &search, error))
      return FALSE;
    if (isfinite(query.length) || draws == DRAWS_FOR_A_PATH) {
      g_array_append_vals(queries->list, &query, 1);
      draws = 0;
    }
  }
  return TRUE;
}

gboolean mz_queries_drop_blocked(MzQueries *queries, const MzOptions *options, GArray *dropped,
                                 GError **error) {
  g_autoptr(MzWorld) room = find_room(queries->world, options, error);
  if (room == NULL)
    return FALSE;
  const guint8 *cells = mz_world_get_maze(room)->grid->cells;
  MzBenchQuery *all = &g_array_index(queries->list, MzBenchQuery, 0);
  guint kept = 0;
  for (guint i = 0; i < queries->list->len; i++) {
    if (cells[all[i].start] != MZ_WALL && cells[all[i].goal] != MZ_WALL)
      all[kept++] = all[i];
    else if (dropped != NULL)
      g_array_append_val(dropped, all[i].line);
  }
  g_array_set_size(queries->list, kept);
  if (kept == 0)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        _("Every query of the scenario has an end too near a wall. Make the "
                          "radius smaller."));
  return kept > 0;
}

/* Leaves at most `count`, spread evenly. */
static void thin_out(GArray *list, guint count) {
  MzBenchQuery *all = &g_array_index(list, MzBenchQuery, 0);
  const guint64 total = list->len;
  const guint taken = MIN(count, total);
  for (guint i = 0; i < taken; i++)
    all[i] = all[i * total / taken];
  g_array_set_size(list, taken);
}

gboolean mz_queries_sample(MzQueries *queries, const MzOptions *options, guint count,
                           GError **error) {
  if (!mz_queries_drop_blocked(queries, options, NULL, error))
    return FALSE;
  thin_out(queries->list, count);
  const MzOptions reference = make_reference(options);
  g_autoptr(MzSearch) search = NULL;
  for (guint i = 0; i < queries->list->len; i++)
    if (!find_length(queries, &g_array_index(queries->list, MzBenchQuery, i), &reference, &search,
                     error))
      return FALSE;
  return TRUE;
}
