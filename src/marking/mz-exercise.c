/* Hill climbing: make a small change, and keep it unless the world is further from
 * what is wanted. */
#include "mz-exercise.h"

#include "mz-error.h"
#include "mz-memory.h"
#include "mz-steering.h"

#include <glib/gi18n.h>

enum {
  WORK_BUDGET = 16000000, /* in expansions */
  WORK_TO_SET_UP = 150,
  CHANGES_BEFORE_RESTART = 600,
  FEWEST_STEPS = 6, /* these two where any number will do */
  MOST_STEPS = 60,
  LONGEST_TRIAL = 600,
  UNUSABLE = 1000000,
};

typedef struct {
  const MzExercise *exercise;
  const MzWorldMethods *methods;
  MzSketch sketch;
  MzWorld *world;
  MzSpace *space; /* the latest, whose tables the next may share */
  gint64 work;
  gboolean lacks_memory; /* so that some world was misjudged */
} Climb;

typedef struct {
  gboolean found;
  MzCost cost;
  int expanded;
  int moves;
  int iterations;
  int ties;
  gboolean improves;
  gboolean reopens;
} Outcome;

static Outcome try_search(Climb *climb, MzOptions options, gboolean count_ties) {
  options.limit = LONGEST_TRIAL;
  g_autoptr(GError) error = NULL;
  g_auto(MzProblem) problem = {0};
  g_autoptr(MzSearch) search = NULL;
  if (mz_problem_init(&problem, climb->world, &options, climb->space, &error)) {
    problem.script = count_ties ? g_array_new(FALSE, FALSE, sizeof(MzPick)) : NULL;
    search = mz_search_new(&problem, &error);
    g_clear_pointer(&climb->space, mz_space_unref);
    climb->space = mz_space_ref(problem.space);
  }
  climb->lacks_memory |= search == NULL && !g_error_matches(error, MZ_ERROR, MZ_ERROR_REFUSED);
  g_autoptr(GArray) states = mz_path_new();
  g_auto(MzEventLog) log = {0};
  Outcome outcome = {0};
  climb->work += WORK_TO_SET_UP;
  if (search == NULL)
    return outcome;
  while (search->status == MZ_STATUS_RUNNING) {
    if (count_ties)
      mz_search_list_choices(search, MZ_STANDING_TIED, states);
    outcome.ties += states->len > 1;
    log.length = 0;
    climb->work += (gint64)mz_search_advance(search, 1, &log);
    for (gsize i = 0; i < log.length; i++) {
      outcome.improves |= log.items[i].kind == MZ_EVENT_IMPROVE;
      outcome.reopens |= log.items[i].kind == MZ_EVENT_REOPEN;
    }
  }
  g_autoptr(GArray) path = mz_search_read_path(search);
  climb->lacks_memory |= path == NULL || !mz_search_check_memory(search, NULL);
  if (climb->lacks_memory)
    return outcome;
  outcome.found = search->status == MZ_STATUS_FOUND;
  outcome.cost = search->cost;
  outcome.expanded = (int)search->counters.expanded;
  outcome.moves = (int)path->len - 1;
  outcome.iterations = (int)search->thresholds->len;
  return outcome;
}

static Outcome try_other(Climb *climb, const MzAlgorithm *algorithm) {
  MzOptions options = climb->exercise->options;
  options.algorithm = algorithm;
  return try_search(climb, options, FALSE);
}

/* As a graph search that tests for the goal when it is taken, whatever the exercise's own does. */
static Outcome try_plainly(Climb *climb, const MzAlgorithm *algorithm, MzRepeats repeats) {
  MzOptions options = climb->exercise->options;
  options.algorithm = algorithm;
  options.repeats = repeats;
  options.goal_test = MZ_GOAL_TEST_TAKEN;
  return try_search(climb, options, FALSE);
}

