#include "mz-search.h"

#include "mz-error.h"
#include "mz-stepper.h"

enum {
  EVENTS_PER_ADVANCE = 16384,
};

static const MzStepper *choose_stepper(const MzProblem *problem) {
  static const MzStepper *const steppers[] = {
      &mz_jps_stepper,         &mz_theta_stepper,       &mz_bucket_stepper,
      &mz_numbered_stepper,    &mz_bi_astar_stepper,    &mz_fringe_stepper,
      &mz_depth_first_stepper, &mz_tree_search_stepper, &mz_lanes_stepper,
      &mz_best_first_stepper,
  };
  for (gsize i = 0; i < G_N_ELEMENTS(steppers); i++)
    if ((problem->script == NULL || steppers[i]->steer != NULL) && steppers[i]->suits(problem))
      return steppers[i];
  g_assert_not_reached();
}

static void create_search(gpointer data) {
  MzSearch *search = data;
  if (search->stepper->create != NULL)
    search->stepper->create(search);
}

static void start_search(gpointer data) {
  MzSearch *search = data;
  search->status = MZ_STATUS_RUNNING;
  search->counters = (MzCounters){.generated = 1};
  search->is_full = FALSE;
  search->goal = MZ_NO_STATE;
  search->cost = 0;
  search->length = 0;
  g_array_set_size(search->thresholds, 0);
  g_array_set_size(search->first_steps, 0);
  search->stepper->start(search);
}

static gboolean try_to_start(MzSearch *search, GError **error) {
  if (!mz_memory_attempt(start_search, search, NULL))
    search->status = MZ_STATUS_NO_MEMORY;
  return mz_search_check_memory(search, error);
}

static MzSearch *new_search(const MzProblem *problem, gboolean is_watched, GError **error) {
  const MzStepper *stepper = choose_stepper(problem);
  if (!mz_space_check_ends(problem->space, error))
    return NULL;
  const char *refusal = stepper->refuse != NULL ? stepper->refuse(problem) : NULL;
  if (refusal != NULL) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED, refusal);
    return NULL;
  }

  g_autoptr(MzSearch) search = g_malloc0(stepper->size);
  search->problem = mz_problem_copy(problem);
  search->stepper = stepper;
  search->is_watched = is_watched;
  search->thresholds = g_array_new(FALSE, FALSE, sizeof(MzCost));
  search->first_steps = g_array_new(FALSE, FALSE, sizeof(guint64));
  if (!mz_memory_attempt(create_search, search, error) || !try_to_start(search, error))
    return NULL;
  return g_steal_pointer(&search);
}

MzSearch *mz_search_new(const MzProblem *problem, GError **error) {
  return new_search(problem, FALSE, error);
}

MzSearch *mz_search_new_watched(const MzProblem *problem, GError **error) {
  return new_search(problem, TRUE, error);
}

MzSearch *mz_search_new_in(const MzWorld *world, const MzOptions *options, GError **error) {
  g_auto(MzProblem) problem = {0};
  return mz_world_check_ends(world, error) && mz_problem_init(&problem, world, options, NULL, error)
             ? mz_search_new(&problem, error)
             : NULL;
}

gboolean mz_search_restart(MzSearch *search, const MzProblem *problem, GError **error) {
  if (problem != NULL) {
    if (!mz_space_check_ends(problem->space, error))
      return FALSE;
    g_auto(MzProblem) old = search->problem;
    search->problem = mz_problem_copy(problem);
  }
  return try_to_start(search, error);
}

MzSearch *mz_search_duplicate(const MzSearch *search) {
  MzSearch *copy = g_memdup2(search, search->stepper->size);
  copy->problem = mz_problem_copy(&search->problem);
  copy->thresholds = g_array_copy(search->thresholds);
  copy->first_steps = g_array_copy(search->first_steps);
  copy->stepper->unshare(copy);
  return copy;
}

MzSearch *mz_search_copy(const MzSearch *search) {
  g_auto(MzClaim) claim = {0};
  return mz_memory_claim(&claim, mz_search_measure(search), NULL) ? mz_search_duplicate(search)
                                                                  : NULL;
}

void mz_search_free(MzSearch *search) {
  search->stepper->destroy(search);
  mz_problem_clear(&search->problem);
  g_array_unref(search->thresholds);
  g_array_unref(search->first_steps);
  g_free(search);
}

