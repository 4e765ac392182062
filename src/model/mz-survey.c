#include "mz-survey.h"

#include "mz-algorithm.h"

/* A search counts as slow once it has done this many times A*'s work, within these bounds. */
enum {
  SLOW_FACTOR = 20,
  SLOW_AT_LEAST = 100000,
  SLOW_AT_MOST = 50000000,
  STEPS_BETWEEN_CHECKS = 50000,
};

static MzSearch *run_search(const MzProblem *problem, const MzOptions *options,
                            GCancellable *cancellable) {
  MzSearch *search = mz_search_new(problem->board, problem->start, problem->goal, options, NULL);
  while (search->status == MZ_STATUS_RUNNING && !g_cancellable_is_cancelled(cancellable))
    mz_search_advance(search, STEPS_BETWEEN_CHECKS, NULL);
  return search;
}

static void survey_with_astar(MzSurvey *survey, const MzProblem *problem,
                              GCancellable *cancellable) {
  MzOptions options = mz_options_default();
  options.diagonals = problem->options.diagonals;
  options.corners = problem->options.corners;
  options.costs = problem->options.costs;
  g_autoptr(MzSearch) search = run_search(problem, &options, cancellable);
  survey->reachable = search->status == MZ_STATUS_FOUND;
  survey->optimum = search->cost;
  survey->astar_expanded = search->counters.expanded;
}

static void survey_speed(MzSurvey *survey, const MzProblem *problem, GCancellable *cancellable) {
  MzOptions options = problem->options;
  options.limit = CLAMP(SLOW_FACTOR * survey->astar_expanded, SLOW_AT_LEAST, SLOW_AT_MOST);
  g_autoptr(MzSearch) search = run_search(problem, &options, cancellable);
  if (search->status == MZ_STATUS_GAVE_UP)
    survey->slow_after = options.limit;
}

static void survey_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                             GCancellable *cancellable) {
  const MzProblem *problem = data;
  MzSurvey *survey = g_new0(MzSurvey, 1);
  survey_with_astar(survey, problem, cancellable);
  if (problem->options.algorithm == &mz_ida)
    survey_speed(survey, problem, cancellable);
  g_task_return_pointer(task, survey, g_free);
}

static void problem_free(gpointer data) {
  mz_board_unref(((MzProblem *)data)->board);
  g_free(data);
}

void mz_survey_async(const MzProblem *problem, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  mz_board_ref(problem->board);
  g_task_set_task_data(task, g_memdup2(problem, sizeof *problem), problem_free);
  g_task_run_in_thread(task, survey_in_thread);
}

MzSurvey *mz_survey_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

MzCost mz_survey_measure_gap(const MzSurvey *survey, const MzProblem *problem, MzCost cost) {
  const MzCost gap = cost - survey->optimum;
  /* An any-angle length is rounded on its own, and so can be a unit away from the same path's. */
  return (problem->options.algorithm->traits & MZ_TRAIT_ANY_ANGLE) && ABS(gap) <= 1 ? 0 : gap;
}
