/* The room that the parts of a drawn graph take, in points at its natural size. Text is estimated
 * and not measured, so that a layout is the same whatever fonts there are, and the painter fits its
 * text to these boxes. */
#pragma once

#include "mz-graph.h"

#include <math.h>

enum {
  MZ_NAME_TEXT = 14, /* the sizes of text */
  MZ_COST_TEXT = 13,
  MZ_DETAIL_TEXT = 11, /* the line beneath a name: h, or g + h = f */
  MZ_NAME_LEADING = 17,
  MZ_ROUND_NODE = 52,     /* the diameter of a node with a short name */
  MZ_GRAPH_SPACING = 130, /* a usual edge between such nodes */
};

typedef struct {
  double width;
  double height;
} MzSize;

/* What all the nodes of a graph have in common. */
typedef struct {
  gboolean is_round; /* every name and h is short; else nodes are boxes */
  double least_width;
} MzNodeStyle;

MzNodeStyle mz_graph_choose_style(const MzGraph *graph);
MzSize mz_node_measure(MzNodeStyle style, const char *name);
MzSize mz_cost_measure(MzCost cost);

/* The edges at each vertex, whichever way they lead. */
typedef struct {
  guint32 *firsts; /* those of v are edges[firsts[v]] up to edges[firsts[v + 1]] */
  guint32 *edges;
} MzIncidence;

gboolean mz_incidence_init(MzIncidence *incidence, const MzGraph *graph, GError **error);
void mz_incidence_clear(MzIncidence *incidence);

static inline guint32 mz_edge_get_other(const MzEdge *edge, guint32 vertex) {
  return edge->from == vertex ? edge->to : edge->from;
}

static inline double mz_position_distance(MzPosition a, MzPosition b) {
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline MzPosition mz_position_mix(MzPosition a, MzPosition b, double share) {
  return (MzPosition){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* Above 0 if c lies to the left of the line from a to b. */
static inline double mz_position_turn(MzPosition a, MzPosition b, MzPosition c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Segments that only touch do not. */
static inline gboolean mz_segments_cross(MzPosition a, MzPosition b, MzPosition c, MzPosition d) {
  return mz_position_turn(a, b, c) * mz_position_turn(a, b, d) < 0 &&
         mz_position_turn(c, d, a) * mz_position_turn(c, d, b) < 0;
}

/* A box is given by its centre. Each of these two says whether things are closer than `gap`. */

static inline gboolean mz_segment_meets_box(MzPosition a, MzPosition b, MzPosition centre,
                                            MzSize box, double gap) {
  const double wide = box.width + 2 * gap;
  const double high = box.height + 2 * gap;
  const double across = fabs(b.x - a.x);
  const double up = fabs(b.y - a.y);
  return fabs(a.x + b.x - 2 * centre.x) < across + wide &&
         fabs(a.y + b.y - 2 * centre.y) < up + high &&
         2 * fabs(mz_position_turn(a, b, centre)) < wide * up + high * across;
}

static inline gboolean mz_boxes_meet(MzPosition a, MzSize a_box, MzPosition b, MzSize b_box,
                                     double gap) {
  return 2 * (fabs(a.x - b.x) - gap) < a_box.width + b_box.width &&
         2 * (fabs(a.y - b.y) - gap) < a_box.height + b_box.height;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzIncidence, mz_incidence_clear)
