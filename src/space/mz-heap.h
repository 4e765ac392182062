/* An open list for any order: a binary heap. An improved node is entered again, and its reader
 * drops the entry that has gone stale. */
#pragma once

#include "mz-space.h"
#include "mz-stack.h"

/* Indexes the tables of one run, and means nothing outside it. */
typedef guint32 MzNodeId;

#define MZ_NO_NODE G_MAXUINT32

/* One long number, the lowest of which goes first. It ends in the 32 bits of its node. */
typedef struct {
  MzCost key; /* nodes with the same key are tied, and the rest breaks the tie */
  guint64 high;
  guint64 low;
} MzRank;

typedef struct {
  MzRank rank;
  MzCost g;
} MzHeapEntry;

/* Starts zeroed. Its first item is the next to be taken. */
typedef MZ_STACK(MzHeapEntry) MzHeap;

/* Moves an entry to the front, and spoils its key. */
void mz_heap_promote(MzHeap *heap, gsize index);
/* The heap must not be empty. */
MzNodeId mz_heap_pop(MzHeap *heap);

static inline MzNodeId mz_rank_get_node(const MzRank *rank) {
  return (MzNodeId)rank->low;
}

/* The first two words are compared as one, with no branch, as the outcome is too even to predict.
 */
static inline gboolean mz_rank_precedes(const MzRank *a, const MzRank *b) {
  __extension__ typedef __int128 Wide;
  if (G_UNLIKELY(a->high == b->high) && a->key == b->key)
    return a->low < b->low;
  return ((Wide)a->key * ((Wide)1 << 64) | a->high) < ((Wide)b->key * ((Wide)1 << 64) | b->high);
}

/* Puts an entry in a free place, or above it. */
G_ALWAYS_INLINE static inline void mz_heap_rise(MzHeapEntry *entries, gsize hole,
                                                MzHeapEntry entry) {
  while (hole > 0 && mz_rank_precedes(&entry.rank, &entries[(hole - 1) / 2].rank)) {
    entries[hole] = entries[(hole - 1) / 2];
    hole = (hole - 1) / 2;
  }
  entries[hole] = entry;
}

G_ALWAYS_INLINE static inline void mz_heap_push(MzHeap *heap, const MzHeapEntry *entry) {
  MZ_STACK_RESERVE(*heap, 1);
  mz_heap_rise(heap->items, heap->length++, *entry);
}
