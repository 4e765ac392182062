/* A sparse table of 64-bit words, in pages that are made when they are first written. */
#pragma once

#include "mz-stack.h"

enum {
  MZ_PAGE_STATES = 256
};

typedef struct {
  gsize count;
  guint64 **pages;
  MZ_STACK(guint32) used; /* the indexes of those that exist */
} MzSparse;

void mz_sparse_init(MzSparse *table, gsize count);
void mz_sparse_clear(MzSparse *table);
/* Turns a bytewise copy into one that owns its memory. */
void mz_sparse_unshare(MzSparse *table);
gsize mz_sparse_measure(const MzSparse *table);

/* Makes a page that does not exist yet. */
guint64 *mz_sparse_add_page(MzSparse *table, gsize index);

/* 0 until it is written. */
static inline guint64 mz_sparse_get(const MzSparse *table, gsize place) {
  const guint64 *page = table->pages[place / MZ_PAGE_STATES];
  return page != NULL ? page[place % MZ_PAGE_STATES] : 0;
}

/* Call it in an mz_memory_attempt(). */
static inline void mz_sparse_set(MzSparse *table, gsize place, guint64 word) {
  guint64 *page = table->pages[place / MZ_PAGE_STATES];
  if (G_UNLIKELY(page == NULL))
    page = mz_sparse_add_page(table, place / MZ_PAGE_STATES);
  page[place % MZ_PAGE_STATES] = word;
}
