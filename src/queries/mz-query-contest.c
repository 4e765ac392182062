#include "mz-query-contest.h"

#include "mz-error.h"
#include "mz-graph.h"
#include "mz-grid-world.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROUNDING 1e-9 /* of a cost, as a share of it */

static void contender_clear(gpointer data) {
  g_free(((MzContender *)data)->name);
  g_free(((MzContender *)data)->refusal);
}

/* Dijkstra's pass counts as one more contender. */
static gboolean report(gpointer data, GError **error) {
  MzContest *contest = data;
  const guint count = contest->is_random ? MZ_CONTEST_QUERIES : mz_contest_count(contest);
  guint measured = 0;
  for (guint i = 0; i < mz_contest_count(contest); i++)
    measured += !isnan(mz_queries_get(&contest->queries, i)->length);
  return mz_progress_report(&contest->progress, measured + contest->searches_done,
                            (guint64)count * (1 + contest->contenders->len), error);
}

MzContest *mz_contest_new(const MzWorld *world, const MzScenario *scenario) {
  MzContest *contest = g_atomic_rc_box_new0(MzContest);
  contest->world = mz_world_ref(world);
  contest->is_random = scenario == NULL;
  contest->queries.watch = (MzWatch){report, contest};
  contest->contenders = g_array_new(FALSE, TRUE, sizeof(MzContender));
  g_array_set_clear_func(contest->contenders, contender_clear);
  if (scenario != NULL)
    mz_queries_copy(&contest->queries, world, scenario);
  return contest;
}

MzContest *mz_contest_ref(MzContest *contest) {
  return g_atomic_rc_box_acquire(contest);
}

static void contest_clear(gpointer data) {
  MzContest *contest = data;
  for (guint i = 0; i < MZ_CONTEST_QUERIES; i++) {
    g_free(contest->starts[i]);
    g_free(contest->goals[i]);
  }
  g_array_unref(contest->contenders);
  mz_queries_clear(&contest->queries);
  mz_world_unref(contest->world);
}

void mz_contest_unref(MzContest *contest) {
  g_atomic_rc_box_release_full(contest, contest_clear);
}

void mz_contest_enter(MzContest *contest, const char *name, const MzOptions *options) {
  g_array_set_size(contest->contenders, contest->contenders->len + 1);
  MzContender *contender = mz_contest_get_contender(contest, contest->contenders->len - 1);
  contender->name = g_strdup(name);
  contender->options = *options;
}

/* Any contender may go by a graph's table of h, which holds only for the graph's own goals. */
static gboolean keeps_goals(const MzGraph *graph) {
  return mz_graph_count(graph).estimates > 0;
}

/* Graphs that share a shape have the same names and edges, in the same order. */
static gboolean is_same_graph(const MzGraph *a, const MzGraph *b) {
  const gboolean with_goals = keeps_goals(a);
  gboolean is_same = a->shape == b->shape;
  for (guint i = 0; is_same && i < a->vertices->len; i++) {
    const MzVertex *one = mz_graph_get_vertex(a, i);
    const MzVertex *other = mz_graph_get_vertex(b, i);
    is_same = one->h == other->h && one->position.x == other->position.x &&
              one->position.y == other->position.y &&
              (!with_goals || one->is_goal == other->is_goal);
  }
  return is_same;
}

gboolean mz_contest_suits(const MzContest *contest, const MzWorld *world) {
  if (world->methods != contest->world->methods)
    return FALSE;
  const MzMaze *maze = mz_world_get_maze(contest->world);
  if (maze != NULL)
    return mz_grid_equal(maze->grid, mz_world_get_maze(world)->grid);
  const MzGraph *graph = mz_world_get_graph(contest->world);
  if (graph != NULL)
    return is_same_graph(graph, mz_world_get_graph(world));
  const MzPuzzle *puzzle = mz_world_get_puzzle(contest->world);
  const MzPuzzle *other = mz_world_get_puzzle(world);
  return puzzle->frame.width == other->frame.width && puzzle->frame.height == other->frame.height &&
         puzzle->goal == other->goal;
}

