#include "mz-search.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-maze.h"

enum {
  EVENTS_PER_ADVANCE = 16384
};

static const MzStepper *stepper_of(const MzSearch *search) {
  return search->problem.options.algorithm->stepper;
}

static gboolean check_ends(const MzBoard *board, MzPoint start, MzPoint goal, GError **error) {
  return mz_maze_check_ends(&(MzMaze){board->grid, start, goal}, error);
}

static void start_search(MzSearch *search) {
  search->status = MZ_STATUS_RUNNING;
  search->counters = (MzCounters){0};
  search->cost = 0;
  search->length = 0;
  g_array_set_size(search->thresholds, 0);
  stepper_of(search)->start(search);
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

  MzSearch *search = g_malloc0(algorithm->stepper->size);
  search->problem = problem;
  mz_board_ref(board);
  search->thresholds = g_array_new(FALSE, FALSE, sizeof(MzCost));
  if (algorithm->stepper->create != NULL)
    algorithm->stepper->create(search);
  start_search(search);
  return search;
}

gboolean mz_search_restart(MzSearch *search, MzPoint start, MzPoint goal, GError **error) {
  if (!check_ends(search->problem.board, start, goal, error))
    return FALSE;
  search->problem.start = start;
  search->problem.goal = goal;
  start_search(search);
  return TRUE;
}

MzSearch *mz_search_copy(const MzSearch *search) {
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

guint64 mz_search_advance(MzSearch *search, guint64 budget, MzEventLog *log) {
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
  return steps;
}

void mz_search_allow_steering(MzSearch *search) {
  search->steerable = TRUE;
  start_search(search);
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

GArray *mz_search_read_path(const MzSearch *search) {
  GArray *path = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  if (search->status == MZ_STATUS_FOUND)
    stepper_of(search)->read_path(search, path);
  return path;
}

gsize mz_search_measure(const MzSearch *search) {
  return stepper_of(search)->size + search->thresholds->len * sizeof(MzCost) +
         stepper_of(search)->measure(search);
}

char *mz_problem_get_caveat(const MzProblem *problem) {
  return problem->options.algorithm->caveat(problem);
}

const char *mz_status_get_id(MzStatus status) {
  static const char *const ids[] = {
      [MZ_STATUS_RUNNING] = "running",
      [MZ_STATUS_FOUND] = "found",
      [MZ_STATUS_NO_PATH] = "no-path",
      [MZ_STATUS_GAVE_UP] = "gave-up",
  };
  return ids[status];
}
