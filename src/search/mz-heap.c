#include "mz-heap.h"

#include "mz-memory.h"

void mz_heap_reset(MzHeap *heap, MzTies ties) {
  heap->length = 0;
  heap->pushed = 0;
  heap->ties = ties;
}

void mz_heap_clear(MzHeap *heap) {
  g_free(heap->entries);
}

void mz_heap_unshare(MzHeap *heap) {
  heap->entries = g_memdup2(heap->entries, mz_heap_measure(heap));
  heap->capacity = heap->length;
}

gsize mz_heap_measure(const MzHeap *heap) {
  return heap->length * sizeof(MzHeapEntry);
}

/* Written without short circuits, as the outcome is too even for a branch to be predicted. */
static inline int precedes(const MzHeapEntry *a, const MzHeapEntry *b) {
  return (a->f < b->f) | ((a->f == b->f) & (a->rank < b->rank));
}

static inline void rise(MzHeapEntry *entries, gsize hole, MzHeapEntry entry) {
  while (hole > 0 && precedes(&entry, &entries[(hole - 1) / 2])) {
    entries[hole] = entries[(hole - 1) / 2];
    hole = (hole - 1) / 2;
  }
  entries[hole] = entry;
}

void mz_heap_push(MzHeap *heap, MzCell cell, MzCost f, MzCost g, MzCost h) {
  if (heap->length == heap->capacity) {
    mz_memory_need(2 * heap->capacity * sizeof(MzHeapEntry));
    heap->capacity = MAX(2 * heap->capacity, 64);
    heap->entries = g_renew(MzHeapEntry, heap->entries, heap->capacity);
  }
  const MzHeapEntry entry = {f, mz_tie_rank(heap->ties, heap->pushed++, h), g, cell};
  rise(heap->entries, heap->length++, entry);
}

void mz_heap_promote(MzHeap *heap, gsize index) {
  heap->entries[index].f = -1;
  rise(heap->entries, index, heap->entries[index]);
}

MzHeapEntry mz_heap_pop(MzHeap *heap) {
  MzHeapEntry *entries = heap->entries;
  const MzHeapEntry first = entries[0];
  const gsize length = --heap->length;
  /* The last entry nearly always belongs at the bottom, so sink the hole all the way first. */
  gsize hole = 0;
  for (gsize child = 1; child < length; child = 2 * hole + 1) {
    child += child + 1 < length && precedes(&entries[child + 1], &entries[child]);
    entries[hole] = entries[child];
    hole = child;
  }
  rise(entries, hole, entries[length]);
  return first;
}
