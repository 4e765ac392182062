#include "mz-puzzle.h"

#include "mz-error.h"
#include "mz-prose.h"
#include "mz-tiles-space.h"

#include <glib/gi18n.h>

enum {
  PATTERN_WORK = 1 << 28, /* far more than is done at once */
  GOAL_WALK = 60,
  USUAL_WALK = 8,
};

MzPuzzle *mz_puzzle_new(MzFrame frame, MzState start, MzState goal) {
  MzPuzzle *puzzle = (MzPuzzle *)mz_world_new(&mz_puzzle_methods, sizeof(MzPuzzle));
  puzzle->frame = frame;
  puzzle->start = start;
  puzzle->goal = goal;
  return puzzle;
}

void mz_puzzle_unref(MzPuzzle *puzzle) {
  mz_world_unref(&puzzle->world);
}

static const MzPuzzle *puzzle_of(const MzWorld *world) {
  return (const MzPuzzle *)world;
}

const MzPuzzle *mz_world_get_puzzle(const MzWorld *world) {
  return world->methods == &mz_puzzle_methods ? puzzle_of(world) : NULL;
}

char *mz_puzzle_explain_impossibility(const MzPuzzle *puzzle) {
  if (mz_tiles_can_reach(puzzle->frame, puzzle->start, puzzle->goal))
    return NULL;
  GString *prose =
      g_string_new(_("The goal cannot be reached, because the two boards differ in parity: no "
                     "moves can have the effect of swapping just two tiles."));
  const MzState other = mz_tiles_in_order(puzzle->frame, TRUE);
  if (other != puzzle->goal)
    mz_prose_add(prose, "%s",
                 mz_tiles_can_reach(puzzle->frame, puzzle->start, other)
                     ? _("The goal with the blank first could be reached.")
                     : _("Nor could the goal with the blank first be reached."));
  return g_string_free(prose, FALSE);
}

/* Shuffling. A seed must keep its board, so the order of the draws is fixed. */

MzState mz_puzzle_shuffle(MzFrame frame, MzState goal, MzRandom *random) {
  MzState board = goal;
  do {
    for (int place = mz_frame_count(frame) - 1; place > 0; place--)
      board = mz_tiles_swap(board, place, (int)mz_random_below(random, place + 1));
  } while (!mz_tiles_can_reach(frame, board, goal));
  return board;
}

MzState mz_puzzle_walk(MzFrame frame, MzState goal, int moves, MzRandom *random) {
  MzState board = goal;
  for (int before = -1; moves > 0;) {
    const int blank = mz_tiles_find(board, 0);
    const int next = mz_frame_step(frame, blank, mz_random_below(random, MZ_NORTH_WEST));
    if (next < 0 || next == before)
      continue;
    board = mz_tiles_swap(board, blank, next);
    before = blank;
    moves--;
  }
  return board;
}

/* Adds the boards one move from those from `first` on that have not been seen. */
static void add_level(MzFrame frame, GArray *boards, guint first, guint8 *seen) {
  for (guint i = first * MZ_NORTH_WEST, end = boards->len * MZ_NORTH_WEST; i < end; i++) {
    const MzState board = g_array_index(boards, MzState, i / MZ_NORTH_WEST);
    const int blank = mz_tiles_find(board, 0);
    const int next = mz_frame_step(frame, blank, i % MZ_NORTH_WEST);
    const MzState moved = next >= 0 ? mz_tiles_swap(board, blank, next) : board;
    guint8 *mark = &seen[mz_tiles_rank(frame, moved)];
    if (!*mark)
      g_array_append_vals(boards, &moved, 1);
    *mark = TRUE;
  }
}

gboolean mz_puzzle_shuffle_to(MzFrame frame, MzState goal, int moves, MzRandom *random,
                              MzState *board, GError **error) {
  if (mz_frame_count(frame) > MZ_MOST_PLACES_SURVEYED) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("Only a board of up to %d places can be shuffled to an exact length."),
                MZ_MOST_PLACES_SURVEYED);
    return FALSE;
  }
  g_autofree guint8 *seen = g_malloc0(mz_frame_count_boards(frame));
  g_autoptr(GArray) boards = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof goal), &goal, 1);
  seen[mz_tiles_rank(frame, goal)] = TRUE;
  guint first = 0;
  for (int length = 0; length < moves; length++) {
    const guint end = boards->len;
    add_level(frame, boards, first, seen);
    first = end;
    if (first == boards->len) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                  _("No board needs more than %d moves to reach this goal."), length);
      return FALSE;
    }
  }
  *board = g_array_index(boards, MzState, first + mz_random_below(random, boards->len - first));
  return TRUE;
}

