#include "mz-curve.h"

enum {
  HALVINGS = 20,
  LONGEST_BENT = 100000, /* Cairo's coordinates are limited, and only a straight line is clipped */
};

MzCurve mz_curve_make(MzPosition from, MzPosition to, double bend) {
  const MzPosition middle = mz_position_mix(from, to, 0.5);
  const double length = bend != 0 ? mz_position_distance(from, to) : 0;
  if (length == 0 || length > LONGEST_BENT)
    return (MzCurve){from, middle, to, FALSE};
  const double share = 2 * bend / length;
  return (MzCurve){
      from, {middle.x + (to.y - from.y) * share, middle.y - (to.x - from.x) * share}, to, TRUE};
}

static MzPosition blossom(const MzCurve *curve, double first, double second) {
  return mz_position_mix(mz_position_mix(curve->from, curve->control, first),
                         mz_position_mix(curve->control, curve->to, first), second);
}

MzPosition mz_curve_get_point(const MzCurve *curve, double share) {
  return blossom(curve, share, share);
}

MzCurve mz_curve_cut(const MzCurve *curve, double first, double last) {
  return (MzCurve){blossom(curve, first, first), blossom(curve, first, last),
                   blossom(curve, last, last), curve->is_bent};
}

double mz_box_measure_distance(MzBox box, MzPosition centre, MzPosition point) {
  const double x = MAX(fabs(point.x - centre.x) - box.size.width / 2 + box.radius, 0);
  const double y = MAX(fabs(point.y - centre.y) - box.size.height / 2 + box.radius, 0);
  return sqrt(x * x + y * y) - box.radius;
}

/* The share at which the curve leaves the box at one of its ends, which are 0 and 1. */
static double find_exit(const MzCurve *curve, MzBox box, double end) {
  const MzPosition centre = mz_curve_get_point(curve, end);
  double inside = end;
  double outside = 1 - end;
  for (int i = 0; i < HALVINGS; i++) {
    const double share = (inside + outside) / 2;
    if (mz_box_measure_distance(box, centre, mz_curve_get_point(curve, share)) < 0)
      inside = share;
    else
      outside = share;
  }
  return outside;
}

MzCurve mz_curve_trim(const MzCurve *curve, MzBox from, MzBox to) {
  const double first = find_exit(curve, from, 0);
  const double last = find_exit(curve, to, 1);
  return first < last ? mz_curve_cut(curve, first, last) : mz_curve_cut(curve, 0.5, 0.5);
}

gboolean mz_curve_meets_box(const MzCurve *curve, MzPosition centre, MzSize size, double gap) {
  const int pieces = mz_curve_count_pieces(curve);
  MzPosition a = curve->from;
  for (int i = 1; i <= pieces; i++) {
    const MzPosition b = mz_curve_get_point(curve, (double)i / pieces);
    if (mz_segment_meets_box(a, b, centre, size, gap))
      return TRUE;
    a = b;
  }
  return FALSE;
}

double mz_curve_measure_distance(const MzCurve *curve, MzPosition point) {
  const int pieces = mz_curve_count_pieces(curve);
  double least = INFINITY;
  MzPosition a = curve->from;
  for (int i = 1; i <= pieces; i++) {
    const MzPosition b = mz_curve_get_point(curve, (double)i / pieces);
    const double along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    const double square = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
    const double share = square > 0 ? CLAMP(along / square, 0, 1) : 0;
    least = MIN(least, mz_position_distance(point, mz_position_mix(a, b, share)));
    a = b;
  }
  return least;
}
