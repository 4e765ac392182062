/* Where the nodes of a search tree lie, in points, and views of that. A layout may keep places for
 * nodes that are still to come, so that the rest stay still while the tree grows. */
#pragma once

#include "mz-drawing.h"
#include "mz-tree.h"

enum {
  MZ_TREE_VALUES_SIZE = 4 * MZ_NUMBER_SIZE + 16,
  MZ_TREE_VALUES_HEIGHT = 18, /* the foot of a node, which holds them */
  MZ_TREE_PADDING = 4,
};

#define MZ_TREE_ZOOM_FOR_VALUES 0.55
#define MZ_TREE_ZOOM_FOR_NAMES 0.3

/* A node's box, and enough to tell which node it is for. */
typedef struct {
  double x; /* its middle */
  double y; /* its top */
  double width;
  double height;
  MzState state;
  MzCost g;
  MzNodeId parent;
} MzTreePlace;

typedef struct {
  const MzTreeBody *body; /* or NULL */
  MzRect bounds;          /* with a margin */
  guint count;
  MzTreePlace places[];
} MzTreeLayout;

/* How many of the tree's nodes to lay out so that they seldom move. Past `least` it changes only as
 * their number doubles, and so never leaves more gaps than nodes. */
guint mz_tree_count_places(const MzTree *tree, guint least);

/* Of the first `count` nodes, which may reach to those that are planned. Free it with g_free(). */
MzTreeLayout *mz_tree_layout_new(const MzTree *tree, guint count, const MzTreeBody *body);

/* How many of its first places are for the tree's first nodes. */
guint mz_tree_layout_match(const MzTreeLayout *layout, const MzTree *tree);

/* What the search goes by, such as "140+253=393". Returns the buffer, of MZ_TREE_VALUES_SIZE. */
const char *mz_tree_write_values(const MzTree *tree, MzNodeId node, char *buffer);

/* Such as "Iteration 2, threshold 393"; or NULL for the one whole tree of a run. */
char *mz_tree_dup_title(const MzTree *tree);

/* A place is at x + across × its x, and y + down × its y. Those two scales are the zoom, unless
 * there is room to spread the nodes, as for the few levels of a very wide tree. */
typedef struct {
  double zoom;
  double across;
  double down;
  double x;
  double y;
} MzTreeView;

/* The zoom at which all of the layout just fits. */
double mz_tree_layout_fit(const MzTreeLayout *layout, double width, double height);

/* At this zoom, in the middle of the top of an area, and spread to no greater scale than `spread`.
 */
MzTreeView mz_tree_view_make(const MzTreeLayout *layout, double zoom, double spread, MzRect area);

static inline MzRect mz_tree_view_locate(const MzTreeView *view, const MzTreePlace *place) {
  return (MzRect){view->x + view->across * place->x - view->zoom * place->width / 2,
                  view->y + view->down * place->y, view->zoom * place->width,
                  view->zoom * place->height};
}

/* Which of the first `count` nodes is at or very near a position; or MZ_NO_NODE. */
MzNodeId mz_tree_view_hit(const MzTreeView *view, const MzTreeLayout *layout, guint count, double x,
                          double y);
