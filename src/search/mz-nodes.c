#include "mz-nodes.h"

#include "mz-memory.h"

#include <string.h>
#include <sys/mman.h>

/* A search jumps from row to row, and on a large grid each row lies in pages of its own. With huge
 * pages, where the kernel has them, it spends far less time on faults and address translation. */
static void ask_for_huge_pages(gpointer memory, gsize size) {
  const gsize huge_page = 2 << 20;
  const gsize skipped = -(guintptr)memory % huge_page;
  if (size > 2 * huge_page)
    madvise((char *)memory + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
}

void mz_nodes_init(MzNodes *nodes, const MzSpace *space) {
  nodes->margin = space->columns + 1;
  nodes->length = space->state_count + 2 * nodes->margin;
  mz_memory_need(mz_nodes_measure(nodes));
  /* Zeroed pages cost nothing until a search touches them. */
  nodes->words = g_new0(MzNode, nodes->length) + nodes->margin;
  nodes->stamp = 0;
  ask_for_huge_pages(nodes->words - nodes->margin, mz_nodes_measure(nodes));
}

void mz_nodes_clear(MzNodes *nodes) {
  if (nodes->words != NULL)
    g_free(nodes->words - nodes->margin);
}

void mz_nodes_unshare(MzNodes *nodes) {
  MzNode *copy = g_memdup2(nodes->words - nodes->margin, mz_nodes_measure(nodes));
  nodes->words = copy + nodes->margin;
}

gsize mz_nodes_measure(const MzNodes *nodes) {
  return nodes->length * sizeof(MzNode);
}

void mz_nodes_forget(MzNodes *nodes) {
  nodes->stamp += MZ_NODE_FIRST_STAMP;
  if (nodes->stamp == 0) {
    memset(nodes->words - nodes->margin, 0, mz_nodes_measure(nodes));
    nodes->stamp = MZ_NODE_FIRST_STAMP;
  }
}
