/* A search tree for someone who does not see it: its nodes in words, and the way between them. */
#pragma once

#include "mz-tree-layout.h"

/* Sentences on a node, or with MZ_NO_NODE on the whole tree. */
char *mz_tree_read(const MzTree *tree, MzNodeId id);

/* North is the parent, south a child, and west and east the next nodes of the same level. Where
 * there is none, it is the node itself. */
MzNodeId mz_tree_walk(const MzTree *tree, const MzTreeLayout *layout, MzNodeId from,
                      MzDirection direction);
