#include "mz-nodes.h"

#include "mz-memory.h"

#include <string.h>

void mz_nodes_init(MzNodes *nodes, const MzSearch *search) {
  const MzSpace *space = search->problem.space;
  nodes->margin = space->columns + 1;
  nodes->length = space->state_count + 2 * nodes->margin;
  mz_memory_need(mz_nodes_measure(nodes));
  /* Zeroed pages cost nothing until a search touches them. */
  MzNode *table = search->is_watched ? g_new0(MzNode, nodes->length)
                                     : mz_memory_new_table(nodes->length, sizeof(MzNode));
  nodes->words = table + nodes->margin;
  nodes->stamp = 0;
}

void mz_nodes_clear(MzNodes *nodes) {
  if (nodes->words != NULL)
    mz_memory_free(nodes->words - nodes->margin);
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
