/* What a search knows about each state, in one 64-bit word. From the top bit down:
 *
 *   stamp (8)   which query wrote it, so that a new query need not clear the table
 *   closed (1)
 *   g (52)      subtracted from all ones
 *   arrival (3) on a lattice, the move from the parent
 *
 * A higher word is therefore better news, and one comparison tells whether an offer beats
 * whatever is there: nothing, an earlier query's word, a dearer path or a closed state. */
#pragma once

#include "mz-search.h"

typedef guint64 MzNode;

#define MZ_NODE_ARRIVAL_BITS 3
#define MZ_NODE_G_MASK ((G_GUINT64_CONSTANT(1) << 52) - 1)
#define MZ_NODE_CLOSED (G_GUINT64_CONSTANT(1) << 55)
#define MZ_NODE_FIRST_STAMP (G_GUINT64_CONSTANT(1) << 56)

typedef struct {
  MzNode *words; /* indexed by state */
  gsize margin;  /* spare words at each end, so that any neighbour of any state can be read */
  gsize length;  /* margins included */
  MzNode stamp;
} MzNodes;

void mz_nodes_init(MzNodes *nodes, const MzSearch *search);
void mz_nodes_clear(MzNodes *nodes);
void mz_nodes_unshare(MzNodes *nodes);
gsize mz_nodes_measure(const MzNodes *nodes);

/* Forgets every state. Call it before each query, the first included. */
void mz_nodes_forget(MzNodes *nodes);

/* The word of an open state at this g, without its arrival. It is greater than a state's present
 * word just when the state is unknown, or open with a strictly higher g. */
static inline MzNode mz_nodes_offer(const MzNodes *nodes, MzCost g) {
  return nodes->stamp | (MZ_NODE_G_MASK - (guint64)g) << MZ_NODE_ARRIVAL_BITS;
}

/* What a cost takes off a word. */
static inline MzNode mz_node_drop(MzCost cost) {
  return (MzNode)cost << MZ_NODE_ARRIVAL_BITS;
}

static inline gboolean mz_nodes_knows(const MzNodes *nodes, MzState state) {
  return nodes->words[state] >= nodes->stamp;
}

static inline MzCost mz_node_g(MzNode node) {
  return (MzCost)(MZ_NODE_G_MASK - (node >> MZ_NODE_ARRIVAL_BITS & MZ_NODE_G_MASK));
}

static inline MzDirection mz_node_arrival(MzNode node) {
  return (MzDirection)(node & (MZ_DIRECTIONS - 1));
}
