#include "mz-index.h"

enum {
  FIRST_SLOTS = 8,
  SLOTS_AHEAD = 16,
};

static gsize measure_part(const MzIndexPart *part) {
  return part->slots != NULL ? (part->mask + 1) * sizeof *part->slots : 0;
}

void mz_index_clear(MzIndex *index) {
  for (gsize i = 0; i < G_N_ELEMENTS(index->parts); i++)
    g_free(index->parts[i].slots);
  *index = (MzIndex){0};
}

void mz_index_unshare(MzIndex *index) {
  for (MzIndexPart *part = index->parts; part < index->parts + G_N_ELEMENTS(index->parts); part++)
    part->slots = g_memdup2(part->slots, measure_part(part));
}

void mz_index_grow(MzIndex *index, MzIndexPart *part, MzItems items) {
  const guint32 count = measure_part(part) / sizeof *part->slots;
  const guint32 mask = MAX(2 * count, FIRST_SLOTS) - 1;
  mz_memory_need(2 * measure_part(part));
  guint32 *slots = g_new0(guint32, mask + 1);
  for (guint32 i = 0; i < count; i++) {
    if (i + SLOTS_AHEAD < count && part->slots[i + SLOTS_AHEAD] != 0)
      __builtin_prefetch((const char *)items.first +
                         mz_slot_get(&part->slots[i + SLOTS_AHEAD]) * items.stride);
    if (part->slots[i] == 0)
      continue;
    guint32 at = mz_index_hash(mz_items_get(items, mz_slot_get(&part->slots[i]))) & mask;
    while (slots[at] != 0)
      at = (at + 1) & mask;
    slots[at] = part->slots[i];
  }
  index->bytes += (mask + 1 - count) * sizeof *slots;
  g_free(part->slots);
  *part = (MzIndexPart){slots, mask, part->used};
}
