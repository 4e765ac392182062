/* Paints a search tree in the colours of its problem. Zoomed out, it gives up the values, then the
 * names, and at last has only specks and lines. */
#pragma once

#include "mz-tree-layout.h"

typedef struct {
  const MzTree *tree;
  const MzTreeLayout *layout; /* of at least the nodes that there are */
  MzTreeView view;
  MzNodeId pointed; /* outlined, with the path to it; or MZ_NO_NODE */
} MzTreeScene;

/* Of `scene` it takes the size, scale and palette; the states that are pointed at, marked and
 * named; and any picture and outline, for the ramp of colours. */
void mz_tree_paint(cairo_t *cr, const MzScene *scene, const MzTreeScene *tree);

/* The entries of a legend that only a tree has, and those of them that a zoom has no room for. */
MzKeys mz_tree_choose_keys(const MzOptions *options);
MzKeys mz_tree_find_hidden_keys(double zoom);

/* FALSE for any other entry. */
gboolean mz_tree_paint_key(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch);
