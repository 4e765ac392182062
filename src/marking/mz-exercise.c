/* Hill climbing: make a small change, and keep it unless the world is further from
 * what is wanted. */
#include "mz-exercise.h"

#include "mz-error.h"
#include "mz-memory.h"
#include "mz-steering.h"
#include "mz-text.h"

#include <glib/gi18n.h>

enum {
  WORK_BUDGET = 16000000,                       /* in expansions */
  WHOLE_BUDGET = WORK_BUDGET + WORK_BUDGET / 4, /* with a last try at unusual shapes */
  WORK_TO_SET_UP = 150,
  CHANGES_BEFORE_RESTART = 600,
  FEWEST_STEPS = 6, /* these two where any number will do */
  MOST_STEPS = 60,
  LONGEST_TRIAL = 600,
  UNUSABLE = 1000000,
  MOST_AIMS = 7, /* numbers of steps to try for a class */
  PATIENCE = 12, /* the next world of a class may take so many times the average work */
};

typedef struct {
  const MzExercise *exercise;
  const MzWorldMethods *methods;
  MzSketch sketch;
  MzWorld *world;
  MzSpace *space; /* the latest, whose tables the next may share */
  gint64 work;
  gboolean lacks_memory; /* so that some world was misjudged */
  int expanded;          /* these two of the world that was judged last */
  guint64 digest;
  int aim;           /* for a class, the expansions that all must have; else 0 */
  GHashTable *taken; /* for a class, the digests of its worlds so far; else NULL */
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
  guint64 digest; /* of the expansions and their values */
} Outcome;

static guint64 digest_event(guint64 digest, const MzEvent *event) {
  const guint64 parts[] = {event->state, (guint64)event->g, (guint64)event->h};
  for (gsize i = 0; i < G_N_ELEMENTS(parts) && event->kind == MZ_EVENT_EXPAND; i++)
    digest = mz_random_next(&(MzRandom){digest ^ parts[i]});
  return digest;
}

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
      outcome.digest = digest_event(outcome.digest, &log.items[i]);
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
  climb->expanded = own.expanded;
  climb->digest = own.digest;
  int faults = 2 * own.ties;
  if (climb->taken != NULL)
    faults += ABS(own.expanded - climb->aim) + g_hash_table_contains(climb->taken, &own.digest);
  else
    faults += measure_steps_missed(exercise, own.expanded);
  /* A short path, or a search that never puts a foot wrong, teaches little. */
  const int moves = options->algorithm->traits & MZ_TRAIT_BY_DEPTH
                        ? MIN(2, (own.expanded - 1) / 2) /* each costs it an iteration */
                        : MIN(5, own.expanded / 2);
  faults += MAX(moves - own.moves, 0) + (own.expanded == own.moves && own.expanded >= 8);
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

