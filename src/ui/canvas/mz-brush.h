/* Turns presses and drags on the cells of a maze into edits, with the tool in hand. Its properties:
 *
 *   "shape"    "pencil", "line", "rectangle" or "fill", for the tools that paint
 *   "size"     the side of the brush in cells, up to MZ_MAX_BRUSH
 *   "terrain"  the cost that that tool paints */
#pragma once

#include "mz-document-maze.h"
#include "mz-tools.h"

#define MZ_TYPE_BRUSH (mz_brush_get_type())
G_DECLARE_FINAL_TYPE(MzBrush, mz_brush, MZ, BRUSH, GObject)

MzBrush *mz_brush_new(MzDocument *document, MzTools *tools);

/* Whether a line or a rectangle has been begun, and still follows mz_brush_drag(). */
gboolean mz_brush_is_stretching(MzBrush *self);

/* The end, if any, that a press here would pick up. `reach` is in cells, for a maze so small on
 * screen that the marks are larger than their cells. */
gboolean mz_brush_finds_end(MzBrush *self, MzPoint point, int reach, MzEnd *end);

void mz_brush_press(MzBrush *self, MzPoint point, int reach);
/* A press of the Start or Goal tool, whichever tool is chosen. */
void mz_brush_place_end(MzBrush *self, MzEnd end, MzPoint point, int reach);

void mz_brush_drag(MzBrush *self, MzPoint point);
void mz_brush_release(MzBrush *self);

/* Takes back all that was done since the press. Says whether there was a press to call off. */
gboolean mz_brush_cancel(MzBrush *self);

/* A press from the keyboard's Shift, where the Wall tool draws even from a wall: the cursor stands
 * on the end of the last line, and with sticky keys every cell is a new press. It never fills. */
void mz_brush_begin_line(MzBrush *self, MzPoint point);
