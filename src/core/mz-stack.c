#include "mz-stack.h"

enum {
  FIRST_CAPACITY = 64
};

gpointer mz_stack_grow(gpointer items, gsize *capacity, gsize wanted, gsize item_size) {
  const gsize grown = MAX(MAX(2 * *capacity, wanted), FIRST_CAPACITY);
  mz_memory_need(grown * item_size);
  *capacity = grown;
  return g_realloc_n(items, grown, item_size);
}
