#include "mz-maze-edits.h"

#include "mz-grid-world.h"
#include "mz-memory.h"

typedef struct {
  MzCell cell;
  guint8 value;
} Change;

typedef struct {
  MzPatch patch;
  MzPoint start;
  MzPoint goal;
  GArray *changes; /* of Change, applied last to first */
} Patch;

static void patch_free(gpointer patch) {
  g_array_unref(((Patch *)patch)->changes);
  g_free(patch);
}

/* A shared world is copied first, and then shares its grid. */
static gsize measure_writing(const MzWorld *world) {
  MzGrid *grid = mz_world_get_maze(world)->grid;
  return mz_world_is_shared(world) ? mz_grid_size(grid) : mz_grid_measure_writing(grid);
}

static void swap_changes(MzGrid **grid, GArray *changes) {
  if (changes->len == 0)
    return;
  mz_grid_make_writable(grid);
  Change *list = &g_array_index(changes, Change, 0);
  for (guint i = changes->len; i-- > 0;) {
    const guint8 value = (*grid)->cells[list[i].cell];
    (*grid)->cells[list[i].cell] = list[i].value;
    list[i].value = value;
  }
  for (guint i = 0, j = changes->len - 1; i < j; i++, j--) {
    const Change change = list[i];
    list[i] = list[j];
    list[j] = change;
  }
}

static gboolean swap(MzPatch *patch, MzWorld **world, GError **error) {
  Patch *self = (Patch *)patch;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, self->changes->len > 0 ? measure_writing(*world) : 0, error))
    return FALSE;
  MzMaze *maze = mz_grid_world_make_writable(world);
  const MzMaze present = *maze;
  *maze = (MzMaze){present.grid, self->start, self->goal};
  self->start = present.start;
  self->goal = present.goal;
  swap_changes(&maze->grid, self->changes);
  return TRUE;
}

static const MzMaze *get_maze(const MzHistory *history) {
  return mz_world_get_maze(mz_history_get_world(history));
}

static Patch *get_patch(const MzHistory *history) {
  MzPatch *patch = mz_history_get_patch(history);
  return patch != NULL && patch->swap == swap ? (Patch *)patch : NULL;
}

/* The maze, for one more change to the edit under way. */
static MzMaze *amend(MzHistory *history) {
  if (get_patch(history) == NULL) {
    const Patch patch = {{swap, patch_free, 0},
                         get_maze(history)->start,
                         get_maze(history)->goal,
                         g_array_new(FALSE, FALSE, sizeof(Change))};
    mz_history_begin(history, g_memdup2(&patch, sizeof patch));
  }
  return mz_grid_world_make_writable(mz_history_amend(history));
}

typedef struct {
  MzHistory *history;
  guint8 value;
} Paint;

static void paint_cell(MzPoint point, gpointer data) {
  const Paint *paint = data;
  if (!mz_maze_takes_paint(get_maze(paint->history), point, paint->value))
    return;
  MzMaze *maze = amend(paint->history);
  Patch *patch = get_patch(paint->history);
  const Change change = {mz_grid_cell(maze->grid, point), mz_grid_get(maze->grid, point)};
  g_array_append_vals(patch->changes, &change, 1);
  patch->patch.bytes += sizeof change;
  mz_grid_make_writable(&maze->grid);
  mz_grid_set(maze->grid, point, paint->value);
}

/* Claims what it takes to add so many cells to the edit under way. */
static gboolean claim_cells(MzHistory *history, MzClaim *claim, gsize cells, GError **error) {
  const gsize changes = (get_patch(history) != NULL ? get_patch(history)->changes->len : 0) + cells;
  return mz_memory_claim(
      claim, measure_writing(mz_history_get_world(history)) + 2 * changes * sizeof(Change), error);
}

gboolean mz_history_draw(MzHistory *history, const MzStroke *stroke, GError **error) {
  const guint64 revision = mz_history_get_revision(history);
  g_auto(MzClaim) claim = {0};
  if (!claim_cells(history, &claim, mz_stroke_bound(stroke, get_maze(history)->grid), error))
    return FALSE;
  if (stroke->shape != MZ_STROKE_PENCIL && get_patch(history) != NULL &&
      !mz_history_cancel(history, error))
    return FALSE;
  mz_stroke_trace(stroke, paint_cell, &(Paint){history, stroke->value});
  return mz_history_get_revision(history) != revision;
}

gboolean mz_history_fill(MzHistory *history, const MzRegion *region, guint8 value, GError **error) {
  const guint64 revision = mz_history_get_revision(history);
  mz_history_commit(history);
  g_auto(MzClaim) claim = {0};
  if (!claim_cells(history, &claim, mz_region_count(region), error))
    return FALSE;
  mz_region_visit(region, paint_cell, &(Paint){history, value});
  mz_history_commit(history);
  return mz_history_get_revision(history) != revision;
}

gboolean mz_history_move_end(MzHistory *history, MzEnd end, MzPoint point) {
  const MzMaze *before = get_maze(history);
  if (mz_grid_get(before->grid, point) == MZ_WALL ||
      mz_point_equal(end == MZ_END_START ? before->start : before->goal, point))
    return FALSE;
  MzMaze *maze = amend(history);
  *(end == MZ_END_START ? &maze->start : &maze->goal) = point;
  return TRUE;
}

void mz_history_set_ends(MzHistory *history, MzPoint start, MzPoint goal) {
  mz_history_commit(history);
  MzMaze *maze = amend(history);
  maze->start = mz_grid_contains(maze->grid, start) ? start : MZ_NO_POINT;
  maze->goal = mz_grid_contains(maze->grid, goal) ? goal : MZ_NO_POINT;
  mz_history_commit(history);
}
