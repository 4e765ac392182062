#include "mz-survey.h"

#include "mz-memory.h"

enum {
  /* A search counts as slow once it has done this many times A*'s work, within these bounds. */
  SLOW_FACTOR = 20,
  SLOW_AT_LEAST = 100000,
  SLOW_AT_MOST = 50000000,

  STEPS_BETWEEN_CHECKS = 4096,
  MANY_ITERATIONS = 65536,
};

typedef struct {
  MzFinding kind;
  MzProblem problem;
  MzProgress progress;
} Errand;

/* NULL unless it leaves as much memory again for the run, which matters more. */
static MzSearch *begin_search(const Errand *errand, const MzOptions *options) {
  const MzProblem *problem = &errand->problem;
  MzSearch *search = mz_search_new(problem->board, problem->start, problem->goal, options, NULL);
  if (search != NULL && !mz_memory_check(mz_search_measure(search), NULL))
    g_clear_pointer(&search, mz_search_free);
  return search;
}

static gboolean goes_on(const Errand *errand, const MzSearch *search) {
  return search->status == MZ_STATUS_RUNNING && !mz_progress_is_cancelled(&errand->progress);
}

/* NULL if memory runs out. */
static MzSearch *run_search(const Errand *errand, const MzOptions *options) {
  MzSearch *search = begin_search(errand, options);
  while (search != NULL && goes_on(errand, search))
    mz_search_advance(search, STEPS_BETWEEN_CHECKS, NULL);
  if (search != NULL && !mz_search_check_memory(search, NULL))
    g_clear_pointer(&search, mz_search_free);
  return search;
}

static gpointer survey(Errand *errand) {
  MzOptions chosen = errand->problem.options;
  MzOptions plain = mz_options_default();
  plain.diagonals = chosen.diagonals;
  plain.corners = chosen.corners;
  plain.costs = chosen.costs;
  g_autoptr(MzSearch) astar = run_search(errand, &plain);
  if (astar == NULL)
    return NULL;
  MzSurvey found = {astar->status == MZ_STATUS_FOUND, astar->cost, astar->counters.expanded, 0};
  g_clear_pointer(&astar, mz_search_free);
  if (chosen.algorithm == &mz_ida) {
    chosen.limit = CLAMP(SLOW_FACTOR * found.astar_expanded, SLOW_AT_LEAST, SLOW_AT_MOST);
    g_autoptr(MzSearch) search = run_search(errand, &chosen);
    found.slow_after = search != NULL && search->status == MZ_STATUS_GAVE_UP ? chosen.limit : 0;
  }
  return g_memdup2(&found, sizeof found);
}

/* An outline that is cut short is still of use. */
static gboolean has_room(const GArray *iterations) {
  const gsize count = iterations->len;
  return count < MANY_ITERATIONS || count % MANY_ITERATIONS != 0 ||
         mz_memory_check(2 * count * sizeof(MzIteration), NULL);
}

static gpointer outline(Errand *errand) {
  g_autoptr(MzSearch) search = begin_search(errand, &errand->problem.options);
  if (search == NULL)
    return NULL;
  MzOutline found = {.iterations = g_array_new(FALSE, FALSE, sizeof(MzIteration))};
  while (found.steps < MZ_OUTLINED_STEPS && goes_on(errand, search) && has_room(found.iterations)) {
    found.steps += mz_search_advance(search, 1, NULL);
    for (guint i = found.iterations->len; i < search->thresholds->len; i++)
      g_array_append_vals(found.iterations,
                          &(MzIteration){g_array_index(search->thresholds, MzCost, i), found.steps},
                          1);
  }
  if (!mz_search_check_memory(search, NULL)) {
    g_array_unref(found.iterations);
    return NULL;
  }
  found.is_whole = search->status != MZ_STATUS_RUNNING;
  return g_memdup2(&found, sizeof found);
}

static gpointer audit(Errand *errand) {
  return mz_audit_new(&errand->problem, &errand->progress);
}

static void outline_free(gpointer data) {
  g_array_unref(((MzOutline *)data)->iterations);
  g_free(data);
}

static const struct {
  gpointer (*find)(Errand *errand);
  GDestroyNotify free;
} finders[MZ_FINDING_COUNT] = {
    [MZ_FINDING_SURVEY] = {survey, g_free},
    [MZ_FINDING_OUTLINE] = {outline, outline_free},
    [MZ_FINDING_AUDIT] = {audit, (GDestroyNotify)mz_audit_free},
};

static void on_cancelled(GCancellable *cancellable G_GNUC_UNUSED, gpointer progress) {
  mz_progress_cancel(progress);
}

static void find_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable) {
  Errand *errand = data;
  if (g_task_return_error_if_cancelled(task))
    return;
  const gulong handler =
      g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &errand->progress, NULL);
  gpointer finding = finders[errand->kind].find(errand);
  g_cancellable_disconnect(cancellable, handler);
  g_task_return_pointer(task, finding, finding != NULL ? finders[errand->kind].free : NULL);
}

static void errand_free(gpointer data) {
  mz_board_unref(((Errand *)data)->problem.board);
  g_free(data);
}

void mz_finding_seek_async(MzFinding kind, const MzProblem *problem, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  mz_board_ref(problem->board);
  g_task_set_task_data(task, g_memdup2(&(Errand){kind, *problem, {0}}, sizeof(Errand)),
                       errand_free);
  g_task_run_in_thread(task, find_in_thread);
}

gpointer mz_finding_seek_finish(GAsyncResult *result, MzFinding *kind) {
  *kind = ((const Errand *)g_task_get_task_data(G_TASK(result)))->kind;
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

void mz_finding_free(MzFinding kind, gpointer finding) {
  if (finding != NULL)
    finders[kind].free(finding);
}
