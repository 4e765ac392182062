/* The search tree. A record of a run is a second fold over its events, which notes the steps at
 * which things happened to each node, so the tree of any step is only a filter. The record is
 * bounded: past its end a tree is the current path and its siblings, worked out from the picture.
 */
#pragma once

#include "mz-picture.h"

enum {
  MZ_TREE_MOST_NODES = 4000,     /* in one tree */
  MZ_TREE_MOST_RECORDED = 40000, /* in those of all iterations */
  MZ_TREE_MOST_LEVELS = 100,     /* of a path that stands in for its tree */
  MZ_TREE_MOST_SIBLINGS = 16,    /* on either side of a node of such a path */
};

typedef enum {
  MZ_TREE_WAITING, /* a depth-first search has not tried it yet */
  MZ_TREE_OPEN,
  MZ_TREE_EXPANDED,
  MZ_TREE_CUT_OFF,
  MZ_TREE_SKIPPED, /* the table had as cheap a way to its state */
  MZ_TREE_TRIED,   /* in a partial tree: expanded or skipped, and left behind */
  MZ_TREE_GOAL,    /* a path ends here, or two halves of one meet */
} MzTreeLook;

typedef struct {
  MzState state;
  MzCost g;
  MzCost h;
  guint64 order;   /* the step that expanded it; 0 if none has, or if a partial tree cannot tell */
  MzNodeId parent; /* its place in the tree, always an earlier one; MZ_NO_NODE for the first ones */
  MzSide side;
  MzTreeLook look;
  gboolean is_replaced; /* a later node is a cheaper way to its state */
  gboolean is_on_path;  /* to the current node, or on the path that was found */
} MzTreeNode;

/* The tree of one step: for a search that starts afresh in each iteration, that iteration's. A
 * search from both ends has a root for each end. Siblings are in the order of their making. */
typedef struct {
  MzProblem problem;
  MzTreeNode *nodes;
  guint count;      /* at least 1 */
  guint planned;    /* `nodes` goes on to here with those that later steps make */
  MzNodeId current; /* that the step took, or MZ_NO_NODE */
  guint64 step;
  MzStatus status;
  guint64 first_step; /* that expanded its root */
  guint iteration;    /* from 1; or 0 if the search has just one tree, or has not begun */
  MzCost threshold;
  gboolean is_partial; /* it has only a path and its siblings */
  gboolean is_topless; /* and only the end of that path */
  gboolean conceals;   /* set by its owner, to keep its values from a student */
} MzTree;

typedef struct MzTreeRecord MzTreeRecord;

/* Runs the search until it ends or outgrows the limits. As making any search does, that takes time
 * in proportion to the world. */
MzTreeRecord *mz_tree_record_new(const MzProblem *problem, GError **error);
void mz_tree_record_free(MzTreeRecord *record);

/* Whether it goes on to the end of the run. */
gboolean mz_tree_record_is_whole(const MzTreeRecord *record);

/* The trees that it has, and one of them as it last was. */
guint mz_tree_record_count(const MzTreeRecord *record);
MzTree *mz_tree_record_get(const MzTreeRecord *record, guint index);

/* The tree at the picture's step. The record is of the same run; without one the tree is partial.
 */
MzTree *mz_tree_new(const MzTreeRecord *record, const MzPicture *picture);
void mz_tree_free(MzTree *tree);

/* As mz_tree_new() without a record. */
MzTree *mz_tree_new_partial(const MzPicture *picture);

/* A node's place in the order of expansion, which each tree counts afresh; or 0. */
static inline guint64 mz_tree_number_node(const MzTree *tree, MzNodeId node) {
  return tree->nodes[node].order > 0 ? tree->nodes[node].order - tree->first_step + 1 : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzTreeRecord, mz_tree_record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzTree, mz_tree_free)
