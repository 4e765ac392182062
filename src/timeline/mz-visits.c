#include "mz-visits.h"

#include "mz-memory.h"

static gsize measure_page(const MzVisits *visits) {
  return sizeof(MzRecord) * MZ_PAGE_STATES << visits->has_counts;
}

void mz_visits_init(MzVisits *visits, gsize page_count, gboolean has_counts) {
  *visits = (MzVisits){.has_counts = has_counts,
                       .page_count = page_count,
                       .pages = g_new0(MzRecord *, 2 * page_count)};
}

void mz_visits_clear(MzVisits *visits) {
  for (gsize i = 0; i < visits->used.length; i++)
    g_free(visits->pages[visits->used.items[i]]);
  g_free(visits->pages);
  g_free(visits->used.items);
}

void mz_visits_unshare(MzVisits *visits) {
  MzRecord *const *shared = visits->pages;
  visits->pages = g_new0(MzRecord *, 2 * visits->page_count);
  MZ_STACK_UNSHARE(visits->used);
  for (gsize i = 0; i < visits->used.length; i++)
    visits->pages[visits->used.items[i]] =
        g_memdup2(shared[visits->used.items[i]], measure_page(visits));
}

gsize mz_visits_measure(const MzVisits *visits) {
  return visits->used.length * measure_page(visits) + MZ_STACK_BYTES(visits->used);
}

MzRecord *mz_visits_add(MzVisits *visits, MzState state, MzSide side) {
  const gsize index = side * visits->page_count + state / MZ_PAGE_STATES;
  mz_memory_need(measure_page(visits));
  MZ_STACK_PUSH(visits->used, index);
  visits->pages[index] = g_malloc0(measure_page(visits));
  return mz_visits_find(visits, state, side);
}
