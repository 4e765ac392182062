/* The searches that bench runs, each with its right answer: a scenario's, a list of boards or
 * random ones. */
#pragma once

#include "mz-puzzle-text.h"
#include "mz-scenario.h"
#include "mz-search.h"

typedef struct {
  MzState start;
  MzState goal;          /* or MZ_NO_STATE for the world's own */
  double length;         /* infinite if there is no path, and NAN if it is not known */
  const MzQuery *source; /* in the scenario; or NULL */
  int line;              /* that gives the length; or 0 */
} MzBenchQuery;

/* Starts zeroed. */
typedef struct {
  MzWorld *world;
  const MzScenario *scenario; /* or NULL */
  GArray *list;               /* of MzBenchQuery; never empty once it is filled */
} MzQueries;

void mz_queries_clear(MzQueries *queries);

/* Every `every`th from the first, on a maze that has passed mz_scenario_check_map(). */
void mz_queries_take(MzQueries *queries, const MzWorld *world, const MzScenario *scenario,
                     guint every);

/* The same of MzListedBoards, for the puzzle's goal. Fails, naming the line, if one with a length
 * cannot reach that. */
gboolean mz_queries_take_boards(MzQueries *queries, const MzPuzzle *puzzle, const GArray *boards,
                                guint every, GError **error);

/* Dijkstra's algorithm gives the lengths. On a puzzle, or where a table of h is in use, only the
 * starts are random.
 */
gboolean mz_queries_draw(MzQueries *queries, const MzWorld *world, const MzOptions *options,
                         guint count, guint64 seed, GError **error);

/* The world with a query's ends. */
MzWorld *mz_queries_place(const MzQueries *queries, const MzBenchQuery *query, GError **error);

/* The query as a problem under the search's own options. */
gboolean mz_queries_pose(const MzQueries *queries, const MzBenchQuery *query,
                         const MzSearch *search, MzProblem *problem, GError **error);

static inline const MzBenchQuery *mz_queries_get(const MzQueries *queries, guint index) {
  return &g_array_index(queries->list, MzBenchQuery, index);
}
