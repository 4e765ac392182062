#include "mz-sparse.h"

#define PAGE_BYTES (MZ_PAGE_STATES * sizeof(guint64))

void mz_sparse_init(MzSparse *table, gsize count) {
  *table = (MzSparse){.count = count, .pages = g_new0(guint64 *, count)};
}

void mz_sparse_clear(MzSparse *table) {
  for (gsize i = 0; i < table->used.length; i++)
    g_free(table->pages[table->used.items[i]]);
  g_free(table->pages);
  g_free(table->used.items);
}

void mz_sparse_unshare(MzSparse *table) {
  guint64 *const *shared = table->pages;
  table->pages = g_new0(guint64 *, table->count);
  MZ_STACK_UNSHARE(table->used);
  for (gsize i = 0; i < table->used.length; i++)
    table->pages[table->used.items[i]] = g_memdup2(shared[table->used.items[i]], PAGE_BYTES);
}

gsize mz_sparse_measure(const MzSparse *table) {
  return table->count * sizeof(guint64 *) + table->used.length * PAGE_BYTES +
         MZ_STACK_BYTES(table->used);
}

guint64 *mz_sparse_add_page(MzSparse *table, gsize index) {
  mz_memory_need(PAGE_BYTES);
  MZ_STACK_PUSH(table->used, index);
  return table->pages[index] = g_malloc0(PAGE_BYTES);
}
