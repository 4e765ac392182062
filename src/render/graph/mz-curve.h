/* The line of an edge: straight, or a parabola. */
#pragma once

#include "mz-graph-geometry.h"

typedef struct {
  MzPosition from;
  MzPosition control;
  MzPosition to;
  gboolean is_bent;
} MzCurve;

/* The outline of a node, around its centre. */
typedef struct {
  MzSize size;
  double radius; /* of its corners */
} MzBox;

/* Its middle lies `bend` to the left of the straight line, where y grows downwards. */
MzCurve mz_curve_make(MzPosition from, MzPosition to, double bend);

/* From 0 at one end to 1 at the other. */
MzPosition mz_curve_get_point(const MzCurve *curve, double share);

/* The part between two shares. */
MzCurve mz_curve_cut(const MzCurve *curve, double first, double last);

/* The part outside the boxes at its ends. It has no length if they overlap. */
MzCurve mz_curve_trim(const MzCurve *curve, MzBox from, MzBox to);

/* A curve is followed in so many straight pieces. */
static inline int mz_curve_count_pieces(const MzCurve *curve) {
  return curve->is_bent ? 10 : 1;
}

gboolean mz_curve_meets_box(const MzCurve *curve, MzPosition centre, MzSize size, double gap);
double mz_curve_measure_distance(const MzCurve *curve, MzPosition point);

/* Below 0 inside. */
double mz_box_measure_distance(MzBox box, MzPosition centre, MzPosition point);
