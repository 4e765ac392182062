#include "mz-visits.h"

#include "mz-memory.h"

#include <string.h>

enum {
  GROWTH = 8 /* records at a time */
};

static gsize measure_page(const MzVisits *visits, guint64 held) {
  const gsize count = (gsize)(__builtin_popcountll(held) + GROWTH - 1) / GROWTH * GROWTH;
  return sizeof(MzVisitPage) + (visits->has_counts ? 2 : 1) * count * sizeof(MzRecord);
}

void mz_visits_init(MzVisits *visits, gsize page_count, gboolean has_counts) {
  *visits = (MzVisits){.has_counts = has_counts,
                       .page_count = page_count,
                       .pages = g_new0(MzVisitPage *, 2 * page_count)};
}

void mz_visits_clear(MzVisits *visits) {
  for (gsize i = 0; i < visits->used.length; i++)
    g_free(visits->pages[visits->used.items[i]]);
  g_free(visits->pages);
  g_free(visits->used.items);
}

void mz_visits_unshare(MzVisits *visits) {
  MzVisitPage *const *shared = visits->pages;
  visits->pages = g_new0(MzVisitPage *, 2 * visits->page_count);
  MZ_STACK_UNSHARE(visits->used);
  for (gsize i = 0; i < visits->used.length; i++) {
    const MzVisitPage *page = shared[visits->used.items[i]];
    visits->pages[visits->used.items[i]] = g_memdup2(page, measure_page(visits, page->held));
  }
}

gsize mz_visits_measure(const MzVisits *visits) {
  return visits->page_bytes + MZ_STACK_BYTES(visits->used);
}

MzRecord *mz_visits_add(MzVisits *visits, MzState state, MzSide side) {
  const gsize index = side * visits->page_count + state / MZ_PAGE_STATES;
  MzVisitPage *page = visits->pages[index];
  const guint64 before = page != NULL ? page->held : 0;
  const guint64 bit = G_GUINT64_CONSTANT(1) << state % MZ_PAGE_STATES;
  const guint64 held = visits->has_counts ? G_MAXUINT64 : before | bit;
  const int count = __builtin_popcountll(before);
  if (page == NULL || count % GROWTH == 0) {
    const gsize bytes = measure_page(visits, held);
    mz_memory_need(bytes);
    if (page == NULL)
      MZ_STACK_PUSH(visits->used, index);
    visits->page_bytes += bytes - (page != NULL ? measure_page(visits, before) : 0);
    page = visits->pages[index] = page != NULL ? g_realloc(page, bytes) : g_malloc0(bytes);
  }
  page->held = held;
  MzRecord *record = mz_visits_find(visits, state, side);
  if (!visits->has_counts)
    memmove(record + 1, record, (page->records + count - record) * sizeof *record);
  *record = (MzRecord){0};
  return record;
}