static int judge_table(Climb *climb) {
  const MzExercise *exercise = climb->exercise;
  if (!exercise->reopening_matters && exercise->estimates != MZ_ESTIMATES_OVER)
    return 0;
  const MzCost cheapest = try_plainly(climb, &mz_dijkstra, MZ_REPEATS_SKIP).cost;
  const Outcome reopening = try_plainly(climb, &mz_astar, MZ_REPEATS_REOPEN);
  if (!exercise->reopening_matters)
    return reopening.cost > cheapest ? 0 : 4;
  if (reopening.cost > cheapest || !reopening.reopens)
    return 6;
  return try_plainly(climb, &mz_astar, MZ_REPEATS_SKIP).cost > cheapest ? 0 : 3;
}

static int measure_steps_missed(const MzExercise *exercise, int expanded) {
  const int slack = MAX(1, exercise->steps / 10);
  const int fewest =
      exercise->steps > 0
          ? exercise->steps - slack
          : MIN(FEWEST_STEPS, exercise->nodes > 0 ? exercise->nodes - 2 : FEWEST_STEPS);
  const int most =
      exercise->steps > 0 ? exercise->steps + slack : MOST_STEPS + 10 * exercise->iterations;
  return MAX(fewest - expanded, 0) + MAX(expanded - most, 0);
}

/* How far the world is from what is wanted: 0 when it will do. */
static int judge(Climb *climb) {
  const MzExercise *exercise = climb->exercise;
  const MzOptions *options = &exercise->options;
  climb->lacks_memory |= climb->world == NULL;
  if (climb->lacks_memory)
    return UNUSABLE;
  const Outcome own = try_search(climb, *options, exercise->no_ties);
  if (!own.found)
    return UNUSABLE;
  int faults = measure_steps_missed(exercise, own.expanded) + 2 * own.ties;
  /* A short path, or a search that never puts a foot wrong, teaches little. */
  const int moves =
      options->algorithm->traits & MZ_TRAIT_BY_DEPTH ? 2 : 5; /* each costs it an iteration */
  faults += MAX(MIN(moves, own.expanded / 2) - own.moves, 0) +
            (own.expanded == own.moves && own.expanded >= 8);
  faults += exercise->parent_update && !own.improves ? 4 : 0;
  if (exercise->iterations > 0) {
    const Outcome ida =
        options->algorithm->traits & MZ_TRAIT_THRESHOLDS ? own : try_other(climb, &mz_ida);
    faults += 4 * ABS(ida.iterations - exercise->iterations) + (ida.found ? 0 : 50);
  }
  if (exercise->greedy_misses) {
    const Outcome best = try_plainly(climb, &mz_dijkstra, MZ_REPEATS_SKIP);
    faults += best.found && try_other(climb, &mz_greedy).cost > best.cost ? 0 : 4;
  }
  return faults + judge_table(climb);
}

static void set_world(Climb *climb, MzWorld *world) {
  g_clear_pointer(&climb->world, mz_world_unref);
  climb->world = world;
}

static gboolean climb_once(Climb *climb) {
  set_world(climb, climb->methods->scatter(&climb->sketch));
  int faults = judge(climb);
  for (int i = 0; i < CHANGES_BEFORE_RESTART && faults > 0 && !climb->lacks_memory; i++) {
    g_autoptr(MzWorld) before = mz_world_ref(climb->world);
    set_world(climb, climb->methods->vary(before, &climb->sketch));
    const int now = judge(climb);
    if (now <= faults)
      faults = now;
    else
      set_world(climb, g_steal_pointer(&before));
  }
  return faults == 0;
}

