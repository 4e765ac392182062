/* Steering a search whose open list is a heap. */
#pragma once

#include "mz-steering.h"

typedef struct {
  MzState state;
  MzState parent;
  MzNodeId parent_node;
} MzOpenNode;

/* Says what an entry stands for. FALSE if it has gone stale. */
typedef gboolean (*MzEntryReader)(const MzSearch *search, const MzHeapEntry *entry,
                                  MzOpenNode *node);

/* As mz_search_visit(). A candidate's place is for mz_heap_promote(). */
void mz_ties_visit(const MzSearch *search, MzHeap *open, MzEntryReader read, MzVisitor visitor,
                   gpointer data);
