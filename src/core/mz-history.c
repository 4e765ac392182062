#include "mz-history.h"

#include "mz-memory.h"

/* The oldest edits are forgotten once the edits hold more than this. */
#define BYTE_BUDGET ((gsize)512 << 20)

typedef struct {
  MzCell cell;
  guint8 value;
} Change;

/* What differs on the other side of an edit. Swapping it with the maze undoes the edit, and
 * swapping again redoes it. */
typedef struct {
  MzMaze other;    /* its grid is NULL unless the whole grid was replaced */
  GArray *changes; /* of Change, applied last to first */
  guint64 revision;
} Edit;

struct MzHistory {
  MzMaze maze;
  GQueue undo;
  GQueue redo;
  Edit *open; /* the head of `undo`, while changes are still added to it */
  guint64 revision;
  guint64 last_revision;
};

static void edit_free(gpointer data) {
  Edit *edit = data;
  mz_maze_clear(&edit->other);
  g_array_unref(edit->changes);
  g_free(edit);
}

static gsize edit_size(const Edit *edit) {
  return edit->changes->len * sizeof(Change) +
         (edit->other.grid != NULL ? mz_grid_size(edit->other.grid) : 0);
}

MzHistory *mz_history_new(const MzMaze *maze) {
  MzHistory *history = g_new0(MzHistory, 1);
  history->maze = mz_maze_copy(maze);
  return history;
}

void mz_history_free(MzHistory *history) {
  g_queue_clear_full(&history->undo, edit_free);
  g_queue_clear_full(&history->redo, edit_free);
  mz_maze_clear(&history->maze);
  g_free(history);
}

const MzMaze *mz_history_get_maze(const MzHistory *history) {
  return &history->maze;
}

/* Call it before changing the maze. */
static Edit *open_edit(MzHistory *history) {
  if (history->open == NULL) {
    Edit *edit = g_new0(Edit, 1);
    edit->other = (MzMaze){NULL, history->maze.start, history->maze.goal};
    edit->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    edit->revision = history->revision;
    g_queue_push_head(&history->undo, edit);
    g_queue_clear_full(&history->redo, edit_free);
    history->open = edit;
  }
  history->revision = ++history->last_revision;
  return history->open;
}

static gboolean paint_cell(MzHistory *history, MzPoint point, guint8 value) {
  MzMaze *maze = &history->maze;
  if (!mz_grid_contains(maze->grid, point) || mz_grid_get(maze->grid, point) == value)
    return FALSE;
  if (value == MZ_WALL && (mz_point_equal(point, maze->start) || mz_point_equal(point, maze->goal)))
    return FALSE;
  if (value > MZ_FLOOR && mz_grid_get(maze->grid, point) == MZ_WALL)
    return FALSE;
  const Change change = {mz_grid_cell(maze->grid, point), mz_grid_get(maze->grid, point)};
  g_array_append_vals(open_edit(history)->changes, &change, 1);
  mz_grid_make_writable(&maze->grid);
  mz_grid_set(maze->grid, point, value);
  return TRUE;
}

gboolean mz_history_paint(MzHistory *history, MzPoint from, MzPoint to, guint8 value,
                          GError **error) {
  const gint64 across = ABS(to.x - from.x);
  const gint64 down = ABS(to.y - from.y);
  MzGrid *grid = history->maze.grid;
  const gsize changes =
      (history->open != NULL ? history->open->changes->len : 0) + grid->width + grid->height;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_grid_measure_writing(grid) + 2 * changes * sizeof(Change), error))
    return FALSE;
  MzPoint point = from;
  gboolean changed = paint_cell(history, point, value);
  while (!mz_point_equal(point, to)) {
    /* Cross whichever cell border the line meets first. */
    const gint64 x = ABS(point.x - from.x);
    const gint64 y = ABS(point.y - from.y);
    if ((2 * x + 1) * down < (2 * y + 1) * across)
      point.x += to.x > from.x ? 1 : -1;
    else
      point.y += to.y > from.y ? 1 : -1;
    changed |= paint_cell(history, point, value);
  }
  return changed;
}

