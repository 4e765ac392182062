#include "mz-survey.h"

#include "mz-memory.h"
#include "mz-replay.h"

enum {
  /* A search counts as slow once it has done this many times A*'s work, within these bounds. */
  SLOW_FACTOR = 20,
  SLOW_AT_LEAST = 100000,
  SLOW_AT_MOST = 50000000,

  STEPS_BETWEEN_CHECKS = 4096,
  LEAP_BETWEEN_CHECKS = 1 << 18, /* of a search that keeps only its path */
  MANY_ITERATIONS = 65536,

  /* Where states are too many for tables, nothing but these bounds a finding. */
  MOST_BYTES = 32 << 20,
  MOST_EXPANSIONS = 50000000,
};

typedef struct {
  MzFinding kind;
  MzProblem problem;
  guint64 end;
  MzProgress progress;
} Inquiry;

/* NULL unless it leaves as much memory again for the run, which matters more. */
static MzSearch *begin_search(Inquiry *inquiry, const MzOptions *options, GArray *script) {
  const MzSpace *like = inquiry->problem.space;
  g_auto(MzProblem) problem = {0};
  if (!mz_world_prepare(like->world, options, &inquiry->progress, NULL) ||
      !mz_problem_init(&problem, like->world, options, like, NULL))
    return NULL;
  g_auto(MzProblem) scripted = mz_replay_apply(&(MzReplay){.script = script}, &problem);
  MzSearch *search = mz_search_new(&scripted, NULL);
  if (search != NULL && !mz_memory_check(mz_search_measure(search), NULL))
    g_clear_pointer(&search, mz_search_free);
  return search;
}

static gboolean goes_on(const Inquiry *inquiry, const MzSearch *search) {
  return search->status == MZ_STATUS_RUNNING && !mz_progress_is_cancelled(&inquiry->progress) &&
         (search->problem.space->state_count > 0 || mz_search_measure(search) < MOST_BYTES);
}

static guint64 advance(MzSearch *search, guint64 most) {
  const guint64 steps =
      mz_search_keeps_only_trail(search) ? LEAP_BETWEEN_CHECKS : STEPS_BETWEEN_CHECKS;
  return mz_search_advance(search, MIN(steps, most), NULL);
}

/* NULL if memory runs out. */
static MzSearch *run_search(Inquiry *inquiry, const MzOptions *options) {
  MzSearch *search = begin_search(inquiry, options, NULL);
  while (search != NULL && goes_on(inquiry, search))
    advance(search, G_MAXUINT64);
  if (search != NULL && !mz_search_check_memory(search, NULL))
    g_clear_pointer(&search, mz_search_free);
  return search;
}

/* The space itself knows whether there is a path, and IDA* finds its cost in no memory. */
static gpointer survey_vast(Inquiry *inquiry) {
  MzOptions plain = mz_options_default_for(inquiry->problem.options.kind);
  plain.algorithm = &mz_ida;
  plain.limit = MOST_EXPANSIONS;
  MzSurvey found = {inquiry->problem.space->impossibility == NULL, MZ_COST_INFINITE, 0, 0};
  g_autoptr(MzSearch) ida = run_search(inquiry, &plain);
  if (ida != NULL && ida->status == MZ_STATUS_FOUND)
    found.optimum = ida->cost;
  return g_memdup2(&found, sizeof found);
}

static gpointer survey(Inquiry *inquiry) {
  if (inquiry->problem.space->state_count == 0)
    return survey_vast(inquiry);
  MzOptions chosen = inquiry->problem.options;
  MzOptions plain = mz_options_default_for(chosen.kind);
  plain.diagonals = chosen.diagonals;
  plain.corners = chosen.corners;
  plain.costs = chosen.costs;
  plain.radius = chosen.radius;
  if (chosen.kind == MZ_KIND_GRAPH) /* whose table of h may be anything */
    plain.heuristic = MZ_HEURISTIC_ZERO;
  g_autoptr(MzSearch) astar = run_search(inquiry, &plain);
  if (astar == NULL)
    return NULL;
  MzSurvey found = {astar->status == MZ_STATUS_FOUND, astar->cost, astar->counters.expanded, 0};
  g_clear_pointer(&astar, mz_search_free);
  if (mz_problem_forgets(&inquiry->problem)) {
    chosen.limit = CLAMP(SLOW_FACTOR * found.astar_expanded, SLOW_AT_LEAST, SLOW_AT_MOST);
    g_autoptr(MzSearch) search = run_search(inquiry, &chosen);
    found.slow_after = search != NULL && search->status == MZ_STATUS_GAVE_UP ? chosen.limit : 0;
  }
  return g_memdup2(&found, sizeof found);
}

