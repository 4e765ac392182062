/* A few 64-bit words for each state and side, in pages that are made when they are first written.
 * A page has no room for the walls of a lattice, which are half of a maze. Pages are cut from a few
 * large slabs. Freed one by one they would leave a vast hole in the heap, and a list that grew
 * there would be copied whole at each doubling. */
#pragma once

#include "mz-space.h"
#include "mz-stack.h"

enum {
  MZ_PAGE_STATES = 256
};

typedef struct {
  guint8 slots[MZ_PAGE_STATES]; /* for each state; walls share the last, which stays 0 */
  gsize bytes;
  guint64 words[];
} MzSparsePage;

typedef struct {
  const MzSpace *space;   /* borrowed */
  gsize width;            /* words a state */
  gsize page_count;       /* for one side */
  MzSparsePage **pages;   /* the two sides in turn */
  MZ_STACK(guint32) used; /* the indexes of those that exist */
  gsize bytes;            /* of those */
  MZ_STACK(gpointer) slabs;
  char *spare; /* the part of the last slab that is no page yet */
  gsize spare_bytes;
} MzSparse;

void mz_sparse_init(MzSparse *table, const MzSpace *space, gsize width);
void mz_sparse_clear(MzSparse *table);
/* Turns a bytewise copy into one that owns its memory. */
void mz_sparse_unshare(MzSparse *table);
gsize mz_sparse_measure(const MzSparse *table);

/* Makes the state's page, which must not exist yet. */
void mz_sparse_add_page(MzSparse *table, MzState state, MzSide side);

static inline gsize mz_sparse_count_pages(const MzSpace *space) {
  return (space->state_count + MZ_PAGE_STATES - 1) / MZ_PAGE_STATES;
}

/* NULL if the state has no page. */
static inline guint64 *mz_sparse_find(const MzSparse *table, MzState state, MzSide side) {
  MzSparsePage *page = table->pages[side * table->page_count + state / MZ_PAGE_STATES];
  return page != NULL ? page->words + page->slots[state % MZ_PAGE_STATES] * table->width : NULL;
}

/* The words of a state that is no wall, for writing. Call it in an mz_memory_attempt(). */
static inline guint64 *mz_sparse_touch(MzSparse *table, MzState state, MzSide side) {
  if (G_UNLIKELY(mz_sparse_find(table, state, side) == NULL))
    mz_sparse_add_page(table, state, side);
  return mz_sparse_find(table, state, side);
}
