/* Where the nodes of a forest lie from left to right: as close as they can without meeting, each
 * parent midway between its outer children, and small subtrees spread evenly between large ones. */
#pragma once

#include "mz-heap.h"

typedef struct {
  MzNodeId parent; /* an earlier node, or MZ_NO_NODE */
  double width;    /* with the gap to its neighbours */
  double x;        /* the result: its middle */
} MzTidyNode;

/* In linear time. Siblings keep their order, and the first root is at 0. */
void mz_tidy_arrange(MzTidyNode *nodes, guint count);
