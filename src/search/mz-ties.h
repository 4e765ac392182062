/* Steering a search whose open list is a heap. */
#pragma once

#include "mz-search.h"

typedef struct {
  MzState state;
  MzState parent;
  MzNodeId parent_node;
} MzOpenNode;

/* Says what an entry stands for. FALSE if it has gone stale. */
typedef gboolean (*MzEntryReader)(const MzSearch *search, const MzHeapEntry *entry,
                                  MzOpenNode *node);

/* As mz_search_list_choices() and mz_search_steer(). */
void mz_ties_list(const MzSearch *search, MzHeap *open, MzEntryReader read, MzChoices *choices);
void mz_ties_break(const MzSearch *search, MzHeap *open, MzEntryReader read, MzState state);