/* The world */

static void clear(MzWorld *world G_GNUC_UNUSED) {
}

static gboolean equal(const MzWorld *a, const MzWorld *b) {
  const MzPuzzle *one = puzzle_of(a);
  const MzPuzzle *other = puzzle_of(b);
  return one->frame.width == other->frame.width && one->start == other->start &&
         one->goal == other->goal;
}

static gboolean needs_patterns(const MzPuzzle *puzzle, const MzOptions *options) {
  return mz_options_resolve(options).heuristic == MZ_HEURISTIC_PATTERNS &&
         mz_tiles_can_reach(puzzle->frame, puzzle->start, puzzle->goal);
}

static gsize measure(const MzWorld *world, const MzOptions *options,
                     const MzSpace *like G_GNUC_UNUSED) {
  const MzPuzzle *puzzle = puzzle_of(world);
  return needs_patterns(puzzle, options) &&
                 !mz_patterns_are_at_hand(puzzle->frame, mz_tiles_find(puzzle->goal, 0))
             ? PATTERN_WORK
             : 0;
}

static gboolean prepare(const MzWorld *world, const MzOptions *rules, MzProgress *progress,
                        GError **error) {
  const MzPuzzle *puzzle = puzzle_of(world);
  if (!needs_patterns(puzzle, rules))
    return TRUE;
  g_autoptr(MzPatterns) patterns =
      mz_patterns_get(puzzle->frame, mz_tiles_find(puzzle->goal, 0), progress, error);
  return patterns != NULL;
}

static gboolean check_ends(const MzWorld *world G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  return TRUE;
}

static MzSpace *make_space(MzWorld *world, const MzOptions *rules,
                           const MzSpace *like G_GNUC_UNUSED, GError **error) {
  const MzPuzzle *puzzle = puzzle_of(world);
  if (!needs_patterns(puzzle, rules))
    return mz_tiles_space_new(puzzle, rules, NULL);
  MzPatterns *patterns =
      mz_patterns_get(puzzle->frame, mz_tiles_find(puzzle->goal, 0), NULL, error);
  return patterns != NULL ? mz_tiles_space_new(puzzle, rules, patterns) : NULL;
}

static char *describe(const MzWorld *world, const MzOptions *options G_GNUC_UNUSED, MzState state) {
  const MzPuzzle *puzzle = puzzle_of(world);
  const char *name = mz_tiles_write((char[MZ_NAME_SIZE]){0}, puzzle->frame, state);
  const char *role = state == puzzle->goal ? _("goal") : NULL;
  return g_strjoin(" ", name, state == puzzle->start ? _("start") : role, NULL);
}

static MzWorld *scatter(MzSketch *sketch) {
  const MzFrame frame =
      sketch->width > 0 ? (MzFrame){sketch->width, sketch->height} : (MzFrame){3, 3};
  MzState goal = sketch->goal != 0 ? sketch->goal : mz_tiles_in_order(frame, FALSE);
  if (sketch->is_scarce &&
      goal == mz_tiles_in_order(frame, FALSE)) { /* and not one of a course's own */
    const int far = GOAL_WALK + (int)mz_random_below(&sketch->random, GOAL_WALK);
    goal = mz_puzzle_walk(frame, goal, far, &sketch->random);
  }
  const int moves = 3 + (int)mz_random_below(&sketch->random, USUAL_WALK + 2 * sketch->iterations);
  return &mz_puzzle_new(frame, mz_puzzle_walk(frame, goal, moves, &sketch->random), goal)->world;
}

static MzWorld *vary(const MzWorld *world, MzSketch *sketch) {
  const MzPuzzle *puzzle = puzzle_of(world);
  const int moves = 1 + (int)mz_random_below(&sketch->random, 4);
  return &mz_puzzle_new(puzzle->frame,
                        mz_puzzle_walk(puzzle->frame, puzzle->start, moves, &sketch->random),
                        puzzle->goal)
              ->world;
}

const MzWorldMethods mz_puzzle_methods = {
    .kind = MZ_KIND_PUZZLE,
    .clear = clear,
    .equal = equal,
    .measure = measure,
    .prepare = prepare,
    .check_ends = check_ends,
    .make_space = make_space,
    .describe = describe,
    .scatter = scatter,
    .vary = vary,
};
