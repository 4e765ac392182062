#include "mz-history.h"

/* The oldest edits are forgotten once the edits hold more than this. */
#define BYTE_BUDGET ((gsize)512 << 20)

typedef struct {
  MzPatch *patch;
  guint64 revision; /* on its other side */
} Edit;

struct MzHistory {
  MzWorld *world;
  GQueue undo;
  GQueue redo;
  Edit *open; /* the head of `undo`, while changes are still added to it */
  guint64 revision;
  guint64 last_revision;
};

static void edit_free(gpointer data) {
  Edit *edit = data;
  edit->patch->free(edit->patch);
  g_free(edit);
}

MzHistory *mz_history_new(const MzWorld *world) {
  MzHistory *history = g_new0(MzHistory, 1);
  history->world = mz_world_ref(world);
  return history;
}

void mz_history_free(MzHistory *history) {
  g_queue_clear_full(&history->undo, edit_free);
  g_queue_clear_full(&history->redo, edit_free);
  mz_world_unref(history->world);
  g_free(history);
}

gsize mz_history_measure(const MzHistory *history) {
  gsize bytes = 0;
  for (const GList *link = history->undo.head; link != NULL; link = link->next)
    bytes += ((const Edit *)link->data)->patch->bytes;
  for (const GList *link = history->redo.head; link != NULL; link = link->next)
    bytes += ((const Edit *)link->data)->patch->bytes;
  return bytes;
}

const MzWorld *mz_history_get_world(const MzHistory *history) {
  return history->world;
}

void mz_history_begin(MzHistory *history, MzPatch *patch) {
  mz_history_commit(history);
  history->open = g_memdup2(&(Edit){patch, history->revision}, sizeof(Edit));
  g_queue_push_head(&history->undo, history->open);
}

MzPatch *mz_history_get_patch(const MzHistory *history) {
  return history->open != NULL ? history->open->patch : NULL;
}

MzWorld **mz_history_amend(MzHistory *history) {
  g_assert(history->open != NULL);
  history->revision = ++history->last_revision;
  return &history->world;
}

typedef struct {
  MzPatch patch;
  MzWorld *other;
} Replacement;

static gboolean swap_worlds(MzPatch *patch, MzWorld **world, GError **error G_GNUC_UNUSED) {
  MzWorld *present = *world;
  *world = ((Replacement *)patch)->other;
  ((Replacement *)patch)->other = present;
  return TRUE;
}

static void replacement_free(gpointer patch) {
  mz_world_unref(((Replacement *)patch)->other);
  g_free(patch);
}

void mz_history_replace(MzHistory *history, const MzWorld *world, gsize bytes) {
  Replacement *replacement = g_new(Replacement, 1);
  *replacement = (Replacement){{swap_worlds, replacement_free, bytes}, mz_world_ref(world)};
  mz_history_begin(history, &replacement->patch);
  swap_worlds(&replacement->patch, mz_history_amend(history), NULL);
}

static gboolean swap_edit(MzHistory *history, Edit *edit, GError **error) {
  if (!edit->patch->swap(edit->patch, &history->world, error))
    return FALSE;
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

void mz_history_commit(MzHistory *history) {
  if (history->open == NULL)
    return;
  history->open = NULL;
  g_queue_clear_full(&history->redo, edit_free);
  gsize bytes = mz_history_measure(history);
  while (bytes > BYTE_BUDGET && history->undo.length > 1) {
    Edit *oldest = g_queue_pop_tail(&history->undo);
    bytes -= oldest->patch->bytes;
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
