/* Strokes, undo and redo, against mazes kept on the side. */
#include "mz-maze-edits.h"
#include "mz-test.h"

enum {
  SIDE = 9,
  ACTIONS = 60
};

static MzPoint random_point(MzRandom *random, int from, int count) {
  const int x = from + (int)mz_random_below(random, count);
  return (MzPoint){x, from + (int)mz_random_below(random, count)};
}

static MzHistory *begin(const MzMaze *maze) {
  g_autoptr(MzWorld) world = mz_grid_world_new(maze);
  return mz_history_new(world);
}

static const MzMaze *get_maze(const MzHistory *history) {
  return mz_world_get_maze(mz_history_get_world(history));
}

static gboolean paint(MzHistory *history, MzPoint from, MzPoint to, guint8 value) {
  return mz_history_draw(history, &(MzStroke){MZ_STROKE_PENCIL, from, to, 1, value}, NULL);
}

static void assert_maze(const MzHistory *history, const char *rows) {
  g_auto(MzMaze) expected = mz_test_maze(rows);
  g_assert_true(mz_maze_equal(get_maze(history), &expected));
}

static void test_stroke_has_no_gaps(void) {
  MzRandom random = {1};
  g_auto(MzMaze) blank = {mz_grid_new(SIDE, SIDE, MZ_FLOOR), MZ_NO_POINT, MZ_NO_POINT};
  for (int round = 0; round < 500; round++) {
    g_autoptr(MzHistory) history = begin(&blank);
    MzPoint at = random_point(&random, 0, SIDE);
    const MzPoint to = random_point(&random, 0, SIDE);
    g_assert_true(paint(history, at, to, MZ_WALL));
    const MzGrid *grid = get_maze(history)->grid;
    g_assert_cmpint(mz_grid_count(grid, MZ_WALL), ==, ABS(to.x - at.x) + ABS(to.y - at.y) + 1);
    /* Walk along the wall by straight moves alone. */
    while (!mz_point_equal(at, to)) {
      const MzPoint beside = {at.x + (to.x > at.x ? 1 : -1), at.y};
      if (at.x != to.x && mz_grid_get(grid, beside) == MZ_WALL)
        at = beside;
      else
        at.y += to.y > at.y ? 1 : -1;
      g_assert_true(mz_grid_contains(grid, at));
      g_assert_cmpint(mz_grid_get(grid, at), ==, MZ_WALL);
    }
  }
}

static void test_stroke_is_one_step(void) {
  g_auto(MzMaze) maze = mz_test_maze(".S.5/..../..G.");
  g_autoptr(MzHistory) history = begin(&maze);
  paint(history, (MzPoint){-2, 0}, (MzPoint){3, 0}, MZ_WALL);
  paint(history, (MzPoint){3, 0}, (MzPoint){3, 7}, MZ_WALL);
  mz_history_commit(history);
  assert_maze(history, "#S##/...#/..G#");
  g_assert_false(mz_history_move_end(history, MZ_END_GOAL, (MzPoint){0, 0}));
  g_assert_false(paint(history, (MzPoint){0, 0}, (MzPoint){3, 0}, MZ_WALL));

  g_assert_true(mz_history_undo(history, NULL));
  assert_maze(history, ".S.5/..../..G.");
  g_assert_false(mz_history_can_undo(history));
  g_assert_true(mz_history_redo(history, NULL));
  assert_maze(history, "#S##/...#/..G#");
}

typedef struct {
  MzWorld *shared; /* a snapshot, as a run takes it */
  MzMaze own;      /* with cells of its own, which no edit can reach */
  guint64 revision;
} Kept;

static void clear_kept(gpointer data) {
  Kept *kept = data;
  g_assert_true(mz_maze_equal(mz_world_get_maze(kept->shared), &kept->own));
  mz_world_unref(kept->shared);
  mz_maze_clear(&kept->own);
}

static void keep(GArray *states, const MzHistory *history) {
  const MzMaze *maze = get_maze(history);
  Kept kept = {mz_world_ref(mz_history_get_world(history)), mz_maze_copy(maze),
               mz_history_get_revision(history)};
  mz_grid_make_writable(&kept.own.grid);
  g_assert_true(kept.own.grid != maze->grid);
  g_array_append_vals(states, &kept, 1);
}

static gboolean edit_at_random(MzHistory *history, MzRandom *random) {
  if (mz_random_below(random, 5) == 0) {
    g_auto(MzMaze) other = mz_test_random_maze(random, SIDE);
    g_autoptr(MzWorld) world = mz_grid_world_new(&other);
    mz_history_replace(history, world, 0);
    mz_history_commit(history);
    return TRUE;
  }
  gboolean changed = FALSE;
  for (int part = 0; part < 3; part++) {
    const MzPoint from = random_point(random, -1, SIDE + 2);
    const MzPoint to = random_point(random, -1, SIDE + 2);
    if (mz_random_below(random, 3) == 0)
      changed |= mz_history_move_end(history, mz_random_below(random, 2), to);
    else
      changed |= paint(history, from, to, mz_random_below(random, 3));
  }
  mz_history_commit(history);
  return changed;
}

static void check_random_session(MzRandom *random) {
  g_auto(MzMaze) first = mz_test_random_maze(random, SIDE);
  g_autoptr(MzHistory) history = begin(&first);
  g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(Kept));
  g_array_set_clear_func(states, clear_kept);
  keep(states, history);
  guint at = 0;
  guint64 newest = mz_history_get_revision(history);
  for (int i = 0; i < ACTIONS; i++) {
    const guint32 action = mz_random_below(random, 3);
    if (action == 0) {
      at -= mz_history_undo(history, NULL);
    } else if (action == 1) {
      at += mz_history_redo(history, NULL);
    } else if (edit_at_random(history, random)) {
      /* A revision used twice would pass an unsaved maze off as saved. */
      g_assert_cmpuint(mz_history_get_revision(history), >, newest);
      newest = mz_history_get_revision(history);
      g_array_set_size(states, ++at);
      keep(states, history);
    }
    g_assert_cmpuint(at, <, states->len);
    const Kept *kept = &g_array_index(states, Kept, at);
    g_assert_true(mz_maze_equal(get_maze(history), &kept->own));
    g_assert_cmpuint(mz_history_get_revision(history), ==, kept->revision);
    g_assert_cmpint(mz_history_can_undo(history), ==, at > 0);
    g_assert_cmpint(mz_history_can_redo(history), ==, at + 1 < states->len);
  }
}

static void test_random_sessions(void) {
  MzRandom random = {2};
  for (int round = 0; round < 200; round++)
    check_random_session(&random);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/stroke-has-no-gaps", test_stroke_has_no_gaps);
  g_test_add_func("/history/stroke-is-one-step", test_stroke_is_one_step);
  g_test_add_func("/history/undo-redo-snapshots-and-revisions", test_random_sessions);
  return g_test_run();
}
