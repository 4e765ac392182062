#include "mz-search.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-maze.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

enum {
  EVENTS_PER_ADVANCE = 16384
};

/* Cells × (width + height), for about five seconds of Theta* on open floor. */
#define LONG_LINE_WORK G_GUINT64_CONSTANT(2000000000)

static const MzStepper *stepper_of(const MzSearch *search) {
  return search->problem.options.algorithm->stepper;
}

static gboolean check_ends(const MzBoard *board, MzPoint start, MzPoint goal, GError **error) {
  return mz_maze_check_ends(&(MzMaze){board->grid, start, goal}, error);
}

static void create_search(gpointer search) {
  if (stepper_of(search)->create != NULL)
    stepper_of(search)->create(search);
}

static void start_search(gpointer data) {
  MzSearch *search = data;
  search->status = MZ_STATUS_RUNNING;
  search->counters = (MzCounters){0};
  search->cost = 0;
  search->length = 0;
  g_array_set_size(search->thresholds, 0);
  stepper_of(search)->start(search);
}

static gboolean try_to_start(MzSearch *search, GError **error) {
  if (!mz_memory_attempt(start_search, search, NULL))
    search->status = MZ_STATUS_NO_MEMORY;
  return mz_search_check_memory(search, error);
}

MzSearch *mz_search_new(MzBoard *board, MzPoint start, MzPoint goal, const MzOptions *options,
                        GError **error) {
  g_assert(board->diagonals == options->diagonals && board->corners == options->corners);
  if (!check_ends(board, start, goal, error))
    return NULL;

  const MzProblem problem = mz_problem_make(board, start, goal, options);
  const MzAlgorithm *algorithm = options->algorithm;
  const char *refusal = algorithm->refuse != NULL ? algorithm->refuse(&problem) : NULL;
  if (refusal != NULL) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED, refusal);
    return NULL;
  }

  g_autoptr(MzSearch) search = g_malloc0(algorithm->stepper->size);
  search->problem = problem;
  mz_board_ref(board);
  search->thresholds = g_array_new(FALSE, FALSE, sizeof(MzCost));
  if (!mz_memory_attempt(create_search, search, error) || !try_to_start(search, error))
    return NULL;
  return g_steal_pointer(&search);
}

gboolean mz_search_restart(MzSearch *search, MzPoint start, MzPoint goal, GError **error) {
  if (!check_ends(search->problem.board, start, goal, error))
    return FALSE;
  search->problem.start = start;
  search->problem.goal = goal;
  return try_to_start(search, error);
}

MzSearch *mz_search_copy(const MzSearch *search) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_search_measure(search), NULL))
    return NULL;
  MzSearch *copy = g_memdup2(search, stepper_of(search)->size);
  mz_board_ref(copy->problem.board);
  copy->thresholds = g_array_copy(search->thresholds);
  stepper_of(copy)->unshare(copy);
  return copy;
}

void mz_search_free(MzSearch *search) {
  stepper_of(search)->destroy(search);
  mz_board_unref(search->problem.board);
  g_array_unref(search->thresholds);
  g_free(search);
}

typedef struct {
  MzSearch *search;
  MzEventLog *log;
  guint64 steps; /* to take, and then taken */
} Batch;

static void take_steps(gpointer data) {
  Batch *batch = data;
  MzSearch *search = batch->search;
  MzEventLog *log = batch->log;
  const guint64 budget = batch->steps;
  const MzStepper *stepper = stepper_of(search);
  const gsize logged = log != NULL ? log->length : 0;
  guint64 steps = 0;
  while (steps < budget && search->status == MZ_STATUS_RUNNING) {
    stepper->step(search, log);
    steps++;
    mz_event_log_add(log, MZ_EVENT_STEP_END, MZ_NO_CELL, MZ_NO_CELL,
                     (MzCost)search->counters.peak_nodes, 0);
    if (log != NULL && log->length - logged >= EVENTS_PER_ADVANCE)
      break;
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

void mz_search_allow_steering(MzSearch *search) {
  search->steerable = TRUE;
  try_to_start(search, NULL);
}

void mz_search_list_choices(MzSearch *search, MzChoices *choices) {
  *choices = (MzChoices){g_array_set_size(choices->cells, 0), MZ_NO_CELL, 0, 0};
  if (search->status == MZ_STATUS_RUNNING)
    stepper_of(search)->list_choices(search, choices);
}

void mz_search_steer(MzSearch *search, const MzChoices *choices, MzCell cell) {
  if (cell != g_array_index(choices->cells, MzCell, 0))
    stepper_of(search)->steer(search, choices->parent, cell);
}

typedef struct {
  const MzSearch *search;
  GArray *path;
} PathReading;

static void read_path(gpointer data) {
  const PathReading *reading = data;
  stepper_of(reading->search)->read_path(reading->search, reading->path);
}

GArray *mz_search_read_path(const MzSearch *search) {
  PathReading reading = {search, g_array_new(FALSE, FALSE, sizeof(MzPoint))};
  if (search->status == MZ_STATUS_FOUND && !mz_memory_attempt(read_path, &reading, NULL))
    g_clear_pointer(&reading.path, g_array_unref);
  return reading.path;
}

gsize mz_search_measure(const MzSearch *search) {
  return stepper_of(search)->size + search->thresholds->len * sizeof(MzCost) +
         stepper_of(search)->measure(search);
}

char *mz_problem_get_caveat(const MzProblem *problem) {
  return problem->options.algorithm->caveat(problem);
}

/* With no heuristic every cell is expanded, and on open floor each walks a line back to the start.
 */
char *mz_search_dup_time_warning(const MzGrid *grid, const MzOptions *options) {
  const guint64 cells =
      options->limit > 0 ? MIN(options->limit, mz_grid_size(grid)) : mz_grid_size(grid);
  if (!(options->algorithm->traits & MZ_TRAIT_ANY_ANGLE) ||
      mz_options_resolve_heuristic(options) != MZ_HEURISTIC_ZERO ||
      cells * (guint64)(grid->width + grid->height) < LONG_LINE_WORK)
    return NULL;
  return g_strdup_printf(_("With no heuristic, %s may take a very long time on a maze this large. "
                           "Choose a heuristic to make it quicker."),
                         _(options->algorithm->name));
}

const char *mz_status_get_id(MzStatus status) {
  static const char *const ids[] = {
      [MZ_STATUS_RUNNING] = "running",     [MZ_STATUS_FOUND] = "found",
      [MZ_STATUS_NO_PATH] = "no-path",     [MZ_STATUS_GAVE_UP] = "gave-up",
      [MZ_STATUS_NO_MEMORY] = "no-memory",
  };
  return ids[status];
}
