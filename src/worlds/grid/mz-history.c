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
    history->open = edit;
  }
  history->revision = ++history->last_revision;
  return history->open;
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

static gboolean swap_edit(MzHistory *history, Edit *edit, GError **error) {
  const gsize copy = edit->changes->len > 0 ? mz_grid_measure_writing(history->maze.grid) : 0;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, copy, error))
    return FALSE;
  const MzMaze present = history->maze;
  history->maze = edit->other;
  edit->other = present;
  if (history->maze.grid == NULL)
    history->maze.grid = g_steal_pointer(&edit->other.grid);
  swap_changes(&history->maze.grid, edit->changes);

  const guint64 revision = history->revision;
  history->revision = edit->revision;
  edit->revision = revision;
  return TRUE;
}

gboolean mz_history_cancel(MzHistory *history, GError **error) {
  if (history->open == NULL || !swap_edit(history, history->open, error))
    return FALSE;
  edit_free(g_queue_pop_head(&history->undo));
  history->open = NULL;
  return TRUE;
}

typedef struct {
  MzHistory *history;
  guint8 value;
} Paint;

static void paint_cell(MzPoint point, gpointer data) {
  const Paint *paint = data;
  MzMaze *maze = &paint->history->maze;
  if (!mz_maze_takes_paint(maze, point, paint->value))
    return;
  const Change change = {mz_grid_cell(maze->grid, point), mz_grid_get(maze->grid, point)};
  g_array_append_vals(open_edit(paint->history)->changes, &change, 1);
  mz_grid_make_writable(&maze->grid);
  mz_grid_set(maze->grid, point, paint->value);
}

/* Claims what it takes to add so many cells to the edit under way. */
static gboolean claim_cells(MzHistory *history, MzClaim *claim, gsize cells, GError **error) {
  const gsize changes = (history->open != NULL ? history->open->changes->len : 0) + cells;
  return mz_memory_claim(
      claim, mz_grid_measure_writing(history->maze.grid) + 2 * changes * sizeof(Change), error);
}

gboolean mz_history_draw(MzHistory *history, const MzStroke *stroke, GError **error) {
  const guint64 revision = history->revision;
  g_auto(MzClaim) claim = {0};
  if (!claim_cells(history, &claim, mz_stroke_bound(stroke, history->maze.grid), error))
    return FALSE;
  if (stroke->shape != MZ_STROKE_PENCIL && history->open != NULL &&
      !mz_history_cancel(history, error))
    return FALSE;
  mz_stroke_trace(stroke, paint_cell, &(Paint){history, stroke->value});
  return history->revision != revision;
}

gboolean mz_history_fill(MzHistory *history, const MzRegion *region, guint8 value, GError **error) {
  const guint64 revision = history->revision;
  mz_history_commit(history);
  g_auto(MzClaim) claim = {0};
  if (!claim_cells(history, &claim, mz_region_count(region), error))
    return FALSE;
  mz_region_visit(region, paint_cell, &(Paint){history, value});
  mz_history_commit(history);
  return history->revision != revision;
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
  g_queue_clear_full(&history->redo, edit_free);
  gsize bytes = 0;
  for (const GList *link = history->undo.head; link != NULL; link = link->next)
    bytes += edit_size(link->data);
  while (bytes > BYTE_BUDGET && history->undo.length > 1) {
    Edit *oldest = g_queue_pop_tail(&history->undo);
    bytes -= edit_size(oldest);
    edit_free(oldest);
  }
}

static gboolean move_edit(MzHistory *history, GQueue *from, GQueue *to, GError **error) {
  mz_history_commit(history);
  if (from->length == 0 || !swap_edit(history, g_queue_peek_head(from), error))
    return FALSE;
  g_queue_push_head(to, g_queue_pop_head(from));
  return TRUE;
}

gboolean mz_history_can_undo(const MzHistory *history) {
  return history->undo.length > 0;
}

gboolean mz_history_can_redo(const MzHistory *history) {
  return history->open == NULL && history->redo.length > 0;
}

gboolean mz_history_undo(MzHistory *history, GError **error) {
  return move_edit(history, &history->undo, &history->redo, error);
}

gboolean mz_history_redo(MzHistory *history, GError **error) {
  return move_edit(history, &history->redo, &history->undo, error);
}

guint64 mz_history_get_revision(const MzHistory *history) {
  return history->revision;
}
