/* What a picture knows of each state, in pages that are made when the search first touches them. */
#pragma once

#include "mz-space.h"
#include "mz-stack.h"

enum {
  MZ_PAGE_STATES = 256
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
  gboolean has_counts;    /* only for a search that can expand a state again */
  gsize page_count;       /* for one side */
  MzRecord **pages;       /* the two sides in turn */
  MZ_STACK(guint32) used; /* the indexes of those that exist */
} MzVisits;

void mz_visits_init(MzVisits *visits, gsize page_count, gboolean has_counts);
void mz_visits_clear(MzVisits *visits);
/* Turns a bytewise copy into one that owns its memory. */
void mz_visits_unshare(MzVisits *visits);
gsize mz_visits_measure(const MzVisits *visits);

/* Makes the state's page, which must not exist yet. Call it in an mz_memory_attempt(). */
MzRecord *mz_visits_add(MzVisits *visits, MzState state, MzSide side);

/* NULL if the state has no page. */
static inline MzRecord *mz_visits_find(const MzVisits *visits, MzState state, MzSide side) {
  MzRecord *page = visits->pages[side * visits->page_count + state / MZ_PAGE_STATES];
  return page != NULL ? page + (state % MZ_PAGE_STATES << visits->has_counts) : NULL;
}
