/* A hash table from states to the numbers of the items that hold them, for a space whose states are
 * too many for an array. The items are the caller's, and each begins with its MzState. The table is
 * in parts that grow one by one, so that no step has to move millions of entries. */
#pragma once

#include "mz-heap.h"

enum {
  MZ_INDEX_PART_BITS = 8,
  MZ_INDEX_ITEM_BITS =
      24, /* a slot has 1 more than its item, and above that some bits of the hash */
  MZ_INDEX_MOST_ITEMS = (1 << MZ_INDEX_ITEM_BITS) - 1,
};

typedef struct {
  guint32 *slots;
  guint32 mask;
  guint32 used;
} MzIndexPart;

/* Starts zeroed. */
typedef struct {
  MzIndexPart parts[1 << MZ_INDEX_PART_BITS];
  gsize bytes;
} MzIndex;

typedef struct {
  gconstpointer first;
  gsize stride;
} MzItems;

/* Empties it too. */
void mz_index_clear(MzIndex *index);
void mz_index_unshare(MzIndex *index);
void mz_index_grow(MzIndex *index, MzIndexPart *part, MzItems items);

static inline guint64 mz_index_hash(MzState state) {
  const guint64 mixed = (state ^ state >> 29) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return mixed ^ mixed >> 32;
}

static inline MzIndexPart *mz_index_find_part(MzIndex *index, guint64 hash) {
  return &index->parts[hash >> (64 - MZ_INDEX_PART_BITS)];
}

static inline MzState mz_items_get(MzItems items, MzNodeId item) {
  return *(const MzState *)((const char *)items.first + item * items.stride);
}

/* Lets the waits for memory of several look-ups overlap. */
static inline void mz_index_prefetch(MzIndex *index, MzState state) {
  const MzIndexPart *part = mz_index_find_part(index, mz_index_hash(state));
  if (part->slots != NULL)
    __builtin_prefetch(&part->slots[mz_index_hash(state) & part->mask]);
}

/* The state's slot, which is made if need be. The caller gives a new one its item at once. */
static inline guint32 *mz_index_find(MzIndex *index, MzItems items, MzState state) {
  const guint64 hash = mz_index_hash(state);
  const guint32 tag = (guint32)hash & ~(guint32)MZ_INDEX_MOST_ITEMS;
  MzIndexPart *part = mz_index_find_part(index, hash);
  if (G_UNLIKELY(part->used >= part->mask / 4 * 3))
    mz_index_grow(index, part, items);
  for (guint32 at = hash & part->mask;; at = (at + 1) & part->mask) {
    guint32 *slot = &part->slots[at];
    if (*slot == 0) {
      part->used++;
      *slot = tag;
      return slot;
    }
    if ((*slot ^ tag) <= MZ_INDEX_MOST_ITEMS && mz_items_get(items, (*slot ^ tag) - 1) == state)
      return slot;
  }
}

/* MZ_NO_NODE for a new slot. */
static inline MzNodeId mz_slot_get(const guint32 *slot) {
  return (*slot & MZ_INDEX_MOST_ITEMS) - 1;
}

static inline void mz_slot_set(guint32 *slot, MzNodeId item) {
  *slot = (*slot & ~(guint32)MZ_INDEX_MOST_ITEMS) | (item + 1);
}
