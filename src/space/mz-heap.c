#include "mz-heap.h"

void mz_heap_promote(MzHeap *heap, gsize index) {
  heap->items[index].rank.key = G_MININT64;
  mz_heap_rise(heap->items, index, heap->items[index]);
}

MzNodeId mz_heap_pop(MzHeap *heap) {
  MzHeapEntry *entries = heap->items;
  const MzNodeId first = mz_rank_get_node(&entries[0].rank);
  const gsize length = --heap->length;
  /* The last entry nearly always belongs at the bottom, so sink the hole all the way first. */
  gsize hole = 0;
  for (gsize child = 1; child < length; child = 2 * hole + 1) {
    child += child + 1 < length && mz_rank_precedes(&entries[child + 1].rank, &entries[child].rank);
    entries[hole] = entries[child];
    hole = child;
  }
  mz_heap_rise(entries, hole, entries[length]);
  return first;
}
