/* What a search knows about each cell, in one 64-bit word. From the top bit down:
 *
 *   stamp (8)   which query wrote it, so that a new query need not clear the table
 *   closed (1)
 *   g (52)      subtracted from all ones
 *   arrival (3) the direction of the move from the parent
 *
 * A higher word is therefore better news, and one comparison tells whether an offer beats
 * whatever is there: nothing, an earlier query's word, a dearer path or a closed cell. */
#pragma once

#include "mz-problem.h"

typedef guint64 MzNode;

#define MZ_NODE_ARRIVAL_BITS 3
#define MZ_NODE_G_MASK ((G_GUINT64_CONSTANT(1) << 52) - 1)
#define MZ_NODE_CLOSED (G_GUINT64_CONSTANT(1) << 55)
#define MZ_NODE_FIRST_STAMP (G_GUINT64_CONSTANT(1) << 56)

typedef struct {
  MzNode *words; /* indexed by cell */
  gsize margin;  /* spare words at each end, so that any neighbour of any cell can be read */
  gsize length;  /* margins included */
  MzNode stamp;
} MzNodes;

void mz_nodes_init(MzNodes *nodes, const MzGrid *grid);
void mz_nodes_clear(MzNodes *nodes);
void mz_nodes_unshare(MzNodes *nodes);
gsize mz_nodes_measure(const MzNodes *nodes);

/* Forgets every cell. Call it before each query, the first included. */
void mz_nodes_forget(MzNodes *nodes);

/* The word of an open cell at this g, without its arrival. It is greater than a cell's present
 * word just when the cell is unknown, or open with a strictly higher g. */
static inline MzNode mz_nodes_offer(const MzNodes *nodes, MzCost g) {
  return nodes->stamp | (MZ_NODE_G_MASK - (guint64)g) << MZ_NODE_ARRIVAL_BITS;
}

static inline gboolean mz_nodes_knows(const MzNodes *nodes, MzCell cell) {
  return nodes->words[cell] >= nodes->stamp;
}

static inline MzCost mz_node_g(MzNode node) {
  return (MzCost)(MZ_NODE_G_MASK - (node >> MZ_NODE_ARRIVAL_BITS & MZ_NODE_G_MASK));
}

static inline MzDirection mz_node_arrival(MzNode node) {
  return (MzDirection)(node & (MZ_DIRECTIONS - 1));
}

static inline MzCell mz_nodes_parent(const MzNodes *nodes, const MzBoard *board, MzCell cell) {
  const MzNode node = nodes->words[cell];
  return mz_node_g(node) == 0 ? MZ_NO_CELL : cell - board->offsets[mz_node_arrival(node)];
}