static gboolean find_queries(MzContest *contest, GError **error) {
  const MzPuzzle *puzzle = mz_world_get_puzzle(contest->world);
  const MzGraph *graph = mz_world_get_graph(contest->world);
  MzOptions rules = mz_contest_get_contender(contest, 0)->options;
  rules.heuristic = MZ_HEURISTIC_AUTO;
  if (!contest->is_random)
    return mz_queries_sample(&contest->queries, &rules, MZ_CONTEST_QUERIES, error);
  if (puzzle != NULL && mz_frame_count(puzzle->frame) > MZ_MOST_PLACES_SURVEYED) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        _("Random boards of this size take too long to solve. Choose a puzzle of "
                          "up to 9 places."));
    return FALSE;
  }
  if (graph != NULL && keeps_goals(graph) && !mz_world_check_ends(contest->world, error))
    return FALSE;
  return mz_queries_draw(&contest->queries, contest->world, &rules, MZ_CONTEST_QUERIES,
                         MZ_CONTEST_SEED, error);
}

static MzSearch *begin_search(const MzContest *contest, MzOptions options, GError **error) {
  g_autoptr(MzWorld) world =
      mz_queries_place(&contest->queries, mz_queries_get(&contest->queries, 0), error);
  g_autoptr(MzSpace) space = world != NULL ? mz_space_new(world, &options, NULL, error) : NULL;
  if (space == NULL)
    return NULL;
  if (options.limit == 0)
    options.limit = MAX(2 * space->state_count, MZ_CONTEST_LEAST_LIMIT);
  g_auto(MzProblem) problem = {0};
  return mz_problem_init(&problem, world, &options, space, error) ? mz_search_new(&problem, error)
                                                                  : NULL;
}

static gboolean run_contender(MzContest *contest, MzContender *contender, GError **error) {
  g_autoptr(MzSearch) search = begin_search(contest, contender->options, error);
  if (search == NULL)
    return FALSE;
  for (guint i = 0; i < mz_contest_count(contest); i++) {
    const MzBenchQuery *query = mz_queries_get(&contest->queries, i);
    double seconds = 0;
    if (!mz_queries_run(&contest->queries, query, search, &seconds, error))
      return FALSE;
    contender->outcomes[i] =
        (MzOutcome){search->status, search->status == MZ_STATUS_FOUND ? search->length : INFINITY,
                    search->counters.expanded, search->counters.peak_nodes, seconds};
    contest->searches_done++;
    if (contest->starts[i] == NULL) {
      contest->starts[i] = g_strdup(MZ_NAME(&search->problem, query->start));
      contest->goals[i] = mz_problem_name_goals(&search->problem);
    }
  }
  return TRUE;
}

gboolean mz_contest_run(MzContest *contest, GError **error) {
  if (!find_queries(contest, error))
    return FALSE;
  gboolean has_results = FALSE;
  for (guint i = 0; i < contest->contenders->len; i++) {
    MzContender *contender = mz_contest_get_contender(contest, i);
    g_autoptr(GError) failure = NULL;
    if (run_contender(contest, contender, &failure)) {
      has_results = TRUE;
    } else if (g_error_matches(failure, MZ_ERROR, MZ_ERROR_REFUSED)) {
      contender->refusal = g_strdup(failure->message);
    } else {
      g_propagate_error(error, g_steal_pointer(&failure));
      return FALSE;
    }
  }
  if (!has_results)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        mz_contest_get_contender(contest, 0)->refusal);
  return has_results;
}

double mz_contest_measure_excess(const MzContest *contest, const MzContender *contender,
                                 guint query) {
  const double cheapest = mz_queries_get(&contest->queries, query)->length;
  const double gap = contender->outcomes[query].cost - cheapest;
  if (fabs(gap) <= ROUNDING * cheapest)
    return 0;
  return cheapest > 0 ? gap / cheapest : INFINITY;
}
