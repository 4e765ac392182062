/* What is worth knowing about a problem before its search has ended, found out on a thread. */
#pragma once

#include "mz-problem.h"

#include <gio/gio.h>

typedef struct {
  gboolean reachable;
  MzCost optimum;         /* the cheapest path under the problem's rules, if there is one */
  guint64 astar_expanded; /* what A* needed to learn that */
  guint64 slow_after;     /* if not 0, the chosen algorithm needs more expansions than this */
} MzSurvey;

void mz_survey_async(const MzProblem *problem, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled. Free it with g_free(). */
MzSurvey *mz_survey_finish(GAsyncResult *result);

/* What a path costs beyond the optimum. It is negative for an any-angle path that beats the grid.
 */
MzCost mz_survey_measure_gap(const MzSurvey *survey, const MzProblem *problem, MzCost cost);
