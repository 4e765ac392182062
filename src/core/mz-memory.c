#include "mz-memory.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <malloc.h>
#include <setjmp.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>

enum {
  /* Each thread's stack takes 8 MiB of it, and Pango starts several threads at once. */
  RESERVE = 96 << 20,
  /* Smaller claims are added up, and checked each time that they come to this. They may use half of
   * the reserve, so that small mazes still work beside one that has taken all it can. */
  SMALL = 1 << 20,
  LARGEST_HEAP_BLOCK = 16 << 20,
  LARGEST_QUICK_FREE = 8 << 20,
};

typedef struct {
  jmp_buf exit;
  MzClaim claim;
} Attempt;

static GMutex mutex;
static gsize claimed; /* by all threads, under the mutex */

static _Thread_local gsize unchecked;
static _Thread_local Attempt *innermost;

void mz_memory_init(void) {
#ifdef M_ARENA_MAX
  /* Left to itself, glibc soon serves blocks of up to 32 MiB from the heap, where they must be
   * cleared and copied at once, and leave holes that small blocks then break up. */
  mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK);
  mallopt(M_TRIM_THRESHOLD, 2 * LARGEST_HEAP_BLOCK);
  /* It gives each thread a heap of its own, which takes 64 MiB of address space unclaimed. */
  struct rlimit limit;
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    mallopt(M_ARENA_MAX, 1);
#endif
}

/* Pages that are never touched cost nothing, but count against every limit that malloc() meets. */
static gboolean can_map(gsize bytes) {
  void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return pages != MAP_FAILED && munmap(pages, bytes) == 0;
}

gboolean mz_memory_fail(GError **error) {
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_MEMORY, _("There is not enough memory for this."));
  return FALSE;
}

gboolean mz_memory_claim(MzClaim *claim, gsize bytes, GError **error) {
  mz_claim_clear(claim);
  if (bytes < SMALL - unchecked) {
    unchecked += bytes;
    return TRUE;
  }
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
  gsize total = claimed + (bytes < SMALL ? RESERVE / 2 : RESERVE);
  if (!g_size_checked_add(&total, total, bytes) || !can_map(total))
    return mz_memory_fail(error);
  unchecked = 0;
  claimed += bytes;
  claim->bytes = bytes;
  return TRUE;
}

void mz_claim_clear(MzClaim *claim) {
  if (claim->bytes == 0)
    return;
  g_mutex_lock(&mutex);
  claimed -= claim->bytes;
  g_mutex_unlock(&mutex);
  claim->bytes = 0;
}

gboolean mz_memory_check(gsize bytes, GError **error) {
  g_auto(MzClaim) claim = {0};
  return mz_memory_claim(&claim, bytes, error);
}

gboolean mz_bytes_append(GByteArray *bytes, gconstpointer data, gsize length, GError **error) {
  const gsize total = bytes->len + length;
  const gboolean grows = g_bit_storage(total - 1) != g_bit_storage((gsize)bytes->len - 1);
  g_auto(MzClaim) claim = {0};
  if (grows && !mz_memory_claim(&claim, 2 * total, error))
    return FALSE;
  g_byte_array_append(bytes, data, (guint)length);
  return TRUE;
}

static void free_in_slices(gpointer block) {
  const gsize size = malloc_usable_size(block);
  const gsize first = LARGEST_QUICK_FREE - GPOINTER_TO_SIZE(block) % LARGEST_QUICK_FREE;
  for (gsize at = first; size > LARGEST_HEAP_BLOCK && at + LARGEST_QUICK_FREE <= size;
       at += LARGEST_QUICK_FREE)
    madvise((char *)block + at, LARGEST_QUICK_FREE, MADV_DONTNEED);
  g_free(block);
}

void mz_memory_free(gpointer block) {
  if (block != NULL)
    mz_memory_release(block, free_in_slices, malloc_usable_size(block));
}

typedef struct {
  gpointer data;
  GDestroyNotify destroy;
} Release;

static void release_in_thread(gpointer data, gpointer unused G_GNUC_UNUSED) {
  g_autofree Release *release = data;
  release->destroy(release->data);
}

void mz_memory_release(gpointer data, GDestroyNotify destroy, gsize bytes) {
  static GThreadPool *pool; /* of one thread, which leaves the other cores alone */
  /* Where memory is short, whatever comes next will need these bytes at once. */
  if (bytes <= LARGEST_QUICK_FREE || !g_main_context_is_owner(g_main_context_default()) ||
      !mz_memory_check(2 * bytes, NULL)) {
    destroy(data);
    return;
  }
  if (pool == NULL)
    pool = g_thread_pool_new(release_in_thread, NULL, 1, FALSE, NULL);
  g_thread_pool_push(pool, g_memdup2(&(Release){data, destroy}, sizeof(Release)), NULL);
}

/* A function of its own, as a jump spoils the locals of the one that called setjmp(). */
static gboolean run(Attempt *attempt, void (*work)(gpointer data), gpointer data) {
  if (setjmp(attempt->exit) != 0)
    return FALSE;
  work(data);
  return TRUE;
}

gboolean mz_memory_attempt(void (*work)(gpointer data), gpointer data, GError **error) {
  Attempt *outer = innermost;
  Attempt attempt;
  attempt.claim = (MzClaim){0};
  innermost = &attempt;
  const gboolean done = run(&attempt, work, data);
  innermost = outer;
  mz_claim_clear(&attempt.claim);
  return done || mz_memory_fail(error);
}

void mz_memory_need(gsize bytes) {
  if (innermost != NULL && !mz_memory_claim(&innermost->claim, bytes, NULL))
    mz_memory_give_up();
}

void mz_memory_give_up(void) {
  g_assert(innermost != NULL);
  longjmp(innermost->exit, 1);
}

gpointer mz_memory_copy_sparse(gconstpointer data, gsize size) {
  static const guint8 blank[4096] = {0};
  guint8 *copy = g_malloc0(size);
  for (gsize at = 0; at < size; at += sizeof blank) {
    const gsize length = MIN(sizeof blank, size - at);
    if (memcmp((const guint8 *)data + at, blank, length) != 0)
      memcpy(copy + at, (const guint8 *)data + at, length);
  }
  return copy;
}

gpointer mz_memory_new_table(gsize count, gsize item_size) {
  const gsize huge_page = 2 << 20;
  const gsize size = count * item_size;
  char *table = g_malloc0_n(count, item_size);
  const gsize skipped = -(guintptr)table % huge_page;
  if (size > 2 * huge_page)
    madvise(table + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
  return table;
}