/* An outline that is cut short is still of use. */
static gboolean has_room(const GArray *iterations) {
  const gsize count = iterations->len;
  return count < MANY_ITERATIONS || mz_memory_check(2 * count * sizeof(MzIteration), NULL);
}

static gpointer outline(Inquiry *inquiry) {
  g_autoptr(MzSearch) search =
      begin_search(inquiry, &inquiry->problem.options, inquiry->problem.script);
  if (search == NULL)
    return NULL;
  MzOutline found = {.iterations = g_array_new(FALSE, FALSE, sizeof(MzIteration))};
  const guint64 most =
      MIN(inquiry->end,
          mz_search_keeps_only_trail(search) ? MZ_OUTLINED_TRAIL_STEPS : MZ_OUTLINED_STEPS);
  while (found.steps < most && goes_on(inquiry, search) && has_room(found.iterations)) {
    found.steps += advance(search, most - found.steps);
    for (guint i = found.iterations->len; i < search->thresholds->len; i++)
      g_array_append_vals(found.iterations,
                          &(MzIteration){g_array_index(search->thresholds, MzCost, i),
                                         g_array_index(search->first_steps, guint64, i)},
                          1);
  }
  if (!mz_search_check_memory(search, NULL)) {
    g_array_unref(found.iterations);
    return NULL;
  }
  found.is_whole = search->status != MZ_STATUS_RUNNING || found.steps == inquiry->end;
  return g_memdup2(&found, sizeof found);
}

static gpointer audit(Inquiry *inquiry) {
  return mz_audit_new(&inquiry->problem, &inquiry->progress);
}

static gpointer record_tree(Inquiry *inquiry) {
  return mz_tree_record_new(&inquiry->problem, NULL);
}

static void outline_free(gpointer data) {
  g_array_unref(((MzOutline *)data)->iterations);
  g_free(data);
}

static const struct {
  gpointer (*find)(Inquiry *inquiry);
  GDestroyNotify free;
} finders[MZ_FINDING_COUNT] = {
    [MZ_FINDING_SURVEY] = {survey, g_free},
    [MZ_FINDING_OUTLINE] = {outline, outline_free},
    [MZ_FINDING_AUDIT] = {audit, (GDestroyNotify)mz_audit_free},
    [MZ_FINDING_TREE] = {record_tree, (GDestroyNotify)mz_tree_record_free},
};

static void on_cancelled(GCancellable *cancellable G_GNUC_UNUSED, gpointer progress) {
  mz_progress_cancel(progress);
}

static void find_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable) {
  Inquiry *inquiry = data;
  if (g_task_return_error_if_cancelled(task))
    return;
  const gulong handler =
      g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &inquiry->progress, NULL);
  gpointer finding = finders[inquiry->kind].find(inquiry);
  g_cancellable_disconnect(cancellable, handler);
  g_task_return_pointer(task, finding, finding != NULL ? finders[inquiry->kind].free : NULL);
}

static void inquiry_free(gpointer data) {
  mz_problem_clear(&((Inquiry *)data)->problem);
  g_free(data);
}

void mz_finding_seek_async(MzFinding kind, const MzProblem *problem, guint64 end,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(
      task, g_memdup2(&(Inquiry){kind, mz_problem_copy(problem), end, {0}}, sizeof(Inquiry)),
      inquiry_free);
  g_task_run_in_thread(task, find_in_thread);
}

gpointer mz_finding_seek_finish(GAsyncResult *result, MzFinding *kind) {
  *kind = ((const Inquiry *)g_task_get_task_data(G_TASK(result)))->kind;
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

void mz_finding_free(MzFinding kind, gpointer finding) {
  if (finding != NULL)
    finders[kind].free(finding);
}
