/* An open list for any order of f: a binary heap that applies the tie rule. An improved cell is
 * entered again, and its reader drops the entry that has gone stale. */
#pragma once

#include "mz-problem.h"

typedef struct {
  MzCost f;
  guint64 rank; /* settles equal f; no two entries share one */
  MzCost g;
  MzCell cell;
} MzHeapEntry;

/* Starts zeroed. */
typedef struct {
  MzHeapEntry *entries; /* the first is the next to be taken */
  gsize length;
  gsize capacity;
  guint32 pushed;
  MzTies ties;
} MzHeap;

void mz_heap_reset(MzHeap *heap, MzTies ties);
void mz_heap_clear(MzHeap *heap);
void mz_heap_unshare(MzHeap *heap);
gsize mz_heap_measure(const MzHeap *heap);

void mz_heap_push(MzHeap *heap, MzCell cell, MzCost f, MzCost g, MzCost h);

/* Moves an entry to the front, and spoils its f. */
void mz_heap_promote(MzHeap *heap, gsize index);

/* The heap must not be empty. */
MzHeapEntry mz_heap_pop(MzHeap *heap);

/* Among entries of equal f the lowest rank goes first. `serial` counts entries as they are made:
 * at most eight for each cell, which fits 30 bits, and h fits the other 34. */
static inline guint64 mz_tie_rank(MzTies ties, guint32 serial, MzCost h) {
  const guint64 youth = (1U << 30) - 1 - serial;
  if (ties == MZ_TIES_OLDEST)
    return serial;
  return ties == MZ_TIES_LOW_H ? (guint64)h << 30 | youth : youth;
}