gboolean mz_exercise_check(const MzExercise *exercise, GError **error) {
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

static void clear_climb(Climb *climb) {
  set_world(climb, NULL);
  g_clear_pointer(&climb->space, mz_space_unref);
  g_clear_pointer(&climb->taken, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Climb, clear_climb)

static gboolean may_go_on(const Climb *climb, MzProgress *progress, guint64 done, guint64 total,
                          GError **error) {
  return climb->lacks_memory ? mz_memory_fail(error)
                             : mz_progress_report(progress, done, total, error);
}

/* `share` of the progress is this world's. */
static gboolean find_first(Climb *climb, guint share, MzProgress *progress, GError **error) {
  const MzExercise *exercise = climb->exercise;
  const MzAlgorithm *algorithm = exercise->options.algorithm;
  if (!mz_exercise_check(exercise, error))
    return FALSE;
  climb->sketch = (MzSketch){
      .random = {exercise->seed},
      .steps = exercise->steps,
      .iterations = exercise->iterations,
      .repeats = mz_algorithm_has(algorithm, MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS),
      .width = MAX(exercise->width, exercise->nodes),
      .height = exercise->height,
      .goal = exercise->goal,
      .estimates = exercise->reopening_matters ? MZ_ESTIMATES_INCONSISTENT : exercise->estimates};
  while (climb->work < WHOLE_BUDGET) {
    /* Plain costs are easier to work by hand, so others come in only when those have failed. */
    climb->sketch.is_rich = climb->work > WORK_BUDGET / 4 && algorithm->kinds == 0;
    climb->sketch.is_loose = climb->work >= WORK_BUDGET;
    if (climb_once(climb) && !climb->lacks_memory)
      return TRUE;
    if (!may_go_on(climb, progress, climb->work, (guint64)WHOLE_BUDGET * share, error))
      return FALSE;
  }
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                      exercise->options.kind == MZ_KIND_GRID
                          ? _("No such maze turned up. Ask for less, or try another seed, "
                              "algorithm or set of rules.")
                          : _("No such problem turned up. Ask for less, or try another seed, "
                              "algorithm or set of rules."));
  return FALSE;
}

MzWorld *mz_exercise_find(const MzExercise *exercise, const MzWorldMethods *methods,
                          MzProgress *progress, GError **error) {
  g_auto(Climb) climb = {.exercise = exercise, .methods = methods};
  return find_first(&climb, 1, progress, error) ? mz_world_ref(climb.world) : NULL;
}

/* Each world has a climb of its own, so that none is another's near copy. The array is short if
 * they run out. */
static GPtrArray *gather(Climb *climb, guint count, MzProgress *progress, GError **error) {
  g_autoptr(GPtrArray) worlds = g_ptr_array_new_with_free_func((GDestroyNotify)mz_world_unref);
  g_hash_table_remove_all(climb->taken);
  climb->work = 0;
  for (gint64 deadline = WORK_BUDGET / 4; worlds->len < count && climb->work < deadline;) {
    if (climb_once(climb) && !climb->lacks_memory) {
      g_ptr_array_add(worlds, mz_world_ref(climb->world));
      g_hash_table_add(climb->taken, g_memdup2(&climb->digest, sizeof climb->digest));
      deadline = climb->work + WORK_BUDGET / 16 + PATIENCE * climb->work / worlds->len;
    }
    if (!may_go_on(climb, progress, worlds->len, count, error))
      return NULL;
  }
  return g_steal_pointer(&worlds);
}

/* The number asked for and then those round it; or, where any will do, ever more than `found`,
 * since longer runs are more plentiful. */
static int choose_aim(const MzExercise *exercise, int found, int turn) {
  if (exercise->steps == 0)
    return found + turn * (turn + 1) / 2;
  const int aim = exercise->steps + (turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2);
  return turn == MOST_AIMS - 1 && ABS(found - exercise->steps) > turn / 2 ? found : aim;
}

GPtrArray *mz_exercise_find_many(const MzExercise *exercise, const MzWorldMethods *methods,
                                 guint count, MzProgress *progress, GError **error) {
  g_auto(Climb) climb = {.exercise = exercise, .methods = methods};
  if (!find_first(&climb, count, progress, error))
    return NULL;
  const int found = climb.expanded;
  guint most = 1;
  climb.taken = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  /* The first aim is tried twice, the second time with more freedom. */
  for (int turn = 0; turn <= MOST_AIMS; turn++) {
    climb.sketch.is_scarce = turn > 0;
    climb.aim = climb.sketch.steps = choose_aim(exercise, found, MAX(turn - 1, 0));
    if (climb.aim < 1 || (exercise->steps > 0 && measure_steps_missed(exercise, climb.aim) > 0))
      continue;
    g_autoptr(GPtrArray) worlds = gather(&climb, count, progress, error);
    if (worlds == NULL || worlds->len == count)
      return g_steal_pointer(&worlds);
    most = MAX(most, worlds->len);
  }
  g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
              _("Different problems of equal work turned up for only %s of the %s students. Ask "
                "for more steps, a larger problem or fewer properties."),
              MZ_COUNT(most), MZ_COUNT(count));
  return NULL;
}
