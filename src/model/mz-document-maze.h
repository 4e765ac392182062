/* The edits of a document that holds a maze. */
#pragma once

#include "mz-document-jobs.h"
#include "mz-generate.h"
#include "mz-maze-edits.h"
#include "mz-scenario.h"

/* NULL for another kind, on which the edits do nothing. Good until the next change. */
const MzMaze *mz_document_get_maze(MzDocument *self);

/* Strokes, as in mz-maze-edits.h. */
void mz_document_draw(MzDocument *self, const MzStroke *stroke);
/* With a pencil that is one cell wide. */
void mz_document_paint(MzDocument *self, MzPoint from, MzPoint to, guint8 value);
void mz_document_move_end(MzDocument *self, MzEnd end, MzPoint point);

/* Paints the region around a cell, if that cell takes the paint, as one undo step. A region of more
 * than MZ_SMALL_GRID cells is filled by a job. It emits "failed" as a stroke does. */
void mz_document_fill(MzDocument *self, MzPoint point, guint8 value);

typedef enum {
  MZ_REBUILD_NEW, /* a blank maze with no file */
  MZ_REBUILD_RESET,
  MZ_REBUILD_RESIZE,
  MZ_REBUILD_CLEAR_WALLS,
  MZ_REBUILD_GENERATE,
  MZ_REBUILD_WATCH, /* only begins to generate: see mz-document-generation.h */
} MzRebuild;

/* A job that replaces the world as one undo step. RESET and CLEAR_WALLS take no recipe, and all
 * but NEW and GENERATE need a maze. */
void mz_document_rebuild_async(MzDocument *self, MzRebuild kind, const MzRecipe *recipe,
                               GAsyncReadyCallback callback, gpointer data);

/* The scenario that the document was opened with, or NULL. */
const MzScenario *mz_document_get_scenario(MzDocument *self);

/* Whether the cells now differ from those of the scenario's map. */
gboolean mz_document_has_left_scenario(MzDocument *self);

/* One undo step, unless they are there already. With a scenario, it is not unsaved work. */
void mz_document_set_ends(MzDocument *self, MzPoint start, MzPoint goal);
void mz_document_choose_query(MzDocument *self, guint index);
