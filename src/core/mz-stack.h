/* A typed array for inner loops, where a call into GArray for each element would cost too much. It
 * starts zeroed, grows through mz_memory_need(), and is freed by g_free() of its items. */
#pragma once

#include "mz-memory.h"

#define MZ_STACK(type)                                                                             \
  struct {                                                                                         \
    __typeof__(type) *items;                                                                       \
    gsize length;                                                                                  \
    gsize capacity;                                                                                \
  }

gpointer mz_stack_grow(gpointer items, gsize *capacity, gsize wanted, gsize item_size);

/* Makes room for so many more items. */
#define MZ_STACK_RESERVE(stack, more)                                                              \
  (G_UNLIKELY((stack).length + (more) > (stack).capacity)                                          \
       ? (void)((stack).items = mz_stack_grow((stack).items, &(stack).capacity,                    \
                                              (stack).length + (more), sizeof *(stack).items))     \
       : (void)0)

#define MZ_STACK_PUSH(stack, ...)                                                                  \
  (MZ_STACK_RESERVE(stack, 1), (stack).items[(stack).length++] = (__VA_ARGS__))

#define MZ_STACK_TOP(stack) ((stack).items[(stack).length - 1])
#define MZ_STACK_BYTES(stack) ((stack).length * sizeof *(stack).items)

/* Turns a bytewise copy into one that owns its items. */
#define MZ_STACK_UNSHARE(stack)                                                                    \
  ((stack).items = g_memdup2((stack).items, MZ_STACK_BYTES(stack)),                                \
   (stack).capacity = (stack).length)
