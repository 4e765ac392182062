/* Many searches of one world, each with its right answer: a scenario's, a list of boards or random
 * ones. Whatever searches here blocks, and may run on any thread. */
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

/* Called every few milliseconds of a search, which it ends by failing. */
typedef struct {
  gboolean (*func)(gpointer data, GError **error); /* or NULL */
  gpointer data;
} MzWatch;

/* Starts zeroed, but for any watch. */
typedef struct {
  MzWatch watch;
  MzWorld *world;
  const MzScenario *scenario; /* or NULL */
  GArray *list;               /* of MzBenchQuery; never empty once it is filled */
} MzQueries;

void mz_queries_clear(MzQueries *queries);

/* Every `every`th from the first, on a maze that has passed mz_scenario_check_map(). */
void mz_queries_take(MzQueries *queries, const MzWorld *world, const MzScenario *scenario,
                     guint every);

/* All of them, keeping nothing of the scenario, and with no lengths yet. */
void mz_queries_copy(MzQueries *queries, const MzWorld *world, const MzScenario *scenario);

/* Drops a maze's queries that have an end in the margin of the radius, and appends their lines to
 * `dropped`, an array of int, unless that is NULL. Fails if none is left. */
gboolean mz_queries_drop_blocked(MzQueries *queries, const MzOptions *options, GArray *dropped,
                                 GError **error);

/* Keeps at most `count` of that copy, spread evenly over those whose ends the radius leaves free,
 * and gives each the length that Dijkstra's algorithm finds under these rules. */
gboolean mz_queries_sample(MzQueries *queries, const MzOptions *options, guint count,
                           GError **error);

/* As mz_queries_take() of MzListedBoards, for the puzzle's goal. Fails, naming the line, if one
 * with a length cannot reach that. */
gboolean mz_queries_take_boards(MzQueries *queries, const MzPuzzle *puzzle, const GArray *boards,
                                guint every, GError **error);

/* Dijkstra's algorithm gives the lengths. On a puzzle, or where a table of h is in use, only the
 * starts are random.
 */
gboolean mz_queries_draw(MzQueries *queries, const MzWorld *world, const MzOptions *options,
                         guint count, guint64 seed, GError **error);

/* The world with a query's ends. */
MzWorld *mz_queries_place(const MzQueries *queries, const MzBenchQuery *query, GError **error);

/* Restarts a search of the world on a query, runs it to its end, and adds its time to `seconds`. */
gboolean mz_queries_run(const MzQueries *queries, const MzBenchQuery *query, MzSearch *search,
                        double *seconds, GError **error);

static inline const MzBenchQuery *mz_queries_get(const MzQueries *queries, guint index) {
  return &g_array_index(queries->list, MzBenchQuery, index);
}
