/* How a window looks at a growing tree. It keeps the current node in sight, moves no more than it
 * must for that, and can glide from one sight to the next. */
#pragma once

#include "mz-tree-layout.h"

typedef enum {
  MZ_FRAMING_LEGIBLE, /* all of the tree, for as long as it can be read */
  MZ_FRAMING_WHOLE,
  MZ_FRAMING_ZOOMED, /* by the user */
} MzFraming;

/* Starts zeroed. The owner sets the first three, and then aims it. */
typedef struct {
  MzRect area;
  double text_scale;
  MzFraming framing;

  MzTreeLayout *layout; /* where the nodes come to rest; NULL without a tree */
  MzTreeView view;
  MzTreeLayout *origin; /* where the same nodes glide from; NULL at rest */
  MzTreeView origin_view;
  double progress; /* of the glide, from 0 to 1 */
} MzTreeCamera;

void mz_tree_camera_clear(MzTreeCamera *camera);

/* Lays the tree out if it must, and brings a node into sight, unless that is MZ_NO_NODE. Returns
 * whether there is now a glide to make, which there is only if one is wanted. */
gboolean mz_tree_camera_aim(MzTreeCamera *camera, const MzTree *tree, const MzTreeBody *body,
                            MzNodeId node, gboolean glides);

/* These two need a tree, and end any glide. Zooming keeps what is at the position in place. */
void mz_tree_camera_zoom(MzTreeCamera *camera, double factor, double x, double y);
void mz_tree_camera_pan(MzTreeCamera *camera, double right, double down);

/* The places and the view at this moment. Free the layout with g_free(). */
MzTreeLayout *mz_tree_camera_capture(const MzTreeCamera *camera, MzTreeView *view);
