/* What a picture knows of each state that the search has touched. A page holds records for only
 * those of its states, in their order, so walls and unreached cells cost nothing. */
#pragma once

#include "mz-space.h"
#include "mz-stack.h"

enum {
  MZ_PAGE_STATES = 64
};

/* A state has its way, and after it its counts where those are kept. */
typedef union {
  struct {
    MzCost g;
    guint32 parent;
    guint32 serial;
  };
  struct {
    guint64 expansions;
    guint64 repeats;
  };
} MzRecord;

typedef struct {
  guint64 held; /* a bit for each state that has records */
  MzRecord records[];
} MzVisitPage;

typedef struct {
  /* For a search that can expand a state again. It comes back often, so its pages are whole from
   * the start, and are read with no counting of bits. */
  gboolean has_counts;
  gsize page_count;       /* for one side */
  MzVisitPage **pages;    /* made when first touched; the two sides in turn */
  MZ_STACK(guint32) used; /* the indexes of those that exist */
  gsize page_bytes;
} MzVisits;

void mz_visits_init(MzVisits *visits, gsize page_count, gboolean has_counts);
void mz_visits_clear(MzVisits *visits);
/* Turns a bytewise copy into one that owns its memory. */
void mz_visits_unshare(MzVisits *visits);
gsize mz_visits_measure(const MzVisits *visits);

/* Gives the state zeroed records, which it must not have yet. Call it in an mz_memory_attempt(). */
MzRecord *mz_visits_add(MzVisits *visits, MzState state, MzSide side);

/* NULL for a state that has not been touched. Good until the next is added. */
static inline MzRecord *mz_visits_find(const MzVisits *visits, MzState state, MzSide side) {
  MzVisitPage *page = visits->pages[side * visits->page_count + state / MZ_PAGE_STATES];
  const guint place = state % MZ_PAGE_STATES;
  if (page == NULL || !(page->held >> place & 1))
    return NULL;
  if (visits->has_counts)
    return &page->records[(gsize)2 * place];
  return &page->records[__builtin_popcountll(page->held & ((G_GUINT64_CONSTANT(1) << place) - 1))];
}