gboolean mz_history_move_end(MzHistory *history, MzEnd end, MzPoint point) {
  MzPoint *moved = end == MZ_END_START ? &history->maze.start : &history->maze.goal;
  if (mz_grid_get(history->maze.grid, point) == MZ_WALL || mz_point_equal(*moved, point))
    return FALSE;
  open_edit(history);
  *moved = point;
  return TRUE;
}

void mz_history_set_ends(MzHistory *history, MzPoint start, MzPoint goal) {
  MzMaze *maze = &history->maze;
  mz_history_commit(history);
  open_edit(history);
  maze->start = mz_grid_contains(maze->grid, start) ? start : MZ_NO_POINT;
  maze->goal = mz_grid_contains(maze->grid, goal) ? goal : MZ_NO_POINT;
  mz_history_commit(history);
}

gboolean mz_history_replace(MzHistory *history, const MzMaze *maze) {
  mz_history_commit(history);
  if (mz_maze_equal(&history->maze, maze))
    return FALSE;
  open_edit(history)->other = history->maze;
  history->maze = mz_maze_copy(maze);
  mz_history_commit(history);
  return TRUE;
}

void mz_history_commit(MzHistory *history) {
  if (history->open == NULL)
    return;
  history->open = NULL;
  gsize bytes = 0;
  for (const GList *link = history->undo.head; link != NULL; link = link->next)
    bytes += edit_size(link->data);
  while (bytes > BYTE_BUDGET && history->undo.length > 1) {
    Edit *oldest = g_queue_pop_tail(&history->undo);
    bytes -= edit_size(oldest);
    edit_free(oldest);
  }
}

static void swap_changes(MzGrid **grid, Edit *edit) {
  GArray *reversed = g_array_sized_new(FALSE, FALSE, sizeof(Change), edit->changes->len);
  for (guint i = edit->changes->len; i-- > 0;) {
    const Change change = g_array_index(edit->changes, Change, i);
    const Change back = {change.cell, (*grid)->cells[change.cell]};
    g_array_append_vals(reversed, &back, 1);
    mz_grid_make_writable(grid);
    (*grid)->cells[change.cell] = change.value;
  }
  g_array_unref(edit->changes);
  edit->changes = reversed;
}

static gboolean swap_edit(MzHistory *history, GQueue *from, GQueue *to, GError **error) {
  mz_history_commit(history);
  Edit *edit = g_queue_peek_head(from);
  if (edit == NULL)
    return FALSE;
  const gsize changes = edit->changes->len;
  const gsize copy = changes > 0 ? mz_grid_measure_writing(history->maze.grid) : 0;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, copy + 2 * changes * sizeof(Change), error))
    return FALSE;
  g_queue_pop_head(from);
  const MzMaze present = history->maze;
  history->maze = edit->other;
  edit->other = present;
  if (history->maze.grid == NULL)
    history->maze.grid = g_steal_pointer(&edit->other.grid);
  swap_changes(&history->maze.grid, edit);

  const guint64 revision = history->revision;
  history->revision = edit->revision;
  edit->revision = revision;
  g_queue_push_head(to, edit);
  return TRUE;
}

gboolean mz_history_can_undo(const MzHistory *history) {
  return history->undo.length > 0;
}

gboolean mz_history_can_redo(const MzHistory *history) {
  return history->redo.length > 0;
}

gboolean mz_history_undo(MzHistory *history, GError **error) {
  return swap_edit(history, &history->undo, &history->redo, error);
}

gboolean mz_history_redo(MzHistory *history, GError **error) {
  return swap_edit(history, &history->redo, &history->undo, error);
}

guint64 mz_history_get_revision(const MzHistory *history) {
  return history->revision;
}
