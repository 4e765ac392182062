#include "mz-sparse.h"

#include <string.h>

enum {
  LARGEST_SLAB = 32 << 20
};

void mz_sparse_init(MzSparse *table, const MzSpace *space, gsize width) {
  *table = (MzSparse){.space = space, .width = width, .page_count = mz_sparse_count_pages(space)};
  table->pages = g_new0(MzSparsePage *, 2 * table->page_count);
}

void mz_sparse_clear(MzSparse *table) {
  for (gsize i = 0; i < table->slabs.length; i++)
    mz_memory_free(table->slabs.items[i]);
  g_free(table->slabs.items);
  g_free(table->pages);
  g_free(table->used.items);
}

static MzSparsePage *cut_page(MzSparse *table, gsize bytes) {
  MzSparsePage *page = (MzSparsePage *)table->spare;
  table->spare += bytes;
  table->spare_bytes -= bytes;
  return page;
}

void mz_sparse_unshare(MzSparse *table) {
  MzSparsePage *const *shared = table->pages;
  table->pages = g_new0(MzSparsePage *, 2 * table->page_count);
  MZ_STACK_UNSHARE(table->used);
  table->spare = g_malloc(table->bytes);
  table->spare_bytes = table->bytes;
  table->slabs.items = g_memdup2(&table->spare, sizeof table->spare);
  table->slabs.length = table->slabs.capacity = 1;
  for (gsize i = 0; i < table->used.length; i++) {
    const guint32 index = table->used.items[i];
    table->pages[index] =
        memcpy(cut_page(table, shared[index]->bytes), shared[index], shared[index]->bytes);
  }
}

gsize mz_sparse_measure(const MzSparse *table) {
  return 2 * table->page_count * sizeof(MzSparsePage *) + table->bytes +
         MZ_STACK_BYTES(table->used);
}

/* Returns how many slots the page that begins at this state needs. */
static gsize assign_slots(const MzSpace *space, MzState first, guint8 *slots) {
  const gsize states = MIN(MZ_PAGE_STATES, space->state_count - first);
  guint8 is_floor[MZ_PAGE_STATES] = {0};
  if (space->columns > 0)
    memcpy(is_floor, space->lattice.weights + first, states);
  else
    memset(is_floor, TRUE, states);
  guint floors = 0;
  for (gsize i = 0; i < MZ_PAGE_STATES; i++) {
    slots[i] = floors;
    floors += is_floor[i] != 0;
  }
  for (gsize i = 0; i < MZ_PAGE_STATES; i++)
    slots[i] = is_floor[i] != 0 ? slots[i] : floors;
  return MIN(floors + 1, MZ_PAGE_STATES);
}

/* Each adds half as much again. */
static void add_slab(MzSparse *table, gsize least) {
  const gsize bytes = CLAMP(table->bytes / 2, least, LARGEST_SLAB);
  MZ_STACK_RESERVE(table->slabs, 1);
  mz_memory_need(bytes);
  table->spare = g_malloc(bytes);
  table->spare_bytes = bytes;
  MZ_STACK_PUSH(table->slabs, table->spare);
}

void mz_sparse_add_page(MzSparse *table, MzState state, MzSide side) {
  guint8 slots[MZ_PAGE_STATES];
  const gsize count = assign_slots(table->space, state - state % MZ_PAGE_STATES, slots);
  const gsize bytes = sizeof(MzSparsePage) + count * table->width * sizeof(guint64);
  const gsize index = side * table->page_count + state / MZ_PAGE_STATES;
  MZ_STACK_RESERVE(table->used, 1);
  if (table->spare_bytes < bytes)
    add_slab(table, bytes);
  MZ_STACK_PUSH(table->used, index);
  MzSparsePage *page = table->pages[index] = memset(cut_page(table, bytes), 0, bytes);
  memcpy(page->slots, slots, sizeof slots);
  page->bytes = bytes;
  table->bytes += bytes;
}
