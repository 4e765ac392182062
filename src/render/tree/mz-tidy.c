#include "mz-tidy.h"

/* The two ends of one level of a subtree. */
typedef struct {
  double ends[2];
} Span;

typedef struct {
  GArray *spans; /* the deepest first, so that a parent can take them over and add its own */
  double shift;  /* to add to each, for its distance from the subtree's root */
  GArray *children;
} Subtree;

static Span *get_span(const Subtree *subtree, guint depth) {
  return &g_array_index(subtree->spans, Span, subtree->spans->len - 1 - depth);
}

static MzNodeId get_child(const Subtree *subtree, guint index) {
  return g_array_index(subtree->children, MzNodeId, index);
}

/* Packs the children from the left (0) or the right (1), and adds half of each place to its x. No
 * two of them reach below `depth`. */
static void pack(MzTidyNode *nodes, const Subtree *subtrees, const Subtree *parent, guint depth,
                 int from) {
  const guint count = parent->children->len;
  const double sign = from == 0 ? 1 : -1;
  g_autofree double *edge = g_new0(double, depth + 1);
  guint reached = 0;
  for (guint i = 0; i < count; i++) {
    const MzNodeId id = get_child(parent, from == 0 ? i : count - 1 - i);
    const Subtree *child = &subtrees[id];
    const guint levels = MIN(child->spans->len, depth);
    double place = 0;
    for (guint level = 0; level < MIN(levels, reached); level++)
      place = MAX(place, edge[level] - sign * (get_span(child, level)->ends[from] + child->shift));
    for (guint level = 0; level < levels; level++)
      edge[level] = place + sign * (get_span(child, level)->ends[!from] + child->shift);
    reached = MAX(reached, levels);
    nodes[id].x += sign * place / 2;
  }
}

/* Sets the x of each child from the parent, which takes over the outline of them all. */
static void gather(MzTidyNode *nodes, Subtree *subtrees, Subtree *parent) {
  const guint count = parent->children->len;
  MzNodeId tallest = get_child(parent, 0);
  guint second = 0;
  for (guint i = 1; i < count; i++) {
    const MzNodeId id = get_child(parent, i);
    second = MAX(second, MIN(subtrees[id].spans->len, subtrees[tallest].spans->len));
    tallest = subtrees[id].spans->len > subtrees[tallest].spans->len ? id : tallest;
  }
  pack(nodes, subtrees, parent, second, 0);
  pack(nodes, subtrees, parent, second, 1);
  const double middle = (nodes[get_child(parent, 0)].x + nodes[get_child(parent, count - 1)].x) / 2;
  parent->spans = g_steal_pointer(&subtrees[tallest].spans);
  parent->shift = subtrees[tallest].shift + nodes[tallest].x - middle;
  for (guint i = 0; i < count; i++) {
    Subtree *child = &subtrees[get_child(parent, i)];
    const double shift = (nodes[get_child(parent, i)].x -= middle) + child->shift - parent->shift;
    for (guint level = 0; child->spans != NULL && level < child->spans->len; level++) {
      double *ends = get_span(parent, level)->ends;
      ends[0] = MIN(ends[0], get_span(child, level)->ends[0] + shift);
      ends[1] = MAX(ends[1], get_span(child, level)->ends[1] + shift);
    }
    g_clear_pointer(&child->spans, g_array_unref);
  }
  g_clear_pointer(&parent->children, g_array_unref);
}

void mz_tidy_arrange(MzTidyNode *nodes, guint count) {
  /* The last stands above the roots. */
  g_autofree Subtree *subtrees = g_new0(Subtree, count + 1);
  for (MzNodeId id = 0; id < count; id++) {
    Subtree *parent = &subtrees[MIN(nodes[id].parent, count)];
    if (parent->children == NULL)
      parent->children = g_array_new(FALSE, FALSE, sizeof(MzNodeId));
    g_array_append_vals(parent->children, &id, 1);
    nodes[id].x = 0;
  }
  for (MzNodeId id = count; id-- > 0;) {
    Subtree *subtree = &subtrees[id];
    if (subtree->children != NULL)
      gather(nodes, subtrees, subtree);
    else
      subtree->spans = g_array_new(FALSE, FALSE, sizeof(Span));
    const double half = nodes[id].width / 2;
    g_array_append_vals(subtree->spans, &(Span){{-half - subtree->shift, half - subtree->shift}},
                        1);
  }
  if (subtrees[count].children == NULL)
    return;
  gather(nodes, subtrees, &subtrees[count]);
  g_array_unref(subtrees[count].spans);
  const double first = nodes[0].x;
  for (MzNodeId id = 0; id < count; id++)
    nodes[id].x += nodes[id].parent != MZ_NO_NODE ? nodes[nodes[id].parent].x : -first;
}
