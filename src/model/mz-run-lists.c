#include "mz-run-lists.h"

#include "mz-memory.h"

enum {
  SIDES = 2,
  QUICK_ENTRIES = 20000, /* about two milliseconds' worth */
};

struct MzRunLists {
  void (*on_ready)(gpointer data);
  gpointer data;
  MzOpenList *lists[SIDES];
  gboolean is_gathered; /* though there are no lists if memory ran out */
  guint64 step;         /* that the lists are of, or will be */
  MzTimeline *orphan;   /* to be freed with the lists when the thread ends */

  /* The thread has these to itself until it is joined. */
  GThread *thread;
  const MzPicture *picture;
  MzOpenList *fresh[SIDES];
  guint idle;
};

MzRunLists *mz_run_lists_new(void (*on_ready)(gpointer data), gpointer data) {
  return g_memdup2(&(MzRunLists){.on_ready = on_ready, .data = data}, sizeof(MzRunLists));
}

static void gather(MzRunLists *self) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_open_list_estimate_bytes(self->picture), NULL))
    return;
  const MzSide sides = self->picture->traits & MZ_TRAIT_TWO_WAY ? SIDES : 1;
  for (MzSide side = 0; side < sides; side++) {
    self->fresh[side] = mz_open_list_new(self->picture, side);
    if (mz_open_list_get_length(self->fresh[side]) > 0)
      mz_open_list_get(self->fresh[side], 0); /* the dear part of sorting the first rows */
  }
}

static void adopt(MzRunLists *self) {
  g_clear_pointer(&self->thread, g_thread_join);
  g_clear_handle_id(&self->idle, g_source_remove);
  for (int side = 0; side < SIDES; side++) {
    g_clear_pointer(&self->lists[side], mz_open_list_free);
    self->lists[side] = g_steal_pointer(&self->fresh[side]);
  }
}

static void on_gathered(gpointer data) {
  MzRunLists *self = data;
  adopt(self);
  if (self->orphan != NULL)
    mz_run_lists_free(self, self->orphan);
  else
    self->on_ready(self->data);
}

static gpointer gather_in_thread(gpointer data) {
  MzRunLists *self = data;
  gather(self);
  self->idle = g_idle_add_once(on_gathered, self);
  return NULL;
}

gboolean mz_run_lists_update(MzRunLists *self, const MzPicture *picture) {
  if (self->thread != NULL)
    return FALSE;
  if (self->is_gathered && self->step == picture->tally.step)
    return TRUE;
  self->picture = picture;
  self->step = picture->tally.step;
  self->is_gathered = TRUE;
  if (mz_open_list_estimate_length(picture) > QUICK_ENTRIES) {
    self->thread = g_thread_new("open list", gather_in_thread, self);
    return FALSE;
  }
  gather(self);
  adopt(self);
  return TRUE;
}

gboolean mz_run_lists_is_reading(const MzRunLists *self) {
  return self->thread != NULL;
}

void mz_run_lists_clear(MzRunLists *self) {
  adopt(self);
  self->is_gathered = FALSE;
  for (int side = 0; side < SIDES; side++)
    g_clear_pointer(&self->lists[side], mz_open_list_free);
}

MzOpenList *mz_run_lists_get(const MzRunLists *self, MzSide side) {
  return self->lists[side];
}

void mz_run_lists_free(MzRunLists *self, MzTimeline *timeline) {
  if (self->thread != NULL) {
    self->orphan = timeline;
    return;
  }
  mz_run_lists_clear(self);
  g_clear_pointer(&timeline, mz_timeline_free);
  g_free(self);
}
