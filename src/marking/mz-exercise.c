/* Hill climbing: change a cell or move an end, and keep the change unless the maze is further from
 * what is wanted. */
#include "mz-exercise.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-memory.h"
#include "mz-random.h"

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
  MzRandom random;
  MzMaze maze;
  gboolean uses_terrain;
  gint64 work;
  gboolean lacks_memory; /* so that some maze was misjudged */
} Quest;

typedef struct {
  gboolean found;
  MzCost cost;
  int expanded;
  int moves;
  int iterations;
  int ties;
  gboolean improves;
} Outcome;

static Outcome try_search(Quest *quest, MzBoard *board, MzOptions options, gboolean count_ties) {
  options.limit = LONGEST_TRIAL;
  g_autoptr(GError) error = NULL;
  g_autoptr(MzSearch) search =
      board != NULL ? mz_search_new(board, quest->maze.start, quest->maze.goal, &options, &error)
                    : NULL;
  quest->lacks_memory |= search == NULL && !g_error_matches(error, MZ_ERROR, MZ_ERROR_REFUSED);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(MzCell));
  g_auto(MzEventLog) log = {0};
  Outcome outcome = {0};
  quest->work += WORK_TO_SET_UP;
  if (search == NULL)
    return outcome;
  if (count_ties)
    mz_search_allow_steering(search);
  while (search->status == MZ_STATUS_RUNNING) {
    if (count_ties)
      mz_search_list_choices(search, &(MzChoices){.cells = cells});
    outcome.ties += cells->len > 1;
    log.length = 0;
    quest->work += (gint64)mz_search_advance(search, 1, &log);
    for (gsize i = 0; i < log.length; i++)
      outcome.improves |= mz_event_get_kind(&log.events[i]) == MZ_EVENT_IMPROVE;
  }
  g_autoptr(GArray) path = mz_search_read_path(search);
  quest->lacks_memory |= path == NULL || !mz_search_check_memory(search, NULL);
  if (quest->lacks_memory)
    return outcome;
  outcome.found = search->status == MZ_STATUS_FOUND;
  outcome.cost = search->cost;
  outcome.expanded = (int)search->counters.expanded;
  outcome.moves = (int)path->len - 1;
  outcome.iterations = (int)search->thresholds->len;
  return outcome;
}

static Outcome try_other(Quest *quest, MzBoard *board, const MzAlgorithm *algorithm) {
  MzOptions options = quest->exercise->options;
  options.algorithm = algorithm;
  return try_search(quest, board, options, FALSE);
}

static int measure_steps_missed(const MzExercise *exercise, int expanded) {
  const int slack = MAX(1, exercise->steps / 10);
  const int fewest = exercise->steps > 0 ? exercise->steps - slack : FEWEST_STEPS;
  const int most =
      exercise->steps > 0 ? exercise->steps + slack : MOST_STEPS + 10 * exercise->iterations;
  return MAX(fewest - expanded, 0) + MAX(expanded - most, 0);
}

/* How far the maze is from what is wanted: 0 when it will do. */
static int judge(Quest *quest) {
  const MzExercise *exercise = quest->exercise;
  const MzOptions *options = &exercise->options;
  g_autoptr(MzBoard) board = mz_board_new(quest->maze.grid, options->diagonals, options->corners);
  const Outcome own = try_search(quest, board, *options, exercise->no_ties);
  if (!own.found)
    return UNUSABLE;
  int faults = measure_steps_missed(exercise, own.expanded) + 2 * own.ties;
  /* A short path, or a search that never puts a foot wrong, teaches little. */
  faults += MAX(MIN(5, own.expanded / 2) - own.moves, 0) +
            (own.expanded == own.moves && own.expanded >= 8);
  faults += exercise->parent_update && !own.improves ? 4 : 0;
  if (exercise->iterations > 0) {
    const Outcome ida =
        options->algorithm->traits & MZ_TRAIT_THRESHOLDS ? own : try_other(quest, board, &mz_ida);
    faults += 4 * ABS(ida.iterations - exercise->iterations) + (ida.found ? 0 : 50);
  }
  if (exercise->greedy_misses) {
    const Outcome best = try_other(quest, board, &mz_dijkstra);
    faults += best.found && try_other(quest, board, &mz_greedy).cost > best.cost ? 0 : 4;
  }
  return faults;
}

