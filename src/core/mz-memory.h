/* Running out of memory without aborting. GLib aborts when an allocation fails, so whatever grows
 * with the input is claimed first, and then allocated as usual. A claim is granted only if the
 * system could supply it on top of every other claim, of any thread, and of a reserve for the small
 * allocations that nobody checks. */
#pragma once

#include <glib.h>

/* Bytes that were promised and may not be allocated yet. Starts zeroed. */
typedef struct {
  gsize bytes;
} MzClaim;

/* Call it first in main(), before any thread starts. */
void mz_memory_init(void);

/* Replaces the claim, or fails with MZ_ERROR_MEMORY and leaves it empty. Hold it until the memory
 * is allocated and little longer, since from then on those bytes count twice. */
gboolean mz_memory_claim(MzClaim *claim, gsize bytes, GError **error);
void mz_claim_clear(MzClaim *claim);

/* Whether a claim would be granted now. */
gboolean mz_memory_check(gsize bytes, GError **error);

/* Sets MZ_ERROR_MEMORY and returns FALSE, for the callers of what just returns NULL. */
gboolean mz_memory_fail(GError **error);

/* Claims the array's growth, if it must grow, and appends. */
gboolean mz_bytes_append(GByteArray *bytes, gconstpointer data, gsize length, GError **error);

/* As g_malloc0_n(), for a table that a search jumps about in. With huge pages, where the kernel has
 * them, it spends far less time on faults and address translation. */
gpointer mz_memory_new_table(gsize count, gsize item_size);

/* As g_memdup2(), but pages that hold only zeros cost the copy no memory. */
gpointer mz_memory_copy_sparse(gconstpointer data, gsize size);

/* As g_free(), for a block that may be very large, through mz_memory_release(). The kernel keeps
 * every thread from mapping memory while it takes a block back, so the pages go a slice at a time.
 */
void mz_memory_free(gpointer block);

/* Calls `destroy`, on another thread if freeing about so many bytes would stall the main loop. */
void mz_memory_release(gpointer data, GDestroyNotify destroy, gsize bytes);

/* For inner loops, where passing a failure up would cost time at every step. The work ends at once,
 * and the attempt fails, at the first mz_memory_need() that is refused. No cleanup runs on the way
 * out, so at each such call all that the work owns must be reachable from `data`, and fit to free.
 * Attempts may nest. */
gboolean mz_memory_attempt(void (*work)(gpointer data), gpointer data, GError **error);

/* Replaces the claim of this thread's innermost attempt. Outside an attempt it does nothing. */
void mz_memory_need(gsize bytes);

/* Ends the innermost attempt, which there must be, as a refusal would. */
G_NORETURN void mz_memory_give_up(void);

/* Appends an element of this size. A large GArray's growth, which comes at each power of two, is
 * needed first. */
static inline void mz_array_append(GArray *array, gconstpointer element, gsize size) {
  const gsize last_byte = array->len * size - 1;
  if (G_UNLIKELY(array->len > 1024) && (last_byte ^ (last_byte + size)) > last_byte)
    mz_memory_need(2 * (last_byte + size));
  g_array_append_vals(array, element, 1);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzClaim, mz_claim_clear)
