/* Edits to a history whose world is a maze. Each keeps only the cells that it changed, and says
 * whether there were any. One that sets an error, for want of memory, has changed nothing. */
#pragma once

#include "mz-history.h"
#include "mz-region.h"
#include "mz-stroke.h"

/* The pencil adds to the edit under way. A line or a rectangle takes that edit's place, so that it
 * can be stretched until it is committed. */
gboolean mz_history_draw(MzHistory *history, const MzStroke *stroke, GError **error);

/* An edit of its own, at eight bytes for each cell of the region. */
gboolean mz_history_fill(MzHistory *history, const MzRegion *region, guint8 value, GError **error);

/* Does nothing unless the point is floor. */
gboolean mz_history_move_end(MzHistory *history, MzEnd end, MzPoint point);

/* An edit of its own. An end outside the grid is left unset; one may land on a wall. */
void mz_history_set_ends(MzHistory *history, MzPoint start, MzPoint goal);
