/* A maze with undo and redo. Changes gather into one edit until mz_history_commit(), so a whole
 * stroke is one step. An edit keeps only the cells that it changed. */
#pragma once

#include "mz-region.h"
#include "mz-stroke.h"

typedef struct MzHistory MzHistory;

typedef enum {
  MZ_END_START,
  MZ_END_GOAL,
} MzEnd;

MzHistory *mz_history_new(const MzMaze *maze);
void mz_history_free(MzHistory *history);

const MzMaze *mz_history_get_maze(const MzHistory *history);

/* The functions that return a gboolean say whether the maze changed. One that sets an error, which
 * is for want of memory, has changed nothing. */

/* The pencil adds to the edit under way. A line or a rectangle takes that edit's place, so that it
 * can be stretched until it is committed. */
gboolean mz_history_draw(MzHistory *history, const MzStroke *stroke, GError **error);

/* An edit of its own, at eight bytes for each cell of the region. */
gboolean mz_history_fill(MzHistory *history, const MzRegion *region, guint8 value, GError **error);

/* Does nothing unless the point is floor. */
gboolean mz_history_move_end(MzHistory *history, MzEnd end, MzPoint point);

/* An edit of its own. An end outside the grid is left unset; one may land on a wall. */
void mz_history_set_ends(MzHistory *history, MzPoint start, MzPoint goal);

/* An edit of its own, which replaces the whole maze. */
gboolean mz_history_replace(MzHistory *history, const MzMaze *maze);

void mz_history_commit(MzHistory *history);

/* Takes back the edit under way as if it had never begun: what could be redone still can. */
gboolean mz_history_cancel(MzHistory *history, GError **error);

gboolean mz_history_can_undo(const MzHistory *history);
gboolean mz_history_can_redo(const MzHistory *history);
gboolean mz_history_undo(MzHistory *history, GError **error);
gboolean mz_history_redo(MzHistory *history, GError **error);

/* Names the present state. It comes back after undo and redo, which tells whether the maze is
 * the one that was saved. Commit before keeping one. */
guint64 mz_history_get_revision(const MzHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzHistory, mz_history_free)