static MzPoint draw_point(Quest *quest) {
  return mz_grid_point(quest->maze.grid,
                       mz_random_below(&quest->random, mz_grid_size(quest->maze.grid)));
}

static guint8 draw_value(Quest *quest) {
  const guint roll = mz_random_below(&quest->random, 100);
  if (roll < 27)
    return MZ_WALL;
  return quest->uses_terrain && roll < 55 ? 2 + mz_random_below(&quest->random, 4) : MZ_FLOOR;
}

static void clear_ends(MzMaze *maze) {
  mz_grid_set(maze->grid, maze->start, MZ_FLOOR);
  mz_grid_set(maze->grid, maze->goal, MZ_FLOOR);
}

static void scatter(Quest *quest) {
  mz_grid_make_writable(&quest->maze.grid);
  for (gsize i = 0; i < mz_grid_size(quest->maze.grid); i++)
    quest->maze.grid->cells[i] = draw_value(quest);
  quest->maze.start = draw_point(quest);
  quest->maze.goal = draw_point(quest);
  clear_ends(&quest->maze);
}

static void change(Quest *quest) {
  const guint roll = mz_random_below(&quest->random, 10);
  const MzPoint point = draw_point(quest);
  mz_grid_make_writable(&quest->maze.grid);
  if (roll == 0)
    quest->maze.start = point;
  else if (roll == 1)
    quest->maze.goal = point;
  else
    mz_grid_set(quest->maze.grid, point, draw_value(quest));
  clear_ends(&quest->maze);
}

static gboolean climb(Quest *quest) {
  scatter(quest);
  int faults = judge(quest);
  for (int i = 0; i < CHANGES_BEFORE_RESTART && faults > 0; i++) {
    g_auto(MzMaze) before = mz_maze_copy(&quest->maze);
    change(quest);
    const int now = judge(quest);
    if (now <= faults) {
      faults = now;
    } else {
      mz_maze_clear(&quest->maze);
      quest->maze = mz_maze_copy(&before);
    }
  }
  return faults == 0;
}

static gboolean check_request(const MzExercise *exercise, GError **error) {
  const MzAlgorithm *algorithm = exercise->options.algorithm;
  const gboolean updates =
      (algorithm->traits & (MZ_TRAIT_OPEN_LIST | MZ_TRAIT_QUEUE)) == MZ_TRAIT_OPEN_LIST;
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
    return TRUE;
  return FALSE;
}

static MzGrid *make_grid(const MzExercise *exercise) {
  const gboolean repeats = (exercise->options.algorithm->traits & MZ_TRAIT_PATH) &&
                           (exercise->options.algorithm->traits & MZ_TRAIT_THRESHOLDS);
  const int cells =
      (repeats ? exercise->steps : 5 * exercise->steps / 2) + 6 * exercise->iterations;
  int height = 5;
  while (height * (height + 2) < cells)
    height++;
  return exercise->width > 0 ? mz_grid_new(exercise->width, exercise->height, MZ_FLOOR)
                             : mz_grid_new(height + 2, height, MZ_FLOOR);
}

gboolean mz_exercise_find(const MzExercise *exercise, MzProgress *progress, MzMaze *maze,
                          GError **error) {
  if (!check_request(exercise, error))
    return FALSE;
  Quest quest = {exercise, {exercise->seed}, {make_grid(exercise), {0, 0}, {0, 0}}, FALSE, 0,
                 FALSE};
  gboolean found = FALSE;
  gboolean stopped = FALSE;
  while (!found && !stopped && quest.work < WORK_BUDGET) {
    /* Plain floor is easier to work by hand, so terrain comes in only when that has failed. */
    quest.uses_terrain =
        quest.work > WORK_BUDGET / 4 && exercise->options.algorithm->refuse == NULL;
    found = climb(&quest) && !quest.lacks_memory;
    stopped = quest.lacks_memory
                  ? !mz_memory_fail(error)
                  : !found && !mz_progress_report(progress, quest.work, WORK_BUDGET, error);
  }
  if (found)
    *maze = mz_maze_copy(&quest.maze);
  else if (!stopped)
    g_set_error_literal(
        error, MZ_ERROR, MZ_ERROR_REFUSED,
        _("No such maze turned up. Ask for less, or try another seed, algorithm or set of rules."));
  mz_maze_clear(&quest.maze);
  return found;
}