typedef struct {
  MzSearch *search;
  MzEventLog *log;
  guint64 steps; /* to take, and then taken */
} Batch;

/* Every step but the last is an expansion, so those count the steps. */
static void follow_script(MzSearch *search) {
  const GArray *script = search->problem.script;
  MzCandidate chosen;
  if (search->counters.expanded < script->len &&
      mz_search_find(search, g_array_index(script, MzPick, search->counters.expanded), &chosen))
    mz_search_steer(search, &chosen);
}

/* In place, since copying an event that was just written has to wait for each of its parts. */
static inline void log_step_end(const MzSearch *search, MzEventLog *log) {
  if (log == NULL)
    return;
  MZ_STACK_RESERVE(*log, 1);
  MzEvent *event = &log->items[log->length++];
  *event = (MzEvent){.kind = MZ_EVENT_STEP_END};
  event->counters = search->counters;
}

static guint64 end_at_once(MzSearch *search, guint64 budget, MzEventLog *log) {
  if (budget == 0 || search->status != MZ_STATUS_RUNNING)
    return 0;
  search->status = MZ_STATUS_NO_PATH;
  log_step_end(search, log);
  return 1;
}

static void take_steps(gpointer data) {
  Batch *batch = data;
  MzSearch *search = batch->search;
  MzEventLog *log = batch->log;
  const guint64 budget = batch->steps;
  const MzStepper *stepper = search->stepper;
  if (search->problem.space->impossibility != NULL) {
    batch->steps = end_at_once(search, budget, log);
    return;
  }
  const gboolean has_script = search->problem.script != NULL;
  if (log == NULL && !has_script) {
    batch->steps = stepper->run(search, budget);
    return;
  }
  const gsize enough = log != NULL ? log->length + EVENTS_PER_ADVANCE : 0;
  guint64 steps = 0;
  for (; steps < budget && search->status == MZ_STATUS_RUNNING &&
         (log == NULL || log->length < enough);
       steps++) {
    if (G_UNLIKELY(has_script))
      follow_script(search);
    stepper->step(search, log);
    log_step_end(search, log);
  }
  batch->steps = steps;
}

guint64 mz_search_advance(MzSearch *search, guint64 budget, MzEventLog *log) {
  const gsize logged = log != NULL ? log->length : 0;
  Batch batch = {search, log, budget};
  if (mz_memory_attempt(take_steps, &batch, NULL))
    return batch.steps;
  search->status = MZ_STATUS_NO_MEMORY;
  if (log != NULL)
    log->length = logged;
  return 0;
}

gboolean mz_search_check_memory(const MzSearch *search, GError **error) {
  return search->status != MZ_STATUS_NO_MEMORY || mz_memory_fail(error);
}

typedef struct {
  const MzSearch *search;
  GArray *path;
} PathReading;

static void read_path(gpointer data) {
  const PathReading *reading = data;
  reading->search->stepper->read_path(reading->search, reading->path);
}

GArray *mz_search_read_path(const MzSearch *search) {
  PathReading reading = {search, mz_path_new()};
  if (search->status == MZ_STATUS_FOUND && !mz_memory_attempt(read_path, &reading, NULL))
    g_clear_pointer(&reading.path, g_array_unref);
  return reading.path;
}

gboolean mz_search_keeps_only_trail(const MzSearch *search) {
  return !mz_problem_counts_distinct(&search->problem);
}

gsize mz_search_read_trail(const MzSearch *search, MzState *states, MzCost *costs) {
  return search->stepper->read_trail(search, states, costs);
}

gsize mz_search_measure(const MzSearch *search) {
  return search->stepper->size + search->thresholds->len * (sizeof(MzCost) + sizeof(guint64)) +
         search->stepper->measure(search);
}

guint64 mz_search_get_node_limit(const MzProblem *problem) {
  return MAX(MZ_LEAST_NODE_LIMIT, 4 * (guint64)problem->space->state_count);
}

const char *mz_status_get_id(MzStatus status) {
  static const char *const ids[] = {
      [MZ_STATUS_RUNNING] = "running",     [MZ_STATUS_FOUND] = "found",
      [MZ_STATUS_NO_PATH] = "no-path",     [MZ_STATUS_GAVE_UP] = "gave-up",
      [MZ_STATUS_NO_MEMORY] = "no-memory",
  };
  return ids[status];
}
