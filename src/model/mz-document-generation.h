/* A maze being generated step by step, which is shown in place of the document's own until it is
 * whole. It begins with MZ_REBUILD_WATCH, and mz_document_cancel_job() drops it. */
#pragma once

#include "mz-document-maze.h"

/* NULL unless one is being watched. */
const MzGeneration *mz_document_get_generation(MzDocument *self);
guint64 mz_document_get_generation_step(MzDocument *self);

/* The maze so far, or else the document's world. */
MzWorld *mz_document_dup_shown_world(MzDocument *self);

/* Takes steps until `deadline`. After the last, the maze replaces the document's as one undo step,
 * and this returns TRUE. */
gboolean mz_document_advance_generation(MzDocument *self, guint64 steps, gint64 deadline);

/* How the maze on show was or is being generated, until it is edited; else NULL. */
const MzRecipe *mz_document_get_recipe(MzDocument *self);
