/* A world with undo and redo. Changes gather into one edit until mz_history_commit(), so a whole
 * stroke is one step. An edit keeps the whole of the other world, or a patch. */
#pragma once

#include "mz-world.h"

typedef struct MzHistory MzHistory;

/* What differs on the other side of an edit: the first member of a larger struct. */
typedef struct MzPatch MzPatch;

struct MzPatch {
  /* Undoes the edit, and the next time redoes it. A failure changes nothing. */
  gboolean (*swap)(MzPatch *patch, MzWorld **world, GError **error);
  GDestroyNotify free;
  gsize bytes;
};

MzHistory *mz_history_new(const MzWorld *world);
void mz_history_free(MzHistory *history);

/* The bytes that its edits hold. */
gsize mz_history_measure(const MzHistory *history);

/* Good until the next change. */
const MzWorld *mz_history_get_world(const MzHistory *history);

/* The functions that return a gboolean say whether the world changed. One that sets an error, which
 * is for want of memory, has changed nothing. */

/* Begins an edit that keeps this patch, which it takes. */
void mz_history_begin(MzHistory *history, MzPatch *patch);

/* That of the edit under way, or NULL. */
MzPatch *mz_history_get_patch(const MzHistory *history);

/* The world, for one more change that the patch of the edit under way will hold. */
MzWorld **mz_history_amend(MzHistory *history);

/* Begins an edit that replaces the world, by one of any kind. The old one holds so many bytes. */
void mz_history_replace(MzHistory *history, const MzWorld *world, gsize bytes);

void mz_history_commit(MzHistory *history);

/* Takes back the edit under way as if it had never begun: what could be redone still can. */
gboolean mz_history_cancel(MzHistory *history, GError **error);

gboolean mz_history_can_undo(const MzHistory *history);
gboolean mz_history_can_redo(const MzHistory *history);
gboolean mz_history_undo(MzHistory *history, GError **error);
gboolean mz_history_redo(MzHistory *history, GError **error);

/* Names the present state. It comes back after undo and redo, which tells whether the world is
 * the one that was saved. Commit before keeping one. */
guint64 mz_history_get_revision(const MzHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzHistory, mz_history_free)