static gboolean check_kind(const MzExercise *exercise, GError **error) {
  const MzOptions *options = &exercise->options;
  const gboolean is_flawed =
      exercise->reopening_matters || exercise->estimates != MZ_ESTIMATES_CONSISTENT;
  if (options->algorithm->kinds != 0 && !(options->algorithm->kinds & MZ_KIND_BIT(options->kind)))
    g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED, _("%s does not run on this kind of problem."),
                _(options->algorithm->name));
  else if (is_flawed && !mz_option_offers(MZ_OPTION_HEURISTIC, MZ_HEURISTIC_TABLE, options->kind))
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED, _("Only a graph has a table of h."));
  else if (is_flawed && options->heuristic != MZ_HEURISTIC_AUTO &&
           options->heuristic != MZ_HEURISTIC_TABLE)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        _("A flaw in the table of h matters only if the table is the heuristic."));
  else if (exercise->reopening_matters && exercise->estimates == MZ_ESTIMATES_OVER)
    g_set_error_literal(
        error, MZ_ERROR, MZ_ERROR_REFUSED,
        _("Where reopening matters, the table is admissible, so it cannot overestimate."));
  else if (exercise->nodes != 0 &&
           (exercise->nodes < MZ_EXERCISE_FEWEST_NODES || exercise->nodes > MZ_EXERCISE_MOST_NODES))
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("An exercise has from %d to %d nodes."),
                MZ_EXERCISE_FEWEST_NODES, MZ_EXERCISE_MOST_NODES);
  else
    return TRUE;
  return FALSE;
}

static gboolean check_request(const MzExercise *exercise, GError **error) {
  const MzAlgorithm *algorithm = exercise->options.algorithm;
  const gboolean updates =
      (algorithm->traits & (MZ_TRAIT_OPEN_LIST | MZ_TRAITS_BLIND)) == MZ_TRAIT_OPEN_LIST;
  if (exercise->parent_update && !updates)
    g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
                _("%s never updates a parent. Choose A* for such an exercise."),
                _(algorithm->name));
  else if (exercise->no_ties && !(algorithm->traits & MZ_TRAIT_STEERABLE))
    g_set_error(
        error, MZ_ERROR, MZ_ERROR_REFUSED,
        _("Ties are counted only for the algorithms that can be marked, and %s is not one."),
        _(algorithm->name));
  else if (MAX(exercise->width, exercise->height) > MZ_EXERCISE_MOST_SIDE ||
           MIN(exercise->width, exercise->height) < 0 ||
           (exercise->width == 0) != (exercise->height == 0))
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("An exercise has from 1 to %d cells a side."),
                MZ_EXERCISE_MOST_SIDE);
  else
    return check_kind(exercise, error);
  return FALSE;
}

MzWorld *mz_exercise_find(const MzExercise *exercise, const MzWorldMethods *methods,
                          MzProgress *progress, GError **error) {
  if (!check_request(exercise, error))
    return NULL;
  const MzAlgorithm *algorithm = exercise->options.algorithm;
  Climb climb = {
      .exercise = exercise,
      .methods = methods,
      .sketch = {.random = {exercise->seed},
                 .steps = exercise->steps,
                 .iterations = exercise->iterations,
                 .repeats = mz_algorithm_has(algorithm, MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS),
                 .width = MAX(exercise->width, exercise->nodes),
                 .height = exercise->height,
                 .estimates = exercise->reopening_matters ? MZ_ESTIMATES_INCONSISTENT
                                                          : exercise->estimates}};
  gboolean found = FALSE;
  gboolean stopped = FALSE;
  while (!found && !stopped && climb.work < WORK_BUDGET) {
    /* Plain costs are easier to work by hand, so others come in only when those have failed. */
    climb.sketch.is_rich = climb.work > WORK_BUDGET / 4 && algorithm->kinds == 0;
    found = climb_once(&climb) && !climb.lacks_memory;
    stopped = climb.lacks_memory
                  ? !mz_memory_fail(error)
                  : !found && !mz_progress_report(progress, climb.work, WORK_BUDGET, error);
  }
  g_clear_pointer(&climb.space, mz_space_unref);
  if (found)
    return climb.world;
  if (!stopped)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        exercise->options.kind == MZ_KIND_GRID
                            ? _("No such maze turned up. Ask for less, or try another seed, "
                                "algorithm or set of rules.")
                            : _("No such problem turned up. Ask for less, or try another seed, "
                                "algorithm or set of rules."));
  set_world(&climb, NULL);
  return NULL;
}
